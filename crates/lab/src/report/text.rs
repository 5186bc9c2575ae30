//! A report for a terminal: its findings, and the tables of its main figures.

use std::fmt::{self, Display, Formatter};

use super::{Report, Table};

const WIDTH: usize = 100;

/// A name can hold any text, and must not drive the terminal.
fn tame(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn paragraph(f: &mut Formatter<'_>, indent: &str, text: &str) -> fmt::Result {
    let mut line = String::new();
    for word in tame(text).split_whitespace() {
        if !line.is_empty() && indent.len() + line.chars().count() + word.chars().count() >= WIDTH {
            writeln!(f, "{indent}{}", std::mem::take(&mut line))?;
        }
        line = if line.is_empty() { word.to_owned() } else { format!("{line} {word}") };
    }
    writeln!(f, "{indent}{line}")
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        paragraph(f, "", &format!("{} ({})", self.title, self.kicker))?;
        paragraph(f, "", &self.method)?;
        for finding in &self.findings {
            writeln!(f)?;
            paragraph(f, "", &finding.headline)?;
            paragraph(f, "  ", &finding.detail)?;
            finding
                .warnings
                .iter()
                .try_for_each(|warning| paragraph(f, "  ", &format!("Warning: {}", warning.text)))?;
            if !finding.examples.is_empty() {
                let games = finding
                    .examples
                    .iter()
                    .map(|example| format!("{}: game {}.", example.label, example.number));
                paragraph(f, "  ", &games.collect::<Vec<_>>().join(" "))?;
            }
        }
        for table in
            self.figures.iter().filter(|figure| figure.main).filter_map(|figure| figure.table.as_ref())
        {
            write!(f, "\n{table}")?;
        }
        writeln!(f)?;
        self.notes.iter().try_for_each(|note| paragraph(f, "", note))
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let body = self.rows.iter().map(|row| row.iter().map(|cell| tame(&cell.text)).collect());
        let rows: Vec<Vec<String>> =
            [self.head.iter().map(|heading| tame(heading)).collect()].into_iter().chain(body).collect();
        let width =
            |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default();
        for row in &rows {
            for (column, text) in row.iter().enumerate() {
                let gap = " ".repeat(width(column) - text.chars().count());
                if column == 0 { write!(f, "  {text}{gap}") } else { write!(f, "   {gap}{text}") }?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

//! A game's file, read: its title page, its rules as they usually are, their schema, and its scenarios.

use std::sync::{Arc, OnceLock};

use engine::house_rules::{overlay, schema_of, shown, to_json};
use engine::rulebook::{Block, Section};
use engine::{About, BuiltIn, Flaw, Key, Pictures, text};
use language::whole::{Cell, TURN, Written, without_pictures};
use language::{Mistake, Page, Program, Role};
use serde::Deserialize;
use serde_json::{Value, json};

use super::rules::{Ground, Kind};
use super::{Rules, Scenario};
use crate::Homebrew;

/// The games that ship as files to begin from, each with the second half of its name.
pub const STARTERS: &[(&str, &str)] = &[
    ("skirmish", include_str!("../../starters/skirmish.md")),
    ("regiments", include_str!("../../starters/regiments.md")),
    ("apes", include_str!("../../starters/apes.md")),
];

const TABLES: [&str; 2] = ["kinds", "grounds"];

pub struct Book {
    /// The whole file.
    pub(crate) source: Arc<str>,
    pub(crate) page: Page,
    pub(crate) about: About,
    pub(crate) schema: Value,
    pub(crate) usual: Rules,
    pub(crate) pictures: Pictures,
    pub(crate) cells: Vec<Cell>,
    /// What its quick games showed, once they have been played.
    pub(crate) trial: OnceLock<Result<Vec<Flaw>, Flaw>>,
}

impl Book {
    /// A flaw has its place in the text.
    pub fn read(source: &str) -> Result<Arc<Book>, Flaw> {
        let book = Arc::new(Book::of_page(source).map_err(Mistake::in_game)?);
        let program = Program::of_whole::<Homebrew>(
            &book,
            (&book.page, book.text()),
            &Default::default(),
            &book.usual,
        )?;
        let lacking =
            |what: &str, help: &str| Err(Mistake::new(&book.page.game.1, what).help(help).in_game());
        match (program.own_word(TURN, Role::Step, &[]), book.usual.kinds.len(), book.about.scenarios.len()) {
            (None, ..) => lacking(
                "this game does not say what happens in a turn",
                "write `each turn`, and under it lines such as `play movement`",
            ),
            (_, 0, _) => lacking("this game has no kind of piece", "write `kind soldier`"),
            (_, _, 0) => lacking(
                "this game has no scenario",
                "give it a heading, and under that a block that begins ```scenario",
            ),
            _ => Ok(book),
        }
    }

    pub fn about(&self) -> &About {
        &self.about
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// Where in that its key is.
    pub fn key_span(&self) -> std::ops::Range<usize> {
        self.page.game.1.clone()
    }

    /// Without its pictures.
    pub(crate) fn text(&self) -> &str {
        without_pictures(&self.source).0
    }

    fn of_page(source: &str) -> Result<Book, Mistake> {
        let (text, pictures) = without_pictures(source);
        let page = Page::read(text)?;
        let (key, key_span) = &page.game;
        if !page.is_whole
            || key.len() > 40
            || !key.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        {
            return Err(Mistake::new(
                key_span,
                "a game begins with `game:` and a short name, in letters and digits",
            ));
        }
        let (cells, mut schema, mut usual) =
            (page.cells()?, schema_of::<Scenario>(), to_json(&Rules::default()));
        let rules = &mut schema["properties"]["rules"];
        cells.iter().try_for_each(|cell| declare(cell, rules))?;
        cells.iter().try_for_each(|cell| lay(cell, rules, &mut usual))?;
        rules["additionalProperties"] = false.into();
        TABLES.iter().for_each(|table| {
            rules["properties"][table]["additionalProperties"]["additionalProperties"] = false.into()
        });
        files::conform(&mut usual.clone(), rules, "rules")
            .map_err(|flaw| Mistake::new(key_span, flaw.message))?;
        let designer = page.author.clone().unwrap_or_else(|| "its author".to_owned());
        let about = About {
            key: key.to_string(),
            title: page.title.clone(),
            blurb: page.summary_in_brief(),
            credit: page
                .author
                .as_ref()
                .map(|author| format!("{} is by {author}.", page.title))
                .unwrap_or_default(),
            designer,
            blue_first: false,
            rulebook: include_str!("../../rulebook.md").into(),
            scenarios: scenarios(text, key, page.scenarios()?)?,
            special_rules: &[],
        };
        let mut pictures =
            pictures.into_iter().map(|(name, address)| (name.to_owned(), json!(address))).collect();
        files::conform(&mut pictures, &rules["properties"][Pictures::KEY], Pictures::KEY).map_err(
            |flaw| Mistake { help: flaw.help, ..Mistake::new(&(text.len()..text.len()), flaw.message) },
        )?;
        let unread = |why: serde_json::Error| Mistake::new(key_span, why.to_string());
        let (usual, pictures) =
            (Rules::deserialize(usual).map_err(unread)?, Pictures::deserialize(pictures).map_err(unread)?);
        Ok(Book {
            source: source.into(),
            page,
            about,
            schema,
            usual,
            pictures,
            cells,
            trial: OnceLock::new(),
        })
    }

    /// The cells that the file writes for a table, but for how its rows look.
    pub(crate) fn columns(&self, table: &str) -> Vec<(&str, &Value)> {
        let all =
            self.schema["properties"]["rules"]["properties"][table]["additionalProperties"]["properties"]
                .as_object();
        let is_written = |key: &str| {
            self.cells
                .iter()
                .any(|cell| matches!(&cell.path[..], [its, _, column] if its == table && column == key))
        };
        let shown = all
            .into_iter()
            .flatten()
            .filter(|(key, _)| !["name", "drawing", "look"].contains(&&***key) && is_written(key));
        shown.map(|(key, schema)| (key.as_str(), schema)).collect()
    }

    /// Its own rules. The rule that declares the first row of a table shows that table as it is in force.
    pub(crate) fn sections(&self, rules: &Value) -> Vec<Section> {
        let mut sections = self.page.book(rules);
        for table in TABLES {
            let (columns, first) =
                (self.columns(table), self.cells.iter().find(|cell| cell.path[0] == table));
            let Some(section) =
                sections.iter_mut().find(|section| first.is_some_and(|cell| cell.rule == section.id))
            else {
                continue;
            };
            let head = [&table[..table.len() - 1]].into_iter().chain(columns.iter().map(|(key, _)| *key));
            let row = |(key, row): (&String, &Value)| {
                let is_round = row["width"].as_f64() == Some(0.0);
                let cells = columns.iter().map(|&(column, schema)| match (table, column, is_round) {
                    ("kinds", "width" | "depth", true) | ("kinds", "base", false) => text!["–"],
                    _ => shown(&row[column], schema),
                });
                [text![engine::house_rules::row_name(key, row)]].into_iter().chain(cells).collect()
            };
            let rows = rules[table].as_object().into_iter().flatten().map(row).collect();
            section
                .blocks
                .push(Block::Table { head: head.map(|key| Key::new(key).in_words()).collect(), rows });
        }
        sections
    }
}

/// Adds a number, or a statistic that is new, to the schema of the rules.
fn declare(cell: &Cell, rules: &mut Value) -> Result<(), Mistake> {
    let mistake = |message: String| Err(Mistake::new(&cell.span, message));
    let (known, key) = match &cell.path[..] {
        [key] if ["kinds", "grounds", "special", Pictures::KEY].contains(&&**key) => {
            return mistake(format!("the name `{key}` is taken"));
        }
        [key] => (&mut rules["properties"], key),
        [table, _, key] if TABLES.contains(&&**table) => {
            let table = &mut rules["properties"][table];
            if table["additionalProperties"]["properties"]["name"].get("x-rule").is_none() {
                let columns =
                    table["additionalProperties"]["properties"].as_object_mut().into_iter().flatten();
                columns.for_each(|(_, column)| column["x-rule"] = cell.rule.to_string().into());
                table["x-rule"] = cell.rule.to_string().into();
            }
            (&mut table["additionalProperties"]["properties"], key)
        }
        _ => {
            return Err(Mistake::new(&cell.span, "a game has only two tables")
                .help("write `kind` or `ground`, and its name"));
        }
    };
    match known.get_mut(key) {
        Some(_) if cell.schema.is_null() => {}
        Some(number) if cell.path.len() == 1 => number["x-rule"] = cell.rule.to_string().into(),
        // One of its own that has a wider range in this row.
        Some(column) if column["x-statistic"] == true => {
            for (end, wider) in [("minimum", f64::min as fn(f64, f64) -> f64), ("maximum", f64::max)] {
                if let Some((so_far, here)) = column[end].as_f64().zip(cell.schema[end].as_f64()) {
                    column[end] = wider(so_far, here).into();
                }
            }
            if column["type"] == "integer"
                && cell.schema["type"] == "number"
                && cell.schema.get("x-unit").is_none()
            {
                column["type"] = "number".into();
            }
        }
        Some(_) => {}
        None if cell.schema.is_null() => {
            let known = known.as_object().into_iter().flat_map(|columns| columns.keys());
            return Err(Mistake::unknown(
                &cell.span,
                format!("`{key}` must be a number, a length, dice, `yes` or `no`"),
                key,
                known,
            ));
        }
        None if *Key::new(key) != **key => {
            return mistake(format!("`{key}` cannot be the name of a statistic"));
        }
        None => {
            known[key] = cell.schema.clone();
            if cell.path.len() > 1 {
                let nothing = [("boolean", json!(false)), ("string", Value::Null)]
                    .into_iter()
                    .find(|(of, _)| cell.schema["type"] == *of);
                overlay(
                    &mut known[key],
                    &json!({ "x-statistic": true, "default": nothing.map_or(json!(0), |(_, value)| value) }),
                );
            }
        }
    }
    Ok(())
}

/// Writes a cell into the usual rules. A new row starts with every statistic at 0.
fn lay(cell: &Cell, schema: &Value, usual: &mut Value) -> Result<(), Mistake> {
    let within = |schema, key: &String| engine::house_rules::schema_within(schema, key);
    let own = cell.path.iter().try_fold(schema, within).unwrap_or(&Value::Null);
    if let [table, row, _] = &cell.path[..]
        && usual[table].get(row).is_none()
    {
        let look = to_json(&super::rules::Look::deserialize(json!(row)).unwrap_or_default());
        let drawing = to_json(&super::rules::Drawing::deserialize(json!(row)).unwrap_or_default());
        let (mut blank, key, value) = if table == "kinds" {
            (to_json(&Kind::default()), "drawing", drawing)
        } else {
            (to_json(&Ground::default()), "look", look)
        };
        blank[key] = value;
        let columns = schema["properties"][table]["additionalProperties"]["properties"]
            .as_object()
            .into_iter()
            .flatten();
        for (key, column) in
            columns.filter(|(_, column)| column["x-statistic"] == true && !column["default"].is_null())
        {
            blank[key] = column["default"].clone();
        }
        usual[table][row] = blank;
    }
    let (mut value, is_a_length) = (cell.value.clone(), |schema: &Value| schema.get("x-unit").is_some());
    if value.as_f64().is_some_and(|amount| amount != 0.0) && is_a_length(own) != is_a_length(&cell.schema) {
        let help = if is_a_length(own) {
            "it is a length, so write it as 6\" or 15cm"
        } else {
            "it is a plain number, so give it no unit"
        };
        return Err(Mistake::new(&cell.span, format!("`{}` cannot be this", cell.path[cell.path.len() - 1]))
            .help(help));
    }
    files::conform(&mut value, own, &cell.path.join("."))
        .map_err(|flaw| Mistake { help: flaw.help, ..Mistake::new(&cell.span, flaw.message) })?;
    *cell.path.iter().fold(usual, |table, key| &mut table[key]) = value;
    Ok(())
}

/// Each as a TOML file whose lines have the numbers that they have in the game's file.
fn scenarios(text: &str, game: &Key, written: Vec<Written>) -> Result<Vec<BuiltIn>, Mistake> {
    let mut all: Vec<BuiltIn> = Vec::new();
    for Written { name, text: about, span } in written {
        let key =
            Key::of_title(&name).map_or_else(|| (all.len() + 1).to_string(), |key| key.replace('_', "-"));
        if all.iter().any(|other| other.key == key) {
            return Err(Mistake::new(&span, format!("there is already a scenario called {name}")));
        }
        let heading = format!("game = {}\nname = {}\ntext = {}\n", json!(game), json!(name), json!(about));
        let blank_lines = text[..span.start].matches('\n').count().saturating_sub(3);
        all.push(BuiltIn { key, toml: format!("{heading}{}{}", "\n".repeat(blank_lines), &text[span]) });
    }
    Ok(all)
}

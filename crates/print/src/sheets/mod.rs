//! The sheets for one battle: a reference sheet, the map, rosters, cards, and counters with a ruler.

mod battlefield;
mod cutouts;
mod reference;
mod rosters;

use std::{collections::BTreeSet, str::FromStr};

use engine::{About, Text, kit::Kit, rulebook::Brief};
use unicode_script::{Script, UnicodeScript};

use crate::{
    Scale,
    bidi::{is_directive, isolated},
    fonts::{Borrowed, Fonts},
    mark::{ACCENT, Anchor, Block, FAINT, Mark, Pen, Point, Style},
    pdf,
    typeset::columns,
};

/// Clear of what any home printer cannot reach.
const MARGIN: f64 = 36.0;
/// How much further out counters may go, to a quarter of an inch from the edge.
const OVERHANG: f64 = 18.0;
const HEADER: f64 = 36.0;
const FOOTER: f64 = 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Paper, Self::Err> {
        match typed.to_lowercase().as_str() {
            "a4" => Ok(Paper::A4),
            "letter" => Ok(Paper::Letter),
            _ => Err("the paper is a4 or letter"),
        }
    }
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        }
    }
}

#[derive(Debug)]
pub struct Sheets<'a> {
    pub about: &'a About,
    pub name: &'a str,
    /// What the scenario says of itself.
    pub text: &'a str,
    pub sides: [&'a str; 2],
    pub kit: Kit,
    pub rules: Brief,
}

pub struct Printed {
    pub pdf: Vec<u8>,
    /// Which names came out as boxes, for want of a font.
    pub warning: Option<String>,
}

/// What every sheet is laid out with.
struct Press<'a> {
    sheets: &'a Sheets<'a>,
    fonts: &'a Fonts<'a>,
    scale: Scale,
    /// The room on a page, inside its header and footer.
    width: f64,
    height: f64,
}

impl Sheets<'_> {
    pub fn pdf(&self, paper: Paper, scale: Scale) -> Result<Printed, crate::FontError> {
        // The debug form is the simplest way to every string that can be printed.
        let borrowed = Borrowed::for_text(&format!("{self:?}"));
        let ([width, height], fonts) = (paper.size(), &Fonts::with(&borrowed));
        let (width, height) = (width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEADER - FOOTER);
        let press = Press { sheets: self, fonts, scale, width, height };
        let parts = [
            ("Reference", press.reference()),
            ("The battlefield", press.paged(press.battlefield())),
            ("Rosters", press.paged(press.rosters())),
            ("Cards", press.paged(press.cards())),
            ("Ruler and counters", press.paged(press.ruler_and_counters())),
        ];
        let bodies =
            parts.into_iter().flat_map(|(title, pages)| pages.into_iter().map(move |body| (title, body)));
        let pages: Vec<Block> =
            (1..).zip(bodies).map(|(number, (title, body))| press.page(title, number, body)).collect();
        let title = format!("{}: {}", self.about.title, self.name);
        let (pdf, missing) = pdf::document(&title, paper.size(), &pages, fonts)?;
        Ok(Printed { pdf, warning: (!missing.is_empty()).then(|| self.no_font_for(&missing)) })
    }

    fn no_font_for(&self, letters: &BTreeSet<char>) -> String {
        let Kit { map, cards, .. } = &self.kit;
        let names = ([self.name].into_iter().chain(self.sides))
            .chain(map.stands.iter().map(|stand| &*stand.name))
            .chain(map.areas.iter().map(|area| &*area.name))
            .chain(cards.iter().map(|card| &*card.title));
        let names: BTreeSet<&str> = names.filter(|name| name.contains(|c| letters.contains(&c))).collect();
        let names = first_few(names.iter().map(|name| format!("“{}”", name.replace(is_directive, ""))), 5);
        // The screen that shows this has no font for the letters either, so their scripts are named.
        let script = |letter: &char| match letter.script() {
            Script::Common | Script::Inherited | Script::Unknown => "symbols",
            script => script.full_name(),
        };
        let scripts: BTreeSet<&str> = letters.iter().map(script).collect();
        let remedy = if cfg!(target_family = "wasm") {
            "A browser does not lend its fonts. Use other letters, or print with the installed Sandtable."
        } else {
            "Install a font with those letters, such as one of the Noto family, on the computer that runs Sandtable, and print again."
        };
        format!(
            "no font was found for some letters ({}), so the sheets have boxes{}{names}. {remedy}",
            first_few(scripts.into_iter().map(str::to_owned), 8),
            if names.is_empty() { " in their place" } else { " in " },
        )
    }
}

fn first_few(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = items.len().saturating_sub(most);
    let few = items.take(most).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{few} and {more} more") } else { few }
}

impl Press<'_> {
    fn paged(&self, blocks: Vec<Block>) -> Vec<Block> {
        columns(blocks, self.height)
    }

    fn words(&self, text: &Text) -> String {
        self.scale.words(text)
    }

    fn heading(&self, words: &str, size: f64, width: f64) -> Block {
        Block::default()
            .above(0.5 * size, self.fonts.words(Style::heading(size).coloured(ACCENT), words, width))
            .padded(0.1 * size)
    }

    fn page(&self, title: &str, number: u32, body: Block) -> Block {
        let (about, right, foot) =
            (self.sheets.about, MARGIN + self.width, MARGIN + HEADER + self.height + 5.0);
        let (style, name) = self.fonts.squeezed(
            Style::plain(10.0),
            &format!("{} · {}", about.title, isolated(self.sheets.name)),
            0.6 * self.width,
        );
        let small = Style::plain(6.0).coloured(FAINT);
        let mut page = Block::of(
            [0.0; 2],
            [
                Mark::words([MARGIN, MARGIN + 18.0], Anchor::Start, Style::heading(19.0), title),
                Mark::words([right, MARGIN + 18.0], Anchor::End, style.coloured(FAINT), name),
                Mark::line([MARGIN, MARGIN + 26.0], [right, MARGIN + 26.0], Pen::solid(ACCENT, 1.2)),
                Mark::words(
                    [right, foot + 8.0],
                    Anchor::End,
                    Style::plain(8.0).coloured(FAINT),
                    number.to_string(),
                ),
            ],
        );
        page.put(body, [MARGIN, MARGIN + HEADER]);
        page.put(
            self.fonts.words(small, format!("{} Printed by Sandtable.", about.credit), self.width - 24.0),
            [MARGIN, foot],
        );
        page
    }
}

//! The reference sheet: the rules in brief, with the values in force, on one page.

use engine::{
    Pick,
    rulebook::{self, Section},
};

use super::Press;
use crate::{
    mark::{Anchor, Block, Mark, Style},
    typeset::columns,
};

const GUTTER: f64 = 16.0;

/// The largest that fits is used. A host of house rules can still spill on to a second page at the smallest.
const SIZES: [f64; 10] = [11.0, 10.0, 9.5, 9.0, 8.5, 8.0, 7.5, 7.0, 6.5, 6.0];

impl Press<'_> {
    pub(super) fn reference(&self) -> Vec<Block> {
        let width = (self.width - GUTTER) / 2.0;
        let sections = |size: f64| {
            let rules =
                self.sheets.kit.reference.iter().map(move |section| self.section(section, size, width));
            [self.house_rules(size, width)].into_iter().chain(rules)
        };
        let whole = |size| sections(size).map(stacked).collect::<Vec<_>>();
        let laid = SIZES
            .into_iter()
            .find_map(|size| two_level_columns(&whole(size), self.height))
            .unwrap_or_else(|| columns(sections(SIZES[SIZES.len() - 1]).flatten(), self.height));
        let mut pages = vec![Block::default(); laid.len().div_ceil(2)];
        for (number, column) in laid.into_iter().enumerate() {
            pages[number / 2].put(column, [(number % 2) as f64 * (width + GUTTER), 0.0]);
        }
        pages
    }

    fn house_rules(&self, size: f64, width: f64) -> Vec<Block> {
        let changed = self.sheets.house_rules.iter().map(|key| {
            let was = key.original.as_ref().map(|original| self.words(original)).unwrap_or_default();
            vec![key.key.replace('.', ": ").replace('_', " "), self.words(&key.value), was]
        });
        let blocks = match &changed.collect::<Vec<_>>()[..] {
            [] => vec![self.fonts.words(Style::plain(size), "None: these are the usual rules.", width)],
            rows => self.fonts.table(&["Rule", "In this game", "Usually"], rows, 0.92 * size, width),
        };
        self.headed("House rules in force", blocks, size, width)
    }

    fn section(&self, section: &Section, size: f64, width: f64) -> Vec<Block> {
        let paragraph =
            |text, width| self.fonts.words(Style::plain(size), self.words(text), width).padded(0.22 * size);
        let blocks = section.blocks.iter().flat_map(|block| match block {
            rulebook::Block::Paragraph { text, .. } => vec![paragraph(text, width)],
            rulebook::Block::List { items, .. } => {
                let item = |text| {
                    let mut item = Block::of(
                        [0.0; 2],
                        [Mark::words([0.0, 0.95 * size], Anchor::Start, Style::plain(size), "•")],
                    );
                    item.put(paragraph(text, width - size), [size, 0.0]);
                    item
                };
                items.iter().map(item).collect()
            }
            rulebook::Block::Table { head, rows } => {
                let rows: Vec<Vec<String>> =
                    rows.iter().map(|row| row.iter().map(|cell| self.words(cell)).collect()).collect();
                let mut rows = self.fonts.table(head, &rows, 0.88 * size, width);
                rows.push(Block::default().padded(0.4 * size));
                // A table of the usual length stays in one piece.
                if rows.len() > 20 { rows } else { vec![stacked(rows)] }
            }
        });
        self.headed(&format!("{} ({})", section.title, section.id), blocks.collect(), size, width)
    }

    /// Joins a heading to the first of some blocks, so that no column ends with it.
    pub(super) fn headed(&self, title: &str, mut blocks: Vec<Block>, size: f64, width: f64) -> Vec<Block> {
        if let Some(first) = blocks.first_mut() {
            *first = self.heading(title, 1.15 * size, width).above(0.0, std::mem::take(first));
        }
        blocks
    }
}

fn stacked(blocks: Vec<Block>) -> Block {
    blocks.into_iter().fold(Block::default(), |stack, block| stack.above(0.0, block))
}

/// The sections in two columns that are as nearly of a height as can be, if those are no higher than `height`.
fn two_level_columns(sections: &[Block], height: f64) -> Option<Vec<Block>> {
    let tall = |column: &[Block]| column.iter().map(|section| section.size[1]).sum::<f64>();
    let taller = |at: usize| tall(&sections[..at]).max(tall(&sections[at..]));
    let at = (1..=sections.len()).least_by(|&at| taller(at))?;
    (taller(at) <= height).then(|| vec![stacked(sections[..at].to_vec()), stacked(sections[at..].to_vec())])
}

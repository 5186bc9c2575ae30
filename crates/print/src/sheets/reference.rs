//! The reference sheet: the rules in force, in brief.

use engine::rulebook::{self, Origin, Section};

use super::Press;
use crate::{
    mark::{Anchor, Block, Mark, Style},
    typeset::columns,
};

const GUTTER: f64 = 16.0;

/// The last can still be read across a table. The largest that takes no more pages than that is used.
const SIZES: [f64; 6] = [10.5, 10.0, 9.5, 9.0, 8.5, 8.0];

impl Press<'_> {
    pub(super) fn reference(&self) -> Vec<Block> {
        let width = (self.width - GUTTER) / 2.0;
        let laid = SIZES.map(|size| {
            let rules =
                self.sheets.rules.sections.iter().flat_map(|section| self.section(section, size, width));
            columns(self.house_rules(size, width).into_iter().chain(rules), self.height)
        });
        let mut pages = Vec::new();
        let fewest = laid.into_iter().min_by_key(|columns| columns.len().div_ceil(2));
        for (number, column) in fewest.into_iter().flatten().enumerate() {
            pages.resize(number / 2 + 1, Block::default());
            pages[number / 2].put(column, [(number % 2) as f64 * (width + GUTTER), 0.0]);
        }
        pages
    }

    fn house_rules(&self, size: f64, width: f64) -> Vec<Block> {
        let items: Vec<_> = self.sheets.rules.house_rules.iter().map(|rule| rule.in_full.clone()).collect();
        let blocks = match items[..] {
            [] => vec![self.fonts.words(Style::plain(size), "None: these are the usual rules.", width)],
            _ => self.block(&rulebook::Block::List { origin: Origin::Ours, items }, size, width),
        };
        self.headed("House rules in force", blocks, size, width)
    }

    fn section(&self, section: &Section, size: f64, width: f64) -> Vec<Block> {
        let blocks = section.blocks.iter().flat_map(|block| self.block(block, size, width));
        self.headed(&format!("{} ({})", section.title, section.id), blocks.collect(), size, width)
    }

    /// In parts between which a column may break.
    fn block(&self, block: &rulebook::Block, size: f64, width: f64) -> Vec<Block> {
        let paragraph =
            |text, width| self.fonts.words(Style::plain(size), self.words(text), width).padded(0.22 * size);
        match block {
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
                let mut rows = self.fonts.table(head, &rows, 0.92 * size, width);
                rows.push(Block::default().padded(0.4 * size));
                let is_long = rows.iter().map(|row| row.size[1]).sum::<f64>() > self.height / 4.0;
                let rest = rows.split_off(if is_long { 2 } else { rows.len() });
                [stacked(rows)].into_iter().chain(rest).collect()
            }
        }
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

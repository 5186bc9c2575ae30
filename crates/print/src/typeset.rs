//! Paragraphs and tables.

use std::ops::Range;

use crate::{
    bidi::{self, Paragraph},
    fonts::Fonts,
    mark::{Anchor, Block, LINE, Mark, Pen, Style, TINT, rectangle},
};

const LEADING: f64 = 1.28;

impl Fonts<'_> {
    /// A paragraph. If it runs from right to left, its lines end level at the right.
    pub fn words(&self, style: Style, words: impl AsRef<str>, width: f64) -> Block {
        let words = words.as_ref().replace(char::is_control, " ");
        let (lines, paragraph) = (self.lines(&words, style, width), Paragraph::new(&words));
        let widest = lines.iter().map(|(_, inked)| *inked).fold(0.0, f64::max);
        let mut block = Block::of([widest, lines.len() as f64 * style.size * LEADING], []);
        let is_flush_right = bidi::is_right_to_left(&words);
        for (number, (line, inked)) in (0..).zip(lines) {
            let y = (f64::from(number) * LEADING + 0.95) * style.size;
            let (mut x, runs) = (if is_flush_right { widest - inked } else { 0.0 }, paragraph.runs(line));
            for (at, words) in runs.iter().map(bidi::Run::alone).enumerate() {
                let advance = if at + 1 < runs.len() { self.width(&words, style) } else { 0.0 };
                block.marks.push(Mark::words([x, y], Anchor::Start, style, words));
                x += advance;
            }
        }
        block
    }

    /// Each line and its width. Lines break at spaces, and within a word only when it is wider than a line.
    fn lines(&self, words: &str, style: Style, width: f64) -> Vec<(Range<usize>, f64)> {
        let (mut lines, mut at, mut x) = (Vec::<(Range<usize>, f64)>::new(), 0, 0.0);
        for word in words.split_inclusive(' ').flat_map(|word| self.fitted(word, style, width)) {
            let bare = word.trim_end_matches(' ');
            let (inked, end) = (self.width(bare, style), at + bare.len());
            match lines.last_mut() {
                Some(line) if x + inked <= width + 0.01 => *line = (line.0.start..end, x + inked),
                _ => {
                    lines.push((at..end, inked));
                    x = 0.0;
                }
            }
            (at, x) = (at + word.len(), x + self.width(word, style));
        }
        lines
    }

    fn fitted<'w>(&self, word: &'w str, style: Style, width: f64) -> Vec<&'w str> {
        if self.width(word.trim_end_matches(' '), style) <= width + 0.01 {
            vec![word]
        } else {
            word.split_inclusive(|_| true).collect()
        }
    }

    /// One line, in type made smaller if need be, and cut short if that is not enough.
    pub fn squeezed(&self, style: Style, words: &str, width: f64) -> (Style, String) {
        let mut words: String =
            words.chars().take(120).map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
        let style = Style {
            size: (style.size * width / self.width(&words, style)).clamp(0.6 * style.size, style.size),
            ..style
        };
        while self.width(&words, style) > width + 0.01 && words.chars().count() > 1 {
            words.truncate(words.char_indices().rev().nth(1).map_or(0, |(at, _)| at));
            words.push('…');
        }
        (style, words)
    }

    /// A block for the head and one for each row, so that a page can break between any two.
    pub fn table(&self, head: &[impl AsRef<str>], rows: &[Vec<String>], size: f64, width: f64) -> Vec<Block> {
        // Smaller type is better than a word broken in two.
        let longest_word = |column: usize| {
            let cells = rows
                .iter()
                .filter_map(|row| row.get(column).map(String::as_str))
                .chain([head[column].as_ref()]);
            cells
                .flat_map(|cell| cell.split(' '))
                .map(|word| self.width(word, Style::bold(size)))
                .fold(0.0, f64::max)
        };
        let least: f64 = (0..head.len()).map(|column| longest_word(column) + size).sum();
        let size = size * (width / least).clamp(0.7, 1.0);
        let pad = 0.35 * size;
        let head: Vec<String> = head.iter().map(|name| name.as_ref().to_owned()).collect();
        let styled = || {
            [(Style::bold(size), &head)].into_iter().chain(rows.iter().map(|row| (Style::plain(size), row)))
        };
        let natural = |column: usize| {
            let cells = styled().filter_map(|(style, row)| Some(self.width(row.get(column)?, style)));
            cells.fold(0.0, f64::max) + 2.0 * pad + 0.5
        };
        let widths = shared_out((0..head.len()).map(natural).collect(), width);
        let row = |(number, (style, cells)): (usize, (Style, &Vec<String>))| {
            let (mut words, mut x) = (Block::default(), 0.0);
            for (cell, width) in cells.iter().zip(&widths) {
                words.put(self.words(style, cell, width - 2.0 * pad), [x + pad, 0.5 * pad]);
                x += width;
            }
            let height = words.size[1].max(size * LEADING) + 0.5 * pad;
            let shade =
                Mark::shape(rectangle([0.0; 2], [width, height]), (number == 0).then_some(TINT), None);
            let mut row = Block::of(
                [width, height],
                [shade, Mark::line([0.0, height], [width, height], Pen::solid(LINE, 0.3))],
            );
            row.put(words, [0.0; 2]);
            row
        };
        styled().enumerate().map(row).collect()
    }
}

/// Narrow columns get all that they need, and the wide ones share the rest. Any to spare goes in proportion.
fn shared_out(mut widths: Vec<f64>, total: f64) -> Vec<f64> {
    let mut order: Vec<usize> = (0..widths.len()).collect();
    order.sort_by(|&a, &b| widths[a].total_cmp(&widths[b]));
    let mut left = total;
    for (done, &column) in order.iter().enumerate() {
        widths[column] = widths[column].min(left / (order.len() - done) as f64);
        left -= widths[column];
    }
    widths.iter().map(|width| width * total / (total - left)).collect()
}

/// Fills columns of a given height in turn. Words that are too many for one run on into the next.
pub fn columns(blocks: impl IntoIterator<Item = Block>, height: f64) -> Vec<Block> {
    let mut columns: Vec<Block> = Vec::new();
    for block in blocks.into_iter().flat_map(|block| block.cut_to(height)) {
        match columns.last_mut() {
            Some(column) if column.size[1] + block.size[1] <= height => {
                column.put(block, [0.0, column.size[1]])
            }
            _ => columns.push(block),
        }
    }
    columns
}

/// Sets blocks side by side, in as many rows as it takes.
pub fn rows(blocks: impl IntoIterator<Item = Block>, width: f64, gap: f64) -> Vec<Block> {
    let mut rows: Vec<Block> = Vec::new();
    for block in blocks {
        match rows.last_mut() {
            Some(row) if row.size[0] + gap + block.size[0] <= width + 0.01 => {
                row.put(block, [row.size[0] + gap, 0.0])
            }
            _ => rows.push(block),
        }
    }
    rows.into_iter().map(|row| row.padded(gap)).collect()
}

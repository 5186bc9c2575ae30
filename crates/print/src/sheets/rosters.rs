//! Each side's list, with boxes to cross off.

use engine::kit::{Roster, Track};

use super::Press;
use crate::{
    mark::{Block, FAINT, INK, LINE, Mark, Pen, Style, rectangle},
    typeset::rows,
};

const BOX: f64 = 11.0;
const SIZE: f64 = 9.0;

impl Press<'_> {
    pub(super) fn rosters(&self) -> Vec<Block> {
        let height = |blocks: &[Block]| blocks.iter().map(|block| block.size[1]).sum::<f64>();
        let mut blocks = vec![self.track(&self.sheets.kit.turns)];
        for (number, roster) in self.sheets.kit.rosters.iter().map(|roster| self.roster(roster)).enumerate() {
            // Each list begins a page of its own, unless it fits under the one before.
            let left = self.height - self.paged(blocks.clone()).last().map_or(0.0, |page| page.size[1]);
            let is_too_long = number > 0 && height(&roster) + 8.0 > left;
            blocks.push(Block::default().padded(if is_too_long { left - 0.01 } else { 8.0 }));
            blocks.extend(roster);
        }
        blocks
    }

    fn roster(&self, roster: &Roster) -> Vec<Block> {
        let cells: Vec<Vec<String>> =
            roster.rows.iter().map(|row| row.cells.iter().map(|cell| self.words(cell)).collect()).collect();
        let mut table = self.fonts.table(&roster.columns, &cells, SIZE, self.width).into_iter();
        let note = self.fonts.words(Style::plain(SIZE).coloured(FAINT), self.words(&roster.note), self.width);
        let score = roster.score.map(|score| self.track(&score)).unwrap_or_default();
        let mut blocks = vec![note.above(2.0, score).above(3.0, table.next().unwrap_or_default())];
        for (mut entry, row) in table.zip(&roster.rows) {
            // The rule goes under the boxes, not between them and their piece.
            entry.marks.retain(|mark| matches!(mark, Mark::Words { .. }));
            for line in rows(row.tracks.iter().map(|track| self.track(track)), self.width - 6.0, 12.0) {
                entry.put(Block { size: [line.size[0], line.size[1] - 8.0], ..line }, [3.0, entry.size[1]]);
            }
            entry.marks.push(Mark::line(
                [0.0, entry.size[1]],
                [self.width, entry.size[1]],
                Pen::solid(LINE, 0.4),
            ));
            blocks.push(entry);
        }
        self.headed(&roster.title, blocks, 12.0, self.width)
    }

    fn track(&self, track: &Track) -> Block {
        let (pen, mut block) = (Pen::solid(INK, 0.5), Block::default());
        block.put(self.fonts.words(Style::plain(7.5).coloured(FAINT), track.name, self.width), [0.0, 1.0]);
        let numbered = |number: usize| {
            let mut marks = vec![Mark::shape(rectangle([0.0; 2], [BOX; 2]), None, pen)];
            if track.boxes > 1 {
                marks.push(Mark::label([BOX / 2.0; 2], Style::plain(5.5).coloured(LINE), number.to_string()));
            }
            if number <= track.crossed {
                marks.extend([Mark::line([0.0; 2], [BOX; 2], pen), Mark::line([0.0, BOX], [BOX, 0.0], pen)]);
            }
            Block::of([BOX + if number.is_multiple_of(5) { 3.0 } else { 0.0 }, BOX], marks)
        };
        let left = block.size[0] + 4.0;
        for (line, boxes) in (0..).zip(rows((1..=track.boxes).map(numbered), self.width - left - 6.0, 0.0)) {
            block.put(boxes, [left, f64::from(line) * (BOX + 2.0)]);
        }
        block
    }
}

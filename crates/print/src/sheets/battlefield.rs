//! The map, and the measurements by which to lay it out.

use engine::kit::{Area, Look};

use super::Press;
use crate::{
    map::{Drawing, extent},
    mark::{Block, FAINT, Style},
};

/// An outline with more corners than this is given by its extent.
const MOST_CORNERS_LISTED: usize = 8;

impl Press<'_> {
    pub(super) fn battlefield(&self) -> Vec<Block> {
        let (sheets, map) = (self.sheets, &self.sheets.kit.map);
        let [width, depth] = map.size.map(|side| self.scale.shown(side));
        let intro = [
            (Style::plain(9.5), format!("{} ", sheets.text).trim_start().to_owned()),
            (Style::bold(9.5), self.words(&sheets.kit.goal)),
        ];
        let how = format!(
            "The table is {width} wide and {depth} deep. Each place is measured across from the left, then up from the bottom \
             edge, which is that of {}. Facings are clockwise from straight up the map.",
            sheets.sides[0]
        );
        let mut drawing = Drawing::new(map, [self.width, 0.6 * self.height], self.scale);
        let mut areas = Vec::new();
        for (number, area) in map.areas.iter().enumerate() {
            // Blocks lie too close together to letter, and their places say which is which.
            let is_lettered =
                !matches!(area.look, Look::Zone(_)) && (area.look != Look::Timber || !map.floor);
            let letter = if is_lettered {
                letters(
                    map.areas[..number].iter().filter(|other| !matches!(other.look, Look::Zone(_))).count(),
                )
            } else {
                String::new()
            };
            if is_lettered {
                drawing.letter(area, &letter);
            }
            areas.push(vec![letter, area.name.clone(), self.whereabouts(area)]);
        }
        drawing.stands();
        let (drawing, mut centred) = (drawing.finish(), Block::default());
        centred.put(drawing.clone(), [(self.width - drawing.size[0]) / 2.0, 0.0]);
        let mut blocks = vec![
            self.fonts.paragraph(&intro, self.width).padded(8.0),
            centred.padded(4.0),
            self.fonts.words(Style::plain(8.0).coloured(FAINT), how, self.width).padded(6.0),
        ];
        blocks.extend(self.placings());
        if !areas.is_empty() {
            blocks.push(Block::default().padded(8.0));
            blocks.extend(self.fonts.table(&["", "Feature", "Corners"], &areas, 7.5, self.width));
        }
        blocks
    }

    /// The pieces that are on the table, in two columns.
    fn placings(&self) -> Vec<Block> {
        let placed = (1..).zip(&self.sheets.kit.map.stands).filter(|(_, stand)| !stand.fallen).filter_map(
            |(number, stand)| {
                let facing = stand
                    .facing
                    .map(|facing| format!(", facing {:.0}°", facing.rem_euclid(360.0)))
                    .unwrap_or_default();
                Some([
                    format!("{number}"),
                    stand.name.clone(),
                    self.place(stand.place?.measured_at) + &facing,
                ])
            },
        );
        let placed: Vec<[String; 3]> = placed.collect();
        let (left, right) = placed.split_at(placed.len().div_ceil(2));
        let row = |(at, left): (usize, &[String; 3])| {
            left.iter().chain(right.get(at).into_iter().flatten()).cloned().collect()
        };
        match &left.iter().enumerate().map(row).collect::<Vec<_>>()[..] {
            [] => Vec::new(),
            rows => self.fonts.table(&["", "Piece", "Place", "", "Piece", "Place"], rows, 7.5, self.width),
        }
    }

    fn whereabouts(&self, area: &Area) -> String {
        if area.outline.len() <= MOST_CORNERS_LISTED {
            return area.outline.iter().map(|&corner| self.place(corner)).collect::<Vec<_>>().join("  ");
        }
        let (low, high) = extent(&area.outline);
        format!("As drawn, between {} and {}", self.place(low), self.place(high))
    }

    fn place(&self, at: [f64; 2]) -> String {
        let [x, y] = at.map(|inches| self.scale.shown((inches * 10.0).round() / 10.0));
        format!("({x},\u{a0}{y})")
    }
}

/// A to Z, then AA.
fn letters(number: usize) -> String {
    let last = char::from(b'A' + (number % 26) as u8);
    (number / 26).checked_sub(1).map_or(last.to_string(), |rest| format!("{}{last}", letters(rest)))
}

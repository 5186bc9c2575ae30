//! The map, and the measurements by which to lay it out.

use engine::kit::{Area, Look};
use geometry::Bounds;

use super::Press;
use crate::{
    bidi::isolated,
    map::{Drawing, corners, letters},
    mark::{Block, FAINT, Style},
};

/// An outline with more corners than this is given by its extent.
const MOST_CORNERS_LISTED: usize = 8;
/// A feature no more inches across than this, such as a flag, is given by its middle.
const LARGEST_POINT: f64 = 2.0;
/// Few enough that a row always fits on a page.
const PILES_A_ROW: usize = 30;

impl Press<'_> {
    pub(super) fn battlefield(&self) -> Vec<Block> {
        let (sheets, map) = (self.sheets, &self.sheets.kit.map);
        let [width, depth] = map.size.map(|side| self.scale.shown(side));
        let story = self.fonts.words(Style::plain(9.5), sheets.text, self.width);
        let setting = self.fonts.words(Style::plain(9.5), self.words(&sheets.kit.setting), self.width);
        let goal = self.fonts.words(Style::bold(9.5), self.words(&sheets.kit.goal), self.width);
        let has_facings = map.stands.iter().any(|stand| stand.place.is_some() && stand.facing.is_some());
        let how = format!(
            "The {} is {width} wide and {depth} deep. Each place is measured across from the left, then up from the bottom \
             edge, which is that of {}. North is up.{}",
            if map.floor { "battlefield" } else { "table" },
            isolated(sheets.sides[0]),
            if has_facings { " Facings are clockwise from straight up the map." } else { "" }
        );
        let mut drawing = Drawing::new(sheets.about, map, [self.width, 0.6 * self.height], self.scale);
        // Blocks are many, and lie too close together to letter.
        let (toy_blocks, features): (Vec<&Area>, Vec<&Area>) =
            map.areas.iter().partition(|area| map.floor && area.look == Look::Timber);
        let (mut areas, mut lettered) = (Vec::new(), 0);
        for area in features {
            let mut letter = String::new();
            if !matches!(area.look, Look::Zone(_)) {
                (letter, lettered) = (letters(lettered), lettered + 1);
                drawing.letter(area, &letter);
            }
            areas.push(vec![letter, area.name.clone(), self.whereabouts(area)]);
        }
        areas.extend(self.piles(&toy_blocks));
        drawing.stands();
        let (drawing, mut centred) = (drawing.finish(), Block::default());
        centred.put(drawing.clone(), [(self.width - drawing.size[0]) / 2.0, 0.0]);
        let mut blocks = vec![
            story,
            setting.above(0.0, goal).padded(8.0),
            centred.padded(4.0),
            self.fonts.words(Style::plain(8.0).coloured(FAINT), how, self.width).padded(6.0),
        ];
        blocks.extend(self.placings());
        if !areas.is_empty() {
            blocks.push(Block::default().padded(8.0));
            blocks.extend(self.fonts.table(&["", "Feature", "Corners, or place"], &areas, 7.5, self.width));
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

    /// Rows that give the middle of each pile of blocks.
    fn piles(&self, toy_blocks: &[&Area]) -> Vec<Vec<String>> {
        let mut piles: Vec<(String, usize)> = Vec::new();
        for place in toy_blocks.iter().map(|block| self.place(middle(&block.outline))) {
            match piles.iter_mut().find(|(other, _)| *other == place) {
                Some((_, high)) => *high += 1,
                None => piles.push((place, 1)),
            }
        }
        let told = |(place, high): &(String, usize)| {
            if *high > 1 { format!("{place}\u{a0}×{high}") } else { place.clone() }
        };
        let row = |piles: &[(String, usize)]| {
            let places: Vec<String> = piles.iter().map(told).collect();
            vec![String::new(), "Blocks, by their middles".to_owned(), places.join("  ")]
        };
        piles.chunks(PILES_A_ROW).map(row).collect()
    }

    fn whereabouts(&self, area: &Area) -> String {
        let bounds = Bounds::around(&corners(&area.outline));
        let [low, high, centre] = [bounds.min, bounds.max, bounds.centre()].map(<[f64; 2]>::from);
        let radius = (high[0] - low[0]) / 2.0;
        let is_on_rim = |[x, y]: &[f64; 2]| ((x - centre[0]).hypot(y - centre[1]) - radius).abs() < 0.01;
        if area.outline.len() > MOST_CORNERS_LISTED && area.outline.iter().all(is_on_rim) {
            format!("Within {} of {}", self.scale.shown(radius), self.place(centre))
        } else if area.outline.len() > MOST_CORNERS_LISTED {
            format!("As drawn, between {} and {}", self.place(low), self.place(high))
        } else if (high[0] - low[0]).max(high[1] - low[1]) <= LARGEST_POINT {
            format!("At {}", self.place(centre))
        } else {
            area.outline.iter().map(|&corner| self.place(corner)).collect::<Vec<_>>().join("  ")
        }
    }

    fn place(&self, at: [f64; 2]) -> String {
        let [x, y] = at.map(|inches| self.scale.shown((inches * 10.0).round() / 10.0));
        format!("({x},\u{a0}{y})")
    }
}

fn middle(outline: &[[f64; 2]]) -> [f64; 2] {
    Bounds::around(&corners(outline)).centre().into()
}

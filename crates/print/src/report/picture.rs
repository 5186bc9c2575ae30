//! A map that can stand alone on a blog, with its caption and its key.

use engine::{
    Side,
    kit::{Look, Map, Stand},
};

use super::Report;
use crate::{
    Scale,
    bidi::isolated,
    fonts::Fonts,
    map::{Drawing, letters},
    mark::{Anchor, Block, FAINT, Livery, Mark, Style},
};

const WIDTH: f64 = 320.0;
const MARGIN: f64 = 8.0;
const LONGEST_NAME: usize = 40;

impl Report<'_> {
    /// With an arrow from where each piece stood in `before`.
    pub(super) fn picture(
        &self,
        fonts: &Fonts<'_>,
        when: &str,
        map: &Map,
        before: Option<&Map>,
        scale: Scale,
    ) -> Block {
        let mut drawing = Drawing::new(self.about, map, [WIDTH, 340.0], scale);
        let mut places = Vec::new();
        for area in map.areas.iter().filter(|area| area.look == Look::Objective) {
            let letter = letters(places.len());
            drawing.letter(area, &letter);
            places.push(entry(&letter, &area.name));
        }
        before.inspect(|before| drawing.moves_since(before));
        drawing.stands();
        let (drawing, room) = (drawing.finish(), WIDTH - 2.0 * MARGIN);
        let (style, caption) =
            fonts.squeezed(Style::heading(12.0), &format!("{}: {when}", isolated(&short(self.name))), room);
        let mut picture =
            Block::of([WIDTH, 22.0], [Mark::words([WIDTH / 2.0, 16.0], Anchor::Middle, style, caption)]);
        let left = (WIDTH - drawing.size[0]) / 2.0;
        picture.put(drawing, [left, 22.0]);
        let mut write = |style: Style, words: String| {
            picture.put(fonts.words(style, words, room), [MARGIN, picture.size[1] + 2.0]);
        };
        for side in [Some(Side::First), Some(Side::Second), None] {
            let own = (1..).zip(&map.stands).filter(|(_, stand)| stand.side == side);
            let (lost, rest): (Vec<(u32, &Stand)>, Vec<_>) = own.partition(|(_, stand)| stand.fallen);
            let shown = rest.iter().filter(|(_, stand)| stand.place.is_some());
            let mut key: Vec<String> =
                shown.map(|(number, stand)| entry(&number.to_string(), &stand.name)).collect();
            key.extend(lost.iter().map(|(_, stand)| entry("×", &stand.name)));
            let colour = Livery::of(side, self.about).line;
            side.inspect(|&side| write(Style::bold(9.0).coloured(colour), short(self.sides[side])));
            write(Style::plain(8.5).coloured(colour), key.join("   "));
        }
        write(Style::plain(8.5).coloured(FAINT), places.join("   "));
        picture.padded(MARGIN / 2.0)
    }
}

/// It is never broken between two lines.
fn entry(sign: &str, name: &str) -> String {
    format!("{sign} {}", isolated(&short(name))).replace(' ', "\u{a0}")
}

fn short(name: &str) -> String {
    name.chars().take(LONGEST_NAME).chain(name.chars().nth(LONGEST_NAME).map(|_| '…')).collect()
}

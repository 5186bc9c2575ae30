//! A row for each game, for a spreadsheet.

use std::{borrow::Cow, io};

use engine::Side;

use crate::{series::Entrant, trial::Played};

const COLUMNS: [&str; 13] = [
    "variant",
    "seed",
    "game",
    "first_side",
    "second_side",
    "first_player",
    "second_player",
    "winner",
    "winning_side",
    "winning_player",
    "way",
    "turns",
    "steps",
];

/// One game, and the battle that it was a game of.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub(crate) entrant: &'a Entrant,
    pub(crate) seed: u64,
    pub(crate) played: &'a Played,
}

pub struct Csv<W: io::Write>(csv::Writer<W>);

impl<W: io::Write> Csv<W> {
    pub fn new(out: W) -> io::Result<Csv<W>> {
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        writer.write_record(COLUMNS)?;
        Ok(Csv(writer))
    }

    pub fn write(&mut self, Row { entrant, seed, played }: Row<'_>) -> io::Result<()> {
        let sides = &entrant.battle.card().sides;
        let player = |side: Side| as_text(&entrant.players[if played.swapped { !side } else { side }]);
        Ok(self.0.serialize((
            as_text(&entrant.label),
            seed,
            played.number,
            as_text(&sides[0]),
            as_text(&sides[1]),
            player(Side::First),
            player(Side::Second),
            played.winner,
            played.winner.map(|side| as_text(&sides[side])),
            played.winner.map(player),
            &played.way,
            played.turns,
            played.steps,
        ))?)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A spreadsheet would take some names for formulas. An apostrophe in front keeps them text.
fn as_text(name: &str) -> Cow<'_, str> {
    let is_formula =
        name.trim_start().starts_with(['=', '+', '-', '@']) || name.starts_with(['\t', '\r', '\n']);
    if is_formula { format!("'{name}").into() } else { name.into() }
}

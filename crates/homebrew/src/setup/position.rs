//! A position as a scenario.

use engine::{Key, Side};
use language::Tokens;
use tabletop::Status;

use super::scenario::Start;
use super::{Army, Away, Entry, Scenario};
use crate::rules::Board;
use crate::{Homebrew, State};

impl Homebrew {
    /// The scenario that begins with the turn after `state`.
    pub(crate) fn position_before(&self, state: &State) -> Option<Scenario> {
        let board = Board { game: self, state };
        let entry = |id: u16| {
            let piece = &state[id];
            let away = match piece.status {
                Status::Standing => None,
                Status::Fallen => Some(Away::Lost),
                Status::Escaped => Some(Away::Left),
                Status::Coming | Status::Waiting => Some(Away::Reserve),
            };
            Entry {
                kind: Some(self.kind_key(piece.kind).clone()),
                name: Some(board.name(id)),
                at: Some(piece.at()),
                facing: piece.base.rect().map(|rect| rect.facing()),
                away,
                ..Entry::default()
            }
        };
        let cards = |cards: &[u8]| cards.iter().map(|&card| Key::new(&self.card_name(card))).collect();
        let army = |side: Side| Army {
            name: self.side_names[side].clone(),
            budget: None,
            zone: self.scenario.sides[side].zone,
            pieces: state.ids(side).map(entry).collect(),
            score: state.scores[side],
            hand: cards(&state.hands[side].held),
            played: cards(&state.hands[side].played),
        };
        Some(Scenario {
            sides: Side::BOTH.map(army),
            start: Start { turn: state.turn + 1, go: state.go, is_saved: true },
            tokens: Tokens::of(&self.program, Some(&state.memory), &state.all().collect::<Vec<_>>())?,
            ..self.scenario.clone()
        })
    }
}

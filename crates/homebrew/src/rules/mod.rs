//! The rules of the table, which every such game has beneath its own.

mod by_rule;
mod cards;
mod deploy;
mod dispatch;
mod moving;
mod muster;
mod room;
mod sequence;
pub mod special;
mod terrain;
mod umpire;

use engine::{Key, RuleId, Span, named, require};
use language::whole::{ActionCard, Way};

pub use dispatch::Checked;
pub use moving::Path;
pub use room::Obstacle;
pub use terrain::Landscape;
pub(crate) use umpire::{count_of, counted};

use crate::setup::Kind;
use crate::state::{Piece, place_of, side_of};
use crate::{Event, Homebrew, Refusal, Rules, State};

engine::rule_ids!('T': T1 = 1, T2 = 2, T3 = 3, T4 = 4, T5 = 5);
pub(crate) const OF_THE_TABLE: [RuleId; 5] = [T1, T2, T3, T4, T5];

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub(crate) game: &'a Homebrew,
    pub(crate) state: &'a State,
}

pub struct BoardMut<'a> {
    pub(crate) game: &'a Homebrew,
    pub(crate) state: &'a mut State,
    pub(crate) events: &'a mut Vec<Event>,
    /// Whether anyone may be listening for events.
    pub(crate) is_heard: bool,
}

impl Homebrew {
    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.scenario.rules
    }

    #[inline]
    pub(crate) fn kind(&self, kind: u8) -> &Kind {
        &self.rules().kinds[usize::from(kind)]
    }

    pub(crate) fn kind_key(&self, kind: u8) -> &Key {
        self.rules().kinds.get_index(kind.into()).expect("a piece is of one of the kinds").0
    }

    pub(crate) fn kind_name(&self, kind: u8) -> String {
        tabletop::given_or(&self.kind(kind).name, &self.kind_key(kind).in_words()).to_owned()
    }

    #[inline]
    pub(crate) fn action_of(&self, way: &Way) -> Option<&ActionCard> {
        way.action.map(|action| &self.actions[usize::from(action)])
    }

    pub(crate) fn title(&self, rule: RuleId) -> &'static str {
        self.titles.iter().find(|(id, _)| *id == rule).map_or("", |(_, title)| title)
    }
}

impl<'a> Board<'a> {
    /// One that has no name goes by its kind: with a number on the first side, and with letters on the second.
    pub(crate) fn name(self, id: u16) -> String {
        let (side, place, kind) = (side_of(id), place_of(id), self.state[id].kind);
        self.game.names[side].get(place).filter(|name| !name.is_empty()).cloned().unwrap_or_else(|| {
            let nth = self.state.pieces[side][..place].iter().filter(|other| other.kind == kind).count();
            let letter = |nth: usize| char::from(b'A' + (nth % 26) as u8);
            let letters: String = (nth / 26).checked_sub(1).into_iter().chain([nth]).map(letter).collect();
            tabletop::numbered(&self.game.kind_name(kind), &[(nth + 1).to_string(), letters][side])
        })
    }

    pub(crate) fn named(self, id: u16) -> Span {
        named(self.name(id), side_of(id))
    }

    /// A piece on the table, given an id that may be anything.
    #[inline]
    pub(crate) fn on_table(self, id: u16) -> Result<&'a Piece, Refusal> {
        let piece = self.state.get(id).ok_or(Refusal::NoSuchPiece)?;
        require(piece.stands(), Refusal::NotOnTable(id)).map(|()| piece)
    }
}

impl BoardMut<'_> {
    #[inline]
    pub(crate) fn board(&self) -> Board<'_> {
        Board { game: self.game, state: self.state }
    }

    #[inline]
    fn tell(&mut self, event: impl FnOnce() -> Event) {
        if self.is_heard {
            self.events.push(event());
        }
    }
}

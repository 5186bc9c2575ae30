//! All that changes in a battle.

use std::ops::{Index, IndexMut, Range};
use std::sync::Arc;

use engine::{Side, limits::PIECES_A_SIDE};
use geometry::{Facing, Point};
use language::{Footprint, Memory};
use serde::Serialize;
use smallvec::SmallVec;
use tabletop::{Pose, Status};
use ts_rs::TS;

/// The id of the second side's first piece.
const SECOND: u16 = PIECES_A_SIDE as u16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) pieces: [Vec<Piece>; 2],
    pub(crate) stage: Stage,
    pub(crate) turn: u32,
    pub(crate) go: Side,
    /// The phases that are open, each begun within the one before.
    pub(crate) plays: SmallVec<[Play; 2]>,
    pub(crate) scores: [i32; 2],
    pub(crate) hands: [Hand; 2],
    /// A side, and the cards that it has yet to be dealt.
    pub(crate) dealing: Option<(Side, u8)>,
    /// The turn in which a piece last fell.
    pub(crate) last_loss: u32,
    pub(crate) memory: Memory,
    /// The state before this turn began, until the next step. Only there can a position be written, since no rule is in mid-course.
    pub(crate) dawn: Option<Arc<State>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub kind: u8,
    pub status: Status,
    pub base: Footprint,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// Of the side whose go it is, as deploying is.
    #[default]
    Muster,
    Deploy,
    Battle,
    /// The last turn is over.
    TimeUp,
    Over(Option<Side>, Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    WipedOut,
    Score,
    Numbers,
    ByRule,
}

/// One phase that is being played.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Play {
    pub phase: u8,
    pub side: Side,
    /// The one piece that acts in it, if not the whole side.
    pub only: Option<u16>,
    /// How many actions each piece has.
    pub actions: u8,
    /// Each piece once for each action that it has taken, in order.
    pub taken: SmallVec<[u16; 12]>,
    pub resting: SmallVec<[u16; 12]>,
    pub is_over: bool,
}

/// A side's cards, each list in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand {
    pub held: SmallVec<[u8; 16]>,
    pub played: SmallVec<[u8; 16]>,
}

/// Lists in a state are kept in order, so that two states which would go on alike are equal.
pub(crate) fn insert_in_order<T: Ord, const N: usize>(list: &mut SmallVec<[T; N]>, item: T) {
    list.insert(list.partition_point(|other| *other < item), item);
}

#[inline]
pub(crate) fn side_of(id: u16) -> Side {
    if id < SECOND { Side::First } else { Side::Second }
}

/// A piece's place among its side's.
#[inline]
pub(crate) fn place_of(id: u16) -> usize {
    usize::from(id - [0, SECOND][side_of(id)])
}

impl State {
    #[inline]
    pub(crate) fn ids(&self, side: Side) -> Range<u16> {
        let first = [0, SECOND][side];
        first..first + self.pieces[side].len() as u16
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = u16> + Clone + use<> {
        self.ids(Side::First).chain(self.ids(Side::Second))
    }

    #[inline]
    pub(crate) fn standing(&self, side: Side) -> impl Iterator<Item = (u16, &Piece)> + Clone {
        self.ids(side).zip(&self.pieces[side]).filter(|(_, piece)| piece.stands())
    }

    #[inline]
    pub(crate) fn on_table(&self) -> impl Iterator<Item = (u16, &Piece)> + Clone {
        self.standing(Side::First).chain(self.standing(Side::Second))
    }

    /// Of an id that may be anything.
    pub(crate) fn get(&self, id: u16) -> Option<&Piece> {
        self.pieces[side_of(id)].get(place_of(id))
    }

    pub(crate) fn count(&self, side: Side, status: Status) -> usize {
        self.pieces[side].iter().filter(|piece| piece.status == status).count()
    }

    /// Where a piece stands, or last stood.
    pub fn pose(&self, id: u16) -> Option<(Status, Pose)> {
        self.get(id).map(|piece| (piece.status, Pose { at: piece.at(), facing: piece.facing() }))
    }
}

impl Index<u16> for State {
    type Output = Piece;

    #[inline]
    fn index(&self, id: u16) -> &Piece {
        &self.pieces[side_of(id)][place_of(id)]
    }
}

impl IndexMut<u16> for State {
    fn index_mut(&mut self, id: u16) -> &mut Piece {
        &mut self.pieces[side_of(id)][place_of(id)]
    }
}

impl Piece {
    #[inline]
    pub fn stands(&self) -> bool {
        self.status == Status::Standing
    }

    #[inline]
    pub fn at(&self) -> Point {
        self.base.at()
    }

    pub fn facing(&self) -> Facing {
        self.base.facing()
    }
}

impl Play {
    #[inline]
    pub fn actions_left(&self, id: u16) -> u8 {
        self.actions.saturating_sub(self.taken.iter().filter(|&&its| its == id).count() as u8)
    }
}

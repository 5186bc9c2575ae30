//! All that changes in a battle.

use std::ops::{Index, IndexMut};

use engine::Side;
use geometry::{Disc, Point};
use language::Memory;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use tabletop::Status;
use ts_rs::TS;

use crate::Ending;
use crate::rules::{Roster, TribeSet};

/// A position, and what is left to do in it. With up to sixteen pieces it owns nothing on the heap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) pieces: SmallVec<[Piece; 16]>,
    pub(crate) roster: Roster,
    /// Each tribe's hominids on the table.
    pub(crate) standing: [TribeSet; 2],
    pub(crate) turn: u16,
    pub(crate) go: Side,
    pub(crate) phase: Phase,
    pub(crate) due: Due,
    /// Set only in a copy whose odds are being walked.
    pub(crate) held: bool,
    /// Those of the side in play who have acted in this phase.
    pub(crate) spent: TribeSet,
    /// Those who have not, less any already found to have nothing that they can do.
    pub(crate) ready: TribeSet,
    /// In the Scrap phase, each pair that touches or has fought, in file order.
    pub(crate) bouts: SmallVec<[Bout; 10]>,
    /// The one hominid that Bedlam has called on, or the creature that is acting.
    pub(crate) actor: Option<PieceId>,
    pub(crate) stage: Stage,
    /// The rolls made in this turn of Bedlam, or for an arrival.
    pub(crate) rolls: u8,
    /// One who gains this much Rage if it lives through the scrap in hand.
    pub(crate) tainted: Option<(PieceId, u8)>,
    pub(crate) held_water: [u16; 2],
    /// Where the carcass lies, while nobody carries it.
    pub(crate) carcass: Point,
    /// Whether the last turn is over, and special rules are finding the winner.
    pub(crate) is_time_up: bool,
    /// Only in a battle with special rules.
    pub(crate) special: Option<Box<Memory>>,
}

/// A hominid or a creature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its index in the state, which a copy that is moved or changed keeps.
    pub(crate) id: PieceId,
    pub(crate) base: Disc,
    pub rage: u16,
    pub wounds: u8,
    pub crippled: bool,
    pub status: Status,
    pub hidden: bool,
    pub carrying: bool,
    /// Whether it has had its chance in this turn, in Bedlam or as a creature.
    pub(crate) called: bool,
    pub(crate) deaths_cheated: u8,
    pub(crate) wounds_ignored: u8,
    /// Nobody's, if it is a creature.
    pub side: Option<Side>,
    /// Its index among the setup's profiles.
    pub(crate) profile: u8,
    /// The scraps beyond the first that count against it in this phase (H6).
    pub(crate) extra_scraps: u8,
}

impl Piece {
    #[inline]
    pub fn at(&self) -> Point {
        self.base.at
    }

    #[inline]
    pub fn stands(&self) -> bool {
        self.status == Status::Standing
    }

    /// The same piece somewhere else, for asking "what if?".
    #[inline]
    pub(crate) fn moved_to(&self, at: Point) -> Piece {
        Piece { base: self.base.moved_to(at), ..*self }
    }

    /// From where it stands to `to`, by way of some bends.
    pub(crate) fn path(&self, via: &[Point], to: Point) -> Vec<Point> {
        [&[self.at()], via, &[to]].concat()
    }
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Due {
    /// The side in play chooses what to do in this phase.
    #[default]
    Decision,
    LobDie {
        piece: PieceId,
        target: PieceId,
    },
    /// The attacker's die, or once that has shown `first`, the defender's.
    ScrapDie {
        piece: PieceId,
        target: PieceId,
        first: Option<u8>,
    },
    /// `dice` holds those already rolled, and 0 for the rest.
    DamageDie {
        blow: Blow,
        dice: [u8; 3],
    },
    RageDie {
        blow: Blow,
        row: u8,
    },
    Knock {
        blow: Blow,
        row: u8,
    },
    CallDie,
    HealDie {
        piece: PieceId,
        target: PieceId,
    },
    /// Picks among hominids that a creature cannot choose between.
    QuarryDie {
        piece: PieceId,
        faces: u8,
    },
    ShotDie {
        piece: PieceId,
        target: PieceId,
    },
    PaceDie {
        piece: PieceId,
        target: PieceId,
    },
    ArrivalDie,
    KindDie,
    /// A place at the edge, for a creature with this profile.
    Entrance {
        kind: u8,
    },
    Scatter {
        piece: PieceId,
    },
    Over {
        winner: Option<Side>,
        ending: Ending,
    },
}

/// How far a creature has got through its action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    #[default]
    Shoot,
    Move,
    Scrap,
}

/// Damage on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Blow {
    pub victim: PieceId,
    pub by: PieceId,
    pub lobbed: bool,
}

/// A scrap that can be fought, or has been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Bout {
    pub piece: PieceId,
    pub target: PieceId,
    pub fought: bool,
}

impl State {
    #[inline]
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = PieceId> + Clone + use<> {
        (0..self.pieces.len() as u8).map(PieceId)
    }
}

impl Index<PieceId> for State {
    type Output = Piece;

    #[inline(always)]
    fn index(&self, id: PieceId) -> &Piece {
        &self.pieces.as_slice()[id.index()]
    }
}

impl IndexMut<PieceId> for State {
    #[inline(always)]
    fn index_mut(&mut self, id: PieceId) -> &mut Piece {
        &mut self.pieces.as_mut_slice()[id.index()]
    }
}

/// A hominid or a creature: the first side's in file order, then the second's, then the creatures.
/// A creature that arrives may take the number of one that has fallen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct PieceId(pub u8);

impl PieceId {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The part of a turn that is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Before the first turn.
    Deploy,
    /// A hominid gains Rage.
    #[default]
    Enrage,
    /// Rocks are thrown.
    Lob,
    /// Hominids move.
    Rush,
    /// Hominids that touch fight.
    Scrap,
    /// In Bedlam, the die is about to say who acts.
    Bedlam,
    /// The creatures act, after both tribes.
    Creatures,
    /// Another creature may arrive.
    Arrival,
    /// A special rule is saying who plays next.
    Between,
}

impl Phase {
    pub(crate) fn name(self) -> &'static str {
        ["Deploy", "Enrage", "Lob", "Rush", "Scrap", "Bedlam", "Creatures", "Arrival", "Next to act"]
            [self as usize]
    }
}

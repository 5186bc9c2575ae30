//! What happened, with the dice and sums behind it.

use arrayvec::ArrayVec;
use engine::{C1, C2, C3, Cited, RuleId, Side};
use geometry::{Inches, Point};
use language::Happening;
use serde::Serialize;
use ts_rs::TS;

use crate::rules::{H2, H3, H4, H5, H6, H7, H8, H9, H12, H13, H14, H15, H16, H17};
use crate::{Edit, Phase, PieceId};

/// One change. A step's events come in the order in which to animate them.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A side's go opens. In Bedlam a whole turn does, and `side` is null.
    Began {
        turn: u16,
        side: Option<Side>,
    },
    /// A side ended a phase with something left undone.
    Passed {
        side: Side,
        phase: Phase,
    },
    /// `at` is null for a viewer from whom the piece is hidden.
    Deployed {
        piece: PieceId,
        side: Side,
        at: Option<Point>,
        hidden: bool,
    },
    /// A piece's Rage went from `was` to `now`.
    Rage {
        piece: PieceId,
        was: u16,
        now: u16,
        cause: RageCause,
    },
    /// A rock flies from centre to centre. One that misses falls `sum.carries` from the thrower's base.
    Lobbed {
        piece: PieceId,
        target: PieceId,
        from: Point,
        to: Point,
        distance: Inches,
        sum: LobSum,
        hit: bool,
    },
    /// `path` runs from where it stood to where it stands.
    Rushed {
        piece: PieceId,
        path: Vec<Point>,
        cost: Inches,
    },
    /// One round of a scrap, with the attacker's sum first. With no `winner` both roll again.
    Scrapped {
        piece: PieceId,
        target: PieceId,
        sums: [ScrapSum; 2],
        winner: Option<PieceId>,
    },
    BackedOff {
        piece: PieceId,
        from: Point,
        to: Point,
    },
    /// A roll on the damage table. What it does follows as events of its own.
    Damaged {
        piece: PieceId,
        by: PieceId,
        #[ts(as = "Vec<u8>")]
        dice: ArrayVec<u8, 3>,
        /// What special rules add to them.
        special: i32,
        /// The row of the scene's `damage`, or null if no row has this total.
        row: Option<u8>,
    },
    /// A piece's wounds went from `was` to `now`, up or down.
    Wounds {
        piece: PieceId,
        was: u8,
        now: u8,
    },
    /// A piece was crippled, or its leg was mended.
    Crippled {
        piece: PieceId,
        crippled: bool,
    },
    /// `from` and `to` are the same if it was left where it was.
    Knocked {
        piece: PieceId,
        by: PieceId,
        from: Point,
        to: Point,
    },
    /// A trait softened the damage.
    Saved {
        piece: PieceId,
        save: Save,
    },
    /// `at` is null for a piece that died in hiding.
    Died {
        piece: PieceId,
        at: Option<Point>,
        by: Option<PieceId>,
        death: Death,
    },
    /// Bedlam's die, and the hominid that it calls on, if that one lives.
    Called {
        die: u8,
        faces: u8,
        piece: Option<PieceId>,
    },
    /// A shaman moved a Rage token.
    Channelled {
        piece: PieceId,
        from: PieceId,
        to: PieceId,
    },
    /// A shaman tried to heal a wound.
    Chanted {
        piece: PieceId,
        target: PieceId,
        die: u8,
        healed: bool,
    },
    /// The die for whether a creature arrives.
    Stirred {
        die: u8,
        arrives: bool,
    },
    Arrived {
        piece: PieceId,
        at: Point,
    },
    /// A creature moved at a hominid or, if `fleeing`, away from it.
    Prowled {
        piece: PieceId,
        target: PieceId,
        from: Point,
        to: Point,
        die: Option<u8>,
        fleeing: bool,
    },
    /// A creature fired a gun.
    Shot {
        piece: PieceId,
        target: PieceId,
        from: Point,
        to: Point,
        die: u8,
        hit: bool,
    },
    /// A hidden hominid came into view.
    Revealed {
        piece: PieceId,
        at: Point,
    },
    /// A tribe had the watering hole to itself as the turn ended.
    Held {
        side: Side,
        turns: u16,
    },
    PickedUp {
        piece: PieceId,
    },
    Dropped {
        piece: PieceId,
        at: Point,
    },
    /// A hominid left by its scenario's exit.
    Escaped {
        piece: PieceId,
        at: Point,
    },
    /// `hidden_by` is the side that alone may know of it, if it moved a hidden piece.
    Edited {
        edit: Edit,
        hidden_by: Option<Side>,
    },
    Ended {
        winner: Option<Side>,
        ending: Ending,
    },
    /// A special rule moved a piece or, with no `from`, brought it on.
    Moved {
        piece: PieceId,
        from: Option<Point>,
        to: Point,
    },
    Special(Happening),
}

impl From<Happening> for Event {
    fn from(happening: Happening) -> Event {
        Event::Special(happening)
    }
}

/// H4: how far a rock carried, and why.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, TS)]
pub struct LobSum {
    pub die: u8,
    pub faces: u8,
    pub rage: i32,
    /// From the thrower's role and faction.
    pub knack: i32,
    pub hill: i32,
    /// 0 or less.
    pub woods: i32,
    /// From special rules.
    pub special: i32,
    pub carries: Inches,
    /// Whether the die missed whatever the sum.
    pub fumbled: bool,
}

/// H6: one fighter's total. Every part is signed, and they add up to `total`.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, TS)]
pub struct ScrapSum {
    pub die: u8,
    pub faces: u8,
    pub rage: i32,
    pub wounds: i32,
    /// For being in several scraps.
    pub outnumbered: i32,
    /// From its role, faction or kind.
    pub knack: i32,
    pub hill: i32,
    /// From special rules.
    pub special: i32,
    pub total: i32,
}

/// Why a piece's Rage changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RageCause {
    /// H3: the go's token.
    Enrage,
    /// H8: its own damage.
    Damage,
    /// H8: an ally's brutal death.
    Brutality,
    /// H13: Bedlam never called on it.
    Overlooked,
    /// H14: its chieftain died.
    Leaderless,
    /// H14: a shaman took or gave it.
    Shaman,
    /// H16: it survived a scrap with a mutant.
    Tainted,
}

/// What softened a damage result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Save {
    /// H14: a chieftain's first death is a wound.
    CheatedDeath,
    /// H14: a totem let it keep some Rage.
    Totem,
    /// H15: a wound from a lob is ignored.
    Fur,
    /// H16: every death is a wound.
    Hide,
}

/// What a piece died of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Death {
    /// H8: a result on the damage table.
    Killed,
    /// H9: its wounds, with no Rage to hold it up.
    Wounds,
    /// C3: the umpire's hand.
    Removed,
}

/// Why the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    WipedOut,
    /// Time ran out, and heads were counted.
    TurnLimit,
    HeldTheWater,
    CarriedOff,
    /// Enough of the ambushed tribe got across.
    GotThrough,
    /// Too few of the ambushed tribe did, or can.
    CutOff,
    TrophyTaken,
    /// The only chieftain lived to the turn limit.
    TrophyKept,
    /// A special rule said so.
    Special,
}

impl Cited for Event {
    fn rule(&self) -> RuleId {
        match self {
            Event::Deployed { .. } | Event::Passed { phase: Phase::Deploy, .. } => C2,
            Event::Edited { .. } | Event::Died { death: Death::Removed, .. } => C3,
            Event::Began { side: Some(_), .. } | Event::Passed { .. } => H2,
            Event::Rage { cause, .. } => match cause {
                RageCause::Enrage => H3,
                RageCause::Damage | RageCause::Brutality => H8,
                RageCause::Overlooked => H13,
                RageCause::Leaderless | RageCause::Shaman => H14,
                RageCause::Tainted => H16,
            },
            Event::Moved { .. } => C1,
            Event::Special(happening) => happening.rule,
            Event::Lobbed { .. } => H4,
            Event::Rushed { .. } => H5,
            Event::Scrapped { .. } => H6,
            Event::BackedOff { .. } => H7,
            Event::Damaged { .. }
            | Event::Wounds { .. }
            | Event::Crippled { .. }
            | Event::Knocked { .. }
            | Event::Died { death: Death::Killed, .. } => H8,
            Event::Died { death: Death::Wounds, .. } => H9,
            Event::Ended { ending, .. } => ending.way().rule,
            Event::Began { side: None, .. } | Event::Called { .. } => H12,
            Event::Channelled { .. }
            | Event::Chanted { .. }
            | Event::Saved { save: Save::CheatedDeath | Save::Totem, .. } => H14,
            Event::Saved { save: Save::Fur, .. } => H15,
            Event::Saved { save: Save::Hide, .. }
            | Event::Stirred { .. }
            | Event::Arrived { .. }
            | Event::Prowled { .. }
            | Event::Shot { .. } => H16,
            Event::Revealed { .. }
            | Event::Held { .. }
            | Event::PickedUp { .. }
            | Event::Dropped { .. }
            | Event::Escaped { .. } => H17,
        }
    }
}

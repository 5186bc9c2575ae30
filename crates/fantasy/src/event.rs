//! What happens in a battle.

use engine::{C3, Cited, Key, RuleId, Side};
use geometry::{Face, Inches};
use language::Happening;
use serde::Serialize;
use ts_rs::TS;

use crate::rules::{F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F16, F17, F19, F21};
use crate::{Attack, AttackKind, Bill, Edit, Effect, Ending, Faces, Phase, Pose, Tally, UnitId};

/// Something that changed. A commander is named by the id of his unit.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Mustered {
        side: Side,
        units: u8,
        bill: Bill,
    },
    /// The die for one scroll order, and how many scrolls it brought.
    OrderRolled {
        side: Side,
        die: u8,
        scrolls: u8,
    },
    /// Only the owner sees the dice and the spell.
    ScrollArrived {
        side: Side,
        secret: Option<Delivery>,
    },
    /// Only the owner sees the spell.
    ScrollGiven {
        commander: UnitId,
        spell: Option<Key>,
    },
    CommanderAttached {
        from: UnitId,
        unit: UnitId,
    },
    Deployed {
        unit: UnitId,
        to: Pose,
    },
    /// A unit found no room to deploy, and will march on later.
    HeldBack {
        unit: UnitId,
    },
    /// A go opens with its Movement phase.
    PhaseBegan {
        turn: u32,
        side: Side,
        phase: Phase,
    },
    Arrived {
        unit: UnitId,
        to: Pose,
    },
    CommandRolled {
        commander: UnitId,
        die: u8,
        points: u8,
    },
    /// `by_road` is set when the move needed the road's extra distance.
    Moved {
        unit: UnitId,
        from: Pose,
        to: Pose,
        distance: Inches,
        by_road: bool,
    },
    Stayed {
        unit: UnitId,
    },
    /// The unit ran to `contact`, and was squared up at `to`.
    Charged {
        unit: UnitId,
        target: UnitId,
        face: Face,
        from: Pose,
        contact: Pose,
        to: Pose,
        distance: Inches,
    },
    Turned {
        unit: UnitId,
        attacker: UnitId,
        from: Pose,
        to: Pose,
    },
    /// The unit marched to the exit edge at `to`, and off the table.
    Left {
        unit: UnitId,
        from: Pose,
        to: Pose,
    },
    Declared {
        attack: Attack,
    },
    /// One die of an attack, test or swap came down, or was fixed by a spell.
    DieFell {
        unit: UnitId,
        die: u8,
        face: u8,
        faces: u8,
        fixed: Option<Fixed>,
        reroll: bool,
    },
    /// A point was spent. The new face follows as `die_fell`.
    Rerolled {
        commander: UnitId,
        unit: UnitId,
        die: u8,
        was: u8,
        faces: u8,
    },
    /// An attack was settled, leaving its target with `carried` hits.
    Hit {
        attack: Attack,
        #[ts(type = "Array<number>")]
        dice: Faces,
        tally: Tally,
        carried: u16,
    },
    /// A frenzied die came up too low. The roll for the backfire follows.
    FrenzyFailed {
        attack: Attack,
    },
    /// Both units took `hits`.
    Backfired {
        attack: Attack,
        #[ts(type = "Array<number>")]
        dice: Faces,
        hits: u16,
    },
    Warded {
        attack: Attack,
    },
    /// A morale test. One that could not fail has no dice.
    Tested {
        unit: UnitId,
        #[ts(type = "Array<number>")]
        dice: Faces,
        modifier: i32,
        hits: u16,
        held: bool,
    },
    Eliminated {
        unit: UnitId,
        from: Pose,
        cause: Cause,
    },
    Panicked {
        unit: UnitId,
        friend: UnitId,
        hits: u16,
        carried: u16,
    },
    Rallied {
        commander: UnitId,
        unit: UnitId,
        die: u8,
        removed: u16,
        carried: u16,
    },
    Cast {
        commander: UnitId,
        spell: Key,
        effect: Effect,
        target: UnitId,
        other: Option<UnitId>,
    },
    Soothed {
        unit: UnitId,
        removed: u16,
        carried: u16,
    },
    Swapped {
        unit: UnitId,
        other: UnitId,
        die: u8,
        to: Pose,
        other_to: Pose,
    },
    /// `objective` counts from 0 in the scene's list.
    Scored {
        side: Side,
        objective: u8,
        points: u32,
        score: u32,
    },
    /// In a battle with no map, the players said who holds an objective.
    Held {
        objective: u8,
        holder: Option<Side>,
    },
    Ended {
        ending: Ending,
    },
    Edited {
        edit: Edit,
    },
    /// A special rule gave a unit hits.
    Hurt {
        unit: UnitId,
        hits: u16,
        carried: u16,
    },
    /// A special rule moved a unit or, with no `from`, brought it on. With no map, only `distance` means anything.
    Shifted {
        unit: UnitId,
        from: Option<Pose>,
        to: Pose,
        distance: Inches,
    },
    Special(Happening),
}

impl From<Happening> for Event {
    fn from(happening: Happening) -> Event {
        Event::Special(happening)
    }
}

/// Which spell a scroll turned out to be.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, TS)]
pub struct Delivery {
    #[ts(type = "Array<number>")]
    pub dice: Faces,
    /// Nothing, for a blank.
    pub spell: Option<Key>,
}

/// The spell that fixed a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fixed {
    Luck,
    Jinx,
}

/// Why a unit was eliminated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Cause {
    Routed,
    /// It reached the book's limit of hits.
    Hits,
    Swap {
        die: u8,
    },
    /// A special rule removed it.
    Special,
}

impl Cited for Event {
    fn rule(&self) -> RuleId {
        match self {
            Event::Mustered { .. } => F2,
            Event::OrderRolled { .. } | Event::ScrollArrived { .. } | Event::ScrollGiven { .. } => F3,
            Event::CommanderAttached { .. } => F4,
            Event::Deployed { .. } | Event::HeldBack { .. } | Event::PhaseBegan { .. } => F5,
            Event::Moved { by_road: true, .. } => F8,
            Event::Moved { .. } | Event::Stayed { .. } => F6,
            Event::Charged { .. } => F7,
            Event::Turned { .. } => F9,
            Event::Declared { attack } | Event::Hit { attack, .. } => match attack.kind {
                AttackKind::Shot | AttackKind::Fireball => F10,
                AttackKind::Melee => F11,
            },
            Event::Tested { .. }
            | Event::Hurt { .. }
            | Event::Eliminated { cause: Cause::Routed | Cause::Hits | Cause::Special, .. } => F12,
            Event::Shifted { .. } => engine::C1,
            Event::Special(happening) => happening.rule,
            Event::Panicked { .. } => F13,
            Event::DieFell { fixed: None, reroll: false, .. } => F5,
            Event::CommandRolled { .. }
            | Event::Rerolled { .. }
            | Event::Rallied { .. }
            | Event::DieFell { fixed: None, .. } => F14,
            Event::Ended { ending } => ending.way.described().rule,
            Event::Cast { .. } => F16,
            Event::DieFell { .. }
            | Event::FrenzyFailed { .. }
            | Event::Backfired { .. }
            | Event::Warded { .. }
            | Event::Soothed { .. }
            | Event::Swapped { .. }
            | Event::Eliminated { .. } => F17,
            Event::Arrived { .. } | Event::Left { .. } | Event::Scored { .. } => F19,
            Event::Held { .. } => F21,
            Event::Edited { .. } => C3,
        }
    }
}

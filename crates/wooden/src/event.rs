//! Everything that can happen, with the rule that it happens by.

use engine::{C2, C3, Cited, RuleId, Side};
use geometry::{Inches, Point};
use language::Happening;
use serde::Serialize;
use ts_rs::TS;

use crate::rules::{W2, W3, W4, W5, W7, W8, W9, W10, W11, W12, W13, W14, W15};
use crate::{Aim, Edit, FigureId, Formation, Stand, UnitId};

/// Something that changed.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Deployed {
        unit: UnitId,
        stand: Stand,
    },
    /// There was no room to deploy it.
    LeftOut {
        unit: UnitId,
    },
    TurnBegan {
        turn: u32,
        first: Side,
    },
    Passed {
        unit: UnitId,
        /// It had moved, and could still have fired.
        held_fire: bool,
    },
    /// `path` holds the end of each leg, and is empty for a move on the spot.
    Moved {
        unit: UnitId,
        from: Stand,
        to: Stand,
        path: Vec<Point>,
        distance: Inches,
    },
    /// Fallen figures were in a unit's way.
    SetAside {
        figures: Vec<FigureId>,
    },
    Sheltered {
        unit: UnitId,
        square: UnitId,
    },
    Charged {
        unit: UnitId,
        target: UnitId,
        from: Stand,
        to: Stand,
        distance: Inches,
        flanked: bool,
    },
    /// One unit's dice in a melee, and whom they felled.
    Fought {
        unit: UnitId,
        enemy: UnitId,
        dice: Vec<u8>,
        needs: u8,
        felled: Vec<Casualty>,
    },
    FellBack {
        unit: UnitId,
        to: Stand,
        distance: Inches,
    },
    /// It lost the melee, but does not fall back.
    StoodFirm {
        unit: UnitId,
    },
    /// The ball is in the air. How it lands is the next step.
    Tossed {
        unit: UnitId,
        aim: Aim,
        balls: u8,
    },
    /// One of `unit`'s balls reached `figure` before it had bounced.
    Foul {
        unit: UnitId,
        figure: FigureId,
        at: Point,
    },
    /// One of `unit`'s balls came back off the wall at `at`, and passed through `figure`.
    BounceBack {
        unit: UnitId,
        figure: FigureId,
        at: Point,
    },
    /// A toss by `by` knocked over figures of `unit`, which may be on its own side.
    Felled {
        by: UnitId,
        unit: UnitId,
        formation: Formation,
        felled: Vec<Casualty>,
    },
    /// A toss by `unit` knocked this many blocks over, or off others.
    Toppled {
        unit: UnitId,
        blocks: u16,
    },
    /// A toss that was not wholly foul felled nobody. `shoved` figures moved and stayed up.
    Missed {
        unit: UnitId,
        shoved: u16,
    },
    RallyBegan,
    /// A dodgeball save. `stands` is false if the die failed or there was no room.
    Dodged {
        figure: FigureId,
        die: u8,
        needs: u8,
        stands: bool,
    },
    /// The officer stood these soldiers up.
    Rallied {
        unit: UnitId,
        figures: Vec<FigureId>,
    },
    Reinforced {
        unit: UnitId,
        figures: Vec<FigureId>,
        coins_left: u8,
    },
    /// The fallen were taken off the floor.
    Cleared {
        unit: UnitId,
        figures: Vec<FigureId>,
        standing: u16,
    },
    /// Nobody was left standing.
    WipedOut {
        unit: UnitId,
    },
    /// It was down to the share at which units break.
    Broke {
        unit: UnitId,
    },
    /// A square with too few figures fell into line.
    SquareFailed {
        unit: UnitId,
    },
    /// A unit came to touch a flag or objective, given by its place in the scene's `goals`.
    Reached {
        unit: UnitId,
        goal: u16,
    },
    Ended {
        winner: Option<Side>,
        ending: Ending,
    },
    Edited {
        edit: Edit,
    },
    /// A special rule knocked these down, or took a gun off.
    Lost {
        unit: UnitId,
        felled: Vec<Casualty>,
    },
    /// A special rule stood these up.
    Restored {
        unit: UnitId,
        figures: Vec<FigureId>,
    },
    Special(Happening),
}

impl From<Happening> for Event {
    fn from(happening: Happening) -> Event {
        Event::Special(happening)
    }
}

/// A figure, and where it stood when it was felled.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, TS)]
pub struct Casualty {
    pub figure: FigureId,
    pub at: Point,
}

/// How a game ended (W15).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    KnockedOver,
    Flag,
    Objective,
    Time,
    /// A special rule said so.
    Special,
}

impl Cited for Event {
    fn rule(&self) -> RuleId {
        use Event::*;
        match self {
            Deployed { .. } | LeftOut { .. } => C2,
            Toppled { .. } => W2,
            TurnBegan { .. } | Passed { .. } => W3,
            Moved { from, to, .. } if from.formation != to.formation => W5,
            Moved { .. } | SetAside { .. } => W4,
            Sheltered { .. } | SquareFailed { .. } => W5,
            Tossed { balls: 2.., .. } => W7,
            Charged { .. } => W8,
            Tossed { .. } => W9,
            Foul { .. } => W10,
            BounceBack { .. } => W11,
            Felled { .. } | Missed { .. } => W12,
            RallyBegan
            | Dodged { .. }
            | Rallied { .. }
            | Reinforced { .. }
            | Cleared { .. }
            | WipedOut { .. } => W13,
            Fought { .. } | FellBack { .. } | StoodFirm { .. } => W14,
            Broke { .. } | Reached { .. } | Ended { .. } => W15,
            Lost { .. } => W12,
            Restored { .. } => W13,
            Special(happening) => happening.rule,
            Edited { .. } => C3,
        }
    }
}

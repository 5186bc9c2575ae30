//! All that changes in a battle.

use language::Memory;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use engine::Side;
use geometry::{Facing, Inches, Point, Rect};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::{MOST_LEGS, Melee};
use crate::{Aim, AimHelp, Ending, FigureId, Formation, Hand, Pose, Stand, UnitId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// From 1, and 0 during deployment.
    pub(crate) turn: u32,
    pub(crate) step: Step,
    pub(crate) armies: [Army; 2],
    pub(crate) units: Vec<Unit>,
    pub(crate) figures: Vec<Figure>,
    /// Shared between clones, since most tosses move none.
    pub(crate) blocks: Arc<Vec<Block>>,
    /// What was due when a special rule began the melee in hand.
    pub(crate) interrupted: Option<Box<Step>>,
    /// Only in a battle with special rules.
    pub(crate) special: Option<Box<Memory>>,
}

impl State {
    /// 0 for deployment, 1 for the activations and 2 for the Rally phase.
    pub(crate) fn phase(&self) -> u8 {
        match self.interrupted.as_deref().unwrap_or(&self.step) {
            Step::Deploy(_) => 0,
            Step::Save(_)
            | Step::Coins(_)
            | Step::Pending(Pending::EndOfRally | Pending::EndOfTurn | Pending::TimeUp) => 2,
            _ => 1,
        }
    }
}

/// A step that is held up while special rules have their say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pending {
    /// The path's last point is repeated to fill it.
    March(UnitId, [Point; MOST_LEGS], Facing, Formation),
    Charge([UnitId; 2], Formation),
    Toss(UnitId, Aim),
    /// The charger and its target, and whether that is flanked.
    Melee([UnitId; 2], bool),
    EndOfActivations,
    EndOfRally,
    EndOfTurn,
    TimeUp,
}

impl Pending {
    /// The unit whose activation it is part of.
    pub fn unit(self) -> Option<UnitId> {
        match self {
            Pending::March(unit, ..)
            | Pending::Charge([unit, _], _)
            | Pending::Toss(unit, _)
            | Pending::Melee([unit, _], _) => Some(unit),
            _ => None,
        }
    }

    pub fn is_end_of_phase(self) -> bool {
        matches!(self, Pending::EndOfActivations | Pending::EndOfRally)
    }
}

/// What the game is in the middle of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Deploy(Side),
    Activate(Side),
    /// Cavalry have moved, or infantry have formed square, and may now fire.
    MayFire(UnitId),
    Toss(UnitId, Aim),
    Melee(Melee),
    /// The dodgeball save of this figure, or of the next that has one.
    Save(FigureId),
    Coins(Side),
    Pending(Pending),
    Over(Option<Side>, Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Army {
    pub coins: u8,
    /// Each of its units has this, unless it is given another.
    pub thrower: Thrower,
}

/// How well someone throws, and how much they are helped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Thrower {
    pub hand: Hand,
    pub aim_help: AimHelp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    pub stand: Stand,
    /// How wide it was when it was last stood up, which fixes the places that figures return to.
    pub files: u16,
    pub activated: bool,
    pub thrower: Thrower,
    /// The enemy units that were in its front arc when the turn began: one bit each, in file order.
    pub faced: u128,
    // The rest is kept up to date from its figures by `Wooden::recount`.
    /// The least rectangle, square to its facing, that holds all that stands.
    pub ground: Rect,
    /// Standing figures, officer included.
    pub men: u16,
    pub guns: u16,
    pub has_officer: bool,
}

impl Unit {
    /// Whether any figure or gun of it is upright on the floor.
    pub fn stands(&self) -> bool {
        self.men + self.guns > 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    pub status: Status,
    /// Where it is, or last was.
    pub pose: Pose,
}

/// How a figure or gun is faring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Not yet deployed.
    Waiting,
    /// Upright, in its place.
    Standing,
    /// Still standing, where a toss left it.
    Shoved,
    /// Felled this turn, and lying on the floor.
    Fallen,
    /// Felled this turn, and off the floor until the Rally phase.
    SetAside,
    /// Back in the box.
    Lost,
}

impl Status {
    pub fn is_up(self) -> bool {
        matches!(self, Status::Standing | Status::Shoved)
    }

    /// Felled this turn, so that it may yet be saved or rallied.
    pub fn is_down(self) -> bool {
        matches!(self, Status::Fallen | Status::SetAside)
    }

    pub fn is_on_floor(self) -> bool {
        self.is_up() || self == Status::Fallen
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Block {
    pub pose: Pose,
    pub ground: Rect,
    /// Its ground and a little more, so that no line slips through the joint between two blocks.
    pub barrier: Rect,
    pub top: Inches,
}

impl Block {
    /// Blocks in a wall are set this far apart, so that a knock on one does not stir them all.
    pub const JOINT: Inches = Inches(0.06);

    pub fn lying(shape: toss::Shape, pose: Pose) -> Block {
        let (ground, top) = pose.cover(shape);
        let [width, depth] = [ground.width(), ground.depth()].map(|length| length + Block::JOINT * 2.0);
        Block { pose, ground, barrier: Rect::new(ground.at, ground.facing(), width, depth), top: Inches(top) }
    }
}

impl Index<UnitId> for State {
    type Output = Unit;

    fn index(&self, unit: UnitId) -> &Unit {
        &self.units[usize::from(unit.0)]
    }
}

impl IndexMut<UnitId> for State {
    fn index_mut(&mut self, unit: UnitId) -> &mut Unit {
        &mut self.units[usize::from(unit.0)]
    }
}

impl Index<FigureId> for State {
    type Output = Figure;

    fn index(&self, figure: FigureId) -> &Figure {
        &self.figures[usize::from(figure.0)]
    }
}

impl IndexMut<FigureId> for State {
    fn index_mut(&mut self, figure: FigureId) -> &mut Figure {
        &mut self.figures[usize::from(figure.0)]
    }
}

//! What comes into the game: players' actions, the umpire's edits, and how a toss landed.

use language::Order;
use std::hash::{Hash, Hasher};

use engine::Side;
use geometry::{Facing, Point};
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use crate::{AimHelp, FigureId, Formation, Hand, Pose, Status, UnitId};

/// What a player asks to do. Previews hand these out ready to send.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Sets a unit down before the first turn.
    Deploy {
        unit: UnitId,
        at: Point,
        facing: Facing,
        formation: Formation,
    },
    /// Moves the centre of the front rank through each point of `path`, and stands the unit up at the last.
    /// An empty path turns or re-forms it on the spot, which is the only way into or out of square.
    Move {
        unit: UnitId,
        path: Vec<Point>,
        facing: Facing,
        formation: Formation,
    },
    /// The Commander rides inside a square.
    Shelter {
        unit: UnitId,
        square: UnitId,
    },
    /// Moves straight into contact, and fights.
    Charge {
        unit: UnitId,
        target: UnitId,
        formation: Formation,
    },
    Toss {
        unit: UnitId,
        aim: Aim,
    },
    /// The unit does nothing, or nothing more, this turn. In deployment, leaves out a unit that has no room.
    Pass {
        unit: UnitId,
    },
    /// Spends a coin on a unit in the Rally phase.
    Reinforce {
        unit: UnitId,
    },
    /// Passes with every unit that has yet to act, or keeps the rest of the coins.
    Finish,
    /// A special rule's action, or the answer to its question.
    Special(Order),
}

impl From<Order> for Action {
    fn from(order: Order) -> Action {
        Action::Special(order)
    }
}

impl Action {
    pub fn unit(&self) -> Option<UnitId> {
        match *self {
            Action::Deploy { unit, .. }
            | Action::Move { unit, .. }
            | Action::Shelter { unit, .. }
            | Action::Charge { unit, .. }
            | Action::Toss { unit, .. }
            | Action::Pass { unit }
            | Action::Reinforce { unit } => Some(unit),
            Action::Finish | Action::Special(_) => None,
        }
    }
}

/// Where and how a unit is drawn up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Stand {
    /// The centre of its front rank.
    pub at: Point,
    pub facing: Facing,
    pub formation: Formation,
}

/// How a ball is to be thrown (W9).
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    /// Degrees clockwise from `+y`.
    #[serde(deserialize_with = "number_or_nan")]
    #[ts(type = "number")]
    pub direction: f64,
    /// Degrees above the level.
    #[serde(deserialize_with = "number_or_nan")]
    #[ts(type = "number")]
    pub elevation: f64,
    /// Metres a second.
    #[serde(deserialize_with = "number_or_nan")]
    #[ts(type = "number")]
    pub speed: f64,
    /// Of the hand above the floor, in inches.
    #[serde(deserialize_with = "number_or_nan")]
    #[ts(type = "number")]
    pub height: f64,
}

/// JavaScript writes NaN as `null`. Reading it back lets the rules refuse it with their own reason.
fn number_or_nan<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or(f64::NAN))
}

impl Aim {
    fn numbers(self) -> [f64; 4] {
        [self.direction, self.elevation, self.speed, self.height]
    }

    pub(crate) fn is_finite(self) -> bool {
        self.numbers().iter().all(|number| number.is_finite())
    }

    pub(crate) fn thrown_from(self, hand: Point) -> toss::Throw {
        toss::Throw {
            from: [hand.x as f32, hand.y as f32, self.height as f32],
            direction: Facing::new(self.direction).degrees() as f32,
            elevation: self.elevation as f32,
            speed: self.speed as f32,
        }
    }
}

impl PartialEq for Aim {
    fn eq(&self, other: &Aim) -> bool {
        self.numbers().map(f64::to_bits) == other.numbers().map(f64::to_bits)
    }
}

impl Eq for Aim {}

impl Hash for Aim {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.numbers().map(f64::to_bits).hash(hasher);
    }
}

/// How a toss came out. This is what the journal keeps, so replaying a game runs no physics.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Landing {
    /// One for each ball, in the order of the guns.
    pub balls: Vec<ThrownBall>,
    /// The figures and guns that moved, in order.
    pub figures: Vec<Shifted>,
    /// The blocks that moved, in order.
    pub blocks: Vec<Shifted>,
}

/// A figure's or block's number, and where it now lies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Shifted(pub u16, pub Pose);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ThrownBall {
    /// As it really left the hand.
    pub aim: Aim,
    pub fate: BallFate,
}

/// What became of a ball.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BallFate {
    /// It stopped here, still in play.
    Valid { at: Point },
    /// W10: it reached this figure here before it had bounced.
    Foul { at: Point, figure: FigureId },
    /// W11: it reached the wall here. That is the usual end of a good toss.
    OffField { at: Point },
    /// W11: it reached the wall here, and would have struck this figure on its way back.
    BounceBack { at: Point, figure: FigureId },
}

/// A change by the umpire's hand.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    /// Stands a unit up anywhere that it has room.
    Place {
        unit: UnitId,
        at: Point,
        facing: Facing,
        formation: Formation,
    },
    /// Stands a figure up in its unit, knocks it down, or takes it off the floor.
    Figure {
        figure: FigureId,
        status: Status,
    },
    /// Sets a block upright, on top of any that are there.
    Block {
        block: u16,
        at: Point,
        facing: Facing,
    },
    Coins {
        side: Side,
        coins: u8,
    },
    /// Evens up a game between unequal throwers.
    Thrower {
        side: Side,
        hand: Hand,
        aim_help: AimHelp,
    },
    /// The same for some units alone: those of one player of a team.
    Player {
        units: Vec<UnitId>,
        hand: Hand,
        aim_help: AimHelp,
    },
}

//! What a scene has in this game alone.

use engine::{Dice, Key, Side, Text};
use geometry::{Face, Inches};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Action, Attack, Drawing, Edge, Effect, Exit, Fixed, Objective, Phase, ReadyArmy, ThisGo, UnitId,
};

pub type Scene = tabletop::Scene<UnitId, Action, Ask, OwnScene, OwnSide, OwnPiece>;
pub type Unit = tabletop::Piece<UnitId, Action, OwnPiece>;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OwnScene {
    /// Of every unit, those that have yet to be mustered included.
    pub base_width: Inches,
    pub base_depth: Inches,
    pub reach: Reach,
    pub objectives: Vec<ObjectiveHeld>,
    pub troops: Vec<TroopCard>,
    /// The spell table, blank included.
    pub spells: Vec<SpellCard>,
    pub go: Side,
    pub phase: Phase,
    /// The attack, test or swap that is under way.
    pub throw: Option<Throw>,
}

/// How far things reach from a unit's base.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Reach {
    pub command: Inches,
    pub spell: Inches,
    pub panic: Inches,
    /// From the centre of the front edge.
    pub shot: Inches,
}

/// The decision before the viewer, who may use any lit scroll and any `rally` as well.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Ask {
    /// The army builder. Check a list with the `muster` query.
    Muster(Muster),
    /// Send `give` for any of these, by its place in the list.
    HandOut {
        scrolls: Vec<Card>,
    },
    Deploy,
    Move,
    Shoot,
    Strike,
    /// Choose which of these units takes its morale test next.
    Test {
        units: Vec<UnitId>,
    },
    /// Read a scroll in the enemy's go, or pass.
    React {
        occasion: Occasion,
    },
    /// The dice of `throw` are down: re-roll one, rally, or let them stand.
    Dice,
    /// Spend what points are left, or pass.
    Rally,
    /// With no map: report which of these friends of the `lost` unit were near enough to panic, or pass.
    Panic {
        lost: UnitId,
        units: Vec<UnitId>,
    },
}

/// What a side is being asked to react to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Occasion {
    MovementBegins,
    Moved {
        unit: UnitId,
    },
    /// The dice of `throw` are about to be rolled.
    BeforeDice,
    Swapped {
        unit: UnitId,
    },
}

/// What the army builder needs to know. Units cost their troop type's `rank`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Muster {
    pub budget: u16,
    /// Counting the free one.
    pub most_commanders: u32,
    pub commander_cost: u8,
    pub scroll_cost: u8,
    pub ready_made: Vec<ReadyArmy>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OwnSide {
    /// What the scenario says of this side.
    pub text: Option<String>,
    pub budget: Option<u16>,
    pub exit: Option<Exit>,
    /// The total rank that has left by the exit.
    pub rank_left: u32,
    pub rank_lost: u32,
    /// Points from objectives.
    pub score: u32,
    /// Scroll orders not yet rolled for.
    pub scroll_orders: u8,
    /// Scrolls that have arrived and are not yet handed out.
    pub delivered: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ObjectiveHeld {
    pub objective: Objective,
    pub holder: Option<Side>,
}

/// A row of the troop table.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TroopCard {
    pub key: Key,
    pub name: String,
    pub text: String,
    pub drawing: Drawing,
    #[serde(rename = "move")]
    pub pace: Inches,
    pub shoot: Option<Dice>,
    pub melee: Dice,
    pub armoured: bool,
    pub morale: i8,
    pub rank: u8,
    pub light: bool,
}

/// A row of the spell table.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SpellCard {
    pub key: Key,
    pub name: String,
    pub text: String,
    pub drawing: Effect,
    pub effect: Effect,
    /// Such as "Enemy Movement".
    pub when: &'static str,
    pub roll: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OwnPiece {
    /// The key of one of the scene's `troops`.
    pub troop: Key,
    /// The turn in which a reinforcement is due, and its edge.
    pub arrives: Option<(u32, Edge)>,
    pub hits: u16,
    /// Its troop type's modifier and its own.
    pub morale: i32,
    /// The chance, from 0 to 1, that it would pass a test now with no help. The `select` query has the
    /// exact fraction, with any luck or jinx.
    pub hold: f64,
    /// Whether it will test in this go's Morale phase.
    pub must_test: bool,
    pub in_melee: bool,
    /// The enemies along its front, each with the face that it shows.
    pub foes: Vec<(UnitId, Face)>,
    pub commander: Option<Commander>,
    pub this_go: ThisGo,
    pub jinxes: u8,
    /// Its actions that need no aiming: turn to face, leave, stay, test, rally, take the commander.
    pub offers: Vec<Offer>,
}

/// A button.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Offer {
    pub label: String,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Commander {
    pub name: String,
    pub points: u8,
    pub scrolls: Vec<Card>,
}

/// One scroll.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Card {
    /// The key of one of the scene's `spells`. Nothing, if it is face down or a blank.
    pub spell: Option<Key>,
    /// Whether it is a blank of the viewer's that has yet to be named.
    pub blank: bool,
    /// The units that it can be cast on now. The card is lit if there are any.
    pub targets: Vec<UnitId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Throw {
    /// Whose dice they are.
    pub unit: UnitId,
    /// The unit attacked, or swapped with.
    pub other: Option<UnitId>,
    pub attack: Option<Attack>,
    /// What is at stake, and what the dice that are down come to.
    pub text: Text,
    pub dice: Vec<Die>,
    /// Once all are down, whether a test would hold, a swap work, or an attack be as good as its average.
    pub good: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Die {
    /// Nothing, while it is still to be rolled.
    pub face: Option<u8>,
    pub faces: u8,
    pub fixed: Option<Fixed>,
    /// What tapping it sends.
    pub reroll: Option<Action>,
}

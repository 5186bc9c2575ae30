//! The table as one viewer sees it. Its terrain never changes, and is sent apart.

use std::borrow::Cow;

use engine::{Key, Side, Text};
use geometry::{Facing, Inches, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::{Base, SpecialScene, Status};

/// Every action in a scene is one that the viewer may send now.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "SceneOf")]
pub struct Scene<Id, Action, Ask, Own, OwnSide, OwnPiece> {
    pub width: Inches,
    pub depth: Inches,
    /// How the game is won, in a sentence.
    pub goal: Text,
    pub sides: [SideScene<OwnSide>; 2],
    /// Every piece, wherever it is, in a fixed order: the first side's, the second's, and then nobody's.
    pub pieces: Vec<Piece<Id, Action, OwnPiece>>,
    /// From 1, and 0 before the first turn.
    pub turn: u32,
    pub turn_limit: u32,
    /// Who is to decide. Nobody is while a die is due, or at the end.
    pub deciding: Option<Side>,
    /// What the viewer is being asked, if anything.
    pub ask: Option<Ask>,
    /// What pointing at the table then means, if more than picking a piece.
    pub gesture: Option<Gesture>,
    pub pass: Option<PassButton<Action>>,
    /// Only in a battle with special rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub special: Option<SpecialScene>,
    #[serde(flatten)]
    pub own: Own,
}

/// What can be done to a ready piece, and so which queries a table should ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Gesture {
    /// Drag it into its side's zone.
    Deploy,
    /// Drag it, or aim it at an enemy to go into contact.
    Move,
    /// Aim it at a target.
    Aim,
    /// Drag it, though it is not the viewer's own.
    Push,
}

/// The one button that moves the game on.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PassButtonOf")]
pub struct PassButton<Action> {
    /// Such as "End lobs".
    pub label: Cow<'static, str>,
    pub action: Action,
    /// What to ask first, if something would be wasted.
    pub warning: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "SideOf")]
pub struct SideScene<Own> {
    pub name: String,
    /// The corners of where it deploys.
    pub zone: Vec<Point>,
    #[serde(flatten)]
    pub own: Own,
}

/// A figure on its own base, or a unit.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PieceOf")]
pub struct Piece<Id, Action, Own> {
    /// As actions and events give it.
    pub id: Id,
    pub name: String,
    /// Null for one that is nobody's.
    pub side: Option<Side>,
    pub status: Status,
    /// Where it stands or last stood. Null if it has not been on the table, hides from the viewer, or has no map.
    pub at: Option<Point>,
    /// 0 for a round base.
    pub facing: Facing,
    pub base: Base,
    /// Whether it can still act in the decision that is due, whoever's that is.
    pub ready: bool,
    /// The action that picking it takes at once, if one does.
    pub tap: Option<Action>,
    /// The key of the user's own picture of it, among those of the sitting.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<Key>,
    #[serde(flatten)]
    pub own: Own,
}

/// The `own` of a game that has nothing to add.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, serde::Deserialize, TS)]
#[ts(type = "unknown")]
pub struct Nothing {}

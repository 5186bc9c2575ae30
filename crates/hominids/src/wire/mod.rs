//! What crosses the wire: what a player sends, what happened, and what the table draws.

mod action;
mod event;
mod preview;
mod scene;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use action::{Action, Edit, Spot};
pub use event::{Death, Ending, Event, LobSum, RageCause, Save, ScrapSum};
pub use preview::{Chance, Move, Placement, Preview, Query, Reach, Refused, Ring, Snap, Target};
pub use scene::{
    Ask, BedlamScene, DamageScene, Drawing, Ground, Marker, PassButton, PieceScene, Scene, SideScene,
    Terrain, TerrainKind,
};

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
}

/// Whether a piece is on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Not yet deployed.
    Waiting,
    /// On the table.
    #[default]
    Standing,
    /// Dead.
    Fallen,
    /// Safely off the table, by its scenario's exit.
    Escaped,
}

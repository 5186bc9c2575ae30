//! What a scene has in this game alone.

use engine::{Side, Text};
use geometry::{Inches, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::{Action, Drawing, Ground, Phase, PieceId, TerrainKind};

/// A piece's `id` is its index in `pieces`.
pub type Scene = tabletop::Scene<PieceId, Action, Ask, OwnScene, OwnSide, OwnPiece>;
pub type PieceScene = tabletop::Piece<PieceId, Action, OwnPiece>;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OwnScene {
    pub ground: Ground,
    /// The era's name, if there is one.
    pub era: Option<String>,
    pub markers: Vec<Marker>,
    pub go: Option<Side>,
    pub phase: Phase,
    pub bedlam: Option<BedlamScene>,
    /// The damage table in force.
    pub damage: Vec<DamageScene>,
}

/// The decision before the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Ask {
    Deploy,
    Enrage,
    Lob,
    Rush,
    Scrap,
    Knock { piece: PieceId, distance: Inches },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OwnSide {
    /// The faction's name, if it has one.
    pub faction: Option<String>,
    pub standing: u8,
    /// Turns at the watering hole, or hominids got across, where the scenario counts either.
    pub score: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OwnPiece {
    /// Its body: the faction's or the creature's.
    pub drawing: Drawing,
    /// What its role adds to that: `chieftain`, `shaman` or `totem`.
    pub regalia: Option<Drawing>,
    /// The name of its role, such as "Shaman".
    pub role: Option<String>,
    /// What is special about it, a line for each role, faction or kind.
    pub notes: Vec<String>,
    pub rage: u16,
    pub wounds: u8,
    /// With this many wounds it dies as soon as it has no Rage.
    pub fatal_wounds: u8,
    pub crippled: bool,
    pub hidden: bool,
    pub carrying: bool,
    /// The enemies whose bases touch its own.
    pub foes: Vec<PieceId>,
    /// The kinds of terrain that its centre is in.
    pub standing_in: Vec<TerrainKind>,
    /// Its number on the Bedlam die.
    pub number: Option<u8>,
    /// Whether Bedlam has called on it this turn.
    pub called: bool,
}

/// Something that a scenario is fought over.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Marker {
    /// A pool `radius` wide. A base within `reach` of its bank is at it.
    WateringHole {
        at: Point,
        radius: Inches,
        reach: Inches,
        holder: Option<Side>,
    },
    Carcass {
        at: Point,
        radius: Inches,
        carrier: Option<PieceId>,
    },
    /// A table edge that `side` is making for.
    Exit {
        side: Side,
        from: Point,
        to: Point,
    },
    /// A chieftain whose death ends the game.
    Trophy {
        piece: PieceId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct BedlamScene {
    pub faces: u8,
    /// Rolls made so far this turn, of `rolls`.
    pub rolled: u8,
    pub rolls: u8,
    pub acting: Option<PieceId>,
}

/// A row of the damage table.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct DamageScene {
    pub key: String,
    pub name: String,
    pub from: u8,
    pub to: u8,
    pub effect: Text,
}

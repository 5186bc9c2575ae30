//! The table as one viewer sees it.

use engine::{Side, Text};
use geometry::{Bounds, Inches, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::{Action, Drawing, Ground, Phase, PieceId, Status, Terrain, TerrainKind};

/// Everything on the table, and what the viewer can do about it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Scene {
    pub width: Inches,
    pub depth: Inches,
    pub ground: Ground,
    /// The era's name, if there is one.
    pub era: Option<String>,
    pub terrain: Vec<Terrain>,
    /// How the game is won, in a sentence.
    pub goal: Text,
    pub markers: Vec<Marker>,
    pub sides: [SideScene; 2],
    /// Every piece, the fallen too. A piece's `id` is its index here.
    pub pieces: Vec<PieceScene>,
    pub turn: u16,
    pub turn_limit: u16,
    pub go: Option<Side>,
    pub phase: Phase,
    pub bedlam: Option<BedlamScene>,
    /// Who is to decide. Nobody is while a die is due, or at the end.
    pub deciding: Option<Side>,
    /// What the viewer is being asked, if anything.
    pub ask: Option<Ask>,
    /// The button that sends `pass`, if the viewer may.
    pub pass: Option<PassButton>,
    /// The damage table in force.
    pub damage: Vec<DamageScene>,
}

/// The decision before the viewer, and so what a gesture means.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Ask {
    /// Drag each ready piece into `zone`, or send `deploy_all`. `next` is the first that is waiting.
    Deploy { zone: Bounds, next: PieceId },
    /// Pick a ready piece: send its `tap`.
    Enrage,
    /// Select a ready piece, then one of its targets.
    Lob,
    /// Drag a ready piece.
    Rush,
    /// Select a ready piece, then one of its targets.
    Scrap,
    /// Drag `piece`, which is not the viewer's own, or pass.
    Knock { piece: PieceId, distance: Inches },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PassButton {
    /// Such as "End lobs".
    pub label: String,
    /// The pieces with an attack still unused.
    pub unused: Vec<PieceId>,
    /// What to ask before passing, if any attack is unused.
    pub warning: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SideScene {
    pub name: String,
    /// The faction's name, if it has one.
    pub faction: Option<String>,
    pub standing: u8,
    /// Turns at the watering hole, or hominids got across, where the scenario counts either.
    pub score: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PieceScene {
    pub id: PieceId,
    pub name: String,
    /// Null for a creature.
    pub side: Option<Side>,
    pub status: Status,
    /// Where it stands or fell. Null while it waits to deploy, or hides from the viewer.
    pub at: Option<Point>,
    /// The diameter of its base.
    pub base: Inches,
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
    /// The kinds of terrain that its centre is in.
    pub standing_in: Vec<TerrainKind>,
    /// Its number on the Bedlam die.
    pub number: Option<u8>,
    /// Whether Bedlam has called on it this turn.
    pub called: bool,
    /// Whether it can still act in the decision that is due.
    pub ready: bool,
    /// The action that picking it takes at once, if one does.
    pub tap: Option<Action>,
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

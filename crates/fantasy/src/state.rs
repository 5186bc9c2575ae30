//! Everything that changes in a battle.

use language::Memory;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use arrayvec::ArrayVec;
use engine::limits::PIECES_A_SIDE;
use engine::{Dice, Side};
use geometry::Rect;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
pub(crate) use tabletop::Status;
use ts_rs::TS;

use crate::rules::throw::Throw;
use crate::rules::winning::Ending;
use crate::setup::Piece;

/// A battle at one step. The flow of play is given the public half alone, so nothing that an enemy
/// can watch depends on which scrolls are held.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) public: PublicState,
    pub(crate) secrets: Secrets,
}

/// A unit's place in its side's list, plus 100 for the second side. A commander goes by his unit's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct UnitId(u8);

impl UnitId {
    #[inline]
    pub const fn new(side: Side, index: usize) -> UnitId {
        UnitId((side.index() * PIECES_A_SIDE + index) as u8)
    }

    /// From its number in a scene.
    pub(crate) const fn numbered(number: u16) -> UnitId {
        UnitId(number as u8)
    }

    #[inline]
    pub const fn side(self) -> Side {
        if (self.0 as usize) < PIECES_A_SIDE { Side::First } else { Side::Second }
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize - self.side().index() * PIECES_A_SIDE
    }
}

impl From<UnitId> for u16 {
    fn from(id: UnitId) -> u16 {
        id.0.into()
    }
}

/// A row of the spell table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpellId(pub u8);

/// The faces that some dice show.
pub type Faces = ArrayVec<u8, { Dice::MOST as usize }>;

/// The three stages before a battle, and the four phases of a go (F5).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Muster,
    Delivery,
    Deployment,
    Movement,
    Shooting,
    Melee,
    Morale,
}

impl Phase {
    pub fn name(self) -> &'static str {
        ["Muster", "Scroll delivery", "Deployment", "Movement", "Shooting", "Melee", "Morale"][self as usize]
    }
}

/// What a unit has done in the go under way, and the spells that end with that go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct ThisGo {
    /// The moves that it has made.
    pub moves: u8,
    /// Whether it may not move again: it has charged, or been told to stay.
    pub halted: bool,
    /// Whether it came on as a reinforcement.
    pub arrived: bool,
    /// The shots that it has made, not counting fireballs.
    pub shots: u8,
    /// Whether it has struck in melee.
    pub struck: bool,
    /// Whether it has taken a morale test.
    pub tested: bool,
    /// Whether it is under frenzy.
    pub frenzy: bool,
    /// Whether it is under swiftness.
    pub swiftness: bool,
    /// Whether it is under confusion.
    pub confusion: bool,
    /// Whether it is under arrow storm.
    pub arrow_storm: bool,
    /// How many of its next dice are lucky.
    pub luck: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    pub base: Rect,
    /// A row of the troop table.
    pub troop: u8,
    pub status: Status,
    pub hits: u16,
    pub morale_bonus: i8,
    pub commander: Option<Commander>,
    /// Follows from the bases (F7), and is kept because every rule asks.
    pub in_melee: bool,
    pub must_test: bool,
    pub jinxes: u8,
    pub this_go: ThisGo,
}

impl Unit {
    pub const MOST_HITS: u16 = 9999;

    #[inline]
    pub fn stands(&self) -> bool {
        self.status == Status::Standing
    }

    #[inline]
    pub fn points(&self) -> u8 {
        self.commander.map_or(0, |commander| commander.points)
    }

    #[inline]
    pub fn scrolls(&self) -> u8 {
        self.commander.map_or(0, |commander| commander.scrolls)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Commander {
    /// The place in the roster of the piece that names him, which he may have left at deployment.
    pub listed_with: u8,
    pub points: u8,
    /// How many scrolls he holds, which is no secret.
    pub scrolls: u8,
}

pub(crate) type Units = SmallVec<[Unit; 8]>;

/// What both sides know.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PublicState {
    pub units: [Units; 2],
    pub mustered: [Option<Arc<Mustered>>; 2],
    pub turn: u32,
    pub go: Side,
    pub phase: Phase,
    pub step: Step,
    /// The dice of an attack, test or swap that has been declared and is not yet settled.
    pub throw: Option<Throw>,
    /// A rally whose die is due. It interrupts the step, which then goes on.
    pub rally: Option<Rally>,
    /// With no map: a unit that is lost, until its player has said who was near it. It interrupts the step too.
    pub panic: Option<UnitId>,
    /// With no map: a bit for each objective that a side is said to hold.
    pub held: [u32; 2],
    /// The player has left the rest of this phase's strikes to be made in file order.
    pub fight_on: bool,
    /// Scroll orders not yet rolled for.
    pub scroll_orders: [u8; 2],
    /// Scrolls that have arrived for the side whose go it is, and are not yet handed out.
    pub delivered: u8,
    pub scores: [u32; 2],
    pub between: Option<Between>,
    /// Only in a battle with special rules.
    pub special: Option<Box<Memory>>,
}

/// What comes next, once special rules have finished with the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Between {
    /// The turn ends, unless they give someone a go.
    Goes,
    TimeUp,
    /// Only in a copy whose odds are being walked: this unit takes any test that it owes.
    ThenTest(UnitId),
}

/// An army that its player chose, and that the setup therefore does not know.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Mustered {
    pub roster: Vec<Piece>,
    pub scroll_orders: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rally {
    pub commander: UnitId,
    pub unit: UnitId,
}

/// Where a phase has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Step {
    /// The phase is about to begin. Play never stops here.
    #[default]
    Opening,
    /// The phase's own decision: what to move, shoot, strike or test next.
    Acting,
    OrderDie,
    /// The spell dice of one of `scrolls` that have just arrived, of which `rolled` are down.
    SpellDie {
        scrolls: u8,
        rolled: u8,
    },
    CommandDie(UnitId),
    Window(Window),
    /// A die of the throw is due.
    Rolling,
    /// The throw's dice are down, and its owner may still change them.
    Rolled,
    /// The end of a Morale phase, when this side may rally.
    LastRally(Side),
    Over(Ending),
}

/// F18: a moment at which the side whose go it is not may read a scroll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Window {
    MovementBegins,
    Moved(UnitId),
    /// An attack, a swap or a test is declared, and its dice are about to be rolled.
    BeforeDice,
    Swapped(UnitId),
}

impl PublicState {
    #[inline]
    pub fn all(&self, side: Side) -> impl Iterator<Item = (UnitId, &Unit)> + Clone {
        self.units[side].iter().enumerate().map(move |(index, unit)| (UnitId::new(side, index), unit))
    }

    #[inline]
    pub fn standing(&self, side: Side) -> impl Iterator<Item = (UnitId, &Unit)> + Clone {
        self.all(side).filter(|(_, unit)| unit.stands())
    }

    #[inline]
    pub fn standing_ids(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone {
        self.standing(side).map(|(id, _)| id)
    }

    /// Every unit on the table.
    #[inline]
    pub fn everyone(&self) -> impl Iterator<Item = (UnitId, &Unit)> + Clone {
        self.standing(Side::First).chain(self.standing(Side::Second))
    }

    #[inline]
    pub fn get(&self, id: UnitId) -> Option<&Unit> {
        self.units[id.side()].get(id.index())
    }
}

impl Index<UnitId> for PublicState {
    type Output = Unit;

    #[inline]
    fn index(&self, id: UnitId) -> &Unit {
        &self.units[id.side()][id.index()]
    }
}

impl IndexMut<UnitId> for PublicState {
    #[inline]
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.units[id.side()][id.index()]
    }
}

/// Which spell each scroll is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Secrets {
    /// In order of unit, and then of arrival.
    pub held: SmallVec<[(UnitId, SpellId); 8]>,
    /// The scrolls that `PublicState::delivered` counts. A blank is `None`.
    pub delivered: SmallVec<[Option<SpellId>; 8]>,
    pub spell_dice: Faces,
}

impl Secrets {
    pub fn of(&self, commander: UnitId) -> impl Iterator<Item = SpellId> {
        self.held.iter().filter(move |(holder, _)| *holder == commander).map(|(_, spell)| *spell)
    }

    pub fn give(&mut self, commander: UnitId, spell: SpellId) {
        self.held.insert(self.held.partition_point(|(holder, _)| *holder <= commander), (commander, spell));
    }

    pub fn take(&mut self, commander: UnitId, spell: SpellId) {
        if let Some(at) = self.held.iter().position(|held| *held == (commander, spell)) {
            self.held.remove(at);
        }
    }
}

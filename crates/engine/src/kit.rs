//! How a game shows itself on paper: what someone needs in order to play it on a real table.

use std::sync::Arc;

use crate::{Game, Side, Text, rulebook::InPlay};

/// A game that can be printed.
pub trait Printable: Game {
    fn kit(view: Self::View<'_>) -> Kit;

    /// What a storyteller would say of some turns, in order and with no sums. `view` is of their end.
    fn deeds(_view: Self::View<'_>, _events: &[Self::Event]) -> Vec<Deed> {
        Vec::new()
    }

    /// How the sides then stood, in a sentence.
    fn tally(_view: Self::View<'_>) -> Text {
        Text::default()
    }
}

/// A sentence of a battle's story.
#[derive(Clone, Debug)]
pub struct Deed {
    pub text: Text,
    /// Where there are too many to tell, the heaviest are. The loss of an ordinary piece weighs 10.
    pub weight: u32,
}

/// One position of a battle, in words and shapes that name no game. Lengths are inches.
#[derive(Clone, Debug)]
pub struct Kit {
    /// Where or when it is fought, if the game has a choice of that.
    pub setting: Text,
    /// How the battle is won.
    pub goal: Text,
    /// What the reference sheet is to tell of.
    pub in_play: InPlay,
    pub map: Map,
    pub turns: Track,
    pub rosters: Vec<Roster>,
    pub cards: Vec<Card>,
    /// Counters for what is not among the map's pieces, such as a creature that may yet come.
    pub spares: Vec<Stand>,
    /// Small round counters: the word on each kind, and how many.
    pub tokens: Vec<(&'static str, usize)>,
    /// How long a ruler it is worth having.
    pub longest_reach: f64,
}

#[derive(Clone, Debug)]
pub struct Map {
    pub size: [f64; 2],
    /// Whether it is floorboards, not a cloth.
    pub floor: bool,
    /// The address of a user's picture, in place of either.
    pub picture: Option<Arc<str>>,
    /// Drawn in order.
    pub areas: Vec<Area>,
    /// Every piece, wherever it is, each in the same place in the list all through a battle.
    pub stands: Vec<Stand>,
}

/// Terrain, or something that is only marked on the map.
#[derive(Clone, Debug)]
pub struct Area {
    pub name: String,
    pub look: Look,
    pub outline: Vec<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Woods,
    Hill,
    Water,
    Marsh,
    Stone,
    Road,
    Timber,
    Objective,
    Zone(Side),
    /// An arrow, where reinforcements come on or an army must leave.
    Way(Side),
}

impl Look {
    pub fn is_terrain(self) -> bool {
        !matches!(self, Look::Objective | Look::Zone(_) | Look::Way(_))
    }
}

/// A piece or a unit.
#[derive(Clone, Debug)]
pub struct Stand {
    pub side: Option<Side>,
    pub name: String,
    /// Its width and depth. A piece with no facing is round.
    pub size: [f64; 2],
    pub place: Option<Place>,
    pub fallen: bool,
    /// Where each of its standing figures is, if it is made of separate ones. Such a unit gets no counter.
    pub figures: Vec<[f64; 2]>,
    /// A compass bearing: 0 is north, away from the first side.
    pub facing: Option<f64>,
    /// The address of a user's picture of it.
    pub picture: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub centre: [f64; 2],
    /// The point by which the rules place it, which is most often its centre.
    pub measured_at: [f64; 2],
}

/// The list of one side, or of those who belong to neither.
#[derive(Clone, Debug)]
pub struct Roster {
    pub title: String,
    pub note: Text,
    pub score: Option<Track>,
    pub columns: Vec<&'static str>,
    pub rows: Vec<RosterRow>,
}

#[derive(Clone, Debug)]
pub struct RosterRow {
    pub cells: Vec<Text>,
    pub tracks: Vec<Track>,
}

/// A row of boxes to cross off.
#[derive(Clone, Copy, Debug)]
pub struct Track {
    pub name: &'static str,
    pub boxes: usize,
    pub crossed: usize,
}

impl Track {
    pub fn new(name: &'static str, boxes: impl Into<usize>, crossed: usize) -> Track {
        Track { name, boxes: boxes.into(), crossed }
    }
}

/// A card to cut out.
#[derive(Clone, Debug)]
pub struct Card {
    pub title: String,
    pub subtitle: String,
    pub text: Text,
    pub corner: String,
}

impl Stand {
    pub fn spare(side: Option<Side>, name: impl Into<String>, size: [f64; 2], facing: Option<f64>) -> Stand {
        Stand {
            side,
            name: name.into(),
            size,
            place: None,
            fallen: false,
            figures: Vec::new(),
            facing,
            picture: None,
        }
    }
}

impl Area {
    pub fn new(
        name: impl Into<String>,
        look: Look,
        corners: impl IntoIterator<Item = impl Into<[f64; 2]>>,
    ) -> Area {
        Area { name: name.into(), look, outline: corners.into_iter().map(Into::into).collect() }
    }

    pub fn round(name: impl Into<String>, look: Look, centre: impl Into<[f64; 2]>, radius: f64) -> Area {
        let [x, y] = centre.into();
        let turns = (0..40).map(|step| libm::sincos(f64::from(step) * std::f64::consts::TAU / 40.0));
        Area::new(name, look, turns.map(|(sin, cos)| [x + radius * cos, y + radius * sin]))
    }
}

//! The printed map, from pieces and poses.

use engine::{
    Key, Pictures, Side,
    kit::{Area, Look, Map, Place, Stand, Track},
};
use geometry::{Point, Rect};

use crate::{Base, Feature, Kind, Piece, Scene, Status};

impl<K: Kind> Feature<K> {
    pub fn area(&self) -> Area {
        let kind = key_of(self.kind);
        let name = self.name.as_ref().map_or_else(|| kind.in_words(), |name| format!("{name} ({kind})"));
        Area::new(name, self.kind.look(), self.outline.corners().iter().copied())
    }
}

/// A fact for the reference sheet about each of `kinds`: whether the table has any.
pub fn terrain_facts<K: Kind + PartialEq>(kinds: &[K], features: &[Feature<K>]) -> Vec<(String, bool)> {
    let fact = |&kind: &K| (key_of(kind).to_string(), features.iter().any(|feature| feature.kind == kind));
    kinds.iter().map(fact).collect()
}

fn key_of(kind: impl Kind) -> Key {
    Key::new(&format!("{kind:?}"))
}

impl<Id, Action, Ask, Own, OwnSide, OwnPiece> Scene<Id, Action, Ask, Own, OwnSide, OwnPiece> {
    /// The pieces, over `areas` and, until the first turn, the sides' zones.
    pub fn map(&self, areas: impl IntoIterator<Item = Area>, pictures: &Pictures) -> Map {
        let zones = Side::BOTH.into_iter().filter(|_| self.turn == 0).map(|side| {
            let (name, zone) = (&self.sides[side].name, &self.sides[side].zone);
            Area::new(format!("Deployment: {name}"), Look::Zone(side), zone.iter().copied())
        });
        Map {
            size: [self.width.0, self.depth.0],
            floor: false,
            picture: pictures.of_table(),
            areas: areas.into_iter().chain(zones).collect(),
            stands: self.pieces.iter().map(|piece| piece.stand(pictures)).collect(),
        }
    }

    /// With the turns that are over crossed off.
    pub fn turn_track(&self) -> Track {
        Track::new("Turn", self.turn_limit as usize, self.turn.saturating_sub(1) as usize)
    }

    pub fn pieces_of(&self, side: Side) -> impl Iterator<Item = &Piece<Id, Action, OwnPiece>> {
        self.pieces.iter().filter(move |piece| piece.side == Some(side))
    }
}

impl<Id, Action, Own> Piece<Id, Action, Own> {
    fn stand(&self, pictures: &Pictures) -> Stand {
        let (width, depth, middle, facing) = match self.base {
            Base::Round(across) => (across, across, Point::ZERO, None),
            Base::Oblong { width, depth, middle } => (width, depth, middle, Some(self.facing.degrees())),
        };
        let place = |at: Point| Place {
            centre: Rect::new(at, self.facing, width, depth).to_table(middle).into(),
            measured_at: at.into(),
        };
        Stand {
            side: self.side,
            name: self.name.clone(),
            size: [width.0, depth.0],
            place: self.at.filter(|_| self.status != Status::Escaped).map(place),
            fallen: self.status == Status::Fallen,
            figures: Vec::new(),
            facing,
            picture: self.picture.as_ref().and_then(|key| pictures.0.get(key)).cloned(),
        }
    }
}

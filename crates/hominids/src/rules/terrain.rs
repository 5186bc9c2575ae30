//! H11: rocks, woods, swamps and hills. A piece is where its centre is.

use geometry::{Inches, Point, Region, Segment, Spans};
use tabletop::region;

use super::{Board, special};
use crate::{Piece, Terrain, TerrainKind};

/// The table's features, by kind. Ruling: those of one kind that touch or overlap are one.
#[derive(Clone, Debug)]
pub struct Landscape {
    pub rocks: Region,
    pub woods: Region,
    pub swamps: Region,
    pub hills: Region,
    /// Whether there is nothing that bears on a lob or a scrap.
    pub open: bool,
}

impl Landscape {
    pub fn of(terrain: &[Terrain]) -> Landscape {
        Landscape {
            rocks: region(terrain, TerrainKind::Rocks),
            woods: region(terrain, TerrainKind::Woods),
            swamps: region(terrain, TerrainKind::Swamp),
            hills: region(terrain, TerrainKind::Hill),
            open: terrain.iter().all(|each| each.kind == TerrainKind::Swamp),
        }
    }

    #[inline(never)]
    fn in_woods(&self, at: Point) -> bool {
        self.woods.contains(at)
    }

    #[inline(never)]
    fn looks_down(&self, from: Point, on: Point) -> bool {
        self.hills.sets_apart(from, on)
    }

    /// Where a line first meets rocks.
    pub fn first_rocks(&self, line: Segment) -> Option<Point> {
        self.rocks.trace(line).entry().map(|share| line.at(share))
    }

    /// The stretches of a leg that lie in swamp.
    #[inline(never)]
    fn wading(&self, leg: Segment) -> Spans {
        if self.swamps.is_clear_of(&leg.bounds()) { Spans::new() } else { self.swamps.trace(leg).spans() }
    }
}

impl Board<'_> {
    /// Woods: a lob at a hominid inside is at −1.
    #[inline]
    pub fn cover(self, target: &Piece) -> i32 {
        let land = &self.game.landscape;
        if !land.woods.is_empty() && land.in_woods(target.at()) { self.rules().woods_cover.into() } else { 0 }
    }

    /// Hill: +1 to lobs and scraps against a hominid that is not on it.
    #[inline]
    pub fn high_ground(self, piece: &Piece, other: &Piece) -> i32 {
        let land = &self.game.landscape;
        let above = !land.hills.is_empty() && land.looks_down(piece.at(), other.at());
        if above { self.rules().hill_bonus.into() } else { 0 }
    }

    /// Rocks: no lob passes over them. Its line runs from centre to centre.
    #[inline]
    pub fn is_screened(self, thrower: &Piece, target: &Piece) -> bool {
        let land = &self.game.landscape;
        let is_clear = land.rocks.is_empty() || !land.screens(Segment::new(thrower.at(), target.at()));
        !special::sees(self.game, self.state, thrower.id, target.id, is_clear)
    }

    #[inline]
    fn wades(self, piece: &Piece) -> bool {
        !self.game.landscape.swamps.is_empty() && self.is_slowed(piece)
    }

    #[inline]
    pub(super) fn is_slowed(self, piece: &Piece) -> bool {
        special::wades(self.game, self.state, piece.id, !self.game.profile(piece).sure_footed)
    }

    /// Swamp: each inch moved inside costs two.
    #[inline]
    pub fn cost(self, piece: &Piece, leg: Segment) -> Inches {
        if !self.wades(piece) {
            return leg.length();
        }
        let wet: f64 = self.game.landscape.wading(leg).iter().map(|(from, to)| to - from).sum();
        leg.length() * (1.0 + wet * (self.rules().swamp_cost - 1.0))
    }

    /// How far along a leg a piece gets for `budget`, which may be farther than the leg is long.
    #[inline]
    pub fn affordable(self, piece: &Piece, leg: Segment, budget: Inches) -> Inches {
        let mut distance = budget.max(Inches::ZERO).0;
        if self.wades(piece) {
            let (length, cost) = (leg.length().0, self.rules().swamp_cost);
            for (from, to) in self.game.landscape.wading(leg) {
                let waded = ((distance - from * length) / cost).min((to - from) * length).max(0.0);
                distance -= waded * (cost - 1.0);
            }
        }
        Inches(distance)
    }
}

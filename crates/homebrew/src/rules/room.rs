//! C1: bases never overlap, and never leave the table.

use engine::Pick;
use geometry::{Bounds, Inches, Point};
use language::Footprint;
use tabletop::may_meet;

use super::{Board, BoardMut};
use crate::Event;
use crate::state::side_of;

/// What a base can run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Piece(u16),
    /// The distance that a move must keep from this enemy.
    Near(u16),
    Ground,
    Edge,
}

impl Board<'_> {
    /// What keeps a piece from standing on a base.
    pub(crate) fn obstacle_at(self, id: u16, base: &Footprint) -> Option<Obstacle> {
        if !self.game.table.holds(&base.bounds()) {
            return Some(Obstacle::Edge);
        }
        let other = self
            .state
            .on_table()
            .find(|&(other, piece)| other != id && base.clearance(&piece.base) < -Inches::TOLERANCE);
        let ground = || {
            self.game
                .landscape
                .barriers
                .iter()
                .any(|outline| base.overlaps(outline))
                .then_some(Obstacle::Ground)
        };
        other.map(|(other, _)| Obstacle::Piece(other)).or_else(ground)
    }

    /// The ground that a piece has to stay out of in order to keep its distance from an enemy, unless it is already there.
    #[inline]
    pub(super) fn margin(self, id: u16, other: u16, keeping: Inches) -> Option<Footprint> {
        let margin = (keeping > Inches::ZERO && side_of(other) != side_of(id))
            .then(|| self.state[other].base.grown(keeping));
        margin.filter(|margin| self.state[id].base.clearance(margin) >= -Inches::TOLERANCE)
    }

    /// How far a piece's base can slide in a unit direction, and what stops it, if anything does within `most`.
    pub(crate) fn stopped(
        self,
        id: u16,
        base: &Footprint,
        direction: Point,
        most: Inches,
        keeping: Inches,
    ) -> Option<(Inches, Obstacle)> {
        let mut first = None::<(Inches, Obstacle)>;
        let mut meet = |distance: Option<Inches>, obstacle| {
            if let Some(distance) =
                distance.filter(|distance| *distance < first.map_or(most, |(nearest, _)| nearest))
            {
                first = Some((distance, obstacle));
            }
        };
        let (start, end) = (base.bounds(), base.moved_to(base.at() + direction * most).bounds());
        if !(self.game.table.contains(end.min) && self.game.table.contains(end.max)) {
            meet(Some(self.game.table.room_for(&start, direction)), Obstacle::Edge);
        }
        let lane = start.including(end.min).including(end.max);
        let reach = lane.grown(keeping * 1.5 + Inches::TOUCH);
        for (other, piece) in
            self.state.on_table().filter(|&(other, piece)| other != id && reach.meets(&piece.base.bounds()))
        {
            match self.margin(id, other, keeping) {
                Some(margin) => meet(base.sweep(direction, &margin), Obstacle::Near(other)),
                None if matches!((base, &piece.base), (Footprint::Round(own), Footprint::Round(its)) if !may_meet(*own, direction, most, its)) =>
                    {}
                None => meet(base.sweep(direction, &piece.base), Obstacle::Piece(other)),
            }
        }
        for outline in self.game.landscape.barriers.iter().filter(|outline| lane.meets(&outline.bounds())) {
            meet(base.sweep_to_ground(direction, outline), Obstacle::Ground);
        }
        first
    }

    /// The free place for a base within `area` that is nearest to where it is, as far as a search in widening squares finds.
    pub(crate) fn free_place(self, id: u16, wish: Footprint, area: Bounds) -> Option<Footprint> {
        const RINGS: i32 = 40;
        let wish = wish.moved_to(wish.at() + area.step_in(&wish.bounds()));
        let (size, rect) = (area.max - area.min, wish.boxed());
        let step = (rect.width().min(rect.depth()).0 / 2.0).max(size.x.max(size.y) / f64::from(2 * RINGS));
        let is_free = |base: &Footprint| area.holds(&base.bounds()) && self.obstacle_at(id, base).is_none();
        (0..=RINGS).find_map(|ring| {
            let sides = (-ring..=ring)
                .flat_map(|along| [(along, ring), (along, -ring), (ring, along), (-ring, along)]);
            let bases = sides.map(|(x, y)| wish.moved_to(wish.at() + Point::new(x.into(), y.into()) * step));
            bases.filter(is_free).least_by(|base| base.at().distance_squared(wish.at()))
        })
    }
}

impl BoardMut<'_> {
    pub(super) fn set_down(&mut self, id: u16, base: Footprint) {
        (self.state[id].base, self.state[id].status) = (base, tabletop::Status::Standing);
        let facing = self.state[id].facing();
        self.tell(|| Event::Placed { piece: id, at: base.at(), facing });
    }
}

//! The way round terrain, over bridges, and past those who are standing in it.

use geometry::{Berth, Bounds, Going, Inches, Point, Rect, Route, Routes, Segment, Trip};
use smallvec::SmallVec;

use crate::rules::Board;
use crate::{Fantasy, Ground, UnitId};

/// It goes this much further at most to get round other units, which may soon be gone.
const DETOUR: Inches = Inches(14.0);
/// Only this many units, the nearest, are gone round.
const CROWD: usize = 8;

/// The field with only its terrain on it, for light troops or for others.
pub(super) struct Field<'a> {
    game: &'a Fantasy,
    light: bool,
    /// Where the centre of a usual base can be, whichever way it faces.
    room: Bounds,
}

impl Going for Field<'_> {
    #[inline]
    fn has_room(&self, at: Point) -> bool {
        self.room.contains(at) && self.game.terrain.forbids(self.light, at).is_none()
    }

    #[inline]
    fn is_open(&self, leg: Segment) -> bool {
        self.game.terrain.barred_from(self.light, &leg).is_none()
    }
}

impl<'a> Field<'a> {
    fn routes(&self) -> &'a Routes {
        self.game.routes[usize::from(self.light)].get_or_init(|| {
            let terrain = &self.game.terrain;
            let barriers: Vec<_> = terrain.outlines(|ground| ground.bars(self.light)).collect();
            let crossings: Vec<_> = terrain.outlines(Ground::is_crossing).collect();
            let berth =
                Berth { girth: Inches::ZERO, spare: Inches(0.8), spacing: self.game.rules.base_width };
            Routes::new(&barriers, &crossings, berth, self)
        })
    }
}

impl<'a> Board<'a> {
    #[inline]
    pub(super) fn field(self, id: UnitId) -> Field<'a> {
        let radius = Point::new(self.rules.base_width.0, self.rules.base_depth.0).length() / 2.0;
        Field { game: self.game, light: self.troop(id).light, room: self.game.table.grown(Inches(-radius)) }
    }

    /// The shortest way over the terrain to within `near` of a place, if there is any.
    pub(super) fn route(self, id: UnitId, to: Point, near: Inches) -> Option<Route> {
        let (field, base) = (self.field(id), &self[id].base);
        let to = if near.0 > 0.0 { to } else { self.game.table.grown(-base.radius()).nearest(to) };
        let trip = Trip { from: base.at, to, near };
        if self.crosses_any_ground(id) { Some(trip.straight()) } else { field.routes().find(&field, trip) }
    }

    /// Whether a unit will still be where it is when this go's moves are over, and perhaps for longer.
    #[inline]
    pub(super) fn is_standing_still(self, id: UnitId) -> bool {
        id.side() != self.state.go || self[id].in_melee || self[id].this_go.halted
    }

    /// The same way, round those who are standing still in its next move, if that is not too far.
    pub(super) fn past_the_crowd(self, id: UnitId, route: Route) -> Route {
        let (base, field) = (&self[id].base, self.field(id));
        let (margin, look) = (base.width() / 2.0 + Inches(0.15), self.pace(id).0.min(route.length()) + 7.0);
        let near = self.state.everyone().filter(|&(other, unit)| {
            self.is_standing_still(other)
                && unit.base.at.distance_squared(base.at) < look * look
                && route.legs().any(|leg| leg.distance(unit.base.at) < margin * 4.0)
                && !self.passes_through(id, other)
        });
        let mut crowd: SmallVec<[Rect; CROWD]> = near.map(|(_, unit)| unit.base).collect();
        if crowd.len() > CROWD {
            crowd.sort_by(|a, b| a.at.distance_squared(base.at).total_cmp(&b.at.distance_squared(base.at)));
            crowd.truncate(CROWD);
        }
        field.routes().avoiding(&field, &route, &crowd, margin, DETOUR).unwrap_or(route)
    }
}

//! The way round rocks.

use geometry::{Berth, Bounds, Disc, Gap, Going, Inches, Outline, Point, Route, Routes, Segment, Trip};

use crate::rules::Board;
use crate::{Hominids, Piece, PieceId};

/// The table with only its rocks on it, for a base of one size.
pub struct AmongRocks<'a> {
    game: &'a Hominids,
    radius: Inches,
}

impl AmongRocks<'_> {
    fn routes(&self) -> Routes {
        let berth = Berth { girth: self.radius, spare: Inches(0.2), spacing: self.radius * 3.0 };
        Routes::new(&self.game.landscape.rocks.iter().collect::<Vec<_>>(), &[], berth, self)
    }
}

impl Going for AmongRocks<'_> {
    fn has_room(&self, at: Point) -> bool {
        let base = Disc::new(at, self.radius);
        let is_on = |rocks: &Outline| rocks.bounds().meets(&base.bounds()) && base.overlaps(rocks);
        self.game.table.holds(&base.bounds()) && !self.game.landscape.rocks.iter().any(is_on)
    }

    #[inline]
    fn is_open(&self, leg: Segment) -> bool {
        let lane = Bounds::between(leg.from, leg.to).grown(self.radius);
        let is_met = |rocks: &Outline| {
            let run = |way| Disc::new(leg.from, self.radius).sweep_up_to(leg.length(), way, rocks);
            lane.meets(&rocks.bounds()) && leg.step().unit().and_then(run).is_some()
        };
        !self.game.landscape.rocks.iter().any(is_met)
    }
}

impl<'a> Board<'a> {
    #[inline]
    pub fn going(self, piece: &Piece) -> AmongRocks<'a> {
        AmongRocks { game: self.game, radius: piece.base.radius }
    }

    /// The shortest way to within `near` of a place, if there is any.
    #[inline]
    pub fn route(self, id: PieceId, to: Point, near: Inches) -> Option<Route> {
        let (game, going) = (self.game, self.going(&self[id]));
        let by_profile =
            game.routes.get_or_init(|| game.profiles.iter().map(|_| Default::default()).collect());
        let routes = by_profile[usize::from(self[id].profile)].get_or_init(|| going.routes());
        routes.find(&going, Trip { from: self[id].at(), to, near })
    }
}

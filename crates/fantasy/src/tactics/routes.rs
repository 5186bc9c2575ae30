//! The way round terrain and over bridges: shortest paths between turning places, found once for a field.

use geometry::{Inches, Point, Segment};
use smallvec::SmallVec;

use crate::{Fantasy, Ground};

/// More would make a crowded field slow to start and to steer through. The crossings are kept first.
const MOST_PLACES: usize = 96;
/// How far a turning place stands off its corner.
const BERTH: f64 = 0.7;

pub(crate) struct Routes {
    light: bool,
    places: Vec<Point>,
    /// The length of the shortest path between each two places, a row to a place.
    lengths: Vec<f64>,
}

/// The first leg of a path, and the length of all of it.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub to: Point,
    pub whole: f64,
}

impl Routes {
    pub(super) fn of(game: &Fantasy, light: bool) -> &Routes {
        game.routes[usize::from(light)].get_or_init(|| Routes::new(game, light))
    }

    fn new(game: &Fantasy, light: bool) -> Routes {
        let terrain = &game.terrain;
        let room = game
            .table
            .grown(-Inches(Point::new(game.rules.base_width.0, game.rules.base_depth.0).length() / 2.0));
        let mut places = Vec::new();
        for crossing in terrain.outlines(Ground::is_crossing) {
            let middle = crossing.middle();
            let ends = crossing.edges().map(|edge| edge.at(0.5));
            places.extend(ends.filter_map(|end| Some(end + (end - middle).unit()? * BERTH)));
        }
        for barrier in terrain.outlines(|ground| ground.bars(light)) {
            let edges = || barrier.edges().filter_map(|edge| Some((edge.to, edge.step().unit()?)));
            for ((corner, arriving), (_, leaving)) in edges().zip(edges().skip(1).chain(edges())) {
                // This points out of a corner that juts, and into the terrain at one that does not.
                places.extend((arriving - leaving).unit().map(|out| corner + out * BERTH));
            }
        }
        places.retain(|&place| room.contains(place) && terrain.forbids(light, place).is_none());
        places.truncate(MOST_PLACES);

        let count = places.len();
        let mut routes = Routes { light, lengths: Vec::new(), places };
        let pairs = routes.places.iter().flat_map(|&from| routes.places.iter().map(move |&to| (from, to)));
        let direct = |(from, to): (Point, Point)| {
            if routes.is_open(game, from, to) { from.distance(to).0 } else { f64::INFINITY }
        };
        let mut lengths: Vec<f64> = pairs.map(direct).collect();
        for via in 0..count {
            for (from, to) in (0..count).flat_map(|from| (0..count).map(move |to| (from, to))) {
                lengths[from * count + to] =
                    lengths[from * count + to].min(lengths[from * count + via] + lengths[via * count + to]);
            }
        }
        routes.lengths = lengths;
        routes
    }

    fn is_open(&self, game: &Fantasy, from: Point, to: Point) -> bool {
        game.terrain.barred_from(self.light, &Segment::new(from, to)).is_none()
    }

    /// Straight there if terrain allows, or if there is no way round at all.
    pub(super) fn leg(&self, game: &Fantasy, from: Point, goal: Point) -> Leg {
        let straight = Leg { to: goal, whole: from.distance(goal).0 };
        if self.is_open(game, from, goal) || game.terrain.forbids(self.light, goal).is_some() {
            return straight;
        }
        let places = || self.places.iter().copied().enumerate();
        let last: SmallVec<[(usize, f64); 32]> = places()
            .filter(|&(_, at)| self.is_open(game, at, goal))
            .map(|(index, at)| (index, at.distance(goal).0))
            .collect();
        let mut best = Leg { whole: f64::INFINITY, ..straight };
        for (index, to) in places().filter(|(_, at)| at.distance_squared(from) > 0.01) {
            let row = &self.lengths[index * self.places.len()..];
            let whole = from.distance(to).0
                + last.iter().fold(f64::INFINITY, |least, &(end, rest)| least.min(row[end] + rest));
            if whole < best.whole && self.is_open(game, from, to) {
                best = Leg { to, whole };
            }
        }
        if best.whole.is_finite() { best } else { straight }
    }
}

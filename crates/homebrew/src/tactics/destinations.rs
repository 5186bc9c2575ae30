//! The way to a place, and the few places that a move is worth making to.

use engine::Pick;
use geometry::{Berth, Disc, Facing, Going, Inches, Outline, Point, Route, Routes, Segment, Trip};
use language::{Footprint, whole::Stride};
use smallvec::SmallVec;
use tabletop::Edge;

use crate::Homebrew;
use crate::rules::{Board, Obstacle, Path};
use crate::state::side_of;

/// A step aside from the line to its goal: the cosine and the sine of the angle, and the share of the move.
const STEPS: [(f64, f64, f64); 10] = [
    (1.0, 0.0, 0.66),
    (1.0, 0.0, 0.33),
    (0.766, 0.643, 1.0),
    (0.766, -0.643, 1.0),
    (0.0, 1.0, 0.7),
    (0.0, -1.0, 0.7),
    (-0.707, 0.707, 1.0),
    (-0.707, -0.707, 1.0),
    (-1.0, 0.0, 1.0),
    (-1.0, 0.0, 0.4),
];

/// The ground as one kind of piece finds it, with no others on it.
struct Ground<'a> {
    game: &'a Homebrew,
    girth: Inches,
}

impl Ground<'_> {
    fn disc(&self, at: Point) -> Footprint {
        Footprint::Round(Disc::new(at, self.girth))
    }
}

impl Going for Ground<'_> {
    fn has_room(&self, at: Point) -> bool {
        self.game.table.holds(&self.disc(at).bounds())
            && !self.game.landscape.barriers.iter().any(|outline| self.disc(at).overlaps(outline))
    }

    fn is_open(&self, leg: Segment) -> bool {
        let (disc, Some(direction)) = (Disc::new(leg.from, self.girth), leg.step().unit()) else {
            return true;
        };
        self.game
            .landscape
            .barriers
            .iter()
            .all(|outline| disc.sweep_up_to(leg.length(), direction, outline).is_none())
    }
}

/// A place that a piece could move to.
pub struct Destination {
    pub path: Path,
    /// The share of its move by which it comes nearer to its goal.
    pub progress: f64,
}

impl<'a> Board<'a> {
    fn going(self, id: u16) -> Ground<'a> {
        let rect = self.state[id].base.boxed();
        Ground { game: self.game, girth: rect.width().max(rect.depth()) / 2.0 }
    }

    fn routes(self, id: u16) -> &'a Routes {
        self.game.wits().routes[usize::from(self.state[id].kind)].get_or_init(|| {
            let (going, barriers): (_, Vec<&Outline>) =
                (self.going(id), self.game.landscape.barriers.iter().collect());
            Routes::new(
                &barriers,
                &[],
                Berth { girth: going.girth, spare: Inches(0.3), spacing: going.girth * 2.0 },
                &going,
            )
        })
    }

    /// The way round the ground to near a place.
    fn route(self, id: u16, to: Point, near: Inches) -> Option<Route> {
        self.routes(id).find(&self.going(id), Trip { from: self.state[id].at(), to, near })
    }

    fn along(self, id: u16, stride: Stride, points: &[Point]) -> Path {
        let mut path = self.standing_still(id);
        let _ = points.iter().all(|&to| self.extend(&mut path, stride, to).is_none() && path.base.at() == to);
        path
    }

    /// As near to a place as a move gets, round the ground and the other bases. Gives what stopped it too.
    pub(crate) fn steer(self, id: u16, stride: Stride, to: Point) -> (Path, Option<Obstacle>) {
        let mut straight = self.standing_still(id);
        let obstacle = self.extend(&mut straight, stride, to);
        let round = || {
            let (going, route) = (self.going(id), self.route(id, to, Inches::ZERO)?);
            let others = self.state.on_table().filter(|&(other, _)| other != id);
            let crowd: Vec<_> = others.map(|(_, piece)| piece.base.boxed()).collect();
            let clear =
                self.routes(id).avoiding(&going, &route, &crowd, going.girth + Inches(0.05), stride.reach);
            let left = |path: &Path| route.left_from(&going, path.base.at());
            let best = clear
                .iter()
                .chain([&route])
                .map(|route| self.along(id, stride, route.ahead()))
                .least_by(left)?;
            (left(&best) < left(&straight) - 0.2).then_some(best)
        };
        obstacle.and_then(|_| round()).map_or((straight.clone(), obstacle), |path| (path, None))
    }

    /// Turns a base with a front as far toward a facing as the move allows, if it has room to.
    pub(crate) fn turn(self, path: &mut Path, stride: Stride, wish: Facing) {
        let Some(facing) = path.base.rect().map(|rect| rect.facing()) else { return };
        let degrees = facing.turn_to(wish).clamp(-stride.turning, stride.turning);
        let mut turned =
            [1.0, 0.5].into_iter().map(|share| path.base.turned_to(facing.turned(degrees * share)));
        path.base = turned.find(|base| self.check_end(path.piece, stride, base).is_ok()).unwrap_or(path.base);
    }

    /// Toward the enemy, an objective or cover, aside and away. The first is where it stands.
    pub(crate) fn destinations(self, id: u16, stride: Stride) -> SmallVec<[Destination; 20]> {
        let (Board { game, state }, from, side) = (self, self.state[id].at(), side_of(id));
        let nearest_two = |places: &mut dyn Iterator<Item = Point>| {
            let mut places: SmallVec<[Point; 8]> = places.collect();
            places.sort_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)));
            places.into_iter().take(2).collect::<SmallVec<[Point; 2]>>()
        };
        let foes = nearest_two(&mut state.standing(!side).map(|(_, piece)| piece.at()));
        let objectives = nearest_two(&mut game.scenario.objectives.iter().map(|objective| objective.at));
        let is_open = |ground: u8| !game.rules().grounds[usize::from(ground)].blocks_movement;
        let cover = nearest_two(
            &mut game
                .landscape
                .features
                .iter()
                .filter(|(it, _)| is_open(*it))
                .map(|(_, outline)| outline.centroid()),
        );
        let ahead = from + Edge::of(side).inward().direction() * stride.reach;
        let goal = objectives.first().or(foes.first()).copied().unwrap_or(ahead);
        let detour = |to: Point| {
            (!game.landscape.barriers.is_empty())
                .then(|| self.route(id, to, self.going(id).girth * 2.0))?
                .filter(|route| !route.is_straight())
        };
        let (route, going) = (detour(goal), self.going(id));
        let left = |at: Point| {
            route.as_ref().map_or_else(|| at.distance(goal).0, |route| route.left_from(&going, at))
        };
        let heading = (foes.first().copied().unwrap_or(ahead) - from).unit().unwrap_or(Point::new(0.0, 1.0));

        let (mut all, before) = (SmallVec::<[Destination; 20]>::new(), left(from));
        let mut add = |mut path: Path| {
            let at = path.base.at();
            if path.base.rect().is_some() && !all.is_empty() {
                let foe = state
                    .standing(!side)
                    .map(|(_, piece)| piece.at())
                    .least_by(|foe| foe.distance_squared(at));
                self.turn(&mut path, stride, Facing::of(foe.unwrap_or(ahead) - at));
            }
            let is_alike = |other: &Destination| {
                let turned = other
                    .path
                    .base
                    .rect()
                    .zip(path.base.rect())
                    .is_some_and(|(one, other)| one.ahead().dot(other.ahead()) < 0.97);
                other.path.base.at().distance_squared(at) < 0.1 && !turned
            };
            if !all.iter().any(is_alike) {
                all.push(Destination { progress: (before - left(at)) / stride.reach.0, path });
            }
        };
        (0..2).for_each(|_| add(self.standing_still(id)));
        for &to in foes.iter().chain(&objectives).chain(&cover) {
            add(if to == goal { route.clone() } else { detour(to) }
                .map_or_else(|| self.along(id, stride, &[to]), |it| self.along(id, stride, it.ahead())));
        }
        for (along, aside, share) in STEPS {
            add(self.along(
                id,
                stride,
                &[from + (heading * along + heading.right() * aside) * (stride.reach * share)],
            ));
        }
        add(self.along(id, stride, &[ahead]));
        all
    }
}

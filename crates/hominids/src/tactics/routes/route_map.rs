//! The cheapest way: a search of all the places where a path might bend, round bases and through swamps.

use geometry::{Bounds, Inches, Point, Reached, Segment, spread};

use super::{Path, compass};
use crate::PieceId;
use crate::rules::Board;

/// Bends round each base or corner. A polygon of this many sides is under 2% longer than its circle.
const BENDS_ROUND: usize = 16;
const MOST_PLACES: usize = 320;
/// Bends this far out of reach still show which way to set off for somewhere farther.
const HORIZON: f64 = 10.0;
const RAYS: usize = 120;
/// Up to this [`RouteMap::intricacy`] every place is tried. Beyond it their number falls with its square.
const PLAIN_GROUND: usize = 500;
/// Measuring against a feature at all costs as much as this many of its edges.
const EDGES_A_FEATURE: usize = 40;

/// The cheapest ways for one piece to everywhere near it.
pub struct RouteMap<'a> {
    board: Board<'a>,
    id: PieceId,
    pub allowance: Inches,
    /// Those that can be got to, cheapest first.
    places: Vec<Reached>,
}

impl<'a> RouteMap<'a> {
    pub fn of(board: Board<'a>, id: PieceId) -> RouteMap<'a> {
        let mut route_map =
            RouteMap { board, id, allowance: board.allowance(&board[id]), places: Vec::new() };
        let places: Vec<Point> = [board[id].at()].into_iter().chain(route_map.bends()).collect();
        let cost = |from: usize, to: usize| {
            let leg = Segment::new(places[from], places[to]);
            board.check_leg(id, leg).is_ok().then(|| board.cost(&board[id], leg).0)
        };
        route_map.places = spread(&places, f64::INFINITY, |_| 0.0, cost, |_| false);
        route_map
    }

    /// About how many edges each leg must be measured against, going by four from where the piece stands.
    fn intricacy(&self) -> usize {
        let (base, land) = (self.board[self.id].base, &self.board.game.landscape);
        let in_lane = |way: Point| {
            let lane = Bounds::between(base.at, base.at + way * (self.allowance.0 + HORIZON / 2.0))
                .grown(base.radius);
            let met =
                land.rocks.iter().chain(land.swamps.iter()).filter(|feature| feature.bounds().meets(&lane));
            met.map(|feature| EDGES_A_FEATURE + feature.edges_near(lane).count()).sum::<usize>()
        };
        compass(4).map(in_lane).sum::<usize>() / 4
    }

    fn bends(&self) -> Vec<Point> {
        let most = MOST_PLACES * PLAIN_GROUND.pow(2) / self.intricacy().max(PLAIN_GROUND).pow(2);
        let (board, piece, land) = (self.board, &self.board[self.id], &self.board.game.landscape);
        let away = |at: &Point| piece.at().distance(*at).0;
        let others = board.state.roster.known_to(piece.side).iter().filter(|&&other| other != self.id);
        let bases = others.map(|&other| (board[other].at(), board[other].base.radius));
        let corners = land.rocks.iter().flat_map(|rocks| rocks.corners()).map(|&at| (at, Inches::ZERO));
        let mut centres: Vec<_> =
            bases.chain(corners).filter(|(at, _)| away(at) < self.allowance.0 + HORIZON).collect();
        keep_nearest(&mut centres, MOST_PLACES, |centre| away(&centre.0));
        let rings = centres.into_iter().flat_map(|(centre, radius)| {
            let clear = (radius + piece.base.radius) * 1.02;
            compass(BENDS_ROUND).map(move |way| centre + way * clear)
        });
        let mut banks: Vec<Point> = land.swamps.iter().flat_map(|swamp| swamp.corners()).copied().collect();
        keep_nearest(&mut banks, most / 8, away);
        let bends = banks.into_iter().chain(rings);
        bends.filter(|&at| board.has_room(self.id, at)).take(most).collect()
    }

    /// The cost of getting to `to` by way of `place`, if that can be done for less than `limit`.
    fn onward(&self, place: &Reached, to: Point, limit: Inches) -> Option<Inches> {
        // A bend has to save something, or rounding would put bends in straight lines.
        let (leg, limit) = (Segment::new(place.at, to), limit - Inches(1e-6));
        if Inches(place.cost) + leg.length() >= limit {
            return None;
        }
        let cost = Inches(place.cost) + self.board.cost(&self.board[self.id], leg);
        (cost < limit && self.board.check_leg(self.id, leg).is_ok()).then_some(cost)
    }

    /// The last bend on the cheapest way to a free place, and the whole cost.
    fn way_to(&self, to: Point, limit: Inches) -> Option<(usize, Inches)> {
        let mut best = None;
        for (index, place) in self.places.iter().enumerate() {
            if let Some(cost) = self.onward(place, to, best.map_or(limit, |(_, cost)| cost)) {
                best = Some((index, cost));
            }
        }
        best
    }

    /// What it would cost to get to a place, however far, if there is any way there.
    pub fn cost_to(&self, to: Point) -> Option<Inches> {
        self.board
            .has_room(self.id, to)
            .then(|| self.way_to(to, Inches(f64::INFINITY)))?
            .map(|(_, cost)| cost)
    }

    pub fn reaches(&self, to: Point) -> bool {
        let limit = self.allowance + Inches::TOLERANCE;
        self.board.has_room(self.id, to)
            && self.places.iter().any(|place| self.onward(place, to, limit).is_some())
    }

    /// The cheapest path to a free place, cut short where the allowance runs out.
    pub fn path_to(&self, goal: Point) -> Option<Path> {
        let (mut last, whole) = self.way_to(goal, Inches(f64::INFINITY))?;
        let mut points = vec![goal];
        while last != 0 {
            points.push(self.places[last].at);
            last = self.places[last].from;
        }
        let piece = &self.board[self.id];
        let mut path = Path::staying(piece.at());
        for &point in points.iter().rev() {
            let leg = Segment::new(path.to, point);
            let to = match whole.within(self.allowance) {
                true => point,
                false => path.to.toward(point, self.board.affordable(piece, leg, self.allowance - path.cost)),
            };
            path.go_on(to, self.board.cost(piece, Segment::new(path.to, to)));
            if to != point {
                break;
            }
        }
        Some(path)
    }

    /// How far, up to `most`, the piece gets in a direction with no bend.
    fn straight_reach(&self, way: Point, most: Inches) -> Inches {
        let (board, piece) = (self.board, &self.board[self.id]);
        let room =
            board.room(self.id, piece.base, way, most, board.state.roster.known_to(piece.side)).distance;
        room.min(board.affordable(piece, Segment::new(piece.at(), piece.at() + way * room), self.allowance))
    }

    /// The farthest place in reach along each of many rays.
    pub fn outline(&self) -> Vec<Point> {
        let from = self.board[self.id].at();
        let span =
            from.distance(self.board.game.table.min).max(from.distance(self.board.game.table.max)) * 2.0;
        let full = self.allowance.min(span).0;
        let step = (full / 40.0).max(0.2);
        let farthest = |way: Point| {
            let straight = self.straight_reach(way, Inches(full)).0;
            if self.places.len() == 1 {
                return from + way * straight;
            }
            let inward = (0..=(full / step) as u32).map(|steps| full - f64::from(steps) * step);
            let mut beyond = inward.take_while(|&out| out > straight);
            let mut inside = beyond.find(|&out| self.reaches(from + way * out)).unwrap_or(straight);
            let mut outside = (inside + step).min(full);
            while outside - inside > 0.01 {
                let middle = (inside + outside) / 2.0;
                if self.reaches(from + way * middle) { inside = middle } else { outside = middle }
            }
            from + way * inside
        };
        compass(RAYS).map(farthest).collect()
    }
}

/// Leaves the `most` nearest items, nearest first. Each is measured once, as there may be 40,000.
fn keep_nearest<T>(items: &mut Vec<T>, most: usize, away: impl Fn(&T) -> f64) {
    // Lengths that are not negative are in the order of their bits.
    items.sort_by_cached_key(|item| away(item).to_bits());
    items.truncate(most);
}

//! The few places, out of all on the table, that are worth thinking about.

use arrayvec::ArrayVec;
use engine::Pick;
use geometry::{Gap, Inches, Outline, Point, Route};

use super::Judge;
use super::outlook::Outlook;
use crate::{Piece, PieceId};

/// Somewhere to make for, and how good the place is that this go's move toward it would reach.
#[derive(Clone, Copy)]
pub struct Destination {
    pub at: Point,
    pub score: f64,
}

/// Best first.
pub type Destinations = ArrayVec<Destination, 24>;

/// A margin that puts a piece clearly on one side of a limit.
const HAIR: Inches = Inches(0.05);

fn rank(destinations: &mut Destinations, destination: Destination) {
    if !destinations.is_full() {
        destinations.push(destination);
        for at in (1..destinations.len()).rev() {
            if destinations[at - 1].score >= destination.score {
                break;
            }
            destinations.swap(at - 1, at);
        }
    }
}

impl Outlook<'_> {
    /// Where the piece might rush, standing fast included. Whether the way is clear of others is not yet known.
    pub(super) fn destinations(&self) -> Destinations {
        let (judge, board, piece, id) = (self.judge, self.judge.board, self.piece, self.piece.id);
        let (from, allowance, mut destinations) = (piece.at(), self.allowance, Destinations::new());
        let mut offer_by = |at: Point, route: Option<&Route>| {
            let at = piece.base.kept_in(board.game.table, at);
            let end = route.map_or_else(|| from.toward(at, allowance), |route| route.after(allowance.0));
            rank(&mut destinations, Destination { at, score: self.place(end) });
        };
        offer_by(from, None);
        if let Some(lure) = &self.lure {
            let landing = lure.detour.as_ref().map_or_else(|| lure.landing(from), Route::end);
            // A friend may be standing on the nearest place.
            let crowd = board.state.roster.known_to(piece.side).iter().copied();
            let beside = crowd.filter(|&other| other != id && board[other].touches(&piece.moved_to(landing)));
            let landing =
                beside.take(1).find_map(|other| board.contact_point(id, other, lure.at)).unwrap_or(landing);
            if landing != from {
                offer_by(landing, lure.detour.as_ref());
            }
        }
        if let Some(route) = &self.detour {
            offer_by(route.end(), Some(route));
        }
        let mut offer = |at: Point| offer_by(at, None);
        let in_reach = self.foes.iter().filter(|threat| piece.is_within(allowance.0, threat.piece));
        for threat in in_reach.filter(|threat| !piece.touches(threat.piece)).take(4) {
            board.contact_point(id, threat.id, from).into_iter().for_each(&mut offer);
        }
        if let Some(foe) = self.foes.iter().map(|threat| threat.piece).min_by_key(|foe| foe.side.is_none()) {
            let gap = piece.base.gap(&foe.base);
            let away = (from - foe.at()).unit().unwrap_or_default();
            if gap > allowance && self.detour.is_none() {
                offer(from - away * gap);
            }
            offer(from + away * allowance);
            for range in judge.ranges(piece, foe).into_iter().filter(|range| range.0 > 0.0) {
                if (HAIR.0..=allowance.0).contains(&(range - gap).0.abs()) {
                    offer(from + away * (range - gap));
                }
            }
            judge.shelters(piece, foe, allowance).for_each(offer);
        }
        destinations
    }
}

impl Judge<'_> {
    /// The gaps at which something changes: just beyond the enemy's rush or rocks, and just within its own.
    fn ranges(self, piece: &Piece, foe: &Piece) -> [Inches; 4] {
        let (board, rules) = (self.board, self.board.rules());
        let roused = board.enraged(foe);
        [
            board.allowance(&roused) + HAIR,
            board.longest_lob(&roused) + HAIR,
            board.carry(rules.lob_fumble + 1, board.arm(piece)) - HAIR,
            board.carry(rules.lob_die.div_ceil(2) + 1, board.arm(piece)) - HAIR,
        ]
    }

    /// Just inside the nearest woods, on the nearest hill, and behind the nearest rocks.
    fn shelters(self, piece: &Piece, foe: &Piece, allowance: Inches) -> impl Iterator<Item = Point> {
        let (land, from) = (&self.board.game.landscape, piece.at());
        let nearest = |features: &'_ [Outline]| {
            let apart = |at: &usize| features[*at].bounds().nearest(from).distance_squared(from);
            (0..features.len()).filter(|at| apart(at) <= allowance.0 * allowance.0).least_by(apart)
        };
        let inside = |features: &[Outline]| {
            let feature = &features[nearest(features)?];
            let edge = feature.nearest_on_edge(if feature.contains(from) { foe.at() } else { from });
            Some(edge.toward(feature.bounds().centre(), piece.base.radius))
        };
        let behind = nearest(&land.rocks).and_then(|at| {
            let bounds = land.rocks[at].bounds();
            let beyond = bounds.min.distance(bounds.centre()) + piece.base.radius;
            Some(bounds.centre() + (bounds.centre() - foe.at()).unit()? * beyond)
        });
        [inside(&land.woods), inside(&land.hills), behind].into_iter().flatten()
    }

    /// Where a knock might send its victim, leaving it included: at those who would hurt it, or away.
    pub(super) fn knock_destinations(self, victim: PieceId, by: PieceId, most: Inches) -> Destinations {
        let (board, from, side) = (self.board, self.board[victim].at(), self.board[by].side);
        let mut destinations = Destinations::new();
        rank(&mut destinations, Destination { at: from, score: self.knock(victim, by, from) + 1e-6 });
        let tribe = board.state.roster.tribe(side.unwrap_or_default());
        let near = tribe.iter().filter(|&&id| id != by && board[id].is_within(most.0 * 2.0, &board[victim]));
        let toward = (board[by].at() - from).unit().unwrap_or_default();
        let to_the_edges = [1.0, -1.0]
            .map(|y| Point::new(0.0, y))
            .into_iter()
            .filter(|_| board.way_out(&board[victim]).is_some());
        let at_friends = near.take(4).filter_map(|&id| (board[id].at() - from).unit());
        for way in [toward, -toward, toward.right(), -toward.right()]
            .into_iter()
            .chain(at_friends)
            .chain(to_the_edges)
        {
            let at = board.slide(victim, from + way * most, board.state.roster.known_to(side)).0;
            if destinations.iter().all(|destination| destination.at.distance_squared(at) > 0.01) {
                rank(&mut destinations, Destination { at, score: self.knock(victim, by, at) });
            }
        }
        destinations
    }
}

//! Playing for the scenario's objective.

use engine::Stream;
use geometry::{Gap, Going, Inches, Point, Route};
use tabletop::Edge;

use super::Judge;
use crate::rules::{Board, anywhere_in};
use crate::{Action, Goal, Piece, PieceId};

/// Where the objective draws one hominid, and how hard.
pub struct Lure {
    pub at: Point,
    /// It has arrived when its centre is this near.
    near: f64,
    pub per_inch: f64,
    arrival: f64,
    /// The share of its usual urge to close with the enemy that it keeps.
    pub aggression: f64,
    /// The way there, if rocks are in it.
    pub detour: Option<Route>,
}

impl Lure {
    #[inline]
    pub fn pull(&self, board: Board<'_>, piece: &Piece) -> f64 {
        let short = piece.at().distance(self.at).0 - self.near;
        let by_route = |route: &Route| route.left_from(&board.going(piece), piece.at());
        let short = self.detour.as_ref().filter(|_| short > 0.005).map_or(short, by_route);
        if short <= 0.005 { self.arrival } else { -self.per_inch * short }
    }

    /// The nearest place at which it has arrived.
    pub fn landing(&self, from: Point) -> Point {
        self.at.toward(from, Inches((self.near - 0.1).max(0.0)))
    }
}

impl Judge<'_> {
    #[inline]
    pub(super) fn lure(self, id: PieceId) -> Option<Lure> {
        if !self.board.game.eventful {
            return None;
        }
        let lure = self.objective_lure(id).or_else(|| self.search(id))?;
        let route = self.board.route(id, lure.at, Inches((lure.near - 0.1).max(0.0)));
        Some(Lure { detour: route.filter(|route| !route.is_straight()), ..lure })
    }

    fn objective_lure(self, id: PieceId) -> Option<Lure> {
        let (board, weights, piece, side) = (self.board, self.weights, &self.board[id], self.board.state.go);
        let friends = || {
            board.standing(side).filter(move |&friend| friend != id).map(move |friend| board.piece(friend))
        };
        let lure = |at, near: Inches, per_inch, arrival, aggression| {
            Some(Lure { at, near: near.0, per_inch, arrival, aggression, detour: None })
        };
        let turns_left = f64::from(board.rules().turn_limit - board.state.turn + 1);
        if let Some(exit) = board.way_out_at(piece, piece.at().x) {
            let edge = if exit.y < piece.base.radius.0 * 2.0 { Edge::South } else { Edge::North };
            let mut exits = edge.places(board.game.table.grown(-piece.base.radius), piece.at());
            let is_open =
                |at: &Point| board.going(piece).has_room(*at) && board.route(id, *at, Inches::ZERO).is_some();
            let exit = exits.find(is_open).unwrap_or(exit);
            // The less time that there is to spare, the more each inch matters.
            let haste = board.way_out(piece)?.0 / board.allowance(piece).0.max(1.0) / turns_left;
            let per_inch =
                if piece.carrying { weights.to_home } else { weights.to_exit * (1.0 + 4.0 * haste * haste) };
            return lure(exit, Inches::ZERO, per_inch, 2.0, 0.0);
        }
        match board.goal() {
            Goal::WateringHole => {
                let needed = if friends().any(|friend| board.is_at_the_water(friend)) {
                    weights.second_at_water
                } else {
                    1.0
                };
                let near = board.pool().radius + board.rules().pool_reach + piece.base.radius;
                lure(
                    board.pool().at,
                    near,
                    weights.to_water * needed,
                    weights.at_water * needed,
                    weights.water_daring,
                )
            }
            Goal::Carcass => match board.carrier() {
                Some(carrier) if board[carrier].side == Some(side) => None,
                Some(_) => lure(board.carcass().at, Inches(3.0), weights.to_carcass / 2.0, 0.0, 0.5),
                None => {
                    let carcass = board.carcass();
                    let goes =
                        |piece: &Piece| piece.base.gap(&carcass).0 / board.allowance(piece).0.max(0.01);
                    let share = if friends().any(|friend| goes(friend) < goes(piece)) {
                        weights.second_to_carcass
                    } else {
                        1.0
                    };
                    lure(
                        carcass.at,
                        carcass.radius + piece.base.radius,
                        weights.to_carcass * share,
                        weights.at_carcass,
                        0.3,
                    )
                }
            },
            Goal::Trophy if board.game.profile(piece).leader => {
                lure(piece.at(), Inches::ZERO, 0.0, 0.0, weights.leaders_daring)
            }
            _ => None,
        }
    }

    /// One in hiding stays there until it has something to gain. With no enemy in sight, the rest comb
    /// the enemy's zone, each for a few turns at a time toward a place of its own.
    fn search(self, id: PieceId) -> Option<Lure> {
        let (board, side) = (self.board, self.board.state.go);
        let lure = |at, per_inch, arrival| {
            Some(Lure { at, near: 0.0, per_inch, arrival, aggression: 0.0, detour: None })
        };
        if board[id].hidden && board.state.turn < 6 {
            return lure(board[id].at(), 0.0, self.weights.hidden);
        }
        let stream = &mut Stream::numbered(id.0.into(), (board.state.turn / 4).into());
        let blind = board.state.roster.tribe(!side).is_empty();
        blind.then(|| lure(anywhere_in(board.game.zones[!side], stream), self.weights.to_exit / 2.0, 0.0))?
    }

    /// Somewhere to hide that the enemy cannot predict: the best of a few places drawn at random.
    pub(super) fn hiding_place(self, stream: &mut Stream) -> Option<Action> {
        let (board, side) = (self.board, self.board.state.go);
        let (piece, zone) = (board.waiting(side).find(|&id| board[id].hidden)?, board.game.zones[side]);
        let merit = |at: &Point| {
            let lookout = board[piece].moved_to(*at);
            let below = board[piece].moved_to(board.game.zones[!side].centre());
            f64::from(board.cover(&lookout) + board.high_ground(&lookout, &below))
                - 0.15 * (at.x - below.at().x).abs()
        };
        let places = (0..8)
            .map(|_| anywhere_in(zone, stream))
            .filter(|&at| board.check(&Action::Deploy { piece, at }).is_ok());
        places.max_by(|a, b| merit(a).total_cmp(&merit(b))).map(|at| Action::Deploy { piece, at })
    }
}

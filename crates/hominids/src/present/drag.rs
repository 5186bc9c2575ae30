//! A piece under the pointer: the legal move that comes nearest to what the player means.

use engine::{Text, length, text};
use geometry::{Gap, Inches, Point, Segment};
use tabletop::{Nothing, Snap};

use crate::{
    Action, Move, Obstacle, Phase, PieceId, Preview, Refusal, Status, Target, View,
    state::Due,
    tactics::routes::{Path, RouteMap, compass},
};

/// A base dragged to within this of an enemy's is drawn into contact.
const PULL: Inches = Inches(0.4);
const WAYS_TO_TOUCH: usize = 72;

/// Where a rush is headed once it has been snapped.
struct Heading {
    to: Point,
    snap: Option<Snap>,
    /// What is wrong with the place that was pointed at.
    refusal: Option<Refusal>,
}

impl View<'_> {
    pub(super) fn drag(self, id: PieceId, to: Point) -> Result<Preview, Refusal> {
        let (board, to) = (self.board, self.board.game.table.grown(Inches(50.0)).nearest(to));
        let (drag, refusal) = match board.state.due {
            Due::Knock { blow, row } if blow.victim == id => {
                self.knock_to(id, to, board.knock_distance(blow.victim, row))
            }
            Due::Knock { blow, .. } => return Err(Refusal::KnockFirst(blow.victim)),
            _ if board[id].status == Status::Waiting => self.deploy_at(id, to)?,
            _ if board.state.phase != Phase::Rush => return Err(Refusal::WrongPhase(board.state.phase)),
            _ => {
                board.check_may_rush(id)?;
                self.rush_to(&RouteMap::of(board, id), id, to)
            }
        };
        Ok(Preview::dragging(drag, refusal.map(|why| self.refused(why))))
    }

    fn rush_to(self, route_map: &RouteMap<'_>, id: PieceId, pointer: Point) -> (Move, Option<Refusal>) {
        let (board, allowance) = (self.board, route_map.allowance);
        let Heading { to, mut snap, mut refusal } = self.heading_for(route_map, id, pointer);
        let cost = route_map.cost_to(to);
        let path = cost.and_then(|_| route_map.path_to(to)).unwrap_or_else(|| board.skirt(id, to, allowance));
        if path.to.distance(to) > Inches::TOUCH {
            let straight = board.check_leg(id, Segment::new(board[id].at(), to)).err();
            refusal =
                cost.map(|cost| Refusal::TooFar { cost, allowance, at: path.to }).or(refusal).or(straight);
            snap = Some(if allowance.within(path.cost) { Snap::FullReach } else { Snap::Clear });
        }
        (self.rush_along(id, &path, snap), refusal)
    }

    fn heading_for(self, route_map: &RouteMap<'_>, id: PieceId, pointer: Point) -> Heading {
        let (board, known) = (self.board, self.board.state.roster.known_to(self.board[id].side));
        let held = board[id].moved_to(pointer);
        let foe = board.nearest(&held, board.state.roster.foes_of(board.state.go));
        if let Some(foe) = foe.filter(|&foe| held.is_within(PULL.0, &board[foe])) {
            let on_it = held.base.overlaps(&board[foe].base);
            let out_of_reach = || board.contact_point(id, foe, board[id].at()).filter(|_| on_it);
            if let Some(to) = self.touch(route_map, id, foe, pointer).or_else(out_of_reach) {
                return Heading { to, snap: Some(Snap::Contact), refusal: None };
            }
        }
        if let Some(to) = self.onto_objective(id, pointer).filter(|&to| route_map.reaches(to)) {
            return Heading { to, snap: Some(Snap::Objective), refusal: None };
        }
        let Some(obstacle) = board.obstacle_at(id, pointer, known) else {
            return Heading { to: pointer, snap: None, refusal: None };
        };
        let refusal = Some(Refusal::NoRoom { at: board.game.table.nearest(pointer), obstacle });
        Heading { to: self.clear_of(id, pointer), snap: Some(Snap::Clear), refusal }
    }

    /// The place that touches the exit or the carcass, if the pointer all but does.
    fn onto_objective(self, id: PieceId, pointer: Point) -> Option<Point> {
        let (board, piece, carcass) = (self.board, &self.board[id], self.board.carcass());
        let held = piece.moved_to(board.game.table.nearest(pointer));
        if board.way_out(&held).is_some_and(|gap| gap <= PULL) {
            return board.way_out_at(piece, pointer.x);
        }

        let touching = |from| carcass.at.toward(from, carcass.radius + piece.base.radius);
        let wish = if held.base.touches(&carcass) { piece.at() } else { pointer };
        (board.carcass_lies_free() && held.base.gap(&carcass) <= PULL).then(|| touching(wish))
    }

    /// A place in contact with `foe` that is in reach: the cheapest if the pointer is on that enemy, and
    /// otherwise the nearest to the pointer.
    pub(super) fn touch(
        self,
        route_map: &RouteMap<'_>,
        id: PieceId,
        foe: PieceId,
        pointer: Point,
    ) -> Option<Point> {
        let (piece, foe) = (&self.board[id], &self.board[foe]);
        let wish = if foe.base.contains(pointer) { piece.at() } else { pointer };
        let exact = [wish, piece.at()].into_iter().filter_map(|toward| (toward - foe.at()).unit());
        let places = exact
            .chain(compass(WAYS_TO_TOUCH))
            .map(|way| foe.at() + way * (piece.base.radius + foe.base.radius));
        places
            .filter(|&at| route_map.reaches(at))
            .min_by(|a, b| a.distance_squared(wish).total_cmp(&b.distance_squared(wish)))
    }

    /// A place near `at` where the base fits, if a few nudges find one.
    fn clear_of(self, id: PieceId, mut at: Point) -> Point {
        let (board, base) = (self.board, self.board[id].base);
        let back = (base.at - at).unit().unwrap_or(Point::new(1.0, 0.0));
        for _ in 0..8 {
            at = match board.obstacle_at(id, at, board.state.roster.known_to(board[id].side)) {
                None => break,
                Some(Obstacle::Edge) => at + board.game.table.step_in(&base.moved_to(at).bounds()),
                Some(Obstacle::Piece(other)) => {
                    let other = board[other].base;
                    other.at + (at - other.at).unit().unwrap_or(back) * (base.radius + other.radius)
                }
                Some(Obstacle::Rocks(rocks)) => {
                    let rocks = &board.game.landscape.rocks[usize::from(rocks)];
                    let edge = rocks.nearest_on_edge(at);
                    let out = if rocks.contains(at) { edge - at } else { at - edge };
                    edge + out.unit().unwrap_or(back) * base.radius
                }
            };
        }
        at
    }

    pub(super) fn rush_along(self, id: PieceId, path: &Path, snap: Option<Snap>) -> Move {
        let piece = &self.board[id];
        let far = (path.cost.0 > 0.0).then(|| text![", ", length(path.cost)]);
        let text = text![self.rush_label(id, path.to), far];
        let drag = self.move_of(text, path.rush(id), path.points(piece.at()), snap);
        Move {
            cost: path.cost,
            allowance: self.board.allowance(piece),
            contacts: self.contacts(id, path.to),
            ..drag
        }
    }

    /// The scraps that a piece could start from a place, if nobody else moved.
    fn contacts(self, id: PieceId, at: Point) -> Vec<Target> {
        let (game, mut trial) = (self.board.game, self.as_known());
        let foes: Vec<_> = self.board.touching(&trial[id].moved_to(at)).collect();
        trial[id].base.at = at;
        game.board_mut(&mut trial, &mut ()).open_scraps();
        let there = View { board: game.board(&trial), ..self };
        foes.into_iter().map(|foe| there.scrap_target(id, foe)).collect()
    }

    pub(super) fn knock_to(self, id: PieceId, pointer: Point, most: Inches) -> (Move, Option<Refusal>) {
        let (board, from) = (self.board, self.board[id].at());
        let (to, obstacle) =
            board.slide(id, from.toward(pointer, most), board.state.roster.known_to(self.viewer.side()));
        let refusal = board.check(&Action::Knock { to: pointer }).err().filter(|_| obstacle.is_none());
        let snap = match obstacle {
            Some(Obstacle::Piece(_)) => Some(Snap::Contact),
            Some(_) => Some(Snap::Clear),
            None => refusal.map(|_| Snap::FullReach),
        };
        let drag = self.move_of(self.knock_label(id, to), Action::Knock { to }, vec![from, to], snap);
        let touched = |foe| Target::new(foe, Inches::ZERO, text!["Touches ", self.who(foe)]);
        let contacts = board.touching(&board[id].moved_to(to)).map(touched).collect();
        (Move { cost: from.distance(to), allowance: most, contacts, ..drag }, refusal)
    }

    pub(super) fn deploy_at(self, id: PieceId, pointer: Point) -> Result<(Move, Option<Refusal>), Refusal> {
        let (board, side) = (self.board, self.board.state.go);
        let refusal = board.check(&Action::Deploy { piece: id, at: pointer }).err();
        let at = match refusal {
            None => pointer,
            Some(why @ (Refusal::OutsideZone(_) | Refusal::NoRoom { .. })) => {
                let known = board.state.roster.known_to(self.viewer.side());
                board.free_place(id, pointer, board.game.zones[side], known).ok_or(why)?
            }
            Some(why) => return Err(why),
        };
        let label = text!["Deploy ", self.who(id), " here"];
        Ok((
            self.move_of(label, Action::Deploy { piece: id, at }, vec![at], refusal.map(|_| Snap::Clear)),
            refusal,
        ))
    }

    fn move_of(self, text: Text, action: Action, path: Vec<Point>, snap: Option<Snap>) -> Move {
        let there = Move::to(path[path.len() - 1].into(), text, self.allowed(action), Nothing {});
        Move { path, snap, ..there }
    }
}

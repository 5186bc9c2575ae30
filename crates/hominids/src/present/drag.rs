//! A piece under the pointer: the legal move that comes nearest to what the player means.

use engine::Text;
use geometry::{Gap, Inches, Point, Segment};

use crate::{
    Obstacle, Refusal, View,
    route::{Path, Survey, compass},
    rules::Battle,
    state::Due,
    tactics::Judge,
    wire::{Action, Move, Phase, PieceId, Preview, Reach, Snap, Status, Target},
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
            Due::Knock { blow, row } if blow.victim == id => self.knock_to(id, to, board.row(row).knock),
            Due::Knock { blow, .. } => return Err(Refusal::KnockFirst(blow.victim)),
            _ if board[id].status == Status::Waiting => self.deploy_at(id, to)?,
            _ if board.state.phase != Phase::Rush => return Err(Refusal::WrongPhase(board.state.phase)),
            _ => {
                board.check_may_rush(id)?;
                self.rush_to(&Survey::of(board, id), id, to)
            }
        };
        Ok(Preview {
            text: drag.text.clone(),
            action: drag.action.clone(),
            refusal: refusal.map(|why| self.refused(why)),
            drag: Some(drag),
            ..Preview::default()
        })
    }

    /// Adds to a selection how far the piece can go, and some moves to choose from.
    pub(super) fn show_moves(self, id: PieceId, preview: &mut Preview) {
        let (board, from, yours) = (self.board, self.board[id].at(), self.decides() && self.is_ready(id));
        match board.state.due {
            Due::Knock { blow, row } if blow.victim == id => {
                let most = board.row(row).knock;
                let end = |way| {
                    board.slide(id, from + way * most, board.state.roster.known_to(self.viewer.side())).0
                };
                preview.reach =
                    Some(Reach { distance: most, outline: compass(WAYS_TO_TOUCH).map(end).collect() });
                let ways = compass(8).filter(|&way| yours && end(way) != from);
                preview.moves = ways.map(|way| self.knock_to(id, from + way * most, most).0).collect();
            }
            _ if board[id].status == Status::Waiting => {
                let place = board.place_in_line(board[id].side.unwrap_or_default(), id);
                preview.moves.extend(self.deploy_at(id, place).ok().filter(|_| yours).map(|(drag, _)| drag));
            }
            _ if board.allowance(&board[id]).0 > 0.0 => {
                let known = self.as_known();
                let survey = Survey::of(board.game.board(&known), id);
                preview.reach = Some(Reach { distance: survey.allowance, outline: survey.outline() });
                if yours && board.state.phase == Phase::Rush {
                    preview.moves = self.rushes(&survey, id);
                }
            }
            _ => {}
        }
    }

    /// Into contact with each enemy in reach, and then what the computer would think about.
    fn rushes(self, survey: &Survey<'_>, id: PieceId) -> Vec<Move> {
        let (board, piece) = (self.board, &self.board[id]);
        let foes =
            board.state.roster.foes_of(board.state.go).iter().filter(|&&foe| !piece.touches(&board[foe]));
        let near = foes.filter(|&&foe| piece.is_within(survey.allowance.0 + 0.01, &board[foe])).take(8);
        let charges = near.filter_map(|&foe| survey.path_to(self.touch(survey, id, foe, board[foe].at())?));
        let others = Judge::usual(board).rushes(id).into_iter();
        let others = others.filter(|path| board.touching(&piece.moved_to(path.to)).next().is_none());
        charges
            .chain(others)
            .filter(|path| path.cost.0 > 0.0)
            .map(|path| self.rush_along(id, &path, None))
            .collect()
    }

    fn rush_to(self, survey: &Survey<'_>, id: PieceId, pointer: Point) -> (Move, Option<Refusal>) {
        let (board, allowance) = (self.board, survey.allowance);
        let Heading { to, mut snap, mut refusal } = self.heading_for(survey, id, pointer);
        let cost = survey.cost_to(to);
        let path = cost.and_then(|_| survey.path_to(to)).unwrap_or_else(|| board.skirt(id, to, allowance));
        if path.to.distance(to) > Inches::TOUCH {
            let straight = board.check_leg(id, Segment::new(board[id].at(), to)).err();
            refusal =
                cost.map(|cost| Refusal::TooFar { cost, allowance, at: path.to }).or(refusal).or(straight);
            snap = Some(if allowance.within(path.cost) { Snap::FullReach } else { Snap::Clear });
        }
        (self.rush_along(id, &path, snap), refusal)
    }

    fn heading_for(self, survey: &Survey<'_>, id: PieceId, pointer: Point) -> Heading {
        let (board, known) = (self.board, self.board.state.roster.known_to(self.board[id].side));
        let held = board[id].moved_to(pointer);
        let foe = board.nearest(&held, board.state.roster.foes_of(board.state.go));
        if let Some(foe) = foe.filter(|&foe| held.is_within(PULL.0, &board[foe])) {
            let on_it = held.base.overlaps(&board[foe].base);
            let out_of_reach = || board.contact_point(id, foe, board[id].at()).filter(|_| on_it);
            if let Some(to) = self.touch(survey, id, foe, pointer).or_else(out_of_reach) {
                return Heading { to, snap: Some(Snap::Contact), refusal: None };
            }
        }
        let Some(obstacle) = board.obstacle_at(id, pointer, known) else {
            return Heading { to: pointer, snap: None, refusal: None };
        };
        let refusal = Some(Refusal::NoRoom { at: board.game.table.nearest(pointer), obstacle });
        Heading { to: self.clear_of(id, pointer), snap: Some(Snap::Clear), refusal }
    }

    /// A place in contact with `foe` that is in reach: the cheapest if the pointer is on that enemy, and
    /// otherwise the nearest to the pointer.
    fn touch(self, survey: &Survey<'_>, id: PieceId, foe: PieceId, pointer: Point) -> Option<Point> {
        let (piece, foe) = (&self.board[id], &self.board[foe]);
        let wish = if foe.base.contains(pointer) { piece.at() } else { pointer };
        let exact = [wish, piece.at()].into_iter().filter_map(|toward| (toward - foe.at()).unit());
        let places = exact
            .chain(compass(WAYS_TO_TOUCH))
            .map(|way| foe.at() + way * (piece.base.radius + foe.base.radius));
        places
            .filter(|&at| survey.reaches(at))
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

    fn rush_along(self, id: PieceId, path: &Path, snap: Option<Snap>) -> Move {
        let piece = &self.board[id];
        let drag = self.move_of(path.rush(id), path.points(piece.at()), snap);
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
        Battle::silent(game, &mut trial).open_scraps();
        let there = View { board: game.board(&trial), ..self };
        foes.into_iter().map(|foe| there.scrap_target(id, foe)).collect()
    }

    fn knock_to(self, id: PieceId, pointer: Point, most: Inches) -> (Move, Option<Refusal>) {
        let (board, from) = (self.board, self.board[id].at());
        let (to, obstacle) =
            board.slide(id, from.toward(pointer, most), board.state.roster.known_to(self.viewer.side()));
        let refusal = board.check(&Action::Knock { to: pointer }).err().filter(|_| obstacle.is_none());
        let snap = match obstacle {
            Some(Obstacle::Piece(_)) => Some(Snap::Contact),
            Some(_) => Some(Snap::Clear),
            None => refusal.map(|_| Snap::FullReach),
        };
        let drag = self.move_of(Action::Knock { to }, vec![from, to], snap);
        let touched = |foe| Target {
            piece: foe,
            distance: Inches::ZERO,
            text: engine::text!["Touches ", self.who(foe)],
            odds: Vec::new(),
            action: None,
            refusal: None,
        };
        let contacts = board.touching(&board[id].moved_to(to)).map(touched).collect();
        (Move { cost: from.distance(to), allowance: most, contacts, ..drag }, refusal)
    }

    fn deploy_at(self, id: PieceId, pointer: Point) -> Result<(Move, Option<Refusal>), Refusal> {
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
        Ok((self.move_of(Action::Deploy { piece: id, at }, vec![at], refusal.map(|_| Snap::Clear)), refusal))
    }

    fn move_of(self, action: Action, path: Vec<Point>, snap: Option<Snap>) -> Move {
        let text: Text = self.describe(&action);
        let (to, action) = (path[path.len() - 1], self.allowed(action));
        Move {
            text,
            path,
            to,
            cost: Inches::ZERO,
            allowance: Inches::ZERO,
            snap,
            contacts: Vec::new(),
            action,
        }
    }
}

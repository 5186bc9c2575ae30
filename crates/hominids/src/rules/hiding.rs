//! H17: a hidden hominid's place is a secret until it acts or an enemy comes near.

use engine::{Side, Sink, Stream};
use geometry::{Bounds, Gap, Inches, Point, Segment};

use super::{Board, BoardMut};
use crate::rules::Group;
use crate::{Event, Piece, PieceId, State};

const TRIES: usize = 100;

impl Board<'_> {
    #[inline]
    pub fn anyone_hides(self) -> bool {
        self.game.eventful && self.state.roster.all().len() != self.state.roster.known_to(None).len()
    }

    fn is_spotted(self, hider: &Piece) -> bool {
        let reach = self.rules().spotting;
        self.state
            .roster
            .all()
            .iter()
            .any(|&id| self[id].side != hider.side && self[id].reaches(reach, hider))
    }

    /// The state with all whom a side cannot see taken off the table.
    pub fn without_secrets(self, side: Option<Side>) -> State {
        let mut state = self.state.clone();
        for id in self.state.ids().filter(|&id| self[id].hidden && self[id].side != side) {
            state.roster.remove(id);
            state[id].base.at = Point::ZERO;
        }
        state
    }

    /// A state that a side cannot tell from this one. Each hidden enemy is somewhere that it could be,
    /// in its tribe's zone if that is still possible.
    pub fn guess(self, side: Option<Side>, stream: &mut Stream) -> State {
        let mut state = self.without_secrets(side);
        for id in self.state.ids().filter(|&id| self[id].hidden && self[id].side != side && self[id].stands())
        {
            let (board, table, owner) = (self.game.board(&state), self.game.table, self[id].side);
            let could_be = |&at: &Point| {
                board.obstacle_at(id, at, state.roster.all()).is_none()
                    && !board.is_spotted(&board[id].moved_to(at))
            };
            let areas = [self.game.zones[owner.unwrap_or_default()], table].into_iter();
            let at =
                areas.flat_map(|area| [area; TRIES]).map(|area| anywhere_in(area, stream)).find(could_be);
            let at = at.or_else(|| board.free_place(id, table.centre(), table, state.roster.all()));
            state[id].base.at = at.unwrap_or(table.centre());
            state.roster.insert(Group::of(owner, true), id);
        }
        state
    }
}

pub fn anywhere_in(area: Bounds, stream: &mut Stream) -> Point {
    Point::new(stream.between(area.min.x, area.max.x), stream.between(area.min.y, area.max.y))
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    #[inline]
    pub(crate) fn reveal(&mut self, id: PieceId) {
        if self.state[id].hidden {
            self.come_out(id);
        }
    }

    #[cold]
    fn come_out(&mut self, id: PieceId) {
        let Piece { side, base, .. } = self.state[id];
        self.state[id].hidden = false;
        self.state.roster.remove(id);
        self.state.roster.insert(Group::of(side, false), id);
        self.tell(|| Event::Revealed { piece: id, at: base.at });
        self.look_again();
    }

    /// Reveals all who have an enemy near.
    pub(super) fn spot(&mut self) {
        if self.board().anyone_hides() {
            for id in self.state.ids() {
                if self.state[id].hidden
                    && self.state[id].stands()
                    && self.board().is_spotted(&self.state[id])
                {
                    self.reveal(id);
                }
            }
        }
    }

    /// Ruling: a rush reveals the enemies that it passes near, and ends early if it runs into one.
    #[cold]
    pub(super) fn rush_into_the_unknown(&mut self, id: PieceId, bends: &[Point], to: Point) {
        let mut path = vec![self.state[id].at()];
        if bends.is_empty() && to == path[0] {
            return self.follow(id, &[], to);
        }
        self.reveal(id);
        let (board, piece) = (self.board(), &self.state[id]);
        let hidden = self.state.roster.group(Group::of(piece.side.map(|side| !side), true)).to_vec();
        for &point in bends.iter().chain([&to]) {
            let leg = Segment::new(path[path.len() - 1], point);
            let way = leg.step().unit().unwrap_or_default();
            let stops = hidden.iter().filter_map(|&other| {
                geometry::Sweep::sweep(&piece.base.moved_to(leg.from), way, &board[other].base)
            });
            let stop = stops.reduce(Inches::min).filter(|stop| *stop < leg.length());
            path.push(stop.map_or(point, |stop| leg.from + way * stop));
            if stop.is_some() {
                break;
            }
        }
        let reach = self.game.rules().spotting + piece.base.radius;
        self.follow(id, &path[1..path.len() - 1], path[path.len() - 1]);
        for other in hidden {
            if path
                .windows(2)
                .any(|leg| self.state[other].base.gap(&Segment::new(leg[0], leg[1])).within(reach))
            {
                self.reveal(other);
            }
        }
    }
}

//! H16: while there are few creatures, another may arrive at the left or right edge.

use engine::{Sink, Stream, require};
use geometry::{Inches, Point};

use super::{Board, BoardMut, Refusal};
use crate::rules::Group;
use crate::state::Due;
use crate::{Event, PieceId, Status};

/// The fallen keep their numbers, so that they can lie on the table, until there are this many creatures.
const CREATURES_REMEMBERED: usize = 6;
const TRIES: usize = 200;

impl Board<'_> {
    /// The number that the next creature takes.
    fn vacancy(self) -> PieceId {
        let creatures = self.state.ids().skip(self.game.firsts[2].index());
        let fallen = creatures.clone().find(|&id| self[id].status == Status::Fallen);
        fallen
            .filter(|_| creatures.count() >= CREATURES_REMEMBERED)
            .unwrap_or(PieceId(self.state.pieces.len() as u8))
    }

    /// Where a base that touches the left edge is, and one that touches the right.
    fn flanks(self, kind: u8) -> [f64; 2] {
        let radius = self.game.profiles[usize::from(kind)].radius.0;
        [radius, self.game.table.max.x - radius]
    }

    fn check_entrance(self, kind: u8, at: Point) -> Result<(), Refusal> {
        let is_touching = |x: &f64| Inches((at.x - x).abs()).is_touching();
        require(self.flanks(kind).iter().any(is_touching), Refusal::NotAtAFlank)?;
        let creature = self.game.fresh(self.vacancy(), kind, None).moved_to(at);
        self.check_room(&creature)
    }

    pub fn random_entrance(self, kind: u8, stream: &mut Stream) -> Option<Point> {
        let flanks = self.flanks(kind);
        let mut place = || Point::new(flanks[stream.below(2)], stream.between(0.0, self.game.table.max.y));
        (0..TRIES).map(|_| place()).find(|&at| self.check_entrance(kind, at).is_ok())
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Ruling: there is one roll a turn, and none after the last.
    pub(super) fn roll_for_arrival_or_end_turn(&mut self) {
        let (rules, present) = (self.game.rules(), self.state.roster.group(Group::Creatures).len());
        let wanted = present < rules.creatures_wanted.into() && !self.game.arrivals.is_empty();
        if wanted && self.state.rolls == 0 && self.state.turn < rules.turn_limit {
            self.state.due = Due::ArrivalDie;
        } else {
            self.state.rolls = 0;
            self.end_turn();
        }
    }

    pub(super) fn arrival_die(&mut self, die: u8) {
        let arrives = die >= self.game.rules().arrives_on;
        self.state.rolls = 1;
        self.tell(|| Event::Stirred { die, arrives });
        match self.game.arrivals[..] {
            _ if !arrives => self.carry_on(),
            [kind] => self.state.due = Due::Entrance { kind },
            _ => self.state.due = Due::KindDie,
        }
    }

    /// Ruling: in an era with several kinds of creature, each is as likely.
    pub(super) fn kind_die(&mut self, die: u8) {
        self.state.due = Due::Entrance { kind: self.game.arrivals[usize::from(die) - 1] };
    }

    /// Ruling: the rest of a band stand as near to the first as there is room.
    pub(super) fn enter(&mut self, kind: u8, at: Option<Point>) -> Result<(), Refusal> {
        at.map_or(Ok(()), |at| self.board().check_entrance(kind, at))?;
        let band = self.game.profiles[usize::from(kind)].creature.as_ref().map_or(0, |habits| habits.band);
        for first in at.into_iter().flat_map(|at| std::iter::repeat_n(at, band.into())) {
            let id = self.board().vacancy();
            self.state.special.iter_mut().for_each(|memory| memory.forget(&self.game.program, id.0.into()));
            let creature = self.game.fresh(id, kind, None);
            match self.state.pieces.get_mut(id.index()) {
                Some(fallen) => *fallen = creature,
                None => self.state.pieces.push(creature),
            }
            match self.board().free_place(id, first, self.game.table, self.state.roster.all()) {
                Some(at) => {
                    self.put_down(id, at);
                    self.tell(|| Event::Arrived { piece: id, at });
                    super::special::arrives(self.game, self.state, id);
                }
                None => self.state[id].status = Status::Fallen,
            }
        }
        self.carry_on();
        Ok(())
    }
}

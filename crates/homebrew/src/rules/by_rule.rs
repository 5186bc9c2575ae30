//! What a file's verbs do to the pieces.

use engine::{Side, limits::PIECES_A_SIDE};
use geometry::{Facing, Inches, Point};
use language::whole::Stride;
use tabletop::{Press, Status};

use super::{BoardMut, special};
use crate::Event;
use crate::state::side_of;

impl BoardMut<'_> {
    pub(super) fn fall(&mut self, id: u16, by: Option<u16>) {
        let piece = self.state[id];
        if matches!(piece.status, Status::Fallen | Status::Escaped) {
            return;
        }
        (self.state[id].status, self.state.last_loss) = (Status::Fallen, self.state.turn);
        self.tell(|| Event::Fell { piece: id, at: piece.stands().then_some(piece.at()), by });
        special::falls(self.game, self.state, special::Id(id), by.map(special::Id));
    }

    pub(super) fn leave(&mut self, id: u16) {
        if self.state[id].stands() {
            self.state[id].status = Status::Escaped;
            self.tell(|| Event::Left { piece: id });
        }
    }

    /// As near to a place as there is room, if it has one of these statuses.
    pub(super) fn put(&mut self, id: u16, at: Point, from: &[Status]) -> Option<()> {
        let piece = Some(self.state[id]).filter(|piece| from.contains(&piece.status))?;
        let base =
            self.board().free_place(id, piece.base.moved_to(self.game.table.nearest(at)), self.game.table)?;
        self.set_down(id, base);
        Some(())
    }

    pub(super) fn bring_back(&mut self, id: u16, at: Point) -> Option<()> {
        self.put(id, at, &[Status::Fallen, Status::Escaped])?;
        self.state.memory.forget(&self.game.program, id);
        Some(())
    }

    pub(super) fn add(&mut self, kind: u8, side: Side, at: Point) {
        if self.state.pieces[side].len() < PIECES_A_SIDE {
            let id = self.state.ids(side).end;
            self.state.pieces[side].push(self.game.fresh(kind, side, Status::Coming));
            match self.put(id, at, &[Status::Coming]) {
                Some(()) => special::arrives(self.game, self.state, special::Id(id)),
                None => drop(self.state.pieces[side].pop()),
            }
        }
    }

    /// Ground that slows a move does not shorten a push.
    pub(super) fn push(&mut self, id: u16, to: Point) -> Option<()> {
        let from = self.board().on_table(id).ok()?.at();
        let (direction, most) =
            ((to - from).unit()?, from.distance(to).min(Inches(self.game.table.max.length())));
        let stopped = self.board().stopped(id, &self.state[id].base, direction, most, Inches::ZERO);
        self.shift(id, stopped.map_or(to, |(run, _)| from + direction * run))
    }

    fn shift(&mut self, id: u16, to: Point) -> Option<()> {
        let mut path = self.board().standing_still(id);
        (path.cost, path.base) = (path.base.at().distance(to), path.base.moved_to(to));
        path.points.push(to);
        self.board().obstacle_at(id, &path.base).is_none().then(|| self.follow(path, None, None))
    }

    pub(super) fn step_back(&mut self, id: u16, distance: Inches) -> Option<()> {
        let (board, mut press) = (self.board(), Press::default());
        let base = board.on_table(id).ok()?.base;
        for (_, enemy) in
            self.state.standing(!side_of(id)).filter(|(_, enemy)| base.gap(&enemy.base).is_touching())
        {
            press.add(match (base, enemy.base) {
                (language::Footprint::Round(own), language::Footprint::Round(other)) => {
                    (own.at - other.at) / (own.radius + other.radius).0
                }
                _ => (base.at() - enemy.base.boxed().nearest(base.at())).unit()?,
            });
        }
        let step = press.step_back(distance, |direction| {
            Some(board.stopped(id, &base, direction, distance, Inches::ZERO)?.0)
        })?;
        self.shift(id, base.at() + step)
    }

    pub(super) fn face(&mut self, id: u16, place: Point) -> Option<()> {
        let (board, free) = (
            self.board(),
            Stride { mover: Some(id), reach: Inches::ZERO, keeping: Inches::ZERO, turning: 180.0 },
        );
        let at = board.on_table(id).ok()?.at();
        let path = board.check_move(free, &[], at, Some(Facing::of((place - at).unit()?))).ok()?;
        self.follow(path, None, None);
        Some(())
    }

    pub(super) fn charge(&mut self, id: u16, target: u16) -> Option<()> {
        self.board().charge(id, target).map(|path| self.follow(path, None, None))
    }

    /// Leaves a piece with all its actions in this phase, or with none.
    pub(super) fn set_spent(&mut self, id: u16, is_spent: bool) -> Option<()> {
        let play = self.state.plays.iter_mut().rfind(|play| play.side == side_of(id))?;
        play.resting.retain(|other| *other != id);
        match is_spent {
            true => play.resting.push(id),
            false => play.taken.retain(|other| *other != id),
        }
        Some(())
    }
}

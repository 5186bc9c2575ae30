//! C2: pieces that the scenario does not place are deployed by their player, first side first.

use engine::{Side, Sink, require};
use geometry::Point;

use super::{Board, BoardMut, Refusal};
use crate::{Death, Event, PieceId, Status};

/// The gap left between bases in a row, where there is room for it.
const ELBOW_ROOM: f64 = 2.0;

impl<'a> Board<'a> {
    pub fn waiting(self, side: Side) -> impl Iterator<Item = PieceId> + Clone + use<'a> {
        self.game.members(side).filter(move |&id| self[id].status == Status::Waiting)
    }

    pub(super) fn check_deploy(self, id: PieceId, at: Point) -> Result<(), Refusal> {
        let (piece, side) = (self.state.pieces.get(id.index()).ok_or(Refusal::NoSuchPiece)?, self.state.go);
        require(piece.side == Some(side), Refusal::NotYours(id))?;
        require(piece.status == Status::Waiting, Refusal::AlreadyDeployed(id))?;
        let is_inside = self.game.zones[side].holds(&piece.base.moved_to(at).bounds());
        require(is_inside, Refusal::OutsideZone(self.game.table.nearest(at)))?;
        match self.obstacle_at(id, at, self.state.roster.known_to(Some(side))) {
            Some(obstacle) => Err(Refusal::NoRoom { at, obstacle }),
            None => Ok(()),
        }
    }

    /// Where a tribe's hominid would stand if all were drawn up in rows, from the front of their zone.
    pub fn place_in_line(self, side: Side, id: PieceId) -> Point {
        let (zone, members) = (self.game.zones[side], self.game.members(side));
        let (count, size) = (members.len() as f64, zone.max - zone.min);
        let base = members.map(|id| self[id].base.radius.0 * 2.0).fold(0.0, f64::max);
        let fit = |length: f64, pitch: f64| ((length - base) / pitch + 1.0).floor().max(1.0);
        let pitches = [ELBOW_ROOM, ELBOW_ROOM / 2.0, ELBOW_ROOM / 8.0].map(|gap| base + gap);
        let pitch = pitches
            .into_iter()
            .find(|&pitch| fit(size.x, pitch) * fit(size.y, pitch) >= count)
            .unwrap_or(base);
        let (files, place) = (fit(size.x, pitch), f64::from(self.game.place(side, id)));
        let rank = (place / files).floor();
        let across = (place % files - (files.min(count - rank * files) - 1.0) / 2.0) * pitch;
        let back = base / 2.0 + rank * pitch;
        Point::new(zone.centre().x + across, [zone.max.y - back, zone.min.y + back][side])
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Ruling: one that is put where a hidden enemy stands goes beside it instead.
    pub(super) fn deploy(&mut self, id: PieceId, at: Point) {
        let (board, all) = (self.board(), self.state.roster.all());
        let free = board.obstacle_at(id, at, all).is_none().then_some(at);
        let Some(at) = free.or_else(|| board.free_place(id, at, self.game.table, all)) else {
            return self.fall(id, None, Death::Removed);
        };
        self.put_down(id, at);
        let (side, hidden) = (self.state[id].side.unwrap_or_default(), self.state[id].hidden);
        self.tell(|| Event::Deployed { piece: id, side, at: Some(at), hidden });
    }

    /// Ruling: one with no room left in the zone stands as near as it can, or misses the battle.
    pub fn deploy_all(&mut self, side: Side) {
        for id in self.game.members(side) {
            let board = self.board();
            if board[id].status != Status::Waiting {
                continue;
            }
            let (wish, others) = (board.place_in_line(side, id), board.state.roster.known_to(Some(side)));
            let within = |area| board.free_place(id, wish, area, others);
            match within(self.game.zones[side]).or_else(|| within(self.game.table)) {
                Some(at) => self.deploy(id, at),
                None => self.fall(id, None, Death::Removed),
            }
        }
    }
}

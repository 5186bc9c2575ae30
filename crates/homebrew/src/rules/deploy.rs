//! C2: pieces that the scenario does not place are deployed by their player.

use engine::{Pick, Side, require};
use geometry::{Bounds, Facing, Point};
use language::Footprint;
use tabletop::Status;

use super::{Board, BoardMut};
use crate::Refusal;
use crate::state::side_of;

/// The gap between bases in a row, where there is room for it.
const ELBOW_ROOM: f64 = 2.0;

impl Board<'_> {
    pub(crate) fn check_deploy(self, id: u16, at: Point, facing: Facing) -> Result<(), Refusal> {
        let piece = self.state.get(id).ok_or(Refusal::NoSuchPiece)?;
        require(side_of(id) == self.state.go, Refusal::NotYours(id))?;
        require(piece.status == Status::Waiting, Refusal::AlreadyDeployed(id))?;
        let base = piece.base.moved_to(at).turned_to(facing);
        require(
            self.game.zones[self.state.go].holds(&base.bounds()),
            Refusal::OutsideZone(self.game.table.nearest(at)),
        )?;
        self.obstacle_at(id, &base).map_or(Ok(()), |obstacle| Err(Refusal::NoRoom { at, obstacle }))
    }

    /// Level with the foremost of those that stand in its zone, so that none is boxed in, or with none at the zone's own front.
    fn front(self, side: Side) -> f64 {
        let zone = self.game.zones[side];
        let bases =
            self.state.standing(side).map(|(_, piece)| piece.base.bounds()).filter(|base| zone.holds(base));
        let foremost = bases.best_by(|base| [base.max.y, -base.min.y][side]).unwrap_or(zone);
        [foremost.max.y, foremost.min.y][side]
    }

    /// Where a piece would stand if its side were drawn up in rows from `front`, or as near as there is room.
    fn place_in_line(self, id: u16, front: f64) -> Option<Footprint> {
        let side = side_of(id);
        let (zone, army) = (self.game.zones[side], &self.state.pieces[side]);
        let size = |of: fn(Point) -> f64| {
            army.iter().map(|it| of(it.base.bounds().max - it.base.bounds().min)).fold(0.0, f64::max)
        };
        let (wide, deep, room, count) =
            (size(|it| it.x), size(|it| it.y), zone.max.x - zone.min.x, army.len() as f64);
        let pitch = wide + ((room - wide * count) / count).clamp(0.25, ELBOW_ROOM);
        let (files, place) = ((room / pitch).floor().max(1.0), crate::state::place_of(id) as f64);
        let rank = (place / files).floor();
        let across = (place % files - (files.min(count - rank * files) - 1.0) / 2.0) * pitch;
        let back = deep / 2.0 + rank * (deep + 0.5);
        let wish = Point::new(zone.centre().x + [across, -across][side], front + [-back, back][side]);
        let within = |area| self.free_place(id, self.state[id].base.moved_to(wish), area);
        let behind =
            Bounds::between([zone.min, zone.max][side], Point::new([zone.max.x, zone.min.x][side], front));
        [behind, zone, self.game.table].into_iter().find_map(within)
    }
}

impl BoardMut<'_> {
    /// One for which the whole table has no room misses the battle.
    pub(crate) fn deploy_all(&mut self) {
        let (side, front) = (self.state.go, self.board().front(self.state.go));
        for id in self.state.ids(side) {
            if self.state[id].status == Status::Waiting {
                match self.board().place_in_line(id, front) {
                    Some(base) => self.set_down(id, base),
                    None => self.fall(id, None),
                }
            }
        }
    }
}

//! Drawing an army up: the solid troops in the middle, shooters beside them and riders on the wings.

use engine::Side;
use geometry::Point;

use crate::rules::Board;
use crate::state::Status;
use crate::{Edge, Placing, UnitId};

/// A place for each unit that has none, along the front of the zone. `shift`, from −1 to 1, slides the
/// line from the west end of the zone to the east. A unit for which there is no room is left out.
pub(crate) fn battle_line(board: Board, side: Side, shift: f64) -> Vec<Placing> {
    let mut units: Vec<UnitId> = board.undeployed(side).collect();
    let wingward = |id: UnitId| {
        let (troop, leads) = (board.troop(id), board[id].commander.is_some());
        troop.r#move.0 + if board.prefers_to_shoot(id) { 4.0 } else { 0.0 }
            - if leads { 5.0 } else { 0.0 }
            - if troop.armoured { 1.0 } else { 0.0 }
    };
    units.sort_by(|&a, &b| wingward(a).total_cmp(&wingward(b)));

    let (table, zone) = (board.game.table, board.game.zones[side].bounds());
    let (min, max) = (table.nearest(zone.min), table.nearest(zone.max));
    let largest = units.iter().map(|&id| board.troop(id).base).fold(1.0, f64::max);
    let (width, depth) = (board.rules.base_width.0 * largest, board.rules.base_depth.0 * largest);
    // With this pitch, each unit can pivot right round without touching its neighbours.
    let pitch = Point::new(width, depth).length() * 1.06;
    let files = (((max.x - min.x) / pitch) as usize).clamp(1, units.len().max(1));
    let slack = ((max.x - min.x - pitch * files as f64) / 2.0).max(0.0);
    let back = -Edge::of(side).inward().direction();
    let front =
        Point::new((min.x + max.x) / 2.0 + shift * slack, [max.y, min.y][side]) + back * (depth / 2.0);

    let mut state = board.state.clone();
    let mut placings = Vec::with_capacity(units.len());
    for (index, unit) in units.into_iter().enumerate() {
        let (rank, file) = (index / files, index % files);
        let outward =
            file.div_ceil(2) as f64 * if file % 2 == 0 { -1.0 } else { 1.0 } - ((files + 1) % 2) as f64 / 2.0;
        let wish = front + back.right() * (outward * pitch) + back * (rank as f64 * (pitch + depth) / 2.0);
        if let Some(base) = board.game.board(&state).site_near(unit, wish) {
            (state[unit].base, state[unit].status) = (base, Status::Standing);
            placings.push(Placing { unit, at: base.at, facing: base.facing() });
        }
    }
    placings
}

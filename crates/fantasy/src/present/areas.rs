//! The shapes that show a unit's reach.

use geometry::{Face, Facing, Inches, Point, Rect};
use tabletop::{Area, AreaKind, fan};

use crate::UnitId;
use crate::rules::Board;

pub(super) fn moves(board: Board, id: UnitId) -> Area {
    let base = board[id].base;
    let farthest = |heading: Facing| {
        let run = board.check_pivot(id, heading).map_or(Inches::ZERO, |start| {
            let allowed = board.allowance(id, start.ahead());
            board.obstacle(id, &start, allowed).map_or(allowed, |obstacle| obstacle.after)
        });
        base.at + heading.direction() * run
    };
    let outline = fan(base.facing(), 180.0).skip(1).map(farthest).collect();
    Area { kind: AreaKind::Move, reach: board.pace(id), outline }
}

/// The ground that the front edge sweeps, over every heading that a charge allows.
pub(super) fn charge(board: Board, id: UnitId) -> Area {
    let (base, pivot) = (board[id].base, board.charge_pivot(id));
    let corner = Point::new(base.width().0 / 2.0, (base.depth() / 2.0 + board.pace(id)).0);
    let [left, right] = [-pivot, pivot].map(|turn| base.turned_to(base.facing().turned(turn)));
    let half = (pivot + Facing::of(corner).degrees()).min(180.0);
    let rim = fan(base.facing(), half).map(|way| base.at + way.direction() * corner.length());
    let outline = std::iter::once(left.corners()[0]).chain(rim).chain([right.corners()[1], base.at]);
    Area { kind: AreaKind::Charge, reach: board.pace(id), outline: outline.collect() }
}

pub(super) fn shot(board: Board, id: UnitId, base: &Rect) -> Area {
    let (eye, half) = (base.middle_of(Face::Front), board.arc_at(id, base.at));
    Area::wedge(AreaKind::Shot, eye, base.facing(), half, board.shot_range(id))
}

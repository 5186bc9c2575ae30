//! The shapes that show a unit's reach.

use geometry::{Face, Facing, Inches, Point, Rect};

use super::query::{Area, AreaKind};
use crate::UnitId;
use crate::rules::Board;

/// Degrees between the points of a curve.
const PITCH: f64 = 2.5;

/// Directions from `half` degrees left of `middle` to as many right.
fn fan(middle: Facing, half: f64) -> impl Iterator<Item = Facing> {
    let steps = (half * 2.0 / PITCH).ceil().max(1.0);
    (0..=steps as u32).map(move |step| middle.turned(half * (2.0 * f64::from(step) / steps - 1.0)))
}

/// Everywhere within `range` of a base.
pub(super) fn around(kind: AreaKind, base: &Rect, range: Inches) -> Area {
    let corners = base.corners().into_iter().zip([-45.0, 45.0, 135.0, 225.0]);
    let curve = |(corner, turn): (Point, f64)| {
        fan(base.facing().turned(turn), 45.0).map(move |way| corner + way.direction() * range)
    };
    Area { kind, outline: corners.flat_map(curve).collect() }
}

pub(super) fn moves(board: Board, id: UnitId) -> Area {
    let base = board[id].base;
    let farthest = |heading: Facing| {
        let run = board.check_pivot(id, heading).map_or(Inches::ZERO, |start| {
            let allowed = board.allowance(id, start.ahead());
            board.obstacle(id, &start, allowed).map_or(allowed, |obstacle| obstacle.after)
        });
        base.at + heading.direction() * run
    };
    Area { kind: AreaKind::Move, outline: fan(base.facing(), 180.0).skip(1).map(farthest).collect() }
}

/// The ground that the front edge sweeps, over every heading that a charge allows.
pub(super) fn charge(board: Board, id: UnitId) -> Area {
    let (base, pivot) = (board[id].base, board.rules.charge_pivot);
    let corner = Point::new(base.width().0 / 2.0, (base.depth() / 2.0 + board.troop(id).r#move).0);
    let [left, right] = [-pivot, pivot].map(|turn| base.turned_to(base.facing().turned(turn)));
    let half = (pivot + Facing::of(corner).degrees()).min(180.0);
    let rim = fan(base.facing(), half).map(|way| base.at + way.direction() * corner.length());
    let outline = std::iter::once(left.corners()[0]).chain(rim).chain([right.corners()[1], base.at]);
    Area { kind: AreaKind::Charge, outline: outline.collect() }
}

pub(super) fn shot(board: Board, base: &Rect) -> Area {
    let (eye, half) = (base.middle_of(Face::Front), board.arc_at(base.at));
    let rim = fan(base.facing(), half).map(|way| eye + way.direction() * board.rules.shooting_range);
    Area { kind: AreaKind::Shot, outline: rim.chain((half < 180.0).then_some(eye)).collect() }
}

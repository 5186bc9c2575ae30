//! From a pointer's place to the nearest thing that the rules allow.

use geometry::{Facing, Inches, Point, Rect};
use tabletop::{Nothing, Snap};

use super::query::Move;
use crate::rules::Board;
use crate::rules::charge::Charge;
use crate::words::describe::measured;
use crate::{Action, Edge, Placing, Pose, Refusal, UnitId};

/// A snapped move stops this short of what is in its way, so as not to touch it.
const CLEARANCE: Inches = Inches(0.02);
/// The places tried on the way back from one where the unit cannot stop.
const STEPS_BACK: u32 = 48;

/// What a drag comes to: perhaps a move, and perhaps a reason why it is not the one asked for.
#[derive(Default)]
pub(super) struct Dragged {
    pub made: Option<Move>,
    pub charge: Option<Charge>,
    pub refusal: Option<Refusal>,
}

/// A legal movement action as a path to draw.
pub(super) fn plotted(board: Board, action: Action, snap: Option<Snap>) -> Option<Move> {
    let (unit, stops, distance): (UnitId, Vec<Rect>, _) = match action {
        Action::Move { unit, to, facing } => {
            let (base, march) = (board[unit].base, board.check_move(unit, to, facing).ok()?);
            let start = if march.to.at == base.at { base } else { base.turned_to(Facing::of(to - base.at)) };
            (unit, vec![start, start.moved_to(march.to.at), march.to], march.distance)
        }
        Action::Charge { unit, target, heading } => {
            let charge = board.check_charge(unit, target, Some(heading?)).ok()?;
            let start = charge.contact.moved_to(board[unit].base.at);
            (unit, vec![start, charge.contact, charge.squared_up], charge.distance)
        }
        Action::Leave { unit } => {
            let march = board.check_leave(unit).ok()?;
            (unit, vec![march.to.moved_to(board[unit].base.at), march.to], march.distance)
        }
        Action::Turn { unit } => (unit, vec![board.check_turn(unit).ok()?.1], Inches::ZERO),
        _ => return None,
    };
    let allowance = match action {
        Action::Charge { .. } => board.pace(unit),
        _ => board.allowance(unit, stops[0].ahead()),
    };
    let there = Move::to((*stops.last()?).into(), measured(board, &action), Some(action), Nothing {});
    let mut path: Vec<Point> = std::iter::once(board[unit].base).chain(stops).map(|stop| stop.at).collect();
    path.dedup();
    Some(Move { path, cost: distance, allowance, snap, ..there })
}

pub(super) fn charging(board: Board, unit: UnitId, target: UnitId) -> Dragged {
    match board.any_charge(unit, target) {
        Ok(charge) => Dragged {
            made: plotted(board, charge.into(), Some(Snap::Contact)),
            charge: Some(charge),
            refusal: None,
        },
        Err(refusal) => Dragged { refusal: Some(refusal), ..Dragged::default() },
    }
}

pub(super) fn moving(board: Board, unit: UnitId, to: Point, facing: Option<Facing>) -> Dragged {
    let base = board[unit].base;
    let heading =
        if base.at.distance(to).within(Inches::ZERO) { base.facing() } else { Facing::of(to - base.at) };
    let facing = facing.unwrap_or(heading);
    let refusal = match board.check_move(unit, to, facing) {
        Ok(_) => {
            return Dragged {
                made: plotted(board, Action::Move { unit, to, facing }, None),
                ..Dragged::default()
            };
        }
        Err(refusal) => refusal,
    };
    if let Err(refusal) = board.check_free_to_move(unit) {
        let turn = plotted(board, Action::Turn { unit }, Some(Snap::Contact));
        return Dragged { refusal: turn.is_none().then_some(refusal), made: turn, charge: None };
    }
    let exit = board.exit(unit.side()).map(|exit| exit.edge.outward().direction());
    let is_at_exit =
        exit.is_some_and(|way| board.game.table.room_for(&base.moved_to(to).bounds(), way).is_touching());
    if let Some(made) = plotted(board, Action::Leave { unit }, Some(Snap::Exit)).filter(|_| is_at_exit) {
        return Dragged { made: Some(made), ..Dragged::default() };
    }

    let pointed_at =
        board.state.standing(!unit.side()).find(|(_, enemy)| enemy.base.contains(to)).map(|(id, _)| id);
    let run_into = match refusal {
        Refusal::InTheWay { other, .. }
        | Refusal::NoRoom { other, .. }
        | Refusal::EndsInMelee { enemy: other, .. } => {
            Some(other).filter(|other| other.side() != unit.side())
        }
        _ => None,
    };
    let charge = pointed_at.or(run_into).map(|enemy| charging(board, unit, enemy)).unwrap_or_default();
    if charge.made.is_some() {
        return charge;
    }
    let (made, stopped_by) = as_far_as_allowed(board, unit, heading, base.at.distance(to), facing);
    let refusal = charge
        .refusal
        .or(stopped_by)
        .or(Some(refusal).filter(|refusal| !matches!(refusal, Refusal::TooFar { .. })));
    Dragged { made, charge: None, refusal }
}

fn as_far_as_allowed(
    board: Board,
    unit: UnitId,
    heading: Facing,
    wish: Inches,
    facing: Facing,
) -> (Option<Move>, Option<Refusal>) {
    let start = match board.check_pivot(unit, heading) {
        Ok(start) => start,
        Err(refusal) => return (None, Some(refusal)),
    };
    let full = wish.min(board.allowance(unit, start.ahead()));
    let obstacle = board.obstacle(unit, &start, full);
    let clear = obstacle.as_ref().map_or(full, |obstacle| obstacle.after - CLEARANCE);
    let runs = (0..STEPS_BACK).map(|back| clear * (1.0 - f64::from(back) / f64::from(STEPS_BACK)));
    let made = runs.filter(|run| *run > CLEARANCE).find_map(|run| {
        let snap = if run == full { Snap::FullReach } else { Snap::Clear };
        plotted(board, Action::Move { unit, to: start.at + start.ahead() * run, facing }, Some(snap))
    });
    (made, obstacle.map(|obstacle| obstacle.refusal))
}

pub(super) fn deploying(board: Board, unit: UnitId, to: Point, facing: Option<Facing>) -> Dragged {
    let side = unit.side();
    let base = board[unit].base.moved_to(to).turned_to(facing.unwrap_or(board[unit].base.facing()));
    let check = |base: Rect| {
        let placing = Placing { unit, at: base.at, facing: base.facing() };
        board.check_deploy(side, &[placing]).map(|_| placing)
    };
    let refusal = check(base).err();
    let zone = board.game.zones[side].bounds();
    let pushed_in = base.moved_to(to + zone.step_in(&base.bounds()));
    let rings = (1..=12).flat_map(|ring| {
        (0..16).map(move |spoke| (f64::from(ring), Edge::of(side).inward().turned(22.5 * f64::from(spoke))))
    });
    let nearby = rings.map(|(ring, way)| {
        pushed_in.moved_to(pushed_in.at + way.direction() * (base.width() * (ring / 12.0)))
    });
    let site = [base, pushed_in].into_iter().chain(nearby).find(|site| board.check_site(unit, site).is_ok());
    let made = site.and_then(|site| check(site).ok()).map(|placing| {
        let (action, to) =
            (Action::Deploy { placings: vec![placing] }, Pose { at: placing.at, facing: placing.facing });
        let snap = refusal.as_ref().map(|_| Snap::Clear);
        Move { snap, ..Move::to(to, measured(board, &action), Some(action), Nothing {}) }
    });
    Dragged { made, charge: None, refusal }
}

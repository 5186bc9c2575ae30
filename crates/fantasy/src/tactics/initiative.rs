//! When a side that looks ahead has to close.

use std::cmp::Ordering;

use engine::Side;
use geometry::Point;

use crate::rules::Board;
use crate::state::Step;
use crate::{Action, Edge, Phase, Status, View};

/// The turns for which a side that is not winning may wait for the enemy to come to it.
pub(super) const PATIENCE: u32 = 4;

pub(super) fn dawdles(view: View<'_>, action: &Action) -> bool {
    let board = view.board();
    view.deciding().is_some_and(|side| must_press_on(board, side)) && holds_back(board, action)
}

fn must_press_on(board: Board, side: Side) -> bool {
    let (state, scenario) = (board.state, &board.game.scenario);
    if (state.step, state.phase) != (Step::Acting, Phase::Movement) {
        return false;
    }
    if scenario.sides[side].exit.is_some() {
        return true;
    }
    let has_need = match board.defender() {
        Some(defender) => defender != side,
        None => scenario.objectives.is_empty() && has_waited_enough(board, side),
    };
    // One melee is not enough, since commanders can rally it to a standstill.
    let fighting = state.standing(side).filter(|(_, unit)| unit.in_melee).count();
    has_need && 2 * fighting < state.standing(side).count()
}

/// On open ground whoever closes first is at a disadvantage, so that must not go by whose go comes first. It falls
/// to the stronger army, which gives up more in a draw, and between equals to the one that has come further.
fn has_waited_enough(board: Board, side: Side) -> bool {
    let boldness = |side: Side| {
        let (units, ahead) = (board.state.standing(side), Edge::of(side).inward().direction());
        let advance = units.clone().map(|(_, unit)| (unit.base.at - board.game.table.centre()).dot(ahead));
        (units.map(|(id, _)| board.worth(id, 0.0)).sum::<f64>(), advance.sum::<f64>())
    };
    match board.rank(side, Status::Fallen).cmp(&board.rank(!side, Status::Fallen)) {
        Ordering::Less => false,
        Ordering::Equal if boldness(side) < boldness(!side) => board.state.turn > 2 * PATIENCE,
        _ => board.state.turn > PATIENCE,
    }
}

/// Whether it spends a move without getting an inch nearer to its side's exit, or with none, to the enemy.
fn holds_back(board: Board, action: &Action) -> bool {
    match *action {
        Action::Move { unit, to, .. } => {
            let (enemies, exit) = (board.state.standing(!unit.side()), board.exit(unit.side()));
            let gap = |at: Point| match exit {
                Some(exit) => at.dot(exit.edge.inward().direction()),
                None => enemies.clone().map(|(_, enemy)| enemy.base.distance(at).0).fold(f64::MAX, f64::min),
            };
            gap(to) > gap(board[unit].base.at) - 1.0
        }
        Action::Stay { unit } => !board[unit].in_melee,
        Action::Pass => true,
        _ => false,
    }
}

//! Morale: the order of tests, saving a unit that is failing one, and spending the points that are left.

use engine::{Pick, Side};

use super::attacks::lowest_die;
use super::weights::Spending;
use crate::rules::Board;
use crate::rules::attack::pips;
use crate::rules::throw::Throw;
use crate::{Action, UnitId};

/// Low ranks go first, since a unit that has tested cannot be made to test again by a friend's rout. Among
/// equals, the one most worth saving has first call on the points.
pub(crate) fn next_to_test(board: Board, side: Side) -> Option<UnitId> {
    board.tests_owed(side).best_by(|&id| {
        let fears_panic = board.tests_owed(side).any(|other| board.would_panic(id, other));
        board.worth(id, 0.0) + if fears_panic { 1000.0 / f64::from(board.troop(id).rank) } else { 0.0 }
    })
}

/// A rally that cannot wait for the dice. A point that is kept re-rolls a die only if need be, and can still rally
/// afterwards, so the last one is spent first only on a test that will probably fail. None goes on a lost cause.
pub(super) fn steady(board: Board, unit: UnitId) -> Option<Action> {
    if !board.must_rally_first(unit) {
        return None;
    }
    let points = points_for(board, unit);
    let relief = (points * i32::from(board.rules.rally_die + 1) / 2).min(board[unit].hits.into());
    let is_shaky = board.chance_to_hold(unit, 0) < if points > 1 { 0.85 } else { 0.5 };
    let can_save = board.chance_to_hold(unit, -(relief as i16)) > 0.1;
    (is_shaky && can_save).then_some(Action::Rally { unit, commander: None })
}

fn points_for(board: Board, unit: UnitId) -> i32 {
    board.payers(unit).map(|payer| i32::from(board[payer].points())).sum()
}

/// How far the dice that are down fall short.
pub(super) fn shortfall(board: Board, throw: &Throw) -> i32 {
    board.morale_test(throw.unit).shortfall(pips(&throw.faces))
}

/// A re-roll or a rally, whichever does more for a test that is failing, unless it is past saving.
pub(super) fn rescue(board: Board, throw: &Throw) -> Option<Action> {
    let (unit, short) = (throw.unit, shortfall(board, throw));
    let points = points_for(board, unit);
    if short <= 0 || points == 0 {
        return None;
    }
    let faces = i32::from(throw.dice.faces);
    let rally_faces = if board.rules.rallies_after_dice() { i32::from(board.rules.rally_die) } else { 0 };
    let at_least =
        |needed: i32, faces: i32| f64::from((faces - needed + 1).clamp(0, faces)) / f64::from(faces);
    let lucky = board[unit].this_go.luck > 0;
    // With more points to follow, progress counts as well as the chance of settling it now.
    let progress = if points > 1 { 0.2 } else { 0.0 };
    let rally = board.check_rally(unit, None).is_ok().then(|| {
        let score = at_least(short, rally_faces) + progress * f64::from(rally_faces + 1) / 2.0 + 0.05;
        (score, rally_faces, Action::Rally { unit, commander: None })
    });
    let reroll = lowest_die(throw).map(|(die, face)| {
        let (face, mean) = (i32::from(face), f64::from(faces + 1) / 2.0);
        let score =
            if lucky { 9.0 } else { at_least(face + short, faces) + progress * (mean - f64::from(face)) };
        (score, faces - face, Action::Reroll { die, commander: None })
    });
    let can_save = |&(_, most, _): &(f64, i32, Action)| {
        most > 0 && short <= most + (points - 1) * rally_faces.max(most - 1)
    };
    rally.into_iter().chain(reroll).filter(can_save).best_by(|option| option.0).map(|option| option.2)
}

/// The unit that gains most from a rally.
pub(super) fn most_in_need(board: Board, spending: &Spending, side: Side) -> Option<UnitId> {
    board.to_rally(side).best_by(|&id| {
        let removed = f64::from(board[id].hits).min(f64::from(board.rules.rally_die + 1) / 2.0);
        (board.worth(id, -removed) - board.worth(id, 0.0))
            * if board[id].in_melee { spending.rally_in_melee } else { 1.0 }
    })
}

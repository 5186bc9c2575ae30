//! F18: which chances are worth stopping for, to a player who wants to be asked only when much is at stake.

use engine::Side;
use engine::odds::approximate;

use crate::rules::Board;
use crate::rules::throw::{Stake, Throw};
use crate::state::{Step, Window};
use crate::tactics::{gain_from_reroll, is_worth_a_reroll};
use crate::{Attack, Effect, Fixed, Phase, UnitId};

/// The chance of a rout that makes a crisis.
const GRAVE: f64 = 1.0 / 3.0;
/// The hits that a re-roll must add on average, unless there are points to spare.
const WORTH_A_POINT: f64 = 1.5;

/// Whether much hangs on the chance that `side` now has. `can_cast` says what it could read on a unit.
pub(super) fn is_crisis(board: Board, side: Side, can_cast: impl Fn(Effect, UnitId) -> bool) -> bool {
    let must_be_stopped = |enemy: UnitId| {
        can_cast(Effect::Confusion, enemy)
            && board.strikes(!side).any(|it| it.unit == enemy && is_grave(board, it))
    };
    match board.state.step {
        // A scroll or a point that is not used now never will be.
        Step::Window(_) | Step::Rolled if board.state.turn >= board.rules.turn_limit => true,
        Step::Window(Window::Moved(enemy)) => must_be_stopped(enemy),
        Step::Window(Window::MovementBegins | Window::Swapped(_)) => {
            board.exit(!side).is_some() || board.state.standing_ids(!side).any(must_be_stopped)
        }
        Step::Window(Window::BeforeDice) => match board.throw().stake {
            Stake::Attack(attack) => is_grave(board, attack),
            Stake::Test => risk_from_jinx(board, board.throw()) >= GRAVE,
            Stake::Swap(_) | Stake::Backfire(_) => true,
        },
        Step::Rolled => match board.throw().stake {
            Stake::Attack(attack) => {
                gain_from_reroll(board, attack, board.throw()) >= WORTH_A_POINT
                    || is_worth_a_reroll(board, attack, board.throw())
            }
            _ => true,
        },
        Step::Acting if board.state.phase == Phase::Morale => {
            let shaky =
                || board.tests_owed(side).filter(|&unit| board.chance_to_hold(unit, 0) <= 1.0 - GRAVE);
            shaky().nth(1).is_some()
                || shaky().any(|unit| can_cast(Effect::Luck, unit))
                || board.tests_owed(side).any(|unit| board.must_rally_first(unit))
        }
        _ => true,
    }
}

/// A blow that is doubled, or that may well rout its target.
fn is_grave(board: Board, attack: Attack) -> bool {
    attack.blow.flank
        || attack.blow.frenzy
        || board.odds_of(attack).map_or(true, |[_, rout]| approximate(&rout) >= GRAVE)
}

/// How much likelier a test is to fail if one more of its dice is jinxed.
fn risk_from_jinx(board: Board, throw: &Throw) -> f64 {
    let lost = (f64::from(throw.dice.faces) + 1.0) / 2.0
        - f64::from(board.rules.fixed_face(Fixed::Jinx, throw.dice));
    board.chance_to_hold(throw.unit, 0) - board.chance_to_hold(throw.unit, lost.ceil() as i16)
}

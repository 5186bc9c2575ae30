//! Sharing an army among several players.

use engine::{Rostered, Side};

use super::staging::is_ready;
use crate::rules::Board;
use crate::rules::throw::Stake;
use crate::state::Step;
use crate::{Effect, UnitId, View};

pub(super) fn roster(view: View<'_>, side: Side) -> Vec<Rostered> {
    let board = view.board();
    let decides = board.decider() == Some(side);
    let rostered = |(id, _)| {
        let held = view.scrolls().filter(|&(holder, _)| decides && holder == id);
        let effects = held.map(|(_, spell)| board.game.spell(spell).effect);
        let castable: Vec<_> =
            effects.filter(|&effect| board.spell_targets(id, effect).next().is_some()).collect();
        Rostered {
            id: u16::from(id),
            name: board.name(id).to_owned(),
            awaited: is_ready(board, id) || castable.iter().any(|&effect| is_its_moment(board, id, effect)),
            may_join_in: !castable.is_empty()
                || decides && board[id].stands() && board.check_rally(id, None).is_ok(),
        }
    };
    board.state.all(side).map(rostered).collect()
}

/// Whether a team-mate who went on would cost a commander the chance to read a scroll that he could read now.
fn is_its_moment(board: Board, commander: UnitId, effect: Effect) -> bool {
    match (board.state.step, effect) {
        (Step::Rolled, Effect::Soothe) if board.throw().stake == Stake::Test => {
            board.spell_targets(commander, effect).any(|unit| unit == board.throw().unit)
        }
        (_, Effect::Soothe | Effect::Luck) => false,
        (Step::Window(_), _) => true,
        (step, _) => step == Step::Acting && board.state.go == commander.side(),
    }
}

pub(super) fn stage(board: Board) -> Option<u8> {
    match board.state.step {
        _ if board.is_a_rules_turn() => None,
        Step::Acting => Some(0),
        Step::LastRally(_) => Some(1),
        _ => None,
    }
}

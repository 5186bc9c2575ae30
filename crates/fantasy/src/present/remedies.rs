//! What each way of spending a point would do for a morale test.

use engine::odds::{Fraction, fraction};

use super::query::Remedy;
use crate::rules::throw::{Stake, Throw};
use crate::rules::{Board, BoardMut};
use crate::state::{Rally, Step};
use crate::{Action, View};

pub(super) fn remedies(view: View<'_>) -> Vec<Remedy> {
    let board = view.board();
    let is_test_down = |throw: &&Throw| throw.stake == Stake::Test && board.state.step == Step::Rolled;
    let Some(throw) = board.state.throw.as_ref().filter(is_test_down) else { return Vec::new() };
    let after_reroll = |die| board.odds_to_hold(Throw { rerolling: Some(die), ..throw.clone() });
    let rerolls = throw.free_dice().map(|die| (Action::Reroll { die, commander: None }, after_reroll(die)));
    let rally = (Action::Rally { unit: throw.unit, commander: None }, after_rally(board, throw));
    let remedy = |(action, hold): (Action, Fraction)| {
        Some(Remedy { action: view.allowed(action)?, hold: (&hold).into() })
    };
    rerolls.chain([rally]).filter_map(remedy).collect()
}

fn after_rally(board: Board, throw: &Throw) -> Fraction {
    let holds = |die: &u8| {
        let mut state = board.state.clone();
        let rally = Rally { commander: throw.unit, unit: throw.unit };
        BoardMut { game: board.game, state: &mut state, events: &mut () }.roll_rally(rally, *die);
        board.game.board(&state).is_holding(throw)
    };
    fraction((1..=board.rules.rally_die).filter(holds).count() as i64, board.rules.rally_die.into())
}

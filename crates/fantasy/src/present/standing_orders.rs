//! F18: standing orders, which answer for a player who does not want to be asked.

use engine::Side;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::crisis::is_crisis;
use super::remedies::{could_hold, points_for};
use super::staging::is_good;
use crate::rules::Board;
use crate::rules::throw::Stake;
use crate::state::{Step, Window};
use crate::tactics::next_to_test;
use crate::{Action, Effect, Phase, UnitId, View};

/// When a player wants to be asked, at each kind of moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Orders {
    /// During the enemy's Movement phase.
    pub movement: Asking,
    /// When the enemy declares an attack.
    pub attacks: Asking,
    /// Before and after morale tests, and for the last rallies.
    pub morale: Asking,
    /// After the player's own attack and swap dice.
    pub rerolls: Asking,
    /// When the player has only one strike to make or, for `in_a_crisis`, no unit has a choice of target.
    #[serde(default)]
    pub strikes: Asking,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Asking {
    /// Whenever the rules allow. This gives nothing away.
    #[default]
    Always,
    /// When a point, or the right scroll if it were held, would make a difference. This gives nothing away.
    WhenItMatters,
    /// When a point, or a scroll that really is held, would make a difference. An enemy may notice.
    WhenAble,
    /// As `WhenAble`, but only if much is at stake.
    InACrisis,
    Never,
}

impl Asking {
    fn goes_by_what_is_held(self) -> bool {
        matches!(self, Asking::WhenAble | Asking::InACrisis)
    }
}

impl Orders {
    pub(super) fn usual(against_computer: bool) -> Orders {
        let asking = if against_computer { Asking::InACrisis } else { Asking::WhenItMatters };
        Orders { movement: asking, attacks: asking, morale: asking, rerolls: asking, strikes: asking }
    }

    /// Whether a player who held no useful scroll would have nothing to decide, and going on would settle no dice.
    /// `view` shows no scrolls.
    pub(super) fn stop_only_for_scrolls(&self, view: View<'_>) -> bool {
        let board = view.board();
        let settles_nothing = match board.state.step {
            Step::Window(Window::BeforeDice) => {
                let roller = &board[board.throw().unit];
                roller.jinxes == 0 && roller.this_go.luck == 0
            }
            step => matches!(step, Step::Window(_) | Step::Acting),
        };
        let [movement, attacks, morale, rerolls, strikes] =
            [self.movement, self.attacks, self.morale, self.rerolls, self.strikes]
                .map(|asking| if asking == Asking::Always { asking } else { Asking::WhenAble });
        settles_nothing && Orders { movement, attacks, morale, rerolls, strikes }.would_pass(view)
    }

    /// What is done for the player, who is then not asked.
    pub(super) fn answer(&self, view: View<'_>) -> Option<Action> {
        let (board, side) = (view.board(), view.deciding()?);
        let chooses_for_player = self.morale == Asking::InACrisis && !board.game.mapless();
        match board.state.step {
            // Points that are about to lapse can only do good, and only one unit can use them.
            Step::LastRally(_) if chooses_for_player && points_lapse(board, side) => {
                let hurt: Vec<_> = board.to_rally(side).collect();
                let &[unit] = &hurt[..] else { return None };
                Some(Action::Rally { unit, commander: None })
            }
            _ if !self.would_pass(view) => None,
            Step::Acting if chooses_for_player && board.state.phase == Phase::Morale => {
                next_to_test(board, side).map(|unit| Action::Test { unit })
            }
            _ => Some(Action::Pass),
        }
    }

    /// Whether the strikes that are left offer so little choice that `strikes` may answer for them.
    fn cover_strikes(&self, board: Board, side: Side) -> bool {
        let strikers: Vec<_> = board.strikes(side).map(|strike| strike.unit).collect();
        strikers.len() < 2
            || self.strikes == Asking::InACrisis && strikers.windows(2).all(|pair| pair[0] != pair[1])
    }

    fn would_pass(&self, view: View<'_>) -> bool {
        let Some(side) = view.deciding() else { return false };
        let state = view.board().state;
        let asking = match (state.step, state.phase) {
            _ if state.panic.is_some() || view.board().awaits_holders() => return false,
            (Step::Acting, Phase::Movement | Phase::Melee) if view.board().game.mapless() => return false,
            (Step::Acting, Phase::Movement) => return has_only_a_bluff(view, side, self.movement),
            (Step::Acting, Phase::Shooting) => return has_only_a_bluff(view, side, self.attacks),
            (_, Phase::Morale) => self.morale,
            (Step::Acting, Phase::Melee) if self.cover_strikes(view.board(), side) => self.strikes,
            (Step::Acting, _) => return false,
            (Step::Rolled, _) => self.rerolls,
            (_, Phase::Movement) => self.movement,
            _ => self.attacks,
        };
        match asking {
            Asking::Always => false,
            Asking::Never => true,
            _ => !matters(view, side, asking),
        }
    }
}

fn points_lapse(board: Board, side: Side) -> bool {
    side != board.state.go || !board.rules.points_keep()
}

/// Whether passing gives up no move or shot: it lets the dice stand, or takes the strikes or the tests in file order.
pub(super) fn is_slight(board: Board) -> bool {
    let (step, phase) = (board.state.step, board.state.phase);
    !board.game.mapless() && (step == Step::Rolled || step == Step::Acting && phase >= Phase::Melee)
}

/// How many such spells could be cast on a unit that `wanted` picks: by what is held, or by what might be.
fn castings(
    view: View<'_>,
    side: Side,
    asking: Asking,
    effect: Effect,
    wanted: impl Fn(UnitId) -> bool,
) -> usize {
    let board = view.board();
    let held = |commander| {
        view.scrolls().filter(|held| held.0 == commander && board.game.spell(held.1).effect == effect).count()
    };
    let readers = board.state.standing(side).filter(|(_, unit)| unit.scrolls() > 0);
    readers
        .filter(|&(commander, _)| board.spell_targets(commander, effect).any(&wanted))
        .map(
            |(commander, unit)| {
                if asking.goes_by_what_is_held() { held(commander) } else { unit.scrolls().into() }
            },
        )
        .sum()
}

/// Whether one of the player's own phases has stopped only for scrolls that are not in fact held.
fn has_only_a_bluff(view: View<'_>, side: Side, asking: Asking) -> bool {
    let board = view.board();
    let can_act =
        |id| if board.state.phase == Phase::Movement { board.may_move(id) } else { board.may_shoot(id) };
    let effects = [Effect::Swap, Effect::Swiftness, Effect::Fireball, Effect::ArrowStorm, Effect::Special];
    asking.goes_by_what_is_held()
        && !board.state.standing(side).any(|(id, _)| can_act(id))
        && effects.into_iter().all(|effect| castings(view, side, asking, effect, |_| true) == 0)
}

fn matters(view: View<'_>, side: Side, asking: Asking) -> bool {
    let board = view.board();
    let on = |effect, unit: UnitId| castings(view, side, asking, effect, |target| target == unit) > 0;
    let could_help = match board.state.step {
        Step::Window(Window::Moved(unit)) => board[unit].in_melee && on(Effect::Confusion, unit),
        Step::Window(Window::MovementBegins | Window::Swapped(_)) => {
            castings(view, side, asking, Effect::Confusion, |_| true) > 0
        }
        Step::Window(Window::BeforeDice) => {
            on(Effect::Jinx, board.throw().unit)
                || board.declared_attack().is_some_and(|attack| on(Effect::Ward, attack.target))
        }
        Step::Rolled if is_good(board, board.throw()) => false,
        Step::Rolled if board.throw().stake == Stake::Test => {
            let unit = board.throw().unit;
            could_hold(
                board,
                points_for(board, unit),
                castings(view, side, asking, Effect::Soothe, |it| it == unit),
            )
        }
        Step::Rolled => board.may_reroll(),
        Step::Acting if board.state.phase == Phase::Melee => {
            board.strikes(side).any(|strike| on(Effect::Frenzy, strike.unit) || on(Effect::Luck, strike.unit))
        }
        Step::LastRally(_) => points_lapse(board, side),
        _ => {
            let owed = || board.tests_owed(side);
            let order_counts = owed().nth(1).is_some()
                && owed().any(|unit| {
                    board.payer(unit).is_some() || owed().any(|other| board.would_panic(unit, other))
                });
            order_counts || owed().any(|unit| on(Effect::Luck, unit) || board.must_rally_first(unit))
        }
    };
    could_help && (asking != Asking::InACrisis || is_crisis(board, side, on))
}

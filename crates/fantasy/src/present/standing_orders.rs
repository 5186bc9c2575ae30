//! F18: standing orders, which answer for a player who does not want to be asked.

use engine::Side;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::staging::is_good;
use crate::rules::Board;
use crate::rules::attack::pips;
use crate::rules::morale::MoraleTest;
use crate::rules::throw::Stake;
use crate::state::{Step, Window};
use crate::{Effect, Phase, UnitId, View};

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
    /// When the player has only one strike to make.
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
    Never,
}

impl Orders {
    pub(super) fn usual(against_computer: bool) -> Orders {
        let asking = if against_computer { Asking::WhenAble } else { Asking::WhenItMatters };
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

    pub(super) fn would_pass(&self, view: View<'_>) -> bool {
        let Some(side) = view.deciding() else { return false };
        let state = view.board().state;
        let asking = match (state.step, state.phase) {
            _ if state.panic.is_some() || view.board().awaits_holders() => return false,
            (Step::Acting, Phase::Movement | Phase::Melee) if view.board().game.mapless() => return false,
            (Step::Acting, Phase::Movement) => return has_only_a_bluff(view, side, self.movement),
            (Step::Acting, Phase::Shooting) => return has_only_a_bluff(view, side, self.attacks),
            (_, Phase::Morale) => self.morale,
            (Step::Acting, Phase::Melee) if view.board().strikes(side).nth(1).is_none() => self.strikes,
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

/// Whether passing gives up no move or shot: it lets the dice stand, or takes the strikes or the tests in file order.
pub(super) fn is_slight(board: Board) -> bool {
    let (step, phase) = (board.state.step, board.state.phase);
    !board.game.mapless() && (step == Step::Rolled || step == Step::Acting && phase >= Phase::Melee)
}

/// Whether a spell could be cast on a unit that `wanted` picks: by what is held, or by what might be.
fn could_cast(
    view: View<'_>,
    side: Side,
    asking: Asking,
    effect: Effect,
    wanted: impl Fn(UnitId) -> bool,
) -> bool {
    let board = view.board();
    let holds = |commander| {
        view.scrolls().any(|held| held.0 == commander && board.game.spell(held.1).effect == effect)
    };
    let readers = board.state.standing(side).filter(|(_, unit)| unit.scrolls() > 0).map(|(id, _)| id);
    let mut readers = readers.filter(|&commander| asking == Asking::WhenItMatters || holds(commander));
    readers.any(|commander| board.spell_targets(commander, effect).any(&wanted))
}

/// Whether one of the player's own phases has stopped only for scrolls that are not in fact held.
fn has_only_a_bluff(view: View<'_>, side: Side, asking: Asking) -> bool {
    let board = view.board();
    let can_act =
        |id| if board.state.phase == Phase::Movement { board.may_move(id) } else { board.may_shoot(id) };
    let effects = [Effect::Swap, Effect::Swiftness, Effect::Fireball, Effect::ArrowStorm];
    asking == Asking::WhenAble
        && !board.state.standing(side).any(|(id, _)| can_act(id))
        && !effects.into_iter().any(|effect| could_cast(view, side, asking, effect, |_| true))
}

fn matters(view: View<'_>, side: Side, asking: Asking) -> bool {
    let board = view.board();
    let on = |effect, unit: UnitId| could_cast(view, side, asking, effect, |target| target == unit);
    match board.state.step {
        Step::Window(Window::Moved(unit)) => board[unit].in_melee && on(Effect::Confusion, unit),
        Step::Window(Window::MovementBegins | Window::Swapped(_)) => {
            could_cast(view, side, asking, Effect::Confusion, |_| true)
        }
        Step::Window(Window::BeforeDice) => {
            on(Effect::Jinx, board.throw().unit)
                || board.declared_attack().is_some_and(|attack| on(Effect::Ward, attack.target))
        }
        Step::Rolled if is_good(board, board.throw()) => false,
        Step::Rolled if board.throw().stake == Stake::Test => {
            could_be_saved(board, on(Effect::Soothe, board.throw().unit))
        }
        Step::Rolled => board.may_reroll(),
        Step::Acting if board.state.phase == Phase::Melee => {
            board.strikes(side).any(|strike| on(Effect::Frenzy, strike.unit) || on(Effect::Luck, strike.unit))
        }
        Step::LastRally(_) => side != board.state.go || !board.rules.points_keep(),
        _ => {
            let owed = || board.tests_owed(side);
            let order_counts = owed().nth(1).is_some()
                && owed().any(|unit| {
                    board.payer(unit).is_some() || owed().any(|other| board.would_panic(unit, other))
                });
            order_counts || owed().any(|unit| on(Effect::Luck, unit) || board.must_rally_first(unit))
        }
    }
}

/// Whether a failing test would hold if every point in reach, and every scroll, did the most that it could.
fn could_be_saved(board: Board, may_soothe: bool) -> bool {
    let (throw, rules, unit) = (board.throw(), board.rules, board.throw().unit);
    let scrolls = board.state.standing(unit.side()).flat_map(|(_, friend)| 0..friend.scrolls());
    let hits = scrolls.filter(|_| may_soothe).fold(board[unit].hits, |hits, _| hits - rules.soothed(hits));
    let points = board.payers(unit).map(|payer| usize::from(board[payer].points())).sum();
    let rerolls = throw.free_dice().map(|die| throw.dice.faces - throw.faces[usize::from(die)]);
    let rallies = std::iter::repeat_n(rules.rally_die, if rules.rallies_after_dice() { points } else { 0 });
    let mut gains: Vec<u16> = rerolls.chain(rallies).map(u16::from).collect();
    gains.sort_unstable();
    let best: u16 = gains.iter().rev().take(points).sum();
    MoraleTest { hits, ..board.morale_test(unit) }.holds(pips(&throw.faces) + best)
}

//! What each scroll is worth now, against keeping it.

use engine::Pick;

use super::attacks::{best_attack, gain_of, lowest_die, value_of};
use super::morale::shortfall;
use super::weights::Spending;
use crate::rules::Board;
use crate::rules::throw::Stake;
use crate::state::{SpellId, Step, Window};
use crate::{Action, Effect, Fixed, Phase, SwapWith, UnitId, View};

/// One way of reading one scroll.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    commander: UnitId,
    spell: SpellId,
    target: UnitId,
    other: Option<UnitId>,
    /// In the units of [`Board::worth`].
    pub gain: f64,
}

impl Reading {
    pub fn action(self, board: Board) -> Action {
        let swap = self.other.map(|other| SwapWith { other, facing: None, other_facing: None });
        let spell = board.game.spell_key(self.spell).clone();
        Action::Cast { commander: self.commander, spell, target: self.target, swap }
    }
}

/// Every legal reading of the viewer's scrolls, a swap only out of a melee and with its best partner.
pub(super) fn readings(view: View<'_>) -> impl Iterator<Item = Reading> {
    let board = view.board();
    view.scrolls().flat_map(move |(commander, spell)| {
        let effect = board.game.spell(spell).effect;
        board
            .spell_targets(commander, effect)
            .filter(move |&target| effect != Effect::Swap || board[target].in_melee)
            .filter(move |&target| board.spell_reaches(commander, spell, target))
            .map(move |target| {
                let other = (effect == Effect::Swap)
                    .then(|| board.swap_partners(target).best_by(|&other| relief(board, target, other)))
                    .flatten();
                let gain = other.map_or_else(
                    || gain(board, commander, effect, target),
                    |other| relief(board, target, other),
                );
                Reading { commander, spell, target, other, gain }
            })
    })
}

/// The reading that pays best, if any pays enough. A scroll is worth less when its holder may not live to
/// read it, or time is running out.
pub(super) fn sound_reading(view: View<'_>, spending: &Spending) -> Option<Action> {
    let board = view.board();
    let surplus = |reading: &Reading| {
        let is_pressed = board.state.turn + 2 > board.rules.turn_limit
            || board.chance_to_hold(reading.commander, 3) < 0.6
            || board[reading.commander].scrolls() > 2;
        reading.gain - if is_pressed { spending.keep_when_pressed } else { spending.keep_scroll }
    };
    readings(view).best_by(surplus).filter(|best| surplus(best) > 0.0).map(|best| best.action(board))
}

fn gain(board: Board, commander: UnitId, effect: Effect, target: UnitId) -> f64 {
    let (state, worth) = (board.state, board.worth(target, 0.0) + 3.0);
    let throw = state.throw.as_ref().filter(|throw| throw.unit == target);
    let failing = throw.filter(|throw| throw.stake == Stake::Test && state.step == Step::Rolled);
    let short = failing.map_or(0, |throw| shortfall(board, throw));
    let strike = || best_attack(board, board.strikes(target.side()).filter(|attack| attack.unit == target));
    let striking = || strike().map_or(0.0, |attack| value_of(board, attack));
    let is_choosing_test =
        state.phase == Phase::Morale && state.step == Step::Acting && board.owes_test(target);
    match effect {
        // The chances to shoot are few, so these two are taken when they come.
        Effect::Fireball => {
            2.0 + board.check_fireball(commander, target).map_or(0.0, |attack| value_of(board, attack))
        }
        Effect::ArrowStorm => 2.0 + board.troop(target).shoot.0.map_or(0.0, |dice| dice.mean() / 4.0),
        Effect::Frenzy => striking() * 0.8 * board.chance_to_hold(target, 3),
        // Its rule lets it be read only when it would do something.
        Effect::Special => 3.0,
        Effect::Swiftness => dash(board, target),
        Effect::Soothe if short > 0 && short <= board.rules.soothed(board[target].hits).into() => worth,
        Effect::Luck if board[target].this_go.luck > 0 => 0.0,
        Effect::Luck if short > 0 => {
            let lucky = board.rules.fixed_face(Fixed::Luck, board.rules.morale_dice);
            let saves =
                failing.and_then(lowest_die).is_some_and(|(_, face)| i32::from(face) + short <= lucky.into());
            if saves && short > 1 { worth } else { 0.0 }
        }
        Effect::Luck if is_choosing_test && board.payer(target).is_none() => {
            worth * (board.chance_to_hold(target, -3) - board.chance_to_hold(target, 0))
        }
        Effect::Luck if state.phase == Phase::Melee && state.step == Step::Acting => striking() * 0.5,
        // Until the enemy's unit is in melee, it is not known what confusing it would save.
        Effect::Confusion => striking() * 0.9,
        Effect::Jinx if board[target].jinxes > 0 || state.step != Step::Window(Window::BeforeDice) => 0.0,
        Effect::Jinx => match throw.map(|throw| throw.stake) {
            Some(Stake::Attack(attack)) if attack.blow.frenzy => value_of(board, attack),
            Some(Stake::Attack(attack)) => value_of(board, attack) * 0.65,
            Some(Stake::Test) => worth * (board.chance_to_hold(target, 0) - board.chance_to_hold(target, 3)),
            Some(Stake::Swap(_)) => worth,
            _ => 0.0,
        },
        Effect::Ward => board.declared_attack().map_or(0.0, |attack| value_of(board, attack) * 0.8),
        _ => 0.0,
    }
}

/// A second move pays when it turns a march into a charge.
fn dash(board: Board, id: UnitId) -> f64 {
    if board[id].this_go.moves > 0 {
        return board.obvious_charges(id).map(|charge| gain_of(board, &charge) + 1.5).fold(0.0, f64::max);
    }
    let must_leave = board.exit(id.side()).is_some();
    let is_a_step_short = |enemy: &UnitId| {
        let pace = board.pace(id).0;
        board[*enemy].in_melee && (pace..1.6 * pace).contains(&board.gap(id, *enemy).0)
    };
    match board.state.standing_ids(!id.side()).find(is_a_step_short) {
        _ if must_leave => 2.0,
        Some(enemy) => board.harm(enemy, board.punch(id, enemy)),
        None => 0.0,
    }
}

/// A swap pays when it puts a fresh friend into a fight that a spent one is losing.
fn relief(board: Board, friend: UnitId, other: UnitId) -> f64 {
    let (spent, fresh) = if board[friend].in_melee { (friend, other) } else { (other, friend) };
    let foe =
        board.attackers(spent).next().filter(|_| other.side() == friend.side() && !board[fresh].in_melee);
    let Some((foe, _)) = foe else { return -1.0 };
    let fares = |id: UnitId| board.harm(foe, board.punch(id, foe)) - board.harm(id, board.punch(foe, id));
    let risk = f64::from(board.rules.swap_fails) / f64::from(board.rules.swap_die);
    let is_insured = board.payer(friend).is_some();
    1.5 * (fares(fresh) - fares(spent))
        - board.worth(friend, 0.0) * if is_insured { risk * risk } else { risk }
}

//! Sound tactics with no look-ahead.

use engine::{Pick, Player, Side, Stream};

use super::attacks::{best_attack, lowest_die, next_shots, pays_to_reroll};
use super::formation::battle_line;
use super::magic::sound_reading;
use super::manoeuvre::{next_to_move, shoots_in_peace};
use super::morale::{most_in_need, next_to_test, rescue, steady};
use super::outlook::Outlook;
use super::weights::{FITTED, Weights};
use crate::rules::Board;
use crate::rules::throw::Stake;
use crate::state::Step;
use crate::{Action, Effect, Fantasy, Phase, View};

/// The default computer player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drill;

impl Player<Fantasy> for Drill {
    fn choose(&mut self, view: View<'_>, stream: &mut Stream) -> Action {
        choose(view, &FITTED.drill, stream)
    }
}

/// The same player, while it is being coached.
impl Player<Fantasy> for Weights {
    fn choose(&mut self, view: View<'_>, stream: &mut Stream) -> Action {
        choose(view, self, stream)
    }
}

fn choose(view: View<'_>, weights: &Weights, stream: &mut Stream) -> Action {
    let (board, side) = (view.board(), view.board().state.go);
    match board.state.phase {
        Phase::Muster => muster(board, side, stream.bits()),
        Phase::Deployment => deploy(board, side, stream.between(-0.8, 0.8)),
        _ => sound_choice(view, weights),
    }
}

/// Each `whim` gives an army of its own.
pub(super) fn muster(board: Board, side: Side, whim: u64) -> Action {
    let (game, stream) = (board.game, &mut Stream::new(whim));
    let pattern = stream.pick(&game.ready_armies[side]);
    let army = pattern.map(|ready| game.appraisal().army(board.rules, &ready.army, stream));
    Action::Muster { army: Box::new(army.unwrap_or_default()) }
}

pub(super) fn deploy(board: Board, side: Side, shift: f64) -> Action {
    let placings =
        if board.undeployed(side).next().is_some() { battle_line(board, side, shift) } else { Vec::new() };
    if placings.is_empty() { Action::Pass } else { Action::Deploy { placings } }
}

/// What drill does, wherever it does not leave the choice to chance.
pub(super) fn sound_choice(view: View<'_>, weights: &Weights) -> Action {
    let (board, spending) = (view.board(), &weights.points);
    let Some(side) = view.deciding() else { return Action::Pass };
    let choice = match (board.state.step, board.state.phase) {
        (_, Phase::Muster) => Some(muster(board, side, 0)),
        (_, Phase::Delivery) => hand_out(view, side),
        (_, Phase::Deployment) => Some(deploy(board, side, 0.0)),
        (Step::Rolled, _) => sound_reading(view, spending).or_else(|| after_dice(board, weights)),
        // Points last through the enemy's go, when it will be clearer who needs them.
        (Step::LastRally(_), _) if side == board.state.go && board.rules.points_keep() => None,
        (Step::LastRally(_), _) => {
            most_in_need(board, spending, side).map(|unit| Action::Rally { unit, commander: None })
        }
        (Step::Acting, phase) => sound_reading(view, spending).or_else(|| match phase {
            Phase::Movement => next_to_move(board, side).map(|unit| {
                let is_fireball =
                    |(holder, spell)| holder == unit && board.game.spell(spell).effect == Effect::Fireball;
                match board[unit].in_melee {
                    true => Action::Turn { unit },
                    false if shoots_in_peace(board, unit) => Action::Stay { unit },
                    false => Outlook::of(board, weights, unit).best(view.scrolls().any(is_fireball)),
                }
            }),
            Phase::Shooting => best_attack(board, next_shots(board, side)).map(Action::from),
            Phase::Melee => best_attack(board, board.strikes(side)).map(Action::from),
            _ => next_to_test(board, side).map(|unit| steady(board, unit).unwrap_or(Action::Test { unit })),
        }),
        _ => sound_reading(view, spending),
    };
    choice.unwrap_or(Action::Pass)
}

/// The toughest commander takes most, and a blank becomes the surest defence that the table offers.
fn hand_out(view: View<'_>, side: Side) -> Option<Action> {
    let board = view.board();
    let commanders = board.state.all(side).filter(|(_, unit)| unit.commander.is_some());
    let (commander, _) =
        commanders.best_by(|&(id, unit)| board.worth(id, 0.0) - 2.0 * f64::from(unit.scrolls()))?;
    let liking = |effect| {
        [Effect::Jinx, Effect::Ward, Effect::Confusion, Effect::Soothe, Effect::Special]
            .iter()
            .position(|&e| e == effect)
    };
    let favourite = board.game.real_spells().max_by_key(|&spell| liking(board.game.spell(spell).effect));
    let spell = favourite.filter(|_| view.delivered().first() == Some(&None));
    Some(Action::Give { scroll: 0, commander, spell: spell.map(|spell| board.game.spell_key(spell).clone()) })
}

fn after_dice(board: Board, weights: &Weights) -> Option<Action> {
    let throw = board.throw();
    let is_bad = match throw.stake {
        Stake::Test => return rescue(board, throw),
        Stake::Attack(attack) => pays_to_reroll(board, &weights.points, attack, throw),
        Stake::Swap(_) => board.rules.is_lost_in_swap(throw.faces[0]),
        Stake::Backfire(_) => false,
    };
    lowest_die(throw)
        .filter(|_| is_bad && board.may_reroll())
        .map(|(die, _)| Action::Reroll { die, commander: None })
}

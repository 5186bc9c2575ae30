//! Sound tactics with no look-ahead.

use engine::{Player, Side, Stream};

use super::attacks::{best_attack, is_worth_a_reroll, lowest_die, next_shots};
use super::formation::battle_line;
use super::magic::sound_reading;
use super::manoeuvre::{best_by, manoeuvre, next_to_move};
use super::morale::{most_in_need, next_to_test, rescue};
use crate::rules::Field;
use crate::rules::throw::Stake;
use crate::state::Step;
use crate::{Action, Effect, Fantasy, Phase, View};

/// The default computer player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drill;

impl Player<Fantasy> for Drill {
    fn choose(&mut self, view: View<'_>, stream: &mut Stream) -> Action {
        let (field, side) = (view.field(), view.field().battle.go);
        match field.battle.phase {
            Phase::Muster => muster(field, side, stream.below(field.game.ready_armies[side].len())),
            Phase::Deployment => deploy(field, side, stream.between(-0.8, 0.8)),
            _ => sound_choice(view),
        }
    }
}

pub(super) fn muster(field: Field, side: Side, choice: usize) -> Action {
    let ready = field.game.ready_armies[side].get(choice);
    Action::Muster { army: Box::new(ready.map(|ready| ready.army.clone()).unwrap_or_default()) }
}

pub(super) fn deploy(field: Field, side: Side, shift: f64) -> Action {
    let placings =
        if field.undeployed(side).next().is_some() { battle_line(field, side, shift) } else { Vec::new() };
    if placings.is_empty() { Action::Pass } else { Action::Deploy { placings } }
}

/// What drill does, wherever it does not leave the choice to chance.
pub(super) fn sound_choice(view: View<'_>) -> Action {
    let field = view.field();
    let Some(side) = view.deciding() else { return Action::Pass };
    let choice = match (field.battle.step, field.battle.phase) {
        (_, Phase::Muster) => Some(muster(field, side, 0)),
        (_, Phase::Delivery) => hand_out(view, side),
        (_, Phase::Deployment) => Some(deploy(field, side, 0.0)),
        (Step::Rolled, _) => sound_reading(view).or_else(|| after_dice(field)),
        // Points last through the enemy's go, when it will be clearer who needs them.
        (Step::LastRally(_), _) if side == field.battle.go => None,
        (Step::LastRally(_), _) => {
            most_in_need(field, side).map(|unit| Action::Rally { unit, commander: None })
        }
        (Step::Acting, phase) => sound_reading(view).or_else(|| match phase {
            Phase::Movement => next_to_move(field, side).map(|unit| {
                let is_fireball =
                    |(holder, spell)| holder == unit && field.game.spell(spell).effect == Effect::Fireball;
                manoeuvre(field, unit, view.scrolls().any(is_fireball))
            }),
            Phase::Shooting => best_attack(field, next_shots(field, side)).map(Action::from),
            Phase::Melee => best_attack(field, field.strikes(side)).map(Action::from),
            _ => next_to_test(field, side).map(|unit| Action::Test { unit }),
        }),
        _ => sound_reading(view),
    };
    choice.unwrap_or(Action::Pass)
}

/// The toughest commander takes most, and a blank becomes the surest defence that the table offers.
fn hand_out(view: View<'_>, side: Side) -> Option<Action> {
    let field = view.field();
    let commanders = field.battle.all(side).filter(|(_, unit)| unit.commander.is_some());
    let (commander, _) =
        best_by(commanders, |&(id, unit)| field.worth(id, 0.0) - 2.0 * f64::from(unit.scrolls()))?;
    let liking = |effect| {
        [Effect::Jinx, Effect::Ward, Effect::Confusion, Effect::Soothe].iter().position(|&e| e == effect)
    };
    let favourite = field.game.real_spells().max_by_key(|&spell| liking(field.game.spell(spell).effect));
    let spell = favourite.filter(|_| view.delivered().first() == Some(&None));
    Some(Action::Give { scroll: 0, commander, spell: spell.map(|spell| field.game.spell_key(spell).clone()) })
}

fn after_dice(field: Field) -> Option<Action> {
    let throw = field.throw();
    let is_bad = match throw.stake {
        Stake::Test => return rescue(field, throw),
        Stake::Attack(attack) => is_worth_a_reroll(field, attack, throw),
        Stake::Swap(_) => throw.faces[0] <= field.rules.swap_fails,
        Stake::Backfire(_) => false,
    };
    lowest_die(throw)
        .filter(|_| is_bad && field.may_reroll())
        .map(|(die, _)| Action::Reroll { die, commander: None })
}

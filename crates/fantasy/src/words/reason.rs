//! What an action achieves, in one line, for a hint.

use engine::{Text, text};
use geometry::Face;

use super::phrases::{count, face_name};
use crate::rules::Field;
use crate::rules::dispatch::Order;
use crate::rules::movement::March;
use crate::state::Step;
use crate::{Action, Attack, Ground, Phase, UnitId, View};

pub(crate) fn reason(view: View<'_>, action: &Action) -> Option<Text> {
    let field = view.field();
    Some(match view.check(action).ok()?.0 {
        Order::Attack(attack) => text!["It ", prospects(field, attack)],
        Order::Charge(charge) => {
            let attack = field.strike(charge.unit, charge.squared_up.at, charge.target, charge.face);
            let edge = if charge.face == Face::Front {
                "It strikes first, and "
            } else {
                "It catches them facing away, and "
            };
            text![edge, prospects(field, attack)]
        }
        Order::Move(march) => march_to(field, march),
        Order::Stay(unit) if field.may_shoot(unit) => text!["A unit that stays still can shoot."],
        Order::Stay(_) => text!["It is as well placed here as anywhere that it could go."],
        Order::Turn { .. } => {
            text!["Facing its attacker, it can strike back and no longer takes extra hits."]
        }
        Order::Leave(_) => text!["Each unit that gets away brings victory nearer."],
        Order::Test(unit) if field.tests_owed(unit.side()).any(|other| field.would_panic(unit, other)) => {
            text!["Once it has tested, a friend's rout cannot make it test again."]
        }
        Order::Test(unit) => {
            text!["Unaided, it holds ", percent(field.chance_to_hold(unit, 0)), " of the time."]
        }
        Order::Reroll { .. } => {
            text!["A new die is likely to be better, and this is a good use for a point."]
        }
        Order::Rally(rally) => text![
            field.unit(rally.unit),
            " would be safer with fewer than ",
            count(field[rally.unit].hits, "hit"),
            "."
        ],
        Order::Cast(casting) => text![&field.game.spell(casting.spell).text],
        Order::Deploy(_) => {
            text!["Solid troops go in the middle, near the commander, and fast ones on the wings."]
        }
        Order::Pass if matches!(field.battle.step, Step::Window(_) | Step::Rolled) => {
            text!["Points and scrolls may do more later."]
        }
        Order::Pass if field.battle.phase == Phase::Movement => {
            text!["The rest are well enough where they are."]
        }
        Order::Pass | Order::Muster(..) | Order::Give { .. } | Order::Attach { .. } => return None,
        Order::Panic(_) | Order::Hold { .. } | Order::Moved => return None,
    })
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", chance * 100.0)
}

fn prospects(field: Field, attack: Attack) -> Text {
    let rout = engine::odds::approximate(&field.odds_of(attack)[1]);
    let rout = (rout >= 0.05).then(|| text![", with a ", percent(rout), " chance of a rout"]);
    text![format!("does {:.1} hits on average", field.mean_hits(attack)), rout, "."]
}

fn march_to(field: Field, March { unit, to, .. }: March) -> Text {
    let mut battle = field.battle.clone();
    battle[unit].base = to;
    battle.units.iter_mut().flatten().for_each(|unit| unit.this_go = Default::default());
    let then = field.game.field(&battle);
    let enemies = || then.battle.standing(!unit.side()).map(|(enemy, _)| enemy);
    let charge = |from: UnitId, at: UnitId| {
        then.in_charge_reach(from, at).then(|| then.obvious_charge(from, at).ok()).flatten()
    };
    let is_safe = enemies().all(|enemy| charge(enemy, unit).is_none());
    let threat =
        enemies().filter_map(|enemy| charge(unit, enemy)).max_by_key(|charge| charge.face != Face::Front);
    let mut objectives = field.game.scenario.objectives.iter();
    let objective = objectives.find(|objective| to.distance(objective.at).within(objective.radius));
    let mark = then.check_shot_left(unit).ok().and_then(|_| then.marks(unit).next());
    let aim = match (objective, mark, threat) {
        (Some(objective), ..) => text!["From there it contests ", &objective.name],
        (_, Some(mark), _) => text!["From there it can shoot at ", field.unit(mark), " next turn"],
        (.., Some(charge)) => {
            text!["From there it threatens the ", face_name(charge.face), " of ", field.unit(charge.target)]
        }
        _ if field.game.terrain.is_in(to.at, Ground::blocks_sight) => text!["It gains good ground"],
        _ => text!["It gets into position"],
    };
    text![aim, is_safe.then_some(", and no enemy can charge it"), "."]
}

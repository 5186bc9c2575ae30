//! The first side's chance of winning, as a logistic function of a few features of the position.

use engine::Side;

use crate::rules::Field;
use crate::rules::attack::pips;
use crate::rules::throw::Stake;
use crate::state::{Status, Step, Unit};
use crate::{Phase, Scoring, UnitId};

/// Log-odds for a doubling of strength is `STRENGTH` times ln 2. Fitted to games between drill players;
/// the `trials` example prints how well the estimate holds.
const STRENGTH: f64 = 6.0;
const LOSSES: f64 = 1.0;
const OBJECTIVES: f64 = 3.0;
const EXIT: f64 = 3.0;
/// With this many turns left, the stronger army has time to make it tell.
const TURNS_TO_TELL: f64 = 5.0;

pub(super) fn first_sides_chance(field: Field) -> f64 {
    let battle = field.battle;
    if let Step::Over(ending) = battle.step {
        return ending.winner.map_or(0.5, |winner| [1.0, 0.0][winner]);
    }
    if battle.phase == Phase::Muster {
        let [first, second] = Side::BOTH.map(|side| field.game.scenario.sides[side].budget.map(f64::from));
        return logistic(first.zip(second).map_or(0.0, |(first, second)| libm::log(first / second)));
    }
    let margin = |count: &dyn Fn(Side) -> f64| count(Side::First) - count(Side::Second);
    let turns_left = f64::from(field.rules.turn_limit.saturating_sub(battle.turn)) + [1.0, 0.5][battle.go];
    let time = (turns_left / TURNS_TO_TELL).min(1.0);
    let strengths = Side::BOTH.map(|side| strength(field, side));
    let fight = STRENGTH * 2.0 * (strengths[0] - strengths[1]) / (strengths[0] + strengths[1] + 1.0);
    let sides = &field.game.scenario.sides;
    let standing = if sides.iter().any(|side| side.exit.is_some()) {
        EXIT * margin(&|side| exit_prospects(field, side, turns_left))
    } else if field.game.scenario.objectives.is_empty() {
        LOSSES * margin(&|side| field.rank(!side, Status::Lost).into()) * (1.0 - time) * 2.0
    } else {
        OBJECTIVES * objective_lead(field, turns_left) * (2.0 - 1.5 * time)
    };
    logistic(fight * (0.3 + 0.7 * time) + standing)
}

fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// The worth of a side's units once the strikes that are lined up have landed.
fn strength(field: Field, side: Side) -> f64 {
    let in_play = field.battle.all(side).filter(|(_, unit)| unit.status != Status::Lost);
    let worth = |(id, unit): (UnitId, &Unit)| match unit.status {
        Status::Standing => {
            let help = field.payer(id).map_or(0, |payer| field[payer].points().min(2));
            let holds = if field.owes_test(id) { field.chance_to_hold(id, -i32::from(help)) } else { 1.0 };
            holds * field.worth(id, incoming(field, id)) + 0.25 * f64::from(unit.points())
        }
        Status::Coming => 0.85 * field.worth(id, 0.0),
        _ => field.worth(id, 0.0),
    };
    in_play.map(worth).sum()
}

fn incoming(field: Field, id: UnitId) -> f64 {
    let battle = field.battle;
    let pending = battle.throw.as_ref().and_then(|throw| match throw.stake {
        Stake::Attack(attack) if attack.target == id && battle.step == Step::Rolled => {
            Some(attack.blow.tally(field.rules, pips(&throw.faces)).hits.into())
        }
        Stake::Attack(attack) if attack.target == id => Some(field.mean_hits(attack)),
        _ => None,
    });
    let lined_up = field.attackers(id).map(|(enemy, face)| {
        let (so_far, is_his_go) = (field[enemy].this_go, battle.go == enemy.side());
        let soon = match is_his_go {
            true if battle.phase <= Phase::Melee && !so_far.struck && !so_far.confusion => 1.4,
            true => 0.4,
            false => 0.8,
        };
        soon * field.mean_hits(field.strike(enemy, field[enemy].base.at, id, face))
    });
    pending.unwrap_or(0.0) + lined_up.sum::<f64>()
}

/// From −1 to 1: the points scored, and those that the present holders stand to score.
fn objective_lead(field: Field, turns_left: f64) -> f64 {
    let [first, second] = field.battle.scores.map(f64::from);
    let (mut lead, mut at_stake) = (first - second, 1.0);
    for objective in &field.game.scenario.objectives {
        let times = if objective.scored == Scoring::EachTurn { turns_left } else { 1.0 };
        let nearest = |side| {
            field
                .battle
                .standing(side)
                .map(|(_, u)| (u.base.distance(objective.at) - objective.radius).0.max(0.0))
                .fold(24.0, f64::min)
        };
        let grip = match field.holder(objective) {
            Some(side) => [0.4, -0.4][side],
            None => 0.0,
        } + (nearest(Side::Second) - nearest(Side::First)) / 80.0;
        lead += grip * times * f64::from(objective.points);
        at_stake += times * f64::from(objective.points);
    }
    (lead / at_stake).clamp(-1.5, 1.5)
}

/// From −1 to 1: whether the rank that has left, or can still get to the exit, is enough.
fn exit_prospects(field: Field, side: Side, turns_left: f64) -> f64 {
    let Some(exit) = field.game.scenario.sides[side].exit else { return 0.0 };
    let way = exit.edge.inward().reversed().direction();
    let likely = field.battle.all(side).map(|(id, unit)| {
        let moves = field.game.table.room_for(&unit.base.bounds(), way).0 / field.troop(id).r#move.0.max(0.1);
        let chance = match unit.status {
            Status::Left => 1.0,
            Status::Lost => 0.0,
            Status::Standing if moves > turns_left.ceil() => 0.0,
            Status::Standing => (0.95 - 0.08 * moves).max(0.4) * if unit.in_melee { 0.5 } else { 1.0 },
            Status::Undeployed | Status::Coming => 0.55,
        };
        chance * f64::from(field.troop(id).rank)
    });
    (likely.sum::<f64>() / f64::from(exit.rank.max(1)) - 1.0).min(1.0)
}

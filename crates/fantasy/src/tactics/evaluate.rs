//! The first side's chance of winning, as a logistic function of a few features of the position.

use engine::{Side, forecast};

use crate::rules::Board;
use crate::rules::attack::pips;
use crate::rules::throw::Stake;
use crate::state::{Status, Step, Unit};
use crate::{Fantasy, Ground, Phase, Scoring, State, UnitId};

/// With this many turns left, the stronger army has time to make it tell.
const TURNS_TO_TELL: f64 = 6.0;
const FEATURES: usize = 8;
/// A number for each feature of a position, with time to spare and then with none.
pub type Features = [[f64; 2]; FEATURES];

/// The log-odds that each feature is worth. They are fitted to games between drill players:
/// `cargo run --release -p fantasy --example refit` prints them.
pub const WEIGHTS: Features =
    [[8.7, 5.8], [0.8, 5.7], [3.6, 0.9], [1.0, 6.4], [3.7, 16.2], [4.0, 9.8], [0.9, 6.1], [-1.1, -8.7]];

pub(super) fn first_sides_chance(board: Board) -> f64 {
    match (board.state.step, board.state.phase) {
        (Step::Over(ending), _) => forecast::result(ending.winner),
        // Whoever wrote the scenario chose its budgets, and presumably meant it to be fair.
        (_, Phase::Muster) => 0.5,
        _ => forecast::chance(WEIGHTS.as_flattened(), features(board).as_flattened()),
    }
}

pub fn features_of(game: &Fantasy, state: &State) -> Vec<f64> {
    features(game.board(&state.public)).concat()
}

/// Each is about −1 to 1 in the first side's favour, and is shared out between "time to spare" and "none".
fn features(board: Board) -> Features {
    let (state, scenario) = (board.state, &board.game.scenario);
    let turns_left = f64::from(board.rules.turn_limit.saturating_sub(state.turn)) + [1.0, 0.5][state.go];
    let time = (turns_left / TURNS_TO_TELL).min(1.0);
    let [first, second] = Side::BOTH.map(|side| strength(board, side));
    let fight = (first - second) / (first + second + 1.0);
    let losses = Side::margin(|side| board.rank(!side, Status::Fallen).into());
    let losses = losses / (losses.abs() + 2.0);
    let must_leave = |side: Side| f64::from(u8::from(scenario.sides[side].exit.is_some()));
    // Each kind of battle has weights of its own.
    let mut values = [0.0; FEATURES];
    if scenario.sides.iter().any(|side| side.exit.is_some()) {
        let prospects = Side::margin(|side| exit_prospects(board, side, turns_left));
        values[5..].copy_from_slice(&[fight, prospects, Side::margin(must_leave)]);
    } else if scenario.objectives.is_empty() {
        values[..2].copy_from_slice(&[fight, losses]);
    } else {
        values[2..5].copy_from_slice(&[fight, losses, objective_lead(board, turns_left)]);
    }
    values.map(|value| [value * time, value * (1.0 - time)])
}

/// The worth of a side's units once the strikes that are lined up have landed.
fn strength(board: Board, side: Side) -> f64 {
    let in_play = board.state.all(side).filter(|(_, unit)| unit.status != Status::Fallen);
    let worth = |(id, unit): (UnitId, &Unit)| match unit.status {
        Status::Standing => {
            let help = board.payer(id).map_or(0, |payer| board[payer].points().min(2));
            let holds = if board.owes_test(id) { board.chance_to_hold(id, -i16::from(help)) } else { 1.0 };
            let ground =
                if board.game.terrain.is_in(unit.base.at, Ground::blocks_sight) { 1.15 } else { 1.0 };
            holds * ground * board.worth(id, incoming(board, id)) + 0.25 * f64::from(unit.points())
        }
        Status::Coming => 0.95 * board.worth(id, 0.0),
        _ => board.worth(id, 0.0),
    };
    in_play.map(worth).sum()
}

fn incoming(board: Board, id: UnitId) -> f64 {
    let state = board.state;
    let pending = state.throw.as_ref().and_then(|throw| match throw.stake {
        Stake::Attack(attack) if attack.target == id && state.step == Step::Rolled => {
            Some(attack.blow.tally(board.rules, pips(&throw.faces)).hits.into())
        }
        Stake::Attack(attack) if attack.target == id => Some(board.mean_hits(attack)),
        _ => None,
    });
    let lined_up = board.attackers(id).map(|(enemy, face)| {
        let (so_far, is_his_go) = (board[enemy].this_go, state.go == enemy.side());
        let soon = match is_his_go {
            true if state.phase <= Phase::Melee && !so_far.struck && !so_far.confusion => 1.4,
            true => 0.4,
            false => 0.8,
        };
        soon * board.mean_hits(board.strike(enemy, board[enemy].base.at, id, face))
    });
    pending.unwrap_or(0.0) + lined_up.sum::<f64>()
}

/// From −1 to 1: the points scored, and those that the present holders stand to score.
fn objective_lead(board: Board, turns_left: f64) -> f64 {
    let [first, second] = board.state.scores.map(f64::from);
    let (mut lead, mut at_stake) = (first - second, 1.0);
    for (index, objective) in board.game.scenario.objectives.iter().enumerate() {
        let times = if objective.scored == Scoring::EachTurn { turns_left } else { 1.0 };
        let nearest = |side| {
            board
                .state
                .standing(side)
                .map(|(_, u)| (u.base.distance(objective.at) - objective.radius).0.max(0.0))
                .fold(24.0, f64::min)
        };
        let grip = match board.holder(index) {
            Some(side) => [0.4, -0.4][side],
            None => 0.0,
        } + (nearest(Side::Second) - nearest(Side::First)) / 80.0;
        lead += grip * times * f64::from(objective.points);
        at_stake += times * f64::from(objective.points);
    }
    (lead / at_stake).clamp(-1.5, 1.5)
}

/// From −1 to 1: whether the rank that has left, or can still get to the exit, is enough.
fn exit_prospects(board: Board, side: Side, turns_left: f64) -> f64 {
    let Some(exit) = board.exit(side) else { return 0.0 };
    let way = exit.edge.outward().direction();
    let likely = board.state.all(side).map(|(id, unit)| {
        let moves = board.game.table.room_for(&unit.base.bounds(), way).0 / board.pace(id).0.max(0.1);
        let chance = match unit.status {
            Status::Escaped => 1.0,
            Status::Fallen => 0.0,
            Status::Standing if moves > turns_left.ceil() => 0.0,
            Status::Standing => (0.95 - 0.08 * moves).max(0.4) * if unit.in_melee { 0.5 } else { 1.0 },
            Status::Waiting | Status::Coming => 0.55,
        };
        chance * f64::from(board.troop(id).rank)
    });
    (likely.sum::<f64>() / f64::from(exit.rank.max(1)) - 1.0).min(1.0)
}

//! The signs of who is winning: those of any game, and a few of this one's.

use engine::Side;
use engine::forecast::{Sign, Signs};
use geometry::Face;
use smallvec::SmallVec;
use tabletop::{Fighter, Forces};

use crate::rules::Board;
use crate::rules::attack::pips;
use crate::rules::throw::Stake;
use crate::state::{Status, Step, Unit};
use crate::{Ground, Phase, Scoring, UnitId};

pub(super) fn signs(board: Board) -> Signs {
    let (state, scenario) = (board.state, &board.game.scenario);
    // Whoever wrote the scenario chose its budgets, and presumably meant it to be fair.
    if state.phase == Phase::Muster {
        return Signs::default();
    }
    let turns_left = f64::from(board.rules.turn_limit.saturating_sub(state.turn)) + [1.0, 0.5][state.go];
    let fighter = |(id, unit): (UnitId, &Unit)| {
        let has_acted = state.phase > Phase::Movement || unit.this_go.halted || unit.this_go.moves > 0;
        let (at, is_ready) = (unit.stands().then_some(unit.base.at), id.side() == state.go && !has_acted);
        Fighter { id, side: id.side(), at, worth: worth(board, id), pace: board.pace(id).0, is_ready }
    };
    let all = Side::BOTH.into_iter().flat_map(|side| state.all(side));
    let fighters: SmallVec<[_; 16]> =
        all.filter(|(_, unit)| unit.status != Status::Fallen).map(fighter).collect();
    let must_leave = |side: Side| f64::from(scenario.sides[side].exit.is_some());
    let (kind, objectives) = match () {
        () if must_leave(Side::First) + must_leave(Side::Second) > 0.0 => {
            ("exit", Side::margin(|side| exit_prospects(board, side, turns_left)))
        }
        () if scenario.objectives.is_empty() => ("open", 0.0),
        () => ("objectives", objective_lead(board, turns_left)),
    };
    let flanks = std::cell::Cell::new(0.0);
    let threat = |id: UnitId, target: UnitId| {
        let (harm, is_flank) = threat(board, id, target);
        flanks.set(flanks.get() + if is_flank { [harm, -harm][id.side()] } else { 0.0 });
        harm
    };
    let mut signs = Forces { fighters: &fighters, go: state.go, objectives, turns_left }.signs(kind, threat);

    let scale =
        (fighters.iter().map(|it| it.worth).sum::<f64>() + 1.0) / (fighters.len().max(1) as f64).sqrt();
    let lead = |of: &dyn Fn(UnitId, &Unit) -> f64| {
        Side::margin(|side| state.standing(side).map(|(id, unit)| of(id, unit)).sum()) / scale
    };
    let losses = Side::margin(|side| board.rank(!side, Status::Fallen).into());
    let is_flanking = |id| board.foes(id).any(|(_, face)| face != Face::Front);
    let is_led = |id: UnitId| {
        let mut leaders = state.standing(id.side()).filter(|(_, unit)| unit.commander.is_some());
        leaders.any(|(leader, _)| board.within(board.command_range(leader), leader, id))
    };
    signs.values.extend([
        (&Sign { name: "losses", fault: "threw a unit away" }, losses / (losses.abs() + 2.0)),
        (&Sign { name: "open_flanks", fault: "showed a flank" }, flanks.get() / scale),
        (
            &Sign { name: "flanks", fault: "passed up a flank" },
            lead(&|id, it| 4.0 * f64::from(it.in_melee && is_flanking(id))),
        ),
        (
            &Sign { name: "commanders", fault: "risked a commander" },
            lead(&|_, it| 4.0 * f64::from(it.commander.is_some())),
        ),
        (
            &Sign { name: "led", fault: "fought out of its commander's reach" },
            lead(&|id, it| 2.0 * f64::from(it.in_melee && is_led(id))),
        ),
        (&Sign { name: "points", fault: "wasted a command point" }, lead(&|_, it| it.points().into())),
        (&Sign { name: "scrolls", fault: "wasted a scroll" }, lead(&|_, it| it.scrolls().min(4).into())),
        (
            &Sign { name: "hits", fault: "left hits unrallied" },
            -lead(&|_, it| f64::from(it.hits.min(16)) / 3.0),
        ),
        (&Sign { name: "armour", fault: "" }, lead(&|id, _| 2.0 * f64::from(board.troop(id).armoured))),
        (
            &Sign { name: "bows", fault: "" },
            lead(&|id, it| 2.0 * f64::from(!it.in_melee && board.prefers_to_shoot(id))),
        ),
        (&Sign { name: "must_leave", fault: "" }, Side::margin(must_leave)),
    ]);
    signs
}

/// The harm of the charge or shot that a free unit has at an enemy, roughly, and whether it is a charge on a flank.
fn threat(board: Board, id: UnitId, target: UnitId) -> (f64, bool) {
    let (base, mark) = (&board[id].base, &board[target].base);
    let (step, gap) = (mark.at - base.at, || mark.distance(base.at) - base.depth() / 2.0);
    if board[id].in_melee || step.dot(base.ahead()) + base.width().0 / 2.0 < 0.7 * step.length() {
        return (0.0, false);
    }
    let (charges, is_flank) = (gap() <= board.pace(id), mark.quarter_of(base.at) != Face::Front);
    let hits = match () {
        () if charges && is_flank => board.punch(id, target) * f64::from(board.rules.flank_multiplier),
        () if charges && !board[target].in_melee => board.punch(id, target),
        () if gap() <= board.rules.shooting_range && !board[target].in_melee => board.sting(id, target),
        () => 0.0,
    };
    if hits > 0.0 { (board.harm(target, hits), charges && is_flank) } else { (0.0, false) }
}

/// A unit's worth once the strikes that are lined up have landed.
fn worth(board: Board, id: UnitId) -> f64 {
    match board[id].status {
        Status::Standing => {
            let help = || board.payer(id).map_or(0, |payer| board[payer].points().min(2));
            let holds = if board.owes_test(id) { board.chance_to_hold(id, -i16::from(help())) } else { 1.0 };
            let ground =
                if board.game.terrain.is_in(board[id].base.at, Ground::blocks_sight) { 1.15 } else { 1.0 };
            holds * ground * board.worth(id, incoming(board, id))
        }
        Status::Coming => 0.95 * board.worth(id, 0.0),
        _ => board.worth(id, 0.0),
    }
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

//! What a unit does with its move.

use engine::{Pick, Side};
use geometry::{Face, Facing, Point};

use super::initiative::is_posted;
use super::steering::{Destination, face, steer};
use crate::rules::Board;
use crate::rules::charge::Charge;
use crate::state::Unit;
use crate::{Action, Objective, UnitId};

pub(super) fn nearest_enemy(board: Board, id: UnitId) -> Option<UnitId> {
    let at = board[id].base.at;
    let nearest = board.state.standing(!id.side()).least_by(|(_, enemy)| enemy.base.at.distance_squared(at));
    nearest.map(|(id, _)| id)
}

/// The front rank moves first so that it is out of the way, and shooters last, when they can see what is
/// left in view.
pub(super) fn next_to_move(board: Board, side: Side) -> Option<UnitId> {
    let ready = board.state.standing_ids(side).filter(|&id| board.may_move(id));
    ready.best_by(|&id| {
        let near = nearest_enemy(board, id)
            .map_or(0.0, |enemy| board[enemy].base.at.distance_squared(board[id].base.at));
        -near - if board.prefers_to_shoot(id) { 1e7 } else { 0.0 }
    })
}

/// The harm that a charge does in a turn, less the harm that comes back.
pub(super) fn gain_of(board: Board, charge: &Charge) -> f64 {
    let Charge { unit, target, face, squared_up, .. } = *charge;
    let dealt = board.harm(target, board.mean_hits(board.strike(unit, squared_up.at, target, face)));
    let is_busy = board[target].in_melee;
    let taken = if is_busy { 0.0 } else { board.harm(unit, board.punch(target, unit)) };
    dealt - 0.7 * taken
}

impl From<Charge> for Action {
    fn from(charge: Charge) -> Action {
        Action::Charge { unit: charge.unit, target: charge.target, heading: Some(charge.contact.facing()) }
    }
}

/// `has_fireball` makes a commander's unit as willing to stand still as archers are.
pub(super) fn manoeuvre(board: Board, unit: UnitId, has_fireball: bool) -> Action {
    if board[unit].in_melee {
        return Action::Turn { unit };
    }
    let destination = match board.exit(unit.side()) {
        Some(_) if board.check_leave(unit).is_ok() => return Action::Leave { unit },
        Some(_) => to_exit(board, unit),
        None => to_objective(board, unit),
    };
    let (shoots, must_leave) = (board.prefers_to_shoot(unit), board.exit(unit.side()).is_some());
    let has_shot = || board.check_steady(unit).is_ok() && board.marks(unit).next().is_some();
    let has_shot = (shoots || has_fireball) && !must_leave && has_shot();
    let charge = board.obvious_charges(unit).best_by(|charge| gain_of(board, charge));
    if let Some(charge) =
        charge.filter(|charge| gain_of(board, charge) > least_gain(board, charge, has_shot, destination))
    {
        return charge.into();
    }
    let is_late = board.state.turn + 3 > board.rules.turn_limit;
    let moved = match destination {
        _ if has_shot && !(is_late && destination.is_some()) => None,
        Some(destination) => steer(board, unit, destination),
        None => {
            quarry(board, unit).and_then(|enemy| match !board[enemy].in_melee && is_posted(board, unit) {
                true => face(board, unit, board[nearest_enemy(board, unit)?].base.at),
                false => close_with(board, unit, enemy),
            })
        }
    };
    moved.unwrap_or(Action::Stay { unit })
}

/// What a charge must be worth to beat the unit's other uses.
fn least_gain(board: Board, charge: &Charge, has_shot: bool, destination: Option<Destination>) -> f64 {
    let Charge { unit, target, .. } = *charge;
    let outruns = board.pace(unit) > board.pace(target);
    let help_is_coming = || {
        board
            .state
            .standing(unit.side())
            .any(|(id, u)| id != unit && !u.in_melee && !board.prefers_to_shoot(id))
    };
    match destination {
        _ if has_shot && board.prefers_to_shoot(unit) => 2.5,
        _ if board.prefers_to_shoot(unit) => 0.0,
        _ if charge.face == Face::Front && !board[target].in_melee && is_posted(board, unit) => 2.0,
        Some(destination)
            if board[target].base.distance(destination.goal).0
                > board[unit].base.at.distance(destination.goal).0 + 4.0 =>
        {
            2.0
        }
        _ if outruns && board.state.turn * 2 < board.rules.turn_limit && help_is_coming() => -0.5,
        _ => f64::NEG_INFINITY,
    }
}

pub(super) fn to_exit(board: Board, id: UnitId) -> Option<Destination> {
    let way = board.exit(id.side())?.edge.outward().direction();
    let beyond = board[id].base.at + way * board.game.table.max.length();
    Some(Destination::to(board.game.table.nearest(beyond), beyond))
}

/// An objective needs a unit if no friend is nearer to it, and any unit if the enemy is there.
fn to_objective(board: Board, id: UnitId) -> Option<Destination> {
    let (side, base) = (id.side(), &board[id].base);
    let is_needed = |objective: &&Objective| {
        let distance = base.distance(objective.at);
        let nearer =
            board.state.standing(side).filter(|(_, friend)| friend.base.distance(objective.at) < distance);
        nearer.count() == 0
    };
    let objectives = board.game.scenario.objectives.iter().filter(is_needed);
    let objective = objectives
        .best_by(|objective| f64::from(objective.points) / (6.0 + base.distance(objective.at).0))?;
    let is_contested = board.state.standing(!side).any(|(_, enemy)| objective.is_near(&enemy.base));
    let watch = nearest_enemy(board, id).map_or(objective.at, |enemy| board[enemy].base.at);
    (!is_contested).then_some(Destination::to(objective.at, watch))
}

/// The enemy that is most worth going after: near, busy with someone else, a good match, or on an objective.
pub(super) fn quarry(board: Board, id: UnitId) -> Option<UnitId> {
    let (at, pace, shoots) = (board[id].base.at, board.pace(id).0.max(1.0), board.prefers_to_shoot(id));
    let appeal = |&(enemy, unit): &(UnitId, &Unit)| {
        let moves = unit.base.at.distance(at).0 / pace;
        let edge = board.harm(enemy, board.punch(id, enemy)) - board.harm(id, board.punch(enemy, id));
        let busy = match (unit.in_melee, shoots) {
            (true, true) => -1.5,
            (true, false) => 0.6,
            (false, _) => (edge * 0.12).clamp(-0.6, 0.6),
        };
        let mut objectives = board.game.scenario.objectives.iter();
        let squats = objectives.any(|objective| objective.is_near(&unit.base));
        let out_of_reach =
            !shoots && board.game.terrain.forbids(board.troop(id).light, unit.base.at).is_some();
        busy - moves + f64::from(u8::from(squats)) - 2.0 * f64::from(u8::from(out_of_reach))
    };
    board.state.standing(!id.side()).best_by(appeal).map(|(enemy, _)| enemy)
}

/// A place from which a face of `enemy` can be charged.
pub(super) fn off_face(board: Board, id: UnitId, enemy: UnitId, face: Face) -> Point {
    let (base, mark) = (&board[id].base, &board[enemy].base);
    let run = (base.radius().0 * 1.6).min(board.pace(id).0 * 0.8).max(base.radius().0);
    mark.middle_of(face) + mark.outward(face) * run
}

/// The nearest flank or rear of `enemy` that nobody holds and that has room before it.
fn open_flank(board: Board, id: UnitId, enemy: UnitId) -> Option<Point> {
    let is_free = |face: &Face| board.attackers(enemy).all(|(_, held)| held != *face);
    let places = [Face::Left, Face::Right, Face::Rear]
        .into_iter()
        .filter(is_free)
        .map(|face| off_face(board, id, enemy, face));
    let mark = &board[enemy].base;
    let has_room = |place: &Point| {
        let stand = mark.moved_to(*place);
        board.check_ground(id, &stand).is_ok()
            && board.state.everyone().all(|(other, u)| other == id || !u.base.contains(*place))
    };
    places.filter(has_room).least_by(|place| place.distance_squared(board[id].base.at))
}

/// How far the unit can go toward `enemy` and still be `gap` from it, about.
pub(super) fn room_before(board: Board, id: UnitId, enemy: UnitId, gap: f64) -> f64 {
    let base = &board[id].base;
    board[enemy].base.distance(base.at).0 - base.depth().0 / 2.0 - gap
}

/// The gap at which `enemy` cannot charge, with a little in hand for its pivot.
pub(super) fn safe_gap(board: Board, enemy: UnitId) -> f64 {
    board.pace(enemy).0 + (board[enemy].base.radius() - board[enemy].base.depth() / 2.0).0 * 0.6
}

fn close_with(board: Board, id: UnitId, enemy: UnitId) -> Option<Action> {
    let (watch, pace) = (board[enemy].base.at, board.pace(id).0);
    let has_second_move = board[id].this_go.swiftness && board[id].this_go.moves == 0;
    let destination = Destination::to(watch, watch);
    if board.prefers_to_shoot(id) && !board[enemy].in_melee {
        return find_a_shot(board, id, enemy);
    }
    if board[enemy].in_melee
        && let Some(goal) = open_flank(board, id, enemy)
    {
        return steer(board, id, Destination { goal, ..destination });
    }
    let safe = safe_gap(board, enemy);
    let can_stand_off = pace > safe + 1.0 && !has_second_move && !board.prefers_to_shoot(enemy);
    let room = room_before(board, id, enemy, if can_stand_off { safe } else { (pace * 0.4).min(2.0) });
    let room = if can_stand_off { room.min(room_before_slower_enemies(board, id).max(1.0)) } else { room };
    if room < 1.0 && board[id].base.facing().within(30.0, Facing::of(watch - board[id].base.at)) {
        // It is as near as it wants and has not charged, so the front is barred or a bad match.
        let goal = open_flank(board, id, enemy).unwrap_or(watch);
        return steer(board, id, Destination { goal, ..destination });
    }
    let most = if has_second_move { room } else { room.min(pace_of_line(board, id, room)) };
    steer(board, id, Destination { most, ..destination })
}

/// How far the unit can go before an enemy that it could have charged first can charge it.
fn room_before_slower_enemies(board: Board, id: UnitId) -> f64 {
    let free = board
        .state
        .standing(!id.side())
        .filter(|&(enemy, unit)| !unit.in_melee && !board.prefers_to_shoot(enemy));
    let slower = free
        .map(|(enemy, _)| (enemy, safe_gap(board, enemy)))
        .filter(|(_, gap)| board.pace(id).0 > gap + 1.0);
    slower
        .map(|(enemy, gap)| room_before(board, id, enemy, gap))
        .filter(|&room| room > 0.0)
        .fold(f64::INFINITY, f64::min)
}

/// Until the fighting starts, fast troops keep step with the foot unless one move brings them into play.
fn pace_of_line(board: Board, id: UnitId, room: f64) -> f64 {
    let (friends, pace) = (board.state.standing(id.side()), board.pace(id).0);
    if room <= pace || friends.clone().any(|(_, friend)| friend.in_melee) {
        return f64::INFINITY;
    }
    let line = friends.filter(|&(friend, _)| !board.prefers_to_shoot(friend));
    let slowest = line.map(|(friend, _)| board.pace(friend).0).fold(pace, f64::min);
    if slowest < pace { slowest.max(pace / 2.0) + 1.0 } else { f64::INFINITY }
}

fn find_a_shot(board: Board, id: UnitId, enemy: UnitId) -> Option<Action> {
    let (base, watch) = (&board[id].base, board[enemy].base.at);
    let room = room_before(board, id, enemy, board.shot_range(id).0 * 0.9);
    if room > 0.0 {
        return steer(board, id, Destination { most: room.max(1.0), ..Destination::to(watch, watch) });
    }
    let turned = base.turned_to(Facing::of(watch - base.at));
    if board.sight(id, &turned, enemy).is_ok()
        && let Some(pivot) = face(board, id, watch)
    {
        return Some(pivot);
    }
    let step = board.pace(id).0.min(base.width().0 * 1.2);
    let aside = [step, -step].map(|step| turned.moved_to(base.at + turned.right() * step));
    let clear = aside
        .into_iter()
        .find(|place| board.check_room(id, place).is_ok() && board.sight(id, place, enemy).is_ok());
    let destination = clear.map_or(Destination { most: step, ..Destination::to(watch, watch) }, |place| {
        Destination::to(place.at, watch)
    });
    steer(board, id, destination)
}

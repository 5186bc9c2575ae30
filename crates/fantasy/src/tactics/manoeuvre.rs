//! What a unit does with its move.

use engine::Side;
use geometry::{Face, Facing, Point};

use super::initiative::is_posted;
use super::steering::{Errand, face, steer};
use crate::rules::Field;
use crate::rules::charge::Charge;
use crate::state::Unit;
use crate::{Action, Objective, UnitId};

/// The item with the greatest score, or the first of equals.
pub(super) fn best_by<T>(items: impl Iterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<T> {
    let scored = items.map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}

pub(super) fn nearest_enemy(field: Field, id: UnitId) -> Option<UnitId> {
    let at = field[id].base.at;
    best_by(field.battle.standing(!id.side()), |(_, enemy)| -enemy.base.at.distance_squared(at))
        .map(|(id, _)| id)
}

/// The front rank moves first so that it is out of the way, and shooters last, when they can see what is
/// left in view.
pub(super) fn next_to_move(field: Field, side: Side) -> Option<UnitId> {
    let ready = field.battle.standing(side).map(|(id, _)| id).filter(|&id| field.may_move(id));
    best_by(ready, |&id| {
        let near = nearest_enemy(field, id)
            .map_or(0.0, |enemy| field[enemy].base.at.distance_squared(field[id].base.at));
        -near - if field.prefers_to_shoot(id) { 1e7 } else { 0.0 }
    })
}

/// The harm that a charge does in a turn, less the harm that comes back.
pub(super) fn gain_of(field: Field, charge: &Charge) -> f64 {
    let Charge { unit, target, face, squared_up, .. } = *charge;
    let dealt = field.harm(target, field.mean_hits(field.strike(unit, squared_up.at, target, face)));
    let is_busy = field[target].in_melee;
    let taken = if is_busy { 0.0 } else { field.harm(unit, field.punch(target, unit)) };
    dealt - 0.7 * taken
}

pub(super) fn charges(field: Field, id: UnitId) -> impl Iterator<Item = Charge> {
    let near = field.battle.standing(!id.side()).filter(move |&(enemy, _)| field.in_charge_reach(id, enemy));
    near.filter_map(move |(enemy, _)| field.obvious_charge(id, enemy).ok())
}

impl From<Charge> for Action {
    fn from(charge: Charge) -> Action {
        Action::Charge { unit: charge.unit, target: charge.target, heading: Some(charge.contact.facing()) }
    }
}

/// `has_fireball` makes a commander's unit as willing to stand still as archers are.
pub(super) fn manoeuvre(field: Field, unit: UnitId, has_fireball: bool) -> Action {
    if field[unit].in_melee {
        return Action::Turn { unit };
    }
    let errand = match field.game.scenario.sides[unit.side()].exit {
        Some(_) if field.check_leave(unit).is_ok() => return Action::Leave { unit },
        Some(_) => to_exit(field, unit),
        None => to_objective(field, unit),
    };
    let (shoots, must_leave) =
        (field.prefers_to_shoot(unit), field.game.scenario.sides[unit.side()].exit.is_some());
    let has_shot = || field.check_steady(unit).is_ok() && field.marks(unit).next().is_some();
    let has_shot = (shoots || has_fireball) && !must_leave && has_shot();
    let charge = best_by(charges(field, unit), |charge| gain_of(field, charge));
    if let Some(charge) =
        charge.filter(|charge| gain_of(field, charge) > least_gain(field, charge, has_shot, errand))
    {
        return charge.into();
    }
    let is_late = field.battle.turn + 3 > field.rules.turn_limit;
    let moved = match errand {
        _ if has_shot && !(is_late && errand.is_some()) => None,
        Some(errand) => steer(field, unit, errand),
        None => {
            quarry(field, unit).and_then(|enemy| match !field[enemy].in_melee && is_posted(field, unit) {
                true => face(field, unit, field[nearest_enemy(field, unit)?].base.at),
                false => close_with(field, unit, enemy),
            })
        }
    };
    moved.unwrap_or(Action::Stay { unit })
}

/// What a charge must be worth to beat the unit's other uses.
fn least_gain(field: Field, charge: &Charge, has_shot: bool, errand: Option<Errand>) -> f64 {
    let Charge { unit, target, .. } = *charge;
    let outruns = field.troop(unit).r#move > field.troop(target).r#move;
    let help_is_coming = || {
        field
            .battle
            .standing(unit.side())
            .any(|(id, u)| id != unit && !u.in_melee && !field.prefers_to_shoot(id))
    };
    match errand {
        _ if has_shot && field.prefers_to_shoot(unit) => 2.5,
        _ if field.prefers_to_shoot(unit) => 0.0,
        _ if charge.face == Face::Front && !field[target].in_melee && is_posted(field, unit) => 2.0,
        Some(errand)
            if field[target].base.distance(errand.goal).0
                > field[unit].base.at.distance(errand.goal).0 + 4.0 =>
        {
            2.0
        }
        _ if outruns && field.battle.turn * 2 < field.rules.turn_limit && help_is_coming() => -0.5,
        _ => f64::NEG_INFINITY,
    }
}

pub(super) fn to_exit(field: Field, id: UnitId) -> Option<Errand> {
    let way = field.game.scenario.sides[id.side()].exit?.edge.inward().reversed().direction();
    let beyond = field[id].base.at + way * field.game.table.max.length();
    Some(Errand::to(field.game.table.nearest(beyond), beyond))
}

/// An objective needs a unit if no friend is nearer to it, and any unit if the enemy is there.
fn to_objective(field: Field, id: UnitId) -> Option<Errand> {
    let (side, base) = (id.side(), &field[id].base);
    let is_needed = |objective: &&Objective| {
        let distance = base.distance(objective.at);
        let nearer =
            field.battle.standing(side).filter(|(_, friend)| friend.base.distance(objective.at) < distance);
        nearer.count() == 0
    };
    let objectives = field.game.scenario.objectives.iter().filter(is_needed);
    let objective =
        best_by(objectives, |objective| f64::from(objective.points) / (6.0 + base.distance(objective.at).0))?;
    let is_contested = field
        .battle
        .standing(!side)
        .any(|(_, enemy)| enemy.base.distance(objective.at).within(objective.radius));
    let watch = nearest_enemy(field, id).map_or(objective.at, |enemy| field[enemy].base.at);
    (!is_contested).then_some(Errand::to(objective.at, watch))
}

/// The enemy that is most worth going after: near, busy with someone else, a good match, or on an objective.
pub(super) fn quarry(field: Field, id: UnitId) -> Option<UnitId> {
    let (at, pace, shoots) =
        (field[id].base.at, field.troop(id).r#move.0.max(1.0), field.prefers_to_shoot(id));
    let appeal = |&(enemy, unit): &(UnitId, &Unit)| {
        let moves = unit.base.at.distance(at).0 / pace;
        let edge = field.harm(enemy, field.punch(id, enemy)) - field.harm(id, field.punch(enemy, id));
        let busy = match (unit.in_melee, shoots) {
            (true, true) => -1.5,
            (true, false) => 0.6,
            (false, _) => (edge * 0.12).clamp(-0.6, 0.6),
        };
        let mut objectives = field.game.scenario.objectives.iter();
        let squats = objectives.any(|objective| unit.base.distance(objective.at).within(objective.radius));
        let out_of_reach =
            !shoots && field.game.terrain.forbids(field.troop(id).light, unit.base.at).is_some();
        busy - moves + f64::from(u8::from(squats)) - 2.0 * f64::from(u8::from(out_of_reach))
    };
    best_by(field.battle.standing(!id.side()), appeal).map(|(enemy, _)| enemy)
}

/// A place from which a face of `enemy` can be charged.
pub(super) fn off_face(field: Field, id: UnitId, enemy: UnitId, face: Face) -> Point {
    let (base, mark) = (&field[id].base, &field[enemy].base);
    let run = (base.radius().0 * 1.6).min(field.troop(id).r#move.0 * 0.8).max(base.radius().0);
    mark.middle_of(face) + mark.outward(face) * run
}

/// The nearest flank or rear of `enemy` that nobody holds and that has room before it.
pub(super) fn open_flank(field: Field, id: UnitId, enemy: UnitId) -> Option<Point> {
    let is_free = |face: &Face| field.attackers(enemy).all(|(_, held)| held != *face);
    let places = [Face::Left, Face::Right, Face::Rear]
        .into_iter()
        .filter(is_free)
        .map(|face| off_face(field, id, enemy, face));
    let mark = &field[enemy].base;
    let has_room = |place: &Point| {
        let stand = mark.moved_to(*place);
        field.check_ground(id, &stand).is_ok()
            && field.battle.everyone().all(|(other, u)| other == id || !u.base.contains(*place))
    };
    best_by(places.filter(has_room), |place| -place.distance_squared(field[id].base.at))
}

/// How far the unit can go toward `enemy` and still be `gap` from it, about.
pub(super) fn room_before(field: Field, id: UnitId, enemy: UnitId, gap: f64) -> f64 {
    let base = &field[id].base;
    field[enemy].base.distance(base.at).0 - base.depth().0 / 2.0 - gap
}

/// The gap at which `enemy` cannot charge, with a little in hand for its pivot.
pub(super) fn safe_gap(field: Field, enemy: UnitId) -> f64 {
    field.troop(enemy).r#move.0 + (field[enemy].base.radius() - field[enemy].base.depth() / 2.0).0 * 0.6
}

fn close_with(field: Field, id: UnitId, enemy: UnitId) -> Option<Action> {
    let (watch, pace) = (field[enemy].base.at, field.troop(id).r#move.0);
    let has_second_move = field[id].this_go.swiftness && field[id].this_go.moves == 0;
    let errand = Errand::to(watch, watch);
    if field.prefers_to_shoot(id) && !field[enemy].in_melee {
        return find_a_shot(field, id, enemy);
    }
    if field[enemy].in_melee
        && let Some(goal) = open_flank(field, id, enemy)
    {
        return steer(field, id, Errand { goal, ..errand });
    }
    let safe = safe_gap(field, enemy);
    let can_stand_off = pace > safe + 1.0 && !has_second_move && !field.prefers_to_shoot(enemy);
    let room = room_before(field, id, enemy, if can_stand_off { safe } else { (pace * 0.4).min(2.0) });
    let room = if can_stand_off { room.min(room_before_slower_enemies(field, id).max(1.0)) } else { room };
    if room < 1.0 && field[id].base.facing().within(30.0, Facing::of(watch - field[id].base.at)) {
        // It is as near as it wants and has not charged, so the front is barred or a bad match.
        let goal = open_flank(field, id, enemy).unwrap_or(watch);
        return steer(field, id, Errand { goal, ..errand });
    }
    let most = if has_second_move { room } else { room.min(pace_of_line(field, id, room)) };
    steer(field, id, Errand { most, ..errand })
}

/// How far the unit can go before an enemy that it could have charged first can charge it.
fn room_before_slower_enemies(field: Field, id: UnitId) -> f64 {
    let free = field
        .battle
        .standing(!id.side())
        .filter(|&(enemy, unit)| !unit.in_melee && !field.prefers_to_shoot(enemy));
    let slower = free
        .map(|(enemy, _)| (enemy, safe_gap(field, enemy)))
        .filter(|(_, gap)| field.troop(id).r#move.0 > gap + 1.0);
    slower
        .map(|(enemy, gap)| room_before(field, id, enemy, gap))
        .filter(|&room| room > 0.0)
        .fold(f64::INFINITY, f64::min)
}

/// Until the fighting starts, fast troops keep step with the foot unless one move brings them into play.
fn pace_of_line(field: Field, id: UnitId, room: f64) -> f64 {
    let (friends, pace) = (field.battle.standing(id.side()), field.troop(id).r#move.0);
    if room <= pace || friends.clone().any(|(_, friend)| friend.in_melee) {
        return f64::INFINITY;
    }
    let line = friends.filter(|&(friend, _)| !field.prefers_to_shoot(friend));
    let slowest = line.map(|(friend, _)| field.troop(friend).r#move.0).fold(pace, f64::min);
    if slowest < pace { slowest.max(pace / 2.0) + 1.0 } else { f64::INFINITY }
}

fn find_a_shot(field: Field, id: UnitId, enemy: UnitId) -> Option<Action> {
    let (base, watch) = (&field[id].base, field[enemy].base.at);
    let room = room_before(field, id, enemy, field.rules.shooting_range.0 * 0.9);
    if room > 0.0 {
        return steer(field, id, Errand { most: room.max(1.0), ..Errand::to(watch, watch) });
    }
    let turned = base.turned_to(Facing::of(watch - base.at));
    if field.sight(id, &turned, enemy).is_ok()
        && let Some(pivot) = face(field, id, watch)
    {
        return Some(pivot);
    }
    let step = field.troop(id).r#move.0.min(base.width().0 * 1.2);
    let aside = [step, -step].map(|step| turned.moved_to(base.at + turned.right() * step));
    let clear = aside
        .into_iter()
        .find(|place| field.check_room(id, place).is_ok() && field.sight(id, place, enemy).is_ok());
    let errand =
        clear.map_or(Errand { most: step, ..Errand::to(watch, watch) }, |place| Errand::to(place.at, watch));
    steer(field, id, errand)
}

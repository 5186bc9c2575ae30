//! A computer player's actions as orders for its opponent, who moves the figures on a real table.
//!
//! They are given as that person sees the table, to the half inch and the nearest 5°. Each move also says
//! where it ends, so that small errors do not add up.

use engine::{Side, Span, Text, length, named, text};
use geometry::{Facing, Point};

use super::describe::describe;
use super::words::{face_name, joined};
use crate::rules::Field;
use crate::{Action, Edge, Placing, UnitId};

const NOTCH: f64 = 5.0;
/// A move of less than so many inches is only a turn on the spot.
const SHUFFLE: f64 = 0.25;

/// One order to a line. There is none for an action that leaves the table as it is.
pub(super) fn order(field: Field, action: &Action) -> Text {
    match *action {
        Action::Deploy { ref placings } => {
            let listed = placings.iter().filter(|placing| field.listed(placing.unit).is_ok());
            joined(listed.map(|placing| deployment(field, placing)), "\n")
        }
        Action::Move { unit, to, facing } if field.on_table(unit).is_ok() => march(field, unit, to, facing),
        Action::Charge { unit, target, heading } => {
            charge(field, unit, target, heading).unwrap_or_else(|| describe(field, action))
        }
        Action::Muster { .. } | Action::Give { .. } | Action::Stay { .. } | Action::Pass => Text::default(),
        _ => describe(field, action),
    }
}

fn deployment(field: Field, &Placing { unit, at, facing }: &Placing) -> Text {
    let troop = &field.troop(unit).name;
    let kind = (!field.name(unit).contains(troop.as_str())).then(|| text!["They are ", troop]);
    let leader = field[unit].commander.map(|_| text![field.leader(unit), " leads them"]);
    let facing = match wheel(notched(Edge::of(unit.side()).inward(), facing)) {
        Some(wheel) => text!["Face them toward you, then ", wheel],
        None => text!["They face you"],
    };
    let order = text![name(field, unit), ": deploy ", by_tape(field, unit.side(), at)];
    joined([Some(order), Some(facing), kind, leader].into_iter().flatten(), ". ")
}

fn march(field: Field, unit: UnitId, to: Point, facing: Facing) -> Text {
    let from = field[unit].base;
    let distance = Some(from.at.distance(to).0).filter(|&inches| inches >= SHUFFLE);
    let first = distance.map_or(0.0, |_| notched(from.facing(), Facing::of(to - from.at)));
    // The second wheel makes up for the rounding of the first.
    let second = notched(from.facing().turned(first), facing);
    let enemies = field.battle.standing(!unit.side());
    let faced = enemies
        .filter(|(_, enemy)| facing.within(NOTCH, Facing::of(enemy.base.at - to)))
        .min_by(|(_, a), (_, b)| a.base.at.distance(to).total_cmp(&b.base.at.distance(to)))
        .map(|(enemy, _)| yours(field, enemy));

    let advance = distance.map(|inches| text!["advance ", tape(inches)]);
    let steps = match (advance, wheel(second)) {
        (None, None) => return Text::default(),
        (advance, None) => {
            [wheel(first), advance.map(|it| text![it, faced.map(|it| text![" toward ", it])]), None]
        }
        (advance, Some(last)) => {
            [wheel(first), advance, Some(text![last, faced.map(|it| text![" to face ", it])])]
        }
    };
    let end = distance.map(|_| ending(field, unit, to));
    text![name(field, unit), ": ", joined(steps.into_iter().flatten(), ", "), end]
}

fn charge(field: Field, unit: UnitId, target: UnitId, heading: Option<Facing>) -> Option<Text> {
    field.on_table(unit).and(field.on_table(target)).ok()?;
    let charge = match heading {
        Some(heading) => field.check_charge(unit, target, heading).ok()?,
        None => field.any_charge(unit, target).ok()?,
    };
    Some(text![
        name(field, unit),
        ": ",
        wheel(notched(field[unit].base.facing(), charge.contact.facing())).map(|wheel| text![wheel, ", "]),
        "charge ",
        tape(charge.distance.0),
        " into the ",
        face_name(charge.face),
        " of ",
        yours(field, target),
        ending(field, unit, charge.contact.at)
    ])
}

/// Whose unit it is goes without saying.
fn name(field: Field, unit: UnitId) -> Span {
    named(field.name(unit), unit.side())
}

fn yours(field: Field, unit: UnitId) -> Text {
    text!["your ", name(field, unit)]
}

fn ending(field: Field, unit: UnitId, at: Point) -> Text {
    text![". Their centre ends ", by_tape(field, unit.side(), at)]
}

/// A place, from the two edges that are nearest to it, as the opponent of `side` sees them.
fn by_tape(field: Field, side: Side, at: Point) -> Text {
    let far = field.game.table.max;
    let at = [far - at, at][side];
    let nearer = |inches: f64, whole: f64, [near, other]: [&str; 2]| match inches <= whole / 2.0 {
        true => text![tape(inches), " from ", near],
        false => text![tape(whole - inches), " from ", other],
    };
    text![
        nearer(at.y, far.y, ["your edge", "the far edge"]),
        " and ",
        nearer(at.x, far.x, ["the left", "the right"])
    ]
}

/// Degrees clockwise, as a person can judge them.
fn notched(from: Facing, to: Facing) -> f64 {
    (from.turn_to(to) / NOTCH).round() * NOTCH
}

fn wheel(degrees: f64) -> Option<Text> {
    match degrees as i32 {
        0 => None,
        180 | -180 => Some(text!["turn about"]),
        turn => Some(text!["wheel ", turn.abs(), if turn > 0 { "° right" } else { "° left" }]),
    }
}

fn tape(inches: f64) -> Span {
    length((inches * 2.0).round().max(1.0) / 2.0)
}

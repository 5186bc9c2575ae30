//! A computer player's actions, and the moves that the rules make, as orders for the person who moves the figures
//! on a real table.
//!
//! They are given as that person sees the table, to the half inch and the nearest 5°. Each move also says
//! where it ends, so that small errors do not add up.

use engine::{Side, Span, Text, by_tape, named, tape, text};
use geometry::{Facing, Point};

use super::describe::describe;
use super::phrases::{face_name, joined, turn};
use crate::rules::Board;
use crate::{Action, Edge, Event, Placing, Pose, UnitId};

const NOTCH: f64 = 5.0;
/// A move of less than so many inches is only a turn on the spot.
const SHUFFLE: f64 = 0.25;

/// One order to a line. There is none for an action that leaves the table as it is.
pub(crate) fn order(board: Board, action: &Action) -> Text {
    match *action {
        Action::Deploy { ref placings } => {
            let listed = placings.iter().filter(|placing| board.listed(placing.unit).is_ok());
            joined(listed.map(|placing| deployment(board, placing)), "\n")
        }
        Action::Move { unit, to, facing } if board.on_table(unit).is_ok() => march(board, unit, to, facing),
        Action::Charge { unit, target, heading } => {
            charge(board, unit, target, heading).unwrap_or_else(|| describe(board, action))
        }
        Action::Muster { .. } | Action::Give { .. } | Action::Stay { .. } | Action::Pass => Text::default(),
        _ => describe(board, action),
    }
}

/// The orders for what no action placed.
pub(crate) fn event_orders(board: Board, event: &Event, reader: Side) -> Vec<Text> {
    let put = |unit, deed, pose| text![name(board, unit), deed, standing(board, pose, reader)];
    match *event {
        Event::Arrived { unit, to } => vec![text![put(unit, ": arrive, ", to), introduction(board, unit)]],
        Event::Swapped { unit, other, to, other_to, .. } => {
            [(unit, to), (other, other_to)].map(|(unit, to)| put(unit, ": change places, to ", to)).into()
        }
        _ => Vec::new(),
    }
}

fn deployment(board: Board, &Placing { unit, at, facing }: &Placing) -> Text {
    let standing = standing(board, Pose { at, facing }, !unit.side());
    text![name(board, unit), ": deploy ", standing, introduction(board, unit)]
}

/// Where a unit is put down, and then which way it faces.
fn standing(board: Board, Pose { at, facing }: Pose, reader: Side) -> Text {
    const WAYS: [&str; 4] = ["away from you", "to the right", "you", "to the left"];
    let degrees = notched(Edge::of(reader).inward(), facing);
    let quarters = (degrees / 90.0).round();
    let way = WAYS[quarters.rem_euclid(4.0) as usize];
    let facing = match wheel(degrees - 90.0 * quarters) {
        Some(wheel) => text!["Have them face ", way, ", then ", wheel],
        None => text!["They face ", way],
    };
    text![by_tape(at, board.game.table.max, reader), ". ", facing]
}

/// Which figures to take out of the box.
fn introduction(board: Board, unit: UnitId) -> Text {
    let troop = &board.troop(unit).name;
    let kind = (!board.name(unit).contains(troop.as_str())).then(|| text![". They are ", troop]);
    let leader = board[unit].commander.map(|_| text![". ", board.leader(unit), " leads them"]);
    text![kind, leader]
}

fn march(board: Board, unit: UnitId, to: Point, facing: Facing) -> Text {
    let from = board[unit].base;
    let distance = Some(from.at.distance(to).0).filter(|&inches| inches >= SHUFFLE);
    let first = distance.map_or(0.0, |_| notched(from.facing(), Facing::of(to - from.at)));
    // The second wheel makes up for the rounding of the first.
    let second = notched(from.facing().turned(first), facing);
    let enemies = board.state.standing(!unit.side());
    let faced = enemies
        .filter(|(_, enemy)| facing.within(NOTCH, Facing::of(enemy.base.at - to)))
        .min_by(|(_, a), (_, b)| a.base.at.distance(to).total_cmp(&b.base.at.distance(to)))
        .map(|(enemy, _)| yours(board, enemy));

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
    let end = distance.map(|_| ending(board, unit, to));
    text![name(board, unit), ": ", joined(steps.into_iter().flatten(), ", "), end]
}

fn charge(board: Board, unit: UnitId, target: UnitId, heading: Option<Facing>) -> Option<Text> {
    board.on_table(unit).and(board.on_table(target)).ok()?;
    let charge = board.check_charge(unit, target, heading).ok()?;
    let wheel = wheel(notched(board[unit].base.facing(), charge.contact.facing())).map(|it| text![it, ", "]);
    let into = text![" into the ", face_name(charge.face), " of ", yours(board, target)];
    let end = ending(board, unit, charge.squared_up.at);
    Some(text![name(board, unit), ": ", wheel, "charge ", tape(charge.distance.0), into, end])
}

/// Whose unit it is goes without saying.
fn name(board: Board, unit: UnitId) -> Span {
    named(board.name(unit), unit.side())
}

fn yours(board: Board, unit: UnitId) -> Text {
    text!["your ", name(board, unit)]
}

fn ending(board: Board, unit: UnitId, at: Point) -> Text {
    text![". Their centre ends ", by_tape(at, board.game.table.max, !unit.side())]
}

/// Degrees clockwise, as a person can judge them.
fn notched(from: Facing, to: Facing) -> f64 {
    (from.turn_to(to) / NOTCH).round() * NOTCH
}

fn wheel(degrees: f64) -> Option<Text> {
    if degrees.abs() == 180.0 {
        Some(text!["turn about"])
    } else {
        turn(degrees).map(|turn| text!["wheel ", turn])
    }
}

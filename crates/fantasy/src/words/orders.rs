//! A computer player's actions, and the moves that the rules make, as orders for the person who moves the figures
//! on a real table.
//!
//! They are given as that person sees the table, to the half inch and the nearest 5°. Each move also says
//! where it ends, so that small errors do not add up.

use engine::{Pick, Side, Span, Text, joined, named, text};
use geometry::{Facing, Inches, Point};
use tabletop::{Tape, notched, tape, wheel};

use super::describe::describe;
use super::phrases::face_name;
use crate::rules::Board;
use crate::{Action, Event, Placing, Pose, UnitId};

/// A unit faces an enemy that is within so many degrees of straight ahead.
const FACING: f64 = 5.0;
/// A shorter move is only a turn on the spot.
const SHUFFLE: Inches = Inches(0.25);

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
    let put = |unit, deed, pose| text![name(board, unit), deed, tape_for(board, reader).pose(pose)];
    match *event {
        Event::Arrived { unit, to } => vec![text![put(unit, ": arrive, ", to), introduction(board, unit)]],
        Event::Swapped { unit, other, to, other_to, .. } => {
            [(unit, to), (other, other_to)].map(|(unit, to)| put(unit, ": change places, to ", to)).into()
        }
        _ => Vec::new(),
    }
}

fn deployment(board: Board, &Placing { unit, at, facing }: &Placing) -> Text {
    let standing = tape_for(board, !unit.side()).pose(Pose { at, facing });
    text![name(board, unit), ": deploy ", standing, introduction(board, unit)]
}

fn tape_for(board: Board, reader: Side) -> Tape {
    Tape { size: board.game.table.max, reader }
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
    let distance = Some(from.at.distance(to)).filter(|&inches| inches >= SHUFFLE);
    let first = distance.map_or(0.0, |_| notched(from.facing(), Facing::of(to - from.at)));
    // The second wheel makes up for the rounding of the first.
    let second = notched(from.facing().turned(first), facing);
    let enemies = board.state.standing(!unit.side());
    let faced = enemies
        .filter(|(_, enemy)| facing.within(FACING, Facing::of(enemy.base.at - to)))
        .least_by(|(_, enemy)| enemy.base.at.distance(to))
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
    Some(text![name(board, unit), ": ", wheel, "charge ", tape(charge.distance), into, end])
}

/// Whose unit it is goes without saying.
fn name(board: Board, unit: UnitId) -> Span {
    named(board.name(unit), unit.side())
}

fn yours(board: Board, unit: UnitId) -> Text {
    text!["your ", name(board, unit)]
}

fn ending(board: Board, unit: UnitId, at: Point) -> Text {
    text![". Their centre ends ", tape_for(board, !unit.side()).place(at)]
}

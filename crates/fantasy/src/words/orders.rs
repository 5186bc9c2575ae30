//! Orders for the person who moves the figures on a real table.
//!
//! They are given as that person sees the table, to the half inch and the nearest 5°. Each move is told from its
//! event, so that it is the one that happened, and says how it ends, so that small errors do not add up.

use engine::{Pick, Side, Span, Spot, Text, joined, text};
use geometry::{Facing, Inches};
use tabletop::{Tape, notched, tape, wheel};

use super::describe::describe;
use super::phrases::{count, face_name};
use crate::rules::Board;
use crate::state::Status;
use crate::{Action, Edit, Event, Pose, UnitId};

/// A unit faces an enemy that is within so many degrees of straight ahead.
const FACING: f64 = 5.0;
/// A shorter move is only a turn on the spot.
const SHUFFLE: Inches = Inches(0.25);

/// There is none for an action that only moves figures, or that leaves the table as it is.
pub(crate) fn order(board: Board, action: &Action) -> Text {
    use Action::*;
    match action {
        Deploy { .. } | Attach { .. } | Move { .. } | Charge { .. } | Turn { .. } | Leave { .. } => {
            Text::default()
        }
        Muster { .. } | Give { .. } | Stay { .. } | Pass => Text::default(),
        _ => describe(board, action),
    }
}

pub(crate) fn event_orders(board: Board, event: &Event, reader: Side) -> Vec<Text> {
    let table = tape_for(board, reader);
    let moved =
        |unit, deed: Text, to| text![board.unit(unit), ": ", deed, ". Their centre ends ", table.pose(to)];
    let brought_on = |unit, deed, to| text![moved(unit, deed, to), introduction(board, unit)];
    let taken_off = |unit| text!["Take ", board.unit(unit), " off the table"];
    vec![match *event {
        Event::Deployed { unit, to } => brought_on(unit, text!["deploy"], to),
        Event::Shifted { unit, from: None, to, .. } => brought_on(unit, text!["come on"], to),
        Event::Shifted { unit, to, .. } => moved(unit, text!["shift"], to),
        Event::Arrived { unit, to } => brought_on(unit, text!["march on"], to),
        Event::CommanderAttached { unit, .. } => text![board.leader(unit), ": join ", board.unit(unit)],
        Event::Moved { unit, from, to, .. } if from != to => moved(unit, march(board, unit, from, to), to),
        Event::Charged { unit, target, face, from, contact, to, distance } => {
            let wheel = wheel(notched(from.facing, contact.facing)).map(|wheel| text![wheel, ", "]);
            let into = text![" into the ", face_name(face), " of ", board.unit(target)];
            moved(unit, text![wheel, "charge ", tape(distance), into], to)
        }
        Event::Turned { unit, attacker, to, .. } => {
            moved(unit, text!["turn to face ", board.unit(attacker)], to)
        }
        Event::Swapped { unit, other, to, other_to, .. } => {
            let swap = |(unit, other, to)| moved(unit, text!["change places with ", board.unit(other)], to);
            return [(unit, other, to), (other, unit, other_to)].map(swap).into();
        }
        Event::Left { unit, .. } => text![taken_off(unit), ". They have broken through"],
        Event::Eliminated { unit, .. } | Event::Edited { edit: Edit::Remove { unit } } => taken_off(unit),
        Event::Edited { edit: Edit::Place { unit, at, facing } } => {
            moved(unit, text!["go where the umpire says"], Pose { at, facing })
        }
        _ => return Vec::new(),
    }]
}

pub(crate) fn spots(board: Board, reader: Side) -> Vec<Spot> {
    let spot = |id: UnitId| {
        let unit = &board[id];
        let place = match unit.status {
            Status::Fallen | Status::Escaped => return None,
            Status::Waiting => Err(text!["to be deployed"]),
            Status::Coming => Err(text!["due in turn ", board.due_turn(id)]),
            Status::Standing => Ok(tape_for(board, reader).pose(unit.base.into())),
        };
        let hits = (unit.hits > 0).then(|| Span::Words(count(unit.hits, "hit")));
        let markers = unit.commander.map(|_| board.leader(id)).into_iter().chain(hits).collect();
        Some(Spot { name: board.unit(id), kind: kind(board, id), place, markers })
    };
    Side::BOTH.into_iter().flat_map(|side| board.state.all(side)).filter_map(|(id, _)| spot(id)).collect()
}

fn tape_for(board: Board, reader: Side) -> Tape {
    Tape { size: board.game.table.max, reader }
}

/// Which figures to take out of the box, if the unit's name does not say.
fn kind(board: Board, unit: UnitId) -> Option<String> {
    Some(board.troop(unit).name.clone()).filter(|troop| !board.name(unit).contains(troop))
}

fn introduction(board: Board, unit: UnitId) -> Text {
    let leader = board[unit].commander.map(|_| text![". ", board.leader(unit), " leads them"]);
    text![kind(board, unit).map(|troop| text![". They are ", troop]), leader]
}

fn march(board: Board, unit: UnitId, from: Pose, to: Pose) -> Text {
    let distance = Some(from.at.distance(to.at)).filter(|&inches| inches >= SHUFFLE);
    let first = distance.map_or(0.0, |_| notched(from.facing, Facing::of(to.at - from.at)));
    // The second wheel makes up for the rounding of the first.
    let second = notched(from.facing.turned(first), to.facing);
    let enemies = board.state.standing(!unit.side());
    let faced = enemies
        .filter(|(_, enemy)| to.facing.within(FACING, Facing::of(enemy.base.at - to.at)))
        .least_by(|(_, enemy)| enemy.base.at.distance(to.at))
        .map(|(enemy, _)| board.unit(enemy));

    let advance = distance.map(|inches| text!["advance ", tape(inches)]);
    let steps = match (advance, wheel(second)) {
        (None, None) => return text!["dress ranks"],
        (advance, None) => {
            [wheel(first), advance.map(|it| text![it, faced.map(|it| text![" toward ", it])]), None]
        }
        (advance, Some(last)) => {
            [wheel(first), advance, Some(text![last, faced.map(|it| text![" to face ", it])])]
        }
    };
    joined(steps.into_iter().flatten(), ", ")
}

//! Some turns as a storyteller has them.

use engine::{Side, Text, counted, kit::Deed, listed, text};
use geometry::Face;

use super::phrases::face_name;
use crate::rules::Board;
use crate::{AttackKind, Cause, Effect, Event, Status, UnitId};

pub(crate) fn deeds(board: Board, events: &[Event]) -> Vec<Deed> {
    let name = |id| board.unit(id);
    let deed = |(at, event): (usize, &Event)| {
        let (before, after) = (&events[..at], &events[at + 1..]);
        let (weight, text) = match *event {
            Event::Eliminated { unit, cause, .. } => {
                let commander =
                    board[unit].commander.map(|_| text![", and ", board.leader(unit), " was lost too"]);
                let weight = 8 + u32::from(board.troop(unit).rank) + 4 * u32::from(commander.is_some());
                (weight, text![name(unit), fate(board, unit, cause, before), commander, "."])
            }
            Event::Charged { unit, target, face: Face::Front, .. } => {
                (3, text![name(unit), " charged ", name(target), "."])
            }
            Event::Charged { unit, target, face, .. } => {
                let verb = [" fell on the ", " charged the "][unit.index() % 2];
                (7, text![name(unit), verb, face_name(face), " of ", name(target), "."])
            }
            Event::Cast { commander, ref spell, target, .. } => (
                6,
                text![board.leader(commander), " cast ", board.spell_name(spell), " on ", name(target), "."],
            ),
            Event::Arrived { unit, .. } => {
                (9, text![name(unit), " marched on from the ", board.entry_edge(unit).name(), "."])
            }
            Event::Left { .. } if after.iter().all(|other| leaver(other).is_none()) => {
                let all: Vec<_> = events.iter().filter_map(leaver).map(name).collect();
                (12, text![listed(all), " broke through and left the field."])
            }
            Event::Scored { side, objective, .. } => {
                let is_alike = |other: &&Event| matches!(**other, Event::Scored { side: by, objective: it, .. } if (by, it) == (side, objective));
                if after.iter().any(|other| is_alike(&other)) {
                    return None;
                }
                let turns = events.iter().filter(is_alike).count();
                let place = &board.game.scenario.objectives[usize::from(objective)].name;
                let turns = (turns > 1).then(|| text![" for ", turns, " turns"]);
                (11, text![board.side(side), " held ", place, turns, "."])
            }
            _ => return None,
        };
        Some(Deed { text, weight })
    };
    events.iter().enumerate().filter_map(deed).collect()
}

fn leaver(event: &Event) -> Option<UnitId> {
    if let Event::Left { unit, .. } = *event { Some(unit) } else { None }
}

/// How a unit was lost, by the last thing that hurt it.
fn fate(board: Board, unit: UnitId, cause: Cause, before: &[Event]) -> Text {
    let verb = match cause {
        Cause::Swap { .. } => {
            return text![" vanished in a ", board.effect_name(Effect::Swap), " gone wrong"];
        }
        Cause::Hits | Cause::Special => " fell",
        Cause::Routed => [" broke", " fled"][unit.index() % 2],
    };
    let blow = |event: &Event| match *event {
        Event::Panicked { unit: it, friend, .. } if it == unit => {
            Some(text![" saw ", board.unit(friend), " go, and fled as well"])
        }
        Event::Backfired { attack, .. } if attack.unit == unit || attack.target == unit => {
            Some(text![verb, " when a ", board.effect_name(Effect::Frenzy), " backfired"])
        }
        Event::Hit { attack, tally, .. } if attack.target == unit && tally.hits > 0 => {
            let how = match attack.kind {
                AttackKind::Melee if attack.blow.flank => text![", outflanked by "],
                AttackKind::Melee => text![" before "],
                AttackKind::Shot => text![" under the shooting of "],
                AttackKind::Fireball => text![" under a ", board.effect_name(Effect::Fireball), " from "],
            };
            Some(text![verb, how, board.unit(attack.unit)])
        }
        _ => None,
    };
    before.iter().rev().find_map(blow).unwrap_or_else(|| text![verb])
}

pub(crate) fn tally(board: Board) -> Text {
    let is_fighting = |status| !matches!(status, Status::Fallen | Status::Escaped);
    let [first, second] = Side::BOTH.map(|side| {
        let units = board.state.all(side).filter(|(_, unit)| is_fighting(unit.status)).count();
        let score = Some(board.state.scores[side]).filter(|&points| points > 0);
        let score = score.map(|points| text![" and ", counted(points, "point")]);
        text![board.side(side), ": ", counted(units, "unit"), score, "."]
    });
    text![first, " ", second]
}

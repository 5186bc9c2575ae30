//! The battle report. It is in the past tense, which suits a Giant and Levies alike.

use engine::{Span, Text, Told, Weight, text};
use tabletop::{about, added, wing};

use super::describe::whereabouts;
use super::phrases::{count, face_name, modifier};
use super::prompt::verdict;
use crate::rules::Board;
use crate::rules::attack::pips;
use crate::rules::morale::MoraleTest;
use crate::{AttackKind, Cause, Edit, Effect, Event, Fixed, Phase, UnitId};

pub(crate) fn tell(board: Board, event: &Event) -> Option<Told> {
    let weight = match event {
        Event::Special(happening) => return happening.told(),
        Event::PhaseBegan { .. } => Weight::Heading,
        Event::Eliminated { .. } | Event::Ended { .. } | Event::Cast { .. } | Event::Left { .. } => {
            Weight::Major
        }
        _ => Weight::Plain,
    };
    line(board, event).map(|line| line.told(weight))
}

fn line(board: Board, event: &Event) -> Option<Text> {
    let (rules, name, leader) = (board.rules, |id| board.unit(id), |id| board.leader(id));
    Some(match *event {
        Event::Special(_) => return None,
        Event::Hurt { unit, hits, carried } => {
            text![name(unit), " took ", count(hits, "hit"), ", ", carried, " in all."]
        }
        Event::Shifted { unit, from: None, .. } => text![name(unit), " came on."],
        Event::Shifted { unit, distance, .. } if board.game.mapless() => {
            text![name(unit), " must fall back ", engine::length(distance), "."]
        }
        Event::Shifted { unit, distance, .. } if distance.0 == 0.0 => text![name(unit), " turned."],
        Event::Shifted { unit, from: Some(from), to, distance } => {
            let went = match (to.at - from.at).dot(from.facing.direction()) / distance.0 {
                0.7.. => " went forward ",
                ..-0.7 => " fell back ",
                _ => " shifted ",
            };
            text![name(unit), went, tabletop::about(distance), "."]
        }
        Event::Mustered { side, units, bill } => {
            let (units, points) = (count(units, "unit"), count(bill.total, "point"));
            text![board.side(side), " mustered ", units, " for ", points, "."]
        }
        Event::OrderRolled { side, die, scrolls } => {
            let outcome = ["Nothing came.", "A scroll came.", "Two scrolls came."][usize::from(scrolls)];
            text![board.side(side), " sent for a scroll: ", Span::die(die, rules.delivery_die), ". ", outcome]
        }
        Event::ScrollArrived { ref secret, .. } => {
            let secret = secret.as_ref()?;
            let spell = secret
                .spell
                .as_ref()
                .map_or_else(|| board.effect_name(Effect::Blank), |key| board.spell_name(key));
            let roll =
                text![added(&secret.dice, rules.spell_dice.faces), modifier(rules.spell_dice.bonus.into())];
            text!["The seal was broken: ", roll, " is ", spell, "."]
        }
        Event::ScrollGiven { commander, ref spell } => {
            let spell = spell.as_ref().map(|key| text![": ", board.spell_name(key)]);
            text![leader(commander), " took a scroll", spell, "."]
        }
        Event::CommanderAttached { unit, .. } => text![leader(unit), " joined ", name(unit), "."],
        Event::Deployed { unit, to } => {
            text![name(unit), " deployed ", wing(board.game.table.max.x, unit.side(), to.at), "."]
        }
        Event::HeldBack { unit } => text![name(unit), " found no room to deploy, and will march on."],
        Event::PhaseBegan { turn, side, phase: Phase::Movement } => {
            text!["Turn ", turn, ": ", board.side(side)]
        }
        Event::Arrived { unit, .. } => {
            text![name(unit), " arrived by the ", board.entry_edge(unit).name(), " edge."]
        }
        Event::CommandRolled { commander, die, points } => {
            text![
                leader(commander),
                " rolled ",
                Span::die(die, rules.command_die),
                " for command points",
                (die != points).then(|| text![", and has ", points]),
                "."
            ]
        }
        Event::Moved { unit, from, to, .. } if from.at == to.at => text![name(unit), " pivoted."],
        Event::Moved { unit, distance, by_road, .. } => {
            text![name(unit), " moved ", about(distance), by_road.then_some(" by road"), "."]
        }
        Event::Stayed { unit } => text![name(unit), " stood fast."],
        Event::Charged { unit, target, face, distance, .. } => {
            let (distance, face) = (about(distance), face_name(face));
            text![name(unit), " charged ", distance, " into the ", face, " of ", name(target), "."]
        }
        Event::Turned { unit, attacker, .. } => text![name(unit), " turned to face ", name(attacker), "."],
        Event::Left { unit, .. } => text![name(unit), " broke through and left the field."],
        Event::DieFell { unit, face, faces, fixed: Some(fixed), .. } => {
            let spell = board.effect_name(if fixed == Fixed::Luck { Effect::Luck } else { Effect::Jinx });
            text![spell, " made a die of ", name(unit), " a ", Span::die(face, faces), "."]
        }
        Event::Rerolled { commander, unit, was, faces, .. } => {
            let was = Span::die(was, faces);
            text![leader(commander), " spent a point to re-roll a ", was, " for ", name(unit), "."]
        }
        Event::Hit { attack, ref dice, tally, carried } => {
            let deed = match attack.kind {
                AttackKind::Shot => text![" shot at "],
                AttackKind::Fireball => text![" loosed ", board.effect_name(Effect::Fireball), " at "],
                AttackKind::Melee => text![" struck "],
            };
            let total = (tally.hits > 0 && carried != tally.hits).then(|| text![", ", carried, " in all"]);
            let hits = if tally.hits == 0 { "No hits".to_owned() } else { count(tally.hits, "hit") };
            let sum = board.sum(attack, dice, tally);
            text![name(attack.unit), deed, name(attack.target), ": ", sum, ". ", hits, total, "."]
        }
        Event::FrenzyFailed { attack } => {
            text![board.effect_name(Effect::Frenzy), " backfired on ", name(attack.unit), "."]
        }
        Event::Backfired { attack, ref dice, hits } => {
            let roll =
                text![added(dice, rules.backfire_dice.faces), modifier(rules.backfire_dice.bonus.into())];
            let (unit, hits, target) = (name(attack.unit), count(hits, "hit"), name(attack.target));
            text![unit, " rolled ", roll, ", and so did ", hits, " to ", target, " and took as many."]
        }
        Event::Warded { attack } => text!["The attack by ", name(attack.unit), " came to nothing."],
        Event::Tested { unit, ref dice, hits, .. } if dice.is_empty() => {
            text![name(unit), " could not fail a test with ", count(hits, "hit"), "."]
        }
        Event::Tested { unit, ref dice, modifier: by, hits, held } => {
            let sum = test_sum(board, dice, MoraleTest::new(rules, by, hits));
            text![name(unit), " tested morale: ", sum, if held { ". Held." } else { ". Failed." }]
        }
        Event::Eliminated { unit, cause, .. } => eliminated(board, unit, cause),
        Event::Panicked { unit, friend, hits, carried } => {
            let hits = count(hits, "hit");
            text![name(unit), " saw ", name(friend), " go and took ", hits, ", ", carried, " in all."]
        }
        Event::Rallied { commander, unit, die, removed, carried } => {
            let outcome = text![" removed ", count(removed, "hit"), ", leaving ", carried, "."];
            text![leader(commander), " rallied ", name(unit), ": ", Span::die(die, rules.rally_die), outcome]
        }
        Event::Cast { commander, ref spell, target, other, .. } => {
            let other = other.map(|other| text![" and ", name(other)]);
            text![leader(commander), " cast ", board.spell_name(spell), " on ", name(target), other, "."]
        }
        Event::Soothed { unit, removed, carried } => {
            text![name(unit), " shed ", count(removed, "hit"), ", leaving ", carried, "."]
        }
        Event::Swapped { unit, other, die, .. } => {
            let die = Span::die(die, rules.swap_die);
            text![name(unit), " rolled ", die, " and changed places with ", name(other), "."]
        }
        Event::Scored { side, objective, points, score } => {
            let place = &board.game.scenario.objectives[usize::from(objective)].name;
            text![board.side(side), " held ", place, " for ", count(points, "point"), ", ", score, " in all."]
        }
        Event::Held { objective, holder } => {
            let place = &board.game.scenario.objectives[usize::from(objective)].name;
            text![holder.map_or(text!["Nobody"], |side| text![board.side(side)]), " now held ", place, "."]
        }
        Event::Ended { ending } => verdict(board, ending),
        Event::Edited { edit } => match edit {
            Edit::Place { unit, at, facing } => {
                let place = whereabouts(board, unit.side(), at, facing);
                text!["The umpire moved ", name(unit), " to ", place, "."]
            }
            Edit::Hits { unit, hits } => {
                text!["The umpire left ", name(unit), " with ", count(hits, "hit"), "."]
            }
            Edit::Points { unit, points } => {
                text!["The umpire left ", leader(unit), " with ", count(points, "point"), "."]
            }
            Edit::Remove { unit } => text!["The umpire took ", name(unit), " off the table."],
        },
        Event::PhaseBegan { .. } | Event::Declared { .. } | Event::DieFell { .. } => {
            return None;
        }
    })
}

/// "4 + 2 + 5 − 1 makes 10 against 11 hits".
pub(crate) fn test_sum(board: Board, dice: &[u8], test: MoraleTest) -> Text {
    let roll = text![added(dice, board.rules.morale_dice.faces), modifier(test.modifier)];
    text![roll, " makes ", test.total(pips(dice)), " against ", count(test.hits, "hit")]
}

fn eliminated(board: Board, unit: UnitId, cause: Cause) -> Text {
    let how = match cause {
        Cause::Routed => text![" routed"],
        Cause::Special => text![" fell"],
        Cause::Hits => text![" reached ", count(board.rules.elimination_hits, "hit"), " and fell"],
        Cause::Swap { die } => {
            text![" rolled ", Span::die(die, board.rules.swap_die), " and never reappeared"]
        }
    };
    let commander = board[unit].commander.map(|_| text![", and ", board.leader(unit), " was lost too"]);
    text![board.unit(unit), how, commander, "."]
}

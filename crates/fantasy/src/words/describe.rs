//! An action in words for the player who would take it, as in a hint.

use engine::{Side, Text, joined, length, text};
use geometry::{Face, Facing, Inches, Point};
use tabletop::{Landmark, Manoeuvre, about, entering, turn, wing};

use super::phrases::{count, face_name};
use crate::rules::Board;
use crate::rules::charge::Charge;
use crate::state::Step;
use crate::{Action, Edge, Ground, Phase, Placing, Pose, Report, UnitId, bill};

pub(crate) fn describe(board: Board, action: &Action) -> Text {
    let name = |id| board.unit(id);
    match *action {
        Action::Special(ref order) => language::present::describe(board.game, board.state, order),
        Action::Muster { ref army } => {
            let units: usize = army.pieces.iter().map(|piece| piece.units()).sum();
            let what = army.name.as_deref().unwrap_or("an army");
            let points = count(bill(board.rules, army).total, "point");
            text!["Muster ", what, ": ", count(units as u32, "unit"), " for ", points]
        }
        Action::Give { commander, .. } => text!["Give a scroll to ", board.leader(commander)],
        Action::Attach { commander, unit } => text![board.leader(commander), ": join ", name(unit)],
        Action::Deploy { ref placings } => {
            joined(placings.iter().map(|placing| deployment(board, placing)), "; ")
        }
        Action::Move { unit, to, facing } => {
            let words =
                board.on_table(unit).ok().and_then(|_| manoeuvre(board, unit, Pose { at: to, facing }));
            text![name(unit), ": ", words.unwrap_or_else(|| text!["dress ranks"])]
        }
        Action::Stay { unit } => text![name(unit), ": stand fast"],
        Action::Charge { unit, target, heading } => {
            let face = charge(board, unit, target, heading).map(|charge| charge.face);
            let face =
                face.filter(|&face| face != Face::Front).map(|face| text!["the ", face_name(face), " of "]);
            text![name(unit), ": charge ", face, name(target)]
        }
        Action::Turn { unit } => text![name(unit), ": turn to face the attacker"],
        Action::Leave { unit } => text![name(unit), ": march off the table"],
        Action::Shoot { unit, target } => text![name(unit), ": shoot at ", name(target)],
        Action::Strike { unit, target } => text![name(unit), ": strike ", name(target)],
        Action::Test { unit } => text![name(unit), ": test morale"],
        Action::Reroll { die, .. } => {
            let face = board.state.throw.as_ref().and_then(|throw| throw.faces.get(usize::from(die)));
            text!["Spend a point to re-roll", face.map(|&face| text![" the ", face])]
        }
        Action::Rally { unit, .. } => text!["Spend a point to rally ", name(unit)],
        Action::Cast { commander, ref spell, target, swap } => {
            let other = swap.map(|swap| text![" and ", name(swap.other)]);
            text![board.leader(commander), ": cast ", board.spell_name(spell), " on ", name(target), other]
        }
        Action::Report { ref report } => reported(board, report),
        Action::Pass => text![pass_label(board)],
    }
}

/// An action with its measurements, while a player lays it out on the table.
pub(crate) fn measured(board: Board, action: &Action) -> Text {
    let name = |id| board.unit(id);
    match *action {
        Action::Deploy { ref placings } if placings.len() == 1 => {
            let Placing { unit, at, facing } = placings[0];
            text![name(unit), ": deploy ", whereabouts(board, unit.side(), at, facing)]
        }
        Action::Move { unit, to, facing } if board.on_table(unit).is_ok() => {
            let from = board[unit].base;
            let distance = Some(about(from.at.distance(to))).filter(|gone| *gone != length(0.0));
            let turned = turn(from.facing().turn_to(facing)).map(|turn| text![", turning ", turn]);
            text![describe(board, action), distance.map(|gone| text![", ", gone]), turned]
        }
        Action::Charge { unit, target, heading } => {
            let distance =
                charge(board, unit, target, heading).map(|charge| text![", ", about(charge.distance)]);
            text![describe(board, action), distance]
        }
        _ => describe(board, action),
    }
}

fn charge(board: Board, unit: UnitId, target: UnitId, heading: Option<Facing>) -> Option<Charge> {
    board.on_table(unit).and(board.on_table(target)).ok()?;
    board.check_charge(unit, target, heading).ok()
}

fn manoeuvre(board: Board, unit: UnitId, to: Pose) -> Option<Text> {
    let (side, from, game) = (unit.side(), Pose::from(board[unit].base), board.game);
    let enemies = board.state.standing(!side).map(|(id, enemy)| Landmark {
        front: Some(enemy.base.facing()),
        ..Landmark::new(text![board.unit(id)], enemy.base.at)
    });
    let objectives = game.scenario.objectives.iter().map(|place| Landmark::new(text![&place.name], place.at));
    let exit = board.exit(side).map(|exit| {
        let at = exit.edge.strip(game.table, Inches::ZERO).nearest(from.at);
        Landmark::new(text!["the ", exit.edge.name(), " edge"], at)
    });
    let ground = entering(&game.terrain.features, [from.at, to.at], |kind| match kind {
        Ground::Woods | Ground::Town => Some("take cover in"),
        Ground::Hill => Some("climb"),
        Ground::Bridge | Ground::Ford => Some("cross"),
        _ => None,
    });
    let (enemies, goals) = (enemies.collect(), objectives.chain(exit).collect());
    Manoeuvre { side, from, to, enemies, goals, ground }.in_words()
}

fn reported(board: Board, report: &Report) -> Text {
    match *report {
        Report::Attack { unit, target, .. } => text![board.unit(unit), ": attack ", board.unit(target)],
        Report::Panic { ref units } => {
            text!["Near enough to panic: ", joined(units.iter().map(|&unit| text![board.unit(unit)]), ", ")]
        }
        Report::Hold { .. } => text!["An objective changes hands"],
        Report::Moved => text!["Let the enemy react"],
    }
}

pub(crate) fn pass_label(board: Board) -> &'static str {
    match (board.state.step, board.state.phase) {
        _ if board.state.panic.is_some() => "None was near",
        (Step::Acting, Phase::Melee) if board.game.mapless() => "End melee",
        (Step::Rolled, _) => "Let it stand",
        _ if board.awaits_holders() => "Score the turn",
        (Step::LastRally(_), _) => "Done rallying",
        (Step::Acting, Phase::Deployment) => "Finish deploying",
        (Step::Acting, Phase::Movement) => "End movement",
        (Step::Acting, Phase::Shooting) => "End shooting",
        (Step::Acting, Phase::Melee) => "Strike with all",
        (Step::Acting, Phase::Morale) => "Take the test",
        _ => "Carry on",
    }
}

/// Where a unit's centre is and how it faces, from its own side's edge.
pub(crate) fn whereabouts(board: Board, side: Side, at: Point, facing: Facing) -> Text {
    let at = [at, board.game.table.max - at][side];
    let turned = turn(Edge::of(side).inward().turn_to(facing)).map(|turn| text![", turned ", turn]);
    text![about(at.y), " from their own edge and ", about(at.x), " from its left", turned]
}

fn deployment(board: Board, &Placing { unit, at, .. }: &Placing) -> Text {
    text![board.unit(unit), ": deploy ", wing(board.game.table.max.x, unit.side(), at)]
}

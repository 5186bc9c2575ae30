//! An action in words for the player who would take it, as in a hint.

use engine::{Side, Text, joined, length, text};
use geometry::{Facing, Inches, Point};
use tabletop::{about, turn};

use super::phrases::{count, face_name};
use crate::rules::Board;
use crate::state::Step;
use crate::{Action, Edge, Phase, Placing, Report, bill};

pub(crate) fn describe(board: Board, action: &Action) -> Text {
    let name = |id| board.unit(id);
    match *action {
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
            let Some(from) = board.state.get(unit).map(|unit| unit.base) else { return text!["Move"] };
            let distance = from.at.distance(to);
            let heading =
                if distance.within(Inches::ZERO) { from.facing() } else { Facing::of(to - from.at) };
            let steps = [wheel(from.facing(), heading), advance(distance), wheel(heading, facing)];
            let steps = Some(joined(steps.into_iter().flatten(), ", ")).filter(|steps| !steps.is_empty());
            text![name(unit), ": ", steps.unwrap_or_else(|| text!["dress ranks"])]
        }
        Action::Stay { unit } => text![name(unit), ": stand fast"],
        Action::Charge { unit, target, heading } => {
            let both_stand = board.on_table(unit).is_ok() && board.on_table(target).is_ok();
            let charge = both_stand.then(|| board.check_charge(unit, target, heading));
            let Some(Ok(charge)) = charge else { return text![name(unit), ": charge ", name(target)] };
            let wheel =
                wheel(board[unit].base.facing(), charge.contact.facing()).map(|wheel| text![wheel, ", "]);
            let (distance, face) = (about(charge.distance), face_name(charge.face));
            text![name(unit), ": ", wheel, "charge ", distance, " into the ", face, " of ", name(target)]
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

fn wheel(from: Facing, to: Facing) -> Option<Text> {
    turn(from.turn_to(to)).map(|turn| text!["wheel ", turn])
}

fn advance(distance: Inches) -> Option<Text> {
    (about(distance) != length(0.0)).then(|| text!["advance ", about(distance)])
}

/// Where a unit's centre is and how it faces, from its own side's edge.
pub(crate) fn whereabouts(board: Board, side: Side, at: Point, facing: Facing) -> Text {
    let at = [at, board.game.table.max - at][side];
    let turned = turn(Edge::of(side).inward().turn_to(facing)).map(|turn| text![", turned ", turn]);
    text![about(at.y), " from their own edge and ", about(at.x), " from its left", turned]
}

/// From the side's own left hand and its own edge.
fn deployment(board: Board, placing: &Placing) -> Text {
    let side = placing.unit.side();
    let at = [placing.at, board.game.table.max - placing.at][side];
    let turned = wheel(Edge::of(side).inward(), placing.facing).map(|wheel| text![", then ", wheel]);
    let place = text![about(at.x), " from its left edge and ", about(at.y), " in"];
    text![board.unit(placing.unit), ": deploy with the centre ", place, turned]
}

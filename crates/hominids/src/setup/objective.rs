//! Checks that a scenario's objective can be played for.

use engine::{Flaw, Side};

use super::Hominids;
use crate::{Goal, rules::H17};

pub fn check(game: &Hominids) -> Result<(), Flaw> {
    let (objective, state) = (game.scenario.objective, &game.opening);
    let flaw = |path: &str, message: &str| Err(Flaw::new(path, message).rule(H17));
    let has_a_place = matches!(objective.kind, Goal::WateringHole | Goal::Carcass);
    let carriers = state.pieces().iter().filter(|piece| piece.carrying).count();
    let crossers = game.members(objective.side.unwrap_or_default()).len();
    let on_rocks = game.landscape.rocks.contains(game.prize());
    match objective.kind {
        _ if objective.at.is_some() && !has_a_place => {
            flaw("objective.at", "only a watering hole or a carcass has a place")
        }
        _ if !game.table.contains(game.prize()) => flaw("objective.at", "the objective is off the table"),
        Goal::Carcass if on_rocks => {
            flaw("objective.at", "the carcass is on the rocks, where nobody can get it")
        }
        Goal::Carcass if carriers > 1 => flaw("sides", "only one hominid can be carrying the carcass"),
        kind if kind != Goal::Carcass && carriers > 0 => {
            flaw("sides", "a hominid is `carrying`, but there is no carcass")
        }
        kind if kind != Goal::Crossing && objective.side.is_some() => {
            flaw("objective.side", "only a crossing has a side")
        }
        Goal::Crossing if crossers < game.rules().crossers_needed.into() => {
            let needed = game.rules().crossers_needed;
            flaw(
                "rules.crossers_needed",
                &format!("{needed} must get across, but the tribe has only {crossers}"),
            )
        }
        Goal::Trophy if Side::BOTH.iter().all(|&side| game.board(state).leaders(side).next().is_none()) => {
            flaw("objective.kind", "a trophy hunt needs a hominid with `role = \"chieftain\"`")
        }
        _ => Ok(()),
    }
}

//! Checks that a scenario can be played.

use engine::{Flaw, Side, limits};
use geometry::Bounds;
use tabletop::{check_first_turn, check_limit};

use crate::rules::{H10, H11, H17};
use crate::{Goal, Hominids, Phase, Rules, Scenario};

const MOST_ROWS: usize = 40;

pub fn check_terrain(scenario: &Scenario, table: &Bounds) -> Result<(), Flaw> {
    check_limit("terrain", "a table", scenario.terrain.len(), limits::TERRAIN_FEATURES, "features")?;
    match scenario.terrain.iter().position(|feature| !table.meets(&feature.outline.bounds())) {
        Some(at) => {
            Err(Flaw::new(format!("terrain.{at}.outline"), "this feature is off the table").rule(H11))
        }
        None => Ok(()),
    }
}

pub fn check_start(scenario: &Scenario) -> Result<(), Flaw> {
    let (start, limit) = (scenario.start, scenario.rules.turn_limit);
    check_first_turn("start.turn", start.turn.into(), limit.into(), H10)?;
    match start.phase {
        Phase::Enrage | Phase::Lob | Phase::Rush | Phase::Scrap | Phase::Bedlam => Ok(()),
        _ => Err(Flaw::new("start.phase", "play cannot start in this phase")
            .help("choose from: enrage, lob, rush, scrap. Pieces without `at` are deployed first")),
    }
}

pub fn check_tables(rules: &Rules) -> Result<(), Flaw> {
    let tables = [
        ("damage", rules.damage.len()),
        ("roles", rules.roles.len()),
        ("factions", rules.factions.len()),
        ("eras", rules.eras.len()),
        ("creatures", rules.creatures.len()),
    ];
    tables.into_iter().try_for_each(|(table, rows)| {
        check_limit(&format!("rules.{table}"), "a table", rows, MOST_ROWS, "rows")
    })
}

pub fn check_objective(game: &Hominids) -> Result<(), Flaw> {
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

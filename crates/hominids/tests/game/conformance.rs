//! The contract that every game is held to.

use engine::{Game, testing::Conformance};
use hominids::{Activation, Hominids, Scenario};

/// Every kind of terrain, a crowd to deploy, and pieces part-way through a battle.
pub const ROUGH_GROUND: &str = r#"
game = "hominids"
table = { width = 24, depth = 24 }
terrain = [
  { kind = "rocks", outline = [[9, 10], [15, 10], [15, 14], [13, 14], [13, 12], [11, 12], [11, 14], [9, 14]] },
  { kind = "woods", outline = [[1, 8], [7, 9], [6, 15], [1, 16]] },
  { kind = "swamp", outline = [[16, 7], [23, 8], [22, 13], [17, 12]] },
  { kind = "hill", outline = [[16, 13], [23, 14], [22, 19], [15, 18]] },
]
[[sides]]
pieces = [{ count = 7 }, { at = [3, 12], rage = 2, wounds = 4, crippled = true }]
[[sides]]
pieces = [{ count = 8 }]
"#;

pub fn built_ins() -> Vec<Scenario> {
    Hominids::about(&())
        .scenarios
        .iter()
        .map(|each| files::scenario::<Hominids>(&each.toml).unwrap())
        .collect()
}

#[test]
fn the_game_conforms() {
    let mut scenarios = built_ins();
    scenarios.push(files::scenario::<Hominids>(ROUGH_GROUND).unwrap());
    Conformance { games: 16, ..Conformance::default() }.run::<Hominids>(&(), &scenarios);
    Conformance::check_rulebook::<Hominids>(&(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests"));
}

#[test]
fn every_era_faction_and_activation_conforms() {
    let (plain, mut scenarios) = (built_ins().swap_remove(0), Vec::new());
    let factions: Vec<_> = plain.rules.factions.keys().collect();
    for (era, activation) in
        plain.rules.eras.keys().flat_map(|era| [(era, Activation::Phases), (era, Activation::Bedlam)])
    {
        for (first, second) in
            factions.iter().flat_map(|first| factions.iter().map(move |second| (first, second)))
        {
            let mut scenario = Scenario { era: era.clone(), ..plain.clone() };
            scenario.rules.activation = activation;
            [scenario.sides[0].faction, scenario.sides[1].faction] = [(*first).clone(), (*second).clone()];
            scenario.sides[scenarios.len() % 2].specialists = true;
            scenarios.push(scenario);
        }
    }
    Conformance { games: 2, turn_limit: Some(8), inspect_one_in: 24 }.run::<Hominids>(&(), &scenarios);
}

#[test]
fn every_scenario_conforms_in_bedlam_with_creatures_and_specialists() {
    let mut scenarios = built_ins();
    scenarios
        .push(files::scenario::<Hominids>(include_str!("../../../../examples/fourth-faction.toml")).unwrap());
    for (scenario, era) in scenarios.iter_mut().zip(["before", "during", "after"].repeat(2)) {
        (scenario.era, scenario.rules.activation, scenario.rules.arrives_on) =
            (era.into(), Activation::Bedlam, 2);
        scenario.sides[1].specialists = true;
    }
    Conformance::default().run::<Hominids>(&(), &scenarios);
}

//! The contract that every game is held to, on each built-in scenario (W16) and the example file.

use engine::{Game, testing::Conformance};
use wooden::{Scenario, Wooden};

fn scenarios() -> Vec<Scenario> {
    let files = Wooden::ABOUT.scenarios.iter().map(|built_in| built_in.toml);
    let files = files.chain([include_str!("../../../../examples/two-brigades.toml")]);
    files.map(|toml| files::scenario::<Wooden>(toml).unwrap()).collect()
}

#[test]
fn every_scenario_conforms() {
    // Each toss is real physics, so the games are few and short. Set GAMES for a longer search.
    let games = std::env::var("GAMES").ok().and_then(|games| games.parse().ok());
    let suite = Conformance {
        games: games.unwrap_or(4),
        turn_limit: Some(if games.is_some() { 8 } else { 2 }),
        inspect_one_in: 4,
    };
    let cited = suite.run::<Wooden>(&scenarios());
    Conformance::check_rulebook::<Wooden>(&cited, concat!(env!("CARGO_MANIFEST_DIR"), "/tests"));
}

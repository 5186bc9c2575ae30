//! The contract that every game is held to, on each built-in scenario (W16) and the example file.

use std::collections::BTreeMap;

use engine::{Game, Stream, Tactics, testing::Conformance};
use wooden::{Scenario, Wooden};

use crate::imagined;

fn scenarios() -> Vec<Scenario> {
    let files = Wooden::about(&()).scenarios.iter().map(|built_in| &*built_in.toml);
    let files = files.chain([include_str!("../../../../examples/two-brigades.toml")]);
    files.map(|toml| files::scenario::<Wooden>(toml).unwrap()).collect()
}

/// Each toss is real physics, so the games are few. Set GAMES for a longer search.
fn suite(games: u64, turn_limit: Option<u32>) -> Conformance {
    let asked = std::env::var("GAMES").ok().and_then(|games| games.parse().ok());
    let turn_limit = turn_limit.filter(|_| asked.is_none());
    Conformance { games: asked.unwrap_or(games), turn_limit, inspect_one_in: 4 }
}

#[test]
fn every_scenario_conforms_as_it_opens() {
    suite(4, Some(2)).run::<Wooden>(&(), &scenarios());
    Conformance::check_rulebook::<Wooden>(&(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests"));
}

#[test]
fn whole_family_games_conform() {
    suite(8, None).run::<Wooden>(&(), &scenarios()[3..4]);
}

/// Plays `drill` against itself. Returns how the game ended, and the position as its last turn began.
fn last_turn(game: &Wooden, stream: Stream) -> (&'static str, Scenario) {
    let (mut began, mut drill) = (game.start(&mut ()), game.drill());
    let verdict = imagined::play(game, stream, |state, side, stream| {
        if game.moment(state).turn > game.moment(&began).turn {
            game.audit(state).unwrap();
            began = state.clone();
        }
        drill.choose(game.view(state, side.into()), stream)
    });
    (verdict.way.name, game.position(&began).unwrap())
}

#[test]
fn the_scenarios_end_in_every_way_and_conform_in_their_last_turns() {
    let mut endings = BTreeMap::new();
    for (number, scenario) in scenarios().into_iter().enumerate() {
        let game = Wooden::set_up(scenario).unwrap();
        for seed in 0..4 {
            let (way, mut position) = last_turn(&game, Stream::new(seed));
            position.rules.turn_limit = position.turn.unwrap();
            endings.entry((way, number)).or_insert(position);
        }
    }
    let mut ways: Vec<_> = endings.keys().map(|&(way, _)| way).collect();
    ways.dedup();
    assert_eq!(ways, ["Army knocked over", "Flag captured", "Objective captured", "Turn limit"]);
    suite(8, None).run::<Wooden>(&(), &Vec::from_iter(endings.into_values()));
}

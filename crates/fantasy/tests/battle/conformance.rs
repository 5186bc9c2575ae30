//! The contract that every game is held to, and one whole game to read.

use engine::Game;
use engine::testing::{Conformance, playthrough};
use fantasy::{Drill, Fantasy, Scenario};

pub const TEN_POINTS: &str = include_str!("../../../../examples/ten-points.toml");

pub fn scenarios() -> Vec<Scenario> {
    let built_in = Fantasy::about(&()).scenarios.iter().map(|scenario| &*scenario.toml);
    built_in.chain([TEN_POINTS]).map(|toml| files::scenario::<Fantasy>(toml).unwrap()).collect()
}

#[test]
fn every_scenario_conforms() {
    Conformance { inspect_one_in: 40, ..Conformance::default() }.run::<Fantasy>(&(), &scenarios());
    // The campaign (F20) has a crate of its own beside this one, and its tests are there.
    Conformance::check_rulebook::<Fantasy>(&(), concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
}

#[test]
fn a_whole_battle_reads_as_it_did() {
    let game = files::game::<Fantasy>(TEN_POINTS).unwrap();
    insta::assert_snapshot!(playthrough(&game, [&mut Drill, &mut Drill], 3));
}

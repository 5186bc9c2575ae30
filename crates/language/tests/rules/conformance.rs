//! Each shipped rule keeps its game's contract, alone and in random company.

use engine::{Complete, Stream, testing::Conformance};
use fantasy::Fantasy;
use hominids::Hominids;
use wooden::Wooden;

use crate::battle::set_up;

/// Each rule alone, and then so many random sets in random orders, each in the next of the scenarios.
fn conforms<G: Complete<Definition = ()>>(
    scenarios: &[String],
    sets: usize,
    suite: Conformance,
    field: fn(&str, &[String]) -> String,
) {
    let (rules, mut stream) =
        (G::about(&()).special_rules.iter().map(|(_, text)| (*text).to_owned()), Stream::new(16));
    let mut chosen: Vec<Vec<String>> = rules.clone().map(|rule| vec![rule]).collect();
    for _ in 0..sets {
        let mut set: Vec<(u64, String)> =
            rules.clone().map(|rule| (stream.bits(), rule)).filter(|(lot, _)| lot % 3 > 0).collect();
        set.sort();
        chosen.push(set.into_iter().map(|(_, rule)| rule).collect());
    }
    let set_up = |(rules, scenario): (&Vec<String>, &String)| {
        let game: G = set_up(&field(scenario, rules), rules).unwrap_or_else(|error| panic!("{error}"));
        game.scenario().clone()
    };
    suite.run::<G>(&(), &chosen.iter().zip(scenarios.iter().cycle()).map(set_up).collect::<Vec<_>>());
}

fn built_ins<G: Complete<Definition = ()>>() -> Vec<String> {
    G::about(&()).scenarios.iter().map(|scenario| scenario.toml.clone()).collect()
}

#[test]
fn the_hominids_rules_conform() {
    let suite = Conformance { games: 4, turn_limit: Some(8), inspect_one_in: 12 };
    conforms::<Hominids>(&built_ins::<Hominids>(), 12, suite, |scenario, _| scenario.to_owned());
}

/// Two armies to deploy, with whatever troops and scrolls the rules add.
pub fn armies(_: &str, rules: &[String]) -> String {
    let has = |row: &str| rules.iter().any(|rule| rule.contains(&format!("row {row} of")));
    let new: String = ["dragon", "skeletons", "wizard"]
        .iter()
        .filter(|troop| has(troop))
        .map(|troop| format!("{{ troop = '{troop}' }}, "))
        .collect();
    let scrolls = if has("raise_dead") { "'raise_dead', 'ward'" } else { "'ward'" };
    let side = format!(
        "[[sides]]\nscroll_orders = 1\npieces = [{new}{{ troop = 'knights', commander = 'Lord', scrolls = [{scrolls}] }}, {{ troop = 'missile_foot' }}, \
         {{ troop = 'levies', hits = 12 }}, {{ troop = 'cavalry', arrives = 3 }}]\n"
    );
    let terrain = "terrain = [{ kind = 'woods', outline = [[4, 12], [10, 12], [10, 18], [4, 18]] }, { kind = 'lake', outline = [[26, 13], [31, 13], [31, 17], [26, 17]] }]";
    format!("game = 'fantasy'\ntable = {{ width = 36, depth = 30 }}\n{terrain}\n{side}{side}")
}

#[test]
fn fantasys_rules_conform() {
    conforms::<Fantasy>(
        &[String::new()],
        6,
        Conformance { games: 4, turn_limit: Some(6), inspect_one_in: 12 },
        armies,
    );
}

#[test]
fn wooden_wars_rules_conform() {
    let suite = Conformance { games: 2, turn_limit: Some(3), inspect_one_in: 12 };
    conforms::<Wooden>(&built_ins::<Wooden>()[..3], 1, suite, |scenario, _| scenario.to_owned());
}

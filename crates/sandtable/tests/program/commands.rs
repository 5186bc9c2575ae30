//! The commands, on good input.

use std::fs;

use serde_json::{Value, json};

use crate::running::run;

#[path = "../../benches/performance/bare.rs"]
#[expect(dead_code, reason = "`play` is the benchmark's")]
mod bare;

fn built_in_scenarios() -> Vec<String> {
    let catalogue = run("list --json").json();
    let scenarios =
        catalogue["games"].as_array().unwrap().iter().flat_map(|game| game["scenarios"].as_array().unwrap());
    scenarios.map(|scenario| scenario["key"].as_str().unwrap().to_owned()).collect()
}

fn without_timing(mut playtest: Value) -> Value {
    playtest.as_object_mut().unwrap().remove("timing").unwrap();
    playtest
}

#[test]
fn the_file_that_new_prints_plays_as_the_scenario_does_even_with_every_rule_uncommented() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    for scenario in built_in_scenarios() {
        let printed = run(&format!("new {scenario}")).succeeds();
        let (head, rules) = printed.split_once("\n[rules]\n").unwrap();
        let is_a_key = |line: &&str| line.split_once(" = ").is_some_and(|(key, _)| !key.contains(' '));
        let keys: Vec<_> =
            rules.lines().map(|line| line.strip_prefix("# ").unwrap_or(line)).filter(is_a_key).collect();
        assert!(keys.iter().any(|line| line.starts_with("turn_limit")));
        fs::write(&path, format!("{head}\n[rules]\n{}\n", keys.join("\n"))).unwrap();
        let play = |what: &str| run(&format!("play {what} --seed 3 --set turn_limit=1 --json")).json();
        assert_eq!(play(&path.to_string_lossy()), play(&scenario), "{scenario}");
    }
}

#[test]
fn a_saved_game_of_each_rule_set_replays_as_it_was_played() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("game.json").display().to_string();
    for game in games::rule_sets().keys() {
        let played = run(&format!("play {game} --seed 7 --set turn_limit=5 --save {save} --json")).json();
        assert!(played["turns"].as_u64().unwrap() > 0 && played["finished"] == true);
        assert_eq!(run(&format!("replay {save} --verify --json")).json(), played);
    }
}

#[test]
fn a_battle_report_cites_its_rules() {
    let report = run("play examples/two-rows.toml --players charge,stand --seed 1").succeeds();
    assert!(report.starts_with("Two rows: Ridge tribe (charge) against River tribe (stand)\n"));
    assert!(report.lines().any(|line| line.starts_with("  H4  ") && line.contains(" lobs at ")), "{report}");
}

#[test]
fn the_reference_players_give_the_values_of_the_bare_loop() {
    for (players, ([first, _], turns), slack) in [
        ("stand,stand", bare::results::<false>(50_000), 0.012),
        ("charge,charge", bare::results::<true>(50_000), 0.02),
    ] {
        let result =
            run(&format!("playtest examples/two-rows.toml --players {players} --games 20000 --json")).json();
        assert!((result["side_wins"][0].as_f64().unwrap() / 20_000.0 - first).abs() < slack, "{result}");
        assert!((result["mean_turns"].as_f64().unwrap() - turns).abs() < 0.15, "{result}");
    }
}

#[test]
fn a_playtest_is_the_same_on_any_number_of_threads_and_differs_by_seed() {
    let playtest = |options| {
        without_timing(
            run(&format!(
                "playtest hominids/clash --players drill,charge --games 501 --swap --json {options}"
            ))
            .json(),
        )
    };
    let on_one = playtest("--threads 1 --seed 5");
    assert_eq!(on_one, playtest("--threads 2 --seed 5"));
    assert_eq!(on_one, playtest("--threads 7 --seed 5"));
    assert_ne!(on_one, playtest("--threads 1 --seed 6"));
    let total = |field: &str| on_one[field][0].as_u64().unwrap() + on_one[field][1].as_u64().unwrap();
    assert_eq!(total("side_wins") + on_one["draws"].as_u64().unwrap(), 501);
    assert_eq!(total("side_wins"), total("player_wins"));
    assert_ne!(on_one["side_wins"], on_one["player_wins"]);
}

#[test]
fn odds_are_fractions_in_lowest_terms_and_follow_house_rules() {
    assert_eq!(run("odds hominids lob --distance 9 --json").json(), json!({ "hit": "1/3", "kill": "7/108" }));
    assert_eq!(run("odds hominids lob --distance 40 --json").json(), json!({ "hit": "0", "kill": "0" }));
    assert_eq!(run("odds hominids scrap --rage 1 --json").json()["win"], "21/31");
    assert_eq!(run("odds hominids lob --distance 9 --json --set lob_per_pip=3").json()["hit"], "2/3");
}

//! The lab's commands and routes.

use std::{fs, thread, time::Duration};

use serde_json::{Value, json};

use crate::running::{Served, repository, run};

const CHARGE: &str = "examples/two-rows.toml --players charge,charge";

fn wins(playtest: &Value) -> [&Value; 2] {
    [&playtest["side_wins"], &playtest["mean_turns"]]
}

#[test]
fn a_comparison_and_a_sweep_are_made_of_the_playtests_of_their_battles() {
    let [base, changed] =
        ["", " --set lob_fumble=3"].map(|set| run(&format!("playtest {CHARGE} --json{set}")).json());
    let compared = run(&format!("compare {CHARGE} --change lob_fumble=3 --json")).json();
    assert_eq!([wins(&compared["base"]), wins(&compared["changed"])], [wins(&base), wins(&changed)]);
    let share = |playtest: &Value| playtest["side_wins"][0].as_f64().unwrap() / 1000.0;
    assert!(
        (compared["first_side_change"]["estimate"].as_f64().unwrap() - (share(&changed) - share(&base)))
            .abs()
            < 1e-12
    );
    let swept = run(&format!("sweep {CHARGE} --vary lob_fumble=1..3 --json")).json();
    assert_eq!(
        (&swept["results"][2]["value"], wins(&swept["results"][2]["playtest"])),
        (&json!(3), wins(&changed))
    );
}

#[test]
fn a_file_saved_by_notepad_compares_as_no_change_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let clean = fs::read_to_string(repository().join("examples/two-rows.toml")).unwrap();
    let typed = format!("\u{feff}{}", clean.replace('\n', "\r\n").replace("= 36", "= 36.0"));
    let path = folder.path().join("notepad.toml");
    fs::write(&path, typed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let compared = run(&format!("compare {CHARGE} {} --json", path.display())).json();
    assert_eq!(wins(&compared["base"]), wins(&compared["changed"]));
}

#[test]
fn the_number_of_figures_can_be_varied_and_balanced() {
    let found = run(&format!("balance {CHARGE} --vary sides.1.figures=1..12 --games 400 --json")).json();
    assert_eq!(found["value"], 5, "{found}");
}

#[test]
fn a_troop_type_that_is_priced_far_above_its_twin_is_found_to_be_worth_less_than_it_costs() {
    let priced =
        run("balance fantasy/pitched-battle --set troops.shieldwall.rank=6 --games 1500 --json").json();
    let worth =
        |name: &str| priced["worths"].as_array().unwrap().iter().find(|ware| ware["name"] == name).unwrap();
    assert!(worth("Shieldwall")["worth"]["high"].as_f64().unwrap() < 5.0, "{priced}");
    assert!(worth("Giant")["worth"]["low"].as_f64() > worth("Levies")["worth"]["high"].as_f64(), "{priced}");
    assert!(worth("A scroll order")["bought"].as_u64() > Some(1000));
}

#[test]
fn a_greater_budget_buys_a_stronger_army_even_where_one_was_written_down() {
    let swept = run("sweep examples/ten-points.toml --vary sides.1.budget=5,20 --games 40 --json").json();
    let [poor, rich] = [0, 1].map(|at| swept["results"][at]["playtest"]["side_wins"][1].as_u64().unwrap());
    assert!(poor < 10 && rich > 30, "{swept}");
}

#[test]
fn a_ladder_rates_from_its_first_player() {
    let ladder = run("ladder hominids/clash --players random,charge,drill --games 100 --json").json();
    let rating = |at: usize, field: &str| ladder["players"][at]["rating"][field].as_f64().unwrap();
    assert!(
        rating(0, "estimate") == 0.0
            && rating(1, "low") > 0.0
            && rating(2, "estimate") > rating(1, "estimate"),
        "{ladder}"
    );
    assert_eq!(ladder["pairings"][2]["players"], json!(["charge", "drill"]));
}

#[test]
fn each_game_has_a_report_whose_examples_replay_and_whose_rows_can_be_played_again() {
    for (scenario, games) in [
        ("hominids/clash", 30),
        ("examples/ten-points.toml", 30),
        ("wooden/family-game --set turn_limit=1", 2),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (at, playtest) =
            (folder.path().display(), format!("playtest {scenario} --players drill,random --swap --seed 9"));
        run(&format!(
            "{playtest} --games {games} --report {at}/report.html --csv {at}/rows.csv --examples {at}/games"
        ))
        .succeeds();
        let report = fs::read_to_string(folder.path().join("report.html")).unwrap();
        assert!(
            report.contains("How often each rule fired")
                && !report.contains("<script")
                && !report.contains("NaN")
        );
        let never_cited = ["H1 Tribes", "F1 Troops", "W1 Armies"];
        assert!(never_cited.iter().all(|rule| !report.contains(rule)), "{scenario}");
        let example = fs::read_dir(folder.path().join("games")).unwrap().next().unwrap().unwrap().path();
        run(&format!("replay {} --verify", example.display())).succeeds();

        let rows = fs::read_to_string(folder.path().join("rows.csv")).unwrap();
        let last: Vec<_> = rows.lines().last().unwrap().rsplit(',').collect();
        let again = run(&format!("{playtest} --only {} --save {at}/last.json --json", games - 1)).json();
        assert_eq!(
            [again["winner"].to_string().replace("null", ""), again["turns"].to_string()],
            [last[5], last[1]]
        );
        assert_eq!(again, run(&format!("replay {at}/last.json --verify --json")).json());
    }
}

#[test]
fn a_question_that_makes_no_sense_is_refused_before_any_game() {
    for (line, status, words) in [
        ("compare hominids/clash", 2, "--change"),
        ("compare hominids/clash --change turn_limt=3", 2, "did you mean `turn_limit`?"),
        ("compare hominids/clash wooden/family-game", 2, "different games"),
        ("sweep hominids/clash --vary turn_limit=5,5000", 2, "1000"),
        ("sweep hominids/clash --vary figures=0,5", 2, "from 1 to 100"),
        ("balance hominids/clash", 2, "not bought with points"),
        ("ladder hominids/clash --players drill", 2, "from 2 to"),
        ("ladder hominids/clash --players drill,drill", 2, "twice"),
        ("playtest hominids/clash --precision nan", 2, "0.01 means"),
        ("playtest hominids/clash --cross-check dril", 2, "did you mean `drill`?"),
        ("playtest hominids/clash --games 999999999 --report nowhere/report.html", 1, "no such folder"),
    ] {
        run(line).fails(status, &[words]);
    }
}

#[test]
fn the_server_runs_three_studies_at_once_and_stops_one_even_in_the_middle_of_a_thought() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let endless = json!({ "battle": { "scenario": "hominids" }, "question": { "type": "playtest" }, "players": ["search:1000", "drill"] });
    let runs =
        [0; 3].map(|_| format!("/lab/runs/{}", server.post("/lab/runs", &endless).1["id"].as_str().unwrap()));
    assert_eq!(server.post("/lab/runs", &endless).0, 429);
    for run in &runs {
        assert_eq!(server.post(&format!("{run}/stop"), "").0, 200);
    }
    for run in &runs {
        let mut looks =
            (0..6000).map(|_| server.get(run)).inspect(|_| thread::sleep(Duration::from_millis(10)));
        assert_eq!(looks.find(|run| run["state"] != "running").unwrap()["state"], "stopped");
    }
    let (status, problem) = server.post(
        "/lab/runs",
        json!({ "battle": { "scenario": "hominids" }, "question": { "type": "playtest" }, "games": 0 }),
    );
    assert_eq!((status, &problem["kind"]), (400, &json!("malformed")));
}

#[test]
fn every_key_that_the_form_offers_can_be_set_to_what_it_is() {
    for game in games::rule_sets().shipped {
        let scenario = files::File::parse("scenario", &game.about().scenarios[0].toml).unwrap();
        let battle = game.battle(&files::Recipe::of(scenario)).unwrap();
        let knobs = battle.knobs().into_iter().filter(|knob| !knob.value.is_null());
        let changes: Vec<_> = knobs.map(|knob| files::Setting { key: knob.key, value: knob.value }).collect();
        assert!(changes.len() > 20);
        for some in changes.chunks(20) {
            assert_eq!(battle.changed(some).unwrap().scenario(), battle.scenario());
        }
    }
}

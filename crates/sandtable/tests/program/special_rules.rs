//! Special rules from the command line and over the routes.

use std::fs;

use serde_json::{Value, json};

use crate::{
    printing::{pages, printed},
    running::{Served, repository, run},
};

const ENDLESS: &str = "---\nfor: hominids\n---\n# Spin\n```rules\nwhen turn_begins if turn = 2\n  while yes\n    say \"Round\"\n```\n";

#[test]
fn a_second_chance_makes_a_lob_at_nine_inches_hit_seven_times_in_eighteen() {
    assert_eq!(
        run("odds hominids lob --distance 9 --rules special/second-chance --json").json()["hit"],
        "7/18"
    );
    assert_eq!(
        run("odds hominids lob --distance 9 --rules special/second-chance --set rerolled=4 --json").json()["hit"],
        "5/9"
    );
}

#[test]
fn fantasys_calculator_takes_new_troops_and_their_rules() {
    let rout = |hits| {
        run(&format!("odds fantasy melee --attacker knights --defender skeletons --hits {hits} --rules special/undead --json")).json()["rout"].clone()
    };
    assert_eq!([rout(6), rout(9), rout(12)], ["0", "1/2", "1"]);
}

#[test]
fn the_sheets_have_a_rules_prose_with_its_numbers_as_they_are_set() {
    let sheets =
        pages(&printed(&["fantasy", "--rules", "special/dragons", "--set", "breath_range=9"])).concat();
    assert!(sheets.contains("Breath(S3)") && sheets.contains("canseewithin9"), "{sheets}");
}

#[test]
fn compare_plays_a_battle_with_and_without_a_rule() {
    let report = run("compare hominids/clash --with special/second-chance --games 20").succeeds();
    assert!(report.starts_with("Clash, with Second chance") && report.contains("of 20 games"), "{report}");
    run("compare hominids/clash --with special/secnd-chance")
        .fails(1, &["did you mean `special/second-chance`?"]);
    run("compare hominids/clash --with special/dragons").fails(1, &["for `fantasy`, not for `hominids`"]);
    run("play special/cannibals").fails(1, &["--rules special/cannibals"]);
}

#[test]
fn a_comparison_names_a_users_own_row_and_change_beside_a_special_rule() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("trolls.toml");
    fs::write(&own, "game = 'fantasy'\nrules.troops.troll = { melee = 'D6', rank = 2 }").unwrap();
    let line = format!(
        "compare fantasy --with special/dragons --with {} --change turn_limit=2 --games 2",
        own.display()
    );
    let report = run(&line).succeeds().to_lowercase();
    let title = report.split(" games each way").next().unwrap();
    assert!(
        ["dragons", "troll", "limit"].iter().all(|word| title.contains(word)) && !title.contains("shoot"),
        "{title}"
    );
}

#[test]
fn the_computer_hires_a_rules_troop() {
    for (rule, title) in [("dragons", "Dragons"), ("undead", "Undead"), ("wizards", "Wizards")] {
        let report = run(&format!("compare fantasy --with special/{rule} --games 4")).succeeds();
        assert!(
            report.starts_with(&format!("Pitched battle, with {title} (")) && report.contains("4 of 4"),
            "{report}"
        );
    }
}

#[test]
fn the_lab_stops_at_a_rule_that_goes_wrong_and_a_game_goes_on_without_it() {
    let folder = tempfile::tempdir().unwrap();
    let (rule, save) = (folder.path().join("spin.md"), folder.path().join("game.json"));
    fs::write(&rule, ENDLESS).unwrap();
    let said = "S1 (Spin) stopped at line";
    run(&format!("playtest hominids/clash --rules {} --games 4", rule.display()))
        .fails(2, &["in game 0", said]);
    assert!(
        run(&format!("play hominids/clash --rules {} --save {}", rule.display(), save.display()))
            .succeeds()
            .contains(said)
    );
    // The save has the text.
    fs::remove_file(rule).unwrap();
    assert!(run(&format!("replay {}", save.display())).succeeds().contains(said));
}

#[test]
fn try_it_finds_a_position_for_every_shipped_rule() {
    let folder = tempfile::tempdir().unwrap();
    let server = Served::start(folder.path());
    for game in server.get("/catalogue")["games"].as_array().unwrap() {
        for rule in game["special_rules"].as_array().unwrap() {
            let key = engine::Key::new(rule["name"].as_str().unwrap());
            let battle = json!({ "scenario": game["key"], "rules": [rule["key"]] });
            let (status, found) = server.post("/rehearsals", json!({ "battle": battle, "rule": key }));
            assert_eq!((status, &found["matters"]), (200, &json!(true)), "{key}");
            let (status, opening) = server.post("/openings", json!({ "scenario": found["scenario"] }));
            assert_eq!(status, 200, "{key}: {opening}");
        }
    }
}

#[test]
fn a_mistake_is_placed_in_the_text_for_an_editor() {
    let folder = tempfile::tempdir().unwrap();
    let source = ENDLESS.replace("# Spin", "# Spin 🦍").replace("turn = 2", "trun = 2");
    let content = json!({ "game": "hominids", "rules": { "special": { "spin": { "source": source } } } });
    let (status, problem) = Served::start(folder.path()).post("/files/check", content);
    let span: [usize; 2] = serde_json::from_value(problem["span"].clone()).unwrap();
    assert_eq!((status, &problem["path"]), (400, &Value::from("rules.special.spin.source")));
    assert_eq!(
        String::from_utf16_lossy(&source.encode_utf16().collect::<Vec<_>>()[span[0]..span[1]]),
        "trun"
    );
}

/// `UPDATE_WORDS=1 cargo test --test program the_words` rewrites the page.
#[test]
fn the_words_in_the_manual_are_those_that_the_games_declare() {
    use language::reference::{common, markdown, of};
    fn part<G: language::Host<Definition = ()>>() -> String {
        format!("\n## {}\n{}", G::about(&()).title, markdown(&of::<G>(&())))
    }
    let opening = "# The words\n\nAll that a [special rule](special-rules.md) or a [game of your own](own-games.md) may use, in [the language](language.md). This page is made from the games' own declarations.\n\
        The names in brackets are what a word is given, and are the names by which a rule for it knows them. Those with a `?` may be left out.\n";
    // Its lists are whatever its file declares.
    let mut own = games::rule_sets().named("starter/apes").unwrap().words();
    own.retain(|group| !["Lists", "Values in every game"].contains(&group.title));
    let (shipped, own) = (games::for_every_game!(part).concat(), markdown(&own));
    let page =
        format!("{opening}\n## Every game\n{}{shipped}\n## A game of your own\n{own}", markdown(&common()));
    let path = repository().join("docs/words.md");
    if std::env::var_os("UPDATE_WORDS").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == page,
        "docs/words.md is out of date: run this with UPDATE_WORDS=1"
    );
}

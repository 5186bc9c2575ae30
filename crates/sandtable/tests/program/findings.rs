//! A study says only what its games show.

use std::fs;

use serde_json::Value;

use crate::running::run;

const CHARGE: &str = "examples/two-rows.toml --players charge,charge";
const GIANT: &str = "troops.giant.melee";

/// The kinds of a study's warnings, each once.
fn kinds(json: &Value) -> Vec<&str> {
    let warnings = json["warnings"].as_array().expect("every study has `warnings`");
    assert!(warnings.iter().all(|warning| warning["text"].as_str().is_some_and(|text| text.ends_with('.'))));
    let mut kinds: Vec<_> = warnings.iter().map(|warning| warning["kind"].as_str().unwrap()).collect();
    kinds.sort_unstable();
    kinds.dedup();
    kinds
}

/// What the terminal shows below the heading, a paragraph to a line, and the JSON.
fn study(line: &str) -> (Vec<String>, Value) {
    let text = run(line).succeeds();
    let paragraphs =
        text.split("\n\n").skip(1).map(|words| words.split_whitespace().collect::<Vec<_>>().join(" "));
    (paragraphs.collect(), run(&format!("{line} --json")).json())
}

#[test]
fn a_change_that_never_came_into_play_is_said_first_in_every_study() {
    for (line, what) in [
        (format!("compare fantasy --change {GIANT}=D6"), "change"),
        (format!("sweep fantasy --vary {GIANT}=D6,D6+3"), "change of melee of Giant"),
        (format!("balance fantasy --vary {GIANT}=D6,D6+3"), "change of melee of Giant"),
        ("compare hominids --change bedlam_rolls=3".to_owned(), "change"),
        ("compare wooden/family-game --set turn_limit=1 --change square_needs=2".to_owned(), "change"),
    ] {
        let (said, json) = study(&format!("{line} --games {}", if line.contains("wooden") { 1 } else { 20 }));
        assert!(said[0].starts_with(&format!("The {what} never came into play")), "{said:?}");
        assert!(!said.concat().contains("It is even") && !said.concat().contains("give or take"), "{said:?}");
        assert_eq!(kinds(&json), ["unused"], "{line}");
        assert!(!line.starts_with("compare") || json["changed_games"] == 0, "{json}");
    }
}

#[test]
fn a_game_has_changed_even_if_its_winner_and_its_length_have_not() {
    let json = run("compare hominids --set turn_limit=1 --change rush=5 --games 30 --json").json();
    assert_eq!([&json["base"]["draws"], &json["changed"]["draws"], &json["changed_games"]], [30, 30, 30]);
    assert!(!kinds(&json).contains(&"unused"));
}

#[test]
fn the_games_that_a_shorter_limit_changes_are_those_that_ran_past_it() {
    let folder = tempfile::tempdir().unwrap();
    let rows = folder.path().join("rows.csv");
    run(&format!("playtest {CHARGE} --games 300 --csv {}", rows.display())).succeeds();
    let turns = |row: &str| row.rsplit(',').nth(1).unwrap().parse::<u32>().unwrap();
    let long = fs::read_to_string(rows).unwrap().lines().skip(1).filter(|row| turns(row) > 6).count();
    assert!((10..200).contains(&long), "{long}");
    let compared = run(&format!("compare {CHARGE} --change turn_limit=6 --games 300 --json")).json();
    assert_eq!(compared["changed_games"], long);
}

#[test]
fn an_idle_change_is_not_hidden_by_another_nor_idle_values_by_the_rest() {
    let (said, json) = study(&format!("compare {CHARGE} --change bedlam_rolls=3 lob_fumble=3 --games 100"));
    assert!(said[0].starts_with("The change of bedlam rolls never came into play"), "{said:?}");
    assert!(!said[1..].concat().contains("never came") && json["changed_games"].as_u64() > Some(50));
    let json = run(&format!("sweep {CHARGE} --vary turn_limit=2,500,900 --games 100 --json")).json();
    assert!(
        json["warnings"][0]["text"].as_str().unwrap().contains("between 500 and 900 never came"),
        "{json}"
    );
}

#[test]
fn a_few_games_show_nothing_to_be_even_or_unchanged() {
    for line in [
        "playtest hominids/clash --games 20",
        "playtest hominids/clash --games 150",
        "balance hominids/clash --vary sides.0.figures=3,4 --games 20",
        "compare hominids/clash --change lob_fumble=2 --games 20",
        "sweep hominids/clash --vary lob_fumble=1,2 --games 20",
        "ladder hominids/clash --players drill,casual --games 6",
        "balance fantasy --games 20",
    ] {
        let (said, json) = study(line);
        assert!(said[0].starts_with("Too few games"), "{said:?}");
        for claim in ["is even", "evenly", "most even", "difference", "the same,", "as long", "Neither"] {
            assert!(!said.concat().contains(claim), "{said:?}");
        }
        assert_eq!(kinds(&json), ["too_few"], "{line}");
        assert_ne!(json["even"], true);
    }
}

#[test]
fn enough_games_show_it_and_state_the_margin() {
    for (line, headline) in [
        (
            "playtest hominids/clash --set sides.0.faction=skunk_apes --set sides.1.faction=yetis",
            "It is even, to within 5 points",
        ),
        (
            "playtest hominids/clash --set turn_limit=1",
            "It is even, to within 5 points, but most games are drawn",
        ),
        (
            "balance hominids/clash --set sides.0.faction=skunk_apes --set sides.1.faction=yetis --vary sides.0.figures=4,5",
            "It is even with figures of Ridge tribe = 5, to within 5 points",
        ),
        ("compare hominids/clash --change extra_scraps=engaged", "Neither side gains more than 5 points"),
        (
            "sweep hominids/clash --set sides.0.faction=skunk_apes --set sides.1.faction=yetis --vary extra_scraps=fought,engaged",
            "No value gains a side more than 5 points",
        ),
    ] {
        let (said, json) = study(&format!("{line} --games 1600"));
        assert!(said[0].starts_with(headline), "{said:?}");
        assert!(kinds(&json).is_empty() && json["even"] != false, "{json}");
    }
}

#[test]
fn a_price_is_not_called_right_for_want_of_games() {
    let (said, json) = study("balance fantasy --games 300");
    assert!(said.iter().any(|finding| finding.starts_with("Too few games to settle")), "{said:?}");
    assert_eq!(kinds(&json), ["too_few"]);
}

#[test]
fn a_warning_about_the_players_is_in_the_json() {
    for line in [
        "playtest hominids/clash --players drill,random --games 50",
        "compare hominids/clash --players stand,stand --change rush=9 --cross-check charge --games 50",
    ] {
        assert!(kinds(&run(&format!("{line} --json")).json()).contains(&"players"), "{line}");
    }
}

#[test]
fn no_interval_passes_what_a_share_can_be() {
    let (said, _) = study("ladder hominids/clash --games 10");
    assert!(said[0].contains("drill wins 100% (65% to 100%)"), "{said:?}");
    let (said, _) = study("compare hominids/clash --change turn_limit=1 --games 10");
    assert!(said.concat().contains("draws rises by 100 points (66 to 100)"), "{said:?}");
}

#[test]
fn a_headline_says_who_gains_on_whom_when_draws_take_wins_from_both() {
    let (said, json) = study("compare hominids/clash --change lob_per_pip=5 rush=12 turn_limit=3");
    let change = |field: &str, end: &str| json[field][end].as_f64().unwrap();
    assert!(change("second_side_change", "high") < 0.0 && change("score_change", "high") < 0.0, "{json}");
    assert!(said[0].starts_with("River tribe gains on Ridge tribe"), "{said:?}");
    let (said, _) = study("sweep hominids/clash --set lob_per_pip=4 --set rush=9 --vary turn_limit=1,4");
    assert!(said[0].starts_with("Ridge tribe gains on River tribe from turn limit = 1 to"), "{said:?}");
}

/// The rules in a report's table, and whether each fired.
fn firings(playtest: &str) -> impl Fn(&str) -> Option<bool> + use<> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("report.html");
    run(&format!("playtest {playtest} --cross-check none --report {}", path.display())).succeeds();
    let page = fs::read_to_string(path).unwrap();
    move |rule| {
        let row = page.split_once(&format!("<th scope=\"row\">{rule} "))?.1;
        Some(!row.split_once("<td>")?.1.starts_with("0.0%"))
    }
}

#[test]
fn a_rule_that_is_off_is_not_said_never_to_have_fired() {
    let fired = firings("hominids/clash --games 20");
    assert_eq!(
        ["H3", "H12", "H13", "H14", "H15", "H16", "H17"].map(fired),
        [Some(true), None, None, None, None, None, None]
    );
    let fired = firings("hominids/clash --set activation=bedlam --games 20");
    assert_eq!(["H3", "H12", "H13"].map(fired), [None, Some(true), Some(true)]);
    let fired = firings(
        "examples/ten-points.toml --set elimination=fifteen_hits --set sides.0.scroll_orders=0 --set sides.1.scroll_orders=0 --games 5",
    );
    assert_eq!(["F2", "F3", "F8", "F13", "F16", "F17", "F19"].map(fired), [None; 7]);
}

#[test]
fn a_rule_that_modifies_or_forbids_has_fired_when_it_had_a_part() {
    let faction = |name: &str, more: &str| {
        firings(&format!("hominids/clash --set sides.0.faction={name} {more}"))("H15")
    };
    for name in ["sasquatches", "skunk_apes", "yetis"] {
        assert_eq!(faction(name, "--games 20"), Some(true), "{name}");
    }
    // Nobody scraps in the first turn, so no tie is won.
    assert_eq!(faction("skunk_apes", "--set turn_limit=1 --games 20"), Some(false));
    assert_eq!(firings("examples/ten-points.toml --set flank_multiplier=1 --games 1")("F9"), Some(true));
    let fired = firings("wooden/family-game --set turn_limit=1 --games 1");
    assert_eq!(["W5", "W14"].map(fired), [Some(true), Some(false)]);
}

#[test]
fn a_study_says_what_sort_of_game_it_is_and_what_a_change_does_to_that() {
    let (said, json) = study("playtest examples/two-rows.toml --players stand,stand --games 200");
    assert!(said.concat().contains("100% of attacks are lobs"), "{said:?}");
    assert!(said.concat().contains("hardly ever advance (0 of "), "{said:?}");
    assert_eq!(json["habits"]["shares"][1]["name"], "of attacks are lobs");

    let (said, _) = study("compare hominids --change lob_per_pip=0.5 --games 300");
    let change =
        said.iter().find(|it| it.starts_with("It becomes a different sort of game")).expect("a finding");
    assert!(change.contains("of attacks are lobs, where it was"), "{change}");
    let (said, _) = study("compare hominids --change turn_limit=29 --games 300");
    assert!(!said.concat().contains("different sort of game"), "{said:?}");
}

#[test]
fn a_campaign_is_playtested_war_by_war() {
    let line = "playtest campaign/two-crowns --games 12";
    let (said, mut json) = study(&format!("{line} --players drill,random --threads 1"));
    assert!(
        said[0].starts_with("The war favours Aldermark") && said[1].starts_with("A war lasts"),
        "{said:?}"
    );
    assert_eq!(json["side_wins"], serde_json::json!([12, 0]));
    assert_eq!(json.take(), run(&format!("{line} --players drill,random --threads 3 --json")).json());
    run(&format!("{line} --only 3")).fails(2, &["a campaign's playtest takes no --only"]);
}

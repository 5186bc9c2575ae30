//! Lengths and numbers, wherever they are typed.

use files::{File, FileError, Recipe, Shape};
use hominids::Hominids;
use serde_json::{Value, json};

use crate::running::run;

const SCENARIO: &str = r#"game = "hominids"
[[sides]]
name = "Ridge − North"
pieces = [{ at = [12, 6] }]
[[sides]]
name = "River"
pieces = [{ at = [12, 30] }]
[rules]
rush = 5
"#;

fn content(text: &str, settings: &[&str]) -> Result<Value, FileError> {
    let mut recipe = Recipe::of(File::parse("mine.toml", text)?);
    recipe.settings = settings.iter().map(|typed| typed.parse().unwrap()).collect();
    recipe.set_up::<Hominids>(&())?;
    recipe.content(&Shape::of::<Hominids>(&()))
}

fn edited(from: &str, to: &str) -> Result<Value, FileError> {
    content(&SCENARIO.replace(from, to), &[])
}

#[test]
fn a_length_is_the_same_in_any_unit_in_a_file_and_in_a_setting() {
    for typed in ["6\"", "6in", "6 IN", "6″", "6”", "6 inches", "15.24 cm", "152.4mm"] {
        let in_file = edited("rush = 5", &format!("rush = '{typed}'")).unwrap();
        assert_eq!(in_file["rules"]["rush"], 6.0, "{typed}");
        assert_eq!(content(SCENARIO, &[&format!("rush={typed}")]).unwrap(), in_file, "{typed}");
    }
}

#[test]
fn a_place_takes_units_too() {
    let at = |content: Value| content["sides"][0]["pieces"][0]["at"].clone();
    assert_eq!(at(edited("[12, 6]", "[\"25.4 cm\", '4\"']").unwrap()), json!([10.0, 4.0]));
    for typed in ["[10\", 4\"]", "[254mm,4in]"] {
        let set = content(SCENARIO, &[&format!("sides.0.pieces.0.at={typed}")]);
        assert_eq!(at(set.unwrap()), json!([10.0, 4.0]), "{typed}");
    }
}

#[test]
fn a_unit_outside_quotes_gets_an_error_that_says_what_to_write() {
    for (from, to, help) in [
        ("rush = 5", "rush = 6\"", "write 6 for inches, or \"6 in\" in quotes"),
        ("rush = 5", "rush = 6” # far", "write 6 for inches, or \"6 in\" in quotes"),
        ("rush = 5", "rush = 15 cm", "write \"15 cm\" in quotes"),
        ("rush = 5", "rush = \"6\"\"", "write \"6 in\" for a length"),
        ("[12, 6]", "[12\", 6\"]", "write 12 for inches"),
    ] {
        let error = edited(from, to).unwrap_err();
        assert!(error.advice().is_some_and(|advice| advice.contains(help)), "{}", error.drawn(false));
    }
}

#[test]
fn a_pasted_minus_sign_is_a_minus_but_stays_as_it_is_in_a_name() {
    let in_file = edited("rush = 5", "factions.yetis.lob = −1").unwrap();
    assert_eq!(in_file["rules"]["factions"]["yetis"]["lob"], -1);
    assert_eq!(in_file["sides"][0]["name"], "Ridge − North");
    let set = content(SCENARIO, &["factions.yetis.lob=–2"]).unwrap();
    assert_eq!(set["rules"]["factions"]["yetis"]["lob"], -2);
}

#[test]
fn nothing_is_read_as_something_else() {
    for typed in
        ["turn_limit=6cm", "rush=6ft", "rush=6,8", "rush=1,000mm", "rush=1/2\"", "rush=6 7in", "rush=cm"]
    {
        assert!(content(SCENARIO, &[typed]).is_err(), "{typed}");
    }
    for name in ["1.50", "0x10", "6in", "true"] {
        assert_eq!(content(SCENARIO, &[&format!("name={name}")]).unwrap()["name"], name);
    }
}

#[test]
fn a_range_is_given_in_the_unit_that_was_typed() {
    run("check wooden --set table.width=20cm").fails(2, &["from 30.48 to 1524 cm, not 20"]);
    run("check wooden --set table.width=601").fails(2, &["from 12 to 600 inches, not 601"]);
    run("check wooden --set ball_mm=4cm").fails(2, &["from 2.3 to 3 cm, not 4"]);
    run("check wooden --set table.width=1524cm --set ball_mm=1in").succeeds();
    run("odds hominids lob --distance 2000cm").fails(2, &["from 0 to 1524 cm"]);
    run("toss --formation line --range 1mm").fails(2, &["from 25.4 to 12192 mm"]);
    run("sweep wooden --vary table.width=20..22cm").fails(2, &["from 30.48 to 1524 cm"]);
}

#[test]
fn options_take_units() {
    let lob = |distance: &str| run(&format!("odds hominids lob --distance {distance} --json")).json();
    assert_eq!(lob("228.6mm"), lob("9"));
    assert_ne!(lob("9cm"), lob("9"));
    let toss = |range: &str| run(&format!("toss --formation line --range {range} --tosses 1 --json")).json();
    assert_eq!(toss("121.92cm")["aim"], toss("48\"")["aim"]);
    assert_eq!("0.5\"".parse::<print::Scale>(), "0.5in".parse());
}

#[test]
fn a_study_of_lengths_plays_the_same_games_in_any_unit_and_reports_in_the_one_typed() {
    let study = |line: &str| run(&format!("{line} --games 4 --threads 1 --json")).json();
    let [metric, inches] =
        ["7.62cm,22.86cm", "3,9"].map(|values| study(&format!("sweep hominids/clash --vary rush={values}")));
    assert_eq!(metric["results"][1]["value"], "22.86 cm");
    let turns = |sweep: &Value| [0, 1].map(|at| sweep["results"][at]["playtest"]["mean_turns"].clone());
    assert_eq!(turns(&metric), turns(&inches));
    assert_ne!(turns(&metric)[0], turns(&metric)[1]);
    assert_eq!(study("balance hominids/clash --vary rush=10..20cm")["results"][0]["value"], "10 cm");
    let compared = run("compare hominids/clash --change rush=20cm --games 4").succeeds();
    assert!(compared.contains("rush = 20cm"), "{compared}");
}

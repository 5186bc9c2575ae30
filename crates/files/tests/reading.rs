//! Files as people really type and save them, on the test game.

use engine::{Game, house_rules::to_json, testing::Duel};
use files::{File, FileError, Kind, Recipe, Shape};
use proptest::prelude::*;

const CLEAN: &str = r#"game = "duel"
name = "Рассвет 夜明け"

[rules]
hits_on = 3

[[sides]]
name = "Left"
lives = 2

[[sides]]
name = "Right"
lives = 3
"#;

fn read(bytes: &[u8]) -> Result<serde_json::Value, FileError> {
    Ok(to_json(Recipe::of(File::decode("duel.toml", bytes)?).set_up::<Duel>(&Default::default())?.scenario()))
}

fn complaint(from: &str, to: &str) -> String {
    let error = read(CLEAN.replace(from, to).as_bytes()).unwrap_err();
    format!("{error}{}", error.advice().map(|help| format!(" | {help}")).unwrap_or_default())
}

fn recipe(house_rules: &[&str], settings: &[&str]) -> Recipe {
    Recipe {
        scenario: File::parse("duel.toml", CLEAN).unwrap(),
        house_rules: house_rules.iter().map(|text| File::parse("house.toml", text).unwrap()).collect(),
        settings: settings.iter().map(|typed| typed.parse().unwrap()).collect(),
    }
}

#[test]
fn every_way_of_saving_gives_the_same_scenario() {
    let windows = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let saved: [Vec<u8>; 6] = [
        CLEAN.replace(' ', "\u{a0}").into(),
        windows.clone().into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace("hits_on = 3", "Hits-On = 3.0").replace("duel", "Duel").into(),
    ];
    for bytes in saved {
        assert_eq!(read(&bytes).unwrap(), read(CLEAN.as_bytes()).unwrap());
    }
}

#[test]
fn an_error_names_the_file_the_line_and_the_cause() {
    let cases = [
        ("hits_on", "hit_on", "duel.toml:5: unknown key `hit_on` | did you mean `hits_on`?"),
        ("hits_on = 3", "hits_on = 9", "duel.toml:5: `hits_on` must be from 2 to 6, not 9"),
        ("hits_on = 3", "hits_on = 2.5", "duel.toml:5: `hits_on` must be a whole number, not 2.5"),
        ("hits_on = 3", "calm = nan", "duel.toml:5: nan is not a finite number"),
        ("hits_on = 3", "hits_on = 3\nHITS_ON = 4", "duel.toml:6: `hits_on` is given twice"),
        ("lives = 3", "lives = 0", "duel.toml:13: a duellist needs a life (rule D4)"),
        ("lives = 3", "", "duel.toml:11: `lives` is missing from an entry of `sides`"),
        (
            "lives = 3",
            "lives = \"3\"",
            "duel.toml:13: `lives` must be a whole number, not the text \"3\" | leave out the quotes",
        ),
        ("\"Left\"", "\"\\u001b[2J\"", "duel.toml:8: `name` has a control character in it"),
        ("\"duel\"", "\"chess\"", "duel.toml:1: this file is for `chess`, not for `duel`"),
    ];
    for (from, to, expected) in cases {
        assert_eq!(complaint(from, to), expected);
    }
    assert!(complaint("\"Left\"", "“Left”").contains("curly quotes"));
    assert!(complaint("game =", "```toml\ngame =").contains("delete it"));
}

#[test]
fn bytes_that_are_not_text_are_refused_at_their_line_with_how_to_save_them() {
    let unmarked: Vec<u8> = "game = \"duel\"".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, line) in
        [(&b"game = \"duel\"\nname = \"Caf\xe9\"\n"[..], 2), (&unmarked, 1), (b"\xff\xfeg", 1)]
    {
        let error = read(bytes).unwrap_err();
        assert_eq!(error.to_string(), format!("duel.toml:{line}: this line is not UTF-8 text"));
        assert!(error.advice().unwrap().contains("encoding set to UTF-8"));
    }
}

#[test]
fn a_file_over_the_limit_is_refused_with_the_limit() {
    let error = read(&vec![b'#'; (1 << 20) + 1]).unwrap_err();
    assert!(error.message().ends_with("is 1 MB"), "{error}");
}

#[test]
fn deep_nesting_is_an_error_not_a_crash() {
    for text in ["a = ".to_owned() + &"[".repeat(100_000), "a.".repeat(100_000) + "b = 1"] {
        assert!(read(text.as_bytes()).is_err());
    }
}

#[test]
fn files_apply_over_the_scenario_and_settings_over_both() {
    let house = "game = \"duel\"\n[rules]\nhits_on = 5\ncalm = 1";
    let duel: Duel =
        recipe(&[house], &["calm = 0.5", "lives=4", "sides.1.name=7"]).set_up(&Default::default()).unwrap();
    let scenario = duel.scenario();
    assert_eq!((scenario.rules.hits_on, scenario.rules.calm), (5, 0.5));
    assert_eq!(scenario.sides.each_ref().map(|side| side.lives), [4, 4]);
    assert_eq!(scenario.sides[1].name, "7");
}

#[test]
fn a_bad_setting_is_blamed_on_itself() {
    let cases = [
        ("hits_on=1", "hits_on=1: `hits_on` must be from 2 to 6, not 1"),
        ("clam=1", "clam=1: unknown key `clam`"),
        ("calm.x=1", "calm.x=1: unknown key `x`"),
        ("sides.2.lives=1", "sides.2.lives=1: there is no entry `2`; they count from 0"),
        ("lives=0", "lives=0: a duellist needs a life (rule D4)"),
    ];
    for (typed, expected) in cases {
        let error = recipe(&[], &[typed]).set_up::<Duel>(&Default::default()).err().unwrap();
        assert_eq!(error.to_string(), expected);
        assert!(error.is_in_setting());
    }
}

#[test]
fn an_army_is_checked_as_a_side_and_blamed_at_its_own_line() {
    let army = File::parse("army.toml", "game = \"duel\"\n[army]\nname = \"Mine\"\nlives = 0").unwrap();
    assert_eq!(army.kind(), Kind::Army);
    let error = files::check::<Duel>(&Default::default(), &Recipe::of(army)).unwrap_err();
    assert_eq!(error.to_string(), "army.toml:4: a duellist needs a life (rule D4)");
}

#[test]
fn what_is_written_reads_back_the_same() {
    let shape = Shape::of::<Duel>(&Default::default());
    let recipe = recipe(&[], &["name=\"a \\\"quoted\\\"\\n# name\"", "calm=0.1"]);
    let content = recipe.content(&shape).unwrap();
    for text in [files::to_toml(&content, &shape), files::commented(&content, &shape)] {
        assert_eq!(
            read(text.as_bytes()).unwrap(),
            to_json(&recipe.make(&shape, Ok::<engine::testing::DuelScenario, _>).unwrap()),
            "{text}"
        );
    }
    assert!(files::commented(&content, &shape).contains("From 1 to 1000. (D4)\n# turn_limit = 8\n"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_read_or_refused_by_name(at in 0..CLEAN.len(), cut in 0..8_usize, junk: Vec<u8>) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        bytes.splice(at..(at + cut).min(CLEAN.len()), junk.into_iter().take(4));
        if let Err(error) = read(&bytes) {
            prop_assert!(error.drawn(false).starts_with("error: duel.toml:"));
        }
    }
}

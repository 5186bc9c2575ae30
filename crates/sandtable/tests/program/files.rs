//! The commands, on bad input.

use std::fs;

use crate::running::{Ran, repository, run};

fn check_two_rows_with(from: &str, to: &str) -> Ran {
    let original = fs::read_to_string(repository().join("examples/two-rows.toml")).unwrap();
    assert!(original.contains(from));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    fs::write(&path, original.replacen(from, to, 1)).unwrap();
    run(&format!("check {}", path.display()))
}

#[test]
fn a_slip_in_a_scenario_is_named_with_its_line() {
    check_two_rows_with("turn_limit", "turn_limt").fails(1, &["mine.toml:9:", "did you mean `turn_limit`?"]);
    check_two_rows_with("[15, 6]", "[12.5, 6]").fails(1, &["mine.toml:15:", "Brak", "Ugg"]);
    check_two_rows_with("[15, 6]", "[36, 6]").fails(1, &["mine.toml:15:", "Brak", "table"]);
    check_two_rows_with("\"hominids\"", "\"hominid\"")
        .fails(1, &["mine.toml:1:", "did you mean `hominids`?"]);
}

#[test]
fn each_limit_is_stated_when_it_is_passed() {
    check_two_rows_with("width = 36", "width = 601").fails(1, &["600"]);
    check_two_rows_with("width = 36", "width = inf").fails(1, &["not a finite number"]);
    check_two_rows_with("turn_limit = 30", "turn_limit = 1001").fails(1, &["1000"]);
    check_two_rows_with("{ name = \"Ugg\", at = [12, 6] }", "{ count = 97 }").fails(1, &["100"]);
    check_two_rows_with("{ name = \"Ugg\", at = [12, 6] }", "{ count = 4000000000 }").fails(1, &["100"]);
    let woods = "[[terrain]]\nkind = \"woods\"\noutline = [[0, 0], [1, 0], [1, 1]]\n".repeat(201);
    check_two_rows_with("[table]", &(woods + "[table]")).fails(1, &["200"]);
    check_two_rows_with("[table]", &("#".repeat(1 << 20) + "\n[table]")).fails(1, &["1 MB"]);
}

#[test]
fn a_bad_command_line_has_status_2() {
    run("playtest hominids/clash --players drill,dril").fails(2, &["did you mean `drill`?"]);
    run("playtest hominids/clash --players drill").fails(2, &["two players"]);
    run("playtest hominids/clash --games 0").fails(2, &["--games"]);
    run("play hominids/clash --set turn_limt=3").fails(2, &["did you mean `turn_limit`?"]);
    run("play hominids/clash --set extra_scraps=engage").fails(2, &["did you mean `engaged`?"]);
    run("odds hominids lob --target-wounds 3").fails(2, &["dead"]);
    run("odds hominids lob --distance nan").fails(2, &["distance"]);
}

#[test]
fn a_scenario_that_is_not_there_has_status_1() {
    run("play hominids/clsah").fails(1, &["did you mean `hominids/clash`?"]);
    run("play nowhere.toml").fails(1, &["nowhere.toml: cannot be read"]);
    run("play examples/house-rules.toml").fails(1, &["`sides` is missing"]);
}

#[test]
fn a_truncated_or_altered_save_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    run(&format!("play hominids/clash --seed 1 --save {}", path.display())).succeeds();
    let whole = fs::read_to_string(&path).unwrap();
    let damaged = [
        (whole[..whole.len() / 2].to_owned(), "cut short"),
        (whole.replacen("\"face\":2", "\"face\":3", 1), "entry"),
        (whole.replacen(&format!("\"format\":{}", umpire::FORMAT), "\"format\":9", 1), "newer Sandtable"),
        (whole.replacen("\"turn_limit\":30", "\"turn_limit\":0", 1), "turn_limit"),
    ];
    for (text, cause) in damaged {
        fs::write(&path, &text).unwrap();
        run(&format!("replay {} --verify", path.display())).fails(1, &["game.json", cause]);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

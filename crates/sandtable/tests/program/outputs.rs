//! A command never writes over what it reads, or over what it has just written.

use std::fs;

use crate::running::{repository, run};

#[test]
fn an_output_that_is_an_input_or_another_output_is_refused_and_nothing_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    let at = |line: &str| line.replace('@', &format!("{}/", folder.path().display()));
    fs::create_dir(at("@more")).unwrap();
    fs::copy(repository().join("examples/two-rows.toml"), at("@mine.toml")).unwrap();
    fs::write(at("@rules.toml"), "game = \"hominids\"\n[rules]\nturn_limit = 1\n").unwrap();
    fs::hard_link(at("@mine.toml"), at("@twin.toml")).unwrap();
    run(&at("play @mine.toml --rules @rules.toml --save @game.json")).succeeds();
    let contents = || ["@mine.toml", "@rules.toml", "@game.json"].map(|file| fs::read(at(file)).unwrap());
    let before = contents();
    for (line, cause) in [
        ("play @mine.toml --save @mine.toml", "this command reads"),
        ("play @mine.toml --save @more/../mine.toml", "this command reads"),
        ("play hominids --rules @rules.toml --save @rules.toml", "this command reads"),
        ("print @mine.toml --out @mine.toml", "this command reads"),
        ("replay @game.json --report @game.json", "this command reads"),
        ("playtest @mine.toml --only 1 --save @mine.toml", "this command reads"),
        ("playtest @mine.toml --games 2 --csv @twin.toml", "this command reads"),
        ("compare hominids @mine.toml --games 2 --report @mine.toml", "this command reads"),
        ("ladder @mine.toml --games 2 --csv @mine.toml", "this command reads"),
        ("playtest hominids --games 2 --report @new --csv @more/../new", "--report writes"),
        ("playtest hominids --games 2 --csv @new/1-win.json --examples @new", "--csv writes"),
    ] {
        run(&at(line)).fails(2, &["would overwrite", cause]);
        assert!(contents() == before && !fs::exists(at("@new")).unwrap(), "{line}");
    }
    run(&at("play @mine.toml --rules @rules.toml --save @game.json")).succeeds();
}

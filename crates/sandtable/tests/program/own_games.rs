//! A game that a user has written, on the command line and on the shelf.

use std::fs;

use serde_json::{Value, json};

use crate::running::{Served, run};

fn apes() -> String {
    run("new starter/apes").succeeds().replace("game: apes", "game: mine")
}

fn picture() -> String {
    picture::of_pixels(2, vec![200; 16]).unwrap()
}

#[test]
fn the_files_beside_a_game_find_it_and_its_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let game = save("any-name.md", &apes());
    assert!(run(&format!("check {game}")).succeeds().ends_with("ok (Apes, game)\n"));
    let scenario = save("battle.toml", &run(&format!("new {game}/clash --set knock=5")).succeeds());
    let rule = save("rule.md", "---\nfor: mine\n---\n# Slow\n```rules\nchange rush_distance by -1\"\n```\n");
    assert_eq!(run(&format!("check {scenario} {rule}")).succeeds().matches(": ok (Apes").count(), 2);
    run(&format!("check {game}/clsah")).fails(1, &["no such scenario", "clash"]);

    let painted =
        save("painted.md", &format!("{}\n[hominid]: {}\n[table]: {}\n", apes(), picture(), picture()));
    run(&format!("print {painted} --out {}", folder.path().join("sheets.pdf").display())).succeeds();
    for (address, cause) in [
        ("rule.md", "not a PNG, JPEG or WebP"),
        ("../a.png", "in this file's folder"),
        ("a.png", "cannot be read"),
    ] {
        let spoilt = save("spoilt.md", &format!("{}\n[hominid]: {address}\n", apes()));
        run(&format!("check {spoilt}")).fails(1, &[cause, "[hominid]"]);
    }
    run(&format!("check {}", save("taken.md", &apes().replace("game: mine", "game: fantasy"))))
        .fails(1, &["taken.md:2", "is taken"]);
}

#[test]
fn a_game_on_the_shelf_keeps_its_key_and_its_files_follow_it() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let shelve = |content: Value| server.post("/shelf", content).1;
    let route = |saved: &Value| format!("/shelf/{}", saved["label"]["id"].as_str().unwrap());
    let game = shelve(json!({ "game_file": apes() }));
    assert_eq!((&game["label"]["kind"], &game["label"]["name"]), (&json!("game"), &json!("Apes")));
    assert_eq!(shelve(json!({ "game_file": apes() })), game);
    let other = shelve(json!({ "game_file": apes().replace("# Apes", "# Others") }));
    assert_eq!(other["label"]["game"], "mine2");
    assert_eq!(server.get("/own-games")["games"][0]["scenarios"][0]["key"], "mine2/clash");
    assert_eq!(
        server.put(&route(&other), json!({ "revision": 1, "content": { "game_file": apes() } })).0,
        422
    );

    let scenario = shelve(server.get("/scenarios/mine/clash"));
    assert_eq!((scenario["content"].get("game_file"), server.delete(&route(&game))), (None, 422));
    let shorter = json!({ "game_file": apes().replace("turn_limit = 30", "turn_limit = 7") });
    assert_eq!(server.put(&route(&game), json!({ "revision": 1, "content": shorter })).0, 200);
    let turns = |server: &Served, scenario: &Value| {
        server.post("/openings", json!({ "scenario": scenario })).1["scene"]["turn_limit"].take()
    };
    assert_eq!(turns(&server, &scenario["content"]), 7);

    let (elsewhere, toml) =
        (tempfile::tempdir().unwrap(), server.post("/files/write", &scenario["content"]).1);
    let friend = Served::start(elsewhere.path());
    let imported = friend.post("/shelf", friend.post("/files/read", toml.as_str().unwrap()).1).1;
    assert_eq!(
        (turns(&friend, &imported["content"]), friend.get("/shelf").as_array().unwrap().len()),
        (json!(7), 2)
    );
}

#[test]
fn a_saved_game_outlives_the_file_that_it_was_begun_from() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let saved =
        server.post("/shelf", json!({ "game_file": format!("{}\n[hominid]: {}\n", apes(), picture()) })).1;
    let game = server.new_game("mine/clash", ["person", "person"]);
    assert_eq!(server.delete(&format!("/shelf/{}", saved["label"]["id"].as_str().unwrap())), 204);
    drop(server);
    let sitting = Served::start(data.path()).get(&game);
    assert_eq!(sitting["pictures"], json!({ "hominid": picture() }));
}

#[test]
fn a_battle_report_shows_pictures_in_each_turns_map_and_holds_each_once() {
    let folder = tempfile::tempdir().unwrap();
    let [rules, save, report] = ["painted.toml", "game.json", "report.html"]
        .map(|name| folder.path().join(name).display().to_string());
    fs::write(&rules, format!("game = 'hominids'\n[rules.pictures]\nhominid = '{}'\n", picture())).unwrap();
    run(&format!("play hominids/clash --rules {rules} --seed 7 --save {save}")).succeeds();
    run(&format!("replay {save} --report {report}")).succeeds();
    let html = fs::read_to_string(report).unwrap();
    let first_map = html.split("<figure><svg").nth(1).unwrap().split("</svg>").next().unwrap();
    assert_eq!(
        (html.matches(&picture()).count(), first_map.matches("<use href=\"#picture-0\"").count()),
        (1, 10)
    );
}

#[test]
fn a_game_that_a_scenario_carries_has_its_pictures_stripped_too() {
    let raw = format!("data:image/png;base64,{}", picture().split_once(',').unwrap().1);
    let toml = format!("game = 'mine'\ngame_file = {}\n", json!(format!("{}\n[hominid]: {raw}\n", apes())));
    let file = files::File::parse("battle.toml", &toml).unwrap();
    assert!(file.game_file().unwrap().ends_with(&format!("[hominid]: {}\n", picture())));
}

#[test]
fn a_picture_is_held_to_its_own_limit_before_it_is_read() {
    let refusal = |bytes| app::Request::at("POST", "/pictures?name=table", vec![0; bytes]).err();
    assert!(refusal(20 << 20).is_none() && refusal((20 << 20) + 1).is_some());
}

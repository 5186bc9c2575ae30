//! Files that are refused or warned of when they are checked or begun, and that still open once stored.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::running::{Ran, Served, run};

const NO_EFFECT: &str = "game = 'fantasy'\n[rules]\nspells.raise_dead = { name = 'Raise dead', roll = 7 }\n";

/// Riders who are due after the last turn, by an edge that is all marsh if it is the south one.
fn late_riders(edge: &str) -> String {
    format!(
        "game = 'fantasy'
         rules.turn_limit = 2
         terrain = [{{ kind = 'marsh', outline = [[0, 0], [36, 0], [36, 3], [0, 3]] }}]
         [[sides]]
         pieces = [
           {{ troop = 'levies', at = [18, 20] }},
           {{ troop = 'knights', name = 'Late riders', arrives = 3, edge = '{edge}' }},
         ]
         [[sides]]
         pieces = [{{ troop = 'levies', at = [18, 30] }}]"
    )
}

/// Runs a command line in which `FILE` stands for a file with this text.
fn with_file(folder: &Path, text: &str, line: &str) -> Ran {
    let path = folder.join("mine.toml");
    fs::write(&path, text).unwrap();
    run(&line.replace("FILE", &path.display().to_string()))
}

#[test]
fn a_new_spell_needs_its_effect() {
    let folder = tempfile::tempdir().unwrap();
    let saying = ["mine.toml:3:", "`raise_dead`", "needs its `effect`", "fireball, soothe"];
    for line in ["check FILE", "play fantasy --rules FILE", "check campaign/two-crowns --rules FILE"] {
        with_file(folder.path(), NO_EFFECT, line).fails(1, &saying);
    }
    with_file(folder.path(), &NO_EFFECT.replace("roll", "effect = 'fireball', roll"), "check FILE")
        .succeeds();
    with_file(folder.path(), &NO_EFFECT.replace("raise_dead", "luck"), "check FILE").succeeds();
    run("play fantasy --set spells.hex={roll=7}").fails(2, &["needs its `effect`"]);
}

#[test]
fn troops_that_can_never_come_on_are_refused_with_the_unit_and_the_place() {
    let folder = tempfile::tempdir().unwrap();
    for line in ["check FILE", "play FILE", "playtest FILE --games 2"] {
        let saying = ["mine.toml:7:", "Late riders can never come on", "marsh along the south edge"];
        with_file(folder.path(), &late_riders("south"), line).fails(1, &saying);
    }
}

#[test]
fn a_warning_names_its_key_and_does_not_fail_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let gap = "game = 'hominids'\n[rules]\ndamage_die = 7\n";
    let cases = [
        (late_riders("west"), ["mine.toml:7:", "`sides.0.pieces.1.arrives`", "after the last turn, 2"]),
        (gap.to_owned(), ["mine.toml", "`rules.damage`", "a total of 13, 14"]),
    ];
    for (text, saying) in cases {
        let Ran { status, out, err } = with_file(folder.path(), &text, "check FILE");
        assert!(status == Some(0) && out.contains(": ok (") && err.starts_with("warning: "), "{out}{err}");
        assert!(saying.iter().all(|words| err.contains(words)), "{err}");
    }
}

#[test]
fn a_saved_game_that_could_not_now_be_begun_still_replays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    with_file(folder.path(), &late_riders("west"), &format!("play FILE --seed 1 --save {}", path.display()))
        .succeeds();
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("\"west\""));
    let saved = saved.replace("\"west\"", "\"south\"");
    fs::write(&path, &saved).unwrap();
    run(&format!("replay {} --verify", path.display())).succeeds();

    let data = tempfile::tempdir().unwrap();
    let (status, game) = Served::start(data.path()).post("/saves", saved);
    assert_eq!(status, 200, "{game}");
    let position =
        Served::start(data.path()).get(&format!("/games/{}/position", game["id"].as_str().unwrap()));
    assert_eq!(position["scenario"]["sides"][0]["pieces"][1]["edge"], "south");
}

#[test]
fn a_shelf_file_that_would_now_be_refused_still_opens_and_exports() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let (sound, spell) = (server.post("/files/read", late_riders("west")).1, json!({ "roll": 7 }));
    let route = format!("/shelf/{}", server.post("/shelf", &sound).1["label"]["id"].as_str().unwrap());
    assert_eq!(server.post("/files/warnings", &sound).1[0]["path"], "sides.0.pieces.1.arrives");
    drop(server);

    let (mut shut_out, mut no_effect) = (sound.clone(), sound);
    shut_out["sides"][0]["pieces"][1]["edge"] = "south".into();
    no_effect["rules"]["spells"] = json!({ "raise_dead": spell });
    for (stored, path) in [(shut_out, "sides.0.pieces.1"), (no_effect, "rules.spells.raise_dead")] {
        let database = rusqlite::Connection::open(data.path().join("sandtable.db")).unwrap();
        database.execute("UPDATE shelf SET content = ?1", [stored.to_string()]).unwrap();
        drop(database);
        let server = Served::start(data.path());
        assert_eq!(server.get(&route)["content"], stored);
        let battle = json!({ "scenario": stored });
        for (route, body) in [("/openings", &battle), ("/files/rulebook", &stored), ("/files/write", &stored)]
        {
            assert_eq!(server.post(route, body).0, 200, "{route}");
        }
        let game = json!({ "battle": battle, "seats": [{ "kind": "person" }, { "kind": "person" }] });
        for (route, body) in [("/games", &game), ("/files/check", &stored), ("/shelf", &stored)] {
            let (status, problem) = server.post(route, body);
            assert_eq!((status, &problem["path"]), (400, &json!(path)), "{route}");
        }
    }
}

#[test]
fn a_saved_campaign_that_could_not_now_be_begun_still_opens() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let mut map: Value = server.post("/files/read", server.page("/api/campaign-files/two-crowns").1).1;
    map["provinces"][0]["terrain"] =
        json!([{ "kind": "road", "name": "Flood", "outline": [[0, 0], [36, 0], [36, 8], [0, 8]] }]);
    let flooded =
        |text: String| text.replace(r#""kind":"road","name":"Flood""#, r#""kind":"lake","name":"Flood""#);
    let new =
        json!({ "campaign": { "scenario": map }, "seats": [{ "kind": "person" }, { "kind": "person" }] });
    let (status, problem) = server.post("/campaigns", flooded(new.to_string()));
    assert_eq!((status, &problem["path"]), (400, &json!("provinces.0.terrain")));

    let id = server.post("/campaigns", new).1["id"].take();
    let saved = server.page(&format!("/api/campaigns/{}/save", id.as_str().unwrap())).1;
    assert_ne!(flooded(saved.clone()), saved);
    let (status, war) = server.post("/campaign-saves", flooded(saved));
    assert_eq!(status, 200, "{war}");
    server.get(&format!("/campaigns/{}", war["id"].as_str().unwrap()));
}

//! A save grows with its steps, and whatever was ever written opens.

use std::{fs, process::Command};

use serde_json::{Value, json};
use tempfile::tempdir;
use umpire::{Save, Umpire};

use crate::{
    host::{Host, PROGRAM},
    war::War,
};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0");

/// The bytes of save that a step takes, when each go has one piece act and the rest stand by.
fn bytes_a_step(host: &Host, pieces: u32) -> usize {
    let side = json!({ "pieces": [{ "count": pieces }] });
    let scenario =
        json!({ "game": "hominids", "table": { "width": 200, "depth": 200 }, "sides": [side, side] });
    let game = host.local.start(scenario, json!({ "seed": 1 }));
    [0, 1].iter().for_each(|&seat| drop(game.act(seat, json!({ "type": "deploy_all" })).ok()));
    let size = || game.get("/save").text.len();
    let before = size();
    for _ in 0..20 {
        let seat = game.now()["due"]["side"].as_u64().unwrap() as u8;
        let scene = game.sit(seat)["now"]["scene"].take();
        let tap =
            scene["pieces"].as_array().unwrap().iter().map(|piece| &piece["tap"]).find(|tap| tap.is_object());
        game.act(seat, tap.cloned().unwrap_or(json!({ "type": "pass" }))).ok();
    }
    (size() - before) / 20
}

#[test]
fn a_step_takes_no_more_room_among_a_hundred_pieces_than_among_five() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [few, many] = [5, 100].map(|pieces| bytes_a_step(&host, pieces));
    assert!(many < few + few / 5, "{many} bytes against {few}");
}

#[test]
fn a_game_takes_little_more_of_the_database_than_its_save() {
    let (data, save) =
        (tempdir().unwrap(), fs::read_to_string(format!("{FIXTURES}/saves/fantasy-finished.json")).unwrap());
    let host = Host::start(data.path(), &[]);
    let size = || {
        let database = rusqlite::Connection::open(data.path().join("sandtable.db")).unwrap();
        database.pragma_query_value(None, "page_count", |row| row.get::<_, u32>(0)).unwrap() as usize * 4096
    };
    let before = size();
    let saved = host.local.in_game(&host.local.post("/saves", save).ok()["id"]).get("/save").text.len();
    assert!(size() - before < saved * 3 / 2, "{} bytes for {saved}", size() - before);
}

#[test]
fn a_save_or_a_campaign_of_a_hundred_megabytes_opens() {
    let (data, room) = (tempdir().unwrap(), " ".repeat(110 << 20));
    let host = Host::start(data.path(), &[]);
    let save = fs::read_to_string(format!("{FIXTURES}/saves/hominids-finished.json")).unwrap() + &room;
    host.local.post("/saves", &save).ok();
    let file = data.path().join("long.json");
    fs::write(&file, save).unwrap();
    assert!(Command::new(PROGRAM).arg("replay").arg(file).output().unwrap().status.success());
    host.local.post("/campaign-saves", War::begin(&host.local, json!({})).0.get("/save").text + &room).ok();
}

/// With its steps spoilt, a game has only its recorded positions to show.
#[test]
fn every_position_of_an_older_save_is_still_there_after_its_upgrade() {
    for game in ["hominids", "fantasy", "wooden"] {
        let text = fs::read_to_string(format!("{FIXTURES}/saves/{game}-finished.json")).unwrap();
        let (file, mut save) =
            (serde_json::from_str::<Value>(&text).unwrap(), Save::parse(text.as_bytes()).unwrap());
        let opener = games::rule_sets().named(game).unwrap().opener();
        assert!(save.to_json().len() < text.len());
        assert_eq!(Umpire::load(save.clone(), opener.clone()).unwrap().verify(), Ok(()));

        save.journal[1].entry = umpire::Entry::Edit { edit: umpire::Json::of(&"spoilt") };
        let (lost, mut compared) = (Umpire::load(save, opener.clone()).unwrap(), 0);
        for (entry, record) in (0..).zip(file["journal"].as_array().unwrap()).skip(1) {
            let Some(changed) = record["position"].as_object() else { continue };
            let mut whole = file["header"]["scenario"].as_object().unwrap().clone();
            whole.extend(changed.clone());
            whole.retain(|_, value| !value.is_null());
            assert_eq!(lost.board_at(entry).unwrap().position(), opener(&whole.into()).unwrap().position());
            compared += 1;
        }
        assert!(compared > 3, "{game}");
    }
}

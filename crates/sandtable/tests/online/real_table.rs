//! Own dice, the umpire's hand, and positions as scenarios.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    client::Linked,
    duels::{Duels, duel},
    host::Host,
};

#[test]
fn an_own_dice_game_waits_for_each_die_and_a_typed_one_can_be_corrected() {
    let duels = Duels::start();
    let game = duels.local.start(duel("Left"), json!({ "own_dice": true }));
    let roll = |mut rolled: Value| {
        rolled["entry"] = game.now()["entry"].take();
        game.post("/rolls", rolled)
    };
    roll(json!({ "face": 6 })).fails(409, "not waiting for a die");
    game.act(0, "swing").ok();
    game.act(1, "stand").ok();
    assert_eq!(
        (game.now()["due"]["type"].take(), game.now()["due"]["faces"].take()),
        (json!("roll"), json!(6))
    );
    roll(json!({ "face": 7 })).fails(400, "7");
    roll(json!({ "face": 6 })).ok();
    assert_eq!(game.now()["scene"][0], json!([9, 8]));
    game.undo(0).ok();
    roll(json!({ "face": 2 })).ok();
    assert_eq!(game.now()["scene"][0], json!([9, 9]));

    game.act(1, "swing").ok();
    game.act(0, "stand").ok();
    roll(json!({ "rest": true })).ok();
    assert_eq!(game.now()["due"], json!({ "type": "decide", "side": 0 }));
    let copy = duels.local.post("/saves", game.get("/save").text).ok();
    assert_eq!(copy["own_dice"], true);
}

#[test]
fn on_a_real_table_the_computer_gives_orders() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let seats = json!([{ "kind": "computer", "player": "charge" }, { "kind": "person" }]);
    let game = host.local.start("hominids/clash", json!({ "seats": seats, "own_dice": true }));
    game.follow("")
        .until("update", |notice| notice["update"]["now"]["due"] != json!({ "type": "decide", "side": 0 }));
    let log = game.sit(1)["log"].take();
    let orders: Vec<_> = log.as_array().unwrap().iter().filter(|line| line["order"] == true).collect();
    assert!(
        orders.iter().any(|order| order["text"][1] == ": rush " && order["text"][2]["inches"].is_number()),
        "{log}"
    );
}

#[test]
fn what_the_rules_move_is_an_order_for_whoever_stands_at_the_table() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let scenario = json!({
        "game": "hominids",
        "start": { "phase": "scrap" },
        "sides": [{ "pieces": [{ "name": "Ugg", "at": [10, 10] }] }, { "pieces": [{ "at": [10, 11] }] }],
    });
    let ends = |seats: Value, own_dice: bool, reader: u8| {
        let game = host.local.start(scenario.clone(), json!({ "seats": seats, "own_dice": own_dice }));
        if seats[0]["kind"] == "person" {
            game.act(0, json!({ "type": "pass" })).ok();
        } else {
            game.follow("").until("update", |notice| notice["update"]["now"]["due"]["type"] == "roll");
            for face in [6, 1, 2, 3] {
                game.post("/rolls", json!({ "entry": game.now()["entry"], "face": face })).ok();
            }
        }
        let log = game.sit(reader)["log"].take();
        let backings = log.as_array().unwrap().iter().filter(|line| line["text"][1] == ": back off ");
        backings.map(|line| (line["order"].clone(), line["text"][3].clone())).collect::<Vec<_>>()
    };
    let [person, computer] = [json!({ "kind": "person" }), json!({ "kind": "computer", "player": "charge" })];
    assert_eq!(ends(json!([person, person]), true, 1), [(json!(true), json!(" toward you. It ends "))]);
    assert_eq!(ends(json!([computer, person]), true, 1), [(json!(true), json!(" away from you. It ends "))]);
    assert_eq!(ends(json!([person, person]), false, 0), []);
}

#[test]
fn an_edit_is_logged_and_the_position_starts_a_new_game() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let game = host.local.start("hominids/clash", json!({}));
    let edit = |edit| game.post("/edits", json!({ "entry": game.now()["entry"], "edit": edit }));
    edit(json!({ "type": "move", "piece": 0, "to": [18, 30.5] })).fails(422, "rule");
    edit(json!({ "type": "wounds", "piece": 6, "wounds": 2 })).ok();
    assert_eq!(game.get("").ok()["log"].as_array().unwrap().last().unwrap()["rule"], "C3");

    let snapshot = game.get("/position").ok();
    let from_the_file = host.local.post("/files/read", snapshot["toml"].as_str().unwrap()).ok();
    for scenario in [from_the_file, snapshot["scenario"].clone()] {
        assert_eq!(host.local.start(scenario, json!({})).now()["scene"], game.now()["scene"]);
    }
    assert_ne!(game.get("/position?entry=0").ok()["scenario"], snapshot["scenario"]);
}

#[test]
fn in_a_linked_game_an_edit_waits_for_the_opponent() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let Linked { owner, players, spectator } = host.local.link("hominids/clash", [&["Ann"], &["Bob"]]);
    let edit = json!({ "entry": 0, "edit": { "type": "rage", "piece": 0, "rage": 5 } });
    owner.post("/edits", &edit).fails(403, "only a player");
    assert_eq!(players[0].post("/edits", &edit).ok(), json!({ "entry": 0, "pending": true }));
    assert!(spectator.company()["proposal"]["text"].to_string().contains("Ugg"));
    assert_eq!(spectator.company()["proposal"]["edit"], edit["edit"]);
    assert_eq!(spectator.now()["scene"]["pieces"][0]["rage"], 0);
    players[1].reply(true).ok();
    assert_eq!(spectator.now()["scene"]["pieces"][0]["rage"], 5);
}

#[test]
fn a_proposal_to_move_one_who_hides_does_not_say_where() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let Linked { players, .. } = host.local.link("hominids/ambush", [&["Ann"], &["Bob"]]);
    let hider = players[1].now()["due"]["side"].as_u64().unwrap() as usize;
    let pieces = players[hider].now()["scene"]["pieces"].take();
    let piece = &pieces.as_array().unwrap().iter().find(|piece| piece["hidden"] == true).unwrap()["id"];
    let edit = json!({ "entry": 0, "edit": { "type": "move", "piece": piece, "to": [17.25, 30] } });
    players[hider].post("/edits", &edit).ok();
    let proposal = players[1 - hider].company()["proposal"].take();
    assert_eq!(
        (&proposal["edit"], &proposal["text"][1]),
        (&json!(null), &json!(" asks for a change to the table."))
    );
}

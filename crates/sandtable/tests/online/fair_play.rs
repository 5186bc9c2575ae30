//! Nothing that a player can get at shows a secret or a coming roll, even if that player owns the server.

use serde_json::json;

use crate::{
    client::{Client, Linked},
    duels::{Duels, duel},
};

#[test]
fn the_owner_cannot_look_through_the_link_that_they_sent() {
    let duels = Duels::start();
    let game = duels.local.start(duel("Left"), json!({ "teams": [["Ann"], ["Bob"]] }));
    let sent = game.invited().remove(1);
    sent.get("?seat=1").fails(403, "join the game first");
    sent.post("/join", "{}").fails(400, "a `key` of your own");
    sent.post("/join", json!({ "key": sent.key })).fails(400, "must be new");
    sent.post("/join", json!({ "key": "short" })).fails(400, "32 to 64");
    let own = "b".repeat(32);
    sent.post("/join", json!({ "key": own })).ok();

    assert_eq!(sent.with_key(&own).sit(1)["now"]["scene"][1], true);
    sent.get("?seat=1").fails(403, "not for that seat");
    sent.post("/join", json!({ "key": "c".repeat(32) })).fails(403, "already been taken");
    assert_eq!(sent.company()["you"], json!({ "type": "late", "player": 1 }));
    assert!(!game.get("/invitations").text.contains(&own));
}

#[test]
fn a_linked_game_is_sealed_until_it_is_over() {
    let duels = Duels::start();
    let Linked { owner, players, spectator } = duels.local.link(duel("Left"), [&["Ann"], &["Bob"]]);
    let branch = json!({ "entry": 0, "seats": [{ "kind": "person" }, { "kind": "person" }] });
    for other in [&owner, &players[0], &spectator] {
        for route in ["?seat=1", "/updates?seat=1", "/frames/0?seat=1", "/dice?seat=1"] {
            other.get(route).fails(403, "not for that seat");
        }
        other.post("/preview", json!({ "seat": 1, "query": null })).fails(403, "not for that seat");
        assert_eq!(other.follow("seat=1").until("problem", |_| true)["problem"]["kind"], "forbidden");
        other.get("/save").fails(403, "once it is over");
        other.get("/position").fails(403, "once it is over");
        other.get("/review").fails(409, "when it is over");
        let why = if other.key == owner.key { "until it is over" } else { "only this server's owner" };
        other.post("/branches", &branch).fails(403, why);
        other.post("/hint", json!({ "seat": 0, "entry": 0 })).fails(403, why);
        other.post("/rolls", json!({ "entry": 0, "face": 6 })).fails(403, why);
    }
    players[0].post("/resign", json!({ "seat": 0 })).ok();
    assert_eq!(spectator.get("/position").ok()["scenario"]["sides"][1]["shield"], true);
    let imported = duels.local.post("/saves", spectator.get("/save").text).ok();
    assert_eq!(imported["outcome"]["way"], "Resigned");
}

#[test]
fn a_take_back_past_a_die_needs_consent_and_one_past_a_secret_is_refused() {
    let duels = Duels::start();
    let Linked { players, .. } = duels.local.link(duel("Left"), [&["Ann"], &["Bob"]]);
    let [ann, bob] = &players[..] else { panic!("two players") };
    let start = ann.now()["scene"].take();
    ann.act(0, "swing").ok();
    assert_eq!(ann.undo(0).ok(), json!({ "entry": 2 }), "nothing has happened since");

    ann.act(0, "swing").ok();
    bob.act(1, "stand").ok();
    let rolled = ann.now();
    assert_eq!(ann.undo(0).ok(), json!({ "entry": rolled["entry"], "pending": true }));
    ann.reply(true).fails(403, "another player");
    bob.reply(false).ok();
    assert_eq!((ann.now(), ann.company()["proposal"].is_null()), (rolled, true));
    ann.undo(0).ok();
    bob.reply(true).ok();
    assert_eq!((ann.now()["scene"].take(), ann.now()["due"]["side"].take()), (start, json!(0)));

    ann.act(0, "swing").ok();
    bob.act(1, "block").ok();
    ann.undo(0).fails(409, "shown a secret");
    assert!(ann.sit(0)["undo"].is_null());
}

#[test]
fn a_proposal_lapses_when_the_game_moves_on() {
    let duels = Duels::start();
    let Linked { players, .. } = duels.local.link(duel("Left"), [&["Ann"], &["Bob"]]);
    players[0].act(0, "swing").ok();
    players[1].act(1, "stand").ok();
    players[0].undo(0).ok();
    let number = players[1].company()["proposal"]["number"].take();
    players[1].act(1, "swing").ok();
    players[1].post("/replies", json!({ "proposal": number, "accept": true })).fails(409, "no longer open");
}

#[test]
fn whoever_could_see_a_proposal_is_told_why_it_came_to_nothing() {
    let duels = Duels::start();
    let Linked { players, .. } = duels.local.link(duel("Left"), [&["Ann", "Al"], &["Bob"]]);
    let [ann, al, bob] = &players[..] else { panic!("three players") };
    let resign = || assert_eq!(ann.post("/resign", json!({ "seat": 0 })).ok()["pending"], true);
    ann.act(0, "swing").ok();
    bob.act(1, "stand").ok();
    ann.undo(0).ok();
    bob.reply(false).ok();
    resign();
    al.reply(false).ok();
    resign();
    ann.undo(0).ok();
    bob.act(1, "swing").ok();

    let told = |player: &Client| -> Vec<_> {
        let remarks = player.get("/chat").ok();
        let notes = remarks.as_array().unwrap().iter().filter(|remark| !remark["dropped"].is_null());
        notes.map(|note| format!("{} {}", note["dropped"], note["words"].as_str().unwrap())).collect()
    };
    let notes = [
        "1 Bob has declined the take-back.",
        "2 Al has declined the resignation.",
        "3 A new request by Ann has replaced the one for the resignation.",
        "4 The request for the take-back has lapsed, because play has moved on.",
    ];
    assert_eq!(told(ann), notes);
    assert_eq!(told(bob), [notes[0], notes[3]]);
}

#[test]
fn dice_that_are_taken_back_are_rolled_afresh_and_still_counted() {
    let duels = Duels::start();
    let Linked { players, spectator, .. } = duels.local.link(duel("Left"), [&["Ann"], &["Bob"]]);
    for _ in 0..30 {
        players[0].act(0, "swing").ok();
        players[1].act(1, "stand").ok();
        players[0].undo(0).ok();
        players[1].reply(true).ok();
    }
    let tally = spectator.get("/dice").ok()[0].take();
    assert!(tally["side"] == 0 && tally["rolled"].as_u64().unwrap() >= 30, "{tally}");
    // Thirty fair dice show fewer than three faces less than once in a billion runs.
    assert!(tally["counts"].as_array().unwrap().iter().filter(|count| **count != 0).count() >= 3, "{tally}");
}

//! Invitations, presence, talk, resigning and rematches.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    client::Linked,
    duels::{Duels, duel},
    host::Host,
};

fn enrage(piece: u8) -> Value {
    json!({ "type": "enrage", "piece": piece })
}

#[test]
fn a_link_plays_its_own_seat_and_no_other() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let game = host.local.start("hominids/clash", json!({ "teams": [["Ann"], [""]] }));
    let [ann, bob, spectator] = &game.invited()[..] else { panic!("three links") };
    ann.act(0, enrage(0)).fails(403, "join the game first");
    ann.post("/join", "{}").ok();
    bob.post("/join", json!({ "name": " Bob\n<b> " })).ok();
    spectator.post("/join", "{}").fails(403, "watching only");
    for other in [bob, spectator, &game] {
        other.act(0, enrage(0)).fails(403, "not for that seat");
        other.post("/resign", json!({ "seat": 0 })).fails(403, "not for that seat");
    }
    assert_eq!(ann.act(0, enrage(0)).ok(), json!({ "entry": 1 }));
    assert_eq!(host.local.get("/games").ok()[0]["teams"], json!([["Ann"], ["Bob <b>"]]));
}

#[test]
fn each_link_has_a_qr_code_and_says_if_it_reaches_no_further_than_this_machine() {
    let duels = Duels::start();
    let game = duels.local.start(duel("Left"), json!({ "teams": [["Ann"], ["Bob"]] }));
    let invitations = game.get("/invitations").ok();
    let (link, id) = (&invitations["links"][1], game.base.rsplit('/').next().unwrap());
    assert_eq!(
        link["url"],
        format!("http://127.0.0.1:{}/games/{id}?key={}", game.port, link["key"].as_str().unwrap())
    );
    let rows = link["qr"].as_array().unwrap();
    assert!(rows.iter().all(|row| row.as_str().unwrap().len() == rows.len()));
    assert!(rows[0].as_str().unwrap().starts_with("#######."));
    assert_eq!(invitations["reachable"], false);
}

#[test]
fn a_linked_game_has_one_to_four_players_a_side_and_no_seed() {
    let duels = Duels::start();
    let start = |mut new: Value| {
        new["battle"] = json!({ "scenario": "duel" });
        new["seats"] = json!([{ "kind": "person" }, { "kind": "person" }]);
        duels.local.post("/games", new)
    };
    start(json!({ "teams": [["a"], []] })).fails(400, "1 to 4");
    start(json!({ "teams": [["a"], ["b", "c", "d", "e", "f"]] })).fails(400, "1 to 4");
    start(json!({ "teams": [["a"], ["b".repeat(41)]] })).fails(400, "40");
    start(json!({ "teams": [["a"], ["b"]], "seed": 1 })).fails(400, "seed");
    start(json!({ "teams": [["a"], ["b"]], "own_dice": true })).fails(400, "own_dice");
}

#[test]
fn moves_and_presence_arrive_live_and_a_broken_feed_picks_up_where_it_was() {
    let duels = Duels::start();
    let Linked { players, spectator, .. } = duels.local.link(duel("Left"), [&["Ann"], &["Bob"]]);
    let present = |who: [bool; 2]| {
        move |notice: &Value| [0, 1].map(|at| notice["company"]["players"][at]["present"] == true) == who
    };
    let (mut watching, bobs) = (spectator.follow(""), players[1].follow("seat=1"));
    watching.until("company", present([false, true]));
    drop(bobs);
    watching.until("company", present([false, false]));

    let swing = json!({ "seat": 0, "entry": 0, "action": "swing" });
    players[0].post("/actions", &swing).ok();
    players[0].post("/actions", &swing).fails(409, "entry 0");
    let live = watching.until("update", |notice| notice["update"]["through"] == 1);
    assert_eq!(live["update"]["frames"].as_array().unwrap().len(), 1);
    let caught_up = players[1].follow("seat=1&after=0").until("update", |_| true);
    assert_eq!(caught_up["update"]["frames"][0]["events"], live["update"]["frames"][0]["events"]);
    assert_eq!(caught_up["update"]["now"], players[1].sit(1)["now"]);
}

#[test]
fn chat_is_kept_and_what_is_for_the_team_stays_in_it() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let Linked { players, spectator, .. } = host.local.link("hominids/clash", [&["Ann", "Al"], &["Bob"]]);
    let mut feeds = [players[1].follow("seat=0"), players[2].follow("seat=1")];
    feeds.iter_mut().for_each(|feed| drop(feed.until("company", |_| true)));
    players[0].post("/pointings", json!({ "at": [1, 1], "team": true })).ok();
    assert_eq!(feeds[0].until("pointing", |_| true)["pointing"]["at"], json!([1.0, 1.0]));
    players[1].post("/pointings", json!({ "at": [2, 2] })).ok();
    assert_eq!(feeds[1].until("pointing", |_| true)["player"], 1);

    players[0].post("/chat", json!({ "words": "Go left", "team": true })).ok();
    spectator.post("/chat", json!({ "words": "'); DROP TABLE games; <i>", "name": "Ann" })).ok();
    spectator.post("/chat", json!({ "words": "x".repeat(501) })).fails(400, "500");
    spectator.post("/pointings", json!({ "at": [1, 1] })).fails(403, "only a player");
    drop(host);

    let host = Host::start(data.path(), &[]);
    let heard = |by: &crate::client::Client| {
        let remarks = host.local.under(&by.base).with_key(by.key.as_ref().unwrap()).get("/chat?after=3").ok();
        remarks
            .as_array()
            .unwrap()
            .iter()
            .map(|it| json!([it["name"], it["side"], it["words"]]))
            .collect::<Vec<_>>()
    };
    let public = json!(["Ann", null, "'); DROP TABLE games; <i>"]);
    assert_eq!(heard(&players[1]), [json!(["Ann", 0, "Go left"]), public.clone()]);
    assert_eq!(heard(&players[2]), [public]);
    assert_eq!(heard(&spectator), heard(&players[2]));
}

#[test]
fn a_new_link_shuts_out_the_old_one_and_everyone_is_told() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &["--public-url", "https://games.example"]);
    let Linked { owner, players, .. } = host.local.link("hominids/clash", [&["Ann"], &["Bob"]]);
    let mut bobs = players[1].follow("seat=1");
    bobs.until("company", |_| true);
    players[0].post("/invitations", json!({ "player": 1 })).fails(403, "owner");
    owner.post("/invitations", json!({ "player": 1 })).ok();
    assert_eq!(bobs.until("problem", |_| true)["problem"]["kind"], "forbidden");
    players[1].get("").fails(403, "ask for a new one");
    assert!(players[0].get("/chat").text.contains("new link for Bob's seat"));
    let link = &owner.get("/invitations").ok()["links"][0];
    assert!(link["player"] == 1 && link["url"].as_str().unwrap().starts_with("https://games.example/games/"));
}

#[test]
fn after_a_resignation_a_rematch_needs_both_and_keeps_their_keys() {
    let duels = Duels::start();
    let Linked { players, spectator, .. } = duels.local.link(duel("Left"), [&["Ann"], &["Bob"]]);
    let [ann, bob] = &players[..] else { panic!("two players") };
    ann.post("/rematch", "{}").fails(409, "not over");
    bob.post("/resign", json!({ "seat": 1 })).ok();
    assert_eq!(spectator.now()["due"]["winner"], 0);
    ann.act(0, "swing").fails(409, "over");

    assert_eq!(bob.post("/rematch", json!({ "swap": true })).ok()["pending"], true);
    bob.reply(true).fails(403, "another player");
    spectator.reply(true).fails(403, "only a player");
    ann.reply(true).ok();
    ann.post("/rematch", "{}").fails(409, "already");
    let next = spectator.company()["rematch"].take();
    bob.in_game(&next).act(0, "swing").ok();
    assert_eq!(spectator.in_game(&next).get("").ok()["summary"]["teams"], json!([["Bob"], ["Ann"]]));
}

#[test]
fn the_example_player_plays_a_whole_game_from_a_link() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let seats = json!([{ "kind": "computer", "player": "charge" }, { "kind": "person" }]);
    let new = json!({ "seats": seats, "teams": [[], [""]], "battle": { "set": { "turn_limit": 4 } } });
    let game = host.local.start("hominids/clash", new);
    let link = game.get("/invitations").ok()["links"][0]["url"].take();
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/examples/player.js");
    let ran = std::process::Command::new("node").args([example, link.as_str().unwrap()]).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    let said =
        ["I lost.\n", "I won.\n", "A draw.\n"][game.now()["due"]["winner"].as_u64().unwrap_or(2) as usize];
    assert_eq!(String::from_utf8_lossy(&ran.stdout), said);
    assert!(game.get("/save").text.contains(r#""side":1,"by":"person","action":{"type":"lob""#));
}

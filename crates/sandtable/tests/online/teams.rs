//! Several players to a side.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    client::{Client, Linked},
    host::Host,
    tribe::pass,
};

/// Ann has the first three hominids and Al the other two. It is their Rush phase.
fn at_the_rush(host: &Host) -> [Client; 3] {
    let Linked { players, .. } = host.local.link("hominids/clash", [&["Ann", "Al"], &["Bob"]]);
    players[0].act(0, json!({ "type": "enrage", "piece": 0 })).ok();
    if players[0].now()["moment"]["phase"] == "Lob" {
        players[..2].iter().for_each(|player| drop(player.act(0, pass()).ok()));
    }
    assert_eq!(players[0].now()["moment"]["phase"], "Rush");
    players.try_into().ok().unwrap()
}

fn rush(player: &Client, piece: usize) -> crate::client::Answer {
    let at = player.now()["scene"]["pieces"][piece]["at"].take();
    player.act(0, json!({ "type": "rush", "piece": piece, "to": [at[0], at[1].as_f64().unwrap() + 2.0] }))
}

fn each(player: &Client, list: &str, field: &str) -> Value {
    player.company()[list].as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn each_player_moves_their_own_pieces_until_one_is_handed_over() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [ann, al, bob] = at_the_rush(&host);
    assert_eq!(each(&bob, "pieces", "player"), json!([0, 0, 0, 1, 1]));
    rush(&ann, 3).fails(403, "for Al to do");
    rush(&al, 3).ok();
    let give = |by: &Client, piece: u8, player: u8| {
        by.send("PUT", "/pieces", json!({ "piece": piece, "player": player }))
    };
    give(&al, 0, 1).fails(403, "its player or its side's commander");
    give(&ann, 0, 2).fails(403, "team-mate");
    give(&ann, 7, 1).fails(400, "no piece 7");
    give(&ann, 4, 0).ok();
    rush(&al, 4).fails(403, "for Ann to do");
    rush(&ann, 4).ok();
}

#[test]
fn a_phase_ends_when_all_who_could_still_act_have_ended_it() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [ann, al, _] = at_the_rush(&host);
    assert_eq!(ann.act(0, pass()).ok()["pending"], true);
    assert_eq!(each(&al, "players", "awaited"), json!([false, true, false]));
    rush(&al, 3).ok();
    assert_eq!(
        (each(&al, "players", "ready"), al.now()["due"]["side"].take()),
        (json!([true, false, false]), json!(0))
    );
    assert!(al.act(0, pass()).ok()["pending"].is_null());
    assert_eq!(
        (each(&al, "players", "ready"), al.now()["due"]["side"].take()),
        (json!([false, false, false]), json!(1))
    );
}

#[test]
fn a_phase_ends_by_itself_when_the_last_player_runs_out_of_pieces() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [ann, al, _] = at_the_rush(&host);
    ann.act(0, pass()).ok();
    rush(&al, 3).ok();
    rush(&al, 4).ok();
    assert_eq!(al.now()["due"]["side"], 1);
}

#[test]
fn nobody_takes_back_a_team_mates_move_or_resigns_for_them_unasked() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [ann, al, bob] = at_the_rush(&host);
    rush(&al, 3).ok();
    assert_eq!(ann.undo(0).ok()["pending"], true);
    assert_eq!(al.company()["proposal"]["deciders"], json!([1]));
    assert!(al.undo(0).ok()["pending"].is_null());

    assert_eq!(al.post("/resign", json!({ "seat": 0 })).ok()["pending"], true);
    assert!(bob.company()["proposal"].is_null());
    ann.reply(true).ok();
    assert_eq!(bob.now()["due"]["winner"], 1);
}

#[test]
fn a_team_can_play_the_computer() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let seats = json!([{ "kind": "computer", "player": "drill" }, { "kind": "person" }]);
    let game = host.local.start("hominids/clash", json!({ "seats": seats, "teams": [[], ["Ann", "Al"]] }));
    let al = game.invited().remove(1);
    al.post("/join", "{}").ok();
    al.follow("seat=1").until("update", |notice| notice["update"]["now"]["due"]["side"] == 1);
    al.get("?seat=0").fails(403, "not for that seat");
    al.act(1, json!({ "type": "enrage", "piece": 9 })).ok();
}

#[test]
fn in_three_brigades_each_of_six_players_has_a_brigade() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let Linked { players, .. } =
        host.local.link("wooden/three-brigades", [&["a", "b", "c"], &["d", "e", "f"]]);
    assert_eq!(
        each(&players[0], "pieces", "player"),
        json!([0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5])
    );
    let stand = |unit: u8| json!({ "type": "pass", "unit": unit });
    players[0].act(0, stand(5)).fails(403, "for b to do");
    players[1].act(0, stand(5)).ok();
    let finish = |player: &Client| player.act(1, json!({ "type": "finish" })).ok()["pending"] == true;
    assert_eq!(players[3..].iter().map(finish).collect::<Vec<_>>(), [true, true, false]);
}

#[test]
fn a_fantasy_army_is_shared_out_and_so_are_its_secrets() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let army = |y: u8, facing: u8, scroll: &str| {
        let led = json!({ "troop": "knights", "at": [10, y], "facing": facing, "commander": "Lord", "scrolls": [scroll] });
        json!({ "pieces": [led, { "troop": "levies", "at": [20, y], "facing": facing }] })
    };
    let battle = json!({ "game": "fantasy", "sides": [army(3, 0, "soothe"), army(33, 180, "fireball")] });
    let Linked { players, .. } = host.local.link(battle, [&["Ann", "Al"], &["Bob"]]);
    if players[0].now()["due"]["side"] == 1 {
        players[2].act(1, pass()).ok();
    }
    let units = players[1].sit(0)["now"]["scene"]["pieces"].take();
    assert_eq!(
        [0, 2].map(|unit| units[unit]["commander"]["scrolls"][0]["spell"].as_str()),
        [Some("soothe"), None]
    );
    let stay = json!({ "type": "stay", "unit": units[1]["id"] });
    players[0].act(0, stay.clone()).fails(403, "for Al to do");
    players[1].act(0, stay).ok();
}

/// Ann has Blue's soldiers and riders, and Al its cannon. Bob has all of Red.
fn family_game(host: &Host) -> [Client; 3] {
    host.local.link("wooden/family-game", [&["Ann", "Al"], &["Bob"]]).players.try_into().ok().unwrap()
}

fn stay(unit: u8) -> Value {
    json!({ "type": "pass", "unit": unit })
}

fn finish() -> Value {
    json!({ "type": "finish" })
}

fn stand_in(by: &Client, player: u8, mate: Option<u8>) -> crate::client::Answer {
    by.send("PUT", "/stand-in", json!({ "player": player, "by": mate }))
}

fn each_piece(sitting: &Value, field: &str) -> Value {
    sitting["now"]["scene"]["pieces"].as_array().unwrap()[..3].iter().map(|it| it[field].clone()).collect()
}

#[test]
fn a_player_stays_ready_while_the_sides_take_it_in_turns() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [ann, al, bob] = family_game(&host);
    assert_eq!(al.act(0, finish()).ok()["pending"], true);
    ann.act(0, stay(0)).ok();
    bob.act(1, stay(3)).ok();
    assert_eq!(each(&al, "players", "ready"), json!([false, true, false]));
    assert_eq!(each(&al, "players", "awaited"), json!([true, false, false]));
    assert!(ann.act(0, finish()).ok()["pending"].is_null());
}

#[test]
fn a_ready_player_is_offered_nothing_until_they_withdraw() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [ann, al, _] = family_game(&host);
    let mut feed = al.follow("seat=0");
    feed.until("update", |_| true);
    al.act(0, finish()).ok();
    let now = feed.until("update", |_| true)["update"]["now"].take();
    assert!(
        now["scene"]["ask"].is_null() && now["prompt"][0] == "You are ready. Waiting for ",
        "{}",
        now["prompt"]
    );

    al.send("DELETE", "/ready", "").ok();
    assert_eq!(each_piece(&feed.until("update", |_| true)["update"], "ready"), json!([false, false, true]));
    assert_eq!(ann.act(0, finish()).ok()["pending"], true);
}

#[test]
fn a_unit_that_is_handed_to_a_ready_mate_is_theirs_to_play() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [ann, al, _] = family_game(&host);
    ann.act(0, finish()).ok();
    al.send("PUT", "/pieces", json!({ "piece": 2, "player": 0 })).ok();
    assert_eq!(each_piece(&ann.sit(0), "ready"), json!([true, true, true]));
    ann.act(0, stay(2)).ok();
}

#[test]
fn only_the_player_of_a_horse_that_has_moved_is_asked_whether_it_fires() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [ann, al, _] = family_game(&host);
    ann.act(0, json!({ "type": "move", "unit": 1, "path": [[58, 26]], "facing": 0, "formation": "line" }))
        .ok();
    let asks = [&ann, &al].map(|player| player.sit(0)["now"]["scene"]["ask"].take());
    assert_eq!(asks, [json!({ "type": "may_fire" }), Value::Null]);
    ann.act(0, finish()).fails(403, "for Al to do");
}

#[test]
fn a_chance_to_react_waits_for_the_player_who_has_the_scroll() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let levies = |x: u8, y: u8, facing: u8| json!({ "troop": "levies", "at": [x, y], "facing": facing });
    let mut wizard = levies(20, 20, 180);
    (wizard["commander"], wizard["scrolls"]) = (json!("Meg"), json!(["confusion"]));
    let sides = json!([{ "pieces": [levies(20, 14, 0)] }, { "pieces": [levies(10, 20, 180), wizard] }]);
    let Linked { players, .. } =
        host.local.link(json!({ "game": "fantasy", "sides": sides }), [&["Ann"], &["Bea", "Bob"]]);
    assert_eq!(players[2].sit(1)["now"]["scene"]["ask"]["type"], "react");
    players[1].act(1, pass()).fails(403, "for Bob to do");
    assert_eq!(each(&players[0], "players", "awaited"), json!([false, true, true]));
    assert!(players[2].act(1, pass()).ok()["pending"].is_null());
}

#[test]
fn when_the_first_player_goes_a_mate_takes_over_and_may_resign_alone() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [ann, al, bob] = family_game(&host);
    let (mut at_the_table, mut watching) = (ann.follow("seat=0"), al.follow("seat=0"));
    at_the_table.until("company", |_| true);
    stand_in(&al, 0, Some(1)).fails(403, "Ann is still here");
    watching.until("company", |notice| notice["company"]["players"][0]["present"] == true);
    drop(at_the_table);
    watching.until("company", |notice| notice["company"]["players"][0]["present"] == false);
    stand_in(&bob, 0, Some(2)).fails(403, "only a team-mate");
    stand_in(&bob, 0, Some(1)).fails(403, "for Ann or Al to do");
    stand_in(&al, 9, Some(1)).fails(400, "no player 9");

    stand_in(&al, 0, Some(1)).ok();
    assert_eq!(each(&bob, "pieces", "player"), json!([1, 1, 1]));
    assert!(bob.get("/chat").text.contains("Al has taken over from Ann"));
    ann.act(0, finish()).fails(403, "for Al to do");
    stand_in(&al, 1, Some(0)).fails(403, "still playing");
    al.send("PUT", "/pieces", json!({ "piece": 0, "player": 0 })).fails(403, "Ann has left");
    stand_in(&bob, 0, None).fails(403, "for Ann to do");
    stand_in(&ann, 0, None).ok();
    assert_eq!(each(&bob, "pieces", "player"), json!([0, 0, 1]));

    stand_in(&ann, 0, Some(1)).ok();
    assert!(al.post("/resign", json!({ "seat": 0 })).ok()["pending"].is_null());
    assert_eq!(bob.now()["due"]["winner"], 1);
}

#[test]
fn hand_and_help_go_with_the_player_and_not_with_the_unit() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [ann, al, bob] = family_game(&host);
    let edit = json!({ "type": "player", "units": [2], "hand": "marksman", "aim_help": "full" });
    al.post("/edits", json!({ "entry": al.now()["entry"], "edit": edit })).ok();
    bob.reply(true).ok();
    let hands = || each_piece(&ann.sit(0), "hand");
    assert_eq!(hands(), json!(["practised", "practised", "marksman"]));
    let cannon = al.post("/preview", json!({ "seat": 0, "query": { "type": "select", "piece": 2 } })).ok();
    assert_eq!(cannon["choices"]["firing"]["help"], "full");

    ann.send("PUT", "/pieces", json!({ "piece": 1, "player": 1 })).ok();
    assert_eq!(hands(), json!(["practised", "marksman", "marksman"]));
    ann.undo(0).fails(409, "nothing to take back");
    stand_in(&al, 1, Some(0)).ok();
    assert_eq!(hands(), json!(["practised", "practised", "practised"]));
    stand_in(&al, 1, None).ok();
    assert_eq!(hands(), json!(["practised", "marksman", "marksman"]));
}

#[test]
fn named_players_share_one_screen_through_a_restart_and_another_game() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let players = json!([["Ann", "Al"], ["Bob"]]);
    let both = json!({ "battle": { "scenario": "wooden/family-game" }, "players": players, "teams": players,
        "seats": [{ "kind": "person" }, { "kind": "person" }] });
    host.local.post("/games", both).fails(400, "not both");
    let game = host.local.start("wooden/family-game", json!({ "players": players, "seed": 1 }));
    let edit = json!({ "type": "player", "units": [2], "hand": "shaky", "aim_help": "none" });
    game.post("/edits", json!({ "entry": 0, "edit": edit })).ok();
    game.send("PUT", "/pieces", json!({ "piece": 0, "player": 1 })).ok();
    game.send("PUT", "/pieces", json!({ "piece": 0, "player": 2 })).fails(400, "no piece 0");
    game.undo(0).fails(409, "nothing to undo");
    game.act(0, stay(1)).ok();
    game.act(1, stay(3)).ok();
    drop(host);

    let host = Host::start(data.path(), &[]);
    let game = host.local.under(&game.base);
    let named = |game: &Client, list: &str, field: &str| -> Value {
        let named = game.get("?shared=true").ok()["named"].take();
        named[list].as_array().unwrap().iter().map(|item| item[field].clone()).collect()
    };
    assert_eq!(named(&game, "players", "awaited"), json!([false, true, false]));
    assert!(game.company().is_null() && game.act(0, finish()).ok()["pending"].is_null());
    let again = game.post("/branches", json!({ "entry": 0, "seats": game.get("").ok()["summary"]["seats"] }));
    let again = game.in_game(&again.ok()["id"]);
    assert_eq!(named(&again, "pieces", "player"), json!([1, 0, 1]));
    assert_eq!(each_piece(&again.sit(0), "hand"), json!(["shaky", "practised", "shaky"]));
}

#[test]
fn a_team_that_was_stored_by_version_0_2_is_still_ready() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let [ann, ..] = family_game(&host);
    drop(host);
    let as_it_was = r#"UPDATE standings SET party = json_set(
        json_remove(party, '$.dealt_at', '$.at_one_screen', '$.members[1].stand_in', '$.members[1].handicap'),
        '$.ready', json('{"phase":[1,0,"Activation"],"asked":[[1,{"type":"finish"}]]}'))"#;
    let database = rusqlite::Connection::open(data.path().join("sandtable.db")).unwrap();
    assert_eq!(database.execute(as_it_was, []), Ok(1));
    drop(database);
    let host = Host::start(data.path(), &[]);
    let ann = host.local.under(&ann.base).with_key(ann.key.as_ref().unwrap());
    assert_eq!(each(&ann, "players", "ready"), json!([false, true, false]));
    assert!(ann.act(0, finish()).ok()["pending"].is_null());
}

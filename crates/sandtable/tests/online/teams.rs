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

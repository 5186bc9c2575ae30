//! Two people at one screen: the view that they share, and chances to react that take no stop.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    client::{Answer, Client},
    host::Host,
};

/// Each side has one unit with one scroll, a charge apart.
fn skirmish(scrolls: [&str; 2]) -> Value {
    let army = |side: usize, y: u8, facing: u8| {
        let leader = ["Meg", "Tom"][side];
        json!({ "pieces": [{ "troop": "levies", "at": [18, y], "facing": facing, "commander": leader, "scrolls": [scrolls[side]] }] })
    };
    json!({ "game": "fantasy", "rules": { "turn_limit": 3 }, "sides": [army(0, 14, 0), army(1, 19, 180)] })
}

fn shared(game: &Client) -> Value {
    game.get("?shared=true").ok()
}

fn moments(game: &Client, seat: u8) -> Value {
    game.get(&format!("?shared=true&seat={seat}")).ok()["moments"].take()
}

fn send(game: &Client, seat: u8, action: Value, at: Value) -> Answer {
    let entry = game.now()["entry"].take();
    game.post("/actions", json!({ "seat": seat, "entry": entry, "action": action, "shared": true, "at": at }))
}

fn carry_on(game: &Client) {
    let seat = game.now()["due"]["side"].as_u64().unwrap() as u8;
    send(game, seat, json!({ "type": "pass" }), Value::Null).ok();
}

/// Plays on until the first side has charged.
fn charge(game: &Client) {
    carry_on(game);
    send(game, 0, json!({ "type": "charge", "unit": 0, "target": 100 }), Value::Null).ok();
}

#[test]
fn the_shared_view_and_every_stop_are_the_same_whatever_the_scrolls_are() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    for asking in ["when_it_matters", "always", "never"] {
        let watched = |scrolls| {
            let game = host.local.start(skirmish(scrolls), json!({ "seed": 1 }));
            let orders = json!({ "movement": asking, "attacks": asking, "morale": asking, "rerolls": asking, "strikes": asking });
            for seat in 0..2 {
                game.send("PUT", "/orders", json!({ "seat": seat, "orders": orders })).ok();
            }
            let mut seen = Vec::new();
            while game.now()["due"]["type"] != "over" {
                if shared(&game)["now"]["scene"]["ask"]["type"] == "move" {
                    send(&game, 0, json!({ "type": "charge", "unit": 0, "target": 100 }), Value::Null);
                }
                carry_on(&game);
                let mut sitting = shared(&game);
                seen.push(["now", "log", "reactions"].map(|part| sitting[part].take()));
            }
            seen
        };
        let (one, other) = (watched(["fireball", "confusion"]), watched(["soothe", "ward"]));
        assert!(one.len() > 3 && one == other, "with the orders {asking}");
    }
}

#[test]
fn a_chance_that_has_gone_by_can_be_taken_until_something_is_rolled_or_chosen() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let game = host.local.start(skirmish(["luck", "confusion"]), json!({ "seed": 1 }));
    charge(&game);
    let before = shared(&game);
    assert_eq!(before["reactions"]["sides"], json!([0, 1]));
    let at = moments(&game, 1)[0]["entry"].take();
    let cast = |spell| json!({ "type": "cast", "commander": 100, "spell": spell, "target": 0 });

    send(&game, 1, cast("confusion"), Value::Null).fails(422, "");
    send(&game, 1, cast("ward"), at.clone()).fails(422, "");
    send(&game, 0, json!({ "type": "pass" }), at.clone()).fails(409, "no chance open");
    assert_eq!(shared(&game), before);

    let query = json!({ "type": "cast", "commander": 100, "spell": "confusion", "target": 0 });
    assert_eq!(
        game.post("/preview", json!({ "seat": 1, "query": query, "at": at })).ok()["action"],
        cast("confusion")
    );
    assert_eq!(
        game.post("/preview", json!({ "seat": null, "shared": true, "query": query })).ok()["action"],
        Value::Null
    );
    send(&game, 1, cast("confusion"), at.clone()).ok();
    assert!(shared(&game)["log"].to_string().contains("Confusion"));
    send(&game, 1, json!({ "type": "pass" }), at).fails(409, "no chance open");

    let copy = host.local.in_game(&host.local.post("/saves", game.get("/save").text).ok()["id"]);
    assert_eq!(shared(&copy)["now"], shared(&game)["now"]);
}

/// Two melees, and the first side is to choose which strikes first.
fn two_melees(game: &Client) -> Client {
    let army = |y: u8, facing: u8, scrolls: Value| {
        let led = json!({ "troop": "levies", "at": [18, y], "facing": facing, "commander": format!("Captain {y}"), "scrolls": scrolls });
        json!({ "pieces": [led, { "troop": "levies", "at": [24, y], "facing": facing }] })
    };
    let sides = [army(14, 0, json!([])), army(16, 180, json!(["ward"]))];
    game.start(
        json!({ "game": "fantasy", "start": { "phase": "melee" }, "sides": sides }),
        json!({ "seed": 1 }),
    )
}

#[test]
fn the_chance_before_the_next_dice_is_offered_beside_the_button_that_rolls_them() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let rolls = |game: &Client| game.get("/dice").ok().as_array().unwrap().len();
    let game = two_melees(&host.local);
    let offered = shared(&game)["reactions"].take();
    assert_eq!((&offered["sides"], &offered["coming"]["throw"]["other"]), (&json!([1]), &json!(100)));
    assert_eq!(rolls(&game), 0);
    carry_on(&game);
    assert_eq!(rolls(&game), 1);

    let game = two_melees(&host.local);
    let (before, at) = (shared(&game), moments(&game, 1)[0]["entry"].take());
    let ward = |target| json!({ "type": "cast", "commander": 100, "spell": "ward", "target": target });
    send(&game, 1, ward(101), at.clone()).fails(422, "");
    assert_eq!(shared(&game), before);
    send(&game, 1, ward(100), at).ok();
    assert!(shared(&game)["log"].to_string().contains("Ward"));
}

#[test]
fn a_program_that_does_not_share_the_screen_is_stopped_at_each_chance() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let game = host.local.start(skirmish(["luck", "confusion"]), json!({ "seed": 1 }));
    game.act(1, json!({ "type": "pass" })).ok();
    game.act(0, json!({ "type": "charge", "unit": 0, "target": 100 })).ok();
    assert_eq!(game.sit(1)["now"]["scene"]["ask"]["occasion"]["type"], "moved");
}

#[test]
fn only_two_people_at_one_screen_share_a_view() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let seats = json!([{ "kind": "person" }, { "kind": "computer", "player": "drill" }]);
    let alone = host.local.start(skirmish(["luck", "ward"]), json!({ "seats": seats }));
    let linked = host.local.link(skirmish(["luck", "ward"]), [&["Ann"], &["Bo"]]);
    for client in [&alone, &linked.owner, &linked.players[0], &linked.spectator] {
        client.get("?shared=true").fails(403, "one screen");
    }
}

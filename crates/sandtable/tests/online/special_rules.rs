//! Special rules by link, with typed dice and undo, in the tracker and in a campaign.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{client::Client, host::Host, war::War};

fn roll(game: &Client, face: u8) {
    game.post("/rolls", json!({ "entry": game.now()["entry"], "face": face })).ok();
}

fn piece(game: &Client, name: &str) -> Value {
    game.now()["scene"]["pieces"]
        .as_array()
        .unwrap()
        .iter()
        .find(|piece| piece["name"] == name)
        .unwrap()
        .clone()
}

fn fastball() -> Value {
    json!({
        "game": "hominids",
        "start": { "phase": "lob" },
        "rules": { "special": { "fastball": {} } },
        "sides": [
            { "pieces": [{ "name": "Ugg", "at": [10, 10] }, { "name": "Mog", "at": [12, 10] }] },
            { "pieces": [{ "name": "Thok", "at": [10, 18] }] },
        ],
    })
}

fn throw() -> Value {
    json!({ "type": "special", "action": "Throw", "with": [0, 1, 2] })
}

#[test]
fn a_rules_die_is_typed_undone_and_typed_again_in_a_save_opened_elsewhere() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let (host, other) = (Host::start(here.path(), &[]), Host::start(there.path(), &[]));
    let game = host.local.start(fastball(), json!({ "own_dice": true }));
    game.act(0, throw()).ok();
    assert_eq!(piece(&game, "Mog")["at"], json!([10.0, 17.0]));
    roll(&game, 1);
    assert!(game.sit(0)["log"].to_string().contains("lands on its head"));
    game.undo(0).ok();

    let copy = other.local.in_game(&other.local.post("/saves", game.get("/save").text).ok()["id"]);
    assert_eq!(copy.now()["due"], game.now()["due"]);
    roll(&copy, 6);
    let Value::Array(mut log) = copy.sit(0)["log"].take() else { panic!("no log") };
    log.retain(|line| line["undone"] == false);
    let log = json!(log).to_string();
    assert!(log.contains("For the throw") && !log.contains("lands on its head"), "{log}");
}

#[test]
fn a_guest_is_offered_a_rules_action_for_their_own_side_alone() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let linked = host.local.link(fastball(), [&["Ann"], &["Bob"]]);
    let [ann, bob] = &linked.players[..] else { panic!("two players") };
    let offered = |player: &Client, seat| player.sit(seat)["now"]["scene"]["special"]["actions"].take();
    assert_eq!((offered(ann, 0)[0]["pieces"].take(), offered(bob, 1)), (json!([0, 1]), json!([])));
    bob.act(0, throw()).fails(403, "not for that seat");
    ann.act(0, throw()).ok();
    assert!(bob.sit(1)["log"].to_string().contains("the throw"));
}

#[test]
fn in_the_tracker_a_wizard_casts_at_whoever_his_player_has_measured_to() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let scenario = json!({
        "game": "fantasy",
        "mapless": true,
        "start": { "phase": "shooting", "under_way": true },
        "rules": { "special": { "wizards": {} } },
        "sides": [
            { "pieces": [{ "name": "Mage", "troop": "wizard" }] },
            { "pieces": [{ "name": "Mob", "troop": "levies" }] },
        ],
    });
    let game = host.local.start(scenario, json!({ "own_dice": true }));
    game.act(0, json!({ "type": "special", "action": "Bolt", "with": [0, 100] })).ok();
    roll(&game, 3);
    assert_eq!([piece(&game, "Mob")["hits"].take(), piece(&game, "Mage")["hits"].take()], [3, 2]);
}

#[test]
fn a_campaign_hires_a_rules_troop_fights_with_it_and_is_exported_with_the_text() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let (host, other) = (Host::start(here.path(), &[]), Host::start(there.path(), &[]));
    let rules = json!({ "rules": ["special/undead"], "set": { "turn_limit": 4 } });
    let war = War::begin(&host.local, json!({ "campaign": rules }));
    war.order(0, json!({ "type": "attack", "province": 5 })).ok();
    war.order(0, json!({ "type": "hire", "troop": "skeletons" })).ok();
    war.take_the_field().fight("computer").ok();
    assert!(war.game().get("").ok()["now"]["scene"].to_string().contains("skeletons"));

    let file = war.0.get("/save").text;
    assert!(file.contains("row skeletons of troops"));
    let copy = War::of(&other.local, &other.local.post("/campaign-saves", file).ok());
    assert_eq!(copy.council()["scene"], war.council()["scene"]);
    copy.take_the_field().fight("computer").ok();
}

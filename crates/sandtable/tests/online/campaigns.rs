//! Campaigns, as a client plays and keeps them.

use std::path::Path;

use engine::Stream;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{host::Host, war::War};

fn restarted(host: Host, data: &Path, war: &War) -> (Host, War) {
    drop(host);
    let host = Host::start(data, &[]);
    let war = War(host.local.under(&war.0.base));
    (host, war)
}

#[test]
fn a_war_left_to_the_computer_runs_to_its_end_through_a_kill_at_every_stage() {
    let data = tempdir().unwrap();
    let mut host = Host::start(data.path(), &[]);
    let mut war =
        War::begin(&host.local, json!({ "campaign": { "set": { "battles": 3, "turn_limit": 6 } } }));
    while war.stage()["type"] != "over" {
        let mustered = war.take_the_field().council();
        (host, war) = restarted(host, data.path(), &war);
        assert_eq!(war.council(), mustered);
        let confirmed = war.fight("computer").ok();
        (host, war) = restarted(host, data.path(), &war);
        assert_eq!(war.council(), confirmed);
    }
    let (listed, battle) = (host.local.get("/campaigns").ok(), war.game().get("").ok());
    assert_eq!((&listed[0]["progress"]["fought"], &listed[0]["progress"]["over"]), (&json!(3), &json!(true)));
    assert_eq!(battle["summary"]["campaign"], listed[0]["id"]);
    assert_eq!(battle["summary"]["outcome"]["winner"], war.council()["scene"]["chronicle"][2]["winner"]);
    assert_eq!(battle["now"]["scene"]["turn_limit"], 6);
}

#[test]
fn an_order_is_applied_once_and_only_for_ones_own_realm() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let war = War::begin(&host.local, json!({}));
    war.order(0, json!({ "type": "attack", "province": 10 })).fails(422, "Skarhold is not next to");
    war.order(1, json!({ "type": "yield" })).fails(403, "not yours");
    war.order(0, json!({ "type": "besiege" })).fails(400, "besiege");
    war.fight("screen").fails(409, "no battle is due");
    war.order(0, json!({ "type": "attack", "province": 5 })).ok();
    let hire =
        json!({ "seat": 0, "step": war.council()["step"], "order": { "type": "hire", "troop": "levies" } });
    assert_eq!(war.0.post("/orders", &hire).ok()["scene"]["market"]["purse"]["spent"], 1);
    war.0.post("/orders", &hire).fails(409, "step");
    assert_eq!(war.council()["scene"]["market"]["purse"]["spent"], 1);
}

#[test]
fn a_battle_that_is_played_or_tracked_brings_its_result_back_and_a_deleted_one_is_due_again() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let war = War::begin(&host.local, json!({}));
    war.take_the_field().fight("screen").ok();
    war.game().send("DELETE", "", "").ok();
    assert_eq!((war.stage()["type"].take(), war.council()["games"].take()), (json!("battle"), json!([null])));

    war.fight("tracker").ok();
    let game = war.game();
    assert_eq!(game.get("").ok()["summary"]["mapless"], true);
    let edit = json!({ "entry": game.now()["entry"], "edit": { "type": "remove", "unit": 101 } });
    game.post("/edits", edit).ok();
    game.post("/resign", json!({ "seat": 1 })).ok();
    game.get("/review").fails(409, "no map");
    let scene = war.council()["scene"].take();
    assert_eq!(scene["stage"], json!({ "type": "attack", "side": 0 }));
    let told = scene["chronicle"][0]["lines"].to_string();
    assert!(
        told.contains("on a real table") && told.contains(r#"{"name":"The Oathsworn","side":1}," routed"#),
        "{told}"
    );
}

#[test]
fn the_end_of_a_tracked_battle_can_be_undone_until_the_campaign_has_taken_it() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let war = War::begin(&host.local, json!({}));
    war.take_the_field().fight("tracker").ok();
    let game = war.game();
    let remove = |unit: u32| {
        game.post(
            "/edits",
            json!({ "entry": game.now()["entry"], "edit": { "type": "remove", "unit": unit } }),
        )
        .ok();
        game.now()["due"]["type"] == "over"
    };
    let last = (100..).find(|&unit| remove(unit)).unwrap();
    game.undo(0).ok();
    assert_eq!(
        (war.stage()["type"].take(), game.sit(0)["summary"]["outcome"].take()),
        (json!("battle"), json!(null))
    );

    assert!(remove(last));
    assert_eq!(war.stage()["type"], "attack");
    let copy = War::of(&host.local, &host.local.post("/campaign-saves", war.0.get("/save").text).ok());
    for game in [game, copy.game()] {
        assert_eq!(game.sit(0)["undo"], json!(null));
        game.undo(0).fails(409, "already taken");
    }
}

#[test]
fn a_result_can_be_entered_once_it_could_have_happened() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let war = War::begin(&host.local, json!({}));
    let realms = war.take_the_field().council()["scene"]["realms"].take();
    let units = [0, 1]
        .map(|side| vec![json!({ "routed": side == 1 }); realms[side]["units"].as_array().unwrap().len()]);
    war.send("/results", json!({ "tidings": { "winner": 1, "units": units } }))
        .fails(422, "no units left has lost");
    let council = war.send("/results", json!({ "tidings": { "winner": 0, "units": units } })).ok();
    assert_eq!((&council["scene"]["realms"][0]["provinces"], &council["games"]), (&json!(6), &json!([null])));
}

#[test]
fn the_computer_cannot_be_seated_at_a_battle_with_no_map() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let battle = json!({ "scenario": "fantasy", "set": { "mapless": true } });
    let seats = json!([{ "kind": "person" }, { "kind": "computer", "player": "drill" }]);
    host.local.post("/games", json!({ "battle": battle, "seats": seats })).fails(400, "people at one screen");
    host.local.post("/lab/battles", &battle).fails(400, "cannot play a battle with no map");
}

#[test]
fn an_exported_campaign_comes_back_whole_with_its_half_played_battle() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let (host, other) = (Host::start(here.path(), &[]), Host::start(there.path(), &[]));
    let war = War::begin(&host.local, json!({}));
    war.take_the_field().fight("computer").ok();
    war.take_the_field().fight("tracker").ok();
    let game = war.game();
    game.post("/rolls", json!({ "entry": game.now()["entry"], "face": 1 })).ok();

    let file = war.0.get("/save").text;
    let copy = War::of(&other.local, &other.local.post("/campaign-saves", format!("\u{feff}{file}")).ok());
    assert_eq!(
        (copy.council()["scene"].take(), copy.game().now()),
        (war.council()["scene"].take(), game.now())
    );
    copy.game().post("/resign", json!({ "seat": 0 })).ok();
    assert_eq!(copy.council()["summary"]["progress"]["fought"], 2);

    let import = |file: &str| other.local.post("/campaign-saves", file);
    import(&file.replacen(r#""format":1"#, r#""format":99"#, 1)).fails(400, "newer Sandtable");
    import(&file[..file.len() / 2]).fails(400, "cut short");
    import(&game.get("/save").text).fails(400, "not a saved campaign");
    assert_eq!(other.local.get("/games").ok().as_array().unwrap().len(), 2);
}

/// Spoils one value somewhere inside.
fn spoil(value: &mut Value, stream: &mut Stream) {
    let mut inner: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(table) => table.values_mut().collect(),
        _ => Vec::new(),
    };
    if !inner.is_empty() && stream.below(12) > 0 {
        return spoil(inner.swap_remove(stream.below(inner.len())), stream);
    }
    let others = [
        json!(null),
        json!(0),
        json!(1),
        json!(200),
        json!(u32::MAX),
        json!("dragons"),
        json!([]),
        json!(true),
    ];
    *value = stream.pick(&others).unwrap().clone();
}

#[test]
fn a_damaged_campaign_is_refused_or_can_be_played_on_and_never_faults() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let war = War::begin(&host.local, json!({ "campaign": { "set": { "turn_limit": 1 } } }));
    war.order(0, json!({ "type": "attack", "province": 5 })).ok();
    let (sound, mut accepted) = (war.0.get("/save").ok(), 0);
    for seed in 0..60 {
        let mut file = sound.clone();
        spoil(&mut file["war"][if seed % 4 == 0 { "campaign" } else { "state" }], &mut Stream::new(seed));
        let answer = host.local.post("/campaign-saves", &file);
        assert!([200, 400].contains(&answer.status), "seed {seed}: {answer:?}");
        if answer.status == 200
            && War::of(&host.local, &answer.ok()).take_the_field().stage()["type"] == "battle"
        {
            War::of(&host.local, &answer.ok()).fight("computer").ok();
            accepted += 1;
        }
    }
    assert!((1..40).contains(&accepted), "{accepted}");
}

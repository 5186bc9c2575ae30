//! One client can draw and play any of the games, from what all their scenes and previews have.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{client::Client, host::Host};

/// The first action that the table is offered, by the common fields alone.
fn offered(game: &Client, seat: u8, scene: &Value) -> Option<Value> {
    let preview = |query: Value| game.post("/preview", json!({ "seat": seat, "query": query })).ok();
    let ready = || scene["pieces"].as_array().unwrap().iter().filter(|piece| piece["ready"] == true);
    let options = |piece: &Value| {
        let answer = preview(json!({ "type": "select", "piece": piece["id"] }));
        let listed = ["targets", "moves"].map(|list| answer[list].as_array().unwrap().clone()).concat();
        listed.into_iter().map(|mut each| each["action"].take())
    };
    let deployment = (scene["gesture"] == "deploy" && ready().any(|piece| piece["status"] == "waiting"))
        .then(|| preview(json!({ "type": "deployment" }))["action"].take());
    let aimed = ready().filter(|_| scene["gesture"] == "move" || scene["gesture"] == "aim").flat_map(options);
    let taps = ready().map(|piece| piece["tap"].clone());
    deployment
        .into_iter()
        .chain(taps)
        .chain(aimed)
        .chain([scene["pass"]["action"].clone()])
        .find(Value::is_object)
}

#[test]
fn a_client_that_knows_no_game_plays_each_into_its_third_turn() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let side = |troop: &str| json!({ "pieces": [{ "troop": troop, "count": 2 }] });
    let scenarios = [
        json!({ "game": "hominids", "sides": [{ "pieces": [{ "count": 5 }] }, { "pieces": [{ "count": 5 }] }] }),
        json!({ "game": "fantasy", "sides": [{ "pieces": [{ "troop": "knights", "commander": "Meg" }] }, { "pieces": [{ "troop": "levies", "commander": "Tom" }] }] }),
        json!({ "game": "wooden", "sides": [side("infantry"), side("cavalry")] }),
    ];
    for scenario in scenarios {
        let game = host.local.start(scenario.clone(), json!({ "seed": 1 }));
        let mut steps = 0..400;
        while game.now()["scene"]["turn"].as_u64().unwrap() < 3 {
            let seat = game.now()["scene"]["deciding"].as_u64().unwrap() as u8;
            let scene = game.sit(seat)["now"]["scene"].take();
            assert!(
                scene["ask"].is_object() && game.now()["scene"]["ask"].is_null() && steps.next().is_some()
            );
            game.act(
                seat,
                offered(&game, seat, &scene).unwrap_or_else(|| panic!("nothing is offered in {scene}")),
            )
            .ok();
        }
    }
}

#[test]
fn terrain_comes_with_a_sitting_and_is_in_no_update() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let terrain =
        json!([{ "kind": "woods", "name": "Elms", "outline": [[1.0, 15.0], [9.0, 15.0], [5.0, 21.0]] }]);
    let hominids =
        json!({ "game": "hominids", "terrain": terrain, "sides": [{ "pieces": [{}] }, { "pieces": [{}] }] });
    let game = host.local.start(hominids, json!({}));
    game.act(0, json!({ "type": "deploy_all" })).ok();
    let update = game.get("/updates?seat=0&after=0").ok();
    assert_eq!((&game.sit(0)["terrain"], update["frames"].as_array().unwrap().len()), (&terrain, 1));
    assert!(!update.to_string().contains("Elms"));
}

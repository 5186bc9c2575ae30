//! The schema for editors, and the shelf of saved files.

use serde_json::{Value, json};

use crate::running::{Served, run};

fn long_rushes() -> Value {
    json!({ "game": "hominids", "name": "Long rushes", "rules": { "rush": 9 } })
}

#[test]
fn one_schema_has_the_keys_of_all_three_kinds_of_file() {
    for game in ["hominids", "fantasy", "wooden"] {
        let schema = run(&format!("schema {game}")).json();
        let keys = &schema["properties"];
        assert_eq!((&keys["game"]["const"], &schema["required"]), (&json!(game), &json!(["game"])));
        assert_eq!(keys["army"]["properties"], keys["sides"]["items"]["properties"]);
        assert_eq!(keys["rules"]["properties"]["turn_limit"]["maximum"], 1000);
        assert_eq!(schema["dependentRequired"]["table"], json!(["sides"]));
        assert_eq!(schema["additionalProperties"], false);
    }
    run("schema fantasie").fails(2, &["fantasy"]);
}

#[test]
fn a_saved_file_is_tidied_and_outlives_the_server() {
    let data = tempfile::tempdir().unwrap();
    let typed =
        json!({ "game": "Hominids", "name": "'); <b>Ours</b>", "rules": { "Extra scraps": "Engaged" } });
    let (status, saved) = Served::start(data.path()).post("/shelf", typed);
    assert_eq!((status, &saved["content"]["rules"]), (200, &json!({ "extra_scraps": "engaged" })));
    assert_eq!(
        (&saved["label"]["kind"], &saved["label"]["name"]),
        (&json!("house_rules"), &json!("'); <b>Ours</b>"))
    );

    let server = Served::start(data.path());
    let route = format!("/shelf/{}", saved["label"]["id"].as_str().unwrap());
    assert_eq!((server.get("/shelf"), server.get(&route)), (json!([saved["label"]]), saved));
    assert_eq!((server.delete(&route), server.delete(&route)), (204, 404));
    assert_eq!(server.get("/shelf"), json!([]));
}

#[test]
fn a_stale_or_flawed_rewrite_leaves_the_saved_file_as_it_was() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let route = format!("/shelf/{}", server.post("/shelf", long_rushes()).1["label"]["id"].as_str().unwrap());
    let rewrite = |route: &str, revision: u32, rush: u32| {
        let content = json!({ "game": "hominids", "rules": { "rush": rush } });
        server.put(route, json!({ "revision": revision, "content": content }))
    };
    let (status, second) = rewrite(&route, 1, 10);
    assert_eq!((status, &second["label"]["revision"]), (200, &json!(2)));
    assert_eq!(rewrite(&route, 1, 11).0, 409);
    assert_eq!(rewrite(&route, 2, 999).1["path"], "rules.rush");
    assert_eq!(rewrite("/shelf/nothing", 2, 11).0, 404);
    assert_eq!(server.get(&route), second);
}

#[test]
fn every_built_in_scenario_is_the_same_after_export_and_import() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let catalogue = server.get("/catalogue");
    let cards =
        catalogue["games"].as_array().unwrap().iter().flat_map(|game| game["scenarios"].as_array().unwrap());
    for key in cards.map(|card| card["key"].as_str().unwrap()) {
        let toml = server.post("/files/write", server.get(&format!("/scenarios/{key}"))).1;
        let imported = server.post("/files/read", toml.as_str().unwrap()).1;
        let opening = |scenario: Value| {
            let mut opening = server.post("/openings", json!({ "scenario": scenario })).1;
            ["scene", "terrain"].map(|part| opening[part].take())
        };
        let table = opening(key.into());
        assert!(table[0].is_object() && table[1].is_array() && table == opening(imported), "{key}");
    }
}

#[test]
fn house_rules_keep_a_usual_value_on_export_since_it_overrides_a_scenarios_own() {
    let data = tempfile::tempdir().unwrap();
    let rules = json!({ "game": "hominids", "rules": { "turn_limit": 30 } });
    let toml = Served::start(data.path()).post("/files/write", rules).1;
    assert!(toml.as_str().unwrap().contains("turn_limit = 30"), "{toml}");
}

#[test]
fn the_rulebook_of_a_file_shows_its_values() {
    let data = tempfile::tempdir().unwrap();
    let book = Served::start(data.path()).post("/files/rulebook", long_rushes()).1;
    let mut keys =
        book["sections"].as_array().unwrap().iter().flat_map(|rule| rule["keys"].as_array().unwrap());
    let rush = keys.find(|key| key["key"] == "rush").unwrap();
    assert_eq!((&rush["value"][0]["inches"], &rush["original"][0]["inches"]), (&json!(9.0), &json!(6.0)));
}

#[test]
fn each_entry_of_a_scenario_has_its_base_even_where_the_pieces_overlap() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let entries = |scenario: Value| {
        assert_eq!(server.post("/openings", json!({ "scenario": scenario })).0, 400);
        server.post("/files/entries", scenario).1.as_array().unwrap().clone()
    };
    let crowd = json!({ "pieces": [{ "at": [9, 9], "role": "chieftain" }, { "at": [9, 9] }] });
    let rules = json!({ "base": 2, "roles": { "chieftain": { "base": 3 } } });
    let hominids = entries(json!({ "game": "hominids", "rules": rules, "sides": [crowd, crowd] }));
    assert_eq!(
        hominids[..2],
        [("0", 3.0), ("1", 2.0)]
            .map(|(nth, base)| json!({ "path": format!("sides.0.pieces.{nth}"), "base": base }))
    );

    let company = |formation| json!({ "at": [1, 1], "figures": 12, "lost": 2, "formation": formation });
    let sides = json!([{ "pieces": [company("line"), company("column")] }, { "pieces": [{ "count": 3 }] }]);
    let wooden = entries(
        json!({ "game": "wooden", "blocks": [{ "at": [0, 0], "long": 4, "high": 2 }], "sides": sides }),
    );
    let paths: Vec<_> = wooden.iter().map(|entry| entry["path"].as_str().unwrap()).collect();
    assert_eq!(paths, ["sides.0.pieces.0", "sides.0.pieces.1", "sides.1.pieces.0", "blocks.0"]);
    let count = |entry: usize, of: &str| wooden[entry][of].as_array().unwrap().len();
    let width = |entry: usize| wooden[entry]["base"]["width"].as_f64().unwrap();
    assert_eq!((count(0, "figures"), count(3, "blocks")), (10, 8));
    assert!(width(0) > width(1) && (12.0..12.5).contains(&width(3)), "{wooden:?}");
}

//! The review after a game.

use serde_json::json;
use tempfile::tempdir;

use crate::{host::Host, tribe::pass};

#[test]
fn a_review_starts_once_both_sides_have_deployed() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let sides = json!([{ "pieces": [{}] }, { "pieces": [{}] }]);
    let game = host.local.start(json!({ "game": "hominids", "sides": sides }), json!({}));
    let due = || game.now()["due"]["side"].as_u64().unwrap() as u8;
    while game.now()["moment"]["turn"] == 0 {
        if game.act(due(), json!({ "type": "deploy_all" })).status != 200 {
            game.act(due(), pass()).ok();
        }
    }
    let deployed = game.now()["entry"].as_u64().unwrap();
    while game.now()["moment"]["turn"] == 1 {
        game.act(due(), pass()).ok();
    }
    game.post("/resign", json!({ "seat": 0 })).ok();
    let review = game.get("/review").ok();
    assert!(deployed > 0 && review["points"][0]["entry"] == deployed + 1, "{review}");
}

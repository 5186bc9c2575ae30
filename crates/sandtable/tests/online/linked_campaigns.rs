//! A campaign by link, in which the host owns the server and still cannot read the friend's scrolls.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{host::Host, war::War};

/// The host's place and the friend's, by the invitation. The host has kept a Ward, and the friend a Jinx.
fn begin(host: &Host) -> (War, War) {
    let seats = json!([{ "kind": "person" }, { "kind": "person" }]);
    let set = json!({ "realms.0.units.0.scrolls": ["ward"], "realms.1.units.0.scrolls": ["jinx"], "turn_limit": 1 });
    let war = War::begin(&host.local, json!({ "seats": seats, "friend": 1, "campaign": { "set": set } }));
    let friend = War(war.0.with_key(war.council()["invitation"]["key"].as_str().unwrap()));
    (war, friend)
}

fn at_the_battle(host: &Host) -> (War, War) {
    let (war, invited) = begin(host);
    invited.0.post("/join", json!({ "key": "f".repeat(32) })).ok();
    let friend = War(invited.0.with_key(&"f".repeat(32)));
    war.take_the_field();
    friend.take_the_field();
    (war, friend)
}

fn scrolls(war: &War, realm: usize) -> Value {
    war.council()["scene"]["realms"][realm]["units"][0]["commander"]["scrolls"].take()
}

#[test]
fn a_friends_link_rules_one_realm_and_sees_none_of_the_others_scrolls() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let (war, friend) = begin(&host);
    host.stranger().under(&war.0.base).get("").fails(403, "open the link that you were sent");
    war.0.with_key("cutshort").get("").fails(403, "does not open this campaign");
    assert_eq!([scrolls(&war, 0), scrolls(&friend, 0)], [json!(["ward"]), json!([null])]);
    assert_eq!(friend.council()["invitation"], json!(null));
    friend.0.get("?seat=0").fails(403, "not yours");
    war.0.get("?seat=1").fails(403, "not yours");
    war.0.get("/save").fails(403, "once it is over");

    war.take_the_field();
    friend.take_the_field().fight("computer").fails(403, "only the host");
    friend.fight("screen").ok();
    let own = "a".repeat(32);
    friend.game().post("/join", json!({ "key": own })).ok();
    friend.game().with_key(&own).get("?seat=0").fails(403, "not for that seat");
    friend.game().with_key(&own).post("/resign", json!({ "seat": 1 })).ok();
    assert_eq!(friend.stage(), json!({ "type": "attack", "side": 0 }));
    for route in ["/save", "/position", "/review"] {
        friend.game().with_key(&own).get(route).fails(403, "keeps its secrets");
    }
    friend.game().post("/rematch", json!({ "swap": true })).fails(409, "no rematch");
    friend.order(1, json!({ "type": "yield" })).ok();
    assert!(friend.0.get("/save").ok()["battles"][0].to_string().contains("ward"));
}

#[test]
fn once_the_friend_has_a_key_the_link_that_was_sent_opens_nothing() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let (war, invited) = begin(&host);
    war.0.post("/join", json!({ "key": "h".repeat(32) })).fails(403, "only the friend");
    invited.0.post("/join", json!({ "key": "short" })).fails(400, "32 to 64");
    let step = war.council()["step"].take();
    invited.0.post("/join", json!({ "key": "f".repeat(32) })).ok();
    assert_eq!(war.council()["step"], step, "the host's next order is not stale");
    invited.0.get("").fails(403, "does not open this campaign");
    assert_eq!((war.council()["invitation"].take(), scrolls(&war, 1)), (json!(null), json!([null])));
    assert_eq!(scrolls(&War(war.0.with_key(&"f".repeat(32))), 1), json!(["jinx"]));
}

#[test]
fn the_host_cannot_take_the_friends_seat_in_a_battle_without_shutting_the_friend_out() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let (war, friend) = at_the_battle(&host);
    war.fight("screen").ok();
    let (owners, seat) = (host.local.under(&war.game().base), friend.game());
    let links = owners.get("/invitations").ok()["links"].take();
    assert!(links.as_array().unwrap().iter().all(|link| link["player"].is_null()), "{links}");
    owners.post("/invitations", json!({ "player": 1 })).fails(403, "from the campaign");
    seat.post("/join", json!({ "key": "a".repeat(32) })).ok();
    seat.sit(1);

    let council = war.0.post("/invitations", "{}").ok();
    friend.0.get("").fails(403, "replaced by the host");
    seat.get("").fails(403, "replaced");
    let again = War(war.0.with_key(council["invitation"]["key"].as_str().unwrap()));
    again.game().post("/join", json!({ "key": "b".repeat(32) })).ok();
}

#[test]
fn a_battle_that_is_fought_another_way_does_not_show_the_host_the_friends_scrolls() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let (war, friend) = at_the_battle(&host);
    for way in ["tracker", "own_dice"] {
        war.fight(way).fails(403, "must first agree");
    }
    war.send("/meetings", json!({})).fails(403, "only the friend");
    war.fight("computer").ok();
    let owners = host.local.under(&war.game().base);
    for route in ["/save", "/position", "/review", "?seat=1", "/frames/0?seat=1"] {
        assert_eq!(owners.get(route).status, 403, "{route}");
    }
    assert_eq!(friend.game().now()["due"]["type"], "over");

    let (war, friend) = at_the_battle(&host);
    assert_eq!(war.council()["needs_meeting"], true);
    assert_eq!(friend.send("/meetings", json!({})).ok()["needs_meeting"], false);
    war.fight("tracker").ok();
}

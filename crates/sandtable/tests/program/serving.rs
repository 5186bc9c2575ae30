//! The server, over HTTP.

use serde_json::{Value, json};

use crate::running::{Served, run};

/// The first side's first decision in `hominids/clash`.
fn enrage(sitting: &Value, piece: u8) -> Value {
    json!({ "seat": 0, "entry": sitting["now"]["entry"], "action": { "type": "enrage", "piece": piece } })
}

#[test]
fn the_client_is_served_at_every_page_but_not_in_place_of_a_route() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    assert!(server.url.starts_with("http://127.0.0.1:"));
    assert!(server.page("/").1.contains("<title>Sandtable"));
    assert_eq!(server.page("/games/abc"), server.page("/"));
    assert_eq!(server.page("/api/nothing").0, 404);
    assert_eq!(server.page("/api/games/nothing").0, 404);
}

#[test]
fn a_second_server_takes_the_next_port_unless_told_which() {
    let data = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [first, second] = data.each_ref().map(|data| Served::start_with(data.path(), &[]));
    let port = |server: &Served| server.url.rsplit(':').next().unwrap().parse::<u16>().unwrap();
    assert!(port(&first) >= app::DEFAULT_PORT && port(&second) > port(&first));
    drop(second);
    run(&format!("serve --no-open --port {} --data {}", port(&first), data[1].path().display()))
        .fails(1, &["cannot listen"]);
}

#[test]
fn an_illegal_stale_or_garbled_action_gets_a_clear_error_and_changes_nothing() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let game = server.new_game("hominids/clash", ["person", "drill"]);
    let before = server.await_turn(&game, 0);
    let with = |key: &str, value: Value| {
        let mut request = enrage(&before, 0);
        request[key] = value;
        request
    };
    let cases = [
        (enrage(&before, 7), 422, "refused", "Yarl is not in the tribe whose go it is. (rule H1)"),
        (enrage(&before, 200), 422, "refused", "rule"),
        (with("entry", json!(99)), 409, "stale", "entry 99"),
        (with("seat", json!(1)), 403, "forbidden", "computer"),
        (with("seat", json!(2)), 400, "malformed", "0 or 1"),
        (with("action", json!({ "type": "dance" })), 400, "malformed", "dance"),
        (json!("{"), 400, "malformed", "JSON"),
    ];
    for (request, status, kind, cause) in cases {
        let (got, problem) = server.post(&format!("{game}/actions"), &request);
        assert_eq!((got, problem["kind"].as_str()), (status, Some(kind)), "{request}: {problem}");
        assert!(problem["error"].as_str().unwrap().contains(cause), "{problem}");
        assert_eq!(server.await_turn(&game, 0), before);
    }
}

#[test]
fn a_confirmed_action_outlives_the_server_and_can_still_be_undone() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let game = server.new_game("hominids/clash", ["person", "drill"]);
    let start = server.await_turn(&game, 0);
    assert_eq!(server.post(&format!("{game}/actions"), enrage(&start, 0)).0, 200);
    assert_eq!(server.post(&format!("{game}/actions"), enrage(&start, 0)).0, 409, "it is applied once");
    let played = server.await_turn(&game, 0);
    drop(server);

    let server = Served::start(data.path());
    assert_eq!(server.await_turn(&game, 0), played);
    assert_eq!(server.get("/games"), json!([played["summary"]]));
    assert_eq!(
        server.post(&format!("{game}/undo"), json!({ "seat": 0, "entry": played["now"]["entry"] })).0,
        200
    );
    assert_eq!(server.await_turn(&game, 0)["now"]["scene"], start["now"]["scene"]);
    assert_eq!(server.delete(&game), 204);
    assert_eq!(server.get("/games"), json!([]));
}

#[test]
fn a_watched_game_advances_to_its_end_and_can_be_played_on_from_any_step() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let game = server.new_game("hominids/clash", ["drill", "charge"]);
    let mut entry = server.get(&game)["now"]["entry"].clone();
    while let (200, confirmed) = server.post(&format!("{game}/advance"), json!({ "entry": entry })) {
        entry = confirmed["entry"].clone();
    }
    let finished = server.get(&game);
    assert_eq!(finished["now"]["due"]["type"], "over");
    assert_eq!(server.get(&format!("{game}/updates?after=0"))["now"], finished["now"]);

    let step = &finished["steps"][1];
    let people = json!([{ "kind": "person" }, { "kind": "person" }]);
    let (status, branch) =
        server.post(&format!("{game}/branches"), json!({ "entry": step, "seats": people }));
    assert_eq!(status, 200, "{branch}");
    let branch = server.get(&format!("/games/{}", branch["id"].as_str().unwrap()));
    assert_eq!(branch["now"], server.get(&format!("{game}/frames/{step}"))["after"]);
}

#[test]
fn a_file_read_and_written_by_the_server_is_the_same_scenario() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path());
    let typed = std::fs::read_to_string(crate::running::repository().join("examples/two-rows.toml")).unwrap();
    let (_, read) = server.post("/files/read", typed.replace("= 30", "= 12"));
    let (_, written) = server.post("/files/write", &read);
    assert_eq!(server.post("/files/read", written.as_str().unwrap()), (200, read));
    let (status, problem) = server.post("/files/read?name=mine.toml", typed.replace("width", "wdith"));
    assert_eq!((status, problem["error"].as_str()), (400, Some("mine.toml:5: unknown key `wdith`")));
}

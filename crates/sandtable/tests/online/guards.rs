//! Who may do what, and how much.

use std::{
    io::{BufRead, BufReader, Read},
    net::TcpStream,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use server::limits;
use tempfile::tempdir;

use crate::{
    client::{Client, Linked},
    host::{Host, PROGRAM},
};

/// Every method and path in the protocol's tables of routes, and who it says may use it.
fn documented_routes() -> Vec<(String, String, bool)> {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/protocol.md")).unwrap();
    let route = |row: &str| {
        let (method, rest) = row.strip_prefix("| `")?.split_once(" /api/")?;
        let is_open = ["| Anyone |", "| Key |"].iter().any(|who| row.contains(who));
        Some((method.to_owned(), format!("/{}", rest.split(['`', '?']).next()?), is_open))
    };
    page.lines().filter_map(route).collect()
}

#[test]
fn on_a_network_a_player_reaches_the_routes_that_the_protocol_opens_and_no_others() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &["--host", "0.0.0.0"]);
    let Linked { players, .. } = host.local.link("hominids/clash", [&["Ann"], &["Bob"]]);
    let (player, id) = (players[0].under("/api"), players[0].base.rsplit('/').next().unwrap());
    let routes = documented_routes();
    assert!(routes.len() > 30);
    for (method, path, is_open) in routes {
        let path = path.replace("{id}", id).replace("{entry}", "0").replace("{game}", "hominids");
        let answer = player.send(&method, &path, "{}");
        assert_eq!(!answer.text.contains("only this server's owner"), is_open, "{method} {path}: {answer:?}");
        assert!(![404, 405].contains(&answer.status), "{method} {path}");
        let stranger = host.stranger().send(&method, &path, "{}");
        assert!(!path.contains(id) || stranger.status >= 400, "{method} {path} needs no key");
    }
    player.get("/a/route/of/tomorrow").fails(403, "owner");
    let local = host.local.start("hominids/clash", json!({}));
    player.under(&local.base).get("").fails(403, "does not open this game");
}

#[test]
fn the_owners_link_becomes_a_cookie_and_outlasts_a_restart() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let (key, browser) = (host.local.key.clone().unwrap(), host.stranger());
    assert!(host.printed.contains(&format!("http://127.0.0.1:{}/?owner={key}\n", browser.port)));
    assert!(!browser.under("").get("/?owner=0123").headers.contains_key("set-cookie"));
    let welcome = browser.under("").get(&format!("/?owner={key}"));
    let cookie = welcome.headers["set-cookie"].to_str().unwrap();
    assert!(welcome.headers["location"] == "/" && cookie.contains("HttpOnly"));
    browser.with_header("cookie", &format!("a=b; {}", cookie.split(';').next().unwrap())).get("/games").ok();
    drop(host);
    Host::start(data.path(), &[]).stranger().with_key(&key).get("/games").ok();
}

#[test]
fn a_server_that_others_can_reach_prints_the_owners_link_at_that_address_with_a_qr_code() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &["--public-url", "https://games.example"]);
    let link = format!("https://games.example/?owner={}", host.local.key.as_ref().unwrap());
    let code = qrcode::QrCode::new(&link).unwrap().render::<qrcode::render::unicode::Dense1x2>().build();
    assert!(host.printed.contains(&format!("{link}\n{code}")), "{}", host.printed);
    drop(host);

    let host = Host::start(data.path(), &["--host", "0.0.0.0"]);
    match host.printed.lines().find_map(|line| line.strip_prefix("Friends reach it at ")) {
        Some(addresses) => {
            let link = format!("{}/?owner=", addresses.split(' ').next().unwrap());
            assert!(host.printed.contains(&link) && host.printed.contains('█'), "{}", host.printed);
        }
        None => assert!(host.printed.contains("on no network")),
    }
}

#[test]
fn another_site_cannot_drive_a_local_server() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let (local, port) = (&host.local, host.local.port);
    for origin in
        ["https://other.example", "null", "http://127.0.0.1:1", &format!("http://127.0.0.1:{port}.example")]
    {
        local.with_header("origin", origin).post("/games", "{}").fails(403, "other sites");
        local.with_header("origin", origin).get("/games/any/live").fails(403, "other sites");
    }
    local.with_header("sec-fetch-site", "cross-site").get("/games").fails(403, "other sites");
    for name in ["rebound.example", "localhost.example", "127.0.0.1.example"] {
        local
            .with_header("host", &format!("{name}:{port}"))
            .get("/games")
            .fails(403, "does not answer to that name");
    }
    local.with_header("origin", &format!("http://127.0.0.1:{port}")).get("/games").ok();
    local.with_header("host", &format!("[::1]:{port}")).get("/games").ok();

    let page = local.under("").with_header("sec-fetch-site", "cross-site").get("/games/any");
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(
        page.status == 200
            && policy.starts_with("default-src 'self';")
            && policy.contains("frame-ancestors 'none'")
    );
}

#[test]
fn a_proxy_or_a_tunnel_on_this_machine_does_not_make_an_owner_of_everyone() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let (game, stranger) =
        (host.local.start("hominids", json!({ "teams": [["Ann"], ["Bob"]] })), host.stranger());
    assert_eq!(stranger.get("/health").ok()["owner"], false);
    stranger.get("/games").fails(403, "owner.key");
    stranger.under(&game.base).get("/invitations").fails(403, "run `sandtable` again");
    stranger.under(&game.base).send("DELETE", "", "").fails(403, "owner");
    drop(host);
    let host = Host::start(data.path(), &["--public-url", "https://games.example"]);
    let through = |client: &Client| {
        client.with_header("host", "games.example").with_header("origin", "https://games.example")
    };
    through(&host.stranger()).get("/games").fails(403, "owner");
    through(&host.local).get("/games").ok();
}

#[test]
fn each_limit_is_stated_when_it_is_reached() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &["--host", "0.0.0.0", "--max-games", "1"]);
    let Linked { players, spectator, .. } = host.local.link("hominids/clash", [&["Ann"], &["Bob"]]);
    let another = json!({ "battle": { "scenario": "hominids" }, "seats": [{ "kind": "person" }, { "kind": "person" }] });
    host.local.post("/games", another).fails(429, "at most 1 games");
    players[0].post("/actions", " ".repeat(limits::GUEST_BODY + 1)).fails(413, "64 kB");

    let mut tabs: Vec<_> = (0..app::limits::SOCKETS_A_PLAYER).map(|_| players[0].follow("seat=0")).collect();
    tabs.iter_mut().for_each(|tab| drop(tab.until("company", |_| true)));
    assert_eq!(players[0].follow("seat=0").until("problem", |_| true)["problem"]["kind"], "busy");
    tabs[0].0.send("x".repeat(limits::SOCKET_MESSAGE + 1).into()).unwrap();
    assert!((0..100).any(|_| tabs[0].0.read().is_err()), "the socket stays open");

    let chatter = (0..200)
        .map(|_| spectator.post("/chat", json!({ "words": "Waaagh" })))
        .find(|said| said.status != 200);
    chatter.unwrap().fails(429, "10 lines at once");
    players[1].post("/chat", json!({ "words": "Hush" })).ok();
    let stranger = host.stranger();
    let flood = (0..50_000).map(|_| stranger.get("/nothing")).find(|answer| answer.status != 403);
    flood.unwrap().fails(429, "200 requests a second");
    host.local.get("/games").ok();
}

#[test]
fn connections_beyond_the_limit_are_turned_away_until_one_closes() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &["--max-connections", "2"]);
    let connect = || TcpStream::connect(("127.0.0.1", host.local.port)).unwrap();
    let (idle, mut answer) = ([connect(), connect()], String::new());
    connect().read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 429") && answer.contains("at most 2 connections"), "{answer}");
    drop(idle);
    assert!(
        (0..5000).any(|_| host.local.attempt("GET", "/health", b"").is_ok_and(|answer| answer.status == 200))
    );
}

#[test]
fn a_socket_still_counts_as_a_connection() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &["--max-connections", "3"]);
    let game = host.local.start("hominids/clash", json!({}));
    let _sockets = [(); 2].map(|()| game.follow("after=0"));
    let ([_idle, mut last], mut answer) =
        ([(); 2].map(|()| TcpStream::connect(("127.0.0.1", host.local.port)).unwrap()), String::new());
    last.read_to_string(&mut answer).unwrap();
    assert!(answer.contains("at most 3 connections"), "{answer}");
}

#[test]
fn a_client_that_reads_nothing_holds_up_nobody_and_misses_nothing() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    // Each frame of so big a battle is some 50 kB, so that the sleeper's socket fills.
    let sides = json!([{ "pieces": [{ "count": 100 }] }, { "pieces": [{ "count": 100 }] }]);
    let game =
        host.local.start(json!({ "game": "hominids", "table": { "width": 200 }, "sides": sides }), json!({}));
    [0, 1].iter().for_each(|&seat| drop(game.act(seat, json!({ "type": "deploy_all" })).ok()));
    let mut sleeper = game.follow("after=2");
    for entry in 2..152 {
        game.post(
            "/edits",
            json!({ "entry": entry, "edit": { "type": "rage", "piece": 0, "rage": entry % 2 + 1 } }),
        )
        .ok();
    }
    let frames = std::cell::Cell::new(0);
    sleeper.until("update", |notice| {
        frames.set(frames.get() + notice["update"]["frames"].as_array().unwrap().len());
        notice["update"]["through"] == 152
    });
    assert_eq!(frames.get(), 150);
}

#[cfg(unix)]
#[test]
fn sigterm_stops_it_cleanly_and_its_json_log_holds_no_key() {
    let (data, mut command) = (tempdir().unwrap(), Command::new(PROGRAM));
    command.stderr(Stdio::piped());
    let mut host = Host::by(
        command,
        data.path(),
        &["--host", "0.0.0.0", "--log-format", "json", "--log-level", "debug"],
    );
    assert_eq!(host.stranger().get("/health").ok()["owner"], false);
    let Linked { owner, players, .. } = host.local.link("hominids/clash", [&["Ann"], &["Bob"]]);
    let mut feed = players[0].follow("seat=0");
    feed.until("chat", |_| true);

    host.signal("TERM");
    assert!((0..10).any(|_| feed.hear().is_none()), "the socket is closed, and not cut");
    assert!(host.process.wait().unwrap().success());
    assert_eq!(std::fs::metadata(data.path().join("sandtable.db-wal")).map_or(0, |log| log.len()), 0);

    let log: Vec<String> =
        BufReader::new(host.process.stderr.take().unwrap()).lines().map(Result::unwrap).collect();
    let events: Vec<Value> = log.iter().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(events.iter().any(|event| event["route"] == "/api/games/{id}/live" && event["status"] == 101));
    assert!(events.iter().any(|event| event["message"] == "game started" && event["linked"] == true));
    assert!(events.last().is_some_and(|last| last["message"] == "stopped" && last["unfinished"] == false));
    assert!([&owner, &players[0]].iter().all(|client| !log.concat().contains(client.key.as_ref().unwrap())));
}

//! Links that hold what they share.

use serde_json::{Value, json};

use crate::running::{Served, run};

const SITE: &str = "https://example.org/club/";

fn server() -> (Served, tempfile::TempDir) {
    let data = tempfile::tempdir().unwrap();
    (Served::start_with(data.path(), &["--port", "0", "--site", SITE, "--log-level", "warn"]), data)
}

#[track_caller]
fn granted((status, answer): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{answer}");
    answer
}

#[track_caller]
fn opened(server: &Served, route: &str, link: &Value) -> Value {
    assert!(link.as_str().unwrap().starts_with(&format!("{SITE}?/shared#")));
    granted(server.post(route, json!({ "link": link })))
}

fn refusal(server: &Served, route: &str) -> String {
    let (status, why) = server.page(&format!("/api{route}"));
    assert_eq!(status, 409, "{why}");
    why
}

#[test]
fn each_kind_of_file_arrives_whole_by_link_and_as_a_file_and_is_not_stored() {
    let (server, _data) = server();
    let read = |text: String| granted(server.post("/files/read", text));
    let army = "game = 'fantasy'\n[army]\nname = 'Orcs'\n[[army.pieces]]\ntroop = 'warband'";
    for (kind, content) in [
        ("scenario", server.get("/scenarios/hominids/clash")),
        ("scenario", server.get("/scenarios/fantasy/pitched-battle")),
        ("scenario", server.get("/scenarios/wooden/capture-the-flag")),
        ("house_rules", read("game = 'hominids'\n[rules]\nlob_fumble = 2".into())),
        ("army", read(army.into())),
        ("special_rule", server.get("/special/second-chance")),
        ("campaign", read(server.page("/api/campaign-files/two-crowns").1)),
    ] {
        let parcel = granted(server.post("/links", &content));
        let shared = opened(&server, "/links/read", &parcel["link"]);
        assert_eq!((&shared["kind"], &shared["content"]), (&json!(kind), &content));
        let from_the_file = read(parcel["text"].as_str().unwrap().into());
        assert_eq!(granted(server.post("/links", from_the_file))["text"], parcel["text"], "{kind}");
    }
    for list in ["/shelf", "/games", "/campaigns"] {
        assert_eq!(server.get(list), json!([]));
    }
}

#[test]
fn a_game_is_shared_only_once_it_is_over() {
    let (server, _data) = server();
    let game = server.new_game("fantasy", ["person", "person"]);
    assert!(refusal(&server, &format!("{game}/link")).contains("once it is over"));
    granted(server.post(&format!("{game}/resign"), json!({ "seat": 0 })));
    let link = server.get(&format!("{game}/link"))["link"].take();
    assert_eq!(opened(&server, "/links/read", &link)["kind"], "game");
    assert_eq!(server.get("/games").as_array().unwrap().len(), 1);
    let copy = opened(&server, "/links/games", &link)["id"].take();
    assert_eq!(
        server.get(&format!("/games/{}/save", copy.as_str().unwrap())),
        server.get(&format!("{game}/save"))
    );
}

#[test]
fn a_position_with_unread_scrolls_is_a_file_and_never_a_link() {
    let (server, _data) = server();
    let game = server.new_game("fantasy/pitched-battle", ["drill", "drill"]);
    let mut entry = server.get(&game)["now"]["entry"].take();
    for _ in 0..40 {
        entry = granted(server.post(&format!("{game}/advance"), json!({ "entry": entry })))["entry"].take();
    }
    let parcel = granted(server.post("/links", &server.get(&format!("{game}/position"))["scenario"]));
    assert!(parcel["text"].as_str().unwrap().contains("scrolls = [\""));
    assert_eq!((&parcel["link"], &parcel["why_not"]), (&Value::Null, &json!("secret")));
}

#[test]
fn a_campaign_shares_its_map_and_keeps_its_battles_until_it_is_over() {
    let (server, _data) = server();
    let seats = json!([{ "kind": "computer", "player": "drill" }, { "kind": "computer", "player": "drill" }]);
    let new = json!({ "campaign": { "scenario": "campaign/two-crowns" }, "seats": seats, "seed": 1 });
    let war = format!("/campaigns/{}", granted(server.post("/campaigns", new))["id"].as_str().unwrap());
    let map = server.get(&format!("{war}/link"));
    let fight = json!({ "step": server.get(&war)["step"], "way": "computer" });
    let battle = granted(server.post(&format!("{war}/battles"), fight))["games"][0]["id"].take();
    assert!(
        refusal(&server, &format!("/games/{}/link", battle.as_str().unwrap())).contains("campaign is over")
    );
    assert_eq!(server.get(&format!("{war}/link")), map);
    assert_eq!(opened(&server, "/links/read", &map["link"])["kind"], "campaign");
}

#[test]
fn without_a_site_or_beyond_the_limit_there_is_only_the_file() {
    let (server, _data) = server();
    let mut scenario = server.get("/scenarios/fantasy/pitched-battle");
    let data = tempfile::tempdir().unwrap();
    assert_eq!(granted(Served::start(data.path()).post("/links", &scenario))["why_not"], "no_site");
    let mut stream = engine::Stream::new(1);
    scenario["text"] = (0..6000).map(|_| format!("{:x} ", stream.bits())).collect::<String>().into();
    let parcel = granted(server.post("/links", &scenario));
    assert_eq!((&parcel["link"], &parcel["why_not"]), (&Value::Null, &json!("too_long")));
    assert_eq!(
        granted(server.post("/files/read", parcel["text"].as_str().unwrap()))["text"],
        scenario["text"]
    );
}

#[test]
fn a_reports_games_open_from_the_site() {
    let (server, data) = server();
    let report = data.path().join("report.html");
    run(&format!("playtest hominids --games 40 --site {SITE} --report {}", report.display())).succeeds();
    let page = std::fs::read_to_string(report).unwrap();
    assert!(!page.contains("127.0.0.1") && !page.contains("/lab/game"));
    let link = json!(page.split("<a href=\"").nth(1).unwrap().split('"').next());
    assert_eq!(opened(&server, "/links/read", &link)["kind"], "example");
    assert!(opened(&server, "/links/games", &link)["outcome"].is_object());
}

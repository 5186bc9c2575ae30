//! Does a run of the lab slow a game on the same server?

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::Instant,
};

use serde_json::{Value, json};

use crate::{meter::SANDTABLE, row};

const DECISIONS: u32 = 60;

struct Server {
    child: Child,
    url: String,
    key: String,
}

impl Server {
    fn post(&self, route: &str, body: Value) -> Value {
        let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
        let answer = agent.post(format!("{}/api{route}", self.url)).query("key", &self.key).send_json(body);
        answer
            .and_then(|mut answer| answer.body_mut().read_json())
            .unwrap_or_else(|why| panic!("{route}: {why}"))
    }

    /// How long the opening of one seeded game takes, between players who think hard.
    fn time_a_game(&self) -> f64 {
        let seat = json!({ "kind": "computer", "player": "search:300" });
        let game = self.post(
            "/games",
            json!({ "battle": { "scenario": "hominids/clash" }, "seats": [seat, seat], "seed": 1 }),
        );
        let (route, began) =
            (format!("/games/{}/advance", game["id"].as_str().unwrap_or_default()), Instant::now());
        (0..DECISIONS)
            .fold(json!(0), |entry, _| self.post(&route, json!({ "entry": entry }))["entry"].take());
        began.elapsed().as_secs_f64()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub fn measure() {
    let data = tempfile::tempdir().expect("a folder can be made");
    let mut serve = Command::new(SANDTABLE);
    serve
        .args(["serve", "--no-open", "--port", "0", "--data"])
        .arg(data.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server =
        Server { child: serve.spawn().expect("the server starts"), url: String::new(), key: String::new() };
    let mut said =
        BufReader::new(server.child.stdout.take().expect("it is piped")).lines().map_while(Result::ok);
    server.url = said
        .find_map(|line| Some(line[line.find("http://")?..].to_owned()))
        .expect("the server says where it is");
    server.key = std::fs::read_to_string(data.path().join("owner.key")).expect("the server has made its key");

    let (mut alone, mut beside) = (f64::MAX, f64::MAX);
    for _ in 0..3 {
        alone = alone.min(server.time_a_game());
        let endless = json!({ "battle": { "scenario": "hominids/clash" }, "question": { "type": "playtest" }, "games": 100_000_000 });
        let run = server.post("/lab/runs", endless);
        beside = beside.min(server.time_a_game());
        server.post(&format!("/lab/runs/{}/stop", run["id"].as_str().unwrap_or_default()), Value::Null);
    }
    row(
        "A game of `search:300` on a server whose lab is using every core",
        format!("{:.2} times as long", beside / alone),
        "Near 1",
    );
}

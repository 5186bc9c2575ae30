//! Running the binary, as a command or as a server on the loopback address.

use std::{
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::Duration,
};

use serde_json::{Value, json};
use ureq::{
    SendBody,
    http::{HeaderValue, Request},
    middleware::MiddlewareNext,
};

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sandtable"));
    command.current_dir(repository());
    command
}

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Runs a command line whose arguments have no spaces in them.
pub fn run(line: &str) -> Ran {
    let output = program().args(line.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

impl Ran {
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (Some(0), ""));
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.succeeds()).unwrap()
    }

    #[track_caller]
    pub fn fails(self, status: i32, saying: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (Some(status), ""), "{}", self.err);
        for words in saying {
            assert!(self.err.contains(words), "`{words}` is not in:\n{}", self.err);
        }
    }
}

/// A server that is killed when this is dropped.
pub struct Served {
    child: Child,
    pub url: String,
    pub key: String,
    agent: ureq::Agent,
}

impl Served {
    pub fn start(data: &Path) -> Served {
        Served::start_with(data, &["--port", "0"])
    }

    pub fn start_with(data: &Path, options: &[&str]) -> Served {
        let mut serve = program();
        serve.args(["serve", "--no-open", "--data"]).arg(data).args(options);
        let mut child = serve.stdout(Stdio::piped()).spawn().unwrap();
        let first_line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = first_line.strip_prefix("Sandtable is at ").unwrap().to_owned();
        let key = std::fs::read_to_string(data.join("owner.key")).unwrap();
        let bearer = HeaderValue::from_str(&format!("Bearer {key}")).unwrap();
        let as_owner = move |mut request: Request<SendBody>, next: MiddlewareNext| {
            request.headers_mut().insert("authorization", bearer.clone());
            next.handle(request)
        };
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        Served { child, url, key, agent: config.middleware(as_owner).build().into() }
    }

    pub fn page(&self, path: &str) -> (u16, String) {
        read(self.agent.get(format!("{}{path}", self.url)).call())
    }

    #[track_caller]
    pub fn get(&self, route: &str) -> Value {
        let (status, body) = self.page(&format!("/api{route}"));
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }

    pub fn post(&self, route: &str, body: impl ToString) -> (u16, Value) {
        let request = self.agent.post(format!("{}/api{route}", self.url)).content_type("application/json");
        let (status, body) = read(request.send(body.to_string()));
        (status, serde_json::from_str(&body).unwrap_or(body.into()))
    }

    pub fn put(&self, route: &str, body: Value) -> (u16, Value) {
        let (status, body) = read(
            self.agent
                .put(format!("{}/api{route}", self.url))
                .content_type("application/json")
                .send(body.to_string()),
        );
        (status, serde_json::from_str(&body).unwrap())
    }

    pub fn delete(&self, route: &str) -> u16 {
        read(self.agent.delete(format!("{}/api{route}", self.url)).call()).0
    }

    /// Starts a game, and returns its route. A seat is `person` or the name of a computer player.
    #[track_caller]
    pub fn new_game(&self, scenario: &str, seats: [&str; 2]) -> String {
        let seats = seats.map(|who| match who {
            "person" => json!({ "kind": "person" }),
            player => json!({ "kind": "computer", "player": player }),
        });
        let (status, game) =
            self.post("/games", json!({ "battle": { "scenario": scenario }, "seats": seats, "seed": 1 }));
        assert_eq!(status, 200, "{game}");
        format!("/games/{}", game["id"].as_str().unwrap())
    }

    /// The sitting of `seat`, once it is that seat's turn or the game is over.
    pub fn await_turn(&self, game: &str, seat: u8) -> Value {
        let sitting = || self.get(&format!("{game}?seat={seat}"));
        let is_ready = |sitting: &Value| {
            sitting["now"]["due"]["side"] == seat || sitting["now"]["due"]["type"] == "over"
        };
        let mut attempts =
            (0..6000).map(|_| sitting()).inspect(|_| std::thread::sleep(Duration::from_millis(5)));
        attempts.find(is_ready).expect("the computer never moved")
    }
}

fn read(response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> (u16, String) {
    let mut response = response.unwrap();
    (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

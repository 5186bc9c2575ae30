//! A program that speaks the protocol.

use std::{net::TcpStream, path::Path, time::Duration};

use serde_json::{Value, json};
use tungstenite::WebSocket;
use ureq::http::{HeaderMap, Request};

const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Client {
    pub port: u16,
    /// What routes are relative to: `/api`, or a game's own route.
    pub base: String,
    pub key: Option<String>,
    headers: Vec<(&'static str, String)>,
    agent: ureq::Agent,
    is_patient: bool,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

pub struct Feed(pub WebSocket<TcpStream>);

/// Everyone in a linked game, each with their key.
pub struct Linked {
    pub owner: Client,
    pub players: Vec<Client>,
    pub spectator: Client,
}

impl Client {
    pub fn at(port: u16) -> Client {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        Client { port, base: "/api".to_owned(), key: None, headers: Vec::new(), agent, is_patient: false }
    }

    pub fn owner(port: u16, data: &Path) -> Client {
        Client::at(port).with_key(&std::fs::read_to_string(data.join("owner.key")).unwrap())
    }

    pub fn with_key(&self, key: &str) -> Client {
        Client { key: Some(key.to_owned()), ..self.clone() }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Client {
        Client { headers: [&self.headers[..], &[(name, value.to_owned())]].concat(), ..self.clone() }
    }

    /// One that slows down when the server tells it to.
    pub fn patient(&self) -> Client {
        Client { is_patient: true, ..self.clone() }
    }

    pub fn under(&self, base: &str) -> Client {
        Client { base: base.to_owned(), ..self.clone() }
    }

    pub fn in_game(&self, id: &Value) -> Client {
        self.under(&format!("/api/games/{}", id.as_str().unwrap()))
    }

    pub fn attempt(&self, method: &str, route: &str, body: &[u8]) -> Result<Answer, ureq::Error> {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("http://127.0.0.1:{}{}{route}", self.port, self.base));
        let bearer = self.key.as_ref().map(|key| ("authorization", format!("Bearer {key}")));
        for (name, value) in self.headers.iter().chain(&bearer) {
            request = request.header(*name, value);
        }
        let mut response = match method {
            "GET" | "DELETE" => self.agent.run(request.body(())?),
            _ => self.agent.run(request.header("content-type", "application/json").body(body)?),
        }?;
        let text = String::from_utf8_lossy(&response.body_mut().read_to_vec()?).into_owned();
        Ok(Answer { status: response.status().as_u16(), headers: response.headers().clone(), text })
    }

    #[track_caller]
    pub fn send(&self, method: &str, route: &str, body: impl ToString) -> Answer {
        loop {
            let answer = self.attempt(method, route, body.to_string().as_bytes()).unwrap();
            if !(self.is_patient && answer.status == 429 && answer.text.contains("slow down")) {
                return answer;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    #[track_caller]
    pub fn get(&self, route: &str) -> Answer {
        self.send("GET", route, "")
    }

    #[track_caller]
    pub fn post(&self, route: &str, body: impl ToString) -> Answer {
        self.send("POST", route, body)
    }

    /// Starts a game between two people, with whatever else `new` says, and returns the owner's client of it.
    #[track_caller]
    pub fn start(&self, scenario: impl Into<Value>, mut new: Value) -> Client {
        new["battle"]["scenario"] = scenario.into();
        if new["seats"].is_null() {
            new["seats"] = json!([{ "kind": "person" }, { "kind": "person" }]);
        }
        self.in_game(&self.post("/games", new).ok()["id"])
    }

    /// Starts a linked game, and has each player join it with a key of their own.
    #[track_caller]
    pub fn link(&self, scenario: impl Into<Value>, teams: [&[&str]; 2]) -> Linked {
        let owner = self.start(scenario, json!({ "teams": teams }));
        let mut players = owner.invited();
        let spectator = players.pop().unwrap();
        for player in &mut players {
            let own = format!("own{}", player.key.as_ref().unwrap());
            player.post("/join", json!({ "key": own })).ok();
            *player = player.with_key(&own);
        }
        Linked { owner, players, spectator }
    }

    /// A client for each link that this one is shown. The spectators' is last.
    pub fn invited(&self) -> Vec<Client> {
        let invitations = self.get("/invitations").ok();
        invitations["links"]
            .as_array()
            .unwrap()
            .iter()
            .map(|link| self.with_key(link["key"].as_str().unwrap()))
            .collect()
    }

    #[track_caller]
    pub fn sit(&self, seat: u8) -> Value {
        self.get(&format!("?seat={seat}")).ok()
    }

    #[track_caller]
    pub fn now(&self) -> Value {
        self.get("").ok()["now"].take()
    }

    #[track_caller]
    pub fn company(&self) -> Value {
        self.get("").ok()["company"].take()
    }

    /// Sends an action that answers the newest entry.
    #[track_caller]
    pub fn act(&self, seat: u8, action: impl Into<Value>) -> Answer {
        self.post("/actions", json!({ "seat": seat, "entry": self.now()["entry"], "action": action.into() }))
    }

    #[track_caller]
    pub fn undo(&self, seat: u8) -> Answer {
        self.post("/undo", json!({ "seat": seat, "entry": self.now()["entry"] }))
    }

    /// Answers the proposal that is open.
    #[track_caller]
    pub fn reply(&self, accept: bool) -> Answer {
        self.post("/replies", json!({ "proposal": self.company()["proposal"]["number"], "accept": accept }))
    }

    #[track_caller]
    pub fn follow(&self, query: &str) -> Feed {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let key = self.key.as_ref().map(|key| format!("&key={key}")).unwrap_or_default();
        let url = format!("ws://127.0.0.1:{}{}/live?{query}{key}", self.port, self.base);
        let upgrade = tungstenite::ClientRequestBuilder::new(url.parse().unwrap());
        let upgrade =
            self.headers.iter().fold(upgrade, |upgrade, (name, value)| upgrade.with_header(*name, value));
        Feed(tungstenite::client(upgrade, stream).unwrap().0)
    }
}

impl Answer {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(self.status < 300, "status {}: {}", self.status, self.text);
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    #[track_caller]
    pub fn fails(&self, status: u16, saying: &str) {
        let problem: Value = serde_json::from_str(&self.text).unwrap_or_default();
        let is_said = problem["error"].as_str().is_some_and(|error| error.contains(saying));
        assert!(
            self.status == status && is_said,
            "not {status} `{saying}` but {}: {}",
            self.status,
            self.text
        );
    }
}

impl Feed {
    /// The next notice, as text. `None` once the socket has closed.
    #[track_caller]
    pub fn hear(&mut self) -> Option<String> {
        loop {
            match self.0.read().unwrap() {
                tungstenite::Message::Text(text) => return Some(text.to_string()),
                tungstenite::Message::Close(_) => return None,
                _ => {}
            }
        }
    }

    /// The content of the next notice of that type for which `is_it` holds.
    #[track_caller]
    pub fn until(&mut self, kind: &str, is_it: impl Fn(&Value) -> bool) -> Value {
        for _ in 0..10_000 {
            let notice: Value = serde_json::from_str(&self.hear().expect("the socket closed")).unwrap();
            if notice["type"] == kind && is_it(&notice) {
                return notice;
            }
        }
        panic!("no such {kind} came");
    }
}

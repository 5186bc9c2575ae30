//! Work that nobody is waiting for is cancelled, and a review is worked out once.

use std::{
    io::Write,
    net::TcpStream,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, Sender, channel},
    },
    thread,
    time::Duration,
};

use app::{
    BoardAfter, CampaignRules, RuleSet,
    protocol::{Hint, PlayerCard},
};
use engine::{
    About, Stream,
    kit::Kit,
    odds::{Fraction, Given, Question},
    rulebook::{Brief, Rulebook},
};
use files::{FileError, Recipe, Shape};
use players::Review;
use print::{Chapter, Episode};
use serde_json::{Value, json};
use tokio::sync::oneshot;
use umpire::{Board, Entry, Json, Umpire};

use self::Work::*;
use crate::{client::Client, duels::Duels, tribe::pass, war::War};

#[derive(Debug, PartialEq)]
enum Work {
    Begun,
    Cancelled,
}

/// A game whose long work waits at a gate until that opens or the work is cancelled.
struct Gated {
    game: Arc<dyn RuleSet>,
    is_open: Arc<AtomicBool>,
    news: Sender<Work>,
}

impl Gated {
    fn wait(&self, stop: &AtomicBool) -> &dyn RuleSet {
        let _ = self.news.send(Begun);
        while !self.is_open.load(Relaxed) && !stop.load(Relaxed) {
            thread::sleep(Duration::from_millis(1));
        }
        if stop.load(Relaxed) {
            let _ = self.news.send(Cancelled);
        }
        &*self.game
    }
}

impl RuleSet for Gated {
    fn choose(
        &self,
        board: &dyn Board,
        name: &str,
        stream: &mut Stream,
        stop: &AtomicBool,
    ) -> Result<Json, app::GameError> {
        self.wait(stop).choose(board, name, stream, stop)
    }
    fn hint(
        &self,
        board: &dyn Board,
        effort: players::Effort,
        stream: &mut Stream,
        stop: &AtomicBool,
    ) -> Result<Hint, app::GameError> {
        self.wait(stop).hint(board, effort, stream, stop)
    }
    fn review(
        &self,
        line: &[(u32, Entry)],
        boards: BoardAfter<'_>,
        budget: u64,
        stop: &AtomicBool,
    ) -> Result<Review, app::GameError> {
        self.wait(stop).review(line, boards, budget, stop)
    }
    fn odds(
        &self,
        rules: &Value,
        name: &str,
        options: &[(&str, Given)],
    ) -> Result<Vec<Fraction>, app::GameError> {
        self.wait(&false.into()).odds(rules, name, options)
    }
    fn about(&self) -> &About {
        self.game.about()
    }
    fn shape(&self) -> &Shape {
        self.game.shape()
    }
    fn open(&self, recipe: &Recipe) -> Result<Box<dyn Board>, FileError> {
        self.game.open(recipe)
    }
    fn reopen(&self, recipe: &Recipe) -> Result<Box<dyn Board>, FileError> {
        self.game.reopen(recipe)
    }
    fn vet(&self, recipe: &Recipe) -> Result<Vec<FileError>, FileError> {
        self.game.vet(recipe)
    }
    fn check(&self, recipe: &Recipe) -> Result<Value, FileError> {
        self.game.check(recipe)
    }
    fn entries(&self, recipe: &Recipe) -> Result<Json, FileError> {
        self.game.entries(recipe)
    }
    fn rulebook(&self, rules: &Value) -> Result<Rulebook, app::GameError> {
        self.game.rulebook(rules)
    }
    fn words(&self) -> Vec<language::reference::Group> {
        self.game.words()
    }
    fn rehearse(&self, recipe: &Recipe, key: &str) -> Result<app::protocol::Rehearsal, FileError> {
        self.game.rehearse(recipe, key)
    }
    fn kit(&self, board: &dyn Board) -> Result<Kit, app::GameError> {
        self.game.kit(board)
    }
    fn brief(&self, board: &dyn Board) -> Result<Brief, app::GameError> {
        self.game.brief(board)
    }
    fn story(
        &self,
        umpire: &Umpire,
        chapters: &[Chapter],
        ends: &[u32],
    ) -> Result<Vec<Episode>, app::GameError> {
        self.game.story(umpire, chapters, ends)
    }
    fn questions(&self) -> &[Question] {
        self.game.questions()
    }
    fn players(&self) -> Vec<PlayerCard> {
        self.game.players()
    }
    fn check_player(&self, name: &str) -> Result<(), app::GameError> {
        self.game.check_player(name)
    }
    fn battle(&self, recipe: &Recipe) -> Result<Arc<dyn lab::Battle>, FileError> {
        self.game.battle(recipe)
    }
    fn campaigns(&self) -> Option<&'static dyn CampaignRules> {
        self.game.campaigns()
    }
}

struct Server {
    host: Option<Duels>,
    owner: Client,
    is_open: Arc<AtomicBool>,
    news: Receiver<Work>,
    stop: Option<oneshot::Sender<()>>,
}

impl Server {
    fn start() -> Server {
        Server::of("hominids")
    }

    fn of(game: &str) -> Server {
        let game = games::rule_sets().named(game).unwrap();
        let (is_open, (tell, news), (stop, stopped)) =
            (Arc::<AtomicBool>::default(), channel(), oneshot::channel());
        let gated = Gated { game, is_open: is_open.clone(), news: tell };
        let host =
            Duels::of(app::RuleSets::new(vec![Arc::new(gated)]), async { stopped.await.unwrap_or_default() });
        Server { owner: host.local.clone(), host: Some(host), is_open, news, stop: Some(stop) }
    }

    /// Two hominids out of each other's range, in the first one's Rush phase of the only turn. Two people roll their own dice, so that they may
    /// undo the ending.
    fn game(&self, seats: [&str; 2]) -> Client {
        let sides = [1, 35].map(|y| json!({ "pieces": [{ "at": [18, y] }] }));
        let seat = |name| match name {
            "person" => json!({ "kind": "person" }),
            player => json!({ "kind": "computer", "player": player }),
        };
        let scenario = json!({ "game": "hominids", "rules": { "turn_limit": 1 }, "start": { "phase": "rush" }, "sides": sides });
        self.owner.start(scenario, json!({ "seats": seats.map(seat), "own_dice": seats == ["person"; 2] }))
    }

    fn finished_game(&self) -> Client {
        let game = self.game(["person"; 2]);
        game.act(0, pass()).ok();
        game.act(1, pass()).ok();
        game
    }

    #[track_caller]
    fn next_is(&self, work: Work) {
        assert_eq!(self.news.recv_timeout(Duration::from_secs(30)), Ok(work));
    }

    /// Opens the gate, and returns the news that is left once all work has ended.
    fn rest(&mut self) -> Vec<Work> {
        self.is_open.store(true, Relaxed);
        self.host = None;
        self.news.try_iter().collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.rest();
    }
}

/// Sends a request, whose answer is waited for until this is dropped.
fn ask(client: &Client, method: &str, route: &str, body: &Value) -> TcpStream {
    let (mut line, body) = (TcpStream::connect(("127.0.0.1", client.port)).unwrap(), body.to_string());
    let key = client.key.as_ref().map(|key| format!("Authorization: Bearer {key}\r\n")).unwrap_or_default();
    let head =
        format!("{method} {}{route} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\n{key}", client.base, client.port);
    let body = if method == "GET" { "" } else { &body };
    write!(line, "{head}Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}", body.len())
        .unwrap();
    line
}

/// A request of each kind that waits for long work on a game.
fn long_requests(server: &Server) -> [(Client, &'static str, &'static str, Value); 3] {
    [
        (server.finished_game(), "GET", "/review", Value::Null),
        (server.game(["person"; 2]), "POST", "/hint", json!({ "seat": 0, "entry": 0 })),
        (server.game(["search"; 2]), "POST", "/advance", json!({ "entry": 0 })),
    ]
}

#[test]
fn a_dropped_request_cancels_its_work_and_changes_nothing() {
    let server = Server::start();
    for (game, method, route, body) in long_requests(&server) {
        let (before, request) = (game.now(), ask(&game, method, route, &body));
        server.next_is(Begun);
        drop(request);
        server.next_is(Cancelled);
        assert_eq!(game.now(), before);
    }
}

#[test]
fn deleting_a_game_cancels_the_work_on_it() {
    let server = Server::start();
    for (game, method, route, body) in long_requests(&server) {
        thread::scope(|scope| {
            scope.spawn(|| game.send(method, route, &body).fails(404, "no such game"));
            server.next_is(Begun);
            game.send("DELETE", "", "").ok();
            server.next_is(Cancelled);
        });
    }
}

#[test]
fn the_computer_stops_thinking_about_a_move_that_is_undone_or_a_game_that_is_deleted() {
    let server = Server::start();
    let game = server.game(["person", "search"]);
    game.act(0, pass()).ok();
    server.next_is(Begun);
    game.undo(0).ok();
    server.next_is(Cancelled);
    game.act(0, pass()).ok();
    server.next_is(Begun);
    game.send("DELETE", "", "").ok();
    server.next_is(Cancelled);
}

#[test]
fn a_hint_is_cancelled_when_the_game_moves_on() {
    let server = Server::start();
    let game = server.game(["person"; 2]);
    thread::scope(|scope| {
        scope.spawn(|| {
            game.post("/hint", json!({ "seat": 0, "entry": 0 })).fails(409, "the game is at entry 1")
        });
        server.next_is(Begun);
        game.act(0, pass()).ok();
        server.next_is(Cancelled);
    });
}

#[test]
fn stopping_the_server_cancels_the_computers_thinking_and_the_rest_of_the_odds() {
    let mut server = Server::start();
    server.game(["search", "person"]);
    server.next_is(Begun);
    let (owner, query) = (
        server.owner.clone(),
        json!({ "battle": { "scenario": "hominids" }, "question": "lob", "options": {} }),
    );
    let odds = thread::spawn(move || owner.post("/odds", query).fails(429, "the server is stopping"));
    server.next_is(Begun);
    server.stop = None;
    server.next_is(Cancelled);
    odds.join().unwrap();
    assert_eq!(server.rest(), []);
}

#[test]
fn requests_share_one_review_which_is_kept() {
    let mut server = Server::start();
    let game = server.finished_game();
    let reviews: Vec<_> = thread::scope(|scope| {
        let requests = [(); 4].map(|()| scope.spawn(|| game.get("/review").ok()));
        server.next_is(Begun);
        game.now();
        server.is_open.store(true, Relaxed);
        requests.map(|request| request.join().unwrap()).into()
    });
    let again = game.get("/review").ok();
    assert!(again["points"][0]["entry"] == 1 && reviews.iter().all(|review| *review == again), "{again}");
    assert_eq!(server.rest(), []);
}

#[test]
fn a_review_that_was_cancelled_is_begun_afresh_and_so_is_that_of_another_ending() {
    let server = Server::start();
    let game = server.finished_game();
    let request = ask(&game, "GET", "/review", &Value::Null);
    server.next_is(Begun);
    drop(request);
    server.next_is(Cancelled);
    server.is_open.store(true, Relaxed);
    let first = game.get("/review").ok();
    server.next_is(Begun);
    game.undo(1).ok();
    game.post("/resign", json!({ "seat": 1 })).ok();
    assert_ne!(game.get("/review").ok(), first);
    server.next_is(Begun);
}

#[test]
fn a_campaigns_battle_by_the_computer_holds_no_lock_and_is_cancelled_like_other_work() {
    let server = Server::of("fantasy");
    let [yielded, deleted] = [(); 2].map(|()| War::begin(&server.owner, json!({})));
    let before = yielded.take_the_field().council();
    let request = ask(&yielded.0, "POST", "/battles", &json!({ "step": before["step"], "way": "computer" }));
    server.next_is(Begun);
    drop(request);
    server.next_is(Cancelled);
    assert_eq!(yielded.council(), before);
    thread::scope(|scope| {
        scope.spawn(|| yielded.fight("computer").fails(409, "the campaign is at step"));
        server.next_is(Begun);
        yielded.order(0, json!({ "type": "yield" })).ok();
        server.next_is(Cancelled);
        scope.spawn(|| deleted.take_the_field().fight("computer").fails(404, "no such campaign"));
        server.next_is(Begun);
        deleted.0.send("DELETE", "", "").ok();
        server.next_is(Cancelled);
    });
    assert_eq!(server.owner.get("/games").ok(), json!([]));
}

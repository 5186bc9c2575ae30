//! The application with no socket, thread or real clock: who may ask what, and the effects and jobs that follow.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use app::{
    App, Caller, Cursor, Effect, Host, Job, Key, Lane, Request, Response, RuleSets, Ticket, TypedRuleSet,
    Worker,
    protocol::{Notice, Problem, ProblemKind},
    store::{Disk, Store, StoreError},
};
use engine::{
    Side, Way,
    testing::{Duel, DuelDefinition},
};
use rusqlite::Connection;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

const OWNER: Caller = Caller { is_owner: true, key: None };

/// A host and a disk that stand still. Its clock is in seconds.
#[derive(Clone, Default)]
struct Still(Arc<AtomicU64>);

impl Host for Still {
    fn now(&self) -> Duration {
        Duration::from_secs(self.0.load(Relaxed))
    }

    fn origin(&self) -> Option<(String, bool)> {
        Some(("https://games.example".to_owned(), true))
    }

    fn site(&self) -> Option<&app::Site> {
        None
    }
}

impl Disk for Still {
    fn keep_copy(&self, _: &Connection, version: usize) -> Result<(), StoreError> {
        panic!("a new database is not of version {version}")
    }

    fn check(&self) -> Result<(), StoreError> {
        Ok(())
    }

    fn note_write(&self) {}
}

struct Rig {
    app: App,
    clock: Still,
    /// Those that nobody has looked at yet.
    effects: Vec<Effect>,
    _folder: tempfile::TempDir,
}

/// A value as it would arrive in another program.
fn sent<T: Serialize + DeserializeOwned>(value: T) -> T {
    serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap()
}

/// `line` is such as `GET /games/1?seat=0`. A body that is a string goes as it is.
fn request(line: &str, body: Value) -> Request {
    let (method, address) = line.split_once(' ').unwrap();
    Request::at(method, address, body.as_str().map_or_else(|| body.to_string(), str::to_owned).into())
        .unwrap()
}

fn rule_sets(duels: impl IntoIterator<Item = DuelDefinition>) -> RuleSets {
    RuleSets::new(
        duels
            .into_iter()
            .map(|duel| Arc::new(TypedRuleSet::<Duel>::new(Arc::new(duel), None)) as _)
            .collect(),
    )
}

fn bearer(key: &Value) -> Caller {
    Caller { is_owner: false, key: key.as_str().map(Key::offered) }
}

impl Rig {
    fn new() -> Rig {
        Rig::of([DuelDefinition::default()])
    }

    fn of(duels: impl IntoIterator<Item = DuelDefinition>) -> Rig {
        let (folder, clock) = (tempfile::tempdir().unwrap(), Still::default());
        let connect = || Connection::open(folder.path().join("games.db")).unwrap();
        let store = Store::new(connect(), Some(connect()), Box::new(clock.clone())).unwrap();
        let app = App::new(rule_sets(duels), store, Box::new(clock.clone()), 10).unwrap();
        Rig { app, clock, effects: Vec::new(), _folder: folder }
    }

    fn note(&mut self, (answer, effects): app::Handled<Response>) -> Result<Value, Problem> {
        self.effects.extend(effects);
        answer.map(|answer| match answer {
            Response::Json(json) => json.parse().unwrap(),
            Response::File(file) => String::from_utf8_lossy(&file.bytes).into(),
            _ => Value::Null,
        })
    }

    fn ask(&mut self, caller: &Caller, line: &str, body: Value) -> Result<Value, Problem> {
        self.note(self.app.handle(caller, request(line, body)))
    }

    fn get(&mut self, caller: &Caller, address: &str) -> Result<Value, Problem> {
        self.ask(caller, &format!("GET {address}"), Value::Null)
    }

    fn post(&mut self, caller: &Caller, address: &str, body: Value) -> Result<Value, Problem> {
        self.ask(caller, &format!("POST {address}"), body)
    }

    fn swing(&mut self, caller: &Caller, game: &str) -> Result<Value, Problem> {
        self.post(caller, &format!("{game}/actions"), json!({ "seat": 0, "entry": 0, "action": "swing" }))
    }

    fn run(&mut self, job: Job) -> Result<Value, Problem> {
        self.note(self.app.run(job))
    }

    /// As a host would whose worker shares no memory with the application.
    fn run_elsewhere(&mut self, Job { work, receipt }: Job) -> Result<Value, Problem> {
        let (rule_sets, tell) = (&rule_sets([DuelDefinition::default()]), &|news| receipt.note(sent(news)));
        let answer = Worker { rule_sets, host: &self.clock, stop: &false.into(), tell }.work(sent(work));
        self.note(self.app.finish(receipt, sent(answer)))
    }

    fn later(&self, line: &str, body: Value) -> (Job, Ticket) {
        let Ok(Response::Later(job, ticket)) = self.app.handle(&OWNER, request(line, body)).0 else {
            panic!("no job")
        };
        (*job, ticket)
    }

    fn jobs(&mut self) -> Vec<Job> {
        self.effects
            .drain(..)
            .filter_map(|effect| if let Effect::Run(job) = effect { Some(*job) } else { None })
            .collect()
    }

    /// The route of a long duel in which only the second side has a shield.
    fn start(&mut self, second: Value, teams: Value) -> String {
        let sides =
            [false, true].map(|shield| json!({ "name": format!("{shield}"), "lives": 9, "shield": shield }));
        let (battle, seed) =
            (json!({ "scenario": { "game": "duel", "sides": sides } }), teams.is_null().then_some(1));
        let new = json!({ "battle": battle, "seats": [{ "kind": "person" }, second], "teams": teams, "seed": seed });
        route_of(&self.post(&OWNER, "/games", new).unwrap())
    }

    fn against_the_computer(&mut self) -> String {
        self.start(json!({ "kind": "computer", "player": "random" }), Value::Null)
    }

    /// Its route, and the players who have joined it.
    fn linked(&mut self) -> (String, [Caller; 2]) {
        let game = self.start(json!({ "kind": "person" }), json!([["Ann"], ["Bob"]]));
        let links = self.get(&OWNER, &format!("{game}/invitations")).unwrap()["links"].take();
        assert!(links[0]["url"].as_str().unwrap().starts_with(&format!("https://games.example{game}?key=")));
        let players = [0, 1].map(|player| {
            let own = json!(player.to_string().repeat(32));
            self.post(&bearer(&links[player]["key"]), &format!("{game}/join"), json!({ "key": own }))
                .unwrap();
            bearer(&own)
        });
        (game, players)
    }
}

fn route_of(summary: &Value) -> String {
    format!("/games/{}", summary["id"].as_str().unwrap())
}

fn kind(answer: Result<Value, Problem>) -> ProblemKind {
    answer.unwrap_err().kind
}

#[test]
fn a_key_opens_its_own_seat_of_its_own_game_and_nothing_of_the_owners() {
    let mut rig = Rig::new();
    let (local, (game, [ann, _])) = (rig.against_the_computer(), rig.linked());
    rig.get(&ann, &format!("{game}?seat=0")).unwrap();
    rig.get(&bearer(&Value::Null), "/catalogue").unwrap();
    let refused = [
        rig.get(&ann, &format!("{game}?seat=1")),
        rig.get(&ann, &format!("{game}/save")),
        rig.get(&ann, &local),
        rig.get(&bearer(&Value::Null), &game),
        rig.swing(&OWNER, &game),
        rig.ask(&ann, &format!("DELETE {game}"), Value::Null),
        rig.get(&ann, "/shelf"),
        rig.post(&OWNER, &format!("{game}/rolls"), json!({ "entry": 0, "face": 6 })),
    ];
    assert_eq!(refused.map(kind), [ProblemKind::Forbidden; 8]);
}

#[test]
fn a_request_that_cannot_be_read_is_told_where() {
    let mut rig = Rig::new();
    let game = rig.against_the_computer();
    let resign = &format!("POST {game}/resign");
    let not_json = Request { is_json: false, ..request(resign, json!({ "seat": 0 })) };
    for (request, cause) in [
        (not_json, "Content-Type: application/json"),
        (request(resign, json!({ "seat": 2 })), "seat: a side is 0 or 1"),
        (request(resign, json!(r#"{ "seat": 0 } and more"#)), "trailing characters"),
        (request(&format!("GET {game}?shared=perhaps"), Value::Null), "query string: shared"),
        (request(&format!("GET {game}/frames/last"), Value::Null), "`last` is not the number of an entry"),
    ] {
        let problem = rig.note(rig.app.handle(&OWNER, request)).unwrap_err();
        assert!(problem.kind == ProblemKind::Malformed && problem.error.contains(cause), "{problem:?}");
    }
}

#[test]
fn a_move_notifies_its_game_and_each_feed_hears_of_it_once() {
    let mut rig = Rig::new();
    let (game, [ann, bob]) = rig.linked();
    let id = game.strip_prefix("/games/").unwrap();
    let mut feed =
        rig.app.follow(bob, id, Cursor { seat: Some(Side::Second), ..Cursor::default() }).0.unwrap();
    rig.app.news(&mut feed).0.unwrap();
    rig.effects.clear();

    rig.swing(&ann, &game).unwrap();
    assert!(matches!(&rig.effects[..], [Effect::Notify(game)] if game == id));
    let (notices, is_up_to_date) = rig.app.news(&mut feed).0.unwrap();
    assert!(is_up_to_date && matches!(&notices[0], Notice::Update { update } if update.through == 1));
    assert!(rig.app.news(&mut feed).0.unwrap().0.is_empty());

    let is_present = |rig: &mut Rig| rig.get(&ann, &game).unwrap()["company"]["players"][1]["present"].take();
    assert_eq!(is_present(&mut rig), true);
    assert_eq!(rig.app.leave(feed).len(), 1);
    assert_eq!(is_present(&mut rig), false);
}

#[test]
fn the_computers_reply_is_one_job_which_an_undo_makes_harmless() {
    let mut rig = Rig::new();
    let entry = |rig: &mut Rig, game: &str| rig.get(&OWNER, game).unwrap()["now"]["entry"].as_u64().unwrap();
    for (is_undone, run) in [false, true].into_iter().flat_map(|is_undone| RUNS.map(|run| (is_undone, run))) {
        let game = rig.against_the_computer();
        rig.effects.clear();
        rig.swing(&OWNER, &game).unwrap();
        assert_eq!(entry(&mut rig, &game), 1);
        let Ok([reply]) = <[Job; 1]>::try_from(rig.jobs()) else { panic!("not one job") };
        assert_eq!(reply.lane(), Lane::Replies);
        if is_undone {
            rig.post(&OWNER, &format!("{game}/undo"), json!({ "seat": 0, "entry": 1 })).unwrap();
        }
        let before = entry(&mut rig, &game);
        run(&mut rig, reply).unwrap();
        assert_eq!(entry(&mut rig, &game) == before, is_undone);
    }
}

type Run = fn(&mut Rig, Job) -> Result<Value, Problem>;

const RUNS: [Run; 2] = [Rig::run, Rig::run_elsewhere];

#[test]
fn a_job_that_is_of_no_more_use_says_why() {
    for run in RUNS {
        let mut rig = Rig::new();
        let game = rig.against_the_computer();
        let hint =
            |rig: &Rig, game: &str| rig.later(&format!("POST {game}/hint"), json!({ "seat": 0, "entry": 0 }));
        let (wanted, _ticket) = hint(&rig, &game);
        assert!(run(&mut rig, wanted).unwrap()["action"].is_string());

        let (abandoned, _) = hint(&rig, &game);
        assert_eq!(kind(run(&mut rig, abandoned)), ProblemKind::Busy);
        let (overtaken, _ticket) = hint(&rig, &game);
        rig.swing(&OWNER, &game).unwrap();
        assert_eq!(kind(run(&mut rig, overtaken)), ProblemKind::Stale);

        let [deleted, kept] = [(); 2].map(|()| rig.against_the_computer());
        let ((orphan, _ticket), (last, _its_ticket)) = (hint(&rig, &deleted), hint(&rig, &kept));
        rig.ask(&OWNER, &format!("DELETE {deleted}"), Value::Null).unwrap();
        assert!(serde_json::to_string(&orphan.work).is_err());
        assert_eq!(kind(rig.run(orphan)), ProblemKind::NotFound);
        rig.app.stop_jobs();
        assert!(run(&mut rig, last).unwrap_err().error.contains("stopping"));
    }
}

#[test]
fn work_that_is_sent_away_as_json_has_the_same_answers() {
    let [here, elsewhere] = RUNS.map(|run| {
        let mut rig = Rig::new();
        let wait = |rig: &mut Rig, line: String, body| {
            let (job, _ticket) = rig.later(&line, body);
            run(rig, job)
        };
        let seats = ["search:30", "random"].map(|player| json!({ "kind": "computer", "player": player }));
        let new = json!({ "battle": { "scenario": "duel" }, "seats": seats, "seed": 3 });
        let game = route_of(&rig.post(&OWNER, "/games", new).unwrap());
        while let now = rig.get(&OWNER, &game).unwrap()["now"].take()
            && now["due"]["type"] != "over"
        {
            wait(&mut rig, format!("POST {game}/advance"), json!({ "entry": now["entry"] })).unwrap();
        }
        let review = wait(&mut rig, format!("GET {game}/review"), Value::Null).unwrap();
        assert!(review["points"][1].is_object());
        let no_film = wait(&mut rig, format!("GET {game}/films/1"), Value::Null).unwrap_err().error;
        let odds = json!({ "battle": { "scenario": "duel" }, "question": "swing" });
        let no_odds = wait(&mut rig, "POST /odds".to_owned(), odds).unwrap_err().error;
        assert!(no_film.contains("has no film") && no_odds.contains("no such question"));
        let scenario = rig.get(&OWNER, "/scenarios/duel/dawn").unwrap();
        let replay =
            json!({ "scenario": scenario, "players": ["drill", "random"], "seed": "1", "number": 7 });
        let example = route_of(&wait(&mut rig, "POST /lab/games".to_owned(), replay).unwrap());
        (review, [game, example].map(|game| rig.get(&OWNER, &format!("{game}/save")).unwrap()))
    });
    assert_eq!(here, elsewhere);
}

#[test]
fn a_review_goes_on_while_anyone_waits_for_it_and_is_then_kept() {
    for run in RUNS {
        let mut rig = Rig::new();
        let game = rig.against_the_computer();
        rig.post(&OWNER, &format!("{game}/resign"), json!({ "seat": 0 })).unwrap();
        let [(first, left), (_, _waiting)] =
            [(); 2].map(|()| rig.later(&format!("GET {game}/review"), Value::Null));
        drop(left);
        let review = run(&mut rig, first).unwrap();
        assert!(review.is_object());
        assert_eq!(rig.get(&OWNER, &format!("{game}/review")).unwrap(), review);
    }
}

#[test]
fn chat_is_dated_and_rationed_by_the_hosts_clock() {
    let mut rig = Rig::new();
    let (game, [ann, _]) = rig.linked();
    let mut lines_taken_at = |second| {
        rig.clock.0.store(second, Relaxed);
        (0..20).filter(|_| rig.post(&ann, &format!("{game}/chat"), json!({ "words": "Ho" })).is_ok()).count()
    };
    assert_eq!([100, 100, 103].map(&mut lines_taken_at), [10, 0, 3]);
    let chat = rig.get(&ann, &format!("{game}/chat?after=11")).unwrap();
    assert_eq!(
        chat.as_array().unwrap().iter().map(|line| &line["time"]).collect::<Vec<_>>(),
        [100, 103, 103, 103]
    );
}

#[test]
fn a_study_is_a_job_that_reports_as_it_goes() {
    let [here, elsewhere] = RUNS.map(|run| {
        let mut rig = Rig::new();
        let experiment =
            json!({ "battle": { "scenario": "duel" }, "question": { "type": "playtest" }, "games": 20 });
        let begun = rig.post(&OWNER, "/lab/runs", experiment).unwrap();
        assert_eq!(begun["state"], "running");
        rig.jobs().into_iter().for_each(|job| drop(run(&mut rig, job).unwrap()));
        let route = format!("/lab/runs/{}", begun["id"].as_str().unwrap());
        let ended = rig.get(&OWNER, &route).unwrap();
        assert!(
            ended["state"] == "done" && ended["played"] == 20 && ended["parts"][0].is_string(),
            "{ended}"
        );
        rig.get(&OWNER, &format!("{route}/report.html?origin=https://a.example/%22")).unwrap()
    });
    assert!(
        here == elsewhere && here.as_str().unwrap().contains(r#"href="https://a.example/&quot;/lab/game#"#)
    );
}

/// A duel whose names and rules no constant holds.
fn duel_number(number: u8) -> DuelDefinition {
    let mut duel = DuelDefinition::default();
    let about = &mut duel.about;
    (about.key, about.title) = (format!("duel{number}"), format!("Duel {number}"));
    about.rulebook += &format!("\n\n## X{number} Honour\n\nNobody cheats.");
    about.scenarios[0].toml = about.scenarios[0].toml.replace("duel", &about.key);
    duel.usual_rules.turn_limit = 100 * u32::from(number);
    duel.phase = format!("Bout {number}").leak();
    let (name, rule) = (format!("Felled {number}").leak(), format!("X{number}").parse().unwrap());
    duel.slain = Box::leak(Box::new(Way { name, rule }));
    duel
}

#[test]
fn two_rule_sets_of_one_type_are_listed_played_saved_and_reopened_side_by_side() {
    let mut rig = Rig::of([1, 2].map(duel_number));
    let catalogue = rig.get(&OWNER, "/catalogue").unwrap();
    let games = [1, 2].map(|number| {
        let card = &catalogue["games"][number - 1];
        assert_eq!(card["title"], format!("Duel {number}"));
        assert_eq!(card["scenarios"][0]["key"], format!("duel{number}/dawn"));
        let drill = json!({ "kind": "computer", "player": "drill" });
        let new = json!({ "battle": { "scenario": card["key"] }, "seats": [drill, drill], "seed": 1 });
        route_of(&rig.post(&OWNER, "/games", new).unwrap())
    });
    while let Some((game, entry)) = (games.iter())
        .map(|game| (game, rig.get(&OWNER, game).unwrap()))
        .filter(|(_, sitting)| sitting["summary"]["outcome"].is_null())
        .map(|(game, sitting)| (game, sitting["now"]["entry"].as_u64()))
        .min_by_key(|&(_, entry)| entry)
    {
        let (job, _ticket) = rig.later(&format!("POST {game}/advance"), json!({ "entry": entry }));
        rig.run(job).unwrap();
    }
    let mut elsewhere = Rig::of([2, 1].map(duel_number));
    for (number, game) in (1..).zip(&games) {
        let save = rig.get(&OWNER, &format!("{game}/save")).unwrap();
        assert!(Rig::new().post(&OWNER, "/saves", save.clone()).unwrap_err().error.contains("unknown game"));
        let summary = elsewhere.post(&OWNER, "/saves", save).unwrap();
        assert_eq!(summary["game"], format!("duel{number}"));
        assert_eq!(summary["outcome"]["way"], format!("Felled {number}"));
        let mut get = |what| elsewhere.get(&OWNER, &(route_of(&summary) + what)).unwrap();
        assert_eq!(get("")["now"]["moment"]["phase"], format!("Bout {number}"));
        let book = get("/rulebook");
        assert_eq!(book["title"], format!("Duel {number}"));
        assert_eq!(book["sections"][4]["id"], format!("X{number}"));
        assert!(book["sections"][3]["blocks"].to_string().contains(&format!("after {number}00 turns")));
    }
}

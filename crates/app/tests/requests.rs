//! The application with no socket, thread or real clock: who may ask what, and the effects and jobs that follow.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use app::{
    App, Caller, Effect, Host, Job, Key, Lane, RuleSets, Ticket, TypedRuleSet,
    protocol::{Notice, Problem, ProblemKind},
    request::*,
    store::{Disk, Store, StoreError},
};
use engine::{
    Side, Way,
    testing::{Duel, DuelDefinition},
};
use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const OWNER: Caller = Caller { is_owner: true, key: None };

/// A host and a disk that stand still. Its clock is in seconds.
#[derive(Clone, Default)]
struct Still(Arc<AtomicU64>);

impl Host for Still {
    fn now(&self) -> Duration {
        Duration::from_secs(self.0.load(Relaxed))
    }

    fn origin(&self) -> (String, bool) {
        ("https://games.example".to_owned(), true)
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

fn typed<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_str(&json.to_string()).unwrap()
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
        let store = Store::new(connect(), connect(), Box::new(clock.clone())).unwrap();
        let rule_set = |duel| Arc::new(TypedRuleSet::<Duel>::new(Arc::new(duel), None)) as _;
        let app =
            App::new(RuleSets(duels.into_iter().map(rule_set).collect()), store, Box::new(clock.clone()), 10)
                .unwrap();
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

    fn ask(&mut self, caller: &Caller, request: Request) -> Result<Value, Problem> {
        self.note(self.app.handle(caller, request))
    }

    fn in_game(&mut self, caller: &Caller, id: &str, request: GameRequest) -> Result<Value, Problem> {
        self.ask(caller, Request::Game(id.to_owned(), request))
    }

    fn run(&mut self, job: Job) -> Result<Value, Problem> {
        self.note(self.app.run(job))
    }

    fn later(&self, request: Request) -> (Job, Ticket) {
        let Ok(Response::Later(job, ticket)) = self.app.handle(&OWNER, request).0 else { panic!("no job") };
        (job, ticket)
    }

    fn jobs(&mut self) -> Vec<Job> {
        self.effects
            .drain(..)
            .filter_map(|effect| if let Effect::Run(job) = effect { Some(job) } else { None })
            .collect()
    }

    /// A long duel in which only the second side has a shield.
    fn start(&mut self, second: Value, teams: Value) -> String {
        let sides =
            [false, true].map(|shield| json!({ "name": format!("{shield}"), "lives": 9, "shield": shield }));
        let battle = json!({ "scenario": { "game": "duel", "sides": sides } });
        let new = typed(json!({ "battle": battle, "seats": [{ "kind": "person" }, second], "teams": teams }));
        self.ask(&OWNER, Request::Owner(OwnerRequest::StartGame(new))).unwrap()["id"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    fn against_the_computer(&mut self) -> String {
        self.start(json!({ "kind": "computer", "player": "random" }), Value::Null)
    }

    /// Its id, and the players who have joined it.
    fn linked(&mut self) -> (String, [Caller; 2]) {
        let id = self.start(json!({ "kind": "person" }), json!([["Ann"], ["Bob"]]));
        let links = self.in_game(&OWNER, &id, GameRequest::Invitations).unwrap()["links"].take();
        assert!(
            links[0]["url"].as_str().unwrap().starts_with(&format!("https://games.example/games/{id}?key="))
        );
        let players = [0, 1].map(|player| {
            let own = json!(player.to_string().repeat(32));
            self.in_game(
                &bearer(&links[player]["key"]),
                &id,
                GameRequest::Join(typed(json!({ "key": own }))),
            )
            .unwrap();
            bearer(&own)
        });
        (id, players)
    }
}

fn swing() -> GameRequest {
    GameRequest::Act(typed(json!({ "seat": 0, "entry": 0, "action": "swing" })))
}

fn sit(seat: Option<Side>) -> GameRequest {
    GameRequest::Sit(Viewpoint { seat, shared: false })
}

fn owners(id: &str, request: OwnersGameRequest) -> Request {
    Request::Owner(OwnerRequest::Game(id.to_owned(), request))
}

fn kind(answer: Result<Value, Problem>) -> ProblemKind {
    answer.unwrap_err().kind
}

#[test]
fn a_key_opens_its_own_seat_of_its_own_game_and_nothing_of_the_owners() {
    let mut rig = Rig::new();
    let (local, (id, [ann, _])) = (rig.against_the_computer(), rig.linked());
    rig.in_game(&ann, &id, sit(Some(Side::First))).unwrap();
    rig.ask(&bearer(&Value::Null), Request::Open(OpenRequest::Catalogue)).unwrap();
    let refused = [
        rig.in_game(&ann, &id, sit(Some(Side::Second))),
        rig.in_game(&ann, &id, GameRequest::Save),
        rig.in_game(&ann, &local, sit(None)),
        rig.in_game(&bearer(&Value::Null), &id, sit(None)),
        rig.in_game(&OWNER, &id, swing()),
        rig.ask(&ann, owners(&id, OwnersGameRequest::Delete)),
        rig.ask(&ann, Request::Owner(OwnerRequest::Workshop(WorkshopRequest::Shelf))),
        rig.ask(&OWNER, owners(&id, OwnersGameRequest::Roll(typed(json!({ "entry": 0, "face": 6 }))))),
    ];
    assert_eq!(refused.map(kind), [ProblemKind::Forbidden; 8]);
}

#[test]
fn a_move_notifies_its_game_and_each_feed_hears_of_it_once() {
    let mut rig = Rig::new();
    let (id, [ann, bob]) = rig.linked();
    let mut feed =
        rig.app.follow(bob, &id, Cursor { seat: Some(Side::Second), ..Cursor::default() }).0.unwrap();
    rig.app.news(&mut feed).0.unwrap();
    rig.effects.clear();

    rig.in_game(&ann, &id, swing()).unwrap();
    assert!(matches!(&rig.effects[..], [Effect::Notify(game)] if *game == id));
    let (notices, is_up_to_date) = rig.app.news(&mut feed).0.unwrap();
    assert!(is_up_to_date && matches!(&notices[0], Notice::Update { update } if update.through == 1));
    assert!(rig.app.news(&mut feed).0.unwrap().0.is_empty());

    let is_present =
        |rig: &mut Rig| rig.in_game(&ann, &id, sit(None)).unwrap()["company"]["players"][1]["present"].take();
    assert_eq!(is_present(&mut rig), true);
    assert_eq!(rig.app.leave(feed).len(), 1);
    assert_eq!(is_present(&mut rig), false);
}

#[test]
fn the_computers_reply_is_one_job_which_an_undo_makes_harmless() {
    let mut rig = Rig::new();
    let entry = |rig: &mut Rig, id: &str| {
        rig.in_game(&OWNER, id, sit(None)).unwrap()["now"]["entry"].as_u64().unwrap()
    };
    for is_undone in [false, true] {
        let id = rig.against_the_computer();
        rig.effects.clear();
        rig.in_game(&OWNER, &id, swing()).unwrap();
        assert_eq!(entry(&mut rig, &id), 1);
        let Ok([reply]) = <[Job; 1]>::try_from(rig.jobs()) else { panic!("not one job") };
        assert_eq!(reply.lane(), Lane::Replies);
        if is_undone {
            rig.in_game(&OWNER, &id, GameRequest::Undo(typed(json!({ "seat": 0, "entry": 1 })))).unwrap();
        }
        let before = entry(&mut rig, &id);
        rig.run(reply).unwrap();
        assert_eq!(entry(&mut rig, &id) == before, is_undone);
    }
}

#[test]
fn a_job_that_is_of_no_more_use_says_why() {
    let mut rig = Rig::new();
    let id = rig.against_the_computer();
    let hint = |rig: &Rig, id: &str| {
        rig.later(owners(id, OwnersGameRequest::Hint(typed(json!({ "seat": 0, "entry": 0 })))))
    };
    let (wanted, _ticket) = hint(&rig, &id);
    assert!(rig.run(wanted).unwrap()["action"].is_string());

    let (abandoned, _) = hint(&rig, &id);
    assert_eq!(kind(rig.run(abandoned)), ProblemKind::Busy);
    let (overtaken, _ticket) = hint(&rig, &id);
    rig.in_game(&OWNER, &id, swing()).unwrap();
    assert_eq!(kind(rig.run(overtaken)), ProblemKind::Stale);

    let [deleted, kept] = [(); 2].map(|()| rig.against_the_computer());
    let ((orphan, _ticket), (last, _its_ticket)) = (hint(&rig, &deleted), hint(&rig, &kept));
    rig.ask(&OWNER, owners(&deleted, OwnersGameRequest::Delete)).unwrap();
    assert_eq!(kind(rig.run(orphan)), ProblemKind::NotFound);
    rig.app.stop_jobs();
    assert!(rig.run(last).unwrap_err().error.contains("stopping"));
}

#[test]
fn a_review_goes_on_while_anyone_waits_for_it_and_is_then_kept() {
    let mut rig = Rig::new();
    let id = rig.against_the_computer();
    rig.in_game(&OWNER, &id, GameRequest::Resign(typed(json!({ "seat": 0 })))).unwrap();
    let [(first, left), (_, _waiting)] =
        [(); 2].map(|()| rig.later(Request::Game(id.clone(), GameRequest::Review)));
    drop(left);
    let review = rig.run(first).unwrap();
    assert!(review.is_object());
    assert_eq!(rig.in_game(&OWNER, &id, GameRequest::Review).unwrap(), review);
}

#[test]
fn chat_is_dated_and_rationed_by_the_hosts_clock() {
    let mut rig = Rig::new();
    let (id, [ann, _]) = rig.linked();
    let mut lines_taken_at = |second| {
        rig.clock.0.store(second, Relaxed);
        (0..20)
            .filter(|_| rig.in_game(&ann, &id, GameRequest::Say(typed(json!({ "words": "Ho" })))).is_ok())
            .count()
    };
    assert_eq!([100, 100, 103].map(&mut lines_taken_at), [10, 0, 3]);
    let chat = rig.in_game(&ann, &id, GameRequest::Chat { after: 11 }).unwrap();
    assert_eq!(
        chat.as_array().unwrap().iter().map(|line| &line["time"]).collect::<Vec<_>>(),
        [100, 103, 103, 103]
    );
}

#[test]
fn a_study_is_a_job_that_reports_as_it_goes() {
    let mut rig = Rig::new();
    let lab = |request| Request::Owner(OwnerRequest::Lab(request));
    let experiment =
        json!({ "battle": { "scenario": "duel" }, "question": { "type": "playtest" }, "games": 20 });
    let run = rig.ask(&OWNER, lab(LabRequest::Start(typed(experiment)))).unwrap();
    assert_eq!(run["state"], "running");
    rig.jobs().into_iter().for_each(|job| drop(rig.run(job).unwrap()));
    let run = rig.ask(&OWNER, lab(LabRequest::Run { id: run["id"].as_str().unwrap().to_owned() })).unwrap();
    assert!(run["state"] == "done" && run["parts"][0].is_string(), "{run}");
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
    let catalogue = rig.ask(&OWNER, Request::Open(OpenRequest::Catalogue)).unwrap();
    let ids = [1, 2].map(|number| {
        let card = &catalogue["games"][number - 1];
        assert_eq!(card["title"], format!("Duel {number}"));
        assert_eq!(card["scenarios"][0]["key"], format!("duel{number}/dawn"));
        let drill = json!({ "kind": "computer", "player": "drill" });
        let new = json!({ "battle": { "scenario": card["key"] }, "seats": [drill, drill], "seed": 1 });
        let started = rig.ask(&OWNER, Request::Owner(OwnerRequest::StartGame(typed(new)))).unwrap();
        started["id"].as_str().unwrap().to_owned()
    });
    while let Some((id, entry)) = (ids.iter())
        .map(|id| (id, rig.in_game(&OWNER, id, sit(None)).unwrap()))
        .filter(|(_, sitting)| sitting["summary"]["outcome"].is_null())
        .map(|(id, sitting)| (id, sitting["now"]["entry"].as_u64()))
        .min_by_key(|&(_, entry)| entry)
    {
        let (job, _ticket) =
            rig.later(owners(id, OwnersGameRequest::Advance(typed(json!({ "entry": entry })))));
        rig.run(job).unwrap();
    }
    let mut elsewhere = Rig::of([2, 1].map(duel_number));
    for (number, id) in (1..).zip(&ids) {
        let save = rig.in_game(&OWNER, id, GameRequest::Save).unwrap();
        let import = || Request::Owner(OwnerRequest::ImportGame(save.as_str().unwrap().as_bytes().to_vec()));
        assert!(Rig::new().ask(&OWNER, import()).unwrap_err().error.contains("unknown game"));
        let summary = elsewhere.ask(&OWNER, import()).unwrap();
        assert_eq!(summary["game"], format!("duel{number}"));
        assert_eq!(summary["outcome"]["way"], format!("Felled {number}"));
        let mut ask = |request| elsewhere.in_game(&OWNER, summary["id"].as_str().unwrap(), request).unwrap();
        assert_eq!(ask(sit(None))["now"]["moment"]["phase"], format!("Bout {number}"));
        let book = ask(GameRequest::Rulebook);
        assert_eq!(book["title"], format!("Duel {number}"));
        assert_eq!(book["sections"][4]["id"], format!("X{number}"));
        assert!(book["sections"][3]["blocks"].to_string().contains(&format!("after {number}00 turns")));
    }
}

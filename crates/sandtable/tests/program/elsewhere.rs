//! A host with no threads sends a study's games to other programs, and gets the report that threads would give.

use std::{
    cell::Cell,
    pin::pin,
    task::{Context, Poll, Waker},
    time::Duration,
};

use app::{
    App, Caller, Effect, Host, Job, Request, Response, Site, Work, Worker, Workers,
    protocol::{Problem, ProblemKind},
    store::{Disk, Store, StoreError},
};
use lab::Pending;
use rusqlite::Connection;
use serde_json::{Value, json};
use umpire::Json;

struct Nowhere;

impl Host for Nowhere {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn origin(&self) -> Option<(String, bool)> {
        None
    }

    fn site(&self) -> Option<&Site> {
        None
    }
}

impl Disk for Nowhere {
    fn keep_copy(&self, _: &Connection, _: usize) -> Result<(), StoreError> {
        Ok(())
    }

    fn check(&self) -> Result<(), StoreError> {
        Ok(())
    }

    fn note_write(&self) {}
}

/// Three workers, who hear and answer only JSON, and die after so many errands.
struct Strangers {
    rule_sets: app::RuleSets,
    errands_left: Cell<u32>,
}

impl Workers for Strangers {
    fn count(&self) -> usize {
        3
    }

    fn send(&self, work: &Work) -> Pending<'_, Result<Json, Problem>> {
        let worker = Worker { rule_sets: &self.rule_sets, host: &Nowhere, stop: &false.into(), tell: &drop };
        let answer = match self.errands_left.replace(self.errands_left.get().saturating_sub(1)) {
            0 => Err(ProblemKind::Fault.because("the worker died")),
            _ => worker.work(Json::of(work).parse().unwrap()),
        };
        Box::pin(std::future::ready(answer))
    }
}

fn app() -> App {
    let store = Store::new(Connection::open_in_memory().unwrap(), None, Box::new(Nowhere)).unwrap();
    App::new(games::rule_sets(), store, Box::new(Nowhere), 10).unwrap()
}

fn ask(app: &App, method: &str, route: &str, body: &Value) -> (Result<Value, Problem>, Vec<Effect>) {
    let request = Request::at(method, route, body.to_string().into()).unwrap();
    let (answer, effects) = app.handle(&Caller { is_owner: true, key: None }, request);
    (
        answer.map(
            |answer| if let Response::Json(json) = answer { json.parse().unwrap() } else { Value::Null },
        ),
        effects,
    )
}

/// The run as it ends: on threads, or with so many errands to be had from workers.
fn run(app: &App, experiment: &Value, errands: Option<u32>) -> Value {
    let (begun, mut effects) = ask(app, "POST", "/lab/runs", experiment);
    let id = begun.unwrap()["id"].take();
    let Some(Effect::Run(job)) = effects.pop() else { panic!("a run is a job") };
    if let Some(errands) = errands {
        let Job { work, receipt } = *job;
        let workers = Strangers { rule_sets: games::rule_sets(), errands_left: errands.into() };
        let answer =
            pin!(app.delegate(work, &receipt, &workers)).poll(&mut Context::from_waker(Waker::noop()));
        let Poll::Ready(answer) = answer else { panic!("these workers answer at once") };
        assert!(workers.errands_left.get() < errands - 2);
        app.finish(receipt, answer).0.unwrap();
    } else {
        app.run(*job).0.unwrap();
    }
    ask(app, "GET", &format!("/lab/runs/{}", id.as_str().unwrap()), &Value::Null).0.unwrap()
}

#[test]
fn each_kind_of_study_gives_the_same_report() {
    let app = app();
    let ruled =
        json!({ "scenario": "hominids", "rules": ["special/second-chance"], "set": { "lob_fumble": 2 } });
    for (battle, question, games) in [
        (&ruled, json!({ "type": "playtest" }), 160),
        (&ruled, json!({ "type": "compare", "change": { "lob_per_pip": 3, "turn_limit": 9 } }), 20),
        (&ruled, json!({ "type": "ladder", "players": ["drill", "charge", "random"] }), 10),
        (&json!({ "scenario": "hominids" }), json!({ "type": "balance", "vary": "lob_fumble=1..3" }), 20),
        (&json!({ "scenario": "fantasy" }), json!({ "type": "sweep", "vary": "turn_limit=2,3" }), 6),
        (&json!({ "scenario": "fantasy", "set": { "turn_limit": 4 } }), json!({ "type": "worth" }), 40),
        (
            &json!({ "scenario": "wooden/target-practice", "set": { "turn_limit": 2 } }),
            json!({ "type": "playtest" }),
            6,
        ),
    ] {
        let experiment = json!({ "battle": battle, "question": question, "games": games, "swap": true, "seed": 5, "tosses": "fitted" });
        let [here, elsewhere] = [None, Some(u32::MAX)].map(|errands| run(&app, &experiment, errands));
        assert_eq!((&here["state"], &elsewhere["state"]), (&json!("done"), &json!("done")), "{question}");
        assert!(here["parts"] == elsewhere["parts"], "{question}");
    }
}

#[test]
fn a_worker_that_dies_fails_the_run_and_says_so() {
    let experiment = json!({ "battle": { "scenario": "hominids" }, "question": { "type": "playtest" } });
    let run = run(&app(), &experiment, Some(4));
    assert_eq!((&run["state"], &run["error"]), (&json!("failed"), &json!("the worker died")));
}

#[test]
fn nothing_is_played_by_link_where_no_guest_can_come() {
    let (app, seats) = (app(), json!([{ "kind": "person" }, { "kind": "person" }]));
    for (route, new) in [
        (
            "/games",
            json!({ "battle": { "scenario": "hominids" }, "seats": seats, "teams": [["Ann"], ["Bob"]] }),
        ),
        (
            "/campaigns",
            json!({ "campaign": { "scenario": "campaign/two-crowns" }, "seats": seats, "friend": 1 }),
        ),
    ] {
        assert!(ask(&app, "POST", route, &new).0.unwrap_err().error.contains("installed Sandtable"));
        assert_eq!(ask(&app, "GET", route, &Value::Null).0.unwrap(), json!([]));
    }
}

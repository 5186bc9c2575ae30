//! Damaged scenario files, saves and messages. Each is taken or gets an error that says why: never a
//! panic, which would be status 500, or a hang, which would outlast the client's patience.

use std::cell::Cell;

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    client::{Answer, Client, Linked},
    host::Host,
};

#[derive(Clone, Debug)]
enum Harm {
    Cut(Index),
    Byte(Index, u8),
    /// Takes out or repeats a stretch.
    Stretch(Index, usize, bool),
    /// Puts something else in place of a number, a word or a string.
    Token(Index, &'static str),
}

const ODDITIES: &[&str] = &[
    "0",
    "1",
    "2",
    "7",
    "99",
    "255",
    "256",
    "65535",
    "4294967295",
    "18446744073709551616",
    "-1",
    "0.5",
    "1e-320",
    "1e308",
    "-1e308",
    "1e999",
    "nan",
    "inf",
    "null",
    "true",
    "\"\"",
    "\"\\u0000\"",
    "\"é\"",
    "[]",
    "{}",
    "[[[[[[[[]]]]]]]]",
    "[0,0]",
];

fn harms() -> impl Strategy<Value = Vec<Harm>> {
    let harm = prop_oneof![
        1 => any::<Index>().prop_map(Harm::Cut),
        1 => any::<(Index, u8)>().prop_map(|(at, byte)| Harm::Byte(at, byte)),
        2 => (any::<Index>(), 1..200_usize, any::<bool>()).prop_map(|(at, long, twice)| Harm::Stretch(at, long, twice)),
        12 => (any::<Index>(), select(ODDITIES)).prop_map(|(at, oddity)| Harm::Token(at, oddity)),
    ];
    prop::collection::vec(harm, 1..3)
}

fn harmed(text: &str, harms: &[Harm]) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for harm in harms {
        let length = bytes.len().max(1);
        match *harm {
            Harm::Cut(at) => bytes.truncate(at.index(length)),
            Harm::Byte(at, byte) => bytes.get_mut(at.index(length)).into_iter().for_each(|it| *it = byte),
            Harm::Stretch(at, long, twice) => {
                let stretch = at.index(length)..(at.index(length) + long).min(bytes.len());
                let instead = if twice { bytes[stretch.clone()].repeat(2) } else { Vec::new() };
                bytes.splice(stretch, instead);
            }
            Harm::Token(at, oddity) => {
                let is_within = |byte: &u8| byte.is_ascii_alphanumeric() || b"\"._-".contains(byte);
                let begins_a_value = |&at: &usize| {
                    is_within(&bytes[at])
                        && bytes[..at].trim_ascii_end().last().is_some_and(|byte| b":=[,".contains(byte))
                };
                let is_no_key = |&at: &usize| bytes[at..].iter().find(|byte| !is_within(byte)) != Some(&b':');
                let starts: Vec<_> = (0..bytes.len()).filter(begins_a_value).filter(is_no_key).collect();
                let Some(&start) = starts.get(at.index(starts.len().max(1))) else { continue };
                let end = start + bytes[start..].iter().take_while(|byte| is_within(byte)).count();
                bytes.splice(start..end, oddity.bytes());
            }
        }
    }
    bytes
}

/// Sends `cases` damaged versions of the originals, and checks that a fair share of them were refused.
fn throw<T: std::fmt::Debug>(cases: u32, originals: &[(T, String)], send: impl Fn(&T, &[u8]) -> Answer) {
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 50, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let refused = Cell::new(0);
    let thrown = runner.run(&(any::<Index>(), harms()), |(which, harms)| {
        let (to, original) = which.get(originals);
        let bytes = harmed(original, &harms);
        let answer = send(to, &bytes);
        let problem: Value = serde_json::from_str(&answer.text).unwrap_or_default();
        let is_explained =
            answer.status < 500 && problem["error"].as_str().is_some_and(|error| !error.is_empty());
        prop_assert!(
            answer.status < 300 || is_explained,
            "{to:?} {:.3000}: {answer:?}",
            String::from_utf8_lossy(&bytes)
        );
        refused.set(refused.get() + u32::from(is_explained));
        Ok(())
    });
    thrown.unwrap();
    assert!(refused.get() > cases / 4, "only {} of {cases} were refused", refused.get());
}

/// A game of each rule set, in which two computer players have made some moves.
fn under_way(local: &Client) -> Vec<Client> {
    let seats = json!([{ "kind": "computer", "player": "drill" }, { "kind": "computer", "player": "drill" }]);
    let begin = |game: &&str| {
        let game = local.start(*game, json!({ "seats": seats, "seed": 2 }));
        (0..24).for_each(|_| drop(game.post("/advance", json!({ "entry": game.now()["entry"] }))));
        game
    };
    games::rule_sets().keys().iter().map(begin).collect()
}

#[test]
fn damaged_scenario_files() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let without_comments =
        |toml: &str| toml.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\n");
    let rule_sets = games::rule_sets();
    let built_in =
        rule_sets.shipped.iter().flat_map(|rule_set| &rule_set.about().scenarios).collect::<Vec<_>>();
    let files: Vec<_> =
        built_in.iter().map(|scenario| (&scenario.key, without_comments(&scenario.toml))).collect();
    throw(400, &files, |_, bytes| {
        let read = host.local.attempt("POST", "/files/read", bytes).unwrap();
        if read.status != 200 {
            return read;
        }
        let people = json!([{ "kind": "person" }, { "kind": "person" }]);
        let started = host
            .local
            .post("/games", json!({ "battle": { "scenario": read.ok() }, "seats": people, "seed": 1 }));
        if started.status == 200 { host.local.in_game(&started.ok()["id"]).get("?seat=0") } else { started }
    });
}

#[test]
fn damaged_saves() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let saves: Vec<_> = under_way(&host.local).iter().map(|game| ((), game.get("/save").text)).collect();
    throw(300, &saves, |(), bytes| {
        let imported = host.local.attempt("POST", "/saves", bytes).unwrap();
        if imported.status != 200 {
            return imported;
        }
        let game = host.local.in_game(&imported.ok()["id"]);
        for route in ["", "/updates?after=0", "/dice", "/position"] {
            game.get(route).ok();
        }
        game.post("/advance", json!({ "entry": game.now()["entry"] }))
    });
}

#[test]
fn damaged_actions() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let (mut actions, mut games) = (Vec::new(), Vec::new());
    for played in under_way(&host.local) {
        let journal = played.get("/save").ok()["journal"].take();
        let done = journal
            .as_array()
            .unwrap()
            .iter()
            .enumerate()
            .map(|(at, record)| (at, &record["entry"]["action"]));
        for (entry, done) in done.filter(|(_, done)| done.is_object()).step_by(2) {
            actions.push((
                games.len(),
                json!({ "seat": done["side"], "entry": entry - 1, "action": done["action"] }).to_string(),
            ));
            games.push((played.clone(), entry - 1, std::cell::RefCell::new(None)));
        }
    }
    throw(500, &actions, |&which, bytes| {
        let (played, entry, branch) = &games[which];
        let people = json!([{ "kind": "person" }, { "kind": "person" }]);
        let fresh = || {
            host.local
                .in_game(&played.post("/branches", json!({ "entry": entry, "seats": people })).ok()["id"])
        };
        let game = branch.take().unwrap_or_else(fresh);
        let (before, answer) = (game.now(), game.attempt("POST", "/actions", bytes).unwrap());
        if answer.status != 200 {
            assert_eq!(game.now(), before);
            branch.replace(Some(game));
        }
        answer
    });
}

#[test]
fn damaged_messages_of_a_linked_game() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let Linked { players, spectator, .. } = host.local.link("hominids", [&["Ann", "Al"], &["Bob"]]);
    let messages = [
        ("POST", "/preview", json!({ "seat": 0, "query": { "type": "drag", "piece": 1, "to": [14, 9] } })),
        (
            "POST",
            "/edits",
            json!({ "seat": 0, "entry": 0, "edit": { "type": "move", "piece": 1, "to": [14, 9] } }),
        ),
        ("POST", "/undo", json!({ "seat": 0, "entry": 0 })),
        ("POST", "/replies", json!({ "proposal": 1, "accept": false })),
        ("POST", "/rematch", json!({ "swap": true })),
        ("POST", "/join", json!({ "name": "Ann" })),
        ("POST", "/chat", json!({ "words": "Hello", "team": true })),
        ("POST", "/pointings", json!({ "at": [3, 4] })),
        ("PUT", "/pieces", json!({ "piece": 1, "player": 1 })),
        ("PUT", "/orders", json!({ "seat": 0, "orders": null })),
    ];
    let messages = messages.map(|(method, route, body)| ((method, route), body.to_string()));
    // As the owner, who may ask as often as this does.
    let cookie = format!("sandtable_owner_{}={}", host.local.port, host.local.key.as_ref().unwrap());
    let player = players[0].with_header("cookie", &cookie);
    throw(600, &messages, |(method, route), bytes| player.attempt(method, route, bytes).unwrap());
    assert_eq!(spectator.now()["entry"], 0);
}

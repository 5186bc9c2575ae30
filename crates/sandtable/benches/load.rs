//! Many linked hominid games on one server, each acting once a second.
//!
//! `cargo bench -p sandtable --bench load [-- GAMES… --seconds N]` starts a server of its own on 127.0.0.1 for
//! each load. Every game has two players, each with a key and a WebSocket. `SANDTABLE_BIN` names another build to measure.

// The tests use more of their client than this does.
#[allow(dead_code)]
#[path = "../tests/online/client.rs"]
mod client;
#[allow(dead_code)]
#[path = "../tests/online/host.rs"]
mod host;
#[path = "../tests/online/tribe.rs"]
mod tribe;

use std::{
    fs::File,
    io::Write,
    path::Path,
    sync::{Barrier, OnceLock},
    thread,
    time::{Duration, Instant},
};

use client::{Client, Feed};
use host::Host;
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

/// The parts of a notice that say whether the rest is worth parsing.
#[derive(Deserialize)]
struct Notice {
    update: Option<Update>,
}

#[derive(Deserialize)]
struct Update {
    through: u64,
    now: Now,
}

#[derive(Deserialize)]
struct Now {
    entry: u64,
    due: Value,
    scene: Box<RawValue>,
}

struct Game {
    seats: Vec<(Client, Feed)>,
    /// As each side sees it.
    now: Vec<Now>,
}

#[derive(Default)]
struct Times {
    /// From sending an action to its confirmation.
    confirmed: Vec<Duration>,
    /// From sending it until both players have its frames.
    seen: Vec<Duration>,
}

impl Game {
    fn start(local: &Client, number: u32) -> Game {
        // As through a proxy, since one address may not ask so often.
        let local = local.with_header("x-forwarded-for", &format!("192.0.2.{}", number % 250));
        let players = local.link("hominids/clash", [&["Ann"], &["Bob"]]).players;
        let seat = |(side, player): (u8, Client)| (player.clone(), player.follow(&format!("seat={side}")));
        let mut game = Game { seats: (0..).zip(players).map(seat).collect(), now: Vec::new() };
        game.catch_up(0);
        game
    }

    fn catch_up(&mut self, entry: u64) {
        let newest = |(_, feed): &mut (Client, Feed)| {
            let notices = std::iter::from_fn(|| feed.hear()).take(1000);
            let mut updates =
                notices.filter_map(|text| serde_json::from_str::<Notice>(&text).unwrap().update);
            updates.find(|update| update.through >= entry).expect("the update never came").now
        };
        self.now = self.seats.iter_mut().map(newest).collect();
    }

    /// Returns false if the game is over.
    fn act(&mut self, times: &mut Times) -> bool {
        let Some(side) = self.now[0].due["side"].as_u64().map(|side| side as usize) else { return false };
        let (now, player) = (&self.now[side], &self.seats[side].0);
        let send = |action: Value| {
            let act = json!({ "seat": side, "entry": now.entry, "action": action });
            (Instant::now(), player.post("/actions", act))
        };
        let tried = send(tribe::impulse(&serde_json::from_str(now.scene.get()).unwrap()));
        let (sent, answer) = if tried.1.status == 422 { send(tribe::pass()) } else { tried };
        times.confirmed.push(sent.elapsed());
        self.catch_up(answer.ok()["entry"].as_u64().unwrap());
        times.seen.push(sent.elapsed());
        true
    }
}

struct Farewell<'a>(&'a Barrier);

impl Drop for Farewell<'_> {
    fn drop(&mut self) {
        self.0.wait();
    }
}

fn measure(games: u32, seconds: u32) {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = std::env::var_os("SANDTABLE_BIN").unwrap_or_else(|| host::PROGRAM.into());
    let host = Host::by(std::process::Command::new(program), data.path(), &["--log-level", "warn"]);
    let (all_seated, began) = (Barrier::new(games as usize), OnceLock::new());
    let play = |number: u32, mut game: Game, local: Client| {
        let mut times = Times::default();
        all_seated.wait();
        // Nobody leaves while others are still being timed, and one that fails does not keep them waiting.
        let _last = Farewell(&all_seated);
        let began = *began.get_or_init(|| Instant::now() + Duration::from_millis(500));
        for second in 0..seconds {
            let due = began + Duration::from_secs(second.into()) + Duration::from_secs(1) * number / games;
            thread::sleep(due.saturating_duration_since(Instant::now()));
            if !game.act(&mut times) {
                game = Game::start(&local, number);
                game.act(&mut times);
            }
        }
        times
    };
    let (mut confirmed, mut seen) = (Vec::new(), Vec::new());
    thread::scope(|scope| {
        let seat = |number| {
            let local = Client::owner(host.local.port, data.path());
            let game = Game::start(&local, number);
            scope.spawn(move || play(number, game, local))
        };
        for times in (0..games).map(seat).collect::<Vec<_>>().into_iter().map(|thread| thread.join().unwrap())
        {
            confirmed.extend(times.confirmed);
            seen.extend(times.seen);
        }
    });
    let rate = confirmed.len() as f64 / began.get().unwrap().elapsed().as_secs_f64();
    println!("{games} games for {seconds} s: {} actions, {rate:.0} a second", confirmed.len());
    report("confirmed", confirmed);
    report("seen by both", seen);
    report("one bare fsync", bare_writes(data.path()));
    let status = std::fs::read_to_string(format!("/proc/{}/status", host.process.id())).unwrap_or_default();
    match status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok())
    {
        Some(kilobytes) => println!("  the server's peak memory: {:.0} MB", kilobytes * 1024.0 / 1e6),
        None => println!("  the server's peak memory is measured on Linux only"),
    }
}

/// The least that a confirmation could take on this disk.
fn bare_writes(folder: &Path) -> Vec<Duration> {
    let mut file = File::create(folder.join("bare")).unwrap();
    let write = |_| {
        let began = Instant::now();
        file.write_all(&[1; 4096]).and_then(|()| file.sync_data()).unwrap();
        began.elapsed()
    };
    (0..200).map(write).collect()
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at =
        |share: f64| times[((times.len() as f64 * share).ceil() as usize).max(1) - 1].as_secs_f64() * 1e3;
    println!("  {what:<15} median {:6.2} ms, 99% {:6.2} ms, worst {:6.2} ms", at(0.5), at(0.99), at(1.0));
}

fn main() {
    let (mut loads, mut seconds) = (Vec::new(), 60);
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let number = |typed: Option<String>| {
        let number = typed.and_then(|typed| typed.parse().ok()).filter(|number| (1..=1200).contains(number));
        number.expect("give numbers of games, and --seconds N, each from 1 to 1200")
    };
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--seconds" => seconds = number(arguments.next()),
            _ => loads.push(number(Some(argument))),
        }
    }
    rlimit::increase_nofile_limit(8192).unwrap();
    for games in if loads.is_empty() { vec![50, 500] } else { loads } {
        measure(games, seconds);
    }
}

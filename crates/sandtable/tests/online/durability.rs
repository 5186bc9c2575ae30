//! What is confirmed stays, whatever happens to the server, the disk or another game.

use std::{
    collections::BTreeMap,
    path::Path,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use engine::{Stream, testing::Duel};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    client::{Answer, Client},
    duels::{Duels, duel},
    host::{Host, PROGRAM},
    tribe::{impulse, pass},
};

/// Makes one move for whichever side is to decide. Returns the entry that it answered, the action and the
/// answer, or nothing if the game is over.
pub fn play(game: &Client) -> Result<Option<(u64, Value, Answer)>, ureq::Error> {
    let now = |query: &str| Ok::<_, ureq::Error>(game.attempt("GET", query, b"")?.ok()["now"].take());
    let Some(seat) = now("")?["due"]["side"].as_u64() else { return Ok(None) };
    let now = now(&format!("?seat={seat}"))?;
    let send = |action: Value| {
        let act = json!({ "seat": seat, "entry": now["entry"], "action": action }).to_string();
        Ok::<_, ureq::Error>((
            now["entry"].as_u64().unwrap(),
            action,
            game.attempt("POST", "/actions", act.as_bytes())?,
        ))
    };
    let sent = send(impulse(&now["scene"]))?;
    Ok(Some(if sent.2.status == 422 { send(pass())? } else { sent }))
}

fn database(data: &Path) -> Connection {
    Connection::open(data.join("sandtable.db")).unwrap()
}

/// For each game's route: each confirmed action, by its entry, and the newest entry that was confirmed with it.
type Receipts = BTreeMap<String, BTreeMap<u64, (Value, u64)>>;

/// Plays until the server is gone, going on with `game` and then starting others.
fn play_until_killed(
    local: &Client,
    game: &mut Option<String>,
    receipts: &mut Receipts,
    begun: mpsc::Sender<()>,
) -> Result<(), ureq::Error> {
    let new = json!({ "battle": { "scenario": "hominids" }, "seats": [{ "kind": "person" }, { "kind": "person" }], "seed": 1 });
    for _ in 0..100_000 {
        let Some(route) = game.clone() else {
            *game = Some(
                local.in_game(&local.attempt("POST", "/games", new.to_string().as_bytes())?.ok()["id"]).base,
            );
            continue;
        };
        match play(&local.under(&route))? {
            Some((answered, action, answer)) => {
                let confirmed = answer.ok()["entry"].as_u64().unwrap();
                assert!(
                    receipts.entry(route).or_default().insert(answered + 1, (action, confirmed)).is_none()
                );
                let _ = begun.send(());
            }
            None => *game = None,
        }
    }
    panic!("the server was never killed");
}

#[test]
fn every_confirmed_action_outlives_fifty_kills_at_random_moments() {
    let (data, mut stream) = (tempdir().unwrap(), Stream::new(7));
    let mut tables: [(Option<String>, Receipts); 3] = Default::default();
    for _ in 0..50 {
        let host = Host::start(data.path(), &[]);
        let (local, (begun, has_begun)) = (host.local.clone(), mpsc::channel());
        thread::scope(|scope| {
            for (game, receipts) in &mut tables {
                let (local, begun) = (&local, begun.clone());
                scope.spawn(move || play_until_killed(local, game, receipts, begun).unwrap_err());
            }
            let is_in_play = has_begun.recv_timeout(Duration::from_secs(30)).is_ok();
            thread::sleep(Duration::from_micros(stream.below(40_000) as u64));
            drop(host);
            assert!(is_in_play);
        });
    }

    let host = Host::start(data.path(), &[]);
    let mut checked = 0;
    for (route, receipts) in tables.iter().flat_map(|(_, receipts)| receipts) {
        let journal = host.local.under(route).get("/save").ok()["journal"].take();
        for (&entry, (sent, newest)) in receipts {
            let stored = &journal[entry as usize]["entry"]["action"]["action"];
            assert!(
                sent.as_object().unwrap().iter().all(|(key, value)| stored[key] == *value),
                "{sent} became {stored}"
            );
            assert!(journal[*newest as usize].is_object(), "the dice after entry {entry} are missing");
            checked += 1;
        }
    }
    println!("{checked} confirmed actions were all there");
    assert!(checked >= 50);
    assert_eq!(
        database(data.path()).query_row("PRAGMA integrity_check", [], |row| row.get(0)),
        Ok("ok".to_owned())
    );
}

#[test]
fn a_locked_database_refuses_the_move_in_plain_words_and_then_takes_it() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let game = host.local.start("hominids", json!({}));
    let (before, other_program) = (game.sit(0), database(data.path()));
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    play(&game).unwrap().unwrap().2.fails(503, "another program has locked the database");
    assert_eq!(game.sit(0), before);
    host.local.get("/health").fails(503, "locked");
    drop(other_program);
    host.local.get("/health").ok();
    assert_eq!(play(&game).unwrap().unwrap().2.ok()["entry"], 1);
}

#[cfg(unix)]
#[test]
fn when_the_disk_takes_no_more_nothing_is_confirmed_and_nothing_stored_is_harmed() {
    let (data, mut cramped) = (tempdir().unwrap(), Command::new("sh"));
    cramped.args(["-c", r#"trap '' XFSZ; ulimit -f 600; exec "$0" "$@""#, PROGRAM]).stderr(Stdio::null());
    let host = Host::by(cramped, data.path(), &[]);
    let game = host.local.start("hominids", json!({ "seed": 1 }));
    let mut moves = (0..500).map(|_| (game.sit(0), play(&game).unwrap().unwrap().2));
    let (before, refusal) = moves.find(|(_, answer)| answer.status != 200).unwrap();
    refusal.fails(503, "disk");
    assert!(before["now"]["entry"] != 0 && game.sit(0) == before);
    drop(host);

    let host = Host::start(data.path(), &[]);
    let game = host.local.under(&game.base);
    assert_eq!(game.sit(0), before);
    play(&game).unwrap().unwrap().2.ok();
}

#[test]
fn a_game_that_will_not_load_says_so_and_leaves_the_others_alone() {
    let data = tempdir().unwrap();
    let harms = [
        ("UPDATE records SET record = '{' WHERE entry = 1 AND game = ?", "damaged"),
        ("DELETE FROM records WHERE entry = 1 AND game = ?", "moves are missing"),
        ("UPDATE games SET format = 99 WHERE id = ?", "newer Sandtable"),
        (
            "UPDATE games SET header = replace(header, 'hominids', 'chess') WHERE id = ?",
            "unknown game `chess`",
        ),
    ];
    let host = Host::start(data.path(), &[]);
    let games = [(); 5].map(|()| host.local.start("hominids", json!({})));
    games.iter().chain(&games).for_each(|game| drop(play(game).unwrap()));
    drop(host);
    for ((harm, _), game) in harms.iter().zip(&games) {
        assert_eq!(database(data.path()).execute(harm, [game.base.rsplit('/').next()]), Ok(1));
    }

    let host = Host::start(data.path(), &[]);
    for ((_, cause), game) in harms.iter().zip(&games) {
        host.local.under(&game.base).get("").fails(503, cause);
        host.local.under(&game.base).send("DELETE", "", "").ok();
    }
    play(&host.local.under(&games[4].base)).unwrap().unwrap().2.ok();
}

#[test]
fn a_database_that_is_damaged_or_from_the_future_is_refused_and_left_as_it_is() {
    let (damaged, newer) = (tempdir().unwrap(), tempdir().unwrap());
    std::fs::write(damaged.path().join("sandtable.db"), "Not a database. ".repeat(99)).unwrap();
    database(newer.path()).pragma_update(None, "user_version", 99).unwrap();
    for (data, cause) in [(damaged, "damaged"), (newer, "newer")] {
        let content = || std::fs::read(data.path().join("sandtable.db")).unwrap();
        let before = content();
        let ran = Command::new(PROGRAM)
            .args(["serve", "--no-open", "--port", "0", "--data"])
            .arg(data.path())
            .output()
            .unwrap();
        assert!(
            ran.status.code() == Some(1) && String::from_utf8_lossy(&ran.stderr).contains(cause),
            "{ran:?}"
        );
        assert_eq!(content(), before);
    }
}

#[test]
fn a_game_that_panics_goes_back_to_its_last_confirmed_move_and_stops_no_other() {
    let duels = Duels::start();
    let [cursed, sound] = [Duel::GREMLIN, "Left"].map(|name| duels.local.start(duel(name), json!({})));
    [&cursed, &sound].iter().for_each(|game| drop(game.act(0, "swing").ok()));
    let before = cursed.sit(1);
    cursed.act(1, "stand").fails(500, "nothing was changed");
    assert_eq!(cursed.sit(1), before);
    sound.act(1, "stand").ok();
    cursed.act(1, "block").ok();
}

#[test]
fn an_exported_game_imports_as_the_same_game_and_a_newer_one_is_refused() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let game = host.local.start("hominids", json!({ "seed": 3 }));
    (0..40).for_each(|_| drop(play(&game).unwrap()));
    let file = game.get("/save");
    assert!(file.headers["content-disposition"].to_str().unwrap().contains("hominids-clash-turn-"));
    let copy = host.local.in_game(&host.local.post("/saves", &file.text).ok()["id"]);
    (0..10).flat_map(|_| [&game, &copy]).for_each(|game| drop(play(game).unwrap()));
    assert_eq!(copy.get("/save").text, game.get("/save").text);
    host.local
        .post("/saves", file.text.replacen(&format!("\"format\":{}", umpire::FORMAT), "\"format\":7", 1))
        .fails(400, "newer Sandtable");
    host.local.post("/saves", &file.text[..900]).fails(400, "cut short");
}

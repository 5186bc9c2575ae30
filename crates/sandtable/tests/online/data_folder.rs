//! The data folder is private, is one server's alone, and is never silently lost or begun afresh.
#![cfg(unix)]

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::json;
use tempfile::tempdir;

use crate::{
    durability::play,
    host::{Host, PROGRAM, launch},
};

/// How many games a copy of the main file holds, without the log beside it.
fn games_in_a_copy(data: &Path) -> Option<u32> {
    let copy = tempdir().unwrap();
    fs::copy(data.join("sandtable.db"), copy.path().join("copy.db")).unwrap();
    let copy = rusqlite::Connection::open(copy.path().join("copy.db")).ok()?;
    copy.query_row("SELECT count(*) FROM games", [], |row| row.get(0)).ok()
}

fn start_games(host: &Host, how_many: u32) {
    (0..how_many).for_each(|_| drop(host.local.start("hominids", json!({}))));
}

#[test]
fn the_folder_and_its_files_are_private_and_older_ones_are_made_so() {
    let home = tempdir().unwrap();
    let (new, old) = (home.path().join("new"), home.path().join("old"));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::create_dir(&old).unwrap();
    fs::copy(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0/sandtable.db"),
        old.join("sandtable.db"),
    )
    .unwrap();
    fs::write(old.join("owner.key"), "k".repeat(32)).unwrap();
    fs::write(old.join("notes.txt"), "Not Sandtable's").unwrap();
    for (name, mode) in [("", 0o755), ("sandtable.db", 0o644), ("owner.key", 0o644), ("notes.txt", 0o644)] {
        fs::set_permissions(old.join(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    for data in [&new, &old] {
        let host = Host::start(data, &[]);
        start_games(&host, 1);
        assert_eq!(mode(data), 0o700);
        let files: Vec<_> = fs::read_dir(data).unwrap().map(|file| file.unwrap().path()).collect();
        assert!(files.contains(&data.join("sandtable.db-wal")));
        for file in files {
            assert_eq!(
                mode(&file),
                if file.ends_with("notes.txt") { 0o644 } else { 0o600 },
                "{}",
                file.display()
            );
        }
    }
    assert!((1..=3).any(|version| old.join(format!("sandtable.version-{version}.db")).exists()));
}

#[test]
fn closing_the_terminal_stops_it_cleanly_with_every_game_in_the_main_file() {
    let (data, mut command) = (tempdir().unwrap(), Command::new("env"));
    // The tests may themselves be run under nohup.
    command
        .args(cfg!(target_os = "linux").then_some("--default-signal=HUP"))
        .arg(PROGRAM)
        .stderr(Stdio::piped());
    let mut host = Host::by(command, data.path(), &[]);
    start_games(&host, 20);
    drop(host.process.stderr.take());
    host.signal("HUP");
    assert!(host.process.wait().unwrap().success());
    assert_eq!(games_in_a_copy(data.path()), Some(20));
}

#[test]
fn under_nohup_it_outlasts_the_terminal() {
    let (data, mut command) = (tempdir().unwrap(), Command::new("nohup"));
    command.arg(PROGRAM).stdin(Stdio::null()).stderr(Stdio::null());
    let mut host = Host::by(command, data.path(), &[]);
    host.signal("HUP");
    start_games(&host, 5);
    assert!(host.process.try_wait().unwrap().is_none());
}

#[test]
fn an_idle_server_has_every_game_in_the_main_file() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    for games in [3, 6] {
        start_games(&host, 3);
        let mut looks = (0..600).inspect(|_| thread::sleep(Duration::from_millis(50)));
        assert!(looks.any(|_| fs::metadata(data.path().join("sandtable.db-wal")).unwrap().len() == 0));
        assert_eq!(games_in_a_copy(data.path()), Some(games));
    }
}

#[test]
fn a_second_launch_leads_to_the_first_and_a_crash_leaves_no_lock() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    let said = launch(&["serve", "--no-open", "--port", "0"], data.path()).unwrap();
    assert!(
        said.lines().take(2).eq(host.printed.lines().take(2)) && said.contains("already running"),
        "{said}"
    );
    drop(host);
    start_games(&Host::start(data.path(), &[]), 1);
}

#[test]
fn nothing_is_confirmed_once_the_folder_is_removed_or_the_database_emptied() {
    let harms: [fn(&Path) -> std::io::Result<()>; 2] =
        [|data| fs::remove_dir_all(data), |data| fs::write(data.join("sandtable.db"), "")];
    for harm in harms {
        let data = tempdir().unwrap();
        let host = Host::start(data.path(), &[]);
        let game = host.local.start("hominids", json!({}));
        harm(data.path()).unwrap();
        host.local.get("/health").fails(503, "removed, replaced or emptied");
        play(&game).unwrap().unwrap().2.fails(503, "removed, replaced or emptied");
    }
}

#[test]
fn a_database_that_is_emptied_or_missing_is_reported_and_its_log_is_kept() {
    let data = tempdir().unwrap();
    let (database, log) = (data.path().join("sandtable.db"), data.path().join("sandtable.db-wal"));
    assert!(Host::start(data.path(), &[]).printed.contains("a new database has been begun"));
    assert!(!Host::start(data.path(), &[]).printed.contains("has been begun"));

    let refusal = || launch(&["serve", "--no-open", "--port", "0"], data.path()).unwrap_err();
    fs::write(&log, "The newest moves").unwrap();
    fs::write(&database, "").unwrap();
    assert!(refusal().contains("cut to 0 bytes"));
    fs::remove_file(&database).unwrap();
    assert!(refusal().contains("newest moves are still in sandtable.db-wal"));
    assert_eq!(fs::read_to_string(&log).unwrap(), "The newest moves");

    fs::remove_file(&log).unwrap();
    assert!(Host::start(data.path(), &[]).printed.contains("The database is missing"));
}

#[test]
fn a_backup_copied_under_the_log_of_a_crash_is_refused_and_left_as_it_is() {
    let (data, crashed) = (tempdir().unwrap(), tempdir().unwrap());
    let database = data.path().join("sandtable.db");
    let backup = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0/sandtable.db")).unwrap();
    drop(Host::start(crashed.path(), &[]));
    let other = rusqlite::Connection::open(crashed.path().join("sandtable.db")).unwrap();
    other
        .execute_batch("PRAGMA wal_checkpoint(TRUNCATE); CREATE TABLE more AS SELECT zeroblob(9000)")
        .unwrap();
    fs::copy(crashed.path().join("sandtable.db-wal"), data.path().join("sandtable.db-wal")).unwrap();
    fs::write(&database, &backup).unwrap();
    let refusal = launch(&["serve", "--no-open", "--port", "0"], data.path()).unwrap_err();
    assert!(refusal.contains("damaged") && refusal.contains("sandtable restore"), "{refusal}");
    assert!(fs::read(&database).unwrap() == backup);
}

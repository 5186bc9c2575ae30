//! `sandtable backup` and `sandtable restore`.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::{
    durability::play,
    host::{Host, launch},
    war::War,
};

#[test]
fn a_backup_of_a_running_server_restores_everything_and_sets_the_old_games_aside() {
    let (data, shelf) = (tempdir().unwrap(), tempdir().unwrap());
    let file = shelf.path().join("it's a backup.db");
    let command = |verb| launch(&[verb, file.to_str().unwrap()], data.path());
    let host = Host::start(data.path(), &[]);
    command("backup").unwrap();
    let game = host.local.start("hominids", json!({}));
    (0..9).for_each(|_| drop(play(&game).unwrap()));
    let war = War::begin(&host.local, json!({}));
    host.local.post("/shelf", json!({ "game": "hominids", "rules": { "rush": 7 } })).ok();
    let before = (game.sit(0), war.council(), host.local.get("/shelf").ok());
    assert!(command("backup").unwrap().starts_with("Backed up 1 game, 1 campaign and 1 workshop file"));
    assert_eq!(fs::read_dir(shelf.path()).unwrap().count(), 1);

    assert!(command("restore").unwrap_err().contains("Stop it first"));
    let later = host.local.start("hominids", json!({}));
    drop(host);
    assert!(command("restore").unwrap().contains("before-restore-1"));
    let host = Host::start(data.path(), &[]);
    let (game, war) = (host.local.under(&game.base), War(host.local.under(&war.0.base)));
    assert_eq!((game.sit(0), war.council(), host.local.get("/shelf").ok()), before);
    host.local.under(&later.base).get("").fails(404, "no such game");
    Host::start(&data.path().join("before-restore-1"), &[]).local.under(&later.base).get("").ok();
}

#[test]
fn an_older_database_restores_into_a_new_folder() {
    let (home, older) =
        (tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0/sandtable.db"));
    let data = home.path().join("new");
    assert!(launch(&["restore", older], &data).unwrap().starts_with("Restored 7 games"));
    assert_eq!(Host::start(&data, &[]).local.get("/games").ok().as_array().unwrap().len(), 7);
}

#[test]
fn the_wrong_file_is_refused_and_nothing_is_touched() {
    let (data, shelf) = (tempdir().unwrap(), tempdir().unwrap());
    let path = |name| shelf.path().join(name).to_str().unwrap().to_owned();
    let refusal = |verb, file: &str| launch(&[verb, file], data.path()).unwrap_err();
    assert!(refusal("backup", &path("good")).contains("no games here"));
    let game = Host::start(data.path(), &[]).local.start("hominids", json!({}));
    launch(&["backup", &path("good")], data.path()).unwrap();

    let good = fs::read(path("good")).unwrap();
    fs::write(path("cut"), &good[..good.len() / 2]).unwrap();
    fs::write(path("empty"), "").unwrap();
    fs::write(path("mine.toml"), "game = \"hominids\"").unwrap();
    fs::write(path("newer"), good).unwrap();
    rusqlite::Connection::open(path("newer")).unwrap().pragma_update(None, "user_version", 99).unwrap();
    for (name, cause) in [
        ("cut", "not a backup"),
        ("empty", "not a backup"),
        ("mine.toml", "not a backup"),
        ("newer", "newer"),
        ("none", "none"),
    ] {
        assert!(refusal("restore", &path(name)).contains(cause), "{name}");
    }
    for name in ["sandtable.db", "sandtable.db-wal", "owner.key", &path("mine.toml")] {
        assert!(
            refusal("backup", data.path().join(name).to_str().unwrap()).contains("left as it is"),
            "{name}"
        );
    }
    Host::start(data.path(), &[]).local.under(&game.base).get("").ok();
}

//! The routes that only this edition has, in place of `sandtable backup` and `sandtable restore`.
//! They work when the database does not.

use app::{
    Download, Response,
    protocol::{Keeping, Problem, ProblemKind},
    store::{
        StoreError,
        backup::{self, Contents},
    },
};
use rusqlite::{Connection, MAIN_DB, OpenFlags, config::DbConfig};
use umpire::Json;

use crate::{
    database::{BEFORE_RESTORE, DATABASE, copy},
    hub::Hub,
};

/// It is held in memory, twice over.
const MOST_BYTES: usize = 500 << 20;

type Handler = fn(&Hub, Vec<u8>) -> Result<Response, Problem>;

pub fn handler(method: &str, route: &str) -> Option<Handler> {
    Some(match (method, route) {
        ("GET", "/storage") => |hub, _| Ok(Response::Json(Json::of(&keeping(hub)))),
        ("GET", "/backup") => |hub, _| Ok(download(hub, DATABASE, "sandtable-backup.db")?),
        ("GET", "/backup/earlier") => {
            |hub, _| Ok(download(hub, BEFORE_RESTORE, "sandtable-before-restore.db")?)
        }
        ("POST", "/backup/contents") => |_, file| Ok(Response::Json(Json::of(&read(file)?.1))),
        ("PUT", "/backup") => |hub, file| {
            let (source, contents) = read(file)?;
            restore(hub, &source)?;
            Ok(Response::Json(Json::of(&contents)))
        },
        _ => return None,
    })
}

fn existing(name: &str) -> Result<Connection, StoreError> {
    Ok(Connection::open_with_flags(name, OpenFlags::SQLITE_OPEN_READ_WRITE)?)
}

fn keeping(Hub { app, database, .. }: &Hub) -> Keeping {
    let contents = database.connect(app).and_then(|()| backup::contents(&*app.store().writer()?));
    Keeping {
        is_kept: database.is_kept,
        trouble: contents.as_ref().err().map(StoreError::to_string),
        contents: contents.ok(),
        earlier: existing(BEFORE_RESTORE).and_then(|earlier| backup::contents(&earlier)).ok(),
    }
}

fn download(Hub { app, database, .. }: &Hub, of: &str, name: &str) -> Result<Response, StoreError> {
    // A database that is new gets its tables. One that is damaged is given as it is.
    let _ = database.connect(app);
    database.disconnect(app)?;
    let mut whole = Connection::open_in_memory()?;
    copy(&existing(of)?, &mut whole)?;
    // This leaves out what was deleted.
    let _ = whole.execute_batch("VACUUM");
    let bytes = whole.serialize(MAIN_DB)?.to_vec();
    Ok(Response::File(Download {
        name: name.to_owned(),
        media_type: "application/vnd.sqlite3",
        bytes,
        warning: None,
    }))
}

/// Opens a backup in memory, and checks all of it.
fn read(mut file: Vec<u8>) -> Result<(Connection, Contents), Problem> {
    if file.len() > MOST_BYTES {
        return Err(Problem::too_large(MOST_BYTES));
    }
    // A data folder's own database says here that it has a write-ahead log, which one in memory cannot.
    file.iter_mut().skip(18).take(2).for_each(|version| *version = 1);
    let open = || {
        let mut source = Connection::open_in_memory()?;
        source.deserialize_read_exact(MAIN_DB, &file[..], file.len(), true)?;
        backup::check(&source)?;
        match source.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? {
            verdict if verdict == "ok" => backup::contents(&source).map(|contents| (source, contents)),
            verdict => Err(StoreError::Corrupt(verdict)),
        }
    };
    open().map_err(|why| match why {
        StoreError::Newer(_) => ProblemKind::Malformed.because(why),
        _ => ProblemKind::Malformed
            .because("this file is not a whole backup of Sandtable's, so nothing was changed"),
    })
}

fn restore(Hub { app, database, .. }: &Hub, source: &Connection) -> Result<(), StoreError> {
    database.disconnect(app)?;
    let mut present = Connection::open(DATABASE)?;
    // Nothing is not worth keeping in place of what an earlier restore replaced.
    if !matches!(backup::contents(&present), Ok(Contents { games: 0, campaigns: 0, files: 0 })) {
        match copy(&present, &mut Connection::open(BEFORE_RESTORE)?) {
            // SQLite copies any pages, so this is no database at all, and must be blanked before it can be written.
            Err(StoreError::Corrupt(_)) => {
                present.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, true)?;
                present.execute_batch("VACUUM")?;
                present.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, false)?;
            }
            kept => kept?,
        }
    }
    copy(source, &mut present)
}

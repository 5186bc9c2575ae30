//! The folder that holds a user's games: keeping it private, and keeping it to one program at a time.

mod backup;
mod database;

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use app::{
    Key,
    store::{Store, StoreError},
};

pub use database::tidy;

/// Longer than a server takes to stop.
const STOPPING: Duration = Duration::from_secs(15);

const DATABASE: &str = "sandtable.db";
const OWNERS_KEY: &str = "owner.key";
const LOCK: &str = "sandtable.lock";
/// Where the server that has the lock listens. On Windows nobody else could read that from the lock's own file.
const ADDRESS: &str = "sandtable.address";

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("{}: {error}", path.display())]
    Io { path: PathBuf, error: io::Error },
    #[error("{}: {error}", path.display())]
    Store { path: PathBuf, error: StoreError },
    #[error("{}: another Sandtable is using this folder. Stop it first", .0.display())]
    InUse(PathBuf),
    #[error("{}: there are no games here to back up. Give --data the folder that holds them", .0.display())]
    NoGames(PathBuf),
    #[error("{}: this is not a backup made by `sandtable backup`", .0.display())]
    NotABackup(PathBuf),
    #[error("{}: this file is not an earlier backup, so it is left as it is. Give the backup another name", .0.display())]
    Occupied(PathBuf),
}

/// A data folder that this program has to itself, until it is dropped or the program ends.
pub struct DataFolder {
    path: PathBuf,
    _lock: File,
}

pub enum Claim {
    Ours(DataFolder),
    /// A server that is running has it.
    Served {
        url: String,
        owners_url: String,
    },
}

/// What was found of the database when it was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Database,
    /// The folder is new.
    Nothing,
    /// The folder has been used, and its database is gone.
    Traces,
}

impl DataFolder {
    /// Makes the folder if need be. It waits for another Sandtable that is just starting or stopping there.
    pub fn claim(path: &Path) -> Result<Claim, FolderError> {
        const PAUSE: Duration = Duration::from_millis(50);
        fs::create_dir_all(path).map_err(at(path))?;
        let lock = private_file(&path.join(LOCK)).map_err(at(&path.join(LOCK)))?;
        for _ in 0..STOPPING.as_millis() / PAUSE.as_millis() {
            match lock.try_lock() {
                Ok(()) => {
                    let folder = DataFolder { path: path.to_owned(), _lock: lock };
                    folder.withdraw_address();
                    folder.make_private();
                    return Ok(Claim::Ours(folder));
                }
                Err(TryLockError::Error(error)) => return Err(at(&path.join(LOCK))(error)),
                Err(TryLockError::WouldBlock) => {}
            }
            let address = fs::read_to_string(path.join(ADDRESS)).unwrap_or_default();
            if let [url, owners_url, ""] = address.split('\n').collect::<Vec<_>>()[..] {
                return Ok(Claim::Served { url: url.to_owned(), owners_url: owners_url.to_owned() });
            }
            thread::sleep(PAUSE);
        }
        Err(FolderError::InUse(path.to_owned()))
    }

    pub fn open_store(&self) -> Result<(Store, Found), FolderError> {
        let path = self.path.join(DATABASE);
        let found = match (path.exists(), self.path.join(OWNERS_KEY).exists()) {
            (true, _) => Found::Database,
            (false, true) => Found::Traces,
            (false, false) => Found::Nothing,
        };
        Ok((database::open(&path).map_err(in_store(&path))?, found))
    }

    /// A new one is made if the file is missing or holds none.
    pub fn owners_key(&self) -> Result<Key, FolderError> {
        let path = self.path.join(OWNERS_KEY);
        if let Some(key) =
            fs::read_to_string(&path).ok().and_then(|text| Key::chosen(text.trim().to_owned()).ok())
        {
            return Ok(key);
        }
        let key = Key::random();
        private_file(&path).and_then(|_| fs::write(&path, key.as_str())).map_err(at(&path))?;
        Ok(key)
    }

    /// Tells a second launch where to go.
    pub fn post_address(&self, url: &str, owners_url: &str) -> Result<(), FolderError> {
        let path = self.path.join(ADDRESS);
        private_file(&path)
            .and_then(|_| fs::write(&path, format!("{url}\n{owners_url}\n")))
            .map_err(at(&path))
    }

    pub fn withdraw_address(&self) {
        let _ = fs::remove_file(self.path.join(ADDRESS));
    }

    /// Takes away what the group and others may do, from the folder and from our files in it.
    #[cfg(unix)]
    fn make_private(&self) {
        use std::os::unix::fs::PermissionsExt;
        /// The mark of a folder that is everyone's, such as /tmp.
        const STICKY: u32 = 0o1000;
        let is_ours =
            |name: &str| name == OWNERS_KEY || name.starts_with("sandtable.") && name.contains(".db");
        let files = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let ours = files.filter(|file| is_ours(&file.file_name().to_string_lossy())).map(|file| file.path());
        for path in ours.chain([self.path.clone()]) {
            let Ok(mode) = fs::metadata(&path).map(|found| found.permissions().mode()) else { continue };
            if mode & 0o077 != 0
                && mode & STICKY == 0
                && let Err(error) = fs::set_permissions(&path, fs::Permissions::from_mode(mode & !0o077))
            {
                tracing::warn!(path = %path.display(), %error, "others on this machine may be able to read it");
            }
        }
    }

    /// A Windows user's own folders are private already.
    #[cfg(not(unix))]
    fn make_private(&self) {}
}

/// Opens a file for writing, as it is. If it has to be made, only its owner can read it.
fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

fn at(path: &Path) -> impl Fn(io::Error) -> FolderError {
    move |error| FolderError::Io { path: path.to_owned(), error }
}

fn in_store(path: &Path) -> impl Fn(StoreError) -> FolderError {
    move |error| FolderError::Store { path: path.to_owned(), error }
}

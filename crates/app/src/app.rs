//! The application, and what it asks of its host.

use std::{
    cell::RefCell,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use files::FileError;
use umpire::Json;

use crate::{
    Caller, Job, Receipt, Request, Response, RuleSets, Site,
    context::Context,
    handlers::Call,
    jobs::{Runs, Underway},
    protocol::{Catalogue, Problem, ProblemKind},
    room::Rooms,
    store::Store,
};

/// What only the place where the application runs can know.
pub trait Host: Send + Sync {
    /// The time since 1970.
    fn now(&self) -> Duration;

    /// How a link begins, such as `https://games.example.org`, and whether another machine can follow it.
    /// There is none where no guest can come.
    fn origin(&self) -> Option<(String, bool)>;

    /// Where shared links lead.
    fn site(&self) -> Option<&Site>;
}

/// What the host is to do after a request, whether or not that succeeded.
pub enum Effect {
    /// The game with this id has news for its [`Feed`](crate::Feed)s.
    Notify(String),
    /// Give this to [`App::run`]. Nobody waits for its answer.
    Run(Box<Job>),
}

pub type Handled<T> = (Result<T, Problem>, Vec<Effect>);

/// All the games, campaigns and files of one owner. Any number of threads may use it at once.
pub struct App {
    pub(crate) rule_sets: RuleSets,
    pub(crate) catalogue: Catalogue,
    pub(crate) store: Arc<Store>,
    pub(crate) host: Box<dyn Host>,
    pub(crate) most_games: u32,
    pub(crate) rooms: Rooms,
    pub(crate) underway: Underway,
    pub(crate) runs: Runs,
    /// Held while any campaign is loaded, changed and stored.
    pub(crate) campaigns_lock: Mutex<()>,
    /// Held while the shelf is changed.
    pub(crate) shelf_lock: Mutex<()>,
}

impl App {
    /// Fails if a built-in scenario is unsound.
    pub fn new(
        rule_sets: RuleSets,
        store: Store,
        host: Box<dyn Host>,
        most_games: u32,
    ) -> Result<App, FileError> {
        let (rooms, underway, runs, campaigns_lock, shelf_lock) = Default::default();
        let catalogue = rule_sets.catalogue()?;
        let store = Arc::new(store);
        let rule_sets = RuleSets { shelf: Some(store.clone()), ..rule_sets };
        Ok(App {
            rule_sets,
            catalogue,
            store,
            host,
            most_games,
            rooms,
            underway,
            runs,
            campaigns_lock,
            shelf_lock,
        })
    }

    /// It may wait for the disk. Anything longer is answered with [`Response::Later`].
    pub fn handle(&self, caller: &Caller, request: Request) -> Handled<Response> {
        self.within(|context| Call { context, caller, request }.answer())
    }

    /// Does a job on the calling thread. One that is cancelled ends soon, with the reason.
    pub fn run(&self, job: Job) -> Handled<Response> {
        self.within(|context| job.run(context))
    }

    /// Ends a job whose work was [sent away](App::delegate).
    pub fn finish(&self, receipt: Receipt, answer: Result<Json, Problem>) -> Handled<Response> {
        let answer = receipt.answer(|| answer);
        self.within(|context| receipt.apply(context, answer))
    }

    /// Cancels every job, since the host is stopping.
    pub fn stop_jobs(&self) {
        self.underway.cancel_all();
    }

    /// Has each game loaded afresh, since another program may have written to the database.
    pub fn forget_games(&self) {
        self.rooms.empty();
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// A panic fails this request alone.
    pub(crate) fn within<T>(&self, work: impl FnOnce(&Context) -> Result<T, Problem>) -> Handled<T> {
        let context = Context { app: self, effects: RefCell::default() };
        (unless_it_panics(|| work(&context)), context.effects.into_inner())
    }

    /// Fails where nobody can be invited.
    pub(crate) fn origin(&self) -> Result<(String, bool), Problem> {
        let why =
            "play by link needs someone to run the installed Sandtable, which friends' browsers then join";
        self.host.origin().ok_or_else(|| ProblemKind::Forbidden.because(why))
    }

    pub(crate) fn seconds_since_1970(&self) -> u64 {
        self.host.now().as_secs()
    }
}

pub(crate) fn unless_it_panics<T>(work: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Problem::crashed()))
}

/// Whatever is locked here is sound after a panic, which must not spread to later requests.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

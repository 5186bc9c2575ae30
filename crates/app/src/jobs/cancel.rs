//! Ending work that is of no more use to anyone.

use std::sync::{
    Arc, Mutex, OnceLock, Weak,
    atomic::{AtomicBool, Ordering},
};

use umpire::Rejection;

use crate::{
    app::locked,
    hosted_game::no_such_game,
    protocol::{Problem, ProblemKind},
};

/// A flag that work watches, and why it was raised.
#[derive(Default)]
pub struct Cancel {
    pub flag: AtomicBool,
    reason: OnceLock<Problem>,
}

/// Someone's interest in a job's answer. The job is cancelled when its last ticket is dropped.
pub struct Ticket(pub(super) Arc<Interest>);

pub(super) struct Interest(pub(super) Arc<Cancel>);

/// How long a job is of use, if its host does not stop first. A game or a campaign is named by its id.
pub enum Until {
    Stopped,
    Deleted(String),
    /// It leaves this entry or step.
    MovedOn(String, u32),
}

/// The jobs that have been handed out and have not ended.
#[derive(Default)]
pub struct Underway(Mutex<Vec<(Until, Weak<Cancel>)>>);

impl Cancel {
    pub fn raise(&self, reason: Problem) {
        self.reason.get_or_init(|| reason);
        self.flag.store(true, Ordering::Release);
    }

    pub fn is_raised(&self) -> bool {
        self.reason.get().is_some()
    }

    /// Does work that watches the flag. What it returns once that is raised is worthless, so the reason takes its place.
    pub fn guard<T>(&self, work: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
        let check = || self.reason.get().cloned().map_or(Ok(()), Err);
        check()?;
        let done = work();
        check().and(done)
    }
}

impl Ticket {
    pub(super) fn of(cancel: &Arc<Cancel>) -> Ticket {
        Ticket(Arc::new(Interest(cancel.clone())))
    }
}

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.raise(ProblemKind::Busy.because("nobody was waiting for the answer"));
    }
}

impl Underway {
    pub fn add(&self, until: Until) -> Arc<Cancel> {
        let (mut jobs, cancel) = (locked(&self.0), Arc::default());
        jobs.retain(|(_, cancel)| cancel.strong_count() > 0);
        jobs.push((until, Arc::downgrade(&cancel)));
        cancel
    }

    /// Cancels what is made useless by a game's newest entry or a campaign's step, or with none by its deletion.
    pub fn is_at(&self, id: &str, newest: Option<u32>) {
        self.cancel(|until| match (until, newest) {
            (Until::Deleted(game) | Until::MovedOn(game, _), None) if game == id => Some(no_such_game()),
            (&Until::MovedOn(ref game, answered), Some(newest)) if game == id && answered != newest => {
                Some(Rejection::Stale { answered, newest }.into())
            }
            _ => None,
        });
    }

    pub fn cancel_all(&self) {
        self.cancel(|_| Some(Problem::stopping()));
    }

    fn cancel(&self, reason: impl Fn(&Until) -> Option<Problem>) {
        locked(&self.0).retain(|(until, cancel)| match (cancel.upgrade(), reason(until)) {
            (Some(cancel), Some(reason)) => {
                cancel.raise(reason);
                false
            }
            (cancel, _) => cancel.is_some(),
        });
    }
}

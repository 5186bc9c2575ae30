//! Long work, which a host runs wherever it has a processor free. No lock is held while it is done.

mod cancel;
mod elsewhere;
mod odds;
mod runs;
mod study;
mod work;

use std::sync::{Arc, OnceLock, Weak, atomic::AtomicBool};

use players::REVIEW_BUDGET;
use umpire::{Hand, Json};

use self::{
    cancel::{Cancel, Interest},
    runs::StudyRun,
    work::Kept,
};
pub use self::{
    cancel::{Ticket, Underway, Until},
    elsewhere::Workers,
    runs::Runs,
    study::Bulletin,
    work::{GameAt, Task, Work, Worker},
};
use crate::{
    Caller, GameError, Response,
    app::{locked, unless_it_panics},
    context::Context,
    hosted_game::HostedGame,
    protocol::{Confirmed, Problem, ProblemKind},
    request::json,
    room::Room,
};

/// [`App::run`](crate::App::run) does all of one. A host with no threads [delegates](crate::App::delegate) the work,
/// and gives the answer to [`App::finish`](crate::App::finish).
pub struct Job {
    pub work: Work,
    pub receipt: Receipt,
}

/// The part of a job that stays with the application.
pub struct Receipt {
    then: Then,
    cancel: Arc<Cancel>,
}

/// What becomes of a job's answer.
pub(crate) enum Then {
    Respond,
    /// It is a computer player's move against a person, which nobody waits for.
    Reply(Arc<Room>, u32),
    /// The same, in a game between two computer players.
    Advance(Arc<Room>, u32),
    Keep(Arc<SharedReview>),
    /// It is a save, to be stored as a new game.
    Admit,
    /// It is the save of the battle that was due at this step of a campaign.
    Conclude {
        campaign: String,
        step: u32,
        caller: Caller,
    },
    Publish(Arc<StudyRun>),
}

/// The review of a finished game, which is worked out once for all who ask, and kept.
pub struct SharedReview {
    /// The entry that the game ended at.
    ending: u32,
    interest: Weak<Interest>,
    answer: OnceLock<Result<Json, Problem>>,
}

/// Guests can cause the jobs of the first two lanes, so a host runs only a few of each at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Replies,
    /// Films and reviews.
    Afterwards,
    Owners,
}

impl Job {
    pub(crate) fn new(context: &Context, work: Work, until: Until, then: Then) -> Job {
        Job { work, receipt: Receipt { then, cancel: context.underway.add(until) } }
    }

    /// It must be made while the game is locked, so that it cannot miss the change that cancels it.
    pub(crate) fn on_game(context: &Context, room: &Arc<Room>, entry: u32, task: Task, then: Then) -> Job {
        let id = room.id.clone();
        let until = if let Task::Film = task { Until::Deleted(id) } else { Until::MovedOn(id, entry) };
        Job::new(context, Work::OnGame(GameAt(Kept::Here(room.clone(), entry)), task), until, then)
    }

    /// The job as the answer to a request.
    pub(crate) fn awaited(self) -> Response {
        let ticket = Ticket::of(&self.receipt.cancel);
        Response::Later(Box::new(self), ticket)
    }

    /// A failure is not kept, and neither is a review that everyone stopped waiting for.
    pub(crate) fn review(context: &Context, room: &Arc<Room>, ending: u32) -> Response {
        let mut kept = locked(&room.review);
        let earlier = kept.clone().filter(|shared| shared.ending == ending);
        let (shared, ticket) = match earlier.as_ref().map(|it| (it, it.answer.get(), it.interest.upgrade())) {
            Some((_, Some(Ok(review)), _)) => return Response::Json(review.clone()),
            Some((shared, None, Some(interest))) => (shared.clone(), Ticket(interest)),
            _ => {
                let ticket = Ticket::of(&context.underway.add(Until::MovedOn(room.id.clone(), ending)));
                let shared =
                    SharedReview { ending, interest: Arc::downgrade(&ticket.0), answer: OnceLock::new() };
                (kept.insert(Arc::new(shared)).clone(), ticket)
            }
        };
        let work =
            Work::OnGame(GameAt(Kept::Here(room.clone(), ending)), Task::Review { budget: REVIEW_BUDGET });
        let receipt = Receipt { then: Then::Keep(shared), cancel: ticket.0.0.clone() };
        Response::Later(Box::new(Job { work, receipt }), ticket)
    }

    pub fn lane(&self) -> Lane {
        match (&self.work, &self.receipt.then) {
            (_, Then::Reply(..)) => Lane::Replies,
            (Work::OnGame(_, Task::Review { .. } | Task::Film), _) => Lane::Afterwards,
            _ => Lane::Owners,
        }
    }

    pub(crate) fn run(self, context: &Context) -> Result<Response, Problem> {
        let Job { work, receipt } = self;
        let (stop, tell) = (receipt.stop(), &|bulletin| receipt.note(bulletin));
        let work = || {
            // A failed write may have emptied the room since, and this fills it again.
            if let Work::OnGame(GameAt(Kept::Here(room, _)), _) = &work {
                room.look(context, |_| Ok(()))?;
            }
            Worker { rule_sets: &context.rule_sets, host: &*context.host, stop, tell }.work(work)
        };
        let answer = receipt.answer(work);
        receipt.apply(context, answer)
    }
}

impl Receipt {
    /// Raised once the work is of no more use.
    pub fn stop(&self) -> &AtomicBool {
        &self.cancel.flag
    }

    pub fn note(&self, bulletin: Bulletin) {
        if let Then::Publish(run) = &self.then {
            run.note(bulletin);
        }
    }

    /// The work's own answer, or the reason that it was cancelled. A study that is stopped keeps what it has found.
    pub(crate) fn answer(&self, work: impl FnOnce() -> Result<Json, Problem>) -> Result<Json, Problem> {
        match &self.then {
            Then::Publish(_) => work(),
            Then::Keep(review) => review.answer.get_or_init(|| self.cancel.guard(work)).clone(),
            _ => self.cancel.guard(work),
        }
    }

    pub(crate) fn apply(self, context: &Context, answer: Result<Json, Problem>) -> Result<Response, Problem> {
        match self.then {
            Then::Respond | Then::Keep(_) => answer.map(Response::Json),
            Then::Reply(room, entry) => {
                if let Err(problem) = unless_it_panics(|| play(context, &room, entry, answer?))
                    && !self.cancel.is_raised()
                    && ![ProblemKind::Stale, ProblemKind::NotFound].contains(&problem.kind)
                {
                    room.report_trouble(context, problem);
                }
                Ok(Response::Nothing)
            }
            Then::Advance(room, entry) => play(context, &room, entry, answer?),
            Then::Admit => json(context.import_game(answer?.text().as_bytes())?),
            Then::Conclude { campaign, step, caller } => {
                context.in_campaign(&campaign, &caller, |campaign| {
                    campaign.is_at(step)?;
                    campaign.admit_fought(context, &answer?)?;
                    json(campaign.council(context, &caller, None)?)
                })
            }
            Then::Publish(run) => {
                run.end(answer, self.cancel.is_raised());
                Ok(Response::Nothing)
            }
        }
    }
}

/// Applies a computer player's choice, unless the game has moved on meanwhile.
fn play(context: &Context, room: &Arc<Room>, entry: u32, action: Json) -> Result<Response, Problem> {
    let (entry, ()) = room.change(context, |HostedGame { umpire, .. }| {
        umpire.is_at(entry)?;
        let (side, _) = umpire.computer_due().ok_or(GameError::NothingToDecide)?;
        Ok(umpire.act(side, Hand::Computer, action)?)
    })?;
    json(Confirmed { entry, pending: false })
}

//! The review of a finished game, which is worked out once for all who ask, and kept.

use std::sync::{Arc, OnceLock, Weak};

use players::Review;

use super::{
    Job, Task, Ticket,
    cancel::{Cancel, Interest, Until},
};
use crate::{
    Response, app::locked, context::Context, hosted_game::HostedGame, protocol::Problem, room::Room,
};

pub struct SharedReview {
    /// The entry that the game ended at.
    ending: u32,
    cancel: Arc<Cancel>,
    interest: Weak<Interest>,
    answer: OnceLock<Result<Review, Problem>>,
}

impl Job {
    /// A failure is not kept, and neither is a review that everyone stopped waiting for.
    pub(crate) fn review(context: &Context, room: &Arc<Room>, ending: u32) -> Response {
        let mut kept = locked(&room.review);
        let job = |shared: &Arc<SharedReview>| Job {
            task: Task::Review(room.clone(), shared.clone()),
            cancel: shared.cancel.clone(),
        };
        if let Some(shared) = kept.as_ref().filter(|shared| shared.ending == ending) {
            match (shared.answer.get(), shared.interest.upgrade()) {
                (Some(Ok(review)), _) => return Response::json(review),
                (None, Some(interest)) => return Response::Later(job(shared), Ticket(interest)),
                _ => {}
            }
        }
        let cancel = context.underway.add(Until::MovedOn(room.id.clone(), ending));
        let ticket = Ticket::of(&cancel);
        let shared =
            SharedReview { ending, cancel, interest: Arc::downgrade(&ticket.0), answer: OnceLock::new() };
        Response::Later(job(kept.insert(Arc::new(shared))), ticket)
    }
}

impl SharedReview {
    /// The game is locked only while a board is found, and no board is kept.
    pub(super) fn answer(&self, context: &Context, room: &Arc<Room>) -> Result<Review, Problem> {
        let review = |stop: &_| {
            let (rule_set, mut line) = room.look(context, |HostedGame { rule_set, umpire, .. }| {
                let step = |entry| (entry, umpire.journal()[entry as usize].entry.clone());
                Ok((rule_set.clone(), umpire.line_of_play(self.ending).map(step).collect::<Vec<_>>()))
            })?;
            line.reverse();
            Ok(rule_set.review(&line, &|entry| room.peek(|game| game.umpire.board_at(entry).ok()), stop)?)
        };
        self.answer.get_or_init(|| self.cancel.guard(review)).clone()
    }
}

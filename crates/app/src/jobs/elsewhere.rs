//! Having a job's work done by other programs, for a host that has no threads.

use lab::{Batches, Crew, Errand, LabError, Pending};
use umpire::Json;

use super::{Receipt, Work, Worker};
use crate::{App, protocol::Problem};

/// Programs that each have a [`Worker`].
pub trait Workers {
    /// How many work at once.
    fn count(&self) -> usize;

    /// The work is begun whether or not its answer is awaited yet. It must fail soon after its job is cancelled.
    fn send(&self, work: &Work) -> Pending<'_, Result<Json, Problem>>;
}

struct Hired<'a>(&'a dyn Workers);

impl App {
    /// Gives the answer for [`App::finish`]. A study is conducted here, and only its games are sent away.
    pub async fn delegate(
        &self,
        work: Work,
        receipt: &Receipt,
        workers: &dyn Workers,
    ) -> Result<Json, Problem> {
        let Work::Study(experiment) = work else { return workers.send(&work).await };
        let (stop, tell) = (receipt.stop(), &|bulletin| receipt.note(bulletin));
        let worker = Worker { rule_sets: &self.rule_sets, host: &*self.host, stop, tell };
        Ok(Json::of(&worker.conduct_with(*experiment, &Hired(workers)).await?))
    }
}

impl Crew for Hired<'_> {
    fn size(&self) -> usize {
        self.0.count()
    }

    fn send(&self, errand: Errand) -> Pending<'_, Result<Batches, LabError>> {
        let answer = self.0.send(&Work::Games(errand));
        Box::pin(async {
            let batches = answer.await.and_then(|batches| Ok(batches.read("games")?));
            batches.map_err(|problem| LabError::Elsewhere(problem.error))
        })
    }
}

//! Spreading a run over threads.

use std::{
    num::NonZeroUsize,
    sync::{
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use engine::Misplay;

use crate::{Tally, Trial};

/// Batches grow until they take about this long: short enough for a smooth progress bar and an even
/// finish, whether a game takes a microsecond or a minute.
const BATCH_TIME: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub games: u64,
    pub seed: u64,
    /// Whether the players change sides in every second game.
    pub swap: bool,
    /// Without a number, one for each core.
    pub threads: Option<NonZeroUsize>,
}

/// Plays the games of a plan. `progress` sees the tally as it grows.
pub fn run(trial: &dyn Trial, plan: &Plan, mut progress: impl FnMut(&Tally)) -> Result<Tally, Misplay> {
    let threads = plan.threads.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let (unclaimed, failed) = (&AtomicU64::new(0), &AtomicBool::new(false));
    let (batches, results) = mpsc::channel();
    thread::scope(|scope| {
        for batches in vec![batches; threads] {
            scope.spawn(move || {
                let mut size = 2;
                while !failed.load(Relaxed) {
                    let (first, began) = (unclaimed.fetch_add(size, Relaxed), Instant::now());
                    if first >= plan.games
                        || batches.send(trial.play(plan, first..plan.games.min(first + size))).is_err()
                    {
                        break;
                    }
                    size *= if began.elapsed() < BATCH_TIME { 2 } else { 1 };
                }
            });
        }
        let mut tally = Tally::default();
        for batch in results {
            tally.merge(&batch.inspect_err(|_| failed.store(true, Relaxed))?);
            progress(&tally);
        }
        Ok(tally)
    })
}

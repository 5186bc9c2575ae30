//! Spreading numbered games over threads, and taking their results in order.

use std::{
    collections::BTreeMap,
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use thread_priority::ThreadPriority;

use crate::LabError;

/// Batches grow until they take about this long: short enough for a smooth progress bar and an even
/// finish, whether a game takes a microsecond or a minute.
const BATCH_TIME: Duration = Duration::from_millis(8);

#[derive(Clone, Copy)]
pub struct WorkerPool<'a> {
    pub threads: usize,
    /// Whether its threads give way to everything else on the machine.
    pub gentle: bool,
    pub stop: &'a AtomicBool,
}

impl WorkerPool<'_> {
    /// Each thread calls `hire` once, and gives the worker that it gets one batch of numbers after another.
    /// `take` gets the results in the order of their numbers, with no gap, until they end or `stop` is raised.
    pub fn work<T: Send, W: FnMut(Range<u64>) -> Result<T, LabError>>(
        self,
        numbers: Range<u64>,
        hire: impl Fn() -> Result<W, LabError> + Sync,
        mut take: impl FnMut(T) -> Result<(), LabError>,
    ) -> Result<(), LabError> {
        let (unclaimed, end, hire) = (&AtomicU64::new(numbers.start), numbers.end, &hire);
        let (sender, receiver) = mpsc::sync_channel(4 * self.threads);
        thread::scope(|scope| {
            for sender in vec![sender; self.threads] {
                let shift = move || {
                    if self.gentle {
                        // Where the system refuses, the study still runs.
                        let _ = ThreadPriority::Min.set_for_current();
                    }
                    let (mut worker, mut size) = (None, 1);
                    while !self.stop.load(Relaxed) {
                        let (first, began) = (unclaimed.fetch_add(size, Relaxed), Instant::now());
                        let last = end.min(first + size);
                        let play = || match &mut worker {
                            None => worker.insert(hire()?)(first..last),
                            Some(worker) => worker(first..last),
                        };
                        if first >= end || sender.send((first, last, guarded(play))).is_err() {
                            break;
                        }
                        size *= if began.elapsed() < BATCH_TIME { 2 } else { 1 };
                    }
                };
                let started = thread::Builder::new().name("lab".to_owned()).spawn_scoped(scope, shift);
                if let Err(why) = started {
                    drop(receiver);
                    return Err(LabError::Fault(format!("a thread could not be started: {why}")));
                }
            }
            let (mut due, mut early) = (numbers.start, BTreeMap::new());
            for (first, last, batch) in receiver.into_iter().take_while(|_| !self.stop.load(Relaxed)) {
                early.insert(first, (last, batch));
                while let Some((last, batch)) = early.remove(&due) {
                    take(batch?)?;
                    due = last;
                }
            }
            Ok(())
        })
    }
}

/// A panic would otherwise leave a gap, which the other threads would play on past for ever.
fn guarded<T>(play: impl FnOnce() -> Result<T, LabError>) -> Result<T, LabError> {
    catch_unwind(AssertUnwindSafe(play))
        .unwrap_or_else(|_| Err(LabError::Fault("a game ran into a fault of Sandtable's own".to_owned())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worker_pool(stop: &AtomicBool) -> WorkerPool<'_> {
        WorkerPool { threads: 5, gentle: true, stop }
    }

    #[test]
    fn results_come_in_order_until_it_is_stopped() {
        let (stop, mut taken) = (AtomicBool::new(false), Vec::new());
        let take = |numbers: Range<u64>| {
            taken.extend(numbers.take(100_000));
            stop.store(taken.len() > 1000, Relaxed);
            Ok(())
        };
        worker_pool(&stop).work(7..1 << 40, || Ok(Ok), take).unwrap();
        assert!(taken.len() > 1000 && taken.into_iter().take(1000).eq(7..1007));
    }

    #[test]
    fn a_panic_ends_the_work_with_an_error() {
        let worker = |numbers: Range<u64>| if numbers.contains(&3) { panic!("game 3") } else { Ok(()) };
        let ended = worker_pool(&AtomicBool::new(false)).work(0..1 << 40, || Ok(worker), Ok);
        assert!(matches!(ended, Err(LabError::Fault(_))));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_gentle_pool_works_at_the_lowest_priority() {
        let niceness = |_| {
            let stat = std::fs::read_to_string("/proc/thread-self/stat")?;
            Ok(stat.split(' ').nth(18).map(str::to_owned))
        };
        let mut seen = Vec::new();
        let note = |nice| {
            seen.push(nice);
            Ok(())
        };
        worker_pool(&AtomicBool::new(false)).work(0..1, || Ok(niceness), note).unwrap();
        assert_eq!(seen, [Some("19".to_owned())]);
    }
}

//! Numbered work on any number of threads, or on none, with its results in order.

use std::{
    collections::BTreeMap,
    convert::Infallible,
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use web_time::Instant;

/// Batches grow until they take about this long: short enough for a smooth progress bar and an even
/// finish, whether an item takes a microsecond or a minute.
const BATCH_TIME: Duration = Duration::from_millis(8);

/// A flag for work that nothing stops.
pub static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub struct Executor<'a> {
    /// How many to start. With none, the caller does the work.
    pub threads: usize,
    /// Whether those threads give way to everything else on the machine.
    pub gentle: bool,
    pub stop: &'a AtomicBool,
}

impl<'a> Executor<'a> {
    /// Without a number, it has a thread for each core, and none on a platform that has no threads.
    pub fn new(threads: Option<usize>, stop: &'a AtomicBool) -> Self {
        let threads = threads.unwrap_or_else(|| thread::available_parallelism().map_or(0, usize::from));
        Executor { threads, gentle: false, stop }
    }

    /// Each thread calls `hire` once, and gives the worker that it gets one batch of numbers after another.
    /// `take` gets the results in the order of their numbers, with no gap, until they end or `stop` is raised.
    /// A worker's panic becomes the caller's.
    pub fn run<T: Send, E, W: FnMut(Range<u64>) -> T>(
        self,
        numbers: Range<u64>,
        hire: impl Fn() -> W + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let (unclaimed, is_wanted) = (AtomicU64::new(numbers.start), || !self.stop.load(Relaxed));
        let results = || {
            let (mut worker, mut size) = (None, 1);
            let (unclaimed, hire) = (&unclaimed, &hire);
            std::iter::from_fn(move || {
                let (first, began) = (unclaimed.fetch_add(size, Relaxed), Instant::now());
                let batch =
                    Some(first..numbers.end.min(first + size)).filter(|it| !it.is_empty() && is_wanted())?;
                // A panic would otherwise leave a gap, which the other threads would work on past for ever.
                let result =
                    catch_unwind(AssertUnwindSafe(|| worker.get_or_insert_with(hire)(batch.clone())));
                size *= if began.elapsed() < BATCH_TIME { 2 } else { 1 };
                Some((batch, result))
            })
        };
        let (mut due, mut early) = (numbers.start, BTreeMap::new());
        let in_order = |(batch, result): (Range<u64>, thread::Result<T>)| {
            early.insert(batch.start, (batch.end, result));
            while let Some((end, result)) = early.remove(&due) {
                take(result.unwrap_or_else(|panic| resume_unwind(panic)))?;
                due = end;
            }
            Ok(())
        };
        if self.threads == 0 {
            return results().take_while(|_| is_wanted()).try_for_each(in_order);
        }
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::sync_channel(4 * self.threads);
            for sender in vec![sender; self.threads] {
                scope.spawn(move || {
                    #[cfg(not(target_family = "wasm"))]
                    if self.gentle {
                        // Where the system refuses, the work is still done.
                        let _ = thread_priority::ThreadPriority::Min.set_for_current();
                    }
                    results().all(|result| sender.send(result).is_ok())
                });
            }
            receiver.into_iter().take_while(|_| is_wanted()).try_for_each(in_order)
        })
    }

    /// All that the workers give, in order. There is less if `stop` is raised.
    pub fn collect<T: Send, W: FnMut(Range<u64>) -> Vec<T>>(
        self,
        numbers: Range<u64>,
        hire: impl Fn() -> W + Sync,
    ) -> Vec<T> {
        let mut all = Vec::new();
        let Ok(()) = self.run(numbers, hire, |batch| {
            all.extend(batch);
            Ok::<_, Infallible>(())
        });
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_until_it_is_stopped() {
        for threads in [0, 1, 5] {
            let (stop, mut taken) = (AtomicBool::new(false), Vec::new());
            let take = |numbers: Range<u64>| {
                taken.extend(numbers.take(100_000));
                stop.store(taken.len() > 1000, Relaxed);
                Ok::<_, ()>(())
            };
            Executor::new(Some(threads), &stop).run(7..1 << 40, || |numbers| numbers, take).unwrap();
            assert!(taken.len() > 1000 && taken.into_iter().take(1000).eq(7..1007));
        }
    }

    #[test]
    fn with_no_threads_the_caller_does_all_the_work() {
        let worker = |numbers: Range<u64>| numbers.map(|_| thread::current().id()).collect();
        assert_eq!(Executor::new(Some(0), &NEVER).collect(0..9, || worker), [thread::current().id(); 9]);
    }

    #[test]
    fn a_workers_panic_ends_the_work_and_is_the_callers() {
        for threads in [0, 5] {
            let worker = |numbers: Range<u64>| if numbers.contains(&3) { panic!("game 3") } else { vec![()] };
            let ended = std::panic::catch_unwind(|| {
                Executor::new(Some(threads), &NEVER).collect(0..1 << 40, || worker)
            });
            assert_eq!(ended.unwrap_err().downcast_ref(), Some(&"game 3"));
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn gentle_threads_work_at_the_lowest_priority() {
        let niceness = |_| {
            let stat = std::fs::read_to_string("/proc/thread-self/stat").unwrap();
            stat.split(' ').skip(18).take(1).map(str::to_owned).collect()
        };
        assert_eq!(Executor { threads: 5, gentle: true, stop: &NEVER }.collect(0..1, || niceness), ["19"]);
    }
}

//! The same results on any number of threads, and the ways in which work ends early.

use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use executor::{Executor, NEVER};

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
        let ended =
            std::panic::catch_unwind(|| Executor::new(Some(threads), &NEVER).collect(0..1 << 40, || worker));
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

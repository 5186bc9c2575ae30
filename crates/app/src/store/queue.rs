//! Doing in one batch all the work that arrived while the last batch was being done.
//!
//! Those who wait do so for their own answer, and not for the lock on the database. Waiting for that lock lets each
//! newcomer start a commit ahead of those whose work is already done, and they then wait for that commit too.

use std::sync::{
    Mutex, MutexGuard,
    mpsc::{SyncSender, sync_channel},
};

use crate::app::locked;

pub struct Queue<Work, Answer>(Mutex<Line<Work, Answer>>);

struct Line<Work, Answer> {
    waiting: Vec<(Work, SyncSender<Word<Answer>>)>,
    has_leader: bool,
}

enum Word<Answer> {
    Done(Answer),
    /// Do the next batch, your own work among it.
    Lead,
}

/// Passes the lead on when it is dropped, even by a panic.
struct Lead<'a, Work, Answer>(&'a Queue<Work, Answer>);

impl<Work, Answer> Default for Queue<Work, Answer> {
    fn default() -> Self {
        Queue(Mutex::new(Line { waiting: Vec::new(), has_leader: false }))
    }
}

impl<Work, Answer> Queue<Work, Answer> {
    /// `run` is called if this thread is to do a batch, and answers each of its works in order. There is no answer
    /// if the thread that did the batch panicked.
    pub fn join(&self, work: Work, run: impl FnOnce(&[Work]) -> Vec<Answer>) -> Option<Answer> {
        let (sender, words) = sync_channel(1);
        let is_led = {
            let mut line = self.line();
            line.waiting.push((work, sender));
            std::mem::replace(&mut line.has_leader, true)
        };
        if is_led && let Word::Done(answer) = words.recv().ok()? {
            return Some(answer);
        }
        let lead = Lead(self);
        let (batch, senders): (Vec<_>, Vec<_>) = std::mem::take(&mut self.line().waiting).into_iter().unzip();
        let answers = run(&batch);
        drop(lead);
        senders.into_iter().zip(answers).for_each(|(sender, answer)| drop(sender.send(Word::Done(answer))));
        if let Word::Done(answer) = words.recv().ok()? { Some(answer) } else { None }
    }

    fn line(&self) -> MutexGuard<'_, Line<Work, Answer>> {
        locked(&self.0)
    }
}

impl<Work, Answer> Drop for Lead<'_, Work, Answer> {
    fn drop(&mut self) {
        let mut line = self.0.line();
        line.has_leader = line.waiting.first().is_some_and(|(_, next)| next.send(Word::Lead).is_ok());
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    /// Runs a batch that lasts until `followers` others have joined, and returns their answers and their batches' sizes.
    fn followed(followers: u32, leader_panics: bool) -> Vec<Option<(u32, usize)>> {
        let queue = &Queue::default();
        let answer = |batch: &[u32]| batch.iter().map(|&work| (work, batch.len())).collect();
        thread::scope(|scope| {
            let mut threads = Vec::new();
            let lead = std::panic::AssertUnwindSafe(|| {
                queue.join(0, |batch| {
                    threads.extend((1..=followers).map(|work| scope.spawn(move || queue.join(work, answer))));
                    while queue.line().waiting.len() < followers as usize {
                        thread::yield_now();
                    }
                    assert!(!leader_panics);
                    answer(batch)
                })
            });
            assert_eq!(std::panic::catch_unwind(lead).ok(), (!leader_panics).then_some(Some((0, 1))));
            threads.into_iter().map(|thread| thread.join().unwrap()).collect()
        })
    }

    #[test]
    fn all_who_arrive_during_a_batch_share_the_next_and_each_gets_its_own_answer() {
        assert_eq!(followed(3, false), [Some((1, 3)), Some((2, 3)), Some((3, 3))]);
    }

    #[test]
    fn a_panic_in_one_batch_does_not_strand_the_next() {
        assert_eq!(followed(2, true), [Some((1, 2)), Some((2, 2))]);
    }
}

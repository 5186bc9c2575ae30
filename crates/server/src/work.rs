//! Work off the threads that serve connections. Long work is cancelled by dropping the future that waits for it.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use tokio::sync::{Semaphore, watch};

use crate::{
    club::Club,
    protocol::{Problem, ProblemKind},
};

/// Runs rules code or SQLite to its end. A panic there fails this request alone.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| Err(Problem::crashed()))
}

/// Runs long work [`aside`], after waiting its turn in `queue` if there is one. Its flag is raised when this is dropped
/// or the server stops, and whatever it returns after that is thrown away.
pub async fn cancellable<T: Send + 'static>(
    club: &Club,
    queue: Option<&Arc<Semaphore>>,
    work: impl FnOnce(&AtomicBool) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let (flag, mut closing) = (RaisedOnDrop::default(), club.closing.subscribe());
    let stop = flag.0.clone();
    let done = async move {
        let turn = if let Some(queue) = queue { queue.clone().acquire_owned().await.ok() } else { None };
        aside(move || {
            let _turn = turn;
            work(&stop)
        })
        .await
    };
    tokio::select! {
        biased;
        _ = closing.wait_for(|&closing| closing) => Err(ProblemKind::Busy.because("the server is stopping")),
        done = done => done,
    }
}

#[derive(Default)]
struct RaisedOnDrop(Arc<AtomicBool>);

impl Drop for RaisedOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// An answer that is worked out once for all who ask, and kept. The work is dropped when the last of them stops waiting.
pub struct SharedAnswer<T>(Mutex<watch::Sender<Option<Result<T, Problem>>>>);

impl<T> Default for SharedAnswer<T> {
    fn default() -> Self {
        SharedAnswer(Mutex::new(watch::Sender::new(None)))
    }
}

impl<T: Clone + Send + Sync + 'static> SharedAnswer<T> {
    /// `work` is run only if there is no answer and none on its way. A failure is not kept.
    pub async fn get(
        &self,
        work: impl Future<Output = Result<T, Problem>> + Send + 'static,
    ) -> Result<T, Problem> {
        let mut answer = self.join_or_start(work);
        let answer = answer.wait_for(Option::is_some).await.ok().and_then(|answer| answer.clone());
        answer.unwrap_or_else(|| Err(Problem::crashed()))
    }

    pub fn forget(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = watch::Sender::new(None);
    }

    fn join_or_start(
        &self,
        work: impl Future<Output = Result<T, Problem>> + Send + 'static,
    ) -> watch::Receiver<Option<Result<T, Problem>>> {
        let mut current = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // Joined before the others are counted, so that the work cannot be dropped in between.
        let joined = current.subscribe();
        let is_awaited = current.receiver_count() > 1;
        if joined.borrow().as_ref().map_or(is_awaited, Result::is_ok) {
            return joined;
        }
        let (sender, receiver) = watch::channel(None);
        *current = sender.clone();
        tokio::spawn(async move {
            tokio::select! {
                answer = work => drop(sender.send_replace(Some(answer))),
                () = sender.closed() => {}
            }
        });
        receiver
    }
}

#[cfg(test)]
mod tests {
    use std::{
        pin::{Pin, pin},
        task::{Context, Waker},
    };

    use tokio::sync::oneshot;

    use super::*;

    fn is_waiting(request: Pin<&mut impl Future>) -> bool {
        request.poll(&mut Context::from_waker(Waker::noop())).is_pending()
    }

    #[tokio::test]
    async fn the_work_outlives_the_request_that_began_it_while_another_waits() {
        let (answer, (finish, finished)) = (SharedAnswer::default(), oneshot::channel());
        let mut first = Box::pin(answer.get(async { Ok(finished.await.unwrap()) }));
        let mut second = pin!(answer.get(async { Ok("begun again") }));
        assert!(is_waiting(first.as_mut()) && is_waiting(second.as_mut()));
        drop(first);
        tokio::task::yield_now().await;
        finish.send("shared").unwrap();
        assert_eq!(second.await.ok(), Some("shared"));
    }

    #[tokio::test]
    async fn a_failure_is_not_kept() {
        let answer = SharedAnswer::default();
        assert!(answer.get(async { Err(Problem::crashed()) }).await.is_err());
        assert_eq!(answer.get(async { Ok(7) }).await.ok(), Some(7));
    }
}

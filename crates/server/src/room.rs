//! One game on the server: its lock, the computer's thinking, and those who are watching.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::AtomicBool};

use players::Review;
use tokio::sync::{Semaphore, watch};
use umpire::{Hand, Rejection};

use crate::{
    club::Club,
    presence::Presence,
    protocol::{Problem, ProblemKind, Summary},
    table::{Table, Thought, no_such_game},
    work::{SharedAnswer, aside, cancellable},
};

pub struct Room {
    id: String,
    /// Taken out while it is in use, and put back only if it agrees with the database. After a failed
    /// write or a panic it is empty, and the next request loads what was last confirmed.
    table: Mutex<Option<Table>>,
    /// It also ticks at each change to the game.
    pub presence: watch::Sender<Presence>,
    /// The newest entry, or `None` once the game is deleted. Work on the game watches it, and ends when it is of no more use.
    newest: watch::Sender<Option<u32>>,
    /// The review of the game as it ended at that entry.
    review: SharedAnswer<Review>,
}

impl Room {
    pub fn new(id: &str) -> Room {
        Room {
            id: id.to_owned(),
            table: Mutex::new(None),
            presence: watch::Sender::default(),
            newest: watch::Sender::default(),
            review: SharedAnswer::default(),
        }
    }

    /// Whether it holds no game, as when there is none of its id.
    pub fn is_empty(&self) -> bool {
        self.table.try_lock().is_ok_and(|table| table.is_none())
    }

    pub fn open_with(self: &Arc<Self>, club: &Arc<Club>, table: Table) -> Result<Summary, Problem> {
        *self.slot() = Some(table);
        self.change(club, |_| Ok(()))?;
        self.look(club, |table| Ok(table.summary.clone()))
    }

    pub fn look<T>(
        self: &Arc<Self>,
        club: &Arc<Club>,
        look: impl FnOnce(&Table) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.with_table(club, |table| Ok(look(table)))?
    }

    /// Makes a change and all that follows by itself, and returns the newest entry once that is on disk.
    /// A change that fails must leave the table as it was.
    pub fn change(
        self: &Arc<Self>,
        club: &Arc<Club>,
        change: impl FnOnce(&mut Table) -> Result<(), Problem>,
    ) -> Result<u32, Problem> {
        self.change_for(club, change).map(|(newest, ())| newest)
    }

    /// The same, for a change that has an answer of its own.
    pub fn change_for<T>(
        self: &Arc<Self>,
        club: &Arc<Club>,
        change: impl FnOnce(&mut Table) -> Result<T, Problem>,
    ) -> Result<(u32, T), Problem> {
        let changed = self.with_table(club, |table| {
            let answer = match change(table) {
                Ok(answer) => answer,
                Err(problem) => return Ok(Err(problem)),
            };
            table.settle()?;
            table.store(club)?;
            Ok(Ok((table.umpire.newest(), answer)))
        })??;
        self.tick(None);
        Ok(changed)
    }

    pub fn delete(&self, club: &Club) -> Result<(), Problem> {
        let mut slot = self.slot();
        let deleted = club.store.delete(&self.id)?;
        *slot = None;
        self.move_to(None);
        self.tick(None);
        if deleted { Ok(()) } else { Err(no_such_game()) }
    }

    /// Has a computer player choose, and applies its choice. It stops thinking if the game moves on meanwhile.
    pub async fn think(
        self: &Arc<Self>,
        club: &Arc<Club>,
        queue: Option<&Arc<Semaphore>>,
        Thought { rule_set, board, side, player, entry, mut stream }: Thought,
    ) -> Result<u32, Problem> {
        let choice = cancellable(club, queue, move |stop| {
            rule_set
                .choose(&*board, &player, &mut stream, stop)
                .map_err(|why| ProblemKind::Fault.because(why))
        });
        let action = self.while_at(entry, choice).await?;
        let (room, club) = (self.clone(), club.clone());
        let act =
            move |table: &mut Table| Ok(table.umpire.answering(entry)?.act(side, Hand::Computer, action)?);
        aside(move || room.change(&club, act)).await
    }

    /// The review of the game that ended at entry `ending`.
    pub async fn review(self: &Arc<Self>, club: Arc<Club>, ending: u32) -> Result<Review, Problem> {
        let room = self.clone();
        let review = async move {
            let (of, at) = (room.clone(), club.clone());
            let review = cancellable(&club, Some(&club.studios), move |stop| of.go_over(&at, ending, stop));
            room.while_at(ending, review).await
        };
        self.review.get(review).await
    }

    /// The lock is held only while a board is found, and no board is kept.
    fn go_over(
        self: &Arc<Self>,
        club: &Arc<Club>,
        ending: u32,
        stop: &AtomicBool,
    ) -> Result<Review, Problem> {
        let (rule_set, mut line) = self.look(club, |Table { rule_set, umpire, .. }| {
            let step = |entry| (entry, umpire.journal()[entry as usize].entry.clone());
            Ok((rule_set.clone(), umpire.line_of_play(ending).map(step).collect::<Vec<_>>()))
        })?;
        line.reverse();
        let board_after = |entry| self.slot().as_ref()?.umpire.board_at(entry).ok();
        rule_set.review(&line, &board_after, stop).map_err(|why| ProblemKind::Fault.because(why))
    }

    /// Drops `work` as soon as `entry` is no longer the newest.
    pub async fn while_at<T>(
        &self,
        entry: u32,
        work: impl Future<Output = Result<T, Problem>>,
    ) -> Result<T, Problem> {
        let mut newest = self.newest.subscribe();
        let moved_on = async { *newest.wait_for(|&newest| newest != Some(entry)).await.ok()? };
        tokio::select! {
            biased;
            now = moved_on => Err(now.map_or_else(no_such_game, |newest| Rejection::Stale { answered: entry, newest }.into())),
            done = work => done,
        }
    }

    /// Drops `work` as soon as the game is deleted.
    pub async fn until_deleted<T>(
        &self,
        work: impl Future<Output = Result<T, Problem>>,
    ) -> Result<T, Problem> {
        let mut newest = self.newest.subscribe();
        tokio::select! {
            biased;
            _ = newest.wait_for(Option::is_none) => Err(no_such_game()),
            done = work => done,
        }
    }

    fn move_to(&self, newest: Option<u32>) {
        if *self.newest.borrow() != newest {
            self.review.forget();
            self.newest.send_replace(newest);
        }
    }

    fn with_table<T>(
        self: &Arc<Self>,
        club: &Arc<Club>,
        work: impl FnOnce(&mut Table) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let mut slot = self.slot();
        let mut table = slot.take().map_or_else(|| Table::load(club, &self.id), Ok)?;
        let result = work(&mut table)?;
        self.move_to(Some(table.umpire.newest()));
        self.wake_the_computer(club, &mut table);
        *slot = Some(table);
        Ok(result)
    }

    /// Against a person the computer moves unasked. Two computer players wait for their audience.
    fn wake_the_computer(self: &Arc<Self>, club: &Arc<Club>, table: &mut Table) {
        if table.people().is_empty() || table.thinking_about == Some(table.umpire.newest()) {
            return;
        }
        let Some(thought) = table.thought() else { return };
        table.thinking_about = Some(thought.entry);
        tokio::spawn(self.clone().think_unasked(club.clone(), thought));
    }

    async fn think_unasked(self: Arc<Self>, club: Arc<Club>, thought: Thought) {
        let Err(problem) = self.think(&club, Some(&club.thinkers), thought).await else { return };
        if matches!(problem.kind, ProblemKind::Stale | ProblemKind::NotFound) || *club.closing.borrow() {
            return;
        }
        tracing::error!(game = self.id, error = problem.error, "a computer player could not move");
        tokio::task::spawn_blocking(move || {
            // It tries again when someone next looks at the game.
            *self.slot() = None;
            self.tick(Some(problem));
        });
    }

    fn tick(&self, trouble: Option<Problem>) {
        self.presence.send_modify(|presence| {
            presence.troubles += u64::from(trouble.is_some());
            presence.trouble = trouble;
        });
    }

    fn slot(&self) -> MutexGuard<'_, Option<Table>> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! One game on the server: its lock, the computer's thinking, and those who are watching.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::watch;
use umpire::Hand;

use crate::{
    club::Club,
    presence::Presence,
    protocol::{Problem, ProblemKind, Summary},
    table::{Table, Thought, no_such_game},
};

pub struct Room {
    id: String,
    /// Taken out while it is in use, and put back only if it agrees with the database. After a failed
    /// write or a panic it is empty, and the next request loads what was last confirmed.
    table: Mutex<Option<Table>>,
    /// It also ticks at each change to the game.
    pub presence: watch::Sender<Presence>,
}

impl Room {
    pub fn new(id: &str) -> Room {
        Room { id: id.to_owned(), table: Mutex::new(None), presence: watch::Sender::default() }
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
        self.tick(None);
        if deleted { Ok(()) } else { Err(no_such_game()) }
    }

    /// Has a computer player choose, and applies its choice unless the game has moved on meanwhile.
    pub fn think(self: &Arc<Self>, club: &Arc<Club>, mut thought: Thought) -> Result<u32, Problem> {
        let choose = || thought.rule_set.choose(&*thought.board, &thought.player, &mut thought.stream);
        let action = catch_unwind(AssertUnwindSafe(choose))
            .unwrap_or_else(|_| Err("the computer player crashed".to_owned()));
        let action = action.map_err(|why| ProblemKind::Fault.because(why))?;
        self.change(club, |table| {
            Ok(table.umpire.answering(thought.entry)?.act(thought.side, Hand::Computer, action)?)
        })
    }

    fn with_table<T>(
        self: &Arc<Self>,
        club: &Arc<Club>,
        work: impl FnOnce(&mut Table) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let mut slot = self.slot();
        let mut table = slot.take().map_or_else(|| Table::load(club, &self.id), Ok)?;
        let result = work(&mut table)?;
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
        let (room, club) = (self.clone(), club.clone());
        tokio::spawn(async move {
            let turn = club.thinkers.clone().acquire_owned().await;
            tokio::task::spawn_blocking(move || {
                room.think_unasked(&club, thought);
                drop(turn);
            });
        });
    }

    fn think_unasked(self: &Arc<Self>, club: &Arc<Club>, thought: Thought) {
        let moved = catch_unwind(AssertUnwindSafe(|| self.think(club, thought)));
        match moved.unwrap_or_else(|_| Err(Problem::crashed())) {
            Err(problem) if !matches!(problem.kind, ProblemKind::Stale | ProblemKind::NotFound) => {
                tracing::error!(game = self.id, error = problem.error, "a computer player could not move");
                // It tries again when someone next looks at the game.
                *self.slot() = None;
                self.tick(Some(problem));
            }
            _ => {}
        }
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

//! One game on the server: its umpire, its place in the database, and those who are watching.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{SystemTime, UNIX_EPOCH},
};

use engine::{Side, Stream};
use tokio::sync::watch;
use umpire::{
    Board, Hand, Json, Rejection, Umpire,
    wire::{Due, Seat, Undo},
};

use crate::{
    RuleSet,
    club::Club,
    protocol::{Problem, ProblemKind, Summary},
    store::{Change, Orders},
};

pub struct Room {
    id: String,
    /// Taken out while it is in use, and put back only if it agrees with the database. After a failed
    /// write or a panic it is empty, and the next request loads what was last confirmed.
    table: Mutex<Option<Table>>,
    /// Ticks at each change. It holds the problem, if a computer player's move failed.
    changes: watch::Sender<Option<Problem>>,
}

pub struct Table {
    pub rule_set: Arc<dyn RuleSet>,
    pub umpire: Umpire,
    pub summary: Summary,
    pub orders: Orders,
    /// How many records are in the database.
    stored: usize,
    /// The entry that a computer player is working on an answer to.
    thinking_about: Option<u32>,
}

/// All that a computer player needs in order to think with no lock held.
pub struct Thought {
    rule_set: Arc<dyn RuleSet>,
    board: Box<dyn Board>,
    side: Side,
    player: String,
    entry: u32,
    stream: Stream,
}

impl Room {
    pub fn new(id: &str) -> Room {
        Room { id: id.to_owned(), table: Mutex::new(None), changes: watch::Sender::new(None) }
    }

    pub fn changes(&self) -> watch::Receiver<Option<Problem>> {
        self.changes.subscribe()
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
        let newest = self.with_table(club, |table| {
            if let Err(problem) = change(table) {
                return Ok(Err(problem));
            }
            table.settle()?;
            table.store(club)?;
            Ok(Ok(table.umpire.newest()))
        })??;
        self.changes.send_replace(None);
        Ok(newest)
    }

    pub fn delete(&self, club: &Club) -> Result<(), Problem> {
        let mut slot = self.slot();
        let deleted = club.store.delete(&self.id)?;
        *slot = None;
        self.changes.send_replace(None);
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
        tokio::task::spawn_blocking(move || match room.think(&club, thought) {
            Err(problem) if !matches!(problem.kind, ProblemKind::Stale | ProblemKind::NotFound) => {
                tracing::error!(game = room.id, error = problem.error, "a computer player could not move");
                // It tries again when someone next looks at the game.
                *room.slot() = None;
                room.changes.send_replace(Some(problem));
            }
            _ => {}
        });
    }

    fn slot(&self) -> MutexGuard<'_, Option<Table>> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Table {
    pub fn new(id: &str, rule_set: Arc<dyn RuleSet>, umpire: Umpire) -> Table {
        let header = umpire.header();
        let summary = Summary {
            id: id.to_owned(),
            game: header.game.clone(),
            name: header.scenario["name"]
                .as_str()
                .filter(|name| !name.is_empty())
                .unwrap_or("Untitled")
                .to_owned(),
            sides: Side::BOTH.map(|side| umpire.board().side_name(side).to_owned()),
            seats: header.seats.clone(),
            turn: 0,
            outcome: None,
            updated: 0,
        };
        Table { rule_set, umpire, summary, orders: Orders::default(), stored: 0, thinking_about: None }
    }

    fn load(club: &Club, id: &str) -> Result<Table, Problem> {
        let (save, summary, orders) = club.store.read(id)?.ok_or_else(no_such_game)?;
        let rule_set =
            club.rule_sets.named(&save.header.game).map_err(|why| ProblemKind::Storage.because(why))?.clone();
        let stored = save.journal.len();
        let umpire =
            Umpire::load(save, rule_set.opener()).map_err(|why| ProblemKind::Storage.because(why))?;
        let mut table = Table { rule_set, umpire, summary, orders, stored, thinking_about: None };
        table.settle()?;
        if table.umpire.journal().len() > stored {
            table.store(club)?;
        }
        Ok(table)
    }

    /// The sides that people play.
    pub fn people(&self) -> Vec<Side> {
        Side::BOTH.into_iter().filter(|&side| self.summary.seats[side] == Seat::Person {}).collect()
    }

    /// Fails unless a person plays `seat`. Nobody may see or play the computer's side.
    pub fn admit(&self, seat: Option<Side>) -> Result<(), Problem> {
        match seat {
            Some(side) if !self.people().contains(&side) => {
                Err(ProblemKind::Forbidden.because("the computer has that seat"))
            }
            _ => Ok(()),
        }
    }

    pub fn orders_of(&self, side: Side) -> Result<Json, Rejection> {
        let against_computer = self.summary.seats[!side].computer().is_some();
        let board = self.umpire.board();
        board
            .orders(self.orders[side].as_ref(), against_computer)
            .or_else(|_| board.orders(None, against_computer))
    }

    /// Two people at one screen share one undo.
    pub fn undo_for(&self, seat: Option<Side>) -> Option<Undo> {
        seat.and_then(|_| self.umpire.undo_for(&self.people()))
    }

    pub fn thought(&self) -> Option<Thought> {
        let Due::Decide { side } = self.umpire.due() else { return None };
        Some(Thought {
            player: self.summary.seats[side].computer()?.to_owned(),
            rule_set: self.rule_set.clone(),
            board: self.umpire.board().duplicate(),
            side,
            entry: self.umpire.newest(),
            stream: self.umpire.stream_for_thought(),
        })
    }

    /// Rolls dice and follows standing orders, until someone has to think.
    fn settle(&mut self) -> Result<(), Problem> {
        loop {
            match self.umpire.due() {
                Due::Roll { .. } | Due::Draw => {
                    self.umpire.draw().map_err(|why| ProblemKind::Fault.because(why))?
                }
                Due::Decide { side } if self.people().contains(&side) => {
                    let order = self.umpire.board().standing_order(side, &self.orders_of(side)?);
                    if order.is_none_or(|action| self.umpire.act(side, Hand::Orders, action).is_err()) {
                        return Ok(());
                    }
                }
                Due::Decide { .. } | Due::Over(_) => return Ok(()),
            }
        }
    }

    fn store(&mut self, club: &Club) -> Result<(), Problem> {
        self.summary.outcome = self.umpire.outcome().cloned();
        self.summary.turn = self.umpire.board().moment().turn;
        self.summary.updated = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let (header, records) = (self.umpire.header(), &self.umpire.journal()[self.stored..]);
        club.store.write(&Change {
            header,
            summary: &self.summary,
            orders: &self.orders,
            first: self.stored,
            records,
        })?;
        self.stored = self.umpire.journal().len();
        Ok(())
    }
}

fn no_such_game() -> Problem {
    ProblemKind::NotFound.because("there is no such game")
}

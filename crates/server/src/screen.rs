//! Two people at one screen: the view that they share, and the chances to react that need no stop of their own.

use engine::{Side, Viewer};
use umpire::{
    Board, Entry, Hand, Json,
    wire::{Due, Undo},
};

use crate::{
    party::Role,
    protocol::{Interruption, Problem, ProblemKind},
    table::Table,
};

impl Table {
    /// The view that a request asks for, if `role` may have it. A seat's own comes before the shared one.
    pub fn viewer(&self, role: Role, seat: Option<Side>, shared: bool) -> Result<Viewer, Problem> {
        self.admit_as(role, seat)?;
        if shared {
            self.admit_both()?;
        }
        Ok(if shared && seat.is_none() { Viewer::Shared } else { seat.into() })
    }

    pub fn admit_both(&self) -> Result<(), Problem> {
        if self.party.is_some() || self.people().len() < 2 {
            return Err(ProblemKind::Forbidden.because("only two people at one screen share a view"));
        }
        Ok(())
    }

    /// The undo that a viewer could make. At one screen it is the same for both sides.
    pub fn undo_seen_by(&self, role: Role, viewer: Viewer) -> Option<Undo> {
        self.undo_for(role, Side::BOTH.into_iter().find(|&side| viewer.plays(side)))
    }

    /// Settles the game, and goes past each chance to play a secret that will still be open at the next stop.
    pub fn settle_shared(&mut self) -> Result<(), Problem> {
        loop {
            self.settle()?;
            let board = self.umpire.board();
            let Some((side, action)) = self.waiver(board).filter(|_| self.stays_open(board)) else {
                return Ok(());
            };
            self.umpire.act(side, Hand::Orders, action)?;
        }
    }

    /// The chances that have gone by in this go with nothing rolled or chosen since, newest first.
    pub fn interruptions(&self, viewer: Viewer) -> Vec<Interruption> {
        let umpire = &self.umpire;
        if viewer != Viewer::Shared || !umpire.board().has_secrets() || umpire.outcome().is_some() {
            return Vec::new();
        }
        let waived = |number: u32| {
            let Entry::Action { by: Hand::Orders, .. } = umpire.journal()[number as usize].entry else {
                return None;
            };
            let before =
                umpire.board_at(number - 1).ok().filter(|before| same_go(&**before, umpire.board()))?;
            self.waiver(&*before).map(|(side, _)| Interruption { side, at: number - 1 })
        };
        umpire.line_of_play(umpire.newest()).map_while(waived).collect()
    }

    /// Fails unless `seat` can still take the chance that it had at the entry `at`.
    pub fn admit_interruption(&self, seat: Option<Side>, at: u32) -> Result<(), Problem> {
        self.admit_both()?;
        if !seat.is_some_and(|side| self.interruptions(Viewer::Shared).contains(&Interruption { side, at })) {
            return Err(ProblemKind::NotDue.because(format!("this seat has no chance open at entry {at}")));
        }
        Ok(())
    }

    fn waiver(&self, board: &dyn Board) -> Option<(Side, Json)> {
        let Due::Decide { side } = board.due() else { return None };
        Some((side, board.waiver(&self.orders_of(side).ok()?)?))
    }

    /// Whether waiving chances, from here on, comes to something that waits for a person.
    fn stays_open(&self, from: &dyn Board) -> bool {
        let mut board = from.duplicate();
        while let Some((side, action)) = self.waiver(&*board) {
            let mut waived = Entry::Action { side, by: Hand::Orders, action };
            if board.apply(&mut waived).is_err() || !same_go(&*board, from) {
                return false;
            }
            match board.due() {
                Due::Decide { side } => {
                    let order = self.orders_of(side).map(|orders| board.standing_order(side, &orders));
                    if matches!(order, Ok(None)) {
                        return true;
                    }
                }
                Due::Roll { .. } => return self.summary.own_dice,
                Due::Draw | Due::Over(_) => return false,
            }
        }
        false
    }
}

fn same_go(one: &dyn Board, other: &dyn Board) -> bool {
    let (one, other) = (one.moment(), other.moment());
    (one.turn, one.go) == (other.turn, other.go)
}

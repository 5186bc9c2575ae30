//! Two people at one screen: the view that they share, and chances to react that take no stop of their own.
//!
//! A chance that is only for playing a secret is offered beside a neighbouring decision: the one after it, if nothing
//! is rolled in between, or else the one before it, if that can be answered by merely carrying on. Whether and where
//! it is offered depends on no secret.

use engine::{Side, Viewer};
use umpire::{
    Board, Entry, Hand, Json,
    wire::{Due, Still, Undo},
};

use crate::{
    hosted_game::HostedGame,
    participants::Role,
    protocol::{Problem, ProblemKind, Reactions},
};

/// A decision of `side` that is on offer though it is not due.
struct Chance {
    side: Side,
    /// The entry that it was due at, or would be.
    at: u32,
    board: Box<dyn Board>,
}

/// What carrying on would lead to, as far as the next dice.
struct Ahead {
    /// The first is the decision that is due.
    steps: Vec<Entry>,
    chances: Vec<Chance>,
    end: Box<dyn Board>,
}

impl HostedGame {
    /// The view that a request asks for, if `role` may have it. A seat's own comes before the shared one.
    pub fn viewer(&self, role: Role, seat: Option<Side>, shared: bool) -> Result<Viewer, Problem> {
        self.admit_as(role, seat)?;
        if shared {
            self.admit_both()?;
        }
        Ok(if shared && seat.is_none() { Viewer::Shared } else { seat.into() })
    }

    pub fn admit_both(&self) -> Result<(), Problem> {
        if self.participants.is_some() || self.people().len() < 2 {
            return Err(ProblemKind::Forbidden.because("only two people at one screen share a view"));
        }
        Ok(())
    }

    /// The undo that a viewer could make. At one screen it is the same for both sides.
    pub fn undo_seen_by(&self, role: Role, viewer: Viewer) -> Option<Undo> {
        self.undo_for(role, Side::BOTH.into_iter().find(|&side| viewer.plays(side)))
    }

    pub fn reactions(&self, viewer: Viewer) -> Option<Reactions> {
        if viewer != Viewer::Shared {
            return None;
        }
        let (behind, ahead) = (self.behind(), self.ahead());
        let chances = || behind.iter().chain(ahead.iter().flat_map(|ahead| &ahead.chances));
        let sides: Vec<Side> =
            Side::BOTH.into_iter().filter(|&side| chances().any(|chance| chance.side == side)).collect();
        (!sides.is_empty()).then(|| Reactions { sides, coming: ahead.map(|ahead| ahead.end.scene(viewer)) })
    }

    /// The table as `side` sees it at each of its chances: those gone by, newest first, and then those to come.
    pub fn moments(&self, side: Side) -> Vec<Still> {
        let still = |Chance { at, board, .. }| Still {
            entry: at,
            moment: board.moment(),
            due: board.due(),
            prompt: board.prompt(side.into()),
            scene: board.scene(side.into()),
        };
        self.chances().filter(|chance| chance.side == side).map(still).collect()
    }

    /// The board at a chance that `seat` is offered.
    pub fn board_of_chance(&self, seat: Option<Side>, at: u32) -> Result<Box<dyn Board>, Problem> {
        self.admit_both()?;
        let chance = self.chances().find(|chance| (Some(chance.side), chance.at) == (seat, at));
        let missing = || ProblemKind::NotDue.because(format!("this seat has no chance open at entry {at}"));
        chance.map(|chance| chance.board).ok_or_else(missing)
    }

    /// Applies an action from the shared screen: at the decision that is due, or `at` a chance that is on offer.
    pub fn act_shared(&mut self, side: Side, action: Json, at: Option<u32>) -> Result<(), Problem> {
        let mut step = Entry::Action { side, by: Hand::Person, action };
        let mut board = match at {
            Some(at) => self.board_of_chance(Some(side), at)?,
            None => self.umpire.board().duplicate(),
        };
        self.umpire.is_in_play()?;
        board.apply(&mut step)?;

        let mut steps = self.ahead().map(|ahead| ahead.steps).unwrap_or_default();
        match at {
            None if steps.first() == Some(&step) => {}
            None => steps = vec![step],
            Some(at) => {
                steps.truncate(at.saturating_sub(self.umpire.newest()) as usize);
                steps.push(step);
                if at < self.umpire.newest() {
                    self.umpire.reopen(at, side)?;
                }
            }
        }
        steps.into_iter().try_for_each(|step| self.umpire.step(step))?;
        self.settle_shared()
    }

    /// Settles the game, and goes past each chance that will still be on offer at the next stop.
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

    fn chances(&self) -> impl Iterator<Item = Chance> {
        self.behind().into_iter().chain(self.ahead().into_iter().flat_map(|ahead| ahead.chances))
    }

    fn keeps_secrets(&self) -> bool {
        self.umpire.board().has_secrets() && self.umpire.outcome().is_none()
    }

    /// The chances that have gone by in this go with nothing rolled or chosen since, newest first.
    fn behind(&self) -> Vec<Chance> {
        let umpire = &self.umpire;
        let waived = |number: u32| {
            let Entry::Action { by: Hand::Orders, .. } = umpire.journal()[number as usize].entry else {
                return None;
            };
            let board = umpire.board_at(number - 1).ok().filter(|board| same_go(&**board, umpire.board()))?;
            self.waiver(&*board).map(|(side, _)| Chance { side, at: number - 1, board })
        };
        umpire.line_of_play(umpire.newest()).take_while(|_| self.keeps_secrets()).map_while(waived).collect()
    }

    /// `None` unless carrying on leads to chances and then to the program's dice. Real dice wait anyway.
    fn ahead(&self) -> Option<Ahead> {
        let Due::Decide { side } = self.umpire.due() else { return None };
        let action =
            self.umpire.board().carrying_on().filter(|_| self.keeps_secrets() && !self.summary.own_dice)?;
        let mut step = Entry::Action { side, by: Hand::Person, action };
        let (mut steps, mut chances, mut board) = (Vec::new(), Vec::new(), self.umpire.board().duplicate());
        loop {
            board.apply(&mut step).ok()?;
            steps.push(step);
            let Due::Decide { side } = board.due() else {
                return (!chances.is_empty()).then_some(Ahead { steps, chances, end: board });
            };
            let action = self.standing_order(&*board, side).or_else(|| {
                let at = self.umpire.newest() + steps.len() as u32;
                chances.push(Chance { side, at, board: board.duplicate() });
                self.waiver(&*board).map(|(_, action)| action)
            })?;
            step = Entry::Action { side, by: Hand::Orders, action };
        }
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
                Due::Decide { side } if self.standing_order(&*board, side).is_none() => return true,
                Due::Decide { .. } => {}
                Due::Roll { .. } => return self.summary.own_dice,
                Due::Draw | Due::Over(_) => return false,
            }
        }
        false
    }

    fn waiver(&self, board: &dyn Board) -> Option<(Side, Json)> {
        let Due::Decide { side } = board.due() else { return None };
        Some((side, board.waiver(&self.orders_of(side).ok()?)?))
    }

    fn standing_order(&self, board: &dyn Board, side: Side) -> Option<Json> {
        board.standing_order(side, &self.orders_of(side).ok()?)
    }
}

fn same_go(one: &dyn Board, other: &dyn Board) -> bool {
    let (one, other) = (one.moment(), other.moment());
    (one.turn, one.go) == (other.turn, other.go)
}

//! One game in memory: its umpire, its people, and how much of it is in the database.

use std::sync::Arc;

use engine::Side;
use umpire::{
    Hand, Json, Rejection, Source, Umpire,
    wire::{Due, Seat},
};

use crate::{
    GameError, RuleSet,
    context::Context,
    participants::{Chat, Participants},
    protocol::{Problem, ProblemKind, Summary},
    store::{Orders, Stored},
};

pub struct HostedGame {
    pub rule_set: Arc<dyn RuleSet>,
    pub umpire: Umpire,
    pub summary: Summary,
    pub orders: Orders,
    /// Its players, if it is a linked game.
    pub participants: Option<Participants>,
    /// Its players, if it is not linked and they have names.
    pub at_one_screen: Option<Participants>,
    pub chat: Chat,
    /// The entry that a computer player is working on an answer to.
    pub thinking_about: Option<u32>,
    /// How many records are in the database. With none, a write replaces all that is there.
    pub stored: usize,
    /// How often it has been written.
    pub revision: u32,
}

impl HostedGame {
    pub fn new(
        id: &str,
        rule_set: Arc<dyn RuleSet>,
        umpire: Umpire,
        players: Option<Participants>,
    ) -> HostedGame {
        let (at_one_screen, participants) = match players {
            Some(players) if players.at_one_screen => (Some(players), None),
            linked => (None, linked),
        };
        let header = umpire.header();
        let name = header.scenario["name"].as_str().filter(|name| !name.is_empty()).unwrap_or("Untitled");
        let summary = Summary {
            id: id.to_owned(),
            game: header.game.clone(),
            name: name.to_owned(),
            sides: Side::BOTH.map(|side| umpire.board().side_name(side).to_owned()),
            seats: header.seats.clone(),
            turn: 0,
            outcome: None,
            updated: 0,
            teams: None,
            own_dice: header.own_dice,
            set_out_at: None,
            mapless: header.scenario["mapless"] == true,
            campaign: None,
            counted: false,
        };
        let (orders, chat) = Default::default();
        HostedGame {
            rule_set,
            umpire,
            summary,
            orders,
            participants,
            at_one_screen,
            chat,
            thinking_about: None,
            stored: 0,
            revision: 0,
        }
    }

    pub fn load(context: &Context, id: &str) -> Result<HostedGame, Problem> {
        let Stored { revision, save, was_upgraded, summary, orders, participants, remarks } =
            context.store.read(id)?.ok_or_else(no_such_game)?;
        let unloadable = |why| ProblemKind::Storage.because(format!("this game cannot be loaded: {why}"));
        let entries = save.journal.len();
        let stored = if was_upgraded { 0 } else { entries };
        let ((rule_set, umpire), chat) =
            (context.rule_sets.load(save).map_err(unloadable)?, Chat::loaded(remarks));
        let mut hosted = HostedGame {
            summary,
            orders,
            chat,
            stored,
            revision,
            ..HostedGame::new(id, rule_set, umpire, participants)
        };
        hosted.settle()?;
        if hosted.umpire.journal().len() > entries {
            hosted.store(context)?;
        }
        Ok(hosted)
    }

    /// The sides that people play.
    pub fn people(&self) -> Vec<Side> {
        Side::BOTH.into_iter().filter(|&side| self.summary.seats[side] == Seat::Person {}).collect()
    }

    /// Fails unless the owner may see and play `seat` with no key: never the computer's, or a linked game's.
    pub fn admit(&self, seat: Option<Side>) -> Result<(), Problem> {
        match seat {
            Some(_) if self.participants.is_some() => {
                Err(ProblemKind::Forbidden.because("that seat is played by its link"))
            }
            Some(side) if !self.people().contains(&side) => {
                Err(ProblemKind::Forbidden.because("the computer has that seat"))
            }
            _ => Ok(()),
        }
    }

    pub fn admit_computer(&self) -> Result<(), GameError> {
        self.umpire.board().admit_computer().map_err(GameError::NoComputer)
    }

    pub fn orders_of(&self, side: Side) -> Result<Json, Rejection> {
        let against_computer = self.summary.seats[!side].computer().is_some();
        let board = self.umpire.board();
        board
            .orders(self.orders[side].as_ref(), against_computer)
            .or_else(|_| board.orders(None, against_computer))
    }

    /// Answers the die that an own-dice game is waiting for, and with `rest`, has the program roll those after it.
    pub fn roll(&mut self, face: Option<u8>, rest: bool) -> Result<(), Rejection> {
        match face {
            Some(face) => self.umpire.roll(face, Source::Typed)?,
            None => self.umpire.draw()?,
        }
        while rest && self.umpire.draw().is_ok() {}
        Ok(())
    }

    /// Rolls dice and follows standing orders, until someone has to think or to roll a real die.
    pub fn settle(&mut self) -> Result<(), Problem> {
        loop {
            if self.follow_the_team() {
                continue;
            }
            match self.umpire.due() {
                // The computer's secret dice stay its own.
                Due::Roll { side, secret, .. }
                    if self.summary.own_dice
                        && (!secret || side.is_some_and(|side| self.people().contains(&side))) =>
                {
                    return Ok(());
                }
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

    pub fn store(&mut self, context: &Context) -> Result<(), Problem> {
        let has_just_ended = self.summary.outcome.is_none() && self.umpire.outcome().is_some();
        self.summary.outcome = self.umpire.outcome().cloned();
        self.summary.turn = self.umpire.board().moment().turn;
        self.summary.teams = self.participants.as_ref().map(Participants::names);
        self.summary.updated = context.seconds_since_1970();
        self.chat.date_unstored(self.summary.updated);
        context.store.write(self)?;
        self.stored = self.umpire.journal().len();
        self.revision += 1;
        self.chat.mark_stored();
        if has_just_ended {
            tracing::info!(game = self.summary.id, turns = self.summary.turn, "game over");
        }
        Ok(())
    }
}

pub fn no_such_game() -> Problem {
    ProblemKind::NotFound.because("there is no such game")
}

//! C2 and T5: getting ready, the turns, the phases that a file plays within them, and the end.

use std::sync::Arc;

use engine::{Game, Next, Side, require};
use language::{Period, hooks, limits, orders};
use tabletop::Status;

use super::{Board, BoardMut, special};
use crate::state::{Ending, Play, Stage, side_of};
use crate::{Event, Refusal};

impl<'a> Board<'a> {
    /// Who is to decide, if anyone is.
    pub(crate) fn deciding(self) -> Option<Side> {
        if let Next::Decide(side) = self.game.next(self.state) { Some(side) } else { None }
    }

    /// The phase that is being played, if a piece has a part in it.
    #[inline]
    pub(crate) fn is_called(self, id: u16) -> Result<&'a Play, Refusal> {
        let play = self.state.plays.last().filter(|play| !play.is_over).ok_or(Refusal::NotNow)?;
        self.on_table(id)?;
        require(side_of(id) == play.side, Refusal::NotYours(id))?;
        require(play.only.is_none_or(|only| only == id), Refusal::NotItsGo(id))?;
        require(!play.resting.contains(&id), Refusal::HasActed(id)).map(|()| play)
    }

    /// A card that a side may hold counts as held, so that a phase that passes by itself gives nothing away.
    pub(crate) fn anyone_can_act(self) -> bool {
        let mut ids = self.state.plays.last().into_iter().flat_map(|play| self.state.ids(play.side));
        ids.any(|id| self.is_called(id).is_ok() && orders::has_an_action(self.game, self.state, id))
    }

    /// Those that have not been lost.
    pub(crate) fn left(self, side: Side) -> usize {
        self.state.pieces[side].len() - self.state.count(side, Status::Fallen)
    }
}

impl BoardMut<'_> {
    /// Goes on until someone must decide, or the file's rules have something to do.
    pub(crate) fn carry_on(&mut self) {
        while !self.state.memory.holds_play() && self.state.dealing.is_none() {
            if self.state.stage == Stage::Battle && self.ends_at_once() {
                return;
            }
            match self.state.stage {
                Stage::Muster if self.board().is_shopping() => return,
                Stage::Deploy if self.state.count(self.state.go, Status::Waiting) > 0 => return,
                Stage::Muster | Stage::Deploy => self.next_to_get_ready(),
                Stage::Battle if self.state.turn < self.game.rules().turn_limit => self.begin_turn(),
                Stage::Battle => {
                    self.state.stage = Stage::TimeUp;
                    self.state.plays.clear();
                    if !special::time_up(self.game, self.state) {
                        self.count_up();
                    }
                }
                Stage::TimeUp => self.count_up(),
                Stage::Over(..) => return,
            }
        }
    }

    /// Each side buys its army, and then each deploys.
    pub(super) fn next_to_get_ready(&mut self) {
        self.state.go = !self.state.go;
        match (self.state.go, self.state.stage) {
            (Side::Second, _) => {}
            (_, Stage::Muster) => self.state.stage = Stage::Deploy,
            _ => {
                let start = self.game.scenario.start;
                (self.state.stage, self.state.go) = (Stage::Battle, start.go);
                (self.state.turn, self.state.last_loss) = (start.turn - 1, start.turn - 1);
                if !self.game.scenario.tokens.under_way {
                    special::battle_begins(self.game, self.state);
                }
            }
        }
    }

    fn begin_turn(&mut self) {
        self.state.dawn = None;
        self.state.plays.clear();
        self.state.dawn = Some(Arc::new(self.state.clone()));
        self.state.turn += 1;
        let turn = self.state.turn;
        self.tell(|| Event::Began { turn, side: None });
        self.state.memory.begin(&self.game.program, Period::Turn);
        hooks::step(self.game, self.state, self.game.each_turn, &[]);
        special::turn_begins(self.game, self.state);
    }

    pub(super) fn begin_go(&mut self, side: Side) {
        let turn = self.state.turn;
        self.state.go = side;
        self.tell(|| Event::Began { turn, side: Some(side) });
        self.state.memory.begin(&self.game.program, Period::Go);
        special::go_begins(self.game, self.state, side);
    }

    /// One that is played within another, such as a reaction, clears no marks.
    pub(super) fn open_phase(&mut self, phase: u8, side: Option<Side>, only: Option<u16>, actions: u8) {
        if self.state.plays.is_empty() {
            self.state.memory.begin(&self.game.program, Period::Phase);
        }
        self.state.plays.truncate(limits::DEPTH.into());
        let (taken, resting) = Default::default();
        self.state.plays.push(Play {
            phase,
            side: side.unwrap_or(self.state.go),
            only,
            actions,
            taken,
            resting,
            is_over: side.is_none(),
        });
        special::phase_begins(self.game, self.state);
    }

    /// One piece, or with none the whole side, does no more in this phase.
    pub(super) fn pass(&mut self, piece: Option<u16>) {
        let Some(play) = self.state.plays.last_mut() else { return };
        let (side, phase) = (play.side, play.phase);
        play.resting.extend(piece);
        play.is_over |= piece.is_none();
        self.tell(|| Event::Passed { side, piece, phase });
    }

    /// T5: ends the game if a side has nothing on the table and nothing to come, and says whether it has.
    pub(crate) fn ends_at_once(&mut self) -> bool {
        let is_there = |piece: &crate::state::Piece| {
            matches!(piece.status, Status::Standing | Status::Coming | Status::Waiting)
        };
        let there = Side::BOTH.map(|side| self.state.pieces[side].iter().any(is_there));
        if there != [true; 2] {
            match Side::BOTH.map(|side| self.board().left(side) > 0) {
                // Some have left the table, so it is no defeat.
                [true, true] => self.count_up(),
                left => self.end(Side::ahead(left), Ending::WipedOut),
            }
        }
        there != [true; 2]
    }

    /// T5: the higher score wins, and with equal scores the side with more pieces left.
    pub(super) fn count_up(&mut self) {
        match Side::ahead(self.state.scores) {
            Some(side) => self.end(Some(side), Ending::Score),
            None => self.end(Side::ahead(Side::BOTH.map(|side| self.board().left(side))), Ending::Numbers),
        }
    }

    pub(super) fn end(&mut self, winner: Option<Side>, ending: Ending) {
        if !matches!(self.state.stage, Stage::Over(..)) {
            (self.state.stage, self.state.dawn) = (Stage::Over(winner, ending), None);
            self.tell(|| Event::Ended { winner, ending });
        }
    }
}

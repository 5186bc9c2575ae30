//! H12 and H13, Bedlam: a die says who acts, and those whom it passes over grow angry.

use engine::{Side, Sink};

use super::{Board, BoardMut};
use crate::state::Due;
use crate::{Event, Phase, PieceId, RageCause};

impl Board<'_> {
    /// Ruling: twice as many faces as the larger tribe has hominids.
    pub fn bedlam_faces(self) -> u8 {
        2 * self.game.members(Side::First).len().max(self.game.members(Side::Second).len()) as u8
    }

    /// The first tribe has the odd numbers and the second the even, in file order.
    pub fn number(self, id: PieceId) -> Option<u8> {
        self[id].side.map(|side| 2 * self.game.place(side, id) + 1 + side.index() as u8)
    }

    /// The living hominid with a number.
    pub fn numbered(self, number: u8) -> Option<PieceId> {
        let (side, place) = (Side::BOTH[usize::from(number.checked_sub(1)? % 2)], (number - 1) / 2);
        self.game.members(side).nth(place.into()).filter(|&id| self[id].stands())
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Goes back to the die, between one hominid's action and the next.
    pub(super) fn await_the_call(&mut self) {
        (self.state.actor, self.state.go) = (None, Side::First);
        self.open(Phase::Bedlam);
    }

    pub(super) fn roll_or_end_bedlam(&mut self) {
        if self.state.rolls < self.game.rules().bedlam_rolls {
            self.state.due = Due::CallDie;
            return;
        }
        // H13.
        for id in self.state.ids() {
            if !std::mem::take(&mut self.state[id].called) && self.state[id].stands() {
                self.gain_rage(id, self.game.rules().overlooked_rage, RageCause::Overlooked);
            }
        }
        self.after_both_tribes();
    }

    /// Ruling: it lobs, rushes, scraps and backs off, alone. A number with no living hominid is wasted.
    pub(super) fn call(&mut self, die: u8) {
        let (piece, faces) = (self.board().numbered(die), self.board().bedlam_faces());
        self.state.rolls += 1;
        self.tell(|| Event::Called { die, faces, piece });
        if let Some(id) = piece {
            self.give_the_floor(id, Phase::Lob);
        }
        self.carry_on();
    }

    pub(super) fn give_the_floor(&mut self, id: PieceId, phase: Phase) {
        self.state[id].called = true;
        self.state.go = self.state[id].side.unwrap_or_default();
        self.a_go_begins();
        self.act_alone(id, phase);
    }
}

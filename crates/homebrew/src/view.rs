//! What one viewer may know, which is all but the other side's hand and what it has sealed.

use engine::{Share, Side, Stream, Viewer};
use language::whole::{self, Asked, Way};

use crate::rules::Board;
use crate::{Action, State};

/// The ways of taking one action that are looked at.
const MOST_WAYS: usize = 100;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) board: Board<'a>,
    pub(crate) viewer: Viewer,
    pub(crate) share: &'a Share,
}

impl<'a> View<'a> {
    pub(crate) fn hand(self, side: Side) -> Option<&'a [u8]> {
        self.viewer.is(side).then(|| &self.board.state.hands[side].held[..])
    }

    /// Whether the viewer can see that a side has a card, if one is needed.
    pub(crate) fn can_pay(self, side: Side, card: Option<u8>) -> bool {
        card.is_none_or(|card| self.hand(side).is_some_and(|hand| hand.contains(&card)))
    }

    pub(crate) fn deciding(self) -> Option<Side> {
        self.board.deciding()
    }

    pub(crate) fn decides(self) -> bool {
        self.share.is_asked && self.deciding().is_some_and(|side| self.viewer.plays(side))
    }

    pub(crate) fn asked(self) -> Option<Asked> {
        whole::asked(self.board.game, self.board.state)
    }

    /// The action, if the viewer may send it now. It must be one that plays no card which the viewer cannot see.
    pub(crate) fn allowed(self, action: Action) -> Option<Action> {
        let is_theirs = self.decides() && self.share.allows(action.piece().as_slice());
        (is_theirs && self.board.check(&action).is_ok()).then_some(action)
    }

    /// Visits each way in which the viewer knows that a piece can act now.
    pub(crate) fn ways(self, id: u16, most: Option<usize>, mut visit: impl FnMut(Way)) {
        let Board { game, state } = self.board;
        if state.dealing.is_none() && (state.memory.is_waiting() || self.board.is_called(id).is_ok()) {
            whole::ways_for(game, state, id, most.unwrap_or(MOST_WAYS), |way| {
                if self
                    .can_pay(crate::state::side_of(id), game.action_of(&way).and_then(|action| action.card))
                {
                    visit(way);
                }
            });
        }
    }

    pub(crate) fn can_act(self, id: u16) -> bool {
        let mut can = false;
        self.ways(id, Some(1), |_| can = true);
        can
    }

    pub(crate) fn guess(self, stream: &mut Stream) -> State {
        let (game, mut state) = (self.board.game, self.board.state.clone());
        if !game.program.has_secrets() {
            return state;
        }
        state.dawn = None;
        whole::guess_secrets(game, &mut state, self.viewer, stream);
        for side in Side::BOTH.into_iter().filter(|&side| !self.viewer.is(side)) {
            let hand = &mut state.hands[side];
            for _ in 0..std::mem::take(&mut hand.held).len() {
                let deck = game.left_to_deal(hand);
                hand.held.extend(stream.pick(&deck).copied());
            }
            hand.held.sort_unstable();
        }
        state
    }
}

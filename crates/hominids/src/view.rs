//! What one viewer knows, and may do.

use engine::{Share, Viewer};
use language::present::Seat;

use crate::rules::Board;
use crate::state::Due;
use crate::{Action, Phase, Piece, PieceId, State, Status};

/// What one viewer may know.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) board: Board<'a>,
    pub(crate) viewer: Viewer,
    pub(crate) share: &'a Share,
}

impl<'a> View<'a> {
    /// Whether the decision that is due is the viewer's.
    pub(crate) fn decides(self) -> bool {
        self.board.deciding().is_some_and(|side| self.viewer.plays(side))
            && self.share.is_asked
            && !self.must_look()
    }

    /// Whether a shared screen is waiting for a tribe with hominids in hiding to deploy or to rush. They stand in
    /// their friends' way, so no such move can be shown or judged in the open.
    pub(crate) fn must_look(self) -> bool {
        let state = self.board.state;
        let hides = |piece: &Piece| {
            piece.hidden
                && piece.side == Some(state.go)
                && matches!(piece.status, Status::Standing | Status::Waiting)
        };
        self.viewer == Viewer::Shared
            && !self.board.is_a_rules_turn()
            && state.due == Due::Decision
            && matches!(state.phase, Phase::Deploy | Phase::Rush)
            && state.pieces().iter().any(hides)
    }

    /// Whether the viewer knows where a piece is.
    pub(crate) fn sees(self, id: PieceId) -> bool {
        !self.board[id].hidden || self.board[id].side == self.viewer.side()
    }

    /// The action, if the viewer may send it now.
    pub(crate) fn allowed(self, action: Action) -> Option<Action> {
        let may_send = self.decides() || self.must_look() && action == Action::Pass;
        (may_send && self.share.allows(&action.actors()) && self.board.check(&action).is_ok())
            .then_some(action)
    }

    /// Whether a piece can still act, or be moved, in the decision that is due, other than by a team-mate.
    pub(crate) fn is_ready(self, id: PieceId) -> bool {
        let (board, state) = (self.board, self.board.state);
        let mover = if let Due::Knock { blow, .. } = state.due { blow.by } else { id };
        if !self.share.allows(&[mover.0.into()]) {
            return false;
        }
        let is_offered = language::orders::is_offered(board.game, state, id.0.into()) && self.sees(id);
        if is_offered || board.is_a_rules_turn() {
            return is_offered;
        }
        match (state.due, state.phase) {
            (Due::Knock { blow, .. }, _) => blow.victim == id,
            (Due::Decision, Phase::Deploy) => board.waiting(state.go).any(|waiting| waiting == id),
            (Due::Decision, Phase::Scrap) => board.unfought().any(|bout| bout.piece == id),
            (Due::Decision, Phase::Lob) => board.ready().any(|ready| ready == id) && board.has_a_lob(id),
            (Due::Decision, phase) => {
                board.ready().any(|ready| ready == id) && (phase == Phase::Enrage || board.can_act(id))
            }
            _ => false,
        }
    }

    pub(crate) fn seat(self) -> Seat<'a> {
        Seat { viewer: self.viewer, share: self.share }
    }

    /// A copy of the state to try things in, with nothing in it that the viewer cannot see.
    pub(crate) fn as_known(self) -> State {
        self.board.without_secrets(self.viewer.side())
    }
}

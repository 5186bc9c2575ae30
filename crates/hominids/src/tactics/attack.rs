//! The best use of one hominid's Lob phase: a rock, or a shaman's rite.

use super::Judge;
use crate::{Action, Piece, PieceId};

impl Judge<'_> {
    /// The best that it can do, unless that is nothing.
    #[inline]
    pub(super) fn best_attack(self, piece: PieceId) -> Option<Action> {
        let (board, thrower) = (self.board, &self.board[piece]);
        let foes = board.state.roster.foes_of(board.state.go).iter();
        let lobs = foes.map(|&target| (self.lob_appeal(thrower, &board[target]), Some(target)));
        let (gain, target) = lobs.fold((0.0, None), |best, lob| if lob.0 > best.0 { lob } else { best });
        let target =
            target.filter(|&target| board.may_lob(thrower) && board.can_hit(thrower, &board[target]));
        let mut best = (gain, target.map(|target| Action::Lob { piece, target }));
        if board.game.profile(thrower).has_rites() {
            for (gain, rite) in self.rites(piece) {
                if gain > best.0 + 0.01 {
                    best = (gain, Some(rite));
                }
            }
        }
        best.1
    }

    /// All that it can do, with what each is worth.
    pub(super) fn attacks(self, piece: PieceId) -> impl Iterator<Item = (f64, Action)> {
        let (board, thrower) = (self.board, self.board.piece(piece));
        let foes = board.state.roster.foes_of(board.state.go).iter().copied();
        let in_range =
            foes.filter(move |&target| board.may_lob(thrower) && board.can_hit(thrower, &board[target]));
        let lobs = in_range
            .map(move |target| (self.lob_appeal(thrower, &board[target]), Action::Lob { piece, target }));
        lobs.chain(self.rites(piece))
    }

    fn rites(self, shaman: PieceId) -> impl Iterator<Item = (f64, Action)> {
        let (board, faces) = (self.board, self.board.rules().heal_die);
        let heals = f64::from(board.healing_faces()) / f64::from(faces);
        // What a change to a friend is worth, counting the lob that it has yet to throw.
        let change = move |id: PieceId, after: Piece| {
            let foes = board.state.roster.foes_of(board.state.go);
            let throws = id != shaman && board.ready().any(|ready| ready == id);
            let value =
                |piece: &Piece| self.worth(piece) + if throws { self.best_lob(piece, foes).0 } else { 0.0 };
            (if board.dies_of_wounds(&after) { 0.0 } else { value(&after) }) - value(&board[id])
        };
        board.rites(shaman).map(move |rite| match rite {
            Action::Heal { target, .. } => {
                (heals * change(target, Piece { wounds: board[target].wounds - 1, ..board[target] }), rite)
            }
            Action::Channel { from, to, .. } => {
                let given = change(to, Piece { rage: board[to].rage.saturating_add(1), ..board[to] });
                (given + change(from, Piece { rage: board[from].rage - 1, ..board[from] }), rite)
            }
            _ => (0.0, rite),
        })
    }
}

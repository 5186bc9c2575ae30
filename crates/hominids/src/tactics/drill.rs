//! `drill`: does what looks best at the moment, as a sensible person would.

use engine::{Pick, Player, Stream};

use super::{Judge, Weights};
use crate::state::Due;
use crate::tactics::routes::Path;
use crate::{Action, Hominids, Phase, PieceId, View};

/// The default computer player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drill;

impl Player<Hominids> for Drill {
    fn choose(&mut self, view: View<'_>, stream: &mut Stream) -> Action {
        Judge::usual(view.board).choose(stream)
    }
}

/// The same player, while it is being coached.
impl Player<Hominids> for Weights {
    fn choose(&mut self, view: View<'_>, stream: &mut Stream) -> Action {
        Judge::new(view.board, self).choose(stream)
    }
}

/// Destinations whose paths are found before it settles for the best so far.
const MOST_TRIES: usize = 3;

impl Judge<'_> {
    fn choose(self, stream: &mut Stream) -> Action {
        let hiding = (self.board.state.phase == Phase::Deploy).then(|| self.hiding_place(stream));
        hiding.flatten().or_else(|| self.best()).unwrap_or(Action::Pass)
    }

    /// The action that looks best, unless that is to pass.
    pub(super) fn best(self) -> Option<Action> {
        let (board, side) = (self.board, self.board.state.go);
        if let Due::Knock { blow, row } = board.state.due {
            let to = self
                .knock_destinations(blow.victim, blow.by, board.knock_distance(blow.victim, row))
                .first()?
                .at;
            return (to != board[blow.victim].at()).then_some(Action::Knock { to });
        }
        match board.state.phase {
            Phase::Deploy => Some(Action::DeployAll),
            Phase::Enrage => {
                Some(Action::Enrage { piece: board.standing(side).best_by(|&id| self.rage_gain(id))? })
            }
            Phase::Lob => board.ready().find_map(|piece| self.best_attack(piece)),
            Phase::Rush => {
                let (piece, has_others) =
                    (self.next_mover()?, || board.ready().filter(|&id| board.can_act(id)).nth(1));
                let path = self.best_rush(piece);
                (path.cost.0 > 0.0 || has_others().is_some()).then(|| path.rush(piece))
            }
            _ => {
                let (gain, bout) =
                    board.unfought().map(|bout| (self.bout_gain(bout), bout)).best_by(|it| it.0)?;
                (gain > 0.0).then_some(Action::Scrap { piece: bout.piece, target: bout.target })
            }
        }
    }

    /// A destination is scored as if the way were clear, so each is scored again where its path really ends.
    fn best_rush(self, id: PieceId) -> Path {
        let (board, piece, outlook) = (self.board, &self.board[id], self.outlook(id));
        let destinations = outlook.destinations();
        let staying = destinations
            .iter()
            .find(|destination| destination.at == piece.at())
            .map_or(f64::MIN, |destination| destination.score);
        let mut best = (staying, Path::staying(piece.at()));
        for destination in destinations.iter().take(MOST_TRIES) {
            if destination.score <= best.0 {
                break;
            }
            let path = board.skirt(id, destination.at, outlook.allowance);
            let is_as_scored = path.to.distance_squared(destination.at) < 1e-6;
            let score = if is_as_scored { destination.score } else { outlook.place(path.to) };
            if score > best.0 {
                best = (score, path);
            }
        }
        // Of two that are wedged at a gap, the one behind gives way, or else the second to move.
        let mut routes = outlook.lure.iter().flat_map(|lure| &lure.detour).chain(&outlook.detour);
        if let Some(route) = routes.find(|route| route.has_a_gap()).filter(|_| best.1.cost.0 < 0.1) {
            let room = piece.base.radius * 2.0;
            let goes_first = |&friend: &PieceId| {
                board.has_acted(friend)
                    || route.lead_of(&board.going(piece), board[friend].at(), room).is_some()
            };
            let mut friends = board.standing(board.state.go).filter(goes_first);
            if let Some(friend) = friends.find(|&friend| piece.is_within(room.0 * 0.7, &board[friend])) {
                let away = (piece.at() - board[friend].at()).unit().unwrap_or_default();
                let steps = [away, away.right(), -away.right()].map(|way| {
                    let to = board
                        .slide(
                            id,
                            piece.at() + way * (room * 1.5).min(outlook.allowance),
                            board.state.roster.known_to(piece.side),
                        )
                        .0;
                    board.skirt(id, to, outlook.allowance)
                });
                return steps
                    .into_iter()
                    .best_by(|step| step.to.distance(board[friend].at()).0)
                    .unwrap_or(best.1);
            }
        }
        best.1
    }
}

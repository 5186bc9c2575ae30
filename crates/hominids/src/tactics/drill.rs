//! `drill`: does what looks best at the moment, as a sensible person would.

use engine::{Pick, Player, Stream};

use super::{Judge, Weights};
use crate::state::{Bout, Due};
use crate::tactics::routes::Path;
use crate::{Action, Hominids, Phase, PieceId, View};

/// The default computer player.
#[derive(Clone, Copy, Debug)]
pub struct Drill(pub Weights);

impl Default for Drill {
    fn default() -> Drill {
        Drill(Weights::USUAL)
    }
}

impl Player<Hominids> for Drill {
    fn choose(&mut self, view: View<'_>, stream: &mut Stream) -> Action {
        let judge = Judge::new(view.board, &self.0);
        let hiding = (view.board.state.phase == Phase::Deploy).then(|| judge.hiding_place(stream));
        hiding.flatten().or_else(|| judge.best()).unwrap_or(Action::Pass)
    }
}

/// Destinations whose paths are found before it settles for the best so far.
const MOST_TRIES: usize = 3;

impl Judge<'_> {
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
                let mut movers = board.ready().filter(|&id| board.can_act(id));
                let piece = movers.next()?;
                let path = self.best_rush(piece);
                (path.cost.0 > 0.0 || movers.next().is_some()).then(|| path.rush(piece))
            }
            _ => {
                let (gain, bout) =
                    board.unfought().map(|bout| (self.bout_gain(bout), bout)).best_by(|it| it.0)?;
                (gain > self.weights.caution)
                    .then_some(Action::Scrap { piece: bout.piece, target: bout.target })
            }
        }
    }

    /// A scrap's own gain, and what it does for those waiting to fight the same enemy.
    pub(super) fn bout_gain(self, bout: &Bout) -> f64 {
        let waiting = self.board.unfought().filter(|other| other.target == bout.target).count() - 1;
        self.scrap_gain(&self.board[bout.piece], &self.board[bout.target], 0)
            + self.weights.gang * waiting as f64
    }

    /// A destination is scored as if the way were clear, so each is scored again where its path really ends.
    fn best_rush(self, id: PieceId) -> Path {
        let (board, piece, threats) = (self.board, &self.board[id], self.threats(id));
        let (destinations, allowance) = (self.rush_destinations(id, &threats), board.allowance(piece));
        let staying = destinations
            .iter()
            .find(|destination| destination.at == piece.at())
            .map_or(f64::MIN, |destination| destination.score);
        let mut best = (staying, Path::staying(piece.at()));
        for destination in destinations.iter().take(MOST_TRIES) {
            if destination.score <= best.0 {
                break;
            }
            let path = board.skirt(id, destination.at, allowance);
            let score = match path.via.is_empty()
                && path.to.distance_squared(piece.at().toward(destination.at, allowance)) < 1e-6
            {
                true => destination.score,
                // The way round may lead away from the destination, and would never be begun if that counted against it.
                false if destination.closing && allowance.within(path.cost) => {
                    let nearer = piece.at().distance(destination.at) - path.to.distance(destination.at);
                    self.place(id, path.to, &threats)
                        + threats.lure.map_or(threats.urge, |lure| threats.urge + lure.per_inch)
                            * (path.cost - nearer).0
                }
                false => self.place(id, path.to, &threats),
            };
            if score > best.0 {
                best = (score, path);
            }
        }
        best.1
    }
}

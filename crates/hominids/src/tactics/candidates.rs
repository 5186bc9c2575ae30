//! The actions worth a look-ahead player's time, best first.
//!
//! Lobs and rushes are offered for one hominid at a time. The order in which hominids act seldom matters,
//! and offering every order would spread a search over many copies of the same plan.

use engine::Stream;
use smallvec::SmallVec;

use super::Judge;
use crate::state::Due;
use crate::tactics::routes::Path;
use crate::{Action, Phase, PieceId};

const MOST_OF_A_KIND: usize = 12;

/// Adds the best-scored of some actions, in order.
fn offer(actions: &mut Vec<Action>, scored: impl Iterator<Item = (f64, Action)>) {
    let mut scored: SmallVec<[_; MOST_OF_A_KIND]> = scored.collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    actions.extend(scored.into_iter().take(MOST_OF_A_KIND).map(|(_, action)| action));
}

impl Judge<'_> {
    pub(super) fn candidates(self, actions: &mut Vec<Action>) {
        let start = actions.len();
        if self.board.state.phase == Phase::Deploy {
            let stream = &mut Stream::new(self.board.waiting(self.board.state.go).count() as u64);
            actions.extend((0..MOST_OF_A_KIND).filter_map(|_| self.hiding_place(stream)));
        }
        actions.push(self.best().unwrap_or(Action::Pass));
        self.others(actions);
        if self.board.check(&Action::Pass).is_ok() {
            actions.push(Action::Pass);
        }
        for at in (start + 1..actions.len()).rev() {
            if actions[start..at].contains(&actions[at]) {
                actions.remove(at);
            }
        }
    }

    fn others(self, actions: &mut Vec<Action>) {
        let (board, side) = (self.board, self.board.state.go);
        if let Due::Knock { blow, row } = board.state.due {
            let destinations =
                self.knock_destinations(blow.victim, blow.by, board.knock_distance(blow.victim, row));
            let moves = destinations.iter().filter(|destination| destination.at != board[blow.victim].at());
            return actions.extend(moves.map(|destination| Action::Knock { to: destination.at }));
        }
        match (board.state.phase, self.next_mover()) {
            (Phase::Enrage, _) => {
                offer(
                    actions,
                    board.standing(side).map(|piece| (self.rage_gain(piece), Action::Enrage { piece })),
                );
            }
            (Phase::Lob, _) => {
                if let Some(piece) = board.ready().find(|&id| board.has_a_lob(id)) {
                    offer(actions, self.attacks(piece));
                }
            }
            (Phase::Rush, Some(piece)) => {
                // For the last to move, standing fast is the same as passing.
                let last = board.ready().filter(|&id| board.can_act(id)).nth(1).is_none();
                let paths = self.rushes(piece).into_iter().filter(|path| path.cost.0 > 0.0 || !last);
                actions.extend(paths.map(|path| path.rush(piece)));
            }
            (Phase::Scrap, _) => {
                let scrap =
                    |bout| (self.bout_gain(bout), Action::Scrap { piece: bout.piece, target: bout.target });
                offer(actions, board.unfought().map(scrap));
            }
            _ => {}
        }
    }

    /// Different rushes for one piece, best first, standing fast included.
    pub(crate) fn rushes(self, id: PieceId) -> SmallVec<[Path; 8]> {
        let board = self.board;
        let mut paths = SmallVec::<[Path; 8]>::new();
        for destination in self.outlook(id).destinations() {
            let path = board.skirt(id, destination.at, board.allowance(&board[id]));
            let touches = |path: &Path| board.touching(&board[id].moved_to(path.to)).count();
            let alike =
                |other: &Path| other.to.distance_squared(path.to) < 0.04 && touches(other) == touches(&path);
            if !paths.iter().any(alike) {
                paths.push(path);
            }
        }
        paths
    }
}

//! The computer players of this game, and what a look-ahead player needs. They only ask the rules.

mod attack;
mod candidates;
mod destinations;
mod drill;
mod evaluate;
mod judgement;
mod objective;
mod odds_table;
mod outlook;
mod reference;
pub(crate) mod routes;
mod weights;

use engine::forecast::{Forecast, Signs};
use engine::learning::{Fitted, Learner};
use engine::{Player, PlayerKind, Stream, Tactics};
use language::player::{Coached, candidates, dutiful, weighing};

pub use drill::Drill;
pub(crate) use judgement::Judge;
pub(crate) use odds_table::OddsTable;
pub use reference::Reference;
use weights::FITTED;
pub use weights::Weights;

use crate::state::Due;
use crate::{Action, Hominids, Phase, PieceId, State, View};

impl Coached for Hominids {
    fn behind<'a>(view: Self::View<'a>) -> (&'a Hominids, &'a State) {
        (view.board.game, view.board.state)
    }

    fn usual_candidates(view: View<'_>, actions: &mut Vec<Action>) {
        Judge::usual(view.board).candidates(actions);
    }

    fn allows(view: View<'_>, action: &Action) -> bool {
        view.board.check(action).is_ok()
    }
}

impl Tactics for Hominids {
    fn players((): &()) -> &[PlayerKind<Hominids>] {
        &[
            PlayerKind {
                name: "drill",
                text: "Sound tactics with no look-ahead: weighs Rage, range, cover and numbers",
                make: |game| weighing(game, Drill),
            },
            PlayerKind {
                name: "stand",
                text: "A fixed reference: never moves, and lobs at the nearest enemy",
                make: |game| dutiful(game, Reference::STAND),
            },
            PlayerKind {
                name: "charge",
                text: "A fixed reference: runs at the nearest enemy, and fights every scrap",
                make: |game| dutiful(game, Reference::CHARGE),
            },
        ]
    }

    fn drill(&self) -> Box<dyn Player<Hominids>> {
        dutiful(self, Drill)
    }

    fn candidates(view: View<'_>, actions: &mut Vec<Action>) {
        candidates::<Hominids>(view, actions);
    }

    fn resting(View { board, .. }: View<'_>, piece: u16) -> Option<Action> {
        let piece =
            board.ready().find(|&PieceId(id)| u16::from(id) == piece && board.state.phase == Phase::Rush)?;
        Some(routes::Path::staying(board[piece].at()).rush(piece)).filter(|rest| board.check(rest).is_ok())
    }

    fn signs(&self, state: &State) -> Signs {
        evaluate::signs(self.board(state))
    }

    fn forecast(&self) -> &Forecast {
        &FITTED.forecast
    }

    fn die_owner(&self, state: &State) -> u16 {
        match state.due {
            Due::LobDie { piece, .. } | Due::ScrapDie { piece, .. } => piece.0.into(),
            Due::DamageDie { blow, .. } | Due::RageDie { blow, .. } => {
                u16::from(blow.by.0) + 256 * u16::from(blow.lobbed)
            }
            _ => 0,
        }
    }

    fn step_work(&self, state: &State) -> f64 {
        let features = self.scenario.terrain.iter().map(|feature| 80 + feature.outline.corners().len());
        state.pieces.len() as f64 / 10.0 * (1.0 + features.sum::<usize>() as f64 / 4000.0)
    }

    fn guess(view: View<'_>, stream: &mut Stream) -> State {
        match view.board.game.eventful {
            true => view.board.guess(view.viewer.side(), stream),
            false => view.board.state.clone(),
        }
    }
}

impl Learner for Hominids {
    type Weights = Weights;

    fn fitted() -> &'static Fitted<Weights> {
        &FITTED
    }

    fn drill_with(&self, weights: Weights) -> Box<dyn Player<Hominids>> {
        dutiful(self, weights)
    }
}

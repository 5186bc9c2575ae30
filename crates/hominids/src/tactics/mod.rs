//! The computer players of this game, and what a look-ahead player needs. They only ask the rules.

mod attack;
mod candidates;
mod destinations;
mod drill;
mod evaluate;
mod judgement;
mod objective;
mod odds_table;
mod reference;
pub(crate) mod routes;
mod weights;

use engine::{Player, PlayerKind, Stream, Tactics};
use language::player::{Coached, candidates, dutiful, weighing};

pub use drill::Drill;
pub use evaluate::{SIGNS, signs};
pub(crate) use judgement::Judge;
pub(crate) use odds_table::OddsTable;
pub use reference::Reference;
pub use weights::Weights;

use crate::{Action, Hominids, State, View};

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
                make: |game| weighing(game, Drill::default()),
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
        dutiful(self, Drill::default())
    }

    fn candidates(view: View<'_>, actions: &mut Vec<Action>) {
        candidates::<Hominids>(view, actions);
    }

    fn evaluate(&self, state: &State) -> f64 {
        evaluate::first_sides_chance(self.board(state))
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

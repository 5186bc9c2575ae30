//! How the computer plays. Nothing here decides what is legal: it asks the rules.

mod aim;
mod candidates;
mod drill;
mod evaluate;
mod outlook;
mod routes;
mod toss_model;
mod volley;
mod weights;

use engine::forecast::{Forecast, Signs};
use engine::learning::{Fitted, Learner};
use engine::{Game, Player, PlayerKind, Stream, Tactics};
use language::player::{self, Coached};

use self::drill::Drill;
use crate::state::Step;
use crate::{Action, Aim, Landing, State, UnitId, View, Wooden};

pub(crate) use toss_model::Contact;
pub use toss_model::{KINDS, MODEL, TossModel};
use weights::{FITTED, Weights};

/// The most actions that a look-ahead player is offered.
const MOST_CANDIDATES: usize = 24;

impl Coached for Wooden {
    fn behind<'a>(view: Self::View<'a>) -> (&'a Wooden, &'a Self::Public) {
        (view.game, view.state)
    }

    fn usual_candidates(view: View<'_>, actions: &mut Vec<Action>) {
        let mut all = view.game.best_first(view.state, None);
        let passing = all.iter().position(|action| matches!(action, Action::Pass { .. } | Action::Finish));
        if let Some(passing) = passing.filter(|&place| place >= MOST_CANDIDATES) {
            all.swap(passing, MOST_CANDIDATES - 1);
        }
        actions.extend(all.into_iter().take(MOST_CANDIDATES));
    }

    fn allows(view: View<'_>, action: &Action) -> bool {
        view.game.check(view.state, action).is_ok()
    }
}

impl Tactics for Wooden {
    fn players((): &()) -> &[PlayerKind<Wooden>] {
        &[PlayerKind {
            name: "drill",
            text: "Marches in column, fires in line, forms square against horse, guards its flag and spends its coins.",
            make: |game| player::weighing(game, Drill),
        }]
    }

    fn drill(&self) -> Box<dyn Player<Wooden>> {
        player::dutiful(self, Drill)
    }

    fn candidates(view: View<'_>, actions: &mut Vec<Action>) {
        player::candidates::<Wooden>(view, actions);
    }

    fn resting(view: View<'_>, piece: u16) -> Option<Action> {
        let rest = Action::Pass { unit: UnitId(piece) };
        (matches!(view.state.step, Step::Activate(_)) && view.game.check(view.state, &rest).is_ok())
            .then_some(rest)
    }

    fn signs(&self, state: &State) -> Signs {
        self.read_signs(state)
    }

    fn forecast(&self) -> &Forecast {
        &FITTED.forecast
    }

    fn die_owner(&self, state: &State) -> u16 {
        match state.step {
            Step::Toss(unit, _) => unit.0,
            Step::Save(figure) => self[figure].unit.0,
            _ => 0,
        }
    }

    fn step_work(&self, state: &State) -> f64 {
        (state.figures.len() + state.blocks.len()) as f64 / 4.0
    }

    fn guess(view: View<'_>, _: &mut Stream) -> State {
        view.state.clone()
    }

    fn imagine(&self, state: &State, &(unit, aim): &(UnitId, Aim), stream: &mut Stream) -> Landing {
        self.imagine_toss(state, unit, aim, &MODEL, stream)
    }

    fn is_model_fitted(&self) -> Option<bool> {
        Some(self.ball().diameter == toss::Ball::default().diameter)
    }
}

impl Learner for Wooden {
    type Weights = Weights;

    fn fitted() -> &'static Fitted<Weights> {
        &FITTED
    }

    fn drill_with(&self, weights: Weights) -> Box<dyn Player<Wooden>> {
        player::dutiful(self, weights)
    }
}

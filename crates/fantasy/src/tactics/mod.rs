//! How the game shows itself to computer players. Nothing here decides what is legal: it asks the rules.

mod attacks;
mod buying;
mod candidates;
mod drill;
mod evaluate;
mod formation;
mod initiative;
mod jobs;
mod magic;
mod manoeuvre;
mod morale;
mod odds_table;
mod outlook;
mod routes;
mod steering;
mod weights;

use engine::forecast::{Forecast, Signs};
use engine::learning::{Fitted, Learner};
use engine::{Flaw, Player, PlayerKind, Stream, Tactics};
use language::player::{self, Coached};

pub(crate) use attacks::{gain_from_reroll, is_worth_a_reroll};
pub use buying::Appraisal;
pub(crate) use candidates::moves_worth_a_look;
pub use drill::Drill;
pub(crate) use formation::battle_line;
pub(crate) use morale::next_to_test;
pub(crate) use odds_table::OddsTable;
use weights::{FITTED, Weights};

use crate::{Action, Fantasy, State, UnitId, View};

impl Coached for Fantasy {
    fn behind<'a>(view: Self::View<'a>) -> (&'a Fantasy, &'a Self::Public) {
        (view.board().game, view.board().state)
    }

    fn usual_candidates(view: View<'_>, actions: &mut Vec<Action>) {
        candidates::candidates(view, actions);
    }

    fn allows(view: View<'_>, action: &Action) -> bool {
        view.check(action).is_ok()
    }
}

impl Tactics for Fantasy {
    fn players((): &()) -> &[PlayerKind<Fantasy>] {
        &[PlayerKind {
            name: "drill",
            text: "Keeps a line, looks for flanks, and saves its points and scrolls for when they pay.",
            make: |game| player::weighing(game, Drill),
        }]
    }

    fn admit_computer(&self) -> Result<(), Flaw> {
        if self.mapless() {
            return Err(Flaw::new("mapless", "the computer cannot play a battle with no map"));
        }
        Ok(())
    }

    fn drill(&self) -> Box<dyn Player<Fantasy>> {
        player::dutiful(self, Drill)
    }

    fn candidates(view: View<'_>, actions: &mut Vec<Action>) {
        player::candidates::<Fantasy>(view, actions);
    }

    fn dawdles(view: View<'_>, action: &Action) -> bool {
        initiative::dawdles(view, action)
    }

    fn resting(view: View<'_>, piece: u16) -> Option<Action> {
        let (unit, rest) = (UnitId::numbered(piece), Action::Stay { unit: UnitId::numbered(piece) });
        (view.check(&rest).is_ok() && !view.board()[unit].in_melee).then_some(rest)
    }

    fn signs(&self, state: &State) -> Signs {
        evaluate::signs(self.board(&state.public))
    }

    fn forecast(&self) -> &Forecast {
        &FITTED.forecast
    }

    /// A melee that one move begins lasts for several turns.
    fn turns_to_tell(&self) -> u32 {
        1
    }

    fn die_owner(&self, State { public, .. }: &State) -> u16 {
        public
            .rally
            .map(|rally| rally.unit)
            .or(public.throw.as_ref().map(|throw| throw.unit))
            .map_or(0, u16::from)
    }

    fn step_work(&self, state: &State) -> f64 {
        let units: usize = state.public.units.iter().map(|units| units.len()).sum();
        let features = self.scenario.terrain.iter().map(|feature| 25 + feature.outline.corners().len());
        units as f64 / 6.0 * (1.0 + features.sum::<usize>() as f64 / 500.0)
    }

    fn guess(view: View<'_>, stream: &mut Stream) -> State {
        view.guess(stream)
    }
}

impl Learner for Fantasy {
    type Weights = Weights;

    fn fitted() -> &'static Fitted<Weights> {
        &FITTED
    }

    fn drill_with(&self, weights: Weights) -> Box<dyn Player<Fantasy>> {
        player::dutiful(self, weights)
    }
}

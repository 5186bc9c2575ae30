//! How the game shows itself to computer players. Nothing here decides what is legal: it asks the rules.

mod attacks;
mod candidates;
mod drill;
pub mod evaluate;
mod formation;
mod initiative;
mod magic;
mod manoeuvre;
mod morale;
mod odds_table;
mod routes;
mod steering;

use engine::{Flaw, Player, PlayerKind, Stream, Tactics};
use language::player::{self, Coached};

pub(crate) use attacks::{gain_from_reroll, is_worth_a_reroll};
pub(crate) use candidates::moves_worth_a_look;
pub use drill::Drill;
pub(crate) use formation::battle_line;
pub(crate) use morale::next_to_test;
pub(crate) use odds_table::OddsTable;
pub(crate) use routes::Routes;

use crate::{Action, Fantasy, State, View};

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

    fn evaluate(&self, state: &State) -> f64 {
        evaluate::first_sides_chance(self.board(&state.public))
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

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

use engine::{Flaw, PlayerKind, Stream, Tactics};

pub(crate) use attacks::{gain_from_reroll, is_worth_a_reroll};
pub(crate) use candidates::moves_worth_a_look;
pub use drill::Drill;
pub(crate) use formation::battle_line;
pub(crate) use morale::next_to_test;
pub(crate) use odds_table::OddsTable;
pub(crate) use routes::Routes;

use crate::{Action, Fantasy, State, View};

impl Tactics for Fantasy {
    fn players((): &()) -> &[PlayerKind<Fantasy>] {
        &[PlayerKind {
            name: "drill",
            text: "Keeps a line, looks for flanks, and saves its points and scrolls for when they pay.",
            make: |_| Box::new(Drill),
        }]
    }

    fn admit_computer(&self) -> Result<(), Flaw> {
        if self.mapless() {
            return Err(Flaw::new("mapless", "the computer cannot play a battle with no map"));
        }
        Ok(())
    }

    fn candidates(view: View<'_>, actions: &mut Vec<Action>) {
        candidates::candidates(view, actions);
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

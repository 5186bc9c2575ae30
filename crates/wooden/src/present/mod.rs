//! What a table draws: the scene, previews and the film of a toss.

mod aiming;
mod choices;
mod drag;
mod entries;
mod film;
mod kit;
mod preview;
mod query;
mod scene;
mod staging;

use std::sync::atomic::AtomicBool;

use engine::{Flaw, Never, Present, Rostered, Side, Text, Told, Viewer};
use tabletop::Entry;

use crate::{Action, Event, Landing, Refusal, Scenario, State, UnitId, View, Wooden, words::explain};

pub use entries::OwnEntry;
pub use film::*;
pub use query::*;
pub use scene::*;

impl Present for Wooden {
    type Scene = Scene;
    type Query = Query;
    type Preview = Preview;
    type Terrain = Never;
    type Entry = Entry<OwnEntry>;
    type Film = Film;
    type Orders = ();

    fn has_secrets(&self) -> bool {
        false
    }

    fn entries(scenario: &Scenario) -> Result<Vec<Entry<OwnEntry>>, Flaw> {
        Wooden::entries_of(scenario)
    }

    fn scene(view: View<'_>) -> Scene {
        view.scene()
    }

    fn prompt(view: View<'_>) -> Text {
        view.prompt()
    }

    fn preview(view: View<'_>, query: &Query) -> Preview {
        view.preview(query).unwrap_or_else(|refusal| Preview::refusing(view.refused(&refusal)))
    }

    fn redact(event: &Event, _: Viewer) -> Option<Event> {
        Some(event.clone())
    }

    fn reveals(_: &Event) -> bool {
        false
    }

    fn tell(view: View<'_>, event: &Event) -> Option<Told> {
        view.tell(event)
    }

    fn explain(view: View<'_>, refusal: &Refusal) -> Text {
        explain(view.game, refusal)
    }

    fn describe(view: View<'_>, action: &Action) -> Text {
        view.describe(action)
    }

    fn film(&self, before: &State, landing: &Landing, stop: &AtomicBool) -> Option<Film> {
        self.film_of(before, landing, stop)
    }

    fn reason(view: View<'_>, action: &Action) -> Option<Text> {
        view.reason(action)
    }

    fn default_orders(_: bool) {}

    fn roster(view: View<'_>, side: Side) -> Vec<Rostered> {
        let rostered = |unit: UnitId| Rostered {
            id: unit.0,
            name: view.game[unit].name.clone(),
            awaited: view.is_ready(unit),
        };
        view.game.units_of(side).map(rostered).collect()
    }

    fn actors(action: &Action) -> Vec<u16> {
        action.unit().map(|unit| unit.0).into_iter().collect()
    }
}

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
mod teams;

use std::sync::atomic::AtomicBool;

use engine::{Flaw, Never, Present, Rostered, Share, Side, Text, Told, Viewer};
use tabletop::Entry;

use crate::{Action, Edit, Event, Landing, Refusal, Scenario, State, UnitId, View, Wooden, words::explain};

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
        let mut scene = view.scene();
        language::present::dress(view.game, view.state, view.seat(), &mut scene);
        scene
    }

    fn prompt(view: View<'_>) -> Text {
        language::present::prompt(view.game, view.state, view.viewer).unwrap_or_else(|| view.prompt())
    }

    fn purpose(&self, state: &State) -> Option<Text> {
        language::present::purpose(self, state)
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
        view.roster(side)
    }

    fn actors(view: View<'_>, action: &Action) -> Vec<u16> {
        view.actors(action)
    }

    fn narrowed<'a>(view: Self::View<'a>, share: &'a Share) -> Self::View<'a> {
        View { share, ..view }
    }

    fn stage(view: View<'_>) -> Option<u8> {
        view.stage()
    }

    fn handicap(view: View<'_>, piece: u16) -> Option<Edit> {
        view.handicap(UnitId(piece))
    }

    fn handicapping(view: View<'_>, pieces: &[u16], like: Option<&Edit>) -> Option<Edit> {
        view.handicapping(pieces, like)
    }
}

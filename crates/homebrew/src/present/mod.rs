//! How the game shows itself to people.

mod cards;
mod drag;
mod kit;
mod preview;
mod scene;

use engine::{Flaw, Never, Pictures, Present, Rostered, Share, Side, Spot, Text, Told, Viewer};
use language::{Happening, Order};
use serde::{Deserialize, Serialize};
use tabletop::{Feature, Nothing, Pick};
use ts_rs::TS;

pub use cards::CardScene;

use crate::setup::Look;
use crate::state::Stage;
use crate::{Action, Event, Homebrew, Refusal, Scenario, State, View};

/// A person's standing orders.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Orders {
    /// Whether a chance to play a card that is not in the hand goes by unasked. A person across the table could tell from that.
    pub skips_what_it_lacks: bool,
}

impl Present for Homebrew {
    type Scene = scene::Scene;
    type Query = preview::Query;
    type Preview = preview::Preview;
    type Terrain = Feature<Look>;
    type Entry = tabletop::Entry<Nothing>;
    type Film = Never;
    type Orders = Orders;

    fn has_secrets(&self) -> bool {
        self.program.has_secrets()
    }

    fn terrain(&self) -> &[Feature<Look>] {
        &self.terrain
    }

    fn pictures(&self) -> Pictures {
        self.pictures.clone()
    }

    fn entries(scenario: &Scenario) -> Result<Vec<Self::Entry>, Flaw> {
        let entries = (0..2).flat_map(|side: usize| {
            scenario.sides[side].pieces.iter().enumerate().map(move |entry| (side, entry))
        });
        let entry = |(side, (at, entry))| {
            let kind = &scenario.rules.kinds[usize::from(scenario.rules.kind_of(entry).ok()?)];
            Some(tabletop::Entry {
                path: format!("sides.{side}.pieces.{at}"),
                base: scene::base_of(kind),
                own: Nothing {},
            })
        };
        Ok(entries.filter_map(entry).collect())
    }

    fn scene(view: View<'_>) -> Self::Scene {
        view.scene()
    }

    fn prompt(view: View<'_>) -> Text {
        view.prompt()
    }

    fn purpose(&self, state: &State) -> Option<Text> {
        language::present::purpose(self, state).filter(|_| state.dealing.is_none())
    }

    fn preview(view: View<'_>, query: &Self::Query) -> Self::Preview {
        view.preview(query)
    }

    fn redact(event: &Event, viewer: Viewer) -> Option<Event> {
        Some(match *event {
            Event::Dealt { side, .. } if !viewer.is(side) => Event::Dealt { side, card: None },
            _ => event.clone(),
        })
    }

    fn reveals(event: &Event) -> bool {
        matches!(event, Event::Played { .. } | Event::Special(Happening { reveals: Some(_), .. }))
    }

    fn tell(view: View<'_>, event: &Event) -> Option<Told> {
        view.tell(event)
    }

    fn explain(view: View<'_>, refusal: &Refusal) -> Text {
        view.explain(refusal)
    }

    fn describe(view: View<'_>, action: &Action) -> Text {
        view.describe(action)
    }

    fn event_orders(view: View<'_>, event: &Event, reader: Side) -> Vec<Text> {
        view.event_orders(event, reader).into_iter().collect()
    }

    fn spots(view: View<'_>, reader: Side) -> Vec<Spot> {
        view.board.state.all().map(|id| view.spot(id, reader)).collect()
    }

    fn default_orders(against_computer: bool) -> Orders {
        Orders { skips_what_it_lacks: against_computer }
    }

    fn standing_order(view: View<'_>, orders: &Orders) -> Option<Action> {
        let (state, side) = (view.board.state, view.deciding().filter(|_| orders.skips_what_it_lacks)?);
        match view.asked() {
            Some(asked) => (!view.can_pay(side, asked.card))
                .then(|| Order { action: None, with: vec![Pick::Truth(false)] }.into()),
            None if state.stage != Stage::Battle || state.memory.is_waiting() => None,
            None => (!state.ids(side).any(|id| view.can_act(id))).then_some(Action::Pass),
        }
    }

    fn roster(view: View<'_>, side: Side) -> Vec<Rostered> {
        let rostered =
            |id| Rostered { id, name: view.board.name(id), awaited: view.is_ready(id), may_join_in: false };
        view.board.state.ids(side).map(rostered).collect()
    }

    fn actors(_: View<'_>, action: &Action) -> Vec<u16> {
        action.piece().into_iter().collect()
    }

    fn narrowed<'a>(view: Self::View<'a>, share: &'a Share) -> Self::View<'a> {
        View { share, ..view }
    }

    fn stage(view: View<'_>) -> Option<u8> {
        (!view.board.state.memory.is_waiting()).then_some(0)
    }
}

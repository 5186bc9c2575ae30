//! How the game shows itself to people.

mod areas;
mod casting;
mod crisis;
mod drag;
mod kit;
mod preview;
mod query;
mod remedies;
mod reports;
mod scene;
mod staging;
mod standing_orders;
mod teams;

use engine::{Flaw, Never, Present, Rostered, Share, Side, Spot, Text, Told, Viewer};

pub use query::*;
pub use scene::*;
pub use staging::{spell_cards, troop_cards};
pub use standing_orders::{Asking, Orders};

use crate::words::{describe, explain, log, orders, prompt, reason};
use crate::{Action, Event, Fantasy, Feature, Refusal, Scenario, View, bill};

impl Present for Fantasy {
    type Scene = Scene;
    type Query = Query;
    type Preview = Preview;
    type Terrain = Feature;
    type Entry = ArmyEntry;
    type Film = Never;
    type Orders = Orders;

    fn entries(Scenario { rules, sides, .. }: &Scenario) -> Result<Vec<ArmyEntry>, Flaw> {
        let entry = |(side, army)| ArmyEntry { path: format!("sides.{side}"), bill: bill(rules, army) };
        Ok(sides.iter().enumerate().map(entry).collect())
    }

    fn has_secrets(&self) -> bool {
        self.scenario.sides.iter().any(|army| {
            army.pieces.is_empty()
                || army.scroll_orders > 0
                || army.pieces.iter().any(|piece| !piece.scrolls.is_empty())
        })
    }

    fn pictures(&self) -> engine::Pictures {
        self.scenario.rules.pictures.clone()
    }

    /// In the scenario's order. Bridges, fords and roads lie over the rest.
    fn terrain(&self) -> &[Feature] {
        &self.terrain.features
    }

    fn scene(view: View<'_>) -> Scene {
        let mut scene = staging::scene(view);
        view.dress(&mut scene);
        scene
    }

    fn prompt(view: View<'_>) -> Text {
        let board = view.board();
        language::present::prompt(board.game, board.state, view.viewer())
            .unwrap_or_else(|| prompt::prompt(view))
    }

    fn purpose(&self, state: &crate::State) -> Option<Text> {
        language::present::purpose(self, &state.public)
    }

    fn preview(view: View<'_>, query: &Query) -> Preview {
        preview::preview(view, query)
    }

    fn redact(event: &Event, viewer: Viewer) -> Option<Event> {
        Some(match *event {
            Event::ScrollArrived { side, .. } if !viewer.is(side) => {
                Event::ScrollArrived { side, secret: None }
            }
            Event::ScrollGiven { commander, .. } if !viewer.is(commander.side()) => {
                Event::ScrollGiven { commander, spell: None }
            }
            _ => event.clone(),
        })
    }

    fn reveals(event: &Event) -> bool {
        matches!(event, Event::Cast { .. })
    }

    fn tell(view: View<'_>, event: &Event) -> Option<Told> {
        log::tell(view.board(), event)
    }

    fn explain(view: View<'_>, refusal: &Refusal) -> Text {
        explain::explain(view.board(), refusal)
    }

    fn describe(view: View<'_>, action: &Action) -> Text {
        match view.viewer() {
            Viewer::Spectator => orders::order(view.board(), action),
            _ => describe::describe(view.board(), action),
        }
    }

    fn event_orders(view: View<'_>, event: &Event, reader: Side) -> Vec<Text> {
        let board = view.board();
        if board.game.mapless() { Vec::new() } else { orders::event_orders(board, event, reader) }
    }

    fn spots(view: View<'_>, reader: Side) -> Vec<Spot> {
        let board = view.board();
        if board.game.mapless() { Vec::new() } else { orders::spots(board, reader) }
    }

    fn reason(view: View<'_>, action: &Action) -> Option<Text> {
        reason::reason(view, action)
    }

    fn roster(view: View<'_>, side: Side) -> Vec<Rostered> {
        teams::roster(view, side)
    }

    fn actors(view: View<'_>, action: &Action) -> Vec<u16> {
        action.actors(view.board())
    }

    fn narrowed<'a>(view: Self::View<'a>, share: &'a Share) -> Self::View<'a> {
        view.narrowed(share)
    }

    fn stage(view: View<'_>) -> Option<u8> {
        teams::stage(view.board())
    }

    fn default_orders(against_computer: bool) -> Orders {
        Orders::usual(against_computer)
    }

    fn standing_order(view: View<'_>, orders: &Orders) -> Option<Action> {
        orders.answer(view).filter(|_| !view.board().offers_a_special_choice())
    }

    fn waiver(view: View<'_>, orders: &Orders) -> Option<Action> {
        (!view.board().offers_a_special_choice() && orders.stop_only_for_scrolls(view))
            .then_some(Action::Pass)
    }

    fn carrying_on(view: View<'_>) -> Option<Action> {
        (!view.board().offers_a_special_choice() && standing_orders::is_slight(view.board()))
            .then_some(Action::Pass)
    }
}

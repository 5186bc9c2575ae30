//! What is drawn: scenes, previews and the printed kit.

mod drag;
mod kit;
mod moves;
mod preview;
mod scene;
mod staging;
mod teams;

use engine::{Flaw, Never, Present, Rostered, Share, Side, Spot, Text, Told, Viewer};
use language::present as special;
use tabletop::{Base, Entry, Nothing};

pub use preview::{Move, OwnPreview, OwnQuery, Preview, Query, Ring, Target};
pub use scene::*;

use crate::state::Due;
use crate::{Action, Event, Hominids, Refusal, Scenario, State, Terrain, View, setup::Profile};

impl Present for Hominids {
    type Scene = Scene;
    type Query = Query;
    type Preview = Preview;
    type Terrain = Terrain;
    type Entry = Entry<Nothing>;
    type Film = Never;
    type Orders = ();

    fn has_secrets(&self) -> bool {
        self.opening.pieces().iter().any(|piece| piece.hidden)
    }

    fn pictures(&self) -> engine::Pictures {
        self.rules().pictures.clone()
    }

    fn terrain(&self) -> &[Terrain] {
        &self.scenario.terrain
    }

    fn entries(Scenario { rules, sides, creatures, .. }: &Scenario) -> Result<Vec<Entry<Nothing>>, Flaw> {
        let hominids = (0..).zip(sides).flat_map(|(side, tribe)| {
            (0..).zip(&tribe.pieces).map(move |(index, entry)| {
                let profile = Profile::hominid(rules, &tribe.faction, entry.role.as_ref());
                (format!("sides.{side}.pieces.{index}"), profile)
            })
        });
        let beasts = (0..).zip(creatures).filter_map(|(index, beast)| {
            let profile = Profile::creature(rules, &beast.kind, rules.creatures.get(&beast.kind)?);
            Some((format!("creatures.{index}"), profile))
        });
        let entry = |(path, profile): (_, Profile)| Entry {
            path,
            base: Base::Round(profile.radius * 2.0),
            own: Nothing {},
        };
        Ok(hominids.chain(beasts).map(entry).collect())
    }

    fn scene(view: View<'_>) -> Scene {
        let mut scene = view.scene();
        special::dress(view.board.game, view.board.state, view.seat(), &mut scene);
        scene
    }

    fn prompt(view: View<'_>) -> Text {
        special::prompt(view.board.game, view.board.state, view.viewer).unwrap_or_else(|| view.prompt())
    }

    fn purpose(&self, state: &State) -> Option<Text> {
        special::purpose(self, state)
    }

    fn preview(view: View<'_>, query: &Query) -> Preview {
        if view.viewer.is(view.board.state.go) || !view.board.anyone_hides() {
            return view.preview(query);
        }
        // A rush finds its way round friends in hiding, which would show an onlooker where they are.
        View { board: view.board.game.board(&view.as_known()), ..view }.preview(query)
    }

    fn redact(event: &Event, viewer: Viewer) -> Option<Event> {
        match *event {
            Event::Deployed { piece, side, hidden: true, .. } if !viewer.is(side) => {
                Some(Event::Deployed { piece, side, at: None, hidden: true })
            }
            Event::Edited { hidden_by: Some(side), .. } if !viewer.is(side) => None,
            _ => Some(event.clone()),
        }
    }

    fn reveals(event: &Event) -> bool {
        matches!(event, Event::Revealed { .. })
    }

    fn tell(view: View<'_>, event: &Event) -> Option<Told> {
        view.tell(event)
    }

    fn explain(view: View<'_>, refusal: &Refusal) -> Text {
        view.explain(refusal)
    }

    fn describe(view: View<'_>, action: &Action) -> Text {
        match view.viewer {
            Viewer::Spectator => view.order(action),
            _ => view.describe(action),
        }
    }

    fn event_orders(view: View<'_>, event: &Event, reader: Side) -> Vec<Text> {
        view.order_for_event(event, reader).into_iter().collect()
    }

    fn spots(view: View<'_>, reader: Side) -> Vec<Spot> {
        view.spots(reader)
    }

    fn reason(view: View<'_>, action: &Action) -> Option<Text> {
        view.reason(action)
    }

    fn default_orders(_: bool) {}

    fn roster(view: View<'_>, side: Side) -> Vec<Rostered> {
        view.roster(side)
    }

    fn actors(_: View<'_>, action: &Action) -> Vec<u16> {
        action.actors()
    }

    fn narrowed<'a>(view: Self::View<'a>, share: &'a Share) -> Self::View<'a> {
        View { share, ..view }
    }

    fn stage(view: View<'_>) -> Option<u8> {
        (view.board.state.due == Due::Decision && !view.board.is_a_rules_turn()).then_some(0)
    }
}

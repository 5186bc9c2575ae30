//! What a table shows: the scene, previews, the film of a toss, and the words for all of it.

mod aiming;
mod choices;
mod explain;
mod film;
mod ghost;
mod goal;
mod kit;
mod odds;
mod preview;
mod reason;
mod scene;
mod staging;
mod teams;
mod tell;
mod words;

use std::sync::atomic::AtomicBool;

use engine::{Present, Rostered, Side, Text, Told, Viewer};
pub(crate) use explain::explain;
pub use film::*;
pub use preview::*;
pub use scene::*;

use crate::{Action, Event, Landing, Refusal, State, UnitId, View, Wooden};

impl Present for Wooden {
    type Scene = Scene;
    type Query = Query;
    type Preview = Preview;
    type Film = Film;
    type Orders = ();

    fn has_secrets(&self) -> bool {
        false
    }

    fn scene(view: View<'_>) -> Scene {
        view.scene()
    }

    fn prompt(view: View<'_>) -> Text {
        view.prompt()
    }

    fn preview(view: View<'_>, query: &Query) -> Preview {
        view.preview(query).unwrap_or_else(|refusal| Preview::Refused(view.objection(&refusal)))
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
        self.shoot_film(before, landing, stop)
    }

    fn reason(view: View<'_>, action: &Action) -> Option<Text> {
        view.reason(action)
    }

    fn default_orders(_: bool) {}

    fn roster(view: View<'_>, side: Side) -> Vec<Rostered> {
        view.roster(side)
    }

    fn actors(action: &Action) -> Vec<u16> {
        action.unit().map(|unit| unit.0).into_iter().collect()
    }
}

impl View<'_> {
    fn preview(self, query: &Query) -> Result<Preview, Refusal> {
        let (Query::Unit { unit, .. }
        | Query::Move { unit, .. }
        | Query::Charge { unit, .. }
        | Query::Aim { unit, .. }
        | Query::Bounce { unit, .. }
        | Query::Target { unit, .. }) = *query;
        if !self.game.knows(unit) {
            return Err(Refusal::NoSuchUnit);
        }
        self.game.members(self.state, unit).next().ok_or(Refusal::NobodyStanding(unit))?;
        if let Query::Unit { help: Some(help), .. }
        | Query::Aim { help: Some(help), .. }
        | Query::Bounce { help: Some(help), .. }
        | Query::Target { help: Some(help), .. } = *query
        {
            let mut state = self.state.clone();
            state.armies[self.game[unit].side].aim_help = help;
            return View { state: &state, ..self }.answer(unit, query);
        }
        self.answer(unit, query)
    }

    fn answer(self, unit: UnitId, query: &Query) -> Result<Preview, Refusal> {
        Ok(match *query {
            Query::Unit { .. } => Preview::Choices(Box::new(self.choices(unit))),
            Query::Move { to, ref via, facing, formation, .. } => {
                Preview::Ghost(Box::new(self.drag(unit, to, via, facing, formation)?))
            }
            Query::Charge { target, formation, .. } => {
                Preview::Ghost(Box::new(self.charge(unit, target, formation)?))
            }
            Query::Aim { aim, .. } => Preview::Shot(Box::new(self.helped_shot(unit, aim)?)),
            Query::Bounce { at, .. } => Preview::Shot(Box::new(self.shot_bouncing_at(unit, at)?)),
            Query::Target { target, .. } => Preview::Shot(Box::new(self.shot_at(unit, target)?)),
        })
    }

    fn objection(self, refusal: &Refusal) -> Objection {
        Objection {
            text: explain(self.game, refusal),
            rule: engine::Cited::rule(refusal),
            at: refusal.place(),
        }
    }

    /// The action if it can be sent now, or else why not.
    fn offer(self, action: Action) -> (Option<Action>, Option<Objection>) {
        match engine::Game::check(self.game, self.state, &action) {
            Ok(_) => (Some(action), None),
            Err(refusal) => (None, Some(self.objection(&refusal))),
        }
    }
}

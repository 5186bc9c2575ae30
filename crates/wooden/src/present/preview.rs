//! Answering a query.

use engine::{Cited, Game};

use super::{Objection, Preview, Query};
use crate::{Action, Refusal, UnitId, View, words::explain};

impl View<'_> {
    pub(super) fn preview(self, query: &Query) -> Result<Preview, Refusal> {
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

    pub(super) fn objection(self, refusal: &Refusal) -> Objection {
        Objection { text: explain(self.game, refusal), rule: refusal.rule(), at: refusal.place() }
    }

    /// The action if it can be sent now, or else why not.
    pub(super) fn offer(self, action: Action) -> (Option<Action>, Option<Objection>) {
        match self.game.check(self.state, &action) {
            Ok(_) => (Some(action), None),
            Err(refusal) => (None, Some(self.objection(&refusal))),
        }
    }
}

//! Answering a query.

use engine::{Cited, Game};
use tabletop::Refused;

use super::{Manner, OwnQuery, Preview, Query};
use crate::{Action, Refusal, View, words::explain};

impl View<'_> {
    pub(super) fn preview(self, query: &Query) -> Result<Preview, Refusal> {
        let (unit, help) = match *query {
            Query::Select { piece, ref manner }
            | Query::Drag { piece, ref manner, .. }
            | Query::Aim { piece, ref manner, .. } => (piece, manner.help),
            Query::Own(
                OwnQuery::Toss { piece, help, .. }
                | OwnQuery::Bounce { piece, help, .. }
                | OwnQuery::Target { piece, help, .. },
            ) => (piece, help),
            Query::Special(ref order) => {
                return Ok(language::present::preview(self.game, self.state, self.seat(), order, |why| {
                    explain(self.game, why)
                }));
            }
            Query::Deployment => return Ok(self.deployment()),
        };
        if !self.game.knows(unit) {
            return Err(Refusal::NoSuchUnit);
        }
        self.game.members(self.state, unit).next().ok_or(Refusal::NobodyStanding(unit))?;
        let helped = help.map(|help| {
            let mut state = self.state.clone();
            state[unit].thrower.aim_help = help;
            state
        });
        let view = View { state: helped.as_ref().unwrap_or(self.state), ..self };
        Ok(match *query {
            Query::Drag { to, facing, manner: Manner { ref via, formation, .. }, .. } => {
                view.dragging(view.drag(unit, to, via, facing, formation)?)
            }
            Query::Aim { target, ref manner, .. } => {
                view.dragging(view.charge(unit, target, manner.formation)?)
            }
            Query::Own(OwnQuery::Toss { aim, .. }) => view.helped_shot(unit, aim)?,
            Query::Own(OwnQuery::Bounce { at, .. }) => view.shot_bouncing_at(unit, at)?,
            Query::Own(OwnQuery::Target { target, .. }) => view.shot_at(unit, target)?,
            Query::Select { .. } | Query::Deployment | Query::Special(_) => view.selection(unit),
        })
    }

    pub(super) fn refused(self, refusal: &Refusal) -> Refused {
        Refused { text: explain(self.game, refusal), rule: refusal.rule(), at: refusal.place() }
    }

    fn may_send(self, action: &Action) -> bool {
        self.decides() && self.share.allows(&self.actors(action))
    }

    /// The action, if the viewer may send it now.
    pub(super) fn allowed(self, action: Action) -> Option<Action> {
        (self.may_send(&action) && self.game.check(self.state, &action).is_ok()).then_some(action)
    }

    /// The preview with its action only if the viewer may send it, and with why the rules forbid it, if they do.
    pub(super) fn judged(self, preview: Preview) -> Preview {
        let refusal = preview.action.as_ref().and_then(|action| self.game.check(self.state, action).err());
        let action = preview.action.filter(|action| refusal.is_none() && self.may_send(action));
        Preview { action, refusal: refusal.map(|why| self.refused(&why)), ..preview }
    }
}

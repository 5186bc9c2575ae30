//! Starting, playing and keeping campaigns.

use engine::{Side, Viewer};
use umpire::Seed;

use super::{
    Call, Routes,
    downloads::{safe_name, save_file},
};
use crate::{
    Cursor, Response,
    campaigns::{Campaign, campaigns_of, no_such_campaign},
    protocol::{CampaignSummary, Decree, Dispatch, Enlist, Fight, Meeting, Problem},
    request::json,
};

/// For the owner, or the campaign's friend.
pub const RULERS: Routes = &[
    ("GET", "/campaigns/{id}", |call| call.in_council(call.query::<Cursor>()?.seat, |_| Ok(()))),
    ("GET", "/campaigns/{id}/rulebook", |call| {
        call.campaign(|campaign| json(campaign.rule_set.rulebook(&campaign.war.rules())?))
    }),
    ("GET", "/campaigns/{id}/save", |call| {
        call.campaign(|campaign| {
            let progress = campaign.war.progress();
            let name = safe_name("campaign", &progress.name, &format!("battle {}", progress.fought));
            save_file(name, campaign.export(call)?)
        })
    }),
    ("POST", "/campaigns/{id}/join", |call| {
        let Enlist { key } = call.body()?;
        call.campaign(|campaign| campaign.join(call, call.caller, key)).map(|()| Response::Nothing)
    }),
    ("POST", "/campaigns/{id}/orders", |call| {
        let Decree { seat, step, order } = call.body()?;
        call.in_council(Some(seat), |campaign| {
            campaign.admit(call.caller, seat)?;
            campaign.is_at(step)?;
            campaign.war.order(seat, &order)?;
            campaign.store(call)
        })
    }),
    ("POST", "/campaigns/{id}/battles", |call| {
        let Fight { step, way } = call.body()?;
        call.campaign(|campaign| {
            match campaign.is_at(step).and_then(|()| campaign.fight(call, call.caller, way))? {
                Some(job) => Ok(job.awaited()),
                None => json(campaign.council(call, call.caller, None)?),
            }
        })
    }),
    ("POST", "/campaigns/{id}/meetings", |call| {
        let Meeting { step } = call.body()?;
        call.in_council(None, |campaign| {
            campaign.is_at(step).and_then(|()| campaign.agree_to_meet(call, call.caller))
        })
    }),
];

pub const OWNERS: Routes = &[
    ("GET", "/campaigns", |call| json(call.store.summaries::<CampaignSummary>("campaigns")?)),
    ("POST", "/campaigns", |call| json(call.start_campaign(call.body()?)?)),
    ("POST", "/campaign-saves", |call| json(call.import_campaign(&call.request.body)?)),
    ("POST", "/campaign-openings", |call| {
        let (rule_set, recipe) = call.rule_sets.recipe(call.body()?)?;
        json(campaigns_of(&*rule_set)?.begin(&recipe, Seed::numbered(0))?.scene(Viewer::Spectator))
    }),
    ("GET", "/campaign-files/{key}", |call| {
        let text = call.rule_sets.built_in_text(&format!("campaign/{}", call.part(0)));
        text.map(Response::plain).ok_or_else(no_such_campaign)
    }),
    ("DELETE", "/campaigns/{id}", |call| {
        call.store.delete("campaigns", call.part(0))?.then_some(()).ok_or_else(no_such_campaign)?;
        call.underway.is_at(call.part(0), None);
        Ok(Response::Nothing)
    }),
    ("POST", "/campaigns/{id}/invitations", |call| call.in_council(None, |campaign| campaign.reinvite(call))),
    ("POST", "/campaigns/{id}/results", |call| {
        let Dispatch { step, tidings } = call.body()?;
        call.in_council(None, |campaign| {
            campaign.is_at(step).and_then(|()| campaign.enter_result(call, &tidings))
        })
    }),
];

impl Call<'_> {
    fn campaign<T>(&self, work: impl FnOnce(&mut Campaign) -> Result<T, Problem>) -> Result<T, Problem> {
        self.in_campaign(self.part(0), self.caller, work)
    }

    /// Makes a change, and answers with the campaign as it is then seen from `seat`.
    fn in_council(
        &self,
        seat: Option<Side>,
        change: impl FnOnce(&mut Campaign) -> Result<(), Problem>,
    ) -> Result<Response, Problem> {
        self.campaign(|campaign| {
            change(campaign).and_then(|()| json(campaign.council(self, self.caller, seat)?))
        })
    }
}

//! Starting, playing and keeping campaigns.

use engine::Viewer;
use umpire::Seed;

use super::downloads::{safe_name, save_file};
use crate::{
    Caller, Response,
    campaigns::{Campaign, campaigns_of, no_such_campaign},
    context::Context,
    protocol::{Decree, Enlist, Fight, Meeting, Problem},
    request::{CampaignRequest, CampaignsRequest},
};

impl Campaign {
    pub(super) fn answer(
        &mut self,
        context: &Context,
        caller: &Caller,
        request: CampaignRequest,
    ) -> Result<Response, Problem> {
        let seat = match request {
            CampaignRequest::Sit { seat } => seat,
            CampaignRequest::Rulebook => {
                return Ok(Response::json(self.rule_set.rulebook(&self.war.rules())?));
            }
            CampaignRequest::Save => {
                let progress = self.war.progress();
                let name = safe_name("campaign", &progress.name, &format!("battle {}", progress.fought));
                return save_file(name, self.export(context)?);
            }
            CampaignRequest::Join(Enlist { key }) => {
                return self.join(context, caller, key).map(|()| Response::Nothing);
            }
            CampaignRequest::Order(Decree { seat, step, order }) => {
                self.admit(caller, seat)?;
                self.is_at(step)?;
                self.war.order(seat, &order)?;
                self.store(context)?;
                Some(seat)
            }
            CampaignRequest::Fight(Fight { step, way }) => {
                self.is_at(step)?;
                self.fight(context, caller, way)?;
                None
            }
            CampaignRequest::Meet(Meeting { step }) => {
                self.is_at(step)?;
                self.agree_to_meet(context, caller)?;
                None
            }
        };
        self.council(context, caller, seat).map(Response::json)
    }
}

impl Context<'_> {
    pub(super) fn answer_on_campaigns(
        &self,
        caller: &Caller,
        request: CampaignsRequest,
    ) -> Result<Response, Problem> {
        match request {
            CampaignsRequest::List => Ok(Response::json(self.store.campaigns()?)),
            CampaignsRequest::Start(new) => self.start_campaign(new).map(Response::json),
            CampaignsRequest::Import(bytes) => self.import_campaign(&bytes).map(Response::json),
            CampaignsRequest::Opening(ingredients) => {
                let recipe = self.recipe(ingredients)?;
                let war = campaigns_of(&**self.rule_sets.of(&recipe.scenario)?)?
                    .begin(&recipe, Seed::numbered(0))?;
                Ok(Response::Json(war.scene(Viewer::Spectator)))
            }
            CampaignsRequest::BuiltIn { key } => self
                .rule_sets
                .campaign_text(&format!("campaign/{key}"))
                .map(Response::plain)
                .ok_or_else(no_such_campaign),
            CampaignsRequest::Delete { id } => {
                self.store.delete_campaign(&id)?.then_some(Response::Nothing).ok_or_else(no_such_campaign)
            }
            CampaignsRequest::Reinvite { id } => self.in_campaign(&id, caller, |campaign| {
                campaign.reinvite(self)?;
                campaign.council(self, caller, None).map(Response::json)
            }),
            CampaignsRequest::EnterResult { id, result } => self.in_campaign(&id, caller, |campaign| {
                campaign.is_at(result.step)?;
                campaign.enter_result(self, &result.tidings)?;
                campaign.council(self, caller, None).map(Response::json)
            }),
        }
    }
}

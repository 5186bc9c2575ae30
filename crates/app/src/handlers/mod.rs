//! What each request does.

mod campaigns;
mod downloads;
mod games;
mod lab;
mod owned_games;
mod workshop;

use crate::{
    Caller, Request, Response,
    context::Context,
    protocol::{Health, Problem},
    request::{OpenRequest, OwnerRequest},
};

impl Context<'_> {
    pub fn answer(&self, caller: &Caller, request: Request) -> Result<Response, Problem> {
        match request {
            Request::Open(request) => self.answer_anyone(caller, request),
            Request::Game(id, request) => self.visit(caller, &id).answer(request),
            Request::Campaign(id, request) => {
                self.in_campaign(&id, caller, |campaign| campaign.answer(self, caller, request))
            }
            Request::Owner(request) => {
                caller.check_is_owner().and_then(|()| self.answer_owner(caller, request))
            }
        }
    }

    fn answer_anyone(&self, caller: &Caller, request: OpenRequest) -> Result<Response, Problem> {
        Ok(match request {
            OpenRequest::Health => {
                self.store.health()?;
                Response::json(Health { version: env!("CARGO_PKG_VERSION"), owner: caller.is_owner })
            }
            OpenRequest::Catalogue => Response::json(&self.catalogue),
            OpenRequest::Rulebook { game } => {
                let rule_set = self.rule_sets.named(&game)?;
                Response::json(rule_set.rulebook(&rule_set.shape().usual_rules)?)
            }
        })
    }

    fn answer_owner(&self, caller: &Caller, request: OwnerRequest) -> Result<Response, Problem> {
        match request {
            OwnerRequest::Games => Ok(Response::json(self.store.summaries()?)),
            OwnerRequest::StartGame(new) => self.start_game(new).map(Response::json),
            OwnerRequest::ImportGame(bytes) => {
                let (rule_set, umpire) = self.open_save(&bytes)?;
                self.admit(rule_set, umpire).map(Response::json)
            }
            OwnerRequest::Game(id, request) => self.visit(caller, &id).answer_owner(request),
            OwnerRequest::Campaigns(request) => self.answer_on_campaigns(caller, request),
            OwnerRequest::Workshop(request) => self.answer_in_workshop(request),
            OwnerRequest::Lab(request) => self.answer_in_lab(request),
        }
    }
}

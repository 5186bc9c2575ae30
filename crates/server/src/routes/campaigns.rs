//! Starting, playing and keeping campaigns.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{Request, State},
    http::StatusCode,
    response::IntoResponse,
    routing::{get, post},
};
use engine::{Viewer, rulebook::Rulebook};
use umpire::Seed;

use super::{
    games::FromSeat,
    request::{Answer, Asked, Body, Named, aside},
    saves::{attachment, safe_name, uploaded},
};
use crate::{
    campaigns::{Campaign, no_such_campaign, wars_of},
    club::Club,
    guard::Caller,
    protocol::{
        CampaignSummary, Council, Decree, Dispatch, Enlist, Fight, Ingredients, Meeting, NewCampaign,
        Problem, ProblemKind,
    },
};

pub fn routes() -> Router<Arc<Club>> {
    Router::new()
        .route("/campaigns", get(list).post(start))
        .route("/campaigns/{id}", get(sit).delete(delete))
        .route("/campaigns/{id}/orders", post(order))
        .route("/campaigns/{id}/battles", post(fight))
        .route("/campaigns/{id}/results", post(enter_result))
        .route("/campaigns/{id}/join", post(join))
        .route("/campaigns/{id}/invitations", post(reinvite))
        .route("/campaigns/{id}/meetings", post(meet))
        .route("/campaigns/{id}/rulebook", get(rulebook))
        .route("/campaigns/{id}/save", get(export))
        .route("/campaign-saves", post(import))
        .route("/campaign-openings", post(opening))
        .route("/campaign-files/{key}", get(built_in))
}

type Clubhouse = State<Arc<Club>>;

/// Does something with the campaign `id`, off the threads that serve connections.
async fn at_war<T: Send + 'static>(
    State(club): Clubhouse,
    Named(id): Named<String>,
    Extension(caller): Extension<Caller>,
    work: impl FnOnce(&mut Campaign, &Arc<Club>, &Caller) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    aside(move || club.at_war(&id, &caller, |campaign| work(campaign, &club, &caller))).await
}

async fn list(State(club): Clubhouse) -> Answer<Vec<CampaignSummary>> {
    aside(move || Ok(Json(club.store.campaigns()?))).await
}

async fn start(State(club): Clubhouse, Body(new): Body<NewCampaign>) -> Answer<CampaignSummary> {
    aside(move || club.declare_war(new).map(Json)).await
}

async fn delete(State(club): Clubhouse, Named(id): Named<String>) -> Result<StatusCode, Problem> {
    aside(move || {
        club.store.delete_campaign(&id)?.then_some(StatusCode::NO_CONTENT).ok_or_else(no_such_campaign)
    })
    .await
}

async fn sit(
    club: Clubhouse,
    id: Named<String>,
    caller: Extension<Caller>,
    Asked(FromSeat { seat }): Asked<FromSeat>,
) -> Answer<Council> {
    at_war(club, id, caller, move |campaign, club, caller| campaign.council(club, caller, seat).map(Json))
        .await
}

async fn order(
    club: Clubhouse,
    id: Named<String>,
    caller: Extension<Caller>,
    Body(decree): Body<Decree>,
) -> Answer<Council> {
    let ordered = at_war(club, id, caller, move |campaign, club, caller| {
        campaign.admit(caller, decree.seat)?;
        campaign.is_at(decree.step)?;
        campaign.war.order(decree.seat, &decree.order)?;
        campaign.store(club)?;
        campaign.council(club, caller, Some(decree.seat))
    });
    ordered.await.map(Json)
}

async fn fight(
    club: Clubhouse,
    id: Named<String>,
    caller: Extension<Caller>,
    Body(Fight { step, way }): Body<Fight>,
) -> Answer<Council> {
    let fought = at_war(club, id, caller, move |campaign, club, caller| {
        campaign.is_at(step)?;
        campaign.fight(club, caller, way)?;
        campaign.council(club, caller, None)
    });
    fought.await.map(Json)
}

async fn enter_result(
    club: Clubhouse,
    id: Named<String>,
    caller: Extension<Caller>,
    Body(dispatch): Body<Dispatch>,
) -> Answer<Council> {
    let entered = at_war(club, id, caller, move |campaign, club, caller| {
        campaign.is_at(dispatch.step)?;
        campaign.enter_result(club, &dispatch.tidings)?;
        campaign.council(club, caller, None)
    });
    entered.await.map(Json)
}

async fn join(
    club: Clubhouse,
    id: Named<String>,
    caller: Extension<Caller>,
    Body(Enlist { key }): Body<Enlist>,
) -> Result<StatusCode, Problem> {
    at_war(club, id, caller, |campaign, club, caller| campaign.join(club, caller, key)).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn reinvite(club: Clubhouse, id: Named<String>, caller: Extension<Caller>) -> Answer<Council> {
    let invited = at_war(club, id, caller, |campaign, club, caller| {
        campaign.reinvite(club)?;
        campaign.council(club, caller, None)
    });
    invited.await.map(Json)
}

async fn meet(
    club: Clubhouse,
    id: Named<String>,
    caller: Extension<Caller>,
    Body(Meeting { step }): Body<Meeting>,
) -> Answer<Council> {
    let agreed = at_war(club, id, caller, move |campaign, club, caller| {
        campaign.is_at(step)?;
        campaign.agree_to_meet(club, caller)?;
        campaign.council(club, caller, None)
    });
    agreed.await.map(Json)
}

async fn rulebook(club: Clubhouse, id: Named<String>, caller: Extension<Caller>) -> Answer<Rulebook> {
    let book =
        at_war(club, id, caller, |campaign, _, _| Ok(campaign.rule_set.rulebook(&campaign.war.rules())))
            .await?;
    book.map(Json).map_err(|why| ProblemKind::Fault.because(why))
}

async fn export(
    club: Clubhouse,
    id: Named<String>,
    caller: Extension<Caller>,
) -> Result<impl IntoResponse, Problem> {
    let exported =
        at_war(club, id, caller, |campaign, club, _| Ok((campaign.war.progress(), campaign.export(club)?)));
    let (progress, text) = exported.await?;
    attachment(&safe_name("campaign", &progress.name, &format!("battle {}", progress.fought)), text)
}

async fn import(State(club): Clubhouse, request: Request) -> Answer<CampaignSummary> {
    let bytes = uploaded(request).await?;
    aside(move || club.import_campaign(&bytes).map(Json)).await
}

async fn opening(State(club): Clubhouse, Body(ingredients): Body<Ingredients>) -> Answer<umpire::Json> {
    aside(move || {
        let recipe = club.recipe(ingredients)?;
        let wars = wars_of(&**club.rule_sets.of(&recipe.scenario)?)?;
        Ok(Json(wars.begin(&recipe, Seed::numbered(0))?.scene(Viewer::Spectator)))
    })
    .await
}

async fn built_in(State(club): Clubhouse, Named(key): Named<String>) -> Result<&'static str, Problem> {
    club.rule_sets.campaign_text(&format!("campaign/{key}")).ok_or_else(no_such_campaign)
}

//! Starting, finding and looking at games.

use std::sync::Arc;

use axum::{Json, extract::State, http::StatusCode};
use engine::{Side, Viewer, rulebook::Rulebook};
use serde::Deserialize;
use umpire::{
    Seed,
    wire::{DiceTally, Frame},
};

use super::request::{Answer, Asked, Body, Named, Visit, aside};
use crate::{
    club::Club,
    protocol::{Branch, NewGame, Problem, ProblemKind, Sitting, Summary},
    work::cancellable,
};

#[derive(Deserialize)]
pub struct FromSeat {
    pub(super) seat: Option<Side>,
}

#[derive(Deserialize)]
pub struct Viewpoint {
    seat: Option<Side>,
    #[serde(default)]
    shared: bool,
}

#[derive(Deserialize)]
pub struct OfEntry {
    entry: u32,
}

pub async fn list(State(club): State<Arc<Club>>) -> Answer<Vec<Summary>> {
    aside(move || Ok(Json(club.store.summaries()?))).await
}

pub async fn start(State(club): State<Arc<Club>>, Body(new): Body<NewGame>) -> Answer<Summary> {
    aside(move || club.host(new).map(Json)).await
}

pub async fn branch(visit: Visit, Body(Branch { entry, seats }): Body<Branch>) -> Answer<Summary> {
    let (rule_set, umpire) = visit
        .look(move |table| {
            Ok((table.rule_set.clone(), table.umpire.branch(entry, seats, Seed::unguessable())?))
        })
        .await?;
    aside(move || visit.club.admit(rule_set, umpire).map(Json)).await
}

pub async fn delete(Visit { club, room, .. }: Visit) -> Result<StatusCode, Problem> {
    aside(move || room.delete(&club)).await.map(|()| StatusCode::NO_CONTENT)
}

pub async fn sit(visit: Visit, Asked(Viewpoint { seat, shared }): Asked<Viewpoint>) -> Answer<Sitting> {
    let (caller, room) = (visit.caller.clone(), visit.room.clone());
    let sitting = visit.look_as(move |table, role| {
        let viewer = table.viewer(role, seat, shared)?;
        let presence = room.presence.borrow().clone();
        Ok(Sitting {
            summary: table.summary.clone(),
            seat,
            has_secrets: table.umpire.board().has_secrets(),
            orders: seat.map(|side| table.orders_of(side)).transpose()?,
            log: table.umpire.log(viewer),
            steps: table.umpire.steps(viewer),
            now: table.umpire.still(viewer),
            undo: table.undo_seen_by(role, viewer),
            both_orders: match viewer {
                Viewer::Shared => Some([table.orders_of(Side::First)?, table.orders_of(Side::Second)?]),
                _ => None,
            },
            reactions: table.reactions(viewer),
            moments: seat.filter(|_| shared).map(|side| table.moments(side)).unwrap_or_default(),
            company: table.company(role, &caller, &presence),
        })
    });
    sitting.await.map(Json)
}

pub async fn frame(
    visit: Visit,
    Named(OfEntry { entry }): Named<OfEntry>,
    Asked(Viewpoint { seat, shared }): Asked<Viewpoint>,
) -> Answer<Frame> {
    let frame =
        visit.look_as(move |table, role| Ok(table.umpire.frame(entry, table.viewer(role, seat, shared)?)?));
    frame.await.map(Json)
}

pub async fn film(visit: Visit, Named(OfEntry { entry }): Named<OfEntry>) -> Answer<Option<umpire::Json>> {
    let (board, outcome) = visit.look_as(move |table, _| Ok(table.umpire.before_draw(entry)?)).await?;
    let film =
        cancellable(&visit.club, Some(&visit.club.studios), move |stop| Ok(board.film(&outcome, stop)));
    visit.room.until_deleted(film).await.map(Json)
}

pub async fn rulebook(visit: Visit) -> Answer<Rulebook> {
    let book = visit
        .look_as(|table, _| Ok(table.rule_set.rulebook(&table.umpire.board().scenario()["rules"])))
        .await?;
    book.map(Json).map_err(|why| ProblemKind::Fault.because(why))
}

pub async fn dice(visit: Visit, Asked(FromSeat { seat }): Asked<FromSeat>) -> Answer<Vec<DiceTally>> {
    let tallies = visit.look_as(move |table, role| {
        table.admit_as(role, seat)?;
        // A campaign keeps its unread scrolls, and so the dice that chose them.
        Ok(if table.is_sealed() || table.summary.campaign.is_some() {
            table.umpire.dice_seen_by(seat.into())
        } else {
            table.umpire.dice(seat.into())
        })
    });
    tallies.await.map(Json)
}

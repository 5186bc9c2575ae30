//! Playing: what a seat sends.

use axum::Json;
use umpire::Hand;

use super::request::{Answer, Body, Visit, aside};
use crate::protocol::{Act, Advance, Ask, Confirmed, NewOrders, ProblemKind, TakeBack};

fn confirmed(entry: u32) -> Json<Confirmed> {
    Json(Confirmed { entry })
}

pub async fn act(visit: Visit, Body(act): Body<Act>) -> Answer<Confirmed> {
    let change = visit.change(move |table| {
        table.admit(Some(act.seat))?;
        Ok(table.umpire.answering(act.entry)?.act(act.seat, Hand::Person, act.action)?)
    });
    change.await.map(confirmed)
}

pub async fn undo(visit: Visit, Body(TakeBack { seat, entry }): Body<TakeBack>) -> Answer<Confirmed> {
    let change = visit.change(move |table| {
        table.admit(Some(seat))?;
        let people = table.people();
        Ok(table.umpire.answering(entry)?.undo(seat, &people)?)
    });
    change.await.map(confirmed)
}

pub async fn orders(visit: Visit, Body(NewOrders { seat, orders }): Body<NewOrders>) -> Answer<Confirmed> {
    let change = visit.change(move |table| {
        table.admit(Some(seat))?;
        table.orders[seat] = Some(table.umpire.board().orders(Some(&orders), false)?);
        Ok(())
    });
    change.await.map(confirmed)
}

pub async fn preview(visit: Visit, Body(Ask { seat, query }): Body<Ask>) -> Answer<umpire::Json> {
    let board = visit.look(move |table| table.admit(seat).map(|()| table.umpire.board().duplicate())).await?;
    aside(move || Ok(Json(board.preview(seat.into(), &query)?))).await
}

pub async fn advance(visit: Visit, Body(Advance { entry }): Body<Advance>) -> Answer<Confirmed> {
    let thought = visit.look(move |table| {
        table.umpire.is_at(entry)?;
        let thought = table.thought().filter(|_| table.people().is_empty());
        thought.ok_or_else(|| {
            ProblemKind::NotDue.because("only an unfinished game between two computer players advances")
        })
    });
    let thought = thought.await?;
    aside(move || visit.room.think(&visit.club, thought)).await.map(confirmed)
}

//! Playing: what a seat sends.

use axum::Json;
use engine::Side;

use super::request::{Answer, Body, Visit, aside};
use crate::{
    party::{Role, Wish},
    protocol::{Act, Advance, Amend, Ask, Confirmed, NewOrders, ProblemKind, Resign, Rolled, TakeBack},
};

fn confirmed(entry: u32) -> Json<Confirmed> {
    Json(Confirmed { entry, pending: false })
}

pub async fn act(visit: Visit, Body(act): Body<Act>) -> Answer<Confirmed> {
    let Act { seat, entry, action, shared, at } = act;
    let change = visit.change_as(move |table, role| {
        let shared = shared || at.is_some();
        table.viewer(role, Some(seat), shared)?;
        table.umpire.is_at(entry)?;
        if shared {
            table.act_shared(seat, action, at).map(|()| true)
        } else {
            table.act_as(role, seat, action)
        }
    });
    change.await
}

pub async fn undo(visit: Visit, Body(TakeBack { seat, entry }): Body<TakeBack>) -> Answer<Confirmed> {
    wish(visit, Some(seat), Some(entry), Wish::TakeBack).await
}

pub async fn edit(visit: Visit, Body(Amend { seat, entry, edit }): Body<Amend>) -> Answer<Confirmed> {
    let wished = wish(visit.clone(), seat, Some(entry), Wish::Edit(edit)).await;
    if wished.as_ref().is_err_and(|problem| problem.kind == ProblemKind::Refused) {
        let _ = visit.change_as(|table, role| table.report_refused_edit(role).map(|()| true)).await;
    }
    wished
}

pub async fn resign(visit: Visit, Body(Resign { seat }): Body<Resign>) -> Answer<Confirmed> {
    wish(visit, Some(seat), None, Wish::Resign).await
}

/// Without a `seat`, it is a linked player's own, or at one screen nobody's in particular.
pub async fn wish(visit: Visit, seat: Option<Side>, entry: Option<u32>, wish: Wish) -> Answer<Confirmed> {
    let club = visit.club.clone();
    let change = visit.change_as(move |table, role| {
        table.admit_as(role, seat)?;
        let side = match role {
            Role::Local => seat.unwrap_or_default(),
            Role::Linked(_) => table.party()?.member(role.seated()?)?.side,
        };
        entry.map_or(Ok(()), |entry| table.umpire.is_at(entry))?;
        table.wish(&club, role, side, wish)
    });
    change.await
}

pub async fn roll(
    visit: Visit,
    Body(Rolled { entry, face, rest, shared }): Body<Rolled>,
) -> Answer<Confirmed> {
    let change = visit.change(move |table| {
        if shared {
            table.admit_both()?;
        }
        table.umpire.is_at(entry)?;
        table.roll(face, rest)?;
        if shared { table.settle_shared() } else { Ok(()) }
    });
    change.await.map(confirmed)
}

pub async fn orders(visit: Visit, Body(NewOrders { seat, orders }): Body<NewOrders>) -> Answer<Confirmed> {
    let change = visit.change_as(move |table, role| {
        table.admit_as(role, Some(seat))?;
        table.orders[seat] = Some(table.umpire.board().orders(Some(&orders), false)?);
        Ok(true)
    });
    change.await
}

pub async fn preview(visit: Visit, Body(Ask { seat, query, shared, at }): Body<Ask>) -> Answer<umpire::Json> {
    let seen = visit.look_as(move |table, role| {
        let viewer = table.viewer(role, seat, shared)?;
        let Some(at) = at else { return Ok((viewer, table.umpire.board().duplicate())) };
        Ok((viewer, table.board_of_chance(seat, at)?))
    });
    let (viewer, board) = seen.await?;
    aside(move || Ok(Json(board.preview(viewer, &query)?))).await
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
    visit.room.think(&visit.club, None, thought).await.map(confirmed)
}

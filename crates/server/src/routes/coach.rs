//! The computer as a coach: a hint during the game, and a review after it.

use axum::Json;
use engine::Stream;
use players::Review;
use umpire::wire::Due;

use super::request::{Answer, Body, Visit};
use crate::{
    protocol::{AskHint, Hint, Problem, ProblemKind},
    table::Table,
    work::cancellable,
};

pub async fn hint(visit: Visit, Body(AskHint { seat, entry }): Body<AskHint>) -> Answer<Hint> {
    let position = visit.look(move |table| {
        table.admit(Some(seat))?;
        table.umpire.is_at(entry)?;
        has_map(table)?;
        if table.umpire.due() != (Due::Decide { side: seat }) {
            return Err(ProblemKind::NotDue.because("this seat has nothing to decide"));
        }
        Ok((table.rule_set.clone(), table.umpire.board().duplicate()))
    });
    let (rule_set, board) = position.await?;
    let hint = cancellable(&visit.club, None, move |stop| {
        rule_set
            .hint(&*board, &mut Stream::new(entry.into()), stop)
            .map_err(|why| ProblemKind::Fault.because(why))
    });
    visit.room.while_at(entry, hint).await.map(Json)
}

fn has_map(table: &Table) -> Result<(), Problem> {
    if table.summary.mapless {
        return Err(ProblemKind::NotDue.because("the computer cannot judge a battle with no map"));
    }
    Ok(())
}

pub async fn review(visit: Visit) -> Answer<Review> {
    let ending = visit.look_as(|table, _| {
        // The graph is drawn from the true states, so during a game it would give secrets away.
        if table.umpire.outcome().is_none() {
            return Err(ProblemKind::NotDue.because("a game is reviewed when it is over"));
        }
        // A better choice may be a scroll that is still held.
        table.unsealed("a linked game is reviewed when it is over")?;
        has_map(table)?;
        Ok(table.umpire.newest())
    });
    let (ending, Visit { club, room, .. }) = (ending.await?, visit);
    room.review(club, ending).await.map(Json)
}

//! The computer as a coach: a hint during the game, and a review after it.

use axum::Json;
use engine::Stream;
use players::Review;
use umpire::wire::Due;

use super::request::{Answer, Body, Visit, aside};
use crate::{
    protocol::{AskHint, Hint, Problem, ProblemKind},
    table::Table,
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
    let hint = aside(move || Ok(rule_set.hint(&*board, &mut Stream::new(entry.into())))).await?;
    hint.map(Json).map_err(|why| ProblemKind::Fault.because(why))
}

fn has_map(table: &Table) -> Result<(), Problem> {
    if table.summary.mapless {
        return Err(ProblemKind::NotDue.because("the computer cannot judge a battle with no map"));
    }
    Ok(())
}

pub async fn review(visit: Visit) -> Answer<Review> {
    let game = visit.look_as(|table, _| {
        // The graph is drawn from the true states, so during a game it would give secrets away.
        if table.umpire.outcome().is_none() {
            return Err(ProblemKind::NotDue.because("a game is reviewed when it is over"));
        }
        // A better choice may be a scroll that is still held.
        table.unsealed("a linked game is reviewed when it is over")?;
        has_map(table)?;
        let umpire = &table.umpire;
        let step =
            |entry| Ok((entry, umpire.journal()[entry as usize].entry.clone(), umpire.board_at(entry)?));
        let mut line =
            umpire.line_of_play(umpire.newest()).map(step).collect::<Result<Vec<_>, umpire::Rejection>>()?;
        line.reverse();
        Ok((table.rule_set.clone(), line))
    });
    let (rule_set, line) = game.await?;
    visit
        .in_turn(move || Ok(rule_set.review(&line)))
        .await?
        .map(Json)
        .map_err(|why| ProblemKind::Fault.because(why))
}

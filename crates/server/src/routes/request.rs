//! Taking a request apart, so that a bad one is answered with a [`Problem`] like any other failure.

use std::sync::Arc;

use axum::{
    extract::{FromRequest, FromRequestParts, Path, Query, Request},
    http::request::Parts,
};
use serde::{Deserialize, de::DeserializeOwned};

pub use crate::work::aside;
use crate::{
    club::Club,
    guard::Caller,
    party::Role,
    protocol::{Confirmed, Problem, ProblemKind},
    room::Room,
    table::Table,
};

pub type Answer<T> = Result<axum::Json<T>, Problem>;

/// The JSON body.
pub struct Body<T>(pub T);

/// The query string.
pub struct Asked<T>(pub T);

/// The variable parts of the path.
pub struct Named<T>(pub T);

/// The game that the path names, and who has come to it.
#[derive(Clone)]
pub struct Visit {
    pub club: Arc<Club>,
    pub room: Arc<Room>,
    pub caller: Caller,
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        Ok(Body(axum::Json::from_request(request, state).await?.0))
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Asked<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(Asked(Query::try_from_uri(&parts.uri)?.0))
    }
}

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Named<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        Ok(Named(Path::from_request_parts(parts, state).await?.0))
    }
}

impl FromRequestParts<Arc<Club>> for Visit {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, club: &Arc<Club>) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Game {
            id: String,
        }
        let Named(Game { id }) = Named::from_request_parts(parts, club).await?;
        let caller = parts.extensions.get::<Caller>().cloned().ok_or_else(Problem::crashed)?;
        Ok(Visit { club: club.clone(), room: club.room(&id), caller })
    }
}

impl Visit {
    /// Looks at all of a game, secrets included. That is for the owner, and not while a linked game is in play.
    pub async fn look<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Table) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let is_owner = self.caller.is_owner;
        self.look_as(move |table, _| unsealed(table, is_owner).and_then(|()| look(table))).await
    }

    /// Changes a game on the same terms, and returns its newest entry.
    pub async fn change(
        &self,
        change: impl FnOnce(&mut Table) -> Result<(), Problem> + Send + 'static,
    ) -> Result<u32, Problem> {
        let is_owner = self.caller.is_owner;
        let change = self
            .change_as(move |table, _| unsealed(table, is_owner).and_then(|()| change(table)).map(|()| true));
        change.await.map(|confirmed| confirmed.entry)
    }

    /// Looks at a game for anyone who has a place in it. `look` must show only what that role may see.
    pub async fn look_as<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Table, Role) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let Visit { club, room, caller } = self.clone();
        aside(move || room.look(&club, |table| look(table, table.recognise(&caller)?))).await
    }

    /// Changes a game for anyone who has a place in it. `change` must check what that role may do, and
    /// returns false if the request now waits for another player.
    pub async fn change_as(
        &self,
        change: impl FnOnce(&mut Table, Role) -> Result<bool, Problem> + Send + 'static,
    ) -> Answer<Confirmed> {
        let Visit { club, room, caller } = self.clone();
        let change = move |table: &mut Table| table.recognise(&caller).and_then(|role| change(table, role));
        let (entry, is_done) = aside(move || room.change_for(&club, change)).await?;
        Ok(axum::Json(Confirmed { entry, pending: !is_done }))
    }
}

fn unsealed(table: &Table, is_owner: bool) -> Result<(), Problem> {
    const WHY: &str = "that cannot be done in a linked game until it is over";
    if is_owner { table.unsealed(WHY) } else { Err(ProblemKind::Forbidden.because(WHY)) }
}

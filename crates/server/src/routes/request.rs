//! Taking a request apart, so that a bad one is answered with a [`Problem`] like any other failure.

use std::sync::Arc;

use axum::{
    extract::{FromRequest, FromRequestParts, Path, Query, Request},
    http::request::Parts,
};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    club::Club,
    protocol::{Problem, ProblemKind},
    room::{Room, Table},
};

pub type Answer<T> = Result<axum::Json<T>, Problem>;

/// The JSON body.
pub struct Body<T>(pub T);

/// The query string.
pub struct Asked<T>(pub T);

/// The variable parts of the path.
pub struct Named<T>(pub T);

/// The game that the path names.
#[derive(Clone)]
pub struct Visit {
    pub club: Arc<Club>,
    pub room: Arc<Room>,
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
        Ok(Visit { club: club.clone(), room: club.room(&id) })
    }
}

impl Visit {
    pub async fn look<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Table) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let Visit { club, room } = self.clone();
        aside(move || room.look(&club, look)).await
    }

    pub async fn change(
        &self,
        change: impl FnOnce(&mut Table) -> Result<(), Problem> + Send + 'static,
    ) -> Result<u32, Problem> {
        let Visit { club, room } = self.clone();
        aside(move || room.change(&club, change)).await
    }
}

/// Runs rules code or SQLite off the threads that serve connections. A panic there fails this request alone.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let crashed =
        |_| Err(ProblemKind::Fault.because("Sandtable ran into a fault of its own; nothing was changed"));
    tokio::task::spawn_blocking(work).await.unwrap_or_else(crashed)
}

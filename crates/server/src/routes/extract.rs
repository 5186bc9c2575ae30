//! Taking an HTTP request apart, so that a bad one is answered with a `Problem` like any other failure.

use std::sync::Arc;

use app::{Caller, protocol::Problem, request::*};
use axum::{
    body::to_bytes,
    extract::{self, FromRequest, FromRequestParts, Path, Query},
    http::request::Parts,
};
use engine::Side;
use serde::{Deserialize, de::DeserializeOwned};
use umpire::MOST_SAVE_BYTES;

use super::reply::{Failed, Reply, too_large};
use crate::runner::Runner;

/// The JSON body.
pub struct Body<T>(pub T);

/// The body as it is.
pub struct Upload(pub Vec<u8>);

/// The query string.
pub struct Asked<T>(pub T);

/// The parts of a query string that stand alone.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Options {
    pub seat: Option<Side>,
    pub entry: Option<u32>,
    pub after: u32,
    pub name: Option<String>,
    pub origin: Option<String>,
}

/// The variable parts of the path.
pub struct Named<T>(pub T);

/// Whoever is asking.
pub struct Anyone {
    pub runner: Arc<Runner>,
    pub caller: Caller,
}

/// The application would refuse anyone else too, but not before their body had been read.
pub struct Owner(Anyone);

/// Whoever is asking, and the `{id}` in the path.
pub struct Game(pub Anyone, pub String);
pub struct OwnersGame(Owner, String);
pub struct Campaign(Anyone, String);

impl Anyone {
    pub fn ask(self, request: OpenRequest) -> impl Future<Output = Reply> {
        self.send(Request::Open(request))
    }

    async fn send(self, request: Request) -> Reply {
        Reply(self.runner.ask(self.caller, request).await)
    }
}

impl Owner {
    pub fn ask(self, request: OwnerRequest) -> impl Future<Output = Reply> {
        self.0.send(Request::Owner(request))
    }

    pub fn campaigns(self, request: CampaignsRequest) -> impl Future<Output = Reply> {
        self.ask(OwnerRequest::Campaigns(request))
    }

    pub fn workshop(self, request: WorkshopRequest) -> impl Future<Output = Reply> {
        self.ask(OwnerRequest::Workshop(request))
    }

    pub fn lab(self, request: LabRequest) -> impl Future<Output = Reply> {
        self.ask(OwnerRequest::Lab(request))
    }
}

impl Game {
    pub fn ask(self, request: GameRequest) -> impl Future<Output = Reply> {
        self.0.send(Request::Game(self.1, request))
    }
}

impl OwnersGame {
    pub fn ask(self, request: OwnersGameRequest) -> impl Future<Output = Reply> {
        self.0.ask(OwnerRequest::Game(self.1, request))
    }
}

impl Campaign {
    pub fn ask(self, request: CampaignRequest) -> impl Future<Output = Reply> {
        self.0.send(Request::Campaign(self.1, request))
    }
}

impl FromRequestParts<Arc<Runner>> for Anyone {
    type Rejection = Failed;

    async fn from_request_parts(parts: &mut Parts, runner: &Arc<Runner>) -> Result<Self, Failed> {
        let caller = parts.extensions.get::<Caller>().cloned().ok_or_else(Problem::crashed)?;
        Ok(Anyone { runner: runner.clone(), caller })
    }
}

impl FromRequestParts<Arc<Runner>> for Owner {
    type Rejection = Failed;

    async fn from_request_parts(parts: &mut Parts, runner: &Arc<Runner>) -> Result<Self, Failed> {
        let anyone = Anyone::from_request_parts(parts, runner).await?;
        anyone.caller.check_is_owner()?;
        Ok(Owner(anyone))
    }
}

#[derive(Deserialize)]
struct Id {
    id: String,
}

macro_rules! with_an_id {
    ($($name:ident($who:ty)),*) => {$(
        impl FromRequestParts<Arc<Runner>> for $name {
            type Rejection = Failed;

            async fn from_request_parts(parts: &mut Parts, runner: &Arc<Runner>) -> Result<Self, Failed> {
                let who = <$who>::from_request_parts(parts, runner).await?;
                let Named(Id { id }) = Named::from_request_parts(parts, runner).await?;
                Ok($name(who, id))
            }
        }
    )*};
}

with_an_id!(Game(Anyone), OwnersGame(Owner), Campaign(Anyone));

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failed;

    async fn from_request(request: extract::Request, state: &S) -> Result<Self, Failed> {
        Ok(Body(axum::Json::from_request(request, state).await?.0))
    }
}

/// The guard has already held every body but an import's to a lower limit.
impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = Failed;

    async fn from_request(request: extract::Request, _: &S) -> Result<Self, Failed> {
        let most = MOST_SAVE_BYTES as usize;
        Ok(Upload(to_bytes(request.into_body(), most).await.map_err(|_| too_large(most))?.into()))
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Asked<T> {
    type Rejection = Failed;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failed> {
        Ok(Asked(Query::try_from_uri(&parts.uri)?.0))
    }
}

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Named<T> {
    type Rejection = Failed;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failed> {
        Ok(Named(Path::from_request_parts(parts, state).await?.0))
    }
}

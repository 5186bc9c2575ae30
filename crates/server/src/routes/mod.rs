//! The application's routes on HTTP. Who may use each is the application's business.

mod live;
mod reply;

use std::sync::Arc;

use app::{Caller, Request, Route, protocol::Problem};
use axum::{
    Extension, Router,
    body::to_bytes,
    extract::{self, RawPathParams, State, rejection::RawPathParamsRejection},
    http::{Method, header::CONTENT_TYPE},
    middleware,
    response::Response,
    routing::{get, on},
};
use tower_http::compression::CompressionLayer;

pub use self::reply::Failed;
use crate::{
    client,
    guard::{Door, guard},
    runner::Runner,
};

pub fn all(runner: Arc<Runner>, door: Arc<Door>) -> Router {
    let mut api = Router::new().route("/games/{id}/live", get(live::socket));
    for route in app::routes() {
        let method = route.method.parse::<Method>().ok().and_then(|method| method.try_into().ok());
        let ask = move |runner, caller, parts, request| ask(route, runner, caller, parts, request);
        api = api.route(route.path, on(method.expect("a route has a method of HTTP"), ask));
    }
    let unknown = async |Extension(caller): Extension<Caller>| {
        Failed(caller.check_is_owner().err().unwrap_or(Problem::no_such_route()))
    };
    Router::new()
        .nest("/api", api.fallback(unknown))
        .fallback(get(client::serve))
        .layer(middleware::from_fn_with_state(door, guard))
        .layer(CompressionLayer::new())
        .with_state(runner)
}

async fn ask(
    route: Route,
    State(runner): State<Arc<Runner>>,
    Extension(caller): Extension<Caller>,
    parts: Result<RawPathParams, RawPathParamsRejection>,
    request: extract::Request,
) -> Result<Response, Failed> {
    // The application would refuse anyone else too, but not before their body had been read.
    if route.is_owners {
        caller.check_is_owner()?;
    }
    let parts = parts?.iter().map(|(_, part)| part.to_owned()).collect();
    let query = request.uri().query().unwrap_or_default().to_owned();
    let kind = request.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok()?.split(';').next());
    let is_json = kind.is_some_and(|kind| kind.trim().eq_ignore_ascii_case("application/json"));
    let most = app::limits::import_body(route.path).unwrap_or(app::limits::OWNER_BODY);
    let body = to_bytes(request.into_body(), most).await.map_err(|_| Problem::too_large(most))?.into();
    Ok(reply::of(runner.ask(caller, Request { route, parts, query, body, is_json }).await?))
}

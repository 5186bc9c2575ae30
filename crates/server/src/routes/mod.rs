//! The routes of `docs/protocol.md`.

mod coach;
mod content;
mod games;
mod live;
mod play;
mod request;

use std::sync::Arc;

use axum::{
    Router,
    routing::{get, post, put},
};
use tower_http::compression::CompressionLayer;

use crate::{client, club::Club, protocol::ProblemKind};

pub fn all(club: Arc<Club>) -> Router {
    let api = Router::new()
        .route("/catalogue", get(content::catalogue))
        .route("/rulebooks/{game}", get(content::rulebook))
        .route("/files/read", post(content::read_file))
        .route("/files/write", post(content::write_file))
        .route("/games", get(games::list).post(games::start))
        .route("/games/{id}", get(games::sit).delete(games::delete))
        .route("/games/{id}/branches", post(games::branch))
        .route("/games/{id}/rulebook", get(games::rulebook))
        .route("/games/{id}/frames/{entry}", get(games::frame))
        .route("/games/{id}/films/{entry}", get(games::film))
        .route("/games/{id}/live", get(live::socket))
        .route("/games/{id}/updates", get(live::poll))
        .route("/games/{id}/actions", post(play::act))
        .route("/games/{id}/preview", post(play::preview))
        .route("/games/{id}/undo", post(play::undo))
        .route("/games/{id}/orders", put(play::orders))
        .route("/games/{id}/advance", post(play::advance))
        .route("/games/{id}/hint", post(coach::hint))
        .route("/games/{id}/review", get(coach::review))
        .fallback(async || ProblemKind::NotFound.because("there is no such route"));
    Router::new()
        .nest("/api", api)
        .fallback(get(client::serve))
        .layer(CompressionLayer::new())
        .with_state(club)
}

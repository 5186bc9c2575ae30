//! The routes of `docs/protocol.md`. Each is the owner's alone unless `guard/open.rs` lists it.

mod campaigns;
mod coach;
mod content;
mod games;
pub mod lab;
mod linked;
mod live;
mod paper;
mod play;
mod request;
mod saves;
mod workshop;

use std::sync::Arc;

use axum::{
    Router, middleware,
    routing::{get, post, put},
};
use tower_http::compression::CompressionLayer;

use crate::{client, club::Club, guard::guard, protocol::ProblemKind};

pub fn all(club: Arc<Club>) -> Router {
    let api = Router::new()
        .route("/health", get(content::health))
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
        .route("/games/{id}/rolls", post(play::roll))
        .route("/games/{id}/edits", post(play::edit))
        .route("/games/{id}/resign", post(play::resign))
        .route("/games/{id}/dice", get(games::dice))
        .route("/games/{id}/position", get(saves::position))
        .route("/games/{id}/save", get(saves::export))
        .route("/games/{id}/sheets", get(paper::of_game))
        .route("/games/{id}/report", get(paper::report))
        .route("/sheets", post(paper::of_battle))
        .route("/saves", post(saves::import))
        .route("/games/{id}/invitations", get(linked::invitations).post(linked::reinvite))
        .route("/games/{id}/join", post(linked::join))
        .route("/games/{id}/pieces", put(linked::hand_over))
        .route("/games/{id}/rematch", post(linked::rematch))
        .route("/games/{id}/replies", post(linked::reply))
        .route("/games/{id}/chat", get(linked::chat).post(linked::say))
        .route("/games/{id}/pointings", post(linked::point))
        .merge(campaigns::routes())
        .merge(lab::routes())
        .merge(workshop::routes())
        .fallback(async || ProblemKind::NotFound.because("there is no such route"));
    Router::new()
        .nest("/api", api)
        .fallback(get(client::serve))
        .layer(middleware::from_fn_with_state(club.clone(), guard))
        .layer(CompressionLayer::new())
        .with_state(club)
}

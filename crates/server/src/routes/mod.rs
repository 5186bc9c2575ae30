//! The routes of `docs/protocol.md`, each as the request that it stands for. Who may make it is the application's business.

mod extract;
mod live;
mod reply;

use std::sync::Arc;

use app::{protocol::ProblemKind, request::*};
use axum::{
    Router, middleware,
    routing::{delete, get, post, put},
};
use tower_http::compression::CompressionLayer;

use self::extract::{Anyone, Asked, Body, Campaign, Game, Named, Options, Owner, OwnersGame, Upload};
pub use self::reply::{Failed, too_large};
use crate::{
    client,
    guard::{Door, guard},
    runner::Runner,
};

/// These take a saved game or campaign, and have a limit of their own.
pub const IMPORTS: [&str; 2] = ["/api/saves", "/api/campaign-saves"];

type Routes = Router<Arc<Runner>>;

pub fn all(runner: Arc<Runner>, door: Arc<Door>) -> Router {
    let api = Router::new()
        .route("/health", get(|by: Anyone| by.ask(OpenRequest::Health)))
        .route("/catalogue", get(|by: Anyone| by.ask(OpenRequest::Catalogue)))
        .route("/rulebooks/{game}", get(|by: Anyone, Named(game)| by.ask(OpenRequest::Rulebook { game })))
        .merge(games())
        .merge(owned_games())
        .merge(campaigns())
        .merge(workshop())
        .merge(lab())
        .fallback(async |_: Owner| Failed(ProblemKind::NotFound.because("there is no such route")));
    Router::new()
        .nest("/api", api)
        .fallback(get(client::serve))
        .layer(middleware::from_fn_with_state(door, guard))
        .layer(CompressionLayer::new())
        .with_state(runner)
}

fn games() -> Routes {
    use GameRequest::*;
    type Entry = Named<(String, u32)>;
    Router::new()
        .route("/games/{id}", get(|game: Game, Asked(from)| game.ask(Sit(from))))
        .route("/games/{id}/live", get(live::socket))
        .route("/games/{id}/updates", get(|game: Game, Asked(cursor)| game.ask(Updates(cursor))))
        .route(
            "/games/{id}/frames/{entry}",
            get(|game: Game, Named((_, entry)): Entry, Asked(from)| game.ask(Frame { entry, from })),
        )
        .route(
            "/games/{id}/films/{entry}",
            get(|game: Game, Named((_, entry)): Entry| game.ask(Film { entry })),
        )
        .route("/games/{id}/rulebook", get(|game: Game| game.ask(Rulebook)))
        .route("/games/{id}/dice", get(|game: Game, Asked(Options { seat, .. })| game.ask(Dice { seat })))
        .route("/games/{id}/review", get(|game: Game| game.ask(Review)))
        .route(
            "/games/{id}/position",
            get(|game: Game, Asked(Options { entry, .. })| game.ask(Position { entry })),
        )
        .route("/games/{id}/save", get(|game: Game| game.ask(Save)))
        .route("/games/{id}/sheets", get(|game: Game, Asked(layout)| game.ask(Sheets(layout))))
        .route("/games/{id}/report", get(|game: Game, Asked(layout)| game.ask(Report(layout))))
        .route("/games/{id}/preview", post(|game: Game, Body(ask)| game.ask(Preview(ask))))
        .route("/games/{id}/actions", post(|game: Game, Body(act)| game.ask(Act(act))))
        .route("/games/{id}/undo", post(|game: Game, Body(undo)| game.ask(Undo(undo))))
        .route("/games/{id}/edits", post(|game: Game, Body(edit)| game.ask(Edit(edit))))
        .route("/games/{id}/resign", post(|game: Game, Body(resign)| game.ask(Resign(resign))))
        .route("/games/{id}/orders", put(|game: Game, Body(orders)| game.ask(Orders(orders))))
        .route("/games/{id}/invitations", get(|game: Game| game.ask(Invitations)))
        .route("/games/{id}/join", post(|game: Game, Body(join)| game.ask(Join(join))))
        .route("/games/{id}/pieces", put(|game: Game, Body(piece)| game.ask(HandOver(piece))))
        .route("/games/{id}/rematch", post(|game: Game, Body(rematch)| game.ask(Rematch(rematch))))
        .route("/games/{id}/replies", post(|game: Game, Body(reply)| game.ask(Reply(reply))))
        .route("/games/{id}/chat", get(|game: Game, Asked(Options { after, .. })| game.ask(Chat { after })))
        .route("/games/{id}/chat", post(|game: Game, Body(say)| game.ask(Say(say))))
        .route("/games/{id}/pointings", post(|game: Game, Body(pointing)| game.ask(Point(pointing))))
}

fn owned_games() -> Routes {
    use OwnersGameRequest::*;
    Router::new()
        .route("/games", get(|by: Owner| by.ask(OwnerRequest::Games)))
        .route("/games", post(|by: Owner, Body(new)| by.ask(OwnerRequest::StartGame(new))))
        .route("/saves", post(|by: Owner, Upload(bytes)| by.ask(OwnerRequest::ImportGame(bytes))))
        .route("/games/{id}", delete(|game: OwnersGame| game.ask(Delete)))
        .route("/games/{id}/branches", post(|game: OwnersGame, Body(branch)| game.ask(Branch(branch))))
        .route("/games/{id}/rolls", post(|game: OwnersGame, Body(rolled)| game.ask(Roll(rolled))))
        .route("/games/{id}/advance", post(|game: OwnersGame, Body(advance)| game.ask(Advance(advance))))
        .route("/games/{id}/hint", post(|game: OwnersGame, Body(hint)| game.ask(Hint(hint))))
        .route("/games/{id}/invitations", post(|game: OwnersGame, Body(seat)| game.ask(Reinvite(seat))))
}

fn campaigns() -> Routes {
    use CampaignRequest::*;
    use CampaignsRequest::*;
    Router::new()
        .route("/campaigns", get(|by: Owner| by.campaigns(List)))
        .route("/campaigns", post(|by: Owner, Body(new)| by.campaigns(Start(new))))
        .route("/campaign-saves", post(|by: Owner, Upload(bytes)| by.campaigns(Import(bytes))))
        .route("/campaign-openings", post(|by: Owner, Body(campaign)| by.campaigns(Opening(campaign))))
        .route("/campaign-files/{key}", get(|by: Owner, Named(key)| by.campaigns(BuiltIn { key })))
        .route("/campaigns/{id}", delete(|by: Owner, Named(id)| by.campaigns(Delete { id })))
        .route("/campaigns/{id}/invitations", post(|by: Owner, Named(id)| by.campaigns(Reinvite { id })))
        .route(
            "/campaigns/{id}/results",
            post(|by: Owner, Named(id), Body(result)| by.campaigns(EnterResult { id, result })),
        )
        .route("/campaigns/{id}", get(|war: Campaign, Asked(Options { seat, .. })| war.ask(Sit { seat })))
        .route("/campaigns/{id}/rulebook", get(|war: Campaign| war.ask(Rulebook)))
        .route("/campaigns/{id}/save", get(|war: Campaign| war.ask(Save)))
        .route("/campaigns/{id}/orders", post(|war: Campaign, Body(decree)| war.ask(Order(decree))))
        .route("/campaigns/{id}/battles", post(|war: Campaign, Body(fight)| war.ask(Fight(fight))))
        .route("/campaigns/{id}/join", post(|war: Campaign, Body(enlist)| war.ask(Join(enlist))))
        .route("/campaigns/{id}/meetings", post(|war: Campaign, Body(meeting)| war.ask(Meet(meeting))))
}

fn workshop() -> Routes {
    use WorkshopRequest::*;
    Router::new()
        .route("/schemas/{game}", get(|by: Owner, Named(game)| by.workshop(Schema { game })))
        .route(
            "/scenarios/{game}/{scenario}",
            get(|by: Owner, Named((game, scenario))| by.workshop(BuiltIn { game, scenario })),
        )
        .route(
            "/files/read",
            post(|by: Owner, Asked(Options { name, .. }), Upload(bytes)| by.workshop(Read { name, bytes })),
        )
        .route("/files/write", post(|by: Owner, Body(content)| by.workshop(Write(content))))
        .route("/files/check", post(|by: Owner, Body(content)| by.workshop(Check(content))))
        .route("/files/entries", post(|by: Owner, Body(content)| by.workshop(Entries(content))))
        .route("/files/warnings", post(|by: Owner, Body(content)| by.workshop(Warnings(content))))
        .route("/files/rulebook", post(|by: Owner, Body(content)| by.workshop(Rulebook(content))))
        .route("/openings", post(|by: Owner, Body(battle)| by.workshop(Opening(battle))))
        .route("/sheets", post(|by: Owner, Asked(layout), Body(battle)| by.workshop(Sheets(battle, layout))))
        .route("/shelf", get(|by: Owner| by.workshop(Shelf)))
        .route("/shelf", post(|by: Owner, Body(content)| by.workshop(Shelve(content))))
        .route("/shelf/{id}", get(|by: Owner, Named(id)| by.workshop(Fetch { id })))
        .route("/shelf/{id}", put(|by: Owner, Named(id), Body(rewrite)| by.workshop(Rewrite { id, rewrite })))
        .route("/shelf/{id}", delete(|by: Owner, Named(id)| by.workshop(Remove { id })))
}

fn lab() -> Routes {
    use LabRequest::*;
    Router::new()
        .route("/lab/battles", post(|by: Owner, Body(battle)| by.lab(Battle(battle))))
        .route("/lab/runs", get(|by: Owner| by.lab(Runs)))
        .route("/lab/runs", post(|by: Owner, Body(experiment)| by.lab(Start(experiment))))
        .route("/lab/runs/{id}", get(|by: Owner, Named(id)| by.lab(Run { id })))
        .route("/lab/runs/{id}/stop", post(|by: Owner, Named(id)| by.lab(Stop { id })))
        .route(
            "/lab/runs/{id}/report.html",
            get(|by: Owner, Named(id), Asked(Options { origin, .. })| by.lab(Report { id, origin })),
        )
        .route("/lab/report.css", get(|by: Owner| by.lab(Style)))
        .route("/lab/games", post(|by: Owner, Body(replay)| by.lab(Example(replay))))
        .route("/odds", post(|by: Owner, Body(query)| by.lab(Odds(query))))
}

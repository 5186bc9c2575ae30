//! The routes that others than the owner may reach. Any route that is not listed here is the owner's alone.

use axum::http::Method;

/// These take a saved game or campaign, and have a limit of their own.
pub const IMPORTS: [&str; 2] = ["/api/saves", "/api/campaign-saves"];

const TO_ALL: &[&str] = &["GET /api/health", "GET /api/catalogue", "GET /api/rulebooks/{game}"];

/// Under `/api/games/{id}`. Each of these must use `Visit::look_as` or `Visit::change_as`, which check the key.
const TO_A_GAMES_KEYS: &[&str] = &[
    "GET ",
    "GET /live",
    "GET /updates",
    "GET /frames/{entry}",
    "GET /films/{entry}",
    "GET /rulebook",
    "GET /dice",
    "GET /review",
    "GET /position",
    "GET /save",
    "GET /sheets",
    "GET /report",
    "GET /invitations",
    "GET /chat",
    "POST /actions",
    "POST /preview",
    "POST /undo",
    "POST /edits",
    "POST /resign",
    "POST /rematch",
    "POST /replies",
    "POST /join",
    "POST /chat",
    "POST /pointings",
    "PUT /orders",
    "PUT /pieces",
];

/// Under `/api/campaigns/{id}`. Each of these must use `Club::at_war`, which checks the key.
const TO_A_CAMPAIGNS_KEY: &[&str] =
    &["GET ", "GET /rulebook", "GET /save", "POST /orders", "POST /battles", "POST /join", "POST /meetings"];

pub fn is_open(method: &Method, route: &str) -> bool {
    let method = if method == Method::HEAD { "GET" } else { method.as_str() };
    let (list, route) =
        match ["/api/games/{id}", "/api/campaigns/{id}"].map(|keyed| route.strip_prefix(keyed)) {
            [Some(rest), _] => (TO_A_GAMES_KEYS, rest),
            [_, Some(rest)] => (TO_A_CAMPAIGNS_KEY, rest),
            _ => (TO_ALL, route),
        };
    list.iter().any(|listed| listed.split_once(' ') == Some((method, route)))
}

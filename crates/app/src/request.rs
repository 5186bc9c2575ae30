//! A request as any transport can carry it, and its answer.

use engine::Side;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use umpire::Json;

use crate::{
    Job, Ticket,
    handlers::Handler,
    limits::{OWNER_BODY, import_body},
    protocol::Problem,
};

/// One of the [`routes`](crate::routes) of `docs/protocol.md`.
#[derive(Clone, Copy)]
pub struct Route {
    pub method: &'static str,
    /// After `/api`, such as `/games/{id}/frames/{entry}`.
    pub path: &'static str,
    /// Whether it is refused to anyone but the owner.
    pub is_owners: bool,
    pub(crate) handler: Handler,
}

pub struct Request {
    pub route: Route,
    /// The variable parts of the path, in order and decoded.
    pub parts: Vec<String>,
    pub query: String,
    pub body: Vec<u8>,
    /// Whether the body is said to be JSON.
    pub is_json: bool,
}

impl Request {
    /// For a host with no router of its own. `address` is such as `/games/1?seat=0`, and the body is JSON or a file.
    pub fn at(method: &str, address: &str, body: Vec<u8>) -> Result<Request, Problem> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let most = import_body(path).unwrap_or(OWNER_BODY);
        if body.len() > most {
            return Err(Problem::too_large(most));
        }
        let mut routes = crate::routes().filter(|route| route.method == method);
        let found = routes.find_map(|route| Some((route, Request::parts_of(route.path, path)?)));
        let (route, parts) = found.ok_or_else(Problem::no_such_route)?;
        Ok(Request { route, parts, query: query.to_owned(), body, is_json: true })
    }

    /// The variable parts of a path, if it is of the pattern.
    pub fn parts_of(pattern: &str, path: &str) -> Option<Vec<String>> {
        let pairs = || pattern.split('/').zip(path.split('/'));
        let fits = pattern.matches('/').count() == path.matches('/').count()
            && pairs().all(|(wanted, part)| wanted == part || wanted.starts_with('{'));
        let parts = pairs().filter(|(wanted, _)| wanted.starts_with('{'));
        fits.then(|| {
            parts.map(|(_, part)| percent_decode_str(part).decode_utf8_lossy().into_owned()).collect()
        })
    }
}

/// What a query string can say, besides a [`Cursor`].
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    pub entry: Option<u32>,
    pub name: Option<String>,
    /// Where a report's links to games lead.
    pub origin: Option<String>,
    pub paper: Option<String>,
    pub scale: Option<String>,
}

/// Whose view is wanted, and the last entry that was seen from it. It is a seat's, the one that two people at one screen
/// share, or with neither a spectator's.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Cursor {
    pub seat: Option<Side>,
    pub shared: bool,
    pub after: u32,
}

pub enum Response {
    Nothing,
    Json(Json),
    Text {
        media_type: &'static str,
        text: String,
    },
    File(Download),
    /// The answer is what [`App::run`](crate::App::run) gives for the job. Drop the ticket when nobody waits for it.
    Later(Box<Job>, Ticket),
}

/// A file for the user to keep.
pub struct Download {
    /// It is safe in a header and on any disk.
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
    pub warning: Option<String>,
}

impl Response {
    pub(crate) fn plain(text: impl Into<String>) -> Response {
        Response::Text { media_type: "text/plain; charset=utf-8", text: text.into() }
    }
}

pub(crate) fn json(answer: impl Serialize) -> Result<Response, Problem> {
    Ok(Response::Json(Json::of(&answer)))
}

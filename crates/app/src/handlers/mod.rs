//! The routes of `docs/protocol.md`, and what each does. The list that a route is in says who may use it.

mod campaigns;
mod downloads;
mod games;
mod lab;
mod owned_games;
mod sharing;
mod shelf;
mod workshop;

use std::ops::Deref;

use serde::de::DeserializeOwned;

use crate::{
    Caller, Request, Response, Route, RuleSets,
    context::Context,
    protocol::{Health, Problem, ProblemKind},
    request::json,
};

pub type Handler = fn(&Call) -> Result<Response, Problem>;

/// Each route's method, path and handler.
type Routes = &'static [(&'static str, &'static str, Handler)];

const ANYONES: Routes = &[
    ("GET", "/health", |call| {
        call.store.health()?;
        json(Health { version: env!("CARGO_PKG_VERSION"), owner: call.caller.is_owner })
    }),
    ("GET", "/catalogue", |call| json(&call.catalogue)),
    ("GET", "/rulebooks/{game}", |call| {
        let rule_set = match call.caller.is_owner {
            true => call.rule_sets.named(call.part(0))?,
            false => RuleSets::new(call.rule_sets.shipped.clone()).named(call.part(0))?,
        };
        json(rule_set.rulebook(&rule_set.shape().usual_rules)?)
    }),
];

/// Everything that can be asked.
pub fn routes() -> impl Iterator<Item = Route> {
    let open = [ANYONES, games::ROUTES, campaigns::RULERS, sharing::PLAYERS].map(|routes| (routes, false));
    let owners = [
        owned_games::ROUTES,
        campaigns::OWNERS,
        workshop::ROUTES,
        shelf::ROUTES,
        lab::ROUTES,
        sharing::OWNERS,
    ]
    .map(|routes| (routes, true));
    open.into_iter().chain(owners).flat_map(|(routes, is_owners)| {
        routes.iter().map(move |&(method, path, handler)| Route { method, path, is_owners, handler })
    })
}

/// A request, and who has made it.
pub struct Call<'a> {
    pub context: &'a Context<'a>,
    pub caller: &'a Caller,
    pub request: Request,
}

impl<'a> Deref for Call<'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        self.context
    }
}

impl Call<'_> {
    pub fn answer(&self) -> Result<Response, Problem> {
        if self.request.route.is_owners {
            self.caller.check_is_owner()?;
        }
        (self.request.route.handler)(self)
    }

    fn part(&self, nth: usize) -> &str {
        self.request.parts.get(nth).map_or("", String::as_str)
    }

    fn body<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let malformed = |why: String| ProblemKind::Malformed.because(why);
        if !self.request.is_json {
            return Err(malformed("Expected request with `Content-Type: application/json`".to_owned()));
        }
        let not_json = |why: String| malformed(format!("Failed to parse the request body as JSON: {why}"));
        let mut json = serde_json::Deserializer::from_slice(&self.request.body);
        let body =
            serde_path_to_error::deserialize(&mut json).map_err(|why| match why.inner().is_data() {
                true => malformed(format!("Failed to deserialize the JSON body into the target type: {why}")),
                false => not_json(why.to_string()),
            })?;
        json.end().map(|()| body).map_err(|why| not_json(why.to_string()))
    }

    fn query<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let query =
            serde_urlencoded::Deserializer::new(form_urlencoded::parse(self.request.query.as_bytes()));
        serde_path_to_error::deserialize(query).map_err(|why| {
            ProblemKind::Malformed.because(format!("Failed to deserialize query string: {why}"))
        })
    }
}

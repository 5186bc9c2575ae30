//! What every request passes before it reaches a route: where it is from, whose it is, and how much it asks.

mod rate;
mod site;

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Instant,
};

use app::{
    Caller, Key,
    limits::{OWNER_BODY, import_body},
    protocol::{Problem, ProblemKind},
};
use axum::{
    body::{Body, to_bytes},
    extract::{ConnectInfo, MatchedPath, Query, Request, State},
    http::{HeaderMap, HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use serde::Deserialize;

use crate::{
    address::Address,
    limits::{GUEST_BODY, PATIENCE},
    routes::Failed,
};

/// Styles may be inline because Svelte sets them on elements. Grounds are painted on a canvas.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub struct Door {
    pub address: Address,
    /// Required on the loopback address too, which is where a proxy or a tunnel brings strangers from.
    pub owner: Key,
    rates: rate::Rates,
}

#[derive(Default, Deserialize)]
struct Keys {
    key: Option<Key>,
    owner: Option<Key>,
}

pub async fn guard(State(door): State<Arc<Door>>, request: Request, next: Next) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    // The route's pattern is logged and never the address, which may hold a key.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map(MatchedPath::as_str);
    let mut response = door.pass(request, route, next).await.map_err(Failed).into_response();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A page's address may hold a key, so it is never sent on. With `no-referrer`, a browser would send
        // `Origin: null` with a form of our own.
        (header::REFERRER_POLICY, "strict-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let (status, micros) = (response.status().as_u16(), began.elapsed().as_micros() as u64);
    tracing::debug!(%method, route, status, micros, "request");
    response
}

impl Door {
    pub fn new(address: Address, owner: Key) -> Door {
        Door { address, owner, rates: rate::Rates::new() }
    }

    async fn pass(&self, request: Request, route: Option<&str>, next: Next) -> Result<Response, Problem> {
        let (mut parts, body) = request.into_parts();
        let is_a_page = route.is_none() && !parts.uri.path().starts_with("/api");
        site::check(&self.address, &parts.headers, is_a_page)?;

        let Query(keys): Query<Keys> = Query::try_from_uri(&parts.uri).unwrap_or_default();
        if let Some(offered) = keys.owner.filter(|offered| is_a_page && self.owner == *offered) {
            return Ok(self.remember_the_owner(&offered, &parts.headers));
        }
        let bearer = texts(&parts.headers, "authorization").find_map(|value| value.strip_prefix("Bearer "));
        let key = bearer.map(Key::offered).or(keys.key);
        let caller = Caller { is_owner: self.is_owner(&parts.headers, key.as_ref()), key };

        if !caller.is_owner {
            let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip().to_canonical());
            self.rates.take(peer.map(|peer| client(peer, &parts.headers)))?;
        }
        let body = match (route, caller.is_owner) {
            (Some(route), _) if route.strip_prefix("/api").and_then(import_body).is_some() => body,
            (_, is_owner) => whole(body, if is_owner { OWNER_BODY } else { GUEST_BODY }).await?,
        };
        parts.extensions.insert(caller);
        Ok(next.run(Request::from_parts(parts, body)).await)
    }

    fn is_owner(&self, headers: &HeaderMap, key: Option<&Key>) -> bool {
        let name = self.cookie_name();
        let cookies = texts(headers, "cookie").flat_map(|all| all.split(';'));
        let mut offered = cookies.filter_map(|cookie| cookie.trim().strip_prefix(&name)?.strip_prefix('='));
        key == Some(&self.owner) || offered.any(|offered| Key::offered(offered) == self.owner)
    }

    /// Takes the key out of the address bar, and into a cookie that scripts cannot read.
    fn remember_the_owner(&self, key: &Key, headers: &HeaderMap) -> Response {
        let secure = if site::is_behind_tls(&self.address, headers) { "; Secure" } else { "" };
        let cookie = format!(
            "{}={}; Path=/; Max-Age=31536000; HttpOnly; SameSite=Lax{secure}",
            self.cookie_name(),
            key.as_str()
        );
        ([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response()
    }

    /// A browser sends a host's cookies to all its ports.
    fn cookie_name(&self) -> String {
        format!("sandtable_owner_{}", self.address.listening.port())
    }
}

fn texts<'a>(headers: &'a HeaderMap, name: &'static str) -> impl DoubleEndedIterator<Item = &'a str> {
    headers.get_all(name).into_iter().map(|value| value.to_str().unwrap_or_default())
}

/// A proxy on this machine is believed about whom it speaks for. It adds that address last.
fn client(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded = || texts(headers, "x-forwarded-for").next_back()?.rsplit(',').next()?.trim().parse().ok();
    peer.is_loopback().then(forwarded).flatten().unwrap_or(peer)
}

async fn whole(body: Body, most: usize) -> Result<Body, Problem> {
    match tokio::time::timeout(PATIENCE, to_bytes(body, most)).await {
        Ok(bytes) => bytes.map(Body::from).map_err(|_| Problem::too_large(most)),
        Err(_) => Err(ProblemKind::Malformed
            .because(format!("a request must arrive within {} seconds", PATIENCE.as_secs()))),
    }
}

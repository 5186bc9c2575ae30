//! Keeping other sites from driving the server through its user's browser.

use std::net::IpAddr;

use app::protocol::{Problem, ProblemKind};
use axum::http::{HeaderMap, uri::Authority};

use super::texts;
use crate::address::Address;

/// Any site may link to a page. Only our own pages, and programs that are not browsers, may use the routes.
pub fn check(address: &Address, headers: &HeaderMap, is_a_page: bool) -> Result<(), Problem> {
    let public = address.public.as_ref();
    // A site that points its own name at this machine is, to a browser, the same origin. It cannot do
    // that with a number, or with `localhost`.
    let is_ours = |host: &Authority| {
        let name = host.host().to_ascii_lowercase();
        name == "localhost"
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || public.is_some_and(|public| public.host == name)
    };
    let Some(host) = host(headers).filter(is_ours) else {
        let why =
            "this server does not answer to that name. Use its IP address, or start it with --public-url";
        return Err(ProblemKind::Forbidden.because(why));
    };
    let is_our_origin = |origin: &str| {
        origin.strip_prefix("http://").is_some_and(|origin| host == *origin)
            || public.is_some_and(|public| public.origin == origin)
    };
    let is_from_here = texts(headers, "origin").all(is_our_origin)
        && texts(headers, "sec-fetch-site").all(|site| matches!(site, "same-origin" | "none"));
    if is_a_page || is_from_here {
        return Ok(());
    }
    Err(ProblemKind::Forbidden.because("requests from other sites are refused"))
}

pub fn is_behind_tls(address: &Address, headers: &HeaderMap) -> bool {
    let both = address.public.as_ref().zip(host(headers));
    both.is_some_and(|(public, host)| {
        public.origin.starts_with("https:") && host.host().eq_ignore_ascii_case(&public.host)
    })
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    texts(headers, "host").next()?.parse().ok()
}

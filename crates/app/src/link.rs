//! A link that holds what it shares, compressed in its fragment, where no server sees it.

use std::str::FromStr;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use lab::{Replay, report::Html};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};
use serde::Deserialize;
use serde_json::Value;
use umpire::Json;

use crate::{
    limits::{LINK_LETTERS, UNPACKED_BYTES},
    protocol::{Problem, ProblemKind, WhyNoLink},
};

/// Ends every link. It shows that the link is whole, and chat programs would take a final `-` or `_` for punctuation.
const FORMAT: &str = "v1";

/// The address of a copy of the browser edition, such as `https://example.org/sandtable/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

/// What a link holds.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cargo {
    /// The content of a scenario, army, house-rule or campaign file.
    File(Value),
    /// The save of a finished game.
    Game(Json),
    Example(Replay),
}

impl FromStr for Site {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Site, Self::Err> {
        // What is copied from a browser's bar may go on to name a page.
        let address = typed.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = address.split_once("://").unwrap_or_default();
        let is_web = ["http", "https"].contains(&scheme.to_ascii_lowercase().as_str());
        if !is_web || rest.is_empty() || rest.starts_with('/') || rest.contains(char::is_whitespace) {
            return Err("give the address of a Sandtable site, such as https://example.org/sandtable/");
        }
        let is_whole = rest.ends_with('/') || rest.contains('/') && rest.ends_with(".html");
        Ok(Site(format!("{address}{}", if is_whole { "" } else { "/" })))
    }
}

impl Site {
    /// A lab report as a file whose games anyone can open.
    pub fn report(&self, report: &Html) -> String {
        report.page_for_anyone(|replay| self.link_of_any_length("example", replay))
    }

    /// `kind` names a variant of [`Cargo`], and `json` is what that holds.
    pub(crate) fn link(&self, kind: &str, json: &str) -> Result<String, WhyNoLink> {
        let link = (json.len() + r#"{"":}"#.len() + kind.len() <= UNPACKED_BYTES)
            .then(|| self.link_of_any_length(kind, json));
        link.filter(|link| link.len() <= LINK_LETTERS).ok_or(WhyNoLink::TooLong)
    }

    fn link_of_any_length(&self, kind: &str, json: &str) -> String {
        let packed = compress_to_vec_zlib(format!(r#"{{"{kind}":{json}}}"#).as_bytes(), 9);
        format!("{}?/shared#{}{FORMAT}", self.0, BASE64.encode(packed))
    }
}

impl Cargo {
    /// From a whole link or its fragment, which is a stranger's. A mail program may have broken it into lines.
    pub fn of(link: &str) -> Result<Cargo, Problem> {
        let malformed = |why: &str| ProblemKind::Malformed.because(why);
        let damaged = || {
            malformed(
                "this link is cut short or damaged, or is not one of Sandtable's. Ask for it again, or for it as a file",
            )
        };
        let fragment = link.rsplit('#').next().unwrap_or_default().replace(char::is_whitespace, "");
        let fragment = fragment.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        let (packed, format) = fragment.split_at(fragment.rfind('v').ok_or_else(damaged)?);
        let packed = BASE64.decode(packed).map_err(|_| damaged())?;
        let json =
            decompress_to_vec_zlib_with_limit(&packed, UNPACKED_BYTES).map_err(|why| match why.status {
                TINFLStatus::HasMoreOutput => ProblemKind::TooLarge.because(format!(
                    "this link unpacks to more than the limit of {} MB",
                    UNPACKED_BYTES >> 20
                )),
                _ => damaged(),
            })?;
        match format[1..].parse::<u32>() {
            _ if format == FORMAT => serde_json::from_slice(&json).map_err(|_| damaged()),
            Ok(2..) => Err(malformed("this link was made by a newer Sandtable. Update Sandtable to open it")),
            _ => Err(damaged()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(json: &str) -> String {
        "https://example.org/a".parse::<Site>().unwrap().link_of_any_length("file", json)
    }

    fn read(link: &str) -> Result<Value, String> {
        match Cargo::of(link) {
            Ok(Cargo::File(content)) => Ok(content),
            Ok(_) => panic!("it was a file"),
            Err(problem) => Err(problem.error),
        }
    }

    #[test]
    fn a_site_is_taken_as_people_copy_it() {
        for (typed, meant) in [
            ("https://example.org", "https://example.org/"),
            (" https://example.org/a/?/games/1#replay ", "https://example.org/a/"),
            ("http://example.org/a/index.html", "http://example.org/a/index.html"),
        ] {
            assert_eq!(typed.parse(), Ok(Site(meant.to_owned())));
        }
        for typed in ["", "example.org", "javascript://x", "https://", "https:///a", "https://a b"] {
            assert!(typed.parse::<Site>().is_err(), "{typed}");
        }
    }

    #[test]
    fn a_link_opens_as_it_is_pasted_and_never_when_it_is_cut() {
        let (whole, content) = (link(r#"{"name":"Ærø"}"#), serde_json::json!({ "name": "Ærø" }));
        let (start, end) = whole.split_at(whole.len() - 9);
        for pasted in [
            &whole,
            &format!("<{whole}>."),
            &format!("{start}\r\n {end}\n"),
            whole.split('#').nth(1).unwrap(),
        ] {
            assert_eq!(read(pasted), Ok(content.clone()));
        }
        for length in 0..whole.len() {
            assert!(read(&whole[..length]).unwrap_err().contains("cut short"), "{length}");
        }
        assert!(read(&(whole.strip_suffix('1').unwrap().to_owned() + "2")).unwrap_err().contains("newer"));
    }

    #[test]
    fn a_link_of_the_first_format_opens() {
        assert_eq!(
            read("eJyrVkrLzElVsqpWykvMBdJKaflFKUq1tQBjxwgdv1"),
            Ok(serde_json::json!({ "name": "ford" }))
        );
    }

    #[test]
    fn what_unpacks_to_too_much_is_neither_made_nor_opened() {
        let huge = format!("\"{}\"", " ".repeat(UNPACKED_BYTES));
        assert!(read(&link(&huge)).unwrap_err().contains("limit of 4 MB"));
        assert_eq!(Site(String::new()).link("file", &huge), Err(WhyNoLink::TooLong));
    }
}

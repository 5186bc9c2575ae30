//! An answer or a failure as it is sent, which is the same in both editions.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use umpire::Json;

use crate::{
    Download, Response,
    protocol::{Problem, ProblemKind},
};

pub struct Answer {
    /// Of HTTP.
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

impl Answer {
    fn of(status: u16, media_type: &str, body: impl Into<Vec<u8>>) -> Answer {
        Answer { status, headers: vec![("content-type", media_type.to_owned())], body: body.into() }
    }
}

impl From<Response> for Answer {
    fn from(response: Response) -> Answer {
        match response {
            Response::Nothing => Answer { status: 204, headers: Vec::new(), body: Vec::new() },
            Response::Json(json) => Answer::of(200, "application/json", json.text()),
            Response::Text { media_type, text } => Answer::of(200, media_type, text),
            Response::File(Download { name, media_type, bytes, warning }) => {
                let mut answer = Answer::of(200, media_type, bytes);
                answer.headers.push(("content-disposition", format!("attachment; filename=\"{name}\"")));
                // A header is ASCII, and a warning quotes names.
                let in_ascii = |text: String| utf8_percent_encode(&text, NON_ALPHANUMERIC).to_string();
                answer.headers.extend(warning.map(|text| ("sandtable-warning", in_ascii(text))));
                answer
            }
            // The host has already run any job, and no job gives another.
            Response::Later(..) => Problem::crashed().into(),
        }
    }
}

impl From<Problem> for Answer {
    fn from(problem: Problem) -> Answer {
        let status = match problem.kind {
            ProblemKind::Malformed => 400,
            ProblemKind::Forbidden => 403,
            ProblemKind::NotFound => 404,
            ProblemKind::Stale | ProblemKind::NotDue => 409,
            ProblemKind::TooLarge => 413,
            ProblemKind::Refused => 422,
            ProblemKind::Busy => 429,
            ProblemKind::Fault => 500,
            ProblemKind::Storage => 503,
        };
        if status >= 500 {
            tracing::error!(kind = ?problem.kind, error = problem.error, "a request failed");
        }
        Answer::of(status, "application/json", Json::of(&problem).text())
    }
}

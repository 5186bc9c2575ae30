//! The application's answers and failures, as HTTP.

use app::{
    Download, Response,
    protocol::{Problem, ProblemKind},
};
use axum::{
    Json,
    extract::rejection::{PathRejection, QueryRejection, RawPathParamsRejection},
    http::{
        StatusCode,
        header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    },
    response::{self, AppendHeaders, IntoResponse},
};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

#[derive(Debug)]
pub struct Failed(pub Problem);

pub fn too_large(most: usize) -> Problem {
    let limit = if most < 1 << 20 { format!("{} kB", most >> 10) } else { format!("{} MB", most >> 20) };
    ProblemKind::TooLarge.because(format!("this request is larger than the limit of {limit}"))
}

pub fn of(response: Response) -> response::Response {
    match response {
        Response::Nothing => StatusCode::NO_CONTENT.into_response(),
        Response::Json(json) => Json(json).into_response(),
        Response::Text { media_type, text } => ([(CONTENT_TYPE, media_type)], text).into_response(),
        Response::File(Download { name, media_type, bytes, warning }) => {
            let headers = [
                (CONTENT_TYPE, media_type.to_owned()),
                (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
            ];
            // A header is ASCII, and a warning quotes names.
            let warning = warning
                .map(|text| ("sandtable-warning", utf8_percent_encode(&text, NON_ALPHANUMERIC).to_string()));
            (headers, AppendHeaders(warning), bytes).into_response()
        }
        // The runner has already run any job, and no job gives another.
        Response::Later(..) => Failed(Problem::crashed()).into_response(),
    }
}

impl IntoResponse for Failed {
    fn into_response(self) -> response::Response {
        let Failed(problem) = self;
        let status = match problem.kind {
            ProblemKind::Malformed => StatusCode::BAD_REQUEST,
            ProblemKind::Forbidden => StatusCode::FORBIDDEN,
            ProblemKind::NotFound => StatusCode::NOT_FOUND,
            ProblemKind::Stale | ProblemKind::NotDue => StatusCode::CONFLICT,
            ProblemKind::Refused => StatusCode::UNPROCESSABLE_ENTITY,
            ProblemKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ProblemKind::Busy => StatusCode::TOO_MANY_REQUESTS,
            ProblemKind::Storage => StatusCode::SERVICE_UNAVAILABLE,
            ProblemKind::Fault => StatusCode::INTERNAL_SERVER_ERROR,
        };
        if status.is_server_error() {
            tracing::error!(kind = ?problem.kind, error = problem.error, "a request failed");
        }
        (status, Json(problem)).into_response()
    }
}

impl From<Problem> for Failed {
    fn from(problem: Problem) -> Failed {
        Failed(problem)
    }
}

macro_rules! malformed_requests {
    ($($rejection:ty),*) => {$(
        impl From<$rejection> for Failed {
            fn from(rejection: $rejection) -> Failed {
                Failed(ProblemKind::Malformed.because(rejection.body_text()))
            }
        }
    )*};
}

malformed_requests!(PathRejection, QueryRejection, RawPathParamsRejection);

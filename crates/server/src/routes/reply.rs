//! The application's answers and failures, as HTTP.

use app::{
    Answer,
    protocol::{Problem, ProblemKind},
};
use axum::{
    body::Body,
    extract::rejection::{PathRejection, QueryRejection, RawPathParamsRejection},
    http::StatusCode,
    response::{AppendHeaders, IntoResponse, Response},
};

#[derive(Debug)]
pub struct Failed(pub Problem);

pub fn of(answer: impl Into<Answer>) -> Response {
    let Answer { status, headers, body } = answer.into();
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    (status, AppendHeaders(headers), Body::from(body)).into_response()
}

impl IntoResponse for Failed {
    fn into_response(self) -> Response {
        of(self.0)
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

//! Every failure, as a client is told of it.

use axum::{
    Json,
    extract::rejection::{BytesRejection, JsonRejection, PathRejection, QueryRejection},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use files::FileError;
use umpire::Rejection;

use crate::{
    protocol::{Problem, ProblemKind},
    store::StoreError,
};

impl ProblemKind {
    pub fn because(self, error: impl ToString) -> Problem {
        Problem { kind: self, error: error.to_string(), text: None, rule: None, help: None, path: None }
    }
}

impl Problem {
    /// What is said of a panic.
    pub(crate) fn crashed() -> Problem {
        ProblemKind::Fault.because("Sandtable ran into a fault of its own; nothing was changed")
    }

    pub(crate) fn owners_only() -> Problem {
        ProblemKind::Forbidden.because(
            "only this server's owner can do that. To play, open the link that you were sent. If the server is yours, \
             open the link that it printed when it started, or run `sandtable` again, which opens it. \
             A program sends the key that is in owner.key, in the data folder",
        )
    }

    pub(crate) fn too_large(most: usize) -> Problem {
        let limit = if most < 1 << 20 { format!("{} kB", most >> 10) } else { format!("{} MB", most >> 20) };
        ProblemKind::TooLarge.because(format!("this request is larger than the limit of {limit}"))
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = match self.kind {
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
            tracing::error!(kind = ?self.kind, error = self.error, "a request failed");
        }
        (status, Json(self)).into_response()
    }
}

impl From<Rejection> for Problem {
    fn from(rejection: Rejection) -> Problem {
        match &rejection {
            Rejection::Refused { rule, text } => Problem {
                text: Some(text.clone()),
                rule: Some(*rule),
                ..ProblemKind::Refused.because(&rejection)
            },
            Rejection::Stale { .. } => ProblemKind::Stale.because(rejection),
            Rejection::NotDue(_) => ProblemKind::NotDue.because(rejection),
            Rejection::Malformed(_) => ProblemKind::Malformed.because(rejection),
        }
    }
}

impl From<FileError> for Problem {
    fn from(error: FileError) -> Problem {
        let (help, path) = (error.advice().map(str::to_owned), error.path().map(str::to_owned));
        Problem { help, path, ..ProblemKind::Malformed.because(error) }
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Problem {
        ProblemKind::Storage.because(error)
    }
}

macro_rules! malformed_requests {
    ($($rejection:ty),*) => {$(
        impl From<$rejection> for Problem {
            fn from(rejection: $rejection) -> Problem {
                ProblemKind::Malformed.because(rejection.body_text())
            }
        }
    )*};
}

malformed_requests!(BytesRejection, JsonRejection, PathRejection, QueryRejection);

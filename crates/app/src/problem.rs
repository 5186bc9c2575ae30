//! Every failure, as a client is told of it.

use engine::{Flaw, rulebook::RulebookError};
use files::FileError;
use lab::LabError;
use players::PlayerError;
use umpire::{Rejection, SaveError};

use crate::{
    protocol::{Problem, ProblemKind},
    store::StoreError,
};

/// Why a [`RuleSet`](crate::RuleSet) could not do as it was asked.
#[derive(Debug, thiserror::Error)]
pub enum GameError {
    #[error("unknown game `{typed}`: {help}")]
    UnknownGame { typed: String, help: String },
    #[error(transparent)]
    Player(#[from] PlayerError),
    /// The question is unknown, cannot arise, or is beyond its limits.
    #[error(transparent)]
    Odds(Flaw),
    #[error("the rules cannot be read: {0}")]
    Rules(#[from] serde_json::Error),
    #[error("the rulebook cannot be made: {0}")]
    Rulebook(#[from] RulebookError),
    #[error("the sheets cannot be made: a font cannot be embedded: {0}")]
    Sheets(print::FontError),
    #[error("this is a board of another game")]
    OtherGame,
    #[error(transparent)]
    NoComputer(Flaw),
    #[error("the computer has nothing to decide")]
    NothingToDecide,
    #[error("the work was interrupted")]
    Interrupted,
    #[error(transparent)]
    Rejected(#[from] Rejection),
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error(transparent)]
    Scenario(Flaw),
}

impl ProblemKind {
    pub fn because(self, error: impl ToString) -> Problem {
        Problem {
            kind: self,
            error: error.to_string(),
            text: None,
            rule: None,
            help: None,
            path: None,
            span: None,
        }
    }
}

impl Problem {
    /// What is said of a panic.
    pub fn crashed() -> Problem {
        ProblemKind::Fault.because("Sandtable ran into a fault of its own; nothing was changed")
    }

    pub fn too_large(most: usize) -> Problem {
        let limit = if most < 1 << 20 { format!("{} kB", most >> 10) } else { format!("{} MB", most >> 20) };
        ProblemKind::TooLarge.because(format!("this request is larger than the limit of {limit}"))
    }

    pub fn no_such_route() -> Problem {
        ProblemKind::NotFound.because("there is no such route")
    }

    pub(crate) fn owners_only() -> Problem {
        ProblemKind::Forbidden.because(
            "only this server's owner can do that. To play, open the link that you were sent. If the server is yours, \
             open the link that it printed when it started, or run `sandtable` again, which opens it. \
             A program sends the key that is in owner.key, in the data folder",
        )
    }

    pub fn stopping() -> Problem {
        ProblemKind::Busy.because("the server is stopping")
    }
}

impl From<GameError> for Problem {
    fn from(error: GameError) -> Problem {
        let kind = match error {
            GameError::UnknownGame { .. } => ProblemKind::NotFound,
            GameError::Player(_) | GameError::Odds(_) => ProblemKind::Malformed,
            GameError::NoComputer(_) => ProblemKind::NotDue,
            _ => ProblemKind::Fault,
        };
        kind.because(error)
    }
}

impl From<LabError> for Problem {
    fn from(error: LabError) -> Problem {
        match error {
            _ if error.is_in_question() => ProblemKind::Malformed.because(error),
            LabError::File(error) => error.into(),
            fault => ProblemKind::Fault.because(fault),
        }
    }
}

impl From<SaveError> for Problem {
    fn from(error: SaveError) -> Problem {
        ProblemKind::Malformed.because(error)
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
        let span = error.marked().map(|span| [span.start as u32, span.end as u32]);
        Problem { help, path, span, ..ProblemKind::Malformed.because(error) }
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Problem {
        ProblemKind::Storage.because(error)
    }
}

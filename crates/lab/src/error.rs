//! Why a study could not be made, or did not finish.

use engine::Misplay;
use files::FileError;

use crate::Plan;

#[derive(Debug, thiserror::Error)]
pub enum LabError {
    /// The question makes no sense as it was put.
    #[error("{0}")]
    Asked(String),
    #[error(
        "a precision is from {} to {}, and 0.01 means give or take one point",
        Plan::FINEST_PRECISION,
        Plan::COARSEST_PRECISION
    )]
    Precision,
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Player(#[from] players::PlayerError),
    #[error("in game {number}, {misplay}")]
    Misplay { number: u64, misplay: Misplay },
    /// Games that went on without the rule would say nothing of it.
    #[error("in game {number}, {trouble}")]
    Trouble { number: u64, trouble: String },
    #[error("game {number} does not replay: {rejection}")]
    Unreplayable { number: u64, rejection: umpire::Rejection },
    #[error("a game ran into a fault of Sandtable's own")]
    Crashed,
    /// What a [`Crew`](crate::Crew) said had gone wrong.
    #[error("{0}")]
    Elsewhere(String),
    #[error("the rows cannot be written: {0}")]
    Rows(#[from] std::io::Error),
}

impl LabError {
    pub(crate) fn asked(why: impl Into<String>) -> LabError {
        LabError::Asked(why.into())
    }

    /// Whether the question is at fault, and not a file or the program.
    pub fn is_in_question(&self) -> bool {
        matches!(
            self,
            LabError::Asked(_) | LabError::Precision | LabError::Player(_) | LabError::Trouble { .. }
        )
    }
}

//! Why a study could not be made, or did not finish.

use engine::Misplay;
use files::FileError;

#[derive(Debug, thiserror::Error)]
pub enum LabError {
    /// The question makes no sense as it was put.
    #[error("{0}")]
    Asked(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Player(#[from] players::PlayerError),
    #[error("in game {number}, {misplay}")]
    Misplay { number: u64, misplay: Misplay },
    /// A fault of the program's own.
    #[error("{0}")]
    Fault(String),
    #[error("the rows cannot be written: {0}")]
    Rows(#[from] std::io::Error),
}

//! How a command fails, and with what exit status.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use app::GameError;
use files::FileError;
use lab::LabError;

#[derive(Debug)]
pub enum Failure {
    /// The command line is wrong. Status 2.
    Usage(String),
    /// Status 1, or 2 if only settings on the command line are at fault.
    Files(Vec<FileError>),
    /// Anything else. Status 1.
    Other(String),
    /// Whoever was reading the output has stopped, as `head` does. That is no failure.
    Unread,
}

impl Failure {
    pub fn other(why: impl ToString) -> Failure {
        Failure::Other(why.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Failure::Unread => return ExitCode::SUCCESS,
            Failure::Usage(why) => (2, format!("error: {why}\n")),
            Failure::Other(why) => (1, format!("error: {why}\n")),
            Failure::Files(errors) => (
                if errors.iter().all(FileError::is_in_setting) { 2 } else { 1 },
                errors.iter().map(|error| error.drawn(in_colour())).collect(),
            ),
        };
        // There is nowhere left to report a failure to report.
        let _ = io::stderr().write_all(message.as_bytes());
        ExitCode::from(status)
    }
}

/// Reports something in a file that does not make the command fail.
pub fn warn(warning: &FileError) {
    let _ = io::stderr().write_all(warning.drawn_as_warning(in_colour()).as_bytes());
}

fn in_colour() -> bool {
    io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none()
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Failure {
        Failure::Files(vec![error])
    }
}

impl From<GameError> for Failure {
    fn from(error: GameError) -> Failure {
        use GameError::{Odds, Player, UnknownGame};
        match error {
            UnknownGame { .. } | Player(_) | Odds(_) => Failure::Usage(error.to_string()),
            _ => Failure::other(error),
        }
    }
}

impl From<LabError> for Failure {
    fn from(error: LabError) -> Failure {
        match error {
            _ if error.is_in_question() => Failure::Usage(error.to_string()),
            LabError::File(error) => error.into(),
            fault => Failure::other(fault),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        if error.kind() == io::ErrorKind::BrokenPipe { Failure::Unread } else { Failure::other(error) }
    }
}

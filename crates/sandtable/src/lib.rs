//! The command line, and the one list of games.

mod campaigns;
mod commands;
mod failure;
mod games;

use std::process::ExitCode;

pub use games::rule_sets;

pub fn main() -> ExitCode {
    match commands::run(&rule_sets(), &mut std::io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

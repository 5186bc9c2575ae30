//! The command line.

mod commands;
mod failure;

use std::process::ExitCode;

pub fn main() -> ExitCode {
    match commands::run(&games::rule_sets(), &mut std::io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

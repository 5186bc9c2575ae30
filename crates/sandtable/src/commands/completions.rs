//! `sandtable completions`.

use std::io::Write;

use clap::{Args, Command};
use clap_complete::Shell;

use crate::failure::Failure;

/// Print the script that lets a shell complete these commands
#[derive(Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut grammar: Command, out: &mut dyn Write) -> Result<(), Failure> {
        // The generator panics if it cannot write, so it is not given the real output.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut grammar, "sandtable", &mut script);
        Ok(out.write_all(&script)?)
    }
}

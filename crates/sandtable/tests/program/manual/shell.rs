//! A shell in a folder of its own, which is also its home, with the program on its path.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use super::reader::{Verdict, require};
use crate::running::repository;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sandtable");

pub struct Shell(TempDir);

impl Shell {
    /// The folder has `examples`, and `mine.toml` and `yours.toml`, which stand for a reader's own scenarios.
    pub fn new() -> Shell {
        let (shell, examples) = (Shell(tempfile::tempdir().unwrap()), repository().join("examples"));
        fs::create_dir(shell.folder().join("examples")).unwrap();
        for file in fs::read_dir(&examples).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), shell.folder().join("examples").join(file.file_name())).unwrap();
        }
        for own in ["mine.toml", "yours.toml"] {
            fs::copy(examples.join("two-rows.toml"), shell.folder().join(own)).unwrap();
        }
        shell
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    /// Runs a line, and returns what it printed.
    pub fn run(&self, line: &str) -> Result<String, String> {
        let ran = self.command(line).output().unwrap();
        require(ran.status.success(), format!("{}: {}", ran.status, String::from_utf8_lossy(&ran.stderr)))?;
        Ok(String::from_utf8_lossy(&ran.stdout).into_owned())
    }

    /// Starts a line that serves, waits until it says so, and stops it.
    pub fn serve(&self, line: &str) -> Verdict {
        let mut command = self.command(&format!("exec {line}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        child.kill().unwrap();
        let said = child.wait_with_output().unwrap().stderr;
        require(greeting.starts_with("Sandtable is at "), String::from_utf8_lossy(&said))
    }

    fn command(&self, line: &str) -> Command {
        let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
        let mut command = Command::new("bash");
        command.args(["-euo", "pipefail", "-c", line]).current_dir(self.folder()).stdin(Stdio::null());
        command.env_clear().env("PATH", path).env("HOME", self.folder());
        command
    }
}

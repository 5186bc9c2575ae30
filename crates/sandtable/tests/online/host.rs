//! Running the binary as a server.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use crate::client::Client;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sandtable");

/// Runs a command on a data folder to its end. Returns what it printed, or its error.
pub fn launch(words: &[&str], data: &Path) -> Result<String, String> {
    let ran = Command::new(PROGRAM).args(words).arg("--data").arg(data).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if ran.status.success() { Ok(text(ran.stdout)) } else { Err(text(ran.stderr)) }
}

/// A server that is killed, with SIGKILL, when this is dropped.
pub struct Host {
    pub process: Child,
    /// What it printed on starting.
    pub printed: String,
    /// The owner, as a script on the same machine is.
    pub local: Client,
}

impl Host {
    pub fn start(data: &Path, options: &[&str]) -> Host {
        let mut command = Command::new(PROGRAM);
        command.stderr(Stdio::null());
        Host::by(command, data, options)
    }

    /// `command` runs the program with the arguments that are added here.
    pub fn by(mut command: Command, data: &Path, options: &[&str]) -> Host {
        command.args(["serve", "--no-open", "--port", "0", "--data"]).arg(data).args(options);
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let (mut out, mut printed) = (BufReader::new(process.stdout.take().unwrap()), String::new());
        while !printed.contains("Ctrl-C") {
            assert_ne!(out.read_line(&mut printed).unwrap(), 0, "the server stopped, having said: {printed}");
        }
        let port = printed.lines().next().unwrap().rsplit(':').next().unwrap().parse().unwrap();
        Host { process, printed, local: Client::owner(port, data) }
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn stranger(&self) -> Client {
        Client::at(self.local.port)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

//! Running the binary as a server.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use crate::client::Client;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sandtable");

/// A server that is killed, with SIGKILL, when this is dropped.
pub struct Host {
    pub process: Child,
    /// What it printed on starting.
    pub printed: String,
    /// A client with no key.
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
        Host { process, printed, local: Client::at(port) }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

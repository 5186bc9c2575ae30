//! Running a program, and reading what it cost.

use std::{
    ffi::OsStr,
    io::read_to_string,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use serde_json::Value;
use wait4::Wait4;

pub const SANDTABLE: &str = env!("CARGO_BIN_EXE_sandtable");

pub struct Reading {
    /// In seconds, start-up included.
    pub wall: f64,
    pub cpu: f64,
    /// The most memory that it held.
    pub megabytes: f64,
    printed: Value,
}

impl Reading {
    pub fn number(&self, pointer: &str) -> f64 {
        self.printed
            .pointer(pointer)
            .and_then(Value::as_f64)
            .unwrap_or_else(|| panic!("no {pointer} in {}", self.printed))
    }

    pub fn steps(&self) -> f64 {
        self.number("/timing/steps_per_second") * self.number("/timing/seconds")
    }
}

pub fn program(path: &str, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Reading {
    let mut command = Command::new(path);
    command
        .args(arguments)
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
        .stdout(Stdio::piped());
    let began = Instant::now();
    let mut child = command.spawn().unwrap_or_else(|why| panic!("{path} cannot be run: {why}"));
    let printed = child.stdout.take().and_then(|out| read_to_string(out).ok()).unwrap_or_default();
    let used = child.wait4().expect("it was started");
    assert!(used.status.success(), "{command:?} failed");
    Reading {
        wall: began.elapsed().as_secs_f64(),
        cpu: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        megabytes: used.rusage.maxrss as f64 / 1e6,
        printed: serde_json::from_str(&printed).unwrap_or_default(),
    }
}

pub fn sandtable(line: &str) -> Reading {
    program(SANDTABLE, line.split(' ').chain(["--json"]))
}

/// Runs each in turn, several times over, and keeps the least times of each.
pub fn best_of<const N: usize>(rounds: u32, runs: [&dyn Fn() -> Reading; N]) -> [Reading; N] {
    let mut best = runs.map(|run| run());
    for _ in 1..rounds {
        for (best, run) in best.iter_mut().zip(runs) {
            let again = run();
            (best.wall, best.cpu) = (best.wall.min(again.wall), best.cpu.min(again.cpu));
        }
    }
    best
}

//! Commands that build or test the project, and so cannot run inside a test. What they name must exist.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::reader::{Verdict, require};
use crate::running::repository;

pub fn script(path: &str) -> Verdict {
    let text = fs::read_to_string(repository().join(path)).map_err(|error| format!("{path}: {error}"))?;
    require(text.starts_with("#!"), format!("{path} is not a script"))
}

pub fn npm(words: &[&str]) -> Verdict {
    let (["run", name, ..] | [name @ "test"]) = words else {
        return require(words == ["ci"], "this use of npm is not known to the test");
    };
    let package = fs::read_to_string(repository().join("web/package.json")).unwrap();
    let package: Value = serde_json::from_str(&package).unwrap();
    require(package["scripts"][name].is_string(), format!("package.json has no script `{name}`"))
}

/// `words` are those between `cargo` and any `--`.
pub fn cargo(words: &[&str]) -> Verdict {
    let [verb @ ("build" | "run" | "test" | "bench" | "install" | "uninstall"), rest @ ..] = words else {
        return Err("this use of cargo is not known to the test".to_owned());
    };
    let crates = fs::read_dir(repository().join("crates")).unwrap();
    let mut within: Vec<PathBuf> = crates.map(|entry| entry.unwrap().path()).collect();
    let mut rest = rest.iter().copied();
    while let Some(word) = rest.next() {
        let mut value = || rest.next().ok_or(format!("{word} needs a value"));
        match word {
            "--release" | "--locked" | "--workspace" | "--lib" | "--force" => {}
            "--profile" => require(["dev", "release"].contains(&value()?), "there is no such profile")?,
            "--git" => require(value()?.starts_with("file://"), "only a local clone can be vouched for")?,
            "--path" => within = packages(within, value()?)?,
            "-p" => within = packages(within, value()?)?,
            "--test" => within = targets(&within, "test", "tests", value()?)?,
            "--bench" => within = targets(&within, "bench", "benches", value()?)?,
            "--example" => within = targets(&within, "example", "examples", value()?)?,
            _ if word.starts_with('-') => return Err(format!("cargo's `{word}` is not known to the test")),
            filter if *verb == "test" => {
                require(
                    within.iter().any(|path| defines(path, filter)),
                    format!("no test is named `{filter}`"),
                )?;
            }
            package => within = packages(within, package)?,
        }
    }
    Ok(())
}

fn packages(mut among: Vec<PathBuf>, name: &str) -> Result<Vec<PathBuf>, String> {
    among.retain(|package| package.ends_with(name));
    require(!among.is_empty(), format!("there is no package `{name}`")).map(|()| among)
}

fn targets(packages: &[PathBuf], kind: &str, folder: &str, name: &str) -> Result<Vec<PathBuf>, String> {
    let places = packages.iter().map(|package| package.join(folder).join(name));
    let found: Vec<_> = places
        .flat_map(|place| [place.with_extension("rs"), place])
        .filter(|place| place.is_file() || place.join("main.rs").is_file())
        .collect();
    require(!found.is_empty(), format!("there is no {kind} `{name}`")).map(|()| found)
}

/// Whether a function or a module in the Rust under `path` has `filter` in its name.
fn defines(path: &Path, filter: &str) -> bool {
    if path.is_dir() {
        let mut entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        return entries.any(|entry| defines(&entry, filter));
    }
    let names = |line: &str| {
        let rest = ["fn ", "mod "].iter().find_map(|keyword| line.trim_start().strip_prefix(keyword));
        rest.and_then(|rest| rest.split('(').next()).is_some_and(|name| name.contains(filter))
    };
    path.extension().is_some_and(|extension| extension == "rs")
        && fs::read_to_string(path).unwrap().lines().any(names)
}

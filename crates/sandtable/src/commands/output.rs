//! Where results go.

use std::{
    fs,
    io::Write,
    ops::Deref,
    path::{Path, PathBuf},
};

use clap::{
    ArgMatches, Command,
    builder::{MapValueParser, PathBufValueParser, TypedValueParser, ValueParserFactory},
};
use serde::Serialize;
use umpire::{Umpire, check_size};

use crate::failure::Failure;

/// A path that a command writes to. Any other path on a command line is taken to be read.
#[derive(Clone)]
pub struct Output(PathBuf);

impl ValueParserFactory for Output {
    type Parser = MapValueParser<PathBufValueParser, fn(PathBuf) -> Output>;

    fn value_parser() -> Self::Parser {
        PathBufValueParser::new().map(Output)
    }
}

impl Deref for Output {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

/// Refuses a command line on which an output would take the place of an input, or of another output.
pub fn check_apart(command: &Command, given: &ArgMatches) -> Result<(), Failure> {
    let (mut taken, mut outputs) = (Vec::new(), Vec::new());
    for argument in command.get_arguments() {
        let (id, option) = (argument.get_id().as_str(), argument.get_long().unwrap_or_default());
        let inputs = given.try_get_many::<PathBuf>(id).ok().flatten().into_iter().flatten();
        taken.extend(
            inputs.filter(|path| path.is_file()).map(|path| (&**path, "this command reads".to_owned())),
        );
        let output = given.try_get_one::<Output>(id).ok().flatten();
        // Any number of outputs can go to a device, such as /dev/null.
        let is_kept =
            |path: &&Output| fs::metadata(&path.0).map_or(true, |found| found.is_file() || found.is_dir());
        outputs.extend(output.filter(is_kept).map(|path| (option, &**path)));
    }
    for (option, output) in outputs {
        if let Some((other, role)) =
            taken.iter().find(|(other, _)| overwrites(output, other) || overwrites(other, output))
        {
            let (output, other) = (output.display(), other.display());
            return Err(Failure::Usage(format!(
                "--{option} {output} would overwrite {other}, which {role}. Give it another name"
            )));
        }
        taken.push((output, format!("--{option} writes")));
    }
    Ok(())
}

/// Whether two paths are one file by any names, or `other` is named as a numbered game in the folder `output` would be.
fn overwrites(output: &Path, other: &Path) -> bool {
    let name = other.file_name().unwrap_or_default().to_string_lossy();
    let is_numbered =
        name.ends_with(".json") && name.split('-').next().is_some_and(|start| start.parse::<u64>().is_ok());
    let (output, other) = (resolved(output), resolved(other));
    output == other
        || is_numbered && other.parent() == Some(&output)
        || same_file::is_same_file(output, other).unwrap_or(false)
}

/// With no links or `..` in it, though its end may not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let by_its_folder = || Some(resolved(path.parent()?).join(path.file_name()?));
    path.canonicalize().ok().or_else(by_its_folder).unwrap_or(path)
}

pub fn write_save(path: &Path, umpire: &Umpire) -> Result<(), Failure> {
    let save = umpire.save().to_json();
    check_size(save.len()).map_err(Failure::other)?;
    write_file(path, save.as_bytes())
}

pub fn print_json(out: &mut dyn Write, document: &impl Serialize) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", serde_json::to_string_pretty(document).map_err(Failure::other)?)?)
}

/// Writes a file whole or not at all, so that a full disk does not cost the old one.
pub fn write_file(path: &Path, content: &[u8]) -> Result<(), Failure> {
    let written = if fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file()) {
        fs::write(path, content)
    } else {
        let draft = path.with_added_extension(format!("{}.part", std::process::id()));
        fs::write(&draft, content)
            .and_then(|()| fs::rename(&draft, path))
            .inspect_err(|_| drop(fs::remove_file(&draft)))
    };
    written.map_err(|error| unwritable(path, error))
}

pub fn unwritable(path: &Path, why: impl std::fmt::Display) -> Failure {
    Failure::Other(format!("{}: cannot be written: {why}", path.display()))
}

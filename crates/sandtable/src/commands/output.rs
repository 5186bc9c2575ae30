//! Where results go.

use std::{fs, io::Write, path::Path};

use serde::Serialize;

use crate::failure::Failure;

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
    written.map_err(|error| Failure::Other(format!("{}: cannot be written: {error}", path.display())))
}

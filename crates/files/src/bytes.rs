//! A file's bytes, and the text in them.

use std::{fs, io::Read, path::Path};

use crate::FileError;

/// Reads a file, and no more of it than is needed to see that it is over `limit` bytes.
/// `what` names the kind of file in that message.
pub fn read_at_most(path: &Path, limit: u64, what: &str) -> Result<Vec<u8>, FileError> {
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::new(&name, format!("cannot be read: {error}")))?;
    within_limit(&name, &bytes, limit, what)?;
    Ok(bytes)
}

pub fn within_limit(name: &str, bytes: &[u8], limit: u64, what: &str) -> Result<(), FileError> {
    if bytes.len() as u64 > limit {
        return Err(FileError::new(
            name,
            format!("is too large: the limit for {what} is {} MB", limit >> 20),
        ));
    }
    Ok(())
}

/// UTF-8, unless a byte-order mark says that it is UTF-16.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, FileError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|letter| letter == '\0' || is_malformed && letter == char::REPLACEMENT_CHARACTER) {
        None => Ok(text.into_owned()),
        Some(at) => Err(FileError::new(name, "this line is not UTF-8 text")
            .at_span(&text, at..at)
            .with_help("save the file again as plain text, with its encoding set to UTF-8".to_owned())),
    }
}

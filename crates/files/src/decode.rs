//! From bytes to text, however an editor saved them.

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

/// The text, with no byte-order mark and with every line ending a line feed.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, FileError> {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => std::str::from_utf8(bytes)
            .map(str::to_owned)
            .map_err(|error| String::from_utf8_lossy(&bytes[..error.valid_up_to()]).into_owned()),
    };
    match text {
        // A no-break space comes along unseen with text copied from a web page, and TOML takes it for a letter.
        Ok(text) => Ok(text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\u{a0}', " ")),
        // A legacy code page cannot be told from another, and a guess would garble names silently.
        Err(sound) => Err(FileError::new(name, "this line is not UTF-8 or UTF-16 text")
            .at_span(&sound, sound.len()..sound.len())
            .with_help("save the file again with its encoding set to UTF-8".to_owned())),
    }
}

/// The text, or as much of it as is sound.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        let Ok(letter) = letter else { return Err(text) };
        text.push(letter);
    }
    if odd.is_empty() { Ok(text) } else { Err(text) }
}

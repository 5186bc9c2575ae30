//! A whole game as one file.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Record, Seed, wire::Seat};

/// The version of the layout of saves, and of the records in them.
pub const FORMAT: u32 = 1;

pub const MOST_SAVE_BYTES: u64 = 64 << 20;

/// All of a game that never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The game's key.
    pub game: String,
    /// With its rules in full, so that a later change of a default does not touch this game.
    pub scenario: Value,
    pub seats: [Seat; 2],
    pub seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub format: u32,
    pub header: Header,
    pub journal: Vec<Record>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error(
        "this game was saved by a newer Sandtable, in format {0}; this one reads up to format {FORMAT}. Update Sandtable to open it"
    )]
    Newer(u64),
    #[error("this saved game is cut short: it ends at line {0}, before the game does")]
    Truncated(usize),
    #[error("this is not a saved game, or it is damaged: {0}")]
    Damaged(String),
}

impl Save {
    pub fn parse(bytes: &[u8]) -> Result<Save, SaveError> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u64,
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let explain = |error: serde_json::Error| {
            // A cut in the middle of a number is a syntax error at the very last byte.
            let (lines, last) = bytes
                .split(|&byte| byte == b'\n')
                .zip(1..)
                .map(|(line, n)| (n, line.len()))
                .last()
                .unwrap_or_default();
            if error.is_eof() || error.is_syntax() && (error.line(), error.column()) == (lines, last) {
                SaveError::Truncated(error.line())
            } else {
                SaveError::Damaged(error.to_string())
            }
        };
        match serde_json::from_slice::<Versioned>(bytes).map_err(explain)?.format {
            0 => Err(SaveError::Damaged("there is no format 0".to_owned())),
            format if format > FORMAT.into() => Err(SaveError::Newer(format)),
            _ => serde_json::from_slice(bytes).map_err(explain),
        }
    }

    /// JSON with one record to a line, so that an error's line number means something.
    pub fn to_json(&self) -> String {
        let records: Vec<String> = self.journal.iter().map(line).collect();
        format!(
            "{{\"format\":{},\n\"header\":{},\n\"journal\":[\n{}\n]}}\n",
            self.format,
            line(&self.header),
            records.join(",\n")
        )
    }
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a save is plain data")
}

//! A whole game as one file.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Record, Seed, changes, wire::Seat};

/// The version of the layout of saves, and of the records in them.
pub const FORMAT: u32 = UPGRADES.len() as u32 + 1;

/// Rewrites a save in the next format.
type Upgrade = fn(&mut Save) -> serde_json::Result<()>;

/// The first takes format 1 to 2, and so on. A released one is never edited. Games in the database go
/// through them too.
const UPGRADES: &[Upgrade] = &[keep_only_what_changed];

/// For a saved game, or a campaign with all of its battles. Nothing larger is written, so whatever is written opens.
pub const MOST_SAVE_BYTES: u64 = 1 << 30;

/// All of a game that never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The game's key.
    pub game: String,
    /// With its rules in full, so that a later change of a default does not touch this game.
    pub scenario: Value,
    pub seats: [Seat; 2],
    pub seed: Seed,
    /// It is played on a real table, whose players type in what they roll.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub own_dice: bool,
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
    #[error("this would be a file of over {} MB, which is more than Sandtable opens. `sandtable backup` keeps stored games of any size", MOST_SAVE_BYTES >> 20)]
    TooLarge,
}

/// Fails if a file of so many bytes could not be opened again.
pub fn check_size(bytes: usize) -> Result<(), SaveError> {
    if bytes as u64 > MOST_SAVE_BYTES { Err(SaveError::TooLarge) } else { Ok(()) }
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
            format => {
                let mut save = Save { format: FORMAT, ..serde_json::from_slice(bytes).map_err(explain)? };
                let upgraded =
                    UPGRADES[format as usize - 1..].iter().try_for_each(|upgrade| upgrade(&mut save));
                upgraded.map(|()| save).map_err(|error| SaveError::Damaged(error.to_string()))
            }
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

/// Format 1 had, at every phase, the whole of each top-level key that differed from the scenario.
fn keep_only_what_changed(save: &mut Save) -> serde_json::Result<()> {
    let scenario = save.header.scenario.as_object().cloned().unwrap_or_default();
    let mut last = save.header.scenario.clone();
    for recorded in save.journal.iter_mut().filter_map(|record| record.position.as_mut()) {
        let mut position = scenario.clone();
        position.extend(recorded.parse::<Map<_, _>>()?);
        let position = Value::Object(position);
        *recorded = changes::recorded(&last, &position);
        last = position;
    }
    Ok(())
}

//! A whole game as one file.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Record, Seed, wire::Seat};

/// The version of the layout of saves, and of the records in them.
pub const FORMAT: u32 = UPGRADES.len() as u32 + 1;

/// Rewrites a whole save, as JSON, in the next format.
type Upgrade = fn(&mut Value);

/// The first takes format 1 to 2, and so on. A released one is never edited. Games in the database go
/// through them too.
const UPGRADES: &[Upgrade] = &[];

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
}

impl Save {
    pub fn parse(bytes: &[u8]) -> Result<Save, SaveError> {
        Save::upgraded(bytes, UPGRADES)
    }

    fn upgraded(bytes: &[u8], upgrades: &[Upgrade]) -> Result<Save, SaveError> {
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
        let newest = upgrades.len() as u64 + 1;
        match serde_json::from_slice::<Versioned>(bytes).map_err(explain)?.format {
            0 => Err(SaveError::Damaged("there is no format 0".to_owned())),
            format if format > newest => Err(SaveError::Newer(format)),
            format if format == newest => serde_json::from_slice(bytes).map_err(explain),
            format => {
                let mut save: serde_json::Map<_, _> = serde_json::from_slice(bytes).map_err(explain)?;
                save.insert("format".to_owned(), newest.into());
                let mut save = Value::Object(save);
                upgrades[format as usize - 1..].iter().for_each(|upgrade| upgrade(&mut save));
                serde_json::from_str(&save.to_string()).map_err(|error| SaveError::Damaged(error.to_string()))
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_old_save_goes_through_each_later_upgrade_and_no_earlier_one() {
        let upgrades: [Upgrade; 3] = [
            |save| save["header"]["game"] = "spoilt".into(),
            |save| save["journal"] = save["moves"].take(),
            |save| save["journal"][0]["reveals"] = true.into(),
        ];
        let seats = json!([{ "kind": "person" }, { "kind": "person" }]);
        let header = json!({ "game": "duel", "scenario": {}, "seats": seats, "seed": Seed::numbered(1) });
        let old = json!({ "format": 2, "header": header, "moves": [{ "entry": "start" }] });
        let save = Save::upgraded(old.to_string().as_bytes(), &upgrades).unwrap();
        assert_eq!((save.format, save.header.game.as_str(), save.journal[0].reveals), (4, "duel", true));
    }
}

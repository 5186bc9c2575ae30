//! The secrets in links, and who has shown one.

use std::fmt;

use serde::{Deserialize, Serialize};
use umpire::Seed;

use crate::protocol::{Problem, ProblemKind};

/// Who a request is from.
#[derive(Clone, Debug)]
pub struct Caller {
    pub is_owner: bool,
    /// The key of a seat, of a game's spectators, or of a campaign's friend.
    pub key: Option<Key>,
}

impl Caller {
    pub fn check_is_owner(&self) -> Result<(), Problem> {
        if self.is_owner { Ok(()) } else { Err(Problem::owners_only()) }
    }
}

/// 128 random bits, or what a client says they are.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Key(String);

impl Key {
    pub fn random() -> Key {
        Key(String::from(Seed::unguessable())[..32].to_owned())
    }

    pub fn offered(text: &str) -> Key {
        Key(text.trim().to_owned())
    }

    /// A key that a client made for itself.
    pub fn chosen(text: String) -> Result<Key, Problem> {
        if (32..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Ok(Key(text));
        }
        Err(ProblemKind::Malformed.because("a key is 32 to 64 letters and digits"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// It takes as long wherever the first difference is.
impl PartialEq for Key {
    fn eq(&self, other: &Key) -> bool {
        let differences = self
            .0
            .bytes()
            .zip(other.0.bytes())
            .fold(0, |so_far, (a, b)| std::hint::black_box(so_far | a ^ b));
        self.0.len() == other.0.len() && differences == 0
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(hidden)")
    }
}

/// For a game, a campaign, a saved file or a run of the lab.
pub(crate) fn new_id() -> String {
    String::from(Seed::unguessable())[..16].to_owned()
}

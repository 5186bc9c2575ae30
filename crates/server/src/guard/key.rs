//! The secrets in links.

use std::{fmt, fs, io, path::Path};

use serde::{Deserialize, Serialize};
use umpire::Seed;

use crate::{
    data_folder::private_file,
    protocol::{Problem, ProblemKind},
};

/// 128 random bits, or what a client says they are.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Key(String);

impl Key {
    pub fn new() -> Key {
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

    /// The key in a file, which is made if it is missing or holds none.
    pub fn kept_in(path: &Path) -> io::Result<Key> {
        if let Some(key) =
            fs::read_to_string(path).ok().and_then(|text| Key::chosen(text.trim().to_owned()).ok())
        {
            return Ok(key);
        }
        let key = Key::new();
        private_file(path)?;
        fs::write(path, &key.0)?;
        Ok(key)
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

//! Where a real game's luck comes from.

use engine::Stream;
use rand::{Rng, SeedableRng, TryRng, rngs::SysRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};

/// The secret behind all of a game's dice. Each draw has a ChaCha stream of its own, so the dice seen so
/// far say nothing of those to come, and loading a game needs only the count of draws.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed([u8; 32]);

impl Seed {
    pub fn unguessable() -> Seed {
        let mut bytes = [0; 32];
        SysRng.try_fill_bytes(&mut bytes).expect("the operating system gives random numbers");
        Seed(bytes)
    }

    /// A seed that someone can ask for again.
    pub fn numbered(number: u64) -> Seed {
        Seed(ChaCha20Rng::seed_from_u64(number).get_seed())
    }

    /// The stream of the die or draw that follows `count` others.
    pub fn for_draw(&self, count: u32) -> Stream {
        self.stream(count.into())
    }

    /// The stream of a computer player's choice, which is apart from the dice.
    pub fn for_thought(&self, entry: u32) -> Stream {
        self.stream(1 << 32 | u64::from(entry))
    }

    fn stream(&self, number: u64) -> Stream {
        let mut chacha = ChaCha20Rng::from_seed(self.0);
        chacha.set_stream(number);
        Stream::new(chacha.next_u64())
    }
}

impl std::fmt::Debug for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Seed(hidden)")
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> String {
        seed.0.iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(hex: String) -> Result<Seed, Self::Error> {
        let byte = |at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
        let bytes: Option<Vec<u8>> = (0..hex.len()).step_by(2).map(byte).collect();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Seed).ok_or("a seed is 64 hexadecimal digits")
    }
}

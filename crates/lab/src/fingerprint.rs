//! A hash of everything that happened in a game, by which two games are told apart without keeping either.

use std::hash::{BuildHasher, Hash, Hasher};

use engine::Sink;
use foldhash::fast::{FixedState, FoldHasher};

#[derive(Clone)]
pub struct Fingerprint(FoldHasher<'static>);

impl Fingerprint {
    pub fn new() -> Fingerprint {
        Fingerprint(FixedState::with_seed(0).build_hasher())
    }

    #[inline]
    pub fn add(&mut self, what: impl Hash) {
        what.hash(&mut self.0);
    }

    pub fn value(&self) -> u64 {
        self.0.finish()
    }
}

impl<Event: Hash> Sink<Event> for Fingerprint {
    const LISTENING: bool = true;

    #[inline]
    fn emit(&mut self, event: Event) {
        self.add(event);
    }
}

//! What the computer has learned of a game. It depends on the text of the rules and on nothing else, so it is learned once and kept.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use engine::forecast::Forecast;
use engine::{Game, Tactics};
use files::File;
use geometry::Routes;
use language::{Role, Type};
use players::coach::{Judgement, Policy, ROUNDS};
use serde_json::json;

use super::facts::{INPUTS, Layout};
use super::{reach, signs};
use crate::Homebrew;

/// Raised whenever the facts, the signs or the way of learning change, so that what was learned before is not used.
const METHOD: u32 = 2;
/// The games whose judgement one process remembers.
const REMEMBERED: usize = 16;

/// What the computer needs for one battle.
pub struct Wits {
    pub(super) layout: Layout,
    /// The word of the author's `value worth (side: side)`.
    pub(super) worth: Option<u8>,
    /// For each kind of piece.
    pub(super) routes: Vec<OnceLock<Routes>>,
    pub(super) reaches: reach::Known,
    judgement: OnceLock<(Arc<Judgement>, Forecast)>,
}

/// How far the learning of a game has got.
#[derive(Clone, Debug, Default, serde::Serialize, ts_rs::TS)]
pub struct Fitting {
    /// The same for all battles that are played with the same judgement.
    pub key: String,
    /// As a scenario's `judgement` takes it.
    pub judgement: String,
    pub round: u32,
    pub rounds: u32,
}

impl Homebrew {
    #[inline]
    pub(super) fn wits(&self) -> &Wits {
        self.wits.get_or_init(|| Wits {
            layout: Layout::of(self),
            worth: self.program.own_word("worth", Role::Quantity, &[Type::Side]),
            routes: self.rules().kinds.iter().map(|_| OnceLock::new()).collect(),
            reaches: Default::default(),
            judgement: OnceLock::new(),
        })
    }

    pub(super) fn untaught(&self) -> Judgement {
        Judgement {
            round: 0,
            policy: Policy::untaught(INPUTS, self.wits().layout.heads()),
            forecast: signs::hunches(self),
        }
    }

    /// A change to the prose, or to a house rule, changes no key.
    fn judgement_key(&self) -> String {
        let mut hasher = crc32fast::Hasher::new_with_initial(METHOD);
        for text in
            [self.book.text()].into_iter().chain(self.rules().special.0.values().map(|rule| &*rule.source))
        {
            let mut is_fenced = false;
            let is_code = |line: &&str| {
                is_fenced ^= line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~");
                is_fenced
            };
            text.lines()
                .filter(is_code)
                .for_each(|line| hasher.update(format!("{}\n", line.trim_end()).as_bytes()));
        }
        format!("{:08x}", hasher.finalize())
    }

    fn read_judgement(&self, written: &str) -> Option<Judgement> {
        let (round, weights) =
            written.strip_prefix(&self.judgement_key())?.strip_prefix('.')?.split_once('.')?;
        self.untaught().with_bytes(round.parse::<u32>().ok()?.min(ROUNDS), &BASE64.decode(weights).ok()?)
    }

    /// The game's own scenarios, under this battle's special rules as they are written.
    fn practice_ground(&self) -> Vec<Arc<Homebrew>> {
        let text_alone = |(key, source): (String, &str)| (key, json!({ "source": source }));
        let special =
            self.rules().special.0.iter().map(|(key, rule)| text_alone((key.to_string(), &rule.source)));
        let rules = json!({ "game": self.book.about.key, "rules": { "special": special.collect::<serde_json::Value>() } });
        self.book.battles(&[File::from_json("the special rules", rules)]).flatten().map(Arc::new).collect()
    }

    fn practised(judgement: Judgement, ground: &[Arc<Homebrew>], stop: &AtomicBool) -> Judgement {
        if ground.is_empty() {
            Judgement { round: ROUNDS, ..judgement }
        } else {
            judgement.practised(ground, stop)
        }
    }

    /// So many more rounds of practice after what is written, which may be of another game, or nothing.
    pub fn fit(&self, so_far: &str, rounds: u32, stop: &AtomicBool) -> Fitting {
        let (mut judgement, ground) =
            (self.read_judgement(so_far).unwrap_or_else(|| self.untaught()), OnceLock::new());
        for _ in (judgement.round..ROUNDS).take(rounds as usize) {
            judgement = Homebrew::practised(judgement, ground.get_or_init(|| self.practice_ground()), stop);
        }
        let (key, round) = (self.judgement_key(), judgement.round);
        Fitting {
            judgement: format!("{key}.{round}.{}", BASE64.encode(judgement.to_bytes())),
            key,
            round,
            rounds: ROUNDS,
        }
    }

    /// The scenario's, or else one that is learned now, which takes some seconds.
    pub(super) fn judgement(&self) -> &(Arc<Judgement>, Forecast) {
        self.wits().judgement.get_or_init(|| {
            let learned = || {
                self.read_judgement(
                    self.remembered().get_or_init(|| self.fit("", ROUNDS, &false.into()).judgement),
                )
            };
            let judgement = self
                .read_judgement(&self.scenario.judgement)
                .or_else(learned)
                .unwrap_or_else(|| self.untaught());
            let mut forecast = Forecast::default();
            forecast.weigh(&self.signs(&self.start(&mut ())), &judgement.forecast);
            (Arc::new(judgement), forecast)
        })
    }

    fn remembered(&self) -> Arc<OnceLock<String>> {
        static ALL: Mutex<Vec<(String, Arc<OnceLock<String>>)>> = Mutex::new(Vec::new());
        let (mut all, key) = (ALL.lock().unwrap_or_else(PoisonError::into_inner), self.judgement_key());
        let own = all
            .iter()
            .position(|(known, _)| *known == key)
            .map_or_else(|| (key, Arc::default()), |at| all.remove(at));
        all.truncate(REMEMBERED - 1);
        all.insert(0, own.clone());
        own.1
    }
}

//! Computer players by name.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use engine::{Key, Player, Random, Tactics};

use crate::{
    Effort, Limits, Search, Temper,
    fallible::{Fallible, Lapses},
};

/// A computer player that can be made as often as it is needed.
pub enum Strategy<G: Tactics> {
    /// One that only this game has.
    Own(fn(&G) -> Box<dyn Player<G>>),
    Shared(Shared),
}

/// A player that every game has.
#[derive(Clone, Copy, Debug)]
pub enum Shared {
    Random,
    Fallible(Lapses),
    Search(Effort, Temper),
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum PlayerError {
    #[error("{game} has no computer player `{typed}`: {help}")]
    Unknown { game: String, typed: String, help: String },
    #[error("the effort in `{0}` must be a whole number from 1 to {MOST_SIMULATIONS}")]
    Effort(String),
    #[error("`{0}` does not look ahead, so it takes no effort after a colon")]
    TakesNoEffort(Key),
}

const MOST_SIMULATIONS: u32 = 1_000_000;

const fn search(simulations: u32, milliseconds_a_go: u64, temper: Temper) -> Shared {
    Shared::Search(Effort { simulations, go: Some(Duration::from_millis(milliseconds_a_go)) }, temper)
}

const SHARED: [(&str, &str, Shared); 7] = [
    (
        "beginner",
        "Knows the rules and little else: a child can beat it",
        Shared::Fallible(Lapses { share: 0.6, among: 5, blind_to: 0.06 }),
    ),
    (
        "casual",
        "Plays sensibly, with a lapse now and then",
        Shared::Fallible(Lapses { share: 0.25, among: 3, blind_to: 0.03 }),
    ),
    ("search", "Looks ahead, for up to 2 seconds a go", search(3_000, 2_000, Temper::Even)),
    ("expert", "Looks ahead at full strength, for up to 8 seconds a go", search(40_000, 8_000, Temper::Even)),
    ("bold", "Looks ahead, and seeks a fight", search(500, 2_000, Temper::Bold)),
    ("wary", "Looks ahead, and waits for a safe chance", search(500, 2_000, Temper::Wary)),
    ("random", "Picks any of its candidate actions, passing included", Shared::Random),
];

impl<G: Tactics> Strategy<G> {
    /// Each player's name and what it does. The first is the default.
    pub fn all(definition: &G::Definition) -> Vec<(&'static str, &'static str)> {
        G::players(definition)
            .iter()
            .map(|kind| (kind.name, kind.text))
            .chain(SHARED.map(|(name, text, _)| (name, text)))
            .collect()
    }

    /// A name from [`all`](Strategy::all). One that looks ahead may be followed by `:N`, which fixes its effort.
    pub fn named(definition: &G::Definition, typed: &str) -> Result<Strategy<G>, PlayerError> {
        let (name, effort) =
            typed.split_once(':').map_or((typed, None), |(name, effort)| (name, Some(effort)));
        let name = Key::new(name);
        let own = G::players(definition)
            .iter()
            .find(|kind| kind.name == &*name)
            .map(|kind| Strategy::Own(kind.make));
        let shared =
            SHARED.iter().find(|(known, ..)| *known == &*name).map(|&(.., shared)| Strategy::Shared(shared));
        match (own.or(shared), effort.map(|effort| effort.trim().parse())) {
            (Some(strategy), None) => Ok(strategy),
            (
                Some(Strategy::Shared(Shared::Search(_, temper))),
                Some(Ok(simulations @ 1..=MOST_SIMULATIONS)),
            ) => Ok(Strategy::Shared(Shared::Search(Effort { simulations, go: None }, temper))),
            (Some(Strategy::Shared(Shared::Search(..))), Some(_)) => {
                Err(PlayerError::Effort(typed.to_owned()))
            }
            (Some(_), Some(_)) => Err(PlayerError::TakesNoEffort(name)),
            (None, _) => {
                let help = engine::suggestion(&name, Self::all(definition).iter().map(|(name, _)| name));
                Err(PlayerError::Unknown {
                    game: G::about(definition).title.clone(),
                    typed: typed.to_owned(),
                    help,
                })
            }
        }
    }

    pub fn player(&self, game: &Arc<G>) -> Box<dyn Player<G>> {
        self.player_until(game, &executor::NEVER)
    }

    /// A player that stops looking ahead once `stop` is raised. Its choices are then legal, and no more.
    pub fn player_until<'a>(&self, game: &Arc<G>, stop: &'a AtomicBool) -> Box<dyn Player<G> + 'a> {
        let limits = Limits::until(stop);
        match *self {
            Strategy::Own(make) => make(game),
            Strategy::Shared(Shared::Random) => Box::new(Random::default()),
            Strategy::Shared(Shared::Fallible(lapses)) => {
                Box::new(Fallible::new(game.clone(), lapses, limits))
            }
            Strategy::Shared(Shared::Search(effort, temper)) => {
                Box::new(Search::new(game.clone(), effort, temper, limits))
            }
        }
    }
}

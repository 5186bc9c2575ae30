//! Computer players that work for any game, and the names by which all players are asked for.

use engine::{Key, Player, Random, Tactics};

/// A computer player, by name, that can be made as often as it is needed.
pub enum Strategy<G: Tactics> {
    /// One that only this game has.
    Own(fn(&G) -> Box<dyn Player<G>>),
    Random,
}

impl<G: Tactics> Strategy<G> {
    /// Each player's name and what it does. The first is the default.
    pub fn all() -> Vec<(&'static str, &'static str)> {
        let own = G::PLAYERS.iter().map(|kind| (kind.name, kind.text));
        own.chain([("random", "Picks any of its candidate actions, passing included.")]).collect()
    }

    pub fn named(typed: &str) -> Result<Strategy<G>, String> {
        let name = Key::new(typed);
        match G::PLAYERS.iter().find(|kind| kind.name == &*name) {
            Some(kind) => Ok(Strategy::Own(kind.make)),
            None if &*name == "random" => Ok(Strategy::Random),
            None => {
                let help = engine::suggestion(typed, Self::all().iter().map(|(name, _)| name));
                Err(format!("{} has no computer player `{typed}`: {help}", G::ABOUT.title))
            }
        }
    }

    pub fn player(&self, game: &G) -> Box<dyn Player<G>> {
        match self {
            Strategy::Own(make) => make(game),
            Strategy::Random => Box::new(Random::default()),
        }
    }
}

//! All the games of one server.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use files::{File, Recipe, Setting};
use serde_json::Value;
use umpire::{Board, Seed, Umpire, wire::Seat};

use crate::{
    RuleSet, RuleSets,
    protocol::{Catalogue, Ingredients, Problem, ProblemKind, Summary},
    room::{Room, Table},
    store::Store,
};

/// Beyond this many games in memory, those that nobody is using are dropped. They load again on demand.
const ROOMS_KEPT: usize = 600;

pub struct Club {
    pub rule_sets: RuleSets,
    pub catalogue: Catalogue,
    pub store: Store,
    rooms: Mutex<HashMap<String, Arc<Room>>>,
}

impl Club {
    pub fn new(rule_sets: RuleSets, catalogue: Catalogue, store: Store) -> Club {
        Club { rule_sets, catalogue, store, rooms: Mutex::default() }
    }

    /// The room of the game `id`. Whether there is such a game shows when the room is used.
    pub fn room(&self, id: &str) -> Arc<Room> {
        let mut rooms = self.rooms.lock().unwrap_or_else(PoisonError::into_inner);
        if rooms.len() >= ROOMS_KEPT && !rooms.contains_key(id) {
            rooms.retain(|_, room| Arc::strong_count(room) > 1);
        }
        rooms.entry(id.to_owned()).or_insert_with(|| Arc::new(Room::new(id))).clone()
    }

    pub fn recipe(&self, ingredients: Ingredients) -> Result<Recipe, Problem> {
        let scenario = match ingredients.scenario {
            Value::String(name) => self.rule_sets.built_in(&name)?,
            content => File::from_json("the scenario", content),
        };
        let house_rules =
            ingredients.rules.into_iter().map(|rules| File::from_json("the house rules", rules)).collect();
        let settings = ingredients.set.into_iter().map(|(key, value)| Setting { key, value }).collect();
        Ok(Recipe { scenario, house_rules, settings })
    }

    pub fn start(
        self: &Arc<Self>,
        recipe: &Recipe,
        seats: [Seat; 2],
        seed: Seed,
    ) -> Result<Summary, Problem> {
        let rule_set = self.rule_sets.of(&recipe.scenario)?;
        let board: Box<dyn Board> = rule_set.open(recipe)?;
        self.admit(rule_set.clone(), Umpire::new(board, seats, seed, rule_set.opener()))
    }

    /// Stores a game under a new id.
    pub fn admit(self: &Arc<Self>, rule_set: Arc<dyn RuleSet>, umpire: Umpire) -> Result<Summary, Problem> {
        for player in umpire.header().seats.iter().filter_map(Seat::computer) {
            rule_set.check_player(player).map_err(|why| ProblemKind::Malformed.because(why))?;
        }
        let id = String::from(Seed::unguessable())[..16].to_owned();
        self.room(&id).open_with(self, Table::new(&id, rule_set, umpire))
    }
}

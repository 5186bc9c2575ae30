//! All the games of one server.

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use files::{File, Recipe, Setting};
use serde_json::Value;
use tokio::sync::{Semaphore, watch};
use umpire::{Board, Save, Seed, Umpire, wire::Seat};

use crate::{
    RuleSet, RuleSets,
    guard::Door,
    limits::ROOMS_KEPT,
    party::Party,
    protocol::{Catalogue, Ingredients, NewGame, Problem, ProblemKind, Summary},
    room::Room,
    store::Store,
    table::Table,
};

pub struct Club {
    pub rule_sets: RuleSets,
    pub catalogue: Catalogue,
    pub store: Store,
    pub door: Door,
    /// Computer players take turns at the processors, and leave the threads that wait on SQLite free.
    pub thinkers: Arc<Semaphore>,
    /// Films and reviews, which a guest may ask for, take turns too.
    pub studios: Arc<Semaphore>,
    /// Turns true when the server is stopping. It stops once every receiver is gone.
    pub closing: watch::Sender<bool>,
    /// Held while any campaign is loaded, changed and stored.
    pub war_room: Mutex<()>,
    most_games: u32,
    /// Each room, and when it was last asked for.
    rooms: Mutex<HashMap<String, (Arc<Room>, Instant)>>,
}

impl Club {
    pub fn new(rule_sets: RuleSets, catalogue: Catalogue, store: Store, door: Door, most_games: u32) -> Club {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let [thinkers, studios] = [cores; 2].map(|turns| Arc::new(Semaphore::new(turns)));
        let closing = watch::Sender::new(false);
        Club {
            rule_sets,
            catalogue,
            store,
            door,
            thinkers,
            studios,
            closing,
            war_room: Mutex::default(),
            most_games,
            rooms: Mutex::default(),
        }
    }

    /// The room of the game `id`. Whether there is such a game shows when the room is used.
    pub fn room(&self, id: &str) -> Arc<Room> {
        let mut rooms = self.rooms.lock().unwrap_or_else(PoisonError::into_inner);
        if rooms.len() >= ROOMS_KEPT && !rooms.contains_key(id) {
            // Empty rooms go first, so that asking for games that do not exist drives out none that do.
            let idle = rooms.iter().filter(|(_, (room, _))| Arc::strong_count(room) == 1);
            if let Some((stalest, _)) = idle.min_by_key(|(_, (room, used))| (!room.is_empty(), *used)) {
                let stalest = stalest.clone();
                rooms.remove(&stalest);
            }
        }
        let (room, used) =
            rooms.entry(id.to_owned()).or_insert_with(|| (Arc::new(Room::new(id)), Instant::now()));
        *used = Instant::now();
        room.clone()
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

    /// A game at its start, for [`Club::admit`].
    pub fn set_up(
        &self,
        recipe: &Recipe,
        seats: [Seat; 2],
        seed: Seed,
    ) -> Result<(Arc<dyn RuleSet>, Umpire), Problem> {
        let rule_set = self.rule_sets.of(&recipe.scenario)?;
        let board: Box<dyn Board> = rule_set.open(recipe)?;
        Ok((rule_set.clone(), Umpire::new(board, seats, seed, rule_set.opener())))
    }

    /// Starts a game of any kind: local, linked or on a real table.
    pub fn host(self: &Arc<Self>, new: NewGame) -> Result<Summary, Problem> {
        if new.teams.is_some() && (new.seed.is_some() || new.own_dice) {
            let why =
                "a linked game takes no `seed` and no `own_dice`, since nobody may know or choose its rolls";
            return Err(ProblemKind::Malformed.because(why));
        }
        let party = new.teams.map(|teams| Party::invite(teams, &new.seats)).transpose()?;
        let seed = new.seed.map_or_else(Seed::unguessable, |number| Seed::numbered(number.into()));
        let (rule_set, umpire) = self.set_up(&self.recipe(new.battle)?, new.seats, seed)?;
        self.admit_to(None, rule_set, umpire.with_own_dice(new.own_dice), party)
    }

    /// Stores a local game under a new id.
    pub fn admit(self: &Arc<Self>, rule_set: Arc<dyn RuleSet>, umpire: Umpire) -> Result<Summary, Problem> {
        self.admit_to(None, rule_set, umpire, None)
    }

    /// Stores a game under a new id, as a battle of `campaign` if there is one.
    pub fn admit_to(
        self: &Arc<Self>,
        campaign: Option<&str>,
        rule_set: Arc<dyn RuleSet>,
        umpire: Umpire,
        party: Option<Party>,
    ) -> Result<Summary, Problem> {
        let is_at_one_screen =
            party.is_none() && umpire.header().seats.iter().all(|seat| seat.computer().is_none());
        if umpire.board().is_mapless() && !is_at_one_screen {
            return Err(
                ProblemKind::Malformed.because("a battle with no map is played by people at one screen")
            );
        }
        if self.store.count()? >= self.most_games {
            let why = format!(
                "this server keeps at most {} games. Its owner can delete some, or raise --max-games",
                self.most_games
            );
            return Err(ProblemKind::Busy.because(why));
        }
        check_seats(&*rule_set, &umpire.header().seats)?;
        let id = new_id();
        let mut table = Table::new(&id, rule_set, umpire, party);
        table.summary.campaign = campaign.map(str::to_owned);
        let summary = self.room(&id).open_with(self, table)?;
        tracing::info!(game = id, rules = summary.game, linked = summary.teams.is_some(), "game started");
        Ok(summary)
    }

    /// Reads a saved game that may have come from anywhere.
    pub fn open_save(&self, bytes: &[u8]) -> Result<(Arc<dyn RuleSet>, Umpire), Problem> {
        let bad = |why: String| ProblemKind::Malformed.because(why);
        let save = Save::parse(bytes).map_err(|error| bad(error.to_string()))?;
        let rule_set = self.rule_sets.named(&save.header.game).map_err(bad)?.clone();
        let umpire = Umpire::load(save, rule_set.opener()).map_err(|error| bad(error.to_string()))?;
        umpire.check_positions().map_err(|error| bad(error.to_string()))?;
        Ok((rule_set, umpire))
    }
}

/// Fails if a seat has a computer player that the game does not.
pub fn check_seats(rule_set: &dyn RuleSet, seats: &[Seat; 2]) -> Result<(), Problem> {
    let mut players = seats.iter().filter_map(Seat::computer);
    players.try_for_each(|player| {
        rule_set.check_player(player).map_err(|why| ProblemKind::Malformed.because(why))
    })
}

/// For a game, a campaign or a saved file.
pub fn new_id() -> String {
    String::from(Seed::unguessable())[..16].to_owned()
}

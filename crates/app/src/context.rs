//! The application as one request uses it, and the making of new games.

use std::{cell::RefCell, ops::Deref, sync::Arc};

use umpire::{Save, Seed, Umpire, wire::Seat};

use crate::{
    App, Effect, RuleSet,
    hosted_game::HostedGame,
    key::new_id,
    participants::Participants,
    protocol::{NewGame, Problem, ProblemKind, Summary},
};

pub struct Context<'a> {
    pub app: &'a App,
    /// What this request has caused so far.
    pub effects: RefCell<Vec<Effect>>,
}

impl Deref for Context<'_> {
    type Target = App;

    fn deref(&self) -> &App {
        self.app
    }
}

impl Context<'_> {
    pub fn cause(&self, effect: Effect) {
        self.effects.borrow_mut().push(effect);
    }

    /// Starts a game of any kind: local, linked or on a real table.
    pub fn start_game(&self, new: NewGame) -> Result<Summary, Problem> {
        if new.teams.is_some() && (new.seed.is_some() || new.own_dice) {
            let why =
                "a linked game takes no `seed` and no `own_dice`, since nobody may know or choose its rolls";
            return Err(ProblemKind::Malformed.because(why));
        }
        let participants = match (new.teams, new.players) {
            (Some(teams), None) => Some(self.origin().and_then(|_| Participants::invite(teams, &new.seats))?),
            (None, Some(players)) => Some(Participants::at_one_screen(players, &new.seats)?),
            (None, None) => None,
            (Some(_), Some(_)) => {
                let why =
                    "a game takes `teams` to be played by link or `players` for one screen, but not both";
                return Err(ProblemKind::Malformed.because(why));
            }
        };
        let seed = new.seed.map_or_else(Seed::unguessable, |number| Seed::numbered(number.into()));
        let (rule_set, recipe) = self.rule_sets.recipe(new.battle)?;
        let umpire = Umpire::new(rule_set.open(&recipe)?, new.seats, seed, rule_set.opener());
        self.admit_to(None, rule_set.clone(), umpire.with_own_dice(new.own_dice), participants)
    }

    /// Stores a local game under a new id.
    pub fn admit(&self, rule_set: Arc<dyn RuleSet>, umpire: Umpire) -> Result<Summary, Problem> {
        self.admit_to(None, rule_set, umpire, None)
    }

    /// Stores a game under a new id, as a battle of `campaign` if there is one.
    pub fn admit_to(
        &self,
        campaign: Option<&str>,
        rule_set: Arc<dyn RuleSet>,
        umpire: Umpire,
        participants: Option<Participants>,
    ) -> Result<Summary, Problem> {
        let id = new_id();
        let mut hosted = HostedGame::new(&id, rule_set, umpire, participants);
        let has_computer = hosted.people().len() < 2;
        if hosted.summary.mapless && (has_computer || hosted.participants.is_some()) {
            return Err(
                ProblemKind::Malformed.because("a battle with no map is played by people at one screen")
            );
        }
        if has_computer {
            hosted.admit_computer()?;
        }
        if self.store.count("games")? >= self.most_games {
            let why = format!(
                "this server keeps at most {} games. Its owner can delete some, or raise --max-games",
                self.most_games
            );
            return Err(ProblemKind::Busy.because(why));
        }
        check_seats(&*hosted.rule_set, &hosted.summary.seats)?;
        hosted.bring_in_handicaps();
        hosted.summary.campaign = campaign.map(str::to_owned);
        let summary = self.rooms.of(&id).open_with(self, hosted)?;
        tracing::info!(game = id, rules = summary.game, linked = summary.teams.is_some(), "game started");
        Ok(summary)
    }

    pub fn import_game(&self, save: &[u8]) -> Result<Summary, Problem> {
        self.open_save(save).and_then(|(rule_set, umpire)| self.admit(rule_set, umpire))
    }

    /// Reads a saved game that may have come from anywhere.
    pub fn open_save(&self, bytes: &[u8]) -> Result<(Arc<dyn RuleSet>, Umpire), Problem> {
        let loaded = self.rule_sets.load(Save::parse(bytes)?);
        let (rule_set, umpire) = loaded.map_err(|why| ProblemKind::Malformed.because(why))?;
        umpire.check_positions()?;
        Ok((rule_set, umpire))
    }
}

/// Fails if a seat has a computer player that the game does not.
pub fn check_seats(rule_set: &dyn RuleSet, seats: &[Seat; 2]) -> Result<(), Problem> {
    Ok(seats.iter().filter_map(Seat::computer).try_for_each(|player| rule_set.check_player(player))?)
}

//! The battles of a campaign, which are ordinary stored games.

use std::sync::Arc;

use engine::Side;
use umpire::{Json, Seed, Umpire, wire::Seat};

use super::{Campaign, Game};
use crate::{
    club::Club,
    guard::Caller,
    party::Party,
    protocol::{Problem, ProblemKind, Way},
    table::Table,
};

impl Campaign {
    /// The game is stored before the campaign names it, so a crash between the two leaves only a spare game.
    pub fn fight(&mut self, club: &Arc<Club>, caller: &Caller, way: Way) -> Result<(), Problem> {
        let scenario = self.war.battle(way == Way::Tracker).ok_or_else(no_battle_is_due)?;
        if self.friend_who_is(caller).is_some() && (way != Way::Screen || self.game_under_way().is_some()) {
            return Err(
                ProblemKind::Forbidden.because("only the host can have the battle fought another way")
            );
        }
        let is_on_a_real_table = matches!(way, Way::OwnDice | Way::Tracker);
        if is_on_a_real_table && self.needs_meeting() {
            return Err(ProblemKind::Forbidden.because(
                "that would show your friend's scrolls on this screen. They must first agree, on their own page of the campaign",
            ));
        }
        let usual = Seat::Computer { player: self.rule_set.players()[0].name.to_owned() };
        let seats = match way {
            Way::Screen | Way::OwnDice => self.seats.clone(),
            Way::Tracker => [Seat::Person {}, Seat::Person {}],
            Way::Computer => [usual.clone(), usual],
        };
        let (opener, progress) = (self.rule_set.opener(), self.war.progress());
        let numbered = |seed: u32| Seed::numbered(u64::from(progress.fought + 1) << 32 | u64::from(seed));
        let board = opener(&scenario).map_err(|why| ProblemKind::Fault.because(why))?;
        let mut umpire =
            Umpire::new(board, seats, self.seed.map_or_else(Seed::unguessable, numbered), opener)
                .with_own_dice(is_on_a_real_table);
        if way == Way::Computer {
            self.rule_set.play_out(&mut umpire).map_err(|why| ProblemKind::Fault.because(why))?;
        }
        let party = match way {
            _ if self.friend.is_none() || is_on_a_real_table => None,
            Way::Computer => Some(Party::of_spectators()),
            _ => Some(Party::invite([vec![String::new()], vec![String::new()]], &self.seats)?),
        };
        let invitations = party.as_ref().map(|party| Side::BOTH.map(|side| party.link_for(side).clone()));
        let id = club.admit_to(Some(&self.id), self.rule_set.clone(), umpire, party)?.id;
        self.set_game(Some(Game { id, invitations }));
        self.store(club)?;
        self.collect_result(club)
    }

    pub fn enter_result(&mut self, club: &Club, tidings: &Json) -> Result<(), Problem> {
        self.war.is_battle_due().then_some(()).ok_or_else(no_battle_is_due)?;
        self.set_game(None);
        self.war.hear(tidings)?;
        self.store(club)
    }

    /// Brings in the battle under way if its game is over. If that game has been deleted, the battle is due again.
    /// If it is damaged, the battle can still be fought another way.
    pub(super) fn collect_result(&mut self, club: &Arc<Club>) -> Result<(), Problem> {
        let Some(id) = self.game_under_way().map(|game| game.id.clone()) else { return Ok(()) };
        let room = club.room(&id);
        let conclude = |table: &mut Table| {
            self.war.conclude(&table.umpire)?;
            table.summary.counted = true;
            Ok(())
        };
        let concluded = match room.look(club, |table| Ok(table.umpire.outcome().is_some())) {
            Ok(true) => room.change(club, conclude).map(|_| true),
            unfinished => unfinished,
        };
        match concluded {
            Ok(true) => {}
            Ok(false) => return Ok(()),
            Err(problem) if problem.kind == ProblemKind::NotFound => self.set_game(None),
            Err(problem) => {
                tracing::warn!(
                    campaign = self.id,
                    game = id,
                    error = problem.error,
                    "a battle cannot be read"
                );
                return Ok(());
            }
        }
        self.store(club)
    }

    /// Shuts out whoever has the seat of `side` in the battle under way.
    pub(super) fn reseat(&mut self, club: &Arc<Club>, side: Side) -> Result<(), Problem> {
        let Some(Game { id, invitations: Some(mut invitations) }) = self.game_under_way().cloned() else {
            return Ok(());
        };
        let reinvite = |table: &mut Table| {
            table.reinvite(Some(side.into()))?;
            Ok(table.party()?.link_for(side).clone())
        };
        (_, invitations[side]) = club.room(&id).change_for(club, reinvite)?;
        self.set_game(Some(Game { id, invitations: Some(invitations) }));
        Ok(())
    }

    fn game_under_way(&self) -> Option<&Game> {
        self.games.get(self.war.progress().fought as usize)?.as_ref().filter(|_| self.war.is_battle_due())
    }

    fn set_game(&mut self, game: Option<Game>) {
        self.games.resize(self.war.progress().fought as usize, None);
        self.games.push(game);
    }
}

pub(super) fn no_battle_is_due() -> Problem {
    ProblemKind::NotDue.because("no battle is due in this campaign")
}

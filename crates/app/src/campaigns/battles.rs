//! The battles of a campaign, which are ordinary stored games.

use engine::Side;
use umpire::{Header, Json, Seed, Umpire, wire::Seat};

use super::{Campaign, Game};
use crate::{
    Caller, Job,
    context::Context,
    hosted_game::HostedGame,
    jobs::{Then, Until, Work},
    participants::Participants,
    protocol::{Problem, ProblemKind, Way},
};

impl Campaign {
    /// Begins the battle that is due. One that the computer fights is a job, and changes nothing until that ends.
    pub fn fight(&mut self, context: &Context, caller: &Caller, way: Way) -> Result<Option<Job>, Problem> {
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
        let number = u64::from(self.war.progress().fought + 1);
        let seed =
            self.seed.map_or_else(Seed::unguessable, |seed| Seed::numbered(number << 32 | u64::from(seed)));
        let game = self.rule_set.about().key.clone();
        let header = Header { game, scenario, seats, seed, own_dice: is_on_a_real_table };
        if way == Way::Computer {
            let until = Until::MovedOn(self.id.clone(), self.revision);
            let then =
                Then::Conclude { campaign: self.id.clone(), step: self.revision, caller: caller.clone() };
            return Ok(Some(Job::new(context, Work::Battle(header), until, then)));
        }
        let invite = || Participants::invite([vec![String::new()], vec![String::new()]], &self.seats);
        let participants = (self.friend.is_some() && !is_on_a_real_table).then(invite).transpose()?;
        self.admit_battle(context, self.rule_set.begin(header)?, participants).map(|()| None)
    }

    /// Takes the save of a battle that the computer has fought.
    pub fn admit_fought(&mut self, context: &Context, save: &Json) -> Result<(), Problem> {
        let (_, umpire) = context.open_save(save.text().as_bytes())?;
        self.admit_battle(context, umpire, self.friend.is_some().then(Participants::of_spectators))
    }

    /// The game is stored before the campaign names it, so a crash between the two leaves only a spare game.
    fn admit_battle(
        &mut self,
        context: &Context,
        umpire: Umpire,
        participants: Option<Participants>,
    ) -> Result<(), Problem> {
        let invitations = participants
            .as_ref()
            .map(|participants| Side::BOTH.map(|side| participants.link_for(side).clone()));
        let id = context.admit_to(Some(&self.id), self.rule_set.clone(), umpire, participants)?.id;
        self.set_game(Some(Game { id, invitations }));
        self.store(context)?;
        self.collect_result(context)
    }

    pub fn enter_result(&mut self, context: &Context, tidings: &Json) -> Result<(), Problem> {
        self.war.is_battle_due().then_some(()).ok_or_else(no_battle_is_due)?;
        self.set_game(None);
        self.war.hear(tidings)?;
        self.store(context)
    }

    /// Brings in the battle under way if its game is over. If that game has been deleted, the battle is due again.
    /// If it is damaged, the battle can still be fought another way.
    pub(super) fn collect_result(&mut self, context: &Context) -> Result<(), Problem> {
        let Some(id) = self.game_under_way().map(|game| game.id.clone()) else { return Ok(()) };
        let room = context.rooms.of(&id);
        let conclude = |hosted: &mut HostedGame| {
            self.war.conclude(&hosted.umpire)?;
            hosted.summary.counted = true;
            Ok(())
        };
        let concluded = match room.look(context, |hosted| Ok(hosted.umpire.outcome().is_some())) {
            Ok(true) => room.change(context, conclude).map(|_| true),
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
        self.store(context)
    }

    /// Shuts out whoever has the seat of `side` in the battle under way.
    pub(super) fn reseat(&mut self, context: &Context, side: Side) -> Result<(), Problem> {
        let Some(Game { id, invitations: Some(mut invitations) }) = self.game_under_way().cloned() else {
            return Ok(());
        };
        let reinvite = |hosted: &mut HostedGame| {
            hosted.reinvite(Some(side.into()))?;
            Ok(hosted.participants()?.link_for(side).clone())
        };
        (_, invitations[side]) = context.rooms.of(&id).change(context, reinvite)?;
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

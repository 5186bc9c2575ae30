//! A stored campaign. It is loaded for each request and written whole, since it changes seldom.

mod battles;
mod file;
mod friend;

use std::{fmt::Display, sync::Arc};

use engine::Side;
use serde::{Deserialize, Serialize};
use umpire::{Json, Seed, wire::Seat};

use self::friend::Friend;
use crate::{
    Caller, CampaignRules, CampaignState, Key, RuleSet,
    app::locked,
    context::{Context, check_seats},
    key::new_id,
    limits::CAMPAIGNS,
    protocol::{BattleGame, CampaignSummary, Council, NewCampaign, Problem, ProblemKind},
};

/// The version of the layout of a [`Record`], of a campaign's file, and of the war in each.
const FORMAT: u32 = 1;

pub struct Campaign {
    id: String,
    /// How often it has been written.
    revision: u32,
    updated: u64,
    pub rule_set: Arc<dyn RuleSet>,
    pub war: Box<dyn CampaignState>,
    seats: [Seat; 2],
    seed: Option<u32>,
    friend: Option<Friend>,
    /// By battle.
    games: Vec<Option<Game>>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    game: String,
    seats: [Seat; 2],
    seed: Option<u32>,
    friend: Option<Friend>,
    games: Vec<Option<Game>>,
    war: Json,
}

#[derive(Clone, Serialize, Deserialize)]
struct Game {
    id: String,
    /// Each side's, if it is linked.
    invitations: Option<[Key; 2]>,
}

impl Context<'_> {
    pub fn start_campaign(&self, new: NewCampaign) -> Result<CampaignSummary, Problem> {
        if new.friend.is_some()
            && (new.seed.is_some() || new.seats.iter().any(|seat| seat.computer().is_some()))
        {
            return Err(ProblemKind::Malformed
                .because("a linked campaign is between two people, and takes no `seed`"));
        }
        let (rule_set, recipe) = self.rule_sets.recipe(new.campaign)?;
        let seed = new.seed.map_or_else(Seed::unguessable, |number| Seed::numbered(number.into()));
        let war = campaigns_of(&*rule_set)?.begin(&recipe, seed)?;
        let friend = new.friend.map(|side| self.origin().map(|_| Friend::invited(side))).transpose()?;
        let mut campaign =
            Campaign { seed: new.seed, friend, ..Campaign::new(self, rule_set.clone(), war, new.seats)? };
        campaign.store(self)?;
        tracing::info!(campaign = campaign.id, linked = campaign.friend.is_some(), "campaign started");
        Ok(campaign.summary())
    }

    /// Does something with a campaign, for a caller who has a place in it. A battle that has ended is brought in first.
    pub fn in_campaign<T>(
        &self,
        id: &str,
        caller: &Caller,
        work: impl FnOnce(&mut Campaign) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let _alone = locked(&self.campaigns_lock);
        let stranger = || {
            match caller.key {
            None => Problem::owners_only(),
            Some(_) => ProblemKind::Forbidden.because(
                "this link does not open this campaign. It may have been cut short, replaced by the host, or opened \
                 in another browser, whose address bar now has the realm's own link. The host can make a new one",
            ),
        }
        };
        let mut campaign = match Campaign::load(self, id)? {
            Some(campaign) if caller.is_owner || campaign.friend_who_is(caller).is_some() => campaign,
            None if caller.is_owner => return Err(no_such_campaign()),
            _ => return Err(stranger()),
        };
        campaign.collect_result(self)?;
        work(&mut campaign)
    }
}

impl Campaign {
    fn new(
        context: &Context,
        rule_set: Arc<dyn RuleSet>,
        war: Box<dyn CampaignState>,
        seats: [Seat; 2],
    ) -> Result<Campaign, Problem> {
        if context.store.count("campaigns")? as usize >= CAMPAIGNS {
            return Err(ProblemKind::Busy
                .because(format!("this server keeps at most {CAMPAIGNS} campaigns. Delete some first")));
        }
        check_seats(&*rule_set, &seats)?;
        Ok(Campaign {
            id: new_id(),
            revision: 0,
            updated: 0,
            rule_set,
            war,
            seats,
            seed: None,
            friend: None,
            games: Vec::new(),
        })
    }

    fn load(context: &Context, id: &str) -> Result<Option<Campaign>, Problem> {
        let Some((revision, updated, record)) = context.store.campaign(id)? else { return Ok(None) };
        let unloadable = |why: &dyn Display| {
            ProblemKind::Storage.because(format!("this campaign cannot be loaded: {why}"))
        };
        file::check_format(record.as_bytes()).map_err(|why| unloadable(&why))?;
        // The parser's account may quote what it choked on, which may be a secret.
        let Record { game, seats, seed, friend, games, war, .. } =
            serde_json::from_str(&record).map_err(|_| unloadable(&"it is damaged in the database"))?;
        let rule_set = context.rule_sets.named(&game).map_err(|why| unloadable(&why))?;
        let war = campaigns_of(&*rule_set)?.resume(&war).map_err(|why| unloadable(&why))?;
        let (id, updated) = (id.to_owned(), updated as u64);
        Ok(Some(Campaign { id, revision, updated, rule_set, war, seats, seed, friend, games }))
    }

    /// Takes the computer's turns, and returns once all is on disk.
    pub fn store(&mut self, context: &Context) -> Result<(), Problem> {
        while self.war.decider().is_some_and(|side| self.seats[side].computer().is_some()) {
            self.war.play_turn().map_err(|why| ProblemKind::Fault.because(why))?;
        }
        self.updated = context.seconds_since_1970();
        context.store.write_campaign(&self.summary(), self.revision, self.record().text())?;
        self.revision += 1;
        context.underway.is_at(&self.id, Some(self.revision));
        Ok(())
    }

    fn record(&self) -> Json {
        Json::of(&Record {
            format: FORMAT,
            game: self.rule_set.about().key.to_owned(),
            seats: self.seats.clone(),
            seed: self.seed,
            friend: self.friend.clone(),
            games: self.games.clone(),
            war: self.war.save(),
        })
    }

    pub fn summary(&self) -> CampaignSummary {
        CampaignSummary {
            id: self.id.clone(),
            game: self.rule_set.about().key.to_owned(),
            progress: self.war.progress(),
            seats: self.seats.clone(),
            friend: self.friend.as_ref().map(|friend| friend.side),
            updated: self.updated,
        }
    }

    /// Fails unless `step` is the newest, so that a stale or repeated request is never applied.
    pub fn is_at(&self, step: u32) -> Result<(), Problem> {
        if step == self.revision {
            return Ok(());
        }
        Err(ProblemKind::Stale
            .because(format!("this answers step {step}, but the campaign is at step {}", self.revision)))
    }

    /// The realms that the caller gives orders to.
    pub fn realms_of(&self, caller: &Caller) -> Vec<Side> {
        match &self.friend {
            Some(friend) => vec![self.friend_who_is(caller).unwrap_or(!friend.side)],
            None => Side::BOTH.into_iter().filter(|&side| self.seats[side].computer().is_none()).collect(),
        }
    }

    pub fn admit(&self, caller: &Caller, seat: Side) -> Result<(), Problem> {
        if self.realms_of(caller).contains(&seat) {
            Ok(())
        } else {
            Err(ProblemKind::Forbidden.because("that realm is not yours"))
        }
    }

    /// With no `seat`, it is seen from the caller's realm if they have just one. Someone who fights the computer's
    /// battles on a real table needs its scrolls, so only a linked campaign keeps a realm from the owner.
    pub fn council(
        &self,
        context: &Context,
        caller: &Caller,
        seat: Option<Side>,
    ) -> Result<Council, Problem> {
        let (yours, is_friend) = (self.realms_of(caller), self.friend_who_is(caller).is_some());
        seat.filter(|_| self.friend.is_some()).map_or(Ok(()), |seat| self.admit(caller, seat))?;
        let seat = seat.or(yours.first().copied().filter(|_| yours.len() == 1));
        let game = |game: &Option<Game>| {
            let Game { id, invitations } = game.as_ref()?;
            let key = invitations.as_ref().zip(seat).map(|(keys, side)| keys[side].as_str().to_owned());
            (key.is_some() || !is_friend).then(|| BattleGame { id: id.clone(), key })
        };
        Ok(Council {
            summary: self.summary(),
            step: self.revision,
            scene: self.war.scene(seat.into()),
            games: self.games.iter().map(game).collect(),
            yours,
            seat,
            invited: is_friend && self.friend.as_ref().is_some_and(|friend| !friend.has_own_key),
            invitation: if is_friend { None } else { self.invitation(context) },
            needs_meeting: self.needs_meeting(),
        })
    }
}

pub fn campaigns_of(rule_set: &dyn RuleSet) -> Result<&'static dyn CampaignRules, Problem> {
    rule_set
        .campaigns()
        .ok_or_else(|| ProblemKind::Malformed.because(format!("{} has no campaigns", rule_set.about().title)))
}

pub fn no_such_campaign() -> Problem {
    ProblemKind::NotFound.because("there is no such campaign")
}

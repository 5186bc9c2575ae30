//! A whole campaign as one file, with the saved game of each battle.

use std::fmt::Display;

use serde::{Deserialize, Serialize, de::IgnoredAny};
use umpire::{Json, wire::Seat};

use super::{Campaign, FORMAT, Game, campaigns_of};
use crate::{
    context::Context,
    protocol::{CampaignSummary, Problem, ProblemKind},
};

#[derive(Serialize, Deserialize)]
struct Exported {
    format: u32,
    game: String,
    seats: [Seat; 2],
    war: Json,
    /// Each has the format of a saved game. Null for a battle that has no game.
    battles: Vec<Option<Json>>,
}

/// Why a stored or saved campaign cannot be taken up.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("it is one saved game, and not a saved campaign")]
    Game,
    #[error(
        "it was saved by a newer Sandtable, in format {0}; this one reads up to format {FORMAT}. Update Sandtable to open it"
    )]
    Newer(u64),
    #[error("it is cut short")]
    Truncated,
    #[error("it is not a saved campaign, or it is damaged")]
    Damaged,
}

/// Looks at the version alone, since a newer one may differ in anything else.
pub(super) fn check_format(bytes: &[u8]) -> Result<(), Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
        /// Only a saved game has one, and its formats are numbered apart.
        journal: Option<IgnoredAny>,
    }
    match serde_json::from_slice(bytes) {
        Ok(Versioned { journal: Some(_), .. }) => Err(Unreadable::Game),
        Ok(Versioned { format, .. }) if format > FORMAT.into() => Err(Unreadable::Newer(format)),
        Ok(Versioned { format: 1.., .. }) => Ok(()),
        Err(error) if error.is_eof() => Err(Unreadable::Truncated),
        _ => Err(Unreadable::Damaged),
    }
}

impl Campaign {
    pub fn export(&self, context: &Context) -> Result<String, Problem> {
        if self.friend.is_some() && !self.war.progress().over {
            let why = "a linked campaign can be saved to a file once it is over, since the file shows every secret and the dice to come";
            return Err(ProblemKind::Forbidden.because(why));
        }
        let save = |game: &Option<Game>| {
            let Some(game) = game else { return Ok(None) };
            match context.rooms.of(&game.id).look(context, |hosted| {
                let is_in_play_by_link = hosted.participants.is_some() && hosted.umpire.outcome().is_none();
                Ok((!is_in_play_by_link).then(|| Json::of(&hosted.umpire.save())))
            }) {
                Err(problem) if problem.kind == ProblemKind::NotFound => Ok(None),
                saved => saved,
            }
        };
        let exported = Json::of(&Exported {
            format: FORMAT,
            game: self.rule_set.about().key.to_owned(),
            seats: self.seats.clone(),
            war: self.war.save(),
            battles: self.games.iter().map(save).collect::<Result<_, _>>()?,
        });
        Ok(format!("{}\n", exported.text()))
    }
}

impl Context<'_> {
    /// Makes a new local campaign, and a new game for each battle. Nothing is stored unless the whole file is sound.
    pub fn import_campaign(&self, bytes: &[u8]) -> Result<CampaignSummary, Problem> {
        let bad = |why: &dyn Display| {
            ProblemKind::Malformed.because(format!("this campaign cannot be opened: {why}"))
        };
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        check_format(bytes).map_err(|why| bad(&why))?;
        let Exported { game, seats, war, battles, .. } = serde_json::from_slice(bytes)
            .map_err(|error| bad(&format!("{}: {error}", Unreadable::Damaged)))?;
        let rule_set = self.rule_sets.named(&game).map_err(|why| bad(&why))?;
        let war = campaigns_of(&*rule_set)?.resume(&war).map_err(|why| bad(&why))?;
        if battles.len()
            > war.progress().fought as usize + usize::from(war.is_battle_due() || war.progress().over)
        {
            return Err(bad(&"it has more games than battles"));
        }
        let open = |(nth, save): (usize, &Option<Json>)| {
            let opened = save.as_ref().map(|save| self.open_save(save.text().as_bytes())).transpose();
            opened.map_err(|problem| bad(&format!("in battle {}, {}", nth + 1, problem.error)))
        };
        let battles = battles.iter().enumerate().map(open).collect::<Result<Vec<_>, _>>()?;
        let mut campaign = Campaign::new(self, rule_set, war, seats)?;
        for battle in battles {
            let admitted =
                battle.map(|(rule_set, umpire)| self.admit_to(Some(&campaign.id), rule_set, umpire, None));
            campaign.games.push(admitted.transpose()?.map(|game| Game { id: game.id, invitations: None }));
        }
        for game in campaign.games.iter().take(campaign.war.progress().fought as usize).flatten() {
            self.rooms.of(&game.id).change(self, |hosted| {
                hosted.summary.counted = true;
                Ok(())
            })?;
        }
        campaign.store(self)?;
        Ok(campaign.summary())
    }
}

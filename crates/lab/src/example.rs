//! One game of a study. The lab keeps no journal, so to be watched it is played again.

use std::sync::{Arc, atomic::AtomicBool};

use engine::{Complete, Step};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use umpire::{Entry, Hand, Json, Opener, Position, Seed, Source, Umpire, wire::Seat};

use crate::{Battle, LabError, Tosses};

#[derive(Clone)]
pub struct Example {
    /// What it shows, such as "The greatest comeback".
    pub label: String,
    pub battle: Arc<dyn Battle>,
    /// Of the first and the second side.
    pub players: [String; 2],
    pub seed: u64,
    pub number: u64,
    pub tosses: Tosses,
}

/// All that it takes to play one game of a study again.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    /// The content of a scenario file.
    #[ts(type = "Record<string, unknown>")]
    pub scenario: Value,
    /// Of the first and the second side.
    pub players: [String; 2],
    /// In decimal digits, since it may be too great for a number in JavaScript.
    pub seed: String,
    #[ts(type = "number")]
    pub number: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tosses: Option<Tosses>,
}

impl Example {
    pub fn play(&self, opener: Opener, stop: &AtomicBool) -> Result<Umpire, LabError> {
        self.battle.replay(self, opener, stop)
    }

    pub fn replay(&self) -> Replay {
        let (players, seed) = (self.players.clone(), self.seed.to_string());
        let tosses = Some(self.tosses).filter(|tosses| *tosses == Tosses::Fitted);
        Replay { scenario: self.battle.scenario(), players, seed, number: self.number, tosses }
    }

    pub(crate) fn umpired<G: Complete>(
        &self,
        game: Arc<G>,
        steps: Vec<Step<G>>,
        opener: Opener,
    ) -> Result<Umpire, LabError> {
        let seats = self.players.clone().map(|player| Seat::Computer { player });
        let mut umpire =
            Umpire::new(Box::new(Position::start(game)), seats, Seed::numbered(self.seed), opener);
        for step in steps {
            let taken = match step {
                Step::Act { side, action } => umpire.act(side, Hand::Computer, Json::of(&action)),
                Step::Roll(face) => umpire.roll(face, Source::Copied),
                Step::Draw(drawn) => {
                    umpire.step(Entry::Draw { outcome: Json::of(&drawn), source: Source::Copied })
                }
                Step::Edit(edit) => umpire.edit(Json::of(&edit)),
            };
            taken.map_err(|rejection| LabError::Unreplayable { number: self.number, rejection })?;
        }
        Ok(umpire)
    }
}

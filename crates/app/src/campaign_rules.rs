//! A game's campaigns, with their types out of sight.

use engine::{BuiltIn, Flaw, Side, Viewer};
use files::{FileError, Recipe, Shape, Vetted};
use serde_json::Value;
use umpire::{Json, Rejection, Seed, Umpire};

use crate::protocol::Progress;

/// The way in to the campaigns of one game.
pub trait CampaignRules: Sync {
    fn built_in(&self) -> Vec<BuiltIn>;

    /// Of a campaign file.
    fn shape(&self) -> &Shape;

    /// Checks a campaign file under house rules, and returns its content, tidied, and the warnings about it.
    fn vet(&self, recipe: &Recipe) -> Result<Vetted<Value>, FileError>;

    fn begin(&self, recipe: &Recipe, seed: Seed) -> Result<Box<dyn CampaignState>, FileError>;

    /// For the lab.
    fn stage(&self, recipe: &Recipe) -> Result<std::sync::Arc<dyn lab::Campaign>, FileError>;

    /// Takes up what [`CampaignState::save`] gave, which may since have been anywhere.
    fn resume(&self, saved: &Json) -> Result<Box<dyn CampaignState>, Flaw>;
}

/// One campaign in progress, or finished. Whatever is rejected changes nothing.
pub trait CampaignState {
    fn save(&self) -> Json;

    /// The content of the file that it began from, with its rules in full.
    fn map(&self) -> Value;

    fn progress(&self) -> Progress;

    /// The realm that is to give orders.
    fn decider(&self) -> Option<Side>;

    fn scene(&self, viewer: Viewer) -> Json;

    /// In full.
    fn rules(&self) -> Value;

    fn order(&mut self, side: Side, order: &Json) -> Result<(), Rejection>;

    /// Has the computer take the whole turn of the realm that is to give orders.
    fn play_turn(&mut self) -> Result<(), Rejection>;

    fn is_battle_due(&self) -> bool;

    /// The scenario of the battle that is due.
    fn battle(&self, mapless: bool) -> Option<Value>;

    /// Takes the result of a finished game of that battle.
    fn conclude(&mut self, game: &Umpire) -> Result<(), Rejection>;

    /// Takes a result that was typed in.
    fn hear(&mut self, tidings: &Json) -> Result<(), Rejection>;
}

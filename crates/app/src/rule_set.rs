//! A game, with its types out of sight.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use engine::{
    About, Stream,
    kit::Kit,
    odds::{Fraction, Given, Question},
    rulebook::{Brief, Rulebook},
};
use files::{File, FileError, Recipe, Shape};
use lab::Battle;
use players::{Effort, Review};
use print::{Chapter, Episode};
use serde_json::Value;
use umpire::{Board, Entry, Hand, Header, Json, Opener, Umpire};

use crate::{
    CampaignRules, GameError,
    protocol::{Hint, PlayerCard, Rehearsal},
};

/// Finds the board after an entry of a game.
pub type BoardAfter<'a> = &'a (dyn Fn(u32) -> Option<Box<dyn Board>> + Sync);

/// All that is done with a game. [`TypedRuleSet`](crate::TypedRuleSet) implements it once, for any game.
///
/// Long work ends soon after its `stop` is raised, and its answer is then worthless.
pub trait RuleSet: Send + Sync + 'static {
    fn about(&self) -> &About;

    fn shape(&self) -> &Shape;

    /// Sets up a new battle.
    fn open(&self, recipe: &Recipe) -> Result<Box<dyn Board>, FileError>;

    /// Sets up a battle that may have been stored, even one that is no longer fit to begin.
    fn reopen(&self, recipe: &Recipe) -> Result<Box<dyn Board>, FileError>;

    /// Checks that a scenario, army or house-rule file, in the place of the recipe's scenario, opens, and
    /// returns its content, tidied.
    fn check(&self, recipe: &Recipe) -> Result<Value, FileError>;

    /// Checks too that such a file is fit for a new game, and returns the warnings about it.
    fn vet(&self, recipe: &Recipe) -> Result<Vec<FileError>, FileError>;

    /// What each entry of a scenario puts on the table, wherever it says that they stand.
    fn entries(&self, recipe: &Recipe) -> Result<Json, FileError>;

    fn rulebook(&self, rules: &Value) -> Result<Rulebook, GameError>;

    /// The words that its special rules may use.
    fn words(&self) -> Vec<language::reference::Group>;

    /// A position of the battle in which the special rule with this key is about to matter.
    fn rehearse(&self, recipe: &Recipe, key: &str) -> Result<Rehearsal, FileError>;

    /// What a spectator of `board` would need in order to go on with it on a real table.
    fn kit(&self, board: &dyn Board) -> Result<Kit, GameError>;

    /// The rules that he would need.
    fn brief(&self, board: &dyn Board) -> Result<Brief, GameError>;

    /// The turning points of a game, given its chapters and the last entry of each.
    fn story(&self, umpire: &Umpire, chapters: &[Chapter], ends: &[u32]) -> Result<Vec<Episode>, GameError>;

    fn questions(&self) -> &[Question];

    /// Exact odds under `rules`, which are in full: one fraction for each field of the question.
    fn odds(
        &self,
        rules: &Value,
        question: &str,
        options: &[(&str, Given)],
    ) -> Result<Vec<Fraction>, GameError>;

    /// The first is the default.
    fn players(&self) -> Vec<PlayerCard>;

    fn check_player(&self, name: &str) -> Result<(), GameError>;

    /// The choice of the computer player `name`, for the side that is to decide on `board`.
    fn choose(
        &self,
        board: &dyn Board,
        name: &str,
        stream: &mut Stream,
        stop: &AtomicBool,
    ) -> Result<Json, GameError>;

    /// What `search` would do for the side that is to decide on `board`.
    fn hint(
        &self,
        board: &dyn Board,
        effort: Effort,
        stream: &mut Stream,
        stop: &AtomicBool,
    ) -> Result<Hint, GameError>;

    /// The chances, luck and mistakes of a game, given each entry of its line of play.
    fn review(
        &self,
        line: &[(u32, Entry)],
        board_after: BoardAfter<'_>,
        budget: u64,
        stop: &AtomicBool,
    ) -> Result<Review, GameError>;

    /// Sets up a battle for the lab.
    fn battle(&self, recipe: &Recipe) -> Result<Arc<dyn Battle>, FileError>;

    /// Its campaigns, if it has any.
    fn campaigns(&self) -> Option<&'static dyn CampaignRules>;
}

impl dyn RuleSet {
    /// The rules of a recipe in full, each file of them checked. Its scenario need not suit them.
    pub fn house_rules(&self, recipe: &Recipe) -> Result<Value, FileError> {
        let rules = recipe.content(self.shape())?["rules"].take();
        let nothing = File::from_json("the house rules", serde_json::json!({ "game": self.about().key }));
        self.check(&Recipe { scenario: nothing, ..recipe.clone() }).map(|_| rules)
    }

    /// The name and the text of each campaign that ships with it.
    pub fn built_in_campaigns(&self) -> impl Iterator<Item = (String, String)> + use<> {
        let campaigns = self.campaigns().map(CampaignRules::built_in).unwrap_or_default();
        campaigns.into_iter().map(|campaign| (format!("campaign/{}", campaign.key), campaign.toml))
    }

    /// A new game of a scenario that the program itself has made or kept.
    pub fn begin(self: &Arc<Self>, header: Header) -> Result<Umpire, GameError> {
        let board = self.opener()(&header.scenario).map_err(GameError::Scenario)?;
        Ok(Umpire::new(board, header.seats, header.seed, self.opener()).with_own_dice(header.own_dice))
    }

    /// Plays a game between two computer players to its end.
    pub fn play_out(&self, umpire: &mut Umpire, stop: &AtomicBool) -> Result<(), GameError> {
        while umpire.outcome().is_none() {
            match umpire.computer_due() {
                _ if stop.load(Relaxed) => return Err(GameError::Interrupted),
                Some((side, player)) => {
                    let action =
                        self.choose(umpire.board(), player, &mut umpire.stream_for_thought(), stop)?;
                    umpire.act(side, Hand::Computer, action)?;
                }
                None => umpire.draw()?,
            }
        }
        Ok(())
    }

    /// Opens stored scenarios and positions, which may have been anywhere and are trusted no more than a file.
    pub fn opener(self: &Arc<Self>) -> Opener {
        let rule_set = self.clone();
        Arc::new(move |scenario| {
            let recipe = Recipe::of(File::from_json("its scenario", scenario.clone()));
            Ok(rule_set.reopen(&recipe)?)
        })
    }
}

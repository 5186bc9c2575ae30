//! Any game as a [`RuleSet`].

use std::sync::{Arc, OnceLock, atomic::AtomicBool};

use engine::{
    About, Complete, Next, Stream, Viewer,
    kit::Kit,
    odds::{Fraction, Given, Question, ask},
    rulebook::{Brief, Rulebook},
    text,
};
use files::{FileError, Recipe, Shape};
use lab::Battle;
use language::reference::{self, Group};
use players::{Advice, Deed, Effort, Limits, Played, Review, Search, Strategy, Temper};
use print::{Chapter, Episode};
use serde::Deserialize;
use serde_json::Value;
use umpire::{Board, Entry, Json, Position, Umpire};

use crate::{
    BoardAfter, CampaignRules, GameError, RuleSet,
    protocol::{Hint, PlayerCard, Rehearsal},
    story::story,
};

pub struct TypedRuleSet<G: Complete> {
    definition: G::Definition,
    shape: OnceLock<Shape>,
    campaigns: Option<&'static dyn CampaignRules>,
    words: fn(&G::Definition) -> Vec<Group>,
}

impl<G: Complete> TypedRuleSet<G> {
    pub fn new(definition: G::Definition, campaigns: Option<&'static dyn CampaignRules>) -> Self {
        TypedRuleSet { definition, shape: OnceLock::new(), campaigns, words: |_| Vec::new() }
    }

    /// For a game that special rules can add to.
    pub fn with_its_words(self) -> Self
    where
        G: language::Host,
    {
        TypedRuleSet {
            words: |definition| [reference::of::<G>(definition), reference::common()].concat(),
            ..self
        }
    }
}

impl<G: Complete> RuleSet for TypedRuleSet<G> {
    fn about(&self) -> &About {
        G::about(&self.definition)
    }

    fn shape(&self) -> &Shape {
        self.shape.get_or_init(|| Shape::of::<G>(&self.definition))
    }

    fn open(&self, recipe: &Recipe) -> Result<Box<dyn Board>, FileError> {
        Ok(Box::new(Position::start(Arc::new(recipe.begin::<G>(&self.definition)?.0))))
    }

    fn reopen(&self, recipe: &Recipe) -> Result<Box<dyn Board>, FileError> {
        Ok(Box::new(Position::start(Arc::new(recipe.set_up::<G>(&self.definition)?))))
    }

    fn check(&self, recipe: &Recipe) -> Result<Value, FileError> {
        files::check::<G>(&self.definition, recipe)
    }

    fn vet(&self, recipe: &Recipe) -> Result<Vec<FileError>, FileError> {
        files::vet::<G>(&self.definition, recipe)
    }

    fn entries(&self, recipe: &Recipe) -> Result<Json, FileError> {
        recipe.make(self.shape(), |scenario| G::entries(&scenario).map(|entries| Json::of(&entries)))
    }

    fn rulebook(&self, rules: &Value) -> Result<Rulebook, GameError> {
        Ok(Rulebook::of::<G>(&self.definition, rules)?)
    }

    fn words(&self) -> Vec<Group> {
        (self.words)(&self.definition)
    }

    fn rehearse(&self, recipe: &Recipe, key: &str) -> Result<Rehearsal, FileError> {
        crate::rehearsal::rehearse::<G>(&self.definition, recipe, key)
    }

    fn kit(&self, board: &dyn Board) -> Result<Kit, GameError> {
        Ok(G::kit(position::<G>(board)?.view(Viewer::Spectator)))
    }

    fn brief(&self, board: &dyn Board) -> Result<Brief, GameError> {
        Ok(Brief::of(&*position::<G>(board)?.game, self.kit(board)?.in_play)?)
    }

    fn story(&self, umpire: &Umpire, chapters: &[Chapter], ends: &[u32]) -> Result<Vec<Episode>, GameError> {
        story::<G>(umpire, chapters, ends)
    }

    fn questions(&self) -> &[Question] {
        G::questions(&self.definition)
    }

    fn odds(&self, rules: &Value, name: &str, options: &[(&str, Given)]) -> Result<Vec<Fraction>, GameError> {
        ask::<G>(&self.definition, &G::Rules::deserialize(rules)?, name, options).map_err(GameError::Odds)
    }

    fn players(&self) -> Vec<PlayerCard> {
        Strategy::<G>::all(&self.definition)
            .into_iter()
            .map(|(name, text)| PlayerCard { name, text })
            .collect()
    }

    fn check_player(&self, name: &str) -> Result<(), GameError> {
        Ok(Strategy::<G>::named(&self.definition, name).map(drop)?)
    }

    fn choose(
        &self,
        board: &dyn Board,
        name: &str,
        stream: &mut Stream,
        stop: &AtomicBool,
    ) -> Result<Json, GameError> {
        let (game, view) = deciding::<G>(board)?;
        Ok(Json::of(&Strategy::named(&self.definition, name)?.player_until(game, stop).choose(view, stream)))
    }

    fn hint(
        &self,
        board: &dyn Board,
        effort: Effort,
        stream: &mut Stream,
        stop: &AtomicBool,
    ) -> Result<Hint, GameError> {
        let (game, view) = deciding::<G>(board)?;
        let Advice { action, chance } =
            Search::new(game.clone(), effort, Temper::Even, Limits::until(stop)).advise(view, stream);
        let plainly = if chance.is_some() {
            "Nothing else does better over the next turn."
        } else {
            "There is nothing else to do."
        };
        let reason = G::reason(view, &action).unwrap_or_else(|| text![plainly]);
        Ok(Hint { order: G::describe(view, &action), reason, action: Json::of(&action), chance })
    }

    fn review(
        &self,
        line: &[(u32, Entry)],
        board_after: BoardAfter<'_>,
        budget: u64,
        stop: &AtomicBool,
    ) -> Result<Review, GameError> {
        let end = line.last().and_then(|(entry, _)| board_after(*entry)).ok_or(GameError::Interrupted)?;
        let game = &position::<G>(&*end)?.game;
        let state_after = |entry| {
            let board = board_after(entry)?;
            // A game that was resumed from a position has another setup from there on.
            let position = Position::<G>::of(&*board).filter(|position| Arc::ptr_eq(&position.game, game))?;
            Some(position.state.clone())
        };
        let played = |(entry, done): &(u32, Entry)| {
            let deed = match done {
                Entry::Roll { .. } | Entry::Draw { .. } => Deed::Chance,
                Entry::Action { action, .. } => action.parse().map_or(Deed::Other, Deed::Choice),
                _ => Deed::Other,
            };
            Played { entry: *entry, deed }
        };
        let line: Vec<_> = line.iter().map(played).collect();
        players::review(game, &line, &state_after, budget, stop).ok_or(GameError::Interrupted)
    }

    fn battle(&self, recipe: &Recipe) -> Result<Arc<dyn Battle>, FileError> {
        lab::stage::<G>(&self.definition, recipe)
    }

    fn campaigns(&self) -> Option<&'static dyn CampaignRules> {
        self.campaigns
    }
}

fn position<G: Complete>(board: &dyn Board) -> Result<&Position<G>, GameError> {
    Position::of(board).ok_or(GameError::OtherGame)
}

fn deciding<G: Complete>(board: &dyn Board) -> Result<(&Arc<G>, G::View<'_>), GameError> {
    board.admit_computer().map_err(GameError::NoComputer)?;
    let position = position::<G>(board)?;
    match position.game.next(&position.state) {
        Next::Decide(side) => Ok((&position.game, position.view(side.into()))),
        _ => Err(GameError::NothingToDecide),
    }
}

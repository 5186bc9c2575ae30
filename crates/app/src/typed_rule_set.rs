//! Any game as a [`RuleSet`].

use std::{
    marker::PhantomData,
    sync::{Arc, OnceLock, atomic::AtomicBool},
};

use engine::{
    About, Complete, Next, Stream, Viewer,
    kit::Kit,
    odds::{Fraction, Given},
    rulebook::Rulebook,
    text,
};
use files::{File, FileError, Recipe, Setting, Shape};
use lab::Battle;
use players::{Advice, Deed, Effort, Limits, Played, REVIEW_BUDGET, Review, Search, Strategy, Temper};
use serde::Deserialize;
use serde_json::Value;
use umpire::{Board, Entry, Json, Position};

use crate::{
    BoardAfter, CampaignRules, GameError, RuleSet,
    protocol::{Hint, PlayerCard, QuestionCard},
};

pub struct TypedRuleSet<G> {
    shape: OnceLock<Shape>,
    campaigns: Option<&'static dyn CampaignRules>,
    game: PhantomData<G>,
}

impl<G> Default for TypedRuleSet<G> {
    fn default() -> Self {
        TypedRuleSet { shape: OnceLock::new(), campaigns: None, game: PhantomData }
    }
}

impl<G> TypedRuleSet<G> {
    pub fn with_campaigns(self, campaigns: Option<&'static dyn CampaignRules>) -> Self {
        TypedRuleSet { campaigns, ..self }
    }
}

impl<G: Complete> RuleSet for TypedRuleSet<G> {
    fn about(&self) -> &'static About {
        &G::ABOUT
    }

    fn shape(&self) -> &Shape {
        self.shape.get_or_init(Shape::of::<G>)
    }

    fn open(&self, recipe: &Recipe) -> Result<Box<dyn Board>, FileError> {
        Ok(Box::new(Position::start(Arc::new(recipe.begin::<G>()?.0))))
    }

    fn reopen(&self, recipe: &Recipe) -> Result<Box<dyn Board>, FileError> {
        Ok(Box::new(Position::start(Arc::new(recipe.set_up::<G>()?))))
    }

    fn check(&self, file: &File, house_rules: &[File], settings: &[Setting]) -> Result<Value, FileError> {
        files::check::<G>(file, house_rules, settings)
    }

    fn vet(
        &self,
        file: &File,
        house_rules: &[File],
        settings: &[Setting],
    ) -> Result<Vec<FileError>, FileError> {
        files::vet::<G>(file, house_rules, settings)
    }

    fn entries(&self, recipe: &Recipe) -> Result<Json, FileError> {
        recipe.make(self.shape(), |scenario| G::entries(&scenario).map(|entries| Json::of(&entries)))
    }

    fn rulebook(&self, rules: &Value) -> Result<Rulebook, GameError> {
        Rulebook::of::<G>(rules).map_err(GameError::Rulebook)
    }

    fn kit(&self, board: &dyn Board) -> Result<Kit, GameError> {
        let mut kit = G::kit(position::<G>(board)?.view(Viewer::Spectator));
        kit.reference.extend(
            Rulebook::from_source::<G>(G::REFERENCE, &board.scenario()["rules"])
                .map_err(GameError::Rulebook)?
                .sections,
        );
        kit.reference.sort_by_key(|section| section.id);
        Ok(kit)
    }

    fn questions(&self) -> Vec<QuestionCard> {
        let cards = G::QUESTIONS.iter().map(|question| QuestionCard {
            name: question.name,
            text: question.text,
            inputs: question.inputs.to_vec(),
            fields: question.fields.to_vec(),
        });
        cards.collect()
    }

    fn odds(&self, rules: &Value, name: &str, options: &[(&str, Given)]) -> Result<Vec<Fraction>, GameError> {
        let question = G::QUESTIONS.iter().find(|question| question.name == name).ok_or_else(|| {
            let help = engine::suggestion(name, G::QUESTIONS.iter().map(|question| question.name));
            GameError::UnknownQuestion { typed: name.to_owned(), help }
        })?;
        question.ask(&G::Rules::deserialize(rules)?, options).map_err(GameError::Odds)
    }

    fn players(&self) -> Vec<PlayerCard> {
        Strategy::<G>::all().into_iter().map(|(name, text)| PlayerCard { name, text }).collect()
    }

    fn check_player(&self, name: &str) -> Result<(), GameError> {
        Strategy::<G>::named(name).map(drop).map_err(GameError::Player)
    }

    fn choose(
        &self,
        board: &dyn Board,
        name: &str,
        stream: &mut Stream,
        stop: &AtomicBool,
    ) -> Result<Json, GameError> {
        let (game, view) = deciding::<G>(board)?;
        Ok(Json::of(
            &Strategy::<G>::named(name)
                .map_err(GameError::Player)?
                .player_until(game, stop)
                .choose(view, stream),
        ))
    }

    fn hint(&self, board: &dyn Board, stream: &mut Stream, stop: &AtomicBool) -> Result<Hint, GameError> {
        let (game, view) = deciding::<G>(board)?;
        let Advice { action, chance } =
            Search::new(game.clone(), Effort::HINT, Temper::Even, Limits::until(stop)).advise(view, stream);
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
        players::review(game, &line, &state_after, REVIEW_BUDGET, stop).ok_or(GameError::Interrupted)
    }

    fn battle(&self, recipe: &Recipe) -> Result<Arc<dyn Battle>, FileError> {
        lab::stage::<G>(recipe)
    }

    fn campaigns(&self) -> Option<&'static dyn CampaignRules> {
        self.campaigns
    }
}

fn position<G: Complete>(board: &dyn Board) -> Result<&Position<G>, GameError> {
    Position::of(board).ok_or(GameError::OtherGame(G::ABOUT.title))
}

fn deciding<G: Complete>(board: &dyn Board) -> Result<(&Arc<G>, G::View<'_>), GameError> {
    if board.is_mapless() {
        return Err(GameError::NoMap);
    }
    let position = position::<G>(board)?;
    match position.game.next(&position.state) {
        Next::Decide(side) => Ok((&position.game, position.view(side.into()))),
        _ => Err(GameError::NothingToDecide),
    }
}

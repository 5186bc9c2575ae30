//! Any game as a [`RuleSet`].

use std::{
    marker::PhantomData,
    sync::{Arc, OnceLock},
};

use engine::{
    About, Complete, Next, Stream,
    odds::{Fraction, Given},
    rulebook::Rulebook,
};
use files::{File, FileError, Recipe, Setting, Shape};
use lab::{Battle, Trial};
use players::Strategy;
use serde::Deserialize;
use serde_json::Value;
use server::{
    RuleSet,
    protocol::{PlayerCard, QuestionCard},
};
use umpire::{Board, Json, Position};

pub struct Wrapped<G> {
    shape: OnceLock<Shape>,
    game: PhantomData<G>,
}

impl<G> Default for Wrapped<G> {
    fn default() -> Self {
        Wrapped { shape: OnceLock::new(), game: PhantomData }
    }
}

impl<G: Complete> RuleSet for Wrapped<G> {
    fn about(&self) -> &'static About {
        &G::ABOUT
    }

    fn shape(&self) -> &Shape {
        self.shape.get_or_init(Shape::of::<G>)
    }

    fn open(&self, recipe: &Recipe) -> Result<Box<dyn Board>, FileError> {
        Ok(Box::new(Position::start(Arc::new(recipe.set_up::<G>()?))))
    }

    fn check(&self, file: &File, house_rules: &[File], settings: &[Setting]) -> Result<Value, FileError> {
        files::check::<G>(file, house_rules, settings)
    }

    fn rulebook(&self, rules: &Value) -> Result<Rulebook, String> {
        Rulebook::of::<G>(rules)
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

    fn odds(&self, rules: &Value, name: &str, options: &[(&str, Given)]) -> Result<Vec<Fraction>, String> {
        let question = G::QUESTIONS.iter().find(|question| question.name == name).ok_or_else(|| {
            let help = engine::suggestion(name, G::QUESTIONS.iter().map(|question| question.name));
            format!("unknown question `{name}`: {help}")
        })?;
        question.ask(&G::Rules::deserialize(rules).map_err(|error| error.to_string())?, options)
    }

    fn players(&self) -> Vec<PlayerCard> {
        Strategy::<G>::all().into_iter().map(|(name, text)| PlayerCard { name, text }).collect()
    }

    fn check_player(&self, name: &str) -> Result<(), String> {
        Strategy::<G>::named(name).map(drop)
    }

    fn choose(&self, board: &dyn Board, name: &str, stream: &mut Stream) -> Result<Json, String> {
        let position = position::<G>(board)?;
        let Next::Decide(side) = position.game.next(&position.state) else {
            return Err("there is nothing to decide".to_owned());
        };
        let mut player = Strategy::<G>::named(name)?.player(&position.game);
        Ok(Json::of(&player.choose(position.view(side.into()), stream)))
    }

    fn trial(&self, board: &dyn Board, [one, other]: [&str; 2]) -> Result<Box<dyn Trial>, String> {
        let players = [Strategy::named(one)?, Strategy::named(other)?];
        Ok(Box::new(Battle { game: position::<G>(board)?.game.clone(), players }))
    }
}

fn position<G: Complete>(board: &dyn Board) -> Result<&Position<G>, String> {
    Position::of(board).ok_or_else(|| format!("this is not a game of {}", G::ABOUT.title))
}

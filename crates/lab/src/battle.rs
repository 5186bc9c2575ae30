//! A scenario that is set up and waiting for players, with its game's types out of sight.

use std::sync::{Arc, OnceLock, atomic::AtomicBool};

use engine::{
    Complete, Stream, Streams, Ware,
    house_rules::{HouseRule, overlay, to_json},
    play_out_drawing,
};
use files::{FileError, Recipe, Setting, Shape};
use players::{Shared, Strategy};
use serde_json::Value;
use umpire::{Opener, Umpire};

use crate::{
    Example, Knob, LabError,
    card::Card,
    changes::spelt_out,
    knobs::knobs,
    trial::{Match, Trial},
};

/// Keeps the streams that buy random armies apart from those that roll the dice.
const RECRUITING: u64 = 0xA5A5_5A5A_C3C3_3C3C;

pub trait Battle: Send + Sync {
    fn card(&self) -> &Card;

    /// Its scenario, with only those rules that differ from the usual.
    fn scenario(&self) -> Value;

    /// How its rules differ from the usual ones with `changes` laid over them. The rows and settings that
    /// a special rule of either brings are left out, since they go by that rule's name.
    fn house_rules_beside(&self, changes: &Value) -> Vec<HouseRule>;

    /// What can be changed in it.
    fn knobs(&self) -> Vec<Knob>;

    /// The same battle with some changes, which are settings or one of the lab's own keys.
    fn changed(&self, changes: &[Setting]) -> Result<Arc<dyn Battle>, LabError>;

    fn check_player(&self, name: &str) -> Result<(), LabError>;

    /// Whether a player thinks against the clock, and so may not choose the same twice.
    fn is_timed(&self, player: &str) -> bool;

    /// As [`engine::Tactics::is_model_fitted`].
    fn is_model_fitted(&self) -> Option<bool>;

    fn looks_ahead(&self, player: &str) -> bool;

    /// Of a game between `drill` players, in the units of [`engine::Tactics::step_work`].
    fn work_a_game(&self) -> f64;

    /// Seats two players, for one thread. Once `stop` is raised they end their game as fast as they can.
    fn trial<'a>(
        &'a self,
        players: &[String; 2],
        stop: &'a AtomicBool,
    ) -> Result<Box<dyn Trial + 'a>, LabError>;

    fn wares(&self) -> Vec<Ware>;

    /// This battle between the random armies of game `number`.
    fn mustered(&self, seed: u64, number: u64) -> Result<Mustered, LabError>;

    /// Plays one game again, under an umpire who keeps its journal.
    fn replay(&self, example: &Example, opener: Opener, stop: &AtomicBool) -> Result<Umpire, LabError>;
}

pub struct Mustered {
    pub battle: Arc<dyn Battle>,
    /// How many of each ware each side has.
    pub bought: [Vec<u32>; 2],
}

pub fn stage<G: Complete>(definition: &G::Definition, recipe: &Recipe) -> Result<Arc<dyn Battle>, FileError> {
    let playable = |scenario| {
        G::set_up_under(definition, scenario).and_then(|game| game.admit_computer().map(|()| game))
    };
    Ok(Staged::shared(
        recipe.vetted(&Shape::of::<G>(definition), playable, G::vet)?.0,
        Arc::new(recipe.clone()),
    ))
}

struct Staged<G> {
    game: Arc<G>,
    recipe: Arc<Recipe>,
    card: OnceLock<Card>,
}

impl<G: Complete> Staged<G> {
    fn shared(game: G, recipe: Arc<Recipe>) -> Arc<dyn Battle> {
        Arc::new(Staged { game: Arc::new(game), recipe, card: OnceLock::new() })
    }

    fn strategy(&self, name: &str) -> Result<Strategy<G>, LabError> {
        Ok(Strategy::named(self.game.definition(), name)?)
    }

    /// With the numbers of its special rules.
    fn shape(&self) -> Shape {
        Shape::of::<G>(self.game.definition()).under(&to_json(self.game.scenario())["rules"]).into_owned()
    }

    fn seat<'a>(&'a self, players: &[String; 2], stop: &'a AtomicBool) -> Result<Match<'a, G>, LabError> {
        let player = |name| self.strategy(name).map(|strategy| strategy.player_until(&self.game, stop));
        Ok(Match::new(&self.game, [player(&players[0])?, player(&players[1])?], stop))
    }
}

impl<G: Complete> Battle for Staged<G> {
    fn card(&self) -> &Card {
        self.card.get_or_init(|| Card::of(&*self.game, self.recipe.scenario.name()))
    }

    fn scenario(&self) -> Value {
        let mut scenario = to_json(self.game.scenario());
        let usual = Shape::of::<G>(self.game.definition()).usual_under(&scenario["rules"]);
        drop_the_usual(&mut scenario["rules"], &usual);
        files::drop_pictures(&mut scenario);
        scenario
    }

    fn house_rules_beside(&self, changes: &Value) -> Vec<HouseRule> {
        let (shape, ours) =
            (Shape::of::<G>(self.game.definition()), to_json(self.game.scenario())["rules"].take());
        let mut specials = serde_json::json!({ "special": changes["special"] });
        overlay(&mut specials, &ours);
        let usual = shape.usual_under(&specials);
        let [before, after] = [changes, &self.scenario()["rules"]].map(|changes| {
            let mut rules = usual.clone();
            overlay(&mut rules, changes);
            rules
        });
        let mut changed =
            HouseRule::between(&before, &after, &shape.under(&ours).schema["properties"]["rules"]);
        // Only the battle that has the rule fills in the rest of its rows.
        let is_brought =
            |table: &str, row: &str| shape.usual_rules[table][row].is_null() && !usual[table][row].is_null();
        let is_alike = before["special"] == after["special"];
        changed
            .retain(|rule| is_alike || !matches!(&rule.path[..], [table, row, ..] if is_brought(table, row)));
        changed
    }

    fn knobs(&self) -> Vec<Knob> {
        knobs(&to_json(self.game.scenario()), &self.shape().schema, &self.card().sides)
    }

    fn changed(&self, changes: &[Setting]) -> Result<Arc<dyn Battle>, LabError> {
        let (mut recipe, shape) = (Recipe::clone(&self.recipe), Shape::of::<G>(self.game.definition()));
        for change in changes {
            let settings = spelt_out(change, &recipe.content(&shape)?, &self.shape().schema)?;
            recipe.settings.extend(settings);
        }
        Ok(stage::<G>(self.game.definition(), &recipe)?)
    }

    fn check_player(&self, name: &str) -> Result<(), LabError> {
        self.strategy(name).map(drop)
    }

    fn is_timed(&self, player: &str) -> bool {
        matches!(self.strategy(player), Ok(Strategy::Shared(Shared::Search(effort, _))) if effort.go.is_some())
    }

    fn is_model_fitted(&self) -> Option<bool> {
        self.game.is_model_fitted()
    }

    fn looks_ahead(&self, player: &str) -> bool {
        matches!(self.strategy(player), Ok(Strategy::Shared(Shared::Search(..))))
    }

    fn work_a_game(&self) -> f64 {
        let (game, [mut one, mut other], mut work) = (&*self.game, [(); 2].map(|()| self.game.drill()), 0.0);
        let (state, streams) = (&mut game.start(&mut ()), &mut Streams::numbered(0, 0));
        let count = |state: &G::State, _, (): &mut ()| work += game.step_work(state);
        let ended =
            play_out_drawing(game, G::imagine, state, [&mut *one, &mut *other], streams, &mut (), count);
        ended.map_or(f64::INFINITY, |_| work.max(1.0))
    }

    fn trial<'a>(
        &'a self,
        players: &[String; 2],
        stop: &'a AtomicBool,
    ) -> Result<Box<dyn Trial + 'a>, LabError> {
        Ok(Box::new(self.seat(players, stop)?))
    }

    fn wares(&self) -> Vec<Ware> {
        self.game.wares()
    }

    fn mustered(&self, seed: u64, number: u64) -> Result<Mustered, LabError> {
        let unfit = |why: String| LabError::Asked(format!("random armies cannot fight this battle: {why}"));
        let muster = self.game.muster(&mut Stream::numbered(seed ^ RECRUITING, number));
        let muster = muster.ok_or_else(|| unfit("its budget buys no unit".to_owned()))?;
        let game = G::set_up_under(self.game.definition(), muster.scenario)
            .map_err(|flaw| unfit(flaw.to_string()))?;
        Ok(Mustered { battle: Staged::shared(game, self.recipe.clone()), bought: muster.bought })
    }

    fn replay(&self, example: &Example, opener: Opener, stop: &AtomicBool) -> Result<Umpire, LabError> {
        let steps = self.seat(&example.players, stop)?.steps(example)?;
        example.umpired(self.game.clone(), steps, opener)
    }
}

fn drop_the_usual(rules: &mut Value, usual: &Value) {
    if let Some(rules) = rules.as_object_mut() {
        rules.retain(|key, value| *value != usual[key]);
        rules.iter_mut().for_each(|(key, value)| drop_the_usual(value, &usual[key]));
    }
}

//! The Fantasy campaign as the application's [`CampaignRules`].

use std::sync::{Arc, LazyLock};

use app::{CampaignRules, CampaignState, protocol::Progress};
use campaign::{Aftermath, Campaign, CampaignFile, Refusal, Stage, State};
use engine::{
    BuiltIn, Cited, Flaw, Side, Viewer,
    house_rules::{schema_of, to_json},
    text,
};
use fantasy::{Fantasy, Scenario};
use files::{File, FileError, Kind, Recipe, Shape, Vetted};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use umpire::{Json, Rejection, Seed, Umpire};

static SHAPE: LazyLock<Shape> =
    LazyLock::new(|| Shape { schema: schema_of::<CampaignFile>(), ..Shape::of::<Fantasy>(&()) });

pub struct FantasyCampaigns;

struct FantasyWar(campaign::War);

#[derive(Serialize, Deserialize)]
struct Saved {
    /// With its rules in full, so that a later change of a default does not touch this war.
    campaign: Value,
    state: State,
}

fn set_up(recipe: &Recipe) -> Result<Vetted<Campaign>, FileError> {
    if !recipe.scenario.is_campaign() {
        let error = FileError::new(
            recipe.scenario.name(),
            "this is not a campaign: it has no [[realms]] or [[provinces]]",
        );
        return Err(
            error.with_help("`sandtable new campaign/two-crowns` prints one to start from".to_owned())
        );
    }
    recipe.vetted(&SHAPE, Campaign::set_up, Campaign::vet)
}

impl CampaignRules for FantasyCampaigns {
    fn built_in(&self) -> Vec<BuiltIn> {
        campaign::built_in()
    }

    fn shape(&self) -> &Shape {
        &SHAPE
    }

    fn vet(&self, recipe: &Recipe) -> Result<Vetted<Value>, FileError> {
        let (_, warnings) = set_up(recipe)?;
        Ok((SHAPE.tidy(&recipe.scenario, Kind::Scenario)?, warnings))
    }

    fn begin(&self, recipe: &Recipe, seed: Seed) -> Result<Box<dyn CampaignState>, FileError> {
        Ok(Box::new(FantasyWar(campaign::War::begin(set_up(recipe)?.0, seed))))
    }

    fn stage(&self, recipe: &Recipe) -> Result<Arc<dyn lab::Campaign>, FileError> {
        Ok(Arc::new(crate::wars::Staged(set_up(recipe)?.0)))
    }

    fn resume(&self, saved: &Json) -> Result<Box<dyn CampaignState>, Flaw> {
        // The parser's account may quote what it choked on, which may be a secret.
        let Saved { campaign, state } =
            saved.parse().map_err(|_| Flaw::new("state", "its armies or its chronicle cannot be read"))?;
        let recipe = Recipe::of(File::from_json("its map", campaign));
        let campaign = recipe.make(&SHAPE, Campaign::set_up)?;
        Ok(Box::new(FantasyWar(campaign::War::resume(campaign, state)?)))
    }
}

impl CampaignState for FantasyWar {
    fn save(&self) -> Json {
        Json::of(&Saved { campaign: self.map(), state: self.0.state().clone() })
    }

    fn map(&self) -> Value {
        to_json(self.0.campaign().file())
    }

    fn progress(&self) -> Progress {
        let (file, state) = (self.0.campaign().file(), self.0.state());
        let (over, winner) =
            if let Stage::Over { winner } = state.stage { (true, winner) } else { (false, None) };
        Progress {
            name: if file.name.trim().is_empty() { "Untitled".to_owned() } else { file.name.clone() },
            realms: file.realms.each_ref().map(|realm| realm.name.clone()),
            fought: state.chronicle.iter().filter(|chapter| chapter.fought).count() as u32,
            battles: file.battles.into(),
            over,
            winner,
        }
    }

    fn decider(&self) -> Option<Side> {
        self.0.state().stage.decider()
    }

    fn scene(&self, viewer: Viewer) -> Json {
        Json::of(&self.0.scene(viewer))
    }

    fn rules(&self) -> Value {
        to_json(&self.0.campaign().file().rules)
    }

    fn order(&mut self, side: Side, order: &Json) -> Result<(), Rejection> {
        self.0.order(side, &order.read("order")?).map_err(refused)
    }

    fn play_turn(&mut self) -> Result<(), Rejection> {
        self.0.play_turn().map_err(refused)
    }

    fn is_battle_due(&self) -> bool {
        matches!(self.0.state().stage, Stage::Battle { .. })
    }

    fn battle(&self, mapless: bool) -> Option<Value> {
        self.0.battle().map(|scenario| to_json(&Scenario { mapless, ..scenario }))
    }

    fn conclude(&mut self, game: &Umpire) -> Result<(), Rejection> {
        let unfinished = || Rejection::NotDue("that is not a finished battle of this war".to_owned());
        self.0.conclude(Aftermath::of(game).ok_or_else(unfinished)?).map_err(refused)
    }

    fn hear(&mut self, tidings: &Json) -> Result<(), Rejection> {
        let aftermath = self.0.hear(&tidings.read("result")?).map_err(refused)?;
        self.0.conclude(aftermath).map_err(refused)
    }
}

fn refused(refusal: Refusal) -> Rejection {
    Rejection::Refused { rule: refusal.rule(), text: text![refusal.to_string()] }
}

//! The playtest lab and the odds calculator.

use std::sync::Arc;

use files::Setting;
use lab::{Battle, CrossCheck, LabError, Plan, Study};

use super::downloads::page;
use crate::{
    DEFAULT_PORT, Job, Response,
    context::Context,
    protocol::{BattleCard, Enquiry, Experiment, Ingredients, Problem},
    request::LabRequest,
};

const USUAL_GAMES: u32 = 1000;
const MOST_GAMES: u32 = 100_000_000;

impl Context<'_> {
    pub(super) fn answer_in_lab(&self, request: LabRequest) -> Result<Response, Problem> {
        Ok(match request {
            LabRequest::Battle(ingredients) => {
                let battle = self.stage(ingredients)?;
                let (card, has_points) = (battle.card(), !battle.wares().is_empty());
                let (name, sides) = (card.name.clone(), card.sides.clone());
                Response::json(BattleCard {
                    game: card.about.key.clone(),
                    name,
                    sides,
                    knobs: battle.knobs(),
                    has_points,
                })
            }
            LabRequest::Start(experiment) => {
                let plan = plan(&experiment)?;
                Response::json(self.runs.start(self, self.study(*experiment)?, plan)?)
            }
            LabRequest::Runs => Response::json(self.runs.list()),
            LabRequest::Run { id } => Response::json(self.runs.find(&id)?.in_full()),
            LabRequest::Stop { id } => {
                Response::json(self.runs.find(&id).inspect(|run| run.stop())?.in_full())
            }
            LabRequest::Report { id, origin } => {
                let origin =
                    origin.filter(|origin| origin.starts_with("http://") || origin.starts_with("https://"));
                let origin = origin.unwrap_or_else(|| format!("http://127.0.0.1:{DEFAULT_PORT}"));
                page("report".to_owned(), self.runs.find(&id)?.report().page(&origin))
            }
            LabRequest::Style => {
                Response::Text { media_type: "text/css; charset=utf-8", text: lab::report::STYLE.to_owned() }
            }
            LabRequest::Example(replay) => Job::example(self, replay),
            LabRequest::Odds(query) => Job::odds(self, query),
        })
    }

    fn stage(&self, ingredients: Ingredients) -> Result<Arc<dyn Battle>, Problem> {
        let recipe = self.recipe(ingredients)?;
        Ok(self.rule_sets.of(&recipe.scenario)?.battle(&recipe)?)
    }

    fn study(
        &self,
        Experiment { battle, question, players, .. }: Experiment,
    ) -> Result<Box<dyn Study>, Problem> {
        let battle = self.stage(battle)?;
        let players = players.unwrap_or_else(|| ["drill"; 2].map(String::from));
        Ok(match question {
            Enquiry::Playtest => Box::new(lab::Playtest::new(battle, players)?),
            Enquiry::Compare { other, change } => {
                let other = other.map(|other| self.stage(other)).transpose()?;
                let changes: Vec<_> = change.into_iter().map(|(key, value)| Setting { key, value }).collect();
                Box::new(lab::Compare::new(battle, other, &changes, players)?)
            }
            Enquiry::Sweep { vary } => Box::new(lab::Sweep::new(battle, &vary.parse()?, players)?),
            Enquiry::Balance { vary } => Box::new(lab::Balance::new(battle, vary.parse()?, players)?),
            Enquiry::Worth => Box::new(lab::Worth::new(battle, players)?),
            Enquiry::Ladder { players } => Box::new(lab::Ladder::new(battle, players)?),
        })
    }
}

fn plan(experiment: &Experiment) -> Result<Plan, LabError> {
    let precision = experiment.precision.map(Plan::check_precision).transpose()?;
    let games = experiment.games.unwrap_or(if precision.is_some() { MOST_GAMES } else { USUAL_GAMES });
    if !(1..=MOST_GAMES).contains(&games) {
        return Err(LabError::Asked(format!("the number of games is from 1 to {MOST_GAMES}")));
    }
    let seed = experiment.seed.unwrap_or(1).into();
    Ok(Plan {
        games: games.into(),
        precision,
        seed,
        swap: experiment.swap,
        survey: true,
        cross_check: CrossCheck::Quick,
    })
}

//! Carrying out a study that a client has asked for.

use std::time::Duration;

use executor::Executor;
use files::Setting;
use lab::{Crew, CrossCheck, LabError, Plan, Progress, Report, Session, Study, Watcher, report::Html};
use serde::{Deserialize, Serialize};

use super::Worker;
use crate::{
    RuleSets,
    protocol::{Enquiry, Experiment, Problem},
};

const USUAL_GAMES: u32 = 1000;
const MOST_GAMES: u32 = 100_000_000;
const REPORT_EVERY: Duration = Duration::from_millis(400);

/// How far a study has got, and now and then its report so far.
#[derive(Serialize, Deserialize)]
pub struct Bulletin {
    pub(super) doing: String,
    pub(super) played: u64,
    pub(super) planned: u64,
    pub(super) report: Option<Html>,
}

impl Experiment {
    pub(super) fn study(self, rule_sets: &RuleSets) -> Result<(Box<dyn Study>, Plan), Problem> {
        let precision = self.precision.map(Plan::check_precision).transpose()?;
        let games = self.games.unwrap_or(if precision.is_some() { MOST_GAMES } else { USUAL_GAMES });
        if !(1..=MOST_GAMES).contains(&games) {
            return Err(LabError::Asked(format!("the number of games is from 1 to {MOST_GAMES}")).into());
        }
        let battle = rule_sets.stage(self.battle)?;
        let players = self.players.unwrap_or_else(|| ["drill"; 2].map(String::from));
        let study: Box<dyn Study> = match self.question {
            Enquiry::Playtest => Box::new(lab::Playtest::new(battle, players)?),
            Enquiry::Compare { other, change } => {
                let other = other.map(|other| rule_sets.stage(other)).transpose()?;
                let changes: Vec<_> = change.into_iter().map(|(key, value)| Setting { key, value }).collect();
                Box::new(lab::Compare::new(battle, other, &changes, players)?)
            }
            Enquiry::Sweep { vary } => Box::new(lab::Sweep::new(battle, &vary.parse()?, players)?),
            Enquiry::Balance { vary } => Box::new(lab::Balance::new(battle, vary.parse()?, players)?),
            Enquiry::Worth => Box::new(lab::Worth::new(battle, players)?),
            Enquiry::Ladder { players } => Box::new(lab::Ladder::new(battle, players)?),
        };
        let (games, seed) = (games.into(), self.seed.unwrap_or(1).into());
        Ok((
            study,
            Plan {
                games,
                precision,
                seed,
                swap: self.swap,
                survey: true,
                cross_check: CrossCheck::Quick,
                tosses: self.tosses.unwrap_or_default(),
            },
        ))
    }
}

impl Worker<'_> {
    pub(super) fn conduct(&self, experiment: Experiment) -> Result<Html, Problem> {
        let (study, plan) = experiment.study(self.rule_sets)?;
        let executor = Executor { gentle: true, ..Executor::new(None, self.stop) };
        let watcher = &mut Bulletins { worker: self, last: None };
        Ok(study.run(&mut Session { plan, executor, crew: None, watcher })?.report.html())
    }

    pub(super) async fn conduct_with(
        &self,
        experiment: Experiment,
        crew: &dyn Crew,
    ) -> Result<Html, Problem> {
        let (study, plan) = experiment.study(self.rule_sets)?;
        let (executor, watcher) =
            (Executor::new(Some(0), self.stop), &mut Bulletins { worker: self, last: None });
        Ok(study.conduct(&mut Session { plan, executor, crew: Some(crew), watcher }).await?.report.html())
    }
}

struct Bulletins<'a> {
    worker: &'a Worker<'a>,
    last: Option<Duration>,
}

impl Watcher for Bulletins<'_> {
    fn progress(&mut self, Progress { doing, played, planned }: Progress<'_>, so_far: &dyn Fn() -> Report) {
        let Worker { host, tell, .. } = self.worker;
        let is_due = self.last.is_none_or(|last| host.now().abs_diff(last) > REPORT_EVERY);
        tell(Bulletin { doing: doing.to_owned(), played, planned, report: is_due.then(|| so_far().html()) });
        if is_due {
            self.last = Some(host.now());
        }
    }
}

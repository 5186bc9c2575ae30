//! The studies that are running, and the last few that ran. They are not stored: the same question and seed give
//! the same report again.

use std::sync::{Arc, Mutex};

use lab::report::Html;
use umpire::Json;

use super::{Bulletin, Job, Receipt, Then, Until, Work, cancel::Cancel};
use crate::{
    Effect,
    app::locked,
    context::Context,
    key::new_id,
    protocol::{Enquiry, Experiment, Problem, ProblemKind, Run, RunState},
};

const MOST_RUNNING: usize = 3;
const RUNS_KEPT: usize = 30;

/// Oldest first.
#[derive(Default)]
pub struct Runs(Mutex<Vec<Arc<StudyRun>>>);

pub struct StudyRun {
    cancel: Arc<Cancel>,
    now: Mutex<(Run, Html)>,
}

impl Runs {
    pub fn start(&self, context: &Context, mut experiment: Experiment) -> Result<Run, Problem> {
        context.rule_sets.pack(&mut experiment.battle)?;
        if let Enquiry::Compare { other: Some(other), .. } = &mut experiment.question {
            context.rule_sets.pack(other)?;
        }
        let (_, plan) = experiment.clone().study(&context.rule_sets)?;
        let mut runs = locked(&self.0);
        let is_running = |run: &Arc<StudyRun>| run.in_brief().state == RunState::Running;
        if runs.iter().filter(|run| is_running(run)).count() >= MOST_RUNNING {
            return Err(ProblemKind::Busy
                .because(format!("the lab already has {MOST_RUNNING} runs going: stop one first")));
        }
        if let Some(oldest) = runs.iter().position(|run| !is_running(run)).filter(|_| runs.len() >= RUNS_KEPT)
        {
            runs.remove(oldest);
        }
        let begun = Run {
            id: new_id(),
            state: RunState::Running,
            error: None,
            doing: "Playing".to_owned(),
            played: 0,
            planned: plan.games,
            title: "A new run".to_owned(),
            headline: String::new(),
            parts: Vec::new(),
        };
        let cancel = context.underway.add(Until::Stopped);
        let run =
            Arc::new(StudyRun { cancel: cancel.clone(), now: Mutex::new((begun.clone(), Html::default())) });
        let receipt = Receipt { then: Then::Publish(run.clone()), cancel };
        context.cause(Effect::Run(Box::new(Job { work: Work::Study(Box::new(experiment)), receipt })));
        runs.push(run);
        Ok(begun)
    }

    pub fn list(&self) -> Vec<Run> {
        locked(&self.0).iter().rev().map(|run| run.in_brief()).collect()
    }

    pub fn find(&self, id: &str) -> Result<Arc<StudyRun>, Problem> {
        let found = locked(&self.0).iter().find(|run| locked(&run.now).0.id == id).cloned();
        found.ok_or_else(|| {
            ProblemKind::NotFound.because("the lab no longer has that run: ask the question again")
        })
    }
}

impl StudyRun {
    pub(super) fn note(&self, Bulletin { doing, played, planned, report }: Bulletin) {
        report.into_iter().for_each(|report| self.publish(report));
        let run = &mut locked(&self.now).0;
        (run.doing, run.played, run.planned) = (doing, played, planned);
    }

    pub(super) fn end(&self, answer: Result<Json, Problem>, was_stopped: bool) {
        let report = answer.and_then(|report| Ok(report.read("report")?));
        let error = report.map(|report| self.publish(report)).err();
        let run = &mut locked(&self.now).0;
        run.state = match error {
            Some(_) => RunState::Failed,
            None if was_stopped => RunState::Stopped,
            None => RunState::Done,
        };
        run.error = error.map(|problem| problem.error);
    }

    fn publish(&self, report: Html) {
        let (run, latest) = &mut *locked(&self.now);
        (run.title, run.headline) = (report.title.clone(), report.headline.clone());
        *latest = report;
    }

    pub fn stop(&self) {
        self.cancel.raise(ProblemKind::Busy.because("the run was stopped"));
    }

    pub fn report(&self) -> Html {
        locked(&self.now).1.clone()
    }

    fn in_brief(&self) -> Run {
        locked(&self.now).0.clone()
    }

    pub fn in_full(&self) -> Run {
        let (run, Html { parts, .. }) = locked(&self.now).clone();
        Run { parts, ..run }
    }
}

//! The studies that are running, and the last few that ran. They are not stored: the same question and seed give
//! the same report again.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use executor::Executor;
use lab::{Plan, Progress, Report, Session, Study, Watcher};

use super::{
    Job, Task,
    cancel::{Cancel, Until},
};
use crate::{
    Effect, Host,
    app::{locked, unless_it_panics},
    context::Context,
    key::new_id,
    protocol::{Problem, ProblemKind, Run, RunState},
};

const MOST_RUNNING: usize = 3;
const RUNS_KEPT: usize = 30;
const REPORT_EVERY: Duration = Duration::from_millis(400);

/// Oldest first.
#[derive(Default)]
pub struct Runs(Mutex<Vec<Arc<StudyRun>>>);

pub struct StudyRun {
    cancel: Arc<Cancel>,
    now: Mutex<(Run, Arc<Report>)>,
}

impl Runs {
    pub fn start(&self, context: &Context, study: Box<dyn Study>, plan: Plan) -> Result<Run, Problem> {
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
            Arc::new(StudyRun { cancel: cancel.clone(), now: Mutex::new((begun.clone(), Arc::default())) });
        context.cause(Effect::Run(Job { task: Task::Study(run.clone(), study, plan), cancel }));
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
    pub(super) fn conduct(&self, context: &Context, study: &dyn Study, plan: Plan) {
        let watcher = &mut Bulletins { run: self, host: &*context.host, last: None };
        let session = &mut Session {
            plan,
            executor: Executor { gentle: true, ..Executor::new(None, &self.cancel.flag) },
            watcher,
        };
        let ended = unless_it_panics(|| Ok(study.run(session)?));
        let error = ended.map(|conclusion| self.publish(conclusion.report)).err();
        let run = &mut locked(&self.now).0;
        run.state = match error {
            Some(_) => RunState::Failed,
            None if self.cancel.is_raised() => RunState::Stopped,
            None => RunState::Done,
        };
        run.error = error.map(|problem| problem.error);
    }

    fn publish(&self, report: Report) {
        let (run, latest) = &mut *locked(&self.now);
        run.title.clone_from(&report.title);
        run.headline = report.findings.first().map(|finding| finding.headline.clone()).unwrap_or_default();
        *latest = Arc::new(report);
    }

    pub fn stop(&self) {
        self.cancel.raise(ProblemKind::Busy.because("the run was stopped"));
    }

    pub fn report(&self) -> Arc<Report> {
        locked(&self.now).1.clone()
    }

    fn in_brief(&self) -> Run {
        locked(&self.now).0.clone()
    }

    pub fn in_full(&self) -> Run {
        let (run, report) = locked(&self.now).clone();
        Run { parts: if report.title.is_empty() { Vec::new() } else { report.parts("") }, ..run }
    }
}

struct Bulletins<'a> {
    run: &'a StudyRun,
    host: &'a dyn Host,
    last: Option<Duration>,
}

impl Watcher for Bulletins<'_> {
    fn progress(&mut self, Progress { doing, played, planned }: Progress<'_>, so_far: &dyn Fn() -> Report) {
        if self.last.is_none_or(|last| self.host.now().abs_diff(last) > REPORT_EVERY) {
            self.run.publish(so_far());
            self.last = Some(self.host.now());
        }
        let run = &mut locked(&self.run.now).0;
        doing.clone_into(&mut run.doing);
        (run.played, run.planned) = (played, planned);
    }
}

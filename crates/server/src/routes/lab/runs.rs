//! The studies that are running on this server, and the last few that ran. They are not stored: the same
//! question and seed give the same report again.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use lab::{Plan, Progress, Report, Session, Study, Watcher};
use umpire::Seed;

use super::wire::{Run, RunState};
use crate::protocol::{Problem, ProblemKind};

const MOST_RUNNING: usize = 3;
const RUNS_KEPT: usize = 30;
const REPORT_EVERY: Duration = Duration::from_millis(400);

/// Oldest first.
#[derive(Default)]
pub struct Runs(Mutex<Vec<Arc<Job>>>);

pub struct Job {
    stop: AtomicBool,
    now: Mutex<(Run, Arc<Report>)>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Runs {
    pub fn start(&self, study: Box<dyn Study>, plan: Plan) -> Result<Run, Problem> {
        let mut jobs = locked(&self.0);
        let is_running = |job: &Arc<Job>| job.in_brief().state == RunState::Running;
        if jobs.iter().filter(|job| is_running(job)).count() >= MOST_RUNNING {
            return Err(ProblemKind::Busy
                .because(format!("the lab already has {MOST_RUNNING} runs going: stop one first")));
        }
        if let Some(oldest) = jobs.iter().position(|job| !is_running(job)).filter(|_| jobs.len() >= RUNS_KEPT)
        {
            jobs.remove(oldest);
        }
        let run = Run {
            id: String::from(Seed::unguessable())[..12].to_owned(),
            state: RunState::Running,
            error: None,
            doing: "Playing".to_owned(),
            played: 0,
            planned: plan.games,
            title: "A new run".to_owned(),
            headline: String::new(),
            parts: Vec::new(),
        };
        let job =
            Arc::new(Job { stop: AtomicBool::new(false), now: Mutex::new((run.clone(), Arc::default())) });
        let worker = job.clone();
        thread::Builder::new()
            .spawn(move || worker.conduct(&*study, plan))
            .map_err(|why| ProblemKind::Fault.because(why))?;
        jobs.push(job);
        Ok(run)
    }

    pub fn list(&self) -> Vec<Run> {
        locked(&self.0).iter().rev().map(|job| job.in_brief()).collect()
    }

    pub fn find(&self, id: &str) -> Result<Arc<Job>, Problem> {
        let found = locked(&self.0).iter().find(|job| locked(&job.now).0.id == id).cloned();
        found.ok_or_else(|| {
            ProblemKind::NotFound.because("the lab no longer has that run: ask the question again")
        })
    }
}

/// The runs end with the server.
impl Drop for Runs {
    fn drop(&mut self) {
        locked(&self.0).iter().for_each(|job| job.stop());
    }
}

impl Job {
    fn conduct(&self, study: &dyn Study, plan: Plan) {
        let watcher = &mut Bulletins { job: self, last: None };
        let session = &mut Session { gentle: true, stop: &self.stop, ..Session::new(plan, watcher) };
        let ended = catch_unwind(AssertUnwindSafe(|| study.run(session).map_err(|why| why.to_string())));
        let ended = ended.unwrap_or_else(|_| Err("Sandtable ran into a fault of its own".to_owned()));
        let error = ended.map(|conclusion| self.publish(conclusion.report)).err();
        let run = &mut locked(&self.now).0;
        run.state = match error {
            Some(_) => RunState::Failed,
            None if self.stop.load(Relaxed) => RunState::Stopped,
            None => RunState::Done,
        };
        run.error = error;
    }

    fn publish(&self, report: Report) {
        let (run, latest) = &mut *locked(&self.now);
        run.title.clone_from(&report.title);
        run.headline = report.findings.first().map(|finding| finding.headline.clone()).unwrap_or_default();
        *latest = Arc::new(report);
    }

    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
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
    job: &'a Job,
    last: Option<Instant>,
}

impl Watcher for Bulletins<'_> {
    fn progress(&mut self, Progress { doing, played, planned }: Progress<'_>, so_far: &dyn Fn() -> Report) {
        if self.last.is_none_or(|last| last.elapsed() > REPORT_EVERY) {
            self.job.publish(so_far());
            self.last = Some(Instant::now());
        }
        let run = &mut locked(&self.job.now).0;
        doing.clone_into(&mut run.doing);
        (run.played, run.planned) = (played, planned);
    }
}

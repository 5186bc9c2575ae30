//! The application on tokio's threads: requests and jobs run where they may block, and their effects are carried out.

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use app::{App, Caller, Effect, Handled, Job, Lane, Request, Response, protocol::Problem};
use tokio::sync::{Semaphore, watch};

pub struct Runner {
    pub app: App,
    /// Turns true when the server is stopping. It stops once every receiver is gone.
    pub closing: watch::Sender<bool>,
    /// Each lane that guests can fill takes turns at the processors, and leaves the threads that wait on SQLite free.
    replies: Arc<Semaphore>,
    afterwards: Arc<Semaphore>,
    /// For each game that a socket follows.
    bells: Mutex<HashMap<String, watch::Sender<()>>>,
}

impl Runner {
    pub fn new(app: App) -> Arc<Runner> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let [replies, afterwards] = [cores; 2].map(|turns| Arc::new(Semaphore::new(turns)));
        Arc::new(Runner {
            app,
            closing: watch::Sender::new(false),
            replies,
            afterwards,
            bells: Mutex::default(),
        })
    }

    /// Dropping this, as when the client hangs up, cancels any job that it waits for.
    pub async fn ask(self: Arc<Self>, caller: Caller, request: Request) -> Result<Response, Problem> {
        match self.call(move |app| app.handle(&caller, request)).await? {
            Response::Later(job, _ticket) => self.run(*job).await,
            response => Ok(response),
        }
    }

    /// The effects are carried out even if this is dropped first.
    pub async fn call<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&App) -> Handled<T> + Send + 'static,
    ) -> Result<T, Problem> {
        let runner = self.clone();
        let done = tokio::task::spawn_blocking(move || {
            let (answer, effects) = work(&runner.app);
            runner.carry_out(effects);
            answer
        });
        done.await.unwrap_or_else(|_| Err(Problem::crashed()))
    }

    pub fn carry_out(self: &Arc<Self>, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Notify(game) => {
                    self.bells().get(&game).into_iter().for_each(|bell| bell.send_replace(()))
                }
                Effect::Run(job) => drop(tokio::spawn(self.clone().run(*job))),
            }
        }
    }

    /// Rings whenever the game has news.
    pub fn bell_of(&self, game: &str) -> watch::Receiver<()> {
        let mut bells = self.bells();
        bells.retain(|_, bell| !bell.is_closed());
        bells.entry(game.to_owned()).or_default().subscribe()
    }

    pub fn close(&self) {
        self.closing.send_replace(true);
        self.app.stop_jobs();
    }

    async fn run(self: Arc<Self>, job: Job) -> Result<Response, Problem> {
        let mut closing = self.closing.subscribe();
        let done = async {
            let turn = match job.lane() {
                Lane::Replies => self.replies.clone().acquire_owned().await.ok(),
                Lane::Afterwards => self.afterwards.clone().acquire_owned().await.ok(),
                Lane::Owners => None,
            };
            self.call(move |app| {
                let _turn = turn;
                app.run(job)
            })
            .await
        };
        tokio::select! {
            biased;
            _ = closing.wait_for(|&closing| closing) => Err(Problem::stopping()),
            done = done => done,
        }
    }

    fn bells(&self) -> MutexGuard<'_, HashMap<String, watch::Sender<()>>> {
        self.bells.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

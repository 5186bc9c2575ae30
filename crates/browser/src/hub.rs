//! The application in one worker: requests, feeds and jobs, and the carrying out of their effects.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
    sync::atomic::Ordering::Relaxed,
};

use app::{
    Answer, App, Caller, Effect, Feed, Handled, Job, Receipt, Request, Response, Ticket,
    protocol::{Notice, Problem, ProblemKind},
};
use umpire::Json;
use wasm_bindgen_futures::spawn_local;

use crate::{
    database::Database,
    shell::{Hands, Shell, kept},
};

const OWNER: Caller = Caller { is_owner: true, key: None };

pub struct Hub {
    pub app: App,
    pub database: Database,
    shell: Shell,
    /// The requests and feeds that the page still wants, by its ids.
    wanted: RefCell<BTreeMap<u32, Want>>,
    jobs: RefCell<BTreeMap<u32, Rc<Receipt>>>,
    last_job: Cell<u32>,
}

#[derive(Default)]
struct Want {
    ticket: Option<Ticket>,
    /// With the id of its game.
    feed: Option<(String, Feed)>,
}

impl Hub {
    pub fn new(app: App, shell: Shell, database: Database) -> Hub {
        let (wanted, jobs, last_job) = Default::default();
        Hub { app, database, shell, wanted, jobs, last_job }
    }

    pub async fn ask(self: &Rc<Self>, id: u32, method: &str, route: &str, body: Vec<u8>) {
        self.wanted.borrow_mut().insert(id, Want::default());
        let answer = self.answer(id, method, route, body).await;
        let Answer { status, headers, body } = answer.map_or_else(Answer::from, Answer::from);
        self.shell.answer(id, status, Json::of(&BTreeMap::from_iter(headers)).text(), body);
        self.forget(id);
    }

    async fn answer(
        self: &Rc<Self>,
        id: u32,
        method: &str,
        route: &str,
        body: Vec<u8>,
    ) -> Result<Response, Problem> {
        if let Some(handler) = crate::backups::handler(method, route) {
            kept(self.shell.turn(), ProblemKind::Storage).await?;
            return handler(self, body);
        }
        let request = Request::at(method, route, body)?;
        if ["/sheets", "/report"].iter().any(|printing| request.route.path.ends_with(printing)) {
            kept(self.shell.fonts(), ProblemKind::Busy).await?;
        }
        self.turn().await?;
        match self.carry_out(self.app.handle(&OWNER, request))? {
            Response::Later(job, ticket) => {
                let unwanted = || ProblemKind::Busy.because("nobody was waiting for the answer");
                self.wanted.borrow_mut().get_mut(&id).ok_or_else(unwanted)?.ticket = Some(ticket);
                self.run(*job).await
            }
            response => Ok(response),
        }
    }

    pub async fn follow(self: &Rc<Self>, id: u32, route: &str) {
        self.wanted.borrow_mut().insert(id, Want::default());
        let seated = self.turn().await.and_then(|()| {
            let (path, query) = route.split_once('?').unwrap_or((route, ""));
            let game =
                Request::parts_of("/games/{id}/live", path).ok_or_else(Problem::no_such_route)?.concat();
            let cursor =
                serde_urlencoded::from_str(query).map_err(|why| ProblemKind::Malformed.because(why))?;
            if self.wanted.borrow().contains_key(&id) {
                // Following is itself news of the game, and that brings the first notices.
                let (feed, effects) = self.app.follow(OWNER, &game, cursor);
                self.wanted.borrow_mut().insert(id, Want { ticket: None, feed: Some((game, feed?)) });
                self.carry_out((Ok(()), effects))?;
            }
            Ok(())
        });
        seated.unwrap_or_else(|problem| self.close(id, problem));
    }

    pub fn forget(&self, id: u32) {
        if let Some(Want { feed: Some((_, feed)), .. }) = self.wanted.borrow_mut().remove(&id) {
            // Its leaving is news only to guests, and there are none.
            self.app.leave(feed);
        }
        self.cancel_the_unwanted();
    }

    pub async fn look_again(self: &Rc<Self>, game: &str) {
        if !self.followers(game).is_empty() {
            match self.turn().await {
                Ok(()) => self.tell(game),
                Err(problem) => {
                    self.followers(game).into_iter().for_each(|id| self.close(id, problem.clone()))
                }
            }
        }
    }

    /// The database is this tab's, and open, from the end of this until the next wait.
    async fn turn(&self) -> Result<(), Problem> {
        kept(self.shell.turn(), ProblemKind::Storage).await?;
        Ok(self.database.connect(&self.app)?)
    }

    fn carry_out<T>(self: &Rc<Self>, (result, effects): Handled<T>) -> Result<T, Problem> {
        for effect in effects {
            match effect {
                Effect::Notify(game) => {
                    self.tell(&game);
                    self.shell.changed(&game);
                }
                Effect::Run(job) => {
                    let hub = self.clone();
                    spawn_local(async move { drop(hub.run(*job).await) });
                }
            }
        }
        self.cancel_the_unwanted();
        result
    }

    async fn run(self: &Rc<Self>, Job { work, receipt }: Job) -> Result<Response, Problem> {
        let (job, receipt) = (self.last_job.get() + 1, Rc::new(receipt));
        self.last_job.set(job);
        self.jobs.borrow_mut().insert(job, receipt.clone());
        let answer = self.app.delegate(work, &receipt, &Hands { shell: &self.shell, job }).await;
        self.jobs.borrow_mut().remove(&job);
        self.shell.cancel(job);
        let receipt = Rc::into_inner(receipt).ok_or_else(Problem::crashed)?;
        let turn = self.turn().await;
        self.carry_out(self.app.finish(receipt, turn.and(answer)))
    }

    fn cancel_the_unwanted(&self) {
        let jobs = self.jobs.borrow();
        jobs.iter()
            .filter(|(_, receipt)| receipt.stop().load(Relaxed))
            .for_each(|(&job, _)| self.shell.cancel(job));
    }

    fn followers(&self, game: &str) -> Vec<u32> {
        let follows = |want: &Want| want.feed.as_ref().is_some_and(|(followed, _)| followed == game);
        self.wanted.borrow().iter().filter(|(_, want)| follows(want)).map(|(&id, _)| id).collect()
    }

    /// Brings each of a game's feeds up to date.
    fn tell(self: &Rc<Self>, game: &str) {
        let news = |id| Some(self.app.news(&mut self.wanted.borrow_mut().get_mut(&id)?.feed.as_mut()?.1));
        for id in self.followers(game) {
            while let Some(news) = news(id) {
                match self.carry_out(news) {
                    Ok((notices, is_up_to_date)) => {
                        notices.iter().for_each(|notice| self.shell.notice(id, Json::of(notice).text()));
                        if is_up_to_date {
                            break;
                        }
                    }
                    Err(problem) => self.close(id, problem),
                }
            }
        }
    }

    fn close(&self, id: u32, problem: Problem) {
        self.shell.notice(id, Json::of(&Notice::Problem { problem }).text());
        self.shell.closed(id);
        self.forget(id);
    }
}

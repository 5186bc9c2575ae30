//! The application as WebAssembly, behind a worker's messages. `web/src/site` is the other half.
//!
//! Each tab has one worker with a [`Program`], and further ones that only [`work`]. A panic is a trap, after which the
//! worker is replaced, and the new one goes on from what was stored.

#![cfg(target_family = "wasm")]

mod backups;
mod database;
mod hub;
mod shell;

use std::{rc::Rc, sync::LazyLock, time::Duration};

use app::{
    App, Host, RuleSets, Site, Worker,
    protocol::{Problem, ProblemKind},
};
use umpire::Json;
use wasm_bindgen::prelude::*;
use web_time::{SystemTime, UNIX_EPOCH};

use crate::{database::Database, hub::Hub, shell::Shell};

static RULE_SETS: LazyLock<RuleSets> = LazyLock::new(games::rule_sets);

struct Tab(Option<Site>);

impl Host for Tab {
    fn now(&self) -> Duration {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }

    fn origin(&self) -> Option<(String, bool)> {
        None
    }

    fn site(&self) -> Option<&Site> {
        self.0.as_ref()
    }
}

#[wasm_bindgen]
pub struct Program(Rc<Hub>);

#[wasm_bindgen]
impl Program {
    /// `site` is the page's own address. Unless it `is_kept`, the database is in memory.
    #[wasm_bindgen(constructor)]
    pub fn new(shell: Shell, site: &str, is_kept: bool) -> Result<Program, JsError> {
        let (tab, store) = (Box::new(Tab(site.parse().ok())), database::unconnected_store()?);
        let app = App::new(RULE_SETS.clone(), store, tab, app::limits::DEFAULT_GAMES)?;
        Ok(Program(Rc::new(Hub::new(app, shell, Database::new(is_kept)))))
    }

    /// Takes hold of the database's files, which no other tab may have.
    pub async fn take_files(&self) -> Result<(), JsError> {
        Ok(self.0.database.take_files().await?)
    }

    pub fn leave_files(&self) -> Result<(), JsError> {
        Ok(self.0.database.leave_files(&self.0.app)?)
    }

    /// The answer goes to the shell.
    pub async fn ask(&self, id: u32, method: String, route: String, body: Vec<u8>) {
        self.0.ask(id, &method, &route, body).await;
    }

    /// The notices go to the shell.
    pub async fn follow(&self, id: u32, route: String) {
        self.0.follow(id, &route).await;
    }

    /// Nobody wants that answer or feed any more.
    pub fn forget(&self, id: u32) {
        self.0.forget(id);
    }

    /// Another tab has changed this game.
    pub async fn look_again(&self, game: String) {
        self.0.look_again(&game).await;
    }
}

/// Takes a [`Work`](app::Work) and gives its result, both as JSON. It is cancelled by ending its worker.
#[wasm_bindgen]
pub fn work(work: &str) -> String {
    let worker = Worker { rule_sets: &RULE_SETS, host: &Tab(None), stop: &false.into(), tell: &drop };
    let work = serde_json::from_str(work).map_err(|why| ProblemKind::Fault.because(why));
    let answer: Result<Json, Problem> = work.and_then(|work| worker.work(work));
    Json::of(&answer).text().to_owned()
}

/// The answer to `GET /catalogue`, which the site keeps as a file so that its home page need not wait for the module.
#[wasm_bindgen]
pub fn catalogue() -> Result<String, JsError> {
    Ok(serde_json::to_string(&RULE_SETS.catalogue()?)?)
}

#[wasm_bindgen]
pub fn supply_fonts(plain: Vec<u8>, bold: Vec<u8>, title: Vec<u8>) {
    print::fonts::OWN_FILES.get_or_init(|| [plain, bold, title]);
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| shell::error(&panic.to_string())));
}

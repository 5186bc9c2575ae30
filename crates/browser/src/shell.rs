//! What the worker's JavaScript does for the program. `Shell` in `web/src/site/module.d.ts` describes each part.

use app::{
    Work, Workers,
    protocol::{Problem, ProblemKind},
};
use js_sys::Promise;
use lab::Pending;
use umpire::Json;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    pub type Shell;

    #[wasm_bindgen(method)]
    pub fn answer(this: &Shell, id: u32, status: u16, headers: &str, body: Vec<u8>);
    #[wasm_bindgen(method)]
    pub fn notice(this: &Shell, id: u32, text: &str);
    #[wasm_bindgen(method)]
    pub fn closed(this: &Shell, id: u32);
    #[wasm_bindgen(method)]
    pub fn changed(this: &Shell, game: &str);
    #[wasm_bindgen(method)]
    pub fn turn(this: &Shell) -> Promise;
    #[wasm_bindgen(method)]
    pub fn fonts(this: &Shell) -> Promise;
    #[wasm_bindgen(method)]
    fn cores(this: &Shell) -> usize;
    #[wasm_bindgen(method)]
    fn work(this: &Shell, job: u32, work: &str, is_errand: bool) -> Promise;
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Shell, job: u32);

    #[wasm_bindgen(js_namespace = console)]
    pub fn error(words: &str);
}

/// The shell rejects with an `Error` whose message is for the user.
pub async fn kept(promise: Promise, kind: ProblemKind) -> Result<JsValue, Problem> {
    JsFuture::from(promise).await.map_err(|why| kind.because(why.unchecked_into::<js_sys::Error>().message()))
}

/// The further workers, as one job uses them.
pub struct Hands<'a> {
    pub shell: &'a Shell,
    pub job: u32,
}

impl Workers for Hands<'_> {
    fn count(&self) -> usize {
        self.shell.cores()
    }

    fn send(&self, work: &Work) -> Pending<'_, Result<Json, Problem>> {
        let fault = |why: serde_json::Error| ProblemKind::Fault.because(why);
        let is_errand = matches!(work, Work::Games(_));
        let sent = serde_json::to_string(work).map(|work| self.shell.work(self.job, &work, is_errand));
        Box::pin(async move {
            let answer = kept(sent.map_err(fault)?, ProblemKind::Fault).await?;
            serde_json::from_str(&answer.as_string().unwrap_or_default()).map_err(fault)?
        })
    }
}

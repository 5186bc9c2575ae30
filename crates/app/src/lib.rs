//! Everything that a user can ask for, with no transport, thread or clock of its own.
//!
//! A host turns what it hears into a [`Request`], gives it to [`App::handle`], and carries out the [`Effect`]s. Seats,
//! keys, secrecy and consent are all decided here. It knows no one game: each reaches it as a [`RuleSet`].

mod answer;
mod app;
mod bucket;
mod campaign_rules;
mod campaigns;
mod catalogue;
mod context;
mod feed;
mod handlers;
mod hosted_game;
mod jobs;
mod key;
pub mod limits;
mod link;
mod own_games;
mod paper;
mod participants;
mod presence;
mod problem;
pub mod protocol;
mod rehearsal;
mod request;
mod room;
mod rule_set;
mod rule_sets;
mod screen;
pub mod store;
mod story;
mod typed_rule_set;

pub use answer::Answer;
pub use app::{App, Effect, Handled, Host};
pub use bucket::Bucket;
pub use campaign_rules::{CampaignRules, CampaignState};
pub use feed::Feed;
pub use handlers::routes;
pub use jobs::{Bulletin, GameAt, Job, Lane, Receipt, Task, Ticket, Work, Worker, Workers};
pub use key::{Caller, Key};
pub use link::Site;
pub use problem::GameError;
pub use request::{Cursor, Download, Request, Response, Route};
pub use rule_set::{BoardAfter, RuleSet};
pub use rule_sets::RuleSets;
pub use typed_rule_set::TypedRuleSet;

/// Where the installed program usually listens, and so where a lab report's links lead unless it is told otherwise.
pub const DEFAULT_PORT: u16 = 7263;

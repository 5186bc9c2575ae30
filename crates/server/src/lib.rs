//! HTTP, WebSocket, SQLite and the web client. It knows no game: each reaches it as a [`RuleSet`].

mod catalogue;
mod client;
mod club;
mod listen;
mod problem;
pub mod protocol;
mod room;
mod routes;
mod rule_set;
mod store;

pub use listen::{DEFAULT_PORT, Options, Server, StartError};
pub use rule_set::{RuleSet, RuleSets};

//! HTTP, WebSocket, SQLite and the web client. It knows no game: each reaches it as a [`RuleSet`].

mod address;
mod campaigns;
mod catalogue;
mod client;
mod club;
mod connections;
mod data_folder;
mod guard;
pub mod limits;
mod listen;
mod paper;
mod party;
mod presence;
mod problem;
pub mod protocol;
mod room;
mod routes;
mod rule_set;
mod screen;
mod store;
mod table;
mod wars;
mod work;

pub use address::PublicUrl;
pub use data_folder::{Claim, DataFolder, FolderError, Found};
pub use listen::{DEFAULT_PORT, Options, Server, StartError};
pub use routes::lab::wire as lab_protocol;
pub use rule_set::{BoardAfter, RuleSet, RuleSets};
pub use store::file::Contents;
pub use wars::{War, Wars};

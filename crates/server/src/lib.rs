//! The application behind HTTP and WebSocket, with its games in a folder on this machine, and the web client.

mod address;
mod client;
mod connections;
mod data_folder;
mod database;
mod guard;
pub mod limits;
mod listen;
mod routes;
mod runner;

pub use address::PublicUrl;
pub use data_folder::{Claim, DataFolder, FolderError, Found};
pub use database::file::Contents;
pub use listen::{Options, Server, StartError};

//! The application behind HTTP and WebSocket, and the web client.

mod address;
mod client;
mod connections;
mod guard;
pub mod limits;
mod listen;
mod routes;
mod runner;

pub use address::PublicUrl;
pub use listen::{Options, Server, StartError};

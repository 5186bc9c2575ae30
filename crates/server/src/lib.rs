//! HTTP, WebSocket, SQLite and the web client.

pub mod protocol;

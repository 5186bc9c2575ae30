//! HTTP, WebSocket, SQLite and the web client.

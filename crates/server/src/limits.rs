//! The limits on the network, which `docs/limits.md` states.

use std::time::Duration;

/// The body of a request from anyone but the owner, in bytes.
pub const GUEST_BODY: usize = 64 << 10;
/// A message to the server on a WebSocket, which has no use for any.
pub const SOCKET_MESSAGE: usize = 1 << 10;

/// From one address, unless they are the owner's. A drag asks for some 30 previews a second.
pub const REQUESTS_A_SECOND: f64 = 200.0;
pub const REQUESTS_AT_ONCE: f64 = 400.0;
pub const DEFAULT_CONNECTIONS: u32 = 4000;
/// This machine's own address is exempt, since a proxy brings everyone from there.
pub const CONNECTIONS_AN_ADDRESS: usize = 200;
/// How long a client may take to send a request, or leave what it is sent unread.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// How often a WebSocket is pinged. One that has not answered by the next ping is closed.
pub const HEARTBEAT: Duration = Duration::from_secs(20);
/// How long requests in progress get to finish when the server is stopped.
pub const GRACE: Duration = Duration::from_secs(5);

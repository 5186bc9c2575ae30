//! The limits that `docs/hosting.md` states.

use std::time::Duration;

/// The body of a request from anyone but the owner, in bytes.
pub const GUEST_BODY: usize = 64 << 10;
/// The body of a request from the owner, a saved game apart.
pub const OWNER_BODY: usize = 2 << 20;
/// A message to the server on a WebSocket, which has no use for any.
pub const SOCKET_MESSAGE: usize = 1 << 10;

/// From one address, unless they are the owner's. A drag asks for some 30 previews a second.
pub const REQUESTS_A_SECOND: f64 = 200.0;
pub const REQUESTS_AT_ONCE: f64 = 400.0;
/// From one player, or from all the spectators of a game.
pub const REMARKS_A_SECOND: f64 = 1.0;
pub const REMARKS_AT_ONCE: f64 = 10.0;

pub const DEFAULT_CONNECTIONS: u32 = 4000;
/// This machine's own address is exempt, since a proxy brings everyone from there.
pub const CONNECTIONS_AN_ADDRESS: usize = 200;
pub const SOCKETS_A_PLAYER: usize = 8;
pub const SPECTATORS_A_GAME: usize = 100;

pub const DEFAULT_GAMES: u32 = 10_000;
/// Beyond this many games in memory, those longest unused are dropped. They load again on demand.
pub const ROOMS_KEPT: usize = 600;
/// A game this long takes no more undos or edits, which alone could go on for ever.
pub const ENTRIES_A_GAME: u32 = 100_000;

/// Scenarios, house rules and armies on the shelf.
pub const SAVED_FILES: u32 = 1000;

pub const CAMPAIGNS: usize = 1000;

pub const PLAYERS_A_SIDE: usize = 4;
pub const NAME_LETTERS: usize = 40;
pub const REMARK_LETTERS: usize = 500;
/// The newest lines of each game's chat are kept.
pub const REMARKS_KEPT: usize = 200;

/// How long a client may take to send a request, or leave what it is sent unread.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// How often a WebSocket is pinged. One that has not answered by the next ping is closed.
pub const HEARTBEAT: Duration = Duration::from_secs(20);
/// How long requests in progress get to finish when the server is stopped.
pub const GRACE: Duration = Duration::from_secs(5);

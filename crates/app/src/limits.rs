//! The limits on requests, games and their people, which `docs/limits.md` states.

/// The body of a request from the owner, in bytes.
pub const OWNER_BODY: usize = 2 << 20;

/// That of a route which takes a saved game or campaign, or a picture, and so has a limit of its own.
pub fn import_body(path: &str) -> Option<usize> {
    match path {
        "/saves" | "/campaign-saves" => Some(umpire::MOST_SAVE_BYTES as usize),
        "/pictures" => Some(picture::MOST_BYTES as usize),
        _ => None,
    }
}

/// A whole link. Some browsers and chat programs take little more.
pub const LINK_LETTERS: usize = 60_000;
/// What a link unpacks to.
pub const UNPACKED_BYTES: usize = 4 << 20;

/// From one player, or from all the spectators of a game.
pub const REMARKS_A_SECOND: f64 = 1.0;
pub const REMARKS_AT_ONCE: f64 = 10.0;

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

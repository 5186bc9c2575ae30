//! The result of a run, as `playtest --json` prints it.

use std::time::Duration;

use engine::Side;
use serde::Serialize;
use ts_rs::TS;

use crate::{Estimate, Tally};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Playtest {
    #[ts(type = "number")]
    pub games: u64,
    /// In file order.
    #[ts(type = "[number, number]")]
    pub side_wins: [u64; 2],
    /// In the order in which the players were named.
    #[ts(type = "[number, number]")]
    pub player_wins: [u64; 2],
    #[ts(type = "number")]
    pub draws: u64,
    pub mean_turns: f64,
    pub side_shares: [Estimate; 2],
    pub player_shares: [Estimate; 2],
    /// The only part that differs between two runs with the same seed.
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Timing {
    pub seconds: f64,
    pub games_per_second: f64,
    pub steps_per_second: f64,
}

impl Playtest {
    pub fn new(tally: &Tally, took: Duration) -> Playtest {
        let seconds = took.as_secs_f64().max(1e-9);
        Playtest {
            games: tally.games,
            side_wins: tally.side_wins,
            player_wins: tally.player_wins,
            draws: tally.draws(),
            mean_turns: tally.turns as f64 / tally.games.max(1) as f64,
            side_shares: Side::BOTH.map(|side| tally.side_share(side)),
            player_shares: Side::BOTH.map(|player| tally.player_share(player)),
            timing: Timing {
                seconds,
                games_per_second: tally.games as f64 / seconds,
                steps_per_second: tally.steps as f64 / seconds,
            },
        }
    }
}

//! What is checked in every game's scenarios.

use engine::{Flaw, RuleId, require};

/// That `holder`, such as "a side", has no more than `most` of `what`.
pub fn check_limit(path: &str, holder: &str, count: usize, most: usize, what: &str) -> Result<(), Flaw> {
    require(
        count <= most,
        Flaw::new(path, format!("{holder} has at most {most} {what}, and this has {count}")),
    )
}

/// That play starts no later than the turn limit, which `rule` sets.
pub fn check_first_turn(path: &str, turn: u32, last: u32, rule: RuleId) -> Result<(), Flaw> {
    let message = format!("play cannot start in turn {turn}, since turn {last} is the last");
    require(turn <= last, Flaw::new(path, message).rule(rule))
}

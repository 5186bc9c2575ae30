//! Changes that never came into play: the games with them and without are the same, event for event.

use serde_json::Value;

use super::checker;
use crate::{
    changes::value_in_words,
    report::{
        Finding, Warning,
        words::{count, counted, listed},
    },
    series::{Arm, Series},
};

/// `what` is "change", or "change of" something. `alike` says which games were the same.
pub fn finding(what: &str, alike: &str, arm: &Arm) -> Finding {
    let games = counted(arm.tally.games, "game");
    let warning = Warning::unused(format!(
        "The {what} never came into play in {games}, which therefore say nothing of what it would do. Try a battle, \
         armies or players that use it."
    ));
    let detail = format!("Every game went exactly the same {alike}, move for move and die for die.");
    Finding::new(format!("The {what} never came into play"), detail)
        .warning([warning])
        .shown_by([arm.example("One of them", Some(0))])
}

/// If every value of a key gave the very same games.
pub fn of_a_key(name: &str, arms: &[(&Value, &Arm)]) -> Option<Finding> {
    let [(_, first), _, ..] = arms else { return None };
    let is_unused = arms.iter().all(|(_, arm)| arm.tally.is_same_as(&first.tally));
    is_unused.then(|| finding(&format!("change of {name}"), "with each value", first))
}

/// A warning for each set of values that gave the very same games.
pub fn twins(name: &str, arms: &[(&Value, &Arm)]) -> Vec<Warning> {
    let warning = |(at, (_, arm)): (usize, &(&Value, &Arm))| {
        let alike: Vec<_> =
            (0..arms.len()).filter(|&other| arms[other].1.tally.is_same_as(&arm.tally)).collect();
        (alike.len() > 1 && alike[0] == at).then(|| {
            let values = listed(alike.into_iter().map(|at| value_in_words(arms[at].0)));
            format!("For {name}, the difference between {values} never came into play: they gave the very same games.")
        })
    };
    arms.iter().enumerate().filter_map(warning).map(Warning::unused).collect()
}

/// A warning for each cross-check in which it did come into play.
pub fn used_by_others(checks: &[Series]) -> impl Iterator<Item = Warning> {
    checks.iter().filter_map(|check| {
        let changed =
            check.arms.iter().map(|arm| arm.contrast.changed.games).max().filter(|&games| games > 0)?;
        let (players, changed, games) = (checker(check), count(changed), counted(check.games(), "game"));
        Some(Warning::players(format!(
            "With {players} players it did come into play, in {changed} of {games}."
        )))
    })
}

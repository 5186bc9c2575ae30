//! The questions that the lab can answer, one to a file.

mod balance;
mod character;
mod compare;
mod fairness;
mod ladder;
mod playtest;
mod skill;
mod sweep;
mod unused;
mod wars;
mod worth;

pub use balance::Balance;
pub use compare::Compare;
pub use ladder::Ladder;
pub use playtest::Playtest;
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    task::{Context, Poll, Waker},
};

use serde_json::{Value, json};
pub use sweep::Sweep;
pub use wars::{Campaign, War, Wars};
pub use worth::Worth;

use crate::{
    CrossCheck, Estimate, LabError, Pending, Plan, Report, Session,
    card::Card,
    report::{
        Bar, Finding, Tone, Warning,
        words::{capitalised, counted, listed, percent, share_moves},
    },
    series::{Arm, STRONGER, Series},
    stats::Difference,
};

/// A question that has been checked, and is ready to be played out.
pub trait Study: Send {
    /// It waits only for the session's crew.
    fn conduct<'a>(&'a self, session: &'a mut Session<'_>) -> Pending<'a, Result<Conclusion, LabError>>;

    /// For a session that has no crew.
    fn run(&self, session: &mut Session<'_>) -> Result<Conclusion, LabError> {
        let poll = || self.conduct(session).as_mut().poll(&mut Context::from_waker(Waker::noop()));
        match catch_unwind(AssertUnwindSafe(poll)) {
            Ok(Poll::Ready(conclusion)) => conclusion,
            _ => Err(LabError::Crashed),
        }
    }
}

pub struct Conclusion {
    pub report: Report,
    /// What `--json` prints.
    pub json: Value,
}

impl Conclusion {
    fn new(mut report: Report, mut json: Value) -> Conclusion {
        if report.findings.is_empty() {
            let warning = Warning::too_few("anything", "Let it run for longer.");
            report.findings.push(Finding::new("No result", "It was stopped too soon.").warning([warning]));
        }
        json["warnings"] = json!(report.warnings().collect::<Vec<_>>());
        Conclusion { report, json }
    }
}

/// A change in a share of less than this is not worth a warning.
const SLIGHT: f64 = 0.03;

/// Plays a series and then its cross-checks.
async fn play_and_check(
    mut series: Series,
    session: &mut Session<'_>,
    margin: impl Fn(&Series) -> f64,
    report: impl Fn(&Series, &[Series]) -> Report,
) -> Result<(Series, Report), LabError> {
    if let CrossCheck::Players(names) = &series.plan.cross_check {
        names.iter().try_for_each(|name| series.arms[0].entrant.battle.check_player(name))?;
    }
    series.play(session, "Playing", margin, |series| report(series, &[])).await?;
    let checks = series.cross_checks(session, |checks| report(&series, checks)).await?;
    let mut report = report(&series, &checks);
    if let Some(check) = checks.first() {
        let (players, games) = (listed(checks.iter().map(checker)), counted(check.games(), "game"));
        report.notes.push(format!(
            "To see whether the findings depend on the players, this was played again by {players} on both sides, \
             for {games}. A finding carries a warning where the result was clearly different."
        ));
    } else if series.plan.cross_check == CrossCheck::Quick && !series.arms[0].entrant.looks_ahead() {
        report.notes.push(format!(
            "No stronger player has checked these findings. To see whether they depend on the players, play it again with {}.",
            STRONGER.0
        ));
    }
    crate::tosses::check(&series, &mut report, session).await?;
    Ok((series, report))
}

/// The player of both sides in a cross-check.
fn checker(check: &Series) -> String {
    check.arms[0].entrant.players[0].clone()
}

/// A warning for each cross-check in which the last arm does something else to the first side's score.
fn other_gains(series: &Series, checks: &[Series]) -> Vec<Warning> {
    let gain = |series: &Series| series.arms[series.arms.len() - 1].contrast.gain().size;
    let side = &series.arms[0].entrant.battle.card().sides[0];
    let differing = checks.iter().filter(|check| gain(check).differs_from(gain(series), SLIGHT));
    let text =
        |check| format!("With {} players the score of {side} {}.", checker(check), share_moves(gain(check)));
    differing.map(text).map(Warning::players).collect()
}

/// A change in the length of games that last `usual`. One of under a tenth does not matter.
fn lengthening(size: Estimate, usual: Estimate) -> Difference {
    Difference { size, margin: 0.1 * usual.estimate.max(1.0) }
}

/// A report with nothing found yet.
fn heading(kind: &str, card: &Card, method: String) -> Report {
    let note = "“Give or take”, ± and a range in brackets are 95% intervals: about one in twenty misses the true figure. \
                A score is a share of the games, with a draw as half a win.";
    let kicker = format!("{} · {kind}", card.about.title);
    Report {
        kicker,
        title: card.name.clone(),
        method,
        blue_first: card.about.blue_first,
        notes: vec![note.to_owned()],
        ..Report::default()
    }
}

/// "1,000 games each way between the computer players drill and drill, with seed 1."
fn method(games: u64, each: &str, [one, other]: &[String; 2], plan: &Plan) -> String {
    let players = match () {
        () if one == other => format!("with the computer player {one} on both sides"),
        () if plan.swap => format!("between the computer players {one} and {other}, who change sides"),
        () => format!("with the computer player {one} on the first side and {other} on the second"),
    };
    format!("{}{each}, {players}. Seed {}.{}", counted(games, "game"), plan.seed, plan.tosses.sentence())
}

fn sides_legend(card: &Card, neither: &str) -> impl Iterator<Item = (Tone, String)> {
    Tone::ENDINGS.into_iter().zip([card.sides[0].clone(), card.sides[1].clone(), neither.to_owned()])
}

/// One arm's wins as a bar, with the draws in the middle.
fn wins_bar(arm: &Arm) -> Bar {
    let [first, second, draws] = arm.tally.sides.shares().map(|share| share.estimate);
    Bar {
        label: capitalised(&arm.entrant.label),
        parts: vec![(Tone::First, first), (Tone::Level, draws), (Tone::Second, second)],
        note: format!("{} against {}", percent(first), percent(second)),
    }
}

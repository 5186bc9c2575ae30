//! How a study is run: how many games, on what threads, and who is watching.

use std::{io, ops::Range, sync::atomic::Ordering::Relaxed};

use executor::{Executor, NEVER};

use crate::{Crew, LabError, Report, Row, Tosses};

/// Everything that a result depends on, besides the question.
#[derive(Clone, Debug)]
pub struct Plan {
    /// For each battle of the study. With a precision, it is the most that may be played.
    pub games: u64,
    /// Play until the main figure is good to this much either way.
    pub precision: Option<f64>,
    pub seed: u64,
    /// Whether the players change sides in every second game.
    pub swap: bool,
    /// Whether a playtest gathers what a full report needs.
    pub survey: bool,
    pub cross_check: CrossCheck,
    pub tosses: Tosses,
}

/// Who else plays a study, to see whether its findings depend on the players.
#[derive(Clone, Debug, PartialEq)]
pub enum CrossCheck {
    Nobody,
    /// A stronger player, for as many games as a few seconds allow.
    Quick,
    /// Each of these, for as many games as the study had.
    Players(Vec<String>),
}

impl Plan {
    pub const FINEST_PRECISION: f64 = 0.0001;
    pub const COARSEST_PRECISION: f64 = 0.5;

    pub fn of(games: u64) -> Plan {
        Plan {
            games,
            precision: None,
            seed: 1,
            swap: false,
            survey: false,
            cross_check: CrossCheck::Nobody,
            tosses: Tosses::Physical,
        }
    }

    pub fn check_precision(precision: f64) -> Result<f64, LabError> {
        let allowed = Plan::FINEST_PRECISION..=Plan::COARSEST_PRECISION;
        allowed.contains(&precision).then_some(precision).ok_or(LabError::Precision)
    }

    pub(crate) fn is_swapped(&self, number: u64) -> bool {
        self.swap && number % 2 == 1
    }

    /// The players of the first and second side in one game.
    pub fn seating(&self, players: &[String; 2], number: u64) -> [String; 2] {
        let first = usize::from(self.is_swapped(number));
        [players[first].clone(), players[1 - first].clone()]
    }

    /// The games to play next, if any. The margin is looked at only between such stages, whose lengths
    /// depend on the results alone, so a study stops at the same game on any machine.
    pub(crate) fn next_stage(&self, played: u64, margin: f64) -> Option<Range<u64>> {
        let end = match self.precision {
            None => self.games,
            // With fewer, a rare event that has not yet happened would be ruled out too soon.
            Some(precision) if played == 0 => (4.0 / precision).max(20.0) as u64,
            Some(precision) if margin <= precision => played,
            Some(_) => self.likely_games(played, margin).clamp(played + played / 32 + 2, played * 4),
        };
        let end = end.next_multiple_of(2).min(self.games);
        (played < end).then_some(played..end)
    }

    /// How many games it looks like taking in all.
    pub(crate) fn likely_games(&self, played: u64, margin: f64) -> u64 {
        let needed = |precision: f64| match played {
            0 => 1.0 / (precision * precision),
            _ => played as f64 * (margin / precision).powi(2),
        };
        self.precision.map_or(self.games, |precision| (needed(precision).ceil() as u64).min(self.games))
    }
}

/// How far one part of a study has got.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    /// Such as "Playing", or "Trying turn_limit = 12".
    pub doing: &'a str,
    pub played: u64,
    /// With a precision this is a guess, which improves as the games go on.
    pub planned: u64,
}

pub trait Watcher {
    /// Called many times a second. `so_far` writes the report as it stands, which takes a moment.
    fn progress(&mut self, _progress: Progress<'_>, _so_far: &dyn Fn() -> Report) {}

    /// Called for each game in order, those of a cross-check apart.
    fn game(&mut self, _row: Row<'_>) -> io::Result<()> {
        Ok(())
    }
}

impl Watcher for () {}

pub struct Session<'a> {
    pub plan: Plan,
    /// Raise its `stop` to end the study with the games that it has.
    pub executor: Executor<'a>,
    /// If there is one, it plays the games, in place of the executor's threads.
    pub crew: Option<&'a dyn Crew>,
    pub watcher: &'a mut dyn Watcher,
}

impl<'a> Session<'a> {
    pub fn new(plan: Plan, watcher: &'a mut dyn Watcher) -> Session<'a> {
        Session { plan, executor: Executor::new(None, &NEVER), crew: None, watcher }
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.executor.stop.load(Relaxed)
    }

    /// Gives `play` one stage after another, with the likely total, until the plan is met. It returns the
    /// margin that the games have reached.
    pub(crate) async fn in_stages(
        &mut self,
        plan: &Plan,
        mut play: impl AsyncFnMut(&mut Self, Range<u64>, u64) -> Result<f64, LabError>,
    ) -> Result<(), LabError> {
        let (mut played, mut margin) = (0, f64::INFINITY);
        while let Some(stage) = plan.next_stage(played, margin).filter(|_| !self.is_stopped()) {
            let planned = plan.likely_games(played, margin).max(stage.end);
            played = stage.end;
            margin = play(self, stage, planned).await?;
        }
        Ok(())
    }
}

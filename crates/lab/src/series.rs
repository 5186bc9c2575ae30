//! The same numbered games, played in each of several battles.

use std::{ops::Range, sync::Arc, time::Duration};

use serde_json::{Value, json};
use web_time::Instant;

use crate::{
    Battle, CrossCheck, Example, LabError, Plan, Progress, Report, Row, Session, Tosses,
    habits::Habits,
    round::{Gather, Round},
    survey::Survey,
    tally::{Contrast, DRAW, Tally},
    trial::Batch,
};

/// The player of a quick cross-check, and about how many times as much work its games are as those of `drill`.
pub const STRONGER: (&str, f64) = ("search:24", 300.0);
/// It plays one game for this many of the study's, or as many as a few seconds' work will buy, and none if that is too few.
const GAMES_A_CHECK: u64 = 10;
const WORK_TO_CHECK: f64 = 10e6;
const LEAST_CHECK: u64 = 20;
/// Habits are counted in the first games, played again: one for this many of the study's, within these bounds.
const GAMES_A_SAMPLE: u64 = 5;
const SAMPLE: Range<u64> = 16..200;

/// A battle and its players.
#[derive(Clone)]
pub struct Entrant {
    /// What tells it from the others in its study.
    pub label: String,
    pub battle: Arc<dyn Battle>,
    pub players: [String; 2],
}

impl Entrant {
    pub fn new(
        label: impl Into<String>,
        battle: Arc<dyn Battle>,
        players: &[String; 2],
    ) -> Result<Entrant, LabError> {
        players.iter().try_for_each(|player| battle.check_player(player))?;
        Ok(Entrant { label: label.into(), battle, players: players.clone() })
    }

    pub fn looks_ahead(&self) -> bool {
        self.players.iter().any(|player| self.battle.looks_ahead(player))
    }
}

/// An entrant, and what its games have shown.
pub struct Arm {
    pub entrant: Entrant,
    pub plan: Plan,
    pub tally: Tally,
    pub survey: Option<Survey>,
    /// With the first arm of its series.
    pub contrast: Contrast,
    /// On all threads together.
    busy: Duration,
}

impl Arm {
    pub fn example(&self, label: impl Into<String>, number: Option<u64>) -> Option<Example> {
        let Entrant { battle, players, .. } = &self.entrant;
        let (label, seed, number) = (label.into(), self.plan.seed, number?);
        Some(Example {
            label,
            battle: battle.clone(),
            players: self.plan.seating(players, number),
            seed,
            number,
            tosses: self.plan.tosses,
        })
    }

    /// The wider margin of the two sides' shares.
    pub fn side_margin(&self) -> f64 {
        let [first, second, _] = self.tally.sides.shares();
        first.margin().max(second.margin())
    }
}

pub struct Series {
    pub plan: Plan,
    pub arms: Vec<Arm>,
    took: Duration,
    /// Whether the watcher is told of each game.
    recorded: bool,
    /// Whether games are fingerprinted, which slows them.
    comparing: bool,
}

impl Series {
    pub fn new(entrants: &[Entrant], plan: Plan) -> Series {
        let plan = Plan { tosses: plan.tosses.suited_to(entrants.iter().map(|it| &*it.battle)), ..plan };
        let arm = |entrant: &Entrant| Arm {
            entrant: entrant.clone(),
            plan: plan.clone(),
            tally: Tally::new(plan.swap),
            survey: plan.survey.then(|| Survey::new(entrant.battle.card())),
            contrast: Contrast::new(plan.swap),
            busy: Duration::ZERO,
        };
        Series {
            arms: entrants.iter().map(arm).collect(),
            plan,
            took: Duration::ZERO,
            recorded: true,
            comparing: false,
        }
    }

    /// One whose games can be told from each other, and from those of another such.
    pub fn comparing(entrants: &[Entrant], plan: Plan) -> Series {
        Series { comparing: true, ..Series::new(entrants, Plan { survey: false, ..plan }) }
    }

    /// One whose games get no rows.
    pub fn unrecorded(self) -> Series {
        Series { recorded: false, ..self }
    }

    /// In each arm.
    pub fn games(&self) -> u64 {
        self.arms[0].tally.games
    }

    /// Plays until the plan is met. `margin` is what its precision applies to.
    pub async fn play(
        &mut self,
        session: &mut Session<'_>,
        doing: &str,
        margin: impl Fn(&Series) -> f64,
        so_far: impl Fn(&Series) -> Report,
    ) -> Result<(), LabError> {
        let (plan, began) = (&self.plan.clone(), Instant::now());
        let gather = match () {
            () if self.comparing => Gather::Fingerprints,
            () if plan.survey => Gather::Survey,
            () => Gather::Nothing,
        };
        let entrants = self.arms.iter().map(|arm| arm.entrant.clone()).collect();
        let (round, count) = (Round { entrants, plan: plan.clone(), gather }, self.arms.len() as u64);
        let play = async |session: &mut Session<'_>, stage, planned| {
            let take = |session: &mut Session<'_>, batches: &[Batch]| {
                self.take(batches, session)?;
                let progress = Progress { doing, played: self.games() * count, planned: planned * count };
                session.watcher.progress(progress, &|| so_far(self));
                Ok(())
            };
            round.play(session, stage, take).await?;
            Ok(margin(self))
        };
        session.in_stages(plan, play).await?;
        self.took = began.elapsed();
        Ok(())
    }

    fn take(&mut self, batches: &[Batch], session: &mut Session<'_>) -> Result<(), LabError> {
        for (at, base) in batches[0].games.iter().enumerate() {
            for (place, (arm, batch)) in self.arms.iter_mut().zip(batches).enumerate() {
                let played = &batch.games[at];
                arm.tally.add(played);
                if place > 0 {
                    arm.contrast.add(base, played);
                }
                if self.recorded {
                    session.watcher.game(Row { entrant: &arm.entrant, seed: self.plan.seed, played })?;
                }
            }
        }
        for (arm, batch) in self.arms.iter_mut().zip(batches) {
            arm.busy += batch.took;
            if let Some((survey, more)) = arm.survey.as_mut().zip(batch.survey.as_ref()) {
                survey.merge(more);
            }
        }
        Ok(())
    }

    /// Plays the same battles with other players on both sides.
    pub async fn cross_checks(
        &self,
        session: &mut Session<'_>,
        so_far: impl Fn(&[Series]) -> Report,
    ) -> Result<Vec<Series>, LabError> {
        let (others, games) = match &self.plan.cross_check {
            CrossCheck::Players(names) => (names.clone(), self.games()),
            CrossCheck::Quick
                if self.games() / GAMES_A_CHECK >= LEAST_CHECK && !self.arms[0].entrant.looks_ahead() =>
            {
                let work: f64 =
                    self.arms.iter().map(|arm| STRONGER.1 * arm.entrant.battle.work_a_game()).sum();
                let games = (self.games() / GAMES_A_CHECK)
                    .min((WORK_TO_CHECK * (self.arms.len() as f64).sqrt() / work) as u64);
                (Vec::from_iter((games >= LEAST_CHECK).then(|| STRONGER.0.to_owned())), games)
            }
            CrossCheck::Quick | CrossCheck::Nobody => (Vec::new(), 0),
        };
        let mut checks = Vec::new();
        for name in others {
            let reseated =
                |arm: &Arm| Entrant { players: [name.clone(), name.clone()], ..arm.entrant.clone() };
            let entrants: Vec<_> = self.arms.iter().map(reseated).collect();
            let plan = Plan { games, precision: None, swap: false, ..self.plan.clone() };
            let mut check = Series { comparing: self.comparing, ..Series::new(&entrants, plan) }.unrecorded();
            check
                .play(session, &format!("Checking with {name} players"), |_| 0.0, |_| so_far(&checks))
                .await?;
            checks.extend((check.games() > 0).then_some(check));
        }
        Ok(checks)
    }

    /// For each arm, what sort of games they were. There are none if the games were few, or it is stopped.
    pub async fn habits(
        &self,
        session: &mut Session<'_>,
        so_far: impl Fn() -> Report,
    ) -> Result<Vec<Habits>, LabError> {
        let (games, mut played) = ((self.games() / GAMES_A_SAMPLE).min(SAMPLE.end), 0);
        let entrants = self.arms.iter().map(|arm| arm.entrant.clone()).collect();
        let (round, mut all) = (
            Round { entrants, plan: self.plan.clone(), gather: Gather::Habits },
            vec![Habits::default(); self.arms.len()],
        );
        let take = |session: &mut Session<'_>, batches: &[Batch]| {
            all.iter_mut().zip(batches).for_each(|(habits, batch)| habits.merge(&batch.habits));
            played += batches[0].games.len() as u64;
            session
                .watcher
                .progress(Progress { doing: "Watching how they play", played, planned: games }, &so_far);
            Ok(())
        };
        round.play(session, 0..if games < SAMPLE.start { 0 } else { games }, take).await?;
        Ok(if played < SAMPLE.start { Vec::new() } else { all })
    }

    /// Whether two other battles give the very same games, for as many as this series had. It is false if it is stopped.
    pub async fn plays_alike(
        &self,
        entrants: &[Entrant; 2],
        session: &mut Session<'_>,
        doing: &str,
        so_far: impl Fn() -> Report,
    ) -> Result<bool, LabError> {
        // Most differences show in the first game.
        let mut games = 1;
        loop {
            let plan = Plan { games, precision: None, ..self.plan.clone() };
            let mut check = Series::comparing(entrants, plan).unrecorded();
            check.play(session, doing, |_| 0.0, |_| so_far()).await?;
            let is_alike = check.games() == games && check.arms[1].contrast.changed.games == 0;
            if !is_alike || games >= self.games() {
                return Ok(is_alike);
            }
            games = (8 * games).min(self.games());
        }
    }

    /// One arm, as `playtest --json` prints it.
    pub fn json(&self, arm: &Arm) -> Value {
        let Tally { games, steps, sides, players, .. } = &arm.tally;
        let busy: Duration = self.arms.iter().map(|arm| arm.busy).sum();
        let seconds =
            (self.took.as_secs_f64() * arm.busy.as_secs_f64() / busy.as_secs_f64().max(1e-9)).max(1e-9);
        json!({
            "games": games,
            "side_wins": sides.counts()[..DRAW],
            "player_wins": players.counts()[..DRAW],
            "draws": sides.counts()[DRAW],
            "mean_turns": arm.tally.turns().estimate,
            "score": sides.score(),
            "side_shares": sides.shares()[..DRAW],
            "player_shares": players.shares()[..DRAW],
            "fitted_tosses": self.plan.tosses == Tosses::Fitted,
            "timing": {
                "seconds": seconds,
                "games_per_second": *games as f64 / seconds,
                "steps_per_second": *steps as f64 / seconds,
            },
        })
    }
}

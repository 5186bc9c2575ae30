//! Is it fair, and how does it play? Many games of one battle.

mod course;
mod rules;
mod subjects;
mod wins;

use std::sync::Arc;

use super::{Conclusion, Study, character, checker, heading, method, play_and_check};
use crate::{
    Battle, Estimate, LabError, Pending, Report, Session,
    card::Card,
    report::Warning,
    series::{Arm, Entrant, Series},
};

pub struct Playtest(Entrant);

/// What each section of the report is written from.
struct Evidence<'a> {
    arm: &'a Arm,
    card: &'a Card,
    checks: &'a [Series],
}

impl Evidence<'_> {
    fn share(&self, games: u64) -> f64 {
        games as f64 / self.arm.tally.games as f64
    }

    /// A warning for each cross-check in which a figure is clearly different. `says` words the other figure.
    fn warnings(
        &self,
        figure: impl Fn(&Arm) -> Estimate,
        slight: f64,
        says: impl Fn(&Arm) -> String,
    ) -> Vec<Warning> {
        let differing =
            self.checks.iter().filter(|check| figure(&check.arms[0]).differs_from(figure(self.arm), slight));
        differing
            .map(|check| {
                Warning::players(format!("With {} players {}.", checker(check), says(&check.arms[0])))
            })
            .collect()
    }
}

impl Playtest {
    pub fn new(battle: Arc<dyn Battle>, players: [String; 2]) -> Result<Playtest, LabError> {
        Entrant::new(battle.card().name.clone(), battle, &players).map(Playtest)
    }
}

fn report(series: &Series, checks: &[Series]) -> Report {
    let arm = &series.arms[0];
    let card = arm.entrant.battle.card();
    let mut report =
        heading("Playtest", card, method(series.games(), "", &arm.entrant.players, &series.plan));
    if series.games() > 0 {
        let evidence = &Evidence { arm, card, checks };
        wins::write(evidence, &mut report);
        course::write_length(evidence, &mut report);
        if let Some(survey) = &arm.survey {
            wins::write_ways(evidence, survey, &mut report);
            course::write(evidence, survey, &mut report);
            subjects::write(evidence, survey, &mut report);
            rules::write(evidence, survey, &mut report);
        }
    }
    report
}

impl Study for Playtest {
    fn conduct<'a>(&'a self, session: &'a mut Session<'_>) -> Pending<'a, Result<Conclusion, LabError>> {
        Box::pin(async move {
            let series = Series::new(std::slice::from_ref(&self.0), session.plan.clone());
            let margin = |series: &Series| {
                let arm = &series.arms[0];
                arm.tally.players.shares()[..2]
                    .iter()
                    .map(|share| share.margin())
                    .fold(arm.side_margin(), f64::max)
            };
            let (series, mut report) = play_and_check(series, session, margin, report).await?;
            let mut json = series.json(&series.arms[0]);
            if let [habits] = &series.habits(session, || report.clone()).await?[..] {
                character::write(&series.arms[0], habits, &mut report);
                json["habits"] = character::json(habits);
            }
            Ok(Conclusion::new(report, json))
        })
    }
}

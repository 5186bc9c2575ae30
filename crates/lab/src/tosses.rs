//! Whether a study's tosses are made by the physics or by a model of it, and checking the one against the other.

use engine::{Sampler, Tactics};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    CrossCheck, LabError, Plan, Report, Session,
    report::{
        Warning,
        words::{counted, percent},
    },
    series::{Entrant, Series},
};

/// The most games of each battle that check a model: enough to show a gross error, in some seconds.
const CHECKED: u64 = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tosses {
    #[default]
    Physical,
    /// By the game's model, if it has one that was fitted for the rules of every battle in the study.
    Fitted,
    /// Physical, because the model that was asked for does not suit the rules.
    #[serde(skip_deserializing)]
    #[ts(skip)]
    Unsuited,
}

impl Tosses {
    /// All the battles of a study toss alike, or the model's own error would pass for a difference between them.
    pub fn suited_to<'a>(self, battles: impl IntoIterator<Item = &'a dyn crate::Battle>) -> Tosses {
        let fits: Option<Vec<bool>> = battles.into_iter().map(|battle| battle.is_model_fitted()).collect();
        match (self, fits) {
            (Tosses::Fitted, None) => Tosses::Physical,
            (Tosses::Fitted, Some(fits)) if fits.contains(&false) => Tosses::Unsuited,
            _ => self,
        }
    }

    /// As it is told to another program, which need not know why.
    pub(crate) fn plain(self) -> Tosses {
        if self == Tosses::Fitted { self } else { Tosses::Physical }
    }

    pub(crate) fn sampler<G: Tactics>(self) -> Sampler<G> {
        if self == Tosses::Fitted { G::imagine } else { G::sample }
    }

    /// To follow a report's method.
    pub(crate) fn sentence(self) -> &'static str {
        match self {
            Tosses::Physical => "",
            Tosses::Fitted => " The tosses come from a model that was fitted to the physics.",
            Tosses::Unsuited => {
                " The tosses are physical, since the quick model was not fitted for these rules."
            }
        }
    }
}

/// Plays the first and the last battle of a fitted series again with the physics, and says how they compare.
pub(crate) async fn check(
    series: &Series,
    report: &mut Report,
    session: &mut Session<'_>,
) -> Result<(), LabError> {
    if series.plan.tosses != Tosses::Fitted || series.plan.cross_check == CrossCheck::Nobody {
        return Ok(());
    }
    let mut arms = vec![&series.arms[0]];
    arms.extend(series.arms[1..].last());
    let entrants: Vec<Entrant> = arms.iter().map(|arm| arm.entrant.clone()).collect();
    let games = series.games().min(CHECKED);
    let plan =
        Plan { games, precision: None, survey: false, tosses: Tosses::Physical, ..series.plan.clone() };
    let mut physical = Series::new(&entrants, plan).unrecorded();
    physical.play(session, "Checking against the physics", |_| 0.0, |_| report.clone()).await?;
    let games = counted(physical.games(), "game");
    for (fitted, real) in arms.iter().zip(&physical.arms).filter(|_| physical.games() > 0) {
        let Entrant { label, battle, .. } = &real.entrant;
        let [fitted, real] = [fitted, &real].map(|arm| arm.tally.sides.score());
        let text = format!(
            "In {games} with the physics{}, {} scored {} ({} to {}), against {} with the model.",
            if arms.len() > 1 { format!(" ({label})") } else { String::new() },
            battle.card().sides[0],
            percent(real.estimate),
            percent(real.low),
            percent(real.high),
            percent(fitted.estimate),
        );
        match report.findings.first_mut().filter(|_| real.differs_from(fitted, 0.0)) {
            Some(finding) => finding.warnings.push(Warning::tosses(text + " Play it with physical tosses.")),
            None => report.notes.push(text),
        }
    }
    Ok(())
}

//! What would make it fair? A search for the value of one key at which neither side is favoured.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{
    Conclusion, Study,
    fairness::{self, is_even},
    heading, method,
    sweep::{figures, variant},
    unused,
};
use crate::{
    Battle, Knob, LabError, Pending, Plan, Report, Session, Vary,
    changes::{Values, number, remark, value_in_words},
    report::{
        Finding, Warning,
        words::{counted, listed},
    },
    series::{Arm, Series},
};

/// A range is first tried at this many even steps, since a key need not work the same way throughout.
const FIRST_STEPS: u32 = 4;

pub struct Balance {
    battle: Arc<dyn Battle>,
    knobs: Vec<Knob>,
    vary: Vary,
    players: [String; 2],
    /// The values to try first.
    openers: Vec<Value>,
    /// For a range, the least difference that is worth trying.
    grain: Option<f64>,
    /// The battles of the openers, which stand for all that will be tried.
    first_tried: Vec<Arc<dyn Battle>>,
}

/// One value, and its games.
type Probe = (Value, Series);

impl Balance {
    pub fn new(battle: Arc<dyn Battle>, vary: Vary, players: [String; 2]) -> Result<Balance, LabError> {
        let (mut openers, grain): (Vec<_>, _) = match vary.values {
            Values::Listed(_) => (vary.each()?, None),
            Values::Between(low, high) => {
                let takes_fractions =
                    battle.changed(&[vary.to(json!(low + (high - low).min(1.0) / 2.0))]).is_ok();
                let grain = if takes_fractions {
                    10_f64.powf(((high - low) / 20.0).log10().floor()).max(1e-6)
                } else {
                    1.0
                };
                let within = (1..FIRST_STEPS).map(|step| {
                    rounded(low + (high - low) * f64::from(step) / f64::from(FIRST_STEPS), grain)
                });
                (
                    [low]
                        .into_iter()
                        .chain(within)
                        .chain([high])
                        .map(|value| number(value.clamp(low, high)))
                        .collect(),
                    Some(grain),
                )
            }
        };
        openers.dedup();
        let knobs = battle.knobs();
        let tried =
            |value: &Value| variant(&*battle, &knobs, &vary.to(value.clone()), &players).map(|it| it.battle);
        let first_tried = openers.iter().map(tried).collect::<Result<_, _>>()?;
        Ok(Balance { battle, knobs, vary, players, openers, grain, first_tried })
    }

    /// The next value to try: an opener, or else the middle of the first gap across which the favour changes.
    fn next(&self, probes: &[Probe]) -> Option<Value> {
        if let Some(opener) = self.openers.get(probes.len()) {
            return Some(opener.clone());
        }
        let grain = self.grain?;
        let favours = probes.iter().filter_map(|(value, series)| {
            Some((value.as_f64()?, series.arms[0].tally.sides.score().estimate > 0.5))
        });
        let mut favours: Vec<_> = favours.collect();
        favours.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (low, high) =
            favours.windows(2).find(|gap| gap[0].1 != gap[1].1).map(|gap| (gap[0].0, gap[1].0))?;
        Some(rounded((low + high) / 2.0, grain)).filter(|middle| low < *middle && *middle < high).map(number)
    }

    async fn probe(
        &self,
        value: &Value,
        plan: Plan,
        verb: &str,
        earlier: &[Probe],
        session: &mut Session<'_>,
    ) -> Result<Option<Series>, LabError> {
        let entrant = variant(&*self.battle, &self.knobs, &self.vary.to(value.clone()), &self.players)?;
        let (doing, shown) = (format!("{verb} {}", entrant.label), session.plan.clone());
        let mut series = Series::comparing(&[entrant], plan);
        series
            .play(
                session,
                &doing,
                |series| series.arms[0].side_margin(),
                |_| self.report(earlier, None, &shown),
            )
            .await?;
        Ok(Some(series).filter(|_| !session.is_stopped()))
    }

    fn report(&self, probes: &[Probe], proof: Option<&Series>, plan: &Plan) -> Report {
        let games = probes.iter().map(|(_, series)| series.games()).sum();
        let each = format!(" over {}", counted(probes.len() as u64, "value"));
        let mut report = heading("Balance", self.battle.card(), method(games, &each, &self.players, plan));
        let name = self.vary.in_words(&self.knobs);
        report.title = format!("{}: {name}", report.title);
        report.notes.extend(remark(&self.vary.key));
        let mut arms: Vec<_> = probes.iter().map(|(value, series)| (value, &series.arms[0])).collect();
        arms.sort_by(|one, other| {
            one.0.as_f64().unwrap_or_default().total_cmp(&other.0.as_f64().unwrap_or_default())
        });
        if let Some(finding) = unused::of_a_key(&name, &arms) {
            report.findings.push(finding);
            return report;
        }
        if let Some(proof) = proof {
            let games =
                format!("In {} with fresh dice (seed {})", counted(proof.games(), "game"), proof.plan.seed);
            let verdict = fairness::of_the_nearest(&proof.arms[0], &games);
            report.findings.push(verdict.warning(unused::twins(&name, &arms)));
        }
        report.findings.extend(rivals(&arms));
        report.figures = figures(&name, &arms);
        report
    }
}

fn rounded(value: f64, grain: f64) -> f64 {
    // Dividing by a whole number gives 0.3, where multiplying by 0.1 would give 0.30000000000000004.
    if grain < 1.0 {
        (value / grain).round() / grain.recip().round()
    } else {
        (value / grain).round() * grain
    }
}

/// Where several values are even, or may yet be.
fn rivals(arms: &[(&Value, &Arm)]) -> Option<Finding> {
    let hopefuls = arms.iter().filter(|(_, arm)| is_even(arm) || arm.tally.sides.edge().is_open());
    let (even, open): (Vec<_>, Vec<_>) = hopefuls.partition(|(_, arm)| is_even(arm));
    let (_, other) = even.iter().chain(&open).nth(1)?;
    let values = |some: &[(&Value, &Arm)]| listed(some.iter().map(|(value, _)| value_in_words(value)));
    let margin = fairness::margin();
    let sentences = [
        (!even.is_empty()).then(|| format!("Even to within {margin}: {}.", values(&even))),
        (!open.is_empty()).then(|| format!("Not ruled in or out: {}.", values(&open))),
    ];
    let too_few = open.first().map(|(_, arm)| {
        let question =
            format!("which of {} would be fair to within {margin}", values(&[&even[..], &open[..]].concat()));
        Warning::unsettled(&question, arm.tally.sides.edge(), arm.tally.games)
    });
    Some(
        Finding::new(
            "More than one value may do",
            sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
        )
        .warning(too_few)
        .shown_by([other.example(format!("With {}", other.entrant.label), Some(0))]),
    )
}

impl Study for Balance {
    fn conduct<'a>(&'a self, session: &'a mut Session<'_>) -> Pending<'a, Result<Conclusion, LabError>> {
        Box::pin(async move {
            session.plan.tosses =
                session.plan.tosses.suited_to(self.first_tried.iter().map(|battle| &**battle));
            let (plan, mut probes) = (session.plan.clone(), Vec::new());
            while let Some(value) = self.next(&probes) {
                let Some(series) = self.probe(&value, plan.clone(), "Trying", &probes, session).await? else {
                    break;
                };
                probes.push((value, series));
            }
            let best = fairness::nearest(&probes, |(_, series)| &series.arms[0]);
            // The best of several tries was probably lucky, so its figure comes from games that did not choose it.
            let afresh = Plan { seed: plan.seed.wrapping_add(1), ..plan.clone() };
            let proof = match best {
                Some((value, _)) => self.probe(value, afresh, "Confirming", &probes, session).await?,
                None => None,
            };
            let tried = |(value, series): &Probe| json!({ "value": self.vary.with_unit(value), "playtest": series.json(&series.arms[0]) });
            let json = json!({
                "key": self.vary.key,
                "value": best.map(|(value, _)| self.vary.with_unit(value)),
                "even": proof.as_ref().is_some_and(|proof| is_even(&proof.arms[0])),
                "playtest": proof.as_ref().map(|proof| proof.json(&proof.arms[0])),
                "results": probes.iter().map(tried).collect::<Value>(),
            });
            let mut report = self.report(&probes, proof.as_ref(), &plan);
            if let Some(proof) = &proof {
                crate::tosses::check(proof, &mut report, session).await?;
            }
            Ok(Conclusion::new(report, json))
        })
    }
}

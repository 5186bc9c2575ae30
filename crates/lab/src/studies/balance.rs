//! What would make it fair? A search for the value of one key at which neither side is favoured.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{
    Conclusion, Study, heading, method,
    sweep::{figures, tilt, variant},
};
use crate::{
    Battle, LabError, Plan, Report, Session, Vary,
    changes::{Values, number, remark, value_in_words},
    report::{
        Finding,
        words::{counted, listed, share, share_or_so},
    },
    series::{Arm, Series},
};

/// A range is first tried at this many even steps, since a key need not work the same way throughout.
const FIRST_STEPS: u32 = 4;

pub struct Balance {
    battle: Arc<dyn Battle>,
    vary: Vary,
    players: [String; 2],
    /// The values to try first.
    openers: Vec<Value>,
    /// For a range, the least difference that is worth trying.
    grain: Option<f64>,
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
        openers
            .iter()
            .try_for_each(|value| variant(&*battle, &vary.to(value.clone()), &players).map(drop))?;
        Ok(Balance { battle, vary, players, openers, grain })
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

    fn probe(
        &self,
        value: &Value,
        plan: Plan,
        verb: &str,
        earlier: &[Probe],
        session: &mut Session<'_>,
    ) -> Result<Option<Series>, LabError> {
        let entrant = variant(&*self.battle, &self.vary.to(value.clone()), &self.players)?;
        let (doing, shown) = (format!("{verb} {}", entrant.label), session.plan.clone());
        let mut series = Series::new(&[entrant], Plan { survey: false, ..plan });
        series.play(
            session,
            &doing,
            |series| series.arms[0].side_margin(),
            |_| self.report(earlier, None, &shown),
        )?;
        Ok(Some(series).filter(|_| !session.is_stopped()))
    }

    fn report(&self, probes: &[Probe], proof: Option<&Series>, plan: &Plan) -> Report {
        let games = probes.iter().map(|(_, series)| series.games()).sum();
        let each = format!(" over {}", counted(probes.len() as u64, "value"));
        let mut report = heading("Balance", self.battle.card(), method(games, &each, &self.players, plan));
        let name = self.vary.in_words(&*self.battle);
        report.title = format!("{}: {name}", report.title);
        report.notes.extend(remark(&self.vary.key));
        let mut arms: Vec<_> = probes.iter().map(|(value, series)| (value, &series.arms[0])).collect();
        arms.sort_by(|one, other| {
            one.0.as_f64().unwrap_or_default().total_cmp(&other.0.as_f64().unwrap_or_default())
        });
        report.findings.extend(proof.map(|proof| verdict(&proof.arms[0])));
        let even = arms.iter().filter(|(_, arm)| is_even(arm));
        if let [(_, first), _, ..] = even.clone().collect::<Vec<_>>()[..] {
            let values = listed(even.map(|(value, _)| value_in_words(value)));
            let detail =
                format!("These games cannot tell {values} from even. More games would narrow the choice.");
            let example = first.example(format!("With {}", first.entrant.label), Some(0));
            report.findings.push(Finding::new("More than one value may do", detail).shown_by([example]));
        }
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

fn is_even(arm: &Arm) -> bool {
    arm.tally.sides.score().contains(0.5)
}

fn verdict(proof: &Arm) -> Finding {
    let ([first, second, _], sides) = (proof.tally.sides.shares(), &proof.entrant.battle.card().sides);
    let headline = match &proof.entrant.label {
        label if is_even(proof) => format!("It is even with {label}"),
        label => format!("No value makes it quite even: {label} comes nearest"),
    };
    let detail = format!(
        "In {} with fresh dice (seed {}), {} wins {}, and {} wins {}.",
        counted(proof.tally.games, "game"),
        proof.plan.seed,
        sides[0],
        share_or_so(first),
        sides[1],
        share(second)
    );
    let win =
        |side: usize| proof.example(format!("A win for {}", sides[side]), proof.tally.sides.examples[side]);
    Finding::new(headline, detail).shown_by([win(0), win(1)])
}

impl Study for Balance {
    fn run(&self, session: &mut Session<'_>) -> Result<Conclusion, LabError> {
        let (plan, mut probes) = (session.plan.clone(), Vec::new());
        while let Some(value) = self.next(&probes) {
            let Some(series) = self.probe(&value, plan.clone(), "Trying", &probes, session)? else { break };
            probes.push((value, series));
        }
        let best = probes.iter().min_by(|one, other| tilt(&one.1.arms[0]).total_cmp(&tilt(&other.1.arms[0])));
        // The best of several tries was probably lucky, so its figure comes from games that did not choose it.
        let afresh = Plan { seed: plan.seed.wrapping_add(1), ..plan.clone() };
        let proof = best
            .map(|(value, _)| self.probe(value, afresh, "Confirming", &probes, session))
            .transpose()?
            .flatten();
        let tried = |(value, series): &Probe| json!({ "value": self.vary.with_unit(value), "playtest": series.json(&series.arms[0]) });
        let json = json!({
            "key": self.vary.key,
            "value": best.map(|(value, _)| self.vary.with_unit(value)),
            "even": proof.as_ref().is_some_and(|proof| is_even(&proof.arms[0])),
            "playtest": proof.as_ref().map(|proof| proof.json(&proof.arms[0])),
            "results": probes.iter().map(tried).collect::<Value>(),
        });
        Ok(Conclusion { report: self.report(&probes, proof.as_ref(), &plan), json })
    }
}

//! Which value is right? A playtest for each.

use std::sync::Arc;

use files::Setting;
use serde_json::{Value, json};

use super::{
    Conclusion, Study, fairness, heading, lengthening, method, other_gains, play_and_check, sides_legend,
    unused, wins_bar,
};
use crate::{
    Battle, Estimate, Knob, LabError, Pending, Report, Session, Vary,
    changes::{in_words, remark},
    report::{
        Figure, Finding, Line, Mark, Plot, Table, Tone, Unit, Warning,
        words::{self, capitalised, decimal, figure, interval, percent, share, share_moves, share_or_so},
    },
    series::{Arm, Entrant, Series},
    stats::Difference,
};

pub struct Sweep {
    vary: Vary,
    /// The key in words.
    name: String,
    values: Vec<Value>,
    entrants: Vec<Entrant>,
}

/// A battle with one value of the key that is being varied.
pub fn variant(
    battle: &dyn Battle,
    knobs: &[Knob],
    setting: &Setting,
    players: &[String; 2],
) -> Result<Entrant, LabError> {
    Entrant::new(in_words(knobs, setting), battle.changed(std::slice::from_ref(setting))?, players)
}

impl Sweep {
    pub fn new(battle: Arc<dyn Battle>, vary: &Vary, players: [String; 2]) -> Result<Sweep, LabError> {
        let (values, knobs) = (vary.each()?, battle.knobs());
        let entrant = |value: &Value| variant(&*battle, &knobs, &vary.to(value.clone()), &players);
        let entrants = values.iter().map(entrant).collect::<Result<_, _>>()?;
        Ok(Sweep { vary: vary.clone(), name: vary.in_words(&knobs), values, entrants })
    }

    fn report(&self, series: &Series, checks: &[Series]) -> Report {
        let Entrant { battle, players, .. } = &self.entrants[0];
        let mut report =
            heading("Sweep", battle.card(), method(series.games(), " for each value", players, &series.plan));
        report.title = format!("{}: {}", report.title, self.name);
        report.notes.extend(remark(&self.vary.key));
        if series.games() == 0 {
            return report;
        }
        let arms: Vec<_> = self.values.iter().zip(&series.arms).collect();
        if let Some(finding) = unused::of_a_key(&self.name, &arms) {
            report
                .findings
                .push(finding.warning(unused::used_by_others(checks)).warning(other_gains(series, checks)));
            return report;
        }
        let trend = trend(series).map(|finding| {
            finding.warning(unused::twins(&self.name, &arms)).warning(other_gains(series, checks))
        });
        let nearest =
            fairness::nearest(&series.arms, |arm| arm).map(|arm| fairness::of_the_nearest(arm, "There"));
        report.findings = [trend, nearest, length(series)].into_iter().flatten().collect();
        report.figures = figures(&self.name, &arms);
        report
    }
}

/// What the values do to one figure.
struct Effect<'a> {
    least: &'a Arm,
    most: &'a Arm,
    /// Whether some two values differ by more than the luck of picking the two.
    is_clear: bool,
    /// Of the changes from the first value, the one that might be greatest.
    widest: Difference,
}

impl<'a> Effect<'a> {
    /// There is none with only one value.
    fn on(
        series: &'a Series,
        figure: impl Fn(&Arm) -> Estimate,
        change: impl Fn(&Arm) -> Difference,
    ) -> Option<Self> {
        let (arms, others) = (&series.arms, series.arms.len() - 1);
        let order = |one: &&Arm, other: &&Arm| figure(one).estimate.total_cmp(&figure(other).estimate);
        let (least, most) = (arms.iter().min_by(order)?, arms.iter().max_by(order)?);
        let changes: Vec<_> = arms[1..].iter().map(change).collect();
        let reach = |change: &&Difference| change.size.high.max(-change.size.low);
        let widest = *changes.iter().max_by(|one, other| reach(one).total_cmp(&reach(other)))?;
        let is_clear = changes.iter().any(|change| !change.size.best_of(others).contains(0.0))
            || figure(most).minus(figure(least)).best_of(arms.len() * others / 2).low > 0.0;
        Some(Effect { least, most, is_clear, widest })
    }

    fn too_few(&self, question: &str) -> Option<Warning> {
        let is_open = !self.is_clear && !self.widest.is_small();
        is_open.then(|| Warning::unsettled(question, self.widest, self.most.tally.games))
    }
}

fn trend(series: &Series) -> Option<Finding> {
    let score = |arm: &Arm| arm.tally.sides.score();
    let effect = Effect::on(series, score, |arm| arm.contrast.gain())?;
    let (Effect { least, most, .. }, first, last) = (&effect, series.arms.first()?, series.arms.last()?);
    let (sides, margin) = (&first.entrant.battle.card().sides, fairness::margin());
    let headline = match () {
        () if effect.is_clear => format!(
            "{} gains on {} from {} to {}",
            sides[0], sides[1], least.entrant.label, most.entrant.label
        ),
        () if effect.widest.is_small() => format!("No value gains a side more than {margin} over the first"),
        () => "Too few games to say who gains".to_owned(),
    };
    let gain = last.contrast.gain();
    let detail = format!(
        "{} scores most with {}: {}. It scores least with {}: {}. From the first value to the last its score {}.",
        sides[0],
        most.entrant.label,
        share_or_so(score(most)),
        least.entrant.label,
        share(score(least)),
        share_moves(gain.size)
    );
    let number = last.contrast.example(gain.favoured()).or(Some(0));
    let examples = [first, last].map(|arm| arm.example(format!("With {}", arm.entrant.label), number));
    let too_few = effect.too_few(&format!("whether some value gains a side more than {margin}"));
    Some(Finding::new(headline, detail).warning(too_few).shown_by(examples))
}

fn length(series: &Series) -> Option<Finding> {
    let usual = series.arms[0].tally.turns();
    let effect = Effect::on(series, |arm| arm.tally.turns(), |arm| lengthening(arm.contrast.turns(), usual))?;
    let [shortest, longest] = [effect.least, effect.most].map(|arm| &arm.entrant.label);
    let [least, most] = words::figures([effect.least, effect.most].map(|arm| arm.tally.turns()));
    let headline = match (effect.is_clear, effect.widest.is_small()) {
        (true, false) => "It changes how long a game lasts",
        (true, true) => "It changes how long a game lasts, by a little",
        (false, true) => "Games last as long, to within a tenth",
        (false, false) => "Too few games to say whether the length changes",
    };
    Some(
        Finding::new(
            headline,
            format!("Games last {least} turns with {shortest}, and {most} with {longest}."),
        )
        .warning(effect.too_few("whether some value changes the length by more than a tenth"))
        .shown_by([effect.most.example(format!("With {longest}"), Some(0))]),
    )
}

/// Wins and length against the value: as lines if the values are numbers, and otherwise one under another.
pub fn figures(key: &str, arms: &[(&Value, &Arm)]) -> Vec<Figure> {
    let Some((_, first)) = arms.first() else { return Vec::new() };
    let numbers: Option<Vec<f64>> =
        arms.iter().map(|(value, _)| value.as_f64().filter(|_| arms.len() > 1)).collect();
    let (wins, turns) = match numbers {
        Some(numbers) => {
            let line = |tone, of: &dyn Fn(&Arm) -> Estimate| {
                Line::new(tone, numbers.iter().copied().zip(arms.iter().map(|(_, arm)| of(arm))))
            };
            let shares = (0..3).map(|end| line(Tone::ENDINGS[end], &|arm| arm.tally.sides.shares()[end]));
            let turns = vec![line(Tone::Plain, &|arm| arm.tally.turns())];
            (
                Plot::Lines {
                    lines: shares.collect(),
                    unit: Unit::Share,
                    along: capitalised(key),
                    reference: Some(0.5),
                },
                Plot::Lines { lines: turns, unit: Unit::Number, along: capitalised(key), reference: None },
            )
        }
        None => {
            let mark = |(_, arm): &(_, &Arm)| {
                Mark::new(&arm.entrant.label, arm.tally.turns(), Tone::Plain, figure(arm.tally.turns()))
            };
            (
                Plot::Bars { bars: arms.iter().map(|(_, arm)| wins_bar(arm)).collect(), most: 1.0 },
                Plot::Intervals {
                    marks: arms.iter().map(mark).collect(),
                    unit: Unit::Number,
                    reference: None,
                },
            )
        }
    };
    let row = |(_, arm): &(_, &Arm)| {
        let shares = arm.tally.sides.shares();
        let [first, second, draws] = shares.map(|share| percent(share.estimate));
        [
            arm.entrant.label.clone(),
            first,
            interval(shares[0]),
            second,
            draws,
            decimal(arm.tally.turns().estimate, 2),
        ]
    };
    let card = first.entrant.battle.card();
    let table = Table::of(
        ["Value", &card.sides[0], "95% interval", &card.sides[1], "Draws", "Turns"],
        arms.iter().map(row),
    );
    vec![
        Figure::new("Who wins", "Each side's share of the games, for each value.")
            .legend(sides_legend(card, "Draws"))
            .plot(wins)
            .table(table)
            .main(),
        Figure::new("How long a game lasts", "The mean number of turns, for each value.").plot(turns).main(),
    ]
}

impl Study for Sweep {
    fn conduct<'a>(&'a self, session: &'a mut Session<'_>) -> Pending<'a, Result<Conclusion, LabError>> {
        Box::pin(async move {
            let series = Series::comparing(&self.entrants, session.plan.clone());
            let margin = |series: &Series| series.arms.iter().map(Arm::side_margin).fold(0.0, f64::max);
            let (series, report) =
                play_and_check(series, session, margin, |series, checks| self.report(series, checks)).await?;
            let result = |(value, arm): (_, &Arm)| {
                json!({
                    "value": self.vary.with_unit(value),
                    "changed_games": arm.contrast.changed.games,
                    "playtest": series.json(arm),
                })
            };
            let results: Value = self.values.iter().zip(&series.arms).map(result).collect();
            Ok(Conclusion::new(report, json!({ "key": self.vary.key, "results": results })))
        })
    }
}

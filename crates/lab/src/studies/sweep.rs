//! Which value is right? A playtest for each.

use std::sync::Arc;

use files::Setting;
use serde_json::{Value, json};

use super::{Conclusion, SLIGHT, Study, checker, conduct, heading, method, sides_legend, wins_bar};
use crate::{
    Battle, Estimate, LabError, Plan, Report, Session, Vary,
    changes::{in_words, remark},
    report::{
        Figure, Finding, Line, Mark, Plot, Table, Tone, Unit,
        words::{capitalised, decimal, figure, interval, moves, percent, share, share_or_so},
    },
    series::{Arm, Entrant, Series},
};

pub struct Sweep {
    vary: Vary,
    /// The key in words.
    name: String,
    values: Vec<Value>,
    entrants: Vec<Entrant>,
}

/// A battle with one value of the key that is being varied.
pub fn variant(battle: &dyn Battle, setting: &Setting, players: &[String; 2]) -> Result<Entrant, LabError> {
    Entrant::new(in_words(battle, setting), battle.changed(std::slice::from_ref(setting))?, players)
}

/// How far from even an arm's games were.
pub fn tilt(arm: &Arm) -> f64 {
    (arm.tally.sides.score().estimate - 0.5).abs()
}

impl Sweep {
    pub fn new(battle: Arc<dyn Battle>, vary: &Vary, players: [String; 2]) -> Result<Sweep, LabError> {
        let values = vary.each()?;
        let entrant = |value: &Value| variant(&*battle, &vary.to(value.clone()), &players);
        let entrants = values.iter().map(entrant).collect::<Result<_, _>>()?;
        Ok(Sweep { vary: vary.clone(), name: vary.in_words(&*battle), values, entrants })
    }

    fn report(&self, series: &Series, checks: &[Series]) -> Report {
        let Entrant { battle, players, .. } = &self.entrants[0];
        let mut report =
            heading("Sweep", battle.card(), method(series.games(), " for each value", players, &series.plan));
        report.title = format!("{}: {}", report.title, self.name);
        report.notes.extend(remark(&self.vary.key));
        if series.games() > 0 {
            report.findings =
                [trend(series, checks), evenest(series), length(series)].into_iter().flatten().collect();
            report.figures = figures(&self.name, &self.values.iter().zip(&series.arms).collect::<Vec<_>>());
        }
        report
    }
}

fn trend(series: &Series, checks: &[Series]) -> Option<Finding> {
    let wins = |arm: &Arm| arm.tally.sides.shares()[0];
    let [worst, best] = extremes(series, wins)?;
    let (first, last) = (series.arms.first()?, series.arms.last()?);
    let change = last.contrast.shares()[0];
    let matters = wins(worst).differs_from(wins(best), 0.0) || !change.contains(0.0);
    let headline =
        if matters { "It changes who wins" } else { "These games show no clear effect on who wins" };
    let detail = format!(
        "The first side wins most with {} ({}) and least with {} ({}). From the first value to the last its share {}.",
        best.entrant.label,
        share_or_so(wins(best)),
        worst.entrant.label,
        share(wins(worst)),
        moves(change.times(100.0), "points")
    );
    let warnings = checks.iter().filter_map(|check| {
        let theirs = check.arms.last()?.contrast.shares()[0];
        let warning = format!("With {} players it {}.", checker(check), moves(theirs.times(100.0), "points"));
        theirs.differs_from(change, SLIGHT).then_some(warning)
    });
    let number = last.contrast.turned[usize::from(change.estimate < 0.0)].or(Some(0));
    let examples = [first, last].map(|arm| arm.example(format!("With {}", arm.entrant.label), number));
    Some(Finding::new(headline, detail).warning(warnings).shown_by(examples))
}

/// The arms in which a figure is least and greatest, if there are two.
fn extremes(series: &Series, of: impl Fn(&Arm) -> Estimate) -> Option<[&Arm; 2]> {
    let order = |one: &&Arm, other: &&Arm| of(one).estimate.total_cmp(&of(other).estimate);
    Some([series.arms.iter().min_by(order)?, series.arms.iter().max_by(order)?])
        .filter(|_| series.arms.len() > 1)
}

fn evenest(series: &Series) -> Option<Finding> {
    let arm = series.arms.iter().min_by(|one, other| tilt(one).total_cmp(&tilt(other)))?;
    let ([first, second, _], sides) = (arm.tally.sides.shares(), &arm.entrant.battle.card().sides);
    let detail =
        format!("There {} wins {}, and {} wins {}.", sides[0], share_or_so(first), sides[1], share(second));
    let example = arm.example("A game with that value", Some(0));
    Some(Finding::new(format!("The most even is {}", arm.entrant.label), detail).shown_by([example]))
}

fn length(series: &Series) -> Option<Finding> {
    let [shortest, longest] = extremes(series, |arm| arm.tally.turns())?;
    let [least, most] = [shortest, longest].map(|arm| arm.tally.turns());
    let detail = format!(
        "Games last {} turns with {}, and {} with {}.",
        figure(least),
        shortest.entrant.label,
        figure(most),
        longest.entrant.label
    );
    let headline = if least.differs_from(most, 0.0) {
        "It changes how long a game lasts"
    } else {
        "Games last about as long"
    };
    Some(
        Finding::new(headline, detail)
            .shown_by([longest.example(format!("With {}", longest.entrant.label), Some(0))]),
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
    fn run(&self, session: &mut Session<'_>) -> Result<Conclusion, LabError> {
        let series = Series::new(&self.entrants, Plan { survey: false, ..session.plan.clone() });
        let margin = |series: &Series| series.arms.iter().map(Arm::side_margin).fold(0.0, f64::max);
        let (series, report) =
            conduct(series, session, margin, |series, checks| self.report(series, checks))?;
        let result =
            |(value, arm)| json!({ "value": self.vary.with_unit(value), "playtest": series.json(arm) });
        let json = json!({ "key": self.vary.key, "results": self.values.iter().zip(&series.arms).map(result).collect::<Value>() });
        Ok(Conclusion { report, json })
    }
}

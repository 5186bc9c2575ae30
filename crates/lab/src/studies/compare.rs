//! What does a change do? Two battles, played with the same dice.

use std::sync::Arc;

use files::Setting;
use serde_json::json;

use super::{Conclusion, SLIGHT, Study, checker, conduct, heading, method, sides_legend, wins_bar};
use crate::{
    Battle, Estimate, LabError, Plan, Report, Session,
    changes::{in_words, remark},
    report::{
        Figure, Finding, Mark, Plot, Table, Unit,
        words::{decimal, figure, listed, moves, percent, plus_minus, share},
    },
    series::{Arm, Entrant, Series},
    tally::DRAW,
};

pub struct Compare {
    entrants: [Entrant; 2],
    remarks: Vec<String>,
}

impl Compare {
    /// Sets `base` against `other`, or against itself, with the changes made to the second.
    pub fn new(
        base: Arc<dyn Battle>,
        other: Option<Arc<dyn Battle>>,
        changes: &[Setting],
        players: [String; 2],
    ) -> Result<Compare, LabError> {
        let changed = listed(changes.iter().map(|change| in_words(&*base, change)));
        let labels = match other.as_ref().map(|other| other.card()) {
            None if changes.is_empty() => {
                return Err(LabError::Asked(
                    "there is nothing to compare: give a change, or a second scenario".to_owned(),
                ));
            }
            None => ["as it is".to_owned(), format!("with {changed}")],
            Some(card) if card.about.key != base.card().about.key => {
                return Err(LabError::Asked(format!(
                    "{} and {} are different games",
                    base.card().about.title,
                    card.about.title
                )));
            }
            Some(card) if !changes.is_empty() => {
                [base.card().name.clone(), format!("{} with {changed}", card.name)]
            }
            Some(card) if card.name == base.card().name => ["the first".to_owned(), "the second".to_owned()],
            Some(card) => [base.card().name.clone(), card.name.clone()],
        };
        let other = other.unwrap_or_else(|| base.clone()).changed(changes)?;
        let mut remarks: Vec<_> = changes.iter().filter_map(|change| remark(&change.key)).collect();
        remarks.dedup();
        if other.scenario() == base.scenario() {
            remarks.push("The two battles are the same in every way.".to_owned());
        }
        let [before, after] = labels;
        Ok(Compare {
            entrants: [Entrant::new(before, base, &players)?, Entrant::new(after, other, &players)?],
            remarks,
        })
    }

    fn report(&self, series: &Series, checks: &[Series]) -> Report {
        let (base, changed) = (&series.arms[0], &series.arms[1]);
        let card = base.entrant.battle.card();
        let mut report = heading(
            "Comparison",
            card,
            method(series.games(), " each way", &base.entrant.players, &series.plan),
        );
        let label = &changed.entrant.label;
        report.title =
            format!("{}{} {label}", card.name, if label.starts_with("with ") { "," } else { " against" });
        report.notes.extend(self.remarks.clone());
        if series.games() == 0 {
            return report;
        }
        report.findings =
            [Some(wins(base, changed, checks)), Some(length(base, changed, checks)), draws(base, changed)]
                .into_iter()
                .flatten()
                .collect();
        let bars = Plot::Bars { bars: series.arms.iter().map(wins_bar).collect(), most: 1.0 };
        let shares = Figure::new("Who wins", "Each side's share of the games, before and after.")
            .legend(sides_legend(card, "Draws"))
            .plot(bars);
        report.figures = vec![change_figure(base, changed), shares.main()];
        report
    }
}

/// The same game both ways, if the change turned one into this ending.
fn turned(base: &Arm, changed: &Arm, end: usize) -> [Option<crate::Example>; 2] {
    let number = changed.contrast.turned[end].or(Some(0));
    [base.example("Before the change", number), changed.example("The same dice, after it", number)]
}

fn wins(base: &Arm, changed: &Arm, checks: &[Series]) -> Finding {
    let sides = &base.entrant.battle.card().sides;
    let change = changed.contrast.shares()[0];
    let [before, after] = [base, changed].map(|arm| arm.tally.sides.shares()[0]);
    let (headline, ending) = match () {
        () if change.low > 0.0 => (format!("The change helps {}", sides[0]), 0),
        () if change.high < 0.0 && changed.contrast.shares()[1].low > 0.0 => {
            (format!("The change helps {}", sides[1]), 1)
        }
        () if change.high < 0.0 => (format!("The change costs {} wins", sides[0]), DRAW),
        () => (
            "These games show no clear difference in who wins".to_owned(),
            usize::from(change.estimate < 0.0),
        ),
    };
    let detail = format!(
        "The first side's share of wins {}: from {} to {}.",
        moves(change.times(100.0), "points"),
        share(before),
        share(after)
    );
    let warnings = checks.iter().filter_map(|check| {
        let theirs = check.arms[1].contrast.shares()[0];
        let warning = format!("With {} players it {}.", checker(check), moves(theirs.times(100.0), "points"));
        theirs.differs_from(change, SLIGHT).then_some(warning)
    });
    Finding::new(headline, detail).warning(warnings).shown_by(turned(base, changed, ending))
}

fn length(base: &Arm, changed: &Arm, checks: &[Series]) -> Finding {
    let (change, before, after) = (changed.contrast.turns(), base.tally.turns(), changed.tally.turns());
    let headline = match () {
        () if change.low > 0.0 => "Games get longer",
        () if change.high < 0.0 => "Games get shorter",
        () => "Games last about as long",
    };
    let detail =
        format!("The mean length {}: from {} to {}.", moves(change, "turns"), figure(before), figure(after));
    let warnings = checks.iter().filter_map(|check| {
        let theirs = check.arms[1].contrast.turns();
        let warning = format!("With {} players it {}.", checker(check), moves(theirs, "turns"));
        theirs.differs_from(change, 0.1 * before.estimate).then_some(warning)
    });
    Finding::new(headline, detail)
        .warning(warnings)
        .shown_by([changed.example("A game after the change", Some(0))])
}

fn draws(base: &Arm, changed: &Arm) -> Option<Finding> {
    let change = Some(changed.contrast.shares()[DRAW]).filter(|change| !change.contains(0.0))?;
    let (headline, arm) = if change.estimate > 0.0 {
        ("More games are drawn", changed)
    } else {
        ("Fewer games are drawn", base)
    };
    let [before, after] = [base, changed].map(|arm| share(arm.tally.sides.shares()[DRAW]));
    let detail =
        format!("The share of draws {}: from {before} to {after}.", moves(change.times(100.0), "points"));
    Some(Finding::new(headline, detail).shown_by([arm.example("A draw", arm.tally.sides.examples[DRAW])]))
}

fn change_figure(base: &Arm, changed: &Arm) -> Figure {
    let (mut marks, mut rows) = (Vec::new(), Vec::new());
    for (end, (tone, name)) in sides_legend(base.entrant.battle.card(), "Draws").enumerate() {
        let change: Estimate = changed.contrast.shares()[end];
        let [before, after] = [base, changed].map(|arm| percent(arm.tally.sides.shares()[end].estimate));
        let note = plus_minus(change.times(100.0), 1);
        marks.push(Mark::new(&name, change, tone, note.clone()));
        rows.push([name, before, after, note]);
    }
    let [before, after] = [base, changed].map(|arm| decimal(arm.tally.turns().estimate, 2));
    rows.push(["Turns".to_owned(), before, after, plus_minus(changed.contrast.turns(), 2)]);
    let caption = "In points of each share. Where a bar crosses the dashed line, the change may be luck.";
    Figure::new("What the change does", caption)
        .plot(Plot::Intervals { marks, unit: Unit::Points, reference: Some(0.0) })
        .table(Table::of(["Result", "Before", "After", "Change"], rows))
        .main()
}

impl Study for Compare {
    fn run(&self, session: &mut Session<'_>) -> Result<Conclusion, LabError> {
        let series = Series::new(&self.entrants, Plan { survey: false, ..session.plan.clone() });
        let margin = |series: &Series| series.arms[1].contrast.shares()[0].margin();
        let (series, report) =
            conduct(series, session, margin, |series, checks| self.report(series, checks))?;
        let (base, changed) = (&series.arms[0], &series.arms[1]);
        let [first, second, draws] = changed.contrast.shares();
        let json = json!({
            "base": series.json(base),
            "changed": series.json(changed),
            "first_side_change": first,
            "second_side_change": second,
            "draws_change": draws,
            "turns_change": changed.contrast.turns(),
        });
        Ok(Conclusion { report, json })
    }
}

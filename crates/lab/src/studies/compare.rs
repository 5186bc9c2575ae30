//! What does a change do? Two battles, played with the same dice.

use std::sync::Arc;

use files::Setting;
use serde_json::json;

use super::{
    Conclusion, Study, character, checker, fairness, heading, lengthening, method, other_gains,
    play_and_check, sides_legend, unused, wins_bar,
};
use crate::{
    Battle, LabError, Pending, Report, Session,
    changes::{in_words, key_name, remark},
    differences::differences,
    report::{
        Figure, Finding, Mark, Plot, Table, Tone, Unit, Warning,
        words::{
            count, counted, decimal, figures, listed, moves, percent, plus_minus, points, share, share_moves,
        },
    },
    series::{Arm, Entrant, Series},
    tally::DRAW,
};

/// Each of up to this many changes is checked for having come into play, which can take as long as the study did.
const MOST_CHANGES_CHECKED: usize = 8;

pub struct Compare {
    entrants: [Entrant; 2],
    remarks: Vec<String>,
    /// Where the battles differ in several ways: the second without each change in turn, labelled with its key.
    all_but_one: Vec<Entrant>,
}

impl Compare {
    /// Sets `base` against `other`, or against itself, with the changes made to the second.
    pub fn new(
        base: Arc<dyn Battle>,
        other: Option<Arc<dyn Battle>>,
        changes: &[Setting],
        players: [String; 2],
    ) -> Result<Compare, LabError> {
        let knobs = base.knobs();
        let changed = listed(changes.iter().map(|change| in_words(&knobs, change)));
        let labels = match other.as_deref().map(|other| (other, other.card())) {
            None if changes.is_empty() => {
                return Err(LabError::Asked(
                    "there is nothing to compare: give a change, or a second scenario".to_owned(),
                ));
            }
            None => ["as it is".to_owned(), format!("with {changed}")],
            Some((_, card)) if card.about.key != base.card().about.key => {
                return Err(LabError::Asked(format!(
                    "{} and {} are different games",
                    base.card().about.title,
                    card.about.title
                )));
            }
            Some((other, card)) if card.name == base.card().name => {
                let all: Vec<_> = differences(&*base, other)
                    .into_iter()
                    .chain((!changes.is_empty()).then_some(changed))
                    .collect();
                let with = if all.is_empty() { "no change".to_owned() } else { all.join(", and ") };
                ["as it is".to_owned(), format!("with {with}")]
            }
            Some((_, card)) if !changes.is_empty() => {
                [base.card().name.clone(), format!("{} with {changed}", card.name)]
            }
            Some((_, card)) => [base.card().name.clone(), card.name.clone()],
        };
        let is_manifold = changes.len() + usize::from(other.is_some()) > 1;
        let unchanged = other.unwrap_or_else(|| base.clone());
        let other = unchanged.changed(changes)?;
        let knobs = other.knobs();
        // A change that the rest cannot do without is in play.
        let without = |at: usize| {
            let battle = unchanged.changed(&[&changes[..at], &changes[at + 1..]].concat()).ok()?;
            Some(Entrant {
                label: key_name(&knobs, &changes[at].key).to_string(),
                battle,
                players: players.clone(),
            })
        };
        let checked = if is_manifold && changes.len() <= MOST_CHANGES_CHECKED { changes.len() } else { 0 };
        let all_but_one = (0..checked).filter_map(without).collect();
        let mut remarks: Vec<_> = changes.iter().filter_map(|change| remark(&change.key)).collect();
        remarks.dedup();
        if other.scenario() == base.scenario() {
            remarks.push("The two battles are the same in every way.".to_owned());
        }
        let [before, after] = labels;
        Ok(Compare {
            entrants: [Entrant::new(before, base, &players)?, Entrant::new(after, other, &players)?],
            remarks,
            all_but_one,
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
        if changed.contrast.changed.games == 0 {
            let finding = unused::finding("change", "with it as without", base);
            report
                .findings
                .push(finding.warning(unused::used_by_others(checks)).warning(other_gains(series, checks)));
            return report;
        }
        report.findings = [
            Some(wins(base, changed).warning(other_gains(series, checks))),
            Some(length(base, changed, checks)),
            draws(base, changed),
        ]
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

    /// Puts first a finding for each change that the others were hiding, though it never came into play.
    async fn check_each(
        &self,
        series: &Series,
        report: &mut Report,
        session: &mut Session<'_>,
    ) -> Result<(), LabError> {
        let changed = &series.arms[1];
        for without in self.all_but_one.iter().rev().filter(|_| changed.contrast.changed.games > 0) {
            let (pair, what) =
                ([changed.entrant.clone(), without.clone()], format!("change of {}", without.label));
            if series.plays_alike(&pair, session, &format!("Checking the {what}"), || report.clone()).await? {
                report.findings.insert(0, unused::finding(&what, "with it as without", changed));
            }
        }
        Ok(())
    }
}

/// Who gains on whom, and where that leaves it.
fn gainer(base: &Arm, changed: &Arm) -> String {
    let (gain, sides) = (changed.contrast.gain(), &base.entrant.battle.card().sides);
    let side = gain.favoured();
    let [was_ahead, is_ahead] = [base, changed].map(|arm| {
        Some(arm.tally.sides.edge()).filter(|edge| edge.is_clear()).map(|edge| edge.favoured() == side)
    });
    let place = match (was_ahead, is_ahead) {
        (Some(false), Some(true)) => ", and goes from behind to ahead",
        (Some(true), Some(true)) => ", and is further ahead",
        (None, Some(true)) => ", and is now ahead",
        (_, Some(false)) => ", but is still behind",
        (_, None) => "",
    };
    let amount = if gain.is_small() { " a little" } else { "" };
    format!("{} gains{amount} on {}{place}", sides[side], sides[1 - side])
}

fn wins(base: &Arm, changed: &Arm) -> Finding {
    let Entrant { battle, players, .. } = &base.entrant;
    let (gain, sides, margin) = (changed.contrast.gain(), &battle.card().sides, fairness::margin());
    let headline = match () {
        () if gain.is_clear() => gainer(base, changed),
        () if gain.is_small() => format!("Neither side gains more than {margin}"),
        () => "Too few games to say who gains".to_owned(),
    };
    let [first, second, draws] = [0, 1, DRAW].map(|end| {
        let [before, after] = [base, changed].map(|arm| percent(arm.tally.sides.shares()[end].estimate));
        format!("from {before} to {after}")
    });
    let (side, games) = (gain.favoured(), base.tally.games);
    let detail = format!(
        "The score of {} {}. Wins go {first} for {} and {second} for {}, and draws {draws}. {} of {} went differently.",
        sides[side],
        share_moves(gain.size.times([1.0, -1.0][side])),
        sides[0],
        sides[1],
        count(changed.contrast.changed.games),
        counted(games, "game"),
    );
    let too_few = gain
        .is_open()
        .then(|| Warning::unsettled(&format!("whether a side gains more than {margin}"), gain, games));
    let timed = players.iter().find(|player| battle.is_timed(player)).map(|player| {
        Warning::players(format!(
            "The {player} player thinks against the clock, so games can differ even if the change never comes into \
             play. Fix its effort, as in {player}:100."
        ))
    });
    let number = changed.contrast.example(side);
    Finding::new(headline, detail).warning(too_few).warning(timed).shown_by([
        base.example("Before the change", number),
        changed.example("The same dice, after it", number),
    ])
}

fn length(base: &Arm, changed: &Arm, checks: &[Series]) -> Finding {
    let change = lengthening(changed.contrast.turns(), base.tally.turns());
    let headline = match (change.is_clear(), change.is_small()) {
        (true, false) => ["Games get longer", "Games get shorter"][change.favoured()],
        (true, true) => ["Games get a little longer", "Games get a little shorter"][change.favoured()],
        (false, true) => "Games last as long, to within a tenth",
        (false, false) => "Too few games to say whether the length changes",
    };
    let [before, after] = figures([base, changed].map(|arm| arm.tally.turns()));
    let detail = format!("The mean length {}: from {before} to {after}.", moves(change.size, "turns"));
    let too_few = change.is_open().then(|| {
        Warning::unsettled("whether the length changes by more than a tenth", change, base.tally.games)
    });
    let others = checks.iter().filter_map(|check| {
        let theirs = check.arms[1].contrast.turns();
        let text = format!("With {} players the mean length {}.", checker(check), moves(theirs, "turns"));
        theirs.differs_from(change.size, change.margin).then(|| Warning::players(text))
    });
    Finding::new(headline, detail)
        .warning(too_few)
        .warning(others)
        .shown_by([changed.example("A game after the change", changed.contrast.changed.first)])
}

fn draws(base: &Arm, changed: &Arm) -> Option<Finding> {
    let change = Some(changed.contrast.shares()[DRAW]).filter(|change| !change.contains(0.0))?;
    let (headline, arm) = if change.estimate > 0.0 {
        ("More games are drawn", changed)
    } else {
        ("Fewer games are drawn", base)
    };
    let [before, after] = [base, changed].map(|arm| share(arm.tally.sides.shares()[DRAW]));
    let detail = format!("The share of draws {}: from {before} to {after}.", share_moves(change));
    Some(Finding::new(headline, detail).shown_by([arm.example("A draw", arm.tally.sides.examples[DRAW])]))
}

fn change_figure(base: &Arm, changed: &Arm) -> Figure {
    let (mut marks, mut rows) = (Vec::new(), Vec::new());
    for (end, (tone, name)) in sides_legend(base.entrant.battle.card(), "Draws").enumerate() {
        let change = changed.contrast.shares()[end];
        let [before, after] = [base, changed].map(|arm| percent(arm.tally.sides.shares()[end].estimate));
        let note = points(change);
        marks.push(Mark::new(&name, change, tone, note.clone()));
        rows.push([name, before, after, note]);
    }
    let (name, gain) =
        (format!("Score of {}", base.entrant.battle.card().sides[0]), changed.contrast.gain().size);
    let [before, after] = [base, changed].map(|arm| percent(arm.tally.sides.score().estimate));
    marks.push(Mark::new(&name, gain, Tone::Plain, points(gain)));
    rows.push([name, before, after, points(gain)]);
    let [before, after] = [base, changed].map(|arm| decimal(arm.tally.turns().estimate, 2));
    rows.push(["Turns".to_owned(), before, after, plus_minus(changed.contrast.turns(), 2)]);
    let caption = "In points of each share. Where a bar crosses the dashed line, the change may be luck.";
    Figure::new("What the change does", caption)
        .plot(Plot::Intervals { marks, unit: Unit::Points, reference: Some(0.0) })
        .table(Table::of(["Result", "Before", "After", "Change"], rows))
        .main()
}

impl Study for Compare {
    fn conduct<'a>(&'a self, session: &'a mut Session<'_>) -> Pending<'a, Result<Conclusion, LabError>> {
        Box::pin(async move {
            let series = Series::comparing(&self.entrants, session.plan.clone());
            let margin = |series: &Series| series.arms[1].contrast.shares()[0].margin();
            let (series, mut report) =
                play_and_check(series, session, margin, |series, checks| self.report(series, checks)).await?;
            self.check_each(&series, &mut report, session).await?;
            let (base, changed) = (&series.arms[0], &series.arms[1]);
            let [first, second, draws] = changed.contrast.shares();
            let mut json = json!({
                "base": series.json(base),
                "changed": series.json(changed),
                "changed_games": changed.contrast.changed.games,
                "score_change": changed.contrast.gain().size,
                "first_side_change": first,
                "second_side_change": second,
                "draws_change": draws,
                "turns_change": changed.contrast.turns(),
            });
            if changed.contrast.changed.games > 0
                && let [before, after] = &series.habits(session, || report.clone()).await?[..]
            {
                character::write_change(changed, [before, after], &mut report);
                (json["base"]["habits"], json["changed"]["habits"]) =
                    (character::json(before), character::json(after));
            }
            Ok(Conclusion::new(report, json))
        })
    }
}

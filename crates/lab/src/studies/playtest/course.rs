//! How a game goes: its length, who leads, and where pieces fall.

use super::Evidence;
use crate::{
    Estimate, Report,
    report::{
        Figure, Finding, Line, Plot, Table, Tone, Unit, Warning,
        words::{POSITIVE, count, counted, figure, or_so, percent, share, share_or_so},
    },
    series::Arm,
    studies::sides_legend,
    survey::{Survey, Turn},
};

/// A turn with fewer leaders than this says nothing of what a lead is worth.
const FEWEST_LEADERS: u64 = 20;

fn ended(turn: &Turn) -> u64 {
    turn.ended.iter().map(|seen| seen.games).sum()
}

/// The turn by which this share of the games had ended.
fn quantile(evidence: &Evidence<'_>, survey: &Survey, share: f64) -> usize {
    let mut over = 0;
    let reached = survey.turns.iter().position(|turn| {
        over += ended(turn);
        over > 0 && evidence.share(over) >= share
    });
    reached.unwrap_or_default()
}

pub fn write_length(evidence: &Evidence<'_>, report: &mut Report) {
    let (arm, turns) = (evidence.arm, evidence.arm.tally.turns());
    let mut finding = Finding::new(
        format!("A game lasts about {}", counted(turns.estimate.round_ties_even() as u64, "turn")),
        format!("The mean is {}.", or_so(turns, "turns", POSITIVE)),
    );
    if let Some(survey) = &arm.survey {
        let [shortest, low, high, longest] =
            [0.0, 0.05, 0.95, 1.0].map(|share| quantile(evidence, survey, share));
        finding.detail += &format!(" Nine in ten last from {low} to {high}.");
        let example = |name: &str, turns: usize| {
            let first = survey.turns[turns].ended.iter().filter_map(|seen| seen.first).min();
            arm.example(format!("The {name}, {}", counted(turns as u64, "turn")), first)
        };
        finding = finding.shown_by([example("shortest", shortest), example("longest", longest)]);
    }
    let says = |other: &Arm| format!("a game lasts {} turns", figure(other.tally.turns()));
    report.findings.push(finding.warning(evidence.warnings(
        |arm| arm.tally.turns(),
        0.25 * turns.estimate,
        says,
    )));
}

pub fn write(evidence: &Evidence<'_>, survey: &Survey, report: &mut Report) {
    let (card, sides) = (evidence.card, &evidence.card.sides);
    // A few very long games would squeeze the rest into a corner.
    let shown = || survey.turns.iter().enumerate().take(quantile(evidence, survey, 0.999) + 1).skip(1);
    let by_turn = |counts: fn(&Turn) -> [u64; 3], neither: &str, figure: Figure| {
        let column = |(_, turn)| {
            Tone::ENDINGS.into_iter().zip(counts(turn).map(|games| evidence.share(games))).collect()
        };
        let row = |(number, turn): (usize, _)| {
            let [first, second, level] = counts(turn).map(count);
            [number.to_string(), first, second, level]
        };
        figure
            .legend(sides_legend(card, neither))
            .plot(Plot::Columns {
                first: 1,
                columns: shown().map(column).collect(),
                along: "Turn".to_owned(),
            })
            .table(Table::of(
                ["Turn", &sides[0], &sides[1], neither],
                survey.turns.iter().enumerate().skip(1).map(row),
            ))
    };
    let lengths =
        Figure::new("How long a game lasts", "The share of games that ended in each turn, and who won them.");
    report.figures.push(by_turn(|turn| turn.ended.map(|seen| seen.games), "Draws", lengths));
    let leads = Figure::new("Who leads", "At the end of each turn. The columns shrink as games finish.");
    report.figures.push(by_turn(|turn| turn.leads, "Level", leads));

    let leaders = |turn: &Turn| turn.leads[0] + turn.leads[1];
    let telling = shown().filter(|(_, turn)| leaders(turn) >= FEWEST_LEADERS);
    let holds: Vec<_> =
        telling.map(|(number, turn)| (number, Estimate::share(turn.held, leaders(turn), [0; 3]))).collect();
    report.findings.extend(comebacks(evidence, survey, &holds));
    if holds.len() > 1 {
        let line = Line::new(Tone::Plain, holds.iter().map(|&(turn, held)| (turn as f64, held)));
        report.figures.push(
            Figure::new(
                "How safe a lead is",
                "How often the side that leads at the end of a turn goes on to win.",
            )
            .plot(Plot::Lines {
                lines: vec![line],
                unit: Unit::Share,
                along: "Turn".to_owned(),
                reference: Some(0.5),
            })
            .table(Table::of(
                ["Turn", "The leader wins"],
                holds.iter().map(|(turn, held)| [turn.to_string(), percent(held.estimate)]),
            )),
        );
    }
    if survey.fallen.iter().flatten().any(|&fallen| fallen > 0) {
        let names = [0, 1].map(|side| {
            format!("{}: {:.1} a game", sides[side], evidence.share(survey.fallen[side].iter().sum()))
        });
        let caption = format!(
            "Each side's losses. The larger the spot, the more fell there. The near edge is that of {}.",
            sides[0]
        );
        let maps = Plot::Maps {
            size: card.table,
            terrain: card.terrain.clone(),
            counts: survey.fallen.clone(),
            names,
        };
        report.figures.push(Figure::new("Where they fell", caption).plot(maps));
    }
}

fn comebacks(evidence: &Evidence<'_>, survey: &Survey, holds: &[(usize, Estimate)]) -> Option<Finding> {
    let won = |arm: &Arm| arm.tally.sides.counts()[..2].iter().sum::<u64>();
    let lost_leads = |arm: &Arm| {
        Estimate::share(arm.survey.as_ref().map_or(0, |survey| survey.comebacks.games), won(arm), [0; 3])
    };
    let lost = Some(lost_leads(evidence.arm)).filter(|_| won(evidence.arm) > 0)?;
    let is_open = lost.low < 0.3 && lost.high > 0.1 && lost.margin() > 0.1;
    let headline = match () {
        () if is_open => "Too few games to say how safe a lead is",
        () if lost.high <= 0.1 => "A lead is seldom lost",
        () if lost.low >= 0.3 => "A lead is often lost",
        () => "A lead is sometimes lost",
    };
    let too_few = is_open
        .then(|| Warning::too_few("how often a lead is lost", "It takes about 100 that have a loser."));
    let mut detail =
        format!("Of the games that had a loser, it led at the end of some turn in {}.", share_or_so(lost));
    let halfway = evidence.arm.tally.turns().estimate / 2.0;
    if let Some((turn, held)) = holds.iter().find(|(turn, _)| *turn as f64 + 0.5 >= halfway) {
        detail += &format!(" Whoever leads after turn {turn} wins {}.", share(*held));
    }
    let warnings = evidence
        .warnings(lost_leads, 0.1, |other| format!("the loser led in {}", share_or_so(lost_leads(other))));
    let example = evidence.arm.example("The greatest comeback", survey.comeback.game());
    Some(
        Finding::new(headline, detail)
            .warning(too_few)
            .warning(warnings)
            .shown_by([example.or_else(|| evidence.arm.example("A game", Some(0)))]),
    )
}

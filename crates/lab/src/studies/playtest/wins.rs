//! Who wins, and how.

use std::cmp::Reverse;

use super::Evidence;
use crate::{
    Estimate, Report,
    report::{
        Bar, Figure, Finding, Mark, Plot, Table, Tone, Unit, Warning,
        words::{count, interval, percent, share, share_or_so},
    },
    series::Arm,
    studies::{SLIGHT, fairness, sides_legend, skill},
    survey::{Seen, Survey},
    tally::{DRAW, Endings},
};

pub fn write(evidence: &Evidence<'_>, report: &mut Report) {
    let Evidence { arm, card, .. } = *evidence;
    let (sides, players) = (&arm.tally.sides, &arm.tally.players);
    let mut rows: Vec<_> =
        sides_legend(card, "Draws").zip(sides.counts().into_iter().zip(sides.shares())).collect();
    report.findings.push(fairness(evidence));
    if arm.plan.swap && arm.entrant.players[0] != arm.entrant.players[1] {
        let names = arm.entrant.players.clone().map(|name| (Tone::Plain, name));
        rows.extend(names.into_iter().zip(players.counts().into_iter().zip(players.shares())));
        report.findings.push(skill::finding(arm));
    }
    let marks =
        rows.iter().map(|((tone, name), (_, share))| Mark::new(name, *share, *tone, percent(share.estimate)));
    let table = rows.iter().map(|((_, name), (games, share))| {
        [name.clone(), count(*games), percent(share.estimate), interval(*share)]
    });
    report.figures.push(
        Figure::new("Who wins", "Each share of the games, with its 95% interval.")
            .plot(Plot::Intervals { marks: marks.collect(), unit: Unit::Share, reference: Some(0.5) })
            .table(Table::of(["Winner", "Games", "Share", "95% interval"], table))
            .main(),
    );
}

fn fairness(evidence: &Evidence<'_>) -> Finding {
    let Evidence { arm, card, .. } = *evidence;
    let (edge, [first, second, _]) = (arm.tally.sides.edge(), arm.tally.sides.shares());
    let headline = match edge.at_least() {
        _ if edge.is_small() => format!("It is even{}", fairness::qualified(arm)),
        _ if edge.is_open() => "Too few games to say whether it is fair".to_owned(),
        ..0.15 => format!("It favours {}", fairness::favoured(arm)),
        _ => format!("It heavily favours {}", fairness::favoured(arm)),
    };
    let detail = format!(
        "The first side ({}) wins {}. The second ({}) wins {}, and {}.",
        card.sides[0],
        share_or_so(first),
        card.sides[1],
        share(second),
        fairness::drawn(arm)
    );
    let says = |other: &Arm| {
        let [first, second, _] = other.tally.sides.shares();
        format!("the first side wins {}, and the second {}", share_or_so(first), share(second))
    };
    let question = format!("whether it is fair to within {}", fairness::margin());
    Finding::new(headline, detail)
        .warning(edge.is_open().then(|| Warning::unsettled(&question, edge, arm.tally.games)))
        .warning(fairness::unequal_players(arm))
        .warning(evidence.warnings(|arm| arm.tally.sides.score(), SLIGHT, says))
        .shown_by(fairness::wins(arm))
        .shown_by([arm.example("A draw", arm.tally.sides.examples[DRAW])])
}

fn games(endings: &Endings<Seen>) -> u64 {
    endings.iter().map(|seen| seen.games).sum()
}

pub fn write_ways(evidence: &Evidence<'_>, survey: &Survey, report: &mut Report) {
    let mut ways: Vec<_> = survey.ways.iter().map(|(way, endings)| (&**way, endings)).collect();
    ways.sort_by_key(|(_, endings)| Reverse(games(endings)));
    let Some(&(usual, _)) = ways.first() else { return };
    let usual_share = |arm: &Arm| {
        let endings = arm.survey.as_ref().and_then(|survey| survey.ways.get(usual));
        Estimate::share(endings.map_or(0, games), arm.tally.games, [0; 3])
    };
    let rest = ways[1..]
        .iter()
        .map(|(way, endings)| format!(" “{way}” accounts for {}.", percent(evidence.share(games(endings)))));
    let detail = format!(
        "Of all endings, “{usual}” accounts for {}.{}",
        share_or_so(usual_share(evidence.arm)),
        rest.collect::<String>()
    );
    let examples = ways
        .iter()
        .map(|(way, endings)| evidence.arm.example(*way, endings.iter().filter_map(|seen| seen.first).min()));
    let warnings = evidence.warnings(usual_share, 0.15, |other| {
        format!("“{usual}” accounts for {}", share_or_so(usual_share(other)))
    });
    let headline = if ways.len() == 1 { "Every game ended the same way" } else { "How games end" };
    report.findings.push(Finding::new(headline, detail).warning(warnings).shown_by(examples));

    let bar = |(way, endings): &(&str, &Endings<Seen>)| Bar {
        label: (*way).to_owned(),
        parts: Tone::ENDINGS.into_iter().zip(endings.map(|seen| evidence.share(seen.games))).collect(),
        note: percent(evidence.share(games(endings))),
    };
    let row = |(way, endings): &(&str, &Endings<Seen>)| {
        let [first, second, draws] = endings.map(|seen| count(seen.games));
        [(*way).to_owned(), first, second, draws]
    };
    let sides = &evidence.card.sides;
    report.figures.push(
        Figure::new("Ways of winning", "The share of games that ended in each way, and who won them.")
            .legend(sides_legend(evidence.card, "Draws"))
            .plot(Plot::Bars { bars: ways.iter().map(bar).collect(), most: 1.0 })
            .table(Table::of(["Way", &sides[0], &sides[1], "Draws"], ways.iter().map(row)))
            .main(),
    );
}

//! Who wins, and how.

use std::cmp::Reverse;

use super::Evidence;
use crate::{
    Estimate, Report,
    report::{
        Bar, Figure, Finding, Mark, Plot, Table, Tone, Unit,
        words::{count, interval, percent, share, share_or_so},
    },
    series::Arm,
    studies::{SLIGHT, sides_legend},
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
        report.findings.push(better_player(arm));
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
    let (score, [first, second, draws]) = (arm.tally.sides.score(), arm.tally.sides.shares());
    let favoured = &card.sides[usize::from(score.estimate < 0.5)];
    let headline = match (score.estimate - 0.5).abs() {
        _ if score.contains(0.5) && score.margin() > 0.1 => {
            "Too few games to say whether it is fair".to_owned()
        }
        _ if score.contains(0.5) => "It is even, as far as these games can tell".to_owned(),
        ..0.04 => format!("It slightly favours {favoured}"),
        ..0.15 => format!("It favours {favoured}"),
        _ => format!("It heavily favours {favoured}"),
    };
    let drawn = if draws.estimate > 0.0 {
        format!("{} are drawn", percent(draws.estimate))
    } else {
        "none is drawn".to_owned()
    };
    let detail = format!(
        "The first side ({}) wins {}. The second ({}) wins {}, and {drawn}.",
        card.sides[0],
        share_or_so(first),
        card.sides[1],
        share(second)
    );
    let says = |other: &Arm| {
        let [first, second, _] = other.tally.sides.shares();
        format!("the first side wins {}, and the second {}", share_or_so(first), share(second))
    };
    let is_unequal = !arm.plan.swap && arm.entrant.players[0] != arm.entrant.players[1];
    let unequal = is_unequal.then(|| "The sides had different players, so this measures them too. Have them change sides to part the two.".to_owned());
    let win =
        |side: usize| arm.example(format!("A win for {}", card.sides[side]), arm.tally.sides.examples[side]);
    Finding::new(headline, detail)
        .warning(unequal)
        .warning(evidence.warnings(|arm| arm.tally.sides.score(), SLIGHT, says))
        .shown_by([win(0), win(1), arm.example("A draw", arm.tally.sides.examples[DRAW])])
}

fn better_player(arm: &Arm) -> Finding {
    let (results, names) = (&arm.tally.players, &arm.entrant.players);
    let better = usize::from(results.score().estimate < 0.5);
    let headline = match results.score().contains(0.5) {
        true => "Neither player is clearly the better".to_owned(),
        false => format!("The {} player is the better", names[better]),
    };
    let [wins, losses] = [better, 1 - better].map(|at| results.shares()[at]);
    let detail = format!(
        "Over both sides, {} wins {}, and {} wins {}.",
        names[better],
        share_or_so(wins),
        names[1 - better],
        share(losses)
    );
    Finding::new(headline, detail)
        .shown_by([arm.example(format!("A win for {}", names[better]), results.examples[better])])
}

fn games(endings: &Endings<Seen>) -> u64 {
    endings.iter().map(|seen| seen.games).sum()
}

pub fn write_ways(evidence: &Evidence<'_>, survey: &Survey, report: &mut Report) {
    let mut ways: Vec<_> = survey.ways.iter().map(|(way, endings)| (*way, endings)).collect();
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
    let headline = if ways.len() == 1 { "Every game ends the same way" } else { "How games end" };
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

//! What each piece, troop type and spell did.

use engine::{Side, Subject};

use super::Evidence;
use crate::{
    Estimate, Report,
    report::{
        Cell, Figure, Finding, Mark, Plot, Table, Tone, Unit, Warning,
        words::{count, decimal, listed, percent, points, share_moves},
    },
    stats::{Difference, Sample},
    studies::fairness::margin,
    survey::{Deed, Survey},
    tally::{DRAW, Endings},
};

/// Fewer games than this, with a subject or without it, say nothing of its effect.
const FEWEST_GAMES: u64 = 10;

/// A subject, and its place in the survey.
type Member<'a> = (usize, &'a Subject);

pub fn write(evidence: &Evidence<'_>, survey: &Survey, report: &mut Report) {
    let subjects = &evidence.card.subjects;
    let firsts = subjects
        .iter()
        .enumerate()
        .filter(|(at, subject)| subjects[..*at].iter().all(|earlier| earlier.group != subject.group));
    for (_, &Subject { group, deeds, .. }) in firsts {
        let members: Vec<Member<'_>> =
            subjects.iter().enumerate().filter(|(_, subject)| subject.group == group).collect();
        let active: Vec<_> = members
            .iter()
            .copied()
            .filter(|&(at, _)| (0..deeds.len()).any(|deed| survey.deed(at, deed).total > 0))
            .collect();
        let effects = effects(evidence, survey, &members);
        let finding = strongest(evidence, survey, &members, &effects);
        report.findings.extend(finding.or_else(|| standout(evidence, survey, &active)));
        report
            .figures
            .extend((!effects.is_empty()).then(|| effects_figure(evidence, survey, group, &effects)));
        if !active.is_empty() {
            let caption = if active.len() < members.len() {
                "The mean for a game. Those that did nothing are left out."
            } else {
                "The mean for a game."
            };
            report.figures.push(
                Figure::new(format!("{group}: what each did"), caption)
                    .table(deeds_table(evidence, survey, &active)),
            );
        }
    }
}

/// With its side, where the other side has one of the same name.
fn name(evidence: &Evidence<'_>, subject: &Subject) -> String {
    let is_a_twin = |other: &Subject| other.name == subject.name && other.side != subject.side;
    match subject.side.filter(|_| evidence.card.subjects.iter().any(is_a_twin)) {
        Some(side) => format!("{} ({})", subject.name, evidence.card.sides[side]),
        None => subject.name.clone(),
    }
}

fn deeds_table(evidence: &Evidence<'_>, survey: &Survey, members: &[Member<'_>]) -> Table {
    let Subject { group, deeds, .. } = *members[0].1;
    let most: Vec<u64> = (0..deeds.len())
        .map(|deed| members.iter().map(|&(at, _)| survey.deed(at, deed).total).fold(1, u64::max))
        .collect();
    let row = |&(at, subject): &Member<'_>| {
        let tone = Tone::of(subject.side);
        let cells = most.iter().enumerate().map(|(deed, &most)| {
            let total = survey.deed(at, deed).total;
            Cell { text: decimal(evidence.share(total), 2), bar: Some((tone, total as f64 / most as f64)) }
        });
        [Cell { text: name(evidence, subject), bar: subject.side.map(|_| (tone, 1.0)) }]
            .into_iter()
            .chain(cells)
            .collect()
    };
    Table {
        head: [&group].into_iter().chain(deeds).map(|&heading| heading.to_owned()).collect(),
        rows: members.iter().map(row).collect(),
    }
}

/// The deed in which one member is furthest ahead of the rest, by the square roots of their means: a plain
/// ratio would always pick something rare.
fn standout(evidence: &Evidence<'_>, survey: &Survey, members: &[Member<'_>]) -> Option<Finding> {
    let deeds = members.get(1)?.1.deeds;
    let contenders = (0..deeds.len()).filter_map(|deed| {
        let total = |&(at, _): &Member<'_>| survey.deed(at, deed).total;
        let best = members.iter().max_by_key(|member| total(member))?;
        let rest =
            evidence.share(members.iter().map(total).sum::<u64>() - total(best)) / (members.len() - 1) as f64;
        Some((*best, deed, evidence.share(total(best)), rest))
    });
    let lead = |(_, _, own, rest): &(Member<'_>, usize, f64, f64)| own.sqrt() - rest.sqrt();
    let ((at, subject), deed, own, rest) =
        contenders.max_by(|one, other| lead(one).total_cmp(&lead(other)))?;
    let Deed { total, squares, record } = survey.deed(at, deed);
    let mean = Sample::of_sums(evidence.arm.tally.games, total, squares).mean(1.0);
    let (name, deed) = (name(evidence, subject), deeds[deed]);
    let detail =
        format!("{name} averages {} a game, and the rest average {}.", decimal(own, 2), decimal(rest, 2));
    let example = evidence.arm.example(format!("Its record, {}", count(record.amount)), record.game());
    Some(Finding::new(format!("{deed}: {name} stands out"), detail).shown_by([example]))
        .filter(|_| mean.best_of(members.len() * deeds.len()).low > 1.25 * rest)
}

fn uses(survey: &Survey, subject: usize) -> u64 {
    survey.uses[subject].as_flattened().iter().map(|seen| seen.games).sum()
}

/// A side's mean score in some games, and the variance of that mean.
fn score(side: Side, endings: Endings<u64>) -> Option<(f64, f64)> {
    let games = Some(endings.iter().sum::<u64>()).filter(|&games| games >= FEWEST_GAMES)? as f64;
    let (wins, draws) = (endings[side.index()] as f64, endings[DRAW] as f64);
    // An imagined win and loss keep the variance above nothing.
    let (mean, square) =
        ((wins + draws / 2.0 + 1.0) / (games + 2.0), (wins + draws / 4.0 + 1.0) / (games + 2.0));
    Some(((wins + draws / 2.0) / games, (square - mean * mean) / games))
}

/// How much more a side scores when it uses a subject than when it does not. Each side is compared with
/// itself, or a spell that only the stronger side has would get the credit for its strength.
fn effect(evidence: &Evidence<'_>, survey: &Survey, subject: usize) -> Option<Estimate> {
    let all = evidence.arm.tally.sides.counts();
    let by_side = Side::BOTH.into_iter().filter_map(|side| {
        let with = survey.uses[subject][side].map(|seen| seen.games);
        let (with, without) = (score(side, with)?, score(side, [0, 1, 2].map(|end| all[end] - with[end]))?);
        Some((with.0 - without.0, (with.1 + without.1).recip()))
    });
    let (sum, weight) =
        by_side.fold((0.0, 0.0), |(sum, all), (gain, weight)| (sum + gain * weight, all + weight));
    (weight > 0.0).then(|| Estimate::from_variance(sum / weight, weight.recip()).within(-1.0, 1.0))
}

/// A subject's place in the survey, its name and its effect.
type Effect = (usize, String, Estimate);

/// The greatest first.
fn effects(evidence: &Evidence<'_>, survey: &Survey, members: &[Member<'_>]) -> Vec<Effect> {
    let mut effects: Vec<_> = members
        .iter()
        .filter_map(|&(at, subject)| Some((at, name(evidence, subject), effect(evidence, survey, at)?)))
        .collect();
    effects.sort_by(|one, other| other.2.estimate.total_cmp(&one.2.estimate));
    effects
}

fn strongest(
    evidence: &Evidence<'_>,
    survey: &Survey,
    members: &[Member<'_>],
    effects: &[Effect],
) -> Option<Finding> {
    let group = members[0].1.group;
    let (at, best, gain) = effects.iter().max_by(|one, other| one.2.low.total_cmp(&other.2.low))?;
    let is_clear = gain.best_of(effects.len()).low > 0.0;
    let greatest = effects.iter().map(|effect| effect.2).max_by(|one, other| one.high.total_cmp(&other.high));
    let open = greatest.map(Difference::of_scores).filter(|most| !is_clear && most.size.high > most.margin);
    let headline = match open {
        _ if is_clear => format!("{group}: {best} goes with winning most clearly"),
        None => format!("{group}: none goes with winning by more than {}", margin()),
        Some(_) => format!("{group}: too few games to say which goes with winning"),
    };
    let too_few = open.map(|most| {
        let question = format!("whether any of the {} goes with winning", group.to_lowercase());
        Warning::unsettled(&question, most, evidence.arm.tally.games)
    });
    let mut detail = format!(
        "When a side uses {best}, its win rate {}. Whatever else comes with it shares the credit.",
        share_moves(*gain)
    );
    let unused = listed(
        members.iter().filter(|&&(at, _)| uses(survey, at) == 0).map(|(_, subject)| name(evidence, subject)),
    );
    if !unused.is_empty() {
        detail += &format!(" Never used: {unused}.");
    }
    let won_with = Side::BOTH.into_iter().filter_map(|side| survey.uses[*at][side][side.index()].first).min();
    Some(
        Finding::new(headline, detail)
            .warning(too_few)
            .shown_by([evidence.arm.example(format!("A win with {best}"), won_with)]),
    )
}

fn effects_figure(evidence: &Evidence<'_>, survey: &Survey, group: &str, effects: &[Effect]) -> Figure {
    let mark = |(_, name, gain): &Effect| Mark::new(name, *gain, Tone::Plain, points(*gain));
    let row = |(at, name, gain): &Effect| {
        [name.clone(), percent(evidence.share(uses(survey, *at)) / 2.0), points(*gain)]
    };
    let caption = "Points of win rate when a side uses it, over when it does not, with a draw as half a win. A side \
                   that is winning may get more chances to, so compare a change before you blame one.";
    Figure::new(format!("{group}: the effect of each"), caption)
        .plot(Plot::Intervals {
            marks: effects.iter().map(mark).collect(),
            unit: Unit::Points,
            reference: Some(0.0),
        })
        .table(Table::of([group, "Sides that used it", "Effect"], effects.iter().map(row)))
}

//! How often each rule fired, and those that never did.

use engine::RuleId;

use super::Evidence;
use crate::{
    Report,
    report::{
        Bar, Figure, Finding, Plot, Table, Tone,
        words::{counted, decimal, listed, percent},
    },
    studies::checker,
    survey::Survey,
};

fn name((id, title): &(RuleId, String)) -> String {
    format!("{id} {title}")
}

pub fn write(evidence: &Evidence<'_>, survey: &Survey, report: &mut Report) {
    let rules = &evidence.card.rules;
    let (fired, idle): (Vec<_>, Vec<_>) = rules.iter().partition(|(id, _)| survey.firing(*id).times > 0);
    let Some(rarest) = fired.iter().min_by_key(|(id, _)| survey.firing(*id).seen.games) else { return };
    let seen = survey.firing(rarest.0).seen;
    let rare = format!(
        "The rarest that did is {}, in {} of games.",
        name(rarest),
        percent(evidence.share(seen.games))
    );
    let (headline, detail) = match idle.len() {
        0 => ("Every rule fired".to_owned(), rare),
        many => (
            format!("{} never fired", counted(many as u64, "rule")),
            format!("{}. {rare}", listed(idle.iter().copied().map(name))),
        ),
    };
    let warnings = evidence.checks.iter().filter_map(|check| {
        let theirs = check.arms[0].survey.as_ref()?;
        let woken = listed(idle.iter().copied().filter(|(id, _)| theirs.firing(*id).times > 0).map(name));
        (!woken.is_empty()).then(|| format!("With {} players {woken} did fire.", checker(check)))
    });
    let example = evidence.arm.example(format!("{} fires", name(rarest)), seen.first);
    report.findings.push(Finding::new(headline, detail).warning(warnings).shown_by([example]));

    let row = |rule: &(RuleId, String)| {
        let firing = survey.firing(rule.0);
        [name(rule), percent(evidence.share(firing.seen.games)), decimal(evidence.share(firing.times), 2)]
    };
    let bar = |rule: &(RuleId, String)| {
        let (firing, [label, _, times]) = (survey.firing(rule.0), row(rule));
        let note = if firing.times == 0 { "never".to_owned() } else { format!("{times} a game") };
        Bar { label, parts: vec![(Tone::Plain, evidence.share(firing.seen.games))], note }
    };
    let caption = "A bar is the share of games in which an event cited the rule. A rule that only describes the set-up, \
                   or only forbids or modifies something, is left out.";
    report.figures.push(
        Figure::new("How often each rule fired", caption)
            .plot(Plot::Bars { bars: rules.iter().map(bar).collect(), most: 1.0 })
            .table(Table::of(["Rule", "Games", "Times a game"], rules.iter().map(row)))
            .wide(),
    );
}

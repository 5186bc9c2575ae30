//! How often each rule fired, and those that were in force and never did.

use super::Evidence;
use crate::{
    Report,
    card::Rule,
    report::{
        Bar, Figure, Finding, Plot, Table, Tone, Warning,
        words::{counted, decimal, listed, percent},
    },
    studies::checker,
    survey::Survey,
};

fn name(rule: &Rule) -> String {
    rule.name.clone()
}

pub fn write(evidence: &Evidence<'_>, survey: &Survey, report: &mut Report) {
    let has_fired = |rule: &&Rule| survey.firing(rule.id).times > 0;
    let rules = evidence.card.rules.iter().filter(|rule| rule.is_in_force || has_fired(rule));
    let (fired, idle): (Vec<_>, Vec<_>) = rules.clone().partition(has_fired);
    let Some(rarest) = fired.iter().min_by_key(|rule| survey.firing(rule.id).seen.games) else { return };
    let seen = survey.firing(rarest.id).seen;
    let rare = format!(
        "The rarest that did is {}, in {} of games.",
        name(rarest),
        percent(evidence.share(seen.games))
    );
    let (headline, detail) = match idle.len() {
        0 => ("Every rule in force fired".to_owned(), rare),
        many => (
            format!("{} never fired", counted(many as u64, "rule")),
            format!("{}. {rare}", listed(idle.iter().copied().map(name))),
        ),
    };
    let warnings = evidence.checks.iter().filter_map(|check| {
        let theirs = check.arms[0].survey.as_ref()?;
        let woken = listed(idle.iter().copied().filter(|rule| theirs.firing(rule.id).times > 0).map(name));
        (!woken.is_empty())
            .then(|| Warning::players(format!("With {} players {woken} did fire.", checker(check))))
    });
    let example = evidence.arm.example(format!("{} fires", name(rarest)), seen.first);
    report.findings.push(Finding::new(headline, detail).warning(warnings).shown_by([example]));

    let row = |rule: &Rule| {
        let firing = survey.firing(rule.id);
        [name(rule), percent(evidence.share(firing.seen.games)), decimal(evidence.share(firing.times), 2)]
    };
    let bar = |rule: &Rule| {
        let (firing, [label, _, times]) = (survey.firing(rule.id), row(rule));
        let note = if firing.times == 0 { "never".to_owned() } else { format!("{times} a game") };
        Bar { label, parts: vec![(Tone::Plain, evidence.share(firing.seen.games))], note }
    };
    let caption = "A bar is the share of games in which the rule had a part in some event. Left out are rules that are \
                   not in force in this battle, and those, such as terrain's, that can work with nothing to show for it.";
    report.figures.push(
        Figure::new("How often each rule fired", caption)
            .plot(Plot::Bars { bars: rules.clone().map(bar).collect(), most: 1.0 })
            .table(Table::of(["Rule", "Games", "Times a game"], rules.clone().map(row)))
            .wide(),
    );
}

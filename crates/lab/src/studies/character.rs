//! What sort of game it is, which choices are no choice at all, and what a change does to both.

use std::collections::BTreeMap;

use engine::Pick;
use serde_json::{Value, json};

use crate::{
    Estimate, Report,
    habits::{Habits, Ratio},
    report::{
        Figure, Finding, Table,
        words::{capitalised, count, listed, share_or_so},
    },
    series::Arm,
};

/// Nothing is said of what came up fewer times than this.
const FEWEST: u64 = 30;
/// A choice is nearly never taken if its whole interval is below this, and nearly always if as near the other end.
const SELDOM: f64 = 0.05;
/// A change in a share of less than this is not a change in the game.
const SLIGHT: f64 = 0.04;

fn share(share: Estimate) -> String {
    format!("{:.0}%", 100.0 * share.estimate)
}

fn common(ratios: &BTreeMap<String, Ratio>) -> impl Iterator<Item = (&String, &Ratio)> + Clone {
    ratios.iter().filter(|(_, ratio)| ratio.whole >= FEWEST)
}

pub fn json(habits: &Habits) -> Value {
    let each = |ratios| -> Vec<Value> {
        common(ratios)
            .map(|(name, it)| json!({ "name": name, "share": it.share(), "of": it.whole }))
            .collect()
    };
    json!({ "shares": each(&habits.shares), "choices": each(&habits.choices) })
}

pub fn write(arm: &Arm, habits: &Habits, report: &mut Report) {
    let said = |(name, ratio): (&String, &Ratio)| format!("{} {name}", share(ratio.share()));
    let shares = common(&habits.shares);
    if let Some(most) = shares.clone().best_by(|(_, ratio)| ratio.share().low) {
        let sentence = |(name, ratio): (&String, &Ratio)| {
            format!("{}, give or take {:.0}.", said((name, ratio)), (100.0 * ratio.share().margin()).max(1.0))
        };
        let detail = shares.map(sentence);
        let finding =
            Finding::new(format!("What sort of game: {}", said(most)), detail.collect::<Vec<_>>().join(" "));
        report.findings.push(finding.shown_by([arm.example("A game like that", most.1.example)]));
    }

    let choices = common(&habits.choices);
    let never: Vec<_> = choices.clone().filter(|(_, it)| it.share().high < SELDOM).collect();
    let always: Vec<_> = choices.clone().filter(|(_, it)| it.share().low > 1.0 - SELDOM).collect();
    let sentence = |how: &str, which: &[(&String, &Ratio)]| {
        let each = which
            .iter()
            .map(|(name, it)| format!("{name} ({} of {} chances)", count(it.part), count(it.whole)));
        (!which.is_empty()).then(|| format!("The computer will {how} {}. ", listed(each)))
    };
    if let Some((_, first)) = never.iter().chain(&always).next() {
        let detail: String = [sentence("nearly always", &always), sentence("hardly ever", &never)]
            .into_iter()
            .flatten()
            .collect();
        let finding = Finding::new(
            "Some choices are hardly choices",
            detail + "That may be the rules, or it may be the player.",
        );
        report.findings.push(finding.shown_by([arm.example("A game with such a choice", first.example)]));
    }
    let rows: Vec<_> =
        choices.map(|(name, it)| [capitalised(name), count(it.whole), share_or_so(it.share())]).collect();
    if !rows.is_empty() {
        let caption = "Each time that a piece had such a choice, in the first of the games.";
        report
            .figures
            .push(Figure::new("Choices", caption).table(Table::of(["Choice", "Chances", "Taken"], rows)));
    }
}

pub fn write_change(changed: &Arm, [before, after]: [&Habits; 2], report: &mut Report) {
    // Each is its size, its sentence, and a game that shows it.
    let mut changes: Vec<(f64, String, Option<u64>)> = Vec::new();
    let mut compare = |was: &BTreeMap<String, Ratio>, is, words: &dyn Fn(&str, [String; 2]) -> String| {
        for (name, now) in common(is) {
            let then = was.get(name).filter(|it| it.whole >= FEWEST).map(Ratio::share);
            if let Some(then) = then.filter(|then| then.differs_from(now.share(), SLIGHT)) {
                let size = (now.share().estimate - then.estimate).abs();
                changes.push((size, words(name, [then, now.share()].map(share)), now.example));
            }
        }
    };
    compare(&before.shares, &after.shares, &|name, [then, now]| format!("{now} {name}, where it was {then}"));
    compare(&before.choices, &after.choices, &|name, [then, now]| {
        format!("The computer takes {now} of its chances to {name}, where it took {then}")
    });
    changes.sort_by(|a, b| b.0.total_cmp(&a.0));
    let new = common(&after.choices).filter(|(name, _)| !before.choices.contains_key(*name));
    changes.extend(new.map(|(name, it)| {
        (0.0, format!("The computer takes {} of its new chances to {name}", share(it.share())), it.example)
    }));
    if let Some(&(.., example)) = changes.first() {
        let detail =
            changes.iter().map(|(_, sentence, _)| format!("{sentence}.")).collect::<Vec<_>>().join(" ");
        let finding = Finding::new("It becomes a different sort of game", detail);
        report.findings.push(finding.shown_by([changed.example("A game after the change", example)]));
    }
}

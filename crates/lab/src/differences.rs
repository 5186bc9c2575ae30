//! How one battle differs from another of its game, for the title of a comparison.

use engine::Key;
use files::Setting;

use crate::{Battle, Knob, changes::in_words, knobs::ARMIES, report::words::listed};

const MOST_NAMED: usize = 3;

/// What `other` has that `base` has not, to follow "with". `None` if they differ only in their wording.
pub fn differences(base: &dyn Battle, other: &dyn Battle) -> Option<String> {
    let [before, after] = [base, other].map(|battle| battle.knobs());
    let is_a_rule = |knob: &&Knob| knob.group != ARMIES && !knob.key.starts_with("table.");
    let in_both = |knob: &Knob| [&before, &after].iter().all(|all| all.iter().any(|it| it.key == knob.key));
    let row = |knob: &Knob| knob.label.rsplit_once(": ").map_or(&*knob.label, |(row, _)| row).to_owned();

    let mut found = Vec::new();
    for knob in after.iter().filter(is_a_rule) {
        match before.iter().find(|old| old.key == knob.key) {
            None => found.push(row(knob)),
            Some(old) if old.value == knob.value => {}
            Some(_) => {
                found.push(in_words(other, &Setting { key: knob.key.clone(), value: knob.value.clone() }))
            }
        }
    }
    let dropped = before.iter().filter(is_a_rule).filter(|knob| !in_both(knob));
    found.extend(dropped.map(|knob| format!("no {}", row(knob))));
    found.dedup();

    let [before, after] = [base, other].map(|battle| battle.scenario());
    let mut parts: Vec<_> =
        [&before, &after].iter().filter_map(|all| all.as_object()).flat_map(|all| all.keys()).collect();
    parts.sort();
    parts.dedup();
    let is_named = !found.is_empty();
    let is_told = |part: &str| ["name", "text"].contains(&part) || part == "rules" && is_named;
    parts.retain(|part| before[part] != after[part] && !is_told(part));
    found.extend(
        parts.iter().map(|part| format!("changes to its {}", Key::new(part).in_words().to_lowercase())),
    );

    if found.len() > MOST_NAMED + 1 {
        let rest = found.split_off(MOST_NAMED).len();
        found.push(format!("{rest} more changes"));
    }
    (!found.is_empty()).then(|| listed(found))
}

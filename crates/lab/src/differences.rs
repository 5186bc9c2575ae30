//! How one battle differs from another of its game, for the title of a comparison.

use engine::Key;

use crate::{Battle, report::words::listed};

const MOST_NAMED: usize = 3;

/// What `other` has that `base` has not, to follow "with". `None` if they differ only in their wording.
pub fn differences(base: &dyn Battle, other: &dyn Battle) -> Option<String> {
    let [before, after] = [base, other].map(|battle| battle.scenario());
    let changed = other.house_rules_beside(&before["rules"]);
    let mut found: Vec<String> = changed.iter().map(|rule| rule.in_short.to_string()).collect();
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

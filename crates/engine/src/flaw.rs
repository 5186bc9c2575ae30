//! What can be wrong with a scenario that is well formed.

use std::{fmt, ops::Range};

use crate::{Key, RuleId};

/// Why a scenario cannot be played, and where in it the cause lies.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Flaw {
    /// Keys and indexes from the top of the file, joined by dots: `sides.0.pieces.2.at`. The file reader
    /// points at the deepest part of the path that the user wrote.
    pub path: String,
    pub message: String,
    pub rule: Option<RuleId>,
    pub help: Option<String>,
    /// If the value at `path` is a text with lines of its own, the bytes of it that are at fault.
    pub span: Option<Range<usize>>,
}

impl Flaw {
    pub fn new(path: impl Into<String>, message: impl Into<String>) -> Flaw {
        Flaw { path: path.into(), message: message.into(), rule: None, help: None, span: None }
    }

    /// A name that is none of the `known` ones. `what` is a noun, such as "troop".
    pub fn unknown<S: AsRef<str>>(
        path: impl Into<String>,
        what: &str,
        typed: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Flaw {
        Flaw::new(path, format!("unknown {what} `{typed}`")).help(suggestion(typed, known))
    }

    /// A flaw that was found in one item of a list, as a flaw of the file that has the list.
    pub fn within(self, list: &str, index: usize) -> Flaw {
        Flaw { path: format!("{list}.{index}.{}", self.path), ..self }
    }

    pub fn rule(self, rule: RuleId) -> Flaw {
        Flaw { rule: Some(rule), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Flaw {
        Flaw { help: Some(help.into()), ..self }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.rule.map_or(Ok(()), |rule| write!(f, " (rule {rule})"))
    }
}

/// The known name that `typed` is most likely a slip for, if any is close.
pub fn nearest<S: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    const LONGEST: usize = 80;
    let typed = Key::new(&typed.chars().take(LONGEST).collect::<String>());
    let likeness = |name: &S| {
        let name = Key::new(name.as_ref());
        let contained = typed.len() > 2 && name.contains(&*typed);
        strsim::normalized_damerau_levenshtein(&typed, &name) + if contained { 0.4 } else { 0.0 }
    };
    let scored = known.into_iter().map(|name| (likeness(&name), name)).filter(|(score, _)| *score >= 0.5);
    scored.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, name)| name)
}

/// "did you mean …?", or the whole list when nothing is close.
pub fn suggestion<S: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = S>) -> String {
    let known: Vec<S> = known.into_iter().collect();
    let names: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    match nearest(typed, &names) {
        Some(name) => format!("did you mean `{name}`?"),
        None if names.is_empty() => "there are none to choose from".to_owned(),
        None => format!("choose from: {}", names.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_gets_the_nearest_name_and_nonsense_gets_the_list() {
        let known = ["turn_limit", "extra_scraps"];
        assert_eq!(suggestion("turn_limt", known), "did you mean `turn_limit`?");
        assert_eq!(suggestion("scraps", known), "did you mean `extra_scraps`?");
        assert_eq!(suggestion("zzz", known), "choose from: turn_limit, extra_scraps");
    }
}

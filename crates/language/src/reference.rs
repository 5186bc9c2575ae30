//! Every word that a game's special rules may use, for the editor and the manual.

use std::fmt::Write;

use engine::house_rules::to_json;
use serde::Serialize;
use ts_rs::TS;

use crate::{Dialect, Host, List, Role, Sign, Type, common::COMMON};

/// Words that are used alike.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "WordGroup")]
pub struct Group {
    pub title: &'static str,
    /// How they are used.
    pub text: &'static str,
    /// The words that a line begins with when it names one of these, such as `change`. Empty for values and verbs.
    pub after: &'static [&'static str],
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "WordEntry")]
pub struct Entry {
    pub name: String,
    /// The names of what it is given.
    pub takes: Vec<&'static str>,
    /// How many of those, from the first, cannot be left out.
    pub needs: usize,
    /// Such as "a length".
    pub gives: Option<String>,
    pub text: String,
}

const GROUPS: [(&str, &str, &[&str], &[Role]); 8] = [
    ("Values", "Read one as `piece.name` or `name(one, other)`.", &[], &[Role::Value, Role::Measure]),
    ("Values that can be set", "Read one, or set it with `=`, `+=` or `-=`.", &[], &[Role::Store]),
    ("Quantities", "Read one, or `change` it.", &["change"], &[Role::Quantity]),
    ("Permissions", "Read one, or `change` it to `yes` or `no`.", &["change"], &[Role::Permission]),
    ("Verbs", "Write one on a line of its own. It is done at once.", &[], &[Role::Verb]),
    (
        "Steps",
        "Write one as a verb, or write a rule that comes `before` it, `after` it or `instead of` it.",
        &["before", "after", "when", "instead of"],
        &[Role::Step],
    ),
    ("Moments", "Write a rule for `when` one happens.", &["when", "after"], &[Role::Moment]),
    (
        "Dice",
        "Write a rule for `when` one has fallen. It may read and set `die`.",
        &["when", "after"],
        &[Role::Die],
    ),
];

impl Type {
    /// "a length". `list` gives the noun of a list of words.
    pub(crate) fn in_words(self, piece: &str, list: impl Fn(u8) -> String) -> String {
        let a = |noun: &str| {
            format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" })
        };
        match self {
            Type::Truth => "yes or no".to_owned(),
            Type::Number => a("number"),
            Type::Length => a("length"),
            Type::Dice => "dice".to_owned(),
            Type::Piece => a(piece),
            Type::Side => a("side"),
            Type::Place => a("place"),
            Type::Word(index) => a(&list(index)),
            Type::Somewhere => a(piece) + " or a place",
            Type::Amount => a("number or a length"),
        }
    }
}

fn groups(dialect: &Dialect, signs: &[Sign]) -> Vec<Group> {
    let list = |index: u8| {
        let (List::Fixed { noun, .. } | List::Table { noun, .. }) = dialect.lists[usize::from(index)];
        noun.to_owned()
    };
    let entry = |sign: &Sign| Entry {
        name: sign.name.to_owned(),
        takes: sign.takes.iter().map(|(name, ..)| *name).collect(),
        needs: sign.takes.iter().filter(|(.., may_lack)| !may_lack).count(),
        gives: sign.gives.map(|gives| gives.in_words(dialect.noun, list)),
        text: sign.text.to_owned(),
    };
    let group = |&(title, text, after, roles): &(_, _, _, &[Role])| Group {
        title,
        text,
        after,
        entries: signs.iter().filter(|sign| roles.contains(&sign.role)).map(entry).collect(),
    };
    GROUPS.iter().map(group).filter(|group| !group.entries.is_empty()).collect()
}

/// The words of every game.
pub fn common() -> Vec<Group> {
    let signs: Vec<Sign> = COMMON.iter().map(|word| word.sign).collect();
    let mut groups =
        groups(&Dialect { noun: "piece", lists: &[], openings: &[], shares_phases: false }, &signs);
    groups.iter_mut().for_each(|group| group.title = "Values in every game");
    groups
}

/// The words of one game, under its usual rules.
pub fn of<H: Host>(definition: &H::Definition) -> Vec<Group> {
    let (dialect, rules) = (&H::DIALECT, to_json(&H::usual_rules(definition)));
    let plain = |name: &str, text: String| Entry {
        name: name.to_owned(),
        takes: Vec::new(),
        needs: 0,
        gives: None,
        text,
    };
    let openings = Group {
        title: "Times to act",
        text: "An action is `instead of` one, and uses it up, or `during` one, and each piece may take it once.",
        after: &["during", ") instead of"],
        entries: dialect.openings.iter().map(|(name, text)| plain(name, (*text).to_owned())).collect(),
    };
    let quoted =
        |words: Vec<&str>| words.iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ");
    let list = |list: &List| match *list {
        List::Fixed { noun, words: [] } => plain(noun, "Those that the game's file names.".to_owned()),
        List::Fixed { noun, words } => plain(noun, format!("{}.", quoted(words.to_vec()))),
        List::Table { noun, key } => {
            let rows = rules[key].as_object().cloned().unwrap_or_default();
            let columns = crate::compile::columns_of(&H::schema(definition)["properties"]["rules"], key);
            let [rows, columns] = [
                rows.keys().map(String::as_str).collect(),
                columns.iter().map(|(name, _)| &**name).collect(),
            ]
            .map(quoted);
            plain(noun, format!("A row of `{key}`: {rows}. Its columns are {columns}."))
        }
    };
    let lists = Group {
        title: "Lists",
        text: "Write one of their words as it is, with no quotes. Read a row's column as `row.column`.",
        after: &[],
        entries: dialect.lists.iter().map(list).collect(),
    };
    let signs: Vec<Sign> = H::words().iter().map(|word| word.sign).collect();
    let mut all = [vec![openings], groups(dialect, &signs), vec![lists]].concat();
    all.retain(|group| !group.entries.is_empty());
    all
}

/// As a part of the manual.
pub fn markdown(groups: &[Group]) -> String {
    let mut page = String::new();
    for Group { title, text, entries, .. } in groups {
        let _ = write!(page, "\n### {title}\n\n{text}\n\n| Word | Meaning |\n|---|---|\n");
        for Entry { name, takes, needs, gives, text } in entries {
            let takes: Vec<String> = takes
                .iter()
                .enumerate()
                .map(|(at, name)| format!("{name}{}", if at < *needs { "" } else { "?" }))
                .collect();
            let takes = if takes.is_empty() { String::new() } else { format!("({})", takes.join(", ")) };
            let gives = gives.as_ref().map(|gives| format!(": {gives}")).unwrap_or_default();
            let _ = writeln!(page, "| `{name}{takes}`{gives} | {text} |");
        }
    }
    page
}

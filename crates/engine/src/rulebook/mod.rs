//! A game's rulebook, filled in with the values in force.
//!
//! The source is plain text. Blank lines part its blocks:
//!
//! - `# Core rules` opens a part, and `## H4 Lob` a rule.
//! - A paragraph that opens with `Ruling:` or `Ours:` is of that kind, and any other is the designer's.
//!   One that opens with `- ` is a list, with an item for each line that does. `Ours:` may stand before it.
//! - `{lob_fumble}` or `{troops.knights.move}` is the value in force, and `{3"}` a fixed length. `{+scrap}` has its
//!   sign, and `{coins coin}` is "1 coin" or "4 coins".
//! - `[?capture=held words]` is those words only under that option, number, `true` or `false`. `[?back_off words]`
//!   needs the key to be neither false nor 0, and `[?!back_off words]` is the opposite. They nest.
//! - `{table troops: name, move=Move, rank}` as a block shows those columns of a table of rules.
//! - `{each roles: Specialist, Rules} {.name} | words` is a table with those cells for each row, whose own keys begin
//!   with a dot. With no cells, it has those of the one before.
//! - `### In brief` ends a rule. What follows stands for it on the sheets, and there a condition may also be the id
//!   of a rule that is in force, or a fact of [`InPlay`]. Leave it empty for a rule that no real table needs.

mod brief;
mod template;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{
    Game, RuleId, Text,
    house_rules::{settings, shown, to_json},
    typed::ParseError,
};
pub use brief::{Brief, InPlay};
use template::Template;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Rulebook {
    pub title: String,
    pub credit: String,
    pub sections: Vec<Section>,
}

/// One numbered rule.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Section {
    /// The part of the book that it is in.
    pub part: String,
    pub id: RuleId,
    pub title: String,
    pub blocks: Vec<Block>,
    /// The house-rule keys of this rule. A table's cells are here only when changed.
    pub keys: Vec<KeyInForce>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Block {
    Paragraph { origin: Origin, text: Text },
    List { origin: Origin, items: Vec<Text> },
    Table { head: Vec<String>, rows: Vec<Vec<Text>> },
}

/// Whose word a statement is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Designer,
    /// Our reading, where the designer is silent or can be read two ways.
    Ruling,
    /// Our own content.
    Ours,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct KeyInForce {
    /// As `--set` takes it.
    pub key: String,
    pub description: String,
    pub value: Text,
    /// The usual value, if this game changes it.
    pub original: Option<Text>,
}

/// A slip in a rulebook's source, or rules that are not this game's.
#[derive(Debug, thiserror::Error)]
pub enum RulebookError {
    #[error("`{0}` has no title")]
    NoTitle(String),
    #[error("the rulebook has text before its first rule")]
    NoRule,
    #[error("an open brace in `{0}`")]
    OpenBrace(String),
    #[error("`{0}` has a condition that is not `[?key=option words]`")]
    Condition(String),
    #[error("the rulebook cites `{0}`, which is not a key")]
    UnknownKey(String),
    #[error("`{0}` has no columns")]
    NoColumns(String),
    #[error(transparent)]
    Id(#[from] ParseError),
    #[error(transparent)]
    Rules(#[from] serde_json::Error),
}

type Result<T> = std::result::Result<T, RulebookError>;

impl Rulebook {
    /// A game's rulebook under `rules`.
    pub fn of<G: Game>(definition: &G::Definition, rules: &Value) -> Result<Rulebook> {
        let (about, usual) = (G::about(definition), to_json(&G::usual_rules(definition)));
        let template = Template::new::<G>(definition, rules, InPlay::default())?;
        let section = |rule: &Source<'_>| {
            let keys = keys(rule.id, rules, &usual, &template.schema);
            Ok(rule.section(template.blocks(&rule.in_full, true)?, keys))
        };
        let mut sections: Vec<Section> =
            Source::parse(&source_of::<G>(definition))?.iter().map(section).collect::<Result<_>>()?;
        let with_keys =
            |it: &Section| Section { keys: keys(it.id, rules, &usual, &template.schema), ..it.clone() };
        sections.extend(template.special.iter().map(with_keys));
        sections.sort_by_key(|section| !section.id.is_an_authors());
        Ok(Rulebook { title: about.title.clone(), credit: about.credit.clone(), sections })
    }
}

fn source_of<G: Game>(definition: &G::Definition) -> String {
    format!("{}\n\n{}", G::about(definition).rulebook, include_str!("../../rulebook.md")).replace('\r', "")
}

/// One rule, in blocks that have yet to be filled in.
struct Source<'a> {
    part: &'a str,
    id: RuleId,
    title: &'a str,
    in_full: Vec<&'a str>,
    brief: Option<Vec<&'a str>>,
}

impl Source<'_> {
    fn parse(source: &str) -> Result<Vec<Source<'_>>> {
        let (mut part, mut rules) = ("", Vec::new());
        for block in source.split("\n\n").map(str::trim).filter(|block| !block.is_empty()) {
            if let Some(title) = block.strip_prefix("# ") {
                part = title;
            } else if let Some(heading) = block.strip_prefix("## ") {
                let (id, title) =
                    heading.split_once(' ').ok_or_else(|| RulebookError::NoTitle(block.to_owned()))?;
                rules.push(Source { part, id: id.parse()?, title, in_full: Vec::new(), brief: None });
            } else {
                let rule = rules.last_mut().ok_or(RulebookError::NoRule)?;
                match block {
                    "### In brief" => rule.brief = Some(Vec::new()),
                    _ => rule.brief.as_mut().unwrap_or(&mut rule.in_full).push(block),
                }
            }
        }
        Ok(rules)
    }

    fn section(&self, blocks: Vec<Block>, keys: Vec<KeyInForce>) -> Section {
        Section { part: self.part.to_owned(), id: self.id, title: self.title.to_owned(), blocks, keys }
    }
}

fn keys(rule: RuleId, rules: &Value, usual: &Value, schema: &Value) -> Vec<KeyInForce> {
    let rule = rule.to_string();
    let of_this_rule = settings(rules, schema).into_iter().filter(|key| key.schema["x-rule"] == rule);
    of_this_rule
        .filter_map(|setting| {
            let usual = setting.path.iter().fold(usual, |value, key| &value[key]);
            let is_special = setting.path[0] == "special";
            let usual = if is_special { &setting.schema["default"] } else { usual };
            let original = (usual != setting.value
                && (usual.as_f64().is_none() || usual.as_f64() != setting.value.as_f64()))
            .then(|| shown(usual, setting.schema));
            (setting.path.len() < 3 || is_special || original.is_some()).then(|| KeyInForce {
                key: setting.path.join("."),
                description: setting.schema["description"].as_str().unwrap_or_default().replace('\n', " "),
                value: shown(setting.value, setting.schema),
                original,
            })
        })
        .collect()
}

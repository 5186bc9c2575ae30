//! A game's rulebook, filled in with the values in force.
//!
//! The source is plain text. Blank lines part its blocks:
//!
//! - `# Core rules` opens a part, and `## H4 Lob` a rule.
//! - A paragraph that opens with `Ruling:` or `Ours:` is of that kind, and any other is the designer's.
//!   One that opens with `- ` is a list, with an item for each line that does. `Ours:` may stand before it.
//! - `{lob_fumble}` or `{troops.knights.move}` is the value in force, and `{3"}` a fixed length.
//! - `[?capture=held words]` is those words only under that option, or that `true` or `false`.
//! - `{table troops: name, move=Move, rank}` as a block shows those columns of a table of rules.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{
    Game, Key, RuleId, Span, Text,
    house_rules::{choices, schema_within, settings, to_json, when_present},
    length, text,
    typed::ParseError,
};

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
    #[error("the table `{table}` has no column `{column}`")]
    UnknownColumn { table: String, column: String },
    #[error(transparent)]
    Id(#[from] ParseError),
    #[error(transparent)]
    Rules(#[from] serde_json::Error),
}

type Result<T> = std::result::Result<T, RulebookError>;

const COMMON: &str = include_str!("../rulebook.md");

impl Rulebook {
    /// A game's rulebook under `rules`.
    pub fn of<G: Game>(definition: &G::Definition, rules: &Value) -> Result<Rulebook> {
        let source = format!("{}\n\n{COMMON}", G::about(definition).rulebook);
        Rulebook::from_source::<G>(definition, &source, rules)
    }

    /// Another text in the same format, such as a reference sheet.
    pub fn from_source<G: Game>(definition: &G::Definition, source: &str, rules: &Value) -> Result<Rulebook> {
        let (usual, schema) =
            (&to_json(&G::usual_rules(definition)), &G::schema(definition)["properties"]["rules"]);
        let (about, worded) = (G::about(definition), &to_json(&G::worded(G::Rules::deserialize(rules)?)));
        let sections = InForce { rules, worded, usual, schema }.sections(source)?;
        Ok(Rulebook { title: about.title.clone(), credit: about.credit.clone(), sections })
    }
}

struct InForce<'a> {
    rules: &'a Value,
    /// What the text quotes. A stock wording that has followed a number is not itself a house rule.
    worded: &'a Value,
    usual: &'a Value,
    schema: &'a Value,
}

impl InForce<'_> {
    fn sections(&self, source: &str) -> Result<Vec<Section>> {
        let (mut part, mut sections) = (String::new(), Vec::<Section>::new());
        for block in source.replace('\r', "").split("\n\n").map(str::trim).filter(|block| !block.is_empty()) {
            if let Some(title) = block.strip_prefix("# ") {
                part = title.to_owned();
            } else if let Some(heading) = block.strip_prefix("## ") {
                let (id, title) =
                    heading.split_once(' ').ok_or_else(|| RulebookError::NoTitle(block.to_owned()))?;
                let (id, part, title) = (id.parse()?, part.clone(), title.to_owned());
                sections.push(Section { part, id, title, blocks: Vec::new(), keys: self.keys(id) });
            } else {
                let section = sections.last_mut().ok_or(RulebookError::NoRule)?;
                section.blocks.push(self.block(block)?);
            }
        }
        Ok(sections)
    }

    fn block(&self, source: &str) -> Result<Block> {
        if let Some(table) = source.strip_prefix("{table ").and_then(|rest| rest.strip_suffix('}')) {
            return self.table(table);
        }
        let marks = [("Ruling:", Origin::Ruling), ("Ours:", Origin::Ours)];
        let marked =
            marks.iter().find_map(|(mark, origin)| Some((*origin, source.strip_prefix(mark)?.trim())));
        let (origin, body) = marked.unwrap_or((Origin::Designer, source));
        Ok(match body.strip_prefix("- ") {
            Some(list) => {
                let items = list.split("\n- ").map(|item| self.fill(item)).collect::<Result<_>>()?;
                Block::List { origin, items }
            }
            None => Block::Paragraph { origin, text: self.fill(body)? },
        })
    }

    fn fill(&self, source: &str) -> Result<Text> {
        let source = self.applicable(source)?.split_whitespace().collect::<Vec<_>>().join(" ");
        let (mut text, mut rest) = (Text::default(), source.as_str());
        while let Some((words, tail)) = rest.split_once('{') {
            let (path, tail) =
                tail.split_once('}').ok_or_else(|| RulebookError::OpenBrace(source.clone()))?;
            text.push(words);
            match path.strip_suffix('"').and_then(|inches| inches.parse::<f64>().ok()) {
                Some(inches) => text.push(length(inches)),
                None => text.push(self.find(path).map(|(value, schema)| shown(value, schema))?),
            }
            rest = tail;
        }
        Ok(text.then(rest))
    }

    /// The source without what is said only under other options.
    fn applicable(&self, source: &str) -> Result<String> {
        let (mut kept, mut rest) = (String::new(), source);
        while let Some((before, tail)) = rest.split_once("[?") {
            let slip = || RulebookError::Condition(source.to_owned());
            let (within, tail) = tail.split_once(']').ok_or_else(slip)?;
            let (path, within) = within.split_once('=').ok_or_else(slip)?;
            let (option, words) = within.split_once(char::is_whitespace).ok_or_else(slip)?;
            let applies = match self.find(path)? {
                (Value::Bool(yes), _) => option.parse::<bool>().map_err(|_| slip())? == *yes,
                (value, schema) if choices(schema).contains(&option) => value == option,
                _ => return Err(slip()),
            };
            kept.extend([before, if applies { words } else { "" }]);
            rest = tail;
        }
        Ok(kept + rest)
    }

    fn find(&self, path: &str) -> Result<(&Value, &Value)> {
        path.split('.')
            .try_fold((self.worded, self.schema), |(value, schema), key| {
                Some((value.get(key).unwrap_or(&Value::Null), schema_within(schema, key)?))
            })
            .ok_or_else(|| RulebookError::UnknownKey(path.to_owned()))
    }

    fn table(&self, source: &str) -> Result<Block> {
        let (path, columns) =
            source.split_once(':').ok_or_else(|| RulebookError::NoColumns(source.to_owned()))?;
        let (table, schema) = self.find(path)?;
        let (mut head, mut cells) = (Vec::new(), Vec::new());
        for column in columns.split(',').map(str::trim) {
            let (field, heading) = column.split_once('=').map_or((column, None), |(f, h)| (f, Some(h)));
            let cell = schema_within(&schema["additionalProperties"], field);
            let unknown =
                || RulebookError::UnknownColumn { table: path.to_owned(), column: field.to_owned() };
            cells.push((field, cell.ok_or_else(unknown)?));
            head.push(heading.map_or_else(|| Key::new(field).in_words(), str::to_owned));
        }
        let row = |row: &Value| cells.iter().map(|(field, schema)| shown(&row[field], schema)).collect();
        Ok(Block::Table {
            head,
            rows: table.as_object().into_iter().flat_map(|rows| rows.values()).map(row).collect(),
        })
    }

    fn keys(&self, rule: RuleId) -> Vec<KeyInForce> {
        let rule = rule.to_string();
        let of_this_rule =
            settings(self.rules, self.schema).into_iter().filter(|key| key.schema["x-rule"] == rule);
        of_this_rule
            .filter_map(|setting| {
                let usual = setting.path.iter().fold(self.usual, |value, key| &value[key]);
                let original = (usual != setting.value).then(|| shown(usual, setting.schema));
                (setting.path.len() < 3 || original.is_some()).then(|| KeyInForce {
                    key: setting.path.join("."),
                    description: setting.schema["description"]
                        .as_str()
                        .unwrap_or_default()
                        .replace('\n', " "),
                    value: shown(setting.value, setting.schema),
                    original,
                })
            })
            .collect()
    }
}

/// A value of the rules, as a reader would write it.
pub fn shown(value: &Value, schema: &Value) -> Text {
    let schema = when_present(schema);
    match value {
        Value::Null => text!["–"],
        Value::Bool(yes) => text![if *yes { "yes" } else { "no" }],
        Value::Number(number) => match number.as_f64().unwrap_or_default() {
            inches if schema["x-unit"] == "inches" => text![Span::Length { inches }],
            number => text![number.to_string().replace('-', "−")],
        },
        Value::String(words) => text![words],
        Value::Array(items) => listed(items.iter().map(|item| shown(item, &schema["items"]))),
        Value::Object(table) => listed(table.iter().map(|(key, value)| {
            text![
                key.replace('_', " "),
                " ",
                shown(value, schema_within(schema, key).unwrap_or(&Value::Null))
            ]
        })),
    }
}

fn listed(items: impl Iterator<Item = Text>) -> Text {
    items.reduce(|list, item| text![list, ", ", item]).unwrap_or_else(|| text!["–"])
}

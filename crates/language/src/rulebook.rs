//! The prose of special rules, as parts of the rulebook.

use engine::{
    Text,
    house_rules::shown,
    length,
    rulebook::{Block, Origin, Section},
    text,
    typed::{Length, Unit},
};
use serde_json::{Value as Json, json};

use crate::{
    Page, SpecialRules,
    code::rule_id,
    mistake::{Mistake, Result},
    settings::SpecialRule,
    text::{Prose, syntax::Literal},
};

impl SpecialRules {
    /// A section for each rule, with the numbers in force, which are added to `schema`.
    pub fn sections(&self, schema: &mut Json) -> Vec<Section> {
        self.describe(schema);
        let sections = |(_, row, page, first): (_, _, Page, u8)| {
            let by = page.author.as_ref().map(|author| format!(", by {author}")).unwrap_or_default();
            page.sections(row, first, &format!("Special rule: {}{by}", page.title))
        };
        self.pages().unwrap_or_default().into_iter().flat_map(sections).collect()
    }
}

impl Page {
    pub(crate) fn sections(&self, row: &SpecialRule, first: u8, part: &str) -> Vec<Section> {
        let section = |(index, rule): (u8, &crate::text::Rule)| {
            let mut blocks = Vec::new();
            for prose in self.preface.iter().filter(|_| index == first).chain(&rule.prose) {
                let (origin, text) =
                    (Origin::Designer, self.filled(prose, row).unwrap_or_else(|_| text![&prose.words]));
                match blocks.last_mut() {
                    Some(Block::List { items, .. }) if prose.is_item => items.push(text),
                    _ if prose.is_item => blocks.push(Block::List { origin, items: vec![text] }),
                    _ => blocks.push(Block::Paragraph { origin, text }),
                }
            }
            Section {
                part: part.to_owned(),
                id: rule_id(index),
                title: rule.title.clone(),
                blocks,
                keys: Vec::new(),
            }
        };
        (first..).zip(&self.rules).map(section).collect()
    }

    /// Its first paragraph, with its own numbers.
    pub fn summary(&self) -> Text {
        self.blurb().and_then(|prose| self.filled(prose, &SpecialRule::default()).ok()).unwrap_or_default()
    }

    /// As much of that as a file's `text` takes.
    pub fn summary_in_brief(&self) -> String {
        self.summary().to_string().chars().take(1000).collect()
    }

    /// With each `{number}` as it is in force, and each `{6"}` a length.
    pub(crate) fn filled(&self, prose: &Prose, row: &SpecialRule) -> Result<Text> {
        let (numbers, mut text, mut rest) = (self.numbers()?, Text::default(), prose.words.as_str());
        while let Some((words, (blank, tail))) =
            rest.split_once('{').and_then(|(words, tail)| Some((words, tail.split_once('}')?)))
        {
            let key = blank.trim().to_lowercase();
            let value = match (numbers.iter().find(|number| number.key == key), blank.parse::<Length>()) {
                (Some(number), _) => {
                    let schema = if let Literal::Length(_) = number.usual.literal {
                        json!({ "x-unit": "inches" })
                    } else {
                        Json::Null
                    };
                    shown(
                        &row.numbers
                            .get(&key)
                            .map_or_else(|| number.usual.literal.json(), engine::house_rules::to_json),
                        &schema,
                    )
                }
                (None, Ok(typed)) => text![length(typed.to(Unit::Inches))],
                (None, Err(_)) => {
                    let message =
                        format!("the prose quotes `{blank}`, which is not one of this file's numbers");
                    return Err(Mistake::unknown(
                        &prose.span,
                        message,
                        &key,
                        numbers.iter().map(|number| &number.key),
                    ));
                }
            };
            (text, rest) = (text![text, words, value], tail);
        }
        Ok(text.then(rest))
    }
}

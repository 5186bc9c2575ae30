//! What is written on each card.

use engine::house_rules::to_json;
use engine::rulebook::Block;
use engine::{RuleId, Text};
use serde::Serialize;
use ts_rs::TS;

use crate::Homebrew;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CardScene {
    pub name: String,
    /// What it does, and the rule that says so.
    pub text: Text,
    pub rule: Option<RuleId>,
}

impl Homebrew {
    /// A card has the paragraph that begins with its name, or else the first of the rule in which it is played.
    pub(super) fn card_faces(&self) -> &[CardScene] {
        self.card_faces.get_or_init(|| {
            let sections = self.book.sections(&to_json(self.rules()));
            let paragraphs = sections.iter().flat_map(|section| {
                let texts = section.blocks.iter().flat_map(|block| match block {
                    Block::Paragraph { text, .. } => std::slice::from_ref(text),
                    Block::List { items, .. } => items,
                    Block::Table { .. } => &[],
                });
                texts.map(|text| (Some(section.id), text))
            });
            let face = |card: u8| {
                let (name, played_in) = (self.card_name(card), self.program.rule_of_card(card));
                let is_its_own = |(_, text): &(_, &Text)| {
                    text.to_string().to_lowercase().starts_with(&name.to_lowercase())
                };
                let found = paragraphs
                    .clone()
                    .find(is_its_own)
                    .or_else(|| paragraphs.clone().find(|(rule, _)| *rule == played_in));
                let (rule, text) =
                    found.map_or((played_in, Text::default()), |(rule, text)| (rule, text.clone()));
                CardScene { name, text, rule }
            };
            (0..self.program.card_keys().count() as u8).map(face).collect()
        })
    }
}

//! The rulebook cut down to one battle, for its sheets.

use super::{
    Block, Result, Section, Source, source_of,
    template::{Template, is_on},
};
use crate::{
    Key, Measures, RuleId,
    house_rules::{HouseRule, to_json},
};

/// What one battle has of all that its game's rules provide for.
#[derive(Clone, Debug, Default)]
pub struct InPlay {
    /// Each of the game's own conditions, such as `woods`, and whether it holds.
    pub facts: Vec<(String, bool)>,
    /// The rows that it uses, for each table of rules that it may not use the whole of.
    pub rows: Vec<(&'static str, Vec<Key>)>,
    /// What a rule must say that is not among the values of the rules. It comes first in that rule.
    pub blocks: Vec<(RuleId, Block)>,
}

impl InPlay {
    pub fn given(mut self, facts: impl IntoIterator<Item = (impl Into<String>, bool)>) -> InPlay {
        self.facts.extend(facts.into_iter().map(|(fact, holds)| (fact.into(), holds)));
        self
    }

    pub(super) fn has_row(&self, table: &str, key: &str) -> bool {
        self.rows.iter().all(|(name, used)| *name != table || used.iter().any(|used| &**used == key))
    }
}

/// Every rule that is in force in a battle, and no other.
#[derive(Clone, Debug)]
pub struct Brief {
    /// A rule that the rulebook does not give in brief is here in full.
    pub sections: Vec<Section>,
    /// Those that bear on this battle.
    pub house_rules: Vec<HouseRule>,
}

impl Brief {
    pub fn of<G: Measures>(game: &G, in_play: InPlay) -> Result<Brief> {
        let (definition, rules) = (game.definition(), &to_json(game.scenario())["rules"]);
        let source = source_of::<G>(definition);
        let mut book = Source::parse(&source)?;
        book.sort_by_key(|rule| !rule.id.is_common());
        let in_force = book.iter().map(|rule| (rule.id.to_string(), game.is_in_force(rule.id)));
        let template = Template::new::<G>(definition, rules, in_play.given(in_force))?;
        let mut sections = Vec::new();
        for rule in &book {
            let (is_in_force, sources) = (game.is_in_force(rule.id), rule.brief.as_ref());
            let own = template.in_play.blocks.iter().filter(|(id, _)| *id == rule.id);
            let mut blocks: Vec<Block> = own.map(|(_, block)| block.clone()).collect();
            blocks.extend(template.blocks(sources.unwrap_or(&rule.in_full), is_in_force)?);
            if is_in_force && !blocks.is_empty() {
                sections.push(rule.section(blocks, Vec::new()));
            }
        }
        sections.extend(template.special.iter().cloned());
        sections.sort_by_key(|section| !section.id.is_an_authors());
        let mut house_rules =
            HouseRule::between(&to_json(&G::usual_rules(definition)), rules, &template.schema);
        house_rules.retain(|HouseRule { path, rule, .. }| match &path[..] {
            [table, row, ..] if !template.in_play.has_row(table, row) => false,
            [table, ..] if table == "special" => true,
            // It may be the very reason why its rule is off.
            _ if !is_on(path.iter().fold(rules, |value, key| &value[key])) => true,
            _ => (template.named.borrow().get(&path.join(".")).copied())
                .unwrap_or_else(|| rule.is_none_or(|rule| game.is_in_force(rule))),
        });
        Ok(Brief { sections, house_rules })
    }
}

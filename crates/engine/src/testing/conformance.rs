//! The contract that every game is held to.

use std::{collections::BTreeSet, fs, path::Path};

use serde_json::{Value, json};

use super::{inspect::Inspector, random_house_rules};
use crate::{
    Complete, Flaw, RuleId, Stream,
    house_rules::{allows, settings, to_json},
    rulebook::Rulebook,
};

/// One suite for every game: seeded play, random and sensible, under the usual rules and random ones.
///
/// At each step it checks that candidates are legal, that mangled or stale actions cause no panic and
/// change nothing when refused, that the game's audit holds, that a position survives a round trip, and
/// that no viewer can tell apart two states that differ only in secrets. Each game must end, and replay
/// from its steps to the same state.
#[derive(Clone, Copy, Debug)]
pub struct Conformance {
    /// Games of each scenario. Every second one has random house rules.
    pub games: u64,
    /// Shortens the games, for a rule set whose steps are dear.
    pub turn_limit: Option<u32>,
    /// The dearer checks run on about one step in this many.
    pub inspect_one_in: usize,
}

impl Default for Conformance {
    fn default() -> Self {
        Conformance { games: 8, turn_limit: None, inspect_one_in: 8 }
    }
}

impl Conformance {
    /// Plays the scenarios, and panics at the first breach.
    pub fn run<G: Complete>(&self, definition: &G::Definition, scenarios: &[G::Scenario]) {
        let mut cited = BTreeSet::new();
        let (usual_schema, mut book) =
            (G::schema(definition)["properties"]["rules"].take(), rule_ids::<G>(definition));
        for (number, scenario) in scenarios.iter().enumerate() {
            let (mut usual, mut schema) = (to_json(scenario), usual_schema.clone());
            book.extend(
                G::special_sections(definition, &usual["rules"], &mut schema)
                    .iter()
                    .map(|section| section.id),
            );
            if let Some(turns) = self.turn_limit {
                usual["rules"]["turn_limit"] = json!(turns);
            }
            let (mut has_secrets, mut hid_something) = (false, false);
            for index in 0..self.games {
                let mut stream = Stream::numbered(number as u64, index);
                let game = match index % 2 {
                    0 => set_up::<G>(definition, &usual).expect("the scenario is flawed"),
                    _ => house_ruled::<G>(definition, &usual, &schema, &mut stream),
                };
                // Shown only when a test fails, to say which game it was.
                println!(
                    "{}, game {index}: {}",
                    usual["name"],
                    changes(&usual, &to_json(game.scenario()), &schema)
                );
                let mut inspector = Inspector::new(&game, self.inspect_one_in, stream, &mut cited);
                inspector.play(index / 2);
                has_secrets |= game.has_secrets();
                hid_something |= inspector.saw_a_secret;
            }
            assert!(has_secrets || !hid_something, "{} has secrets, and says it has none", usual["name"]);
        }
        assert!(cited.is_subset(&book), "cited, but not in the rulebook: {:?}", &cited - &book);
    }

    /// Checks that the rulebook fills in, that each number in the rules has a range and a description,
    /// and that each of the game's rules has a test under `tests` whose name begins with its id, as in `h4_`.
    pub fn check_rulebook<G: Complete>(definition: &G::Definition, tests: impl AsRef<Path>) {
        let (rules, book) = (to_json(&G::usual_rules(definition)), rule_ids::<G>(definition));
        let schema = G::schema(definition)["properties"]["rules"].take();
        for setting in settings(&rules, &schema) {
            let (key, schema) = (setting.path.join("."), setting.schema);
            assert!(schema["description"].is_string(), "`{key}` has no description");
            let rule = schema["x-rule"].as_str().and_then(|id| id.parse().ok());
            assert!(rule.is_some_and(|rule| book.contains(&rule)), "`{key}` belongs to no rule in the book");
            if allows(schema, "number") || allows(schema, "integer") {
                let range = schema["minimum"].as_f64().zip(schema["maximum"].as_f64());
                let (least, most) = range.unwrap_or_else(|| panic!("`{key}` has no range"));
                let within = setting.value.as_f64().is_none_or(|value| (least..=most).contains(&value));
                assert!(within, "the default of `{key}` is outside its range");
            }
        }
        let tested = rules_tested_under(tests.as_ref());
        let untested: BTreeSet<_> =
            book.difference(&tested).copied().filter(|rule| !rule.is_common()).collect();
        assert!(untested.is_empty(), "no test is named for {untested:?}.");
    }
}

fn rule_ids<G: Complete>(definition: &G::Definition) -> BTreeSet<RuleId> {
    let book = Rulebook::of::<G>(definition, &to_json(&G::usual_rules(definition)))
        .expect("the rulebook has a slip");
    book.sections.iter().map(|section| section.id).collect()
}

fn rules_tested_under(path: &Path) -> BTreeSet<RuleId> {
    if path.is_dir() {
        let entries = fs::read_dir(path).expect("the tests can be listed").flatten();
        return entries.flat_map(|entry| rules_tested_under(&entry.path())).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return BTreeSet::new();
    }
    rules_tested_in(&fs::read_to_string(path).expect("a test can be read"))
}

/// The rules whose ids begin the names of tests that run. The source is taken to be as rustfmt leaves it.
fn rules_tested_in(source: &str) -> BTreeSet<RuleId> {
    let (mut tested, mut attributes, mut in_comment) = (BTreeSet::new(), Vec::new(), false);
    for line in source.lines().map(str::trim).filter(|line| !line.starts_with("//")) {
        if in_comment || line.starts_with("/*") {
            in_comment = !line.contains("*/");
        } else if line.starts_with("#[") {
            attributes.push(line);
        } else {
            let runs =
                attributes.contains(&"#[test]") && !attributes.iter().any(|it| it.starts_with("#[ignore"));
            if runs && let Some((id, _)) = line.strip_prefix("fn ").and_then(|name| name.split_once('_')) {
                tested.extend(id.to_uppercase().parse::<RuleId>());
            }
            attributes.clear();
        }
    }
    tested
}

pub(super) fn set_up<G: Complete>(definition: &G::Definition, scenario: &Value) -> Result<G, Flaw> {
    let scenario =
        serde_json::from_value(scenario.clone()).map_err(|error| Flaw::new("", error.to_string()))?;
    G::set_up_under(definition, scenario)
}

/// Some house rules clash with a scenario, as bigger bases do with close ranks. Those are drawn again.
fn house_ruled<G: Complete>(
    definition: &G::Definition,
    usual: &Value,
    schema: &Value,
    stream: &mut Stream,
) -> G {
    let attempt = |_| {
        let mut scenario = usual.clone();
        random_house_rules(&mut scenario["rules"], schema, 6, stream);
        set_up(definition, &scenario).ok()
    };
    (0..100).find_map(attempt).expect("no random house rules were accepted")
}

fn changes(usual: &Value, played: &Value, schema: &Value) -> String {
    let (usual, played) = (settings(&usual["rules"], schema), settings(&played["rules"], schema));
    let changed = usual.iter().zip(&played).filter(|(usual, played)| usual.value != played.value);
    changed.map(|(_, played)| format!("--set {}={} ", played.path.join("."), played.value)).collect()
}

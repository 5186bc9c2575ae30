//! What can be played: the games, their scenarios, and the choices that each offers.

use engine::{
    Key, Side,
    house_rules::{allows, choices, schema_within, when_present},
};
use files::{FileError, Recipe};
use serde_json::Value;
use umpire::Board;

use crate::{
    RuleSet, RuleSets,
    protocol::{
        CampaignCard, Catalogue, Choice, ChoiceOption, GameCard, OwnGames, ScenarioCard, SpecialCard,
    },
};

impl RuleSets {
    pub fn catalogue(&self) -> Result<Catalogue, FileError> {
        let games =
            self.shipped.iter().map(|rule_set| self.game_card(&**rule_set)).collect::<Result<_, _>>()?;
        Ok(Catalogue { games })
    }

    /// The games with these keys, but for any that can no longer be read, and the starters.
    pub fn own_games(&self, keys: impl Iterator<Item = String>) -> Result<OwnGames, FileError> {
        let games = keys.filter_map(|key| self.game_card(&*self.named(&key).ok()?).ok()).collect();
        let starters = homebrew::STARTERS.iter().map(|(key, _)| self.text_card(format!("starter/{key}")));
        let starters: Vec<_> = starters.collect::<Result<_, _>>()?;
        Ok(OwnGames { games, players: self.of(&self.built_in(&starters[0].key)?)?.players(), starters })
    }

    fn text_card(&self, key: String) -> Result<SpecialCard, FileError> {
        let file = self.built_in(&key)?;
        let [name, text] =
            ["name", "text"].map(|key| file.content()[key].as_str().unwrap_or_default().to_owned());
        Ok(SpecialCard { key, name, text })
    }

    fn game_card(&self, rule_set: &(dyn RuleSet + 'static)) -> Result<GameCard, FileError> {
        let about = rule_set.about();
        let card = |scenario: &engine::BuiltIn| {
            let key = format!("{}/{}", about.key, scenario.key);
            let board = rule_set.open(&Recipe::of(self.built_in(&key)?))?;
            Ok(scenario_card(key, rule_set, &*board))
        };
        let campaign = |(key, _): (String, _)| {
            let name = self.built_in(&key)?.content()["name"].as_str().unwrap_or_default().to_owned();
            Ok(CampaignCard { key, name })
        };
        let special = |(key, _): &(&str, _)| self.text_card(format!("special/{key}"));
        Ok(GameCard {
            key: about.key.clone(),
            title: about.title.clone(),
            blurb: about.blurb.clone(),
            designer: about.designer.clone(),
            credit: about.credit.clone(),
            scenarios: about.scenarios.iter().map(card).collect::<Result<_, FileError>>()?,
            players: rule_set.players(),
            questions: rule_set.questions().to_vec(),
            special_rules: about.special_rules.iter().map(special).collect::<Result<_, FileError>>()?,
            campaigns: rule_set.built_in_campaigns().map(campaign).collect::<Result<_, FileError>>()?,
        })
    }
}

pub(crate) fn scenario_card(key: String, rule_set: &dyn RuleSet, board: &dyn Board) -> ScenarioCard {
    let content = board.scenario();
    let words = |key: &str| content[key].as_str().unwrap_or_default().to_owned();
    ScenarioCard {
        key,
        name: words("name"),
        text: words("text"),
        sides: Side::BOTH.map(|side| board.side_name(side).to_owned()),
        choices: offered(&content, &rule_set.shape().schema),
    }
}

/// The keys of a scenario, its rules and its sides that the schema marks with `x-choice`.
fn offered(scenario: &Value, schema: &Value) -> Vec<Choice> {
    let places: [(&[&str], Option<Side>); 4] = [
        (&[], None),
        (&["rules"], None),
        (&["sides", "0"], Some(Side::First)),
        (&["sides", "1"], Some(Side::Second)),
    ];
    let mut found = Vec::new();
    for (place, side) in places {
        let table =
            place.iter().try_fold(schema, |schema, key| schema_within(schema, key)).unwrap_or(&Value::Null);
        for (key, schema) in
            table["properties"].as_object().into_iter().flatten().filter(|(_, key)| key["x-choice"] == true)
        {
            let key_path = [place, &[key]].concat().join(".");
            found.push(Choice {
                value: at(scenario, &key_path).clone(),
                key: key_path,
                label: schema["title"].as_str().map_or_else(|| Key::new(key).in_words(), str::to_owned),
                text: description(schema),
                side,
                options: options(scenario, schema),
            });
        }
    }
    found
}

fn options(scenario: &Value, schema: &Value) -> Vec<ChoiceOption> {
    let option =
        |value: Value, label: &str, text: String| ChoiceOption { value, label: label.to_owned(), text };
    if let Some(rows) = schema["x-keys"].as_str().and_then(|table| at(scenario, table).as_object()) {
        let row = |(key, row): (&String, &Value)| {
            let text = row["text"].as_str().unwrap_or_default().to_owned();
            option(key.as_str().into(), row["name"].as_str().unwrap_or(key), text)
        };
        return rows.iter().map(row).collect();
    }
    if allows(schema, "boolean") {
        return vec![option(true.into(), "Yes", String::new()), option(false.into(), "No", String::new())];
    }
    let variant = |word: &str| {
        let mut variants = when_present(schema)["oneOf"].as_array().into_iter().flatten();
        let text = variants.find(|variant| variant["const"] == word).map(description).unwrap_or_default();
        option(word.into(), &Key::new(word).in_words(), text)
    };
    choices(schema).into_iter().map(variant).collect()
}

fn at<'a>(scenario: &'a Value, path: &str) -> &'a Value {
    scenario.pointer(&format!("/{}", path.replace('.', "/"))).unwrap_or(&Value::Null)
}

fn description(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ")
}

//! The keys of a battle that a form can offer to change.

use engine::{
    Key,
    house_rules::{
        COSMETIC, KeyName, allows, bearing_on_a_battle, choices, schema_within, settings, when_present,
    },
    limits,
};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::changes::figures;

/// One key that a study can change.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Knob {
    /// As a change or a sweep names it.
    pub key: String,
    pub label: String,
    /// The heading to list it under.
    pub group: String,
    pub text: String,
    /// What it is in this battle. Null if it is not set.
    #[ts(type = "string | number | boolean | null")]
    pub value: Value,
    pub kind: KnobKind,
    /// As a sentence has it.
    #[serde(skip)]
    pub name: KeyName,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum KnobKind {
    Number {
        least: Option<f64>,
        most: Option<f64>,
        whole: bool,
        inches: bool,
    },
    Flag,
    Choice {
        options: Vec<String>,
    },
    /// Such as dice: "D6+2".
    Words,
}

pub fn knobs(scenario: &Value, schema: &Value, sides: &[String; 2]) -> Vec<Knob> {
    let rules = &scenario["rules"];
    let mut found = Vec::new();
    for setting in
        bearing_on_a_battle(rules, &schema["properties"]["rules"]).filter(|it| it.schema["x-source"] != true)
    {
        let group = if let [table, _, ..] = setting.path[..] { words(table) } else { "Rules".to_owned() };
        let name = KeyName::of(rules, &setting.path);
        found.extend(knob(setting.path.join("."), &group, name, setting.value, setting.schema));
    }
    let side_keys = schema_within(&schema["properties"]["sides"], "0").map(|side| &side["properties"]);
    let side_keys = side_keys.and_then(Value::as_object).into_iter().flatten();
    let offered: Vec<_> = side_keys.filter(|(_, schema)| schema["x-choice"] == true).collect();
    let figures_schema = json!({
        "type": "integer", "minimum": 1, "maximum": limits::PIECES_A_SIDE,
        "description": "How many pieces there are or, where a unit has several figures, how many the largest has.",
    });
    for (side, prefix) in [(0, ""), (0, "sides.0."), (1, "sides.1.")] {
        let (whose, side) = (&sides[side], &scenario["sides"][side]);
        let mut add = |key: &str, value: &Value, schema| {
            let name = KeyName::new(Some(whose), key);
            found.extend(knob(format!("{prefix}{key}"), "Armies", name, value, schema).map(
                |knob| match prefix {
                    "" => Knob {
                        label: format!("Both sides: {}", knob.name.what),
                        name: KeyName::new(None, &format!("{key} a side")),
                        ..knob
                    },
                    _ => knob,
                },
            ));
        };
        if let Some(pieces) = side["pieces"].as_array().filter(|pieces| !pieces.is_empty()) {
            add("figures", &figures(pieces).into(), &figures_schema);
        }
        offered.iter().for_each(|(key, schema)| add(key, &side[key], schema));
    }
    for setting in
        settings(&scenario["table"], &schema["properties"]["table"]).iter().filter(|key| key.path.len() == 1)
    {
        let key = setting.path[0];
        found.extend(knob(
            format!("table.{key}"),
            "Table",
            KeyName::new(None, &format!("table {key}")),
            setting.value,
            setting.schema,
        ));
    }
    found
}

fn words(key: &str) -> String {
    Key::new(key).in_words()
}

fn knob(key: String, group: &str, name: KeyName, value: &Value, schema: &Value) -> Option<Knob> {
    let (present, options) = (when_present(schema), choices(schema));
    let kind = match () {
        () if key.rsplit('.').next().is_some_and(|last| COSMETIC.contains(&last)) => return None,
        () if !options.is_empty() => {
            KnobKind::Choice { options: options.into_iter().map(str::to_owned).collect() }
        }
        () if allows(schema, "boolean") => KnobKind::Flag,
        () if allows(schema, "integer") || allows(schema, "number") => KnobKind::Number {
            least: schema["minimum"].as_f64().or(present["minimum"].as_f64()),
            most: schema["maximum"].as_f64().or(present["maximum"].as_f64()),
            whole: allows(schema, "integer"),
            inches: present["x-unit"] == "inches",
        },
        () if allows(schema, "string") => KnobKind::Words,
        () => return None,
    };
    let text = schema["description"].as_str().unwrap_or_default().replace('\n', " ");
    let label =
        name.whose.as_ref().map_or_else(|| words(&name.what), |whose| format!("{whose}: {}", name.what));
    Some(Knob { key, label, group: group.to_owned(), text, value: value.clone(), kind, name })
}

//! Values that a careless user or a broken client might send.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    Dice, Stream,
    house_rules::{allows, choices, settings, to_json, when_present},
};

/// `value` with one part changed, if that is still of the type.
pub fn mangled<T: Serialize + DeserializeOwned>(value: &T, stream: &mut Stream) -> Option<T> {
    let mut json = to_json(value);
    mangle(&mut json, stream);
    serde_json::from_value(json).ok()
}

fn mangle(value: &mut Value, stream: &mut Stream) {
    const WHOLE: [u64; 9] = [0, 1, 2, 5, 11, 99, 255, 65_535, 4_294_967_295];
    const REAL: [f64; 7] = [0.0, -1.0, 1e-300, 599.0, 1e9, 1e308, -1e308];
    let roll = stream.roll(6);
    match value {
        Value::Bool(yes) => *yes = !*yes,
        Value::Number(number) if !number.is_f64() => *value = json!(stream.pick(&WHOLE)),
        Value::Number(_) if roll < 3 => *value = json!(stream.pick(&REAL)),
        Value::Number(number) => {
            *value = json!(number.as_f64().unwrap_or_default() + stream.between(-3.0, 3.0))
        }
        Value::Array(items) if roll == 1 => drop(items.pop()),
        Value::Array(items) if roll == 2 => items.extend(items.first().cloned()),
        Value::Array(items) if !items.is_empty() => {
            let at = stream.below(items.len());
            mangle(&mut items[at], stream);
        }
        Value::Object(table) => {
            let at = stream.below(table.len());
            table.values_mut().nth(at).into_iter().for_each(|part| mangle(part, stream));
        }
        Value::String(words) => words.push('?'),
        Value::Null | Value::Array(_) => {}
    }
}

/// Changes up to `count` of the values in `rules`, each within its range and often to an end of it.
/// The turn limit is left alone.
pub fn random_house_rules(rules: &mut Value, schema: &Value, count: usize, stream: &mut Stream) {
    let before = rules.clone();
    let settings = settings(&before, schema);
    // Tables have far more cells than there are plain keys, which would otherwise seldom come up.
    let plain: Vec<_> = settings.iter().filter(|setting| setting.path.len() < 3).cloned().collect();
    for _ in 0..count {
        let among = if stream.roll(2) == 1 { &plain } else { &settings };
        let Some(setting) = stream.pick(among).filter(|setting| setting.path != ["turn_limit"]) else {
            continue;
        };
        if let Some(value) = random_value(setting.schema, stream) {
            *setting.path.iter().fold(&mut *rules, |table, key| &mut table[key]) = value;
        }
    }
}

fn random_value(schema: &Value, stream: &mut Stream) -> Option<Value> {
    if let (Some(least), Some(most)) = (schema["minimum"].as_f64(), schema["maximum"].as_f64()) {
        let number =
            [least, most].get(stream.below(5)).copied().unwrap_or_else(|| stream.between(least, most));
        return Some(if allows(schema, "integer") { json!(number.round() as i64) } else { json!(number) });
    }
    if allows(schema, "boolean") {
        return Some(json!(stream.roll(2) == 1));
    }
    if when_present(schema)["format"] == "dice" {
        let dice = Dice::d(stream.roll(9) + 1).times(stream.roll(2)).plus(stream.roll(7) as i8 - 4);
        return Some(json!(dice));
    }
    stream.pick(&choices(schema)).map(|word| json!(word))
}

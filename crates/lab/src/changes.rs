//! What a study may change: any key that `--set` takes, and the size of an army.

use std::str::FromStr;

use engine::{
    Key,
    house_rules::{KeyName, schema_within},
    limits,
    typed::{self, Length, Unit},
};
use files::Setting;
use serde_json::{Value, json};

use crate::{Knob, LabError};

const MOST_VALUES: usize = 50;

/// A key, and the values to try for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Vary {
    pub key: String,
    pub(crate) values: Values,
    /// Of the numbers in `values`, if they were typed as lengths.
    unit: Option<Unit>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Values {
    Listed(Vec<Value>),
    Between(f64, f64),
}

impl FromStr for Vary {
    type Err = LabError;

    fn from_str(typed: &str) -> Result<Vary, LabError> {
        let usage = "give a key and its values, such as turn_limit=10,20,30 or turn_limit=10..30";
        let (key, values) = typed
            .split_once('=')
            .filter(|(key, _)| !key.trim().is_empty())
            .ok_or_else(|| LabError::asked(usage))?;
        let (values, unit) = match values.split_once("..").map(|(low, high)| [low, high].map(end_of_range)) {
            Some([None, None]) | None => {
                let items = items(values);
                if items.iter().any(|item| item.trim().is_empty()) {
                    return Err(LabError::Asked(format!("a value is missing: {usage}")));
                }
                list(items.into_iter().map(|item| Setting::typed(key, item).value).collect())?
            }
            Some(ends) => range(ends).ok_or_else(|| {
                LabError::asked("a range goes from a lower number to a higher, such as 10..30 or 10..30cm")
            })?,
        };
        Ok(Vary { key: key.trim().to_owned(), values, unit })
    }
}

fn end_of_range(typed: &str) -> Option<(f64, Option<Unit>)> {
    let length = || typed.parse().ok().map(|length: Length| (length.amount, Some(length.unit)));
    typed::number(typed).map(|number| (number, None)).or_else(length).filter(|(end, _)| end.abs() < 1e9)
}

/// A range is in the unit of its higher end.
fn range([low, high]: [Option<(f64, Option<Unit>)>; 2]) -> Option<(Values, Option<Unit>)> {
    let (high, unit) = high?;
    let low = match low? {
        (low, Some(own)) => own.of(low).to(unit?),
        (low, None) => low,
    };
    (low < high).then_some((Values::Between(low, high), unit))
}

/// Lengths that share a unit become numbers of it, so that they can be plotted along it.
fn list(values: Vec<Value>) -> Result<(Values, Option<Unit>), LabError> {
    let lengths: Vec<Length> = values.iter().filter_map(|value| value.as_str()?.parse().ok()).collect();
    let metric = lengths.iter().find(|length| length.unit != Unit::Inches);
    if let Some((bare, metric)) = values.iter().find(|value| value.is_number()).zip(metric) {
        let unit = metric.unit.symbol();
        return Err(LabError::Asked(format!(
            "give each length its unit: {bare} could be {bare}{unit} or {bare}in"
        )));
    }
    let shared = lengths.first().map(|first| first.unit);
    Ok(if lengths.len() == values.len() && lengths.iter().all(|length| Some(length.unit) == shared) {
        (Values::Listed(lengths.iter().map(|length| number(length.amount)).collect()), shared)
    } else {
        (Values::Listed(values), None)
    })
}

/// Parts a list at the commas that are outside brackets and quotes.
fn items(list: &str) -> Vec<&str> {
    let (mut depth, mut quoted, mut after_digit) = (0, false, false);
    let is_a_break = move |letter: char| {
        match letter {
            // After a digit it is an inch mark, and opens nothing.
            '"' => quoted = !quoted && !after_digit,
            '[' | '{' if !quoted => depth += 1,
            ']' | '}' if !quoted => depth -= 1,
            _ => {}
        }
        after_digit = letter.is_ascii_digit() || after_digit && letter == ' ';
        letter == ',' && depth == 0 && !quoted
    };
    list.split(is_a_break).collect()
}

impl Vary {
    pub(crate) fn to(&self, value: Value) -> Setting {
        Setting { key: self.key.clone(), value: self.with_unit(&value) }
    }

    /// A value as `--set` would take it.
    pub(crate) fn with_unit(&self, value: &Value) -> Value {
        let length = self.unit.zip(value.as_f64()).map(|(unit, amount)| unit.of(amount).to_string());
        length.map_or_else(|| value.clone(), Value::from)
    }

    /// Its key as a sentence would have it, with the unit of its values.
    pub(crate) fn in_words(&self, knobs: &[Knob]) -> String {
        let unit = self.unit.map(|unit| format!(" in {}", unit.word())).unwrap_or_default();
        format!("{}{unit}", key_name(knobs, &self.key))
    }

    /// Each value. A range goes up in ones.
    pub(crate) fn each(&self) -> Result<Vec<Value>, LabError> {
        let values = match self.values {
            Values::Listed(ref values) => values.clone(),
            Values::Between(low, high) => {
                let steps = (0..=MOST_VALUES).map(|step| low + step as f64);
                steps.take_while(|value| *value <= high).map(number).collect()
            }
        };
        if values.len() > MOST_VALUES {
            return Err(LabError::Asked(format!(
                "at most {MOST_VALUES} values can be tried at once: list fewer"
            )));
        }
        Ok(values)
    }
}

/// A number as someone would type it: 6, and not 6.0.
pub fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

pub fn value_in_words(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// A key as a sentence would have it, such as "rank of Knights", or as it was typed if no form offers it.
pub fn key_name(knobs: &[Knob], key: &str) -> KeyName {
    let knob = knobs.iter().find(|knob| Key::new(&knob.key) == Key::new(key));
    knob.map_or_else(|| KeyName { whose: None, what: key.to_owned() }, |knob| knob.name.clone())
}

pub fn in_words(knobs: &[Knob], change: &Setting) -> String {
    key_name(knobs, &change.key).set_to(value_in_words(&change.value)).to_string()
}

/// The sides that a key such as `budget` or `sides.1.budget` is for, if it ends in `name`.
fn sides_of(key: &str, name: &str) -> &'static [usize] {
    let keys: Vec<Key> = key.split('.').map(Key::new).collect();
    match keys.iter().map(|key| &**key).collect::<Vec<_>>()[..] {
        [last] if last == name => &[0, 1],
        ["sides", "0", last] if last == name => &[0],
        ["sides", "1", last] if last == name => &[1],
        _ => &[],
    }
}

/// What a reader should be told of a change that does more than it says.
pub fn remark(key: &str) -> Option<String> {
    let remarks = [
        ("budget", "A side whose budget is changed has its army chosen afresh by its player."),
        (
            "figures",
            "Pieces are taken from the end of a side's list, or added like its last and deployed by its player. Units of several figures change in size instead.",
        ),
    ];
    remarks.into_iter().find(|(name, _)| !sides_of(key, name).is_empty()).map(|(_, remark)| remark.to_owned())
}

/// A change as plain settings.
///
/// A budget would change nothing in an army that is already written down, so the army is cleared for its
/// player to choose again. `figures` is the lab's own key.
pub fn spelt_out(change: &Setting, scenario: &Value, schema: &Value) -> Result<Vec<Setting>, LabError> {
    let of_side = |side: usize, key: &str, value| Setting { key: format!("sides.{side}.{key}"), value };
    let side_schema = schema_within(&schema["properties"]["sides"], "0").unwrap_or(&Value::Null);
    let mut settings = Vec::new();
    for &side in sides_of(&change.key, "figures") {
        let pieces = scenario["sides"][side]["pieces"].as_array().map_or(&[][..], Vec::as_slice);
        let pieces =
            resized(pieces, &change.value).map_err(|why| LabError::Asked(format!("{change}: {why}")))?;
        settings.push(of_side(side, "pieces", pieces.into()));
    }
    if settings.is_empty() {
        settings.push(change.clone());
    }
    for &side in
        sides_of(&change.key, "budget").iter().filter(|_| schema_within(side_schema, "budget").is_some())
    {
        let bought = [("pieces", json!([])), ("scroll_orders", json!(0))];
        let written = bought.into_iter().filter(|(key, _)| scenario["sides"][side].get(key).is_some());
        settings.extend(written.map(|(key, nothing)| of_side(side, key, nothing)));
    }
    Ok(settings)
}

/// What `figures` is for a side as it stands: the size of its largest unit, or else its number of pieces.
pub fn figures(pieces: &[Value]) -> u64 {
    let largest = pieces.iter().filter_map(|piece| piece["figures"].as_u64()).max();
    largest.unwrap_or_else(|| pieces.iter().map(count).sum())
}

fn count(piece: &Value) -> u64 {
    piece["count"].as_u64().unwrap_or(1)
}

fn resized(pieces: &[Value], wanted: &Value) -> Result<Vec<Value>, LabError> {
    let most = limits::PIECES_A_SIDE;
    let wanted =
        wanted.as_f64().filter(|wanted| wanted.fract() == 0.0 && (1.0..=most as f64).contains(wanted));
    let wanted = wanted
        .ok_or_else(|| LabError::Asked(format!("`figures` is a whole number from 1 to {most}")))?
        as u64;
    let last = pieces.last().ok_or_else(|| {
        LabError::asked("this side has no pieces until its player chooses them: change its `budget`")
    })?;
    let (now, mut pieces) = (figures(pieces), pieces.to_vec());
    if pieces.iter().any(|piece| piece["figures"].is_u64()) {
        for size in pieces.iter_mut().filter_map(|piece| piece.get_mut("figures")) {
            *size = ((size.as_u64().unwrap_or_default() * wanted + now / 2) / now.max(1)).max(1).into();
        }
        return Ok(pieces);
    }
    let mut left = wanted;
    pieces.retain_mut(|piece| {
        let kept = count(piece).min(left);
        left -= kept;
        if kept < count(piece) {
            piece["count"] = kept.into();
        }
        kept > 0
    });
    if left > 0 {
        let mut recruits = json!({ "count": left });
        if let Some(troop) = last.get("troop") {
            recruits["troop"] = troop.clone();
        }
        pieces.push(recruits);
    }
    Ok(pieces)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(typed: &str) -> Result<Value, LabError> {
        let vary = typed.parse::<Vary>()?;
        Ok(vary.each()?.iter().map(|value| vary.with_unit(value)).collect())
    }

    #[test]
    fn values_are_a_list_or_a_range() {
        assert_eq!(values("melee = D6, d6 + 2").unwrap(), json!(["D6", "d6 + 2"]));
        assert_eq!(values("at=[1, 2],[3, 4]").unwrap(), json!([[1, 2], [3, 4]]));
        assert_eq!(values("morale=-1..1").unwrap(), json!([-1, 0, 1]));
        for bad in
            ["morale", "=1,2", "morale=", "morale=1,,2", "morale=3..1", "morale=1..inf", "morale=1..500"]
        {
            assert!(values(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn lengths_keep_their_unit_and_none_is_left_in_doubt() {
        assert_eq!(values("rush=6\", 8\"").unwrap(), json!(["6 in", "8 in"]));
        assert_eq!(values("rush=6in,20cm").unwrap(), json!(["6in", "20cm"]));
        assert_eq!(values("rush=10..12cm").unwrap(), json!(["10 cm", "11 cm", "12 cm"]));
        assert_eq!(values("rush=100mm..11cm").unwrap(), json!(["10 cm", "11 cm"]));
        assert_eq!(values("morale=−2..−1").unwrap(), json!([-2, -1]));
        assert_eq!(values("name=\"a, 1\",b").unwrap(), json!(["a, 1", "b"]));
        assert!(values("rush=10,15cm").unwrap_err().to_string().contains("10cm or 10in"));
        assert!(values("rush=10cm..20").is_err() && values("rush=1,2..5").is_err());
    }

    #[test]
    fn figures_come_off_the_end_of_the_list_and_new_ones_are_left_to_be_deployed() {
        let pieces = [json!({ "name": "Ugg", "at": [1, 1] }), json!({ "count": 3 })];
        assert_eq!(resized(&pieces, &json!(1)).unwrap(), pieces[..1]);
        assert_eq!(resized(&pieces, &json!(3)).unwrap()[1], json!({ "count": 2 }));
        assert_eq!(resized(&pieces, &json!(6)).unwrap()[2], json!({ "count": 2 }));
        assert!(resized(&pieces, &json!(0)).is_err() && resized(&pieces, &json!(2.5)).is_err());
    }

    #[test]
    fn units_of_several_figures_change_size_in_proportion() {
        let pieces = [json!({ "figures": 20 }), json!({ "figures": 8 }), json!({ "guns": 2 })];
        assert_eq!(
            json!(resized(&pieces, &json!(10)).unwrap()),
            json!([{ "figures": 10 }, { "figures": 4 }, { "guns": 2 }])
        );
    }
}

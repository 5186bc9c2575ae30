//! A position written as what has changed since the one before, so that a journal grows with its steps alone.
//!
//! The form is JSON Merge Patch (RFC 7386), where null takes a key away, with one addition: a list that keeps its length
//! is changed item by item, under the keys `#0`, `#1` and so on. Without that, one piece's step would repeat them all.

use serde_json::{Map, Value};

use crate::Json;

/// What turns `old` into `new`, or nothing if they are the same. A null is the same as a key that is left out.
pub fn between(old: &Value, new: &Value) -> Option<Value> {
    let changes: Map<_, _> = match (old, new) {
        (Value::Object(before), Value::Object(after)) => {
            let keys = after.keys().chain(before.keys().filter(|key| !after.contains_key(*key)));
            keys.filter_map(|key| Some((key.clone(), between(&old[key], &new[key])?))).collect()
        }
        (Value::Array(old), Value::Array(new))
            if old.len() == new.len() && new.iter().all(Value::is_object) =>
        {
            let items = old.iter().zip(new).enumerate();
            items.filter_map(|(at, (old, new))| Some((format!("#{at}"), between(old, new)?))).collect()
        }
        _ => return (old != new).then(|| new.clone()),
    };
    (!changes.is_empty()).then(|| changes.into())
}

/// The same as a journal records it, where no change is `{}`.
pub fn recorded(old: &Value, new: &Value) -> Json {
    Json::of(&between(old, new).unwrap_or_else(|| Map::new().into()))
}

/// Changes that do not fit, as in a damaged save, give a position that the game then refuses.
pub fn apply(value: &mut Value, changes: Value) {
    let index = |key: &str| key.strip_prefix('#')?.parse::<usize>().ok();
    match (value, changes) {
        (Value::Object(table), Value::Object(changes)) => {
            for (key, change) in changes {
                if change.is_null() {
                    table.shift_remove(&key);
                } else {
                    apply(table.entry(key).or_insert(Value::Null), change);
                }
            }
        }
        (Value::Array(items), Value::Object(changes))
            if !changes.is_empty()
                && changes.keys().all(|key| index(key).is_some_and(|at| at < items.len())) =>
        {
            for (at, change) in changes.into_iter().filter_map(|(key, change)| Some((index(&key)?, change))) {
                apply(&mut items[at], change);
            }
        }
        (value, whole) => *value = whole,
    }
}

#[cfg(test)]
mod tests {
    use engine::Stream;
    use serde_json::json;

    use super::*;

    fn any_value(stream: &mut Stream, depth: u8) -> Value {
        match stream.below(if depth == 0 { 2 } else { 6 }) {
            0 => stream.below(2).into(),
            1 => json!([1.5, stream.below(2)]),
            2 | 3 => (0..stream.below(3)).map(|_| any_value(stream, depth - 1)).collect(),
            _ => (0..stream.below(4))
                .map(|_| (["a", "b", "c"][stream.below(3)], any_value(stream, depth - 1)))
                .collect(),
        }
    }

    #[test]
    fn the_changes_between_any_two_values_turn_one_into_the_other() {
        let stream = &mut Stream::new(1);
        for _ in 0..20_000 {
            let [old, new] = [(); 2].map(|()| any_value(stream, 3));
            let mut changed = old.clone();
            between(&old, &new).into_iter().for_each(|changes| apply(&mut changed, changes));
            assert_eq!(changed, new, "from {old}");
        }
    }

    #[test]
    fn only_the_piece_that_changed_is_written() {
        let old = json!({ "pieces": [{ "name": "Ugg", "at": [1, 1] }, { "name": "Mog", "at": [2, 2], "rage": 1 }] });
        let new = json!({ "pieces": [{ "name": "Ugg", "at": [1, 1] }, { "name": "Mog", "at": [2, 3] }] });
        assert_eq!(between(&old, &new), Some(json!({ "pieces": { "#1": { "at": [2, 3], "rage": null } } })));
        assert_eq!(between(&new, &new), None);
    }
}

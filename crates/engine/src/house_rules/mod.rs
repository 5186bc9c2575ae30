//! Rules as data: one definition, from which the file format, the schema and the rulebook are all made.

mod words;

use schemars::{JsonSchema, Schema, generate::SchemaSettings};
use serde_json::Value;

pub use words::{COSMETIC, HouseRule, KeyName, bearing_on_a_battle, row_name, shown};

/// Declares a struct of rules, or a row of a table of rules. Each field has a description, the rule
/// that it belongs to, a default and, if it is a number, a range.
///
/// A table is an `IndexMap<Key, Row>`. A file changes its cells one by one, and adds a row by naming it.
///
/// ```
/// engine::house_rules! {
///     pub struct Rules {
///         /// A lob whose die shows this or less misses.
///         [H4] lob_fumble: u8 = 1, in 0..=5;
///         /// Whether a cripple that heals can rush again.
///         [H8] enraged_mends_leg: bool = false;
///     }
/// }
/// assert_eq!(Rules::default().lob_fumble, 1);
/// let schema = engine::house_rules::schema_of::<Rules>();
/// assert_eq!(schema["properties"]["lob_fumble"]["maximum"], 5);
/// assert_eq!(schema["properties"]["lob_fumble"]["x-rule"], "H4");
/// ```
#[macro_export]
macro_rules! house_rules {
    ($(
        $(#[$meta:meta])*
        $vis:vis struct $name:ident {$(
            $(#[$field_meta:meta])*
            [$rule:ident] $field:ident: $type:ty = $default:expr $(, in $min:literal..=$max:literal)?;
        )*}
    )*) => {$(
        #[derive(Clone, Debug, PartialEq, ::serde::Serialize, ::serde::Deserialize, ::schemars::JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        $(#[$meta])*
        $vis struct $name {$(
            $(#[$field_meta])*
            #[schemars(extend("x-rule" = stringify!($rule) $(, "minimum" = $min, "maximum" = $max)?))]
            pub $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }
    )*};
}

/// As `#[schemars(transform = needed)]`, marks a cell that a new row of a table must give. Its default then
/// serves only what was stored without it.
pub fn needed(schema: &mut Schema) {
    schema.remove("default");
    schema.insert("x-needed".to_owned(), true.into());
}

/// The JSON Schema of a type, with no references to follow.
pub fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// The schema of an optional value without its "or null".
pub fn when_present(schema: &Value) -> &Value {
    match schema["anyOf"].as_array().map(Vec::as_slice) {
        Some([value, null]) if null["type"] == "null" => value,
        _ => schema,
    }
}

/// The schema of one key of a table or one item of a list.
pub fn schema_within<'a>(schema: &'a Value, key: &str) -> Option<&'a Value> {
    let schema = when_present(schema);
    let item =
        || key.parse::<usize>().ok().and_then(|at| schema["prefixItems"].get(at).or(schema.get("items")));
    let row = || schema.get("additionalProperties").filter(|row| row.is_object());
    schema["properties"].get(key).or_else(item).or_else(row)
}

/// Whether a schema allows a JSON type, such as "integer".
pub fn allows(schema: &Value, json_type: &str) -> bool {
    let types = &when_present(schema)["type"];
    types == json_type || types.as_array().is_some_and(|types| types.iter().any(|each| each == json_type))
}

/// The words that a schema lets one choose among. It is empty if the schema is not such a choice.
pub fn choices(schema: &Value) -> Vec<&str> {
    let schema = when_present(schema);
    let listed = schema["enum"].as_array().into_iter().flatten().chain(schema.get("const"));
    let described = schema["oneOf"].as_array().into_iter().flatten().flat_map(choices);
    listed.filter_map(Value::as_str).chain(described).collect()
}

/// One value among the rules: a key, or a cell of a table.
#[derive(Clone, Debug)]
pub struct Setting<'a> {
    /// Its keys from `[rules]` down.
    pub path: Vec<&'a str>,
    pub value: &'a Value,
    pub schema: &'a Value,
}

/// Every value in `rules` but the pictures, in the order of their definition.
pub fn settings<'a>(rules: &'a Value, schema: &'a Value) -> Vec<Setting<'a>> {
    let Some(table) = rules.as_object() else {
        return vec![Setting { path: Vec::new(), value: rules, schema }];
    };
    let mut found = Vec::new();
    for (key, value) in table.iter().filter(|(key, _)| *key != crate::Pictures::KEY) {
        for mut setting in settings(value, schema_within(schema, key).unwrap_or(&Value::Null)) {
            setting.path.insert(0, key);
            found.push(setting);
        }
    }
    found
}

/// Lays `changes` over `base`. Tables merge key by key, and anything else is replaced.
pub fn overlay(base: &mut Value, changes: &Value) {
    match (base, changes) {
        (Value::Object(base), Value::Object(changes)) => {
            for (key, change) in changes {
                overlay(base.entry(key).or_insert(Value::Null), change);
            }
        }
        (base, changes) => *base = changes.clone(),
    }
}

/// One of our own types as JSON.
pub fn to_json(value: &impl serde::Serialize) -> Value {
    serde_json::to_value(value).expect("game data has no map with keys other than strings")
}

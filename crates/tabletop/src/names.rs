//! What sides and pieces are called.

use std::{collections::HashMap, fmt::Display};

use engine::Side;

pub const LONGEST_NAME: usize = 80;

/// The name that a file gives, unless that is blank.
pub fn given_or<'a>(given: &'a str, otherwise: &'a str) -> &'a str {
    Some(given.trim()).filter(|name| !name.is_empty()).unwrap_or(otherwise)
}

/// "Ugg 2". The stem is cut to leave room in the longest name for a space and three digits.
pub fn numbered(stem: &str, number: impl Display) -> String {
    format!("{} {number}", stem.chars().take(LONGEST_NAME - 4).collect::<String>())
}

pub fn side_names(given: [&str; 2], usual: [&str; 2]) -> [String; 2] {
    let mut names = Side::BOTH.map(|side| given_or(given[side], usual[side]).to_owned());
    tell_apart(&mut names);
    names
}

/// Numbers each name that occurs more than once, in order, passing over any number that would make another
/// of the names. A list with no two alike is left as it is.
///
/// ```
/// let mut names = ["Ugg", "Mog", "Ugg", "Ugg 1"].map(String::from);
/// tabletop::tell_apart(&mut names);
/// assert_eq!(names, ["Ugg 2", "Mog", "Ugg 3", "Ugg 1"]);
/// ```
pub fn tell_apart<'a>(names: impl IntoIterator<Item = &'a mut String>) {
    let names: Vec<&mut String> = names.into_iter().collect();
    let mut taken: HashMap<String, usize> = HashMap::new();
    names.iter().for_each(|name| *taken.entry(name.trim().to_owned()).or_default() += 1);
    for name in names {
        if taken[name.trim()] > 1 {
            let mut numbers = (1..).map(|number| numbered(name.trim(), number).trim().to_owned());
            *name = numbers.find(|name| !taken.contains_key(name)).unwrap_or_default();
            taken.insert(name.clone(), 1);
        }
    }
}

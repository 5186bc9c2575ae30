//! Telling apart those who are called the same.

use std::collections::HashMap;

/// Leaves room in the longest name for a space and three digits.
const LONGEST_STEM: usize = 76;

/// Numbers each name that occurs more than once, in order, passing over any number that would make another
/// of the names. A list with no two alike is left as it is.
///
/// ```
/// let mut names = ["Ugg", "Mog", "Ugg", "Ugg 1"].map(String::from);
/// engine::tell_apart(&mut names);
/// assert_eq!(names, ["Ugg 2", "Mog", "Ugg 3", "Ugg 1"]);
/// ```
pub fn tell_apart<'a>(names: impl IntoIterator<Item = &'a mut String>) {
    let names: Vec<&mut String> = names.into_iter().collect();
    let mut taken: HashMap<String, usize> = HashMap::new();
    names.iter().for_each(|name| *taken.entry(name.trim().to_owned()).or_default() += 1);
    for name in names {
        if taken[name.trim()] > 1 {
            let stem: String = name.trim().chars().take(LONGEST_STEM).collect();
            let mut numbered = (1..).map(|number| format!("{stem} {number}").trim().to_owned());
            *name = numbered.find(|name| !taken.contains_key(name)).unwrap_or_default();
            taken.insert(name.clone(), 1);
        }
    }
}

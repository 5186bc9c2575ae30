//! The title page, and the scenarios that ship with the game.

use engine::{About, BuiltIn};

macro_rules! built_in {
    ($($key:literal),*) => {
        &[$(BuiltIn { key: $key, toml: include_str!(concat!("../../scenarios/", $key, ".toml")) }),*]
    };
}

pub(crate) const ABOUT: About = About {
    key: "fantasy",
    title: "One Hour Fantasy",
    blurb: "Raise a small army, order scrolls from wizards who may not deliver, and find the enemy's flank \
            before your own line's nerve gives way.",
    designer: "Sprinks",
    credit: "One Hour Fantasy was designed by Sprinks, on the Dark Age and Medieval rules in Neil Thomas's book \
             One-Hour Wargames, which we recommend. This version is unofficial, and its wording is our own.",
    blue_first: false,
    rulebook: include_str!("../../rulebook.md"),
    scenarios: built_in![
        "pitched-battle",
        "the-ford",
        "hold-the-hill",
        "break-through",
        "relief-column",
        "random-field"
    ],
};

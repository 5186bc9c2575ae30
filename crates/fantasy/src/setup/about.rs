//! The title page, and the scenarios that ship with the game.

use std::sync::LazyLock;

use engine::{About, built_in};

pub(crate) static ABOUT: LazyLock<About> = LazyLock::new(|| About {
    key: "fantasy".into(),
    title: "One Hour Fantasy".into(),
    blurb: "Raise a small army, order scrolls from wizards who may not deliver, and find the enemy's flank \
            before your own line's nerve gives way."
        .into(),
    designer: "Sprinks".into(),
    credit:
        "One Hour Fantasy was designed by Sprinks, on the Dark Age and Medieval rules in Neil Thomas's book \
             One-Hour Wargames, which we recommend. This version is unofficial, and its wording is our own."
            .into(),
    blue_first: false,
    special_rules: engine::special_rules![
        "dragons",
        "undead",
        "wizards",
        "raise-dead",
        "chance-cards",
        "horse-and-musket"
    ],
    rulebook: include_str!("../../rulebook.md").into(),
    scenarios: built_in![
        "scenarios": "pitched-battle",
        "the-ford",
        "hold-the-hill",
        "break-through",
        "relief-column",
        "random-field"
    ],
});

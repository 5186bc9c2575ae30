//! F17: the spell table.

use engine::{Key, house_rules};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

house_rules! {
    /// A kind of scroll.
    pub struct Spell {
        /// What players call it. Left empty, it is made from the key.
        [F17] name: String = String::new();
        /// The words on its card.
        [F17] text: String = String::new();
        /// The picture on its card.
        [F17] drawing: Effect = Effect::Blank;
        /// What reading it does.
        [F17] effect: Effect = Effect::Fireball;
        /// The total of the spell dice that delivers it. With 0, only a blank or a scenario gives it.
        [F17] roll: u8 = 0, in 0..=140;
    }
}

/// What a spell does, and the picture that goes with that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Fireball,
    Soothe,
    Frenzy,
    Swap,
    Swiftness,
    Luck,
    Confusion,
    Jinx,
    ArrowStorm,
    Ward,
    Blank,
}

impl Effect {
    /// When it may be cast, as its card says.
    pub fn timing(self) -> &'static str {
        match self {
            Effect::Swap | Effect::Swiftness => "Your Movement",
            Effect::Fireball | Effect::ArrowStorm => "Your Shooting",
            Effect::Frenzy => "Your Melee",
            Effect::Soothe | Effect::Luck => "Any time",
            Effect::Confusion => "Enemy Movement",
            Effect::Jinx | Effect::Ward => "Enemy's go",
            Effect::Blank => "On delivery",
        }
    }

    pub fn targets_enemy(self) -> bool {
        matches!(self, Effect::Fireball | Effect::Confusion | Effect::Jinx)
    }
}

pub(super) fn usual_spells() -> IndexMap<Key, Spell> {
    use Effect::*;
    let rows = [
        ("fireball", Fireball, "The commander's unit makes an extra shot, as strong as missile foot's."),
        ("soothe", Soothe, "A friend sheds half of its hits."),
        ("frenzy", Frenzy, "A friend's melee die counts double this go, but a 1 hurts both units."),
        ("swap", Swap, "A friend changes places with any unit near it, unless it rolls a 1 and is lost."),
        ("swiftness", Swiftness, "A friend gets a second move this go."),
        ("luck", Luck, "A friend's next die is a 6."),
        ("confusion", Confusion, "An enemy cannot move, shoot or strike this go."),
        ("jinx", Jinx, "An enemy's next die is a 1 that cannot be re-rolled."),
        ("arrow_storm", ArrowStorm, "A friend gets a second shot this go."),
        ("ward", Ward, "An attack that has just been declared on a friend comes to nothing."),
        ("blank", Blank, "Becomes whichever spell you name."),
    ];
    let row = |((key, effect, text), roll): ((&str, Effect, &str), u8)| {
        let key = Key::new(key);
        let spell = Spell { name: key.in_words(), text: text.to_owned(), drawing: effect, effect, roll };
        (key, spell)
    };
    rows.into_iter().zip(2..).map(row).collect()
}

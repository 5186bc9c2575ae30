//! F17: the spell table.

use engine::{Key, house_rules};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Rules;

house_rules! {
    /// A kind of scroll.
    pub struct Spell {
        /// What players call it. Left empty, its short name is used.
        [F17] name: String = String::new();
        /// The words on its card. Left empty, or as they usually are, they follow its effect and the house rules.
        [F17] text: String = String::new();
        /// The picture on its card.
        [F17] drawing: Effect = Effect::Blank;
        /// What reading it does. A new spell must say.
        #[schemars(transform = engine::house_rules::needed)]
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
    /// It is read on its own commander's unit, and does whatever a special rule gives it to do.
    Special,
}

impl Effect {
    /// When it may be cast, as its card says.
    pub fn timing(self) -> &'static str {
        match self {
            Effect::Swap | Effect::Swiftness | Effect::Special => "Your Movement",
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

/// The designer's spells, in the order of the rolls that deliver them.
const STOCK: [(&str, Effect, &str); 11] = {
    use Effect::*;
    [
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
    ]
};

pub(super) fn usual_spells() -> IndexMap<Key, Spell> {
    let row = |((key, effect, text), roll): ((&str, Effect, &str), u8)| {
        let key = Key::new(key);
        let spell = Spell { name: key.in_words(), text: text.to_owned(), drawing: effect, effect, roll };
        (key, spell)
    };
    STOCK.into_iter().zip(2..).map(row).collect()
}

impl Rules {
    /// Writes each card that has no words of its author's own, from its effect and the numbers in force.
    pub(crate) fn word_the_cards(&mut self) {
        for row in 0..self.spells.len() {
            let Spell { ref text, effect, .. } = self.spells[row];
            if text.trim().is_empty() || STOCK.iter().any(|&(.., stock)| stock == text) {
                self.spells[row].text = self.card_of(effect);
            }
        }
    }

    /// Each guard holds where the stock wording would be untrue.
    fn card_of(&self, effect: Effect) -> String {
        match effect {
            Effect::Fireball if &*self.fireball_shoots_as != "missile_foot" => {
                let model = self.troops.get(&self.fireball_shoots_as).map_or("", |troop| &troop.name);
                format!("The commander's unit makes an extra shot, as strong as that of {model}.")
            }
            Effect::Soothe if self.soothe_divisor == 1 => "A friend sheds all of its hits.".to_owned(),
            Effect::Soothe if self.soothe_divisor != 2 => {
                format!("A friend sheds 1 in {} of its hits.", self.soothe_divisor)
            }
            Effect::Frenzy if (self.frenzy_multiplier, self.frenzy_backfires) != (2, 1) => {
                let risk = at_most(self.frenzy_backfires).map(|low| format!(", but {low} hurts both units"));
                let (times, risk) = (self.frenzy_multiplier, risk.unwrap_or_default());
                format!("A friend's melee die is multiplied by {times} this go{risk}.")
            }
            Effect::Swap if self.swap_fails != 1 => {
                let risk = at_most(self.swap_fails).map(|low| format!(", unless it rolls {low} and is lost"));
                format!("A friend changes places with any unit near it{}.", risk.unwrap_or_default())
            }
            Effect::Swiftness if self.swiftness_moves != 2 => {
                format!("A friend has {} moves this go.", self.swiftness_moves)
            }
            Effect::ArrowStorm if self.arrow_storm_shots != 2 => {
                format!("A friend has {} shots this go.", self.arrow_storm_shots)
            }
            Effect::Luck if self.luck_face > 6 => {
                format!("A friend's next die shows {}, or its highest face if that is less.", self.luck_face)
            }
            Effect::Luck if self.luck_face != 6 => format!("A friend's next die shows {}.", self.luck_face),
            Effect::Jinx if self.jinx_face != 1 => {
                format!("An enemy's next die shows {}, and cannot be re-rolled.", self.jinx_face)
            }
            Effect::Special => "It does what its special rule says.".to_owned(),
            _ => STOCK.iter().find(|stock| stock.1 == effect).map_or("", |stock| stock.2).to_owned(),
        }
    }
}

/// The faces that go wrong, if any do.
fn at_most(face: u8) -> Option<String> {
    (face > 0).then(|| if face == 1 { "a 1".to_owned() } else { format!("{face} or less") })
}

//! F1: the troop table.

use engine::{Dice, Key, house_rules};
use geometry::Inches;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

house_rules! {
    /// A type of troops.
    pub struct Troop {
        /// What players call them. Left empty, their short name is used.
        [F1] name: String = String::new();
        /// A line about them, for the army builder.
        [F1] text: String = String::new();
        /// The figures that stand for them.
        [F1] drawing: Drawing = Drawing::Levies;
        /// How far they move.
        [F1] r#move: Inches = Inches(6.0), in 0..=60;
        /// The hits that they roll when shooting, such as "D6-2", or "none".
        [F1] shoot: Shot = Shot(None);
        /// The hits that they roll in melee.
        [F1] melee: Dice = Dice::d(6);
        /// Whether hits on them are halved.
        [F1] armoured: bool = false;
        /// What they add to a morale test.
        [F1] morale: i8 = 0, in -20..=20;
        /// Their cost in points, and their standing when friends rout.
        [F1] rank: u8 = 1, in 1..=50;
        /// Whether they enter woods and pass through friends.
        [F1] light: bool = false;
        /// How many times as wide and as deep as the usual base theirs is.
        [F1] base: f64 = 1.0, in 1..=3;
    }
}

/// The figures that a table can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Drawing {
    Levies,
    Skirmishers,
    MissileFoot,
    Shieldwall,
    MenAtArms,
    Warband,
    Cavalry,
    Knights,
    Ogres,
    Giant,
    Dragon,
    Skeletons,
    Wizard,
}

/// The dice that troops shoot with, if any. TOML has no null, so a file takes them away with "none".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(into = "String", try_from = "String")]
#[schemars(description = "", extend("examples" = ["none", "D6-2", "D6"]))]
pub struct Shot(pub Option<Dice>);

impl From<Shot> for String {
    fn from(shot: Shot) -> String {
        shot.0.map_or_else(|| "none".to_owned(), String::from)
    }
}

impl TryFrom<String> for Shot {
    type Error = String;

    fn try_from(typed: String) -> Result<Shot, String> {
        match &*Key::new(&typed) {
            "" | "none" => Ok(Shot(None)),
            _ => typed.parse().map(|dice| Shot(Some(dice))).map_err(|why| format!("{why}, or \"none\"")),
        }
    }
}

pub(super) fn usual_troops() -> IndexMap<Key, Troop> {
    use Drawing::*;
    let d6 = |bonus| Dice::d(6).plus(bonus);
    #[rustfmt::skip]
    let rows = [
        // Key, name, drawing, move, shoot, melee, armoured, morale, rank.
        ("levies", "Levies", Levies, 6, None, 0, false, -1, 1, "Farmhands with spears: cheap, and quick to run."),
        ("skirmishers", "Skirmishers", Skirmishers, 9, Some(-2), -2, false, 0, 1, "Nimble slingers, at home in woods."),
        ("missile_foot", "Missile foot", MissileFoot, 6, Some(0), -2, false, 0, 2, "Massed bows. Keep them out of melee."),
        ("shieldwall", "Shieldwall", Shieldwall, 6, None, 0, true, 0, 2, "Locked shields, slow to wear down."),
        ("men_at_arms", "Men-at-arms", MenAtArms, 6, None, 0, true, 0, 2, "Armoured foot who hold the line."),
        ("warband", "Warband", Warband, 9, None, 2, false, 0, 2, "Fast and fierce, with no armour at all."),
        ("cavalry", "Cavalry", Cavalry, 12, None, 0, false, 0, 2, "Riders who go looking for a flank."),
        ("knights", "Knights", Knights, 12, None, 2, false, 1, 3, "Lances that strike first and strike hard."),
        ("ogres", "Ogres", Ogres, 6, None, 2, true, 1, 4, "Thick hides and heavy clubs."),
        ("giant", "Giant", Giant, 9, None, 3, true, 3, 6, "An army in himself. If he falls, everyone notices."),
    ];
    let troops = rows.map(|(key, name, drawing, pace, shoot, melee, armoured, morale, rank, text)| {
        let troop = Troop {
            name: name.to_owned(),
            text: text.to_owned(),
            drawing,
            r#move: Inches(pace.into()),
            base: 1.0,
            shoot: Shot(shoot.map(d6)),
            melee: d6(melee),
            armoured,
            morale,
            rank,
            light: drawing == Skirmishers,
        };
        (Key::new(key), troop)
    });
    troops.into()
}

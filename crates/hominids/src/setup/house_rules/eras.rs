//! Eras and their creatures (H16).

use engine::{Key, house_rules};
use geometry::Inches;
use indexmap::IndexMap;

use crate::{Drawing, Ground};

house_rules! {
    /// A time in which a battle is fought.
    pub struct Era {
        /// What it is called.
        [H16] name: String = String::new();
        /// What it brings to a battle, in a sentence.
        [H16] text: String = String::new();
        /// How its table is painted.
        [H16] ground: Ground = Ground::Grass;
    }

    /// A kind of neutral creature. In its turn it shoots if it can, moves, and scraps unless it is shy.
    pub struct Creature {
        /// What it is called.
        [H16] name: String = String::new();
        /// What it does, in a sentence.
        [H16] text: String = String::new();
        /// How it is drawn.
        [H16] drawing: Drawing = Drawing::Dinosaur;
        /// The era in which it arrives.
        #[schemars(extend("x-keys" = "rules.eras"))]
        [H16] era: Key = Key::new("before");
        /// How many arrive together. With 0 it never arrives.
        [H16] band: u8 = 1, in 0..=4;
        /// The diameter of its base.
        [H16] base: Inches = Inches(1.0), in 0.5..=5.0;
        /// How far it moves.
        [H16] pace: Inches = Inches(6.0), in 0.0..=24.0;
        /// A die of extra inches that it moves: 6 for a D6, or 0 for none.
        [H16] pace_die: u8 = 0, in 0..=12;
        /// It is shy, and runs from the nearest hominid who is this close. With 0 it goes for the nearest.
        [H16] flees_within: Inches = Inches::ZERO, in 0.0..=36.0;
        /// It shoots at the angriest hominid in this range. With 0 it does not shoot.
        [H16] shoots_within: Inches = Inches::ZERO, in 0.0..=60.0;
        /// The least roll with which its shot hits.
        [H16] hits_on: u8 = 4, in 1..=20;
        /// Added to its scraps.
        [H16] scrap: i8 = 0, in -6..=6;
        /// The wounds that kill it, if not as many as kill a hominid.
        [H16] fatal_wounds: Option<u8> = None, in 1..=12;
        /// Whether every result that would kill it is one wound instead.
        [H16] thick_hide: bool = false;
        /// The Rage that a hominid gains by surviving a scrap with it.
        [H16] taint: u8 = 0, in 0..=3;
    }
}

/// The era of a scenario that names none.
pub const PLAIN_ERA: &str = "none";

pub(super) fn eras() -> IndexMap<Key, Era> {
    let rows = [
        (PLAIN_ERA, "Left alone", Ground::Grass, "The tribes have the field to themselves."),
        ("before", "Before mankind", Ground::Jungle, "Dinosaurs wander in and attack whoever is nearest."),
        ("during", "During mankind", Ground::Forest, "Hunters stalk the angriest hominid with rifles."),
        ("after", "After mankind", Ground::Wasteland, "Mutants shamble in, and fighting them breeds Rage."),
    ];
    let era = |(key, name, ground, text): (&str, &str, _, &str)| {
        (key.into(), Era { name: name.to_owned(), text: text.to_owned(), ground })
    };
    rows.into_iter().map(era).collect()
}

pub(super) fn creatures() -> IndexMap<Key, Creature> {
    let row = |name: &str, era: &str, drawing, text: &str| Creature {
        name: name.to_owned(),
        text: text.to_owned(),
        era: era.into(),
        drawing,
        ..Creature::default()
    };
    let rows = [
        Creature {
            base: Inches(3.0),
            pace: Inches(8.0),
            scrap: 3,
            fatal_wounds: Some(4),
            thick_hide: true,
            ..row(
                "Dinosaur",
                "before",
                Drawing::Dinosaur,
                "Charges the nearest hominid. No single blow kills it.",
            )
        },
        Creature {
            band: 2,
            pace: Inches(4.0),
            flees_within: Inches(8.0),
            shoots_within: Inches(18.0),
            ..row(
                "Hunter",
                "during",
                Drawing::Hunter,
                "Shoots at the angriest hominid in range, and keeps its distance.",
            )
        },
        Creature {
            pace: Inches(2.0),
            pace_die: 6,
            scrap: 1,
            taint: 1,
            ..row(
                "Mutant",
                "after",
                Drawing::Mutant,
                "Lurches at the nearest hominid. Whoever survives a scrap with it gains Rage.",
            )
        },
    ];
    rows.into_iter().map(|row| (Key::new(&row.name), row)).collect()
}

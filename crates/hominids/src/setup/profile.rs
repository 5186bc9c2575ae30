//! What one sort of piece is like, worked out once from the rules in force.

use engine::Key;
use geometry::Inches;

use crate::setup::row_name;
use crate::{Creature, Drawing, Rules};

/// The numbers that the rules look up for a piece: the core rules', with its traits added.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub radius: Inches,
    /// Before Rage and wounds.
    pub rush: Inches,
    pub lob_bonus: i32,
    pub scrap_bonus: i32,
    pub fatal_wounds: u8,
    pub lobs: bool,
    pub cheats_death: u8,
    pub ignores_lob_wounds: u8,
    pub wins_ties: bool,
    pub sure_footed: bool,
    pub leader: bool,
    pub moves_rage_within: Inches,
    pub heals_within: Inches,
    pub keeps_rage_within: Inches,
    /// How it behaves, if it is a creature.
    pub creature: Option<Box<Creature>>,
    /// Its row in the table of roles, or of creatures.
    pub key: Option<Key>,
    /// The name of that row.
    pub title: Option<String>,
    pub drawing: Drawing,
    pub regalia: Option<Drawing>,
    pub notes: Vec<String>,
}

impl Profile {
    /// No base is wider than this.
    pub const WIDEST: f64 = 8.0;

    pub fn hominid(rules: &Rules, faction: &Key, role: Option<&Key>) -> Profile {
        let mut profile = Profile {
            radius: rules.base / 2.0,
            rush: rules.rush,
            fatal_wounds: rules.fatal_wounds,
            lobs: true,
            ..Profile::default()
        };
        let plain = profile.clone();
        if let Some(row) = rules.factions.get(faction) {
            row.add_to(&mut profile);
            if profile != plain {
                profile.note(&row_name(faction, &row.name), &row.text);
            }
            profile.drawing = row.drawing;
        }
        if let Some((key, row)) = role.and_then(|role| rules.roles.get_key_value(role)) {
            let title = row_name(key, &row.name);
            row.add_to(&mut profile);
            profile.note(&title, &row.text);
            profile.regalia = Some(row.drawing).filter(|drawing| *drawing != Drawing::Hominid);
            (profile.key, profile.title) = (Some(key.clone()), Some(title));
        }
        profile
    }

    pub fn creature(rules: &Rules, key: &Key, row: &Creature) -> Profile {
        Profile {
            radius: row.base / 2.0,
            rush: row.pace,
            scrap_bonus: row.scrap.into(),
            fatal_wounds: row.fatal_wounds.unwrap_or(rules.fatal_wounds),
            creature: Some(Box::new(row.clone())),
            key: Some(key.clone()),
            title: Some(row_name(key, &row.name)),
            drawing: row.drawing,
            notes: Some(row.text.clone()).filter(|text| !text.is_empty()).into_iter().collect(),
            ..Profile::default()
        }
    }

    fn note(&mut self, name: &str, text: &str) {
        self.notes.push(if text.is_empty() { name.to_owned() } else { format!("{name}: {text}") });
    }

    #[inline]
    pub fn has_rites(&self) -> bool {
        (self.moves_rage_within + self.heals_within).0 > 0.0
    }
}

//! Specialists (H14) and factions (H15). Both are rows of the same traits, and a hominid has the sum of its two.

use engine::{Key, house_rules};
use geometry::Inches;
use indexmap::IndexMap;

use crate::Drawing;
use crate::setup::Profile;

/// Declares a row of traits. Roles and factions differ only in the rule that their keys are listed under.
macro_rules! traits {
    ($(#[$doc:meta])* $row:ident, $rule:ident) => {
        house_rules! {
            $(#[$doc])*
            pub struct $row {
                /// What it is called.
                [$rule] name: String = String::new();
                /// What is special about it, in a sentence.
                [$rule] text: String = String::new();
                /// How it is drawn.
                [$rule] drawing: Drawing = Drawing::Hominid;
                /// The diameter of its base, if not the usual one.
                [$rule] base: Option<Inches> = None, in 0.5..=4.0;
                /// Added to its rush.
                [$rule] rush: Inches = Inches::ZERO, in -12.0..=12.0;
                /// Added to its lobs.
                [$rule] lob: i8 = 0, in -6..=6;
                /// Added to its scraps.
                [$rule] scrap: i8 = 0, in -6..=6;
                /// Added to the wounds that kill it when it is calm.
                [$rule] extra_wounds: u8 = 0, in 0..=5;
                /// How many times a result that kills, but is not a Brutality, is one wound instead.
                [$rule] cheats_death: u8 = 0, in 0..=3;
                /// How many of its first wounds from lobs are ignored.
                [$rule] ignores_lob_wounds: u8 = 0, in 0..=3;
                /// Whether it wins a tied scrap against one that does not.
                [$rule] wins_ties: bool = false;
                /// Whether no terrain slows it.
                [$rule] sure_footed: bool = false;
                /// Whether it never lobs.
                [$rule] cannot_lob: bool = false;
                /// Whether its tribe loses all its Rage when it dies.
                [$rule] leader: bool = false;
                /// Instead of lobbing, it may move a Rage token between friends this near. With 0 it cannot.
                [$rule] moves_rage_within: Inches = Inches::ZERO, in 0.0..=36.0;
                /// Instead of lobbing, it may try to heal a friend this near. With 0 it cannot.
                [$rule] heals_within: Inches = Inches::ZERO, in 0.0..=36.0;
                /// Friends this near keep some Rage when they would lose it all. With 0 they do not.
                [$rule] keeps_rage_within: Inches = Inches::ZERO, in 0.0..=36.0;
            }
        }

        impl $row {
            pub(crate) fn add_to(&self, profile: &mut Profile) {
                profile.radius = self.base.map_or(profile.radius, |base| base / 2.0);
                profile.rush += self.rush;
                profile.lob_bonus += i32::from(self.lob);
                profile.scrap_bonus += i32::from(self.scrap);
                profile.fatal_wounds += self.extra_wounds;
                profile.cheats_death += self.cheats_death;
                profile.ignores_lob_wounds += self.ignores_lob_wounds;
                profile.wins_ties |= self.wins_ties;
                profile.sure_footed |= self.sure_footed;
                profile.lobs &= !self.cannot_lob;
                profile.leader |= self.leader;
                profile.moves_rage_within = profile.moves_rage_within.max(self.moves_rage_within);
                profile.heals_within = profile.heals_within.max(self.heals_within);
                profile.keeps_rage_within = profile.keeps_rage_within.max(self.keeps_rage_within);
            }

            fn called(name: &str, drawing: Drawing, text: &str) -> $row {
                $row { name: name.to_owned(), text: text.to_owned(), drawing, ..$row::default() }
            }
        }
    };
}

traits! {
    /// A kind of specialist.
    Role, H14
}

traits! {
    /// A kind of tribe.
    Faction, H15
}

pub(super) fn roles() -> IndexMap<Key, Role> {
    let chieftain = Role {
        base: Some(Inches(1.5)),
        scrap: 1,
        extra_wounds: 1,
        cheats_death: 1,
        leader: true,
        ..Role::called(
            "Chieftain",
            Drawing::Chieftain,
            "Big, strong and hard to kill, but its death calms the whole tribe.",
        )
    };
    let shaman = Role {
        moves_rage_within: Inches(8.0),
        heals_within: Inches(8.0),
        ..Role::called(
            "Shaman",
            Drawing::Shaman,
            "Instead of lobbing, it can pass Rage between friends, or heal one.",
        )
    };
    let totem = Role {
        cannot_lob: true,
        keeps_rage_within: Inches(6.0),
        ..Role::called(
            "Totem carrier",
            Drawing::Totem,
            "It cannot lob, but friends near it never lose the last of their Rage.",
        )
    };
    IndexMap::from([("chieftain".into(), chieftain), ("shaman".into(), shaman), ("totem".into(), totem)])
}

/// The faction of a tribe that names none.
pub const PLAIN_FACTION: &str = "hominids";

pub(super) fn factions() -> IndexMap<Key, Faction> {
    let rows = [
        Faction::called("Hominids", Drawing::Hominid, "The plain ape-men of the core rules."),
        Faction {
            ignores_lob_wounds: 1,
            rush: Inches(-1.0),
            scrap: -1,
            ..Faction::called(
                "Yetis",
                Drawing::Yeti,
                "Thick fur turns the first rock that would wound, but they are slow to run and to strike.",
            )
        },
        Faction {
            rush: Inches(2.0),
            sure_footed: true,
            ..Faction::called("Sasquatches", Drawing::Sasquatch, "A long stride, which no terrain slows.")
        },
        Faction {
            wins_ties: true,
            ..Faction::called("Skunk Apes", Drawing::SkunkApe, "The reek wins them every tied scrap.")
        },
    ];
    rows.into_iter().map(|row| (Key::new(&row.name), row)).collect()
}

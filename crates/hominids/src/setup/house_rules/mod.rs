//! Every number and option in the rules.

mod eras;
mod tribes;

use engine::{Key, house_rules};
use geometry::Inches;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use eras::{Creature, Era, PLAIN_ERA};
pub use tribes::{Faction, PLAIN_FACTION, Role};

house_rules! {
    /// The rules in force.
    pub struct Rules {
        /// The diameter of a hominid's base.
        [H1] base: Inches = Inches(1.0), in 0.5..=3.0;
        /// How far from its own edge a tribe may deploy.
        [H1] deployment_depth: Inches = Inches(6.0), in 1.0..=300.0;
        /// The Rage tokens that one hominid is given in each go.
        [H3] rage_per_go: u8 = 1, in 0..=5;
        /// The die rolled for a lob: 6 for a D6.
        [H4] lob_die: u8 = 6, in 2..=20;
        /// A lob whose die shows this or less misses.
        [H4] lob_fumble: u8 = 1, in 0..=20;
        /// What each Rage token adds to a lob's total.
        [H4] lob_per_rage: u8 = 1, in 0..=5;
        /// How far a rock carries for each point of the total.
        [H4] lob_per_pip: Inches = Inches(2.0), in 0.25..=12.0;
        /// How far a calm, unhurt hominid rushes.
        [H5] rush: Inches = Inches(6.0), in 0.0..=36.0;
        /// What each Rage token adds to a rush.
        [H5] rush_per_rage: Inches = Inches(1.0), in 0.0..=6.0;
        /// What each wound takes from a rush.
        [H5] rush_per_wound: Inches = Inches(1.0), in 0.0..=6.0;
        /// The die that each fighter rolls: 6 for a D6.
        [H6] scrap_die: u8 = 6, in 2..=20;
        /// What each Rage token adds in a scrap.
        [H6] scrap_per_rage: u8 = 1, in 0..=5;
        /// What each wound takes away in a scrap.
        [H6] scrap_per_wound: u8 = 1, in 0..=5;
        /// What each scrap beyond the first takes away.
        [H6] extra_scrap_penalty: u8 = 1, in 0..=5;
        /// How scraps beyond the first are counted.
        [H6] extra_scraps: ExtraScraps = ExtraScraps::Fought;
        /// How far a hominid backs off after the scraps.
        [H7] back_off: Inches = Inches(1.0), in 0.0..=6.0;
        /// How many dice are rolled for damage.
        [H8] damage_dice: u8 = 2, in 1..=3;
        /// The kind of die rolled for damage: 6 for a D6.
        [H8] damage_die: u8 = 6, in 2..=12;
        /// Whether a cripple that heals all its wounds can rush again.
        [H8] enraged_mends_leg: bool = false;
        /// The damage table. Where rows overlap the later one counts, and a total in no row does nothing.
        [H8] damage: IndexMap<Key, DamageRow> = damage_table();
        /// With this many wounds, a hominid dies as soon as it has no Rage.
        [H9] fatal_wounds: u8 = 3, in 1..=10;
        /// The last turn.
        [H10] turn_limit: u16 = 30, in 1..=1000;
        /// What woods take from the total of a lob into them.
        [H11] woods_cover: u8 = 1, in 0..=6;
        /// How many inches of a rush one inch of swamp costs.
        [H11] swamp_cost: f64 = 2.0, in 1.0..=6.0;
        /// What a hill adds to lobs and scraps against those who are not on it.
        [H11] hill_bonus: u8 = 1, in 0..=6;
        /// Whether the tribes take turns, or a die says who acts.
        #[schemars(extend("x-choice" = true))]
        [H12] activation: Activation = Activation::Phases;
        /// The rolls in a turn of Bedlam.
        [H12] bedlam_rolls: u8 = 12, in 1..=200;
        /// The Rage gained by a hominid whose number never came up in a turn of Bedlam.
        [H13] overlooked_rage: u8 = 1, in 0..=5;
        /// The specialists.
        [H14] roles: IndexMap<Key, Role> = tribes::roles();
        /// The die that a shaman rolls to heal: 6 for a D6.
        [H14] heal_die: u8 = 6, in 2..=20;
        /// The least roll that heals a wound.
        [H14] heals_on: u8 = 4, in 1..=20;
        /// The Rage tokens that a hominid keeps when a totem is near.
        [H14] totem_rage: u8 = 1, in 0..=10;
        /// The kinds of tribe.
        [H15] factions: IndexMap<Key, Faction> = tribes::factions();
        /// The times in which a battle can be fought.
        [H16] eras: IndexMap<Key, Era> = eras::eras();
        /// The kinds of neutral creature.
        [H16] creatures: IndexMap<Key, Creature> = eras::creatures();
        /// Creatures may arrive while there are fewer than this on the table.
        [H16] creatures_wanted: u8 = 2, in 0..=8;
        /// The die for a creature's arrival, and for its shots: 6 for a D6.
        [H16] creature_die: u8 = 6, in 2..=20;
        /// The least roll on which a creature arrives.
        [H16] arrives_on: u8 = 5, in 1..=20;
        /// The diameter of the watering hole.
        [H17] pool: Inches = Inches(3.0), in 0.0..=24.0;
        /// How near to the watering hole a hominid must be.
        [H17] pool_reach: Inches = Inches(3.0), in 0.0..=24.0;
        /// The diameter of the carcass.
        [H17] carcass: Inches = Inches(1.5), in 0.5..=6.0;
        /// Pictures of your own figures, and of your table.
        #[serde(skip_serializing_if = "engine::Pictures::is_empty")]
        [C1] pictures: engine::Pictures = Default::default();
        /// Special rules, by name.
        #[serde(skip_serializing_if = "language::SpecialRules::is_empty")]
        [C2] special: language::SpecialRules = Default::default();
        /// How many of an ambushed tribe must get across.
        [H17] crossers_needed: u8 = 3, in 1..=100;
        /// An enemy this near reveals a hidden hominid.
        [H17] spotting: Inches = Inches(6.0), in 1.0..=36.0;
        /// No hominid placed at random is this near to an enemy.
        [H17] scatter_gap: Inches = Inches(3.0), in 0.0..=12.0;
    }

    /// One result on the damage table. Its effects happen in the order in which they are listed.
    pub struct DamageRow {
        /// What the log calls it.
        [H8] name: String = String::new();
        /// The lowest total that gives this result. With 0 for both ends it never comes up.
        [H8] from: u8 = 0, in 0..=36;
        /// The highest total that gives this result.
        [H8] to: u8 = 0, in 0..=36;
        /// Whether the victim is removed.
        [H8] kills: bool = false;
        /// Whether it heals all its wounds.
        [H8] heals: bool = false;
        /// The wounds that it takes.
        [H8] wounds: u8 = 0, in 0..=5;
        /// Whether it takes no further part in Rush phases.
        [H8] cripples: bool = false;
        /// Whether it loses all its Rage.
        [H8] calms: bool = false;
        /// Whether its allies lose all their Rage.
        [H8] calms_allies: bool = false;
        /// A die of Rage that it gains: 6 for a D6, or 0 for none.
        [H8] rage_die: u8 = 0, in 0..=12;
        /// How far the side that caused the damage may move it.
        [H8] knock: Inches = Inches::ZERO, in 0.0..=24.0;
    }
}

/// The two readings of "each scrap beyond the first".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExtraScraps {
    /// Each scrap that it has already fought in this phase.
    Fought,
    /// Each enemy beyond the first that touched it when the phase began.
    Engaged,
}

/// Who acts when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Activation {
    /// Each tribe has a go of four phases in turn.
    Phases,
    /// A die picks one hominid at a time, from either tribe. Those that it misses gain Rage.
    Bedlam,
}

fn damage_table() -> IndexMap<Key, DamageRow> {
    let row = |name: &str, from, to| DamageRow { name: name.to_owned(), from, to, ..DamageRow::default() };
    let rows = [
        DamageRow { heals: true, rage_die: 3, ..row("Enraged", 2, 2) },
        DamageRow { knock: Inches(3.0), ..row("Knocked", 3, 4) },
        DamageRow { wounds: 1, ..row("Struck", 5, 6) },
        DamageRow { kills: true, ..row("Dead", 7, 7) },
        DamageRow { wounds: 1, calms: true, ..row("Discombobulated", 8, 9) },
        DamageRow { wounds: 1, cripples: true, ..row("Crippled", 10, 11) },
        DamageRow { kills: true, calms_allies: true, ..row("Brutality", 12, 12) },
    ];
    rows.into_iter().map(|row| (Key::new(&row.name), row)).collect()
}

/// A row's name, which a file may leave to its key.
pub(crate) fn row_name(key: &Key, name: &str) -> String {
    if name.trim().is_empty() { key.in_words() } else { name.to_owned() }
}

//! Every number and option in the rules.

use engine::{Dice, Key, house_rules};
use geometry::Inches;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::spells::usual_spells;
use super::troops::usual_troops;
use super::{Spell, Troop};

house_rules! {
    /// The rules of One Hour Fantasy.
    pub struct Rules {
        /// The troop types. Change any of their numbers, or add a type of your own.
        [F1] troops: IndexMap<Key, Troop> = usual_troops();
        /// The cost of each commander after the first.
        [F2] commander_cost: u8 = 2, in 0..=20;
        /// An army may buy one more commander for every so many points of its budget, or part of them.
        [F2] budget_per_commander: u16 = 10, in 1..=100;
        /// The cost of a scroll order, or of a scroll that a scenario names.
        [F2] scroll_cost: u8 = 1, in 0..=20;
        /// The die rolled for a scroll order: 6 for a D6.
        [F3] delivery_die: u8 = 6, in 2..=20;
        /// An order whose die shows this or less brings nothing.
        [F3] delivery_fails: u8 = 1, in 0..=20;
        /// An order whose die shows this or more brings two scrolls.
        [F3] delivery_doubles: u8 = 6, in 1..=21;
        /// The dice that say which spell a scroll is.
        [F3] spell_dice: Dice = Dice::d(6).times(2);
        /// The number of turns in a battle.
        [F5] turn_limit: u32 = 15, in 1..=1000;
        /// The length of a unit's front.
        [F5] base_width: Inches = Inches(4.0), in 0.5..=12;
        /// The length of a unit's flank.
        [F5] base_depth: Inches = Inches(2.0), in 0.25..=12;
        /// How far from its own edge a side may deploy, unless the scenario gives it a zone.
        [F5] deployment_depth: Inches = Inches(6.0), in 1..=300;
        /// The most that a unit may pivot before it charges, in degrees.
        [F7] charge_pivot: f64 = 45.0, in 0..=180;
        /// How much of a front must lie along an enemy for the two to be in melee.
        [F7] least_contact: Inches = Inches(0.5), in 0.05..=12;
        /// What a road adds to a move spent wholly on it.
        [F8] road_bonus: Inches = Inches(3.0), in 0..=60;
        /// How far a shot carries.
        [F10] shooting_range: Inches = Inches(12.0), in 0..=600;
        /// How far from straight ahead a unit may shoot, in degrees.
        [F10] shooting_arc: f64 = 45.0, in 0..=180;
        /// Whether a unit that is in melee may be shot at.
        [F10] shoot_into_melee: bool = false;
        /// What armour divides hits by.
        [F11] armour_divisor: u8 = 2, in 1..=10;
        /// What cover, or having the ground, divides hits by.
        [F11] cover_divisor: u8 = 2, in 1..=10;
        /// Whether armour and cover both count. Otherwise only the better does.
        [F11] halvings_stack: bool = true;
        /// What hits on a flank or rear are multiplied by.
        [F11] flank_multiplier: u8 = 2, in 1..=10;
        /// The dice of a morale test.
        [F12] morale_dice: Dice = Dice::d(6).times(3);
        /// When a unit tests for the hits that it has taken.
        [F12] morale_timing: MoraleTiming = MoraleTiming::SameGo;
        /// What removes a unit.
        [F12] elimination: Elimination = Elimination::Morale;
        /// The hits that remove a unit, if there are no morale tests.
        [F12] elimination_hits: u16 = 15, in 1..=200;
        /// How near a friend must be to panic.
        [F13] panic_range: Inches = Inches(6.0), in 0..=600;
        /// The hits that a panicking friend takes.
        [F13] panic_hits: u8 = 1, in 0..=20;
        /// The die rolled for a commander's points: 6 for a D6.
        [F14] command_die: u8 = 4, in 2..=20;
        /// How far a commander's points reach.
        [F14] command_range: Inches = Inches(12.0), in 0..=600;
        /// When a commander may spend his points.
        [F14] command_timing: CommandTiming = CommandTiming::AnyMoralePhase;
        /// Whether a rally may wait until the morale dice are seen.
        [F14] rally_timing: RallyTiming = RallyTiming::AfterDice;
        /// The die rolled for the hits that a rally removes: 6 for a D6.
        [F14] rally_die: u8 = 3, in 2..=20;
        /// How far a spell reaches from the commander's unit.
        [F16] spell_range: Inches = Inches(12.0), in 0..=600;
        /// The spells. Change any of them, or add one of your own.
        [F17] spells: IndexMap<Key, Spell> = usual_spells();
        /// The troop type whose shot a fireball copies.
        #[schemars(extend("x-keys" = "rules.troops"))]
        [F17] fireball_shoots_as: Key = Key::new("missile_foot");
        /// The share of a unit's hits that soothe removes, rounded up: 2 for a half, 3 for a third.
        [F17] soothe_divisor: u8 = 2, in 1..=10;
        /// What frenzy multiplies a melee die by.
        [F17] frenzy_multiplier: u8 = 2, in 1..=10;
        /// A frenzied die that shows this or less backfires.
        [F17] frenzy_backfires: u8 = 1, in 0..=20;
        /// The dice for the hits that both units take from a backfire.
        [F17] backfire_dice: Dice = Dice::d(6);
        /// How far apart two units may be and still swap.
        [F17] swap_range: Inches = Inches(12.0), in 0..=600;
        /// The die rolled for a swap: 6 for a D6.
        [F17] swap_die: u8 = 6, in 2..=20;
        /// A swap whose die shows this or less eliminates the friend.
        [F17] swap_fails: u8 = 1, in 0..=20;
        /// The moves of a unit under swiftness.
        [F17] swiftness_moves: u8 = 2, in 2..=5;
        /// The shots of a unit under arrow storm.
        [F17] arrow_storm_shots: u8 = 2, in 2..=5;
        /// What a lucky die shows, or its highest face if that is less.
        [F17] luck_face: u8 = 6, in 1..=20;
        /// What a jinxed die shows, or its highest face if that is less.
        [F17] jinx_face: u8 = 1, in 1..=20;
        /// In a campaign, the die rolled for a routed unit: 6 for a D6.
        #[schemars(extend("x-campaign" = true))]
        [F20] return_die: u8 = 6, in 2..=20;
        /// In a campaign, a routed unit returns when its die shows this or more.
        #[schemars(extend("x-campaign" = true))]
        [F20] returns_on: u8 = 4, in 1..=21;
        /// In a campaign, the won battles that a unit must survive to become veteran.
        #[schemars(extend("x-campaign" = true))]
        [F20] veteran_wins: u8 = 2, in 1..=100;
        /// In a campaign, what a veteran adds to its morale.
        #[schemars(extend("x-campaign" = true))]
        [F20] veteran_morale: i8 = 1, in 0..=20;
        /// In a campaign, the extra points of a realm that defends its capital.
        #[schemars(extend("x-campaign" = true))]
        [F20] capital_points: u8 = 3, in 0..=100;
        /// Pictures of your own figures, and of your table.
        #[serde(skip_serializing_if = "engine::Pictures::is_empty")]
        [C1] pictures: engine::Pictures = Default::default();
        /// Special rules, by name.
        #[serde(skip_serializing_if = "language::SpecialRules::is_empty")]
        [C2] special: language::SpecialRules = Default::default();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoraleTiming {
    /// In the Morale phase of the go in which it took them.
    SameGo,
    /// In its owner's next Morale phase.
    OwnersGo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Elimination {
    /// Failing a morale test.
    Morale,
    /// A fixed number of hits, as in the book, with no tests and no panic.
    FifteenHits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CommandTiming {
    /// In his own go, and in the enemy's Morale phase too.
    AnyMoralePhase,
    /// Only in his own go, as the designer words it.
    OwnGo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RallyTiming {
    /// Even after the morale dice are seen.
    AfterDice,
    /// Not while morale dice are down.
    BeforeDice,
}

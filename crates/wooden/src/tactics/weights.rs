//! The weights in `drill`'s judgement. `scripts/refit` finds their values.

use std::sync::LazyLock;

use engine::learning::{Fitted, Leaning, Slopes};
use serde::{Deserialize, Serialize};

pub static FITTED: LazyLock<Fitted<Weights>> = LazyLock::new(|| Fitted::read(include_str!("fitted.json")));

/// How much `drill` cares about each thing, in line infantrymen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Weights {
    /// What a field of fire counts for, in turns: the next, if the unit is ready to use it, and those after.
    pub(super) ready_to_fire: Leaning,
    pub(super) fire_later: Leaning,
    /// A volley now.
    pub(super) volley: Leaning,
    /// How much an enemy's fire, which is shared among a side's units, and an enemy's charge are to be feared.
    pub(super) draws_fire: Leaning,
    pub(super) draws_a_charge: Leaning,
    /// The enemy's losses in a charge of its own, and its own.
    pub(super) charge: Leaning,
    pub(super) losses_in_melee: Leaning,
    /// Each baton toward a goal: at the start, and more by the end.
    pub(super) urge: Leaning,
    pub(super) late_urge: Leaning,
    /// The share of that for each baton toward the enemy, where it has no goal.
    pub(super) closing: Leaning,
    /// Standing in a friend's line of fire.
    pub(super) masking: f64,
    /// What a move must gain to be better than standing still.
    pub(super) trouble: f64,
    /// The place that a charge ends at, which the melee may change.
    pub(super) after_a_charge: f64,
    /// What an enemy who charges it would lose.
    pub(super) hits_back: f64,
    /// An enemy this many turns from a goal calls a guard back to it, or one turn more if a touch is enough.
    pub(super) alarm: f64,
    /// How much keener a unit is for a goal that it can reach before any enemy can answer.
    pub(super) wins_the_race: f64,
    /// Holding a goal that nobody contests.
    pub(super) capture: f64,
    /// A guard's being at its post, and each baton toward it.
    pub(super) guarding: f64,
    pub(super) to_post: f64,
    /// How many times as much an enemy is worth who is about to reach a goal, or who contests one.
    pub(super) raider: f64,
    pub(super) contester: f64,
    /// How many times over it counts its own men who fall to its ball.
    pub(super) friendly_fire: f64,
    /// The share of a ball's force that is left for a unit well beyond its mark.
    pub(super) beyond: f64,
    /// How little a loss counts that an officer will undo.
    pub(super) rallied: f64,
    /// A figure: any, and more for a unit's last few. Horse and guns are so many times that.
    pub(super) man: f64,
    pub(super) last_men: f64,
    pub(super) other_arm: f64,
    pub(super) gunner: f64,
    /// The Commander, and each coin that he has yet to spend.
    pub(super) commander: f64,
    pub(super) coin: f64,
    /// His being within reach of a unit that needs coins, or on his way.
    pub(super) near_friend: f64,
    pub(super) toward_friend: f64,
    /// Which unit should act first.
    pub(super) order: Slopes,
}

//! The weights in `drill`'s judgement. `scripts/refit` finds their values.

use std::sync::LazyLock;

use engine::learning::{Fitted, Leaning, Slopes};
use serde::{Deserialize, Serialize};

pub static FITTED: LazyLock<Fitted<Weights>> = LazyLock::new(|| Fitted::read(include_str!("fitted.json")));

/// How much `drill` cares about each thing. One unit is about a fresh hominid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Weights {
    pub(super) worth: Worth,

    /// The lob that it will have in its next go.
    pub(super) next_lob: Leaning,
    /// Giving an enemy a better lob than that enemy already has.
    pub(super) new_target: Leaning,
    /// Being in range of each enemy at all.
    pub(super) exposure: Leaning,
    /// A scrap that it can start in this go.
    pub(super) scrap: Leaning,
    /// Being in contact at all.
    pub(super) contact: Leaning,
    /// Each friend who can follow it into the same scrap.
    pub(super) follow_up: Leaning,
    /// Being within a stronger enemy's rush.
    pub(super) rushed: Leaning,
    /// Being within the rush of each enemy after the first.
    pub(super) mobbed: Leaning,
    /// A scrap that it could start in its next go.
    pub(super) next_scrap: Leaning,
    /// Each inch nearer to the middle of its tribe.
    pub(super) company: Leaning,
    /// Each inch nearer to the enemy.
    pub(super) advance: Leaning,
    /// More for each inch, for each turn gone by.
    pub(super) impatience: f64,

    /// Which target of a lob it prefers, beyond the harm that it would do.
    pub(super) target: Slopes,
    /// Which scraps it prefers, beyond their own gain.
    pub(super) bout: Slopes,
    /// Each friend who is waiting to fight an enemy that a scrap will tire.
    pub(super) gang: f64,
    /// Rage: the better lob that it gives at once, and what it adds to a hominid's worth.
    pub(super) rage_to_lob: f64,
    pub(super) rage_worth: f64,
    /// Whom else it would rather enrage.
    pub(super) rage_to: Slopes,
    /// Who should rush first.
    pub(super) order: Slopes,

    /// A knock: into range of a friend who has yet to throw, or of one who has not.
    pub(super) knock_to_lob: f64,
    pub(super) knock_in_range: f64,
    /// Into a scrap.
    pub(super) knock_to_scrap: f64,
    /// Out of its own range, and too far off to rush back.
    pub(super) knock_from_lob: f64,
    pub(super) knock_away: f64,

    /// Being within reach of a creature, which will not think twice.
    pub(super) stalked: f64,
    /// Staying hidden.
    pub(super) hidden: f64,
    /// Each friend with Rage that its totem would cover.
    pub(super) totem: f64,
    /// Each inch nearer to the watering hole, and being at it.
    pub(super) to_water: f64,
    pub(super) at_water: f64,
    /// The share of those two that is left when a friend is already there.
    pub(super) second_at_water: f64,
    /// The share of the urge to advance that is left there.
    pub(super) water_daring: f64,
    /// Each inch nearer to the carcass, and picking it up.
    pub(super) to_carcass: f64,
    pub(super) at_carcass: f64,
    /// The share of the first that is left when a friend is nearer.
    pub(super) second_to_carcass: f64,
    /// Each inch nearer home with it.
    pub(super) to_home: f64,
    /// Damaging an enemy that carries it.
    pub(super) carrier: f64,
    /// Each inch nearer to the far edge, in a crossing.
    pub(super) to_exit: f64,
    /// The share of the urge to advance that a chieftain has, when its death loses the game.
    pub(super) leaders_daring: f64,
}

/// What a hominid is worth for each of its merits in the table of damage, in their order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Worth {
    body: f64,
    rage: f64,
    fury: f64,
    anger: f64,
    health: f64,
    legs: f64,
    stamina: f64,
    staying_rage: f64,
}

impl Worth {
    #[inline]
    pub(super) fn of(&self, merits: &[f64; 8]) -> f64 {
        let Worth { body, rage, fury, anger, health, legs, stamina, staying_rage } = *self;
        let weights = [body, rage, fury, anger, health, legs, stamina, staying_rage];
        let term = |at: usize| weights[at] * merits[at] + weights[at + 4] * merits[at + 4];
        (term(0) + term(2)) + (term(1) + term(3))
    }
}

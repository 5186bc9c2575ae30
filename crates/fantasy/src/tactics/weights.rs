//! The weights in `drill`'s judgement. `scripts/refit` finds their values.

use std::sync::LazyLock;

use engine::learning::{Fitted, Leaning, Slopes};
use serde::{Deserialize, Serialize};

pub static FITTED: LazyLock<Fitted<Weights>> = LazyLock::new(|| Fitted::read(include_str!("fitted.json")));

/// How much `drill` cares about each thing, in the units of a unit's worth.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Weights {
    /// Each inch nearer to its quarry, to an objective, or to its exit.
    pub(super) advance: Leaning,
    pub(super) to_objective: Leaning,
    pub(super) to_exit: Leaning,
    /// A charge: for its own sake, for the harm that it does, and for the harm that comes back.
    pub(super) charge: Leaning,
    pub(super) dealt: Leaning,
    pub(super) taken: Leaning,
    /// What it gives up by being locked to the front of a free enemy, and by taking a commander into any melee.
    pub(super) locked: Leaning,
    pub(super) commander_locked: Leaning,
    /// How many times as dear a unit's safety is for having a commander.
    pub(super) commander_risked: f64,
    /// The worst charge that it stands open to, the others, and those on a flank.
    pub(super) charged: Leaning,
    pub(super) mobbed: Leaning,
    pub(super) outflanked: Leaning,
    pub(super) shot_at: Leaning,
    /// The charge that it could make in its next go: on a front, or on a flank or rear.
    pub(super) threat: Leaning,
    pub(super) flank_threat: Leaning,
    /// A shot in this go, and in its next.
    pub(super) shot: Leaning,
    pub(super) next_shot: Leaning,
    /// Standing on a hill or in cover, with the enemy near.
    pub(super) ground: Leaning,
    /// Being within a commander's reach, or having friends within its own.
    pub(super) command: Leaning,
    /// Having a friend beside it.
    pub(super) company: Leaning,
    /// Each inch by which it is nearer to the enemy than its friends are.
    pub(super) out_in_front: Leaning,
    /// Being near an objective.
    pub(super) holding: Leaning,
    /// Which enemy it goes after.
    pub(super) quarry: Slopes,
    /// The inches that it will go out of its way for a flank.
    pub(super) flank_detour: Leaning,
    /// The share of its urge to advance that is left when its side has only to hold on.
    pub(super) garrison: Leaning,
    pub(super) points: Spending,
}

/// When command points and scrolls are spent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spending {
    /// How many times a rally's worth a re-roll must gain, if the point could be kept.
    pub(super) keep_for_rally: f64,
    /// The hits that a unit in melee expects before the points are gone.
    pub(super) blow_to_come: f64,
    /// How much more a hit on armour is worth.
    pub(super) armoured: f64,
    /// What a re-roll must gain when there are points to spare.
    pub(super) spare: f64,
    /// How much more a rally is worth to a unit in melee.
    pub(super) rally_in_melee: f64,
    /// What a scroll must gain: as a rule, and when its holder may not live or time is running out.
    pub(super) keep_scroll: f64,
    pub(super) keep_when_pressed: f64,
}

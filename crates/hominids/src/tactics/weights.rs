//! The weights in `drill`'s judgement. One unit is a fresh hominid.

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $value:literal,)*) => {
        /// How much `drill` cares about each thing. `coach tune` searches for better values.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Weights {
            $($(#[$doc])* pub $name: f64,)*
        }

        impl Weights {
            pub const USUAL: Weights = Weights { $($name: $value,)* };

            pub fn each_mut(&mut self) -> Vec<&mut f64> {
                vec![$(&mut self.$name),*]
            }
        }
    };
}

weights! {
    /// The lob that it will have in its next go.
    next_lob = 0.15,
    /// Giving an enemy a better lob than that enemy already has.
    new_target = 0.8,
    /// Being in range of each enemy at all.
    exposure = 0.04,
    /// A scrap that it can start in this go.
    scrap = 1.5,
    /// Being within a stronger enemy's rush.
    rushed = 0.03,
    /// Each inch nearer to the enemy.
    advance = 0.014,
    /// More for each inch, for each turn gone by, so that no stand-off lasts.
    impatience = 0.0008,
    /// Each friend who can follow up on an enemy that a scrap has tired.
    gang = 0.015,
    /// The least gain for which it starts a scrap.
    caution = 0.0,
    /// Rage: the better lob that it gives at once.
    rage_to_lob = 4.0,
    /// Rage: piling it on one who has most.
    rage_to_champion = 0.025,
    /// Rage: giving it to one who can reach a scrap in this go.
    rage_to_scrap = 0.06,
    /// Rage: not giving it to one who is nearest the enemy.
    rage_to_rear = 0.002,
    /// Being within reach of a creature, which will not think twice.
    stalked = 0.4,
    /// Staying hidden.
    hidden = 0.15,
    /// Each friend with Rage that its totem would cover.
    totem = 0.02,
    /// Each inch nearer to the watering hole.
    to_water = 0.06,
    /// Being at it.
    at_water = 0.4,
    /// The share of those two that is left when a friend is already there.
    second_at_water = 0.3,
    /// Each inch nearer to the carcass.
    to_carcass = 0.04,
    /// Picking it up.
    at_carcass = 0.4,
    /// Each inch nearer home with it.
    to_home = 0.15,
    /// Damaging an enemy that carries it.
    carrier = 0.6,
    /// Each inch nearer to the far edge, in a crossing.
    to_exit = 0.04,
    /// The share of the urge to advance that a chieftain has, when its death loses the game.
    leaders_daring = 0.3,
}

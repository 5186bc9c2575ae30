//! W6: cavalry.

use crate::{Formation, Rules, Wooden};

impl Wooden {
    /// W6: cavalry in line may move up to a baton and then fire.
    pub(super) fn cavalry_firing_batons(&self, formation: Formation) -> Option<u8> {
        (formation == Formation::Line).then_some(self.rules().cavalry_fire_batons)
    }

    /// W6: in the advanced game they may instead ride further and not fire.
    pub(super) fn cavalry_batons(&self) -> u8 {
        let Rules { advanced, cavalry_batons, cavalry_fire_batons, .. } = *self.rules();
        if advanced { cavalry_batons.max(cavalry_fire_batons) } else { cavalry_fire_batons }
    }
}

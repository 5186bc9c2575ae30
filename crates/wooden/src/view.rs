//! What a player is given in place of the state.

use engine::{Share, Viewer};
use language::{Memory, present::Seat};

use crate::{State, Wooden};

/// The floor as someone sees it. Nothing on it is secret.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) game: &'a Wooden,
    pub(crate) state: &'a State,
    pub(crate) viewer: Viewer,
    pub(crate) share: &'a Share,
}

impl<'a> View<'a> {
    pub(crate) fn seat(self) -> Seat<'a> {
        Seat { viewer: self.viewer, share: self.share }
    }

    /// Whether the die or the decision that is due is a special rule's.
    pub(crate) fn is_a_rules_turn(self) -> bool {
        self.state.special.as_deref().is_some_and(Memory::is_waiting)
    }
}

//! What a player is given in place of the state.

use engine::{Share, Viewer};

use crate::{State, Wooden};

/// The floor as someone sees it. Nothing on it is secret.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) game: &'a Wooden,
    pub(crate) state: &'a State,
    pub(crate) viewer: Viewer,
    pub(crate) share: &'a Share,
}

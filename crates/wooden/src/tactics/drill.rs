//! The plainest computer player.

use engine::{Player, Stream};

use crate::{Action, View, Wooden};

/// Takes whichever action looks best for the next turn or two.
pub(super) struct Drill;

impl Player<Wooden> for Drill {
    fn choose(&mut self, view: View<'_>, _: &mut Stream) -> Action {
        view.game.best_first(view.state, None).into_iter().next().unwrap_or(Action::Finish)
    }
}

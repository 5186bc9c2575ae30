//! The plainest computer player.

use engine::{Player, Stream};

use super::{FITTED, Weights};
use crate::{Action, View, Wooden};

/// Takes whichever action looks best for the next turn or two.
pub(super) struct Drill;

fn choose(view: View<'_>, weights: &Weights) -> Action {
    view.game.judged(view.state, weights, None).into_iter().next().unwrap_or(Action::Finish)
}

impl Player<Wooden> for Drill {
    fn choose(&mut self, view: View<'_>, _: &mut Stream) -> Action {
        choose(view, &FITTED.drill)
    }
}

/// The same player, while it is being coached.
impl Player<Wooden> for Weights {
    fn choose(&mut self, view: View<'_>, _: &mut Stream) -> Action {
        choose(view, self)
    }
}

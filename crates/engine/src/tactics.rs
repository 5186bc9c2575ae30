//! How a game shows itself to computer players.

use crate::forecast::{self, Forecast, Signs};
use crate::{Flaw, Game, Next, Stream};

/// What a computer player needs in order to play a game whose rules it does not know.
pub trait Tactics: Game {
    /// The players that only this game has. The first is `drill`.
    fn players(definition: &Self::Definition) -> &[PlayerKind<Self>];

    /// Fails, with the reason, for a battle that the computer can neither play nor judge.
    fn admit_computer(&self) -> Result<(), Flaw> {
        Ok(())
    }

    /// The player that simulations use for both sides.
    fn drill(&self) -> Box<dyn Player<Self>> {
        (Self::players(self.definition())[0].make)(self)
    }

    /// Adds the actions worth considering for the viewer, who is to decide: at least one, all legal, no
    /// two alike, a few dozen at most, and the most promising first. Passing is among them.
    fn candidates(view: Self::View<'_>, actions: &mut Vec<Self::Action>);

    /// Whether a candidate only waits, at a time when the viewer cannot win by waiting. A simulation expects
    /// the enemy to come on as `drill` does, so waiting looks better in one than it is, and a search leaves these out.
    fn dawdles(_view: Self::View<'_>, _action: &Self::Action) -> bool {
        false
    }

    /// The action by which one of the viewer's pieces lets its move go by, if it has one to make now.
    fn resting(_view: Self::View<'_>, _piece: u16) -> Option<Self::Action> {
        None
    }

    /// What bears on who will win, by the rules and objectives in force. It works at any step, and is cheap.
    fn signs(&self, state: &Self::State) -> Signs;

    /// What those signs are worth.
    fn forecast(&self) -> &Forecast;

    /// An estimate of the first side's chance of winning, from 0 to 1, with a draw as a half.
    fn evaluate(&self, state: &Self::State) -> f64 {
        match self.next(state) {
            Next::Over(verdict) => forecast::result(verdict.winner),
            _ => self.forecast().chance(&self.signs(state)).clamp(0.0001, 0.9999),
        }
    }

    /// How many turns more it takes for a move to tell. A search that can afford to looks that much further.
    fn turns_to_tell(&self) -> u32 {
        0
    }

    /// The piece that the die which is due belongs to. Two simulations give each piece the same dice, whatever the others do.
    fn die_owner(&self, _state: &Self::State) -> u16 {
        0
    }

    /// About how much work one step of `drill` against `drill` is, by the size of the battle and never by a clock.
    /// In a hominids' clash of five a side it is 1. A review's budget is counted in these.
    fn step_work(&self, state: &Self::State) -> f64;

    /// A full state that the viewer cannot tell from the true one, with all that is hidden sampled afresh.
    /// It depends on the view and the stream alone.
    fn guess(view: Self::View<'_>, stream: &mut Stream) -> Self::State;

    /// A cheap stand-in for [`Game::sample`], for planning and for studies. Real games never use it.
    fn imagine(&self, state: &Self::State, draw: &Self::Draw, stream: &mut Stream) -> Self::Drawn {
        self.sample(state, draw, stream)
    }

    /// Whether that stand-in was fitted for the rules in force, and so may play whole games in a study.
    /// `None` if the game has none.
    fn is_model_fitted(&self) -> Option<bool> {
        None
    }
}

/// A computer player.
///
/// Its choice depends on the view and the stream alone. It may keep buffers and caches for the one setup
/// that it plays, but no plan: it is reused between games and sides, and made afresh after a restart.
pub trait Player<G: Game>: Send {
    fn choose(&mut self, view: G::View<'_>, stream: &mut Stream) -> G::Action;
}

/// A named way of playing one game.
pub struct PlayerKind<G: Game> {
    pub name: &'static str,
    pub text: &'static str,
    pub make: fn(&G) -> Box<dyn Player<G>>,
}

/// Chooses uniformly among the candidate actions.
pub struct Random<G: Game>(Vec<G::Action>);

impl<G: Game> Default for Random<G> {
    fn default() -> Self {
        Random(Vec::new())
    }
}

impl<G: Tactics> Player<G> for Random<G> {
    fn choose(&mut self, view: G::View<'_>, stream: &mut Stream) -> G::Action {
        self.0.clear();
        G::candidates(view, &mut self.0);
        let chosen = stream.below(self.0.len());
        self.0.swap_remove(chosen)
    }
}

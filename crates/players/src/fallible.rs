//! The weaker levels: `drill`, with a person's lapses.

use std::sync::Arc;

use engine::{Next, Player, Stream, Tactics};

use crate::{
    luck::BLOCK,
    search::for_side,
    simulate::{Horizon, Limits, Simulator},
};

/// Now and then it takes one of the next best actions instead of the best: the wrong target, a move a little
/// short, an attack forgotten. It glances ahead first, and so does not make a mistake that anyone would see.
pub struct Fallible<'a, G: Tactics> {
    game: Arc<G>,
    drill: Box<dyn Player<G>>,
    lapses: Lapses,
    limits: Limits<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct Lapses {
    /// The share of decisions in which it is tempted by another action.
    pub share: f64,
    /// How many of the next best actions can tempt it.
    pub among: usize,
    /// The greatest loss in its chance of winning that it overlooks.
    pub blind_to: f64,
}

impl<'a, G: Tactics> Fallible<'a, G> {
    pub fn new(game: Arc<G>, lapses: Lapses, limits: Limits<'a>) -> Self {
        Fallible { drill: game.drill(), game, lapses, limits }
    }

    fn cost(&self, view: G::View<'_>, best: &G::Action, lapse: &G::Action, stream: &mut Stream) -> f64 {
        let (game, world, seed) = (&*self.game, G::guess(view, stream), stream.bits());
        let Next::Decide(side) = game.next(&world) else { return 0.0 };
        let (mut simulator, horizon) =
            (Simulator::new(game, self.limits), Horizon::from(game.moment(&world)));
        let mut chance =
            |action, number| for_side(side, simulator.chance(&world, Some(action), horizon, seed, number));
        (0..BLOCK).map(|number| chance(best, number) - chance(lapse, number)).sum::<f64>() / f64::from(BLOCK)
    }
}

impl<G: Tactics> Player<G> for Fallible<'_, G> {
    fn choose(&mut self, view: G::View<'_>, stream: &mut Stream) -> G::Action {
        let (best, mut others) = (self.drill.choose(view, stream), Vec::new());
        if stream.unit() < self.lapses.share {
            G::candidates(view, &mut others);
            others.retain(|action| *action != best);
            others.truncate(self.lapses.among);
        }
        let lapse = stream
            .pick(&others)
            .filter(|lapse| self.cost(view, &best, lapse, stream) <= self.lapses.blind_to);
        lapse.cloned().unwrap_or(best)
    }
}

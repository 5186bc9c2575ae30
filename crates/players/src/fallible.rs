//! The weaker levels: `drill`, with a person's lapses.

use engine::{Player, Stream, Tactics};

/// Now and then it takes one of the next best actions instead of the best: the wrong target, a move a little
/// short, an attack forgotten. They come from the top of the game's own candidates, so none is absurd.
pub struct Fallible<G: Tactics> {
    drill: Box<dyn Player<G>>,
    lapses: Lapses,
}

#[derive(Clone, Copy, Debug)]
pub struct Lapses {
    /// The share of decisions in which it lapses.
    pub share: f64,
    /// How many of the next best actions it then picks among.
    pub among: usize,
}

impl<G: Tactics> Fallible<G> {
    pub fn new(game: &G, lapses: Lapses) -> Self {
        Fallible { drill: (G::PLAYERS[0].make)(game), lapses }
    }
}

impl<G: Tactics> Player<G> for Fallible<G> {
    fn choose(&mut self, view: G::View<'_>, stream: &mut Stream) -> G::Action {
        let (best, mut others) = (self.drill.choose(view, stream), Vec::new());
        if stream.unit() < self.lapses.share {
            G::candidates(view, &mut others);
            others.retain(|action| *action != best);
            others.truncate(self.lapses.among);
        }
        stream.pick(&others).cloned().unwrap_or(best)
    }
}

//! A player for a game that has no tactics of its own: it takes the candidate after which the forecast is best.

use std::sync::Arc;

use engine::forecast::{self, Forecast};
use engine::{Next, Pick, Player, Stream, Tactics};

use crate::luck::{BLOCK, Luck};
use crate::search::for_side;

pub struct Glance<G> {
    pub game: Arc<G>,
    pub forecast: Arc<Forecast>,
}

/// The position once an action and its dice are over.
pub(crate) fn settled<G: Tactics>(
    game: &G,
    before: &G::State,
    action: &G::Action,
    seed: u64,
    number: u32,
) -> G::State {
    let (mut state, mut luck) = (before.clone(), Luck::new(seed, number));
    if let Ok(checked) = game.check(before, action) {
        game.execute(&mut state, checked, &mut ());
    }
    loop {
        let (now, owner) = (game.moment(&state), game.die_owner(&state));
        match game.next(&state) {
            Next::Roll(roll) => game.resolve_roll(&mut state, luck.roll(now, roll, owner), &mut ()),
            Next::Draw(draw) => {
                let drawn = game.imagine(&state, &draw, &mut luck.draw(now, owner));
                if game.resolve_draw(&mut state, &drawn, &mut ()).is_err() {
                    return state;
                }
            }
            Next::Decide(_) | Next::Over(_) => return state,
        }
    }
}

impl<G: Tactics> Glance<G> {
    /// The first side's chance once an action and its dice are over.
    fn chance_after(&self, state: &G::State, action: &G::Action, seed: u64) -> f64 {
        let after = |number| settled(&*self.game, state, action, seed, number);
        let chance = |state: &G::State| match self.game.next(state) {
            Next::Over(verdict) => forecast::result(verdict.winner),
            _ => self.forecast.chance(&self.game.signs(state)),
        };
        // The first block shows every face of the first die, so if nothing differs in it there is no die.
        let first: Vec<G::State> = (0..BLOCK).map(after).collect();
        if first.iter().all(|state| *state == first[0]) {
            return chance(&first[0]);
        }
        let all = first.into_iter().chain((BLOCK..2 * BLOCK).map(after));
        all.map(|state| chance(&state)).sum::<f64>() / f64::from(2 * BLOCK)
    }
}

impl<G: Tactics> Player<G> for Glance<G> {
    fn choose(&mut self, view: G::View<'_>, stream: &mut Stream) -> G::Action {
        let (mut candidates, state, seed) = (Vec::new(), G::guess(view, stream), stream.bits());
        G::candidates(view, &mut candidates);
        // Their order may be a game's own opinion, and must not settle a tie.
        let turn = stream.below(candidates.len());
        candidates.rotate_left(turn);
        let (Next::Decide(side), [_, _, ..]) = (self.game.next(&state), &candidates[..]) else {
            return candidates.swap_remove(0);
        };
        let chance = |&at: &usize| for_side(side, self.chance_after(&state, &candidates[at], seed));
        let best = (0..candidates.len()).best_by(chance);
        candidates.swap_remove(best.unwrap_or_default())
    }
}

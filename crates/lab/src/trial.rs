//! One battle between two computer players, to be fought many times.

use std::{ops::Range, sync::Arc};

use engine::{Misplay, Streams, Tactics, play_out};
use players::Strategy;

use crate::{Plan, Tally, tally::Played};

/// A battle of any game. It is asked for games in batches, so that no hot loop crosses this trait.
pub trait Trial: Send + Sync {
    /// Plays the games with these numbers. The range starts on an even number, so that pairs stay whole.
    fn play(&self, plan: &Plan, games: Range<u64>) -> Result<Tally, Misplay>;
}

pub struct Battle<G: Tactics> {
    pub game: Arc<G>,
    pub players: [Strategy<G>; 2],
}

impl<G: Tactics> Trial for Battle<G> {
    fn play(&self, plan: &Plan, games: Range<u64>) -> Result<Tally, Misplay> {
        let game = &*self.game;
        let [mut one, mut other] = self.players.each_ref().map(|strategy| strategy.player(&self.game));
        let (start, mut tally) = (game.start(&mut ()), Tally::default());
        let mut first_of_pair = None;
        for number in games {
            let swapped = plan.swap && number % 2 == 1;
            let players = if swapped { [&mut *other, &mut *one] } else { [&mut *one, &mut *other] };
            let (mut state, mut steps) = (start.clone(), 0);
            let streams = &mut Streams::numbered(plan.seed, number);
            let verdict = play_out(
                game,
                &mut state,
                players.map(|player| player as _),
                streams,
                &mut (),
                |_, _, _| steps += 1,
            )?;
            let played = Played { winner: verdict.winner, swapped, turns: game.moment(&state).turn, steps };
            tally.add(played);
            match first_of_pair.take() {
                Some(first) => tally.add_pair([first, played]),
                None => first_of_pair = Some(played).filter(|_| plan.swap),
            }
        }
        Ok(tally)
    }
}

//! An apprentice's games against itself, and what each choice in them came to.

use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use engine::forecast::{Forecast, result};
use engine::{Next, Side, Stream};
use executor::Executor;

use super::{Apprentice, Judgement, Options, Sample, by_chance};
use crate::luck::{BLOCK, Luck};

/// The work of one round's games, in the units of [`Tactics::step_work`](engine::Tactics::step_work).
const WORK: f64 = 130_000.0;
const MOST_GAMES: u64 = 400;
/// A longer run of dice is thrown in parts, so that its work is counted as it goes.
const MOST_DICE: u32 = 200;
/// How much of what came of a choice is passed back to the one before it: for its credit, for the forecast, and in the author's worth.
const CREDITS_MEMORY: f64 = 0.93;
const FORECASTS_MEMORY: f64 = 0.995;
const WORTHS_MEMORY: f64 = 0.6;

pub(super) struct Decision {
    pub options: Options,
    pub chosen: usize,
    /// That of its being chosen.
    pub chance: f32,
    side: Side,
    /// Its result is how the game went from there, by the forecast and then by the verdict.
    pub seen: Sample,
    /// What its dice did for the first side's chance, beyond what they do on average.
    luck: f64,
    worth: f64,
    /// What its side went on to gain: in its chance of winning, and in the author's worth.
    pub credit: f64,
    pub worth_gained: f64,
}

pub(super) struct Played {
    pub decisions: Vec<Decision>,
    /// There is none if it was too long for a round.
    pub result: Option<f64>,
    last_worth: f64,
    work: f64,
}

impl Judgement {
    /// Games of each battle in turn, until a round's work is done. They are the same on any number of cores.
    pub(super) fn play_a_round<G: Apprentice>(&self, battles: &[Arc<G>], stop: &AtomicBool) -> Vec<Played> {
        let game = |number: u64| {
            let stream = &mut Stream::numbered(self.round.into(), number);
            self.play(&*battles[number as usize % battles.len()], stream)
        };
        let (mut played, mut numbers) = (Vec::<Played>::new(), 0..battles.len().max(2) as u64);
        while !numbers.is_empty() && !stop.load(Relaxed) {
            let some = || |numbers: Range<u64>| numbers.map(game).collect();
            played.extend(Executor::new(None, stop).collect(numbers.clone(), some));
            let (done, work) = (numbers.end, played.iter().map(|game| game.work).sum::<f64>());
            numbers = done..((done as f64 * WORK / work) as u64).min(8 * done).min(MOST_GAMES);
        }
        played
    }

    /// One game, or as much of it as a round has room for.
    fn play<G: Apprentice>(&self, game: &G, stream: &mut Stream) -> Played {
        let (mut state, mut decisions, mut work) = (game.start(&mut ()), Vec::<Decision>::new(), 1.0);
        let (mut options, mut scores) = (Options::default(), Vec::new());
        let mut forecast = Forecast::default();
        forecast.weigh(&game.signs(&state), &self.forecast);
        while work < WORK {
            work += game.step_work(&state);
            match game.next(&state) {
                Next::Decide(side) => {
                    let (view, mut picked) = (game.view(&state, side.into()), (0, 1.0));
                    let action = G::choose_among(view, &mut options, &mut |options| {
                        self.policy.scores(options, &mut scores);
                        let chosen = by_chance(&mut scores, stream);
                        picked = (chosen, scores[chosen]);
                        chosen
                    });
                    decisions.push(Decision {
                        options: options.clone(),
                        chosen: picked.0,
                        chance: picked.1,
                        side,
                        seen: Sample { signs: game.signs(&state), result: 0.5 },
                        luck: 0.0,
                        worth: game.worth(&state),
                        credit: 0.0,
                        worth_gained: 0.0,
                    });
                    let Ok(checked) = game.check(&state, &action) else { break };
                    game.execute(&mut state, checked, &mut ());
                }
                Next::Roll(_) => {
                    let (seed, kept) = (stream.bits(), stream.below(BLOCK as usize));
                    let mut throws: Vec<_> =
                        (0..BLOCK).map(|at| thrown(game, &state, Luck::new(seed, at))).collect();
                    let chances: Vec<f64> =
                        throws.iter().map(|(state, _)| chance(game, state, &forecast)).collect();
                    let (after, dice) = throws.swap_remove(kept);
                    (work, state) = (work + game.step_work(&after) * f64::from(dice - 1), after);
                    let luck = chances[kept] - chances.iter().sum::<f64>() / f64::from(BLOCK);
                    decisions.last_mut().into_iter().for_each(|decision| decision.luck += luck);
                }
                Next::Draw(_) | Next::Over(_) => break,
            }
        }
        Played { decisions, result: ending(game, &state), last_worth: game.worth(&state), work }
    }

    /// Works out, from the end of a game, how each position went and what each choice gained. Dice swing a game far more than
    /// one choice does, so their luck is left out: on average it is nothing.
    pub(super) fn look_back(&self, Played { decisions, result, last_worth, .. }: &mut Played) {
        let mut forecast = Forecast::default();
        decisions.first().inspect(|first| forecast.weigh(&first.seen.signs, &self.forecast));
        let (mut later, mut later_worth) = (result.map(|result| [result; 2]), *last_worth);
        for decision in decisions.iter_mut().rev() {
            let (now, slant) = (forecast.chance(&decision.seen.signs), [1.0, -1.0][decision.side]);
            let [credit, gain] = later.map_or([0.0; 2], |later| later.map(|then| then - decision.luck - now));
            let worth_gained = later_worth - decision.worth;
            (decision.credit, decision.worth_gained) = (credit * slant, worth_gained * slant);
            decision.seen.result = now + gain;
            later = Some([now + CREDITS_MEMORY * credit, now + FORECASTS_MEMORY * gain]);
            later_worth = decision.worth + WORTHS_MEMORY * worth_gained;
        }
    }
}

/// The position once no more dice are due, and how many were thrown.
fn thrown<G: Apprentice>(game: &G, before: &G::State, mut luck: Luck) -> (G::State, u32) {
    let (mut state, now, mut dice) = (before.clone(), game.moment(before), 0);
    while let (Next::Roll(roll), ..MOST_DICE) = (game.next(&state), dice) {
        game.resolve_roll(&mut state, luck.roll(now, roll, 0), &mut ());
        dice += 1;
    }
    (state, dice)
}

fn ending<G: Apprentice>(game: &G, state: &G::State) -> Option<f64> {
    if let Next::Over(verdict) = game.next(state) { Some(result(verdict.winner)) } else { None }
}

fn chance<G: Apprentice>(game: &G, state: &G::State, forecast: &Forecast) -> f64 {
    ending(game, state).unwrap_or_else(|| forecast.chance(&game.signs(state)))
}

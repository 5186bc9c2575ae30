//! A player for a game that has no tactics of its own, learned from nothing in some rounds of self-play.
//!
//! In each round it plays itself, choosing by chance. The forecast is fitted to how those games went, each choice is credited
//! with what the forecast did next, and the policy takes some small steps toward the choices that did well.

use std::{
    ops::Range,
    sync::{Arc, atomic::AtomicBool},
};

use engine::forecast::{Forecast, result};
use engine::{Next, Side, Stream, Tactics};
use executor::Executor;

use super::{Options, Policy, Sample, by_chance, forecast::regress};

/// A game that can say what a side could do, though not which is best.
pub trait Apprentice: Tactics {
    /// Lays out the viewer's options, and gives the action of the first that is picked and proves legal.
    fn choose_among(
        view: Self::View<'_>,
        options: &mut Options,
        pick: &mut dyn FnMut(&Options) -> usize,
    ) -> Self::Action;

    /// What the game's author says that a position is worth to the first side, on any scale. It is 0 if he says nothing.
    fn worth(&self, state: &Self::State) -> f64;
}

pub const ROUNDS: u32 = 30;
/// The work of one round's games, in the units of [`Tactics::step_work`].
const WORK: f64 = 100_000.0;
/// How much of the credit for a choice is passed back to the one before it: for the policy, and for the forecast.
const MEMORY: [f64; 2] = [0.93, 0.98];
const WORTHS_MEMORY: f64 = 0.6;
/// The least part that an author's worth has in the credit for a choice.
const WORTHS_PART: f64 = 0.25;
/// How firmly the forecast is held to the last round's.
const RIDGE: f64 = 40.0;
/// The choices between two steps of the policy, the size of its first, and how much likelier a round may make a choice.
const BATCH: usize = 128;
const PACE: f32 = 0.02;
const TRUST: f32 = 0.25;
/// How often each choice of a round is learned from, on average.
const EPOCHS: usize = 2;
/// Slopes much smaller than this make smaller steps, and each step pulls a weight this much toward 0.
const FLOOR: f32 = 0.3;
const DECAY: f32 = 0.01;
/// Weights are kept as whole numbers of these.
const GRAIN: f32 = 1.0 / 512.0;

/// What has been learned so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub round: u32,
    pub policy: Policy,
    /// In pairs, as [`Forecast::weigh`] takes them.
    pub forecast: Vec<f64>,
}

struct Decision {
    options: Options,
    chosen: usize,
    chance: f32,
    side: Side,
    /// Its result is how the game went from there, by the forecast and then by the verdict.
    seen: Sample,
    credit: f32,
    /// What the author's worth was, and then what it went on to gain for this side.
    worth: f64,
}

/// A game's decisions, and its result if it was finished.
type Played = (Vec<Decision>, Option<f64>);

impl Judgement {
    /// Its weights, two bytes each.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights =
            self.policy.weights.iter().copied().chain(self.forecast.iter().map(|&weight| weight as f32));
        weights.flat_map(|weight| ((weight / GRAIN).round() as i16).to_le_bytes()).collect()
    }

    /// One of the same shape with other weights, if there are as many.
    pub fn with_bytes(&self, round: u32, bytes: &[u8]) -> Option<Judgement> {
        let weight = |two: &[u8]| f32::from(i16::from_le_bytes([two[0], two[1]])) * GRAIN;
        let (mut weights, mut read) =
            (bytes.chunks_exact(2).map(weight), Judgement { round, ..self.clone() });
        read.policy.weights = weights.by_ref().take(self.policy.weights.len()).collect();
        read.forecast = weights.map(f64::from).collect();
        (bytes.len() == 2 * (self.policy.weights.len() + self.forecast.len())).then_some(read)
    }

    /// After one more round on these battles. It is the same on any number of cores, and worthless if `stop` is raised.
    pub fn practised<G: Apprentice>(&self, battles: &[Arc<G>], stop: &AtomicBool) -> Judgement {
        let seed = u64::from(self.round);
        let game = |number: u64| {
            self.play(&*battles[number as usize % battles.len()], &mut Stream::numbered(seed, number))
        };
        let tried = battles.len() as u64;
        let work = (0..tried).map(|number| game(number).1).sum::<f64>() / tried as f64;
        let games = ((WORK / work) as u64).clamp(tried, 400);
        let mut played: Vec<Played> = Executor::new(None, stop).collect(tried..tried + games, || {
            |numbers: Range<u64>| numbers.map(|number| game(number).0).collect()
        });

        let mut next = Judgement { round: self.round + 1, ..self.clone() };
        played.iter_mut().for_each(|game| self.look_back(game));
        let seen = played
            .iter()
            .flat_map(|(decisions, _)| decisions.iter().step_by(4))
            .map(|decision| &decision.seen);
        next.forecast = regress(seen, &self.forecast, RIDGE, 2);
        played.iter_mut().for_each(|game| next.look_back(game));
        let lead =
            played.iter().map(|(_, result)| 2.0 * result.unwrap_or(0.5) - 1.0).sum::<f64>() / games as f64;
        let decisions = played.into_iter().flat_map(|(decisions, _)| decisions);
        let mut choices: Vec<_> = decisions.filter(|decision| decision.options.has_a_choice()).collect();
        blend(&mut choices, lead);
        next.improve(choices, Stream::new(seed));
        next.with_bytes(next.round, &next.to_bytes()).unwrap_or(next)
    }

    /// One game, or as much of it as a round has room for, and the work that it took.
    fn play<G: Apprentice>(&self, game: &G, stream: &mut Stream) -> (Played, f64) {
        let (mut state, mut decisions, mut scores, mut work) =
            (game.start(&mut ()), Vec::new(), Vec::new(), 1.0);
        let mut options = Options::default();
        while work < WORK {
            work += game.step_work(&state);
            match game.next(&state) {
                Next::Decide(side) => {
                    let mut picked = (0, 1.0);
                    let action =
                        G::choose_among(game.view(&state, side.into()), &mut options, &mut |options| {
                            self.policy.scores(options, &mut scores);
                            let chosen = by_chance(&mut scores, stream);
                            picked = (chosen, scores[chosen]);
                            chosen
                        });
                    let (seen, (chosen, chance)) =
                        (Sample { signs: game.signs(&state), result: 0.5 }, picked);
                    decisions.push(Decision {
                        options: options.clone(),
                        chosen,
                        chance,
                        side,
                        seen,
                        credit: 0.0,
                        worth: game.worth(&state),
                    });
                    let Ok(checked) = game.check(&state, &action) else { break };
                    game.execute(&mut state, checked, &mut ());
                }
                Next::Roll(roll) => game.resolve_roll(&mut state, stream.roll(roll.faces), &mut ()),
                Next::Draw(_) | Next::Over(_) => break,
            }
        }
        let mut later = game.worth(&state);
        for decision in decisions.iter_mut().rev() {
            let (now, gain) = (decision.worth, later - decision.worth);
            (decision.worth, later) = (gain * [1.0, -1.0][decision.side], now + WORTHS_MEMORY * gain);
        }
        let result =
            if let Next::Over(verdict) = game.next(&state) { Some(result(verdict.winner)) } else { None };
        ((decisions, result), work)
    }

    /// Works out, from the end of a game, how each position went and what each choice gained.
    fn look_back(&self, (decisions, result): &mut Played) {
        let mut forecast = Forecast::default();
        decisions.first().inspect(|first| forecast.weigh(&first.seen.signs, &self.forecast));
        let mut later = result.map(|result| [result; 2]);
        for decision in decisions.iter_mut().rev() {
            let now = forecast.chance(&decision.seen.signs);
            let [for_policy, for_forecast] = later.unwrap_or([now; 2]);
            decision.credit = ((for_policy - now) * [1.0, -1.0][decision.side]) as f32;
            decision.seen.result = for_forecast;
            later =
                Some([(for_policy, 0), (for_forecast, 1)].map(|(then, of)| now + MEMORY[of] * (then - now)));
        }
    }

    /// Clipped policy gradients, with steps scaled by the size of their recent slopes.
    fn improve(&mut self, decisions: Vec<Decision>, mut stream: Stream) {
        let pace = PACE * (1.0 - 0.85 * self.round as f32 / ROUNDS as f32);
        let count = self.policy.weights.len();
        let (mut slopes, mut means, mut squares, mut fading) =
            (vec![0.0; count], vec![0.0; count], vec![0.0_f32; count], 1.0);
        for _ in 0..EPOCHS * decisions.len() / BATCH {
            for _ in 0..BATCH {
                let Decision { options, chosen, chance, credit, .. } =
                    &decisions[stream.below(decisions.len())];
                let weight = |now: f32| {
                    let ratio = now / chance;
                    if (ratio - 1.0) * credit.signum() > TRUST { 0.0 } else { ratio.min(2.0) * credit }
                };
                self.policy.slopes(options, *chosen, weight, &mut slopes);
            }
            fading *= 0.98;
            for (at, weight) in self.policy.weights.iter_mut().enumerate() {
                let slope = std::mem::take(&mut slopes[at]);
                means[at] += 0.1 * (slope - means[at]);
                squares[at] += 0.02 * (slope * slope - squares[at]);
                *weight +=
                    pace * (means[at] / ((squares[at] / (1.0 - fading)).sqrt() + FLOOR) - DECAY * *weight);
            }
        }
    }
}

/// Scales the credits to a spread of 1, with the author's worth mixed in. The more that one side has the `lead`, from -1 to 1,
/// the less results can teach, and so the more the worth counts.
fn blend(choices: &mut [Decision], lead: f64) {
    let spread = |of: fn(&Decision) -> f64| {
        (choices.iter().map(|it| of(it).powi(2)).sum::<f64>() / choices.len() as f64).sqrt()
    };
    let (of_credit, of_worth) = (spread(|it| it.credit.into()) + 1e-3, spread(|it| it.worth));
    let part = if of_worth > 0.0 { WORTHS_PART + (1.0 - WORTHS_PART) * lead * lead } else { 0.0 };
    for choice in choices {
        choice.credit = ((1.0 - part) * f64::from(choice.credit) / of_credit
            + part * choice.worth / of_worth.max(1e-9)) as f32;
    }
}

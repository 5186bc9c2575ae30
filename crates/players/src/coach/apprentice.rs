//! A player for a game that has no tactics of its own, learned from nothing in some rounds of self-play.
//!
//! In each round it plays itself, choosing by chance. The forecast is fitted to how those games went, each choice is credited
//! with what the forecast did next, less the luck of the dice, and the policy takes some small steps toward the choices that did well.

use std::sync::{Arc, atomic::AtomicBool};

use engine::{Stream, Tactics};

use super::{Options, Policy, forecast::regress, practice::Decision};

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
/// How firmly the forecast is held to the last round's.
const RIDGE: f64 = 200.0;
/// The choices between two steps of the policy, the size of its first, and how much likelier a round may make a choice.
const BATCH: usize = 128;
const PACE: f32 = 0.02;
const TRUST: f32 = 0.25;
/// How often each choice of a round is learned from, on average.
const EPOCHS: usize = 2;
/// Slopes much smaller than this make smaller steps, and each step pulls a weight this much toward 0.
const FLOOR: f32 = 0.3;
const DECAY: f32 = 0.002;
/// Weights are kept as whole numbers of these.
const GRAIN: f32 = 1.0 / 512.0;

/// What has been learned so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub round: u32,
    pub policy: Policy,
    /// In pairs, as [`Forecast::weigh`](engine::forecast::Forecast::weigh) takes them.
    pub forecast: Vec<f64>,
}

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
        let mut played = self.play_a_round(battles, stop);
        let mut next = Judgement { round: self.round + 1, ..self.clone() };
        played.iter_mut().for_each(|game| self.look_back(game));
        let seen =
            played.iter().flat_map(|game| game.decisions.iter().step_by(4)).map(|decision| &decision.seen);
        next.forecast = regress(seen, &self.forecast, RIDGE, 2);
        played.iter_mut().for_each(|game| next.look_back(game));
        let results: Vec<f64> = played.iter().map(|game| game.result.unwrap_or(0.5)).collect();
        let decisions = played.into_iter().flat_map(|game| game.decisions);
        let mut choices: Vec<_> = decisions.filter(|decision| decision.options.has_a_choice()).collect();
        blend(&mut choices, &results);
        next.improve(choices, Stream::new(self.round.into()));
        next.with_bytes(next.round, &next.to_bytes()).unwrap_or(next)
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
                    let (ratio, credit) = (now / chance, *credit as f32);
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

/// Scales the credits to a spread of 1, with the author's worth mixed in. The more alike that the games' `results` are, the less
/// they can teach, and so the more the worth counts.
fn blend(choices: &mut [Decision], results: &[f64]) {
    let spread = |of: fn(&Decision) -> f64| {
        (choices.iter().map(|it| of(it).powi(2)).sum::<f64>() / choices.len() as f64).sqrt()
    };
    let (of_credit, of_worth) = (spread(|it| it.credit) + 1e-3, spread(|it| it.worth_gained));
    let mean = results.iter().sum::<f64>() / results.len() as f64;
    let variance = results.iter().map(|result| (result - mean).powi(2)).sum::<f64>() / results.len() as f64;
    let part = if of_worth > 0.0 { 1.0 - 4.0 * variance } else { 0.0 };
    for choice in choices {
        choice.credit =
            (1.0 - part) * choice.credit / of_credit + part * choice.worth_gained / of_worth.max(1e-9);
    }
}

//! How a player with no tactics of its own ranks what it could do: a small network over the facts of each option.

use std::ops::Range;

use engine::Stream;

/// The units of the one hidden layer.
const UNITS: usize = 16;
type Layer = [f32; UNITS];

/// All that could be done in one decision, as numbers. Facts that several options have in common are stated once.
#[derive(Clone, Default)]
pub struct Options {
    /// Each is the index of an input, and its value.
    facts: Vec<(u16, f32)>,
    all: Vec<Choice>,
    shared: Range<usize>,
    /// Where the facts begin that are being stated.
    from: usize,
}

#[derive(Clone)]
struct Choice {
    /// What sort of choice it is. Doing nothing has none, and scores its `prior`.
    head: Option<usize>,
    shared: Range<usize>,
    own: Range<usize>,
    prior: f32,
}

impl Options {
    pub fn clear(&mut self) {
        self.facts.clear();
        self.all.clear();
        (self.shared, self.from) = (0..0, 0);
    }

    #[inline]
    pub fn fact(&mut self, input: usize, value: f32) {
        if value != 0.0 {
            self.facts.push((input as u16, value));
        }
    }

    /// The facts just stated hold for each option that follows.
    pub fn share(&mut self) {
        self.shared = std::mem::replace(&mut self.from, self.facts.len())..self.facts.len();
    }

    /// An option with the facts just stated. `prior` is its score before anything is learned.
    #[inline]
    pub fn add(&mut self, head: Option<usize>, prior: f32) {
        let own = std::mem::replace(&mut self.from, self.facts.len())..self.facts.len();
        self.all.push(Choice { head, shared: self.shared.clone(), own, prior });
    }

    /// Rules out one that has proved illegal.
    pub fn strike(&mut self, option: usize) {
        self.all[option].prior = f32::NEG_INFINITY;
    }

    pub(super) fn has_a_choice(&self) -> bool {
        self.all.iter().filter(|option| option.prior.is_finite()).count() > 1
    }

    fn facts_of(&self, option: &Choice) -> impl Iterator<Item = (usize, f32)> {
        let facts = self.facts[option.shared.clone()].iter().chain(&self.facts[option.own.clone()]);
        facts.map(|&(input, value)| (input.into(), value))
    }
}

/// Its weights are those of the inputs to the hidden layer, and then for each head its bias to that layer, what it makes of
/// that layer, and what it makes of each input directly.
#[derive(Clone, Debug, PartialEq)]
pub struct Policy {
    inputs: usize,
    pub weights: Vec<f32>,
}

#[inline]
fn add(sum: &mut [f32], more: &[f32], times: f32) {
    sum[..UNITS].iter_mut().zip(&more[..UNITS]).for_each(|(sum, more)| *sum += more * times);
}

impl Policy {
    /// One that gives each option its prior.
    pub fn untaught(inputs: usize, heads: usize) -> Policy {
        let mut stream = Stream::new(0);
        let mut weights: Vec<f32> = (0..inputs * UNITS).map(|_| stream.between(-0.5, 0.5) as f32).collect();
        weights.resize(weights.len() + heads * (2 * UNITS + inputs), 0.0);
        Policy { inputs, weights }
    }

    fn head_at(&self, head: usize) -> usize {
        self.inputs * UNITS + head * (2 * UNITS + self.inputs)
    }

    /// Visits the score of each option, and its hidden layer.
    #[inline]
    fn forward(&self, options: &Options, mut visit: impl FnMut(f32, Layer)) {
        let (mut known, mut shared, mut direct) = ((None, 0..0), [0.0; UNITS], 0.0);
        for option in &options.all {
            let Some(head) = option.head.filter(|_| option.prior.is_finite()) else {
                visit(option.prior, [0.0; UNITS]);
                continue;
            };
            let own = &self.weights[self.head_at(head)..];
            let through = |facts: &Range<usize>, layer: &mut Layer, direct: &mut f32| {
                for &(input, value) in &options.facts[facts.clone()] {
                    add(layer, &self.weights[usize::from(input) * UNITS..], value);
                    *direct += own[2 * UNITS + usize::from(input)] * value;
                }
            };
            if known != (option.head, option.shared.clone()) {
                (known, direct) = ((option.head, option.shared.clone()), 0.0);
                shared.copy_from_slice(&own[..UNITS]);
                through(&option.shared, &mut shared, &mut direct);
            }
            let (mut layer, mut score) = (shared, direct + option.prior);
            through(&option.own, &mut layer, &mut score);
            let layer = layer.map(|unit| unit.max(0.0));
            visit(
                score + layer.iter().zip(&own[UNITS..]).map(|(unit, weight)| unit * weight).sum::<f32>(),
                layer,
            );
        }
    }

    pub fn scores(&self, options: &Options, scores: &mut Vec<f32>) {
        scores.clear();
        self.forward(options, |score, _| scores.push(score));
    }

    /// Adds to `slopes` the way in which the weights would make one option likelier, times what `weight` makes of its present chance.
    pub(super) fn slopes(
        &self,
        options: &Options,
        chosen: usize,
        weight: impl Fn(f32) -> f32,
        slopes: &mut [f32],
    ) {
        let (mut chances, mut layers) =
            (Vec::with_capacity(options.all.len()), Vec::with_capacity(options.all.len()));
        self.forward(options, |score, layer| {
            chances.push(score);
            layers.push(layer);
        });
        to_chances(&mut chances);
        let weight = weight(chances[chosen]);
        for (at, (option, layer)) in options.all.iter().zip(layers).enumerate() {
            let push = weight * (f32::from(at == chosen) - chances[at]);
            let Some(head) = option.head.filter(|_| push.abs() > 1e-3).map(|head| self.head_at(head)) else {
                continue;
            };
            let back: Layer =
                std::array::from_fn(
                    |unit| if layer[unit] > 0.0 { self.weights[head + UNITS + unit] } else { 0.0 },
                );
            add(&mut slopes[head..], &back, push);
            add(&mut slopes[head + UNITS..], &layer, push);
            for (input, value) in options.facts_of(option) {
                add(&mut slopes[input * UNITS..], &back, push * value);
                slopes[head + 2 * UNITS + input] += push * value;
            }
        }
    }
}

fn to_chances(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = libm::expf(*score - best));
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

/// Picks an option, the likelier the higher its score. The scores become the chances.
pub fn by_chance(scores: &mut [f32], stream: &mut Stream) -> usize {
    to_chances(scores);
    let mut left = stream.unit() as f32;
    let reached = scores.iter().position(|chance| {
        left -= chance;
        left < 0.0
    });
    reached.or_else(|| scores.iter().rposition(|&chance| chance > 0.0)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slopes_are_those_of_the_chosen_options_log_chance() {
        let (mut policy, mut options, mut stream) =
            (Policy::untaught(4, 2), Options::default(), Stream::new(3));
        policy.weights.iter_mut().for_each(|weight| *weight = stream.between(-0.5, 0.5) as f32);
        options.fact(0, 0.7);
        options.share();
        for (head, input) in [(Some(0), 1), (Some(0), 2), (Some(1), 3), (None, 3)] {
            options.fact(input, 1.5);
            options.add(head, 0.2);
        }
        let log_chance = |policy: &Policy| {
            let mut scores = Vec::new();
            policy.scores(&options, &mut scores);
            to_chances(&mut scores);
            scores[1].ln()
        };
        let mut slopes = vec![0.0; policy.weights.len()];
        policy.slopes(&options, 1, |_| 1.0, &mut slopes);
        assert!(slopes.iter().filter(|slope| slope.abs() > 0.05).count() > 20);
        for (at, slope) in slopes.iter().enumerate() {
            let mut nudged = policy.clone();
            nudged.weights[at] += 1e-3;
            assert!(((log_chance(&nudged) - log_chance(&policy)) / 1e-3 - slope).abs() < 0.01, "weight {at}");
        }
    }
}

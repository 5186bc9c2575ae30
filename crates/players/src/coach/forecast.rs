//! Fitting a forecast: logistic regression from the signs of positions to how their games ended.

use std::sync::Arc;

use engine::forecast::{Forecast, Signs, logistic};
use engine::{Next, Player, Random, Stream, Streams, Tactics, matrix};

use super::{on_all_cores, play};

/// One position of a game that was played to its end.
pub struct Sample {
    pub signs: Signs,
    pub result: f64,
}

/// One position in so many is kept, since neighbours say much the same.
const EVERY: usize = 16;
/// Each weight is held toward 0 as firmly as by this many positions, which tells only on a sign that games seldom show.
const RIDGE: f64 = 5.0;

/// The share of its choices that are made at random.
const WHIMS: f64 = 0.04;

/// A player that now and then does anything at all. That brings in the lopsided positions which a search asks about, and
/// parts what a sign causes from what merely goes with it.
struct Restless<G: Tactics>(Box<dyn Player<G>>);

impl<G: Tactics> Player<G> for Restless<G> {
    fn choose(&mut self, view: G::View<'_>, stream: &mut Stream) -> G::Action {
        if stream.unit() < WHIMS {
            Random::<G>::default().choose(view, stream)
        } else {
            self.0.choose(view, stream)
        }
    }
}

/// Positions from `count` games, of each battle in turn.
pub fn samples<G: Tactics>(
    battles: &[Arc<G>],
    player: impl Fn(&Arc<G>) -> Box<dyn Player<G>> + Sync,
    count: u64,
    seed: u64,
) -> Vec<Sample> {
    on_all_cores(count, |number| {
        let (game, mut stream) = (&battles[number as usize % battles.len()], Stream::numbered(!seed, number));
        let ([mut one, mut other], mut seen) = ([(); 2].map(|()| Restless(player(game))), Vec::new());
        let (result, _) = play(&**game, [&mut one, &mut other], Streams::numbered(seed, number), |state| {
            if stream.below(EVERY) == 0 && !matches!(game.next(state), Next::Over(_)) {
                seen.push(game.signs(state));
            }
        });
        seen.into_iter().filter(|signs| !signs.values.is_empty()).map(move |signs| Sample { signs, result })
    })
}

pub fn fit(samples: &[Sample]) -> Forecast {
    let mut forecast = Forecast::default();
    for Sample { signs, .. } in samples {
        if !forecast.0.contains_key(signs.kind) {
            let alike = samples.iter().filter(|other| other.signs.kind == signs.kind);
            forecast.weigh(signs, &regress(alike, &vec![0.0; 2 * signs.values.len()], RIDGE, 7));
        }
    }
    forecast.0.sort_keys();
    forecast
}

/// By so many steps of Newton's method. There are two weights for each sign, each held toward its `start` as firmly as by `ridge` positions.
pub(super) fn regress<'a>(
    samples: impl Iterator<Item = &'a Sample> + Clone,
    start: &[f64],
    ridge: f64,
    steps: usize,
) -> Vec<f64> {
    let (count, dot) = (start.len(), |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>());
    let (mut weights, mut row) = (start.to_vec(), Vec::new());
    for _ in 0..steps {
        let mut slopes: Vec<f64> =
            weights.iter().zip(start).map(|(weight, start)| ridge * (start - weight)).collect();
        let mut curves = vec![vec![0.0; count]; count];
        for Sample { signs, result } in samples.clone() {
            row.clear();
            row.extend(
                signs.values.iter().flat_map(|(_, value)| [value * signs.time, value * (1.0 - signs.time)]),
            );
            let chance = logistic(dot(&weights, &row));
            for (at, &value) in row.iter().enumerate().filter(|(_, value)| **value != 0.0) {
                slopes[at] += (result - chance) * value;
                let curve = chance * (1.0 - chance) * value;
                curves[at].iter_mut().zip(&row).for_each(|(sum, other)| *sum += curve * other);
            }
        }
        curves.iter_mut().enumerate().for_each(|(at, row)| row[at] += ridge);
        let step = matrix::solve(curves, slopes).unwrap_or_default();
        weights.iter_mut().zip(step).for_each(|(weight, step)| *weight += step);
    }
    weights
}

/// The mean square of a forecast's error. A coin has 0.25.
pub fn brier(forecast: &Forecast, samples: &[Sample]) -> f64 {
    samples.iter().map(|it| (forecast.chance(&it.signs) - it.result).powi(2)).sum::<f64>()
        / samples.len() as f64
}

#[cfg(test)]
mod tests {
    use engine::forecast::Sign;

    use super::*;

    #[test]
    fn a_fit_finds_the_weights_that_the_results_were_drawn_by() {
        let (truth, mut stream) = ([2.0, -1.0], Stream::new(1));
        let sample = |_| {
            let (time, value) = (stream.unit(), stream.normal());
            let values = [(&Sign { name: "it", fault: "" }, value)].into_iter().collect();
            let chance = logistic(value * (truth[0] * time + truth[1] * (1.0 - time)));
            Sample { signs: Signs { kind: "any", time, values }, result: f64::from(stream.unit() < chance) }
        };
        let found = fit(&(0..8000).map(sample).collect::<Vec<_>>()).0["any"]["it"];
        assert!(found.iter().zip(truth).all(|(found, truth)| (found - truth).abs() < 0.2), "{found:?}");
    }
}

//! Tuning `drill` by simultaneous perturbation: nudge every weight at random, play the nudge against its opposite, and step toward the better.

use std::sync::Arc;

use engine::learning::Learner;
use engine::{Player, Stream, Streams};
use serde_json::Value;

use super::{on_all_cores, play};

/// How far each number is nudged: a size by this share of itself, and a slope by this much.
const NUDGE: f64 = 0.25;
/// Long games are dull to watch and dear to simulate, so each turn costs this share of a win.
const PER_TURN: f64 = 0.01;
/// Two players who both wait would otherwise be content.
const DRAW: f64 = 0.3;
const ROUNDS: u64 = 100;
/// The step that a round takes for each whole win of difference, in nudges, if it has a thousand trials.
const STRIDE: f64 = 5.0;
/// The share of each slope that fades in a round. Those that no games support would otherwise wander, and do harm somewhere.
const FADING: f64 = 0.004;

/// Changes each number in some weights by what `by` gives for it, in nudges. That is told the number, if it is a slope.
fn nudge(weights: &mut Value, is_slope: bool, by: &mut impl FnMut(Option<f64>) -> f64) {
    match weights {
        Value::Object(fields) => fields.values_mut().for_each(|field| nudge(field, false, by)),
        Value::Array(slopes) => slopes.iter_mut().for_each(|slope| nudge(slope, true, by)),
        number => {
            let was = number.as_f64().unwrap_or_default();
            let step = NUDGE * by(is_slope.then_some(was));
            *number = if is_slope { was + step } else { was * libm::exp(step) }.into();
        }
    }
}

fn nudged<G: Learner>(start: &Value, by: impl IntoIterator<Item = f64>) -> G::Weights {
    let (mut weights, mut by) = (start.clone(), by.into_iter());
    nudge(&mut weights, false, &mut |_| by.next().unwrap_or_default());
    serde_json::from_value(weights).expect("only its numbers have changed")
}

/// Better weights than `start`, from so many trials of two to four games.
pub fn tuned<G: Learner>(battles: &[Arc<G>], start: &G::Weights, trials: u64, seed: u64) -> G::Weights {
    let (mut start, mut slopes) = (serde_json::to_value(start).expect("weights are plain data"), Vec::new());
    nudge(&mut start, false, &mut |slope| {
        slopes.push(slope);
        0.0
    });
    let count = slopes.len();
    let (mut history, each) = (vec![vec![0.0; count]], trials.div_ceil(ROUNDS));
    for round in 0..ROUNDS {
        let now = &history[history.len() - 1];
        let trials = on_all_cores(each, |number| {
            let mut stream = Stream::numbered(seed, round * each + number);
            let signs: Vec<f64> = (0..count).map(|_| [-1.0, 1.0][stream.below(2)]).collect();
            let ways = [1.0, -1.0]
                .map(|way| nudged::<G>(&start, now.iter().zip(&signs).map(|(at, by)| at + way * by)));
            let earlier =
                |stream: &mut Stream| nudged::<G>(&start, history[stream.below(history.len())].clone());
            let game = &battles[stream.below(battles.len())];
            [(lead::<G>(game, ways, earlier, &mut stream), signs)]
        });
        let stride =
            STRIDE * (each as f64 / 1000.0).sqrt() * (1.0 - 0.7 * round as f64 / ROUNDS as f64) / each as f64;
        let step = |at: usize| stride * trials.iter().map(|(lead, signs)| lead * signs[at]).sum::<f64>();
        let fading = |at: usize| slopes[at].map_or(0.0, |slope| FADING * (slope / NUDGE + now[at]));
        history.push((0..count).map(|at| now[at] + step(at) - fading(at)).collect());
    }
    // The later rounds wander about the best.
    let last = &history[history.len() / 2..];
    nudged::<G>(
        &start,
        (0..count).map(|at| last.iter().map(|each| each[at]).sum::<f64>() / last.len() as f64),
    )
}

/// How much better the first of two players does: against the other, or else against a third. That is an earlier self or one of
/// the game's fixed players, so that it does not learn only to beat its own habits.
fn lead<G: Learner>(
    game: &G,
    ways: [G::Weights; 2],
    earlier: impl Fn(&mut Stream) -> G::Weights,
    stream: &mut Stream,
) -> f64 {
    let ([mut one, mut other], seed) = (ways.map(|weights| game.drill_with(weights)), stream.bits());
    let worth = |own: &mut dyn Player<G>, rival: &mut dyn Player<G>, seat: usize| {
        let players: [&mut dyn Player<G>; 2] = if seat == 0 { [own, rival] } else { [rival, own] };
        let (first, turns) = play(game, players, Streams::numbered(seed, 0), |_| {});
        ([first, 1.0 - first][seat], f64::from(turns))
    };
    if stream.below(2) == 0 {
        return (0..2).map(|seat| worth(&mut *one, &mut *other, seat).0).sum::<f64>() - 1.0;
    }
    let (kinds, seat) = (G::players(game.definition()), stream.below(2));
    let mut rival = match stream.below(kinds.len()) {
        0 => game.drill_with(earlier(stream)),
        kind => (kinds[kind].make)(game),
    };
    let [one, other] = [one, other].map(|mut own| {
        let (result, turns) = worth(&mut *own, &mut *rival, seat);
        (if result == 0.5 { DRAW } else { result }) - PER_TURN * turns
    });
    one - other
}

//! Holds the model of the toss to the physics, and the evaluation to real results. The ignored tests fit them afresh:
//! `cargo test -p wooden --lib fit_ -- --ignored --nocapture`.

use engine::{Game, Next, Player, Random, Stream, Tactics};
use geometry::Point;

use super::{
    Drill,
    evaluate::{FEATURES, WEIGHTS, logistic},
    toss_model::{FITTED, KINDS, TossModel},
};
use crate::{Aim, Landing, State, UnitId, Wooden};

/// A line of infantry throwing at one target.
struct Trial {
    name: String,
    game: Wooden,
    state: State,
    aim: Aim,
}

const TARGETS: [&str; 9] = [
    "facing = 180",
    "facing = 180, formation = 'column'",
    "facing = 180, formation = 'square'",
    "facing = 180, troop = 'cavalry'",
    "facing = 180, troop = 'artillery'",
    "facing = 90",
    "facing = 140",
    "facing = 180, figures = 5",
    "facing = 90, troop = 'cavalry'",
];

impl Trial {
    fn new(target: &str, range: f64, pace: f64) -> Trial {
        let file = format!(
            "game = 'wooden'\nsides = [{{ pieces = [{{ at = [60, 20] }}] }}, {{ pieces = [{{ at = [60, {}], {target} }}] }}]",
            20.0 + range
        );
        let game: Wooden = files::game(&file).unwrap();
        let state = game.start(&mut ());
        let aim = game.aim_at(&state, UnitId(0), UnitId(1));
        Trial {
            name: format!("{target} at {range}, pace {pace}"),
            game,
            state,
            aim: Aim { speed: aim.speed * pace, ..aim },
        }
    }

    /// Toss number `n` leaves the hand alike in the physics and the model.
    fn mean_felled(&self, tosses: u64, toss: impl Fn(&mut Stream) -> Landing) -> f64 {
        let felled = |n| {
            toss(&mut Stream::numbered(1, n))
                .figures
                .iter()
                .filter(|moved| self.game.is_down(moved.1))
                .count()
        };
        (0..tosses).map(felled).sum::<usize>() as f64 / tosses as f64
    }

    fn by_physics(&self, tosses: u64) -> f64 {
        self.mean_felled(tosses, |stream| self.game.sample(&self.state, &(UnitId(0), self.aim), stream))
    }

    fn by_model(&self, tosses: u64, fit: &TossModel) -> f64 {
        self.mean_felled(tosses, |stream| {
            self.game.imagine_toss(&self.state, UnitId(0), self.aim, fit, stream)
        })
    }
}

#[test]
fn the_model_fells_about_as_many_as_the_physics_at_a_range_that_it_was_not_fitted_at() {
    for trial in TARGETS[..5].iter().map(|target| Trial::new(target, 36.0, 1.0)) {
        let (real, imagined) = (trial.by_physics(60), trial.by_model(60, &FITTED));
        assert!(
            (real - imagined).abs() < 0.3 + 0.15 * real,
            "{}: {real} fell, and {imagined} in the model",
            trial.name
        );
    }
}

#[test]
#[ignore = "fits the model, in about a minute"]
fn fit_the_model_of_the_toss() {
    const TOSSES: u64 = 150;
    let trials = TARGETS.iter().flat_map(|target| {
        [(20.0, 1.0), (60.0, 1.0), (28.0, 0.5)].map(|(range, pace)| Trial::new(target, range, pace))
    });
    let trials: Vec<_> = trials.map(|trial| (trial.by_physics(TOSSES), trial)).collect();
    let error = |fit: &TossModel| {
        trials
            .iter()
            .map(|(real, trial)| (trial.by_model(TOSSES, fit) - real).powi(2) / (real + 0.5))
            .sum::<f64>()
    };
    let (mut best, mut least, mut stream) = (FITTED, error(&FITTED), Stream::new(0));
    for _ in 0..1500 {
        let (mut fit, kind) = (best, stream.below(KINDS));
        for (list, most) in
            [(&mut fit.topples_at, 9.0), (&mut fit.keeps, 1.0), (&mut fit.domino, 1.0), (&mut fit.width, 2.5)]
        {
            list[kind] = ((list[kind] + 0.06 * stream.normal()).clamp(0.0, most) * 100.0).round() / 100.0;
        }
        let error = error(&fit);
        if error < least {
            (best, least) = (fit, error);
        }
    }
    trials.iter().for_each(|(real, trial)| {
        println!("{real:5.2} {:5.2}  {}", trial.by_model(TOSSES, &best), trial.name)
    });
    println!("{best:?}");
}

/// The features at some decisions of many games with imagined tosses, each with the first side's result.
fn positions(games: u64, seed: u64) -> Vec<([f64; FEATURES], f64)> {
    let setups: Vec<Wooden> =
        Wooden::ABOUT.scenarios[..4].iter().map(|built_in| files::game(built_in.toml).unwrap()).collect();
    let mut positions = Vec::new();
    for number in 0..games {
        let (game, mut stream) = (&setups[number as usize % setups.len()], Stream::numbered(seed, number));
        let (mut state, mut seen) = (game.start(&mut ()), Vec::new());
        loop {
            match game.next(&state) {
                Next::Decide(side) => {
                    seen.extend((stream.below(3) == 0).then(|| game.features(&state)));
                    // A few blunders bring in the lopsided positions that a look-ahead player asks about.
                    let player: &mut dyn Player<Wooden> =
                        if stream.below(10) == 0 { &mut Random::default() } else { &mut Drill };
                    let action = player.choose(game.view(&state, side.into()), &mut stream);
                    let checked = game.check(&state, &action).unwrap();
                    game.execute(&mut state, checked, &mut ());
                }
                Next::Roll(roll) => game.resolve_roll(&mut state, stream.roll(roll.faces), &mut ()),
                Next::Draw(draw) => {
                    let landing = game.imagine(&state, &draw, &mut stream);
                    game.resolve_draw(&mut state, &landing, &mut ()).unwrap();
                }
                Next::Over(_) => break,
            }
        }
        positions.extend(seen.into_iter().map(|features| (features, game.evaluate(&state))));
    }
    positions
}

/// For each fifth of the scale: the mean forecast, and the mean result.
fn reliability(weights: &[f64; FEATURES], positions: &[([f64; FEATURES], f64)]) -> [Point; 5] {
    let mut fifths = [(Point::ZERO, 0.0); 5];
    for (features, result) in positions {
        let forecast = logistic(weights, features);
        let (sum, count) = &mut fifths[((forecast * 5.0) as usize).min(4)];
        (*sum, *count) = (*sum + Point::new(forecast, *result), *count + 1.0);
    }
    fifths.map(|(sum, count)| sum / count)
}

#[test]
fn the_evaluation_is_a_fair_forecast_of_games_that_it_was_not_fitted_to() {
    for fifth in reliability(&WEIGHTS, &positions(160, 2)) {
        assert!((fifth.x - fifth.y).abs() < 0.1, "forecast {:.2}, and won {:.2}", fifth.x, fifth.y);
    }
}

#[test]
#[ignore = "fits the evaluation, in about a minute"]
fn fit_the_evaluation() {
    let (positions, mut weights) = (positions(1600, 1), WEIGHTS);
    for feature in (0..FEATURES).cycle().take(60 * FEATURES) {
        let (slope, curve) = positions.iter().fold((0.0, 1.0), |(slope, curve), (features, result)| {
            let (forecast, value) = (logistic(&weights, features), features[feature]);
            (slope + (result - forecast) * value, curve + forecast * (1.0 - forecast) * value * value)
        });
        weights[feature] += slope / curve;
    }
    let brier = positions
        .iter()
        .map(|(features, result)| (logistic(&weights, features) - result).powi(2))
        .sum::<f64>()
        / positions.len() as f64;
    println!("{weights:.2?}, Brier score {brier:.3}, {:.2?}", reliability(&weights, &positions));
}

//! Fits the model of the toss to the physics, and prints its numbers: `cargo run -p wooden --example fit`.
//! Its test holds the numbers in use to tosses that they were not fitted to.

use engine::{Game, Stream};
use wooden::tactics::{KINDS, MODEL, TossModel};
use wooden::{Aim, Landing, State, UnitId, Wooden};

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

fn main() {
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
    let (mut best, mut least, mut stream) = (MODEL, error(&MODEL), Stream::new(0));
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

#[test]
fn the_model_fells_about_as_many_as_the_physics_at_a_range_that_it_was_not_fitted_at() {
    for trial in TARGETS[..5].iter().map(|target| Trial::new(target, 36.0, 1.0)) {
        let (real, imagined) = (trial.by_physics(60), trial.by_model(60, &MODEL));
        assert!(
            (real - imagined).abs() < 0.3 + 0.15 * real,
            "{}: {real} fell, and {imagined} in the model",
            trial.name
        );
    }
}

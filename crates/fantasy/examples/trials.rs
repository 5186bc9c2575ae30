//! Measures drill: its strength, the balance of the built-in scenarios, its evaluation and its speed.
//!
//! `cargo run --release -p fantasy --example trials -- [GAMES [YARDSTICK…]]`
//!
//! YARDSTICK is a command that prints JSON with a `games_per_second`, to compare the speed with.

use std::collections::BTreeMap;
use std::process::Command;
use std::time::Instant;

use engine::{Game, Player, Random, Side, Sink, Streams, Tactics, Verdict, play_out};
use fantasy::{Drill, Event, Fantasy, State};

const TEN_POINTS: &str = include_str!("../../../examples/ten-points.toml");
const SEED: u64 = 2024;

fn play<S: Sink<Event>>(
    game: &Fantasy,
    players: [&mut dyn Player<Fantasy>; 2],
    number: u64,
    events: &mut S,
    mut after: impl FnMut(&State),
) -> (Verdict, u32) {
    let mut state = game.start(events);
    let streams = &mut Streams::numbered(SEED, number);
    let verdict = play_out(game, &mut state, players, streams, events, |state, _, _| after(state));
    (verdict.expect("computer players finish their games"), game.moment(&state).turn)
}

fn percent(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

fn strength(game: &Fantasy, games: u64) {
    let won = |number: &u64| {
        let (side, random) = (Side::BOTH[(number % 2) as usize], &mut Random::default());
        let players: [&mut dyn Player<Fantasy>; 2] =
            if side == Side::First { [&mut Drill, random] } else { [random, &mut Drill] };
        play(game, players, number / 2, &mut (), |_| {}).0.winner == Some(side)
    };
    println!(
        "drill beats random in {:.1}% of {games} swapped games",
        percent((0..games).filter(won).count() as u64, games)
    );
}

/// For each tenth of the estimate: the positions seen, the sum of estimates and the sum of results.
#[derive(Default)]
struct Calibration {
    tenths: [(f64, f64, f64); 10],
    squared_error: f64,
}

impl Calibration {
    fn note(&mut self, estimate: f64, result: f64) {
        let tenth = &mut self.tenths[((estimate * 10.0) as usize).min(9)];
        *tenth = (tenth.0 + 1.0, tenth.1 + estimate, tenth.2 + result);
        self.squared_error += (estimate - result).powi(2);
    }

    /// The Brier score, and the mean gap between a tenth's estimate and its results.
    fn errors(&self) -> (f64, f64) {
        let positions: f64 = self.tenths.iter().map(|tenth| tenth.0).sum();
        let gaps: f64 = self.tenths.iter().map(|tenth| (tenth.1 - tenth.2).abs()).sum();
        (self.squared_error / positions, gaps / positions)
    }
}

fn balance(name: &str, game: &Fantasy, games: u64, casts: &mut BTreeMap<String, u64>) {
    let (mut wins, mut met, mut turns, mut calibration) = ([0; 2], 0, 0, Calibration::default());
    for number in 0..games {
        let (mut events, mut estimates) = (Vec::new(), Vec::new());
        let (verdict, turn) = play(game, [&mut Drill, &mut Drill], number, &mut events, |state| {
            estimates.push(game.evaluate(state))
        });
        verdict.winner.into_iter().for_each(|side| wins[side] += 1);
        turns += u64::from(turn);
        met += u64::from(events.iter().any(|event| matches!(event, Event::Charged { .. })));
        let result = verdict.winner.map_or(0.5, |side| [1.0, 0.0][side]);
        estimates.into_iter().for_each(|estimate| calibration.note(estimate, result));
        for event in events {
            if let Event::Cast { spell, .. } = event {
                *casts.entry(spell.to_string()).or_default() += 1;
            }
        }
    }
    let ([first, second], (brier, gap)) = (wins.map(|wins| percent(wins, games)), calibration.errors());
    let (met, turns) = (percent(met, games), turns as f64 / games as f64);
    println!("{name:<16}{first:>7.1}{second:>8.1}{met:>8.1}{turns:>7.1}{brier:>7.3}{gap:>7.3}");
}

fn speed(game: &Fantasy, games: u64, yardstick: &[String]) {
    let ours = || {
        let start = Instant::now();
        (0..games).for_each(|number| _ = play(game, [&mut Drill, &mut Drill], number, &mut (), |_| {}));
        start.elapsed().as_secs_f64() / games as f64
    };
    let theirs = || {
        let output =
            Command::new(yardstick.first()?).args(&yardstick[1..]).output().expect("the yardstick runs");
        let report: serde_json::Value =
            serde_json::from_slice(&output.stdout).expect("the yardstick prints JSON");
        report["games_per_second"].as_f64().map(f64::recip)
    };
    // The two take turns, and the best round of each counts, so that a busy machine slows neither alone.
    let rounds: Vec<_> = (0..5).map(|_| (ours(), theirs())).collect();
    let best = rounds.iter().map(|round| round.0).fold(f64::INFINITY, f64::min);
    println!("drill against drill takes {:.0} µs a game", best * 1e6);
    if let Some(yardstick) = rounds.iter().filter_map(|round| round.1).reduce(f64::min) {
        println!("which is {:.0} times the yardstick's {:.2} µs", best / yardstick, yardstick * 1e6);
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let games = arguments.first().map_or(1000, |games| games.parse().expect("GAMES is a number"));
    let load = |toml| files::game::<Fantasy>(toml).expect("the scenario loads");
    let (ten_points, mut casts) = (load(TEN_POINTS), BTreeMap::new());
    strength(&ten_points, games);
    println!("\nscenario        first % second %  met %  turns  Brier    gap");
    balance("ten-points", &ten_points, games, &mut casts);
    for scenario in &Fantasy::about(&()).scenarios {
        balance(&scenario.key, &load(&scenario.toml), games, &mut casts);
    }
    println!("\nspells cast: {casts:?}\n");
    speed(&ten_points, games, arguments.get(1..).unwrap_or_default());
}

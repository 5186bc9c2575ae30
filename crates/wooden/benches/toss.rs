//! What a toss costs, as ratios measured in one run: `cargo bench -p wooden --bench toss`.

use std::{hint::black_box, time::Instant};

use engine::{Game, Present, Stream, Tactics};
use toss::{Ball, Outcome, Piece, Room, Shape, Throw, Toss};
use wooden::{
    UnitId, Wooden,
    present::{Cutout, FigureScene, OwnQuery, Query},
};

const TOSSES: u64 = 200;
/// The reference is slow, so only the first few tosses are run that way.
const IN_FULL: usize = 40;
/// The Grenadiers fire at the Fusiliers.
const FIRERS: UnitId = UnitId(0);
const TARGET: UnitId = UnitId(6);

fn piece(figure: &FigureScene) -> Option<Piece> {
    let shape = match figure.cutout {
        Cutout::Foot => Shape::Foot,
        Cutout::Horse => Shape::Horse,
        Cutout::Gun => Shape::Gun,
    };
    Some(Piece { shape, pose: figure.pose?.into(), own: figure.unit == FIRERS })
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let done = black_box(work());
    (began.elapsed().as_secs_f64() * 1000.0, done)
}

fn main() {
    let game: Wooden =
        files::game(include_str!("../../../examples/two-brigades.toml")).expect("the example loads");
    let state = game.start(&mut ());
    let view = game.view(&state, None.into());
    let shot =
        Wooden::preview(view, &Query::Own(OwnQuery::Target { piece: FIRERS, target: TARGET, help: None }))
            .own
            .shot
            .expect("the target is in the arc");
    let figures = Wooden::scene(view).own.figures;
    let battle: Vec<_> = figures.iter().filter_map(piece).collect();
    let alone: Vec<_> = figures.iter().filter(|figure| figure.unit == TARGET).filter_map(piece).collect();
    let felled = |outcome: Outcome| {
        outcome.moved.iter().filter(|moved| game.is_down(moved.pose.into())).count() as f64
    };

    // Each row is milliseconds and figures felled. The ways take turns, so that a busy machine slows them alike.
    let mut rows: [Vec<(f64, f64)>; 5] = Default::default();
    for number in 0..TOSSES {
        let (draw, stream) = ((FIRERS, shot.aim), Stream::numbered(1, number));
        let (cost, landing) = timed(|| game.sample(&state, &draw, &mut stream.clone()));
        let down = |landing: &wooden::Landing| {
            landing.figures.iter().filter(|moved| game.is_down(moved.1)).count() as f64
        };
        rows[0].push((cost, down(&landing)));

        let aim = landing.balls[0].aim;
        let [direction, elevation, speed] =
            [aim.direction, aim.elevation, aim.speed].map(|number| number as f32);
        let throws =
            [Throw { from: shot.paths[0][0].map(|inches| inches as f32), direction, elevation, speed }];
        let among = |pieces| Toss {
            room: Room::around(120.0, 144.0, 24.0),
            ball: Ball::default(),
            pieces,
            throws: &throws,
            clears_after: 14.1,
        };
        rows[1].push(timed(|| felled(among(&alone).run())));
        if rows[2].len() < IN_FULL {
            rows[2].push(timed(|| felled(among(&battle).run_without_shortcuts(5.0))));
        }
        rows[3].push(timed(|| felled(among(&alone).run_without_shortcuts(2.5))));
        rows[4].push(timed(|| down(&game.imagine(&state, &draw, &mut stream.clone()))));
    }

    let mean = |row: &[(f64, f64)]| {
        [row.iter().map(|toss| toss.0).sum::<f64>(), row.iter().map(|toss| toss.1).sum()]
            .map(|sum| sum / row.len() as f64)
    };
    let names = [
        "In the full battle",
        "The target alone",
        "The full battle awake for 5 s",
        "The target alone, awake for 2.5 s",
        "The model, for planning",
    ];
    println!("{:<36}{:>7}{:>10}{:>8}", "Grenadiers at Fusiliers", "Tosses", "ms", "Felled");
    for (name, row) in names.iter().zip(&rows) {
        let [cost, felled] = mean(row);
        println!("{name:<36}{:>7}{cost:>10.3}{felled:>8.2}", row.len());
    }
    println!("\nFull battle / target alone: {:.2} (at most 1.5)", mean(&rows[0])[0] / mean(&rows[1])[0]);
    println!(
        "Everyone awake / full battle, on the same tosses: {:.0} (at least 20)",
        mean(&rows[2])[0] / mean(&rows[0][..IN_FULL])[0]
    );
    let same = rows[1].iter().zip(&rows[3]).filter(|(quick, full)| quick.1 == full.1).count();
    println!("The shortcuts felled the same number as the reference in {same} of {TOSSES} tosses");
}

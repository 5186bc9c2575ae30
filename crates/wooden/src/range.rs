//! The firing range: a practised thrower against 20 infantry, with the real physics.

use std::ops::RangeInclusive;

use engine::{Flaw, Game, Stream};
use geometry::{Facing, Inches, Point};
use serde::Serialize;
use toss::Shape;

use crate::pose::base_size;
use crate::scenario::{Force, Piece, Table};
use crate::{Aim, BallFate, FigureId, Formation, Rules, Scenario, State, UnitId, Wooden};

/// The ranges that fit the largest table, in inches.
pub const RANGES: RangeInclusive<f64> = 1.0..=480.0;

const FIGURES: u16 = 20;
const FIRERS: UnitId = UnitId(0);
const TARGET: UnitId = UnitId(1);

/// A line of infantry, and its target facing it.
pub struct Range {
    game: Wooden,
    state: State,
    aim: Aim,
}

/// What some tosses did, each at a fresh target.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub tosses: u64,
    pub fouls: u64,
    /// Valid tosses that felled anyone.
    pub hits: u64,
    pub felled: u64,
    /// The most that one toss felled.
    pub most: u16,
    /// How many tosses felled nobody, one figure, two, and so on up to `most`.
    pub by_number_felled: Vec<u64>,
}

impl Tally {
    fn add(&mut self, felled: usize, tosses: u64) {
        if self.by_number_felled.len() <= felled {
            self.by_number_felled.resize(felled + 1, 0);
        }
        self.by_number_felled[felled] += tosses;
        self.tosses += tosses;
        self.hits += if felled > 0 { tosses } else { 0 };
        self.felled += felled as u64 * tosses;
        self.most = self.most.max(felled as u16);
    }

    pub fn merge(&mut self, other: Tally) {
        other.by_number_felled.into_iter().enumerate().for_each(|(felled, tosses)| self.add(felled, tosses));
        self.fouls += other.fouls;
    }
}

impl Range {
    /// `range` is in inches, between the two units' nearest bases. The thrower is behind the firing one, as in a game.
    ///
    /// ```
    /// use wooden::{Formation, Rules, range::Range};
    ///
    /// let range = Range::new(Rules::default(), Formation::Column, 24.0)?;
    /// assert!(range.fire(1, 0..5).felled > 0);
    /// # Ok::<(), engine::Flaw>(())
    /// ```
    pub fn new(rules: Rules, formation: Formation, range: f64) -> Result<Range, Flaw> {
        if !RANGES.contains(&range) {
            return Err(Flaw::new(
                "range",
                format!("the range is from {} to {} inches", RANGES.start(), RANGES.end()),
            ));
        }
        let force = |y: f64, facing, formation| {
            let (at, figures) = (Some(Point::new(60.0, y)), Some(FIGURES));
            Force {
                pieces: vec![Piece { figures, at, facing: Some(facing), formation, ..Piece::default() }],
                ..Force::default()
            }
        };
        let far = 30.0 + range + base_size(Shape::Foot).y;
        let scenario = Scenario {
            game: Wooden::about(&()).key.clone(),
            table: Table { depth: Inches(far + 60.0), ..Table::default() },
            rules: Rules { advanced: true, square_figures: rules.square_figures.min(FIGURES), ..rules },
            sides: [force(30.0, Facing::UP, Formation::Line), force(far, Facing::DOWN, formation)],
            ..Scenario::default()
        };
        let game = Wooden::set_up(scenario)?;
        let state = game.start(&mut ());
        Ok(Range { aim: game.aim_at(&state, FIRERS, TARGET), game, state })
    }

    /// The throw that is attempted each time.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// Toss number `i` depends on `seed` and `i` alone, so tallies can be made apart and merged.
    pub fn fire(&self, seed: u64, numbers: std::ops::Range<u64>) -> Tally {
        let mut tally = Tally::default();
        for number in numbers {
            let landing =
                self.game.sample(&self.state, &(FIRERS, self.aim), &mut Stream::numbered(seed, number));
            let targets = landing.figures.iter().filter(|moved| self.game[FigureId(moved.0)].unit == TARGET);
            tally.add(targets.filter(|moved| self.game.is_down(moved.1)).count(), 1);
            tally.fouls += u64::from(matches!(landing.balls[0].fate, BallFate::Foul { .. }));
        }
        tally
    }
}

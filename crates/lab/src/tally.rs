//! Wins and turns, counted game by game in the order of their numbers.

use engine::Side;

use crate::{
    Estimate,
    fingerprint::Fingerprint,
    stats::{Difference, Sample},
    survey::Seen,
    trial::Played,
};

/// One of something for a win by the first side, one for a win by the second, and one for a draw.
pub type Endings<T> = [T; 3];

pub const DRAW: usize = 2;

pub fn ending(winner: Option<Side>) -> usize {
    winner.map_or(DRAW, Side::index)
}

/// The first side's score in half points.
pub fn half_points(winner: Option<Side>) -> i64 {
    [2, 0, 1][ending(winner)]
}

/// How games ended, by side or by player.
#[derive(Clone, Debug)]
pub struct Results {
    endings: Endings<Sample>,
    half_points: Sample,
    /// The first game that ended in each way.
    pub examples: Endings<Option<u64>>,
}

impl Results {
    fn new(sample: Sample) -> Results {
        Results { endings: [sample; 3], half_points: sample, examples: [None; 3] }
    }

    fn add(&mut self, number: u64, winner: Option<Side>) {
        for (end, sample) in self.endings.iter_mut().enumerate() {
            sample.add((end == ending(winner)).into());
        }
        self.half_points.add(half_points(winner));
        self.examples[ending(winner)].get_or_insert(number);
    }

    pub fn counts(&self) -> Endings<u64> {
        self.endings.map(|sample| sample.total() as u64)
    }

    pub fn shares(&self) -> Endings<Estimate> {
        self.endings.map(|sample| sample.share())
    }

    /// The first's share of the points, with a draw as half a win.
    pub fn score(&self) -> Estimate {
        match self.counts()[DRAW] {
            // It is then the share of wins, and one figure should not have two intervals.
            0 => self.endings[0].share(),
            _ => self.half_points.mean(2.0).times(0.5).within(0.0, 1.0),
        }
    }

    /// How far the first's score is above a half.
    pub fn edge(&self) -> Difference {
        Difference::of_scores(self.score().plus(-0.5))
    }
}

#[derive(Clone)]
pub struct Tally {
    pub games: u64,
    pub steps: u64,
    pub sides: Results,
    pub players: Results,
    turns: Sample,
    /// Of all its games.
    fingerprint: Fingerprint,
}

impl Tally {
    pub fn new(in_pairs: bool) -> Tally {
        let sample = Sample::new(in_pairs);
        Tally {
            games: 0,
            steps: 0,
            sides: Results::new(sample),
            players: Results::new(sample),
            turns: sample,
            fingerprint: Fingerprint::new(),
        }
    }

    pub fn add(&mut self, played: &Played) {
        self.games += 1;
        self.steps += u64::from(played.steps);
        self.sides.add(played.number, played.winner);
        self.players.add(played.number, played.winning_player());
        self.turns.add(played.turns.into());
        self.fingerprint.add(played.fingerprint);
    }

    /// Whether not one event was different in the games of the two. Both must be of a comparing series.
    pub fn is_same_as(&self, other: &Tally) -> bool {
        self.fingerprint.value() == other.fingerprint.value()
    }

    pub fn turns(&self) -> Estimate {
        self.turns.mean(1.0).within(0.0, f64::MAX)
    }
}

/// How the games of one battle differ from those of another. Games of the same number start from the same
/// dice, so they are compared one with one, which cancels some of the luck.
#[derive(Clone, Debug)]
pub struct Contrast {
    endings: Endings<Sample>,
    half_points: Sample,
    turns: Sample,
    /// The games in which any event was different.
    pub changed: Seen,
    /// For each ending, the first game that the change turned into it.
    turned: Endings<Option<u64>>,
}

impl Contrast {
    pub fn new(in_pairs: bool) -> Contrast {
        let sample = Sample::new(in_pairs);
        Contrast {
            endings: [sample; 3],
            half_points: sample,
            turns: sample,
            changed: Seen::default(),
            turned: [None; 3],
        }
    }

    pub fn add(&mut self, base: &Played, changed: &Played) {
        let (was, is) = (ending(base.winner), ending(changed.winner));
        for (end, sample) in self.endings.iter_mut().enumerate() {
            sample.add(i64::from(end == is) - i64::from(end == was));
        }
        self.turns.add(i64::from(changed.turns) - i64::from(base.turns));
        self.half_points.add(half_points(changed.winner) - half_points(base.winner));
        if base.fingerprint != changed.fingerprint {
            self.changed.note(changed.number);
        }
        if was != is {
            self.turned[is].get_or_insert(changed.number);
        }
    }

    /// The change in each ending's share of the games.
    pub fn shares(&self) -> Endings<Estimate> {
        self.endings.map(|sample| sample.mean(1.0).within(-1.0, 1.0))
    }

    /// The change in the first side's score: what it gains on the second, whatever becomes of the draws.
    pub fn gain(&self) -> Difference {
        Difference::of_scores(self.half_points.mean(2.0).times(0.5).within(-1.0, 1.0))
    }

    /// A game that shows a side's gain, or else any that was different.
    pub fn example(&self, side: usize) -> Option<u64> {
        self.turned[side].or(self.turned[DRAW]).or(self.changed.first)
    }

    pub fn turns(&self) -> Estimate {
        self.turns.mean(1.0)
    }
}

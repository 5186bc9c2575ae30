//! T1 and T2: what the ground does to moves and to sight.

use geometry::{Inches, Outline, Point, Segment, Trace};

use crate::Rules;

/// The ground of one battle, sorted by what it does.
#[derive(Default)]
pub struct Landscape {
    /// Each feature, with the row of its ground. A later one lies over an earlier.
    pub features: Vec<(u8, Outline)>,
    pub barriers: Vec<Outline>,
    screens: Vec<Outline>,
    /// Each ground that is on the table, and what an inch of it costs beyond an inch.
    goings: Vec<(u8, f64)>,
}

impl Landscape {
    pub fn new(rules: &Rules, features: Vec<(u8, Outline)>) -> Landscape {
        let those = |does: fn(&crate::setup::Ground) -> bool| {
            features
                .iter()
                .filter(|(ground, _)| does(&rules.grounds[usize::from(*ground)]))
                .map(|(_, outline)| outline.clone())
                .collect()
        };
        let goings = (0..).zip(rules.grounds.values()).map(|(row, ground)| (row, ground.slows - 1.0));
        let goings = goings
            .filter(|&(row, extra)| extra != 0.0 && features.iter().any(|(ground, _)| *ground == row))
            .collect();
        Landscape {
            barriers: those(|it| it.blocks_movement),
            screens: those(|it| it.blocks_sight),
            goings,
            features,
        }
    }

    pub fn ground_at(&self, at: Point) -> Option<u8> {
        self.features.iter().rfind(|(_, outline)| outline.contains(at)).map(|&(ground, _)| ground)
    }

    fn of(&self, ground: u8) -> impl Iterator<Item = &Outline> {
        self.features.iter().filter(move |(its, _)| *its == ground).map(|(_, outline)| outline)
    }

    pub fn is_in(&self, at: Point, ground: u8) -> bool {
        self.of(ground).any(|outline| outline.contains(at))
    }

    pub fn crosses(&self, line: Segment, ground: u8) -> bool {
        Trace::along(line).over_all(self.of(ground)).entry().is_some()
    }

    /// T2: sight passes into and out of ground that blocks it, but not through.
    #[inline]
    pub fn sees(&self, from: Point, to: Point) -> bool {
        let between = self.screens.iter().filter(|outline| !outline.contains(from) && !outline.contains(to));
        self.screens.is_empty() || Trace::along(Segment::new(from, to)).over_all(between).entry().is_none()
    }

    /// T1: where its middle is in ground that slows it, each inch costs that many.
    #[inline]
    pub fn cost(&self, leg: Segment) -> Inches {
        let share = |ground| {
            Trace::along(leg)
                .over_all(self.of(ground))
                .spans()
                .iter()
                .map(|(from, to)| to - from)
                .sum::<f64>()
        };
        leg.length()
            * (1.0 + self.goings.iter().map(|&(ground, extra)| extra * share(ground)).sum::<f64>()).max(0.25)
    }

    /// How far along a leg so much movement goes.
    #[inline]
    pub fn affordable(&self, leg: Segment, movement: Inches) -> Inches {
        let (cost, length) = (self.cost(leg), leg.length());
        if cost <= movement || self.goings.is_empty() {
            return if cost <= movement { length } else { movement };
        }
        let mut shares = (0.0, 1.0);
        for _ in 0..10 {
            let middle = (shares.0 + shares.1) / 2.0;
            let is_within = self.cost(Segment::new(leg.from, leg.at(middle))) <= movement;
            shares = if is_within { (middle, shares.1) } else { (shares.0, middle) };
        }
        length * shares.0
    }
}

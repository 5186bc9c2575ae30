//! Least squares on whole numbers, in memory that does not grow with the games.

use engine::matrix::solve;

use super::{Estimate, estimate::student};

/// Games are dealt round this many groups. Leaving out each in turn (a jackknife) gives the interval of
/// any function of the coefficients, with no assumption about how the errors are spread.
const GROUPS: usize = 40;

pub struct Regression {
    games: u64,
    /// For each group and input, the sums of its products with every input and then with the result.
    groups: Vec<Vec<Vec<i64>>>,
}

impl Regression {
    pub fn new(inputs: usize) -> Regression {
        Regression { games: 0, groups: vec![vec![vec![0; inputs + 1]; inputs]; GROUPS] }
    }

    pub fn add(&mut self, inputs: &[i64], result: i64) {
        for (row, input) in self.groups[self.games as usize % GROUPS].iter_mut().zip(inputs) {
            row.iter_mut().zip(inputs.iter().chain([&result])).for_each(|(sum, other)| *sum += input * other);
        }
        self.games += 1;
    }

    /// Some figures that are worked out from the coefficients. `None` while the games cannot tell the inputs
    /// apart. An input that has always been 0 gets a coefficient of 0.
    pub fn estimates(&self, figures: impl Fn(&[f64]) -> Vec<f64>) -> Option<Vec<Estimate>> {
        let without = |group| self.coefficients(group).map(|coefficients| figures(&coefficients));
        let whole = without(None).filter(|_| self.games >= 2 * GROUPS as u64)?;
        let parts: Vec<_> = (0..GROUPS).map(|group| without(Some(group))).collect::<Option<_>>()?;
        let freedom = GROUPS as f64 - 1.0;
        let estimate = |(at, &figure): (usize, &f64)| {
            let spread: f64 = parts.iter().map(|part| (part[at] - figure).powi(2)).sum();
            let margin = student(freedom) * (spread * freedom / GROUPS as f64).sqrt();
            margin.is_finite().then(|| Estimate::around(figure, margin))
        };
        whole.iter().enumerate().map(estimate).collect()
    }

    fn coefficients(&self, without: Option<usize>) -> Option<Vec<f64>> {
        let inputs = self.groups[0].len();
        let sum = |row: usize, column: usize| {
            let kept = self.groups.iter().enumerate().filter(|(group, _)| Some(*group) != without);
            kept.map(|(_, sums)| sums[row][column]).sum::<i64>() as f64
        };
        let cell = |row, column| if row == column { sum(row, row).max(1.0) } else { sum(row, column) };
        let matrix = (0..inputs).map(|row| (0..inputs).map(|column| cell(row, column)).collect()).collect();
        solve(matrix, (0..inputs).map(|row| sum(row, inputs)).collect())
    }
}

#[cfg(test)]
mod tests {
    use engine::Stream;

    use super::*;

    #[test]
    fn nineteen_intervals_in_twenty_hold_a_true_ratio_of_coefficients() {
        let stream = &mut Stream::new(1);
        let mut holds = || {
            let mut regression = Regression::new(3);
            for _ in 0..2000 {
                let [small, great] = [0; 2].map(|_| i64::from(stream.roll(5)) - 3);
                let won = stream.unit() < 0.5 + 0.05 * small as f64 + 0.15 * great as f64;
                regression.add(&[1, small, great], won.into());
            }
            regression.estimates(|slopes| vec![slopes[1] / slopes[2]]).unwrap()[0].contains(1.0 / 3.0)
        };
        let held = (0..300).filter(|_| holds()).count();
        assert!((274..=296).contains(&held), "{held} of 300");
    }

    #[test]
    fn inputs_that_always_move_together_give_no_answer() {
        let mut regression = Regression::new(2);
        (0..200).for_each(|game| regression.add(&[game % 3, 2 * (game % 3)], game % 2));
        assert_eq!(regression.estimates(<[f64]>::to_vec), None);
    }
}

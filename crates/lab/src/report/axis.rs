//! An axis that ends on round numbers.

use super::{
    Unit,
    words::{decimal, signed},
};

pub struct Axis {
    low: f64,
    high: f64,
    step: f64,
    unit: Unit,
}

impl Axis {
    /// The least that holds all the values, in about `steps` steps.
    pub fn holding(values: impl IntoIterator<Item = f64>, unit: Unit, steps: u32) -> Axis {
        let exact = Axis::spanning(values, unit, steps, 0.0);
        let Axis { low, high, step, .. } = exact;
        Axis { low: (low / step + 1e-9).floor() * step, high: (high / step - 1e-9).ceil() * step, ..exact }
    }

    /// One that runs from the least value to the greatest, with ticks at least `finest` apart.
    pub fn spanning(values: impl IntoIterator<Item = f64>, unit: Unit, steps: u32, finest: f64) -> Axis {
        let finite = values.into_iter().filter(|value| value.is_finite());
        let (low, high) =
            finite.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let (low, high) = match high - low {
            span if span > 1e-9 => (low, high),
            span if span >= 0.0 => (low, low + if unit == Unit::Number { 1.0 } else { 0.01 }),
            _ => (0.0, 1.0),
        };
        let rough = ((high - low) / f64::from(steps)).max(finest);
        let power = 10_f64.powf(rough.log10().floor());
        let step =
            [1.0, 2.0, 5.0].into_iter().find(|round| round * power >= rough * 0.999).unwrap_or(10.0) * power;
        Axis { low, high, step, unit }
    }

    /// How far along it a value is, in per cent.
    pub fn at(&self, value: f64) -> f64 {
        (10_000.0 * (value - self.low) / (self.high - self.low)).round().clamp(0.0, 10_000.0) / 100.0
    }

    /// Each tick's place and label.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        let scale = if self.unit == Unit::Number { 1.0 } else { 100.0 };
        let places = (-(self.step * scale).log10() - 1e-9).ceil().max(0.0) as usize;
        let label = |value: f64| match self.unit {
            Unit::Share => decimal(value, places) + "%",
            Unit::Points => signed(value, places),
            Unit::Number => decimal(value, places),
        };
        let steps =
            (self.low / self.step - 1e-9).ceil() as i64..=(self.high / self.step + 1e-9).floor() as i64;
        steps
            .map(|step| step as f64 * self.step)
            .map(|value| (self.at(value), label(value * scale)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: &Axis) -> Vec<String> {
        axis.ticks().into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn ticks_are_round_and_hold_every_value() {
        assert_eq!(
            labels(&Axis::holding([0.43, 0.561], Unit::Share, 4)),
            ["40%", "45%", "50%", "55%", "60%"]
        );
        assert_eq!(
            labels(&Axis::holding([-0.004, 0.011], Unit::Points, 4)),
            ["−0.5", "0.0", "+0.5", "+1.0", "+1.5"]
        );
        assert_eq!(labels(&Axis::spanning([0.5, 3.5], Unit::Number, 8, 1.0)), ["1", "2", "3"]);
    }

    #[test]
    fn an_axis_with_one_value_or_none_still_has_a_length() {
        assert_eq!(Axis::holding([2.0], Unit::Number, 4).at(2.0), 0.0);
        assert_eq!(Axis::holding([f64::NAN], Unit::Share, 4).at(1.0), 100.0);
    }
}

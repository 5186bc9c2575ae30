//! Figures as a reader would say them, with no more digits than their intervals can bear.

pub use engine::capitalised;
use std::ops::RangeInclusive;

use crate::Estimate;

/// What a figure can be. "100%, give or take 16" would pass its limit, so such an interval is given by its ends.
type Limits = RangeInclusive<f64>;

const PERCENTAGE: Limits = 0.0..=100.0;
const POINTS: Limits = -100.0..=100.0;
pub const POSITIVE: Limits = 0.0..=f64::MAX;
pub const ANY: Limits = f64::MIN..=f64::MAX;

fn places(margin: f64) -> usize {
    [0.95, 0.095].iter().filter(|&&least| margin < least).count()
}

/// With a real minus sign, and none on a zero.
pub fn decimal(value: f64, places: usize) -> String {
    let digits = format!("{:.places$}", value.abs());
    if value < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit)) {
        format!("−{digits}")
    } else {
        digits
    }
}

pub fn signed(value: f64, places: usize) -> String {
    let digits = decimal(value, places);
    if digits == decimal(0.0, places) || value < 0.0 { digits } else { format!("+{digits}") }
}

/// "12,000".
pub fn count(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

/// "1 game", "2 games".
pub fn counted(number: u64, thing: &str) -> String {
    format!("{} {thing}{}", count(number), if number == 1 { "" } else { "s" })
}

/// "55.3%".
pub fn percent(share: f64) -> String {
    format!("{}%", decimal(100.0 * share, 1))
}

/// "55%", or "55.3%" if it is known so well.
pub fn share(share: Estimate) -> String {
    let is_nearly_certain = (0.495..0.5).contains(&(share.estimate - 0.5).abs());
    format!(
        "{}%",
        decimal(100.0 * share.estimate, places(100.0 * share.margin()).max(is_nearly_certain.into()))
    )
}

/// "55%, give or take 1", or "100% (84% to 100%)".
pub fn share_or_so(estimate: Estimate) -> String {
    share(estimate) + &doubt(estimate.times(100.0), PERCENTAGE, "%")
}

/// "4.6 turns, give or take 0.1".
pub fn or_so(estimate: Estimate, unit: &str, limits: Limits) -> String {
    let figure = figure(estimate);
    let unit = unit.strip_suffix('s').filter(|_| figure == "1").unwrap_or(unit);
    format!("{figure} {unit}{}", doubt(estimate, limits, ""))
}

/// A difference of shares: "3 points, give or take 1".
pub fn points_or_so(change: Estimate, unit: &str) -> String {
    or_so(change.times(100.0), unit, POINTS)
}

pub fn figure(estimate: Estimate) -> String {
    decimal(estimate.estimate, places(estimate.margin()))
}

/// Two figures, with the digits that the rougher can bear.
pub fn figures(both: [Estimate; 2]) -> [String; 2] {
    both.map(|each| decimal(each.estimate, places(both[0].margin().max(both[1].margin()))))
}

/// Whether the figure and its margin stay inside the limits, as they are and as they are printed.
fn fits(estimate: Estimate, margin: f64, places: usize, limits: &Limits) -> bool {
    let scale = 10_f64.powi(places as i32);
    let [figures, margins] =
        [estimate.estimate, margin].map(|exact| [exact, (exact * scale).round() / scale]);
    let margin = margins[0].max(margins[1]);
    figures.iter().all(|figure| limits.contains(&(figure - margin)) && limits.contains(&(figure + margin)))
}

fn doubt(estimate: Estimate, limits: Limits, sign: &str) -> String {
    let (margin, places) = (estimate.margin().max(0.01), places(estimate.margin()));
    match fits(estimate, margin, places, &limits) {
        true => format!(", give or take {}", decimal(margin, places)),
        false => {
            format!(" ({}{sign} to {}{sign})", decimal(estimate.low, places), decimal(estimate.high, places))
        }
    }
}

fn movement(change: Estimate, unit: &str, limits: Limits) -> String {
    let (verb, sign) = match figure(change).contains(|digit| ('1'..='9').contains(&digit)) {
        true if change.estimate < 0.0 => ("falls", -1.0),
        true => ("rises", 1.0),
        false => ("moves", 1.0),
    };
    format!("{verb} by {}", or_so(change.times(sign), unit, limits))
}

/// "rises by 1.2 turns, give or take 0.3".
pub fn moves(change: Estimate, unit: &str) -> String {
    movement(change, unit, ANY)
}

/// "rises by 3 points, give or take 1".
pub fn share_moves(change: Estimate) -> String {
    movement(change.times(100.0), "points", POINTS)
}

/// "+3.1 ± 1.2".
pub fn plus_minus(change: Estimate, places: usize) -> String {
    format!("{} ± {}", signed(change.estimate, places), decimal(change.margin(), places))
}

/// A change in a share, for a table: "+3.1 ± 1.2", or "+100.0 (+78.0 to +100.0)".
pub fn points(change: Estimate) -> String {
    let change = change.times(100.0);
    let [estimate, low, high] = [change.estimate, change.low, change.high].map(|points| signed(points, 1));
    if fits(change, change.margin(), 1, &POINTS) {
        plus_minus(change, 1)
    } else {
        format!("{estimate} ({low} to {high})")
    }
}

/// "54.1% to 56.5%".
pub fn interval(share: Estimate) -> String {
    format!("{} to {}", percent(share.low), percent(share.high))
}

/// "a, b and c".
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_has_as_many_digits_as_its_interval_can_bear() {
        assert_eq!(share_or_so(Estimate::around(0.5532, 0.0098)), "55%, give or take 1");
        assert_eq!(share_or_so(Estimate::around(0.5532, 0.0031)), "55.3%, give or take 0.3");
        assert_eq!(share(Estimate::around(0.996, 0.03)), "99.6%");
        assert_eq!(moves(Estimate::around(0.001, 0.02), "turns"), "moves by 0.00 turns, give or take 0.02");
        assert_eq!(moves(Estimate::around(-1.234, 0.05), "turns"), "falls by 1.23 turns, give or take 0.05");
        assert_eq!(
            [signed(-0.04, 1), signed(0.04, 1), signed(-2.0, 0), count(1_002_030)],
            ["0.0", "0.0", "−2", "1,002,030"]
        );
    }

    #[test]
    fn no_interval_is_worded_so_as_to_pass_what_is_possible() {
        assert_eq!(share_or_so(Estimate::share(20, 20, [0; 3])), "100% (84% to 100%)");
        assert_eq!(share_or_so(Estimate::share(1, 20, [0; 3])), "5% (1% to 24%)");
        let rout = Estimate::around(-0.95, 0.2).within(-1.0, 1.0);
        assert_eq!(share_moves(rout), "falls by 95 points (75 to 100)");
        assert_eq!(points(rout), "−95.0 (−100.0 to −75.0)");
        assert_eq!(
            or_so(Estimate::around(12.0, 19.0).within(0.0, 99.0), "turns", POSITIVE),
            "12 turns (0 to 31)"
        );
    }
}

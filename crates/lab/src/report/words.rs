//! Figures as a reader would say them, with no more digits than their intervals can bear.

use crate::Estimate;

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

/// "55%, give or take 1".
pub fn share_or_so(estimate: Estimate) -> String {
    format!("{}, {}", share(estimate), give_or_take(estimate.times(100.0)))
}

/// "4.6 turns, give or take 0.1".
pub fn or_so(estimate: Estimate, unit: &str) -> String {
    let figure = figure(estimate);
    let unit = unit.strip_suffix('s').filter(|_| figure == "1").unwrap_or(unit);
    format!("{figure} {unit}, {}", give_or_take(estimate))
}

pub fn figure(estimate: Estimate) -> String {
    decimal(estimate.estimate, places(estimate.margin()))
}

fn give_or_take(estimate: Estimate) -> String {
    format!("give or take {}", decimal(estimate.margin().max(0.01), places(estimate.margin())))
}

/// "rises by 3 points, give or take 1".
pub fn moves(change: Estimate, unit: &str) -> String {
    let (verb, sign) = if change.estimate < 0.0 { ("falls", -1.0) } else { ("rises", 1.0) };
    match figure(change).contains(|digit| ('1'..='9').contains(&digit)) {
        true => format!("{verb} by {}", or_so(change.times(sign), unit)),
        false => format!("stays the same, {} {unit}", give_or_take(change)),
    }
}

/// "+3.1 ± 1.2".
pub fn plus_minus(change: Estimate, places: usize) -> String {
    format!("{} ± {}", signed(change.estimate, places), decimal(change.margin(), places))
}

/// "54.1% to 56.5%".
pub fn interval(share: Estimate) -> String {
    format!("{} to {}", percent(share.low), percent(share.high))
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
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
        assert_eq!(moves(Estimate::around(0.001, 0.02), "turns"), "stays the same, give or take 0.02 turns");
        assert_eq!(moves(Estimate::around(-1.234, 0.05), "turns"), "falls by 1.23 turns, give or take 0.05");
        assert_eq!(
            [signed(-0.04, 1), signed(0.04, 1), signed(-2.0, 0), count(1_002_030)],
            ["0.0", "0.0", "−2", "1,002,030"]
        );
    }
}

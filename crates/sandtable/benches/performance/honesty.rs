//! Do 95% intervals hold the truth 95 times in 100?

use crate::{TWO_ROWS, meter::sandtable, row};

const CHANGE: &str = "lob_fumble=3";

pub fn measure() {
    for (what, players, small) in [
        ("of 500 games", "charge,charge", "--games 500"),
        ("of 250 swapped pairs", "charge,stand --swap", "--games 500"),
        ("stopped by `--precision 0.05`", "charge,charge", "--precision 0.05"),
    ] {
        let compare = |options: &str| {
            sandtable(&format!("compare {TWO_ROWS} --change {CHANGE} --players {players} {options}"))
        };
        let truth = compare("--games 1000000 --seed 0").number("/first_side_change/estimate");
        let holds = |seed: &u32| {
            let run = compare(&format!("{small} --seed {seed}"));
            (run.number("/first_side_change/low")..=run.number("/first_side_change/high")).contains(&truth)
        };
        let what = format!(
            "Comparisons {what} whose interval holds the effect of `{CHANGE}` in a million ({:+.2} points)",
            100.0 * truth
        );
        row(&what, format!("{} of 200", (1..=200).filter(holds).count()), "180 to 198");
    }
}

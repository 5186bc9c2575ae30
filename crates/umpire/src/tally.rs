//! What the dice have done, against what fair dice would.

use std::collections::BTreeMap;

use engine::Viewer;

use crate::{Entry, Umpire, wire::DiceTally};

impl Umpire {
    /// One tally for each side and kind of die. A secret die counts only for its roller until the game is over, and
    /// even then if its secrets outlast it.
    pub fn dice(&self, viewer: Viewer, secrets_outlast: bool) -> Vec<DiceTally> {
        let secrets_too = self.outcome().is_some() && !secrets_outlast;
        let mut kinds = BTreeMap::new();
        for record in &self.journal {
            if let Entry::Roll { face, faces, side, secret, .. } = record.entry
                && (1..=faces).contains(&face)
                && (!secret || secrets_too || side.is_some_and(|side| viewer.is(side)))
            {
                kinds.entry((side, faces)).or_insert_with(|| vec![0; faces.into()])[usize::from(face - 1)] +=
                    1;
            }
        }
        let tally = |((side, faces), counts): ((_, u8), Vec<u32>)| {
            let (faces, rolled) = (f64::from(faces), counts.iter().sum::<u32>());
            let pips: f64 = (1..).zip(&counts).map(|(face, &count)| f64::from(face) * f64::from(count)).sum();
            let expected = (faces + 1.0) / 2.0;
            let spread = 1.96 * ((faces * faces - 1.0) / 12.0 / f64::from(rolled)).sqrt();
            let usual = [(expected - spread).max(1.0), (expected + spread).min(faces)];
            DiceTally { side, counts, rolled, mean: pips / f64::from(rolled), expected, usual }
        };
        kinds.into_iter().map(tally).collect()
    }
}

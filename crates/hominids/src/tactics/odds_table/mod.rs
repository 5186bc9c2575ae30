//! Tables that let a player judge quickly, made from the rules in force. `tests` walks them against the exact odds.

mod damage;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use geometry::Inches;

pub use damage::DamageTable;

use crate::Hominids;

#[derive(Debug)]
pub struct OddsTable {
    pub damage: DamageTable,
    /// The chance of winning a scrap, for each edge from minus the die's faces to plus them.
    /// For each, if it loses ties, rolls them again, or wins them.
    wins: Vec<[f64; 3]>,
    /// The chance of a hit, by how many faces of the die fall short.
    hits: [f64; 21],
    pips_per_inch: f64,
}

impl OddsTable {
    pub fn of(game: &Hominids) -> OddsTable {
        let (rules, faces) = (game.rules(), i32::from(game.rules().scrap_die));
        let rolls = |wanted: &dyn Fn(i32) -> bool| {
            (1..=faces)
                .flat_map(|mine| (1..=faces).map(move |theirs| mine - theirs))
                .filter(|&lead| wanted(lead))
                .count()
        };
        let win = |edge| {
            let [won, tied, all] =
                [rolls(&|lead| lead + edge > 0), rolls(&|lead| lead + edge == 0), rolls(&|_| true)];
            [won as f64 / all as f64, won as f64 / (all - tied) as f64, (won + tied) as f64 / all as f64]
        };
        OddsTable {
            damage: DamageTable::of(game),
            wins: (-faces..=faces).map(win).collect(),
            hits: std::array::from_fn(|short| {
                f64::from(rules.lob_die.saturating_sub(rules.lob_fumble.max(short as u8)))
                    / f64::from(rules.lob_die)
            }),
            pips_per_inch: 1.0 / rules.lob_per_pip.0,
        }
    }

    /// The chance that a lob with this bonus carries across a gap.
    #[inline]
    pub fn hit(&self, gap: Inches, bonus: f64) -> f64 {
        let short = (gap - Inches::TOLERANCE).0 * self.pips_per_inch - bonus;
        let short = if short > 0.0 { short } else { 0.0 };
        self.hits[(if short < 20.0 { short } else { 20.0 }) as usize]
    }

    #[inline]
    pub fn win(&self, edge: i32, ties: Ordering) -> f64 {
        let faces = self.wins.len() as i32 / 2;
        self.wins[(edge.max(-faces).min(faces) + faces) as usize][(ties as isize + 1) as usize]
    }
}

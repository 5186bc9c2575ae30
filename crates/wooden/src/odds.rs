//! The odds of a melee, from the dice that the rules give each unit. A drag asks for them too often to walk the
//! whole melee each time, so a test walks it instead.

use engine::odds::Odds;

use crate::present::MeleeOdds;
use crate::rules::{Charge, Melee, Strike};
use crate::{View, Wooden};

impl Strike {
    pub(crate) fn chance_a_die(self) -> f64 {
        (1..=6).filter(|&face| self.fells(face)).count() as f64 / 6.0
    }
}

/// The chance of felling each number of men, from none up to all `men`.
fn chances(strike: Strike, men: u16) -> Vec<f64> {
    let (hit, all) = (strike.chance_a_die(), usize::from(men));
    let mut chances = vec![0.0; all + 1];
    chances[0] = 1.0;
    for _ in 0..strike.dice {
        for felled in (0..all).rev() {
            chances[felled + 1] += chances[felled] * hit;
            chances[felled] *= 1.0 - hit;
        }
    }
    chances
}

impl View<'_> {
    pub(crate) fn melee_odds(self, charge: &Charge) -> MeleeOdds {
        let melee = self.game.melee(self.state, charge);
        let [ours, theirs] = [0, 1].map(|n| chances(melee.strikes[n], self.state[melee.units[1 - n]].men));
        let mean =
            |chances: &[f64]| chances.iter().enumerate().map(|(felled, chance)| felled as f64 * chance).sum();
        let beats = |felled| -> f64 {
            (0..theirs.len())
                .filter(|&lost| Melee::charger_wins([felled, lost]))
                .map(|lost| theirs[lost])
                .sum()
        };
        MeleeOdds {
            target: charge.target,
            flanked: charge.flanked,
            dice: melee.strikes.map(|strike| strike.dice),
            needs: melee.strikes.map(|strike| strike.needs),
            fells: [mean(&ours), mean(&theirs)],
            wins: ours.iter().enumerate().map(|(felled, chance)| chance * beats(felled)).sum(),
        }
    }
}

/// A toss has no exact odds, so there are no questions to put.
impl Odds for Wooden {}

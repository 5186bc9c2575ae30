//! The odds that the computer needs too often to walk for: tables made once, by asking the rules.

use engine::Dice;

use crate::rules::Board;
use crate::state::Unit;
use crate::{Attack, AttackKind, Blow, Elimination, Rules, UnitId};

pub(crate) struct OddsTable {
    /// The chance that the morale dice add up to at least each number.
    morale: Vec<f64>,
    troops: Vec<TroopOdds>,
    /// The hits at which a unit with no morale modifier usually goes.
    breaking_point: f64,
}

struct TroopOdds {
    /// Mean hits, by whether the target is armoured and whether it has cover.
    melee: [[f64; 2]; 2],
    shot: [[f64; 2]; 2],
    /// The square root of what it deals in a go times the share of hits that it shrugs off.
    quality: f64,
}

/// The chance of each sum of some dice, before their modifier.
fn sums(dice: Dice) -> Vec<f64> {
    let faces = usize::from(dice.faces);
    (0..dice.count).fold(vec![1.0], |before, _| {
        let mut after = vec![0.0; before.len() + faces];
        for (sum, chance) in before.iter().enumerate() {
            after[sum + 1..=sum + faces].iter_mut().for_each(|share| *share += chance / faces as f64);
        }
        after
    })
}

fn mean(dice: Dice, hits: impl Fn(u16) -> u16) -> f64 {
    (0..).zip(sums(dice)).map(|(pips, chance)| chance * f64::from(hits(pips))).sum()
}

fn mean_of_blow(rules: &Rules, blow: Blow) -> f64 {
    let (dice, hits) = (blow.dice, |pips| blow.tally(rules, pips).hits);
    let low = (1..=dice.faces).filter(|&face| blow.backfires(rules, &[face])).count() as u8;
    if low == 0 {
        return mean(dice, hits);
    }
    // When every die is low, the backfire's hits take the place of theirs.
    let risk = libm::pow(f64::from(low) / f64::from(dice.faces), dice.count.into());
    let backfire = mean(rules.backfire_dice, |pips| rules.backfire_hits(pips));
    mean(dice, hits) + risk * (backfire - mean(Dice { faces: low, ..dice }, hits))
}

fn mean_hits(rules: &Rules, dice: Dice) -> [[f64; 2]; 2] {
    let mean = |armoured, cover| mean_of_blow(rules, Blow { armoured, cover, ..Blow::plain(dice) });
    [false, true].map(|armoured| [false, true].map(|cover| mean(armoured, cover)))
}

impl OddsTable {
    pub(super) fn new(rules: &Rules) -> OddsTable {
        let mut morale = sums(rules.morale_dice);
        (1..morale.len()).rev().for_each(|sum| morale[sum - 1] += morale[sum]);
        let usual = mean_hits(rules, Dice::d(6));
        let troops = rules.troops.values().map(|troop| {
            let melee = mean_hits(rules, troop.melee);
            let shot = troop.shoot.0.map_or([[0.0; 2]; 2], |dice| mean_hits(rules, dice));
            // One that can hardly move has to wait for a fight to come to it.
            let legs = (0.85 + troop.r#move.0.min(18.0) / 40.0) * (0.2 + troop.r#move.0 / 5.0).min(1.0);
            let dealt = 0.2 + melee[0][0] * legs + shot[0][0] * rules.shooting_range.0.min(24.0) / 24.0;
            let toughness = usual[0][0] / usual[usize::from(troop.armoured)][0];
            TroopOdds { melee, shot, quality: (dealt * toughness).sqrt() }
        });
        let breaking_point = match rules.elimination {
            Elimination::Morale => rules.morale_dice.mean() + 2.0,
            Elimination::FifteenHits => f64::from(rules.elimination_hits) + 1.5,
        };
        OddsTable { morale, troops: troops.collect(), breaking_point }
    }

    /// About how many hits will see off a unit with this modifier to its morale, less those that it has.
    fn grit(&self, rules: &Rules, morale: f64, hits: f64) -> f64 {
        let left =
            self.breaking_point + if rules.elimination == Elimination::Morale { morale } else { 0.0 } - hits;
        // A smooth floor: even a unit past its breaking point has to be hit once more.
        (left + (left * left + 4.0).sqrt()) / 2.0
    }

    /// The weight in a fight of a fresh unit of each troop.
    pub(super) fn fresh_worths(&self, rules: &Rules) -> Vec<f64> {
        let troops = self.troops.iter().zip(rules.troops.values());
        troops.map(|(odds, troop)| odds.quality * self.grit(rules, troop.morale.into(), 0.0).sqrt()).collect()
    }
}

impl<'a> Board<'a> {
    #[inline]
    fn odds_table(self) -> &'a OddsTable {
        self.game.odds_table.get_or_init(|| OddsTable::new(self.rules))
    }

    /// The chance that the unit would survive a test with `more` hits than it has, and no help.
    pub(crate) fn chance_to_hold(self, id: UnitId, more: i16) -> f64 {
        if self.rules.elimination == Elimination::FifteenHits {
            return f64::from(u8::from(!self.rules.is_spent(self[id].hits.saturating_add_signed(more))));
        }
        let needed = self.morale_test(id).shortfall(0) + i32::from(more);
        let is_sure = needed <= self.rules.morale_dice.count.into();
        if is_sure { 1.0 } else { self.odds_table().morale.get(needed as usize).copied().unwrap_or(0.0) }
    }

    /// The hits that an attack makes on average, with no luck, jinx or re-roll.
    pub(super) fn mean_hits(self, attack: Attack) -> f64 {
        let (blow, odds) = (attack.blow, &self.odds_table().troops[usize::from(self[attack.unit].troop)]);
        let table = match attack.kind {
            AttackKind::Melee if !blow.frenzy => odds.melee,
            AttackKind::Shot => odds.shot,
            _ => return mean_of_blow(self.rules, blow),
        };
        let flank = if blow.flank { self.rules.flank_multiplier.into() } else { 1.0 };

        table[usize::from(blow.armoured)][usize::from(blow.cover)] * flank
    }

    /// The mean hits of the unit's strike on the front of `target`, in the open.
    pub(super) fn punch(self, id: UnitId, target: UnitId) -> f64 {
        self.odds_table().troops[usize::from(self[id].troop)].melee[usize::from(self.troop(target).armoured)]
            [0]
    }

    /// The mean hits of the unit's shot at `target`, in the open.
    pub(super) fn sting(self, id: UnitId, target: UnitId) -> f64 {
        self.odds_table().troops[usize::from(self[id].troop)].shot[usize::from(self.troop(target).armoured)]
            [0]
    }

    /// Whether the unit is at least as good with a shot as with a strike.
    pub(super) fn prefers_to_shoot(self, id: UnitId) -> bool {
        let odds = &self.odds_table().troops[usize::from(self[id].troop)];
        odds.shot[0][0] > 0.0
            && odds.shot[0][0] >= odds.melee[0][0] * 0.9
            && self.rules.shooting_range.0 > 2.0
    }

    /// About how many more hits will see the unit off, once it has taken `coming` more.
    fn grit(self, id: UnitId, coming: f64) -> f64 {
        self.odds_table().grit(self.rules, self.morale(id).into(), f64::from(self[id].hits) + coming)
    }

    /// The unit's weight in a fight. By Lanchester's square law, armies of equal total worth are a match.
    pub(super) fn worth(self, id: UnitId, coming: f64) -> f64 {
        self.worth_with(id, self.grit(id, coming))
    }

    #[inline]
    fn worth_with(self, id: UnitId, grit: f64) -> f64 {
        let quality = self.odds_table().troops[usize::from(self[id].troop)].quality;
        let leadership =
            self[id].commander.map_or(0.0, |commander| 4.0 + f64::from(commander.scrolls.min(6)));
        quality * grit.sqrt() + leadership * grit / (grit + 3.0)
    }

    /// About the same, where many are summed.
    #[inline]
    pub(super) fn rough_worth(self, unit: &Unit) -> f64 {
        let odds = self.odds_table();
        let left = (1.0 - f64::from(unit.hits) / (1.6 * odds.breaking_point)).max(0.3);
        (3.5 * odds.troops[usize::from(unit.troop)].quality + 4.0 * f64::from(unit.commander.is_some()))
            * left
    }

    pub(super) fn frailty(self, id: UnitId) -> Frailty {
        let grit = self.grit(id, 0.0);
        Frailty { stake: self.worth_with(id, grit) + 2.0 * f64::from(self.troop(id).rank), grit }
    }

    pub(super) fn harm(self, target: UnitId, hits: f64) -> f64 {
        self.frailty(target).harm(hits)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Frailty {
    stake: f64,
    grit: f64,
}

impl Frailty {
    /// What an attack of `hits` is worth: the target's worth, shared over the hits that it can still take.
    #[inline]
    pub fn harm(self, hits: f64) -> f64 {
        self.stake * (hits / self.grit).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use engine::odds::approximate;
    use engine::{Game, Side};

    use super::*;
    use crate::Fantasy;

    #[test]
    fn the_table_has_the_mean_hits_that_the_walker_finds_under_any_house_rules() {
        let [ours, theirs] = Side::BOTH.map(|side| UnitId::new(side, 0));
        for rules in [
            "",
            "frenzy_multiplier = 3, frenzy_backfires = 2, backfire_dice = '2D4-3', troops.ogres.melee = '2D6-3'",
            "halvings_stack = false, cover_divisor = 3, flank_multiplier = 3, frenzy_backfires = 0",
        ] {
            let side = |y| format!("{{ pieces = [{{ troop = 'ogres', at = [18, {y}] }}] }}");
            let toml =
                format!("game = 'fantasy'\nrules = {{ {rules} }}\nsides = [{}, {}]", side(4), side(30));
            let game = files::game::<Fantasy>(&toml).unwrap();
            let state = game.start(&mut ());
            let board = game.board(&state.public);
            for bits in 0..16 {
                let [armoured, cover, flank, frenzy] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
                let blow = Blow { dice: board.troop(ours).melee, armoured, cover, flank, frenzy };
                let attack = Attack { unit: ours, target: theirs, kind: AttackKind::Melee, blow };
                let (table, walked) =
                    (board.mean_hits(attack), approximate(&board.odds_of(attack).unwrap()[0]));
                assert!((table - walked).abs() < 1e-9, "{table} for {walked}: {blow:?} with {rules}");
            }
        }
    }
}

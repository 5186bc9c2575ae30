//! Tables that let a player judge quickly, made from the rules in force.

use std::cmp::Ordering;

use geometry::Inches;

use crate::{DamageRow, Goal, Hominids, Piece, setup::Profile};

/// More Rage or wounds than these are judged as these.
const RAGES: usize = 16;
const WOUNDS: usize = 16;

/// What Rage adds to a hominid's worth in a fight, what a wound takes, and what a cripple keeps.
const PER_RAGE: f64 = 0.42;
const PER_WOUND: f64 = 0.04;
const CRIPPLE: f64 = 0.85;
/// The share of a hominid's worth that lies in the blows that it can soak up.
const STAMINA: f64 = 0.45;
/// A creature troubles both tribes, so harming one is worth only this share.
const CREATURE: f64 = 0.25;
/// What a leader adds for the Rage that dies with it, or for the game that does.
const LEADER: f64 = 0.5;
const TROPHY: f64 = 3.0;

/// What a piece is worth, where a fresh hominid is 1, and how much of that one damage roll takes on average.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value {
    pub worth: f64,
    pub harm: f64,
}

#[derive(Debug)]
pub struct OddsTable {
    /// By profile, then by [`slot`].
    values: Vec<Value>,
    /// The chance of winning a scrap, for each edge from minus the die's faces to plus them.
    /// For each, if it loses ties, rolls them again, or wins them.
    wins: Vec<[f64; 3]>,
    /// The chance of a hit, by how many faces of the die fall short.
    hits: [f64; 21],
    pips_per_inch: f64,
}

/// All that damage can change in a piece.
#[derive(Clone, Copy)]
struct Health {
    rage: usize,
    wounds: usize,
    crippled: bool,
}

#[inline]
fn slot(Health { rage, wounds, crippled }: Health) -> usize {
    (rage.min(RAGES - 1) * WOUNDS + wounds.min(WOUNDS - 1)) * 2 + usize::from(crippled)
}

const SLOTS: usize = RAGES * WOUNDS * 2;

impl OddsTable {
    pub fn of(game: &Hominids) -> OddsTable {
        let (rules, results, faces) = (game.rules(), results(game), i32::from(game.rules().scrap_die));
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
        let trophy = game.scenario.objective.kind == Goal::Trophy;
        OddsTable {
            values: game
                .profiles
                .iter()
                .flat_map(|profile| values(profile, &results, trophy && profile.leader))
                .collect(),
            wins: (-faces..=faces).map(win).collect(),
            hits: std::array::from_fn(|short| {
                f64::from(rules.lob_die.saturating_sub(rules.lob_fumble.max(short as u8)))
                    / f64::from(rules.lob_die)
            }),
            pips_per_inch: 1.0 / rules.lob_per_pip.0,
        }
    }

    #[inline]
    pub fn value(&self, piece: &Piece) -> Value {
        let health =
            Health { rage: piece.rage.into(), wounds: piece.wounds.into(), crippled: piece.crippled };
        self.values[usize::from(piece.profile) * SLOTS + slot(health)]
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

/// Each row of the damage table, with the chance that it comes up.
fn results(game: &Hominids) -> Vec<(f64, &DamageRow)> {
    let (rules, faces) = (game.rules(), usize::from(game.rules().damage_die));
    let mut totals = vec![1.0];
    for _ in 0..rules.damage_dice {
        let before = std::mem::replace(&mut totals, vec![0.0; game.damage_rows.len()]);
        for (total, chance) in before.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            totals[total + 1..=total + faces].iter_mut().for_each(|after| *after += chance / faces as f64);
        }
    }
    let chance =
        |row| totals.iter().zip(&game.damage_rows).filter(|(_, at)| **at == Some(row)).map(|(p, _)| p).sum();
    (0..).zip(rules.damage.values()).map(|(index, row)| (chance(index), row)).collect()
}

/// How a row leaves a piece, if alive.
fn after(before: Health, row: &DamageRow, profile: &Profile) -> Option<Health> {
    let hide = profile.creature.as_ref().is_some_and(|habits| habits.thick_hide);
    if row.kills && hide {
        return Some(Health { wounds: before.wounds + 1, ..before })
            .filter(|it| it.wounds < profile.fatal_wounds.into());
    }
    let wounds = if row.heals { 0 } else { before.wounds } + usize::from(row.wounds);
    let rage = if row.calms { 0 } else { before.rage };
    let lives = !row.kills && (rage > 0 || wounds < profile.fatal_wounds.into());
    let rage = if profile.creature.is_some() { 0 } else { rage + usize::from(row.rage_die).div_ceil(2) };
    lives.then_some(Health { rage, wounds, crippled: before.crippled || row.cripples })
}

fn values(profile: &Profile, results: &[(f64, &DamageRow)], trophy: bool) -> Vec<Value> {
    let mean_change = |health, of: &dyn Fn(Health) -> f64| -> f64 {
        results
            .iter()
            .map(|(chance, row)| chance * (after(health, row, profile).map_or(0.0, of) - of(health)))
            .sum()
    };
    // The damage rolls that it takes to kill, calm and raging, with far-off ones counting for less.
    let mut rolls = [[0.0; WOUNDS]; 2];
    for _ in 0..12 {
        for (rage, wounds) in (0..WOUNDS).rev().flat_map(|wounds| [(0, wounds), (1, wounds)]) {
            let left = |health: Health| rolls[health.rage.min(1)][health.wounds.min(WOUNDS - 1)];
            let health = Health { rage, wounds, crippled: false };
            rolls[rage][wounds] = 1.0 + 0.9 * (left(health) + mean_change(health, &left));
        }
    }
    let worth = |Health { rage, wounds, crippled }: Health| {
        let (rage, wounds) = (rage.min(RAGES - 1), wounds.min(WOUNDS - 1));
        let knack = f64::from(profile.scrap_bonus + profile.lob_bonus) / 2.0;
        let fight = (1.0 + PER_RAGE * (rage as f64 + knack) - PER_WOUND * wounds as f64).max(0.2);
        let stamina = rolls[rage.min(1)][wounds] / rolls[0][0];
        let own = (1.0 - STAMINA) * fight * if crippled { CRIPPLE } else { 1.0 } + STAMINA * stamina;
        match profile.creature {
            Some(_) => CREATURE * own,
            None => own + stamina * if trophy { TROPHY } else { LEADER * f64::from(profile.leader) },
        }
    };
    let health =
        |slot: usize| Health { rage: slot / 2 / WOUNDS, wounds: slot / 2 % WOUNDS, crippled: slot % 2 == 1 };
    (0..SLOTS)
        .map(health)
        .map(|health| Value { worth: worth(health), harm: -mean_change(health, &worth) })
        .collect()
}

#[cfg(test)]
mod tests {
    use engine::odds::approximate;
    use geometry::Point;

    use crate::{Hominid, Hominids, PieceId, Scenario, Tribe, tactics::Judge};

    #[test]
    fn the_quick_chances_are_those_that_the_walker_finds() {
        let alone = |y, rage| {
            let hominid = Hominid { at: Some(Point::new(5.0, y)), rage, ..Hominid::default() };
            Tribe { pieces: vec![hominid], ..Tribe::default() }
        };
        for (rage, gap) in (0..8).flat_map(|rage| [0.0, 8.0, 8.5, 17.0].map(|gap| (rage, gap))) {
            let sides = [alone(1.0, rage), alone(2.0 + gap, 2)];
            let game = Hominids::new(Scenario { sides, ..Scenario::default() }).unwrap();
            let (board, ugg, thok) = (game.board(&game.opening), PieceId(0), PieceId(1));
            let hit = Judge::usual(board).hit(&board[ugg], &board[thok]);
            let win = Judge::usual(board)
                .odds
                .win(board.edge(&board[ugg], &board[thok]), std::cmp::Ordering::Equal);
            assert!((hit - approximate(&board.lob_odds(ugg, thok)[0])).abs() < 1e-12);
            assert!((win - approximate(&board.scrap_odds(ugg, thok)[0])).abs() < 1e-12);
        }
    }
}

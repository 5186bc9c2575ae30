//! The yardstick: `charge` against `charge` in two rows, with everything that a real engine needs left out.
//! There are no checks, events, views, terrain or house rules, and backing off does not look for room.
//! It shares no rules code with the game, so tests also hold `stand` and `charge` to its results.

use engine::Stream;

const TRIBE: usize = 5;

#[derive(Clone, Copy)]
struct Hominid {
    at: [f32; 2],
    rage: i32,
    wounds: i32,
    lame: bool,
}

struct Brawl<'a> {
    /// The first tribe, then the second.
    hominids: [Hominid; 2 * TRIBE],
    /// A bit for each of the living.
    living: u32,
    dice: &'a mut Stream,
}

fn tribe_of(hominid: usize) -> u32 {
    ((1 << TRIBE) - 1) << (hominid / TRIBE * TRIBE)
}

fn each(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

fn dot(one: [f32; 2], other: [f32; 2]) -> f32 {
    one[0] * other[0] + one[1] * other[1]
}

impl Brawl<'_> {
    fn die(&mut self) -> i32 {
        self.dice.roll(6).into()
    }

    fn way(&self, from: usize, to: usize) -> [f32; 2] {
        [0, 1].map(|axis| self.hominids[to].at[axis] - self.hominids[from].at[axis])
    }

    fn squared(&self, from: usize, to: usize) -> f32 {
        dot(self.way(from, to), self.way(from, to))
    }

    fn step(&mut self, who: usize, way: [f32; 2], inches: f32) {
        let at = &mut self.hominids[who].at;
        *at = [at[0] + way[0] * inches, at[1] + way[1] * inches];
    }

    /// The nearest enemy, and how far apart their centres are.
    fn quarry(&self, who: usize) -> Option<(usize, f32)> {
        let enemies = each(self.living & !tribe_of(who)).map(|enemy| (enemy, self.squared(who, enemy)));
        enemies
            .reduce(|best, next| if next.1 < best.1 { next } else { best })
            .map(|(enemy, squared)| (enemy, squared.sqrt()))
    }

    fn touch(&self, one: usize, other: usize) -> bool {
        (self.living >> one) & (self.living >> other) & 1 == 1 && self.squared(one, other) < 1.02
    }

    fn hurt(&mut self, who: usize) {
        let total = self.die() + self.die();
        let victim = &mut self.hominids[who];
        victim.wounds += i32::from(matches!(total, 5 | 6 | 8..=11));
        victim.lame |= matches!(total, 10 | 11);
        if total == 2 {
            (victim.wounds, victim.rage) = (0, victim.rage + i32::from(self.dice.roll(3)));
        }
        self.living &= !(u32::from(total == 7 || total == 12) << who);
        for shaken in each(if total == 12 { tribe_of(who) } else { 1 << who }) {
            let hominid = &mut self.hominids[shaken];
            hominid.rage *= i32::from(!matches!(total, 8 | 9 | 12));
            self.living &= !(u32::from(hominid.rage == 0 && hominid.wounds > 2) << shaken);
        }
    }

    fn go<const CHARGES: bool>(&mut self, tribe: u32) {
        let ours = self.living & tribe;
        self.hominids[ours.trailing_zeros() as usize].rage += 1;
        for who in each(ours) {
            let Some((enemy, apart)) = self.quarry(who) else { return };
            let needed = (((apart - 1.0) / 2.0).ceil() as i32 - self.hominids[who].rage).max(2);
            if needed <= 6 && self.die() >= needed {
                self.hurt(enemy);
            }
        }
        if !CHARGES {
            return;
        }
        for who in each(ours) {
            let Hominid { rage, wounds, lame: false, .. } = self.hominids[who] else { continue };
            let Some((enemy, apart)) = self.quarry(who) else { return };
            let heading = self.way(who, enemy).map(|part| part / apart);
            let stops = each(self.living).filter_map(|other| {
                let ahead = dot(self.way(who, other), heading);
                let overlap = 1.0 + ahead * ahead - self.squared(who, other);
                (ahead > 0.0 && overlap > 0.0).then(|| ahead - overlap.sqrt())
            });
            let inches = stops.fold((6 + rage - wounds) as f32, f32::min);
            self.step(who, heading, inches.max(0.0));
        }
        let (theirs, mut weary) = (self.living & !tribe, [0; 2 * TRIBE]);
        let pairs = || each(ours).flat_map(|who| each(theirs).map(move |enemy| [who, enemy]));
        for pair in pairs() {
            if self.touch(pair[0], pair[1]) {
                let bonus = pair.map(|who| self.hominids[who].rage - self.hominids[who].wounds - weary[who]);
                let loser = loop {
                    let [attack, defence] = bonus.map(|bonus| self.die() + bonus);
                    if attack != defence {
                        break pair[usize::from(attack > defence)];
                    }
                };
                pair.into_iter().for_each(|who| weary[who] += 1);
                self.hurt(loser);
            }
        }
        for [who, enemy] in pairs() {
            if self.touch(who, enemy) {
                self.step(who, self.way(enemy, who), 1.0);
            }
        }
    }
}

/// Each side's share of the wins, and the mean number of turns, when both tribes charge or both stand.
pub fn results<const CHARGES: bool>(games: u32) -> ([f64; 2], f64) {
    let (dice, tribes) = (&mut Stream::new(1), [tribe_of(0), tribe_of(TRIBE)]);
    let hominids = std::array::from_fn(|who| Hominid {
        at: [(who % TRIBE * 3) as f32, (who / TRIBE * 24) as f32],
        rage: 0,
        wounds: 0,
        lame: false,
    });
    let (mut wins, mut turns) = ([0; 2], 0);
    for _ in 0..games {
        let mut brawl = Brawl { hominids, living: tribes[0] | tribes[1], dice };
        for go in 0..60 {
            turns += u32::from(go % 2 == 0);
            brawl.go::<CHARGES>(tribes[go % 2]);
            if tribes.iter().any(|tribe| brawl.living & tribe == 0) {
                break;
            }
        }
        let [first, second] = tribes.map(|tribe| (brawl.living & tribe).count_ones());
        wins = [wins[0] + u32::from(first > second), wins[1] + u32::from(second > first)];
    }
    let mean = |total: u32| f64::from(total) / f64::from(games);
    (wins.map(mean), mean(turns))
}

pub fn play(games: u32) {
    let ([share, _], turns) = results::<true>(games);
    assert!(
        (share - 0.46).abs() < 0.02 && (turns - 4.6).abs() < 0.15,
        "this is not the game: {share} won, in {turns} turns"
    );
}

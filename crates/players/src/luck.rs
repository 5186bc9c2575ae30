//! The dice of a simulation, arranged so that a few simulations say a lot.
//!
//! Simulation *k* of every candidate gets the same dice, so what differs between them is the candidate and
//! not its luck. A die is known by its go, its purpose, its owner and its place among those, so one
//! more or less roll does not shift all the rest. And within each six simulations every die
//! shows each of its sixths once. Each simulation by itself is still a fair one.

use engine::{Moment, Roll, Stream};

/// Simulations come in blocks of this many.
pub const BLOCK: u32 = 6;

pub struct Luck {
    seed: u64,
    simulation: u32,
    go: u64,
    /// The rolls made in this go, by the hash of their purpose.
    rolled: [u8; 256],
}

impl Luck {
    pub fn new(seed: u64, simulation: u32) -> Luck {
        Luck { seed, simulation, go: 0, rolled: [0; 256] }
    }

    pub fn roll(&mut self, moment: Moment, roll: Roll, owner: u16) -> u8 {
        let name = roll
            .purpose
            .name
            .bytes()
            .fold(0, |hash: u64, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        let die = self.place(
            moment,
            name ^ u64::from(owner) << 40 ^ roll.roller.map_or(0, |side| 1 << (60 + side.index())),
        );
        let block = mix(die ^ u64::from(self.simulation / BLOCK));
        let within = (mix(block ^ u64::from(self.simulation)) >> 11) as f64 / (1_u64 << 53) as f64;
        let unit = (f64::from(shuffled(block, self.simulation % BLOCK)) + within) / f64::from(BLOCK);
        ((unit * f64::from(roll.faces)) as u8).min(roll.faces - 1) + 1
    }

    pub fn draw(&mut self, moment: Moment, owner: u16) -> Stream {
        Stream::new(self.place(moment, owner.into()) ^ u64::from(self.simulation))
    }

    fn place(&mut self, moment: Moment, purpose: u64) -> u64 {
        // Where the sides alternate within a turn, each side's count runs on through the turn.
        let go = mix(u64::from(moment.turn) + 1);
        if go != self.go {
            (self.go, self.rolled) = (go, [0; 256]);
        }
        let purpose = mix(purpose ^ moment.go.map_or(0, |side| 1 << (56 + side.index())));
        let count = &mut self.rolled[purpose as usize % 256];
        *count = count.wrapping_add(1);
        mix(self.seed ^ go ^ purpose.wrapping_add((*count).into()))
    }
}

/// Item `at` of the shuffle of `0..BLOCK` that `hash` stands for.
fn shuffled(mut hash: u64, at: u32) -> u8 {
    let mut order = [0, 1, 2, 3, 4, 5];
    for last in 1..order.len() {
        order.swap(last, (hash % (last as u64 + 1)) as usize);
        hash /= last as u64 + 1;
    }
    order[at as usize]
}

/// The SplitMix64 finaliser.
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use engine::{C1, Purpose};

    use super::*;

    const NOW: Moment = Moment { turn: 1, go: None, phase: "" };

    fn die(name: &'static Purpose, faces: u8) -> Roll {
        Roll { faces, roller: None, purpose: name }
    }

    const LOB: Purpose = Purpose { name: "a lob", rule: C1, secret: false };
    const DAMAGE: Purpose = Purpose { name: "damage", rule: C1, secret: false };

    #[test]
    fn each_block_shows_every_face_once() {
        for seed in 0..50 {
            let mut faces: Vec<u8> =
                (6..12).map(|simulation| Luck::new(seed, simulation).roll(NOW, die(&LOB, 6), 0)).collect();
            faces.sort_unstable();
            assert_eq!(faces, [1, 2, 3, 4, 5, 6]);
        }
    }

    #[test]
    fn two_dice_of_one_simulation_are_fair_and_independent() {
        let mut counts = [0.0_f64; 24];
        for seed in 0..24_000 {
            let mut luck = Luck::new(seed, 3);
            let (first, second) = (luck.roll(NOW, die(&LOB, 6), 0), luck.roll(NOW, die(&LOB, 4), 0));
            counts[usize::from(first - 1) * 4 + usize::from(second - 1)] += 1.0;
        }
        let chi_squared: f64 = counts.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
        assert!(chi_squared < 49.7, "{counts:?}");
    }

    #[test]
    fn a_roll_for_one_purpose_does_not_shift_those_for_another() {
        for seed in 0..50 {
            let mut with_a_lob = Luck::new(seed, 0);
            with_a_lob.roll(NOW, die(&LOB, 6), 0);
            assert_eq!(
                with_a_lob.roll(NOW, die(&DAMAGE, 6), 0),
                Luck::new(seed, 0).roll(NOW, die(&DAMAGE, 6), 0)
            );
        }
    }
}

//! All the ways in which some dice can fall, with those that are equal in effect counted as one.

use std::collections::BTreeMap;

/// Classes of rolls. The walker plays one roll of each class through the rules, and weighs it by the size of the class.
#[derive(Clone, Debug)]
pub struct Rolls(pub(super) Vec<Class>);

#[derive(Clone, Debug)]
pub(super) struct Class {
    /// One of its rolls, in the order in which the dice fall.
    pub faces: Vec<u8>,
    pub ways: u128,
}

impl Rolls {
    /// The most dice of a run. The ways in which 29 D20s can fall are the most that a `u128` counts.
    pub const MOST_DICE: u8 = 29;

    /// `count` dice, merged after each die by `effect`, such as their sum. Dice that are equal in effect must stay
    /// so whatever die is added.
    pub fn by_effect<E: Ord>(count: u8, faces: u8, effect: impl Fn(&[u8]) -> E) -> Rolls {
        (0..count).fold(Rolls(vec![Class { faces: Vec::new(), ways: 1 }]), |so_far, _| {
            let mut classes = Classes(BTreeMap::new());
            for Class { faces: mut dice, ways } in so_far.0 {
                for face in 1..=faces {
                    dice.push(face);
                    classes.add(effect(&dice), &dice, ways);
                    dice.pop();
                }
            }
            classes.into()
        })
    }

    /// `spare + kept` dice, merged by the total of the highest `kept`, which fall last.
    pub fn by_best_total(kept: u8, spare: u8, faces: u8) -> Rolls {
        let (dice, kept) = (usize::from(spare + kept), usize::from(kept));
        let totals = kept * usize::from(faces) + 1;
        // Faces are given out from the highest down: `ways[given][total]` has `given` dice above the face in hand.
        let mut ways = vec![vec![0_u128; totals]; dice + 1];
        ways[0][0] = 1;
        for face in (1..=usize::from(faces)).rev() {
            for given in (0..dice).rev() {
                let (free, (before, after)) = (dice - given, ways.split_at_mut(given + 1));
                let mut choices = 1;
                for (showing, after) in (1..=free).zip(after) {
                    choices = choices * (free - showing + 1) as u128 / showing as u128;
                    let pips = face * showing.min(kept.saturating_sub(given));
                    for (after, before) in after[pips..].iter_mut().zip(&before[given]) {
                        *after += before * choices;
                    }
                }
            }
        }
        let class = |(total, &ways): (usize, &u128)| {
            let evenly = (0..kept).map(|die| ((total + die) / kept) as u8);
            Class { faces: std::iter::repeat_n(1, spare.into()).chain(evenly).collect(), ways }
        };
        Rolls(ways[dice].iter().enumerate().skip(kept).map(class).collect())
    }

    /// The same rolls in fewer classes, such as those that hit and those that miss.
    pub fn merged<E: Ord>(&self, effect: impl Fn(&[u8]) -> E) -> Rolls {
        let mut classes = Classes(BTreeMap::new());
        self.0.iter().for_each(|class| classes.add(effect(&class.faces), &class.faces, class.ways));
        classes.into()
    }
}

struct Classes<E>(BTreeMap<E, Class>);

impl<E: Ord> Classes<E> {
    fn add(&mut self, effect: E, faces: &[u8], ways: u128) {
        self.0.entry(effect).or_insert_with(|| Class { faces: faces.to_vec(), ways: 0 }).ways += ways;
    }
}

impl<E> From<Classes<E>> for Rolls {
    fn from(classes: Classes<E>) -> Rolls {
        Rolls(classes.0.into_values().collect())
    }
}

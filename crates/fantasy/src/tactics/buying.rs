//! What each troop is worth under the rules in force, and the armies that the computer buys by that.

use std::sync::{Mutex, PoisonError};

use engine::limits::PIECES_A_SIDE;
use engine::{Game, Key, Pick, Side, Stream, Streams, Tactics, play_out};

use super::OddsTable;
use crate::{Army, Fantasy, Piece, Rules, Scenario, Status, bill};

/// How much more it likes a troop that its list asks for, and how much its fancy of the day can add to any.
const LISTED: f64 = 2.2;
const FANCY: f64 = 0.25;
/// What is left of its liking for a troop with each unit of it that it already has.
const AGAIN: f64 = 0.85;
/// The fights that are shared among the troops, to see what special rules do for each.
const FIGHTS: usize = 240;
/// As many sets of rules as a sweep can have.
const REMEMBERED: usize = 50;

/// What each row of the troop table is worth for each point that it costs, where a usual buy is 1.
#[derive(Clone)]
pub struct Appraisal(Vec<f64>);

impl Appraisal {
    pub fn of(rules: &Rules) -> Appraisal {
        // A campaign or a browser's lab sets the same rules up again and again, and fights are too dear to repeat.
        static LATEST: Mutex<Vec<(Rules, Appraisal)>> = Mutex::new(Vec::new());
        if rules.special.is_empty() {
            return Appraisal::afresh(rules);
        }
        let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            latest().iter().find(|(theirs, _)| theirs == rules).map(|(_, appraisal)| appraisal.clone());
        known.unwrap_or_else(|| {
            let (appraisal, mut latest) = (Appraisal::afresh(rules), latest());
            latest.insert(0, (rules.clone(), appraisal.clone()));
            latest.truncate(REMEMBERED);
            appraisal
        })
    }

    /// The odds say what a troop's dice, armour, morale and pace are worth. What special rules add is found by fighting.
    fn afresh(rules: &Rules) -> Appraisal {
        let costs = || rules.troops.values().map(|troop| f64::from(troop.rank));
        let mut worths = OddsTable::new(rules).fresh_worths(rules);
        let usual = median(&worths);
        if !rules.special.is_empty() {
            let yardstick =
                (0..worths.len()).least_by(|&row| (worths[row] - usual).abs()).unwrap_or_default();
            let with_rules = |(row, worth): (usize, &f64)| {
                worth * gain_by_special_rules(rules, row, yardstick, worth / usual)
            };
            worths = worths.iter().enumerate().map(with_rules).collect();
        }
        // One unit has only so many faces to be attacked on, so strength in few tells more than the same in many.
        let buys: Vec<f64> =
            worths.iter().zip(costs()).map(|(worth, cost)| (worth / usual).powi(2) / cost).collect();
        Appraisal(buys.iter().map(|buy| buy / median(&buys)).collect())
    }

    /// The troops that are worth hiring next, best first. `list` is the army that it has in mind, and `hired` what it has.
    pub fn hires<'a>(
        &self,
        rules: &'a Rules,
        list: &[Key],
        hired: &[Key],
        stream: &mut Stream,
    ) -> Vec<&'a Key> {
        let count = |troops: &[Key], key: &Key| troops.iter().filter(|troop| *troop == key).count() as i32;
        let liking = |(key, buy): (&'a Key, &f64)| {
            let wish =
                if count(hired, key) < count(list, key) { LISTED } else { AGAIN.powi(count(hired, key)) };
            (buy * wish * stream.between(1.0, 1.0 + FANCY), key)
        };
        let mut troops: Vec<_> = rules.troops.keys().zip(&self.0).map(liking).collect();
        troops.sort_by(|a, b| b.0.total_cmp(&a.0));
        troops.into_iter().map(|(_, key)| key).collect()
    }

    /// An army with the commanders, scrolls and budget of `pattern`, and as many of its troops as are worth their price.
    pub(super) fn army(&self, rules: &Rules, pattern: &Army, stream: &mut Stream) -> Army {
        let list: Vec<Key> = pattern.pieces.iter().map(|piece| piece.troop.clone()).collect();
        let (extras, cost) = (bill(rules, pattern), |key: &Key| u32::from(rules.troops[key].rank));
        let mut left =
            u32::from(pattern.budget.unwrap_or_default()).saturating_sub(extras.total - extras.units);
        let mut hired = Vec::new();
        while hired.len() < PIECES_A_SIDE
            && let Some(troop) =
                self.hires(rules, &list, &hired, stream).into_iter().find(|key| cost(key) <= left)
        {
            left -= cost(troop);
            hired.push(troop.clone());
        }
        // The commanders go with the hardiest.
        let hardiness = |key: &Key| (rules.troops[key].armoured, cost(key));
        hired.sort_by_key(|key| (std::cmp::Reverse(hardiness(key)), rules.troops.get_index_of(key)));
        let mut commanders = pattern.pieces.iter().filter_map(|piece| piece.commander.clone());
        let pieces =
            hired.into_iter().map(|troop| Piece { commander: commanders.next(), ..Piece::of(troop) });
        Army { pieces: pieces.collect(), text: None, ..pattern.clone() }
    }
}

fn median(numbers: &[f64]) -> f64 {
    let mut sorted = numbers.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get(sorted.len() / 2).map_or(1.0, |middle| middle.max(1e-9))
}

/// How many times better a troop does with the special rules than without, in the same fights against a fair match of another.
fn gain_by_special_rules(rules: &Rules, row: usize, yardstick: usize, odds: f64) -> f64 {
    let army = |row: usize, count: f64| {
        let troop = rules.troops.get_index(row).map(|(key, _)| key.clone()).unwrap_or_default();
        Army { pieces: vec![Piece { count: Some(count as u8), ..Piece::of(troop) }], ..Army::default() }
    };
    let sides = [
        army(row, (2.0 / odds).round().clamp(1.0, 4.0)),
        army(yardstick, (2.0 * odds).round().clamp(2.0, 4.0)),
    ];
    let exchange = |rules: Rules| {
        let game = Fantasy::set_up(Scenario { rules, sides: sides.clone(), ..Scenario::default() }).ok()?;
        let [mut one, mut other] = [(); 2].map(|()| (Fantasy::players(&())[0].make)(&game));
        let fights = (FIGHTS / game.rules.troops.len()).clamp(2, 24);
        // A little is allowed each, so that one who is never hurt is not beyond all price.
        let mut lost = [0.02 * fights as f64; 2];
        for number in 0..fights as u64 {
            let (mut state, streams) = (game.start(&mut ()), &mut Streams::numbered(0, number));
            play_out(&game, &mut state, [&mut *one, &mut *other], streams, &mut (), |_, _, _| {}).ok()?;
            for side in Side::BOTH {
                let units = &state.public.units[side];
                let loss = |unit: &crate::state::Unit| {
                    if unit.status == Status::Fallen { 1.0 } else { f64::from(unit.hits.min(10)) / 20.0 }
                };
                lost[side] += units.iter().map(loss).sum::<f64>() / units.len() as f64;
            }
        }
        Some(lost[1] / lost[0])
    };
    let plain = Rules { special: Default::default(), ..rules.clone() };
    // Losses go as the square of strength.
    exchange(rules.clone()).zip(exchange(plain)).map_or(1.0, |(with, without)| (with / without).sqrt())
}

impl Fantasy {
    pub(super) fn appraisal(&self) -> &Appraisal {
        self.appraisal.get_or_init(|| Appraisal::of(&self.scenario.rules))
    }
}

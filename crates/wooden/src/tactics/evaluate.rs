//! A side's chance of winning, as a logistic function of a few features of the position.

use engine::{Side, forecast};
use geometry::Inches;

use crate::state::Step;
use crate::{State, Troop, UnitId, Wooden};

const FEATURES: usize = 5;
/// From the `fit` example, in the order of [`Wooden::features`].
pub const WEIGHTS: [f64; FEATURES] = [3.25, 11.92, 2.46, 3.1, 2.95];

impl Wooden {
    /// An army's worth in line infantrymen, counting those whom the Rally phase will probably return.
    pub(super) fn fighting_strength(&self, state: &State, side: Side) -> f64 {
        let rules = self.rules();
        let unit_strength = |unit: UnitId| {
            let (setup, now) = (&self[unit], &state[unit]);
            let (mut men, mut fallen) = (f64::from(now.men), 0.0_f64);
            for id in self.figures_of(unit) {
                if state[id].status.is_down() {
                    fallen += 1.0;
                    men += self.save_needs(state, id).map_or(0.0, |needs| f64::from(7 - needs) / 6.0);
                } else if state[id].status == crate::Status::Waiting {
                    men += 1.0;
                }
            }
            men += fallen.min(self.officer_rallies(state, unit).into());
            let men = (men - self.breaks_at(unit)).max(0.0);
            let (firing, officer) = (men / (men + 2.5), 2.0 * f64::from(now.has_officer));
            match setup.troop {
                Troop::Infantry => men * if setup.veteran { 1.0 } else { 0.8 } + 10.0 * firing + officer,
                Troop::Cavalry => men * if setup.veteran { 1.4 } else { 1.1 } + 11.0 * firing + officer,
                Troop::Artillery if self.is_waiting(state, unit) => 10.0 * f64::from(setup.guns),
                Troop::Artillery => 0.5 * men + 10.0 * f64::from(now.guns) * firing,
                Troop::Commander => {
                    let coins = f64::from(self.coins_to_spend(state, side).min(8));
                    men.min(1.0) * (0.5 + 0.6 * coins * f64::from(rules.soldiers_per_coin))
                }
            }
        };
        self.units_of(side).map(unit_strength).sum()
    }

    /// How near a side is to a capture, from 0 to 1.
    fn threat(&self, state: &State, side: Side) -> f64 {
        let rules = self.rules();
        let open = self.goals.iter().filter(|goal| goal.is_open_to(side) && state.turn > 0);
        let threat = |goal| {
            let (raider, turns) = self.soonest(state, side, goal, Inches::ZERO)?;
            let wait = |unit: UnitId, turns: f64| {
                if turns > 0.0 { turns + f64::from(state[unit].activated) } else { 0.0 }
            };
            let keeper = self.keeper(state, !side, goal);
            let turns = wait(raider, turns);
            let guarded = match keeper.map(|(unit, turns)| wait(unit, turns)) {
                Some(theirs) if self.touch_wins() && theirs < turns => 0.1,
                Some(theirs) if !self.touch_wins() && theirs <= turns.max(1.0) => 0.1,
                _ => 1.0,
            };
            (f64::from(state.turn) + turns <= f64::from(rules.turn_limit + 1))
                .then(|| guarded / (1.0 + turns * turns / 2.0))
        };
        open.filter_map(threat).fold(0.0, f64::max)
    }

    /// Each is the first side's less the second's: strength, the share standing as time runs out, the threat of a
    /// capture, balls still to be thrown this turn, and having the clock on one's side.
    pub fn features(&self, state: &State) -> [f64; FEATURES] {
        let urgency = 1.0 / (1.0 + f64::from(self.rules().turn_limit.saturating_sub(state.turn)));
        let decided_by_share = !self.scenario.sides.iter().any(|force| force.wins_on_time);
        let [first, second] = Side::BOTH.map(|side| {
            let (standing, strength) = self.head_count(state, side);
            let share = if state.turn > 0 && decided_by_share {
                f64::from(standing) / f64::from(strength)
            } else {
                0.0
            };
            let aim = 1.0 / (1.0 + self.shake(state.armies[side].thrower.hand).direction / 8.0);
            let fighting = self.fighting_strength(state, side) + 4.0;
            let to_throw: u16 = self.ready(state, side).map(|unit| self.balls(state, unit)).sum();
            let clock = if self.scenario.sides[side].wins_on_time { urgency.sqrt() } else { 0.0 };
            [
                libm::log(fighting * aim.sqrt()) * (1.0 - 0.8 * urgency),
                share * urgency * urgency,
                self.threat(state, side),
                f64::from(to_throw) / fighting,
                clock,
            ]
        });
        std::array::from_fn(|feature| first[feature] - second[feature])
    }

    pub(super) fn chance_of_winning(&self, state: &State) -> f64 {
        match state.step {
            Step::Over(winner, _) => forecast::result(winner),
            _ => forecast::chance(&WEIGHTS, &self.features(state)).clamp(0.001, 0.999),
        }
    }
}

//! The signs of who is winning: those of any game, and a few of this one's.

use engine::Side;
use engine::forecast::{Sign, Signs};
use geometry::{Inches, Point};
use smallvec::SmallVec;
use tabletop::{Fighter, Forces};

use crate::state::Step;
use crate::{State, Troop, UnitId, Wooden};

impl Wooden {
    pub(super) fn fighting_strength(&self, state: &State, side: Side) -> f64 {
        self.units_of(side).map(|unit| self.unit_strength(state, unit)).sum()
    }

    /// A unit's worth in line infantrymen, counting those whom the Rally phase will probably return.
    fn unit_strength(&self, state: &State, unit: UnitId) -> f64 {
        let (rules, side) = (self.rules(), self[unit].side);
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
    }

    /// The figures that a unit can expect to fell with its next volley or charge.
    fn menace(&self, state: &State, unit: UnitId, target: UnitId) -> f64 {
        let (stand, mark, formation) =
            (state[unit].stand, &state[target].ground, state[target].stand.formation);
        let hand = stand.at
            - (mark.at - stand.at).unit().unwrap_or(Point::ZERO) * self.batons(self.rules().thrower_batons);
        let line = self.sightline(state, self[unit].side, hand, mark.at);
        let felled = line.chance_over(mark)
            * line.quality
            * self.felled_by_a_hit(state, target, formation, mark, &line);
        let bears = stand.formation.may_fire_at(self[target].troop) && self.fire_arc(stand).holds(mark.at);
        let volley = felled
            * self.past_blocks(state, &line)
            * f64::from(self.balls(state, unit))
            * if bears { 1.0 } else { 0.4 };
        let marching = self.marching_formation(unit);
        if !self[unit].troop.takes_ground()
            || mark.distance(stand.at) > self.charge_reach(state, unit, marching)
        {
            return volley;
        }
        let strikes = self.strikes(
            state,
            [unit, target],
            [marching, formation],
            self.is_flanked(state[target].stand, stand.at),
        );
        let [ours, theirs] = strikes.map(|strike| f64::from(strike.dice) * strike.chance_a_die());
        volley.max(ours.min(state[target].men.into()) - theirs / 2.0)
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

    pub(super) fn read_signs(&self, state: &State) -> Signs {
        let ready: SmallVec<[UnitId; 16]> =
            Side::BOTH.into_iter().flat_map(|side| self.ready(state, side)).collect();
        let go = if let Step::Activate(side) = state.step { side } else { Side::First };
        let fighter = |unit: UnitId| Fighter {
            id: unit,
            side: self[unit].side,
            at: state[unit].stands().then_some(state[unit].ground.at),
            worth: self.unit_strength(state, unit),
            pace: self.batons(2).0,
            is_ready: self[unit].side == go && ready.contains(&unit),
        };
        let fighters: SmallVec<[_; 16]> = self.units().map(fighter).filter(|it| it.worth > 0.0).collect();
        let objectives = Side::margin(|side| self.threat(state, side));
        let turns_left = f64::from(self.rules().turn_limit.saturating_sub(state.turn));
        let threat = |unit: UnitId, target: UnitId| {
            let soon = if ready.contains(&unit) || state.phase() != 1 { 1.0 } else { 0.5 };
            if self.is_passive(self[unit].side) { 0.0 } else { soon * self.menace(state, unit, target) }
        };
        let kind = if self.touch_wins() { "touch" } else { "held" };
        let mut signs = Forces { fighters: &fighters, go, objectives, turns_left }.signs(kind, threat);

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
            let fighting = fighters.iter().filter(|it| it.side == side).map(|it| it.worth).sum::<f64>() + 4.0;
            let to_throw: u16 = self.ready(state, side).map(|unit| self.balls(state, unit)).sum();
            let clock = if self.scenario.sides[side].wins_on_time { urgency.sqrt() } else { 0.0 };
            [
                libm::log(fighting * aim.sqrt()) * (1.0 - 0.8 * urgency),
                share * urgency * urgency,
                f64::from(to_throw) / fighting,
                clock,
            ]
        });
        let own = [
            &Sign { name: "odds", fault: "gave up strength" },
            &Sign { name: "standing", fault: "gave up figures as time ran out" },
            &Sign { name: "to_throw", fault: "wasted a turn's fire" },
            &Sign { name: "clock", fault: "" },
        ];
        signs.values.extend(own.into_iter().enumerate().map(|(at, sign)| (sign, first[at] - second[at])));
        signs
    }
}

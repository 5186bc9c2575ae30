//! W14: melee.

use engine::Sink;
use geometry::{Inches, Point, Segment};

use super::{Charge, Spacing};
use crate::{Casualty, Event, Formation, Role, Stand, State, Status, Troop, UnitId, Wooden, state::Step};

/// What one unit rolls in a melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Strike {
    pub dice: u16,
    pub needs: u8,
}

impl Strike {
    pub fn chance_a_die(self) -> f64 {
        f64::from(7 - self.needs) / 6.0
    }
}

/// A melee that is being rolled. In each pair the charger comes first, and rolls first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Melee {
    pub units: [UnitId; 2],
    pub strikes: [Strike; 2],
    pub rolled: Vec<u8>,
}

impl Melee {
    pub fn roller(&self) -> UnitId {
        self.units[usize::from(self.rolled.len() >= self.strikes[0].dice.into())]
    }
}

impl Wooden {
    fn melee_dice(&self, state: &State, unit: UnitId) -> u16 {
        let (rules, officer) = (self.rules(), u16::from(state[unit].has_officer));
        let horsemen = match self[unit].troop {
            Troop::Cavalry | Troop::Commander => state[unit].men,
            _ => officer * u16::from(self[unit].mounted_officer),
        };
        (state[unit].men - horsemen).div_ceil(rules.foot_per_die)
            + horsemen * rules.dice_per_horseman
            + officer * rules.officer_dice
    }

    /// What a charger and its target would roll, in these formations.
    pub(crate) fn strikes(
        &self,
        state: &State,
        units: [UnitId; 2],
        formations: [Formation; 2],
        flanked: bool,
    ) -> [Strike; 2] {
        let rules = self.rules();
        let (charger, target) = (self[units[0]].troop, self[units[1]].troop);
        let needs = match (charger, formations[1]) {
            (Troop::Cavalry, Formation::Square) => [rules.outmatched_needs, rules.square_needs],
            _ => {
                let shock = charger == Troop::Cavalry || formations[0] == Formation::Column;
                let outmatched = formations[1] == Formation::Square || target == Troop::Artillery;
                [
                    if shock { rules.charge_needs } else { rules.melee_needs },
                    if outmatched { rules.outmatched_needs } else { rules.melee_needs },
                ]
            }
        };
        let divisors = [1, if flanked { rules.flanked_divisor } else { 1 }];
        [0, 1]
            .map(|n| Strike { dice: self.melee_dice(state, units[n]).div_ceil(divisors[n]), needs: needs[n] })
    }

    pub(crate) fn melee(&self, state: &State, charge: &Charge) -> Melee {
        let (units, formations) =
            ([charge.unit, charge.target], [charge.stand.formation, state[charge.target].stand.formation]);
        Melee { units, strikes: self.strikes(state, units, formations, charge.flanked), rolled: Vec::new() }
    }

    pub(crate) fn roll_in_melee(&self, state: &mut State, face: u8, events: &mut impl Sink<Event>) {
        let Step::Melee(melee) = &mut state.step else { return };
        melee.rolled.push(face);
        if melee.rolled.len() == usize::from(melee.strikes[0].dice + melee.strikes[1].dice) {
            let melee = melee.clone();
            self.fight(state, &melee, events);
            state.step = self.after_activation(state, melee.units[0]);
        }
    }

    fn fight(&self, state: &mut State, melee: &Melee, events: &mut impl Sink<Event>) {
        let [charger, target] = melee.units;
        let dice: [&[u8]; 2] = melee.rolled.split_at(melee.strikes[0].dice.into()).into();
        let felled = [0, 1].map(|n| {
            let hits = dice[n].iter().filter(|&&die| die >= melee.strikes[n].needs).count();
            self.nearest_first(state, melee.units[1 - n], melee.units[n], hits)
        });
        for (n, felled) in felled.iter().enumerate() {
            felled.iter().for_each(|casualty| state[casualty.figure].status = Status::SetAside);
            let (unit, enemy, needs) = (melee.units[n], melee.units[1 - n], melee.strikes[n].needs);
            self.recount(state, enemy);
            events.emit(Event::Fought { unit, enemy, dice: dice[n].to_vec(), needs, felled: felled.clone() });
        }

        let (onward, target_lost) =
            (state[charger].stand.facing.direction(), felled[0].len() > felled[1].len());
        let stands_firm =
            state[target].stand.formation == Formation::Square || self[target].troop == Troop::Artillery;
        if state[charger].men > 0 && state[target].men > 0 {
            if target_lost && stands_firm {
                events.emit(Event::StoodFirm { unit: target });
            }
            let (loser, away) =
                if target_lost && !stands_firm { (target, onward) } else { (charger, -onward) };
            self.fall_back(state, loser, away, events);
        }
        felled.iter().flatten().for_each(|casualty| self.lay_down(state, casualty.figure));
    }

    /// The first `count` men of `unit` that `enemy` fells: nearest first, and officers last.
    fn nearest_first(&self, state: &State, unit: UnitId, enemy: UnitId, count: usize) -> Vec<Casualty> {
        let theirs = self.bases(state, enemy);
        let men = self.standing(state, unit).filter(|&id| self[id].role != Role::Gun);
        let mut men: Vec<_> = men
            .map(|figure| {
                let at = state[figure].pose.at();
                let distance =
                    theirs.iter().map(|base| base.distance_squared(at)).fold(f64::MAX, f64::min).sqrt();
                // Men of one rank are equally near, give or take rounding, and then file order decides.
                (
                    (self[figure].role == Role::Officer, (distance * 100.0).round() as u32),
                    Casualty { figure, at },
                )
            })
            .collect();
        men.sort_by_key(|(order, _)| *order);
        men.into_iter().take(count).map(|(_, casualty)| casualty).collect()
    }

    /// Falls back as far as the rules say, or as far as there is room.
    fn fall_back(&self, state: &mut State, unit: UnitId, away: Point, events: &mut impl Sink<Event>) {
        const STEPS: u32 = 24;
        let (from, full) = (state[unit].stand, self.batons(self.rules().fall_back_batons).0);
        let layout = self.lay_out(state, unit, from.formation);
        let at = |distance: f64| Stand { at: from.at + away * distance, ..from };
        let has_room = |distance: f64| {
            self.check_leg(state, unit, Segment::new(from.at, at(distance).at), None).is_ok()
                && self.check_ground(state, unit, &layout, at(distance), Spacing::KeepOff).is_ok()
        };
        let step = full / f64::from(STEPS);
        let found = (1..=STEPS)
            .rev()
            .map(|n| full * f64::from(n) / f64::from(STEPS))
            .find(|&distance| has_room(distance));
        let Some(mut distance) = found else {
            return events.emit(Event::FellBack { unit, to: from, distance: Inches::ZERO });
        };
        for halving in 1..=8 {
            let further = distance + step / f64::from(1 << halving);
            if further < full && has_room(further) {
                distance = further;
            }
        }
        events.emit(Event::FellBack { unit, to: at(distance), distance: Inches(distance) });
        self.stand_up(state, unit, at(distance), events);
    }
}

//! W14: melee.

use engine::Sink;
use geometry::{Inches, Point, Segment};

use super::{Charge, Spacing, special};
use crate::state::Step;
use crate::{Casualty, Event, Formation, Role, Stand, State, Status, Troop, UnitId, Wooden};

/// The most that a special rule can give one unit.
const MOST_DICE: u16 = 200;

/// What one unit rolls in a melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Strike {
    pub dice: u16,
    pub needs: u8,
}

impl Strike {
    /// W14: each die that rolls the unit's number or better fells one enemy.
    pub fn fells(self, die: u8) -> bool {
        die >= self.needs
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
    /// Which of the pair is rolling, and how many of its dice it has rolled.
    pub fn progress(&self) -> (usize, usize) {
        let of_target = self.rolled.len().checked_sub(self.strikes[0].dice.into());
        of_target.map_or((0, self.rolled.len()), |rolled| (1, rolled))
    }

    /// W14: the unit that lost more is the loser, and on a tie the charger is.
    pub fn charger_wins(felled_by: [usize; 2]) -> bool {
        felled_by[0] > felled_by[1]
    }
}

impl Wooden {
    /// W14: a die for so many on foot, rounding up, some for each horseman, and more for a standing officer.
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

    /// W14: a charger that sets out from outside the front arc flanks anything but a square.
    pub(crate) fn is_flanked(&self, target: Stand, from: Point) -> bool {
        target.formation != Formation::Square && !self.front_arc(target).holds(from)
    }

    /// W14: the least rolls that fell, for a charger and its target.
    fn melee_needs(&self, [charger, target]: [Troop; 2], formations: [Formation; 2]) -> [u8; 2] {
        let (rules, at_square) = (self.rules(), formations[1] == Formation::Square);
        if charger == Troop::Cavalry && at_square {
            return [rules.outmatched_needs, rules.square_needs];
        }
        let shock = charger == Troop::Cavalry || formations[0] == Formation::Column;
        let outmatched = at_square || target == Troop::Artillery;
        [
            if shock { rules.charge_needs } else { rules.melee_needs },
            if outmatched { rules.outmatched_needs } else { rules.melee_needs },
        ]
    }

    /// W14: what a charger and its target would roll, in these formations. A flanked target divides its dice.
    pub(crate) fn strikes(
        &self,
        state: &State,
        units: [UnitId; 2],
        formations: [Formation; 2],
        flanked: bool,
    ) -> [Strike; 2] {
        let needs = self.melee_needs(units.map(|unit| self[unit].troop), formations);
        let divisors = [1, if flanked { self.rules().flanked_divisor } else { 1 }];
        [0, 1].map(|n| {
            let (unit, enemy, dice) =
                (units[n], units[1 - n], self.melee_dice(state, units[n]).div_ceil(divisors[n]));
            let dice = special::melee_dice(self, state, unit, enemy, n == 0, dice)
                .clamp(dice.min(1), dice.max(MOST_DICE));
            Strike {
                dice,
                needs: special::melee_needs(self, state, unit, enemy, n == 0, needs[n]).clamp(1, 7),
            }
        })
    }

    /// What a unit would roll against an enemy, front to front and as they stand.
    pub(super) fn strike_of(&self, state: &State, unit: UnitId, enemy: UnitId, is_charging: bool) -> Strike {
        let units = if is_charging { [unit, enemy] } else { [enemy, unit] };
        self.strikes(state, units, units.map(|unit| state[unit].stand.formation), false)
            [usize::from(!is_charging)]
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
            state.step = state
                .interrupted
                .take()
                .map_or_else(|| self.after_activation(state, melee.units[0]), |due| *due);
        }
    }

    /// W14: both units roll together, so the felled still strike.
    fn fight(&self, state: &mut State, melee: &Melee, events: &mut impl Sink<Event>) {
        let dice: [&[u8]; 2] = melee.rolled.split_at(melee.strikes[0].dice.into()).into();
        let felled = [0, 1].map(|n| {
            let hits = dice[n].iter().filter(|&&die| melee.strikes[n].fells(die)).count();
            self.nearest_first(state, melee.units[1 - n], melee.units[n], hits)
        });
        for (n, felled) in felled.iter().enumerate() {
            felled.iter().for_each(|casualty| state[casualty.figure].status = Status::SetAside);
            let (unit, enemy, needs) = (melee.units[n], melee.units[1 - n], melee.strikes[n].needs);
            self.recount(state, enemy);
            events.emit(Event::Fought { unit, enemy, dice: dice[n].to_vec(), needs, felled: felled.clone() });
            if !felled.is_empty() {
                special::felled(self, state, enemy, felled.len() as u16, unit);
            }
        }

        self.part(state, melee.units, Melee::charger_wins(felled.each_ref().map(Vec::len)), events);
        felled.iter().flatten().for_each(|casualty| self.lay_down(state, casualty.figure));
    }

    /// W14: the loser falls back along the line of the charge. A square or a battery never does, and its charger does
    /// instead. If either unit has nobody standing, neither moves.
    fn part(
        &self,
        state: &mut State,
        [charger, target]: [UnitId; 2],
        charger_won: bool,
        events: &mut impl Sink<Event>,
    ) {
        let [winner, loser] = if charger_won { [charger, target] } else { [target, charger] };
        special::melee_won(self, state, winner, loser);
        if state[charger].men == 0 || state[target].men == 0 {
            return;
        }
        let onward = state[charger].stand.facing.direction();
        let stands_firm =
            state[target].stand.formation == Formation::Square || self[target].troop == Troop::Artillery;
        if charger_won && !stands_firm {
            return self.fall_back(state, [target, charger], onward, events);
        }
        if charger_won {
            events.emit(Event::StoodFirm { unit: target });
        }
        self.fall_back(state, [charger, target], -onward, events);
    }

    /// W14: the `count` men of `unit` that `enemy` fells: the nearest first, officers last, and never guns.
    pub(super) fn nearest_first(
        &self,
        state: &State,
        unit: UnitId,
        enemy: UnitId,
        count: usize,
    ) -> Vec<Casualty> {
        let theirs = self.bases(state, enemy);
        let men = self.standing(state, unit).filter(|&id| self[id].role != Role::Gun);
        let mut men: Vec<_> = men.map(|figure| Casualty { figure, at: state[figure].pose.at() }).collect();
        men.sort_by_cached_key(|man| {
            let squared = theirs.iter().map(|base| base.distance_squared(man.at)).fold(f64::MAX, f64::min);
            // Men of one rank are equally near, give or take rounding, and then file order decides.
            (self[man.figure].role == Role::Officer, (squared.sqrt() * 100.0).round() as u32)
        });
        men.truncate(count);
        men
    }

    fn fall_back(
        &self,
        state: &mut State,
        [unit, enemy]: [UnitId; 2],
        away: Point,
        events: &mut impl Sink<Event>,
    ) {
        if !special::fall_back(self, state, unit, enemy) {
            self.usual_fall_back(state, unit, away, events);
        }
    }

    pub(super) fn fall_back_distance(&self, state: &State, unit: UnitId) -> Inches {
        special::fall_back_distance(self, state, unit, self.batons(self.rules().fall_back_batons))
    }

    /// W14: it falls back a baton, or as far as it has room.
    pub(super) fn usual_fall_back(
        &self,
        state: &mut State,
        unit: UnitId,
        away: Point,
        events: &mut impl Sink<Event>,
    ) {
        let Some((to, distance)) = self.room_to_give(state, unit, away, self.fall_back_distance(state, unit))
        else {
            return events.emit(Event::FellBack { unit, to: state[unit].stand, distance: Inches::ZERO });
        };
        events.emit(Event::FellBack { unit, to, distance });
        self.stand_up(state, unit, to, events);
    }

    /// The farthest that it can go one way without turning, up to `full`.
    pub(super) fn room_to_give(
        &self,
        state: &State,
        unit: UnitId,
        away: Point,
        Inches(full): Inches,
    ) -> Option<(Stand, Inches)> {
        const STEPS: u32 = 24;
        let from = state[unit].stand;
        let layout = self.lay_out(state, unit, from.formation);
        let at = |distance: f64| Stand { at: from.at + away * distance, ..from };
        let has_room = |distance: f64| {
            self.check_leg(state, unit, Segment::new(from.at, at(distance).at), None).is_ok()
                && self.check_ground(state, unit, &layout, at(distance), Spacing::KeepOff).is_ok()
        };
        let step = full / f64::from(STEPS);
        let mut distance = (1..=STEPS)
            .rev()
            .map(|n| full * f64::from(n) / f64::from(STEPS))
            .find(|&distance| has_room(distance))?;
        for halving in 1..=8 {
            let further = distance + step / f64::from(1 << halving);
            if further < full && has_room(further) {
                distance = further;
            }
        }
        Some((at(distance), Inches(distance)))
    }
}

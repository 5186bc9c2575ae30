//! What the playtest lab counts.

use engine::{Ledger, Measures, RuleId, Side, Subject};

use crate::rules::{W1, W2, W4, W5, W6, W7, W8, W9, W14, W16};
use crate::{Casualty, Event, State, Troop, UnitId, Wooden};

#[derive(Clone, Copy)]
enum Deed {
    Balls,
    Fouls,
    FelledByFire,
    FriendsFelled,
    Charges,
    FelledInMelee,
    Fallen,
    StoodAgain,
}

/// In the order of [`Deed`].
const DEEDS: &[&str] = &[
    "Balls tossed",
    "Fouls",
    "Felled by fire",
    "Friends felled",
    "Charges",
    "Felled in melee",
    "Own fallen",
    "Stood again",
];

/// The rule that says how an arm moves and fires.
fn rule_of(troop: Troop) -> Option<RuleId> {
    match troop {
        Troop::Infantry => Some(W5),
        Troop::Cavalry => Some(W6),
        Troop::Artillery => Some(W7),
        Troop::Commander => None,
    }
}

impl Wooden {
    /// Enters a deed against the unit and against its arm. The arms come first among the subjects.
    fn record(&self, ledger: &mut impl Ledger, unit: UnitId, deed: Deed, amount: usize) {
        for subject in [self[unit].troop as usize, Troop::ALL.len() + usize::from(unit.0)] {
            ledger.add(subject, deed as usize, amount as u32);
        }
    }

    fn record_fallen(&self, ledger: &mut impl Ledger, unit: UnitId, felled: &[Casualty]) {
        self.record(ledger, unit, Deed::Fallen, felled.len());
        felled.iter().for_each(|casualty| ledger.fell(self[unit].side, casualty.at.into()));
    }
}

impl Measures for Wooden {
    fn uncounted(&self) -> &[RuleId] {
        &[W1, W2, W16]
    }

    fn is_in_force(&self, rule: RuleId) -> bool {
        let mut troops =
            self.unit_setups.iter().filter(|unit| !self.is_passive(unit.side)).map(|unit| unit.troop);
        match rule {
            W5 | W6 | W7 => troops.any(|troop| rule_of(troop) == Some(rule)),
            W8 | W14 => troops.any(Troop::takes_ground),
            _ => !rule.is_special() || self.program.is_heard(rule),
        }
    }

    /// In percentage points of each army's figures standing.
    fn lead(&self, state: &State) -> f64 {
        Side::margin(|side| {
            let present: usize = self
                .units_of(side)
                .map(|unit| self.members(state, unit).filter(|&id| self[id].role != crate::Role::Gun).count())
                .sum();
            100.0 * present as f64 / f64::from(self.head_count(state, side).1)
        })
    }

    fn subjects(&self) -> Vec<Subject> {
        let arms = Troop::ALL.map(|troop| Subject {
            group: "Troop types",
            name: troop.name().into(),
            side: None,
            deeds: DEEDS,
        });
        let units = self.unit_setups.iter().map(|unit| Subject {
            group: "Units",
            name: unit.name.clone(),
            side: Some(unit.side),
            deeds: DEEDS,
        });
        arms.into_iter().chain(units).collect()
    }

    fn measure(&self, _: &State, event: &Event, ledger: &mut impl Ledger) {
        let deed = match *event {
            Event::Moved { unit, .. } | Event::Charged { unit, .. } => Some((unit, W4)),
            Event::Tossed { unit, .. } => Some((unit, W9)),
            _ => None,
        };
        if let Some((unit, rule)) = deed {
            rule_of(self[unit].troop).into_iter().chain([rule]).for_each(|rule| ledger.fired(rule));
        }
        match event {
            Event::Tossed { unit, balls, .. } => self.record(ledger, *unit, Deed::Balls, (*balls).into()),
            Event::Foul { unit, .. } => self.record(ledger, *unit, Deed::Fouls, 1),
            Event::Felled { by, unit, felled, .. } => {
                let deed =
                    if self[*by].side == self[*unit].side { Deed::FriendsFelled } else { Deed::FelledByFire };
                self.record(ledger, *by, deed, felled.len());
                self.record_fallen(ledger, *unit, felled);
            }
            Event::Charged { unit, .. } => self.record(ledger, *unit, Deed::Charges, 1),
            Event::Fought { unit, enemy, felled, .. } => {
                self.record(ledger, *unit, Deed::FelledInMelee, felled.len());
                self.record_fallen(ledger, *enemy, felled);
            }
            Event::Dodged { figure, stands: true, .. } => {
                self.record(ledger, self[*figure].unit, Deed::StoodAgain, 1)
            }
            Event::Rallied { unit, figures } | Event::Reinforced { unit, figures, .. } => {
                self.record(ledger, *unit, Deed::StoodAgain, figures.len());
            }
            _ => {}
        }
    }
}

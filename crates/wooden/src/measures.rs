//! What the playtest lab counts.

use engine::{Ledger, Measures, RuleId, Side, Subject};

use crate::rules::{W1, W2, W4, W5, W6, W7, W8, W9, W14, W16};
use crate::{Action, Casualty, Event, Formation, State, Troop, UnitId, View, Wooden};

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

    fn habits(&self, _: &State, event: &Event, note: &mut dyn FnMut(&'static str, u32, u32)) {
        const BY_BALL: &str = "of those who fall are felled by a ball";
        const RETURN: &str = "of those who fall are stood up again";
        match event {
            Event::Felled { by, unit, felled, .. } => {
                let (count, is_friend) = (felled.len() as u32, self[*by].side == self[*unit].side);
                note(BY_BALL, count, count);
                note(RETURN, 0, count);
                note(
                    "of those whom a ball fells are the thrower's own",
                    if is_friend { count } else { 0 },
                    count,
                );
            }
            Event::Fought { felled, .. } => {
                [BY_BALL, RETURN].into_iter().for_each(|it| note(it, 0, felled.len() as u32))
            }
            Event::Dodged { stands: true, .. } => note(RETURN, 1, 0),
            Event::Rallied { figures, .. } | Event::Reinforced { figures, .. } => {
                note(RETURN, figures.len() as u32, 0)
            }
            _ => {}
        }
    }

    fn choice(view: View<'_>, action: &Action) -> Option<String> {
        let words = match *action {
            Action::Special(ref order) => return order.as_a_choice(),
            Action::Toss { .. } => "fire",
            Action::Charge { .. } => "charge",
            Action::Shelter { .. } => "shelter in a square",
            Action::Reinforce { .. } => "spend a coin",
            Action::Move { unit, formation, .. } if formation == view.state[unit].stand.formation => "march",
            Action::Move { formation: Formation::Line, .. } => "form line",
            Action::Move { formation: Formation::Column, .. } => "form column",
            Action::Move { formation: Formation::Square, .. } => "form square",
            _ => return None,
        };
        Some(words.to_owned())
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

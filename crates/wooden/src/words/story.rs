//! Some turns as a storyteller has them.

use engine::{Side, Text, counted, kit::Deed, listed, text};

use crate::{Event, Troop, UnitId, View, Wooden};

/// A figure or two is not worth a sentence.
const SLIGHTEST: usize = 3;

impl Wooden {
    pub(crate) fn deeds(&self, events: &[Event]) -> Vec<Deed> {
        let deed = |(at, event): (usize, &Event)| {
            let (weight, text) = match *event {
                Event::Felled { by, unit, ref felled, .. } if self[by].side == self[unit].side => {
                    let (by, figures) = (self.name(by), counted(felled.len(), "figure"));
                    (
                        2 * felled.len(),
                        text!["A stray ball from ", by, " knocked over ", figures, " of their own side."],
                    )
                }
                Event::Felled { by, .. } if self.felled_by(by, &events[..at]).next().is_none() => {
                    self.shooting(by, events)
                }
                Event::Charged { unit, target, flanked, .. } => {
                    let blows = |by: UnitId| {
                        let fought = events[at..].iter().find_map(|event| match *event {
                            Event::Fought { unit, ref felled, .. } if unit == by => Some(felled.len()),
                            _ => None,
                        });
                        fought.unwrap_or_default()
                    };
                    let (felled, lost) = (blows(unit), blows(target));
                    let how = if flanked { " charged the flank of " } else { " charged " };
                    let toll = match (felled, lost) {
                        (0, 0) => text![", but nobody fell."],
                        (_, 0) => text![", and felled ", felled, " without loss."],
                        (0, _) => text![", and lost ", lost, " for nothing."],
                        _ => text![", felling ", felled, " and losing ", lost, "."],
                    };
                    (4 + felled + lost, text![self.name(unit), how, self.name(target), toll])
                }
                Event::WipedOut { unit } if self[unit].troop == Troop::Commander => {
                    (14, text![self.name(unit), " stayed down, and was carried off."])
                }
                Event::WipedOut { unit } => {
                    let [before, after] =
                        [["That was the end of ", "."], ["Nobody of ", " was left standing."]]
                            [usize::from(unit.0 % 2)];
                    (14, text![before, self.name(unit), after])
                }
                Event::Broke { unit } => (14, text![self.name(unit), " broke, and left the field."]),
                Event::Reached { unit, goal } => {
                    (30, text![self.name(unit), " reached ", &self.goals[usize::from(goal)].name, "."])
                }
                _ => return None,
            };
            (weight >= SLIGHTEST).then_some(Deed { text, weight: weight as u32 })
        };
        events.iter().enumerate().filter_map(deed).collect()
    }

    /// Each toss of a unit's that felled enemies: whose, and how many.
    fn felled_by(&self, thrower: UnitId, events: &[Event]) -> impl Iterator<Item = (UnitId, usize)> {
        events.iter().filter_map(move |event| match *event {
            Event::Felled { by, unit, ref felled, .. }
                if by == thrower && self[by].side != self[unit].side =>
            {
                Some((unit, felled.len()))
            }
            _ => None,
        })
    }

    fn shooting(&self, thrower: UnitId, events: &[Event]) -> (usize, Text) {
        let (mut targets, counts): (Vec<UnitId>, Vec<usize>) = self.felled_by(thrower, events).unzip();
        targets.sort_by_key(|unit| unit.0);
        targets.dedup();
        let (total, thrower) = (counts.into_iter().sum(), self.name(thrower));
        let names = listed(targets.iter().map(|&unit| self.name(unit)));
        let text = match targets[..] {
            [unit] if self[unit].troop == Troop::Commander => {
                text![thrower, " knocked ", names, " off his horse."]
            }
            _ if total % 2 == 0 => text!["Fire from ", thrower, " cost ", names, " ", total, " figures."],
            _ => text![thrower, " fired on ", names, ", and knocked over ", counted(total, "figure"), "."],
        };
        (total, text)
    }
}

impl View<'_> {
    pub(crate) fn tally(self) -> Text {
        let [first, second] = Side::BOTH.map(|side| {
            let (standing, strength) = self.game.head_count(self.state, side);
            text![self.game.side(side), ": ", standing, " of ", strength, " standing."]
        });
        text![first, " ", second]
    }
}

//! What the lab counts.

use engine::odds::Odds;
use engine::{Game, Ledger, Measures, Muster, RuleId, Side, Stream, Subject, Ware};

use crate::rules::Board;
use crate::setup::Entry;
use crate::state::side_of;
use crate::{Action, Event, Homebrew, Scenario, State, View};

const DEEDS: &[&str] = &["Actions", "Kills", "Lost"];

impl Odds for Homebrew {}

impl Homebrew {
    fn priced(&self) -> impl Iterator<Item = u8> {
        (0..self.rules().kinds.len() as u8)
            .filter(|&kind| self.kind(kind).cost > 0 && self.kind(kind).most > 0)
    }
}

impl Measures for Homebrew {
    fn uncounted(&self) -> &[RuleId] {
        &self.uncounted
    }

    fn is_in_force(&self, rule: RuleId) -> bool {
        rule != crate::rules::T4 || self.program.has_secrets()
    }

    fn lead(&self, state: &State) -> f64 {
        let points = Side::margin(|side| state.scores[side].into());
        if points != 0.0 {
            points
        } else {
            Side::margin(|side| Board { game: self, state }.left(side) as f64)
        }
    }

    fn subjects(&self) -> Vec<Subject> {
        let subject =
            |kind| Subject { group: "Kinds of piece", name: self.kind_name(kind), side: None, deeds: DEEDS };
        (0..self.rules().kinds.len() as u8).map(subject).collect()
    }

    fn measure(&self, state: &State, event: &Event, ledger: &mut impl Ledger) {
        let kind = |id: u16| usize::from(state[id].kind);
        match *event {
            Event::Acted { piece, .. } => ledger.add(kind(piece), 0, 1),
            Event::Fell { piece, at, by } => {
                by.into_iter().for_each(|killer| ledger.add(kind(killer), 1, 1));
                ledger.add(kind(piece), 2, 1);
                at.into_iter().for_each(|at| ledger.fell(side_of(piece), at.into()));
            }
            _ => {}
        }
    }

    fn habits(&self, _: &State, event: &Event, note: &mut dyn FnMut(&'static str, u32, u32)) {
        if let Event::Acted { action, target, .. } = *event {
            note("of actions are moves", self.actions[usize::from(action)].is_a_move.into(), 1);
            note("of actions are aimed at another piece", target.is_some().into(), 1);
        }
    }

    fn choice(_: View<'_>, action: &Action) -> Option<String> {
        match action {
            Action::Move { action, .. } => action.as_ref().map(|name| format!("use {name}")),
            Action::Special(order) => order.as_a_choice(),
            Action::Recruit { kind } => Some(format!("buy {}", kind.replace('_', " "))),
            _ => None,
        }
    }

    fn wares(&self) -> Vec<Ware> {
        self.priced().map(|kind| Ware { name: self.kind_name(kind), cost: self.kind(kind).cost }).collect()
    }

    /// Each side spends from a fifth less to a fifth more than its budget, or than its pieces cost.
    fn muster(&self, stream: &mut Stream) -> Option<Muster<Scenario>> {
        let (kinds, mut scenario): (Vec<u8>, _) = (self.priced().collect(), self.scenario().clone());
        let bought = Side::BOTH.map(|side| {
            let listed: u32 = self.opening.pieces[side].iter().map(|piece| self.kind(piece.kind).cost).sum();
            let army = &mut scenario.sides[side];
            let mut points = (f64::from(army.budget.take().unwrap_or_default() + listed)
                * stream.between(0.8, 1.2)) as u32;
            let mut counts = vec![0; kinds.len()];
            army.pieces.clear();
            while army.pieces.len() < engine::limits::PIECES_A_SIDE {
                let can_buy = |&at: &usize| {
                    self.kind(kinds[at]).cost <= points && counts[at] < self.kind(kinds[at]).most.into()
                };
                let Some(&at) = stream.pick(&(0..kinds.len()).filter(can_buy).collect::<Vec<_>>()) else {
                    break;
                };
                (points, counts[at]) = (points - self.kind(kinds[at]).cost, counts[at] + 1);
                army.pieces.push(Entry { kind: Some(self.kind_key(kinds[at]).clone()), ..Entry::default() });
            }
            counts
        });
        scenario.tokens = Default::default();
        scenario.sides.iter().all(|army| !army.pieces.is_empty()).then_some(Muster { scenario, bought })
    }
}

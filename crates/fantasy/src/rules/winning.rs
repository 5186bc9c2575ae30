//! F15: winning, and the objectives and exits with which F19 replaces it.

use engine::{Side, Sink, Way};
use geometry::Rect;
use serde::Serialize;
use ts_rs::TS;

use super::{Board, BoardMut, F15, F19};
use crate::state::{Status, Step};
use crate::{Event, Exit, Objective, Scoring};

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Ending {
    /// Nobody, for a draw.
    pub winner: Option<Side>,
    pub way: Victory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Victory {
    /// The loser has no units left.
    Destroyed,
    /// At the turn limit, by the rank that each side has lost.
    Losses,
    /// At the turn limit, by points from objectives.
    Objectives,
    /// The winner marched enough of its army off by its exit edge.
    BrokeThrough,
    /// The loser had to march off by an exit edge, and did not.
    HeldOff,
    /// A special rule said so.
    Special,
}

impl Victory {
    pub fn described(self) -> &'static Way {
        match self {
            Victory::Destroyed => &Way { name: "Army destroyed", rule: F15 },
            Victory::Losses => &Way { name: "Losses at the turn limit", rule: F15 },
            Victory::Objectives => &Way { name: "Objectives", rule: F19 },
            Victory::BrokeThrough => &Way { name: "Broke through", rule: F19 },
            Victory::HeldOff => &Way { name: "Breakthrough stopped", rule: F19 },
            Victory::Special => &Way { name: "By a special rule", rule: F15 },
        }
    }
}

impl Objective {
    /// F19: whether a unit on `base` is within its radius.
    #[inline]
    pub(crate) fn is_near(&self, base: &Rect) -> bool {
        base.distance(self.at).within(self.radius)
    }
}

impl Board<'_> {
    /// F19: the edge by which a side must leave, if it has one.
    pub fn exit(self, side: Side) -> Option<Exit> {
        self.game.scenario.sides[side].exit
    }

    /// The total rank of a side's units that have this status.
    pub fn rank(self, side: Side, status: Status) -> u32 {
        let units = self.state.all(side).filter(|(_, unit)| unit.status == status);
        units.map(|(id, _)| u32::from(self.troop(id).rank)).sum()
    }

    /// Whether the objective is scored at the end of this turn.
    pub fn is_scored(self, objective: &Objective) -> bool {
        let turn = self.state.turn;
        turn >= objective.from_turn
            && (turn >= self.rules.turn_limit || objective.scored == Scoring::EachTurn)
    }

    /// An ending that does not wait for the turn limit.
    fn sudden_ending(self) -> Option<Ending> {
        let is_through =
            |side| self.exit(side).is_some_and(|exit| self.rank(side, Status::Escaped) >= exit.rank.into());
        if let Some(side) = Side::BOTH.into_iter().find(|&side| is_through(side)) {
            return Some(Ending { winner: Some(side), way: Victory::BrokeThrough });
        }
        let fights_on = |side: Side| {
            let units = &self.state.units[side];
            units.is_empty()
                || units.iter().any(|unit| !matches!(unit.status, Status::Fallen | Status::Escaped))
        };
        let fighting = Side::BOTH.map(fights_on);
        (fighting != [true; 2]).then(|| {
            let winner = Side::ahead(fighting);
            let some_left = winner.is_some_and(|winner| self.rank(!winner, Status::Escaped) > 0);
            Ending { winner, way: if some_left { Victory::HeldOff } else { Victory::Destroyed } }
        })
    }

    fn ending_at_limit(self) -> Ending {
        let had_to_leave = Side::BOTH.map(|side| self.exit(side).is_some());
        let lost = Side::BOTH.map(|side| self.rank(side, Status::Fallen));
        match (Side::ahead(had_to_leave), Side::ahead(self.state.scores)) {
            (Some(side), _) => Ending { winner: Some(!side), way: Victory::HeldOff },
            (None, Some(side)) => Ending { winner: Some(side), way: Victory::Objectives },
            (None, None) => Ending { winner: Side::ahead(lost).map(|side| !side), way: Victory::Losses },
        }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn end_if_decided(&mut self) {
        // Special rules may yet bring someone back.
        let is_open = self
            .state
            .special
            .as_deref()
            .is_some_and(|memory| memory.has_work() || matches!(self.state.step, Step::Over(_)));
        if let Some(ending) = self.board().sudden_ending().filter(|_| !is_open) {
            self.end_battle(ending);
        }
    }

    pub(super) fn score_objectives(&mut self) {
        let game = self.game;
        for (index, objective) in game.scenario.objectives.iter().enumerate() {
            if let Some(side) = self.board().holder(index).filter(|_| self.board().is_scored(objective)) {
                self.state.scores[side] += objective.points;
                let (points, score) = (objective.points, self.state.scores[side]);
                self.emit(Event::Scored { side, objective: index as u8, points, score });
            }
        }
    }

    pub(super) fn end_at_the_limit(&mut self) {
        self.end_battle(self.board().ending_at_limit());
    }

    pub(super) fn end_battle(&mut self, ending: Ending) {
        (self.state.step, self.state.throw, self.state.rally) = (Step::Over(ending), None, None);
        self.state.panic = None;
        self.emit(Event::Ended { ending });
    }
}

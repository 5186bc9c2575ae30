//! H17: what a scenario is fought for, and who has won it.

use engine::{Side, Sink};
use geometry::{Disc, Gap, Inches, Point};

use super::{Board, BoardMut};
use crate::{Ending, Event, Goal, Piece, PieceId, Status};

impl<'a> Board<'a> {
    #[inline]
    pub fn goal(self) -> Goal {
        self.game.scenario.objective.kind
    }

    pub fn pool(self) -> Disc {
        Disc::new(self.game.prize(), self.rules().pool / 2.0)
    }

    pub fn is_at_the_water(self, piece: &Piece) -> bool {
        piece.base.gap(&self.pool()).within(self.rules().pool_reach)
    }

    /// The only tribe at the watering hole. Ruling: creatures and the hidden do not count.
    pub fn holder(self) -> Option<Side> {
        let is_there = |side| self.state.roster.tribe(side).iter().any(|&id| self.is_at_the_water(&self[id]));
        Side::ahead(Side::BOTH.map(is_there))
    }

    pub fn carrier(self) -> Option<PieceId> {
        self.state.roster.all().iter().copied().find(|&id| self[id].carrying)
    }

    pub fn carcass_lies_free(self) -> bool {
        self.goal() == Goal::Carcass && !self.state.pieces().iter().any(|piece| piece.carrying)
    }

    pub fn carcass(self) -> Disc {
        Disc::across(self.carrier().map_or(self.state.carcass, |id| self[id].at()), self.rules().carcass)
    }

    /// The tribe that has to get across, if one does.
    pub fn crossers(self) -> Option<Side> {
        (self.goal() == Goal::Crossing).then(|| self.game.scenario.objective.side.unwrap_or_default())
    }

    pub fn across(self, side: Side) -> u8 {
        self.game.members(side).filter(|&id| self[id].status == Status::Escaped).count() as u8
    }

    /// The `y` of the edge by which a tribe may leave: its own with the carcass, the far one in a crossing.
    pub fn exit(self, side: Side) -> Option<f64> {
        let edges = [0.0, self.game.table.max.y];
        match self.goal() {
            Goal::Carcass => Some(edges[side]),
            _ => (self.crossers() == Some(side)).then_some(edges[!side]),
        }
    }

    /// How far a piece's base is from an edge by which it may leave.
    pub fn way_out(self, piece: &Piece) -> Option<Inches> {
        let edge = self.exit(piece.side?).filter(|_| piece.carrying || self.goal() == Goal::Crossing)?;
        Some(Inches((piece.at().y - edge).abs()) - piece.base.radius)
    }

    /// Where a piece would touch its exit, level with `x`.
    pub fn way_out_at(self, piece: &Piece, x: f64) -> Option<Point> {
        let at = Point::new(x, self.way_out(piece).and(self.exit(piece.side?))?);
        Some(piece.base.kept_in(self.game.table, at))
    }

    pub fn leaders(self, side: Side) -> impl Iterator<Item = PieceId> + use<'a> {
        self.game.members(side).filter(move |&id| self.game.profile(&self[id]).leader)
    }

    /// The result, if the objective has been won before the turn limit.
    pub(super) fn objective_won(self) -> Option<(Option<Side>, Ending)> {
        match self.goal() {
            Goal::Clash | Goal::WateringHole => None,
            Goal::Carcass => {
                let is_home = |piece: &&Piece| piece.carrying && piece.status == Status::Escaped;
                self.state.pieces().iter().find(is_home).map(|piece| (piece.side, Ending::CarriedOff))
            }
            Goal::Crossing => {
                let (side, needed) = (self.crossers()?, self.rules().crossers_needed);
                let (across, coming) = (self.across(side), self.state.standing[side].len());
                let stopped = (across + coming < needed).then_some((Some(!side), Ending::CutOff));
                (across >= needed).then_some((Some(side), Ending::GotThrough)).or(stopped)
            }
            Goal::Trophy => {
                let lives = Side::BOTH.map(|side| self.leaders(side).all(|id| self[id].stands()));
                (lives != [true; 2]).then(|| (Side::ahead(lives), Ending::TrophyTaken))
            }
        }
    }

    /// The result at the turn limit, if the objective settles it. Otherwise heads are counted (H10).
    pub(super) fn objective_at_the_limit(self) -> Option<(Side, Ending)> {
        match self.goal() {
            Goal::Clash | Goal::Carcass => None,
            Goal::WateringHole => Some((Side::ahead(self.state.held_water)?, Ending::HeldTheWater)),
            Goal::Crossing => Some((!self.crossers()?, Ending::CutOff)),
            Goal::Trophy => {
                let has_one = Side::BOTH.map(|side| self.leaders(side).next().is_some());
                Some((Side::ahead(has_one)?, Ending::TrophyKept))
            }
        }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Ruling: a turn is scored when both tribes have acted, before the creatures do.
    pub(super) fn score_the_water(&mut self) {
        if self.board().goal() == Goal::WateringHole
            && let Some(side) = self.board().holder()
        {
            let turns = self.state.held_water[side].saturating_add(1);
            self.state.held_water[side] = turns;
            self.tell(|| Event::Held { side, turns });
        }
    }

    /// Ruling: one that ends a rush touching the carcass picks it up, and one that ends it at its exit leaves.
    #[cold]
    pub(super) fn after_a_rush(&mut self, id: PieceId) {
        self.pick_up(id);
        if self.board().way_out(&self.state[id]).is_some_and(Inches::is_touching) && !self.state[id].hidden {
            let at = self.state[id].at();
            self.take_off(id, Status::Escaped);
            self.tell(|| Event::Escaped { piece: id, at });
        }
    }

    /// Ruling: those who stayed where they were count as having rushed there.
    #[cold]
    pub(super) fn after_the_rushes(&mut self) {
        let stayed = self.board().actors().without(self.state.spent);
        for id in stayed.ids(self.game.firsts[self.state.go.index()]) {
            if !self.state[id].crippled {
                self.after_a_rush(id);
            }
        }
    }

    fn pick_up(&mut self, id: PieceId) {
        let (board, piece) = (self.board(), &self.state[id]);
        if board.carcass_lies_free() && !piece.hidden && piece.base.touches(&board.carcass()) {
            (self.state[id].carrying, self.state.carcass) = (true, Point::ZERO);
            self.tell(|| Event::PickedUp { piece: id });
        }
    }

    /// The carrier drops it when damaged. Ruling: whatever the result, and where it stands.
    #[inline]
    pub(super) fn drop_the_carcass(&mut self, id: PieceId) {
        if self.state[id].carrying {
            let at = self.state[id].at();
            (self.state[id].carrying, self.state.carcass) = (false, at);
            self.tell(|| Event::Dropped { piece: id, at });
        }
    }
}

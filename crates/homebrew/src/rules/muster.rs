//! T3: a side that has points buys its army.

use engine::{Key, Side, limits::PIECES_A_SIDE, require};
use geometry::Point;
use tabletop::{Edge, Status};

use super::{Board, BoardMut};
use crate::state::{Piece, place_of, side_of};
use crate::{Event, Homebrew, Refusal};

impl Homebrew {
    pub(crate) fn kind_called(&self, key: &Key) -> Option<u8> {
        self.rules().kinds.get_index_of(key).map(|kind| kind as u8)
    }

    /// One that is not yet on the table.
    pub(crate) fn fresh(&self, kind: u8, side: Side, status: Status) -> Piece {
        Piece { kind, status, base: self.kind(kind).footprint(Point::ZERO, Edge::of(side).inward()) }
    }
}

impl Board<'_> {
    /// Whether the side in play has anything to buy, or to think better of.
    pub(super) fn is_shopping(self) -> bool {
        let side = self.state.go;
        self.state.pieces[side].len() > self.game.names[side].len() || self.for_sale().next().is_some()
    }

    pub(crate) fn for_sale(self) -> impl Iterator<Item = u8> {
        (0..self.game.rules().kinds.len() as u8).filter(move |&kind| self.check_recruit(kind).is_ok())
    }

    /// What the scenario lists is free.
    pub(crate) fn points_left(self, side: Side) -> u32 {
        let bought = &self.state.pieces[side][self.game.names[side].len()..];
        let spent: u32 = bought.iter().map(|piece| self.game.kind(piece.kind).cost).sum();
        self.game.scenario.sides[side].budget.unwrap_or_default().saturating_sub(spent)
    }

    pub(crate) fn check_recruit(self, kind: u8) -> Result<(), Refusal> {
        let (row, army, points) =
            (self.game.kind(kind), &self.state.pieces[self.state.go], self.points_left(self.state.go));
        require(row.cost > 0, Refusal::NoSuchKind)?;
        require(row.cost <= points, Refusal::TooDear { kind, points })?;
        let (count, most) = (army.iter().filter(|piece| piece.kind == kind).count(), usize::from(row.most));
        require(count < most, Refusal::TooMany { kind, most })?;
        require(army.len() < PIECES_A_SIDE, Refusal::ArmyIsFull)
    }

    pub(super) fn check_dismiss(self, id: u16) -> Result<(), Refusal> {
        self.state.get(id).ok_or(Refusal::NoSuchPiece)?;
        require(
            side_of(id) == self.state.go && place_of(id) >= self.game.names[self.state.go].len(),
            Refusal::NotYours(id),
        )
    }
}

impl BoardMut<'_> {
    pub(super) fn recruit(&mut self, kind: u8) {
        let side = self.state.go;
        self.state.pieces[side].push(self.game.fresh(kind, side, Status::Waiting));
        self.mustered(kind, true);
    }

    pub(super) fn dismiss(&mut self, id: u16) {
        let kind = self.state.pieces[side_of(id)].remove(place_of(id)).kind;
        self.mustered(kind, false);
    }

    fn mustered(&mut self, kind: u8, is_bought: bool) {
        let (side, points) = (self.state.go, self.board().points_left(self.state.go));
        self.tell(|| Event::Mustered { side, kind, is_bought, points });
    }
}

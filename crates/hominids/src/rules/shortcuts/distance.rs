//! Questions of distance, answered with few square roots and branches.

use geometry::Inches;

use crate::rules::Board;
use crate::setup::Profile;
use crate::{Piece, PieceId};

impl Piece {
    /// Whether the gap between two bases is `limit` or less, found without a square root.
    #[inline]
    pub(crate) fn is_within(&self, limit: f64, other: &Piece) -> bool {
        let centres = limit + self.base.radius.0 + other.base.radius.0;
        self.at().distance_squared(other.at()) <= centres * centres
    }

    #[inline]
    pub(crate) fn touches(&self, other: &Piece) -> bool {
        self.is_within(Inches::TOUCH.0, other)
    }

    /// C1: whether something that goes so far from its base gets to the other's.
    #[inline]
    pub(crate) fn reaches(&self, distance: Inches, other: &Piece) -> bool {
        let limit = (distance + Inches::TOLERANCE).0;
        (limit >= 0.0) & self.is_within(limit, other)
    }
}

impl Board<'_> {
    /// The nearest of some pieces, with ties going to the first.
    #[inline]
    pub fn nearest(self, to: &Piece, among: &[PieceId]) -> Option<PieceId> {
        // Positive floats sort as their bits do. With the id in the lowest bits, no branch is needed.
        let pieces = self.state.pieces();
        let key = |id: &PieceId| {
            let other = &pieces[id.index()].base;
            let apart = other.at.distance(to.at()).0 + (Profile::WIDEST - other.radius.0);
            apart.to_bits() & !0xFF | u64::from(id.0)
        };
        among.iter().map(key).min().map(|key| PieceId(key as u8))
    }

    /// Whether a hominid of the side in play can hit any foe. Most foes are beyond even its best throw from a
    /// hill, which is far cheaper to find than each lob's sum.
    #[inline]
    pub(in crate::rules) fn can_hit_a_foe(self, thrower: &Piece) -> bool {
        let (rules, pieces) = (self.rules(), self.state.pieces());
        let farthest =
            self.carry(rules.lob_die, self.arm(thrower) + i32::from(rules.hill_bonus)) + Inches::TOLERANCE;
        let mut foes = self.state.roster.foes_of(self.state.go).iter().map(|foe| &pieces[foe.index()]);
        let farthest = if self.state.special.is_none() { farthest.0 } else { f64::INFINITY };
        foes.any(|foe| thrower.is_within(farthest, foe) && self.can_hit_one_that_is_near(thrower, foe))
    }

    /// Out of line, so that the search above keeps its values in registers.
    #[inline(never)]
    fn can_hit_one_that_is_near(self, thrower: &Piece, foe: &Piece) -> bool {
        self.can_hit(thrower, foe)
    }
}

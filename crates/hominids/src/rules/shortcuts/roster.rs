//! Who is on the table, kept in a form that the rules can run through quickly.

use engine::Side;
use smallvec::SmallVec;

use crate::PieceId;

/// The pieces on the table, in one list of five groups. They are so ordered that each question the rules
/// ask is one slice: a side's enemies, all that it can see, or all that anyone can.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Roster {
    ids: SmallVec<[PieceId; 16]>,
    /// Where each group starts, and where the last one ends.
    cuts: [u8; 6],
}

/// A tribe's groups are in file order, and the creatures in order of arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    FirstHidden,
    First,
    Creatures,
    Second,
    SecondHidden,
}

impl Group {
    #[inline]
    pub fn of(side: Option<Side>, hidden: bool) -> Group {
        match (side, hidden) {
            (None, _) => Group::Creatures,
            (Some(Side::First), false) => Group::First,
            (Some(Side::First), true) => Group::FirstHidden,
            (Some(Side::Second), false) => Group::Second,
            (Some(Side::Second), true) => Group::SecondHidden,
        }
    }
}

impl Roster {
    #[inline]
    fn groups(&self, first: usize, last: usize) -> &[PieceId] {
        &self.ids[usize::from(self.cuts[first])..usize::from(self.cuts[last + 1])]
    }

    #[inline]
    pub fn group(&self, group: Group) -> &[PieceId] {
        self.groups(group as usize, group as usize)
    }

    #[inline]
    pub fn all(&self) -> &[PieceId] {
        &self.ids
    }

    /// A side's hominids that are in plain sight.
    #[inline]
    pub fn tribe(&self, side: Side) -> &[PieceId] {
        self.groups(1 + 2 * side.index(), 1 + 2 * side.index())
    }

    /// The hominids and creatures that a side can attack.
    #[inline]
    pub fn foes_of(&self, side: Side) -> &[PieceId] {
        self.groups(2 - side.index(), 3 - side.index())
    }

    /// Every piece whose place is known to a side, or with `None` to everybody.
    #[inline]
    pub fn known_to(&self, side: Option<Side>) -> &[PieceId] {
        side.map_or_else(|| self.groups(1, 3), |side| self.groups(side.index(), 3 + side.index()))
    }

    pub fn insert(&mut self, group: Group, id: PieceId) {
        let before = self.group(group).partition_point(|other| group == Group::Creatures || *other < id);
        self.ids.insert(usize::from(self.cuts[group as usize]) + before, id);
        self.cuts[group as usize + 1..].iter_mut().for_each(|cut| *cut += 1);
    }

    pub fn remove(&mut self, id: PieceId) {
        if let Some(at) = self.ids.iter().position(|other| *other == id) {
            self.ids.remove(at);
            self.cuts.iter_mut().for_each(|cut| *cut -= u8::from(usize::from(*cut) > at));
        }
    }
}

/// Some of one tribe's hominids, by their places in the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TribeSet(u128);

impl TribeSet {
    pub const NOBODY: TribeSet = TribeSet(0);

    #[inline]
    pub fn only(place: u8) -> TribeSet {
        TribeSet(1_u128.checked_shl(place.into()).unwrap_or(0))
    }

    #[inline]
    pub fn has(self, place: u8) -> bool {
        self.0 & TribeSet::only(place).0 != 0
    }

    #[inline]
    pub fn add(&mut self, place: u8) {
        self.0 |= TribeSet::only(place).0;
    }

    #[inline]
    pub fn remove(&mut self, place: u8) {
        self.0 &= !TribeSet::only(place).0;
    }

    #[inline]
    pub fn without(self, others: TribeSet) -> TribeSet {
        TribeSet(self.0 & !others.0)
    }

    #[inline]
    pub fn and(self, others: TribeSet) -> TribeSet {
        TribeSet(self.0 & others.0)
    }

    /// Those who come after all of `others`.
    #[inline]
    pub fn after(self, others: TribeSet) -> TribeSet {
        TribeSet(self.0 & !u128::MAX.checked_shr(others.0.leading_zeros()).unwrap_or(0))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn is_one(self) -> bool {
        self.0 != 0 && self.0 & (self.0 - 1) == 0
    }

    #[inline]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Its members in file order, in a tribe whose first hominid is `first`.
    #[inline]
    pub fn ids(self, first: PieceId) -> impl Iterator<Item = PieceId> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            (left != 0).then(|| {
                let place = left.trailing_zeros() as u8;
                left &= left - 1;
                PieceId(first.0 + place)
            })
        })
    }
}

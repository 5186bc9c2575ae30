//! Ground to stand on, and F7's meaning of "in melee".

use engine::require;
use geometry::{Face, Gap, Inches, Rect};

use super::Board;
use crate::state::PublicState;
use crate::{Fantasy, Refusal, UnitId};

impl Fantasy {
    /// The contact that a melee needs, which is never more than the shorter face of a base.
    #[inline]
    pub(crate) fn least_contact(&self) -> Inches {
        self.rules.least_contact.min(self.rules.base_width).min(self.rules.base_depth)
    }

    /// F7: the face of `target` along which the front of `attacker` lies, if any.
    pub(super) fn front_along(&self, attacker: &Rect, target: &Rect) -> Option<Face> {
        let face = Face::ALL.into_iter().find(|&face| attacker.ahead().dot(target.outward(face)) < -0.99)?;
        let (edge, half) = (target.edge(face), attacker.width().0 / 2.0);
        // Facing each other, the edge runs from the attacker's right to its left.
        let (right, left) = (attacker.to_local(edge.from), attacker.to_local(edge.to));
        let (from, to) = (left.x.max(-half), right.x.min(half));
        let gap_at =
            |x: f64| Inches(left.lerp(right, (x - left.x) / (right.x - left.x)).y) - attacker.depth() / 2.0;
        let flush = |x: f64| Inches(gap_at(x).0.abs()).is_touching();
        (self.least_contact().within(Inches(to - from)) && flush(from) && flush(to)).then_some(face)
    }

    #[inline]
    pub(crate) fn in_melee(&self, a: &Rect, b: &Rect) -> bool {
        self.face_held(a, b).is_some() || self.face_held(b, a).is_some()
    }
}

impl PublicState {
    pub fn find_melees(&mut self, game: &Fantasy) {
        self.units.iter_mut().flatten().for_each(|unit| unit.in_melee = false);
        for id in game.board(self).melees().into_iter().flatten() {
            self[id].in_melee = true;
        }
    }
}

impl Board<'_> {
    #[inline]
    pub fn gap(self, a: UnitId, b: UnitId) -> Inches {
        self[a].base.gap(&self[b].base)
    }

    /// The enemies whose fronts lie along this unit, each with the face that it holds.
    pub fn attackers(self, id: UnitId) -> impl Iterator<Item = (UnitId, Face)> {
        let locked =
            self.state.standing(!id.side()).filter(move |(_, enemy)| enemy.in_melee && self[id].in_melee);
        locked.filter_map(move |(other, enemy)| {
            Some((other, self.game.face_held(&enemy.base, &self[id].base)?))
        })
    }

    /// The enemies along this unit's front, each with the face that it shows.
    pub fn foes(self, id: UnitId) -> impl Iterator<Item = (UnitId, Face)> {
        let locked =
            self.state.standing(!id.side()).filter(move |(_, enemy)| enemy.in_melee && self[id].in_melee);
        locked.filter_map(move |(other, enemy)| {
            Some((other, self.game.face_held(&self[id].base, &enemy.base)?))
        })
    }

    /// Whether the table and its terrain let the unit stand on `base`.
    pub fn check_ground(self, id: UnitId, base: &Rect) -> Result<(), Refusal> {
        let (at, table) = (base.at, self.game.table);
        require(table.holds(&base.bounds()), Refusal::OffTable { at: table.nearest(at) })?;
        let forbidden = self.game.terrain.forbids(self.troop(id).light, at);
        forbidden.map_or(Ok(()), |ground| Err(Refusal::Impassable { ground, at }))
    }
}

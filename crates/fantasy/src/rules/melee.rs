//! F11: who strikes, and with what advantage.

use engine::{Side, require};
use geometry::{Face, Point};

use super::{Board, special};
use crate::state::Unit;
use crate::{Attack, AttackKind, Blow, Ground, Refusal, UnitId};

impl Board<'_> {
    #[inline]
    pub(super) fn check_may_strike(self, id: UnitId) -> Result<(), Refusal> {
        special::may_strike(self.game, self.state, id, self.check_not_confused(id))
    }

    #[inline]
    pub fn check_strike_left(self, id: UnitId) -> Result<(), Refusal> {
        self.check_may_strike(id)?;
        require(!self[id].this_go.struck, Refusal::HasStruck(id))?;
        require(self.has_a_foe(id), Refusal::NotInFront { unit: id, target: None })
    }

    /// The strikes that `side` has yet to make, in file order. A unit with two enemies in front has two.
    pub fn strikes(self, side: Side) -> impl Iterator<Item = Attack> {
        let ready = move |&(id, unit): &(_, &Unit)| {
            unit.in_melee && !unit.this_go.struck && self.check_may_strike(id).is_ok()
        };
        self.state.standing(side).filter(ready).flat_map(move |(id, unit)| {
            self.foes(id).map(move |(target, face)| self.strike(id, unit.base.at, target, face))
        })
    }

    pub fn check_strike(self, id: UnitId, target: UnitId) -> Result<Attack, Refusal> {
        self.check_strike_left(id)?;
        let face = self.game.face_held(&self[id].base, &self[target].base);
        let face = face.ok_or(Refusal::NotInFront { unit: id, target: Some(target) })?;
        Ok(self.strike(id, self[id].base.at, target, face))
    }

    /// The attack that the unit would make from `from` on a face of `target`.
    pub fn strike(self, unit: UnitId, from: Point, target: UnitId, face: Face) -> Attack {
        let at = self[target].base.at;
        let flank = face != Face::Front && !self.game.terrain.in_town(at);
        self.strike_with(unit, target, self.has_the_ground(at, from), flank)
    }

    #[inline]
    pub fn strike_with(self, unit: UnitId, target: UnitId, cover: bool, flank: bool) -> Attack {
        let blow = Blow {
            dice: special::melee_dice(self.game, self.state, unit, target, self.troop(unit).melee),
            frenzy: self[unit].this_go.frenzy,
            armoured: self.troop(target).armoured,
            cover,
            flank,
        };
        Attack { unit, target, kind: AttackKind::Melee, blow }.as_changed(self)
    }

    /// In woods or a town, on a hill that the attacker is not on, or holding the bank.
    fn has_the_ground(self, defender: Point, attacker: Point) -> bool {
        let terrain = &self.game.terrain;
        let mut hills = terrain.regions(|ground| ground == Ground::Hill);
        terrain.is_in(defender, Ground::is_cover)
            || hills.any(|hills| hills.sets_apart(defender, attacker))
            || (terrain.is_in(attacker, Ground::is_crossing) && !terrain.is_in(defender, Ground::is_crossing))
    }
}

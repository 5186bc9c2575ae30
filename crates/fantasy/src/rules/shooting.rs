//! F10: who may shoot, and at what.

use engine::{Dice, require};
use geometry::Segment;

use super::{Board, special};
use crate::{Attack, AttackKind, Blow, Refusal, UnitId};

impl Board<'_> {
    /// What any shot needs of the unit, a fireball included.
    #[inline]
    pub fn check_steady(self, id: UnitId) -> Result<(), Refusal> {
        let so_far = self[id].this_go;
        let usual = require(!self[id].in_melee, Refusal::Locked(id))
            .and_then(|()| self.check_not_confused(id))
            .and_then(|()| require(so_far.moves == 0 && !so_far.arrived, Refusal::MovedSoCannotShoot(id)));
        special::may_shoot(self.game, self.state, id, usual)
    }

    #[inline]
    pub fn shot_dice(self, id: UnitId) -> Option<Dice> {
        special::shot_dice(self.game, self.state, id, self.troop(id).shoot.0)
    }

    /// The unit's dice, if it has a shot of its own left.
    #[inline]
    pub fn check_shot_left(self, id: UnitId) -> Result<Dice, Refusal> {
        let dice = self.shot_dice(id).ok_or(Refusal::CannotShoot(id))?;
        self.check_steady(id)?;
        require(self[id].this_go.shots < self.shots_allowed(id), Refusal::HasShot(id)).map(|()| dice)
    }

    pub fn check_line_of_fire(self, id: UnitId, target: UnitId) -> Result<Segment, Refusal> {
        let is_clear =
            require(self.rules.shoot_into_melee || !self[target].in_melee, Refusal::TargetInMelee(target));
        let usual = is_clear.and_then(|()| self.check_sight(id, target));
        if self.state.special.is_none() {
            return usual;
        }
        special::may_shoot_at(self.game, self.state, id, target, usual.clone().map(drop))?;
        Ok(usual.unwrap_or(Segment::new(self[id].base.at, self[target].base.at)))
    }

    /// The enemies that the unit could shoot at from where it stands.
    pub fn marks(self, id: UnitId) -> impl Iterator<Item = UnitId> {
        self.state.standing_ids(!id.side()).filter(move |&enemy| self.check_line_of_fire(id, enemy).is_ok())
    }

    pub fn may_shoot(self, id: UnitId) -> bool {
        self.check_shot_left(id).is_ok() && self.marks(id).next().is_some()
    }

    pub fn check_shot(self, id: UnitId, target: UnitId) -> Result<Attack, Refusal> {
        let dice = self.check_shot_left(id)?;
        self.check_line_of_fire(id, target)?;
        Ok(self.shot(id, target, dice))
    }

    pub fn shot(self, unit: UnitId, target: UnitId, dice: Dice) -> Attack {
        Attack {
            unit,
            target,
            kind: AttackKind::Shot,
            blow: Blow {
                armoured: self.troop(target).armoured,
                cover: self.is_in_cover(target),
                ..Blow::plain(dice)
            },
        }
        .as_changed(self)
    }
}

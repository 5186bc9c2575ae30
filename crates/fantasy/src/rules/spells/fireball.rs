//! F17: fireball.

use engine::Dice;

use crate::rules::Board;
use crate::{Attack, AttackKind, Refusal, UnitId};

impl Board<'_> {
    /// It is a shot in every way (F10), with another troop type's dice, and uses up no shot of the unit's own.
    pub fn check_fireball(self, id: UnitId, target: UnitId) -> Result<Attack, Refusal> {
        self.check_steady(id)?;
        self.check_line_of_fire(id, target)?;
        let model = self.rules.troops.get(&self.rules.fireball_shoots_as).and_then(|troop| troop.shoot.0);
        Ok(Attack { kind: AttackKind::Fireball, ..self.shot(id, target, model.unwrap_or(Dice::d(6))) })
    }
}

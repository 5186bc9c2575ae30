//! F21: a battle with no map. The players report what only their table can tell, and are believed. Dice,
//! points, scrolls and morale go through the same rules as in any other battle.

use engine::{Key, Side, Sink, require};

use super::dispatch::Checked;
use super::spells::Casting;
use super::{Board, BoardMut};
use crate::state::{Secrets, Step, Window};
use crate::{Attack, AttackKind, Blow, Effect, Event, Phase, Refusal, Report, UnitId};

impl Board<'_> {
    pub fn check_report(self, secrets: &Secrets, side: Side, report: &Report) -> Result<Checked, Refusal> {
        match *report {
            Report::Attack { unit, target, cover, flank, ref scroll } => {
                self.friend(side, unit)?;
                self.enemy(side, target)?;
                match scroll {
                    Some(scroll) => self.reported_fireball(secrets, unit, target, cover, scroll),
                    None => self.reported_attack(unit, target, cover, flank).map(Checked::Attack),
                }
            }
            Report::Panic { ref units } => {
                let lost = self.state.panic.ok_or(Refusal::NotNow)?;
                for &friend in units {
                    self.friend(side, friend)?;
                    require(self.would_panic(friend, lost), Refusal::OutranksTheLost(friend))?;
                }
                Ok(Checked::Panic(units.clone()))
            }
            Report::Hold { objective, holder } => {
                let exists = usize::from(objective) < self.game.scenario.objectives.len();
                require(exists, Refusal::NoSuchObjective)?;
                require(self.state.phase >= Phase::Movement, Refusal::NotNow)?;
                Ok(Checked::Hold { objective, holder })
            }
            Report::Moved => self.check_phase(side, Phase::Movement).map(|()| Checked::Moved),
        }
    }

    /// A shot in the Shooting phase, and a strike in the Melee phase.
    fn reported_attack(
        self,
        unit: UnitId,
        target: UnitId,
        cover: bool,
        flank: bool,
    ) -> Result<Attack, Refusal> {
        if self.state.phase == Phase::Shooting {
            self.check_phase(unit.side(), Phase::Shooting)?;
            return Ok(in_cover(self.check_shot(unit, target)?, cover));
        }
        self.check_phase(unit.side(), Phase::Melee)?;
        self.check_strike_left(unit)?;
        Ok(self.strike_with(unit, target, cover, flank))
    }

    fn reported_fireball(
        self,
        secrets: &Secrets,
        commander: UnitId,
        target: UnitId,
        cover: bool,
        scroll: &Key,
    ) -> Result<Checked, Refusal> {
        let spell = self.check_held(secrets, commander, scroll)?;
        require(self.game.spell(spell).effect == Effect::Fireball, Refusal::NotAnAttackSpell)?;
        let casting = self.check_cast(commander, spell, target, None)?;
        let fireball = casting.fireball.map(|attack| in_cover(attack, cover));
        Ok(Checked::Cast(Casting { fireball, ..casting }))
    }

    pub fn reported_holder(self, objective: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.state.held[side] & 1 << objective != 0)
    }
}

fn in_cover(attack: Attack, cover: bool) -> Attack {
    debug_assert_ne!(attack.kind, AttackKind::Melee);
    Attack { blow: Blow { cover, ..attack.blow }, ..attack }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn hold(&mut self, objective: u8, holder: Option<Side>) {
        for side in Side::BOTH {
            self.state.held[side] &= !(1 << objective);
            self.state.held[side] |= u32::from(holder == Some(side)) << objective;
        }
        self.emit(Event::Held { objective, holder });
    }

    /// F18: the enemy may answer a move that was made on the real table.
    pub fn invite_reaction(&mut self) {
        self.state.step = Step::Window(Window::MovementBegins);
    }
}

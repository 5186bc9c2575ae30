//! F16: casting, and F17: the spells.

pub(crate) mod swap;

use engine::{Side, Sink};

use self::swap::Swap;
use super::throw::Stake;
use super::{Board, BoardMut};
use crate::refusal::require;
use crate::state::{Secrets, SpellId, Step, Window};
use crate::{Attack, Effect, Event, Phase, Refusal, Rules, SwapWith, UnitId};

/// A reading of a scroll that the rules allow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Casting {
    pub commander: UnitId,
    pub spell: SpellId,
    pub target: UnitId,
    pub fireball: Option<Attack>,
    pub swap: Option<Swap>,
}

impl Rules {
    /// F17: the hits that soothe removes.
    pub fn soothed(&self, hits: u16) -> u16 {
        hits.div_ceil(self.soothe_divisor.into())
    }
}

impl Board<'_> {
    /// The attack that is declared and not yet rolled for.
    pub fn declared_attack(self) -> Option<Attack> {
        match (self.state.step, self.state.throw.as_ref()?.stake) {
            (Step::Window(Window::BeforeDice), Stake::Attack(attack)) => Some(attack),
            _ => None,
        }
    }

    /// Whether this is a moment at which `side` may cast a spell with this effect.
    #[inline]
    pub fn is_time_for(self, side: Side, effect: Effect) -> bool {
        let (state, own_go) = (self.state, self.state.go == side);
        let acting_in = |phase| own_go && state.phase == phase && state.step == Step::Acting;
        state.phase >= Phase::Movement
            && match effect {
                Effect::Swap | Effect::Swiftness => acting_in(Phase::Movement),
                Effect::Fireball | Effect::ArrowStorm => acting_in(Phase::Shooting),
                Effect::Frenzy => acting_in(Phase::Melee),
                Effect::Soothe | Effect::Luck => true,
                Effect::Confusion => !own_go && state.phase == Phase::Movement,
                Effect::Jinx => !own_go,
                Effect::Ward => !own_go && self.declared_attack().is_some(),
                Effect::Blank => false,
            }
    }

    /// Whether a die may yet be rolled for the unit in this go, for luck to fix.
    fn has_die_to_come(self, id: UnitId) -> bool {
        let (state, unit) = (self.state, &self[id]);
        if state.throw.as_ref().is_some_and(|throw| throw.unit == id) && state.step == Step::Rolled {
            return self.may_reroll();
        }
        let may_fire =
            || self.check_steady(id).is_ok() && (self.troop(id).shoot.0.is_some() || unit.scrolls() > 0);
        self.owes_test(id)
            || self.declared_attack().is_some_and(|attack| attack.target == id)
            || (state.go == id.side()
                && match state.phase {
                    Phase::Movement => true,
                    Phase::Shooting => may_fire() || self.check_strike_left(id).is_ok(),
                    Phase::Melee => self.check_strike_left(id).is_ok(),
                    _ => false,
                })
    }

    /// Whether the spell could do anything to `target`, which is on the table and of the right side.
    /// It does not matter here whether the commander holds it.
    pub fn check_target(self, commander: UnitId, effect: Effect, target: UnitId) -> Result<(), Refusal> {
        let (unit, so_far) = (&self[target], self[target].this_go);
        let once = |is_under: bool| require(!is_under, Refusal::AlreadyUnder(target, effect));
        match effect {
            Effect::Fireball => self.check_fireball(commander, target).map(drop)?,
            Effect::Soothe => require(unit.hits > 0, Refusal::NoHits(target))?,
            Effect::Frenzy => once(so_far.frenzy).and_then(|()| self.check_strike_left(target))?,
            Effect::Swiftness => {
                once(so_far.swiftness)?;
                require(!unit.in_melee, Refusal::Locked(target))?;
                require(!so_far.confusion, Refusal::Confused(target))?;
                require(!so_far.halted, Refusal::HasMoved(target))?;
            }
            Effect::Luck => require(self.has_die_to_come(target), Refusal::NoDieToCome(target))?,
            Effect::Confusion => once(so_far.confusion)?,
            Effect::ArrowStorm => {
                once(so_far.arrow_storm)?;
                require(self.troop(target).shoot.0.is_some(), Refusal::CannotShoot(target))?;
                self.check_steady(target)?;
                require(self.marks(target).next().is_some(), Refusal::NothingToShootAt(target))?;
            }
            Effect::Ward => {
                let attacked = self.declared_attack().is_some_and(|attack| attack.target == target);
                require(attacked, Refusal::NotAttacked(target))?;
            }
            Effect::Swap | Effect::Jinx | Effect::Blank => {}
        }
        match self.within(self.rules.spell_range, commander, target) {
            true => Ok(()),
            false => {
                Err(Refusal::OutOfSpellRange { distance: self.gap(commander, target), at: unit.base.at })
            }
        }
    }

    /// The units on which the commander could cast such a spell now, if he held it.
    pub fn spell_targets(self, commander: UnitId, effect: Effect) -> impl Iterator<Item = UnitId> {
        let side = if effect.targets_enemy() { !commander.side() } else { commander.side() };
        let in_time = self[commander].stands() && self.is_time_for(commander.side(), effect);
        let units = self.state.standing(side).take(if in_time { usize::MAX } else { 0 }).map(|(id, _)| id);
        units.filter(move |&target| {
            self.check_target(commander, effect, target).is_ok()
                && (effect != Effect::Swap || self.swap_partners(target).next().is_some())
        })
    }

    pub fn check_cast(
        self,
        commander: UnitId,
        spell: SpellId,
        target: UnitId,
        with: Option<SwapWith>,
    ) -> Result<Casting, Refusal> {
        let (side, effect) = (commander.side(), self.game.spell(spell).effect);
        require(self.is_time_for(side, effect), Refusal::SpellNotNow(effect))?;
        if effect.targets_enemy() { self.enemy(side, target) } else { self.friend(side, target) }?;
        self.check_target(commander, effect, target)?;
        let swap = match (effect, with) {
            (Effect::Swap, Some(with)) => Some(self.check_swap(target, with)?),
            (Effect::Swap, None) => return Err(Refusal::SwapNeedsTwo),
            (_, Some(_)) => return Err(Refusal::OnlySwapsTakeTwo),
            (_, None) => None,
        };
        let fireball =
            (effect == Effect::Fireball).then(|| self.check_fireball(commander, target)).transpose()?;
        Ok(Casting { commander, spell, target, fireball, swap })
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn cast(
        &mut self,
        secrets: &mut Secrets,
        Casting { commander, spell, target, fireball, swap }: Casting,
    ) {
        let effect = self.game.spell(spell).effect;
        secrets.take(commander, spell);
        if let Some(reader) = &mut self.state[commander].commander {
            reader.scrolls -= 1;
        }
        if S::LISTENING {
            let (spell, other) = (self.game.spell_key(spell).clone(), swap.map(|swap| swap.other));
            self.emit(Event::Cast { commander, spell, effect, target, other });
        }
        let unit = &mut self.state[target];
        match effect {
            Effect::Frenzy => unit.this_go.frenzy = true,
            Effect::Swiftness => unit.this_go.swiftness = true,
            Effect::Confusion => unit.this_go.confusion = true,
            Effect::ArrowStorm => unit.this_go.arrow_storm = true,
            Effect::Luck => unit.this_go.luck = unit.this_go.luck.saturating_add(1),
            Effect::Jinx => unit.jinxes = unit.jinxes.saturating_add(1),
            Effect::Soothe => self.soothe(target),
            Effect::Ward => self.ward(),
            Effect::Fireball => fireball.into_iter().for_each(|attack| self.declare(attack)),
            Effect::Swap => swap.into_iter().for_each(|swap| self.begin_swap(target, swap)),
            Effect::Blank => {}
        }
    }

    fn soothe(&mut self, unit: UnitId) {
        let removed = self.game.rules.soothed(self.state[unit].hits);
        self.state[unit].hits -= removed;
        self.emit(Event::Soothed { unit, removed, carried: self.state[unit].hits });
    }

    /// No die is rolled, so the attack uses no luck or jinx.
    fn ward(&mut self) {
        if let Some(attack) = self.board().declared_attack() {
            self.emit(Event::Warded { attack });
            (self.state.throw, self.state.step) = (None, Step::Acting);
        }
    }
}

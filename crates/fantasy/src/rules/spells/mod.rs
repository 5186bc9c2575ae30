//! F16: casting, and F17: when each spell is cast. What else F17 says of a spell is in its own file.

mod arrow_storm;
mod confusion;
mod fireball;
mod frenzy;
mod luck_and_jinx;
mod soothe;
pub(crate) mod swap;
mod swiftness;
mod ward;

use engine::{Key, Side, Sink, require};

use self::swap::Swap;

use geometry::Inches;
use language::Member;

use super::{Board, BoardMut, special};
use crate::state::{Secrets, SpellId, Step};
use crate::{Attack, Effect, Event, Phase, Refusal, SwapWith, UnitId};

/// The most moves, or shots, that anything gives a unit.
const MOST_IN_A_GO: u8 = 9;

/// A reading of a scroll that the rules allow.
#[derive(Clone, Copy, Debug)]
pub struct Casting {
    pub commander: UnitId,
    pub spell: SpellId,
    pub target: UnitId,
    pub fireball: Option<Attack>,
    pub swap: Option<Swap>,
}

impl Board<'_> {
    /// F17: each spell has its time.
    #[inline]
    fn is_time_for(self, side: Side, effect: Effect) -> bool {
        let (state, own_go) = (self.state, self.state.go == side);
        let acting_in = |phase| own_go && state.phase == phase && state.step == Step::Acting;
        state.phase >= Phase::Movement
            && match effect {
                Effect::Swap | Effect::Swiftness | Effect::Special => acting_in(Phase::Movement),
                Effect::Fireball | Effect::ArrowStorm => acting_in(Phase::Shooting),
                Effect::Frenzy => acting_in(Phase::Melee),
                Effect::Soothe | Effect::Luck => true,
                Effect::Confusion => !own_go && state.phase == Phase::Movement,
                Effect::Jinx => !own_go,
                Effect::Ward => !own_go && self.declared_attack().is_some(),
                Effect::Blank => false,
            }
    }

    /// F16: a spell that could have no effect cannot be cast.
    fn check_effect(self, commander: UnitId, effect: Effect, target: UnitId) -> Result<(), Refusal> {
        match effect {
            Effect::Fireball => self.check_fireball(commander, target).map(drop),
            Effect::Soothe => self.check_soothe(target),
            Effect::Frenzy => self.check_frenzy(target),
            Effect::Swiftness => self.check_swiftness(target),
            Effect::Luck => self.check_luck(target),
            Effect::Confusion => self.check_confusion(target),
            Effect::ArrowStorm => self.check_arrow_storm(target),
            Effect::Ward => self.check_ward(target),
            Effect::Special => require(target == commander, Refusal::OnlyOnItsReader),
            Effect::Swap | Effect::Jinx | Effect::Blank => Ok(()),
        }
    }

    /// F16: the target must be within range of the commander's unit. He need not see it.
    fn check_spell_range(self, commander: UnitId, spell: SpellId, target: UnitId) -> Result<(), Refusal> {
        let range = self.spell_range(commander, spell);
        if self.within(range, commander, target) {
            return special::may_cast(self.game, self.state, commander, Member(spell.0), target, Ok(()));
        }
        Err(Refusal::OutOfSpellRange {
            distance: self.gap(commander, target),
            range,
            at: self[target].base.at,
        })
    }

    pub fn spell_range(self, commander: UnitId, spell: SpellId) -> Inches {
        special::spell_range(self.game, self.state, commander, Member(spell.0), self.rules.spell_range)
    }

    /// Whether this very scroll reaches. Special rules can tell apart two that have one effect.
    pub fn spell_reaches(self, commander: UnitId, spell: SpellId, target: UnitId) -> bool {
        self.state.special.is_none() || self.check_spell_range(commander, spell, target).is_ok()
    }

    #[inline]
    fn some_spell_reaches(self, commander: UnitId, effect: Effect, target: UnitId) -> bool {
        if self.state.special.is_none() {
            return self.within(self.rules.spell_range, commander, target);
        }
        let mut alike = (0..).zip(self.rules.spells.values()).filter(|(_, spell)| spell.effect == effect);
        alike.any(|(row, _)| self.spell_reaches(commander, SpellId(row), target))
    }

    /// F16: a commander reads only a scroll that he holds.
    pub fn check_held(self, secrets: &Secrets, commander: UnitId, key: &Key) -> Result<SpellId, Refusal> {
        secrets.of(commander).find(|&held| self.game.spell_key(held) == key).ok_or(Refusal::NotHeld)
    }

    /// The units on which the commander could cast such a spell now, if he held it.
    pub fn spell_targets(self, commander: UnitId, effect: Effect) -> impl Iterator<Item = UnitId> {
        let side = if effect.targets_enemy() { !commander.side() } else { commander.side() };
        let in_time = self[commander].stands() && self.is_time_for(commander.side(), effect);
        let units = self.state.standing(side).take(if in_time { usize::MAX } else { 0 }).map(|(id, _)| id);
        units.filter(move |&target| {
            self.check_effect(commander, effect, target).is_ok()
                && self.some_spell_reaches(commander, effect, target)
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
        self.check_effect(commander, effect, target)?;
        self.check_spell_range(commander, spell, target)?;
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
    /// F16: each scroll works once, and reading it costs no point.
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
        special::cast(self.game, self.state, commander, Member(spell.0), target);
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
            Effect::Blank | Effect::Special => {}
        }
    }
}

//! F10 and F11: from the dice of an attack to its hits. The sums need no table, so a tracker can use them.

use engine::{Dice, Sink};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::throw::{Stake, Throw};
use super::{Board, BoardMut, special};
use crate::state::{Faces, Step, Window};
use crate::{Event, Rules, UnitId};

/// One unit's attack on another, as it stood when it was declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Attack {
    pub unit: UnitId,
    pub target: UnitId,
    pub kind: AttackKind,
    pub blow: Blow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AttackKind {
    Shot,
    Fireball,
    Melee,
}

/// Everything that decides an attack's hits, apart from the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Blow {
    pub dice: Dice,
    pub frenzy: bool,
    pub armoured: bool,
    /// Cover from a shot, or the ground in melee.
    pub cover: bool,
    /// A flank or the rear.
    pub flank: bool,
}

/// The sum behind an attack's hits, a stage at a time. A stage that does not apply is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Tally {
    /// The dice, with frenzy and the troop's modifier, and never below 0.
    pub rolled: u16,
    pub after_armour: Option<u16>,
    pub after_cover: Option<u16>,
    pub hits: u16,
}

impl Blow {
    pub const fn plain(dice: Dice) -> Blow {
        Blow { dice, frenzy: false, armoured: false, cover: false, flank: false }
    }

    /// The hits from dice that add up to `pips`.
    ///
    /// ```
    /// use fantasy::{Blow, Rules};
    ///
    /// let rules = Rules::default();
    /// let lances = Blow { armoured: true, flank: true, ..Blow::plain(rules.troops["knights"].melee) };
    /// assert_eq!(lances.tally(&rules, 3).hits, 6);
    /// ```
    #[inline]
    pub fn tally(self, rules: &Rules, pips: u16) -> Tally {
        let times = |applies: bool, multiplier: u8| if applies { u16::from(multiplier) } else { 1 };
        let rolled = (pips * times(self.frenzy, rules.frenzy_multiplier))
            .saturating_add_signed(self.dice.bonus.into());
        let (mut armour, mut cover) = (self.armoured, self.cover);
        if armour && cover && !rules.halvings_stack {
            armour = rules.armour_divisor >= rules.cover_divisor;
            cover = !armour;
        }
        let after_armour = armour.then(|| rolled.div_ceil(rules.armour_divisor.into()));
        let halved = after_armour.unwrap_or(rolled);
        let after_cover = cover.then(|| halved.div_ceil(rules.cover_divisor.into()));
        let hits = after_cover.unwrap_or(halved) * times(self.flank, rules.flank_multiplier);
        Tally { rolled, after_armour, after_cover, hits }
    }
}

impl Attack {
    /// With what special rules say of armour, cover and flanks.
    #[inline]
    pub(crate) fn as_changed(self, Board { game, state, .. }: Board) -> Attack {
        let (Attack { unit, target, blow, .. }, is_shot) = (self, self.kind != AttackKind::Melee);
        let armoured = special::armour_counts(game, state, target, unit, is_shot, blow.armoured);
        let cover = special::cover_counts(game, state, target, unit, is_shot, blow.cover);
        let flank = !is_shot && special::flank_counts(game, state, target, unit, blow.flank);
        Attack { blow: Blow { armoured, cover, flank, ..blow }, ..self }
    }
}

#[inline]
pub(crate) fn pips(dice: &[u8]) -> u16 {
    dice.iter().map(|&die| u16::from(die)).sum()
}

impl Board<'_> {
    /// The attack that is declared and not yet rolled for.
    pub fn declared_attack(self) -> Option<Attack> {
        match (self.state.step, self.state.throw.as_ref()?.stake) {
            (Step::Window(Window::BeforeDice), Stake::Attack(attack)) => Some(attack),
            _ => None,
        }
    }

    pub fn is_attacked(self, id: UnitId) -> bool {
        self.declared_attack().is_some_and(|attack| attack.target == id)
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// The attack is spent from this moment, even if it is warded.
    pub fn declare(&mut self, attack: Attack) {
        let so_far = &mut self.state[attack.unit].this_go;
        match attack.kind {
            AttackKind::Shot => so_far.shots += 1,
            AttackKind::Melee => so_far.struck = true,
            AttackKind::Fireball => {}
        }
        let Attack { unit, target, blow: Blow { dice, cover, flank, .. }, .. } = attack;
        let is_taken_over = match attack.kind {
            AttackKind::Melee => {
                special::strike(self.game, self.state, unit, target, Some(dice), Some(cover), Some(flank))
            }
            _ => special::shoot(self.game, self.state, unit, target, Some(dice), Some(cover)),
        };
        if !is_taken_over {
            self.roll_for(attack);
        }
    }

    pub(super) fn roll_for(&mut self, attack: Attack) {
        self.emit(Event::Declared { attack });
        self.state.throw = Some(Throw::new(attack.unit, attack.blow.dice, Stake::Attack(attack)));
        self.state.step = Step::Window(Window::BeforeDice);
    }

    pub(super) fn settle_attack(&mut self, attack: Attack, dice: Faces) {
        let rules = &self.game.rules;
        if attack.blow.backfires(rules, &dice) {
            return self.begin_backfire(attack);
        }
        let (mut tally, is_shot) = (attack.blow.tally(rules, pips(&dice)), attack.kind != AttackKind::Melee);
        let usual = tally.hits;
        tally.hits = special::hits_scored(self.game, self.state, attack.unit, attack.target, is_shot, usual);
        special::attacked(self.game, self.state, attack.unit, attack.target, tally.hits, is_shot);
        let carried = self.take_hits(attack.target, tally.hits);
        self.emit(Event::Hit { attack, dice, tally, carried });
        self.remove_if_spent(attack.target);
    }
}

//! The one procedure that every die of a unit goes through, so that luck, jinx and re-rolls (F14, F17)
//! meet in one place. Each die is fixed by luck, or else by a jinx, or else rolled. When all are down,
//! the owner may re-roll any that is not jinxed, and a re-roll is a die like any other.

use engine::{Dice, Sink};

use super::spells::swap::Swap;
use super::{Board, BoardMut};
use crate::state::{Faces, Step};
use crate::{Attack, Event, Fixed, UnitId};

/// The dice that one unit rolls for one thing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Throw {
    pub unit: UnitId,
    pub stake: Stake,
    pub dice: Dice,
    pub faces: Faces,
    pub fixed: [Option<Fixed>; Dice::MOST as usize],
    /// The die that is being rolled again.
    pub rerolling: Option<u8>,
}

/// What a throw decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stake {
    Attack(Attack),
    Backfire(Attack),
    Test,
    Swap(Swap),
}

impl Throw {
    pub fn new(unit: UnitId, dice: Dice, stake: Stake) -> Throw {
        Throw { unit, stake, dice, faces: Faces::new(), fixed: Default::default(), rerolling: None }
    }

    /// The dice that a command point could re-roll.
    pub fn free_dice(&self) -> impl Iterator<Item = u8> {
        (0..self.faces.len() as u8).filter(|&die| self.fixed[usize::from(die)] != Some(Fixed::Jinx))
    }

    /// The unit, other than the one that rolls, that the throw concerns.
    pub fn other(&self) -> Option<UnitId> {
        match self.stake {
            Stake::Attack(attack) | Stake::Backfire(attack) => Some(attack.target),
            Stake::Swap(swap) => Some(swap.other),
            Stake::Test => None,
        }
    }
}

impl<'a> Board<'a> {
    pub fn throw(self) -> &'a Throw {
        self.state.throw.as_ref().expect("a step that concerns dice has a throw")
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn land_die(&mut self, face: u8, fixed: Option<Fixed>) {
        let Some(throw) = &mut self.state.throw else { return };
        let (unit, faces, rerolled) = (throw.unit, throw.dice.faces, throw.rerolling.take());
        let die = rerolled.unwrap_or(throw.faces.len() as u8);
        match throw.faces.get_mut(usize::from(die)) {
            Some(old) => *old = face,
            None => throw.faces.push(face),
        }
        throw.fixed[usize::from(die)] = fixed;
        if throw.faces.len() == usize::from(throw.dice.count) {
            self.state.step = Step::Rolled;
        }
        self.emit(Event::DieFell { unit, die, face, faces, fixed, reroll: rerolled.is_some() });
    }

    pub(super) fn settle_throw(&mut self) {
        self.state.step = Step::Acting;
        let Some(Throw { unit, stake, faces, .. }) = self.state.throw.take() else { return };
        match stake {
            Stake::Attack(attack) => self.settle_attack(attack, faces),
            Stake::Backfire(attack) => self.settle_backfire(attack, faces),
            Stake::Test => self.settle_test(unit, faces),
            Stake::Swap(swap) => self.settle_swap(unit, swap, faces[0]),
        }
        self.end_if_decided();
    }
}

//! A rule's dice and cards. Each is a plain die to the game, so that it can be typed, and its odds walked.

use crate::{
    Program, Value,
    code::{Chance, Op, Stop},
    memory::{Frame, Memory},
};

/// The roll or draw that a frame stands at.
pub struct Throw {
    pub chance: Chance,
    pub phrase: u16,
    pub count: u8,
    pub faces: u8,
    bonus: i8,
    /// What each die of a pool needs to show.
    pub needs: i32,
    /// For a lot, which of its items each face means.
    pub items: Vec<u8>,
}

impl Throw {
    pub fn of(program: &Program, memory: &Memory, frame: &Frame) -> Option<Throw> {
        let Op::Stop(Stop::Chance(chance, phrase)) = program.code[usize::from(frame.at)] else { return None };
        let operands = frame.peek(program.phrases[usize::from(phrase)].holes.len() + chance.operands());
        let operand = operands[0];
        let mut throw = Throw { chance, phrase, count: 1, faces: 0, bonus: 0, needs: 0, items: Vec::new() };
        match (chance, operand) {
            (Chance::Pool, _) => {
                throw.count = (operand.number() as u8).min(crate::limits::POOL);
                if let Value::Dice(die) = operands[1] {
                    (throw.faces, throw.needs) =
                        (die.faces, operands[2].number().ceil() as i32 - i32::from(die.bonus));
                }
            }
            (Chance::Dice, Value::Dice(dice)) => {
                (throw.count, throw.faces, throw.bonus) = (dice.count, dice.faces, dice.bonus)
            }
            (Chance::Lot(lot), _) => {
                let lot = &program.lots[usize::from(lot)];
                let is_left = |card: &u8| {
                    lot.drawn.is_none_or(|mark| !memory.counter(program, mark, (*card).into()).is_yes())
                };
                throw.items = (0..lot.items.len() as u8).filter(is_left).collect();
                if throw.items.is_empty() {
                    throw.items = (0..lot.items.len() as u8).collect();
                }
                throw.faces = throw.items.len() as u8;
            }
            _ => throw.faces = operand.number() as u8,
        }
        Some(throw)
    }

    /// A die with one face, or none, is not rolled.
    pub fn needs_a_die(&self, frame: &Frame) -> bool {
        self.faces > 1 && frame.faces.len() < self.count.into()
    }

    /// Writes the dice so far in one way for all that would come to the same, so that their odds are walked once.
    pub fn merge(&self, faces: &mut [u8]) {
        if self.chance == Chance::Pool {
            faces
                .iter_mut()
                .for_each(|face| *face = if i32::from(*face) >= self.needs { self.faces } else { 1 });
        }
        faces.sort_unstable();
    }

    /// The result. A card is marked as drawn, and a deck that has run out is shuffled.
    pub fn settle(&self, program: &Program, memory: &mut Memory, faces: &[u8]) -> Value {
        if self.chance == Chance::Pool {
            return Value::real(faces.iter().filter(|&&face| i32::from(face) >= self.needs).count() as f64);
        }
        let pips: i32 =
            if self.faces > 1 { faces.iter().map(|&face| i32::from(face)).sum() } else { self.faces.into() };
        let Chance::Lot(lot) = self.chance else { return Value::real((pips + i32::from(self.bonus)).into()) };
        let (lot, item) =
            (&program.lots[usize::from(lot)], self.items[(pips as usize - 1) % self.items.len()]);
        match lot.drawn {
            Some(mark) if self.items.len() > 1 => {
                memory.set_counter(program, mark, item.into(), Value::Truth(true))
            }
            _ => lot.shuffle(program, memory),
        }
        lot.items[usize::from(item)]
    }
}

impl crate::code::Lot {
    pub(super) fn shuffle(&self, program: &Program, memory: &mut Memory) {
        if let Some(mark) = self.drawn {
            (0..self.items.len() as u16)
                .for_each(|card| memory.set_counter(program, mark, card, Value::Truth(false)));
        }
    }
}

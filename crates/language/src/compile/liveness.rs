//! Which slots may yet be read at each instruction. The rest are cleared at a stop, so that equal futures are equal states.

use crate::{
    Program,
    code::{Op, RoutineKind, Stop},
};

pub fn of(program: &Program) -> Vec<u64> {
    let code = &program.code;
    let mut live = vec![0_u64; code.len() + 1];
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (at, op) in code.iter().enumerate().rev() {
            let next = live[at + 1];
            let now = match *op {
                Op::Stop(Stop::End | Stop::Refuse(_)) => 0,
                Op::Jump(to) => live[usize::from(to)],
                Op::JumpUnless(to) => next | live[usize::from(to)],
                Op::Load(slot) | Op::NextPiece(slot) => next | 1 << slot,
                Op::Store(slot) => next & !(1 << slot),
                // Choices are offered nearest first.
                Op::Stop(Stop::Need(_)) => next | 0b10,
                _ => next,
            };
            has_changed |= std::mem::replace(&mut live[at], now) != now;
        }
    }
    for (index, routine) in program.routines.iter().enumerate() {
        // `us` is always kept, and so is all that a step was given, in case its replacement is switched off.
        // An action keeps its piece, whose dice all are until it ends.
        let kept = match routine.kind {
            RoutineKind::Replace(word) => program.signs[usize::from(word)].takes.len(),
            RoutineKind::Action => 1,
            _ => 0,
        };
        let end = program.routines.get(index + 1).map_or(code.len(), |next| next.start.into());
        live[routine.start.into()..end].iter_mut().for_each(|live| *live |= (2 << kept) - 1);
    }
    live
}

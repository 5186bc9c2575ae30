//! A secret is a counter that lies face down. No rule can read it until one reveals it, so nothing can depend on it by mistake.

use engine::{Side, Stream, Viewer};

use crate::{
    Host, Memory, Program, Value,
    code::Holder,
    host::{Hosted, Table},
};

#[derive(Clone, Debug)]
pub(crate) struct Secret {
    /// The counter that rules read, which is as it starts until the secret is revealed.
    pub open: u8,
    /// One that no file can name. It has the place among the `options` of the one that was chosen, from 1.
    pub sealed: u8,
    pub options: Vec<Value>,
}

impl Secret {
    /// What lies face down on a holder, if anything does.
    pub fn value(&self, program: &Program, memory: &Memory, holder: u16) -> Option<Value> {
        self.options
            .get((memory.counter(program, self.sealed, holder).number() as usize).checked_sub(1)?)
            .copied()
    }

    /// Lays a value face down. Anything that is not one of its options takes it away.
    pub fn seal(&self, program: &Program, memory: &mut Memory, holder: u16, value: Value) {
        let place = self.options.iter().position(|&option| option == value).map_or(0, |at| at + 1);
        memory.set_counter(program, self.sealed, holder, Value::real(place as f64));
    }
}

/// One that lies face down.
pub(crate) struct Sealed<'a> {
    pub secret: &'a Secret,
    pub holder: u16,
    pub keeper: Side,
    pub value: Value,
}

impl dyn Table + '_ {
    pub(crate) fn sealed(&self) -> impl Iterator<Item = Sealed<'_>> {
        let (program, memory) = (self.program(), self.memory());
        memory.changed_counters().filter_map(move |(counter, holder, _)| {
            let secret = program.secrets.iter().find(|secret| secret.sealed == counter)?;
            let keeper = match program.counters[usize::from(counter)].holder {
                Holder::Side => *Side::BOTH.get(usize::from(holder))?,
                _ => self.figure(holder).side?,
            };
            Some(Sealed { secret, holder, keeper, value: secret.value(program, memory, holder)? })
        })
    }
}

impl Program {
    /// Whether a side can have cards in its hand, or counters face down.
    pub fn has_secrets(&self) -> bool {
        !self.cards.is_empty() || !self.secrets.is_empty()
    }
}

/// How many counters a side has face down.
pub fn sealed_by<H: Host>(game: &H, state: &H::Public, side: Side) -> usize {
    (&Hosted(game, state) as &dyn Table).sealed().filter(|it| it.keeper == side).count()
}

/// Puts any of its options in place of each secret that the viewer cannot see.
pub fn guess_secrets<H: Host>(game: &H, state: &mut H::Public, viewer: Viewer, stream: &mut Stream) {
    let (table, program): (&dyn Table, _) = (&Hosted(game, state), game.program());
    let unseen: Vec<_> =
        table.sealed().filter(|it| !viewer.is(it.keeper)).map(|it| (it.secret.clone(), it.holder)).collect();
    let Some(memory) = H::memory_mut(state) else { return };
    for (secret, holder) in unseen {
        secret.seal(program, memory, holder, secret.options[stream.below(secret.options.len())]);
    }
}

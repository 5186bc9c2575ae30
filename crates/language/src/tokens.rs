//! The counters and marks of special rules, as a scenario writes them.

use engine::{Flaw, Key, Side};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Memory, Program, Type, Value,
    code::{Counter, Holder},
    memory::pair,
};

/// The counters and marks of special rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Tokens {
    /// Whether special rules have already had their say as the first phase begins.
    pub under_way: bool,
    /// For each special rule, each counter's values: by piece in the order of this file, by side, or by card. A mark
    /// is 1 or 0, and a piece, a side or a word is its place in its order, from 1.
    pub counters: IndexMap<Key, IndexMap<Key, Vec<i32>>>,
}

impl Tokens {
    /// Those of a position whose pieces are written in the order of `ids`, unless a rule has something left to do.
    pub fn of(program: &Program, memory: Option<&Memory>, ids: &[u16]) -> Option<Tokens> {
        let Some(memory) = memory else { return Some(Tokens::default()) };
        let mut tokens = Tokens { under_way: true, counters: IndexMap::new() };
        for (index, counter) in (0..).zip(&program.counters) {
            let mut values: Vec<Value> =
                holders(program, index, ids).map(|holder| memory.counter(program, index, holder)).collect();
            while values.pop_if(|last| *last == counter.start).is_some() {}
            let written = |value: Value| match value {
                Value::Truth(truth) => truth.into(),
                Value::Piece(id) => ids.iter().position(|&known| known == id).map_or(0, |at| at as i32 + 1),
                Value::Side(side) => side.index() as i32 + 1,
                Value::Word(word) => i32::from(word) + 1,
                _ => value.number() as i32,
            };
            if !values.is_empty() {
                let of_its_file = tokens.counters.entry(Key::new(file_of(program, counter))).or_default();
                of_its_file.insert(Key::new(&counter.name), values.into_iter().map(written).collect());
            }
        }
        (!memory.has_work()).then_some(tokens)
    }

    /// What a battle with these pieces starts with. Those of a special rule that it does not have are left out.
    pub fn memory(&self, program: &Program, ids: &[u16]) -> Result<Option<Box<Memory>>, Flaw> {
        let mut memory = Memory::default();
        memory.deaf = self.under_way;
        for (file, counters) in
            self.counters.iter().filter(|(file, _)| program.files.iter().any(|known| **known == ***file))
        {
            let own =
                || (0..).zip(&program.counters).filter(|(_, counter)| file_of(program, counter) == &**file);
            for (name, values) in counters {
                let path = format!("tokens.counters.{file}.{name}");
                let found = own().find(|(_, counter)| Key::new(&counter.name) == *name);
                let (index, counter) = found
                    .ok_or_else(|| Flaw::unknown(&path, "counter", name, own().map(|(_, it)| &it.name)))?;
                let holders: Vec<u16> = holders(program, index, ids).collect();
                if values.len() > holders.len() {
                    return Err(Flaw::new(
                        path,
                        format!("`{name}` has {} values, and room for {}", values.len(), holders.len()),
                    ));
                }
                for (holder, &written) in holders.into_iter().zip(values) {
                    let at = usize::try_from(written).ok().and_then(|at| at.checked_sub(1));
                    let value = match counter.of {
                        Type::Truth => Some(Value::Truth(written != 0)),
                        Type::Piece => at.and_then(|at| ids.get(at)).map(|&id| Value::Piece(id)),
                        Type::Side => at.and_then(|at| Side::BOTH.get(at)).map(|&side| Value::Side(side)),
                        Type::Word(list) => at
                            .filter(|&at| at < program.lists[usize::from(list)].words.len())
                            .map(|at| Value::Word(at as u8)),
                        _ => Some(Value::real(written.into())),
                    };
                    memory.set_counter(program, index, holder, value.unwrap_or_default());
                }
            }
        }
        Ok((!program.is_empty()).then(|| Box::new(memory)))
    }
}

fn file_of<'a>(program: &'a Program, counter: &Counter) -> &'a str {
    &program.files[usize::from(program.rules[usize::from(counter.rule)].file)]
}

fn holders(program: &Program, counter: u8, ids: &[u16]) -> impl Iterator<Item = u16> {
    let cards =
        || program.lots.iter().find(|lot| lot.drawn == Some(counter)).map_or(0, |lot| lot.items.len() as u16);
    match program.counters[usize::from(counter)].holder {
        Holder::Piece => ids.to_vec(),
        Holder::Side => vec![0, 1],
        Holder::Table => vec![0],
        Holder::Pair => ids.iter().flat_map(|&one| ids.iter().map(move |&other| pair(one, other))).collect(),
        Holder::Card => (0..cards()).collect(),
    }
    .into_iter()
}

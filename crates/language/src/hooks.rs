//! Where a game's own rules let special ones in. They call these through the functions that their vocabulary makes.

use smallvec::SmallVec;

use crate::{
    Host, Objection, Typed, Value,
    code::{Hooks, Stop},
    host::{Hosted, Table},
    machine::evaluate,
    memory::Frame,
};

/// What a permission gives.
pub type Leave<H> = Result<(), <H as engine::Game>::Refusal>;

/// One of a game's dice, by its word and what that is given.
pub struct DieDue {
    pub(crate) word: u8,
    pub(crate) given: SmallVec<[Value; 4]>,
}

impl DieDue {
    pub fn new(word: u8, given: &[Value]) -> DieDue {
        DieDue { word, given: given.into() }
    }
}

#[inline]
fn hooks_on<H: Host>(game: &H, word: u8) -> &Hooks {
    &game.program().hooks[usize::from(word)]
}

/// The side of the first thing given, or else the side in play.
fn us(table: &dyn Table, given: &[Value]) -> engine::Side {
    given.first().and_then(|&first| table.side_of(first)).unwrap_or_else(|| table.now().1)
}

/// A frame for each of the routines whose rules are on.
pub(crate) fn frames<'a>(
    table: &'a dyn Table,
    routines: &'a [u16],
    given: &'a [Value],
) -> impl DoubleEndedIterator<Item = Frame> + 'a {
    let program = table.program();
    let is_on = move |routine: &&u16| !table.memory().is_off(program.routines[usize::from(**routine)].rule);
    routines.iter().filter(is_on).map(move |&routine| Frame::new(program, routine, us(table, given), given))
}

/// The value after each change in turn, and why it is no, if a change made it so.
fn changed(table: &dyn Table, word: u8, given: &[Value], mut value: Value) -> (Value, Option<Objection>) {
    let (program, slot, mut objection) = (table.program(), given.len() + 1, None);
    let is_permission = program.signs[usize::from(word)].role == crate::Role::Permission;
    for mut frame in frames(table, &program.hooks[usize::from(word)].after, given) {
        frame.values[slot] = value;
        let stop = evaluate(table, &mut frame, true);
        let was = std::mem::replace(&mut value, frame.values[slot]);
        if is_permission && matches!(stop, Stop::Refuse(_)) {
            value = Value::Truth(false);
        }
        if is_permission && was.is_yes() && !value.is_yes() {
            objection = Some(Objection::of(program, &frame, stop));
        }
    }
    (value, objection)
}

/// A value that a file has declared, with any changes to it.
pub(crate) fn own_value(table: &dyn Table, word: u8, given: &[Value]) -> Value {
    let program = table.program();
    let mut frame = Frame::new(program, program.hooks[usize::from(word)].usual, us(table, given), given);
    evaluate(table, &mut frame, false);
    let usual = frame.values[given.len() + 1];
    if program.waits_on(word) { changed(table, word, given, usual).0 } else { usual }
}

#[inline(never)]
pub fn quantity<H: Host, T: Typed + Copy>(
    game: &H,
    state: &H::Public,
    word: u8,
    given: &[Value],
    usual: T,
) -> T {
    if H::memory(state).is_none() {
        return usual;
    }
    T::of(changed(&Hosted(game, state), word, given, usual.value()).0).unwrap_or(usual)
}

/// `None` if the game's own answer stands.
#[inline(never)]
pub fn permission<H: Host>(
    game: &H,
    state: &H::Public,
    word: u8,
    given: &[Value],
    usual: bool,
) -> Option<Leave<H>> {
    H::memory(state)?;
    match changed(&Hosted(game, state), word, given, usual.value()) {
        (Value::Truth(true), _) => Some(Ok(())),
        (_, objection) => objection.filter(|_| usual).map(|objection| Err(objection.into())),
    }
}

/// Rules hear of it once the game is next at rest.
#[inline(never)]
pub fn moment<H: Host>(game: &H, state: &mut H::Public, word: u8, given: &[Value]) {
    let after = &hooks_on(game, word).after;
    let heard: SmallVec<[Frame; 2]> = frames(&Hosted(game, state), after, given).collect();
    if let Some(memory) = H::memory_mut(state).filter(|memory| !memory.deaf) {
        memory.heard.extend(heard);
    }
}

/// Whether rules have taken the step over, to replace it or to take it later. If not, the game takes it now.
#[inline(never)]
pub fn step<H: Host>(game: &H, state: &mut H::Public, word: u8, given: &[Value]) -> bool {
    let (hooks, table) = (hooks_on(game, word), &Hosted(game, state));
    if H::memory(state).is_none_or(|memory| memory.deaf) {
        return false;
    }
    let applies = |mut frame: Frame| (evaluate(table, &mut frame, false) == Stop::Commit).then_some(frame);
    let replacement = frames(table, &hooks.instead, given).find_map(applies);
    let before: Vec<Frame> = frames(table, &hooks.before, given).rev().collect();
    let needs_a_frame = !before.is_empty() || word >= game.program().natives;
    let usual = || frames(table, &[hooks.usual], given).next().filter(|_| needs_a_frame);
    let itself = replacement.or_else(usual);
    let is_taken_over = itself.is_some();
    let all: Vec<Frame> = frames(table, &hooks.after, given).rev().chain(itself).chain(before).collect();
    if let Some(memory) = H::memory_mut(state) {
        memory.frames.extend(all);
    }
    is_taken_over
}

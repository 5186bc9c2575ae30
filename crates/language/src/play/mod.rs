//! Moves a game on when it has special rules. Its `next`, `execute`, `resolve_roll` and the rest call these.

mod chance;
mod driver;

use engine::{Next, Purpose, Roll, Sink};

use crate::{
    Allowed, Host, Memory,
    code::rule_id,
    hooks::frames,
    host::{Hosted, Table},
    limits,
    memory::{Cause, DieInHand, Trouble, Wait},
    orders::Decision,
    words::Happening,
};
pub(crate) use chance::Throw;
use driver::Driver;

/// The words that say what each is for come from [`present::purpose`](crate::present::purpose).
static PURPOSES: [Purpose; 2 * limits::RULES] = {
    let mut purposes = [const { Purpose::open("a special rule", rule_id(0)) }; 2 * limits::RULES];
    let mut rule = 0;
    while rule < 2 * limits::RULES {
        purposes[rule].rule = rule_id(rule as u8);
        rule += 1;
    }
    purposes
};

/// The step that is due, if it is a special rule's.
#[inline(always)]
pub fn next<Draw>(memory: Option<&Memory>) -> Option<Next<Draw>> {
    Some(match memory?.waiting? {
        Wait::Decide(side) => Next::Decide(side),
        Wait::Roll { faces, roller, rule } => {
            Next::Roll(Roll { faces, roller: Some(roller), purpose: &PURPOSES[usize::from(rule)] })
        }
    })
}

/// Call it when the game has opened its first phase, in place of [`settle`].
pub fn start<H: Host>(game: &H, state: &mut H::Public, events: &mut impl Sink<H::Event>) {
    H::memory_mut(state).into_iter().for_each(|memory| memory.deaf = false);
    settle(game, state, events);
}

/// Call it after each of the game's own steps. It runs whatever that set off, as far as the next die or decision.
#[inline(always)]
pub fn settle<H: Host, S: Sink<H::Event>>(game: &H, state: &mut H::Public, events: &mut S) {
    if H::memory(state).is_some() {
        run_aloud(game, state, events);
    }
}

#[cold]
#[inline(never)]
fn run_aloud<H: Host, S: Sink<H::Event>>(game: &H, state: &mut H::Public, events: &mut S) {
    let mut told = Vec::new();
    run(game, state, &mut told, S::LISTENING);
    told.into_iter().for_each(|event| events.emit(event));
}

/// A rule that goes wrong is switched off, and the step is taken again without it.
#[inline(never)]
fn run<H: Host>(game: &H, state: &mut H::Public, events: &mut Vec<H::Event>, is_listening: bool) {
    let mut troubles = count_a_stop(game, state);
    while H::memory(state).is_some_and(Memory::has_work) || !troubles.is_empty() {
        for trouble in troubles.drain(..) {
            H::memory_mut(state).into_iter().for_each(|memory| memory.troubles.push(trouble));
            events.push(Happening::trouble(&Hosted(game, state), trouble).into());
        }
        let (before, told) = (state.clone(), events.len());
        match Driver::new(game, state, events, is_listening).run() {
            Ok(()) => return,
            Err(found) => troubles = found,
        }
        *state = before;
        events.truncate(told);
    }
}

/// Finds a turn that will never end, as when a change makes every scrap a tie.
fn count_a_stop<H: Host>(game: &H, state: &mut H::Public) -> Vec<Trouble> {
    let turn = game.now(state).0;
    let Some(memory) = H::memory_mut(state).filter(|memory| !memory.held) else { return Vec::new() };
    let stops = if memory.stops.0 == turn { memory.stops.1 + 1 } else { 0 };
    memory.stops = (turn, stops % limits::STOPS);
    if stops < limits::STOPS {
        Vec::new()
    } else {
        driver::blame(game.program(), memory, memory.top(), Cause::EndlessTurn)
    }
}

/// Whether special rules took the die, which is theirs or one that they wait on. If not, the game applies it.
#[inline(always)]
pub fn takes_die<H: Host>(game: &H, state: &mut H::State, face: u8) -> bool {
    H::memory(H::public(state)).is_some() && take_die(game, state, face)
}

#[cold]
#[inline(never)]
fn take_die<H: Host>(game: &H, state: &mut H::State, face: u8) -> bool {
    let Next::Roll(Roll { faces, .. }) = game.next(state) else { return false };
    let state = H::public_mut(state);
    if let Some(memory) = H::memory_mut(state).filter(|memory| memory.is_waiting()) {
        let walked =
            memory.top().filter(|_| memory.held).and_then(|top| Throw::of(game.program(), memory, top));
        if let Some(frame) = memory.running().last_mut() {
            frame.faces.push(face);
            walked.inspect(|throw| throw.merge(&mut frame.faces));
        }
        return true;
    }
    let Some(due) = game.die(state) else { return false };
    let table = &Hosted(game, state);
    let frames: Vec<_> =
        frames(table, &table.program().hooks[usize::from(due.word)].after, &due.given).rev().collect();
    if frames.is_empty() {
        return false;
    }
    let die = DieInHand { word: due.word, face, faces, frames };
    H::memory_mut(state).map(|memory| memory.die = Some(die)).is_some()
}

/// Takes an order that [`orders::check`](crate::orders::check) has allowed. [`settle`] then carries it out.
#[cold]
#[inline(never)]
pub fn execute<H: Host, S: Sink<H::Event>>(
    game: &H,
    state: &mut H::Public,
    allowed: Allowed,
    events: &mut S,
) {
    if S::LISTENING {
        events.emit(Happening::decided(&Hosted(game, state), &allowed).into());
    }
    let Some(memory) = H::memory_mut(state) else { return };
    if !matches!(allowed.decision, Decision::Begin(_)) {
        memory.running().pop();
    }
    memory.running().push(allowed.frame);
}

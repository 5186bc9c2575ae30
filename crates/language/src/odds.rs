//! The exact odds of a special action, walked through the rules as any attack's are.

use engine::{
    Flaw, Game, Side, Viewer,
    odds::{Exact, Fraction, Inquiry, WalkError, fraction, walk},
    text,
};
use tabletop::Chance;

use crate::{
    Allowed, Flow, Host, Memory, Toll, Type, Value,
    code::RoutineKind,
    host::{Hosted, Table},
    limits::{CHOICES, OUTCOMES},
    memory::Frame,
    orders::{self, Decision},
    play,
};

pub fn no_odds(why: WalkError) -> Flaw {
    Flaw::new("rules.special", format!("under these special rules there are no exact odds: {why}"))
}

/// The mean of each count from `state`, and what `events` added on the way there.
pub fn walk_after<G: Game, const N: usize>(
    game: &G,
    state: &G::State,
    events: &[G::Event],
    inquiry: &impl Inquiry<G, N>,
) -> Result<[Fraction; N], WalkError> {
    let mut means = walk(game, state, inquiry)?;
    for event in events {
        means
            .iter_mut()
            .zip(inquiry.count(event))
            .for_each(|(mean, count)| *mean += fraction(count.into(), 1));
    }
    Ok(means)
}

/// Whether all that a step set off is done.
pub fn is_settled<H: Host>(game: &H, state: &H::Public) -> bool {
    game.flow(state) != Flow::Busy && !H::memory(state).is_some_and(Memory::has_work)
}

/// Whether a step is being taken by rules, which have put it off or replaced it.
pub fn is_deferred<H: Host>(game: &H, state: &H::Public) -> bool {
    let is_a_step = |frame: &Frame| {
        let routine = frame.routine(game.program());
        routine.rule.is_none() || matches!(routine.kind, RoutineKind::Replace(_))
    };
    H::memory(state).is_some_and(|memory| memory.frames.iter().any(is_a_step))
}

/// What a walk tries at a rule's question: each answer of the side whose odds they are, and the other side's first.
pub fn answers<H: Host>(game: &H, state: &H::Public, is_ours: bool) -> Option<Vec<H::Action>> {
    let answers = orders::answers(game, state, 6).into_iter().take(if is_ours { usize::MAX } else { 1 });
    Some(answers.map(Into::into).collect::<Vec<_>>()).filter(|answers| !answers.is_empty())
}

/// The hits on the last piece that was chosen, each `odds` line of the action and then of the steps, the fall of each piece, and the
/// secrets that were only guessed at.
const COUNTS: usize = GUESSES + 1;
const GUESSES: usize = FALLS + CHOICES;
const FALLS: usize = 1 + 2 * OUTCOMES;

struct OneAction<'a, H> {
    game: &'a H,
    side: Side,
    viewer: Viewer,
    pieces: &'a [u16],
}

impl<H: Host> Inquiry<H, COUNTS> for OneAction<'_, H> {
    fn settled(&self, state: &H::State) -> bool {
        is_settled(self.game, H::public(state))
    }

    fn count(&self, event: &H::Event) -> [i32; COUNTS] {
        let mut counts = [0; COUNTS];
        if let Some(outcome) = H::happening_in(event).and_then(|happening| happening.outcome) {
            counts[1 + usize::from(outcome)] = 1;
        }
        let revealed = H::happening_in(event).and_then(|happening| happening.reveals);
        counts[GUESSES] = revealed.is_some_and(|keeper| !self.viewer.is(keeper)).into();
        match H::toll(event) {
            Some((id, Toll::Hits(hits))) if self.pieces[1..].last() == Some(&id) => counts[0] = hits.into(),
            Some((id, Toll::Falls)) => self
                .pieces
                .iter()
                .position(|&piece| piece == id)
                .into_iter()
                .for_each(|at| counts[FALLS + at] = 1),
            _ => {}
        }
        counts
    }

    fn options(&self, state: &H::State, side: Side) -> Vec<H::Action> {
        answers(self.game, H::public(state), side == self.side).unwrap_or_else(|| vec![H::passing()])
    }
}

/// The chances of an action, and its mean hits. There are none if it has too many ways to turn out, or turns on a secret that
/// the viewer does not know.
pub fn of_action<H: Host>(
    game: &H,
    state: &H::State,
    viewer: Viewer,
    allowed: Allowed,
) -> (Vec<Chance>, Option<Exact>) {
    let Decision::Begin(action) = allowed.decision else { return (Vec::new(), None) };
    let (side, pieces): (_, Vec<u16>) = (allowed.frame.us(), allowed.pieces().collect());
    let (mut after, mut events) = (state.clone(), Vec::new());
    let public = H::public_mut(&mut after);
    H::memory_mut(public).into_iter().for_each(Memory::hold_play);
    play::execute(game, public, allowed, &mut events);
    play::settle(game, public, &mut events);
    let inquiry = OneAction { game, side, viewer, pieces: &pieces };
    let means = walk_after(game, &after, &events, &inquiry).ok();
    let Some(means) = means.filter(|means| means[GUESSES] == fraction(0, 1)) else {
        return (Vec::new(), None);
    };
    let table: &dyn Table = &Hosted(game, H::public(state));
    let chance = |(label, mean): (String, &Fraction)| Chance {
        label: label.into(),
        chance: mean.min(&fraction(1, 1)).into(),
    };
    let labelled = game.program().actions[usize::from(action)].outcomes.iter().cloned().zip(&means[1..]);
    let falls =
        pieces.iter().map(|&id| text![table.shown(Type::Piece, Value::Piece(id)), " falls"].to_string());
    let falls = falls.zip(&means[FALLS..]).rev();
    let in_steps = game.program().outcomes.iter().cloned().zip(&means[1 + OUTCOMES..]);
    let possible = in_steps.chain(falls).filter(|(_, mean)| **mean > fraction(0, 1));
    (labelled.chain(possible).map(chance).collect(), (means[0] > fraction(0, 1)).then(|| (&means[0]).into()))
}

//! The walker: every roll that differs in effect, through the same code that plays the game.

use std::collections::HashMap;

use num_traits::{One, Zero};

use super::{Fraction, Rolls};
use crate::{Game, Next, Side};

/// What to walk: where to stop, what to count on the way, and how decisions are made.
///
/// The answer is the mean of each of `N` counts. An event that happens at most once gives its chance.
pub trait Inquiry<G: Game, const N: usize> {
    /// Whether the matter is settled. The end of the game always settles it.
    fn settled(&self, state: &G::State) -> bool;

    /// What an event adds to each count.
    fn count(&self, event: &G::Event) -> [i32; N];

    /// The actions open to `side`. Give one, such as declining, to follow a policy. Given several, the
    /// walker takes the one with the greatest first count.
    fn options(&self, state: &G::State, side: Side) -> Vec<G::Action>;

    /// The run of dice that begins with the one that is due, if many of its rolls are equal in effect. Otherwise each
    /// face is tried. A decision within the run takes its first legal option, and dice left over at the end are dropped.
    fn rolls(&self, _state: &G::State) -> Option<Rolls> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WalkError {
    #[error("a toss has no exact odds")]
    Draw,
    #[error("no legal action was offered for a decision on the way")]
    NoOption,
    #[error("the dice can never settle it")]
    Endless,
    #[error("a choice on the way can lead back to itself")]
    ChoiceInCycle,
    #[error("it can pass through more than {MOST_VISITS} positions, or take more than {MOST_DEPTH} steps")]
    TooLarge,
}

/// The exact mean of each count, from `start`. To keep secrets, start from a guess made from the asker's view.
pub fn walk<G: Game, const N: usize>(
    game: &G,
    start: &G::State,
    inquiry: &impl Inquiry<G, N>,
) -> Result<[Fraction; N], WalkError> {
    let mut walker = Walker { game, inquiry, known: HashMap::new(), depth: 0, visits: 0 };
    Ok(walker.value(start)?.means.map(|mean| mean.reduced()))
}

/// Each is kept, and a position with all the pieces that a game allows takes some kilobytes.
const MOST_VISITS: usize = 10_000;
const MOST_DEPTH: usize = 250;

/// The worth of a state: `means`, plus a share of the worth of each state further up the walk that it
/// can return to, such as the start of a scrap after a tie.
#[derive(Clone)]
struct Worth<const N: usize> {
    means: [Fraction; N],
    returns: Vec<(usize, Fraction)>,
}

impl<const N: usize> Worth<N> {
    fn nothing() -> Self {
        Worth { means: std::array::from_fn(|_| Fraction::zero()), returns: Vec::new() }
    }

    fn add(&mut self, other: Worth<N>, times: u128) {
        for (mean, more) in self.means.iter_mut().zip(&other.means) {
            add(mean, more, times);
        }
        for (depth, share) in other.returns {
            match self.returns.iter_mut().find(|(known, _)| *known == depth) {
                Some((_, sum)) => add(sum, &share, times),
                None => self
                    .returns
                    .push((depth, Fraction::new_raw(share.numer() * times, share.denom().clone()))),
            }
        }
    }

    fn parts(&mut self) -> impl Iterator<Item = &mut Fraction> {
        let shares = self.returns.iter_mut().map(|(_, share)| share);
        self.means.iter_mut().chain(shares).filter(|part| !part.is_zero())
    }

    /// Solves `w = rest + p·w` for the state at `depth`.
    fn close(&mut self, depth: usize) -> Result<(), WalkError> {
        if let Some(at) = self.returns.iter().position(|(known, _)| *known == depth) {
            let escape = Fraction::one() - self.returns.swap_remove(at).1;
            if escape.is_zero() {
                return Err(WalkError::Endless);
            }
            self.parts().for_each(|part| *part /= &escape);
        }
        Ok(())
    }
}

/// Adds `more` so many times, and leaves the sum unreduced. Reducing is most of the cost of a sum, and the denominators
/// of one roll's outcomes are usually the same.
fn add(sum: &mut Fraction, more: &Fraction, times: u128) {
    if more.is_zero() {
        return;
    }
    let (ours, theirs) = (sum.denom(), more.denom());
    let (small, large) = (ours.min(theirs), ours.max(theirs));
    *sum = if (large % small).is_zero() {
        Fraction::new_raw(
            sum.numer() * (large / ours) + more.numer() * (large / theirs) * times,
            large.clone(),
        )
    } else {
        &*sum + Fraction::new_raw(more.numer() * times, theirs.clone())
    };
}

struct Walker<'a, G: Game, I, const N: usize> {
    game: &'a G,
    inquiry: &'a I,
    /// States that are solved, and those being solved, which are worth exactly themselves.
    known: HashMap<G::State, Worth<N>>,
    depth: usize,
    visits: usize,
}

impl<G: Game, I: Inquiry<G, N>, const N: usize> Walker<'_, G, I, N> {
    fn value(&mut self, state: &G::State) -> Result<Worth<N>, WalkError> {
        let next = self.game.next(state);
        if matches!(next, Next::Over(_)) || self.inquiry.settled(state) {
            return Ok(Worth::nothing());
        }
        if let Some(worth) = self.known.get(state) {
            return Ok(worth.clone());
        }
        self.visits += 1;
        if self.visits > MOST_VISITS || self.depth > MOST_DEPTH {
            return Err(WalkError::TooLarge);
        }
        let itself = Worth { returns: vec![(self.depth, Fraction::one())], ..Worth::nothing() };
        self.known.insert(state.clone(), itself);
        self.depth += 1;
        let mut worth = match next {
            Next::Roll(roll) => self.every_roll(state, roll.faces)?,
            Next::Decide(side) => self.best_option(state, side)?,
            Next::Draw(_) | Next::Over(_) => return Err(WalkError::Draw),
        };
        self.depth -= 1;
        worth.close(self.depth)?;
        // A worth that leans on an unsolved state holds only on this path.
        match self.known.get_mut(state) {
            Some(known) if worth.returns.is_empty() => *known = worth.clone(),
            _ => drop(self.known.remove(state)),
        }
        Ok(worth)
    }

    fn every_roll(&mut self, state: &G::State, faces: u8) -> Result<Worth<N>, WalkError> {
        let rolls = self.inquiry.rolls(state).unwrap_or_else(|| Rolls::by_effect(1, faces, |die| die[0]));
        let (mut worth, mut ways) = (Worth::nothing(), 0);
        for class in rolls.0 {
            let (mut after, mut events) = (state.clone(), Vec::new());
            self.roll(&mut after, &class.faces, &mut events)?;
            worth.add(self.arrive(&after, &events)?, class.ways);
            ways += class.ways;
        }
        worth.parts().for_each(|part| *part = Fraction::new_raw(part.numer().clone(), part.denom() * ways));
        Ok(worth)
    }

    fn roll(
        &self,
        state: &mut G::State,
        mut faces: &[u8],
        events: &mut Vec<G::Event>,
    ) -> Result<(), WalkError> {
        while let Some((&face, rest)) = faces.split_first().filter(|_| !self.inquiry.settled(state)) {
            match self.game.next(state) {
                Next::Roll(_) => {
                    self.game.resolve_roll(state, face, events);
                    faces = rest;
                }
                Next::Decide(side) => {
                    let options = self.inquiry.options(state, side);
                    let first = options.iter().find_map(|action| self.game.check(state, action).ok());
                    self.game.execute(state, first.ok_or(WalkError::NoOption)?, events);
                }
                Next::Draw(_) => return Err(WalkError::Draw),
                Next::Over(_) => break,
            }
        }
        Ok(())
    }

    fn best_option(&mut self, state: &G::State, side: Side) -> Result<Worth<N>, WalkError> {
        let mut best: Option<Worth<N>> = None;
        for action in self.inquiry.options(state, side) {
            let Ok(checked) = self.game.check(state, &action) else { continue };
            let (mut after, mut events) = (state.clone(), Vec::new());
            self.game.execute(&mut after, checked, &mut events);
            let worth = self.arrive(&after, &events)?;
            match &best {
                Some(best) if !(best.returns.is_empty() && worth.returns.is_empty()) => {
                    return Err(WalkError::ChoiceInCycle);
                }
                Some(best) if best.means.first() >= worth.means.first() => {}
                _ => best = Some(worth),
            }
        }
        best.ok_or(WalkError::NoOption)
    }

    fn arrive(&mut self, state: &G::State, events: &[G::Event]) -> Result<Worth<N>, WalkError> {
        let mut worth = self.value(state)?;
        for event in events {
            for (mean, count) in worth.means.iter_mut().zip(self.inquiry.count(event)) {
                add(mean, &Fraction::from_integer(count.into()), 1);
            }
        }
        Ok(worth)
    }
}

//! F17: swap.

use engine::{Dice, Sink, require};
use geometry::{Facing, Rect};

use crate::rules::throw::{Stake, Throw};
use crate::rules::{Board, BoardMut};
use crate::state::{Step, Window};
use crate::{Cause, Event, Refusal, Rules, SwapWith, UnitId};

/// The unit that a friend changes places with, and how the two will face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swap {
    pub other: UnitId,
    pub facing: Facing,
    pub other_facing: Facing,
}

impl Rules {
    /// On a low die the friend is eliminated.
    pub(crate) fn is_lost_in_swap(&self, die: u8) -> bool {
        die <= self.swap_fails
    }
}

impl Board<'_> {
    /// Choose a friend and any unit within range of it. Each must be able to stand in the other's place.
    pub fn check_swap(self, friend: UnitId, with: SwapWith) -> Result<Swap, Refusal> {
        let other = with.other;
        let at = self.on_table(other)?.base.at;
        require(other != friend, Refusal::SwapNeedsTwo)?;
        if !self.within(self.rules.swap_range, friend, other) {
            return Err(Refusal::SwapTooFar { distance: self.gap(friend, other), at });
        }
        self.check_places(friend, with)
    }

    /// The units that `friend` could change places with.
    pub fn swap_partners(self, friend: UnitId) -> impl Iterator<Item = UnitId> {
        let allowed = move |&other: &UnitId| {
            self.check_swap(friend, SwapWith { other, facing: None, other_facing: None }).is_ok()
        };
        self.state.everyone().map(|(other, _)| other).filter(allowed)
    }

    /// Where the friend and the other unit end up.
    pub fn swapped(self, friend: UnitId, swap: Swap) -> [Rect; 2] {
        let (ours, theirs) = (self[friend].base, self[swap.other].base);
        [
            ours.moved_to(theirs.at).turned_to(swap.facing),
            theirs.moved_to(ours.at).turned_to(swap.other_facing),
        ]
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// The swap die is the friend's.
    pub(super) fn begin_swap(&mut self, friend: UnitId, swap: Swap) {
        self.state.throw = Some(Throw::new(friend, Dice::d(self.game.rules.swap_die), Stake::Swap(swap)));
        self.state.step = Step::Window(Window::BeforeDice);
    }

    /// Unless the friend is lost, the two exchange centres. That is not a move, and may make or end a melee.
    pub fn settle_swap(&mut self, unit: UnitId, swap: Swap, die: u8) {
        if self.game.rules.is_lost_in_swap(die) {
            self.eliminate(unit, Cause::Swap { die });
        } else {
            let [to, other_to] = self.board().swapped(unit, swap);
            self.state[unit].base = to;
            self.set_down(swap.other, other_to);
            let (to, other_to) = (to.into(), other_to.into());
            self.emit(Event::Swapped { unit, other: swap.other, die, to, other_to });
        }
        self.state.step = Step::Window(Window::Swapped(unit));
    }
}

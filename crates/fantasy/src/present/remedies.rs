//! What each way of spending a point would do for a morale test.

use engine::odds::{Fraction, Inquiry, walk};
use engine::{Side, Stream};

use super::query::Remedy;
use crate::rules::Board;
use crate::rules::attack::pips;
use crate::rules::morale::MoraleTest;
use crate::rules::throw::Stake;
use crate::state::Step;
use crate::{Action, Event, Fantasy, State, UnitId, View};

pub(super) fn remedies(view: View<'_>) -> Vec<Remedy> {
    let board = view.board();
    if board.state.step != Step::Rolled || board.throw().stake != Stake::Test {
        return Vec::new();
    }
    // No scroll is read on the way, so any guess at them will do.
    let (start, unit) = (view.guess(&mut Stream::new(0)), board.throw().unit);
    let spending = |points: u16| -> Option<Vec<Remedy>> {
        let remedy = |first: Action| {
            let rescue = Rescue { game: board.game, start: &start, unit, first: &first, goes_on: points > 1 };
            let [hold]: [Fraction; 1] = walk(board.game, &start, &rescue).ok()?;
            Some(Remedy { action: first, hold: (&hold).into(), points })
        };
        ways(board, board.throw().free_dice()).filter_map(|action| view.allowed(action)).map(remedy).collect()
    };
    let points = points_for(board, unit);
    let takes_several = !could_hold(board, 1, 0) && could_hold(board, points, 0);
    takes_several.then(|| spending(points)).flatten().or_else(|| spending(1)).unwrap_or_default()
}

fn ways(board: Board, dice: impl Iterator<Item = u8>) -> impl Iterator<Item = Action> {
    let rally = Action::Rally { unit: board.throw().unit, commander: None };
    dice.map(|die| Action::Reroll { die, commander: None }).chain([rally])
}

pub(super) fn points_for(board: Board, unit: UnitId) -> u16 {
    board.payers(unit).map(|payer| u16::from(board[payer].points())).sum()
}

/// Whether the test that is down would hold if so many points, and so many soothing scrolls, did the most that they could.
pub(super) fn could_hold(board: Board, points: u16, soothings: usize) -> bool {
    let (throw, rules, unit) = (board.throw(), board.rules, board.throw().unit);
    let hits = (0..soothings).fold(board[unit].hits, |hits, _| hits - rules.soothed(hits));
    let rerolls = throw.free_dice().map(|die| throw.dice.faces - throw.faces[usize::from(die)]);
    let rallies =
        std::iter::repeat_n(rules.rally_die, if rules.rallies_after_dice() { points.into() } else { 0 });
    let mut gains: Vec<u16> = rerolls.chain(rallies).map(u16::from).collect();
    gains.sort_unstable();
    let best: u16 = gains.iter().rev().take(points.into()).sum();
    MoraleTest { hits, ..board.morale_test(unit) }.holds(pips(&throw.faces) + best)
}

/// The chance that a unit holds after one point is spent on it and, if the rescue `goes_on`, the rest as is best.
struct Rescue<'a> {
    game: &'a Fantasy,
    start: &'a State,
    unit: UnitId,
    first: &'a Action,
    goes_on: bool,
}

impl Inquiry<Fantasy, 1> for Rescue<'_> {
    fn settled(&self, state: &State) -> bool {
        state.public.throw.as_ref().is_none_or(|throw| (throw.unit, throw.stake) != (self.unit, Stake::Test))
    }

    fn count(&self, event: &Event) -> [i32; 1] {
        [matches!(*event, Event::Tested { unit, held: true, .. } if unit == self.unit).into()]
    }

    fn options(&self, state: &State, _: Side) -> Vec<Action> {
        if state == self.start {
            return vec![self.first.clone()];
        }
        let board = self.game.board(&state.public);
        let throw = board.throw();
        if !self.goes_on || board.is_holding(throw) || !could_hold(board, points_for(board, self.unit), 0) {
            return vec![Action::Pass];
        }
        let lowest = throw.free_dice().min_by_key(|&die| throw.faces[usize::from(die)]);
        ways(board, lowest.into_iter()).collect()
    }
}

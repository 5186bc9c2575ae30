//! The actions that a look-ahead player should consider. Movement is offered a unit at a time, in drill's
//! order, which keeps the list short and the tree free of transpositions.

use engine::Side;
use smallvec::SmallVec;

use super::FITTED;
use super::attacks::{lowest_die, next_shots};
use super::drill::{deploy, muster, sound_choice};
use super::magic::{Reading, readings};
use super::manoeuvre::{Scored, Wish, next_to_move};
use super::morale::most_in_need;
use super::outlook::Outlook;
use crate::rules::Board;
use crate::state::Step;
use crate::{Action, Phase, UnitId, View};

/// The most of any one kind: charges, shots, strikes, tests, readings.
const MOST_OF_A_KIND: usize = 6;

/// A list with no two actions alike, nor two moves that end in much the same way.
struct Shortlist<'a> {
    actions: &'a mut Vec<Action>,
    first: usize,
}

impl Shortlist<'_> {
    fn add(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            let is_alike = |listed: &Action| match (listed, &action) {
                (&Action::Move { to, facing, .. }, &Action::Move { to: other, facing: other_facing, .. }) => {
                    to.distance_squared(other) < 0.25 && facing.within(15.0, other_facing)
                }
                _ => *listed == action,
            };
            if !self.actions[self.first..].iter().any(is_alike) {
                self.actions.push(action);
            }
        }
    }
}

pub(super) fn candidates(view: View<'_>, actions: &mut Vec<Action>) {
    let (board, Some(side)) = (view.board(), view.deciding()) else { return };
    let mut list = Shortlist { first: actions.len(), actions };
    list.add([sound_choice(view, &FITTED.drill)]);
    match (board.state.step, board.state.phase) {
        (_, Phase::Muster) => {
            return list.add((1..MOST_OF_A_KIND as u64).map(|whim| muster(board, side, whim)));
        }
        (_, Phase::Delivery) => return list.add(gifts(view, side)),
        (_, Phase::Deployment) => {
            return list.add([-0.5, 0.5, -1.0, 1.0].map(|shift| deploy(board, side, shift)));
        }
        (Step::Acting, Phase::Movement) => {
            next_to_move(board, side).into_iter().for_each(|unit| moves(board, unit, &mut list))
        }
        (Step::Acting, Phase::Shooting) => {
            list.add(next_shots(board, side).take(MOST_OF_A_KIND).map(Action::from))
        }
        (Step::Acting, Phase::Melee) => list.add(board.strikes(side).take(MOST_OF_A_KIND).map(Action::from)),
        (Step::Acting, _) => {
            let owed = || board.tests_owed(side).take(MOST_OF_A_KIND);
            list.add(owed().map(|unit| Action::Test { unit }));
            let shaken = owed().filter(|&unit| board.must_rally_first(unit));
            list.add(shaken.map(|unit| Action::Rally { unit, commander: None }));
        }
        (Step::Rolled, _) => {
            let (throw, commander) = (board.throw(), None);
            list.add(
                lowest_die(throw)
                    .filter(|_| board.may_reroll())
                    .map(|(die, _)| Action::Reroll { die, commander }),
            );
            let helps = board.state.phase == Phase::Morale && board.check_rally(throw.unit, None).is_ok();
            list.add(helps.then_some(Action::Rally { unit: throw.unit, commander }));
        }
        (Step::LastRally(_), _) => {
            let units = most_in_need(board, &FITTED.drill.points, side)
                .into_iter()
                .chain(board.to_rally(side).take(MOST_OF_A_KIND));
            list.add(units.map(|unit| Action::Rally { unit, commander: None }));
        }
        _ => {}
    }
    let mut readings: SmallVec<[Reading; 16]> =
        readings(view).filter(|reading| reading.gain != 0.0).collect();
    readings.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    list.add(readings.into_iter().take(MOST_OF_A_KIND).map(|reading| reading.action(board)));
    list.add([Action::Pass]);
}

/// The first scroll to each commander, and a blank as each spell.
fn gifts(view: View<'_>, side: Side) -> impl Iterator<Item = Action> {
    let (board, is_blank) = (view.board(), view.delivered().first() == Some(&None));
    let commanders = board.state.all(side).filter(|(_, unit)| unit.commander.is_some()).take(3);
    commanders.flat_map(move |(commander, _)| {
        let names = board.game.real_spells().take(if is_blank { 12 } else { 1 });
        names.map(move |spell| Action::Give {
            scroll: 0,
            commander,
            spell: is_blank.then(|| board.game.spell_key(spell).clone()),
        })
    })
}

/// The same moves, for a person who plays from a list.
pub(crate) fn moves_worth_a_look(board: Board, unit: UnitId) -> Vec<Action> {
    let mut actions = Vec::new();
    if board.may_move(unit) {
        moves(board, unit, &mut Shortlist { actions: &mut actions, first: 0 });
    }
    actions
}

fn moves(board: Board, unit: UnitId, list: &mut Shortlist) {
    if board[unit].in_melee {
        return list.add([Action::Turn { unit }, Action::Stay { unit }]);
    }
    list.add(board.check_leave(unit).ok().map(|_| Action::Leave { unit }));
    let outlook = Outlook::of(board, &FITTED.drill, unit);
    let wishes = outlook.wishes().into_iter().map(|(_, wish)| wish);
    let (at, watch) = (outlook.base.at, outlook.watch(outlook.base.at));
    let retreat = Wish::To(at + (at - watch).unit().unwrap_or_default() * outlook.pace);
    let moves = wishes.chain([retreat]).filter_map(|wish| outlook.realised(wish));
    let mut all: Scored<Action> = moves.chain(outlook.charges().take(MOST_OF_A_KIND)).collect();
    all.push(outlook.standing(outlook.shot(false)));
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    list.add(all.into_iter().map(|(_, action)| action).chain([Action::Stay { unit }]));
}

//! The actions that a look-ahead player should consider. Movement is offered a unit at a time, in drill's
//! order, which keeps the list short and the tree free of transpositions.

use engine::{Pick, Side};
use geometry::{Face, Point};
use smallvec::SmallVec;

use super::attacks::{lowest_die, next_shots};
use super::drill::{deploy, muster, sound_choice};
use super::magic::{Reading, readings};
use super::manoeuvre::{
    gain_of, nearest_enemy, next_to_move, off_face, quarry, room_before, safe_gap, to_exit,
};
use super::morale::most_in_need;
use super::steering::{Destination, face, steer};
use crate::rules::Board;
use crate::state::Step;
use crate::{Action, Ground, Phase, UnitId, View};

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
    list.add([sound_choice(view)]);
    match (board.state.step, board.state.phase) {
        (_, Phase::Muster) => {
            return list
                .add((0..board.game.ready_armies[side].len()).map(|choice| muster(board, side, choice)));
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
            let units =
                most_in_need(board, side).into_iter().chain(board.to_rally(side).take(MOST_OF_A_KIND));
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
    let mut charges: SmallVec<[_; 8]> =
        board.obvious_charges(unit).map(|charge| (gain_of(board, &charge), charge)).collect();
    charges.sort_by(|a, b| b.0.total_cmp(&a.0));
    list.add(charges.into_iter().take(MOST_OF_A_KIND).map(|(_, charge)| charge.into()));
    list.add([Action::Stay { unit }]);

    let (base, pace) = (&board[unit].base, board.pace(unit).0);
    let nearest = nearest_enemy(board, unit);
    let watch = nearest.map_or(board.game.table.centre(), |enemy| board[enemy].base.at);
    let mut go = |destination: Destination| list.add(steer(board, unit, destination));
    let away = |from: Point, run: f64| {
        Destination::to(base.at + (base.at - from).unit().unwrap_or_default() * run, from)
    };
    for enemy in nearest.into_iter().chain(quarry(board, unit).filter(|&enemy| Some(enemy) != nearest)) {
        let at = board[enemy].base.at;
        go(match room_before(board, unit, enemy, safe_gap(board, enemy) + 0.5) {
            room if room >= 0.0 => Destination { most: room, ..Destination::to(at, at) },
            room => away(at, -room),
        });
        go(Destination {
            most: room_before(board, unit, enemy, (pace * 0.4).min(2.0)),
            ..Destination::to(at, at)
        });
        [Face::Left, Face::Right]
            .into_iter()
            .for_each(|face| go(Destination::to(off_face(board, unit, enemy, face), at)));
    }
    let objectives = board.game.scenario.objectives.iter().map(|objective| objective.at);
    objectives.take(3).for_each(|goal| go(Destination::to(goal, watch)));
    if let Some(straight) = to_exit(board, unit) {
        go(straight);
        // Slanting across finds a way round those who bar it.
        let ahead = (straight.goal - base.at).unit().unwrap_or_default();
        for slant in [-1.2, 1.2, -0.5, 0.5] {
            go(Destination { goal: base.at + (ahead + ahead.right() * slant) * pace, ..straight });
        }
    }
    let shelters = board
        .game
        .terrain
        .outlines(|ground: Ground| ground.blocks_sight() && !ground.bars(board.troop(unit).light));
    let shelter =
        shelters.map(|outline| outline.bounds().centre()).least_by(|at| at.distance_squared(base.at));
    shelter
        .filter(|place| place.distance(base.at).0 < 2.5 * pace)
        .into_iter()
        .for_each(|goal| go(Destination::to(goal, watch)));
    go(away(watch, pace));
    list.add(face(board, unit, watch));
}

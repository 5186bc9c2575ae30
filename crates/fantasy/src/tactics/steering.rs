//! Turning "go there" into a legal move, round terrain and past whoever is in the way.

use geometry::{Facing, Inches, Point};

use super::Routes;
use crate::rules::Board;
use crate::{Action, UnitId};

/// Headings to try, in degrees off the direct one.
const SWERVES: [f64; 9] = [0.0, 20.0, -20.0, 45.0, -45.0, 70.0, -70.0, 95.0, -95.0];
/// A move stops this short of what it would run into.
const MARGIN: f64 = 0.06;
const LEAST_RUN: f64 = 0.25;

/// Where a unit wants to be.
#[derive(Clone, Copy)]
pub(super) struct Destination {
    pub goal: Point,
    /// What it should face when it stops.
    pub watch: Point,
    /// The most that it should cover in this move.
    pub most: f64,
}

impl Destination {
    pub fn to(goal: Point, watch: Point) -> Destination {
        Destination { goal, watch, most: f64::INFINITY }
    }
}

/// The move that gets nearest to the destination, or a pivot if it cannot or need not go anywhere.
pub(super) fn steer(board: Board, id: UnitId, destination: Destination) -> Option<Action> {
    let (game, base, routes) = (board.game, board[id].base, Routes::of(board.game, board.troop(id).light));
    let goal = game.table.grown(-base.radius()).nearest(destination.goal);
    let leg = routes.leg(game, base.at, goal);
    let (direct, is_last_leg) = (Facing::of(leg.to - base.at), leg.to == goal);
    let wanted = leg.whole.min(destination.most);
    let mut best: Option<(f64, Action)> = None;
    // Trying the side that the unit already leans to first keeps it from dithering behind an obstacle.
    let lean = direct.turn_to(base.facing()).signum();
    for swerve in SWERVES.into_iter().take_while(|_| wanted >= LEAST_RUN) {
        let Ok(start) = board.check_pivot(id, direct.turned(swerve * lean)) else { continue };
        let full = wanted.min(board.allowance(id, start.ahead()).0);
        let clear =
            board.obstacle(id, &start, Inches(full)).map_or(full, |obstacle| obstacle.after.0 - MARGIN);
        // Going sideways is worth something when nothing else is, since it opens the way for the next move.
        let gain = |run: f64| {
            let end = base.at + start.ahead() * run;
            let left = if is_last_leg { end.distance(goal).0 } else { routes.leg(game, end, goal).whole };
            leg.whole - left + 0.3 * run
        };
        let corner = base.at.distance(leg.to).0;
        let run = if corner < clear && gain(corner) > gain(clear) { corner } else { clear };
        for run in [run, run * 0.75, run * 0.45].into_iter().filter(|&run| run >= LEAST_RUN) {
            let gain = gain(run);
            if gain <= best.as_ref().map_or(0.1, |best| best.0) {
                break;
            }
            let to = base.at + start.ahead() * run;
            if let Some(action) =
                legal_move(board, id, to, [Facing::of(destination.watch - to), start.facing()])
            {
                best = Some((gain, action));
                break;
            }
        }
        if best.as_ref().is_some_and(|best| best.0 >= 0.9 * full) {
            break;
        }
    }
    best.map(|best| best.1).or_else(|| face(board, id, destination.watch))
}

/// A pivot toward `watch`, unless the unit is looking near enough that way already.
pub(super) fn face(board: Board, id: UnitId, watch: Point) -> Option<Action> {
    let (base, facing) = (&board[id].base, Facing::of(watch - board[id].base.at));
    if base.facing().within(12.0, facing) { None } else { legal_move(board, id, base.at, [facing]) }
}

fn legal_move<const N: usize>(board: Board, unit: UnitId, to: Point, facings: [Facing; N]) -> Option<Action> {
    let facing = facings.into_iter().find(|&facing| board.check_move(unit, to, facing).is_ok())?;
    Some(Action::Move { unit, to, facing })
}

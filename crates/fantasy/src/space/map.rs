//! The answers of a battle with a map, which are measured.

use engine::{Side, require};
use geometry::{Facing, Gap, Inches, Rect, Segment};

use super::{Melees, Space, UnitIds};
use crate::rules::Board;
use crate::rules::movement::March;
use crate::rules::shortcuts::bases_within;
use crate::rules::spells::swap::Swap;
use crate::{Action, Edge, Ground, Piece, Refusal, SwapWith, UnitId};

pub(super) struct Map;

impl Space for Map {
    fn check_means_something(_: Board, action: &Action) -> Result<(), Refusal> {
        require(!matches!(action, Action::Report { .. }), Refusal::HasMap)
    }

    fn is_placed(_: Board, piece: &Piece) -> bool {
        piece.at.is_some()
    }

    fn check_room(board: Board, id: UnitId, base: &Rect) -> Result<(), Refusal> {
        board.check_ground(id, base)?;
        match board.overlapped(base, |other| other == id) {
            Some(other) => Err(Refusal::NoRoom { other, at: board[other].base.nearest(base.at) }),
            None => Ok(()),
        }
    }

    fn check_no_melee(board: Board, id: UnitId, base: &Rect) -> Result<(), Refusal> {
        match board.state.standing(!id.side()).find(|(_, enemy)| board.game.in_melee(base, &enemy.base)) {
            Some((enemy, unit)) => Err(Refusal::EndsInMelee { enemy, at: unit.base.nearest(base.at) }),
            None => Ok(()),
        }
    }

    fn has_a_move(board: Board, side: Side) -> bool {
        board.state.standing(side).any(|(id, _)| board.may_move(id))
    }

    fn sees_moves(_: Board) -> bool {
        true
    }

    /// Each keeps its own facing if it has room to, and otherwise takes the other's.
    fn check_places(board: Board, friend: UnitId, with: SwapWith) -> Result<Swap, Refusal> {
        let (other, ours, theirs) = (with.other, board[friend].base, board[with.other].base);
        let fit = |unit: UnitId, place: Rect, wish: Option<Facing>, beside: Rect| {
            let fits = |base: &Rect| {
                board.check_ground(unit, base).is_ok()
                    && board.overlapped(base, |id| id == friend || id == other).is_none()
                    && !base.overlaps(&beside)
            };
            let facings = wish.map_or([board[unit].base.facing(), place.facing()], |wish| [wish; 2]);
            let found = facings
                .into_iter()
                .map(|facing| board[unit].base.moved_to(place.at).turned_to(facing))
                .find(fits);
            found.ok_or(Refusal::SwapCannotStand { unit, at: place.at })
        };
        let beside = theirs.moved_to(ours.at).turned_to(with.other_facing.unwrap_or(ours.facing()));
        let to = fit(friend, theirs, with.facing, beside)?;
        let other_to = fit(other, ours, with.other_facing, to)?;
        Ok(Swap { other, facing: to.facing(), other_facing: other_to.facing() })
    }

    /// The free place along the unit's edge that is nearest to where it is expected.
    fn entry(board: Board, id: UnitId) -> Option<Rect> {
        let base = board[id].base.turned_to(board.entry_edge(id).inward());
        let across = board.game.table.max.x + board.game.table.max.y;
        let (wish, pitch) = (board.expected_at(id), base.width().0 / 4.0 + 0.1);
        let offsets =
            (0..(across / pitch) as u32).flat_map(|step| [pitch, -pitch].map(|way| way * f64::from(step)));
        let mut places = offsets.map(|offset| base.moved_to(wish + base.right() * offset));
        places.find(|place| board.check_room(id, place).is_ok() && board.check_no_melee(id, place).is_ok())
    }

    fn check_way_off(board: Board, id: UnitId, edge: Edge) -> Result<March, Refusal> {
        let start = board.check_pivot(id, edge.outward())?;
        let distance = board.game.table.room_for(&start.bounds(), start.ahead());
        board.check_run(id, &start, distance)?;
        Ok(March { unit: id, to: start.moved_to(start.at + start.ahead() * distance), distance })
    }

    fn melees(board: Board) -> Melees {
        let mut melees = Melees::new();
        for (first, ours) in board.state.standing(Side::First) {
            for (second, theirs) in board.state.standing(Side::Second) {
                if board.game.in_melee(&ours.base, &theirs.base) {
                    melees.push([first, second]);
                }
            }
        }
        melees
    }

    #[inline]
    fn has_a_foe(board: Board, id: UnitId) -> bool {
        board[id].in_melee && board.foes(id).next().is_some()
    }

    fn check_sight(board: Board, id: UnitId, target: UnitId) -> Result<Segment, Refusal> {
        board.sight(id, &board[id].base, target)
    }

    fn is_in_cover(board: Board, id: UnitId) -> bool {
        board.game.terrain.is_in(board[id].base.at, Ground::is_cover)
    }

    #[inline]
    fn within(board: Board, range: Inches, a: UnitId, b: UnitId) -> bool {
        bases_within(range, &board[a].base, &board[b].base)
    }

    fn those_within(board: Board, range: Inches, of: UnitId, mut among: UnitIds) -> Option<UnitIds> {
        among.retain(|unit| Map::within(board, range, *unit, of));
        Some(among)
    }

    /// The only side with a unit near it.
    fn holder(board: Board, objective: usize) -> Option<Side> {
        let objective = &board.game.scenario.objectives[objective];
        let is_near = |side| board.state.standing(side).any(|(_, unit)| objective.is_near(&unit.base));
        Side::ahead(Side::BOTH.map(is_near))
    }

    fn awaits_holders(_: Board) -> bool {
        false
    }
}

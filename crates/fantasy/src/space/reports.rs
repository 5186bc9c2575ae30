//! F21: the answers of a battle with no map. The players move and measure for themselves, and are believed.

use engine::Side;
use geometry::{Inches, Rect, Segment};

use super::{Melees, Space, UnitIds};
use crate::rules::Board;
use crate::rules::movement::March;
use crate::rules::spells::swap::Swap;
use crate::state::Step;
use crate::{Action, Edge, Piece, Refusal, SwapWith, UnitId};

pub(super) struct Reports;

impl Space for Reports {
    fn check_means_something(_: Board, action: &Action) -> Result<(), Refusal> {
        use Action::*;
        match action {
            Deploy { .. } | Move { .. } | Stay { .. } | Charge { .. } | Turn { .. } => Err(Refusal::NoMap),
            Shoot { .. } | Strike { .. } => Err(Refusal::NoMap),
            Muster { .. } | Give { .. } | Attach { .. } | Leave { .. } | Test { .. } => Ok(()),
            Reroll { .. } | Rally { .. } | Cast { .. } | Report { .. } | Pass | Special(_) => Ok(()),
        }
    }

    fn is_placed(_: Board, _: &Piece) -> bool {
        true
    }

    fn check_room(_: Board, _: UnitId, _: &Rect) -> Result<(), Refusal> {
        Ok(())
    }

    fn check_no_melee(_: Board, _: UnitId, _: &Rect) -> Result<(), Refusal> {
        Ok(())
    }

    fn has_a_move(_: Board, _: Side) -> bool {
        true
    }

    fn sees_moves(_: Board) -> bool {
        false
    }

    fn check_places(board: Board, friend: UnitId, SwapWith { other, .. }: SwapWith) -> Result<Swap, Refusal> {
        Ok(Swap { other, facing: board[friend].base.facing(), other_facing: board[other].base.facing() })
    }

    fn entry(board: Board, id: UnitId) -> Option<Rect> {
        Some(board[id].base.turned_to(board.entry_edge(id).inward()))
    }

    fn check_way_off(board: Board, id: UnitId, _: Edge) -> Result<March, Refusal> {
        Ok(March { unit: id, to: board[id].base, distance: Inches::ZERO })
    }

    fn melees(_: Board) -> Melees {
        Melees::new()
    }

    fn has_a_foe(_: Board, _: UnitId) -> bool {
        true
    }

    fn check_sight(board: Board, id: UnitId, target: UnitId) -> Result<Segment, Refusal> {
        Ok(Segment::new(board[id].base.at, board[target].base.at))
    }

    /// The report of each attack says.
    fn is_in_cover(_: Board, _: UnitId) -> bool {
        false
    }

    fn within(_: Board, _: Inches, _: UnitId, _: UnitId) -> bool {
        true
    }

    fn those_within(_: Board, _: Inches, _: UnitId, among: UnitIds) -> Option<UnitIds> {
        among.is_empty().then_some(among)
    }

    fn holder(board: Board, objective: usize) -> Option<Side> {
        board.reported_holder(objective)
    }

    /// A rout may just have changed it.
    fn awaits_holders(board: Board) -> bool {
        (board.state.step, board.state.go) == (Step::LastRally(Side::Second), Side::Second)
            && board.game.scenario.objectives.iter().any(|objective| board.is_scored(objective))
    }
}

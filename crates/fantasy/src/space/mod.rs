//! All that the rules ask about where things are. [`Map`] answers by measuring, and [`Reports`] by what the
//! players say of a real table (F21). The rules ask their [`Board`], and never know which answered.

mod map;
mod reports;

use engine::Side;
use geometry::{Inches, Rect, Segment};
use smallvec::SmallVec;

use self::map::Map;
use self::reports::Reports;
use crate::rules::Board;
use crate::rules::movement::March;
use crate::rules::spells::swap::Swap;
use crate::{Action, Edge, Fantasy, Piece, Refusal, SwapWith, UnitId};

pub(crate) type UnitIds = SmallVec<[UnitId; 8]>;
type Melees = SmallVec<[[UnitId; 2]; 8]>;

impl Fantasy {
    #[inline]
    pub(crate) fn mapless(&self) -> bool {
        self.scenario.mapless
    }
}

/// Makes each question a function of `Space`, and a method of `Board` that calls one of the two statically.
macro_rules! questions {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {
        trait Space {
            $(fn $name(board: Board, $($argument: $kind),*) -> $answer;)*
        }

        impl Board<'_> {
            $($(#[$doc])* #[inline]
            pub(crate) fn $name(self, $($argument: $kind),*) -> $answer {
                match self.game.mapless() {
                    true => Reports::$name(self, $($argument),*),
                    false => Map::$name(self, $($argument),*),
                }
            })*
        }
    };
}

questions! {
    /// F21: whether such an action means anything here. A map takes moves, and a real table is reported.
    fn check_means_something(action: &Action) -> Result<(), Refusal>;

    /// F5: whether the unit starts on the table, with no deploying to do here.
    fn is_placed(piece: &Piece) -> bool;
    /// F6: whether the unit could stand on `base`, with the others where they are.
    fn check_room(id: UnitId, base: &Rect) -> Result<(), Refusal>;
    /// F6: whether on `base` it would be out of melee.
    fn check_no_melee(id: UnitId, base: &Rect) -> Result<(), Refusal>;
    /// F6: whether the side may have a move left to make.
    fn has_a_move(side: Side) -> bool;
    /// F18: whether moves are seen as they are made. If not, the enemy says when he wants to react.
    fn sees_moves() -> bool;
    /// F17: how the two units of a swap can stand in each other's places.
    fn check_places(friend: UnitId, with: SwapWith) -> Result<Swap, Refusal>;
    /// F19: where a reinforcement comes on, if it has room.
    fn entry(id: UnitId) -> Option<Rect>;
    /// F19: the move that takes the unit off by an edge.
    fn check_way_off(id: UnitId, edge: Edge) -> Result<March, Refusal>;

    /// F7: the pairs of units that are known to be in melee.
    fn melees() -> Melees;
    /// F11: whether the unit may have an enemy along its front.
    fn has_a_foe(id: UnitId) -> bool;

    /// F10: a line to a point of the target that is in range, in arc and in sight.
    fn check_sight(id: UnitId, target: UnitId) -> Result<Segment, Refusal>;
    /// F10: whether the unit is known to be in woods or a town.
    fn is_in_cover(id: UnitId) -> bool;

    /// Whether two units may be taken to be within `range`, when a player acts as if they were.
    fn within(range: Inches, a: UnitId, b: UnitId) -> bool;
    /// Which of some units are within `range` of another, or `None` if the players must first say.
    fn those_within(range: Inches, of: UnitId, among: UnitIds) -> Option<UnitIds>;

    /// F19: who holds an objective, which is given by its place in the scenario's list.
    fn holder(objective: usize) -> Option<Side>;
    /// F19: whether the turn's last step waits for the players to say who holds what.
    fn awaits_holders() -> bool;
}

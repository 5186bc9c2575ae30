//! W2: the room, and the toy blocks on its floor.

use std::sync::Arc;

use engine::Sink;
use geometry::{Bounds, Facing, Gap, Inches, Point};
use toss::Shape;

use crate::pose::base_at;
use crate::state::Block;
use crate::{Event, Pose, Shifted, State, UnitId, Wooden};

const CEILING: f64 = 200.0;
/// A block that ends lower by more than this has fallen, and not merely settled.
const SETTLING: f64 = 0.25;

impl Wooden {
    pub(crate) fn room(&self) -> Bounds {
        self.table.grown(self.rules().wall_distance)
    }

    pub(crate) fn is_in_room(&self, pose: Pose) -> bool {
        self.room().grown(Inches::TOUCH).contains(pose.at()) && (0.0..=CEILING).contains(&pose.height())
    }

    /// A pose from the physics, which lets wood sink a hair into the floor and walls.
    pub(crate) fn kept_in_room(&self, pose: Pose) -> Pose {
        pose.moved_to(self.room().nearest(pose.at()), pose.height().clamp(0.0, CEILING))
    }

    /// W2: blocks are left as they land.
    pub(crate) fn scatter_blocks(
        &self,
        state: &mut State,
        unit: UnitId,
        moved: &[Shifted],
        events: &mut impl Sink<Event>,
    ) {
        let mut blocks = 0;
        for &Shifted(block, pose) in moved {
            let block = usize::from(block);
            let (was, is) = (&state.blocks[block], Block::lying(self.block_shapes[block], pose));
            let tipped = (pose.lean() - was.pose.lean()).abs() > self.rules().down_lean;
            blocks += u16::from(tipped || was.top.0 - is.top.0 > SETTLING);
            Arc::make_mut(&mut state.blocks)[block] = is;
        }
        if blocks > 0 {
            events.emit(Event::Toppled { unit, blocks });
        }
    }

    /// A block set upright here, on top of whichever of `others` are under it.
    pub(crate) fn stacked<'a>(
        shape: Shape,
        at: Point,
        facing: Facing,
        others: impl Iterator<Item = &'a Block>,
    ) -> Block {
        let ground = base_at(shape, at, facing);
        let under = others.filter(|other| other.ground.clearance(&ground) < -Inches::TOUCH);
        let height = under.fold(0.0, |height, other| other.top.0.max(height));
        Block::lying(shape, Pose::upright(at, facing).moved_to(at, height))
    }
}

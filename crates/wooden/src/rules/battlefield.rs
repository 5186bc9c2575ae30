//! W2: the room, and the toy blocks on its floor.

use geometry::{Bounds, Facing, Gap, Inches, Point};
use toss::Shape;

use crate::pose::base_at;
use crate::state::Block;
use crate::{Pose, Wooden};

const CEILING: f64 = 200.0;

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

//! W2: the room, and the toy blocks on its floor.

use engine::{C1, Flaw, limits};
use geometry::{Bounds, Facing, Gap, Inches, Point};
use toss::Shape;

use super::id::W2;
use crate::{Pose, Wooden, pose::base_at, scenario::Blocks, state::Block};

const USUAL_SIZE: [Inches; 3] = [Inches(3.0), Inches(1.5), Inches(1.5)];
/// Thinner blocks would let a fast ball through, and bigger ones are furniture.
const SIZES: std::ops::RangeInclusive<f64> = 0.25..=24.0;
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

    pub(crate) fn lay_blocks(&self) -> Result<(Vec<Shape>, Vec<Block>), Flaw> {
        let (mut shapes, mut blocks) = (Vec::new(), Vec::new());
        for (index, written) in self.scenario.blocks.iter().enumerate() {
            let flaw = |key: &str, message: &str| Flaw::new(format!("blocks.{index}{key}"), message).rule(W2);
            let size = written.size.unwrap_or(USUAL_SIZE);
            if !size.iter().all(|length| SIZES.contains(&length.0)) {
                return Err(flaw(".size", "each side of a block is from 0.25 to 24 inches"));
            }
            let shape = Shape::Block(size.map(|length| length.0 as f32));
            let (long, high) = (written.long.unwrap_or(1), written.high.unwrap_or(1));
            if blocks.len() + usize::from(long) * usize::from(high) > limits::TERRAIN_FEATURES {
                return Err(flaw(
                    "",
                    &format!("a scenario may have at most {} blocks", limits::TERRAIN_FEATURES),
                ));
            }
            match *written {
                Blocks { pose: Some(pose), at: None, long: None, high: None, .. }
                    if self.is_in_room(pose) =>
                {
                    blocks.push(Block::lying(shape, pose));
                }
                Blocks { pose: None, at: Some(middle), facing, .. } => {
                    let pitch = facing.direction().right() * (size[0] + Block::JOINT);
                    for number in (0..high).flat_map(|_| 0..long) {
                        let at = middle + pitch * (f64::from(number) - f64::from(long - 1) / 2.0);
                        if !self.table.holds(&base_at(shape, at, facing).bounds()) {
                            return Err(flaw(".at", "a block is off the table").rule(C1));
                        }
                        let block = Self::stacked(shape, at, facing, blocks.iter());
                        if !self.is_in_room(block.pose) {
                            return Err(flaw(".at", "the blocks are stacked through the ceiling"));
                        }
                        blocks.push(block);
                    }
                }
                _ => {
                    return Err(flaw(
                        "",
                        "blocks need an `at`, or else a `pose` within the room for a single one",
                    ));
                }
            }
            shapes.resize(blocks.len(), shape);
        }
        Ok((shapes, blocks))
    }
}

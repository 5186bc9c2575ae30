//! The blocks, flags and objectives that a scenario puts on the floor.

use engine::{C1, Flaw, Side, limits};
use geometry::{Bounds, Facing, Inches, Outline, Point};
use toss::Shape;

use crate::Wooden;
use crate::pose::base_at;
use crate::rules::{W2, W16};
use crate::scenario::Blocks;
use crate::setup::Goal;
use crate::state::Block;

const USUAL_SIZE: [Inches; 3] = [Inches(3.0), Inches(1.5), Inches(1.5)];
/// Thinner blocks would let a fast ball through, and bigger ones are furniture.
const SIZES: std::ops::RangeInclusive<f64> = 0.25..=24.0;

impl Blocks {
    pub(crate) fn shape(&self) -> Option<Shape> {
        let size = self.size.unwrap_or(USUAL_SIZE);
        size.iter()
            .all(|length| SIZES.contains(&length.0))
            .then(|| Shape::Block(size.map(|length| length.0 as f32)))
    }

    /// Where each block goes, course by course, in a wall with this middle and facing.
    pub(crate) fn places(&self, middle: Point, facing: Facing) -> impl Iterator<Item = Point> + use<> {
        let (long, high) = (self.long.unwrap_or(1), self.high.unwrap_or(1));
        let pitch = facing.direction().right() * (self.size.unwrap_or(USUAL_SIZE)[0] + Block::JOINT);
        let numbers = (0..high).flat_map(move |_| 0..long);
        numbers.map(move |number| middle + pitch * (f64::from(number) - f64::from(long - 1) / 2.0))
    }
}

impl Wooden {
    pub(super) fn lay_blocks(&self) -> Result<(Vec<Shape>, Vec<Block>), Flaw> {
        let (mut shapes, mut blocks) = (Vec::new(), Vec::new());
        for (index, written) in self.scenario.blocks.iter().enumerate() {
            let flaw = |key: &str, message: &str| Flaw::new(format!("blocks.{index}{key}"), message).rule(W2);
            let shape = written
                .shape()
                .ok_or_else(|| flaw(".size", "each side of a block is from 0.25 to 24 inches"))?;
            let (long, high) = (written.long.unwrap_or(1), written.high.unwrap_or(1));
            if blocks.len() + usize::from(long) * usize::from(high) > limits::TERRAIN_FEATURES {
                let most = limits::TERRAIN_FEATURES;
                return Err(flaw("", &format!("a scenario may have at most {most} blocks")));
            }
            match *written {
                Blocks { pose: Some(pose), at: None, long: None, high: None, .. }
                    if self.is_in_room(pose) =>
                {
                    blocks.push(Block::lying(shape, pose));
                }
                Blocks { pose: None, at: Some(middle), facing, .. } => {
                    for at in written.places(middle, facing) {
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

    pub(super) fn mark_goals(&mut self) -> Result<(), Flaw> {
        for side in Side::BOTH {
            let Some(at) = self.scenario.sides[side].flag else { continue };
            let off =
                || Flaw::new(format!("sides.{}.flag", side.index()), "the flag is off the table").rule(C1);
            let base = Bounds::between(at, at).grown(self.rules().flag_base / 2.0);
            let outline = Outline::of_box(base).ok().filter(|_| self.table.contains(at)).ok_or_else(off)?;
            let name = format!("{}'s flag", self.side_names[side]);
            self.goals.push(Goal { name, outline, middle: at, taken_by: Some(!side), is_flag: true });
        }
        for (index, objective) in self.scenario.objectives.iter().enumerate() {
            let (name, outline) = (objective.name.clone(), objective.outline.clone());
            if !self.table.holds(&outline.bounds()) {
                return Err(
                    Flaw::new(format!("objectives.{index}.outline"), "it is partly off the table").rule(C1)
                );
            }
            let (middle, taken_by) = (outline.middle(), objective.taken_by);
            self.goals.push(Goal { name, middle, outline, taken_by, is_flag: false });
        }
        if self.scenario.sides.iter().all(|force| force.wins_on_time) {
            return Err(Flaw::new("sides.1.wins_on_time", "only one side can win on time").rule(W16));
        }
        Ok(())
    }
}

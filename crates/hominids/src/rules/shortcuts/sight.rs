//! Whether rocks are in the way of a lob, without finding where.

use geometry::{Inches, Outline, Point, Segment};

use crate::rules::Landscape;

impl Landscape {
    #[inline(never)]
    pub(in crate::rules) fn screens(&self, line: Segment) -> bool {
        let (bounds, mut grazed) = (line.bounds().grown(Inches::TOUCH), false);
        for rocks in self.rocks.iter().filter(|rocks| rocks.bounds().meets(&bounds)) {
            match passes_over(line, rocks) {
                Some(true) => return true,
                Some(false) => {}
                None => grazed = true,
            }
        }
        grazed && self.first_rocks(line).is_some()
    }
}

/// Whether a line between two places outside some rocks passes over them. It cannot say for a line that
/// grazes a corner, which needs the full measurement and is many times dearer.
#[inline]
fn passes_over(line: Segment, rocks: &Outline) -> Option<bool> {
    let (step, corners) = (line.step(), rocks.corners());
    let aside = |corner: Point| step.cross(corner - line.from);
    let close = (step.x.abs() + step.y.abs()) * Inches::TOUCH.0;
    let (mut last, mut crossed, mut grazed) = (corners[corners.len() - 1], false, false);
    let mut was = aside(last);
    for &corner in corners {
        let (is, edge) = (aside(corner), corner - last);
        crossed |= (was * is < 0.0) & (edge.cross(line.from - last) * edge.cross(line.to - last) < 0.0);
        grazed |= is.abs() <= close;
        (last, was) = (corner, is);
    }
    (!grazed).then_some(crossed)
}

//! Quick ways to the answers that the rules ask for. Each passes over what is too far off to matter, and
//! `tests` holds each to the plain way, which looks at every figure.

#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use engine::Pick;
use geometry::{Bounds, Gap, Inches, Outline, Point, Rect, Sweep};

use super::Layout;
use super::ground::Bases;
use crate::{FigureId, Stand, State, UnitId, Wooden};

/// More than the distance from the middle of any base to its corner.
const BASE_RADIUS: f64 = 1.35;

/// A quick test that two rectangles are more than `margin` apart.
pub(super) fn far_apart(a: &Rect, b: &Rect, margin: Inches) -> bool {
    let reach = (a.width() + a.depth() + b.width() + b.depth()).0 / 2.0 + margin.0;
    a.at.distance_squared(b.at) > reach * reach
}

/// The least gap between two sets of bases, which is negative if any overlap, and a place between the two.
pub(super) fn nearest(these: &[Rect], those: &[Rect]) -> (Inches, Point) {
    let pairs = || these.iter().flat_map(|a| those.iter().map(move |b| (a, b)));
    let centres = pairs().map(|(a, b)| a.at.distance_squared(b.at)).fold(f64::INFINITY, f64::min);
    // No base is under 0.9" across, so a pair that is much further apart by its centres cannot be nearer.
    let limit = (centres.sqrt() + 2.0 * BASE_RADIUS - 0.9).powi(2);
    let close = pairs().filter(|(a, b)| a.at.distance_squared(b.at) <= limit);
    let gaps = close.map(|(a, b)| (a.clearance(b), a.at.lerp(b.at, 0.5)));
    gaps.least_by(|&(gap, _)| gap).unwrap_or((Inches(f64::INFINITY), Point::ZERO))
}

/// How far `bases` slide along `ahead` before one touches one of `marks`.
pub(super) fn travel_to_contact(
    bases: impl Iterator<Item = Rect>,
    ahead: Point,
    marks: &[Rect],
) -> Option<Inches> {
    let meets = |base: Rect| {
        let abreast =
            marks.iter().filter(move |mark| (mark.at - base.at).cross(ahead).abs() < 2.0 * BASE_RADIUS);
        abreast.filter_map(move |mark| base.sweep(ahead, mark))
    };
    bases.flat_map(meets).min_by(Inches::total_cmp)
}

/// Whether a unit that is drawn up so cannot touch a base at `mark`, whichever way it turns and goes `reach`.
pub(super) fn is_out_of_reach(layout: &Layout, stand: Stand, reach: Inches, mark: Point) -> bool {
    let ground = layout.ground(stand);
    !stand
        .at
        .distance(mark)
        .within(reach + stand.at.distance(ground.at) + ground.radius() + Inches(BASE_RADIUS))
}

/// A unit's bases as they would stand. They are laid out only when something comes near the rectangle that holds them.
pub(super) struct Footprint<'a> {
    pub stand: Stand,
    layout: &'a Layout,
    ground: Rect,
    bases: OnceCell<Bases>,
}

impl<'a> Footprint<'a> {
    pub fn new(layout: &'a Layout, stand: Stand) -> Footprint<'a> {
        Footprint { stand, layout, ground: layout.ground(stand), bases: OnceCell::new() }
    }

    pub fn bases(&self) -> &Bases {
        self.bases.get_or_init(|| self.layout.bases(self.stand).collect())
    }

    pub fn base_off(&self, table: Bounds) -> Option<&Rect> {
        let is_off = |rect: &&Rect| !table.holds(&rect.bounds());
        is_off(&&self.ground).then(|| self.bases().iter().find(is_off))?
    }

    pub fn base_on(&self, block: &Rect) -> Option<&Rect> {
        block.overlaps(&self.ground).then(|| self.bases().iter().find(|base| base.overlaps(block)))?
    }

    pub fn may_be_within(&self, margin: Inches, ground: &Rect) -> bool {
        !far_apart(&self.ground, ground, margin) && self.ground.gap(ground).within(margin)
    }
}

impl Wooden {
    pub(super) fn are_within(&self, state: &State, a: UnitId, b: UnitId, limit: Inches) -> bool {
        state[a].ground.gap(&state[b].ground).within(limit) && self.distance(state, a, b).within(limit)
    }

    pub(super) fn stands_within(
        &self,
        state: &State,
        unit: UnitId,
        limit: Inches,
        outline: &Outline,
    ) -> bool {
        state[unit].ground.bounds().grown(limit + Inches::TOUCH).meets(&outline.bounds())
            && self.bases(state, unit).iter().any(|base| base.gap(outline).within(limit))
    }

    pub(super) fn lies_on(&self, state: &State, figure: FigureId, ground: &Rect) -> bool {
        let (pose, shape) = (state[figure].pose, self[figure].shape);
        ground.distance(pose.at()).0 < f64::from(shape.size()[2]) + BASE_RADIUS
            && pose.cover(shape).0.touches(ground)
    }

    pub(super) fn anyone_stands_on(&self, state: &State, patch: &Rect, except: FigureId) -> bool {
        let reach = (patch.radius().0 + BASE_RADIUS).powi(2);
        let on = |id: FigureId| {
            let pose = state[id].pose;
            id != except
                && pose.at().distance_squared(patch.at) < reach
                && pose.base(self[id].shape).overlaps(patch)
        };
        let mut near = self.units().filter(|&unit| !far_apart(&state[unit].ground, patch, Inches::ZERO));
        near.any(|unit| self.standing(state, unit).any(on))
    }
}

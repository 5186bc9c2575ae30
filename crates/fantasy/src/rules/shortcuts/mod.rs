//! Quicker ways to the rules' answers. Most things are far apart, and that is cheap to tell.

mod headings;
#[cfg(test)]
mod tests;

use geometry::{Face, Gap, Inches, Rect, Segment, Sweep};

use super::Board;
use super::terrain::Terrain;
use crate::{Fantasy, UnitId};

/// Whether the gap between two bases is within `range`.
#[inline]
pub(crate) fn bases_within(range: Inches, a: &Rect, b: &Rect) -> bool {
    let apart = a.at.distance(b.at);
    apart.within(range) || (apart.within(range + a.radius() + b.radius()) && a.gap(b).within(range))
}

/// How far `base` goes straight ahead before it meets another, if that is less than `most`.
#[inline]
pub(super) fn run_to(base: &Rect, other: &Rect, most: Inches) -> Option<Inches> {
    let (local, near) = (base.to_local(other.at), (base.radius() + other.radius()).0);
    if local.x.abs() > near || local.y < -near || local.y > most.0 + near {
        return None;
    }
    base.sweep(base.ahead(), other).filter(|&run| run < most)
}

impl Fantasy {
    #[inline]
    fn might_touch(&self, a: &Rect, b: &Rect) -> bool {
        a.at.distance_squared(b.at) <= self.touching
    }

    /// The face of `target` along which the front of `attacker` lies, if any.
    #[inline]
    pub(crate) fn face_held(&self, attacker: &Rect, target: &Rect) -> Option<Face> {
        if self.might_touch(attacker, target) { self.front_along(attacker, target) } else { None }
    }
}

impl Board<'_> {
    /// The unit, other than those that `ignored` picks, that `base` would overlap.
    #[inline]
    pub fn overlapped(self, base: &Rect, ignored: impl Fn(UnitId) -> bool) -> Option<UnitId> {
        let mut near = self.state.everyone().filter(|(_, unit)| self.game.might_touch(base, &unit.base));
        near.find(|(other, unit)| !ignored(*other) && unit.base.overlaps(base)).map(|(other, _)| other)
    }
}

impl Terrain {
    /// The share of `path` at which a unit first meets terrain that it may not enter.
    #[inline]
    pub fn barred_from(&self, light: bool, path: &Segment) -> Option<f64> {
        let bounds = path.bounds();
        let is_near = self.regions.iter().any(|(kind, it)| kind.bars(light) && !it.is_clear_of(&bounds));
        if is_near { self.trace_barrier(light, path) } else { None }
    }
}

//! F8: terrain. A unit is wherever its centre is, and it is the centre's path that terrain forbids.
//! Ruling: features of one kind that touch or overlap are one, and there is no way between any that touch.

use engine::Pick;
use geometry::{Inches, Outline, Point, Region, Segment, Trace, without};
use tabletop::region;

use crate::{Feature, Ground};

pub(crate) struct Terrain {
    pub features: Vec<Feature>,
    /// The same ground, for each kind that there is.
    pub(super) regions: Vec<(Ground, Region)>,
}

impl Ground {
    pub fn name(self) -> &'static str {
        ["woods", "marsh", "lake", "river", "bridge", "ford", "road", "hill", "town"][self as usize]
    }

    /// Whether it keeps a unit out. A river does not, where it has a crossing.
    #[inline]
    pub(crate) fn bars(self, light: bool) -> bool {
        matches!(self, Ground::Marsh | Ground::Lake | Ground::River) || (self == Ground::Woods && !light)
    }

    #[inline]
    pub(crate) fn is_crossing(self) -> bool {
        matches!(self, Ground::Bridge | Ground::Ford)
    }

    #[inline]
    pub(crate) fn is_cover(self) -> bool {
        matches!(self, Ground::Woods | Ground::Town)
    }

    #[inline]
    pub(crate) fn blocks_sight(self) -> bool {
        self.is_cover() || self == Ground::Hill
    }
}

impl Terrain {
    pub fn new(features: Vec<Feature>) -> Terrain {
        let mut kinds: Vec<Ground> = features.iter().map(|feature| feature.kind).collect();
        kinds.sort_by_key(|&kind| kind as u8);
        kinds.dedup();
        Terrain { regions: kinds.into_iter().map(|kind| (kind, region(&features, kind))).collect(), features }
    }

    #[inline]
    pub fn regions(&self, wanted: impl Fn(Ground) -> bool) -> impl Iterator<Item = &Region> {
        self.regions.iter().filter(move |(kind, _)| wanted(*kind)).map(|(_, region)| region)
    }

    #[inline]
    pub fn outlines(
        &self,
        wanted: impl Fn(Ground) -> bool + Clone,
    ) -> impl Iterator<Item = &Outline> + Clone {
        self.features.iter().filter(move |feature| wanted(feature.kind)).map(|feature| &feature.outline)
    }

    #[inline]
    pub fn is_in(&self, at: Point, wanted: impl Fn(Ground) -> bool) -> bool {
        self.regions(wanted).any(|region| region.contains(at))
    }

    #[inline]
    pub fn in_town(&self, at: Point) -> bool {
        self.is_in(at, |ground| ground == Ground::Town)
    }

    /// The terrain that keeps a unit from standing at a place.
    #[inline]
    pub fn forbids(&self, light: bool, at: Point) -> Option<Ground> {
        let bridged = || self.outlines(Ground::is_crossing).any(|crossing| crossing.covers(at));
        let mut barriers = self.regions.iter().filter(|(kind, _)| kind.bars(light));
        let found =
            barriers.find(|(kind, region)| region.contains(at) && !(*kind == Ground::River && bridged()));
        found.map(|(kind, _)| *kind)
    }

    #[inline]
    fn lay<'t>(&self, trace: &'t mut Trace, wanted: impl Fn(Ground) -> bool) -> &'t mut Trace {
        for region in self.regions(wanted) {
            trace.over_all(region.iter());
        }
        trace
    }

    /// The share of `path` at which a unit first meets terrain that it may not enter.
    pub(super) fn trace_barrier(&self, light: bool, path: &Segment) -> Option<f64> {
        let mut barred = Trace::along(*path);
        let entry = self.lay(&mut barred, |ground| ground.bars(light)).entry()?;
        let (mut crossings, mut solid) = (Trace::along(*path), Trace::along(*path));
        if self.lay(&mut crossings, Ground::is_crossing).entry().is_none() {
            return Some(entry);
        }
        self.lay(&mut solid, |ground| ground.bars(light) && ground != Ground::River);
        barred.first_of(&without(&barred.spans(), &without(&crossings.spans(), &solid.spans())))
    }

    /// How far along `path` a unit first meets terrain that it may not enter, and what it is.
    pub fn barrier(&self, light: bool, path: &Segment) -> Option<(Inches, Ground)> {
        let after = path.length() * self.barred_from(light, path)?;
        let within = path.from.toward(path.to, after + Inches::TOLERANCE * 2.0);
        let barriers = self.features.iter().filter(|feature| feature.kind.bars(light));
        let nearest = || Some(barriers.least_by(|feature| feature.outline.distance(within))?.kind);
        Some((after, self.forbids(light, within).or_else(nearest)?))
    }

    /// How much of the start of `path` is on a road. A road carries on over a bridge or ford.
    pub fn road_along(&self, path: &Segment) -> Inches {
        let (is_road, mut paved) = (|ground| ground == Ground::Road, Trace::along(*path));
        if self.lay(&mut paved, is_road).entry().is_none() {
            return Inches::ZERO;
        }
        match self.lay(&mut paved, Ground::is_crossing).spans().first() {
            Some(&(from, to)) if (path.length() * from).within(Inches::ZERO) => path.length() * to,
            _ => Inches::ZERO,
        }
    }
}

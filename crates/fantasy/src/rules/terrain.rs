//! F8: terrain. A unit is wherever its centre is, and it is the centre's path that terrain forbids.

use geometry::{Inches, Outline, Point, Segment};

use crate::{Feature, Ground};

pub(crate) struct Terrain {
    pub features: Vec<Feature>,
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
        Terrain { features }
    }

    #[inline]
    pub fn outlines(
        &self,
        wanted: impl Fn(Ground) -> bool + Clone,
    ) -> impl Iterator<Item = &Outline> + Clone {
        self.features.iter().filter(move |feature| wanted(feature.kind)).map(|feature| &feature.outline)
    }

    #[inline]
    pub fn is_in(&self, at: Point, wanted: impl Fn(Ground) -> bool + Clone) -> bool {
        self.outlines(wanted).any(|outline| outline.contains(at))
    }

    #[inline]
    pub fn in_town(&self, at: Point) -> bool {
        self.is_in(at, |ground| ground == Ground::Town)
    }

    /// The terrain that keeps a unit from standing at a place.
    #[inline]
    pub fn forbids(&self, light: bool, at: Point) -> Option<Ground> {
        let bridged = || self.outlines(Ground::is_crossing).any(|crossing| crossing.covers(at));
        let mut barriers = self.features.iter().filter(|feature| feature.kind.bars(light));
        barriers.find(|f| f.outline.contains(at) && !(f.kind == Ground::River && bridged())).map(|f| f.kind)
    }

    /// How far along `path` a unit first meets terrain that it may not enter.
    pub fn barrier(&self, light: bool, path: &Segment) -> Option<(Inches, Ground)> {
        let bounds = path.bounds();
        let mut first: Option<(Inches, Ground)> = None;
        for feature in
            self.features.iter().filter(|f| f.kind.bars(light) && f.outline.bounds().meets(&bounds))
        {
            for (mut from, to) in feature.outline.spans_inside(path) {
                if feature.kind == Ground::River {
                    from = covered_until(self.outlines(Ground::is_crossing), path, from);
                }
                let (length, sooner) =
                    (path.length(), first.is_none_or(|(first, _)| path.length() * from < first));
                if sooner && length * (to - from) > Inches::TOLERANCE {
                    first = Some((length * from, feature.kind));
                }
            }
        }
        first
    }

    /// How much of the start of `path` is on a road. A road carries on over a bridge or ford.
    pub fn road_along(&self, path: &Segment) -> Inches {
        if !self.outlines(|ground| ground == Ground::Road).any(|road| road.crosses(path)) {
            return Inches::ZERO;
        }
        let paved = self.outlines(|ground| ground == Ground::Road || ground.is_crossing());
        path.length() * covered_until(paved, path, 0.0)
    }
}

/// The share of `path` up to which it stays on one or another of `outlines`, starting at the share `from`.
fn covered_until<'a>(
    outlines: impl Iterator<Item = &'a Outline> + Clone,
    path: &Segment,
    mut from: f64,
) -> f64 {
    let slack = Inches::TOLERANCE.0 / path.length().0;
    loop {
        let spans = outlines.clone().flat_map(|outline| outline.spans_inside(path));
        let until = spans.filter(|span| span.0 <= from + slack).fold(from, |until, span| until.max(span.1));
        if until <= from {
            return from;
        }
        from = until;
    }
}

//! The base of a piece, whichever shape it has.

use geometry::{Bounds, Disc, Facing, Gap, Inches, Outline, Point, Rect, Segment, Sweep};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Footprint {
    Round(Disc),
    Oblong(Rect),
}

/// The same for either shape.
macro_rules! of_either {
    ($footprint:expr, $shape:ident => $body:expr) => {
        match $footprint {
            Footprint::Round($shape) => $body,
            Footprint::Oblong($shape) => $body,
        }
    };
}

impl Footprint {
    #[inline]
    pub fn at(&self) -> Point {
        of_either!(self, shape => shape.at)
    }

    #[inline]
    pub fn rect(&self) -> Option<&Rect> {
        if let Footprint::Oblong(rect) = self { Some(rect) } else { None }
    }

    /// A round one is taken to face up the table.
    pub fn facing(&self) -> Facing {
        self.rect().map_or(Facing::UP, |rect| rect.facing())
    }

    #[inline]
    pub fn bounds(&self) -> Bounds {
        of_either!(self, shape => shape.bounds())
    }

    #[inline]
    pub fn moved_to(&self, at: Point) -> Footprint {
        match self {
            Footprint::Round(disc) => Footprint::Round(disc.moved_to(at)),
            Footprint::Oblong(rect) => Footprint::Oblong(rect.moved_to(at)),
        }
    }

    /// A round one has no front to turn.
    pub fn turned_to(&self, facing: Facing) -> Footprint {
        self.rect().map_or(*self, |rect| Footprint::Oblong(rect.turned_to(facing)))
    }

    #[inline]
    pub fn grown(&self, margin: Inches) -> Footprint {
        match self {
            Footprint::Round(disc) => Footprint::Round(Disc::new(disc.at, disc.radius + margin)),
            Footprint::Oblong(rect) => Footprint::Oblong(rect.grown(margin)),
        }
    }

    /// The least rectangle that holds it.
    pub fn boxed(&self) -> Rect {
        match *self {
            Footprint::Round(Disc { at, radius }) => Rect::new(at, Facing::UP, radius * 2.0, radius * 2.0),
            Footprint::Oblong(rect) => rect,
        }
    }

    /// The gap, or less than 0 if they are pressed into each other.
    #[inline]
    pub fn clearance(&self, other: &Footprint) -> Inches {
        of_either!(self, one => of_either!(other, other => one.clearance(other)))
    }

    #[inline]
    pub fn gap(&self, other: &Footprint) -> Inches {
        self.clearance(other).max(Inches::ZERO)
    }

    pub fn overlaps(&self, outline: &Outline) -> bool {
        self.bounds().meets(&outline.bounds()) && of_either!(self, shape => shape.overlaps(outline))
    }

    pub fn is_crossed_by(&self, line: &Segment) -> bool {
        match self {
            Footprint::Round(disc) => line.distance(disc.at) < disc.radius,
            Footprint::Oblong(rect) => rect.crosses(line),
        }
    }

    /// How far it can slide in a unit direction before it meets another, if it ever does.
    #[inline]
    pub fn sweep(&self, direction: Point, other: &Footprint) -> Option<Inches> {
        of_either!(self, one => of_either!(other, other => one.sweep(direction, other)))
    }

    pub fn sweep_to_ground(&self, direction: Point, outline: &Outline) -> Option<Inches> {
        of_either!(self, shape => shape.sweep(direction, outline))
    }
}

use std::ops::Deref;
use std::sync::OnceLock;

use crate::{Bounds, Inches, Outline, Point, Segment, Spans, Trace};

/// All the ground of one kind, in any number of parts. Parts that touch or overlap are one **patch**, and
/// give the answers that a single outline round them would.
///
/// ```
/// use geometry::{Bounds, Outline, Point, Region};
///
/// let square = |x| Outline::of_box(Bounds::between(Point::new(x, 0.0), Point::new(x + 2.0, 2.0)));
/// let hills: Region = [square(0.0)?, square(2.0)?, square(6.0)?].into_iter().collect();
/// let hill_at = |x| hills.patch_at(Point::new(x, 1.0));
/// assert_eq!([1.0, 3.0, 5.0, 7.0].map(hill_at), [Some(0), Some(0), None, Some(2)]);
/// # Ok::<(), geometry::BadOutline>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Region {
    parts: Vec<Outline>,
    /// For each part, a box round all that touches it.
    reaches: Vec<Bounds>,
    /// For each part, the first part of its patch. Most kinds of ground are never asked.
    patches: OnceLock<Vec<usize>>,
}

impl Region {
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.part_at(point).is_some()
    }

    /// The patch that a place is in, known by the index of its first part.
    #[inline]
    pub fn patch_at(&self, point: Point) -> Option<usize> {
        self.part_at(point).map(|part| self.patches()[part])
    }

    /// Whether `inner` is in a patch that `outer` is not in.
    #[inline]
    pub fn sets_apart(&self, inner: Point, outer: Point) -> bool {
        let Some(own) = self.part_at(inner) else { return false };
        self.part_at(outer).is_none_or(|other| other != own && self.patches()[other] != self.patches()[own])
    }

    /// Each part, with its patch.
    #[inline]
    pub fn by_patch(&self) -> impl Iterator<Item = (usize, &Outline)> {
        self.patches().iter().copied().zip(&self.parts)
    }

    /// A quick test that no part touches anything within `bounds`.
    #[inline]
    pub fn is_clear_of(&self, bounds: &Bounds) -> bool {
        !self.reaches.iter().any(|reach| reach.meets(bounds))
    }

    #[inline]
    pub fn trace(&self, line: Segment) -> Trace {
        let mut trace = Trace::along(line);
        trace.over_all(&self.parts);
        trace
    }

    #[inline]
    fn part_at(&self, point: Point) -> Option<usize> {
        let mut near = 0;
        for (index, reach) in self.reaches.iter().enumerate() {
            if reach.contains(point) {
                if self.parts[index].encloses(point) {
                    return Some(index);
                }
                near += 1;
            }
        }
        if near > 1 { self.seam_at(point) } else { None }
    }

    /// A corner that is typed onto a slanting edge misses it by a little, and leaves a crack between two parts.
    fn seam_at(&self, point: Point) -> Option<usize> {
        let is_inside = |way: Point| {
            let step = way * Inches::TOUCH * 2.0;
            let spans: Spans = self.trace(Segment::new(point - step, point + step)).spans();
            spans.iter().any(|&(from, to)| from < 0.49 && to > 0.51)
        };
        let is_seam = is_inside(Point::new(1.0, 0.0)) && is_inside(Point::new(0.0, 1.0));
        is_seam.then(|| self.parts.iter().position(|part| part.distance(point).is_touching()))?
    }

    fn patches(&self) -> &[usize] {
        self.patches.get_or_init(|| {
            let mut patches: Vec<usize> = (0..self.parts.len()).collect();
            for (later, earlier) in (0..self.parts.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let (a, b) = (patches[earlier], patches[later]);
                if a != b && self.parts[later].adjoins(&self.parts[earlier]) {
                    patches
                        .iter_mut()
                        .filter(|patch| **patch == a.max(b))
                        .for_each(|patch| *patch = a.min(b));
                }
            }
            patches
        })
    }
}

impl Deref for Region {
    type Target = [Outline];

    #[inline]
    fn deref(&self) -> &[Outline] {
        &self.parts
    }
}

impl FromIterator<Outline> for Region {
    fn from_iter<I: IntoIterator<Item = Outline>>(parts: I) -> Self {
        let parts: Vec<Outline> = parts.into_iter().collect();
        let reaches = parts.iter().map(|part| part.bounds().grown(Inches::TOUCH)).collect();
        Self { parts, reaches, patches: OnceLock::new() }
    }
}

use smallvec::SmallVec;

use crate::spans::{common, join};
use crate::{Bounds, Inches, Outline, Point, Rect, Segment, Spans};

/// A corner this near to a line, in inches, is on it but for rounding.
const HAIR: f64 = 1e-9;
const HANDS: [f64; 2] = [1.0, -1.0];

/// A straight line laid over any number of shapes, which count as one: where they touch there is no way
/// between them. Running along an outer edge is still not being inside.
///
/// ```
/// use geometry::{Bounds, Outline, Point, Segment, Trace};
///
/// let square = |x| Outline::of_box(Bounds::between(Point::new(x, 2.0), Point::new(x + 2.0, 4.0)));
/// let mut trace = Trace::along(Segment::new(Point::new(2.0, 0.0), Point::new(2.0, 8.0)));
/// trace.over(&square(0.0)?);
/// assert_eq!(trace.entry(), None);
/// trace.over(&square(2.0)?);
/// assert_eq!(trace.spans()[..], [(0.25, 0.5)]);
/// # Ok::<(), geometry::BadOutline>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    line: Segment,
    step: Point,
    length: f64,
    reach: Bounds,
    /// Where the line is inside some one shape. In order, and none overlapping.
    inside: Spans,
    /// Where a shape that the line grazes lies close on its left, and on its right. In no order.
    beside: [Vec<(f64, f64)>; 2],
}

/// An edge that crosses or grazes the line, with the [`Trace::aside`] of each end.
type Rim = (Segment, [f64; 2]);
type Rims = SmallVec<[Rim; 8]>;

impl Trace {
    #[inline]
    pub fn along(line: Segment) -> Self {
        let (step, reach) = (line.step(), line.bounds().grown(Inches::TOUCH));
        Self {
            line,
            step,
            length: step.length(),
            reach,
            inside: Spans::new(),
            beside: [Vec::new(), Vec::new()],
        }
    }

    #[inline]
    pub fn over(&mut self, outline: &Outline) {
        if self.reach.meets(&outline.bounds()) && self.passes(&outline.bounds()) && !self.is_buried() {
            self.cut(outline);
        }
    }

    #[inline]
    pub fn over_all<'a>(&mut self, outlines: impl IntoIterator<Item = &'a Outline>) -> &mut Self {
        for outline in outlines {
            self.over(outline);
        }
        self
    }

    /// Adds the shapes of another trace of the same line.
    pub fn include(&mut self, other: Self) {
        self.inside.extend(other.inside);
        join(&mut self.inside, 0.0);
        self.beside.iter_mut().zip(other.beside).for_each(|(mine, theirs)| mine.extend(theirs));
    }

    /// Takes a base as one side of a seam. Whether the line passes into it is for [`Rect::entry`] to say.
    #[inline]
    pub fn past(&mut self, base: &Rect) {
        if (self.aside(base.at).abs() - base.extent(self.step.right())).abs() <= self.touch() {
            let ([a, b, c, d], mut rims) = (base.corners(), Rims::new());
            self.gather(&[d, a, b, c, d], &mut rims);
            self.brush(&rims);
        }
    }

    /// The stretches that are inside a shape or on a seam between two.
    pub fn spans(&self) -> Spans {
        let slack = Inches::TOUCH.0 / self.length;
        let mut spans = Spans::from_slice(&self.inside);
        if self.may_have_seams() {
            self.add_seams(&mut spans, slack);
        }
        join(&mut spans, slack);
        spans
    }

    #[inline]
    fn may_have_seams(&self) -> bool {
        !self.beside[0].is_empty() && !self.beside[1].is_empty()
    }

    fn add_seams(&self, spans: &mut Spans, slack: f64) {
        let [mut left, mut right] = self.beside.each_ref().map(|spans| Spans::from_slice(spans));
        join(&mut left, slack);
        join(&mut right, slack);
        let (seams, pinches): (Spans, Spans) =
            common(&left, &right, slack).into_iter().partition(|(from, to)| to - from > slack);
        spans.extend(seams);
        // Shapes that meet at a point close the way there too, which takes a stretch of some length.
        for at in pinches.into_iter().map(|(from, to)| (from + to) / 2.0) {
            let is_apart = |&(from, to): &(f64, f64)| at < from - 2.0 * slack || at > to + 2.0 * slack;
            if spans.iter().chain(&[(0.0, 0.0), (1.0, 1.0)]).all(is_apart) {
                spans.push((at - slack / 2.0, at + slack / 2.0));
            }
        }
    }

    /// The share of the way along at which the line first passes inside, or onto a seam.
    #[inline]
    pub fn entry(&self) -> Option<f64> {
        if self.may_have_seams() { self.first_of(&self.spans()) } else { self.any_entry() }
    }

    /// Some place where the line passes into one of the shapes so far, which no further shape can undo.
    #[inline]
    pub fn any_entry(&self) -> Option<f64> {
        self.first_of(&self.inside)
    }

    /// The start of the first of some stretches of this line that is longer than the tolerance.
    #[inline]
    pub fn first_of(&self, spans: &[(f64, f64)]) -> Option<f64> {
        spans.iter().find(|(from, to)| (to - from) * self.length > Inches::TOLERANCE.0).map(|span| span.0)
    }

    /// Whether all of the line is inside the shapes or along their edges.
    pub fn is_covered(&self) -> bool {
        let slack = Inches::TOUCH.0 / self.length;
        let mut all = self.beside.iter().flatten().chain(&self.inside).copied().collect();
        join(&mut all, slack);
        matches!(all[..], [(from, to)] if from <= slack && to >= 1.0 - slack)
    }

    /// Whether no further shape can change any answer.
    #[inline]
    fn is_buried(&self) -> bool {
        self.inside.len() == 1 && self.inside.first() == Some(&(0.0, 1.0))
    }

    /// How far a place is to the left of the line, times the line's length.
    #[inline]
    fn aside(&self, point: Point) -> f64 {
        self.step.cross(point - self.line.from)
    }

    #[inline]
    fn touch(&self) -> f64 {
        Inches::TOUCH.0 * self.length
    }

    #[inline]
    fn passes(&self, bounds: &Bounds) -> bool {
        bounds.lies_across(self.line.from, self.step, self.touch())
    }

    /// The share of the way along the endless line at which an edge crosses it.
    #[inline]
    fn share_at(&self, edge: Segment) -> f64 {
        (edge.from - self.line.from).cross(edge.step()) / self.step.cross(edge.step())
    }

    /// A shortcut for [`Trace::graze`], where no corner is near the line and each crossing is a way in or out.
    fn cut(&mut self, outline: &Outline) {
        let (mut cuts, mut starts_inside, touch) = (SmallVec::<[f64; 8]>::new(), false, self.touch());
        let (start, step) = (self.line.from, self.step);
        for chain in outline.chains(|bounds| bounds.lies_across(start, step, touch)) {
            let (mut from, mut was) = (chain[0], self.aside(chain[0]));
            for &to in &chain[1..] {
                let is = self.aside(to);
                if is.abs() <= touch {
                    return self.graze(outline);
                }
                if (was > 0.0) != (is > 0.0) {
                    match self.share_at(Segment::new(from, to)) {
                        ..=0.0 => starts_inside = !starts_inside,
                        1.0.. => {}
                        share => cuts.push(share),
                    }
                }
                (from, was) = (to, is);
            }
        }
        if cuts.is_empty() && !starts_inside {
            return;
        }
        let (is_first, mut entered) = (self.inside.is_empty(), starts_inside.then_some(0.0));
        cuts.sort_unstable_by(f64::total_cmp);
        for &cut in cuts.as_slice() {
            match entered.take() {
                Some(from) => self.inside.push((from, cut)),
                None => entered = Some(cut),
            }
        }
        if let Some(from) = entered {
            self.inside.push((from, 1.0));
        }
        if !is_first {
            join(&mut self.inside, 0.0);
        }
    }

    /// The line is inside a shape where the shape lies on both its hands.
    fn graze(&mut self, outline: &Outline) {
        let mut rims = Rims::new();
        outline.chains(|bounds| self.passes(bounds)).for_each(|chain| self.gather(chain, &mut rims));
        let [left, right] = HANDS.map(|hand| self.flank(&rims, hand, HAIR * self.length));
        self.inside.extend(common(&left, &right, 0.0).into_iter().filter(|(from, to)| from < to));
        join(&mut self.inside, 0.0);
        self.brush(&rims);
    }

    fn brush(&mut self, rims: &[Rim]) {
        for (index, hand) in HANDS.into_iter().enumerate() {
            let spans = self.flank(rims, hand, self.touch());
            self.beside[index].extend(spans);
        }
    }

    #[inline]
    fn gather(&self, chain: &[Point], rims: &mut Rims) {
        let (touch, mut from, mut was) = (self.touch(), chain[0], self.aside(chain[0]));
        for &to in &chain[1..] {
            let is = self.aside(to);
            if !((was > touch) & (is > touch) | (was < -touch) & (is < -touch)) {
                rims.push((Segment::new(from, to), [was, is]));
            }
            (from, was) = (to, is);
        }
    }

    /// Where one shape lies to one `hand` of the line, taking a corner within `margin` to be on the line.
    /// The whole endless line is cut, so the cuts are in turn ways in and ways out.
    fn flank(&self, rims: &[Rim], hand: f64, margin: f64) -> Spans {
        let mut cuts: SmallVec<[f64; 8]> = SmallVec::new();
        for &(edge, [was, is]) in rims {
            if (was * hand > margin) == (is * hand > margin) {
                continue;
            }
            cuts.push(if was * is <= 0.0 {
                self.share_at(edge)
            } else {
                let corner = if was.abs() < is.abs() { edge.from } else { edge.to };
                (corner - self.line.from).dot(self.step) / self.step.length_squared()
            });
        }
        cuts.sort_unstable_by(f64::total_cmp);
        let on_the_line = cuts.chunks_exact(2).filter(|cut| cut[0] < 1.0 && cut[1] > 0.0);
        on_the_line.map(|cut| (cut[0].max(0.0), cut[1].min(1.0))).collect()
    }
}

//! F10: what blocks sight.

use geometry::{Bounds, Inches, Outline, Point, Rect, Segment, Spans, Trace, without};
use smallvec::SmallVec;

use super::Board;
use crate::{Ground, UnitId};

/// A home with more edges than this near the line of sight has corners enough, and no more are worked out.
const MOST_EDGES: usize = 48;

/// All that may stand between one shooter and one target.
pub(super) struct Screens<'a> {
    /// The shooter's base and the target's.
    ends: [&'a Rect; 2],
    /// Every line of sight lies in here.
    scope: Bounds,
    units: SmallVec<[&'a Rect; 16]>,
    /// Woods, towns and hills that neither unit is in.
    features: SmallVec<[&'a Outline; 8]>,
    homes: Vec<Home<'a>>,
}

/// One wood, town or hill that the shooter or the target is in. It blocks sight like any other, but for the
/// stretch of it that the unit is in.
struct Home<'a> {
    parts: Vec<&'a Outline>,
    /// Whether the shooter is in it, and whether the target is.
    holds: [bool; 2],
}

impl<'a> Screens<'a> {
    /// `base` is the shooter's, and `eye` the place on it from which every line starts.
    pub fn between(board: Board<'a>, shooter: UnitId, base: &'a Rect, eye: Point, target: UnitId) -> Self {
        let ends = [base, &board.state[target].base];
        let scope = ends[1].bounds().including(eye).grown(Inches::TOUCH);
        let near = scope.grown(base.radius());
        let (units, features) = (SmallVec::new(), SmallVec::new());
        let mut screens = Screens { ends, scope, units, features, homes: Vec::new() };
        for (id, unit) in board.state.everyone() {
            if near.contains(unit.base.at) && id != shooter && id != target {
                screens.units.push(&unit.base);
            }
        }
        let is_near = |part: &Outline| part.bounds().meets(&scope);
        for region in board.game.terrain.regions(Ground::blocks_sight).filter(|it| !it.is_clear_of(&scope)) {
            let own = ends.map(|base| region.patch_at(base.at));
            let others =
                region.by_patch().filter(|&(patch, part)| !own.contains(&Some(patch)) && is_near(part));
            screens.features.extend(others.map(|(_, part)| part));
            for home in [own[0], own[1].filter(|_| own[0] != own[1])].into_iter().flatten() {
                let parts = || region.by_patch().filter(|&(patch, _)| patch == home).map(|(_, part)| part);
                // No line passes twice through a convex outline, so it hides nothing from a unit in it.
                if !(region[home].is_convex() && parts().count() == 1) {
                    screens
                        .homes
                        .push(Home { parts: parts().collect(), holds: own.map(|it| it == Some(home)) });
                }
            }
        }
        screens
    }

    /// A share of the way along a line of sight at which it is blocked.
    pub fn block(&self, line: Segment) -> Option<f64> {
        if let Some(share) = self.units.iter().find_map(|unit| unit.entry(&line)) {
            return Some(share);
        }
        let mut all = Trace::along(line);
        for feature in &self.features {
            all.over(feature);
            if let Some(share) = all.any_entry() {
                return Some(share);
            }
        }
        self.units.iter().for_each(|unit| all.past(unit));
        if self.homes.is_empty() {
            return all.entry();
        }
        all.entry().or_else(|| {
            let mut own = Spans::new();
            for home in &self.homes {
                let trace = home.trace(line);
                let (spans, stood_in) = home.stretches(&trace, line, self.ends);
                if let Some(share) = trace.first_of(&without(&spans, &stood_in)) {
                    return Some(share);
                }
                all.include(trace);
                own.extend(stood_in);
            }
            // What is left are the seams between a home and something else.
            all.first_of(&own.into_iter().fold(all.spans(), |left, span| without(&left, &[span])))
        })
    }

    fn edges(&self) -> impl Iterator<Item = Segment> {
        let parts = self.features.iter().chain(self.homes.iter().flat_map(|home| &home.parts));
        parts.flat_map(|part| part.edges_near(self.scope))
    }

    /// Notes each place at which a line of sight, sweeping across the target, may begin or cease to be
    /// blocked. `faces` are those of the target that are turned to the eye.
    pub fn turning_points(&self, faces: &[Segment], mut note: impl FnMut(Point)) {
        self.units.iter().flat_map(|unit| unit.corners()).for_each(&mut note);
        self.edges().for_each(|edge| {
            note(edge.to);
            faces
                .iter()
                .filter_map(|face| face.crossing(&edge).map(|share| face.at(share)))
                .for_each(&mut note);
        });
        for home in &self.homes {
            let near = self.scope.including(self.ends[0].at);
            let edges: Vec<_> =
                home.parts.iter().flat_map(|part| part.edges_near(near)).take(MOST_EDGES + 1).collect();
            for (index, edge) in edges.iter().enumerate().filter(|_| edges.len() <= MOST_EDGES) {
                // Parts that overlap make a corner where their edges cross.
                let crossings = edges[..index].iter().filter_map(|other| edge.crossing(other));
                let inner = crossings.filter(|share| (1e-9..1.0 - 1e-9).contains(share));
                for corner in inner.map(|share| edge.at(share)).chain([edge.to]).take(3) {
                    note(corner);
                    let held = self.ends.into_iter().zip(home.holds).filter(|&(_, holds)| holds);
                    held.filter_map(|(base, _)| home.shadow(base.at, corner, near)).for_each(&mut note);
                }
            }
        }
    }
}

impl Home<'_> {
    fn trace(&self, line: Segment) -> Trace {
        let mut trace = Trace::along(line);
        trace.over_all(self.parts.iter().copied());
        trace
    }

    /// The stretches of a line of sight that lie in it, and those of them that a unit is in: the one nearest
    /// to that unit, if it reaches the unit's base or can be reached from its centre without leaving the home.
    fn stretches(&self, trace: &Trace, line: Segment, ends: [&Rect; 2]) -> (Spans, Spans) {
        let spans = trace.spans();
        let is_in = |end: usize, share: f64| {
            let (base, at) = (ends[end], line.at(share));
            self.holds[end]
                && (base.distance(at).is_touching() || self.trace(Segment::new(base.at, at)).is_covered())
        };
        let first = spans.first().filter(|span| is_in(0, span.0));
        let last = spans.last().filter(|&span| Some(span) != first && is_in(1, span.1));
        let stood_in = first.into_iter().chain(last).copied().collect();
        (spans, stood_in)
    }

    /// Where a straight line from `centre` past `corner` leaves the home, if that is within `near`.
    fn shadow(&self, centre: Point, corner: Point, near: Bounds) -> Option<Point> {
        let ray = Segment::new(centre, centre + (corner - centre).unit()? * near.min.distance(near.max));
        self.trace(ray).spans().first().map(|span| ray.at(span.1))
    }
}

//! F10: range, arc and sight. Rules, previews and computer players all ask here.

use geometry::{Face, Facing, Inches, Point, Rect, Segment};
use smallvec::SmallVec;

use super::screens::Screens;
use super::{Board, special};
use crate::{Refusal, UnitId};

/// With more corners than this in front of a target, the rays are thinned to this many, evenly spread.
const MOST_RAYS: usize = 128;

/// One shooter looking at one target.
struct Look<'a> {
    board: Board<'a>,
    target: UnitId,
    base: &'a Rect,
    eye: Point,
    range: Inches,
    /// The sine and cosine of the arc's half-angle, or `None` for all round.
    arc: Option<Point>,
    screens: Screens<'a>,
}

impl Board<'_> {
    /// How far from straight ahead a unit at `at` may shoot, in degrees.
    pub fn arc_at(self, id: UnitId, at: Point) -> f64 {
        let usual = if self.game.terrain.in_town(at) { 180.0 } else { self.rules.shooting_arc };
        special::shot_arc(self.game, self.state, id, usual).clamp(0.0, 180.0)
    }

    #[inline]
    pub fn shot_range(self, id: UnitId) -> Inches {
        special::shot_range(self.game, self.state, id, self.rules.shooting_range)
    }

    /// At any range, and all round. With no map, the players judge it.
    pub(super) fn sees(self, id: UnitId, other: UnitId) -> bool {
        let far = Inches(2.0 * engine::limits::TABLE_INCHES);
        let are_there = self[id].stands() && self[other].stands();
        are_there
            && (id == other
                || self.game.mapless()
                || self.look(id, &self[id].base, other, far, || 180.0).is_ok())
    }

    /// A line from the centre of the front of `base` to a point of `target` that is in range, in arc and
    /// in sight. `base` is the shooter's own, or one that it is thinking of moving to.
    pub fn sight(self, shooter: UnitId, base: &Rect, target: UnitId) -> Result<Segment, Refusal> {
        self.look(shooter, base, target, self.shot_range(shooter), || self.arc_at(shooter, base.at))
    }

    #[inline]
    fn look(
        self,
        shooter: UnitId,
        base: &Rect,
        target: UnitId,
        range: Inches,
        arc: impl FnOnce() -> f64,
    ) -> Result<Segment, Refusal> {
        let (eye, mark) = (base.middle_of(Face::Front), &self[target].base);
        let distance = mark.distance(eye);
        if !distance.within(range) {
            return Err(Refusal::OutOfRange { distance, range, at: mark.nearest(eye) });
        }
        let arc = Some(arc()).filter(|&degrees| degrees < 180.0 - Facing::TOLERANCE);
        let arc = arc.map(|degrees| Facing::new(degrees + Facing::TOLERANCE).direction());
        let screens = Screens::between(self, shooter, base, eye, target);
        let look = Look { board: self, target, base, eye, range, arc, screens };
        let nearest = mark.nearest(eye);
        if distance.within(Inches::ZERO) || look.check(nearest).is_ok() {
            return Ok(Segment::new(eye, nearest));
        }
        look.search(nearest).map(|seen| Segment::new(eye, seen))
    }
}

impl Look<'_> {
    fn in_arc(&self, point: Point) -> bool {
        let step = point - self.eye;
        self.arc.is_none_or(|arc| step.dot(self.base.ahead()) >= step.length() * arc.y)
    }

    fn check(&self, point: Point) -> Result<(), Refusal> {
        let line = Segment::new(self.eye, point);
        if !self.in_arc(point) || !line.length().within(self.range) {
            return Err(Refusal::OutOfArc { at: point });
        }
        self.screens.block(line).map_or(Ok(()), |share| Err(Refusal::OutOfSight { at: line.at(share) }))
    }

    /// Sweeping the eye across the target, the answer can change only at a corner of something, at a limit
    /// of the arc or range, or where terrain cuts the target's edge. So one ray between each two of those
    /// settles it exactly.
    fn search(&self, nearest: Point) -> Result<Point, Refusal> {
        let (eye, mark, toward) = (self.eye, &self.board[self.target].base, nearest - self.eye);
        // All of a convex target lies ahead of the eye along `toward`, so a ray is known by its slope.
        let slope = |point: Point| {
            let step = point - eye;
            (step.dot(toward) > 0.0).then(|| step.dot(toward.right()) / step.dot(toward))
        };
        let corners = mark.corners().into_iter().filter_map(slope);
        let (least, most) =
            corners.fold((0.0_f64, 0.0_f64), |(least, most), at| (least.min(at), most.max(at)));
        let mut slopes: SmallVec<[f64; 32]> = SmallVec::from_slice(&[least, most]);
        let mut note = |point: Point| slopes.extend(slope(point).filter(|at| (least..most).contains(at)));

        if let Some(arc) = self.arc {
            [arc.x, -arc.x]
                .into_iter()
                .for_each(|x| note(eye + self.base.right() * x + self.base.ahead() * arc.y));
        }
        let mut faces: SmallVec<[Segment; 2]> = SmallVec::new();
        let range = (self.range + Inches::TOLERANCE).0;
        for face in Face::ALL {
            let (out, edge) = (mark.outward(face), mark.edge(face));
            let before = (eye - edge.from).dot(out);
            if before > 0.0 {
                let (foot, aside) = (eye - out * before, (range * range - before * before).max(0.0).sqrt());
                [aside, -aside].into_iter().for_each(|aside| note(foot + out.right() * aside));
                faces.push(edge);
            }
        }
        self.screens.turning_points(&faces, note);
        slopes.sort_unstable_by(f64::total_cmp);
        // Two corners in line with the eye leave no gap between them.
        slopes.dedup_by(|next, last| *next - *last < 1e-9);
        if slopes.len() > MOST_RAYS {
            slopes.dedup_by(|next, last| *next - *last < (most - least) / MOST_RAYS as f64);
        }

        let beyond = (eye.distance(mark.at) + mark.radius()).0 / toward.length();
        let mut refusal = Refusal::OutOfArc { at: nearest };
        for pair in slopes.windows(2) {
            let ray =
                Segment::new(eye, eye + (toward + toward.right() * ((pair[0] + pair[1]) / 2.0)) * beyond);
            let meeting =
                Face::ALL.into_iter().filter_map(|face| ray.crossing(&mark.edge(face))).reduce(f64::min);
            match meeting.map(|share| (ray.at(share), self.check(ray.at(share)))) {
                Some((seen, Ok(()))) => return Ok(seen),
                Some((_, Err(hidden @ Refusal::OutOfSight { .. }))) => refusal = hidden,
                _ => {}
            }
        }
        Err(refusal)
    }
}

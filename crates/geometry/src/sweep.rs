use crate::{Bounds, Disc, Face, Inches, Outline, Point, Rect, Segment};

/// Passing a shape with less than this pressed into it is a graze and no meeting. It is under the
/// tolerance, so a base that stops anywhere along a free sweep overlaps nothing.
const GRAZE: f64 = Inches::TOLERANCE.0 / 2.0;
/// A closing speed below this is rounding error in a direction that is really parallel.
const PARALLEL: f64 = 1e-9;

/// A base sliding in a straight line without turning. For the table's edge see [`crate::Bounds::room_for`].
pub trait Sweep<Obstacle> {
    /// How far the base can go in the unit `direction` before it meets `obstacle`, or `None` if it never does.
    ///
    /// A base that starts in contact is free to slide along the obstacle or away from it. An outline is
    /// met at its edge, from whichever side the base starts.
    fn sweep(&self, direction: Point, obstacle: &Obstacle) -> Option<Inches>;
}

#[inline]
fn soonest(meetings: impl Iterator<Item = Option<Inches>>) -> Option<Inches> {
    meetings.flatten().reduce(Inches::min)
}

impl Sweep<Disc> for Disc {
    #[inline]
    fn sweep(&self, direction: Point, other: &Disc) -> Option<Inches> {
        let (apart, reach) = (other.at - self.at, (self.radius + other.radius).0);
        let (along, aside) = (apart.dot(direction), apart.cross(direction).abs());
        (along > PARALLEL && aside < reach - GRAZE)
            .then(|| Inches((along - (reach * reach - aside * aside).sqrt()).max(0.0)))
    }
}

impl Sweep<Segment> for Disc {
    fn sweep(&self, direction: Point, line: &Segment) -> Option<Inches> {
        if (line.nearest(self.at) - self.at).dot(direction) <= PARALLEL {
            return None;
        }
        let end = |at| self.sweep(direction, &Disc::new(at, Inches::ZERO));
        let at_an_end = || soonest([end(line.from), end(line.to)].into_iter());
        let broadside = line.step().unit().and_then(|along| {
            let (side, speed) = (along.cross(self.at - line.from), along.cross(direction));
            let closing = -speed * side.signum();
            let distance = ((side.abs() - self.radius.0) / closing).max(0.0);
            let lands = |distance: f64| (self.at + direction * distance - line.from).dot(along);
            // At a shallow angle a base can graze an end and then press into the line beyond it, or touch the line and
            // be past its end before it has pressed in.
            let meets = |distance| (0.0..=line.length().0).contains(&lands(distance));
            (closing > PARALLEL
                && (meets(distance + GRAZE / closing) || meets(distance) && at_an_end().is_some()))
            .then_some(Inches(distance))
        });
        broadside.or_else(at_an_end)
    }
}

impl Sweep<Rect> for Disc {
    fn sweep(&self, direction: Point, base: &Rect) -> Option<Inches> {
        soonest(Face::ALL.into_iter().map(|face| self.sweep(direction, &base.edge(face))))
    }
}

impl Sweep<Outline> for Disc {
    fn sweep(&self, direction: Point, outline: &Outline) -> Option<Inches> {
        self.sweep_up_to(Inches(f64::MAX), direction, outline)
    }
}

impl Disc {
    /// As [`Sweep::sweep`], if the meeting comes sooner than `most`. Edges out of the way cost next to nothing.
    #[inline]
    pub fn sweep_up_to(&self, mut most: Inches, direction: Point, outline: &Outline) -> Option<Inches> {
        let wide = self.radius + Inches::TOUCH;
        let lane = Bounds::between(self.at, self.at + direction * most).grown(wide);
        let in_lane = |bounds: &Bounds| bounds.meets(&lane) && bounds.lies_across(self.at, direction, wide.0);
        if !in_lane(&outline.bounds()) {
            return None;
        }
        let mut met = None;
        for edge in outline.chains(in_lane).flat_map(|chain| chain.windows(2)) {
            let (a, b) = (edge[0] - self.at, edge[1] - self.at);
            let (aside, along) =
                ([direction.cross(a), direction.cross(b)], a.dot(direction).min(b.dot(direction)));
            if aside[0].min(aside[1]) > wide.0 || aside[0].max(aside[1]) < -wide.0 || along - wide.0 > most.0
            {
                continue;
            }
            if let Some(run) =
                self.sweep(direction, &Segment::new(edge[0], edge[1])).filter(|run| *run < most)
            {
                (most, met) = (run, Some(run));
            }
        }
        met
    }
}

impl Sweep<Disc> for Rect {
    #[inline]
    fn sweep(&self, direction: Point, disc: &Disc) -> Option<Inches> {
        disc.sweep(-direction, self)
    }
}

/// Two convex shapes intersect while their shadows overlap on every one of `axes`. `reach` is the sum
/// of their half-shadows on an axis, and `apart` runs from the mover's centre to the obstacle's.
#[inline]
fn shadows_meet<const N: usize>(
    apart: Point,
    direction: Point,
    axes: [Point; N],
    reach: impl Fn(Point) -> f64,
) -> Option<Inches> {
    let (mut touch, mut enter, mut leave) = (0.0_f64, 0.0_f64, f64::INFINITY);
    for axis in axes {
        let (offset, reach) = (apart.dot(axis), reach(axis));
        let (offset, closing) = (offset.abs(), direction.dot(axis) * offset.signum());
        if closing > PARALLEL {
            touch = touch.max((offset - reach) / closing);
            enter = enter.max((offset - reach + GRAZE) / closing);
            leave = leave.min((offset + reach - GRAZE) / closing);
        } else if offset >= reach - Inches::TOLERANCE.0 {
            return None;
        } else if closing < -PARALLEL {
            leave = leave.min((reach - GRAZE - offset) / -closing);
        }
    }
    (enter < leave).then_some(Inches(touch))
}

impl Sweep<Rect> for Rect {
    #[inline]
    fn sweep(&self, direction: Point, other: &Rect) -> Option<Inches> {
        let axes = [self.right(), self.ahead(), other.right(), other.ahead()];
        shadows_meet(other.at - self.at, direction, axes, |axis| self.extent(axis) + other.extent(axis))
    }
}

impl Sweep<Segment> for Rect {
    #[inline]
    fn sweep(&self, direction: Point, line: &Segment) -> Option<Inches> {
        let half = line.step() / 2.0;
        let axes = [self.right(), self.ahead(), half.unit().map_or(self.ahead(), Point::right)];
        shadows_meet(line.at(0.5) - self.at, direction, axes, |axis| self.extent(axis) + half.dot(axis).abs())
    }
}

impl Sweep<Outline> for Rect {
    fn sweep(&self, direction: Point, outline: &Outline) -> Option<Inches> {
        soonest(outline.edges().map(|edge| self.sweep(direction, &edge)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Otherwise a smaller base could be stopped on a path that is free for a larger one.
    #[test]
    fn a_graze_along_the_end_of_an_edge_is_no_meeting_for_a_base_of_any_size() {
        let edge = Segment::new(Point::new(0.0, 0.5003), Point::new(0.04, 0.4996));
        let sweep =
            |radius| Disc::new(Point::new(-2.0, 0.0), Inches(radius)).sweep(Point::new(1.0, 0.0), &edge);
        assert_eq!([0.4995, 0.4997, 0.5].map(sweep), [None; 3]);
        assert!(sweep(0.5002).is_some());
    }
}

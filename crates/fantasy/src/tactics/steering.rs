//! Turning "go there" into a legal move.

use engine::Pick;
use geometry::{Bounds, Facing, Inches, Point, Route};

use crate::rules::Board;
use crate::{Pose, UnitId};

/// Headings to try, in degrees off the direct one.
const SWERVES: [f64; 9] = [0.0, 20.0, -20.0, 45.0, -45.0, 70.0, -70.0, 95.0, -95.0];
/// A move stops this short of what it would run into.
const MARGIN: f64 = 0.06;
const LEAST_RUN: f64 = 0.25;

impl Board<'_> {
    /// How far the unit can go on a heading, up to `most`, after the direction of that heading.
    fn clear_run(self, id: UnitId, heading: Facing, most: f64) -> Option<(Point, f64)> {
        let start = self.check_pivot(id, heading).ok()?;
        // It does not stop so near the edge of the table that it could not turn.
        let room = self.game.table.grown(-start.radius()).including(start.at).grown(Inches(0.2));
        let full = most
            .min(self.allowance(id, start.ahead()).0)
            .min(room.room_for(&Bounds::between(start.at, start.at), start.ahead()).0);
        Some((start.ahead(), self.obstacle(id, &start, Inches(full)).map_or(full, |it| it.after.0 - MARGIN)))
    }

    /// The end of a run that is known to be clear, facing `watch` if there is room to.
    fn halt(self, id: UnitId, at: Point, heading: Facing, watch: Point) -> Option<Pose> {
        let fits = |facing: &Facing| {
            let base = self[id].base.moved_to(at).turned_to(*facing);
            self.check_room(id, &base).is_ok() && self.check_no_melee(id, &base).is_ok()
        };
        [Facing::of(watch - at), heading].into_iter().find(fits).map(|facing| Pose { at, facing })
    }

    /// As far straight toward a place as it can go.
    pub(super) fn dash_to(self, id: UnitId, to: Point, watch: Point) -> Option<Pose> {
        let from = self[id].base.at;
        let heading = Facing::of(to - from);
        let (ahead, run) = self.clear_run(id, heading, from.distance(to).0).filter(|it| it.1 >= LEAST_RUN)?;
        self.halt(id, from + ahead * run, heading, watch)
    }

    /// The move of up to `most` that gets furthest along a route. At a gap it keeps its place in the file, and at any
    /// bend it leaves those who went before it room to turn.
    pub(super) fn steer(self, id: UnitId, route: &Route, most: f64, watch: Point) -> Option<Pose> {
        let (base, field, whole) = (self[id].base, self.field(id), route.length());
        let others =
            || self.state.standing(id.side()).filter(|&(friend, _)| !self.passes_through(id, friend));
        let marching =
            others().filter(|&(friend, _)| !self.is_standing_still(friend) && self.pace(friend).0 > 0.0);
        let most = most.min(whole).min(route.room_in_file(
            &field,
            marching.map(|(_, it)| (it.base.at, it.this_go.moves > 0)),
            base.radius() * 2.0,
        ));
        let crowds = |at: Point| {
            let room =
                |friend: &geometry::Rect| (base.radius() + friend.radius()).min(base.at.distance(friend.at));
            !route.is_straight()
                && others().any(|(_, friend)| {
                    (friend.this_go.moves > 0 || friend.this_go.halted)
                        && !friend.in_melee
                        && at.distance(friend.base.at) < room(&friend.base)
                })
        };
        let (bend, mut best) = (route.ahead()[0], None::<(f64, Pose)>);
        let (direct, to_bend) = (Facing::of(bend - base.at), base.at.distance(bend).0);
        // Trying the side that the unit already leans to first keeps it from dithering behind an obstacle.
        let lean = direct.turn_to(base.facing()).signum();
        for swerve in SWERVES.into_iter().take_while(|_| most >= LEAST_RUN) {
            let heading = direct.turned(swerve * lean);
            let Some((ahead, clear)) = self.clear_run(id, heading, most) else { continue };
            // Going sideways is worth something when nothing else is, since it opens the way for the next move.
            let gain = |run: f64| whole - route.left_from(&field, base.at + ahead * run) + 0.2 * run;
            let to_the_bend = (to_bend < clear && gain(to_bend) > gain(clear)).then_some(to_bend);
            let runs = to_the_bend
                .into_iter()
                .chain([clear, clear * 0.7, clear * 0.4].into_iter().filter(|&run| run >= LEAST_RUN));
            let end = |(gain, run): (f64, f64)| {
                let at = Some(base.at + ahead * run).filter(|&at| run > 0.01 && !crowds(at))?;
                Some((gain, self.halt(id, at, heading, watch)?))
            };
            // No run gains more than its length.
            let to_beat = best.map_or(0.01, |best| best.0);
            let hopeful = runs.filter(|run| 1.2 * run > to_beat).map(|run| (gain(run), run));
            best = hopeful.filter(|it| it.0 > to_beat).find_map(end).or(best);
            if best.is_some_and(|best| best.0 >= 0.9 * most.min(self.pace(id).0).min(to_bend.max(3.0))) {
                break;
            }
        }
        best.map(|best| best.1)
    }

    /// A step away from a unit that it is wedged against.
    pub(super) fn give_way(self, id: UnitId, watch: Point) -> Option<Pose> {
        let base = self[id].base;
        let others = self.state.everyone().filter(|&(other, _)| !self.passes_through(id, other));
        let (_, nearest) = others.least_by(|(_, unit)| unit.base.distance(base.at))?;
        let room = base.radius() + nearest.base.radius();
        let away = (base.at - nearest.base.at).unit().filter(|_| base.at.distance(nearest.base.at) < room)?;
        let ways = [away, -base.ahead(), base.ahead(), base.right(), -base.right()].into_iter();
        ways.filter(|way| way.dot(away) > -0.1)
            .find_map(|way| self.dash_to(id, base.at + way * base.radius(), watch))
    }

    /// A pivot toward `watch`, unless the unit is looking near enough that way already.
    pub(super) fn face(self, id: UnitId, watch: Point) -> Option<Pose> {
        let (base, facing) = (&self[id].base, Facing::of(watch - self[id].base.at));
        let turns = !base.facing().within(12.0, facing) && self.check_move(id, base.at, facing).is_ok();
        turns.then_some(Pose { at: base.at, facing })
    }
}

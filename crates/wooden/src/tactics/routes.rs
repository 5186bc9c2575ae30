//! Finding a legal move that goes roughly where one wants.

use arrayvec::ArrayVec;
use engine::Side;
use geometry::{Bounds, Facing, Going, Inches, Point, Rect, Route, Routes, Segment, Sweep, Trip};
use tabletop::Edge;

use crate::rules::{MOST_LEGS, March};
use crate::setup::Goal;
use crate::{Action, Formation, Stand, State, Troop, UnitId, Wooden};

/// Degrees off the direct line and shares of the distance, in the order in which they are tried.
const DETOURS: [(f64, f64); 10] = [
    (0.0, 1.0),
    (20.0, 1.0),
    (-20.0, 1.0),
    (45.0, 1.0),
    (-45.0, 1.0),
    (0.0, 0.6),
    (75.0, 1.0),
    (-75.0, 1.0),
    (100.0, 1.0),
    (-100.0, 1.0),
];

/// How far from a wall it would pass: with room to stand in column, or else in a move that does not end there.
const BERTHS: [Inches; 2] = [Inches(3.2), Inches(0.6)];

/// Walls can be knocked about, so to the finder of routes they are a crowd, and the floor is bare.
pub(super) struct Floor(pub Bounds);

impl Going for Floor {
    fn has_room(&self, at: Point) -> bool {
        self.0.grown(Inches(-1.0)).contains(at)
    }

    fn is_open(&self, _: Segment) -> bool {
        true
    }
}

impl March {
    pub(crate) fn action(&self) -> Action {
        let Stand { facing, formation, .. } = self.stand;
        let path = self.legs.iter().map(|leg| leg.to).collect();
        Action::Move { unit: self.unit, path, facing, formation }
    }
}

impl Wooden {
    pub(super) fn march_to(&self, state: &State, unit: UnitId, stand: Stand) -> Option<March> {
        self.check_move(state, unit, &[stand.at], stand.facing, stand.formation).ok()
    }

    /// The way round the blocks to a place, if there is one.
    pub(super) fn route(&self, state: &State, unit: UnitId, to: Point) -> Option<Route> {
        let straight = Trip { from: state[unit].stand.at, to, near: Inches::ZERO }.straight();
        if !straight
            .legs()
            .any(|leg| state.blocks.iter().any(|block| block.barrier.grown(Inches(1.0)).crosses(&leg)))
        {
            return Some(straight);
        }
        let mut walls: Vec<Rect> = Vec::with_capacity(state.blocks.len());
        for block in state.blocks.iter() {
            if walls.iter().all(|lower| lower.at.distance_squared(block.barrier.at) > 0.1) {
                walls.push(block.barrier);
            }
        }
        let (floor, any) = (Floor(self.table), Inches(f64::INFINITY));
        BERTHS.into_iter().find_map(|berth| Routes::default().avoiding(&floor, &straight, &walls, berth, any))
    }

    /// Where to wait while a place is walled in. The guns batter it from a slant, so that their balls glance away, and the rest wait behind them.
    pub(super) fn siege_post(&self, unit: UnitId, place: Point) -> Point {
        let (degrees, distance) =
            if self[unit].troop == Troop::Artillery { (30.0, 38.0) } else { (38.0, 64.0) };
        let posts = [degrees, -degrees]
            .map(|turn| place + Edge::of(self[unit].side).outward().turned(turn).direction() * distance);
        let [left, right] = posts.map(|post| (post.x - self.table.centre().x).abs());
        self.table.grown(Inches(-8.0)).nearest(posts[usize::from(right < left - 1.0)])
    }

    /// As far along a route as `batons` go, with a bend between each two, and ending where there is room to stand.
    pub(super) fn follow(
        &self,
        state: &State,
        unit: UnitId,
        route: &Route,
        face: Point,
        formation: Formation,
        batons: u8,
    ) -> Option<March> {
        let (mut path, mut from, mut left) =
            (ArrayVec::<Point, MOST_LEGS>::new(), state[unit].stand.at, batons);
        let (mut ends, floor) = (Vec::new(), Floor(self.table));
        for &bend in route.ahead() {
            let (Some(heading), 1..) = ((bend - from).unit(), left) else { break };
            let (reach, to_bend) = (
                if path.is_empty() { self.reach(state, unit, left) } else { self.batons(left) },
                from.distance(bend),
            );
            let beyond = [0.0, 2.0, 4.0, 8.0, -2.0].map(|more| (to_bend + Inches(more)).min(reach));
            for run in beyond.into_iter().chain([reach * 0.6]).filter(|run| run.0 > 0.3) {
                let at = from + heading * run;
                ends.push((route.left_from(&floor, at), path.clone(), at, heading));
            }
            left = left.saturating_sub((to_bend.0 / self.rules().baton.0).ceil() as u8);
            if path.try_push(bend).is_err() {
                break;
            }
            from = bend;
        }
        ends.sort_by(|a, b| a.0.total_cmp(&b.0));
        ends.dedup_by_key(|end| end.2);
        ends.into_iter().filter(|end| end.0 < route.length()).find_map(|(_, mut path, at, heading)| {
            path.try_push(at).ok()?;
            let facings = [face - at, heading, heading.right(), -heading.right()].map(Facing::of);
            facings.into_iter().find_map(|facing| self.check_move(state, unit, &path, facing, formation).ok())
        })
    }

    /// Up to `batons` toward `goal`, round whatever is in the way, ending turned toward `face`.
    pub(super) fn head_for(
        &self,
        state: &State,
        unit: UnitId,
        goal: Point,
        face: Point,
        formation: Formation,
        batons: u8,
    ) -> Option<March> {
        let from = state[unit].stand.at;
        let (distance, heading) =
            (from.distance(goal).min(self.reach(state, unit, batons)), Facing::of(goal - from));
        if distance < Inches(1.0) {
            return None;
        }
        DETOURS.into_iter().find_map(|(turn, share)| {
            let at = from + heading.turned(turn).direction() * (distance * share);
            self.march_to(state, unit, Stand { at, facing: Facing::of(face - at), formation })
        })
    }

    /// `stand`, slid along `heading` until a figure just touches the goal, if any ever does.
    pub(crate) fn slid_to(
        &self,
        state: &State,
        unit: UnitId,
        stand: Stand,
        heading: Point,
        goal: &Goal,
    ) -> Option<Stand> {
        let layout = self.lay_out(state, unit, stand.formation);
        let travel = layout
            .bases(stand)
            .filter_map(|base| base.sweep(heading, &goal.outline))
            .min_by(Inches::total_cmp)?;
        Some(Stand { at: stand.at + heading * travel, ..stand })
    }

    /// A move that ends touching the goal.
    pub(super) fn seize(
        &self,
        state: &State,
        unit: UnitId,
        goal: &Goal,
        formation: Formation,
    ) -> Option<March> {
        let from = state[unit].stand.at;
        let reach = self.reach(state, unit, self.batons_allowed(state, unit, formation));
        if goal.outline.distance(from) > reach + state[unit].ground.radius() {
            return None;
        }
        let marks = [goal.outline.nearest_on_edge(from), goal.middle]
            .into_iter()
            .chain(goal.outline.corners().iter().copied().take(4));
        marks.filter_map(|mark| (mark - from).unit()).find_map(|heading| {
            let start = Stand { at: from, facing: Facing::of(heading), formation };
            self.march_to(state, unit, self.slid_to(state, unit, start, heading, goal)?)
        })
    }

    /// Good places to deploy a unit, best first: foot in the centre, then guns, horse on the wings, the Commander behind.
    pub(crate) fn places_to_deploy(&self, state: &State, unit: UnitId) -> Vec<Stand> {
        let (side, troop) = (self[unit].side, self[unit].troop);
        let (zone, facing) = (self.zone(side), Edge::of(side).inward());
        let outward = |unit: UnitId| ([0, 2, 1, 3][self[unit].troop as usize], unit);
        let fighting = self.units_of(side).filter(|&other| self[other].troop != Troop::Commander);
        let (count, order) =
            (fighting.clone().count(), fighting.filter(|&other| outward(other) < outward(unit)).count());
        let pitch = (zone.max.x / count.max(1) as f64).min(26.0);
        let (across, back) = match troop {
            Troop::Commander => (if count % 2 == 1 { pitch / 2.0 } else { 0.0 }, 6.0),
            _ => (pitch * crate::rules::Ranks::across(count, order), 1.0),
        };
        let front = Point::new(zone.centre().x, if side == Side::First { zone.max.y } else { zone.min.y });
        let ideal = Stand { at: front, facing, formation: Formation::Line };
        let shifts =
            [(0.0, 0.0), (0.0, 8.0), (-8.0, 0.0), (8.0, 0.0), (-16.0, 4.0), (16.0, 4.0), (0.0, 16.0)];
        let stands = shifts.map(|(right, deeper)| Stand {
            at: ideal.locate(Point::new(across + right, -back - deeper)),
            ..ideal
        });
        let legal: Vec<_> =
            stands.into_iter().filter(|&stand| self.check_deploy(state, unit, stand).is_ok()).collect();
        if legal.is_empty() { self.room_to_deploy(state, unit).take(3).collect() } else { legal }
    }
}

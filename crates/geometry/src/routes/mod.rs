//! The way from here to there, in any game and over any ground. The game says what is open, and this finds the shortest way through it.

mod bends;
mod spread;

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use smallvec::{SmallVec, smallvec};

use self::bends::Bend;
pub use self::bends::Berth;
pub use self::spread::{Reached, spread};
use crate::{Inches, Outline, Point, Rect, Segment, path_length};

/// Where the centre of one kind of piece can go, on a table with no others.
pub trait Going {
    fn has_room(&self, at: Point) -> bool;

    /// Of a leg that starts where there is room.
    fn is_open(&self, leg: Segment) -> bool;
}

#[derive(Clone, Copy, Debug)]
pub struct Trip {
    pub from: Point,
    pub to: Point,
    /// It ends this far short.
    pub near: Inches,
}

impl Trip {
    #[inline]
    fn last_leg(&self, from: Point) -> Segment {
        Segment::new(from, self.to.toward(from, self.near))
    }

    /// As if nothing were in the way.
    #[inline]
    pub fn straight(self) -> Route {
        let points = smallvec![self.from, self.last_leg(self.from).to];
        Route { trip: self, points, gap: None, crowd: SmallVec::new() }
    }
}

/// The bends of some fixed ground. With none, it finds the way through a crowd alone.
#[derive(Debug, Default)]
pub struct Routes {
    bends: Vec<Bend>,
    /// For each two bends: 0 until it is known, 1 if the leg between them is open, and 2 if not.
    legs: Vec<AtomicU8>,
}

impl Routes {
    /// `going` must be the same in every later call.
    pub fn new(barriers: &[&Outline], crossings: &[&Outline], berth: Berth, going: &impl Going) -> Routes {
        let bends = bends::of_the_ground(barriers, crossings, berth, going);
        Routes { legs: (0..bends.len().pow(2)).map(|_| AtomicU8::new(0)).collect(), bends }
    }

    /// The shortest way, if there is any.
    #[inline]
    pub fn find(&self, going: &impl Going, trip: Trip) -> Option<Route> {
        match going.is_open(trip.last_leg(trip.from)) {
            true => Some(trip.straight()),
            false => self.search(going, trip, &[], SmallVec::new(), 0.0, f64::INFINITY),
        }
    }

    /// The same trip, keeping `margin` from each of a crowd, if that adds less than `detour`.
    pub fn avoiding(
        &self,
        going: &impl Going,
        route: &Route,
        crowd: &[Rect],
        margin: Inches,
        detour: Inches,
    ) -> Option<Route> {
        let (ends, most) = ([route.trip.from, route.end()], route.length() + detour.0);
        let grown: SmallVec<_> = crowd.iter().filter_map(|it| bends::grown(it, margin.0, &ends)).collect();
        match route.legs().all(|leg| is_clear_of(&grown, leg)) {
            true => Some(route.clone()),
            false => self.search(going, route.trip, crowd, grown, margin.0, most),
        }
    }

    fn search(
        &self,
        going: &impl Going,
        trip: Trip,
        crowd: &[Rect],
        grown: SmallVec<[Rect; 8]>,
        margin: f64,
        most: f64,
    ) -> Option<Route> {
        let mut places: SmallVec<[Point; 48]> = smallvec![trip.from];
        let is_on_the_way =
            |at: &Point| (trip.from.distance(*at) + at.distance(trip.to) - trip.near).0 < most;
        let near: SmallVec<[usize; 32]> =
            (0..self.bends.len()).filter(|&at| is_on_the_way(&self.bends[at].at)).collect();
        places.extend(near.iter().map(|&at| self.bends[at].at));
        places.extend(bends::of_a_crowd(crowd, margin).filter(is_on_the_way));
        let bend = |place: usize| near.get(place.checked_sub(1)?).copied();
        let cost = |from: usize, to: usize| {
            let leg = Segment::new(places[from], places[to]);
            let is_open = || match (bend(from), bend(to)) {
                (Some(from), Some(to)) => self.is_open(going, from, to),
                (_, Some(_)) => going.is_open(leg),
                (_, None) => going.has_room(leg.to) && going.is_open(leg),
            };
            (is_clear_of(&grown, leg) && is_open()).then(|| leg.length().0)
        };
        let mut last_leg = None;
        let arrives = |place: &Reached| {
            last_leg =
                Some(trip.last_leg(place.at)).filter(|&leg| is_clear_of(&grown, leg) && going.is_open(leg));
            last_leg.is_some()
        };
        let reached =
            spread(&places, most, |at| (at.distance(trip.to) - trip.near).0.max(0.0), cost, arrives);
        let (mut points, mut gap, mut at): (SmallVec<_>, _, _) =
            (smallvec![last_leg?.to], None, reached.len() - 1);
        while at > 0 {
            if bend(reached[at].place).is_some_and(|bend| self.bends[bend].is_narrow) {
                gap = Some(Segment::new(reached[at].at, points[points.len() - 1]));
            }
            points.push(reached[at].at);
            at = reached[at].from;
        }
        points.push(trip.from);
        points.reverse();
        Some(Route { trip, points, gap, crowd: grown })
    }

    fn is_open(&self, going: &impl Going, from: usize, to: usize) -> bool {
        let known = &self.legs[from * self.bends.len() + to];
        if known.load(Relaxed) == 0 {
            let is_open = going.is_open(Segment::new(self.bends[from].at, self.bends[to].at));
            known.store(if is_open { 1 } else { 2 }, Relaxed);
        }
        known.load(Relaxed) == 1
    }
}

#[inline]
fn is_clear_of(crowd: &[Rect], leg: Segment) -> bool {
    !crowd.iter().any(|piece| piece.crosses(&leg))
}

#[derive(Clone, Debug)]
pub struct Route {
    trip: Trip,
    /// Its start, its bends and its end.
    points: SmallVec<[Point; 6]>,
    /// The leg that starts at its first narrow place.
    gap: Option<Segment>,
    crowd: SmallVec<[Rect; 8]>,
}

impl Route {
    /// Its bends, and then its end.
    #[inline]
    pub fn ahead(&self) -> &[Point] {
        &self.points[1..]
    }

    #[inline]
    pub fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    #[inline]
    pub fn is_straight(&self) -> bool {
        self.points.len() == 2
    }

    #[inline]
    pub fn has_a_gap(&self) -> bool {
        self.gap.is_some()
    }

    #[inline]
    pub fn length(&self) -> f64 {
        path_length(&self.points).0
    }

    #[inline]
    pub fn legs(&self) -> impl Iterator<Item = Segment> {
        self.points.windows(2).map(|ends| Segment::new(ends[0], ends[1]))
    }

    /// The place this far along it, or its end.
    pub fn after(&self, mut distance: f64) -> Point {
        for leg in self.legs() {
            if distance < leg.length().0 {
                return leg.from.toward(leg.to, Inches(distance));
            }
            distance -= leg.length().0;
        }
        self.end()
    }

    /// How far there is still to go from a place that is near its first few legs.
    #[inline]
    pub fn left_from(&self, going: &impl Going, at: Point) -> f64 {
        const LOOKED_AT: usize = 4;
        let last = self.points.len() - 1;
        let leg =
            |to: usize| if to == last { self.trip.last_leg(at) } else { Segment::new(at, self.points[to]) };
        let is_seen = |to: &usize| is_clear_of(&self.crowd, leg(*to)) && going.is_open(leg(*to));
        let next = (2..=last.min(LOOKED_AT)).rev().find(is_seen).unwrap_or(1);
        (leg(next).length() + path_length(&self.points[next..])).0
    }

    /// How far ahead of it another piece is in the queue for its gap, if that is in the queue or within `spacing` of the mouth.
    pub fn lead_of(&self, going: &impl Going, other: Point, spacing: Inches) -> Option<Inches> {
        let gap = self.gap?;
        let to_go = match other.distance(gap.from) {
            short if other.distance(gap.to) > gap.length() => short,
            past if past < spacing * 1.5 => -past,
            _ => return None,
        };
        Some(self.trip.from.distance(gap.from) - to_go)
            .filter(|lead| lead.0 > 0.0 && going.is_open(Segment::new(other, gap.from)))
    }

    /// How far a piece may go and stay `spacing` behind all who are ahead of it in that queue. Each comes with whether it has
    /// had its move. One that has, and is still so near, is waiting too, and so is not waited for.
    pub fn room_in_file(
        &self,
        going: &impl Going,
        others: impl Iterator<Item = (Point, bool)>,
        spacing: Inches,
    ) -> f64 {
        let room = |(other, has_moved): (Point, bool)| {
            let room = (self.lead_of(going, other, spacing)? - spacing).0;
            (room > 0.0 || !has_moved).then_some(room.max(0.0))
        };
        others.filter_map(room).fold(f64::INFINITY, f64::min)
    }
}

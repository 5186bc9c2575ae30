//! Plays a toss out, and referees each ball.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rapier3d::prelude::{Group, RigidBodyHandle, Vector};

use crate::ball::{Ball, Fate, RESTITUTION, Throw};
use crate::film::{Camera, Film, SoundKind};
use crate::flight::Motion;
use crate::floor::{BLOCKS, BOARDS, Floor, NEAR, OTHER_FIGURES, OWN_FIGURES, Wood};
use crate::piece::{Bounds, Piece, Pose, distance_to_wood};
use crate::{CM_PER_INCH, GRAVITY, TICK, to_cm, to_inches};

/// No toss lasts longer than this many seconds. Whatever still moves is left where it is.
pub const TIME_LIMIT: f32 = 6.0;
/// How long a foul ball, and one that has reached a wall, are followed for the sake of the film.
const AFTER_FOUL: f32 = 0.5;
const AFTER_WALL: f32 = 1.0;
/// A change of speed (cm/s) in one step, beyond gravity's, that shows that the ball touched something.
const TOUCHED: f32 = 1.0;

/// The walls of the room, as its lowest and highest `x` and `y`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub min: [f32; 2],
    pub max: [f32; 2],
}

impl Room {
    /// The room around a battlefield, with its walls `margin` beyond each edge.
    pub fn around(width: f32, depth: f32, margin: f32) -> Self {
        Self { min: [-margin, -margin], max: [width + margin, depth + margin] }
    }

    fn corners(self) -> (Vector, Vector) {
        (to_cm([self.min[0], self.min[1], 0.0]), to_cm([self.max[0], self.max[1], 0.0]))
    }

    /// Each wall's centre and half extents, in centimetres.
    pub(crate) fn walls(self) -> [(Vector, Vector); 4] {
        const HALF_THICK: f32 = 20.0;
        let (min, max) = self.corners();
        let (middle, half) = ((min + max) / 2.0, ((max - min) / 2.0 + HALF_THICK).with_z(250.0));
        [Vector::X, Vector::NEG_X, Vector::Y, Vector::NEG_Y].map(|out| {
            (middle + out * half, Vector::select(out.cmpeq(Vector::ZERO), half, Vector::splat(HALF_THICK)))
        })
    }

    /// Turns a ball back if it is going out through a wall, and returns the speed at which it struck.
    fn rebound(self, ball: &mut Motion) -> Option<f32> {
        let (min, max) = self.corners();
        let axis = (0..2).find(|&axis| {
            let (at, speed) = (ball.at[axis], ball.velocity[axis]);
            (speed > 0.0 && at + ball.radius >= max[axis]) || (speed < 0.0 && at - ball.radius <= min[axis])
        })?;
        let impact = ball.velocity[axis].abs();
        ball.velocity[axis] *= -RESTITUTION;
        ball.spin = Vector::ZERO;
        Some(impact)
    }
}

/// Some balls thrown at once, among some pieces. Balls do not strike one another.
#[derive(Clone, Copy, Debug)]
pub struct Toss<'a> {
    pub room: Room,
    pub ball: Ball,
    pub pieces: &'a [Piece],
    pub throws: &'a [Throw],
    /// A ball passes through the `own` pieces until it has gone this far along its direction and is clear of them.
    pub clears_after: f32,
}

/// How a toss ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// One for each throw.
    pub fates: Vec<Fate>,
    /// The pieces that are not where they were, in order.
    pub moved: Vec<Moved>,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moved {
    pub piece: usize,
    pub pose: Pose,
}

impl Toss<'_> {
    /// Plays it until all is at rest. The same toss always gives the same outcome.
    pub fn run(&self) -> Outcome {
        Play::new(self, None, None).finish(|| false).0
    }

    /// As [`run`](Self::run), with a film of it. It gives up once `stop` is raised.
    pub fn film(&self, stop: &AtomicBool) -> Option<(Outcome, Film)> {
        let camera = Camera::new(self.pieces, self.throws.len());
        let (outcome, film) = Play::new(self, Some(camera), None).finish(|| stop.load(Relaxed));
        Some((outcome, film.filter(|_| !stop.load(Relaxed))?))
    }

    /// The reference that `run` is checked and timed against: every piece and live ball is in Rapier, awake,
    /// at every tick of this many seconds.
    pub fn run_without_shortcuts(&self, seconds: f32) -> Outcome {
        Play::new(self, None, Some(seconds)).finish(|| false).0
    }
}

/// A ball in the course of a toss.
struct Flying {
    motion: Motion,
    from: Vector,
    heading: Vector,
    bounced: bool,
    cleared: bool,
    /// Set when it goes out of play, with the time until which it is still followed.
    dead: Option<(Fate, f32)>,
    /// Its body and what that collides with, while Rapier has it.
    body: Option<(RigidBodyHandle, Group)>,
    /// Where it last looked for wood, and how far it may go from there before any can be near.
    looked: (Vector, f32),
}

impl Flying {
    /// The figures that are there as far as this ball is concerned.
    fn figures(&self) -> Group {
        if self.cleared { OTHER_FIGURES | OWN_FIGURES } else { OTHER_FIGURES }
    }

    /// What it collides with. Until it has bounced it must not move a figure, so those are judged, not struck.
    fn meets(&self) -> Group {
        BOARDS | BLOCKS | if self.bounced { self.figures() } else { Group::NONE }
    }

    fn touching(&self, floor: &Floor, at: Vector, counts: impl Fn(&Wood) -> bool) -> Option<usize> {
        let (radius, bounds) = (self.motion.radius, Bounds::ball(at, self.motion.radius));
        floor.wood.iter().position(|wood| {
            wood.bounds.gap(&bounds) <= 0.0
                && counts(wood)
                && distance_to_wood(wood.shape, &wood.placement, at) <= radius
        })
    }

    /// Whether any piece is near. In the open it looks seldom, unless pieces are flying too.
    fn is_near_wood(&mut self, floor: &Floor) -> bool {
        let bounds = Bounds::ball(self.motion.at, self.motion.radius);
        if self.motion.at.distance(self.looked.0) >= self.looked.1 {
            let nearest =
                floor.wood.iter().map(|wood| wood.bounds.gap(&bounds)).fold(f32::INFINITY, f32::min);
            self.looked = (self.motion.at, nearest - NEAR);
            return nearest <= NEAR;
        }
        let near = floor.awake.iter().any(|&piece| floor.wood[piece].bounds.gap(&bounds) <= NEAR);
        if !floor.awake.is_empty() {
            // A piece may come to rest ahead of the ball.
            self.looked.1 = if near { 0.0 } else { self.looked.1.min(8.0 * NEAR) };
        }
        near
    }

    fn is_done(&self, now: f32) -> bool {
        self.motion.has_stopped() || self.dead.is_some_and(|(_, until)| now >= until)
    }
}

struct Play<'a> {
    toss: &'a Toss<'a>,
    floor: Floor,
    balls: Vec<Flying>,
    camera: Option<Camera>,
    /// How long to run, if no shortcuts are to be taken.
    in_full: Option<f32>,
    now: f32,
}

impl<'a> Play<'a> {
    fn new(toss: &'a Toss<'a>, mut camera: Option<Camera>, in_full: Option<f32>) -> Self {
        let mut floor = Floor::new(toss.room, toss.pieces, in_full.is_none());
        if in_full.is_some() {
            floor.summon(&Bounds::ball(Vector::ZERO, 0.0), f32::INFINITY, Group::ALL);
        }
        let balls = toss.throws.iter().enumerate().map(|(index, throw)| {
            let motion = Motion::of(throw, toss.ball);
            if let Some(camera) = &mut camera {
                camera.ball(index, 0.0, motion.at, false, None);
            }
            Flying {
                motion,
                from: motion.at,
                heading: throw.heading(),
                bounced: false,
                cleared: false,
                dead: None,
                body: None,
                looked: (motion.at, 0.0),
            }
        });
        Self { toss, floor, balls: balls.collect(), camera, in_full, now: 0.0 }
    }

    fn finish(mut self, is_stopped: impl Fn() -> bool) -> (Outcome, Option<Film>) {
        let mut ticks = 0;
        while self.now < self.in_full.unwrap_or(TIME_LIMIT) && !self.is_over() && !is_stopped() {
            let near: u32 = (0..self.balls.len()).map(|ball| u32::from(self.hand_over(ball))).sum();
            let stride = if self.in_full.is_none() && near == 0 && self.floor.is_slow() { 2 } else { 1 };
            self.floor.step(stride);
            ticks += stride;
            let before = std::mem::replace(&mut self.now, ticks as f32 * TICK);
            for ball in 0..self.balls.len() {
                self.follow(ball, stride as f32 * TICK);
            }
            if let Some(camera) = &mut self.camera {
                camera.pieces(&self.floor, before, self.now);
            }
        }
        let fate =
            |ball: &Flying| ball.dead.map_or(Fate::Valid { at: to_inches(ball.motion.at) }, |dead| dead.0);
        let moved = self.floor.wood.iter().enumerate().filter(|(_, wood)| wood.has_moved());
        let outcome = Outcome {
            fates: self.balls.iter().map(fate).collect(),
            moved: moved.map(|(piece, wood)| Moved { piece, pose: wood.pose() }).collect(),
            seconds: self.now,
        };
        (outcome, self.camera.map(|camera| camera.finish(&self.floor, self.now)))
    }

    fn is_over(&self) -> bool {
        let done = |ball: &Flying| ball.is_done(self.now) || ball.body.is_some();
        self.in_full.is_none() && self.floor.is_still() && self.balls.iter().all(done)
    }

    /// Gives a ball to Rapier when it nears wood that it can strike, and takes it back afterwards.
    /// Returns whether it is both near wood and fast.
    fn hand_over(&mut self, index: usize) -> bool {
        let (ball, floor) = (&mut self.balls[index], &mut self.floor);
        let near = ball.dead.is_none() && ball.is_near_wood(floor);
        if !ball.cleared
            && (ball.motion.at - ball.from).dot(ball.heading) >= self.toss.clears_after * CM_PER_INCH
        {
            ball.cleared =
                !near || ball.touching(floor, ball.motion.at, |wood| wood.group == OWN_FIGURES).is_none();
        }
        let (meets, bounds) = (ball.meets(), Bounds::ball(ball.motion.at, ball.motion.radius));
        let close = near
            && floor.wood.iter().any(|wood| meets.contains(wood.group) && wood.bounds.gap(&bounds) <= NEAR);
        let in_world = close || (self.in_full.is_some() && ball.dead.is_none());
        if let Some((body, _)) = ball.body.take_if(|&mut (_, met)| !in_world || met != meets) {
            floor.remove_ball(body);
        }
        if close {
            // Twice as far, so that whoever it strikes has his neighbours about him.
            floor.summon(&bounds, 2.0 * NEAR, meets);
            floor.rouse(&bounds, NEAR, meets);
        }
        if in_world && ball.body.is_none() {
            ball.body = Some((floor.add_ball(&ball.motion, meets), meets));
        }
        near && ball.motion.velocity.length() > 100.0
    }

    /// Moves a ball through the step that the floor has just taken, and judges it.
    fn follow(&mut self, index: usize, seconds: f32) {
        let (ball, floor, now) = (&mut self.balls[index], &mut self.floor, self.now);
        if ball.body.is_none() && ball.is_done(now) {
            return;
        }
        let before = ball.motion;
        let mut knock = match ball.body {
            Some((body, _)) => {
                floor.follow_ball(body, &mut ball.motion, seconds);
                let jolt = ball.motion.velocity.distance(before.velocity - Vector::Z * GRAVITY * seconds);
                let on_wood = || self.camera.is_some() && floor.wood_pushed(body);
                (jolt > TOUCHED).then(|| (if on_wood() { SoundKind::Knock } else { SoundKind::Bounce }, jolt))
            }
            None => ball.motion.advance(seconds).map(|impact| (SoundKind::Bounce, impact)),
        };
        let at = ball.motion.at;
        ball.bounced |= knock.is_some() || ball.motion.is_rolling();
        if ball.dead.is_none() && !ball.bounced && ball.looked.1 <= 0.0 {
            let figures = ball.figures();
            let struck = |at| Some((at, ball.touching(floor, at, |wood| figures.contains(wood.group))?));
            if let Some((at, piece)) = struck(before.at.midpoint(at)).or_else(|| struck(at)) {
                ball.dead = Some((Fate::Foul { at: to_inches(at), piece }, now + AFTER_FOUL));
            }
        }
        if let Some(impact) = self.toss.room.rebound(&mut ball.motion) {
            knock = Some((SoundKind::Bounce, impact));
            let fate = Fate::OffField { at: to_inches(at), came_back_to: None };
            ball.dead.get_or_insert((fate, now + AFTER_WALL));
        }
        if let Some((Fate::OffField { at: wall, came_back_to: None }, _)) = ball.dead
            && ball.is_near_wood(floor)
            && let Some(piece) =
                ball.touching(floor, at, |wood| wood.group != BLOCKS && wood.uprightness() > 0.9)
        {
            ball.dead = Some((Fate::OffField { at: wall, came_back_to: Some(piece) }, now + AFTER_FOUL));
        }
        if let Some(camera) = &mut self.camera {
            camera.ball(index, now, at, ball.dead.is_some(), knock);
        }
    }
}

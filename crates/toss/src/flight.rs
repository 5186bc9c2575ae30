//! A ball on an empty floor, in closed form.

use rapier3d::math::Vector;

use crate::ball::{Ball, FRICTION, RESTITUTION, ROLLING_DRAG, Throw};
use crate::{CM_PER_INCH, GRAVITY, to_cm};

/// A ball that would rebound slower than this (cm/s, a hop of about a millimetre) rolls instead.
const LEAST_REBOUND: f32 = 15.0;
/// The share of its slip that a solid sphere loses from its speed when it grips.
const GRIP: f32 = 2.0 / 7.0;

/// The seconds until a ball `height` above its resting height, and rising at `rise`, comes down.
fn fall_time(height: f32, rise: f32) -> f32 {
    (rise + (rise * rise + 2.0 * GRAVITY * height.max(0.0)).sqrt()) / GRAVITY
}

/// A ball's motion, in centimetres and seconds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub at: Vector,
    pub velocity: Vector,
    pub spin: Vector,
    pub radius: f32,
}

impl Motion {
    pub fn of(throw: &Throw, ball: Ball) -> Self {
        let (forward, up) = throw.speeds();
        let radius = ball.radius_cm();
        let from = to_cm(throw.from);
        Self {
            at: from.with_z(from.z.max(radius)),
            velocity: throw.heading() * forward + Vector::Z * up,
            spin: Vector::ZERO,
            radius,
        }
    }

    pub fn is_rolling(&self) -> bool {
        self.at.z <= self.radius + 0.05 && self.velocity.z.abs() < LEAST_REBOUND / 2.0
    }

    pub fn has_stopped(&self) -> bool {
        self.is_rolling() && self.velocity.length_squared() < 1.0
    }

    /// Moves on by a tick or two. Returns the speed at which it struck the floor, if it did.
    pub fn advance(&mut self, seconds: f32) -> Option<f32> {
        if self.is_rolling() {
            self.at.z = self.radius;
            self.velocity.z = 0.0;
            self.grip(GRAVITY * seconds);
            self.drag(seconds);
            self.at += self.velocity * seconds;
            return None;
        }
        let landing = fall_time(self.at.z - self.radius, self.velocity.z);
        if landing > seconds {
            self.fly(seconds);
            return None;
        }
        self.fly(landing);
        let impact = self.bounce();
        self.fly(seconds - landing);
        self.at.z = self.at.z.max(self.radius);
        Some(impact)
    }

    /// Rolling resistance, which Rapier does not model.
    pub fn drag(&mut self, seconds: f32) {
        let speed = self.velocity.truncate().length().max(f32::EPSILON);
        let kept = (1.0 - ROLLING_DRAG * seconds / speed).max(0.0);
        self.velocity *= Vector::new(kept, kept, 1.0);
        self.spin *= kept;
    }

    fn fly(&mut self, seconds: f32) {
        self.at += self.velocity * seconds - Vector::Z * (GRAVITY * seconds * seconds / 2.0);
        self.velocity.z -= GRAVITY * seconds;
    }

    fn bounce(&mut self) -> f32 {
        let impact = -self.velocity.z;
        let rebound = RESTITUTION * impact;
        self.velocity.z = if rebound < LEAST_REBOUND { 0.0 } else { rebound };
        self.grip(impact + self.velocity.z);
        impact
    }

    /// Coulomb friction with the floor, which presses on the ball with this impulse for each gram.
    fn grip(&mut self, pressed: f32) {
        let foot = Vector::NEG_Z * self.radius;
        let slip = (self.velocity + self.spin.cross(foot)).with_z(0.0);
        let impulse = (-GRIP * slip).clamp_length_max(FRICTION * pressed);
        self.velocity += impulse;
        self.spin += foot.cross(impulse) / (0.4 * self.radius * self.radius);
    }
}

/// The course that a throw takes if it meets nothing. It costs a few square roots, so it suits previews and aiming.
///
/// ```
/// use toss::{Ball, Course, Throw};
///
/// let speed = Course::speed_to_land(Ball::default(), 6.0, 10.0, 40.0).unwrap();
/// let throw = Throw { from: [0.0, 0.0, 6.0], direction: 0.0, elevation: 10.0, speed };
/// assert!((Course::of(&throw, Ball::default()).carry() - 40.0).abs() < 0.01);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Course {
    start: Motion,
}

/// A ball as it passes some distance from the hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passing {
    /// Of its centre, in inches.
    pub height: f32,
    /// Along the floor, in metres a second.
    pub speed: f32,
    pub bounced: bool,
}

impl Course {
    pub fn of(throw: &Throw, ball: Ball) -> Self {
        Self { start: Motion::of(throw, ball) }
    }

    fn air_time(&self) -> f32 {
        fall_time(self.start.at.z - self.start.radius, self.start.velocity.z)
    }

    /// How far along the floor it first bounces.
    pub fn carry(&self) -> f32 {
        self.start.velocity.truncate().length() * self.air_time() / CM_PER_INCH
    }

    /// Where its centre is when it has gone this share, from 0 to 1, of the way to its first bounce.
    pub fn point(&self, share: f32) -> [f32; 3] {
        let mut ball = self.start;
        ball.fly(self.air_time() * share);
        crate::to_inches(ball.at)
    }

    /// The ball as it passes this distance along the floor, unless it stops short.
    pub fn passing(&self, distance: f32) -> Option<Passing> {
        let (mut ball, mut left, mut bounced) = (self.start, distance * CM_PER_INCH, false);
        loop {
            let speed = ball.velocity.truncate().length();
            if bounced && ball.velocity.z == 0.0 {
                let squared = speed * speed - 2.0 * ROLLING_DRAG * left;
                let height = ball.radius / CM_PER_INCH;
                return (squared > 0.0).then(|| Passing { height, speed: squared.sqrt() / 100.0, bounced });
            }
            let hop = fall_time(ball.at.z - ball.radius, ball.velocity.z);
            if !hop.is_finite() {
                return None;
            }
            if speed * hop > left {
                ball.fly(left / speed);
                return Some(Passing { height: ball.at.z / CM_PER_INCH, speed: speed / 100.0, bounced });
            }
            left -= speed * hop;
            ball.fly(hop);
            ball.at.z = ball.radius;
            ball.bounce();
            bounced = true;
        }
    }

    /// The speed at which a ball let go at this height and elevation first bounces this far away, if any does.
    pub fn speed_to_land(ball: Ball, height: f32, elevation: f32, distance: f32) -> Option<f32> {
        let (sin, cos) = libm::sincosf(elevation.to_radians());
        let (drop, distance) = (height * CM_PER_INCH - ball.radius_cm(), distance * CM_PER_INCH);
        let fall = drop + distance * sin / cos;
        (fall > 0.0 && distance > 0.0).then(|| distance / cos * (GRAVITY / (2.0 * fall)).sqrt() / 100.0)
    }
}

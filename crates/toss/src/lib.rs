//! A rubber ball among wooden figures.
//!
//! Lengths are inches, with `x` and `y` on the floor and `z` up. Directions are degrees clockwise from `+y`.
//!
//! ```
//! use toss::{Ball, Piece, Pose, Room, Shape, Throw, Toss};
//!
//! let sentry = Piece { shape: Shape::Foot, pose: Pose::upright(30.0, 40.0, 180.0), own: false };
//! let throw = Throw { from: [30.0, 10.0, 4.0], direction: 0.0, elevation: -5.0, speed: 3.0 };
//! let room = Room::around(60.0, 60.0, 24.0);
//! let toss = Toss { room, ball: Ball::default(), pieces: &[sentry], throws: &[throw], clears_after: 0.0 };
//! assert!(toss.run().moved[0].pose.lean() > 20.0);
//! ```
//!
//! A ball in the open is moved in closed form (`flight`). Rapier takes it over near wood, and holds only the
//! pieces that something moving has come close to (`floor`), so a toss costs the same in a battle of any size.

mod ball;
mod film;
mod flight;
mod floor;
mod piece;
mod play;

pub use ball::{Ball, Fate, Throw};
pub use film::{BallTrack, Film, PieceTrack, Sound, SoundKind};
pub use flight::{Course, Passing};
pub use piece::{Part, Piece, Pose, Shape};
pub use play::{Moved, Outcome, Room, TIME_LIMIT, Toss};

/// The simulation works in centimetres and grams, where single precision suits toy-sized things.
const CM_PER_INCH: f32 = 2.54;
/// In cm/s².
const GRAVITY: f32 = 981.0;
/// In seconds. At 6 m/s the ball moves less than its radius in a tick.
const TICK: f32 = 1.0 / 480.0;

fn to_cm(inches: [f32; 3]) -> rapier3d::math::Vector {
    rapier3d::math::Vector::from_array(inches) * CM_PER_INCH
}

fn to_inches(cm: rapier3d::math::Vector) -> [f32; 3] {
    (cm / CM_PER_INCH).to_array()
}

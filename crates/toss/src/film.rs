//! A record of a toss for playing back: keyframes to interpolate, and sounds.

use rapier3d::math::Vector;

use crate::floor::Floor;
use crate::piece::{Piece, Pose};
use crate::to_inches;

const FRAME: f32 = 1.0 / 60.0;
/// A change of speed (cm/s) in one step that is heard as a knock, and one that is as loud as any.
const AUDIBLE: f32 = 18.0;
const LOUDEST: f32 = 350.0;
/// Sounds of one kind that are closer than this, in seconds, are heard as one.
const BLUR: f32 = 0.015;

/// Everything that moved, and when. Before its first key a thing is at that key, and after its last at that one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Film {
    pub seconds: f32,
    /// One for each throw, in order.
    pub balls: Vec<BallTrack>,
    /// One for each piece that moved, in order.
    pub pieces: Vec<PieceTrack>,
    pub sounds: Vec<Sound>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BallTrack {
    /// Seconds and the ball's centre: one every frame, and one at every knock.
    pub keys: Vec<(f32, [f32; 3])>,
    /// When it fouled or reached a wall, and began to pass through things.
    pub dead_from: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PieceTrack {
    pub piece: usize,
    pub keys: Vec<(f32, Pose)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub seconds: f32,
    pub kind: SoundKind,
    pub at: [f32; 3],
    /// From 0 to 1.
    pub loudness: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundKind {
    /// The ball on the floor or a wall.
    Bounce,
    /// The ball on wood.
    Knock,
    /// Wood on wood, or on the floor.
    Clack,
}

pub(crate) struct Camera {
    film: Film,
    velocities: Vec<Vector>,
}

impl Camera {
    pub fn new(pieces: &[Piece], balls: usize) -> Self {
        let track = |(piece, at): (usize, &Piece)| PieceTrack { piece, keys: vec![(0.0, at.pose)] };
        let film = Film {
            balls: vec![BallTrack::default(); balls],
            pieces: pieces.iter().enumerate().map(track).collect(),
            ..Film::default()
        };
        Self { film, velocities: vec![Vector::ZERO; pieces.len()] }
    }

    /// Follows a ball. `knock` is what it hit in this step, and its change of speed.
    pub fn ball(&mut self, ball: usize, now: f32, at: Vector, dead: bool, knock: Option<(SoundKind, f32)>) {
        let heard = knock.is_some_and(|(kind, jolt)| self.hear(now, kind, at, jolt));
        let track = &mut self.film.balls[ball];
        let died = dead && track.dead_from.is_none();
        if died {
            track.dead_from = Some(now);
        }
        if heard || died || track.keys.last().is_none_or(|&(last, _)| now - last >= FRAME) {
            track.keys.push((now, to_inches(at)));
        }
    }

    /// Follows the pieces through the step from `before` to `now`.
    pub fn pieces(&mut self, floor: &Floor, before: f32, now: f32) {
        for &index in floor.awake.iter().filter(|&&index| floor.wood[index].has_moved()) {
            let (wood, velocity) = (&floor.wood[index], floor.velocity_of(index));
            let jolt = velocity.distance(std::mem::replace(&mut self.velocities[index], velocity));
            self.hear(now, SoundKind::Clack, wood.bounds.centre, jolt);
            let keys = &mut self.film.pieces[index].keys;
            let (last, pose) = keys[keys.len() - 1];
            if before - last > 2.0 * FRAME {
                // It has been lying still: hold it there until this step.
                keys.push((before, pose));
            } else if now - last >= FRAME {
                keys.push((now, wood.pose()));
            }
        }
    }

    fn hear(&mut self, seconds: f32, kind: SoundKind, at: Vector, jolt: f32) -> bool {
        if jolt < AUDIBLE {
            return false;
        }
        let loudness = (jolt / LOUDEST).min(1.0);
        let recent = self.film.sounds.iter_mut().rev().take_while(|sound| seconds - sound.seconds < BLUR);
        match recent.into_iter().find(|sound| sound.kind == kind) {
            Some(sound) => sound.loudness = sound.loudness.max(loudness),
            None => self.film.sounds.push(Sound { seconds, kind, at: to_inches(at), loudness }),
        }
        true
    }

    /// Ends each track exactly where its piece came to rest.
    pub fn finish(mut self, floor: &Floor, now: f32) -> Film {
        self.film.pieces.retain(|track| floor.wood[track.piece].has_moved());
        for track in &mut self.film.pieces {
            let last = track.keys[track.keys.len() - 1].0;
            track.keys.push((last + FRAME, floor.wood[track.piece].pose()));
        }
        Film { seconds: now + FRAME, ..self.film }
    }
}

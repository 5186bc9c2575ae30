//! The film of a toss. It is made again from the throws in the journal, and never stored.

use std::sync::atomic::AtomicBool;

use serde::Serialize;
use ts_rs::TS;

use super::scene::tidy;
use crate::{BallFate, Landing, Pose, Shifted, State, UnitId, Wooden, state::Step};

/// Keyframes, about 60 a second and one at every bounce, to be interpolated. Times are seconds from the throw.
/// Before its first key a thing is at that key, and after its last it is at that one.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Film {
    pub unit: UnitId,
    pub seconds: f64,
    /// When a ball first strikes wood, if one does: the moment to slow down for.
    pub impact: Option<f64>,
    /// When the last piece comes to rest. After this a ball may roll on, but nothing more falls.
    pub settled: f64,
    pub balls: Vec<BallFlight>,
    /// The figures that move, each numbered by its `FigureId`. Every track ends at the pose in the next scene.
    pub figures: Vec<Track>,
    /// The blocks that move, each numbered by its place in the scene's `blocks`.
    pub blocks: Vec<Track>,
    pub sounds: Vec<Noise>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct BallFlight {
    /// `[seconds, x, y, z]` of its centre.
    pub keys: Vec<[f64; 4]>,
    pub fate: BallFate,
    /// From this time it is out of play, and passes through everything: draw it as a ghost.
    pub dead_from: Option<f64>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Track {
    pub number: u16,
    pub keys: Vec<(f64, Pose)>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Noise {
    pub seconds: f64,
    pub kind: NoiseKind,
    pub at: [f64; 3],
    /// From 0 to 1.
    pub loudness: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NoiseKind {
    /// The ball on the floor or a wall.
    Bounce,
    /// The ball on wood.
    Knock,
    /// Wood on wood, or on the floor.
    Clack,
}

fn time(seconds: f32) -> f64 {
    tidy([seconds])[0]
}

impl Wooden {
    pub(super) fn film_of(&self, before: &State, landing: &Landing, stop: &AtomicBool) -> Option<Film> {
        let Step::Toss(unit, aim) = before.step else { return None };
        self.check_landing(before, unit, landing).ok()?;
        let simulation =
            self.simulation(before, unit, aim, landing.balls.iter().map(|ball| ball.aim).collect());
        let (_, film) = simulation.toss().film(stop)?;
        let seconds = time(film.seconds);

        // The journal is the truth. On another kind of processor the physics may come out a little differently.
        let track = |piece, start: Pose, &Shifted(number, end): &Shifted| {
            let filmed = film.pieces.iter().find(|track| simulation.identify(track.piece) == piece);
            let mut keys: Vec<_> = filmed
                .iter()
                .flat_map(|track| &track.keys)
                .map(|&(at, pose)| (time(at), pose.into()))
                .collect();
            match keys.last_mut() {
                Some(last) => last.1 = end,
                None => keys = vec![((seconds - 0.3).max(0.0), start), (seconds, end)],
            }
            Track { number, keys }
        };
        let figures = landing.figures.iter().map(|moved| {
            track(Ok(crate::FigureId(moved.0)), before.figures[usize::from(moved.0)].pose, moved)
        });
        let blocks = landing
            .blocks
            .iter()
            .map(|moved| track(Err(moved.0), before.blocks[usize::from(moved.0)].pose, moved));
        let (figures, blocks): (Vec<_>, Vec<_>) = (figures.collect(), blocks.collect());
        let balls = film.balls.iter().zip(&landing.balls).map(|(track, ball)| BallFlight {
            keys: track.keys.iter().map(|&(at, [x, y, z])| tidy([at, x, y, z])).collect(),
            fate: ball.fate,
            dead_from: track.dead_from.map(time),
        });
        let noise = |sound: &toss::Sound| Noise {
            seconds: time(sound.seconds),
            kind: match sound.kind {
                toss::SoundKind::Bounce => NoiseKind::Bounce,
                toss::SoundKind::Knock => NoiseKind::Knock,
                toss::SoundKind::Clack => NoiseKind::Clack,
            },
            at: tidy(sound.at),
            loudness: tidy([sound.loudness])[0],
        };
        let sounds: Vec<_> = film.sounds.iter().map(noise).collect();
        Some(Film {
            unit,
            seconds,
            impact: sounds.iter().find(|noise| noise.kind == NoiseKind::Knock).map(|noise| noise.seconds),
            settled: figures
                .iter()
                .chain(&blocks)
                .filter_map(|track| track.keys.last())
                .fold(0.0, |latest, key| key.0.max(latest)),
            balls: balls.collect(),
            figures,
            blocks,
            sounds,
        })
    }
}

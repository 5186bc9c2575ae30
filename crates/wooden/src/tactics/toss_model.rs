//! A fast model of the toss, fitted to the physics. It is for planning, previews and the lab, and never decides a real toss.
//!
//! The ball follows its true course to the first thing that it meets. From there it goes straight on, losing speed
//! at each figure, and each figure that falls may bring down those just beyond it.

use engine::Stream;
use geometry::{Facing, Point, Segment};
use smallvec::SmallVec;
use toss::{Course, Shape};

use crate::{Aim, BallFate, FigureId, Landing, Pose, Shifted, State, ThrownBall, UnitId, Wooden};

/// A soldier face on and edge on, a horseman face on and edge on, and a gun.
pub const KINDS: usize = 5;

/// The model's numbers, for each kind of thing that a ball can meet.
#[derive(Clone, Copy, Debug)]
pub struct TossModel {
    /// The ball's speed, in metres a second, at which it fells half of those that it strikes.
    pub topples_at: [f64; KINDS],
    /// The share of its speed that the ball keeps.
    pub keeps: [f64; KINDS],
    /// The chance of being felled by a figure that falls toward it.
    pub domino: [f64; KINDS],
    /// How wide it is to a ball, as a multiple of its base.
    pub width: [f64; KINDS],
}

/// From the `fit` example.
pub const MODEL: TossModel = TossModel {
    topples_at: [1.22, 1.5, 0.8, 3.44, 2.2],
    keeps: [0.84, 0.49, 0.17, 0.32, 1.0],
    domino: [0.42, 0.2, 0.4, 0.42, 0.63],
    width: [1.27, 0.22, 1.07, 1.13, 0.91],
};

/// Figures further than this to either side of a ball's line are never felled by it.
const LANE: f64 = 3.5;
/// How far beyond itself a falling figure reaches.
const FALL: std::ops::Range<f64> = 0.4..2.8;

/// A standing figure near a ball's line.
#[derive(Clone, Copy)]
struct InLane {
    figure: FigureId,
    along: f64,
    aside: f64,
    /// Its place in each of [`TossModel`]'s lists.
    kind: usize,
    half_width: f64,
}

/// The first thing that a ball meets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Contact {
    Foul(FigureId, Point),
    Figure(FigureId, Point),
    Block(Point),
    Nothing,
}

/// One ball's way across the floor.
struct Lane {
    figures: SmallVec<[InLane; 32]>,
    contact: Contact,
    /// The place in `figures` of the first that it strikes fairly, and its speed there.
    strikes: Option<(usize, f64)>,
}

impl Wooden {
    fn lane(&self, state: &State, unit: UnitId, hand: Point, aim: Aim, model: &TossModel) -> Lane {
        let (heading, radius) = (Facing::new(aim.direction).direction(), f64::from(self.ball().radius()));
        let course = Course::of(&aim.thrown_from(hand), self.ball());
        let line = Segment::new(hand, hand + heading * (self.table.max.length() + 200.0));
        let blocked = state.blocks.iter().filter_map(|block| {
            let along = block.barrier.entry(&line)? * line.length().0;
            (f64::from(course.passing(along as f32)?.height) < block.top.0 + radius / 2.0).then_some(along)
        });
        let end = blocked.fold(f64::INFINITY, f64::min);

        let near = |other: &UnitId| {
            let ground = &state[*other].ground;
            (ground.at - hand).cross(heading).abs() < ground.extent(heading.right()) + LANE
                && !self.is_thrown_through(state, unit, *other)
        };
        let in_lane = |figure: FigureId| {
            let (pose, shape) = (state[figure].pose, self[figure].shape);
            let (along, aside) = ((pose.at() - hand).dot(heading), (pose.at() - hand).cross(heading));
            (along > 0.0 && along < end && aside.abs() < LANE).then(|| {
                let (face_on, [width, depth, _]) = (pose.ahead().dot(heading).abs() > 0.5, shape.size());
                let kind = match shape {
                    Shape::Foot => usize::from(!face_on),
                    Shape::Horse => 2 + usize::from(!face_on),
                    _ => 4,
                };
                let half_width = f64::from(if face_on { width } else { depth }) * model.width[kind] / 2.0;
                InLane { figure, along, aside, kind, half_width }
            })
        };
        let standing = self.units().filter(near).flat_map(|other| self.standing(state, other));
        let mut figures: SmallVec<[InLane; 32]> = standing.filter_map(in_lane).collect();
        figures.sort_by(|a, b| a.along.total_cmp(&b.along));

        let first =
            figures.iter().enumerate().filter(|(_, man)| man.aside.abs() < man.half_width + radius).find_map(
                |(place, man)| {
                    let passing = course.passing((man.along - radius) as f32)?;
                    (f64::from(passing.height - self[man.figure].shape.size()[2]) < radius / 2.0)
                        .then_some((place, *man, passing))
                },
            );
        let (contact, strikes) = match first {
            Some((place, man, passing)) if passing.bounced => (
                Contact::Figure(man.figure, hand + heading * man.along),
                Some((place, f64::from(passing.speed))),
            ),
            Some((_, man, _)) => (Contact::Foul(man.figure, hand + heading * man.along), None),
            None if end.is_finite() => (Contact::Block(hand + heading * end), None),
            None => (Contact::Nothing, None),
        };
        Lane { figures, contact, strikes }
    }

    /// What a ball would meet first if it were thrown exactly as aimed.
    pub(crate) fn first_contact(&self, state: &State, unit: UnitId, hand: Point, aim: Aim) -> Contact {
        self.lane(state, unit, hand, aim, &MODEL).contact
    }

    pub fn imagine_toss(
        &self,
        state: &State,
        unit: UnitId,
        aim: Aim,
        model: &TossModel,
        stream: &mut Stream,
    ) -> Landing {
        let mut landing = Landing::default();
        let hands = self.release_points(state, unit, Facing::new(aim.direction));
        for (hand, aim) in hands.into_iter().zip(self.shake_each(state, unit, aim, stream)) {
            let lane = self.lane(state, unit, hand, aim, model);
            let fate = match lane.contact {
                Contact::Foul(figure, at) => BallFate::Foul { at, figure },
                Contact::Figure(_, at) | Contact::Block(at) => BallFate::Valid { at },
                Contact::Nothing => BallFate::Valid { at: hand },
            };
            landing.balls.push(ThrownBall { aim, fate });
            let fall = |figure: FigureId| {
                let fallen = toss::Pose::from(state[figure].pose).laid_down(self[figure].shape);
                Shifted(figure.0, self.kept_in_room(Pose::from(fallen)))
            };
            landing.figures.extend(self.topple(&lane, model, stream).into_iter().map(|man| fall(man.figure)));
        }
        landing.figures.sort_by_key(|moved| moved.0);
        landing.figures.dedup_by_key(|moved| moved.0);
        landing
    }

    fn topple(&self, lane: &Lane, model: &TossModel, stream: &mut Stream) -> SmallVec<[InLane; 16]> {
        let mut fallen = SmallVec::<[InLane; 16]>::new();
        let Some((first, arriving)) = lane.strikes else { return fallen };
        let radius = f64::from(self.ball().radius());
        let force =
            |speed: f64, kind: usize| speed * speed / (speed * speed + model.topples_at[kind].powi(2));
        // Men of one rank are struck together, so the ball slows only as it reaches the next.
        let (mut speed, mut next_speed, mut rank) = (arriving, arriving, lane.figures[first].along);
        for man in &lane.figures[first..] {
            let mut stays_up = 1.0;
            if man.aside.abs() < man.half_width + radius {
                if man.along > rank + FALL.start {
                    (speed, rank) = (next_speed, man.along);
                }
                next_speed = speed * model.keeps[man.kind];
                stays_up = 1.0 - force(speed, man.kind);
            }
            let falls_on_him = |other: &InLane| {
                FALL.contains(&(man.along - other.along))
                    && (man.aside - other.aside).abs() < 0.8 * (man.half_width + other.half_width)
            };
            if fallen.iter().any(falls_on_him) {
                stays_up *= 1.0 - model.domino[man.kind] * force(arriving, man.kind);
            }
            if stays_up < 1.0 && stream.unit() > stays_up {
                fallen.push(*man);
            }
        }
        fallen
    }
}

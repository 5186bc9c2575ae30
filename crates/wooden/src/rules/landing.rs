//! W10, W11: putting a toss to the physics, which judges fouls and bounce-backs as the ball flies.

use geometry::{Facing, Inches, Point};
use smallvec::SmallVec;
use toss::{Ball, Fate, Outcome, Piece, Room, Throw, Toss};

use crate::{Aim, BallFate, FigureId, Landing, Refusal, Shifted, State, ThrownBall, UnitId, Wooden};

/// One toss as the physics sees it.
pub(crate) struct Simulation<'a> {
    game: &'a Wooden,
    /// The figures on the floor, which come first among the pieces. The blocks follow them.
    figures: Vec<FigureId>,
    pieces: Vec<Piece>,
    aims: SmallVec<[Aim; 4]>,
    throws: Vec<Throw>,
    clears_after: f32,
}

impl Simulation<'_> {
    pub fn toss(&self) -> Toss<'_> {
        let walls = self.game.room();
        let [min, max] = [walls.min, walls.max].map(|corner| [corner.x as f32, corner.y as f32]);
        let (ball, clears_after) = (self.game.ball(), self.clears_after);
        Toss { room: Room { min, max }, ball, pieces: &self.pieces, throws: &self.throws, clears_after }
    }

    /// The figure that a piece is, or else its number among the blocks.
    pub fn identify(&self, piece: usize) -> Result<FigureId, u16> {
        self.figures.get(piece).copied().ok_or_else(|| (piece - self.figures.len()) as u16)
    }

    pub fn land(&self) -> Landing {
        self.landing(&self.toss().run())
    }

    pub fn landing(&self, outcome: &Outcome) -> Landing {
        let point = |[x, y, _]: [f32; 3]| {
            Point::new((f64::from(x) * 100.0).round() / 100.0, (f64::from(y) * 100.0).round() / 100.0)
        };
        let balls = self.aims.iter().zip(&outcome.fates).map(|(&aim, &fate)| {
            let fate = match fate {
                Fate::Valid { at } => BallFate::Valid { at: point(at) },
                Fate::Foul { at, piece } => BallFate::Foul { at: point(at), figure: self.figures[piece] },
                Fate::OffField { at, came_back_to: None } => BallFate::OffField { at: point(at) },
                Fate::OffField { at, came_back_to: Some(piece) } => {
                    BallFate::BounceBack { at: point(at), figure: self.figures[piece] }
                }
            };
            ThrownBall { aim, fate }
        });
        let mut landing = Landing { balls: balls.collect(), ..Landing::default() };
        for moved in &outcome.moved {
            let pose = self.game.kept_in_room(moved.pose.into());
            match self.identify(moved.piece) {
                Ok(figure) => landing.figures.push(Shifted(figure.0, pose)),
                Err(block) => landing.blocks.push(Shifted(block, pose)),
            }
        }
        landing
    }
}

impl Wooden {
    pub(crate) fn ball(&self) -> Ball {
        Ball { diameter: self.rules().ball_mm as f32 }
    }

    /// A toss that was meant as `aim`, and whose balls left the hand as `aims`.
    pub(crate) fn simulation(
        &self,
        state: &State,
        unit: UnitId,
        aim: Aim,
        aims: SmallVec<[Aim; 4]>,
    ) -> Simulation<'_> {
        let figures: Vec<_> = self.all_figures().filter(|&id| state[id].status.is_on_floor()).collect();
        let men = figures.iter().map(|&id| Piece {
            shape: self[id].shape,
            pose: state[id].pose.into(),
            own: self.is_thrown_through(state, unit, self[id].unit),
        });
        let blocks = state.blocks.iter().zip(&self.block_shapes);
        let pieces = men
            .chain(blocks.map(|(block, &shape)| Piece { shape, pose: block.pose.into(), own: false }))
            .collect();

        let (direction, ground) = (Facing::new(aim.direction), state[unit].ground);
        let (hands, heading) = (self.release_points(state, unit, direction), direction.direction());
        let to_far_side = |&hand: &Point| (ground.at - hand).dot(heading) + ground.extent(heading);
        let clears_after = hands.iter().map(to_far_side).fold(0.0, f64::max) as f32 + self.ball().radius();
        let throws = hands.iter().zip(&aims).map(|(&hand, aim)| aim.thrown_from(hand)).collect();
        Simulation { game: self, figures, pieces, aims, throws, clears_after }
    }

    /// A landing may have come from a saved game or a client, so nothing in it is taken on trust.
    pub(crate) fn check_landing(
        &self,
        state: &State,
        unit: UnitId,
        landing: &Landing,
    ) -> Result<(), Refusal> {
        let on_floor =
            |id: u16| state.figures.get(usize::from(id)).is_some_and(|figure| figure.status.is_on_floor());
        let is_ball = |ball: &ThrownBall| {
            let Aim { elevation, speed, height, .. } = ball.aim;
            let struck = match ball.fate {
                BallFate::Foul { figure, .. } | BallFate::BounceBack { figure, .. } => on_floor(figure.0),
                BallFate::Valid { .. } | BallFate::OffField { .. } => true,
            };
            let from_hand = height > 0.0 && Inches(height).within(self.rules().highest_release);
            struck
                && ball.aim.is_finite()
                && elevation.abs() <= 90.0
                && (0.0..=self.rules().top_speed).contains(&speed)
                && from_hand
        };
        let in_order = |moved: &[Shifted]| moved.is_sorted_by(|a, b| a.0 < b.0);
        let fault = if landing.balls.len() != usize::from(self.balls(state, unit)) {
            "it has the wrong number of balls"
        } else if !landing.balls.iter().all(is_ball) {
            "a ball in it could not have been thrown"
        } else if !(in_order(&landing.figures) && landing.figures.iter().all(|moved| on_floor(moved.0))) {
            "it moves a figure that is not on the floor, or lists figures out of order"
        } else if !(in_order(&landing.blocks)
            && landing.blocks.iter().all(|moved| usize::from(moved.0) < state.blocks.len()))
        {
            "it moves a block that is not there, or lists blocks out of order"
        } else if !landing.figures.iter().chain(&landing.blocks).all(|moved| self.is_in_room(moved.1)) {
            "it puts something outside the room"
        } else {
            return Ok(());
        };
        Err(Refusal::BadLanding(fault))
    }
}

//! W12: casualties.

use engine::Sink;
use geometry::Inches;

use crate::state::Figure;
use crate::{BallFate, Casualty, Event, FigureId, Landing, Pose, Shifted, State, Status, UnitId, Wooden};

impl Wooden {
    /// W12: a figure at rest is down if it leans too far, even against a neighbour.
    pub fn is_down(&self, pose: Pose) -> bool {
        pose.lean() > self.rules().down_lean
    }

    /// W12: every figure that a fair toss knocks over is a casualty, whatever struck it, friend or foe.
    pub(crate) fn count_the_fallen(
        &self,
        state: &mut State,
        by: UnitId,
        landing: &Landing,
        events: &mut impl Sink<Event>,
    ) {
        let all_foul = landing.balls.iter().all(|ball| matches!(ball.fate, BallFate::Foul { .. }));
        for ball in &landing.balls {
            match ball.fate {
                BallFate::Foul { at, figure } => events.emit(Event::Foul { unit: by, figure, at }),
                BallFate::BounceBack { at, figure } => {
                    events.emit(Event::BounceBack { unit: by, figure, at })
                }
                BallFate::Valid { .. } | BallFate::OffField { .. } => {}
            }
        }
        self.scatter_blocks(state, by, &landing.blocks, events);
        let (mut anyone, mut shoved) = (false, 0);
        for moved in landing.figures.chunk_by(|a, b| self[FigureId(a.0)].unit == self[FigureId(b.0)].unit) {
            let (unit, mut felled) = (self[FigureId(moved[0].0)].unit, Vec::new());
            for &Shifted(id, pose) in moved {
                let figure = &mut state[FigureId(id)];
                if figure.status.is_up() && self.is_down(pose) {
                    felled.push(Casualty { figure: FigureId(id), at: figure.pose.at() });
                    figure.status = Status::Fallen;
                } else if figure.status.is_up() {
                    shoved += 1;
                    figure.status = Status::Shoved;
                }
                figure.pose = pose;
            }
            self.recount(state, unit);
            if !felled.is_empty() {
                anyone = true;
                super::special::felled(self, state, unit, felled.len() as u16, by);
                events.emit(Event::Felled { by, unit, formation: state[unit].stand.formation, felled });
            }
        }
        if !anyone && !all_foul {
            events.emit(Event::Missed { unit: by, shoved });
        }
        state.step = self.after_activation(state, by);
    }

    /// W12: a figure that is left leaning or off the battlefield is stood straight there, or else in the ranks.
    pub(super) fn straighten(&self, state: &mut State, unit: UnitId) {
        for id in self.figures_of(unit).filter(|&id| state[id].status == Status::Shoved).collect::<Vec<_>>() {
            let pose = state[id].pose;
            let base = pose.base(self[id].shape);
            if pose.lean() < 1.0 && Inches(pose.height()).is_touching() && self.table.holds(&base.bounds()) {
                continue;
            }
            if self.is_free(state, &base, id) || !self.return_to_ranks(state, id) {
                state[id].pose = Pose::upright(base.at, base.facing());
                self.recount(state, unit);
            }
        }
    }

    /// Lays down a figure that was felled by hand, backward or forward, or sets it aside if it has no room to lie.
    pub(crate) fn lay_down(&self, state: &mut State, id: FigureId) {
        let (shape, stood) = (self[id].shape, state[id].pose);
        let mut ways = [stood.facing(), stood.facing().reversed()]
            .into_iter()
            .map(|facing| Pose::from(toss::Pose::from(Pose::upright(stood.at(), facing)).laid_down(shape)));
        state[id].status = Status::SetAside;
        let room = |pose: &Pose| {
            let patch = pose.cover(shape).0;
            self.is_free(state, &patch, id) && self.fallen_on(state, patch).is_empty()
        };
        if let Some(pose) = ways.find(room) {
            state[id] = Figure { status: Status::Fallen, pose };
        }
    }
}

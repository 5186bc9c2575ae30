//! W12: casualties.

use std::sync::Arc;

use engine::Sink;

use crate::{
    BallFate, Casualty, Event, FigureId, Landing, Shifted, State, Status, UnitId, Wooden, state::Block,
};

impl Wooden {
    /// W12: a figure at rest is down if it leans too far, even against a neighbour.
    pub(crate) fn is_down(&self, pose: crate::Pose) -> bool {
        pose.lean() > self.rules().down_lean
    }

    pub(crate) fn count_the_fallen(
        &self,
        state: &mut State,
        by: UnitId,
        landing: &Landing,
        events: &mut impl Sink<Event>,
    ) {
        let mut all_foul = true;
        for ball in &landing.balls {
            all_foul &= matches!(ball.fate, BallFate::Foul { .. });
            match ball.fate {
                BallFate::Foul { at, figure } => events.emit(Event::Foul { unit: by, figure, at }),
                BallFate::BounceBack { at, figure } => {
                    events.emit(Event::BounceBack { unit: by, figure, at })
                }
                BallFate::Valid { .. } | BallFate::OffField { .. } => {}
            }
        }
        for &Shifted(block, pose) in &landing.blocks {
            let block = usize::from(block);
            Arc::make_mut(&mut state.blocks)[block] = Block::lying(self.block_shapes[block], pose);
        }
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
                events.emit(Event::Felled { by, unit, formation: state[unit].stand.formation, felled });
            }
        }
        if !anyone && !all_foul {
            events.emit(Event::Missed { unit: by, shoved });
        }
        state.step = self.after_activation(state, by);
    }
}

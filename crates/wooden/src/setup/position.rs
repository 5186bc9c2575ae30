//! A position, written as a scenario.

use engine::Side;
use geometry::Inches;

use crate::scenario::{Blocks, Piece, Resume, Whereabouts};
use crate::state::{Figure, Step, Unit};
use crate::{FigureId, Role, Scenario, Stand, State, Status, UnitId, Wooden};

impl Wooden {
    pub(crate) fn write_position(&self, state: &State) -> Option<Scenario> {
        let (phase, to_act) = match state.step {
            Step::Deploy(_) => (None, None),
            Step::Activate(side) => (Some(Resume::Activation), Some(side)),
            Step::Save(figure) if self.next_to_save(state, FigureId(0)) == Some(figure) => {
                (Some(Resume::Rally), None)
            }
            Step::Coins(side) => (Some(Resume::Coins), Some(side)),
            _ => return None,
        };
        let turn = if phase.is_some() { Some(state.turn) } else { self.scenario.turn };
        let ids: Vec<u16> = self.units().map(|unit| unit.0).collect();
        let tokens = language::Tokens::of(&self.program, state.special.as_deref(), &ids)?;
        let mut scenario = Scenario { turn, phase, to_act, tokens, ..self.scenario.clone() };
        for side in Side::BOTH {
            let (force, army) = (&mut scenario.sides[side], state.armies[side]);
            (force.coins, force.hand, force.aim_help) =
                (Some(army.coins), army.thrower.hand, army.thrower.aim_help);
            force.pieces = self.units_of(side).map(|unit| self.write_unit(state, unit)).collect();
        }
        if state.blocks != self.opening.blocks {
            let written = state.blocks.iter().zip(&self.block_shapes).map(|(block, shape)| Blocks {
                size: Some(shape.size().map(|length| Inches((f64::from(length) * 1e4).round() / 1e4))),
                pose: Some(block.pose),
                ..Blocks::default()
            });
            scenario.blocks = written.collect();
        }
        Some(scenario)
    }

    fn write_unit(&self, state: &State, unit: UnitId) -> Piece {
        let (setup, Unit { stand, activated, faced, files, .. }) = (&self[unit], state[unit]);
        let lost = self.figures_of(unit).filter(|&id| state[id].status == Status::Lost).count() as u16;
        let (own, usual) = (state[unit].thrower, state.armies[setup.side].thrower);
        let hand = (own.hand != usual.hand).then_some(own.hand);
        let aim_help = (own.aim_help != usual.aim_help).then_some(own.aim_help);
        let piece =
            Piece { name: setup.name.clone(), count: None, lost, hand, aim_help, ..self.piece(unit).clone() };
        if self.is_waiting(state, unit) {
            return piece;
        }
        let acting = matches!(state.step, Step::Activate(_));
        let faced = (acting && !activated && faced != self.faced_now(state, unit))
            .then(|| (0..128).filter(|enemy| faced >> enemy & 1 == 1).collect());
        let Stand { at, facing, formation } = stand;
        // After the activations, only a special rule can care.
        let activated = activated && (acting || state.special.is_some() && state.phase() > 0);
        let piece = Piece { at: Some(at), facing: Some(facing), formation, activated, faced, ..piece };
        if self.is_neat(state, unit) {
            return Piece { files: None, each: Vec::new(), ..piece };
        }
        let whereabouts =
            |Figure { status, pose }| Whereabouts { status, pose: status.is_on_floor().then_some(pose) };
        let each = self.figures_of(unit).map(|id| whereabouts(state[id])).collect();
        Piece { lost: 0, files: Some(files), each, ..piece }
    }

    /// Whether `at`, `facing`, `formation` and `lost` say all that there is to say of its figures.
    fn is_neat(&self, state: &State, unit: UnitId) -> bool {
        let stand = state[unit].stand;
        let layout = self.lay_out(state, unit, stand.formation);
        let mut rest = self.figures_of(unit).skip_while(|&id| state[id].status == Status::Standing);
        state[unit].men > 0
            && layout.files == state[unit].files
            && rest.all(|id| state[id].status == Status::Lost && self[id].role == Role::Soldier)
            && layout.poses(stand).all(|(id, pose)| state[id].pose == pose)
    }
}

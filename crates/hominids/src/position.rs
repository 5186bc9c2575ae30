//! Writes a position down as a scenario that starts there.

use engine::Side;

use crate::{
    ExtraScraps, Hominid, Scenario, Start,
    rules::Board,
    state::Due,
    wire::{Phase, PieceId, Status},
};

impl Board<'_> {
    pub(crate) fn position(self) -> Option<Scenario> {
        if !self.is_at_rest() {
            return None;
        }
        let (state, mut scenario) = (self.state, self.game.scenario.clone());
        if state.phase != Phase::Deploy {
            scenario.start = Start { turn: state.turn, go: state.go, phase: state.phase };
        }
        for side in Side::BOTH {
            scenario.sides[side].pieces = self.game.members(side).map(|id| self.written(id)).collect();
        }
        Some(scenario)
    }

    /// Whether a scenario can say all that there is to say. It has no words for a scrap already fought.
    fn is_at_rest(self) -> bool {
        let state = self.state;
        let lives = |side| self.game.members(side).any(|id| self[id].status != Status::Fallen);
        let counted_afresh = |&id: &PieceId| {
            let engaged = self.rules().extra_scraps == ExtraScraps::Engaged && state.phase == Phase::Scrap;
            let extra = if engaged { self.touching(&self[id]).count().saturating_sub(1) } else { 0 };
            usize::from(self[id].extra_scraps) == extra
        };
        state.due == Due::Decision
            && Side::BOTH.into_iter().all(lives)
            && state.bouts.iter().all(|bout| !bout.fought)
            && state.roster.all().iter().all(counted_afresh)
    }

    fn written(self, id: PieceId) -> Hominid {
        let piece = &self[id];
        Hominid {
            name: self.name(id).to_owned(),
            count: None,
            at: (piece.status != Status::Waiting).then_some(piece.at()),
            rage: piece.rage,
            wounds: piece.wounds,
            crippled: piece.crippled,
            acted: piece.side == Some(self.state.go) && self.has_acted(id),
            fallen: piece.status == Status::Fallen,
        }
    }
}

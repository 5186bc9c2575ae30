//! Writes a position down as a scenario that starts there.

use engine::Side;
use language::Tokens;

use crate::rules::{Board, Group};
use crate::state::Due;
use crate::{Beast, ExtraScraps, Goal, Hominid, Phase, PieceId, Scenario, Start, Status};

impl Board<'_> {
    pub(crate) fn position(self) -> Option<Scenario> {
        if !self.is_at_rest() {
            return None;
        }
        let (state, mut scenario) = (self.state, self.game.scenario.clone());
        if state.phase != Phase::Deploy {
            let acting = state.actor.and_then(|id| self.number(id));
            scenario.start =
                Start { turn: state.turn, go: state.go, phase: state.phase, rolls: state.rolls, acting };
        }
        for side in Side::BOTH {
            let tribe = &mut scenario.sides[side];
            tribe.pieces = self.game.members(side).map(|id| self.written(id)).collect();
            (tribe.specialists, tribe.held_water) = (false, state.held_water[side]);
        }
        if self.goal() == Goal::Carcass {
            scenario.objective.at = Some(self.carcass().at);
        }
        scenario.creatures = state.roster.group(Group::Creatures).iter().map(|&id| self.beast(id)).collect();
        let hominids = Side::BOTH.into_iter().flat_map(|side| self.game.members(side));
        let written = hominids.chain(state.roster.group(Group::Creatures).iter().copied());
        let ids: Vec<u16> = written.map(|id| id.0.into()).collect();
        scenario.tokens = Tokens::of(&self.game.program, state.special.as_deref(), &ids)?;
        Some(scenario)
    }

    /// Whether a scenario can say all that there is to say. It has no words for a scrap already fought.
    fn is_at_rest(self) -> bool {
        let state = self.state;
        let lives = |side| {
            self.game.members(side).any(|id| matches!(self[id].status, Status::Standing | Status::Waiting))
        };
        let counted_afresh = |&id: &PieceId| {
            let engaged = self.rules().extra_scraps == ExtraScraps::Engaged && state.phase == Phase::Scrap;
            self[id].extra_scraps == if engaged { self.extra_enemies(&self[id]) } else { 0 }
        };
        matches!(state.due, Due::Decision | Due::CallDie | Due::Scatter { .. })
            && state.roster.group(Group::Creatures).len() <= crate::setup::MOST_CREATURES
            && Side::BOTH.into_iter().all(lives)
            && state.bouts.iter().all(|bout| !bout.fought)
            && state.roster.all().iter().all(counted_afresh)
    }

    fn written(self, id: PieceId) -> Hominid {
        let piece = &self[id];
        Hominid {
            name: self.name(id),
            count: None,
            role: self.game.profile(piece).key.clone(),
            at: (piece.status != Status::Waiting).then_some(piece.at()),
            rage: piece.rage,
            wounds: piece.wounds,
            crippled: piece.crippled,
            acted: piece.side == Some(self.state.go)
                && self.state.phase != Phase::Deploy
                && self.has_acted(id),
            fallen: piece.status == Status::Fallen,
            escaped: piece.status == Status::Escaped,
            hidden: piece.hidden,
            carrying: piece.carrying,
            called: piece.called,
            deaths_cheated: piece.deaths_cheated,
            wounds_ignored: piece.wounds_ignored,
        }
    }

    fn beast(self, id: PieceId) -> Beast {
        let (piece, kind) = (&self[id], self.game.profile(&self[id]).key.clone().unwrap_or_default());
        Beast { kind, at: piece.at(), wounds: piece.wounds, crippled: piece.crippled }
    }
}

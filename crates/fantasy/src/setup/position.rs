//! From a state back to a scenario.

use engine::Side;
use language::{Host, Tokens};

use super::{Army, Fate, Objective, Piece, Scenario, Start};
use crate::state::{Status, Step, Window};
use crate::{Fantasy, Phase, State};

impl Fantasy {
    pub(crate) fn write_position(&self, state: &State) -> Option<Scenario> {
        let public = &state.public;
        let mut commanders = public.standing(public.go).filter(|(_, unit)| unit.commander.is_some());
        let first_commander = commanders.next().map(|(id, _)| id);
        let nothing_placed =
            || public.all(public.go).all(|(id, unit)| !unit.stands() || self.board(public).is_fixed(id));
        let under_way = match (public.phase, public.step) {
            _ if public.rally.is_some() || public.panic.is_some() || public.fight_on => return None,
            (Phase::Muster, _) => false,
            (Phase::Delivery, _) if self.delivery_is_untouched(state) => false,
            (Phase::Deployment, _) if nothing_placed() => false,
            (Phase::Delivery | Phase::Deployment, _) => return None,
            (_, Step::CommandDie(unit)) if Some(unit) == first_commander => false,
            (_, Step::Window(Window::MovementBegins))
                if first_commander.is_none() && self.board(public).sees_moves() =>
            {
                false
            }
            (phase, Step::Acting) => phase == Phase::Movement,
            _ => return None,
        };
        let start = Start { turn: public.turn.max(1), go: public.go, phase: public.phase, under_way };
        let objective = |(index, objective): (usize, &Objective)| Objective {
            held_by: self.board(public).reported_holder(index),
            ..objective.clone()
        };
        let ids: Vec<u16> = self.ids(public).into_iter().flatten().collect();
        Some(Scenario {
            objectives: self.scenario.objectives.iter().enumerate().map(objective).collect(),
            start: (public.phase >= Phase::Deployment).then_some(start),
            sides: self.armies(state),
            tokens: Tokens::of(&self.program, public.special.as_deref(), &ids)?,
            // A random field is scattered round the units, so it would not come out the same again.
            random_field: None,
            terrain: self.terrain.features.clone(),
            ..self.scenario.clone()
        })
    }

    fn delivery_is_untouched(&self, state: &State) -> bool {
        let ordered = |side: Side| match &state.public.mustered[side] {
            Some(mustered) => mustered.scroll_orders,
            None => self.scenario.sides[side].scroll_orders,
        };
        state.public.scroll_orders == Side::BOTH.map(ordered)
    }

    /// Both armies as they stand, with each unit's hits, fate and unread scrolls. After a battle this is
    /// what a campaign carries on with.
    pub fn armies(&self, state: &State) -> [Army; 2] {
        let (public, board) = (&state.public, self.board(&state.public));
        Side::BOTH.map(|side| {
            let pieces = public.all(side).map(|(id, unit)| {
                let listed = board.piece(id);
                let (at, facing) = match unit.status {
                    _ if self.mapless() => (None, None),
                    Status::Waiting => (None, None),
                    Status::Coming => (listed.at, None),
                    _ => (Some(unit.base.at), Some(unit.base.facing())),
                };
                let coming = unit.status == Status::Coming;
                Piece {
                    name: listed.name.clone(),
                    troop: listed.troop.clone(),
                    count: None,
                    at,
                    facing,
                    commander: board.listed_commander(id).cloned(),
                    scrolls: state.secrets.of(id).map(|spell| self.spell_key(spell).clone()).collect(),
                    points: unit.points(),
                    hits: unit.hits,
                    morale_bonus: unit.morale_bonus,
                    arrives: coming.then(|| board.due_turn(id)),
                    edge: listed.edge.filter(|_| coming),
                    fate: match unit.status {
                        Status::Fallen => Some(Fate::Lost),
                        Status::Escaped => Some(Fate::Left),
                        _ => None,
                    },
                    must_test: unit.must_test,
                    jinxes: unit.jinxes,
                    this_go: unit.this_go,
                }
            });
            Army {
                scroll_orders: public.scroll_orders[side],
                score: public.scores[side],
                pieces: pieces.collect(),
                ..self.scenario.sides[side].clone()
            }
        })
    }
}

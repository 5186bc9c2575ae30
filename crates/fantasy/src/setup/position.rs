//! From a state back to a scenario.

use engine::Side;

use super::{Army, Fate, Objective, Piece, Scenario, Start};
use crate::state::{Status, Step, Window};
use crate::{Fantasy, Phase, State};

impl Fantasy {
    pub(crate) fn write_position(&self, state: &State) -> Option<Scenario> {
        let battle = &state.battle;
        let mut commanders = battle.standing(battle.go).filter(|(_, unit)| unit.commander.is_some());
        let first_commander = commanders.next().map(|(id, _)| id);
        let nothing_placed =
            || battle.all(battle.go).all(|(id, unit)| !unit.stands() || self.field(battle).is_fixed(id));
        let under_way = match (battle.phase, battle.step) {
            _ if battle.rally.is_some() || battle.panic.is_some() || battle.fight_on => return None,
            (Phase::Muster, _) => false,
            (Phase::Delivery, _) if self.delivery_is_untouched(state) => false,
            (Phase::Deployment, _) if nothing_placed() => false,
            (Phase::Delivery | Phase::Deployment, _) => return None,
            (_, Step::CommandDie(unit)) if Some(unit) == first_commander => false,
            (_, Step::Window(Window::MovementBegins)) if first_commander.is_none() && !self.mapless() => {
                false
            }
            (phase, Step::Acting) => phase == Phase::Movement,
            _ => return None,
        };
        let start = Start { turn: battle.turn.max(1), go: battle.go, phase: battle.phase, under_way };
        let objective = |(index, objective): (usize, &Objective)| Objective {
            held_by: self.field(battle).reported_holder(index),
            ..objective.clone()
        };
        Some(Scenario {
            objectives: self.scenario.objectives.iter().enumerate().map(objective).collect(),
            start: (battle.phase >= Phase::Deployment).then_some(start),
            sides: self.armies(state),
            // A random field is scattered round the units, so it would not come out the same again.
            random_field: None,
            terrain: self.terrain.features.clone(),
            ..self.scenario.clone()
        })
    }

    fn delivery_is_untouched(&self, state: &State) -> bool {
        let ordered = |side: Side| match &state.battle.mustered[side] {
            Some(mustered) => mustered.scroll_orders,
            None => self.scenario.sides[side].scroll_orders,
        };
        state.battle.orders == Side::BOTH.map(ordered)
    }

    /// Both armies as they stand, with each unit's hits, fate and unread scrolls. After a battle this is
    /// what a campaign carries on with.
    pub fn armies(&self, state: &State) -> [Army; 2] {
        let (battle, field) = (&state.battle, self.field(&state.battle));
        Side::BOTH.map(|side| {
            let pieces = battle.all(side).map(|(id, unit)| {
                let listed = field.piece(id);
                let (at, facing) = match unit.status {
                    _ if self.mapless() => (None, None),
                    Status::Undeployed => (None, None),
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
                    commander: field.listed_commander(id).cloned(),
                    scrolls: state.hands.of(id).map(|spell| self.spell_key(spell).clone()).collect(),
                    points: unit.points(),
                    hits: unit.hits,
                    morale_bonus: unit.morale_bonus,
                    arrives: coming.then(|| field.due_turn(id)),
                    edge: listed.edge.filter(|_| coming),
                    fate: match unit.status {
                        Status::Lost => Some(Fate::Lost),
                        Status::Left => Some(Fate::Left),
                        _ => None,
                    },
                    must_test: unit.must_test,
                    jinxes: unit.jinxes,
                    this_go: unit.this_go,
                }
            });
            Army {
                scroll_orders: battle.orders[side],
                score: battle.scores[side],
                pieces: pieces.collect(),
                ..self.scenario.sides[side].clone()
            }
        })
    }
}

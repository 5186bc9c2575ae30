//! What a selected unit could do.

use geometry::Inches;

use super::{Choices, Reach, Suggestion, Wedge};
use crate::{Action, AimHelp, Formation, Stand, UnitId, View, rules::Arc};

const MOST_SUGGESTIONS: usize = 8;

impl From<Arc> for Wedge {
    fn from(Arc { from, facing, half, .. }: Arc) -> Wedge {
        Wedge { from, facing, half }
    }
}

impl View<'_> {
    pub(super) fn choices(self, unit: UnitId) -> Choices {
        let View { game, state, .. } = self;
        let (stand, deployed) = (state[unit].stand, !game.is_waiting(state, unit));
        let objection = game.check_may_act(state, unit).err().map(|refusal| self.objection(&refusal));
        let formations = || {
            Formation::ALL
                .into_iter()
                .filter(|&formation| game.check_formation(state, unit, formation).is_ok())
        };
        let charges = game.enemies_of(unit).flat_map(|target| {
            formations().filter_map(move |formation| self.charge(unit, target, Some(formation)).ok())
        });
        let reforms = formations().filter(|&formation| deployed && formation != stand.formation);
        let shelters = game.units_of(game[unit].side).filter_map(|square| {
            let inside = game.check_shelter(state, unit, square).ok()?;
            Some(self.ghost(Action::Shelter { unit, square }, unit, inside, &[inside.at]))
        });
        let firing = game.check_can_fire(state, unit).map(|()| self.firing(unit));
        let unhelped = state.armies[game[unit].side].aim_help == AimHelp::None;
        let suggested = if objection.is_none() { game.best_first(state, Some(unit)) } else { Vec::new() };
        let suggested =
            suggested.into_iter().filter(|action| !(unhelped && matches!(action, Action::Toss { .. })));
        Choices {
            unit,
            reaches: self.reaches(unit, formations()),
            front_arc: (deployed && game[unit].troop.takes_ground()).then(|| game.front_arc(stand).into()),
            charges: charges.filter(|ghost| ghost.action.is_some()).collect(),
            reforms: reforms
                .map(|formation| self.moved(unit, Stand { formation, ..stand }, Vec::new()))
                .collect(),
            shelters: shelters.collect(),
            cannot_fire: firing.as_ref().err().filter(|_| deployed).map(|refusal| self.objection(refusal)),
            firing: firing.ok(),
            pass: self.offer(Action::Pass { unit }).0,
            suggestions: suggested
                .take(MOST_SUGGESTIONS)
                .map(|action| Suggestion { text: self.describe(&action), action })
                .collect(),
            objection,
        }
    }

    fn reaches(self, unit: UnitId, formations: impl Iterator<Item = Formation>) -> Vec<Reach> {
        let View { game, state, .. } = self;
        let mut reaches = Vec::new();
        for formation in formations {
            let mut add = |batons, may_fire| {
                let distance =
                    if game.is_waiting(state, unit) { Inches::ZERO } else { game.reach(state, unit, batons) };
                reaches.push(Reach { formation, batons, distance, may_fire });
            };
            let (most, firing) =
                (game.batons_allowed(state, unit, formation), game.firing_batons(unit, formation));
            if let Some(fewer) = firing.filter(|&firing| firing < most) {
                add(fewer, true);
            }
            add(most, firing.is_some_and(|firing| most <= firing));
        }
        reaches.sort_by_key(|reach| reach.batons);
        reaches
    }
}

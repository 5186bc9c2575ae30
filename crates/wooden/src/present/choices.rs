//! What a selected unit could do.

use engine::{Text, text};
use geometry::Inches;
use tabletop::{Area, AreaKind, Placement, Pose};

use super::{Choices, Move, OwnPreview, Preview, Reach, Suggestion, Wedge};
use crate::{Action, AimHelp, Formation, Stand, UnitId, View, rules::Arc};

const MOST_SUGGESTIONS: usize = 8;

impl From<Arc> for Wedge {
    fn from(Arc { from, facing, half, .. }: Arc) -> Wedge {
        Wedge { from, facing, half }
    }
}

impl View<'_> {
    pub(super) fn selection(self, unit: UnitId) -> Preview {
        let View { game, state, .. } = self;
        let (stand, deployed) = (state[unit].stand, !game.is_waiting(state, unit));
        let refusal = game.check_may_act(state, unit).err().map(|refusal| self.refused(&refusal));
        let formations = || {
            Formation::ALL
                .into_iter()
                .filter(|&formation| game.check_formation(state, unit, formation).is_ok())
        };
        let charges = game.enemies_of(unit).flat_map(|target| {
            formations().filter_map(move |formation| self.charge(unit, target, Some(formation)).ok())
        });
        let reforms = formations().filter(|&formation| deployed && formation != stand.formation);
        let reforms = reforms.map(|formation| self.moved(unit, Stand { formation, ..stand }, Vec::new()));
        let shelters = game.units_of(game[unit].side).filter_map(|square| {
            let inside = game.check_shelter(state, unit, square).ok()?;
            Some(self.ghost(Action::Shelter { unit, square }, unit, inside, &[inside.at]))
        });
        let firing = game.check_can_fire(state, unit).map(|()| self.firing(unit));
        let unhelped = state[unit].thrower.aim_help == AimHelp::None;
        let suggested = if self.is_ready(unit) && self.decides() {
            game.best_first(state, Some(unit))
        } else {
            Vec::new()
        };
        let suggested =
            suggested.into_iter().filter(|action| !(unhelped && matches!(action, Action::Toss { .. })));
        let mut suggestions: Vec<Suggestion> = Vec::new();
        for action in suggested {
            // Of two that a player would call the same, the better is enough.
            let text = self.describe(&action);
            if suggestions.iter().all(|earlier| earlier.text != text) {
                suggestions.push(Suggestion { text, action });
            }
            if suggestions.len() == MOST_SUGGESTIONS {
                break;
            }
        }
        let choices = Choices {
            reaches: self.reaches(unit, formations()),
            cannot_fire: firing.as_ref().err().filter(|_| deployed).map(|why| self.refused(why)),
            firing: firing.ok(),
            pass: self.allowed(Action::Pass { unit }),
            suggestions,
        };
        let moves = charges
            .chain(shelters)
            .chain(reforms)
            .filter(|made: &Move| made.action.clone().and_then(|it| self.allowed(it)).is_some());
        let (arc, farthest) = (
            game.front_arc(stand),
            choices.reaches.last().filter(|_| deployed && game[unit].troop.takes_ground()),
        );
        let front = farthest
            .map(|reach| Area::wedge(AreaKind::Charge, arc.from, arc.facing, arc.half, reach.distance));
        let own = OwnPreview { choices: Some(choices), shot: None };
        Preview {
            refusal,
            areas: front.into_iter().collect(),
            moves: moves.collect(),
            own,
            ..Preview::saying(text![game.name(unit)])
        }
    }

    /// Units are set down one at a time, so this is of the first that is waiting.
    pub(super) fn deployment(self) -> Preview {
        let View { game, state, .. } = self;
        let next = game.units().find(|&unit| game.is_waiting(state, unit) && self.is_ready(unit));
        let best = next.map(|unit| {
            game.best_first(state, Some(unit)).into_iter().next().unwrap_or(Action::Pass { unit })
        });
        let placements = match best {
            Some(Action::Deploy { unit, at, facing, .. }) => {
                vec![Placement { piece: unit, pose: Pose { at, facing } }]
            }
            _ => Vec::new(),
        };
        let text = best.as_ref().map_or_else(Text::default, |action| self.describe(action));
        self.judged(Preview { placements, action: best, ..Preview::saying(text) })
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

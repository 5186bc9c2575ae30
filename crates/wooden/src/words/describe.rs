//! Actions in words for the player who would take them, as in a hint.

use engine::{Pick, Text, joined, text};
use geometry::Facing;
use tabletop::{Landmark, Manoeuvre, Pose, wing};

use crate::state::Step;
use crate::tactics::Contact;
use crate::{Action, Formation, Stand, Troop, UnitId, View};

impl View<'_> {
    pub(crate) fn describe(self, action: &Action) -> Text {
        if let Action::Special(order) = action {
            return language::present::describe(self.game, self.state, order);
        }
        let Some(unit) = action.unit().filter(|&unit| self.game.knows(unit)) else {
            let keeping = matches!(self.state.step, Step::Coins(_));
            return text![if keeping {
                "Keep the coins."
            } else {
                "Pass with every unit that has yet to act."
            }];
        };
        let game = self.game;
        let drawn_up = |formation: Formation| {
            game[unit].troop.takes_ground().then(|| format!(" in {}", formation.name()))
        };
        let words = match *action {
            Action::Deploy { at, formation, .. } => {
                text!["deploy", drawn_up(formation), " ", wing(game.table.max.x, game[unit].side, at)]
            }
            Action::Move { ref path, facing, formation, .. } => {
                let at = path.last().copied().unwrap_or(self.state[unit].stand.at);
                self.movement(unit, Stand { at, facing, formation })
            }
            Action::Shelter { square, .. } => text!["ride inside the square of ", game.name(square)],
            Action::Charge { target, formation, .. } => {
                text!["charge ", game.name(target), drawn_up(formation)]
            }
            Action::Toss { aim, .. } => {
                text!["fire", self.fired_at(unit, aim).map(|target| text![" at ", game.name(target)])]
            }
            Action::Reinforce { .. } => text!["spend a coin to bring soldiers back"],
            _ if game.is_waiting(self.state, unit) => text!["stay in the box, for want of room"],
            _ if game[unit].troop == Troop::Commander => text!["stay put"],
            _ => text!["hold still"],
        };
        text![game.name(unit), ": ", words, "."]
    }

    /// The enemy that an aim is most plainly meant for.
    fn fired_at(self, unit: UnitId, aim: crate::Aim) -> Option<UnitId> {
        let View { game, state, .. } = self;
        game.check_toss(state, unit, aim).ok()?;
        let (direction, hands) =
            (Facing::new(aim.direction), game.release_points(state, unit, Facing::new(aim.direction)));
        if let Contact::Figure(figure, _) = game.first_contact(state, unit, hands[0], aim) {
            return Some(game[figure].unit);
        }
        let off = |enemy: UnitId| direction.turn_to(Facing::of(state[enemy].ground.at - hands[0])).abs();
        game.targets(state, unit).filter(|&enemy| off(enemy) < 15.0).least_by(|&enemy| off(enemy))
    }

    fn movement(self, unit: UnitId, to: Stand) -> Text {
        let View { game, state, .. } = self;
        let (from, pose) = (state[unit].stand, |stand: Stand| Pose { at: stand.at, facing: stand.facing });
        let enemies = game.enemies_of(unit).filter(|&enemy| state[enemy].stands()).map(|enemy| {
            let Stand { facing, formation, .. } = state[enemy].stand;
            let has_flanks = formation != Formation::Square && game[enemy].troop != Troop::Commander;
            Landmark {
                name: text![game.name(enemy)],
                at: state[enemy].ground.at,
                front: has_flanks.then_some(facing),
            }
        });
        let goals = game.goals.iter().filter(|goal| game.can_capture(unit, goal));
        let manoeuvre = Manoeuvre {
            side: game[unit].side,
            from: pose(from),
            to: pose(to),
            enemies: enemies.collect(),
            goals: goals.map(|goal| Landmark::new(text![&goal.name], goal.middle)).collect(),
            ground: None,
        };
        let reached = game.goal_at(state, unit, to).filter(|_| to.at != from.at);
        let going =
            reached.map(|goal| text!["seize ", &game.goals[goal].name]).or_else(|| manoeuvre.in_words());
        let forming = (to.formation != from.formation).then(|| text!["form ", to.formation.name()]);
        let steps = joined([forming, going].into_iter().flatten(), ", ");
        if steps.is_empty() { text!["close ranks"] } else { steps }
    }
}

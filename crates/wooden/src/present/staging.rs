//! Making the scene from a view.

use engine::{Side, counted, text};
use geometry::Inches;
use toss::Shape;

use super::scene::*;
use crate::{
    Action, FigureId, Role, UnitId, View,
    setup::FigureSetup,
    state::{Block, Figure, Step},
};

impl View<'_> {
    pub(super) fn scene(self) -> Scene {
        let View { game, state, .. } = self;
        let rules = game.rules();
        let blocks = state.blocks.iter().zip(&game.block_shapes);
        let blocks = blocks.map(|(&Block { pose, ground, .. }, shape)| BlockScene {
            size: tidy(shape.size()),
            pose,
            ground,
        });
        let goals = game.goals.iter().map(|goal| GoalScene {
            name: goal.name.clone(),
            flag_of: goal.taken_by.filter(|_| goal.is_flag).map(|taker| !taker),
            taken_by: goal.taken_by,
            at: goal.middle,
            outline: goal.outline.clone(),
            contest_distance: rules.contest_distance,
            touched_by: Side::BOTH.map(|side| game.touches(state, side, goal)),
        });
        let parts = |shape: Shape| CutoutParts {
            cutout: cutout(shape),
            parts: shape
                .parts()
                .map(|part| CutoutPart { centre: tidy(part.centre), size: tidy(part.size) })
                .collect(),
        };
        Scene {
            table: game.table,
            room: game.room(),
            baton: rules.baton,
            ball_radius: Inches(tidy([game.ball().radius()])[0]),
            advanced: rules.advanced,
            turn: engine::Game::moment(game, state).turn,
            turn_limit: rules.turn_limit,
            goal: self.goal(),
            doing: self.doing(),
            finish: self.finish(),
            armies: Side::BOTH.map(|side| self.army(side)),
            units: game.units().map(|unit| self.unit(unit)).collect(),
            figures: game.all_figures().map(|id| self.figure(id)).collect(),
            blocks: blocks.collect(),
            goals: goals.collect(),
            cutouts: [Shape::Foot, Shape::Horse, Shape::Gun].map(parts).into(),
        }
    }

    fn doing(self) -> Doing {
        match self.state.step {
            Step::Deploy(side) => Doing::Deploy { side },
            Step::Activate(side) => Doing::Activate { side },
            Step::MayFire(unit) => Doing::MayFire { side: self.game[unit].side, unit },
            Step::Toss(unit, _) => Doing::Toss { unit },
            Step::Melee(ref melee) => Doing::Melee { charger: melee.units[0], target: melee.units[1] },
            Step::Save(figure) => Doing::Save { figure },
            Step::Coins(side) => Doing::Coins { side },
            Step::Over(winner, ending) => Doing::Over { winner, ending },
        }
    }

    fn finish(self) -> Option<FinishButton> {
        let View { game, state, .. } = self;
        let (label, action, warning) = match state.step {
            Step::Activate(side) => {
                let loaded =
                    game.ready(state, side).filter(|&unit| game.check_can_fire(state, unit).is_ok()).count();
                let warning = (loaded > 0).then(|| text![counted(loaded, "unit"), " could still fire."]);
                ("End turn", Action::Finish, warning)
            }
            Step::MayFire(unit) => ("Hold fire", Action::Pass { unit }, None),
            Step::Coins(_) => ("Keep coins", Action::Finish, None),
            _ => return None,
        };
        Some(FinishButton { label, action, warning })
    }

    fn army(self, side: Side) -> ArmyScene {
        let (game, army) = (self.game, self.state.armies[side]);
        let (standing, strength) = game.head_count(self.state, side);
        ArmyScene {
            name: game.side_names[side].clone(),
            coins: army.coins,
            hand: army.hand,
            aim_help: army.aim_help,
            standing,
            strength,
            zone: game.zone(side),
            passive: game.is_passive(side),
            wins_on_time: game.scenario.sides[side].wins_on_time,
        }
    }

    fn unit(self, id: UnitId) -> UnitScene {
        let View { game, state, .. } = self;
        let (setup, unit, waiting) = (&game[id], &state[id], game.is_waiting(state, id));
        let spending = matches!(state.step, Step::Coins(_));
        let reinforce = spending.then(|| self.offer(Action::Reinforce { unit: id }).0).flatten();
        UnitScene {
            id,
            name: setup.name.clone(),
            side: setup.side,
            troop: setup.troop,
            veteran: setup.veteran,
            stand: (!waiting && !game.is_gone(state, id)).then_some(unit.stand),
            ground: unit.stands().then_some(unit.ground),
            standing: unit.men,
            down: game
                .figures_of(id)
                .filter(|&figure| state[figure].status.is_down() && game[figure].role != Role::Gun)
                .count() as u16,
            strength: setup.strength,
            has_officer: unit.has_officer,
            guns: unit.manned_guns(),
            waiting,
            activated: unit.activated,
            ready: if spending { reinforce.is_some() } else { game.check_may_act(state, id).is_ok() },
            reinforce,
        }
    }

    fn figure(self, id: FigureId) -> FigureScene {
        let (FigureSetup { unit, role, shape }, Figure { status, pose }) = (self.game[id], self.state[id]);
        let pose = status.is_on_floor().then_some(pose);
        FigureScene { id, unit, role, cutout: cutout(shape), status, pose }
    }
}

fn cutout(shape: Shape) -> Cutout {
    match shape {
        Shape::Foot => Cutout::Foot,
        Shape::Horse => Cutout::Horse,
        Shape::Gun | Shape::Block(_) => Cutout::Gun,
    }
}

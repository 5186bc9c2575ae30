//! Making the scene from a view.

use engine::{Game, Next, Side, counted, text};
use geometry::{Inches, Point};
use tabletop::{Base, Gesture, PassButton, SideScene, Status};
use toss::Shape;

use super::scene::*;
use crate::{
    Action, FigureId, Role, UnitId, View, Wooden,
    setup::FigureSetup,
    state::{Block, Figure, Step},
};

impl View<'_> {
    pub(super) fn scene(self) -> Scene {
        let View { game, state, .. } = self;
        let rules = game.rules();
        let blocks = state.blocks.iter().zip(&game.block_shapes);
        let goals = game.goals.iter().map(|goal| GoalScene {
            name: goal.name.clone(),
            flag_of: goal.taken_by.filter(|_| goal.is_flag).map(|taker| !taker),
            taken_by: goal.taken_by,
            at: goal.middle,
            outline: goal.outline.clone(),
            contest_distance: if game.touch_wins() { Inches::ZERO } else { rules.contest_distance },
            touched_by: Side::BOTH.map(|side| game.touches(state, side, goal)),
        });
        let parts = |shape: Shape| CutoutParts {
            cutout: cutout(shape),
            parts: shape
                .parts()
                .map(|part| CutoutPart { centre: tidy(part.centre), size: tidy(part.size) })
                .collect(),
        };
        let own = OwnScene {
            room: game.room(),
            baton: rules.baton,
            ball_radius: Inches(tidy([game.ball().radius()])[0]),
            advanced: rules.advanced,
            figures: game.all_figures().map(|id| game.figure_scene(id, state[id])).collect(),
            blocks: blocks.map(|(block, &shape)| BlockScene::of(block, shape)).collect(),
            goals: goals.collect(),
            cutouts: [Shape::Foot, Shape::Horse, Shape::Gun].map(parts).into(),
        };
        let (ask, gesture) = match state.step {
            _ if !self.decides() => (None, None),
            Step::Deploy(_) => (Some(Ask::Deploy), Some(Gesture::Deploy)),
            Step::Activate(_) => (Some(Ask::Activate), Some(Gesture::Move)),
            Step::MayFire(_) => (Some(Ask::MayFire), Some(Gesture::Aim)),
            _ => (Some(Ask::Coins), None),
        };
        Scene {
            width: game.scenario.table.width,
            depth: game.scenario.table.depth,
            goal: self.goal(),
            sides: Side::BOTH.map(|side| self.army(side)),
            pieces: game.units().map(|unit| self.unit(unit)).collect(),
            turn: game.moment(state).turn,
            turn_limit: rules.turn_limit,
            deciding: self.deciding(),
            ask,
            gesture,
            pass: self.pass_button(),
            special: None,
            own,
        }
    }

    fn deciding(self) -> Option<Side> {
        if let Next::Decide(side) = self.game.next(self.state) { Some(side) } else { None }
    }

    pub(super) fn decides(self) -> bool {
        self.deciding().is_some_and(|side| self.viewer.plays(side))
            && self.share.is_asked
            && !self.is_a_rules_turn()
    }

    /// Whether a unit can still act in the decision that is due, other than by a team-mate.
    pub(super) fn is_ready(self, unit: UnitId) -> bool {
        match self.state.step {
            _ if !self.share.allows(&[unit.0]) => false,
            _ if self.is_a_rules_turn() => language::orders::is_offered(self.game, self.state, unit.0),
            Step::Coins(_) => self.game.check(self.state, &Action::Reinforce { unit }).is_ok(),
            _ => self.game.check_may_act(self.state, unit).is_ok(),
        }
    }

    fn pass_button(self) -> Option<PassButton<Action>> {
        let View { game, state, .. } = self;
        let (label, action, warning) = match state.step {
            Step::Activate(side) => {
                let loaded = game
                    .ready(state, side)
                    .filter(|&unit| self.is_ready(unit) && game.check_can_fire(state, unit).is_ok())
                    .count();
                let warning = (loaded > 0).then(|| text![counted(loaded, "unit"), " could still fire."]);
                ("End turn", Action::Finish, warning)
            }
            Step::MayFire(unit) => ("Hold fire", Action::Pass { unit }, None),
            Step::Coins(_) => ("Keep coins", Action::Finish, None),
            _ => return None,
        };
        Some(PassButton { label: label.into(), action: self.allowed(action)?, warning })
    }

    fn army(self, side: Side) -> SideScene<OwnSide> {
        let (game, army) = (self.game, self.state.armies[side]);
        let (standing, strength) = game.head_count(self.state, side);
        let own = OwnSide {
            coins: army.coins,
            hand: army.thrower.hand,
            aim_help: army.thrower.aim_help,
            standing,
            strength,
            passive: game.is_passive(side),
            wins_on_time: game.scenario.sides[side].wins_on_time,
        };
        SideScene { name: game.side_names[side].clone(), zone: game.zone(side).corners().into(), own }
    }

    fn unit(self, id: UnitId) -> UnitScene {
        let View { game, state, .. } = self;
        let (setup, unit, waiting) = (&game[id], &state[id], game.is_waiting(state, id));
        let own = OwnPiece {
            troop: setup.troop,
            veteran: setup.veteran,
            formation: unit.stand.formation,
            standing: unit.men,
            down: game
                .figures_of(id)
                .filter(|&figure| state[figure].status.is_down() && game[figure].role != Role::Gun)
                .count() as u16,
            strength: setup.strength,
            has_officer: unit.has_officer,
            guns: unit.manned_guns(),
            activated: unit.activated,
            hand: unit.thrower.hand,
            aim_help: unit.thrower.aim_help,
        };
        let (status, base) = match unit.stands() {
            true => (Status::Standing, Base::covering(unit.ground, unit.stand.at)),
            false => {
                let nothing = Base::Oblong { width: Inches::ZERO, depth: Inches::ZERO, middle: Point::ZERO };
                (if waiting { Status::Waiting } else { Status::Fallen }, nothing)
            }
        };
        UnitScene {
            id,
            name: setup.name.clone(),
            side: Some(setup.side),
            status,
            at: (!waiting && !game.is_gone(state, id)).then_some(unit.stand.at),
            facing: unit.stand.facing,
            base,
            ready: self.is_ready(id),
            tap: self.allowed(Action::Reinforce { unit: id }),
            picture: None,
            own,
        }
    }
}

impl Wooden {
    pub(super) fn figure_scene(&self, id: FigureId, Figure { status, pose }: Figure) -> FigureScene {
        let (FigureSetup { unit, role, shape }, pose) = (self[id], status.is_on_floor().then_some(pose));
        FigureScene { id, unit, role, cutout: cutout(shape), status, pose }
    }
}

impl BlockScene {
    pub(super) fn of(&Block { pose, ground, .. }: &Block, shape: Shape) -> BlockScene {
        BlockScene { size: tidy(shape.size()), pose, ground }
    }
}

fn cutout(shape: Shape) -> Cutout {
    match shape {
        Shape::Foot => Cutout::Foot,
        Shape::Horse => Cutout::Horse,
        Shape::Gun | Shape::Block(_) => Cutout::Gun,
    }
}

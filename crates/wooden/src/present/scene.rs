//! The floor as it is, for drawing. Lengths are inches, with `x` and `y` on the floor and `z` up.

use engine::{Side, Text, text};
use geometry::{Bounds, Inches, Outline, Point, Rect};
use serde::Serialize;
use toss::Shape;
use ts_rs::TS;

use super::words::count;
use crate::{
    Action, AimHelp, Ending, FigureId, Hand, Pose, Role, Stand, Status, Troop, UnitId, View, state::Step,
};

#[derive(Clone, Debug, Serialize, TS)]
pub struct Scene {
    /// The battlefield, from `[0, 0]`.
    pub table: Bounds,
    /// The walls of the room.
    pub room: Bounds,
    pub baton: Inches,
    pub ball_radius: Inches,
    /// Whether there are columns and squares.
    pub advanced: bool,
    /// 0 during deployment.
    pub turn: u32,
    pub turn_limit: u32,
    pub doing: Doing,
    /// The button that ends the side's part in this phase, when a decision is due.
    pub finish: Option<FinishButton>,
    pub armies: [ArmyScene; 2],
    /// Indexed by `UnitId`.
    pub units: Vec<UnitScene>,
    /// Indexed by `FigureId`. Draw those that have a pose.
    pub figures: Vec<FigureScene>,
    pub blocks: Vec<BlockScene>,
    /// Flags, then objectives.
    pub goals: Vec<GoalScene>,
    /// The boxes that the physics builds each kind of figure from, so that a mesh can match them.
    pub cutouts: Vec<CutoutParts>,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Doing {
    /// The side sets down its `ready` units within its `zone`.
    Deploy {
        side: Side,
    },
    /// The side picks a `ready` unit to move, charge, fire or pass.
    Activate {
        side: Side,
    },
    /// This unit has moved or formed square, and may now toss or pass.
    MayFire {
        side: Side,
        unit: UnitId,
    },
    /// The ball is in the air.
    Toss {
        unit: UnitId,
    },
    Melee {
        charger: UnitId,
        target: UnitId,
    },
    Save {
        figure: FigureId,
    },
    /// The side may spend a coin on a `ready` unit.
    Coins {
        side: Side,
    },
    Over {
        winner: Option<Side>,
        ending: Ending,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct FinishButton {
    pub label: &'static str,
    pub action: Action,
    /// Something would be wasted, so ask first.
    pub warning: Option<Text>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ArmyScene {
    pub name: String,
    pub coins: u8,
    pub hand: Hand,
    pub aim_help: AimHelp,
    /// Figures standing, and at full strength. The shares decide a game that runs out of turns.
    pub standing: u32,
    pub strength: u32,
    /// Where it may deploy.
    pub zone: Bounds,
    /// Its units are only targets.
    pub passive: bool,
    /// It wins if the turns run out, whatever the shares.
    pub wins_on_time: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct UnitScene {
    pub id: UnitId,
    pub name: String,
    pub side: Side,
    pub troop: Troop,
    pub veteran: bool,
    /// Missing before it is deployed, and once it is gone.
    pub stand: Option<Stand>,
    /// The least rectangle round all of it that stands, for picking and highlighting.
    pub ground: Option<Rect>,
    /// Figures standing, felled this turn, and at full strength. Guns are not figures.
    pub standing: u16,
    pub down: u16,
    pub strength: u16,
    pub has_officer: bool,
    /// Guns that can fire.
    pub guns: u16,
    /// It has yet to be deployed.
    pub waiting: bool,
    /// It has had its activation this turn.
    pub activated: bool,
    /// The side that is to decide can do something with it now.
    pub ready: bool,
    /// In the Rally phase, the action that spends a coin on it.
    pub reinforce: Option<Action>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct FigureScene {
    pub id: FigureId,
    pub unit: UnitId,
    pub role: Role,
    pub cutout: Cutout,
    pub status: Status,
    /// Missing unless it is on the floor.
    pub pose: Option<Pose>,
}

/// The shapes that figures are cut in. Men and horses are flat, with their flat side to the front.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cutout {
    Foot,
    Horse,
    Gun,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct CutoutParts {
    pub cutout: Cutout,
    /// Its base first.
    pub parts: Vec<CutoutPart>,
}

/// A box, measured from the middle of the figure's underside: `x` to its right, `y` to its front, `z` up.
#[derive(Clone, Debug, Serialize, TS)]
pub struct CutoutPart {
    pub centre: [f64; 3],
    pub size: [f64; 3],
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct BlockScene {
    /// Width, depth and height.
    pub size: [f64; 3],
    /// Of the middle of what was its underside.
    pub pose: Pose,
    /// The floor that it covers, for a plan view.
    pub ground: Rect,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct GoalScene {
    pub name: String,
    /// Whose flag it is. Missing for an objective.
    pub flag_of: Option<Side>,
    /// The one side that can capture it. Missing if either can.
    pub taken_by: Option<Side>,
    pub at: Point,
    pub outline: Outline,
    /// Infantry or cavalry this close stop the enemy from holding it.
    pub contest_distance: Inches,
    /// For each side, whether it has a unit touching it.
    pub touched_by: [bool; 2],
}

/// Single-precision inches, without the noise that widening them would print.
pub(super) fn tidy<const N: usize>(numbers: [f32; N]) -> [f64; N] {
    numbers.map(|number| (f64::from(number) * 1000.0).round() / 1000.0)
}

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
            doing: self.doing(),
            finish: self.finish(),
            armies: Side::BOTH.map(|side| self.army(side)),
            units: game.units().map(|unit| self.unit(unit)).collect(),
            figures: game.all_figures().map(|id| self.figure(id)).collect(),
            blocks: blocks
                .map(|(block, shape)| BlockScene {
                    size: tidy(shape.size()),
                    pose: block.pose,
                    ground: block.ground,
                })
                .collect(),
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
                (
                    "End turn",
                    Action::Finish,
                    (loaded > 0).then(|| text![count(loaded, "unit"), " could still fire."]),
                )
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
        let (regiment, unit, waiting) = (&game[id], &state[id], game.is_waiting(state, id));
        let spending = matches!(state.step, Step::Coins(_));
        let reinforce = spending.then(|| self.offer(Action::Reinforce { unit: id }).0).flatten();
        UnitScene {
            id,
            name: regiment.name.clone(),
            side: regiment.side,
            troop: regiment.troop,
            veteran: regiment.veteran,
            stand: (!waiting && !game.is_gone(state, id)).then_some(unit.stand),
            ground: unit.stands().then_some(unit.ground),
            standing: unit.men,
            down: game
                .figures_of(id)
                .filter(|&figure| state[figure].status.is_down() && game[figure].role != Role::Gun)
                .count() as u16,
            strength: regiment.strength,
            has_officer: unit.has_officer,
            guns: unit.manned_guns(),
            waiting,
            activated: unit.activated,
            ready: if spending { reinforce.is_some() } else { game.check_may_act(state, id).is_ok() },
            reinforce,
        }
    }

    fn figure(self, id: FigureId) -> FigureScene {
        let (casting, figure) = (self.game[id], self.state[id]);
        let pose = figure.status.is_on_floor().then_some(figure.pose);
        FigureScene {
            id,
            unit: casting.unit,
            role: casting.role,
            cutout: cutout(casting.shape),
            status: figure.status,
            pose,
        }
    }
}

fn cutout(shape: Shape) -> Cutout {
    match shape {
        Shape::Foot => Cutout::Foot,
        Shape::Horse => Cutout::Horse,
        Shape::Gun | Shape::Block(_) => Cutout::Gun,
    }
}

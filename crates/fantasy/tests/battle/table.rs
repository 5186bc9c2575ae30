//! Small positions, written as a sentence would describe them, and moved on with scripted dice.

use engine::house_rules::{overlay, to_json};
use engine::testing::Script;
use engine::{Game, Key, Next, Present, Side};
pub use fantasy::OwnQuery;
pub use fantasy::Phase::{Melee, Morale, Movement, Shooting};
pub use fantasy::Refusal::*;
pub use fantasy::{Action, Fantasy, Ground, Status, UnitId};
use fantasy::{Army, Feature, Phase, Piece, Pose, Rules, Scenario, Scene, Start, SwapWith, Unit};
use geometry::{Bounds, Outline};
pub use geometry::{Facing, Inches, Point};
pub use serde_json::json;

/// The first side's units, and the second's, in the order that a test lists them.
pub const A: UnitId = UnitId::new(Side::First, 0);
pub const B: UnitId = UnitId::new(Side::First, 1);
pub const C: UnitId = UnitId::new(Side::First, 2);
pub const X: UnitId = UnitId::new(Side::Second, 0);
pub const Y: UnitId = UnitId::new(Side::Second, 1);
pub const Z: UnitId = UnitId::new(Side::Second, 2);

pub fn at(x: impl Into<f64>, y: impl Into<f64>) -> Point {
    Point::new(x.into(), y.into())
}

/// A unit that faces the enemy's edge.
pub fn unit(troop: &str, x: impl Into<f64>, y: impl Into<f64>) -> Listed {
    Listed(Piece { at: Some(at(x, y)), ..Piece::of(troop) })
}

#[derive(Clone)]
pub struct Listed(pub Piece);

impl Listed {
    pub fn facing(self, degrees: impl Into<f64>) -> Listed {
        Listed(Piece { facing: Some(Facing::new(degrees.into())), ..self.0 })
    }

    pub fn hits(self, hits: u16) -> Listed {
        Listed(Piece { hits, ..self.0 })
    }

    /// With hits that it has yet to test for.
    pub fn shaken(self, hits: u16) -> Listed {
        Listed(Piece { hits, must_test: true, ..self.0 })
    }

    pub fn points(self, points: u8) -> Listed {
        Listed(Piece { commander: Some("Captain".to_owned()), points, ..self.0 })
    }

    pub fn scrolls(self, scrolls: &[&str]) -> Listed {
        let scrolls = scrolls.iter().map(|&spell| Key::new(spell)).collect();
        Listed(Piece { commander: Some("Captain".to_owned()), scrolls, ..self.0 })
    }
}

pub struct Position(pub Scenario);

pub fn field(ours: impl IntoIterator<Item = Listed>, theirs: impl IntoIterator<Item = Listed>) -> Position {
    let army = |units: Vec<Listed>| Army {
        pieces: units.into_iter().map(|unit| unit.0).collect(),
        ..Army::default()
    };
    Position(Scenario::open_field(
        Rules::default(),
        [army(Vec::from_iter(ours)), army(Vec::from_iter(theirs))],
    ))
}

impl Position {
    pub fn rules(mut self, changes: serde_json::Value) -> Position {
        let mut rules = to_json(&self.0.rules);
        overlay(&mut rules, &changes);
        self.0.rules = serde_json::from_value(rules).unwrap();
        self
    }

    /// A box of terrain, from one corner to the opposite one.
    pub fn with(mut self, kind: Ground, [x, y, far_x, far_y]: [i32; 4]) -> Position {
        let outline = Outline::of_box(Bounds { min: at(x, y), max: at(far_x, far_y) }).unwrap();
        self.0.terrain.push(Feature { kind, name: None, outline });
        self
    }

    /// In this phase of the first side's first go, with its command points as they are written.
    #[track_caller]
    pub fn at(mut self, phase: Phase) -> Battle {
        self.0.start = Some(Start { phase, under_way: true, ..Start::default() });
        Script::new(self.0)
    }

    #[track_caller]
    pub fn begun(self) -> Battle {
        Script::new(self.0)
    }
}

pub type Battle = Script<Fantasy>;

pub fn load(toml: &str) -> Battle {
    Script::of(files::game::<Fantasy>(&format!("game = \"fantasy\"\n{toml}")).unwrap())
}

/// Why a scenario is refused.
pub fn flaw(toml: &str) -> String {
    let scenario = files::scenario::<Fantasy>(&format!("game = \"fantasy\"\n{toml}")).unwrap();
    let flaw = Fantasy::set_up(scenario).err().expect("the scenario is accepted");
    format!("{}: {flaw}", flaw.path)
}

pub trait Watch {
    fn scene(&self) -> Scene;
    fn decider(&self) -> Option<Side>;
    fn allows(&self, action: Action) -> bool;
    fn pass(&mut self) -> &mut Self;
    /// Declines to react or re-roll until a die or a phase's own decision is due.
    fn decline(&mut self) -> &mut Self;

    fn unit(&self, id: UnitId) -> Unit {
        self.scene().pieces.into_iter().find(|unit| unit.id == id).unwrap()
    }

    fn hits(&self, id: UnitId) -> u16 {
        self.unit(id).own.hits
    }

    fn is_lost(&self, id: UnitId) -> bool {
        self.unit(id).status == Status::Fallen
    }

    /// Its centre and facing, to a hundredth.
    fn pose(&self, id: UnitId) -> [f64; 3] {
        let Pose { at, facing } = pose_of(&self.unit(id)).unwrap();
        [at.x, at.y, facing.degrees()].map(|number| (number * 100.0).round() / 100.0)
    }

    fn phase(&self) -> (Side, Phase) {
        (self.scene().own.go, self.scene().own.phase)
    }
}

impl Watch for Battle {
    fn scene(&self) -> Scene {
        Fantasy::scene(self.view(self.decider()))
    }

    fn decider(&self) -> Option<Side> {
        if let Next::Decide(side) = self.due() { Some(side) } else { None }
    }

    fn allows(&self, action: Action) -> bool {
        self.game.check(&self.state, &action).is_ok()
    }

    #[track_caller]
    fn pass(&mut self) -> &mut Self {
        self.act(Action::Pass)
    }

    fn decline(&mut self) -> &mut Self {
        use fantasy::Ask::{Dice, Rally, React};
        while matches!(self.scene().ask, Some(React { .. } | Dice | Rally)) {
            self.pass();
        }
        self
    }
}

pub fn go(unit: UnitId, x: impl Into<f64>, y: impl Into<f64>, facing: impl Into<f64>) -> Action {
    Action::Move { unit, to: at(x, y), facing: Facing::new(facing.into()) }
}

pub fn charge(unit: UnitId, target: UnitId) -> Action {
    Action::Charge { unit, target, heading: None }
}

pub fn charge_on(unit: UnitId, target: UnitId, heading: impl Into<f64>) -> Action {
    Action::Charge { unit, target, heading: Some(Facing::new(heading.into())) }
}

pub fn shoot(unit: UnitId, target: UnitId) -> Action {
    Action::Shoot { unit, target }
}

pub fn strike(unit: UnitId, target: UnitId) -> Action {
    Action::Strike { unit, target }
}

pub fn test(unit: UnitId) -> Action {
    Action::Test { unit }
}

pub fn reroll(die: u8) -> Action {
    Action::Reroll { die, commander: None }
}

pub fn rally(unit: UnitId) -> Action {
    Action::Rally { unit, commander: None }
}

pub fn cast(commander: UnitId, spell: &str, target: UnitId) -> Action {
    Action::Cast { commander, spell: Key::new(spell), target, swap: None }
}

pub fn swap(commander: UnitId, target: UnitId, other: UnitId) -> Action {
    let swap = Some(SwapWith { other, facing: None, other_facing: None });
    Action::Cast { commander, spell: Key::new("swap"), target, swap }
}

#[macro_export]
macro_rules! refused {
    ($battle:expr, $action:expr, $why:pat) => {
        let refusal = $battle.refusal($action);
        assert!(matches!(refusal, $why), "{refusal:?}");
    };
}

pub fn pose_of(unit: &Unit) -> Option<Pose> {
    unit.at.map(|at| Pose { at, facing: unit.facing })
}

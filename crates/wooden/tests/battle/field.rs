//! Small positions, and the players' verbs for playing them.

use std::ops::{Deref, DerefMut};

use engine::{Game, Next, Present, Side, Stream, testing::Script};
use geometry::{Facing, Point, Rect};
use tabletop::Base;
use wooden::{
    Action, Aim, BallFate, Edit, FigureId, Formation, Landing, Pose, Refusal, Shifted, Stand, Status,
    ThrownBall, UnitId, Wooden,
    present::{Ask, FigureScene, Manner, OwnQuery, Preview, Query, Scene, UnitScene},
};

/// Bounces early and skims the floor, straight up the table.
pub const LOW: Aim = Aim { direction: 0.0, elevation: 0.0, speed: 4.5, height: 4.0 };

/// An enemy that is out of everyone's way.
pub const FAR: &str = "at = [10, 140]";

/// A scenario. Each side is its pieces' keys, with `|` between pieces. `more` is TOML for the top of the file.
pub fn file(more: &str, blue: &str, red: &str) -> String {
    let side = |name: &str, keys: &str| {
        let (own, pieces) = keys.split_once(';').unwrap_or(("", keys));
        let pieces: Vec<_> = pieces.split('|').map(|piece| format!("{{ {piece} }}")).collect();
        format!("[[sides]]\nname = '{name}'\n{own}\npieces = [{}]\n", pieces.join(", "))
    };
    format!("game = 'wooden'\n{more}\n{}{}", side("Blue", blue), side("Red", red))
}

pub struct Field(Script<Wooden>);

/// Units are numbered from 0, Blue's first.
#[track_caller]
pub fn field(more: &str, blue: &str, red: &str) -> Field {
    Field(Script::new(files::scenario::<Wooden>(&file(more, blue, red)).unwrap()))
}

pub fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x, y)
}

pub fn go(unit: u16, path: &[[f64; 2]], facing: f64, formation: Formation) -> Action {
    Action::Move {
        unit: UnitId(unit),
        path: path.iter().copied().map(point).collect(),
        facing: Facing::new(facing),
        formation,
    }
}

pub fn line_to(unit: u16, to: [f64; 2]) -> Action {
    go(unit, &[to], 0.0, Formation::Line)
}

pub fn toss(unit: u16, aim: Aim) -> Action {
    Action::Toss { unit: UnitId(unit), aim }
}

pub fn charge(unit: u16, target: u16, formation: Formation) -> Action {
    Action::Charge { unit: UnitId(unit), target: UnitId(target), formation }
}

pub fn tossing(unit: u16, aim: Aim) -> Query {
    Query::Own(OwnQuery::Toss { piece: UnitId(unit), aim, help: None })
}

pub fn in_formation(formation: Option<Formation>) -> Manner {
    Manner { formation, ..Manner::default() }
}

pub fn pass(unit: u16) -> Action {
    Action::Pass { unit: UnitId(unit) }
}

impl Field {
    pub fn scene(&self) -> Scene {
        Wooden::scene(self.view(None))
    }

    fn deciding(&self) -> Option<Side> {
        self.scene().deciding
    }

    /// Who is to decide, and what they are asked.
    pub fn asked(&self) -> Option<(Side, Ask)> {
        self.deciding().zip(Wooden::scene(self.view(self.deciding())).ask)
    }

    pub fn unit(&self, unit: u16) -> UnitScene {
        self.scene().pieces.swap_remove(unit.into())
    }

    pub fn stand(&self, unit: u16) -> Stand {
        let UnitScene { at, facing, own, .. } = self.unit(unit);
        Stand { at: at.unwrap(), facing, formation: own.formation }
    }

    pub fn ground(&self, unit: u16) -> Rect {
        let UnitScene { at, facing, base: Base::Oblong { width, depth, middle }, .. } = self.unit(unit)
        else {
            panic!("a round unit")
        };
        let placed = Rect::new(at.unwrap(), facing, width, depth);
        placed.moved_to(placed.to_table(middle))
    }

    /// The officer or the guns come first.
    pub fn figures(&self, unit: u16) -> Vec<FigureScene> {
        self.scene().own.figures.into_iter().filter(|figure| figure.unit == UnitId(unit)).collect()
    }

    pub fn places(&self, unit: u16) -> Vec<Point> {
        self.figures(unit)
            .iter()
            .filter(|figure| figure.status.is_up())
            .map(|figure| figure.pose.unwrap().at())
            .collect()
    }

    pub fn allows(&self, action: Action) -> bool {
        self.game.check(&self.state, &action).is_ok()
    }

    #[track_caller]
    pub fn why_not(&self, action: Action) -> String {
        let refusal: Refusal = self.refusal(action);
        format!("{}: {}", engine::Cited::rule(&refusal), Wooden::explain(self.view(None), &refusal))
    }

    pub fn preview(&self, query: Query) -> Preview {
        Wooden::preview(self.view(self.deciding()), &query)
    }

    /// Has the umpire knock down some of a unit's figures, by their places in it.
    pub fn fell(&mut self, unit: u16, places: impl IntoIterator<Item = usize>) -> &mut Self {
        let figures = self.figures(unit);
        for place in places {
            self.edit(Edit::Figure { figure: figures[place].id, status: Status::Fallen });
        }
        self
    }

    /// Both sides pass with all that they have left.
    pub fn end_activations(&mut self) -> &mut Self {
        let turn = self.scene().turn;
        while matches!(self.asked(), Some((_, Ask::Activate | Ask::MayFire))) && self.scene().turn == turn {
            self.act(Action::Finish);
        }
        self
    }

    /// Throws for real.
    pub fn throw(&mut self, unit: u16, aim: Aim) -> Landing {
        self.act(toss(unit, aim));
        let Next::Draw(draw) = self.due() else { panic!("no toss is due") };
        let landing = self.game.sample(&self.state, &draw, &mut Stream::new(1));
        self.draw(landing.clone());
        landing
    }

    /// Throws one ball, and says where it left some figures.
    pub fn throw_leaving(&mut self, unit: u16, moved: &[(FigureId, Pose)]) {
        let balls = vec![ThrownBall { aim: LOW, fate: BallFate::Valid { at: Point::ZERO } }];
        let figures = moved.iter().map(|&(figure, pose)| Shifted(figure.0, pose)).collect();
        self.act(toss(unit, LOW)).draw(Landing { balls, figures, blocks: Vec::new() });
    }
}

/// At a point, and tipped this many degrees.
pub fn leaning(at: [f64; 2], degrees: f64) -> Pose {
    let (sin, cos) = (degrees.to_radians() / 2.0).sin_cos();
    [at[0], at[1], 0.0, sin, 0.0, 0.0, cos].try_into().unwrap()
}

impl Deref for Field {
    type Target = Script<Wooden>;

    fn deref(&self) -> &Script<Wooden> {
        &self.0
    }
}

impl DerefMut for Field {
    fn deref_mut(&mut self) -> &mut Script<Wooden> {
        &mut self.0
    }
}

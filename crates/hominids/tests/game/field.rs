//! Small positions to test in, written as the TOML that a user would write.

use engine::{Game, Present, Side, testing::Script};
use geometry::Point;
use hominids::{Action, Hominids, Phase, Piece, PieceId, Preview, Query, Scene};

pub type Battle = Script<Hominids>;

/// Each tribe has three named hominids, the first side's and then the second's.
pub const UGG: PieceId = PieceId(0);
pub const BRAK: PieceId = PieceId(1);
pub const MOG: PieceId = PieceId(2);
pub const THOK: PieceId = PieceId(3);
pub const GRUB: PieceId = PieceId(4);
pub const YARL: PieceId = PieceId(5);
const NAMES: [&str; 6] = ["Ugg", "Brak", "Mog", "Thok", "Grub", "Yarl"];

/// Rolls on the damage table.
pub const ENRAGED: [u8; 2] = [1, 1];
pub const KNOCKED: [u8; 2] = [1, 2];
pub const STRUCK: [u8; 2] = [2, 3];
pub const DEAD: [u8; 2] = [3, 4];
pub const DISCOMBOBULATED: [u8; 2] = [4, 4];
pub const CRIPPLED: [u8; 2] = [5, 5];
pub const BRUTALITY: [u8; 2] = [6, 6];

/// A 36" table. Those who are not placed sit out of everyone's way in their own corners.
#[derive(Clone)]
pub struct Field {
    pieces: [String; 6],
    sides: [String; 2],
    lines: Vec<String>,
}

pub fn field() -> Field {
    let corners = [[0.5, 0.5], [2.0, 0.5], [3.5, 0.5], [35.5, 35.5], [34.0, 35.5], [32.5, 35.5]];
    Field { pieces: corners.map(|at| format!("at = {at:?}")), sides: Default::default(), lines: Vec::new() }
}

/// Ugg in the middle of the table, with Thok `gap` inches straight ahead.
pub fn facing(gap: f64) -> Field {
    field().put(UGG, 18.0, 10.0).put(THOK, 18.0, 11.0 + gap)
}

impl Field {
    pub fn put(mut self, id: PieceId, x: f64, y: f64) -> Field {
        self.pieces[id.index()] = format!("at = [{x:?}, {y:?}]");
        self
    }

    /// Adds keys to a piece, such as `rage = 2`.
    pub fn with(mut self, id: PieceId, keys: &str) -> Field {
        self.pieces[id.index()] += &format!(", {keys}");
        self
    }

    pub fn without(self, ids: &[PieceId]) -> Field {
        ids.iter().fold(self, |field, &id| field.with(id, "fallen = true"))
    }

    /// Adds a line at the top of the file, such as `rules.rush = 4`.
    pub fn set(mut self, line: &str) -> Field {
        self.lines.push(line.to_owned());
        self
    }

    pub fn side(mut self, side: Side, line: &str) -> Field {
        self.sides[side] += &format!("{line}\n");
        self
    }

    /// Adds a box of terrain, from its least corner to its greatest.
    pub fn terrain(mut self, kind: &str, [x0, y0]: [f64; 2], [x1, y1]: [f64; 2]) -> Field {
        let outline = [[x0, y0], [x1, y0], [x1, y1], [x0, y1]];
        self.sides[1] += &format!("[[terrain]]\nkind = \"{kind}\"\noutline = {outline:?}\n");
        self
    }

    pub fn toml(&self) -> String {
        let piece = |at: usize| format!("{{ name = \"{}\", {} }}", NAMES[at], self.pieces[at]);
        let side = |side: usize| {
            let pieces = [0, 1, 2].map(|at| piece(side * 3 + at)).join(", ");
            format!("[[sides]]\npieces = [{pieces}]\n{}", self.sides[side])
        };
        format!("game = \"hominids\"\n{}\n{}{}", self.lines.join("\n"), side(0), side(1))
    }

    #[track_caller]
    pub fn begin(self) -> Battle {
        load(&self.toml())
    }

    #[track_caller]
    pub fn at(self, phase: &str) -> Battle {
        self.set(&format!("start.phase = \"{phase}\"")).begin()
    }
}

#[track_caller]
pub fn load(toml: &str) -> Battle {
    Script::new(files::scenario::<Hominids>(toml).unwrap_or_else(|error| panic!("{error}")))
}

/// What is wrong with a scenario that is well formed, as "path: message".
#[track_caller]
pub fn flaw(toml: &str) -> String {
    match files::scenario::<Hominids>(toml).map(Hominids::set_up) {
        Ok(Ok(_)) => panic!("the scenario is sound"),
        Ok(Err(flaw)) => format!("{}: {flaw}", flaw.path),
        Err(error) => error.to_string(),
    }
}

pub fn point(x: f64, y: f64) -> Point {
    Point::new(x, y)
}

pub fn lob(piece: PieceId, target: PieceId) -> Action {
    Action::Lob { piece, target }
}

pub fn scrap(piece: PieceId, target: PieceId) -> Action {
    Action::Scrap { piece, target }
}

pub fn rush(piece: PieceId, x: f64, y: f64) -> Action {
    Action::Rush { piece, to: point(x, y), via: Vec::new() }
}

pub fn knock(x: f64, y: f64) -> Action {
    Action::Knock { to: point(x, y) }
}

/// What a test reads off a battle, and the few things that it does again and again.
pub trait Moves {
    fn piece(&self, id: PieceId) -> Piece;
    fn scene(&self) -> Scene;
    /// As the first side sees it.
    fn preview(&self, query: Query) -> Preview;
    /// Lobs with a 6, and rolls that damage.
    fn hit(&mut self, piece: PieceId, target: PieceId, damage: [u8; 2]) -> &mut Self;
    /// Ends phases, giving Rage to the last hominid of each tribe, until `side` is to decide in `phase`.
    fn skip_to(&mut self, side: Side, phase: Phase) -> &mut Self;
    fn has_told(&self, line: &str) -> bool;

    #[track_caller]
    fn assert_at(&self, id: PieceId, x: f64, y: f64) {
        let at = self.piece(id).at();
        assert!(at.distance(point(x, y)).0 < 0.006, "it is at {at}");
    }

    fn now(&self) -> (u32, Option<Side>, Phase) {
        let scene = self.scene();
        (scene.turn, scene.own.go, scene.own.phase)
    }
}

impl Moves for Battle {
    fn piece(&self, id: PieceId) -> Piece {
        self.state[id]
    }

    fn scene(&self) -> Scene {
        Hominids::scene(self.view(Side::First))
    }

    fn preview(&self, query: Query) -> Preview {
        Hominids::preview(self.view(Side::First), &query)
    }

    #[track_caller]
    fn hit(&mut self, piece: PieceId, target: PieceId, damage: [u8; 2]) -> &mut Self {
        self.act(lob(piece, target)).roll([6]).roll(damage)
    }

    #[track_caller]
    fn skip_to(&mut self, side: Side, phase: Phase) -> &mut Self {
        while (self.now().1, self.now().2) != (Some(side), phase) {
            let last = if self.now().1 == Some(Side::First) { MOG } else { YARL };
            self.act(if self.now().2 == Phase::Enrage {
                Action::Enrage { piece: last }
            } else {
                Action::Pass
            });
        }
        self
    }

    fn has_told(&self, line: &str) -> bool {
        println!("{:#?}", self.log());
        self.log().iter().any(|told| told == line)
    }
}

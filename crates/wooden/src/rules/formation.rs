//! W5: where each figure stands in line, column and square.

use geometry::{Face, Inches, Point, Rect};
use smallvec::SmallVec;
use toss::Shape;

use crate::pose::{base_at, base_size};
use crate::{FigureId, Formation, Pose, Role, Stand, State, Status, Troop, UnitId, Wooden};

/// A place in a formation: how far right of its `at` and how far ahead, and which way it faces.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    offset: Point,
    face: Face,
}

impl Place {
    fn new(right: f64, ahead: f64) -> Place {
        Place { offset: Point::new(right, ahead), face: Face::Front }
    }

    pub fn base(self, shape: Shape, stand: Stand) -> Rect {
        base_at(shape, stand.locate(self.offset), stand.facing.turned(self.face.degrees()))
    }
}

impl Stand {
    /// The point that is `offset.x` to the right of `at` and `offset.y` ahead.
    pub(crate) fn locate(self, offset: Point) -> Point {
        let ahead = self.facing.direction();
        self.at + ahead.right() * offset.x + ahead * offset.y
    }

    /// The rectangle between two such offsets.
    pub(crate) fn spanning(self, low: Point, high: Point) -> Rect {
        Rect::new(
            self.locate(low.lerp(high, 0.5)),
            self.facing,
            Inches(high.x - low.x),
            Inches(high.y - low.y),
        )
    }
}

/// The places of one formation at one width. They run on for ever, rank behind rank.
#[derive(Clone, Copy)]
pub(crate) struct Ranks {
    troop: Troop,
    formation: Formation,
    files: usize,
    gap: f64,
}

impl Ranks {
    fn pitch(self, shape: Shape) -> Point {
        base_size(shape) + Point::new(self.gap, self.gap)
    }

    /// How many files right of the centre the `n`th man of a rank stands. Ranks fill from the middle.
    pub fn across(files: usize, n: usize) -> f64 {
        let out = if files % 2 == 1 { n.div_ceil(2) as f64 } else { (n / 2) as f64 + 0.5 };
        if n % 2 == (files - 1) % 2 { out } else { -out }
    }

    pub fn soldier(self, n: usize) -> Place {
        match (self.troop, self.formation) {
            (Troop::Artillery, _) => self.crewman(n),
            (_, Formation::Square) => self.in_square(n),
            _ => {
                let pitch =
                    self.pitch(if self.troop == Troop::Infantry { Shape::Foot } else { Shape::Horse });
                Place::new(
                    Self::across(self.files, n % self.files) * pitch.x,
                    -((n / self.files) as f64) * pitch.y,
                )
            }
        }
    }

    pub fn gun(self, n: usize) -> Place {
        let emplacement = self.pitch(Shape::Gun).x + 2.0 * self.pitch(Shape::Foot).x;
        Place::new(
            Self::across(self.files, n % self.files) * emplacement,
            -((n / self.files) as f64) * emplacement,
        )
    }

    /// One at each wheel of every gun, and the rest behind it.
    fn crewman(self, n: usize) -> Place {
        let (gun, man) = (self.pitch(Shape::Gun), self.pitch(Shape::Foot));
        let (clear, middle) = ((gun + man) / 2.0, self.gun(n % self.files).offset.x);
        match n / self.files {
            0 => Place::new(middle - clear.x, 0.0),
            1 => Place::new(middle + clear.x, 0.0),
            more => Place::new(
                middle + Self::across(3, (more - 2) % 3) * man.x,
                -clear.y - ((more - 2) / 3) as f64 * man.y,
            ),
        }
    }

    /// From the middle of a square to the middle of a side.
    pub fn square_radius(self) -> f64 {
        let man = self.pitch(Shape::Foot);
        (self.files as f64 * man.x + man.y + self.gap) / 2.0
    }

    fn in_square(self, n: usize) -> Place {
        let (man, radius) = (self.pitch(Shape::Foot), self.square_radius());
        let out =
            [Point::new(0.0, 1.0), Point::new(1.0, 0.0), Point::new(0.0, -1.0), Point::new(-1.0, 0.0)][n % 4];
        let (ring, file) = (n / 4 / self.files, n / 4 % self.files);
        let from_middle =
            out * (radius + ring as f64 * man.y) + out.right() * (Self::across(self.files, file) * man.x);
        Place { offset: from_middle - Point::new(0.0, radius), face: Face::ALL[n % 4] }
    }

    /// A square has room inside for its officer, in front, and for the Commander.
    pub fn inside_square(self, role: Role) -> Place {
        let half = self.pitch(Shape::Horse).y / 2.0;
        Place::new(0.0, if role == Role::Officer { half } else { -half } - self.square_radius())
    }

    /// A mounted officer of infantry rides behind this many ranks.
    pub fn riding_behind(self, ranks: usize) -> Place {
        let (man, horse) = (self.pitch(Shape::Foot).y, self.pitch(Shape::Horse).y);
        Place::new(0.0, if ranks == 0 { 0.0 } else { -(ranks as f64) * man - (horse - man) / 2.0 })
    }
}

/// A unit's standing figures, drawn up neatly but not yet anywhere.
pub(crate) struct Layout {
    pub files: u16,
    places: SmallVec<[(FigureId, Shape, Place); 24]>,
    low: Point,
    high: Point,
}

impl Layout {
    fn new(files: usize, places: SmallVec<[(FigureId, Shape, Place); 24]>) -> Layout {
        let (mut low, mut high) = (Point::ZERO, Point::ZERO);
        for &(_, shape, Place { offset, face }) in &places {
            let half = base_size(shape) / 2.0;
            let half = if face.is_flank() { Point::new(half.y, half.x) } else { half };
            low = Point::new(low.x.min(offset.x - half.x), low.y.min(offset.y - half.y));
            high = Point::new(high.x.max(offset.x + half.x), high.y.max(offset.y + half.y));
        }
        Layout { files: files as u16, places, low, high }
    }

    pub fn ground(&self, stand: Stand) -> Rect {
        stand.spanning(self.low, self.high)
    }

    pub fn bases(&self, stand: Stand) -> impl Iterator<Item = Rect> + '_ {
        self.places.iter().map(move |&(_, shape, place)| place.base(shape, stand))
    }

    pub fn poses(&self, stand: Stand) -> impl Iterator<Item = (FigureId, Pose)> + '_ {
        let ahead = stand.facing.direction();
        let turned = Face::ALL.map(|face| Pose::upright(Point::ZERO, stand.facing.turned(face.degrees())));
        self.places.iter().map(move |&(figure, _, Place { offset, face })| {
            let at = stand.at + ahead.right() * offset.x + ahead * offset.y;
            (figure, turned[face as usize].moved_to(at, 0.0))
        })
    }
}

impl Wooden {
    /// The figures and guns that go with a unit when it is stood up.
    pub(crate) fn members<'a>(
        &self,
        state: &'a State,
        unit: UnitId,
    ) -> impl Iterator<Item = FigureId> + Clone + use<'a> {
        self.figures_of(unit).filter(|&id| state[id].status.is_up() || state[id].status == Status::Waiting)
    }

    /// The places of a unit as it was last stood up.
    pub(crate) fn ranks(&self, state: &State, unit: UnitId) -> Ranks {
        let (formation, files) = (state[unit].stand.formation, state[unit].files.into());
        Ranks { troop: self[unit].troop, formation, files, gap: self.rules().figure_gap.0 }
    }

    pub(crate) fn lay_out(&self, state: &State, unit: UnitId, formation: Formation) -> Layout {
        let (rules, setup, members) = (self.rules(), &self[unit], self.members(state, unit));
        let count = |role| members.clone().filter(|&id| self[id].role == role).count();
        let soldiers = count(Role::Soldier);
        let officer_in_ranks =
            formation != Formation::Square && !setup.mounted_officer && count(Role::Officer) > 0;
        let men = soldiers + usize::from(officer_in_ranks);
        let files = match (setup.troop, formation) {
            (Troop::Artillery, _) => count(Role::Gun),
            (_, Formation::Line) => men.div_ceil(rules.line_ranks.into()),
            (Troop::Infantry, Formation::Column) => men.min(rules.column_files.into()),
            (_, Formation::Column) => men.min(rules.cavalry_column_files.into()),
            (_, Formation::Square) => men.div_ceil(4).max(2),
        }
        .max(1);
        let ranks = Ranks { troop: setup.troop, formation, files, gap: rules.figure_gap.0 };
        // An officer in the ranks takes the right of the front one.
        let mut posts = (0..).filter(|&n| !(officer_in_ranks && n == files - 1));
        let placed = members.enumerate().map(|(number, id)| {
            let place = match self[id].role {
                Role::Soldier => ranks.soldier(posts.next().unwrap_or_default()),
                Role::Gun => ranks.gun(number),
                Role::Commander => ranks.soldier(0),
                Role::Officer if officer_in_ranks => ranks.soldier(files - 1),
                Role::Officer if formation == Formation::Square => ranks.inside_square(Role::Officer),
                Role::Officer => ranks.riding_behind(men.div_ceil(files)),
            };
            (id, self[id].shape, place)
        });
        Layout::new(files, placed.collect())
    }

    /// The middle of a unit that is in square.
    pub(crate) fn middle_of_square(&self, state: &State, unit: UnitId) -> Point {
        state[unit].stand.locate(Point::new(0.0, -self.ranks(state, unit).square_radius()))
    }

    /// Whether a point is in the hollow of this unit's square.
    pub(crate) fn is_inside_square(&self, state: &State, square: UnitId, point: Point) -> bool {
        let stand = state[square].stand;
        stand.formation == Formation::Square && state[square].men > 0 && {
            let radius = self.ranks(state, square).square_radius();
            stand.spanning(Point::new(-radius, -2.0 * radius), Point::new(radius, 0.0)).contains(point)
        }
    }
}

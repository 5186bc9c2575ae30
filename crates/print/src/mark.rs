//! Marks on a page. Lengths are points, from the top left corner.

use std::sync::Arc;

use engine::{About, Side};

pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

pub const INK: Colour = Colour(0x231c14);
pub const FAINT: Colour = Colour(0x6b6153);
pub const LINE: Colour = Colour(0xb3a890);
pub const TINT: Colour = Colour(0xf3eee1);
pub const PAPER: Colour = Colour(0xffffff);
pub const ACCENT: Colour = Colour(0x8a2f1b);

/// What a side wears. Red is dark and blue light, so that the sides differ in grey too.
#[derive(Clone, Copy, Debug)]
pub struct Livery {
    pub fill: Colour,
    /// Of words on the fill.
    pub lettering: Colour,
    /// Of a line on paper.
    pub line: Colour,
}

impl Livery {
    pub fn of(side: Option<Side>, about: &About) -> Livery {
        match side.map(|side| (side == Side::First) == about.blue_first) {
            Some(true) => Livery { fill: Colour(0xb9d0ea), lettering: INK, line: Colour(0x2f5d96) },
            Some(false) => Livery { fill: ACCENT, lettering: PAPER, line: ACCENT },
            None => Livery { fill: Colour(0x5d6b3a), lettering: PAPER, line: Colour(0x5d6b3a) },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Plain,
    Bold,
    Heading,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub face: Face,
    pub size: f64,
    pub colour: Colour,
    /// Whether the words run up the page. Only a PDF has any that do.
    pub is_turned: bool,
}

impl Style {
    pub const fn plain(size: f64) -> Style {
        Style { face: Face::Plain, size, colour: INK, is_turned: false }
    }

    pub const fn bold(size: f64) -> Style {
        Style { face: Face::Bold, ..Style::plain(size) }
    }

    pub const fn heading(size: f64) -> Style {
        Style { face: Face::Heading, ..Style::plain(size) }
    }

    pub const fn coloured(self, colour: Colour) -> Style {
        Style { colour, ..self }
    }
}

/// Which part of a line of words is at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// How much of the line comes before its point.
    pub fn share(self) -> f64 {
        [0.0, 0.5, 1.0][self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    pub dashed: bool,
}

impl Pen {
    pub const fn solid(colour: Colour, width: f64) -> Pen {
        Pen { colour, width, dashed: false }
    }

    pub const fn dashed(colour: Colour, width: f64) -> Pen {
        Pen { colour, width, dashed: true }
    }
}

#[derive(Clone, Debug)]
pub enum Mark {
    /// A closed shape, or with two points a line.
    Shape { points: Vec<Point>, fill: Option<Colour>, pen: Option<Pen> },
    /// `at` is on the baseline.
    Words { at: Point, anchor: Anchor, style: Style, words: String },
    /// A user's picture, by its address. It is laid between its top left, top right and bottom left corners.
    Picture { corners: [Point; 3], address: Arc<str> },
}

impl Mark {
    pub fn shape(
        points: impl Into<Vec<Point>>,
        fill: impl Into<Option<Colour>>,
        pen: impl Into<Option<Pen>>,
    ) -> Mark {
        Mark::Shape { points: points.into(), fill: fill.into(), pen: pen.into() }
    }

    pub fn line(from: Point, to: Point, pen: Pen) -> Mark {
        Mark::shape([from, to], None, pen)
    }

    pub fn words(at: Point, anchor: Anchor, style: Style, words: impl Into<String>) -> Mark {
        Mark::Words { at, anchor, style, words: words.into() }
    }

    /// One line of words with its middle at `centre`.
    pub fn label(centre: Point, style: Style, words: impl Into<String>) -> Mark {
        Mark::words([centre[0], centre[1] + 0.36 * style.size], Anchor::Middle, style, words)
    }

    /// A picture that is stretched over a rectangle.
    pub fn picture(address: &Arc<str>, [x, y]: Point, [width, height]: Point) -> Mark {
        Mark::Picture { corners: [[x, y], [x + width, y], [x, y + height]], address: address.clone() }
    }

    /// One that keeps its shape, as large as fits `room` about `centre`.
    pub fn figure(address: &Arc<str>, centre: Point, room: Point) -> Option<Mark> {
        let shape = <[u32; 2]>::from(picture::size(address).ok()?).map(f64::from);
        let size = shape.map(|side| side * (room[0] / shape[0]).min(room[1] / shape[1]));
        Some(Mark::picture(address, [centre[0] - size[0] / 2.0, centre[1] - size[1] / 2.0], size))
    }

    fn points(&mut self) -> &mut [Point] {
        match self {
            Mark::Shape { points, .. } => points,
            Mark::Picture { corners, .. } => corners,
            Mark::Words { at, .. } => std::slice::from_mut(at),
        }
    }
}

pub fn rectangle([x, y]: Point, [width, height]: Point) -> [Point; 4] {
    [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}

/// With enough corners that none shows in print.
pub fn circle([x, y]: Point, radius: f64) -> Vec<Point> {
    let corners = (12.0 * radius.sqrt()).clamp(8.0, 120.0) as u32;
    let angle = |corner| std::f64::consts::TAU * f64::from(corner) / f64::from(corners);
    (0..corners).map(angle).map(|angle| [x + radius * angle.cos(), y + radius * angle.sin()]).collect()
}

/// Marks that belong together, and the room that they take from the origin.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub size: Point,
    pub marks: Vec<Mark>,
}

impl Block {
    pub fn of(size: Point, marks: impl Into<Vec<Mark>>) -> Block {
        Block { size, marks: marks.into() }
    }

    /// Puts another block on this one, which grows to hold it.
    pub fn put(&mut self, other: Block, [x, y]: Point) {
        self.size = [self.size[0].max(x + other.size[0]), self.size[1].max(y + other.size[1])];
        for mut mark in other.marks {
            mark.points().iter_mut().for_each(|point| *point = [point[0] + x, point[1] + y]);
            self.marks.push(mark);
        }
    }

    /// This block with another under it.
    pub fn above(mut self, gap: f64, other: Block) -> Block {
        self.put(other, [0.0, self.size[1] + gap]);
        self
    }

    /// A quarter turn anticlockwise.
    pub fn turned(mut self) -> Block {
        let [width, height] = self.size;
        for mark in &mut self.marks {
            mark.points().iter_mut().for_each(|point| *point = [point[1], width - point[0]]);
            if let Mark::Words { style, .. } = mark {
                style.is_turned = true;
            }
        }
        Block { size: [height, width], ..self }
    }

    /// Itself, or if it is too tall its lines of words in as many blocks as they need.
    pub fn cut_to(self, height: f64) -> Vec<Block> {
        const LINE: f64 = 14.0;
        if self.size[1] <= height {
            return vec![self];
        }
        let (step, mut parts) = (height - 2.0 * LINE, Vec::new());
        for mark in self.marks {
            let Mark::Words { at: [_, y], .. } = mark else { continue };
            let part = (y / step) as usize;
            parts.resize(parts.len().max(part + 1), Block::default());
            parts[part].put(Block::of([self.size[0], y + 4.0], [mark]), [0.0, LINE - part as f64 * step]);
        }
        parts
    }

    pub fn padded(self, gap: f64) -> Block {
        self.above(gap, Block::default())
    }
}

//! Plots and tables, as data.

use engine::Side;

use crate::Estimate;

#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub title: String,
    /// How to read it.
    pub caption: String,
    pub legend: Vec<(Tone, String)>,
    pub plot: Option<Plot>,
    /// The plot's numbers, or a table that stands by itself.
    pub table: Option<Table>,
    /// Whether it takes the page's whole width.
    pub wide: bool,
    /// Whether its table is printed in a terminal too.
    pub main: bool,
}

#[derive(Clone, Debug)]
pub enum Plot {
    /// Bars across the page, each of several parts. The longest possible is `most`.
    Bars {
        bars: Vec<Bar>,
        most: f64,
    },
    /// Estimates with their intervals, one under another.
    Intervals {
        marks: Vec<Mark>,
        unit: Unit,
        reference: Option<f64>,
    },
    /// Shares, stacked in a column for each whole number from `first`.
    Columns {
        first: usize,
        columns: Vec<Vec<(Tone, f64)>>,
        along: String,
    },
    Lines {
        lines: Vec<Line>,
        unit: Unit,
        along: String,
        reference: Option<f64>,
    },
    /// The table once for each side, with a count for each cell of a square grid.
    Maps {
        size: [f64; 2],
        terrain: Vec<Vec<[f64; 2]>>,
        counts: [Vec<u64>; 2],
        names: [String; 2],
    },
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub label: String,
    pub parts: Vec<(Tone, f64)>,
    pub note: String,
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub label: String,
    pub estimate: Estimate,
    pub tone: Tone,
    pub note: String,
    /// A value to set it against, such as its cost.
    pub target: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub tone: Tone,
    /// In order along the axis.
    pub points: Vec<(f64, Estimate)>,
    /// A place along the axis to pick out.
    pub marked: Option<f64>,
}

/// A colour, with a pattern or a shape of its own so that colour is never the only sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    First,
    Second,
    Level,
    Plain,
}

impl Tone {
    /// Of a win by each side, and of a draw.
    pub const ENDINGS: [Tone; 3] = [Tone::First, Tone::Second, Tone::Level];

    pub fn of(side: Option<Side>) -> Tone {
        side.map_or(Tone::Plain, |side| Tone::ENDINGS[side.index()])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Shown as a percentage.
    Share,
    /// A difference of shares, shown in points with its sign.
    Points,
    Number,
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub head: Vec<String>,
    /// The first cell of a row names it.
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub text: String,
    /// A bar behind the text, and how much of the cell it fills.
    pub bar: Option<(Tone, f64)>,
}

impl From<String> for Cell {
    fn from(text: String) -> Cell {
        Cell { text, bar: None }
    }
}

impl Table {
    pub fn of<const N: usize>(head: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> Table {
        Table {
            head: head.map(str::to_owned).into(),
            rows: rows.into_iter().map(|row| row.map(Cell::from).into()).collect(),
        }
    }
}

impl Figure {
    pub fn new(title: impl Into<String>, caption: impl Into<String>) -> Figure {
        Figure { title: title.into(), caption: caption.into(), ..Figure::default() }
    }

    pub fn plot(self, plot: Plot) -> Figure {
        Figure { plot: Some(plot), ..self }
    }

    pub fn table(self, table: Table) -> Figure {
        Figure { table: Some(table), ..self }
    }

    pub fn legend(self, legend: impl IntoIterator<Item = (Tone, String)>) -> Figure {
        Figure { legend: legend.into_iter().collect(), ..self }
    }

    pub fn main(self) -> Figure {
        Figure { main: true, ..self.wide() }
    }

    pub fn wide(self) -> Figure {
        Figure { wide: true, ..self }
    }
}

impl Mark {
    pub fn new(label: impl Into<String>, estimate: Estimate, tone: Tone, note: String) -> Mark {
        Mark { label: label.into(), estimate, tone, note, target: None }
    }
}

impl Line {
    pub fn new(tone: Tone, points: impl IntoIterator<Item = (f64, Estimate)>) -> Line {
        let mut points: Vec<_> = points.into_iter().collect();
        points.sort_by(|one, other| one.0.total_cmp(&other.0));
        Line { tone, points, marked: None }
    }
}

//! Bases, contact, paths, arcs and sight on a flat table.
//!
//! `x` runs left to right and `y` away from the first side's edge. Everything is `f64`, trigonometry is
//! `libm`'s so that a game replays alike on every platform, and the value types compare and hash by their
//! bits so that they can sit in a hashed game state.
//!
//! Two traits relate any two shapes: [`Gap`] says how far apart they are, and [`Sweep`] how far one can
//! travel before it meets the other. Ground in several outlines is a [`Region`], and a [`Trace`] follows
//! a line over shapes that may touch. [`Routes`] finds the way round whatever a game says is in it.
//!
//! ```
//! use geometry::{Disc, Facing, Gap, Inches, Point, Rect, Sweep};
//!
//! let unit = Rect::new(Point::new(10.0, 4.0), Facing::new(0.0), Inches(4.0), Inches(2.0));
//! let ape = Disc::across(Point::new(10.0, 12.5), Inches(1.0));
//! assert_eq!(unit.gap(&ape), Inches(7.0));
//! assert_eq!(unit.sweep(unit.ahead(), &ape), Some(Inches(7.0)));
//! assert_eq!(unit.sweep(unit.right(), &ape), None);
//! ```

mod bounds;
mod disc;
mod facing;
mod gap;
mod inches;
mod outline;
mod point;
mod rect;
mod region;
mod routes;
mod segment;
mod spans;
mod sweep;
mod trace;

pub use bounds::Bounds;
pub use disc::Disc;
pub use facing::Facing;
pub use gap::Gap;
pub use inches::{Inches, NotFinite};
pub use outline::{BadOutline, Outline};
pub use point::Point;
pub use rect::{Face, Rect};
pub use region::Region;
pub use routes::{Berth, Going, Reached, Route, Routes, Trip, spread};
pub use segment::{Segment, path_length};
pub use spans::{Spans, without};
pub use sweep::Sweep;
pub use trace::Trace;

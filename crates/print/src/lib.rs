//! Sheets for a real table, and battle reports, from descriptions that name no game.
//!
//! Everything is first drawn as a list of marks. The sheets go from there to PDF, and the maps of a report to
//! PNG and SVG. A user's text is only ever the content of a mark, so there is no markup for it to break out of.

mod bidi;
pub mod fonts;
mod map;
mod mark;
mod pdf;
mod png;
mod report;
mod scale;
mod sheets;
mod svg;
mod typeset;

pub use report::{Chapter, Episode, Report};
pub use scale::Scale;
pub use sheets::{Paper, Printed, Sheets};
pub use subsetter::Error as FontError;

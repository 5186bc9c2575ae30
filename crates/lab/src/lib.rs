//! Many games, and what they show.
//!
//! A [`Study`] puts one question to a [`Battle`], and concludes with a [`Report`] that is the same in a
//! terminal, a file and the browser.
//!
//! Game number *i* of a study depends on the seed and *i* alone, games are counted in the order of their
//! numbers, and everything gathered is a whole number. So a result is the same on any number of threads,
//! and a study that is stopped early holds exactly its first games.
//!
//! ```
//! use engine::{Game, testing::Duel};
//! use files::{File, Recipe};
//! use lab::{Plan, Playtest, Session, Study};
//!
//! let duel = &Default::default();
//! let battle = lab::stage::<Duel>(duel, &Recipe::of(File::parse("duel", &Duel::about(duel).scenarios[0].toml)?))?;
//! let playtest = Playtest::new(battle, ["drill", "random"].map(String::from))?;
//! let conclusion = playtest.run(&mut Session::new(Plan::of(100), &mut ()))?;
//! assert_eq!(conclusion.json["games"], 100);
//! # Ok::<(), lab::LabError>(())
//! ```

mod battle;
mod card;
mod changes;
mod differences;
mod error;
mod example;
mod fingerprint;
mod habits;
mod knobs;
pub mod report;
mod round;
mod rows;
mod series;
mod session;
mod stats;
mod studies;
mod survey;
mod tally;
mod tosses;
mod trial;

pub use battle::{Battle, stage};
pub use changes::Vary;
pub use error::LabError;
pub use example::{Example, Replay};
pub use knobs::{Knob, KnobKind};
pub use report::Report;
pub use round::{Batches, Crew, Errand, Pending};
pub use rows::{Csv, Row};
pub use session::{CrossCheck, Plan, Progress, Session, Watcher};
pub use stats::Estimate;
pub use studies::{Balance, Compare, Conclusion, Ladder, Playtest, Study, Sweep, Worth};
pub use studies::{Campaign, War, Wars};
pub use tosses::Tosses;

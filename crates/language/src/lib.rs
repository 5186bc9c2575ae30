//! Rules that players write, in Markdown.
//!
//! ```text
//! text ──► Page ──► Program ──► frames in the game's state
//!   (text)     (compile)     (machine, play)
//! ```
//!
//! | Module | Its job |
//! |---|---|
//! | `text` | The Markdown and the grammar, knowing no game |
//! | [`settings`] | A file as house rules: its numbers, rows and schema |
//! | `vocabulary`, `common` | The words that a game declares, and those that every game has |
//! | `compile`, `code` | Names and types are checked, and become instructions |
//! | `machine`, `memory` | Instructions are carried out, in frames that are plain state |
//! | [`hooks`], [`play`], [`orders`] | A [`Host`] game calls these from its rules, its steps and its `check` |
//! | [`whole`] | What a host needs of a file that is all of its game's rules |
//! | [`present`], [`odds`], [`player`], [`rulebook`], [`reference`] | All else that a rule gets for nothing |

mod code;
mod common;
mod compile;
mod footprint;
pub mod hooks;
mod host;
mod interned;
pub mod limits;
mod machine;
mod memory;
mod mistake;
pub mod odds;
pub mod orders;
pub mod play;
pub mod player;
pub mod present;
pub mod reference;
pub mod rulebook;
pub mod settings;
mod text;
mod tokens;
mod value;
mod vocabulary;
pub mod whole;
mod words;

pub use code::Program;
pub use footprint::Footprint;
pub use host::{Figure, Flow, Host, Toll};
pub use interned::interned;
pub use memory::Memory;
pub use mistake::Mistake;
pub use orders::{Allowed, Objection};
pub use settings::{Set, SpecialRules};
pub use tabletop::Order;
pub use text::{Page, VERSION, syntax::Period};
pub use tokens::Tokens;
pub use value::{Member, Type, Typed, Value};
pub use vocabulary::{Dialect, List, Role, Sign, Word};
pub use words::Happening;

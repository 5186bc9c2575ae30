//! From the text of a rules file to its syntax, knowing no game.

mod declarations;
mod expressions;
mod lexer;
mod lines;
mod page;
mod statements;
pub mod syntax;

pub use page::{Page, Prose, Rule, VERSION};

//! What is said to people.

mod explain;
mod log;
mod orders;
mod prompt;

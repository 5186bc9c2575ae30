//! The language, through the games that it runs in.

mod battle;
mod conformance;
mod fuzz;
mod grammar;
mod invented;
mod limits;
mod mistakes;
mod players;
mod shipped_fantasy;
mod shipped_hominids;
mod shipped_wooden;
mod table;

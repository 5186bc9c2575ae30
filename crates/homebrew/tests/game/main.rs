//! Games that are written as files.

mod checking;
mod playing;
mod secrets;
mod starters;
mod table;
mod twins;

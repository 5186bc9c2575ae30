//! What is said to people.

pub(crate) mod describe;
pub(crate) mod explain;
pub(crate) mod goal;
pub(crate) mod log;
pub(crate) mod orders;
pub(crate) mod phrases;
pub(crate) mod prompt;
pub(crate) mod reason;
pub(crate) mod story;

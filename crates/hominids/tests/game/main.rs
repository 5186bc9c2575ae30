//! The rules, a file to a rule, each test a small position and one claim.

mod back_off;
mod conformance;
mod damage;
mod deploy;
mod field;
mod lob;
mod odds;
mod players;
mod preview;
mod rush;
mod scenarios;
mod scrap;
mod terrain;
mod turn;
mod umpire;

//! The rules, a file to a rule, each test a small position and one claim.

mod ambush;
mod back_off;
#[path = "../../../sandtable/benches/performance/bare.rs"]
#[expect(dead_code, reason = "`play` is the benchmark's")]
mod bare;
mod bedlam;
mod conformance;
mod creatures;
mod damage;
mod deploy;
mod factions;
mod field;
mod go;
mod lob;
mod merged_odds;
mod names;
mod objectives;
mod odds;
mod one_screen;
mod orders;
mod players;
mod preview;
mod rush;
mod scenarios;
mod scrap;
mod seams;
mod specialists;
mod terrain;
mod umpire;

//! One Hour Fantasy, tested through its public face.

mod armies;
mod charging;
mod command;
mod conformance;
mod drill;
mod fighting;
mod mapless;
mod merged_odds;
mod morale;
mod moving;
mod names;
mod odds;
mod orders;
mod previews;
mod prompts;
mod properties;
mod reactions;
mod scenarios;
mod seams;
mod spell_pairs;
mod spells;
mod table;
mod vetting;

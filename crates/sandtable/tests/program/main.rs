//! The program as its users run it: one test binary, since each costs a link of the whole.

mod commands;
mod elsewhere;
mod files;
mod findings;
mod lab;
mod lengths;
mod manual;
mod model_table;
mod outputs;
mod own_games;
mod players;
mod printing;
mod reports;
mod rules_in_force;
mod running;
mod serving;
mod sharing;
mod special_rules;
mod vetting;
mod wooden_wars;
mod wording;
mod workshop;

//! Playing by link, and never losing a game. Every server here is started by its test, and reached at 127.0.0.1.

mod backups;
mod campaigns;
mod client;
mod coach;
mod damage;
mod data_folder;
mod duels;
mod durability;
mod fair_play;
mod fixtures;
mod guards;
mod host;
mod linked_campaigns;
mod links;
mod long_games;
mod one_screen;
mod one_table;
mod playing_on;
mod real_table;
mod special_rules;
mod teams;
mod tribe;
mod two_a_side;
mod unwanted_work;
mod war;

//! The commands of `docs/command-line.md`.

mod backup;
mod battle;
mod check;
mod completions;
mod data;
mod length;
mod list;
mod new;
mod odds;
mod output;
mod play;
mod practice;
mod print;
mod questions;
mod replay;
mod schema;
mod serve;
mod signals;
mod site;
mod study;
mod toss;

use std::io::Write;

use app::RuleSets;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::failure::Failure;

/// Play, playtest and house-rule tabletop wargames.
///
/// With no command, it serves the table and opens a browser.
#[derive(Parser)]
#[command(name = "sandtable", version, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Serve),
    List(list::List),
    New(new::New),
    Check(check::Check),
    Schema(schema::Schema),
    Play(play::Play),
    Replay(replay::Replay),
    #[command(flatten)]
    Lab(questions::Question),
    Odds(odds::Odds),
    Toss(toss::Toss),
    Print(print::Print),
    Backup(backup::Backup),
    Restore(backup::Restore),
    Completions(completions::Completions),
}

pub fn run(games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
    let grammar = CommandLine::command().mut_subcommand("odds", |odds| odds::with_questions(odds, games));
    let matches = grammar.clone().get_matches();
    let line = CommandLine::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let Some((name, given)) = matches.subcommand() {
        output::check_apart(grammar.find_subcommand(name).unwrap_or(&grammar), given)?;
    }
    match line.command.unwrap_or(Command::Serve(line.serve)) {
        Command::Serve(serve) => serve.run(games, out),
        Command::List(list) => list.run(games, out),
        Command::New(new) => new.run(games, out),
        Command::Check(check) => check.run(games, out),
        Command::Schema(schema) => schema.run(games, out),
        Command::Play(play) => play.run(games, out),
        Command::Replay(replay) => replay.run(games, out),
        Command::Lab(question) => question.run(games, out),
        Command::Odds(odds) => odds.run(games, &matches, out),
        Command::Toss(toss) => toss.run(games, out),
        Command::Print(print) => print.run(games, out),
        Command::Backup(backup) => backup.run(out),
        Command::Restore(restore) => restore.run(out),
        Command::Completions(completions) => completions.run(grammar, out),
    }
}

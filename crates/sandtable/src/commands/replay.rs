//! `sandtable replay`, and the battle report.

use std::{io::Write, path::PathBuf};

use app::RuleSets;
use clap::Args;
use engine::{Side, Viewer, Weight};
use files::FileError;
use serde_json::json;
use umpire::{MOST_SAVE_BYTES, Save, Umpire};

use super::output::{Output, print_json, write_file};
use crate::failure::Failure;

/// Tell a saved game again
#[derive(Args)]
pub struct Replay {
    /// A game saved by `sandtable play --save`, or from the browser
    file: PathBuf,
    /// Check every step against the rules, and every die against the game's seed
    #[arg(long)]
    verify: bool,
    /// Also write an illustrated battle report, as one HTML file
    #[arg(long, value_name = "FILE")]
    report: Option<Output>,
    /// The length of one inch of the rules in that report, such as 2cm
    #[arg(long, value_name = "LENGTH", default_value = "1in")]
    scale: print::Scale,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let bad = |why: String| FileError::new(self.file.display().to_string(), why);
        let bytes = files::read_at_most(&self.file, MOST_SAVE_BYTES, "a saved game")?;
        let save = Save::parse(&bytes).map_err(|error| bad(error.to_string()))?;
        let (game, umpire) = games.load(save).map_err(|error| bad(error.to_string()))?;
        match umpire.verify() {
            Err(why) if self.verify => return Err(bad(why.to_string()).into()),
            Err(why) => {
                eprintln!("warning: {}. What follows is the game as it was recorded.", bad(why.to_string()))
            }
            Ok(()) => {}
        }
        if let Some(path) = &self.report {
            write_file(
                path,
                game.battle_report(&umpire, self.scale).map_err(|error| bad(error.to_string()))?.as_bytes(),
            )?;
        }
        tell(&umpire, self.json, out)?;
        if self.verify && !self.json {
            writeln!(out, "Verified: all {} steps follow the rules.", umpire.newest())?;
        }
        Ok(())
    }
}

/// Prints a game, as a battle report or as JSON. It is the same for a game and its replay.
pub fn tell(umpire: &Umpire, as_json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let (header, board, outcome) = (umpire.header(), umpire.board(), umpire.outcome());
    let sides = Side::BOTH.map(|side| board.side_name(side));
    let players = header.seats.each_ref().map(|seat| seat.computer());
    let log: Vec<_> = umpire.log(Viewer::Spectator).into_iter().filter(|line| !line.undone).collect();
    if as_json {
        let lines: Vec<_> =
            log.iter().map(|line| json!({ "rule": line.rule, "text": line.text.to_string() })).collect();
        let report = json!({
            "winner": outcome.and_then(|outcome| outcome.winner),
            "turns": outcome.map_or(board.moment().turn, |outcome| outcome.turns),
            "finished": outcome.is_some(),
            "way": outcome.map(|outcome| &outcome.way),
            "game": header.game,
            "name": header.scenario["name"],
            "sides": sides,
            "players": players,
            "log": lines,
        });
        return print_json(out, &report);
    }
    let about = board.about();
    let [first, second] =
        Side::BOTH.map(|side| format!("{} ({})", sides[side], players[side].unwrap_or("a person")));
    let name = header.scenario["name"].as_str().filter(|name| !name.is_empty()).unwrap_or("A battle");
    let mut report = format!("{name}: {first} against {second}\n{}, by {}\n", about.title, about.designer);
    for line in &log {
        report += &match (line.weight, line.rule) {
            (Weight::Heading, _) => format!("\n{}\n", line.text),
            (_, Some(rule)) => format!("  {rule:<4}{}\n", line.text),
            (_, None) => format!("      {}\n", line.text),
        };
    }
    match outcome {
        Some(outcome) if log.last().is_some_and(|line| line.text == outcome.text) => {}
        Some(outcome) => report += &format!("\n{}\n", outcome.text),
        None => report += "\nThe game is not over.\n",
    }
    // A save can hold any text, and must not drive the terminal.
    Ok(out.write_all(report.replace(|c: char| c.is_control() && c != '\n', " ").as_bytes())?)
}

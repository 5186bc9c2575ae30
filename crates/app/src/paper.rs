//! A battle as sheets to print, and a game as a battle report.

use engine::{Side, Told, Viewer, Weight};
use print::{Chapter, Paper, Printed, Report, Scale, Sheets};
use umpire::{Board, Umpire};

use crate::{GameError, RuleSet};

impl dyn RuleSet {
    /// A PDF of the position on `board`. It shows no secret.
    pub fn sheets(&self, board: &dyn Board, paper: Paper, scale: Scale) -> Result<Printed, GameError> {
        let scenario = board.scenario();
        let keys = self.rulebook(&scenario["rules"])?.sections.into_iter().flat_map(|section| section.keys);
        let sheets = Sheets {
            about: self.about(),
            name: scenario["name"].as_str().unwrap_or("A battle"),
            text: scenario["text"].as_str().unwrap_or_default(),
            sides: Side::BOTH.map(|side| board.side_name(side)),
            kit: self.kit(board)?,
            house_rules: keys.filter(|key| key.original.is_some()).collect(),
        };
        sheets.pdf(paper, scale).map_err(GameError::Sheets)
    }

    /// A page of HTML that tells the game as a spectator saw it, with a map of each turn.
    pub fn battle_report(&self, umpire: &Umpire, scale: Scale) -> Result<String, GameError> {
        let board_at = |entry| umpire.board_at(entry);
        let opening = board_at(0)?;
        let goal = self.kit(&*opening)?.goal;
        let (mut chapters, mut log, mut turn) = (Vec::new(), Vec::new(), 0);
        let mut close = |turn: u32, log: Vec<Told>, entry: u32| -> Result<(), GameError> {
            let title = if turn == 0 { "Before the battle".to_owned() } else { format!("Turn {turn}") };
            chapters.push(Chapter { title, log, map: self.kit(&*board_at(entry)?)?.map });
            Ok(())
        };
        for line in umpire.log(Viewer::Spectator).into_iter().filter(|line| !line.undone) {
            // One step can both end a turn and open the next, and the heading is where they part.
            let now = if line.weight == Weight::Heading { board_at(line.entry)?.moment().turn } else { turn };
            if now != turn {
                close(std::mem::replace(&mut turn, now), std::mem::take(&mut log), line.entry)?;
            }
            log.push(line.text.told(line.weight));
        }
        let result = umpire
            .outcome()
            .map_or_else(|| engine::text!["The game is not over."], |outcome| outcome.text.clone());
        log.pop_if(|last| last.text == result);
        close(turn, log, umpire.newest())?;
        let (name, board) = (umpire.header().scenario["name"].as_str().unwrap_or("A battle"), umpire.board());
        let sides = Side::BOTH.map(|side| board.side_name(side));
        Ok(Report { about: self.about(), name, sides, goal, result, chapters }.html(scale))
    }
}

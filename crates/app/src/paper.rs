//! A battle as sheets to print, and a game as a battle report.

use engine::{Side, Told, Viewer, Weight, kit::Kit};
use print::{Chapter, Paper, Printed, Report, Scale, Sheets};
use serde_json::Value;
use umpire::{Board, Umpire};

use crate::{GameError, RuleSet};

impl dyn RuleSet {
    /// A PDF of the position on `board`. It shows no secret.
    pub fn sheets(&self, board: &dyn Board, paper: Paper, scale: Scale) -> Result<Printed, GameError> {
        let scenario = board.scenario();
        let sheets = Sheets {
            about: self.about(),
            name: name_of(&scenario),
            text: scenario["text"].as_str().unwrap_or_default(),
            sides: Side::BOTH.map(|side| board.side_name(side)),
            kit: self.kit(board)?,
            rules: self.brief(board)?,
        };
        sheets.pdf(paper, scale).map_err(GameError::Sheets)
    }

    /// A page of HTML that tells the game as a spectator saw it: its turning points, and then every turn.
    pub fn battle_report(&self, umpire: &Umpire, scale: Scale) -> Result<String, GameError> {
        let board_at = |entry| umpire.board_at(entry);
        let opening = board_at(0)?;
        let Kit { setting, goal, .. } = self.kit(&*opening)?;
        let (mut chapters, mut ends, mut log, mut turn) = (Vec::new(), Vec::new(), Vec::new(), 0);
        let mut close = |turn: u32, log: Vec<Told>, entry: u32| -> Result<(), GameError> {
            chapters.push(Chapter { turn, log, map: self.kit(&*board_at(entry)?)?.map });
            ends.push(entry);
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
        let scenario = &umpire.header().scenario;
        let report = Report {
            about: self.about(),
            name: name_of(scenario),
            text: scenario["text"].as_str().unwrap_or_default(),
            sides: Side::BOTH.map(|side| umpire.board().side_name(side)),
            setting,
            goal,
            result,
            house_rules: self.brief(&*opening)?.house_rules,
            episodes: self.story(umpire, &chapters, &ends)?,
            chapters,
        };
        Ok(report.html(scale))
    }
}

fn name_of(scenario: &Value) -> &str {
    scenario["name"].as_str().filter(|name| !name.trim().is_empty()).unwrap_or("A battle")
}

//! The line that says what is being asked.

use engine::{Game, Text, counted, joined, text};

use crate::View;
use crate::state::Stage;

impl View<'_> {
    pub(crate) fn pass_label(self) -> String {
        match self.board.state.stage {
            Stage::Muster => "Finish the army".to_owned(),
            _ => format!("End {}", self.board.game.moment(self.board.state).phase),
        }
    }

    pub(crate) fn prompt(self) -> Text {
        let (board, state) = (self.board, self.board.state);
        let side = match (state.stage, state.dealing, self.deciding()) {
            (Stage::Over(winner, ending), ..) => return self.verdict(winner, ending),
            (_, Some((side, _)), _) => return text![self.army(side), " is dealt a card."],
            (_, _, Some(side)) if !state.memory.is_waiting() => side,
            _ => return language::present::prompt(board.game, state, self.viewer).unwrap_or_default(),
        };
        let (to_do, doing) = match (state.stage, state.plays.last()) {
            (Stage::Muster, _) => (
                text!["Choose your army: ", counted(board.points_left(side), "point"), " left."],
                text!["choosing an army"],
            ),
            (_, None) => (
                text![
                    "Deploy: choose a place in the marked zone for each piece in turn, or draw them all up at once."
                ],
                text!["deploying"],
            ),
            (_, Some(play)) => {
                let mut offered: Vec<u8> = Vec::new();
                state.ids(side).for_each(|id| self.ways(id, Some(1), |way| offered.extend(way.action)));
                let names = (0..)
                    .zip(&board.game.actions)
                    .filter(|(at, _)| offered.contains(at))
                    .map(|(_, action)| text![&action.name]);
                let (names, phase) = (joined(names, ", "), board.game.phases[usize::from(play.phase)]);
                let who = match play.only {
                    Some(id) => {
                        text![board.named(id), " has ", counted(play.actions_left(id), "action"), " left"]
                    }
                    None => text!["pick a piece"],
                };
                let names =
                    (names.to_string() != phase && !names.is_empty()).then(|| text![" (", names, ")"]);
                (text![phase, ": ", who, names, "."], text!["in its ", phase, " phase"])
            }
        };
        match (self.viewer.is(side), self.viewer.plays(side)) {
            (true, _) => to_do,
            (_, true) => text![self.army(side), ". ", to_do],
            _ => text![self.army(side), " is ", doing, "."],
        }
    }
}

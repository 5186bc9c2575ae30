//! The objective and the result.

use engine::{Side, Text, counted, length, text};

use crate::{Ending, Goal, View};

impl View<'_> {
    pub(crate) fn goal(self) -> Text {
        let (board, rules, limit) = (self.board, self.board.rules(), self.board.rules().turn_limit);
        match (board.goal(), board.crossers()) {
            (_, Some(side)) => text![
                self.tribe(side),
                " must get ",
                counted(rules.crossers_needed, "hominid"),
                " off the far edge by turn ",
                limit,
                ", and ",
                self.tribe(!side),
                " must stop it."
            ],
            (Goal::WateringHole, _) => text![
                "End more of the ",
                counted(limit, "turn"),
                " as the only tribe within ",
                length(rules.pool_reach),
                " of the water."
            ],
            (Goal::Carcass, _) => {
                text!["Rush onto the carcass, and carry it to your own edge by turn ", limit, "."]
            }
            (Goal::Trophy, _) => text!["A tribe loses as soon as its chieftain dies."],
            _ => text!["Wipe out the other tribe, or outnumber it after turn ", limit, "."],
        }
    }

    pub(super) fn verdict(self, winner: Option<Side>, ending: Ending) -> Text {
        let (board, held) = (self.board, self.board.state.held_water);
        let standing = board.state.standing.map(|tribe| tribe.len());
        let Some(winner) = winner else {
            return match ending {
                Ending::WipedOut => text!["A draw: nobody is left standing."],
                Ending::Special => text!["A draw, by a special rule."],
                Ending::TrophyTaken => text!["A draw: both chieftains are dead."],
                _ => text!["A draw: time is up, with ", standing[0], " left on each side."],
            };
        };
        let loser = self.tribe(!winner);
        let why = match ending {
            Ending::WipedOut => text![loser, " is wiped out."],
            Ending::Special => text!["a special rule says so."],
            Ending::TurnLimit => {
                text!["time is up, with ", standing[winner], " left against ", standing[!winner], "."]
            }
            Ending::HeldTheWater => {
                text![
                    "it held the water for ",
                    counted(held[winner], "turn"),
                    " against ",
                    held[!winner],
                    "."
                ]
            }
            Ending::CarriedOff => text!["it has carried off the carcass."],
            Ending::GotThrough => text![counted(board.across(winner), "hominid"), " got through the ambush."],
            Ending::CutOff => text![loser, " could not get ", board.rules().crossers_needed, " across."],
            Ending::TrophyTaken => text![loser, " has lost its chieftain."],
            Ending::TrophyKept => text!["time is up, and its chieftain lives."],
        };
        text![self.tribe(winner), " wins: ", why]
    }
}

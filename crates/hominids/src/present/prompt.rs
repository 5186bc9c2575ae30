//! The one line that says what is being asked.

use engine::{Side, Text, length, text};

use crate::{
    View,
    state::Due,
    wire::{Ending, Phase},
};

impl View<'_> {
    pub(super) fn prompt(self) -> Text {
        let (board, who) = (self.board, |id| self.who(id));
        match board.state.due {
            Due::Decision if self.decides() => self.request(),
            Due::Decision => {
                let doing = match board.state.phase {
                    Phase::Deploy => " is deploying.",
                    Phase::Enrage => " is choosing who to enrage.",
                    Phase::Lob => " is lobbing rocks.",
                    Phase::Rush => " is rushing.",
                    _ => " is picking fights.",
                };
                text![self.tribe(board.state.go), doing]
            }
            Due::LobDie { piece, target } => text!["Roll for ", who(piece), "'s lob at ", who(target), "."],
            Due::ScrapDie { piece, target, first } => {
                let (roller, other) = if first.is_none() { (piece, target) } else { (target, piece) };
                text!["Roll for ", who(roller), " in the scrap with ", who(other), "."]
            }
            Due::DamageDie { blow, dice } => {
                let which = dice.iter().filter(|&&die| die > 0).count() + 1;
                text![
                    "Roll damage on ",
                    who(blow.victim),
                    ": die ",
                    which,
                    " of ",
                    board.rules().damage_dice,
                    "."
                ]
            }
            Due::RageDie { blow, .. } => text!["Roll for the Rage that ", who(blow.victim), " gains."],
            Due::Knock { blow, row } if self.decides() => {
                text![
                    "Knock ",
                    who(blow.victim),
                    " up to ",
                    length(board.row(row).knock),
                    " in any direction."
                ]
            }
            Due::Knock { blow, .. } => {
                let side = board.deciding().unwrap_or_default();
                text![self.tribe(side), " is choosing where to knock ", who(blow.victim), "."]
            }
            Due::Over { winner, ending } => self.verdict(winner, ending),
        }
    }

    fn request(self) -> Text {
        match self.board.state.phase {
            Phase::Deploy => text!["Place your hominids in the marked zone."],
            Phase::Enrage => text!["Pick a hominid to enrage. Rage helps it throw, run, fight and survive."],
            Phase::Lob => text!["Pick a hominid, then an enemy to lob a rock at."],
            Phase::Rush => text!["Move your hominids. Touch an enemy to scrap with it."],
            _ => text!["Pick a hominid, then an enemy that it touches. The loser takes damage."],
        }
    }

    pub(super) fn verdict(self, winner: Option<Side>, ending: Ending) -> Text {
        let standing = self.board.state.standing.map(|tribe| tribe.len());
        let Some(winner) = winner else {
            return match ending {
                Ending::WipedOut => text!["A draw: nobody is left standing."],
                _ => text!["A draw: time is up, with ", standing[0], " left on each side."],
            };
        };
        let why = match ending {
            Ending::WipedOut => text![self.tribe(!winner), " is wiped out."],
            _ => text!["time is up, with ", standing[winner], " left against ", standing[!winner], "."],
        };
        text![self.tribe(winner), " wins: ", why]
    }
}

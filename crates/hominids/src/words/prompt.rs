//! The one line that says what is being asked.

use engine::{Span, Text, length, text};
use tabletop::added;

use crate::state::Due;
use crate::{Phase, View};

impl View<'_> {
    pub(crate) fn prompt(self) -> Text {
        let (board, rules, who) = (self.board, self.board.rules(), |id| self.who(id));
        match board.state.due {
            Due::Decision if self.must_look() => {
                let what = match board.state.phase {
                    Phase::Deploy => " has hominids to hide, while the other player looks away.",
                    _ => " has hominids in hiding, so it moves while the other player looks away.",
                };
                text![self.tribe(board.state.go), what]
            }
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
            Due::LobDie { piece, target } => {
                let needs = board
                    .lob_needs(&board[piece], &board[target])
                    .map(|die| text![": it hits on ", die, "+"]);
                text!["Roll for ", who(piece), "'s lob at ", who(target), needs, "."]
            }
            Due::ScrapDie { piece, target, first } => {
                let (roller, other) = if first.is_none() { (piece, target) } else { (target, piece) };
                let against = first.map(|die| text![", who rolled ", Span::die(die, rules.scrap_die)]);
                text!["Roll for ", who(roller), " in the scrap with ", who(other), against, "."]
            }
            Due::DamageDie { blow, dice } => {
                let down = &dice[..dice.partition_point(|&die| die > 0)];
                let so_far = (!down.is_empty()).then(|| text![", after ", added(down, rules.damage_die)]);
                let which = text!["die ", down.len() + 1, " of ", rules.damage_dice];
                text!["Roll damage on ", who(blow.victim), ": ", which, so_far, "."]
            }
            Due::RageDie { blow, .. } => text!["Roll for the Rage that ", who(blow.victim), " gains."],
            Due::Knock { blow, row } if self.decides() => {
                text![
                    "Knock ",
                    who(blow.victim),
                    " up to ",
                    length(board.knock_distance(blow.victim, row)),
                    " in any direction."
                ]
            }
            Due::Knock { blow, .. } => {
                let side = board.deciding().unwrap_or_default();
                text![self.tribe(side), " is choosing where to knock ", who(blow.victim), "."]
            }
            Due::CallDie => {
                text!["Roll to see who acts: roll ", board.state.rolls + 1, " of ", rules.bedlam_rolls, "."]
            }
            Due::HealDie { piece, target } => text!["Roll for ", who(piece), " to heal ", who(target), "."],
            Due::QuarryDie { piece, .. } => text!["Roll to see which hominid ", who(piece), " picks."],
            Due::ShotDie { piece, target } => text!["Roll for ", who(piece), "'s shot at ", who(target), "."],
            Due::PaceDie { piece, .. } => text!["Roll to see how far ", who(piece), " moves."],
            Due::ArrivalDie => text!["Roll to see whether a creature arrives."],
            Due::KindDie => text!["Roll to see what kind of creature it is."],
            Due::Entrance { .. } => text!["Something is coming."],
            Due::Scatter { piece } => text![who(piece), " is wandering onto the table."],
            Due::Over { winner, ending } => self.verdict(winner, ending),
        }
    }

    fn request(self) -> Text {
        let (board, state) = (self.board, self.board.state);
        if let Some(id) = state.actor {
            let what = match state.phase {
                Phase::Lob => " is called on. Pick a target for it.",
                Phase::Rush => " is called on. Move it, or end its rush.",
                _ => " is called on. Pick an enemy that it touches.",
            };
            return text![self.who(id), what];
        }
        match state.phase {
            Phase::Deploy if board.waiting(state.go).any(|id| board[id].hidden) => {
                text!["Hide your hominids in the marked zone. The enemy will not see where."]
            }
            Phase::Lob if !state.ids().any(|id| self.sees(id) && self.is_ready(id)) => {
                match self.viewer.side() {
                    Some(_) => text!["Nobody has a target. End the phase, and stay hidden."],
                    None => text!["Nobody in sight has a target. Look at those in hiding, or end the phase."],
                }
            }
            Phase::Deploy => text!["Place your hominids in the marked zone."],
            Phase::Enrage => text!["Pick a hominid to enrage. Rage helps it throw, run, fight and survive."],
            Phase::Lob => text!["Pick a hominid, then an enemy to lob a rock at."],
            Phase::Rush => text!["Move your hominids. Touch an enemy to scrap with it."],
            _ => text!["Pick a hominid, then an enemy that it touches. The loser takes damage."],
        }
    }
}

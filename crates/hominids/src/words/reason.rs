//! What an action achieves, for a hint.

use engine::{Present, Text, length, text};
use tabletop::Chance;

use crate::{Action, Hominids, Piece, Query, Target, View};

impl View<'_> {
    pub(crate) fn reason(self, action: &Action) -> Option<Text> {
        let board = self.board;
        match *action {
            Action::Enrage { piece } if board[piece].wounds > 0 => {
                Some(text!["Rage offsets wounds in a scrap, and can keep ", self.who(piece), " alive."])
            }
            Action::Enrage { piece } => {
                let further =
                    board.longest_lob(&board.enraged(&board[piece])) - board.longest_lob(&board[piece]);
                Some(text![
                    "Its rocks will carry ",
                    length(further),
                    " further, and that counts for most here."
                ])
            }
            Action::Lob { piece, target } | Action::Scrap { piece, target } => {
                let preview = Hominids::preview(self, &Query::aim(piece, target));
                preview
                    .targets
                    .iter()
                    .find(|aimed| aimed.piece == target)
                    .map(|aimed| self.odds_against(aimed))
            }
            Action::Rush { piece, to, .. } => {
                let drag = Hominids::preview(self, &Query::drag(piece, to)).drag;
                let fight = drag.and_then(|drag| drag.contacts.first().map(|aimed| self.odds_against(aimed)));
                Some(fight.unwrap_or_else(|| self.exposure(&board[piece].moved_to(to))))
            }
            _ => None,
        }
    }

    fn odds_against(self, target: &Target) -> Text {
        let odds = |odds: &Chance| format!("{} {:.0}%", odds.label.to_lowercase(), 100.0 * odds.chance.value);
        text![
            "Against ",
            self.who(target.piece),
            ": ",
            target.odds.iter().map(odds).collect::<Vec<_>>().join(", "),
            "."
        ]
    }

    fn exposure(self, there: &Piece) -> Text {
        let board = self.board;
        let foes = || board.state.roster.foes_of(board.state.go).iter().map(|&foe| &board[foe]);
        let (targets, threats) = (
            foes().filter(|foe| board.may_lob(there) && board.can_hit(there, foe)).count(),
            foes().filter(|foe| board.may_lob(foe) && board.can_hit(foe, there)).count(),
        );
        match (targets, threats) {
            (0, 0) => text!["No enemy can hit it there without moving or gaining Rage."],
            (_, 0) => {
                text!["From there it can hit ", targets, " of them, and as they stand none can hit back."]
            }
            _ => text!["From there it can hit ", targets, " of them, and ", threats, " can hit it."],
        }
    }
}

//! Why something was refused, in a sentence.

use engine::{Cited, Text, counted, text};
use tabletop::{Refused, about};

use crate::rules::Obstacle;
use crate::{Refusal, View};

impl View<'_> {
    pub(crate) fn refused(self, refusal: &Refusal) -> Refused {
        Refused { text: self.explain(refusal), rule: refusal.rule(), at: refusal.place() }
    }

    pub(crate) fn explain(self, refusal: &Refusal) -> Text {
        let (game, name) = (self.board.game, |id| self.board.named(id));
        match *refusal {
            Refusal::NotNow => text!["This is not the time for that."],
            Refusal::NoSuchPiece => text!["There is no such piece."],
            Refusal::NotYours(id) => text![name(id), " is not yours to command now."],
            Refusal::NotOnTable(id) => text![name(id), " is not on the table."],
            Refusal::NotItsGo(id) => text!["It is not the turn of ", name(id), "."],
            Refusal::HasActed(id) => text![name(id), " has done all that it can in this phase."],
            Refusal::AlreadyDeployed(id) => text![name(id), " is not waiting to deploy."],
            Refusal::OutsideZone(_) => text!["The whole base must be in the deployment zone."],
            Refusal::NoRoom { obstacle, .. } | Refusal::Blocked { obstacle, .. } => match obstacle {
                Obstacle::Piece(id) => text![name(id), " is in the way."],
                Obstacle::Near(id) => text!["That is too near ", name(id), "."],
                Obstacle::Ground => text!["That ground cannot be entered."],
                Obstacle::Edge => text!["The whole base must stay on the table."],
            },
            Refusal::TooFar { cost, reach, .. } => {
                text!["That takes ", about(cost), " of movement, and it has ", about(reach), "."]
            }
            Refusal::TooSharp { degrees } => {
                text!["It can turn no more than ", degrees.round() as u32, "° in this move."]
            }
            Refusal::TooManyBends => text!["That path has too many bends."],
            Refusal::NotAMove => text!["That is not a move of that piece."],
            Refusal::NoSuchKind => text!["There is no such kind to buy."],
            Refusal::TooDear { kind, points } => {
                text![
                    game.kind_name(kind),
                    " costs ",
                    counted(game.kind(kind).cost, "point"),
                    ", and there are ",
                    points,
                    " left."
                ]
            }
            Refusal::TooMany { kind, most } => {
                text!["This army can have no more than ", most, " of ", game.kind_name(kind), "."]
            }
            Refusal::ArmyIsFull => {
                text!["An army can have no more than ", engine::limits::PIECES_A_SIDE, " pieces."]
            }
            Refusal::NoArmy => text!["An army needs at least one piece."],
            Refusal::NotHeld(card) => text!["That takes the ", game.card_name(card), " card."],
            Refusal::NoSuchCounter => text!["Pieces have no such counter."],
            Refusal::Special(ref objection) => language::present::explain(game, self.board.state, objection),
        }
    }
}

//! Refusals, in words.

use engine::{Text, length, text};

use crate::{Obstacle, Phase, Refusal, View};

impl View<'_> {
    pub(crate) fn explain(self, refusal: &Refusal) -> Text {
        let who = |id| self.who(id);
        match *refusal {
            Refusal::NoSuchPiece => text!["There is no such piece."],
            Refusal::Special(objection) => {
                language::present::explain(self.board.game, self.board.state, &objection)
            }
            Refusal::HasActed(id) => text![who(id), " has done something else in place of its scraps."],
            Refusal::NotOnTable(id) => text![who(id), " is not on the table."],
            Refusal::NotYours(id) => text![who(id), " is not in the tribe whose go it is."],
            Refusal::NotAnEnemy(id) => text![who(id), " is not an enemy."],
            Refusal::WrongPhase(phase) => text!["That cannot be done in the ", phase.name(), " phase."],
            Refusal::MustAct(Phase::Deploy) => text!["Every hominid must be deployed."],
            Refusal::MustAct(_) => text!["One hominid must be given the Rage."],
            Refusal::KnockFirst(id) => text!["First move ", who(id), ", who is knocked, or leave it there."],
            Refusal::NobodyKnocked => text!["Nobody has been knocked."],
            Refusal::AlreadyDeployed(id) => text![who(id), " is already deployed."],
            Refusal::OutsideZone(_) => text!["The whole base must be inside the deployment zone."],
            Refusal::NoRoom { obstacle, .. } => match obstacle {
                Obstacle::Piece(id) => text!["The base would overlap ", who(id), "'s."],
                Obstacle::Rocks(_) => text!["Nobody can stand on rocks."],
                Obstacle::Edge => text!["The base would be off the table."],
            },
            Refusal::AlreadyLobbed(id) => text![who(id), " has already had its lob."],
            Refusal::OutOfRange { distance, carries } => {
                text![
                    "Out of range: it is ",
                    length(distance),
                    ", and the best throw carries ",
                    length(carries),
                    "."
                ]
            }
            Refusal::AlwaysFumbles => text!["Under these rules every lob misses."],
            Refusal::RocksInTheWay(_) => text!["No lob can cross the rocks."],
            Refusal::AlreadyRushed(id) => text![who(id), " has already rushed."],
            Refusal::Crippled(id) => text![who(id), " is crippled, and cannot rush."],
            Refusal::TooManyBends => text!["A path may bend at most ", crate::rules::MOST_BENDS, " times."],
            Refusal::TooFar { cost, allowance, .. } => {
                text!["Too far: that takes ", length(cost), ", and it has ", length(allowance), "."]
            }
            Refusal::Blocked { obstacle, .. } => match obstacle {
                Obstacle::Piece(id) => text![who(id), " is in the way."],
                Obstacle::Rocks(_) => text!["The rocks are in the way."],
                Obstacle::Edge => text!["That would leave the table."],
            },
            Refusal::NotTouching { piece, target } => text![who(piece), " does not touch ", who(target), "."],
            Refusal::AlreadyFought { piece, target } => {
                text![who(piece), " has already fought ", who(target), " in this go."]
            }
            Refusal::KnockedTooFar { distance, most, .. } => {
                text!["Too far: that is ", length(distance), ", and a knock is at most ", length(most), "."]
            }
            Refusal::NotCalled(id) => text!["It was not ", who(id), "'s number that came up."],
            Refusal::CannotLob(id) => text![who(id), " cannot lob."],
            Refusal::HandsFull(id) => text![who(id), " cannot lob while carrying the carcass."],
            Refusal::NoShaman(id) => text![who(id), " does not know that rite."],
            Refusal::NotInFlock { friend, reach } => {
                text![who(friend), " is not a friend in plain sight within ", length(reach), "."]
            }
            Refusal::NoRageToMove(id) => text![who(id), " has no Rage to give to another."],
            Refusal::Unhurt(id) => text![who(id), " has no wound to heal."],
            Refusal::NotAtAFlank => text!["A creature arrives touching the left or right edge."],
            Refusal::CreaturesHaveNoRage => text!["Creatures never have Rage."],
            Refusal::TooNearAnEnemy(_) => {
                text!["That is within ", length(self.board.rules().scatter_gap), " of an enemy."]
            }
            Refusal::Hidden(id) => text![who(id), " is hidden."],
            Refusal::WouldDie(id) => {
                text![who(id), " would die of its wounds again. Heal or enrage it first."]
            }
        }
    }
}

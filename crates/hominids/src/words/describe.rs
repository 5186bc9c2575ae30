//! Actions in words for the player who would take them, as in a hint.

use engine::{Pick, Side, Text, text};
use geometry::{Gap, Point};
use tabletop::{Landmark, Manoeuvre, about, entering, wing};

use crate::state::Due;
use crate::{Action, Goal, Phase, Piece, PieceId, TerrainKind, View};

impl View<'_> {
    pub(crate) fn describe(self, action: &Action) -> Text {
        let (board, who) = (self.board, |id| self.who(id));
        match *action {
            Action::Deploy { piece, at } => text![who(piece), ": deploy ", self.wing(piece, at)],
            Action::DeployAll => text!["Draw up the tribe in a row, at the front of its zone"],
            Action::Enrage { piece } => text![who(piece), ": gain ", board.rules().rage_per_go, " Rage"],
            Action::Lob { piece, target } => text![who(piece), ": lob a rock at ", who(target)],
            Action::Rush { piece, to, .. } => {
                let rush = board.on_table(piece).map_or_else(|_| text!["rush"], |_| self.rush(piece, to));
                text![who(piece), ": ", rush]
            }
            Action::Scrap { piece, target } => text![who(piece), ": scrap with ", who(target)],
            Action::Knock { to } => match board.state.due {
                Due::Knock { blow, .. } => {
                    let (to, _) =
                        board.slide(blow.victim, to, board.state.roster.known_to(self.viewer.side()));
                    text!["Knock ", who(blow.victim), " ", self.knock(blow.victim, to)]
                }
                _ => text!["Knock"],
            },
            Action::Channel { piece, from, to } => {
                text![who(piece), ": move a Rage token from ", who(from), " to ", who(to)]
            }
            Action::Heal { piece, target } => text![who(piece), ": try to heal ", who(target)],
            Action::Special(ref order) => language::present::describe(board.game, board.state, order),
            Action::Pass => text![self.pass_label()],
        }
    }

    pub(crate) fn pass_label(self) -> &'static str {
        match (self.board.state.due, self.board.state.phase) {
            (Due::Knock { .. }, _) => "Leave it there",
            (_, Phase::Lob) => "End lobs",
            (_, Phase::Rush) => "End rushes",
            _ => "End scraps",
        }
    }

    /// A rush by what it achieves.
    pub(crate) fn rush(self, id: PieceId, to: Point) -> Text {
        let (board, from) = (self.board, self.board[id].at());
        if from == to {
            return text!["stand fast"];
        }
        let there = board[id].moved_to(to);
        let touched: Vec<_> = board.touching(&there).filter(|&foe| self.sees(foe)).collect();
        if board.way_out(&there).is_some_and(|gap| gap.is_touching()) {
            return text!["get away, off the table"];
        } else if board.carcass_lies_free() && there.base.touches(&board.carcass()) {
            return text!["seize the carcass"];
        } else if !touched.is_empty() {
            return text!["charge ", self.list(&touched)];
        }
        let gains = |has: &dyn Fn(&Piece) -> bool| has(&there) && !has(&board[id]);
        let threat = self.foes(id).least_by(|&foe| board[foe].at().distance(from));
        if board.goal() == Goal::WateringHole && gains(&|piece| board.is_at_the_water(piece)) {
            return text!["reach the water"];
        } else if threat.is_some_and(|foe| gains(&|piece| board.is_screened(&board[foe], piece))) {
            return text!["get behind the rocks"];
        }
        let prize = match board.goal() {
            Goal::WateringHole => Some(Landmark::new(text!["the watering hole"], board.pool().at)),
            _ => board.carcass_lies_free().then(|| Landmark::new(text!["the carcass"], board.carcass().at)),
        };
        let way_out = if there.carrying { "home" } else { "the far edge" };
        let exit = board.way_out_at(&there, from.x).map(|at| Landmark::new(text![way_out], at));
        let manoeuvre = Manoeuvre {
            side: there.side.unwrap_or_default(),
            from: from.into(),
            to: to.into(),
            enemies: self.foes(id).map(|foe| Landmark::new(text![self.who(foe)], board[foe].at())).collect(),
            goals: prize.into_iter().chain(exit).collect(),
            ground: entering(&board.game.scenario.terrain, [from, to], |kind| match kind {
                TerrainKind::Woods => Some("take cover in"),
                TerrainKind::Hill => Some("climb"),
                TerrainKind::Swamp => Some("wade into"),
                TerrainKind::Rocks => None,
            }),
        };
        manoeuvre.in_words().unwrap_or_else(|| text!["shuffle a little"])
    }

    /// "into contact with Ugg", "into the swamp", "away from Ugg".
    fn knock(self, victim: PieceId, to: Point) -> Text {
        let (board, from) = (self.board, self.board[victim].at());
        let touched: Vec<_> =
            board.touching(&board[victim].moved_to(to)).filter(|&foe| self.sees(foe)).collect();
        if !touched.is_empty() {
            return text!["into contact with ", self.list(&touched)];
        }
        let into = |kind| Some(if kind == TerrainKind::Hill { "onto" } else { "into" });
        let by_a_foe = self.foes(victim).least_by(|&foe| board[foe].at().distance(from)).map(|foe| {
            let is_nearer = board[foe].at().distance(to) < board[foe].at().distance(from);
            text![if is_nearer { "toward " } else { "away from " }, self.who(foe)]
        });
        entering(&board.game.scenario.terrain, [from, to], into)
            .or(by_a_foe)
            .unwrap_or_else(|| text!["aside"])
    }

    /// All on the table whom the viewer can see, and who are not of a piece's own kind.
    pub(super) fn foes(self, id: PieceId) -> impl Iterator<Item = PieceId> {
        let board = self.board;
        let is_a_foe = move |&other: &PieceId| board[other].stands() && board[other].side != board[id].side;
        board.state.ids().filter(is_a_foe).filter(move |&foe| self.sees(foe))
    }

    /// "on the left", as a piece's own tribe sees it.
    pub(super) fn wing(self, id: PieceId, at: Point) -> &'static str {
        let side = self.board.state.pieces.get(id.index()).and_then(|piece| piece.side);
        wing(self.board.game.table.max.x, side.unwrap_or_default(), at)
    }

    /// A place, measured from the nearer tribe's edge and from that tribe's left.
    pub(super) fn whereabouts(self, at: Point) -> Text {
        let far = self.board.game.table.max;
        let (side, at) = if at.y <= far.y / 2.0 { (Side::First, at) } else { (Side::Second, far - at) };
        text![about(at.y), " from ", self.tribe(side), "'s edge and ", about(at.x), " from its left"]
    }
}

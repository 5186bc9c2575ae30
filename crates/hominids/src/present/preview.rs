//! What a selected piece can do: its reach, its range and its targets, with exact odds.

use engine::{
    Cited, Text, counted, length,
    odds::{Exact, fraction},
    text,
};
use geometry::{Gap, Inches};
use serde::{Deserialize, Serialize};
use tabletop::{Nothing, Placement, Refused};
use ts_rs::TS;

use crate::{Action, Ask, Phase, Piece, PieceId, Refusal, Status, View, state::Due};

const MOST_RITES: usize = 60;

pub type Query = tabletop::Query<PieceId, Nothing, OwnQuery>;
pub type Preview = tabletop::Preview<PieceId, Action, OwnPreview, Nothing>;
pub type Move = tabletop::Move<PieceId, Action, Nothing>;
/// Its odds are "Hit" and "Kill" for a lob, and "Win", "Kill" and "Killed" for a scrap.
pub type Target = tabletop::Target<PieceId, Action>;

/// This game has none.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type")]
pub enum OwnQuery {}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct OwnPreview {
    /// For `select`. The innermost comes first.
    pub rings: Vec<Ring>,
}

/// A circle round the selected piece's centre. A lob at a base that it touches or encloses hits on
/// `needs` or more, before terrain.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Ring {
    pub radius: Inches,
    pub needs: u8,
    pub chance: Exact,
}

impl View<'_> {
    pub(super) fn preview(self, query: &Query) -> Preview {
        let answer = match *query {
            Query::Select { piece, .. } => self.known(piece).map(|()| self.selection(piece)),
            Query::Drag { piece, to, .. } => self.known(piece).and_then(|()| self.drag(piece, to)),
            Query::Aim { piece, target, .. } => self.aim(piece, target),
            Query::Deployment => self.deployment(),
            Query::Special(ref order) => {
                let explain = |refusal: &Refusal| self.explain(refusal);
                Ok(language::present::preview(self.board.game, &self.as_known(), self.seat(), order, explain))
            }
            Query::Own(never) => match never {},
        };
        answer.unwrap_or_else(|refusal| Preview::refusing(self.refused(refusal)))
    }

    /// A piece that is on the table where the viewer can see it, or is about to be.
    fn known(self, id: PieceId) -> Result<(), Refusal> {
        match self.board.state.pieces.get(id.index()).ok_or(Refusal::NoSuchPiece)?.status {
            Status::Standing | Status::Waiting if self.sees(id) => Ok(()),
            _ => Err(Refusal::NotOnTable(id)),
        }
    }

    pub(super) fn refused(self, refusal: Refusal) -> Refused {
        Refused { text: self.explain(&refusal), rule: refusal.rule(), at: refusal.place() }
    }

    fn selection(self, id: PieceId) -> Preview {
        let (board, piece) = (self.board, &self.board[id]);
        let mut preview = Preview::saying(self.condition(id));
        self.show_moves(id, &mut preview);
        let knocked = matches!(board.state.due, Due::Knock { blow, .. } if blow.victim == id);
        if let (Some(side), true) = (piece.side, piece.stands() && !knocked) {
            preview.own.rings = if board.may_lob(piece) { self.rings(id) } else { Vec::new() };
            let scrapping = board.state.phase == Phase::Scrap && side == board.state.go;
            let mut foes = match scrapping {
                true => board.touching(piece).collect(),
                false if board.may_lob(piece) => board.state.roster.foes_of(side).to_vec(),
                false => Vec::new(),
            };
            foes.sort_by(|&a, &b| piece.base.gap(&board[a].base).total_cmp(&piece.base.gap(&board[b].base)));
            let target = |foe| match scrapping {
                true => self.scrap_target(id, foe),
                false => self.lob_target(id, foe),
            };
            preview.targets = foes.into_iter().map(target).collect();
            preview.targets.extend(self.rites(id).take(MOST_RITES));
        }
        preview
    }

    /// "Ugg: 2 Rage, 1 wound. Rushes 7″. Lobs up to 16″."
    fn condition(self, id: PieceId) -> Text {
        let (board, piece) = (self.board, &self.board[id]);
        let rush = match (piece.crippled, piece.side) {
            (true, _) => text![" Crippled."],
            (_, None) => Text::default(),
            _ => text![" Rushes ", length(board.allowance(piece)), "."],
        };
        let range = length(board.longest_lob(piece).0.max(0.0));
        let lob = board.may_lob(piece).then(|| text![" Lobs up to ", range, "."]);
        text![self.who(id), ": ", piece.rage, " Rage, ", counted(piece.wounds, "wound"), ".", rush, lob]
    }

    fn rings(self, id: PieceId) -> Vec<Ring> {
        let (board, piece, faces) = (self.board, &self.board[id], self.board.rules().lob_die);
        let carries = (1..=faces)
            .filter(|&die| !board.fumbles(die))
            .map(|die| (die, board.carry(die, board.arm(piece))));
        let ring = |(needs, carry)| Ring {
            radius: piece.base.radius + carry,
            needs,
            chance: Exact::from(&fraction(i64::from(faces - needs) + 1, faces.into())),
        };
        carries.filter(|(_, carry)| carry.0 >= 0.0).map(ring).collect()
    }

    fn aim(self, id: PieceId, target: PieceId) -> Result<Preview, Refusal> {
        let board = self.board;
        self.known(id).and(self.known(target))?;
        let rites: Vec<_> = self.rites(id).filter(|rite| rite.piece == target).collect();
        if let Some(first) = rites.first() {
            return Ok(Preview { targets: rites.clone(), ..Preview::aiming_at(first.clone()) });
        }
        board.foe(board.on_table(id)?, target)?;
        let target = match (board.state.phase, board[id].side == Some(board.state.go)) {
            (Phase::Rush, true) => return self.drag(id, board[target].at()),
            (Phase::Scrap, true) => self.scrap_target(id, target),
            _ => board.check_may_lob(id).map(|()| self.lob_target(id, target))?,
        };
        Ok(Preview::aiming_at(target))
    }

    /// A target with the action, if the viewer may send it, or else why not, if that is worth saying.
    fn target(self, id: PieceId, target: PieceId, action: Action, asked: bool) -> Target {
        Target {
            refusal: asked.then(|| self.board.check(&action).err()).flatten().map(|why| self.refused(why)),
            action: self.allowed(action),
            ..Target::new(target, self.board[id].base.gap(&self.board[target].base), Text::default())
        }
    }

    fn is_asked(self, id: PieceId, ask: Ask) -> bool {
        self.ask() == Some(ask) && self.board[id].side == self.viewer.side()
    }

    fn lob_target(self, id: PieceId, foe: PieceId) -> Target {
        let (board, thrower, victim) = (self.board, &self.board[id], &self.board[foe]);
        let mut target =
            self.target(id, foe, Action::Lob { piece: id, target: foe }, self.is_asked(id, Ask::Lob));
        target.text = text!["Lob at ", self.who(foe), ", ", length(target.distance), ": "];
        if let Err(why) = board.check_throw(thrower, victim) {
            target.text.push(match why {
                Refusal::RocksInTheWay(_) => "blocked",
                Refusal::Special(_) => "not allowed",
                _ => "out of range",
            });
            target.refusal = Some(self.refused(why));
            return target;
        }
        let needs = board.lob_needs(thrower, victim);
        target.text.push(text!["hits on ", needs, (needs < Some(board.rules().lob_die)).then_some("+")]);
        target.with_odds(["Hit", "Kill"], board.lob_odds(id, foe).into_iter().flatten())
    }

    /// What a shaman can do instead of its lob, each aimed at the friend who gains by it.
    fn rites(self, id: PieceId) -> impl Iterator<Item = Target> {
        let board = self.board;
        let may = self.is_asked(id, Ask::Lob) && self.is_ready(id);
        board.rites(id).filter(move |_| may).filter_map(move |rite| {
            let aimed = |friend, text| Target { text, ..self.target(id, friend, rite.clone(), true) };
            match rite {
                Action::Heal { target, .. } => {
                    let heals = fraction(board.healing_faces().into(), board.rules().heal_die.into());
                    Some(aimed(target, text!["Heal ", self.who(target)]).with_odds(["Heal"], [heals]))
                }
                Action::Channel { from, to, .. } => {
                    let fatal = board.dies_of_wounds(&Piece { rage: board[from].rage - 1, ..board[from] });
                    let warning = fatal.then(|| text![", which kills ", self.who(from)]);
                    Some(aimed(to, text!["Move Rage from ", self.who(from), " to ", self.who(to), warning]))
                }
                _ => None,
            }
        })
    }

    pub(super) fn scrap_target(self, id: PieceId, foe: PieceId) -> Target {
        let (board, action) = (self.board, Action::Scrap { piece: id, target: foe });
        let mut target = self.target(id, foe, action, self.is_asked(id, Ask::Scrap));
        let edge = match board.edge(&board[id], &board[foe]) {
            0 => text!["evenly matched"],
            edge => text![edge.abs(), if edge > 0 { " ahead" } else { " behind" }, " before the dice"],
        };
        target.text = text!["Scrap with ", self.who(foe), ": ", edge];
        target.with_odds(["Win", "Kill", "Killed"], board.scrap_odds(id, foe).into_iter().flatten())
    }

    fn deployment(self) -> Result<Preview, Refusal> {
        let (board, side) = (self.board, self.board.state.go);
        let action = self.allowed(Action::DeployAll).ok_or(Refusal::WrongPhase(board.state.phase))?;
        let mut trial = self.as_known();
        board.game.board_mut(&mut trial, &mut ()).deploy_all(side);
        let placed = board.waiting(side).filter(|&id| trial[id].stands());
        let placements = placed.map(|piece| Placement { piece, pose: trial[piece].at().into() }).collect();
        Ok(Preview { placements, action: Some(action.clone()), ..Preview::saying(self.describe(&action)) })
    }
}

//! C3: the umpire may move a piece or change what it carries. The rules of the table still hold.

use engine::Sink;

use super::{Board, BoardMut, Refusal};
use crate::state::Due;
use crate::{Death, Edit, Event, PieceId, Status};

impl Edit {
    pub(crate) fn piece(&self) -> PieceId {
        let (Edit::Move { piece, .. }
        | Edit::Rage { piece, .. }
        | Edit::Wounds { piece, .. }
        | Edit::Crippled { piece, .. }
        | Edit::Remove { piece }) = self;
        *piece
    }
}

impl Board<'_> {
    fn check_edit(self, edit: &Edit) -> Result<(), Refusal> {
        let id = edit.piece();
        let piece = self.state.pieces.get(id.index()).ok_or(Refusal::NoSuchPiece)?;
        match *edit {
            Edit::Move { .. } if self.dies_of_wounds(piece) => Err(Refusal::WouldDie(id)),
            Edit::Move { to, .. } => self.check_room(&piece.moved_to(to)),
            Edit::Rage { rage: 1.., .. } if piece.side.is_none() => Err(Refusal::CreaturesHaveNoRage),
            // The fallen may be healed, so that they can be stood up again.
            Edit::Rage { .. } | Edit::Wounds { .. } if piece.status == Status::Fallen => Ok(()),
            _ => self.on_table(id).map(drop),
        }
    }

    /// Whether the die or the knock that is due has lost one of its pieces.
    pub(super) fn has_lost_a_piece(self) -> bool {
        match self.state.due {
            Due::LobDie { piece, target }
            | Due::ScrapDie { piece, target, .. }
            | Due::HealDie { piece, target }
            | Due::ShotDie { piece, target }
            | Due::PaceDie { piece, target } => !self[piece].stands() || !self[target].stands(),
            Due::DamageDie { blow, .. } | Due::RageDie { blow, .. } | Due::Knock { blow, .. } => {
                !self[blow.victim].stands()
            }
            Due::Scatter { piece } => self[piece].status != Status::Waiting,
            _ => false,
        }
    }

    /// Whether it is still wanted after an edit. Some are asked for afresh.
    fn pending_holds(self) -> bool {
        use Due::*;
        !self.has_lost_a_piece()
            && !matches!(
                self.state.due,
                CallDie | QuarryDie { .. } | ArrivalDie | Scatter { .. } | Decision | Over { .. }
            )
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn edit(&mut self, edit: &Edit) -> Result<(), Refusal> {
        self.board().check_edit(edit)?;
        let id = edit.piece();
        let hidden_by =
            self.state[id].side.filter(|_| self.state[id].hidden && matches!(edit, Edit::Move { .. }));
        self.tell(|| Event::Edited { edit: edit.clone(), hidden_by });
        match *edit {
            Edit::Move { to, .. } if self.state[id].stands() => self.state[id].base.at = to,
            Edit::Move { to, .. } => self.put_down(id, to),
            Edit::Rage { rage, .. } => self.state[id].rage = rage,
            Edit::Wounds { wounds, .. } => self.state[id].wounds = wounds,
            Edit::Crippled { crippled, .. } => self.state[id].crippled = crippled,
            Edit::Remove { .. } => self.fall(id, None, Death::Removed),
        }
        self.die_if_calm(id, None);
        self.spot();
        self.look_again();
        if !self.board().pending_holds() {
            self.carry_on();
        } else {
            self.ends_at_once();
        }
        Ok(())
    }
}

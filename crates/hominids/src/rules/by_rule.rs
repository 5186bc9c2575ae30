//! What special rules can do to the pieces and to the order of play. Each leaves the table as the rules of the table
//! would have it, and does nothing where it makes no sense.

use engine::{Key, Side, Sink};
use geometry::Point;
use indexmap::IndexMap;
use language::Memory;

use super::{Board, BoardMut};
use crate::state::Due;
use crate::{Death, Event, Phase, PieceId, RageCause, Status};

impl Board<'_> {
    /// Which row of the roles or the creatures a piece is.
    pub(crate) fn row_in<Row>(self, id: PieceId, table: &IndexMap<Key, Row>, is_hominid: bool) -> Option<u8> {
        let key =
            self.game.profile(&self[id]).key.as_ref().filter(|_| self[id].side.is_some() == is_hominid)?;
        table.get_index_of(key).map(|row| row as u8)
    }

    pub(crate) fn faction_of(self, id: PieceId) -> Option<u8> {
        self.rules()
            .factions
            .get_index_of(&self.game.scenario.sides[self[id].side?].faction)
            .map(|row| row as u8)
    }

    pub(super) fn is_in_play(self, id: PieceId) -> bool {
        self[id].stands() && self[id].side == self.go()
    }

    pub(super) fn carcass_in_sight(self) -> Option<Point> {
        self.carrier().is_none_or(|carrier| !self[carrier].hidden).then(|| self.carcass().at)
    }

    /// Whether the phase must wait for a special action. One in hiding always might have one.
    #[inline]
    pub(crate) fn awaits_a_special_action(self) -> bool {
        self.game.program.has_actions() && self.someone_might_act()
    }

    #[cold]
    #[inline(never)]
    fn someone_might_act(self) -> bool {
        let might_act = |id: PieceId| {
            self[id].hidden || language::orders::has_an_action(self.game, self.state, id.0.into())
        };
        self.standing(self.state.go).any(might_act)
    }

    /// A special rule's order, or anything at all while a rule is waiting.
    #[cold]
    #[inline(never)]
    pub(super) fn check_order(self, action: &crate::Action) -> Result<(), super::Refusal> {
        match action {
            crate::Action::Special(order) => language::orders::check(self.game, self.state, order).map(drop),
            _ => language::orders::check_nothing_asked(self.game, self.state),
        }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// The rule itself tells of this, and of Rage.
    pub(super) fn wounds_by_rule(&mut self, id: PieceId, wounds: u8) {
        self.game.board_mut(self.state, &mut ()).set_wounds(id, wounds);
    }

    pub(super) fn rage_by_rule(&mut self, id: PieceId, rage: u16) {
        if self.state[id].side.is_some() {
            self.game.board_mut(self.state, &mut ()).set_rage(id, rage, RageCause::Enrage);
        }
    }

    pub(super) fn put_by_rule(&mut self, id: PieceId, wish: Point) {
        let (board, piece) = (self.board(), self.state[id]);
        let free =
            board.free_place(id, self.game.table.nearest(wish), self.game.table, board.state.roster.all());
        match (piece.status, free) {
            (Status::Standing, Some(to)) => {
                self.reveal(id);
                self.state[id].base.at = to;
                self.tell(|| Event::Moved { piece: id, from: Some(piece.at()), to });
            }
            (Status::Waiting, Some(to)) => {
                self.state[id].hidden = false;
                self.put_down(id, to);
                self.tell(|| Event::Moved { piece: id, from: None, to });
            }
            _ => {}
        }
    }

    pub(super) fn take_up(&mut self, id: PieceId) {
        let is_yet_to_deploy = |side| {
            self.state.phase == crate::Phase::Deploy && (side == self.state.go || side == Side::Second)
        };
        if self.state[id].stands() && self.state[id].side.is_some_and(is_yet_to_deploy) {
            self.take_off(id, Status::Waiting);
        }
    }

    pub(super) fn push_by_rule(&mut self, id: PieceId, toward: Point) {
        if self.state[id].stands() {
            self.reveal(id);
            let (from, to) = (self.state[id].at(), self.shove(id, toward));
            if from != to {
                self.tell(|| Event::Moved { piece: id, from: Some(from), to });
            }
        }
    }

    pub(super) fn rush_by_rule(&mut self, id: PieceId, to: Point) {
        let piece = self.state[id];
        if piece.stands()
            && self.board().obstacle_at(id, to, self.state.roster.known_to(piece.side)).is_none()
        {
            self.run(id, &[], to);
        }
    }

    pub(super) fn remove_by_rule(&mut self, id: PieceId) {
        if matches!(self.state[id].status, Status::Standing | Status::Waiting) {
            self.fall(id, None, Death::Killed);
        }
    }

    pub(super) fn bring_back(&mut self, id: PieceId, wish: Point) {
        let piece = self.state[id];
        if piece.status == Status::Fallen {
            self.state[id] = self.game.fresh(id, piece.profile, piece.side);
            self.put_by_rule(id, wish);
            if !self.state[id].stands() {
                self.state[id] = piece;
            }
        }
    }

    pub(super) fn set_spent(&mut self, id: PieceId, is_spent: bool) {
        match (self.board().is_in_play(id), self.state.phase, is_spent) {
            (true, Phase::Lob | Phase::Rush, true) => self.spend(id),
            (true, Phase::Lob | Phase::Rush, false) => {
                self.state.spent.remove(self.game.place(self.state.go, id))
            }
            _ => {}
        }
    }

    pub(super) fn if_both_stand(&mut self, [one, other]: [PieceId; 2], then: impl FnOnce(&mut Self)) {
        if one != other && self.state[one].stands() && self.state[other].stands() {
            self.reveal(one);
            self.reveal(other);
            then(self);
        }
    }

    /// Cuts short any go that is being played, unless it is not yet time for goes, or no longer.
    pub(super) fn if_between_goes(&mut self, then: impl FnOnce(&mut Self)) {
        if !matches!(self.state.phase, Phase::Deploy | Phase::Creatures | Phase::Arrival)
            && !self.state.is_time_up
        {
            self.between_goes();
            then(self);
        }
    }

    pub(super) fn go_by_rule(&mut self, side: Side) {
        if self.state.phase == Phase::Between {
            self.if_between_goes(|board| board.begin_go(side));
        }
    }

    pub(super) fn activate(&mut self, id: PieceId) {
        let (piece, turn) = (self.state[id], self.state.turn);
        if self.state.phase == Phase::Between && piece.stands() && piece.side.is_some() {
            self.if_between_goes(|board| {
                board.tell(|| Event::Began { turn, side: piece.side });
                board.state.go = piece.side.unwrap_or_default();
                board.a_go_begins();
                board.act_alone(id, Phase::Lob);
            });
        }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn carry_out(&mut self, order: &language::Order) {
        if let Ok(allowed) = language::orders::check(self.game, self.state, order) {
            language::play::execute(self.game, self.state, allowed, self.events);
        }
    }

    /// Takes stock, unless play is held, and gives whether rules must run before the game goes on.
    #[cold]
    #[inline(never)]
    pub(super) fn yields_to_rules(&mut self) -> bool {
        if self.state.special.as_deref().is_some_and(Memory::holds_play) {
            return true;
        }
        if self.game.eventful {
            self.take_stock();
        }
        self.after_a_rule();
        self.state.special.as_deref().is_some_and(Memory::has_work)
    }

    /// After anything that a rule did: some may die or be seen, and a die may no longer be wanted.
    pub(crate) fn after_a_rule(&mut self) {
        self.state.ids().for_each(|id| self.die_if_calm(id, None));
        self.spot();
        self.look_again();
        if self.board().has_lost_a_piece() {
            self.state.due = Due::Decision;
        }
    }
}

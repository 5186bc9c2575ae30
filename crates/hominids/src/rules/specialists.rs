//! H14: what a shaman does instead of lobbing, and what a totem does for those near it.

use engine::Sink;
use geometry::Inches;

use super::{Board, BoardMut, Refusal};
use crate::{Action, Event, Piece, PieceId, RageCause, state::Due};

impl<'a> Board<'a> {
    /// The shaman and its friends within `reach`. Ruling: it can do nothing for another that is in hiding.
    fn flock(self, id: PieceId, reach: Inches) -> impl Iterator<Item = PieceId> + Clone + use<'a> {
        let near = move |&friend: &PieceId| {
            friend == id
                || !self[friend].hidden && self[id].is_within((reach + Inches::TOLERANCE).0, &self[friend])
        };
        self.standing(self[id].side.unwrap_or_default()).filter(move |friend| reach.0 > 0.0 && near(friend))
    }

    /// All that a hominid could do instead of lobbing.
    pub fn rites(self, piece: PieceId) -> impl Iterator<Item = Action> + use<'a> {
        let profile = self.game.profile(&self[piece]);
        let wounded = self.flock(piece, profile.heals_within).filter(move |&id| self[id].wounds > 0);
        let flock = self.flock(piece, profile.moves_rage_within);
        let channels = flock.clone().filter(move |&id| self[id].rage > 0).flat_map(move |from| {
            flock.clone().filter(move |&to| to != from).map(move |to| Action::Channel { piece, from, to })
        });
        wounded.map(move |target| Action::Heal { piece, target }).chain(channels)
    }

    fn check_rite(
        self,
        id: PieceId,
        friends: &[PieceId],
        reach: fn(&crate::setup::Profile) -> Inches,
    ) -> Result<(), Refusal> {
        let reach = reach(self.game.profile(self.own(id)?));
        if reach.0 <= 0.0 {
            return Err(Refusal::NoShaman(id));
        }
        if self.has_acted(id) {
            return Err(Refusal::AlreadyLobbed(id));
        }
        friends.iter().try_for_each(|&friend| {
            self.on_table(friend)?;
            let near = self.flock(id, reach).any(|each| each == friend);
            if near { Ok(()) } else { Err(Refusal::NotInFlock { friend, reach }) }
        })
    }

    pub(super) fn check_channel(self, id: PieceId, from: PieceId, to: PieceId) -> Result<(), Refusal> {
        self.check_rite(id, &[from, to], |profile| profile.moves_rage_within)?;
        if self[from].rage > 0 && from != to { Ok(()) } else { Err(Refusal::NoRageToMove(from)) }
    }

    pub(super) fn check_heal(self, id: PieceId, target: PieceId) -> Result<(), Refusal> {
        self.check_rite(id, &[target], |profile| profile.heals_within)?;
        if self[target].wounds > 0 { Ok(()) } else { Err(Refusal::Unhurt(target)) }
    }

    pub fn heals(self, die: u8) -> bool {
        die >= self.rules().heals_on
    }

    /// Whether a totem is near. Ruling: it does nothing for its own carrier, nor in or for one in hiding.
    pub fn is_under_a_totem(self, id: PieceId, piece: &Piece) -> bool {
        let shelters = |&bearer: &PieceId| {
            let reach = self.game.profile(&self[bearer]).keeps_rage_within;
            reach.0 > 0.0 && bearer != id && self[bearer].is_within((reach + Inches::TOLERANCE).0, piece)
        };
        !piece.hidden && piece.side.is_some_and(|side| self.state.roster.tribe(side).iter().any(shelters))
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Taking a friend's last token may be the death of it (H9).
    pub(super) fn channel(&mut self, piece: PieceId, from: PieceId, to: PieceId) {
        self.spend(piece);
        self.reveal(piece);
        self.tell(|| Event::Channelled { piece, from, to });
        self.set_rage(from, self.state[from].rage - 1, RageCause::Shaman);
        self.gain_rage(to, 1, RageCause::Shaman);
        self.die_if_calm(from, None);
        self.look_again();
    }

    pub(super) fn chant(&mut self, piece: PieceId, target: PieceId) {
        self.spend(piece);
        self.reveal(piece);
        self.state.due = Due::HealDie { piece, target };
    }

    pub(super) fn heal_die(&mut self, piece: PieceId, target: PieceId, die: u8) {
        let healed = self.board().heals(die);
        self.tell(|| Event::Chanted { piece, target, die, healed });
        self.set_wounds(target, self.state[target].wounds.saturating_sub(healed.into()));
        self.carry_on();
    }
}

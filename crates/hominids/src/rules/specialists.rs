//! H14: what a shaman does instead of lobbing, what a totem does for those near it, and cheating death.

use engine::{Sink, require};
use geometry::Inches;

use super::{Board, BoardMut, Refusal};
use crate::state::Due;
use crate::{Action, DamageRow, Event, Piece, PieceId, RageCause};

impl<'a> Board<'a> {
    /// The shaman and its friends within `reach`. Ruling: it can do nothing for another that is in hiding.
    fn flock(self, id: PieceId, reach: Inches) -> impl Iterator<Item = PieceId> + Clone + use<'a> {
        let near = move |&friend: &PieceId| {
            friend == id || !self[friend].hidden && self[id].reaches(reach, &self[friend])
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

    #[inline]
    pub(super) fn has_a_rite(self, id: PieceId) -> bool {
        self.game.profile(&self[id]).has_rites() && self.rites(id).next().is_some()
    }

    fn check_rite(
        self,
        id: PieceId,
        friends: &[PieceId],
        reach: fn(&crate::setup::Profile) -> Inches,
    ) -> Result<(), Refusal> {
        let reach = reach(self.game.profile(self.own(id)?));
        require(reach.0 > 0.0, Refusal::NoShaman(id))?;
        require(!self.has_acted(id), Refusal::AlreadyLobbed(id))?;
        friends.iter().try_for_each(|&friend| {
            self.on_table(friend)?;
            require(self.flock(id, reach).any(|each| each == friend), Refusal::NotInFlock { friend, reach })
        })
    }

    pub(super) fn check_channel(self, id: PieceId, from: PieceId, to: PieceId) -> Result<(), Refusal> {
        self.check_rite(id, &[from, to], |profile| profile.moves_rage_within)?;
        require(self[from].rage > 0 && from != to, Refusal::NoRageToMove(from))
    }

    pub(super) fn check_heal(self, id: PieceId, target: PieceId) -> Result<(), Refusal> {
        self.check_rite(id, &[target], |profile| profile.heals_within)?;
        require(self[target].wounds > 0, Refusal::Unhurt(target))
    }

    fn heals(self, die: u8) -> bool {
        die >= self.rules().heals_on
    }

    pub fn healing_faces(self) -> u8 {
        (1..=self.rules().heal_die).filter(|&die| self.heals(die)).count() as u8
    }

    /// H14: a totem helps friends within its reach.
    /// Ruling: it does nothing for its own carrier, nor in hiding, nor for one in hiding.
    pub fn totem_covers(self, carrier: &Piece, friend: &Piece) -> bool {
        let reach = self.game.profile(carrier).keeps_rage_within;
        reach.0 > 0.0
            && carrier.id != friend.id
            && !carrier.hidden
            && !friend.hidden
            && carrier.reaches(reach, friend)
    }

    /// Ruling: a totem does nothing once its carrier is dead.
    pub fn is_under_a_totem(self, piece: &Piece) -> bool {
        let covers = |&carrier: &PieceId| self.totem_covers(&self[carrier], piece);
        piece.side.is_some_and(|side| self.state.roster.tribe(side).iter().any(covers))
    }

    /// H14: when it would lose all its Rage, a friend of a totem keeps up to 1.
    pub(super) fn rage_kept(self, id: PieceId) -> u16 {
        let piece = &self[id];
        let keeps_some = piece.rage > 0 && self.is_under_a_totem(piece);
        if keeps_some { piece.rage.min(self.rules().totem_rage.into()) } else { 0 }
    }

    /// H14: it may cheat death so many times, but not against a Brutality.
    pub(super) fn cheats_death(self, victim: &Piece, result: &DamageRow) -> bool {
        victim.deaths_cheated < self.game.profile(victim).cheats_death && !result.calms_allies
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

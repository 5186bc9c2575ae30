//! H4: every hominid may throw a rock at one enemy.

use engine::{Sink, require};
use geometry::{Gap, Inches, Segment};

use super::{Board, BoardMut, Refusal, special};
use crate::state::{Blow, Due};
use crate::{Event, LobSum, Piece, PieceId};

impl Board<'_> {
    /// H4: the rock hits if it carries as far as the target, unless the die is a fumble.
    #[inline]
    pub fn lob_hits(self, thrower: &Piece, target: &Piece, die: u8) -> bool {
        let hits =
            !self.fumbles(die) && thrower.reaches(self.carry(die, self.lob_bonus(thrower, target)), target);
        special::lob_hits(self.game, self.state, thrower.id, target.id, die, hits)
    }

    /// H4: a natural 1 misses, whatever the total.
    #[inline]
    pub fn fumbles(self, die: u8) -> bool {
        die <= self.rules().lob_fumble
    }

    /// H4: a rock carries 2" for each point of the total.
    #[inline]
    pub fn carry(self, die: u8, bonus: i32) -> Inches {
        self.rules().lob_per_pip * f64::from(i32::from(die) + bonus)
    }

    /// H4: a thrower adds 1 for each Rage token, and its traits (H14, H15). Ruling: wounds do not spoil a throw.
    #[inline]
    pub fn arm(self, thrower: &Piece) -> i32 {
        i32::from(thrower.rage) * i32::from(self.rules().lob_per_rage) + self.game.profile(thrower).lob_bonus
    }

    /// H11: a hill adds to that, and woods take from it.
    #[inline]
    pub fn lob_bonus(self, thrower: &Piece, target: &Piece) -> i32 {
        let usual = self.arm(thrower) + self.high_ground(thrower, target) - self.cover(target);
        special::lob_bonus(self.game, self.state, thrower.id, target.id, usual)
    }

    /// The least roll that hits, if any does.
    pub fn lob_needs(self, thrower: &Piece, target: &Piece) -> Option<u8> {
        (1..=self.rules().lob_die).find(|&die| self.lob_hits(thrower, target, die))
    }

    /// How far its best roll carries over open ground.
    #[inline]
    pub fn longest_lob(self, thrower: &Piece) -> Inches {
        self.carry(self.rules().lob_die, self.arm(thrower))
    }

    /// Whether any roll could land. Ruling: rocks fly over hominids, and one that touches an enemy may throw.
    #[inline]
    pub fn can_hit(self, thrower: &Piece, target: &Piece) -> bool {
        // Which refusal it is makes no difference here, and the right one is dear to find.
        let usual = require(self.could_land(thrower, target), Refusal::AlwaysFumbles);
        special::may_lob_at(self.game, self.state, thrower.id, target.id, usual).is_ok()
    }

    #[inline]
    fn could_land(self, thrower: &Piece, target: &Piece) -> bool {
        self.lob_hits(thrower, target, self.rules().lob_die) && !self.is_screened(thrower, target)
    }

    /// A totem carrier never lobs (H14), nor does the carrier of the carcass (H17).
    #[inline]
    pub fn may_lob(self, thrower: &Piece) -> bool {
        self.check_arms(thrower).is_ok()
    }

    #[inline]
    fn check_arms(self, thrower: &Piece) -> Result<(), Refusal> {
        let usual = require(!thrower.carrying, Refusal::HandsFull(thrower.id))
            .and(require(self.game.profile(thrower).lobs, Refusal::CannotLob(thrower.id)));
        special::may_lob(self.game, self.state, thrower.id, usual)
    }

    /// Whether a hominid has an enemy to lob at, or a rite to do in place of that (H14).
    #[inline]
    pub fn has_a_lob(self, id: PieceId) -> bool {
        let thrower = &self[id];
        (self.may_lob(thrower) && self.can_hit_a_foe(thrower)) || self.has_a_rite(id)
    }

    /// H4: one rock each, at one enemy.
    #[inline]
    pub(super) fn check_lob(self, id: PieceId, target: PieceId) -> Result<(), Refusal> {
        let thrower = self.own(id)?;
        require(!self.has_acted(id), Refusal::AlreadyLobbed(id))?;
        self.check_may_lob(id)?;
        self.check_throw(thrower, self.foe(thrower, target)?)
    }

    #[inline]
    pub fn check_may_lob(self, id: PieceId) -> Result<(), Refusal> {
        self.check_arms(&self[id])
    }

    /// Ruling: a lob that no roll could land is not thrown.
    #[inline]
    pub fn check_throw(self, thrower: &Piece, target: &Piece) -> Result<(), Refusal> {
        if self.can_hit(thrower, target) { Ok(()) } else { self.refuse_throw(thrower, target) }
    }

    #[cold]
    fn refuse_throw(self, thrower: &Piece, target: &Piece) -> Result<(), Refusal> {
        let usual =
            if self.could_land(thrower, target) { Ok(()) } else { Err(self.why_no_throw(thrower, target)) };
        special::may_lob_at(self.game, self.state, thrower.id, target.id, usual)
    }

    #[cold]
    fn why_no_throw(self, thrower: &Piece, target: &Piece) -> Refusal {
        let rules = self.rules();
        match self.game.landscape.first_rocks(Segment::new(thrower.at(), target.at())) {
            Some(at) => Refusal::RocksInTheWay(at),
            None if self.fumbles(rules.lob_die) => Refusal::AlwaysFumbles,
            None => Refusal::OutOfRange {
                distance: thrower.base.gap(&target.base),
                carries: self.carry(rules.lob_die, self.lob_bonus(thrower, target)).max(Inches::ZERO),
            },
        }
    }

    fn lobbed(self, piece: PieceId, target: PieceId, die: u8, hit: bool) -> Event {
        let (thrower, victim, rules) = (&self[piece], &self[target], self.rules());
        let knack = self.game.profile(thrower).lob_bonus;
        let sum = LobSum {
            die,
            faces: rules.lob_die,
            rage: self.arm(thrower) - knack,
            knack,
            hill: self.high_ground(thrower, victim),
            woods: -self.cover(victim),
            special: self.lob_bonus(thrower, victim) - self.arm(thrower) - self.high_ground(thrower, victim)
                + self.cover(victim),
            carries: self.carry(die, self.lob_bonus(thrower, victim)).max(Inches::ZERO),
            fumbled: self.fumbles(die) && !hit,
        };
        let distance = thrower.base.gap(&victim.base);
        Event::Lobbed { piece, target, from: thrower.at(), to: victim.at(), distance, sum, hit }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Ruling: finish one lob before you choose the next.
    #[inline]
    pub fn lob(&mut self, piece: PieceId, target: PieceId) {
        self.spend(piece);
        self.reveal(piece);
        if !special::lob(self.game, self.state, piece, target) {
            self.throw_a_rock(piece, target);
        }
    }

    #[inline]
    pub(super) fn throw_a_rock(&mut self, piece: PieceId, target: PieceId) {
        self.state.due = Due::LobDie { piece, target };
    }

    /// H4: a target that is hit takes damage (H8).
    #[inline]
    pub(super) fn lob_lands(&mut self, piece: PieceId, target: PieceId, die: u8) {
        let hit = self.board().lob_hits(&self.state[piece], &self.state[target], die);
        self.tell_of(|board| board.lobbed(piece, target, die, hit));
        special::lob_lands(self.game, self.state, piece, target, hit);
        if hit { self.damage(Blow { victim: target, by: piece, lobbed: true }) } else { self.carry_on() }
    }
}

//! H4: each hominid may throw one rock at one enemy.

use engine::Sink;
use geometry::{Gap, Inches, Segment};

use super::{Board, BoardMut, Refusal};
use crate::{
    Event, LobSum, Piece, PieceId,
    state::{Blow, Due},
};

impl Board<'_> {
    /// What a thrower adds to its die wherever it throws. Ruling: wounds make no difference.
    #[inline]
    pub fn arm(self, thrower: &Piece) -> i32 {
        i32::from(thrower.rage) * i32::from(self.rules().lob_per_rage) + self.game.profile(thrower).lob_bonus
    }

    /// All that is added to the die of one lob.
    #[inline]
    pub fn lob_bonus(self, thrower: &Piece, target: &Piece) -> i32 {
        self.arm(thrower) + self.high_ground(thrower, target) - self.cover(target)
    }

    /// A rock carries twice the total.
    #[inline]
    pub fn carry(self, die: u8, bonus: i32) -> Inches {
        self.rules().lob_per_pip * f64::from(i32::from(die) + bonus)
    }

    /// It hits if it carries far enough, but a natural 1 always misses.
    #[inline]
    pub fn lob_hits(self, thrower: &Piece, target: &Piece, die: u8) -> bool {
        let carry = (self.carry(die, self.lob_bonus(thrower, target)) + Inches::TOLERANCE).0;
        (die > self.rules().lob_fumble) & (carry >= 0.0) & thrower.is_within(carry, target)
    }

    /// Whether any die could hit. Ruling: rocks arc over hominids, and one in contact may still lob.
    #[inline]
    pub fn can_hit(self, thrower: &Piece, target: &Piece) -> bool {
        self.lob_hits(thrower, target, self.rules().lob_die) && !self.is_screened(thrower, target)
    }

    #[inline]
    pub fn may_lob(self, thrower: &Piece) -> bool {
        self.game.profile(thrower).lobs & !thrower.carrying
    }

    /// Whether a hominid has anything to do in the Lob phase.
    #[inline]
    pub fn has_a_lob(self, id: PieceId) -> bool {
        let (thrower, foes) = (&self[id], self.state.roster.foes_of(self.state.go));
        // Most foes are beyond even its best throw from a hill, which is far cheaper to find than each lob's sum.
        let (rules, pieces) = (self.rules(), self.state.pieces());
        let farthest =
            self.carry(rules.lob_die, self.arm(thrower) + i32::from(rules.hill_bonus)) + Inches::TOLERANCE;
        let mut near =
            foes.iter().map(|foe| &pieces[foe.index()]).filter(|foe| thrower.is_within(farthest.0, foe));
        self.may_lob(thrower) && near.any(|foe| self.can_hit(thrower, foe))
            || self.game.profile(thrower).has_rites() && self.rites(id).next().is_some()
    }

    #[inline]
    pub fn check_may_lob(self, id: PieceId) -> Result<(), Refusal> {
        match &self[id] {
            thrower if self.may_lob(thrower) => Ok(()),
            Piece { carrying: true, .. } => Err(Refusal::HandsFull(id)),
            _ => Err(Refusal::CannotLob(id)),
        }
    }

    #[inline]
    pub(super) fn check_lob(self, id: PieceId, target: PieceId) -> Result<(), Refusal> {
        let thrower = self.own(id)?;
        if self.has_acted(id) {
            return Err(Refusal::AlreadyLobbed(id));
        }
        self.check_may_lob(id)?;
        self.check_throw(thrower, self.foe(thrower, target)?)
    }

    /// Ruling: a lob that no die could make is not thrown.
    #[inline]
    pub fn check_throw(self, thrower: &Piece, target: &Piece) -> Result<(), Refusal> {
        if self.can_hit(thrower, target) { Ok(()) } else { Err(self.why_no_throw(thrower, target)) }
    }

    #[cold]
    fn why_no_throw(self, thrower: &Piece, target: &Piece) -> Refusal {
        let rules = self.rules();
        match self.game.landscape.first_rocks(Segment::new(thrower.at(), target.at())) {
            Some(at) => Refusal::RocksInTheWay(at),
            None if rules.lob_fumble >= rules.lob_die => Refusal::AlwaysFumbles,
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
            carries: self.carry(die, self.lob_bonus(thrower, victim)).max(Inches::ZERO),
            fumbled: die <= rules.lob_fumble,
        };
        let distance = thrower.base.gap(&victim.base);
        Event::Lobbed { piece, target, from: thrower.at(), to: victim.at(), distance, sum, hit }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Ruling: each lob is settled before the next is declared.
    #[inline]
    pub fn lob(&mut self, piece: PieceId, target: PieceId) {
        self.spend(piece);
        self.reveal(piece);
        self.state.due = Due::LobDie { piece, target };
    }

    #[inline]
    pub(super) fn lob_lands(&mut self, piece: PieceId, target: PieceId, die: u8) {
        let hit = self.board().lob_hits(&self.state[piece], &self.state[target], die);
        if S::LISTENING {
            self.events.emit(self.board().lobbed(piece, target, die, hit));
        }
        if hit { self.damage(Blow { victim: target, by: piece, lobbed: true }) } else { self.carry_on() }
    }
}

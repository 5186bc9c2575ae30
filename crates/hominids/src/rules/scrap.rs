//! H6: hominids may fight the enemies that they touch, each pair once in a go.

use std::cmp::Ordering;

use engine::Sink;

use super::{Board, BoardMut, Refusal, special};
use crate::state::{Blow, Bout, Due};
use crate::{Event, ExtraScraps, Piece, PieceId, ScrapSum};

impl<'a> Board<'a> {
    /// H6: a fighter rolls a die, adds its Rage, and takes away its wounds and its scraps after the first.
    /// It also adds its traits (H14 to H16), and a hill (H11).
    #[inline]
    pub(super) fn scrap_sum(self, fighter: &Piece, other: &Piece, die: u8) -> ScrapSum {
        let rules = self.rules();
        let rage = i32::from(fighter.rage) * i32::from(rules.scrap_per_rage);
        let wounds = -i32::from(fighter.wounds) * i32::from(rules.scrap_per_wound);
        let outnumbered = -i32::from(fighter.extra_scraps) * i32::from(rules.extra_scrap_penalty);
        let (knack, hill) = (self.game.profile(fighter).scrap_bonus, self.high_ground(fighter, other));
        let usual = rage + wounds + outnumbered + knack + hill;
        let special = special::scrap_bonus(self.game, self.state, fighter.id, other.id, usual) - usual;
        let total = i32::from(die) + usual + special;
        ScrapSum { die, faces: rules.scrap_die, rage, wounds, outnumbered, knack, hill, special, total }
    }

    /// H6: whoever scores less takes damage. If they score the same nobody does, unless one wins ties (H15).
    #[inline]
    fn scrap_blow(
        self,
        attacker: PieceId,
        defender: PieceId,
        [attack, defence]: [ScrapSum; 2],
    ) -> Option<Blow> {
        match attack
            .total
            .cmp(&defence.total)
            .then_with(|| self.breaks_ties(&self[attacker], &self[defender]))
        {
            Ordering::Greater => Some(Blow { victim: defender, by: attacker, lobbed: false }),
            Ordering::Less => Some(Blow { victim: attacker, by: defender, lobbed: false }),
            Ordering::Equal => None,
        }
    }

    /// How far ahead a fighter is before the dice are rolled.
    #[inline]
    pub fn edge(self, fighter: &Piece, other: &Piece) -> i32 {
        self.scrap_sum(fighter, other, 0).total - self.scrap_sum(other, fighter, 0).total
    }

    /// H6: the two must touch, and each pair fights once in a go.
    #[inline]
    pub(super) fn check_scrap(self, piece: PieceId, target: PieceId) -> Result<(), Refusal> {
        self.foe(self.own(piece)?, target)?;
        self.check_will_fight(piece, target)?;
        match self.bout(piece, target) {
            Some(Bout { fought: false, .. }) => Ok(()),
            Some(Bout { fought: true, .. }) => Err(Refusal::AlreadyFought { piece, target }),
            None => Err(Refusal::NotTouching { piece, target }),
        }
    }

    /// Whether special rules leave it free to.
    #[inline]
    pub(super) fn check_will_fight(self, piece: PieceId, target: PieceId) -> Result<(), Refusal> {
        engine::require(self.state.special.is_none() || !self.has_acted(piece), Refusal::HasActed(piece))?;
        special::may_scrap(self.game, self.state, piece, target, Ok(()))
    }

    /// The enemies in plain sight that a piece touches.
    #[inline]
    pub fn touching(self, piece: &Piece) -> impl Iterator<Item = PieceId> + use<'a> {
        let piece = *piece;
        let others =
            piece.side.map_or(self.state.roster.known_to(None), |side| self.state.roster.foes_of(side));
        others
            .iter()
            .copied()
            .filter(move |&other| piece.touches(&self[other]) && self[other].side != piece.side)
    }

    /// The enemies beyond the first that touch a piece.
    pub fn extra_enemies(self, piece: &Piece) -> u8 {
        if piece.stands() { self.touching(piece).count().saturating_sub(1) as u8 } else { 0 }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn open_scraps(&mut self) {
        self.pair_off();
        self.count_the_engaged();
    }

    #[inline]
    pub fn scrap(&mut self, piece: PieceId, target: PieceId) {
        self.mark_fought(piece, target);
        if !special::scrap(self.game, self.state, piece, target) {
            self.fight(piece, target);
        }
    }

    #[inline]
    pub(super) fn fight(&mut self, piece: PieceId, target: PieceId) {
        self.state.due = Due::ScrapDie { piece, target, first: None };
    }

    /// H6: the attacker rolls, and then the defender.
    #[inline]
    pub(super) fn scrap_die(&mut self, piece: PieceId, target: PieceId, first: Option<u8>, die: u8) {
        match first {
            None => self.state.due = Due::ScrapDie { piece, target, first: Some(die) },
            Some(first) => self.settle_scrap(piece, target, [first, die]),
        }
    }

    /// H6: the loser takes damage (H8). If there is none, both roll again.
    #[inline]
    fn settle_scrap(&mut self, piece: PieceId, target: PieceId, dice: [u8; 2]) {
        let (board, attacker, defender) = (self.board(), &self.state[piece], &self.state[target]);
        let sums =
            [board.scrap_sum(attacker, defender, dice[0]), board.scrap_sum(defender, attacker, dice[1])];
        let blow = board.scrap_blow(piece, target, sums);
        self.tell(|| Event::Scrapped { piece, target, sums, winner: blow.map(|blow| blow.by) });
        match blow {
            Some(blow) => {
                self.count_the_fought([piece, target]);
                self.taint(piece, target);
                special::scrap_won(self.game, self.state, blow.by, blow.victim);
                self.damage(blow);
            }
            None => self.state.due = Due::ScrapDie { piece, target, first: None },
        }
    }

    /// Ruling: with "fought", count the scraps that it has been through in this phase, attacking or defending.
    #[inline]
    fn count_the_fought(&mut self, fighters: [PieceId; 2]) {
        if self.game.rules().extra_scraps == ExtraScraps::Fought {
            for id in fighters {
                self.state[id].extra_scraps = self.state[id].extra_scraps.saturating_add(1);
            }
        }
    }

    /// Ruling: with "engaged", count the enemies beyond the first that touched it as the phase began.
    #[inline]
    pub(super) fn count_the_engaged(&mut self) {
        if self.game.rules().extra_scraps == ExtraScraps::Engaged {
            for id in self.state.ids() {
                self.state[id].extra_scraps = self.board().extra_enemies(&self.state[id]);
            }
        }
    }

    /// Scraps are counted afresh in each phase.
    #[inline]
    pub(super) fn forget_scraps(&mut self) {
        self.state.bouts.clear();
        self.state.pieces.iter_mut().for_each(|piece| piece.extra_scraps = 0);
    }
}

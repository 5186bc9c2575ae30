//! H6: each hominid may fight each enemy that it touches, once a go.

use std::cmp::Ordering;

use engine::Sink;

use super::{Board, BoardMut, Refusal};
use crate::{
    Event, ExtraScraps, Piece, PieceId, ScrapSum,
    state::{Blow, Bout, Due},
};

impl<'a> Board<'a> {
    /// Each fighter rolls a die, adds its Rage, and takes away its wounds and its extra scraps.
    #[inline]
    pub fn scrap_sum(self, fighter: &Piece, hill: i32, die: u8) -> ScrapSum {
        let rules = self.rules();
        let rage = i32::from(fighter.rage) * i32::from(rules.scrap_per_rage);
        let wounds = -i32::from(fighter.wounds) * i32::from(rules.scrap_per_wound);
        let outnumbered = -i32::from(fighter.extra_scraps) * i32::from(rules.extra_scrap_penalty);
        let knack = self.game.profile(fighter).scrap_bonus;
        let total = i32::from(die) + rage + wounds + outnumbered + knack + hill;
        ScrapSum { die, faces: rules.scrap_die, rage, wounds, outnumbered, knack, hill, total }
    }

    /// What a fighter adds to its die wherever it stands.
    #[inline]
    pub fn might(self, fighter: &Piece) -> i32 {
        self.scrap_sum(fighter, 0, 0).total
    }

    /// How far ahead a fighter is before the dice are rolled.
    #[inline]
    pub fn edge(self, fighter: &Piece, other: &Piece) -> i32 {
        self.might(fighter) + self.high_ground(fighter, other)
            - self.might(other)
            - self.high_ground(other, fighter)
    }

    /// H15: who wins if the totals are equal. It is nobody if both or neither win ties.
    #[inline]
    pub fn breaks_ties(self, fighter: &Piece, other: &Piece) -> Ordering {
        self.game.profile(fighter).wins_ties.cmp(&self.game.profile(other).wins_ties)
    }

    /// The scraps that can still be fought, in file order.
    #[inline]
    pub(crate) fn unfought(self) -> impl Iterator<Item = &'a Bout> + Clone {
        self.state.bouts.iter().filter(|bout| !bout.fought)
    }

    #[inline]
    pub(super) fn check_scrap(self, piece: PieceId, target: PieceId) -> Result<(), Refusal> {
        self.foe(self.own(piece)?, target)?;
        match self.state.bouts.iter().find(|bout| (bout.piece, bout.target) == (piece, target)) {
            Some(Bout { fought: false, .. }) => Ok(()),
            Some(_) => Err(Refusal::AlreadyFought { piece, target }),
            None => Err(Refusal::NotTouching { piece, target }),
        }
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
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn open_scraps(&mut self) {
        self.pair_off();
        self.count_the_engaged();
    }

    /// Ruling: with "engaged", the enemies in contact are counted once, as the phase begins.
    #[inline]
    pub(super) fn count_the_engaged(&mut self) {
        if self.game.rules().extra_scraps == ExtraScraps::Engaged {
            for id in self.state.ids() {
                let (board, piece) = (self.board(), &self.state[id]);
                let enemies = if piece.stands() { board.touching(piece).count() } else { 0 };
                self.state[id].extra_scraps = enemies.saturating_sub(1) as u8;
            }
        }
    }

    /// Ruling: a pair that no longer touches does not fight, and contact made by a knock counts.
    pub(super) fn pair_off(&mut self) {
        let (attackers, state) = (self.board().actors(), &mut *self.state);
        state.bouts.retain(|bout| bout.fought);
        let (pieces, foes, fought) = (&*state.pieces, state.roster.foes_of(state.go), state.bouts.len());
        for piece in attackers.ids(self.game.firsts[state.go.index()]) {
            for &target in foes {
                if pieces[piece.index()].touches(&pieces[target.index()])
                    && !state.bouts[..fought].contains(&Bout { piece, target, fought: true })
                {
                    state.bouts.push(Bout { piece, target, fought: false });
                }
            }
        }
        if fought > 0 {
            state.bouts.sort_unstable();
        }
    }

    #[inline]
    pub fn scrap(&mut self, piece: PieceId, target: PieceId) {
        self.state
            .bouts
            .iter_mut()
            .for_each(|bout| bout.fought |= (bout.piece, bout.target) == (piece, target));
        self.state.due = Due::ScrapDie { piece, target, first: None };
    }

    /// The lower total takes damage. On a tie both roll again.
    #[inline]
    pub(super) fn scrap_die(&mut self, piece: PieceId, target: PieceId, first: Option<u8>, die: u8) {
        let Some(first) = first else {
            self.state.due = Due::ScrapDie { piece, target, first: Some(die) };
            return;
        };
        let (board, attacker, defender) = (self.board(), &self.state[piece], &self.state[target]);
        let sum = |fighter, other, die| board.scrap_sum(fighter, board.high_ground(fighter, other), die);
        let sums = [sum(attacker, defender, first), sum(defender, attacker, die)];
        let reek = || board.breaks_ties(attacker, defender);
        let blow = match sums[0].total.cmp(&sums[1].total).then_with(reek) {
            Ordering::Greater => Some(Blow { victim: target, by: piece, lobbed: false }),
            Ordering::Less => Some(Blow { victim: piece, by: target, lobbed: false }),
            Ordering::Equal => None,
        };
        self.tell(|| Event::Scrapped { piece, target, sums, winner: blow.map(|blow| blow.by) });
        let Some(blow) = blow else {
            self.state.due = Due::ScrapDie { piece, target, first: None };
            return;
        };
        // Ruling: with "fought", each scrap counts against both fighters for the rest of the phase.
        if self.game.rules().extra_scraps == ExtraScraps::Fought {
            for id in [piece, target] {
                self.state[id].extra_scraps = self.state[id].extra_scraps.saturating_add(1);
            }
        }
        if self.game.eventful {
            let taint = |(creature, hominid)| Some((hominid, self.board().habits(creature)?.taint));
            self.state.tainted = [(piece, target), (target, piece)].into_iter().find_map(taint);
        }
        self.damage(blow);
    }

    pub(super) fn close_scraps(&mut self) {
        let mut last = None;
        for at in 0..self.state.bouts.len() {
            let piece = self.state.bouts[at].piece;
            if last.replace(piece) != Some(piece) && self.state[piece].stands() {
                self.back_off(piece);
            }
        }
        self.forget_scraps();
    }

    #[inline]
    pub(super) fn forget_scraps(&mut self) {
        self.state.bouts.clear();
        self.state.pieces.iter_mut().for_each(|piece| piece.extra_scraps = 0);
    }
}

//! The pairs that touch are listed as the Scrap phase opens and after a knock, and not sought at every step.

use engine::Sink;
use geometry::{Disc, Inches};

use crate::rules::{Board, BoardMut};
use crate::state::Bout;
use crate::{Event, PieceId};

impl<'a> Board<'a> {
    /// The scraps that can still be fought, in file order.
    #[inline]
    pub(crate) fn unfought(self) -> impl Iterator<Item = &'a Bout> + Clone {
        self.state.bouts.iter().filter(|bout| !bout.fought)
    }

    /// The entry for two that touch or have fought.
    #[inline]
    pub(in crate::rules) fn bout(self, piece: PieceId, target: PieceId) -> Option<&'a Bout> {
        self.state.bouts.iter().find(|bout| (bout.piece, bout.target) == (piece, target))
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// H6, ruling: two that have been knocked apart do not fight, and two that have been knocked together may.
    pub(in crate::rules) fn pair_off(&mut self) {
        let (attackers, state) = (self.board().actors(), &mut *self.state);
        state.bouts.retain(|bout| bout.fought);
        let (pieces, foes, fought) = (&*state.pieces, state.roster.foes_of(state.go), state.bouts.len());
        // Until the tribes meet, nobody is even in the band of the table that holds the foes.
        let bases = foes.iter().map(|foe| pieces[foe.index()].base);
        let (low, high) = bases.fold((f64::MAX, f64::MIN), |(low, high), Disc { at, radius }| {
            let (near, far) = (at.y - radius.0, at.y + radius.0);
            (if near < low { near } else { low }, if far > high { far } else { high })
        });
        for piece in attackers.ids(self.game.firsts[state.go.index()]) {
            let attacker = &pieces[piece.index()];
            let reach = (attacker.base.radius + Inches::TOUCH * 2.0).0;
            if attacker.at().y + reach < low || attacker.at().y - reach > high {
                continue;
            }
            for &target in foes {
                if attacker.touches(&pieces[target.index()])
                    && !state.bouts[..fought].contains(&Bout { piece, target, fought: true })
                {
                    state.bouts.push(Bout { piece, target, fought: false });
                }
            }
        }
        if fought > 0 {
            state.bouts.sort_unstable();
        }
        if state.special.is_some() {
            self.drop_forbidden_bouts();
        }
    }

    #[cold]
    #[inline(never)]
    fn drop_forbidden_bouts(&mut self) {
        let board = self.board();
        let is_open = |bout: &&Bout| bout.fought || board.check_will_fight(bout.piece, bout.target).is_ok();
        self.state.bouts = board.state.bouts.iter().filter(is_open).copied().collect();
    }

    #[inline]
    pub(in crate::rules) fn mark_fought(&mut self, piece: PieceId, target: PieceId) {
        for bout in &mut self.state.bouts {
            bout.fought |= (bout.piece, bout.target) == (piece, target);
        }
    }
}

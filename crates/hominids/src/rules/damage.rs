//! H8: roll on the damage table.

use engine::Sink;

use super::{Battle, Board};
use crate::{
    DamageRow,
    state::{Blow, Due},
    wire::{Death, Event, PieceId, RageCause},
};

impl<'a> Board<'a> {
    #[inline]
    pub fn row(self, row: u8) -> &'a DamageRow {
        &self.rules().damage[usize::from(row)]
    }
}

impl<S: Sink<Event>> Battle<'_, S> {
    #[inline]
    pub(crate) fn damage(&mut self, blow: Blow) {
        self.state.due = Due::DamageDie { blow, dice: [0; 3] };
    }

    #[inline]
    pub(super) fn damage_die(&mut self, blow: Blow, [a, b, _]: [u8; 3], die: u8) {
        let (dice, rolled) = match (a, b) {
            (0, _) => ([die, 0, 0], 1),
            (_, 0) => ([a, die, 0], 2),
            _ => ([a, b, die], 3),
        };
        if rolled < self.game.rules().damage_dice {
            self.state.due = Due::DamageDie { blow, dice };
            return;
        }
        let row = self.game.damage_rows[usize::from(a + b + die)];
        let shown = || dice.into_iter().take(rolled.into()).collect();
        self.tell(|| Event::Damaged { piece: blow.victim, by: blow.by, dice: shown(), row });
        match row {
            Some(row) => self.suffer(blow, row),
            None => self.carry_on(),
        }
    }

    fn suffer(&mut self, blow: Blow, row: u8) {
        let (game, Blow { victim, by }) = (self.game, blow);
        let result = &game.rules().damage[usize::from(row)];
        if result.kills {
            self.fall(victim, Some(by), Death::Killed);
        } else {
            if result.heals {
                self.heal(victim);
            }
            self.set_wounds(victim, self.state[victim].wounds.saturating_add(result.wounds));
            if result.cripples {
                self.set_crippled(victim, true);
            }
            if result.calms {
                self.calm(victim, RageCause::Damage);
            }
            self.die_if_calm(victim, Some(by));
        }
        if result.calms_allies {
            self.calm_allies(victim, Some(by), RageCause::Brutality);
        }
        match result.rage_die {
            _ if !self.state[victim].stands() => self.carry_on(),
            faces @ (0 | 1) => self.rage_die(blow, row, faces),
            _ => self.state.due = Due::RageDie { blow, row },
        }
    }

    #[inline]
    pub(super) fn rage_die(&mut self, blow: Blow, row: u8, die: u8) {
        self.gain_rage(blow.victim, die, RageCause::Damage);
        // Ruling: whoever won the scrap or threw the rock caused the damage, and so chooses the knock.
        if self.board().row(row).knock.0 > 0.0 {
            self.state.due = Due::Knock { blow, row }
        } else {
            self.carry_on()
        }
    }

    /// Ruling: a cripple that heals stays crippled, unless `enraged_mends_leg`.
    fn heal(&mut self, id: PieceId) {
        self.set_wounds(id, 0);
        if self.game.rules().enraged_mends_leg {
            self.set_crippled(id, false);
        }
    }

    fn calm(&mut self, id: PieceId, cause: RageCause) {
        self.set_rage(id, 0, cause);
    }

    /// All of a piece's allies lose all their Rage, which may be the death of several (H9).
    pub(super) fn calm_allies(&mut self, of: PieceId, by: Option<PieceId>, cause: RageCause) {
        let Some(side) = self.state[of].side else { return };
        let allies = self.board().standing(side).filter(|&ally| ally != of);
        allies.clone().for_each(|ally| self.calm(ally, cause));
        allies.for_each(|ally| self.die_if_calm(ally, by));
    }

    #[inline]
    pub(super) fn set_wounds(&mut self, id: PieceId, now: u8) {
        let was = std::mem::replace(&mut self.state[id].wounds, now);
        if was != now {
            self.tell(|| Event::Wounds { piece: id, was, now });
        }
    }

    #[inline]
    fn set_crippled(&mut self, id: PieceId, crippled: bool) {
        if std::mem::replace(&mut self.state[id].crippled, crippled) != crippled {
            self.tell(|| Event::Crippled { piece: id, crippled });
        }
    }
}

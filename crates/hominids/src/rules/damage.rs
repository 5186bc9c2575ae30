//! H8: roll on the damage table.

use engine::Sink;

use super::{Board, BoardMut};
use crate::{
    DamageRow, Death, Event, PieceId, RageCause, Save,
    state::{Blow, Due},
};

impl<'a> Board<'a> {
    #[inline]
    pub fn row(self, row: u8) -> &'a DamageRow {
        &self.rules().damage[usize::from(row)]
    }

    /// H14 and H16: what, if anything, turns a result that kills into one wound.
    #[inline]
    fn escape_from(self, id: PieceId, result: &DamageRow) -> Option<Save> {
        let lucky =
            self[id].deaths_cheated < self.game.profile(&self[id]).cheats_death && !result.calms_allies;
        let armoured = self.habits(id).is_some_and(|habits| habits.thick_hide);
        armoured.then_some(Save::Hide).or(lucky.then_some(Save::CheatedDeath))
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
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
        self.drop_the_carcass(blow.victim);
        match row {
            Some(row) => self.suffer(blow, row),
            None => self.carry_on(),
        }
    }

    fn suffer(&mut self, blow: Blow, row: u8) {
        let (game, Blow { victim, by, .. }) = (self.game, blow);
        let result = &game.rules().damage[usize::from(row)];
        if result.kills {
            if let Some(save) = self.board().escape_from(victim, result) {
                return self.survive(blow, save);
            }
            self.fall(victim, Some(by), Death::Killed);
        } else {
            if result.heals {
                self.heal(victim);
            }
            self.wound(blow, result.wounds);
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
            _ if self.state[victim].side.is_none() => self.rage_die(blow, row, 0),
            faces @ (0 | 1) => self.rage_die(blow, row, faces),
            _ => self.state.due = Due::RageDie { blow, row },
        }
    }

    #[inline]
    pub(super) fn rage_die(&mut self, blow: Blow, row: u8, die: u8) {
        self.gain_rage(blow.victim, die, RageCause::Damage);
        if self.board().row(row).knock.0 > 0.0 { self.offer_a_knock(blow, row) } else { self.carry_on() }
    }

    /// The result is one wound instead, and nothing else.
    #[cold]
    fn survive(&mut self, blow: Blow, save: Save) {
        self.state[blow.victim].deaths_cheated += u8::from(save == Save::CheatedDeath);
        self.tell(|| Event::Saved { piece: blow.victim, save });
        self.wound(blow, 1);
        self.die_if_calm(blow.victim, Some(blow.by));
        self.carry_on();
    }

    /// H15: thick fur ignores a wound from a lob, but not the rest of the result.
    #[inline]
    fn wound(&mut self, Blow { victim: id, lobbed, .. }: Blow, wounds: u8) {
        let victim = &self.state[id];
        let fur = self.game.profile(victim).ignores_lob_wounds.saturating_sub(victim.wounds_ignored);
        let ignored = wounds.min(fur) * u8::from(lobbed);
        if ignored > 0 {
            self.state[id].wounds_ignored += ignored;
            self.tell(|| Event::Saved { piece: id, save: Save::Fur });
        }
        self.set_wounds(id, self.state[id].wounds.saturating_add(wounds - ignored));
    }

    /// Ruling: a cripple that heals stays crippled, unless `enraged_mends_leg`.
    fn heal(&mut self, id: PieceId) {
        self.set_wounds(id, 0);
        if self.game.rules().enraged_mends_leg {
            self.set_crippled(id, false);
        }
    }

    fn calm(&mut self, id: PieceId, cause: RageCause) {
        let piece = &self.state[id];
        let sheltered = piece.rage > 0 && self.board().is_under_a_totem(id, piece);
        let kept = if sheltered { piece.rage.min(self.game.rules().totem_rage.into()) } else { 0 };
        self.set_rage(id, kept, cause);
        if kept > 0 {
            self.tell(|| Event::Saved { piece: id, save: Save::Totem });
        }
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

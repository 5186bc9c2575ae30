//! H8: roll two dice, and find the total in the damage table.

use engine::Sink;

use language::Member;

use super::{Board, BoardMut, special};
use crate::state::{Blow, Due};
use crate::{DamageRow, Death, Event, PieceId, RageCause, Save};

impl<'a> Board<'a> {
    /// H8: the row that has this total. Ruling: a total that is in no row does no harm.
    #[inline]
    pub fn row_for(self, total: u8) -> Option<u8> {
        self.game.damage_rows[usize::from(total)]
    }

    #[inline]
    pub fn row(self, row: u8) -> &'a DamageRow {
        &self.rules().damage[usize::from(row)]
    }

    /// What, if anything, turns a result that kills into a single wound (H14, H16).
    #[inline]
    fn save_from(self, victim: PieceId, result: &DamageRow) -> Option<Save> {
        if !result.kills {
            None
        } else if self.has_a_thick_hide(victim) {
            Some(Save::Hide)
        } else {
            self.cheats_death(&self[victim], result).then_some(Save::CheatedDeath)
        }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    #[inline]
    pub(super) fn damage(&mut self, blow: Blow) {
        match special::damage(self.game, self.state, blow.victim, Some(blow.by), Some(blow.lobbed)) {
            true => self.carry_on(),
            false => self.roll_for_damage(blow),
        }
    }

    #[inline]
    pub(super) fn roll_for_damage(&mut self, blow: Blow) {
        self.state.due = Due::DamageDie { blow, dice: [0; 3] };
    }

    /// H8: the dice are rolled one at a time, and the last gives the result. Any result drops the carcass (H17).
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
        let special = special::damage_bonus(self.game, self.state, blow.victim, blow.by, 0);
        let most = self.game.damage_rows.len() as i32 - 1;
        let row = self.board().row_for((i32::from(a + b + die) + special).clamp(rolled.into(), most) as u8);
        let shown = || dice.into_iter().take(rolled.into()).collect();
        self.tell(|| Event::Damaged { piece: blow.victim, by: blow.by, dice: shown(), special, row });
        self.drop_the_carcass(blow.victim);
        match row {
            Some(row)
                if !special::suffer(
                    self.game,
                    self.state,
                    blow.victim,
                    Member(row),
                    Some(blow.by),
                    Some(blow.lobbed),
                ) =>
            {
                self.suffer(blow, row)
            }
            _ => self.carry_on(),
        }
    }

    /// H8: a row's effects happen from left to right.
    pub(crate) fn suffer(&mut self, blow: Blow, row: u8) {
        let (Blow { victim, by, .. }, result) = (blow, &self.game.rules().damage[usize::from(row)]);
        if let Some(save) = self.board().save_from(victim, result) {
            return self.take_a_single_wound(blow, save);
        }
        if result.kills {
            self.fall(victim, Some(by), Death::Killed);
        } else {
            self.hurt(blow, row, result);
        }
        if result.calms_allies {
            self.calm_allies(victim, Some(by), RageCause::Brutality);
        }
        if self.state[victim].stands() {
            self.roll_for_rage(blow, row, result.rage_die)
        } else {
            self.carry_on()
        }
    }

    /// H8: a result that does not kill outright, though the wounds may (H9).
    #[inline]
    fn hurt(&mut self, blow: Blow, row: u8, result: &DamageRow) {
        if result.heals {
            self.heal(blow.victim);
        }
        let wounds =
            special::wounds_taken(self.game, self.state, blow.victim, blow.by, Member(row), result.wounds);
        self.wound(blow, wounds);
        if result.cripples {
            self.set_crippled(blow.victim, true);
        }
        if result.calms {
            self.calm(blow.victim, RageCause::Damage);
        }
        self.die_if_calm(blow.victim, Some(blow.by));
    }

    /// H14, H16: the result is a single wound, and nothing else.
    #[cold]
    fn take_a_single_wound(&mut self, blow: Blow, save: Save) {
        if save == Save::CheatedDeath {
            self.state[blow.victim].deaths_cheated += 1;
        }
        self.tell(|| Event::Saved { piece: blow.victim, save });
        self.wound(blow, 1);
        self.die_if_calm(blow.victim, Some(blow.by));
        self.carry_on();
    }

    /// H8: one that heals loses all its wounds. Ruling: that mends a cripple only with `enraged_mends_leg`.
    fn heal(&mut self, id: PieceId) {
        self.set_wounds(id, 0);
        if self.game.rules().enraged_mends_leg {
            self.set_crippled(id, false);
        }
    }

    /// H8: it takes the wounds, less any that its fur ignores (H15).
    #[inline]
    fn wound(&mut self, blow: Blow, wounds: u8) {
        let (id, ignored) = (blow.victim, self.board().wounds_ignored(blow, wounds));
        if ignored > 0 {
            self.state[id].wounds_ignored += ignored;
            self.tell(|| Event::Saved { piece: id, save: Save::Fur });
        }
        self.set_wounds(id, self.state[id].wounds.saturating_add(wounds - ignored));
    }

    /// H8: to lose Rage is to lose all of it, but for what a totem keeps (H14).
    fn calm(&mut self, id: PieceId, cause: RageCause) {
        let kept = self.board().rage_kept(id);
        self.set_rage(id, kept, cause);
        if kept > 0 {
            self.tell(|| Event::Saved { piece: id, save: Save::Totem });
        }
    }

    /// H8: it gains a die of Rage, if the row has one. Creatures never do (H16), and a D1 needs no roll.
    #[inline]
    fn roll_for_rage(&mut self, blow: Blow, row: u8, faces: u8) {
        match faces {
            _ if self.state[blow.victim].side.is_none() => self.rage_die(blow, row, 0),
            0 | 1 => self.rage_die(blow, row, faces),
            _ => self.state.due = Due::RageDie { blow, row },
        }
    }

    /// H8: with the Rage gained, it may last of all be knocked.
    #[inline]
    pub(super) fn rage_die(&mut self, blow: Blow, row: u8, die: u8) {
        self.gain_rage(blow.victim, die, RageCause::Damage);
        if self.board().knock_distance(blow.victim, row).0 > 0.0 {
            self.offer_a_knock(blow, row)
        } else {
            self.carry_on()
        }
    }

    /// H8: the victim's allies lose all their Rage, which may be the death of several (H9).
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
        if now > was {
            special::wounded(self.game, self.state, id, now - was);
        }
    }

    #[inline]
    fn set_crippled(&mut self, id: PieceId, crippled: bool) {
        if std::mem::replace(&mut self.state[id].crippled, crippled) != crippled {
            self.tell(|| Event::Crippled { piece: id, crippled });
        }
    }
}

//! F3: scroll delivery. A blank is named as it is handed out, so it takes no step that would betray it.

use engine::{Key, Side, Sink, require};

use super::{Board, BoardMut};
use crate::event::Delivery;
use crate::state::{Secrets, SpellId, Step};
use crate::{Effect, Event, Fantasy, Refusal, Rules, Spell, UnitId};

impl Rules {
    /// F3: the scrolls that an order brings.
    pub fn scrolls_delivered(&self, die: u8) -> u8 {
        match die {
            die if die <= self.delivery_fails => 0,
            die if die >= self.delivery_doubles => 2,
            _ => 1,
        }
    }
}

impl Fantasy {
    pub(crate) fn spell(&self, spell: SpellId) -> &Spell {
        &self.rules.spells[usize::from(spell.0)]
    }

    pub(crate) fn spell_key(&self, spell: SpellId) -> &Key {
        self.rules.spells.get_index(spell.0.into()).expect("a spell's id is its row").0
    }

    /// The spells that a scroll can be once it is handed out.
    pub(crate) fn real_spells(&self) -> impl Iterator<Item = SpellId> {
        (0..self.rules.spells.len() as u8)
            .map(SpellId)
            .filter(|&spell| self.spell(spell).effect != Effect::Blank)
    }

    /// The spell that these dice deliver, or `None` for a blank. A total that two rows claim goes to the
    /// later, so that a new spell can take an old one's place, and a total that none claims is a blank.
    pub(crate) fn spell_rolled(&self, dice: &[u8]) -> Option<SpellId> {
        let total =
            dice.iter().map(|&die| i32::from(die)).sum::<i32>() + i32::from(self.rules.spell_dice.bonus);
        let row =
            self.rules.spells.values().rposition(|spell| spell.roll > 0 && i32::from(spell.roll) == total)?;
        Some(SpellId(row as u8)).filter(|&spell| self.spell(spell).effect != Effect::Blank)
    }
}

impl Board<'_> {
    pub fn check_give(
        self,
        secrets: &Secrets,
        side: Side,
        scroll: u8,
        commander: UnitId,
        named: Option<&Key>,
    ) -> Result<SpellId, Refusal> {
        let delivered = secrets.delivered.get(usize::from(scroll)).ok_or(Refusal::NoSuchScroll)?;
        let unit = self.listed(commander)?;
        require(commander.side() == side, Refusal::NotYours(commander))?;
        require(unit.commander.is_some(), Refusal::NoCommander(commander))?;
        let named = named.map(|key| self.game.real_spells().find(|&spell| self.game.spell_key(spell) == key));
        match (*delivered, named) {
            (Some(spell), None) | (None, Some(Some(spell))) => Ok(spell),
            (Some(_), Some(_)) => Err(Refusal::NotBlank),
            (None, _) => Err(Refusal::BlankNeedsSpell),
        }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn roll_order(&mut self, die: u8) {
        let (side, scrolls) = (self.state.go, self.game.rules.scrolls_delivered(die));
        self.state.scroll_orders[side] -= 1;
        self.emit(Event::OrderRolled { side, die, scrolls });
        self.await_spell_dice(scrolls);
    }

    fn await_spell_dice(&mut self, scrolls: u8) {
        self.state.step = if scrolls > 0 { Step::SpellDie { scrolls, rolled: 0 } } else { Step::Acting };
    }

    pub fn roll_spell(&mut self, secrets: &mut Secrets, scrolls: u8, die: u8) {
        secrets.spell_dice.push(die);
        let rolled = secrets.spell_dice.len() as u8;
        if rolled < self.game.rules.spell_dice.count {
            self.state.step = Step::SpellDie { scrolls, rolled };
            return;
        }
        let dice = secrets.spell_dice.take();
        let spell = self.game.spell_rolled(&dice);
        secrets.delivered.push(spell);
        self.state.delivered += 1;
        if S::LISTENING {
            let secret = Delivery { dice, spell: spell.map(|spell| self.game.spell_key(spell).clone()) };
            self.emit(Event::ScrollArrived { side: self.state.go, secret: Some(secret) });
        }
        self.await_spell_dice(scrolls - 1);
    }

    pub fn give(&mut self, secrets: &mut Secrets, scroll: u8, commander: UnitId, spell: SpellId) {
        secrets.delivered.remove(scroll.into());
        secrets.give(commander, spell);
        self.state.delivered -= 1;
        if let Some(holder) = &mut self.state[commander].commander {
            holder.scrolls += 1;
        }
        if S::LISTENING {
            self.emit(Event::ScrollGiven { commander, spell: Some(self.game.spell_key(spell).clone()) });
        }
    }
}

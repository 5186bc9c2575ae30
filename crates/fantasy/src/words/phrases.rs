//! Phrases that the log, the prompts and the previews share.

use engine::{Side, Span, Text, counted, named, text};
use geometry::Face;
use tabletop::added;

use crate::rules::Board;
use crate::{Attack, AttackKind, Blow, Effect, Rules, Tally, UnitId};

impl Board<'_> {
    pub(crate) fn unit(self, id: UnitId) -> Span {
        let name = if self.state.get(id).is_some() { self.name(id) } else { "a unit" };
        self.of_side(name, id.side(), self.state.all(!id.side()).map(|(enemy, _)| self.name(enemy)))
    }

    pub(crate) fn leader(self, id: UnitId) -> Span {
        let name = self.state.get(id).map_or("The commander".to_owned(), |_| self.commander_name(id));
        self.of_side(&name, id.side(), self.commander_names(!id.side()).iter().flatten().map(String::as_str))
    }

    /// A name, with its side's too if one of the `enemy`'s is the same.
    fn of_side<'a>(self, name: &str, side: Side, mut enemy: impl Iterator<Item = &'a str>) -> Span {
        match enemy.any(|other| other.trim() == name.trim()) {
            true => named(format!("{name} ({})", self.game.side_names[side]), side),
            false => named(name, side),
        }
    }

    pub(crate) fn side(self, side: Side) -> Span {
        named(&self.game.side_names[side], side)
    }

    pub(crate) fn spell_name(self, key: &str) -> String {
        self.rules.spells.get(key).map_or(key, |spell| &spell.name).to_owned()
    }

    /// The name that the rules in force give to the first spell with this effect.
    pub(crate) fn effect_name(self, effect: Effect) -> String {
        let spell = self.rules.spells.values().find(|spell| spell.effect == effect);
        spell.map_or("A spell", |spell| &spell.name).to_owned()
    }

    /// "D6+2, halved for armour, doubled for the flank".
    pub(crate) fn blow(self, attack: Attack) -> Text {
        let blow = attack.blow;
        let frenzy = blow.frenzy.then(|| text![" under ", self.effect_name(Effect::Frenzy)]);
        let stages = stages(self.rules, attack, blow.tally(self.rules, 1));
        stages.fold(text![blow.dice, frenzy], |line, (stage, _)| text![line, ", ", stage])
    }

    /// "3 + 2 = 5, halved for armour to 3, doubled for the flank to 6".
    pub(crate) fn sum(self, attack: Attack, dice: &[u8], tally: Tally) -> Text {
        let Blow { frenzy, dice: rolled, .. } = attack.blow;
        let mut line = added(dice, rolled.faces);
        if frenzy {
            let (open, close) = if dice.len() > 1 { ("(", ")") } else { ("", "") };
            line = text![open, line, close, " × ", self.rules.frenzy_multiplier];
        }
        if frenzy || rolled.bonus != 0 || dice.len() > 1 {
            line.push(text![modifier(rolled.bonus.into()), " makes ", tally.rolled]);
        }
        stages(self.rules, attack, tally)
            .fold(line, |line, (stage, hits)| text![line, ", ", stage, " to ", hits])
    }
}

fn stages(rules: &Rules, attack: Attack, tally: Tally) -> impl Iterator<Item = (String, u16)> {
    let divided = |by: u8, why| {
        if by == 2 { format!("halved for {why}") } else { format!("divided by {by} for {why}") }
    };
    let cover = if attack.kind == AttackKind::Melee { "the ground" } else { "cover" };
    let flank = match rules.flank_multiplier {
        2 => "doubled for flank or rear".to_owned(),
        times => format!("times {times} for flank or rear"),
    };
    let armour = tally.after_armour.map(|hits| (divided(rules.armour_divisor, "armour"), hits));
    let cover = tally.after_cover.map(|hits| (divided(rules.cover_divisor, cover), hits));
    [armour, cover, attack.blow.flank.then_some((flank, tally.hits))].into_iter().flatten()
}

pub(crate) fn modifier(by: i32) -> Option<String> {
    (by != 0).then(|| format!(" {} {}", if by > 0 { '+' } else { '−' }, by.abs()))
}

/// "1 hit", "3 hits", "no hits".
pub(crate) fn count(number: impl Into<u32>, thing: &str) -> String {
    match number.into() {
        0 => format!("no {thing}s"),
        number => counted(number, thing),
    }
}

pub(crate) fn face_name(face: Face) -> &'static str {
    ["front", "right flank", "rear", "left flank"][face as usize]
}

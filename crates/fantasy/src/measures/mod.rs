//! What the playtest lab counts: the deeds of each troop type, and the fate of each spell.

mod market;

use geometry::Face;

use engine::{Key, Ledger, Measures, Muster, RuleId, Side, Stream, Subject, Ware};

use crate::rules::{F1, F2, F3, F4, F8, F9, F10, F13, F14, F16, F17, F18, F19, F20, F21};
use crate::state::Status;
use crate::{
    Action, AttackKind, Checked, Elimination, Event, Fantasy, Phase, Piece, Scenario, State, UnitId, View,
};

const TROOP_DEEDS: &[&str] = &[
    "Fielded",
    "Charges",
    "Flank strikes",
    "Hits in melee",
    "Hits by shooting",
    "Hits taken",
    "Hits rallied",
    "Lost",
];

#[derive(Clone, Copy)]
enum Deed {
    Fielded,
    Charges,
    FlankStrikes,
    MeleeHits,
    ShootingHits,
    HitsTaken,
    HitsRallied,
    Lost,
}

const SPELL_DEEDS: &[&str] = &["Handed out", "Cast"];

impl Fantasy {
    /// F19 has a part in the whole of such a battle.
    fn has_ground_of_its_own(&self) -> bool {
        self.scenario.random_field.is_some() || self.scenario.sides.iter().any(|army| army.zone.is_some())
    }

    /// A rule that had a part in an event which cites another.
    fn also_at_work(&self, state: &State, event: &Event) -> Option<RuleId> {
        match *event {
            Event::PhaseBegan { side, phase: Phase::Movement, .. } => {
                state.public.standing(side).any(|(_, unit)| unit.in_melee).then_some(F9)
            }
            Event::Cast { .. } => Some(F17),
            Event::Ended { .. } => self.has_ground_of_its_own().then_some(F19),
            _ => None,
        }
    }
}

impl Measures for Fantasy {
    fn uncounted(&self) -> &[RuleId] {
        &[F1, F4, F8, F18, F20, F21]
    }

    fn is_in_force(&self, rule: RuleId) -> bool {
        let (rules, armies) = (&self.rules, &self.scenario.sides);
        let any_unit = |test: &dyn Fn(&Piece) -> bool| self.rosters.iter().flatten().any(test);
        // A side that musters may buy anything.
        let musters = self.rosters.iter().any(Vec::is_empty);
        let orders_scrolls = musters || armies.iter().any(|army| army.scroll_orders > 0);
        let has_scrolls = orders_scrolls || any_unit(&|unit| !unit.scrolls.is_empty());
        match rule {
            F2 => musters,
            F3 => orders_scrolls,
            // A fireball is a shot.
            F10 => has_scrolls || any_unit(&|unit| rules.troops[&unit.troop].shoot.0.is_some()),
            F13 => rules.elimination == Elimination::Morale && rules.panic_hits > 0,
            F14 => musters || any_unit(&|unit| unit.commander.is_some()),
            F16 | F17 => has_scrolls,
            F19 => {
                self.has_ground_of_its_own()
                    || !self.scenario.objectives.is_empty()
                    || armies.iter().any(|army| army.exit.is_some())
                    || any_unit(&|unit| unit.arrives.is_some())
            }
            _ => !rule.is_special() || self.program.is_heard(rule),
        }
    }

    /// Objective points, or rank marched off, or else the rank that each side has destroyed.
    fn lead(&self, state: &State) -> f64 {
        let board = self.board(&state.public);
        match Side::margin(|side| state.public.scores[side].into()) {
            0.0 => Side::margin(|side| {
                (board.rank(side, Status::Escaped) + board.rank(!side, Status::Fallen)).into()
            }),
            points => points,
        }
    }

    fn subjects(&self) -> Vec<Subject> {
        let subject = |group, name: &String, deeds| Subject { group, name: name.clone(), side: None, deeds };
        let troops = self.rules.troops.values().map(|troop| subject("Troop types", &troop.name, TROOP_DEEDS));
        troops
            .chain(self.real_spells().map(|spell| subject("Spells", &self.spell(spell).name, SPELL_DEEDS)))
            .collect()
    }

    fn habits(&self, _: &State, event: &Event, note: &mut dyn FnMut(&'static str, u32, u32)) {
        const RALLIED: &str = "of hits are undone by rallies";
        const RALLIES: &str = "of the command points that are spent go on rallies";
        match *event {
            Event::Hit { attack, tally, .. } => {
                let (hits, is_melee) = (tally.hits.into(), attack.kind == AttackKind::Melee);
                note("of hits are made in melee", if is_melee { hits } else { 0 }, hits);
                note(RALLIED, 0, hits);
            }
            Event::Panicked { hits, .. } | Event::Hurt { hits, .. } => note(RALLIED, 0, hits.into()),
            Event::Charged { face, .. } => {
                note("of charges strike a flank or the rear", (face != Face::Front).into(), 1)
            }
            Event::Rallied { removed, .. } => {
                note(RALLIED, removed.into(), 0);
                note(RALLIES, 1, 1);
            }
            Event::Rerolled { .. } => note(RALLIES, 0, 1),
            _ => {}
        }
    }

    fn choice(view: View<'_>, action: &Action) -> Option<String> {
        let words = match (action, view.check(action).ok()?) {
            (Action::Special(order), _) => return order.as_a_choice(),
            (Action::Cast { spell, .. }, _) => {
                return Some(format!("cast {}", view.board().rules.spells.get(spell)?.name));
            }
            (_, Checked::Charge(charge)) if charge.face == Face::Front => "charge a front",
            (Action::Charge { .. }, _) => "charge a flank or the rear",
            (Action::Turn { .. }, _) => "turn to face an attacker",
            (Action::Shoot { .. }, _) => "shoot",
            (Action::Reroll { .. }, _) => "re-roll a die",
            (Action::Rally { .. }, _) => "rally",
            _ => return None,
        };
        Some(words.to_owned())
    }

    fn wares(&self) -> Vec<Ware> {
        self.price_list()
    }

    fn muster(&self, stream: &mut Stream) -> Option<Muster<Scenario>> {
        self.between_random_armies(stream)
    }

    fn measure(&self, state: &State, event: &Event, ledger: &mut impl Ledger) {
        if let Some(rule) = self.also_at_work(state, event) {
            ledger.fired(rule);
        }
        let troop = |unit: UnitId| usize::from(state.public[unit].troop);
        let spell = |key: &Key| {
            let row = self.real_spells().position(|spell| self.spell_key(spell) == key);
            self.rules.troops.len() + row.unwrap_or_default()
        };
        let mut add = |unit, deed: Deed, amount: u16| ledger.add(troop(unit), deed as usize, amount.into());
        match *event {
            Event::PhaseBegan { turn: 1, side, phase: Phase::Movement } => {
                for (unit, _) in state.public.all(side) {
                    ledger.add(troop(unit), Deed::Fielded as usize, 1);
                    ledger.used(troop(unit), side);
                }
            }
            Event::Charged { unit, .. } => add(unit, Deed::Charges, 1),
            Event::Hit { attack, tally, .. } => {
                match attack.kind {
                    AttackKind::Melee => add(attack.unit, Deed::MeleeHits, tally.hits),
                    AttackKind::Shot => add(attack.unit, Deed::ShootingHits, tally.hits),
                    AttackKind::Fireball => {}
                }
                add(attack.unit, Deed::FlankStrikes, attack.blow.flank.into());
                add(attack.target, Deed::HitsTaken, tally.hits);
            }
            Event::Backfired { attack, hits, .. } => {
                add(attack.unit, Deed::MeleeHits, hits);
                [attack.unit, attack.target].into_iter().for_each(|unit| add(unit, Deed::HitsTaken, hits));
            }
            Event::Panicked { unit, hits, .. } | Event::Hurt { unit, hits, .. } => {
                add(unit, Deed::HitsTaken, hits)
            }
            Event::Rallied { unit, removed, .. } => add(unit, Deed::HitsRallied, removed),
            Event::Eliminated { unit, from, .. } => {
                add(unit, Deed::Lost, 1);
                ledger.fell(unit.side(), from.at.into());
            }
            Event::ScrollGiven { spell: Some(ref key), .. } => ledger.add(spell(key), 0, 1),
            Event::Cast { commander, spell: ref key, .. } => {
                ledger.add(spell(key), 1, 1);
                ledger.used(spell(key), commander.side());
            }
            _ => {}
        }
    }
}

//! From a scenario to the fixed part of a battle, and its first state.

use engine::{Flaw, Key, Side, limits};
use geometry::{Bounds, Gap, Inches, Outline, Point};

use super::random_field::scatter;
use super::ready_made::ready_armies;
use super::{Army, Edge, Effect, Fate, Rules, Scenario};
use crate::rules::army::{faults, roster};
use crate::rules::terrain::Terrain;
use crate::rules::{F1, F2, F5, F8, F17, F19};
use crate::state::{Battle, Hands, SpellId, Step};
use crate::tactics::Lore;
use crate::{Fantasy, Phase, State, UnitId};

const MOST_ROWS: usize = 100;
const MOST_OBJECTIVES: usize = 20;

impl Fantasy {
    pub(crate) fn from_scenario(scenario: Scenario) -> Result<Fantasy, Flaw> {
        check_tables(&scenario.rules)?;
        check_field(&scenario)?;
        for side in Side::BOTH {
            check_army(&scenario, &scenario.sides[side]).map_err(|flaw| within(side, flaw))?;
        }
        let game = Fantasy::unchecked(scenario);
        for side in Side::BOTH.into_iter().filter(|_| !game.mapless()) {
            game.check_placing(side).map_err(|flaw| within(side, flaw))?;
        }
        Ok(game)
    }

    pub(crate) fn unchecked(mut scenario: Scenario) -> Fantasy {
        scenario.rules.name_every_row();
        let rules = scenario.rules.clone();
        let table = Bounds::table(scenario.table.width, scenario.table.depth);
        let zones = Side::BOTH.map(|side| zone(&scenario, table, side));
        let mut features = scenario.terrain.clone();
        if let Some(seed) = scenario.random_field {
            features.extend(scatter(seed, &scenario, &zones));
            features.truncate(limits::TERRAIN_FEATURES);
        }
        let side_name = |side: Side| {
            let given = scenario.sides[side].name.clone().filter(|name| !name.trim().is_empty());
            given.unwrap_or_else(|| ["The South", "The North"][side].to_owned())
        };
        Fantasy {
            table,
            zones,
            terrain: Terrain::new(features),
            names: Side::BOTH.map(side_name),
            rosters: Side::BOTH.map(|side| roster(&rules, &scenario.sides[side])),
            ready_armies: Side::BOTH.map(|side| match &scenario.sides[side] {
                Army { budget: Some(budget), pieces, .. } if pieces.is_empty() => {
                    ready_armies(&rules, *budget)
                }
                _ => Vec::new(),
            }),
            lore: Lore::new(&rules),
            rules,
            scenario,
        }
    }

    /// The state as the scenario writes it, before the game has carried itself on to its first stop.
    pub(crate) fn as_written(&self) -> State {
        let mut battle = Battle::default();
        let mut hands = Hands::default();
        for side in Side::BOTH {
            battle.scores[side] = self.scenario.sides[side].score;
            battle.orders[side] = self.scenario.sides[side].scroll_orders;
            battle.units[side] = self.units_of(side, &self.rosters[side]);
            for (index, piece) in self.rosters[side].iter().enumerate() {
                let spells = piece.scrolls.iter().filter_map(|key| self.spell_id(key));
                spells.for_each(|spell| hands.give(UnitId::new(side, index), spell));
            }
        }
        for (index, objective) in self.scenario.objectives.iter().enumerate() {
            objective.held_by.into_iter().for_each(|side| battle.held[side] |= 1 << index);
        }
        if let Some(start) = self.scenario.start {
            (battle.go, battle.phase) = (start.go, start.phase);
            if start.phase >= Phase::Movement {
                battle.turn = start.turn;
            }
            if start.under_way && start.phase == Phase::Movement {
                battle.step = Step::Acting;
            }
        }
        battle.find_melees(self);
        State { battle, hands }
    }

    pub(crate) fn spell_id(&self, key: &Key) -> Option<SpellId> {
        self.rules.spells.get_index_of(key).map(|index| SpellId(index as u8))
    }

    fn check_placing(&self, side: Side) -> Result<(), Flaw> {
        let battle = self.as_written().battle;
        let field = self.field(&battle);
        let written = self.scenario.sides[side].pieces.iter().enumerate();
        let entries = written.flat_map(|(entry, piece)| std::iter::repeat_n(entry, piece.units()));
        for ((id, unit), entry) in battle.all(side).zip(entries).filter(|((_, unit), _)| unit.stands()) {
            let flaw = |what: String| {
                Flaw::new(
                    format!("pieces.{entry}.at"),
                    format!("{} at {} {what}", field.name(id), unit.base.at),
                )
            };
            let (width, depth) = (self.rules.base_width, self.rules.base_depth);
            let help = format!("`at` is the centre of a base {width} wide and {depth} deep");
            if !self.table.holds(&unit.base.bounds()) {
                let size = self.scenario.table;
                let what = format!("is not wholly on the {} by {} table", size.width, size.depth);
                return Err(flaw(what).rule(engine::C1).help(help));
            }
            if let Some(ground) = self.terrain.forbids(field.troop(id).light, unit.base.at) {
                return Err(flaw(format!("cannot stand in the {}", ground.name())).rule(F8));
            }
            let mut earlier = battle.everyone().take_while(|(other, _)| *other != id);
            if let Some((other, _)) = earlier.find(|(_, other)| other.base.overlaps(&unit.base)) {
                return Err(flaw(format!("overlaps {}", field.name(other))).rule(engine::C1).help(help));
            }
        }
        Ok(())
    }
}

fn within(side: Side, flaw: Flaw) -> Flaw {
    Flaw { path: format!("sides.{}.{}", side.index(), flaw.path), ..flaw }
}

impl Rules {
    /// Gives each troop and spell that has no name one made from its key.
    pub fn name_every_row(&mut self) {
        let troops = self.troops.iter_mut().map(|(key, troop)| (key, &mut troop.name));
        let spells = self.spells.iter_mut().map(|(key, spell)| (key, &mut spell.name));
        troops
            .chain(spells)
            .filter(|(_, name)| name.trim().is_empty())
            .for_each(|(key, name)| *name = key.in_words());
    }
}

fn zone(scenario: &Scenario, table: Bounds, side: Side) -> Outline {
    scenario.sides[side].zone.clone().unwrap_or_else(|| {
        let depth = scenario.rules.deployment_depth.0.min(table.max.y).max(1.0);
        let (near, far) = match Edge::of(side) {
            Edge::South => (0.0, depth),
            _ => (table.max.y - depth, table.max.y),
        };
        let strip = Bounds { min: Point::new(0.0, near), max: Point::new(table.max.x, far) };
        Outline::of_box(strip).expect("a table's size is checked before its zones are laid out")
    })
}

fn check_tables(rules: &Rules) -> Result<(), Flaw> {
    for (table, rows, rule) in [("troops", rules.troops.len(), F1), ("spells", rules.spells.len(), F17)] {
        if !(1..=MOST_ROWS).contains(&rows) {
            let message = format!("the table of {table} has {rows} rows, and must have 1 to {MOST_ROWS}");
            return Err(Flaw::new(format!("rules.{table}"), message).rule(rule));
        }
    }
    if rules.spells.values().all(|spell| spell.effect == Effect::Blank) {
        return Err(Flaw::new("rules.spells", "every spell is a blank, so none could be named").rule(F17));
    }
    let model = &rules.fireball_shoots_as;
    if !rules.troops.contains_key(model) {
        return Err(Flaw::unknown("rules.fireball_shoots_as", "troop", model, rules.troops.keys()).rule(F17));
    }
    Ok(())
}

fn check_field(scenario: &Scenario) -> Result<(), Flaw> {
    let (size, most) = (scenario.table, Inches(limits::TABLE_INCHES));
    let base = Point::new(scenario.rules.base_width.0, scenario.rules.base_depth.0);
    let least = Inches(base.length().max(1.0));
    for (key, length) in [("width", size.width), ("depth", size.depth)] {
        if !(least..=most).contains(&length) {
            let message =
                format!("the table's {key} is {length}, and with these bases must be {least} to {most}");
            return Err(Flaw::new(format!("table.{key}"), message).rule(F5));
        }
    }
    let lists = [
        ("terrain", scenario.terrain.len(), limits::TERRAIN_FEATURES, "terrain features"),
        ("objectives", scenario.objectives.len(), MOST_OBJECTIVES, "objectives"),
    ];
    if let Some((key, count, most, what)) = lists.into_iter().find(|(_, count, most, _)| count > most) {
        return Err(Flaw::new(key, format!("there are {count} {what}, and the limit is {most}")));
    }
    let table = Bounds::table(size.width, size.depth);
    if let Some(index) = scenario.objectives.iter().position(|objective| !table.contains(objective.at)) {
        let message = format!("the objective at {} is off the table", scenario.objectives[index].at);
        return Err(Flaw::new(format!("objectives.{index}.at"), message).rule(F19));
    }
    if let Some(index) = scenario.objectives.iter().position(|it| it.held_by.is_some() && !scenario.mapless) {
        let message = "on a map, an objective is held by whoever has a unit near it";
        return Err(Flaw::new(format!("objectives.{index}.held_by"), message).rule(F19));
    }
    match scenario.start {
        Some(start) if start.turn > scenario.rules.turn_limit => {
            let message =
                format!("turn {} is after the last turn, {}", start.turn, scenario.rules.turn_limit);
            Err(Flaw::new("start.turn", message).rule(F5))
        }
        Some(start) if start.phase < Phase::Deployment => {
            let help = "leave out [start] to begin with mustering and scroll delivery";
            Err(Flaw::new("start.phase", "a position starts at deployment or later").rule(F5).help(help))
        }
        _ => Ok(()),
    }
}

fn check_army(scenario: &Scenario, army: &Army) -> Result<(), Flaw> {
    let started = scenario.start.is_some();
    if army.pieces.is_empty() {
        let cheapest = scenario.rules.troops.values().map(|troop| u16::from(troop.rank)).min().unwrap_or(1);
        return match army.budget.filter(|_| !started) {
            None => Err(Flaw::new("pieces", "this side has no units")
                .rule(F2)
                .help("list its `pieces`, or give it a `budget` and its player will choose them")),
            Some(budget) if budget < cheapest => {
                let message =
                    format!("a budget of {budget} buys nothing: the cheapest unit costs {cheapest}");
                Err(Flaw::new("budget", message).rule(F2))
            }
            Some(_) if army.scroll_orders > 0 => {
                Err(Flaw::new("scroll_orders", "this side has orders but no units")
                    .rule(F2)
                    .help("its player orders scrolls while choosing the army"))
            }
            Some(_) => Ok(()),
        };
    }
    if let Some(flaw) = faults(&scenario.rules, army, army.budget.filter(|_| !started)).into_iter().next() {
        return Err(flaw);
    }
    if started && army.scroll_orders > 0 {
        let flaw = Flaw::new("scroll_orders", "scrolls are delivered before the position in [start]");
        return Err(flaw.help("name them instead, as in scrolls = [\"ward\"]"));
    }
    let unplaced = |side_is_done: bool| {
        let mut pieces = army.pieces.iter();
        pieces.position(|piece| {
            side_is_done && piece.at.is_none() && piece.arrives.is_none() && piece.fate.is_none()
        })
    };
    let is_first = std::ptr::eq(army, &scenario.sides[0]);
    let deployed =
        scenario.start.is_some_and(|s| s.phase > Phase::Deployment || (is_first && s.go == Side::Second));
    if let Some(index) = unplaced(deployed && !scenario.mapless) {
        let message = "deployment is over at the position in [start], so this unit needs `at` or `arrives`";
        return Err(Flaw::new(format!("pieces.{index}"), message).rule(F5));
    }
    match army.pieces.iter().position(|piece| piece.fate == Some(Fate::Left) && army.exit.is_none()) {
        Some(index) => {
            Err(Flaw::new(format!("pieces.{index}.fate"), "this side has no exit to leave by").rule(F19))
        }
        None => Ok(()),
    }
}

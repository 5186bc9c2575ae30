//! What is wrong with a scenario, if anything, and where in its file.

use engine::{Flaw, Side, limits, require};
use geometry::{Bounds, Gap, Inches, Point};
use tabletop::{check_first_turn, check_limit};

use super::{Army, Effect, Fate, Piece, Rules, Scenario};
use crate::rules::army::faults;
use crate::rules::{F1, F2, F5, F8, F17, F19};
use crate::{Fantasy, Phase};

const MOST_ROWS: usize = 100;
const MOST_OBJECTIVES: usize = 20;

impl Fantasy {
    pub(crate) fn new(scenario: Scenario) -> Result<Fantasy, Flaw> {
        check_tables(&scenario.rules)?;
        check_field(&scenario)?;
        for side in Side::BOTH {
            check_army(&scenario, &scenario.sides[side])
                .map_err(|flaw| flaw.within("sides", side.index()))?;
        }
        let game = Fantasy::unchecked(scenario).compiled()?;
        for side in Side::BOTH.into_iter().filter(|_| !game.mapless()) {
            game.check_placing(side).map_err(|flaw| flaw.within("sides", side.index()))?;
        }
        Ok(game)
    }

    fn check_placing(&self, side: Side) -> Result<(), Flaw> {
        let state = self.as_written().public;
        let board = self.board(&state);
        let written = self.scenario.sides[side].pieces.iter().enumerate();
        let entries = written.flat_map(|(entry, piece)| std::iter::repeat_n(entry, piece.units()));
        for ((id, unit), entry) in state.all(side).zip(entries).filter(|((_, unit), _)| unit.stands()) {
            let flaw = |what: String| {
                Flaw::new(
                    format!("pieces.{entry}.at"),
                    format!("{} at {} {what}", board.name(id), unit.base.at),
                )
            };
            let (width, depth) = (unit.base.width(), unit.base.depth());
            let help = format!("`at` is the centre of a base {width} wide and {depth} deep");
            if !self.table.holds(&unit.base.bounds()) {
                let size = self.scenario.table;
                let what = format!("is not wholly on the {} by {} table", size.width, size.depth);
                return Err(flaw(what).rule(engine::C1).help(help));
            }
            if let Some(ground) = self.terrain.forbids(board.troop(id).light, unit.base.at) {
                return Err(flaw(format!("cannot stand in the {}", ground.name())).rule(F8));
            }
            let mut earlier = state.everyone().take_while(|(other, _)| *other != id);
            if let Some((other, _)) = earlier.find(|(_, other)| other.base.overlaps(&unit.base)) {
                return Err(flaw(format!("overlaps {}", board.name(other))).rule(engine::C1).help(help));
            }
        }
        Ok(())
    }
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
    check_limit("terrain", "a table", scenario.terrain.len(), limits::TERRAIN_FEATURES, "features")?;
    check_limit("objectives", "a scenario", scenario.objectives.len(), MOST_OBJECTIVES, "objectives")?;
    let table = Bounds::table(size.width, size.depth);
    if let Some(index) = scenario.objectives.iter().position(|objective| !table.contains(objective.at)) {
        let message = format!("the objective at {} is off the table", scenario.objectives[index].at);
        return Err(Flaw::new(format!("objectives.{index}.at"), message).rule(F19));
    }
    if let Some(index) = scenario.objectives.iter().position(|it| it.held_by.is_some() && !scenario.mapless) {
        let message = "on a map, an objective is held by whoever has a unit near it";
        return Err(Flaw::new(format!("objectives.{index}.held_by"), message).rule(F19));
    }
    let Some(start) = scenario.start else { return Ok(()) };
    check_first_turn("start.turn", start.turn, scenario.rules.turn_limit, F5)?;
    let too_early = Flaw::new("start.phase", "a position starts at deployment or later").rule(F5);
    let help = "leave out [start] to begin with mustering and scroll delivery";
    require(start.phase >= Phase::Deployment, too_early.help(help))
}

fn check_army(scenario: &Scenario, army: &Army) -> Result<(), Flaw> {
    let started = scenario.start.is_some();
    if army.pieces.is_empty() {
        let cheapest = scenario.rules.cheapest();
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
    let is_unplaced = |piece: &Piece| piece.at.is_none() && piece.arrives.is_none() && piece.fate.is_none();
    let is_first = std::ptr::eq(army, &scenario.sides[0]);
    let deployed =
        scenario.start.is_some_and(|s| s.phase > Phase::Deployment || (is_first && s.go == Side::Second));
    if let Some(index) = army.pieces.iter().position(is_unplaced).filter(|_| deployed && !scenario.mapless) {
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

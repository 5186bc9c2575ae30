//! What never changes in a battle, read from its scenario.

use std::ops::{Index, Range};

use engine::{C1, Flaw, Side, limits, tell_apart};
use geometry::{Bounds, Inches, Outline, Point};
use toss::Shape;

use crate::{
    FigureId, Role, Rules, Scenario, State, Troop, UnitId,
    rules::id::*,
    scenario::{Force, Piece},
    state::Step,
    tactics::AimBook,
};

/// One battle of Wooden Wars: its rules, its floor and its armies' rolls.
#[derive(Debug)]
pub struct Wooden {
    pub(crate) scenario: Scenario,
    pub(crate) table: Bounds,
    pub(crate) side_names: [String; 2],
    pub(crate) regiments: Vec<Regiment>,
    /// Where the second side's units start.
    first_side_units: u16,
    pub(crate) castings: Vec<Casting>,
    pub(crate) block_shapes: Vec<Shape>,
    /// The flags, then the objectives.
    pub(crate) goals: Vec<Goal>,
    pub(crate) opening: State,
    pub(crate) aims: AimBook,
}

/// The fixed facts of a unit.
#[derive(Debug)]
pub struct Regiment {
    pub name: String,
    pub side: Side,
    pub troop: Troop,
    pub veteran: bool,
    pub mounted_officer: bool,
    /// Its full strength in figures, which guns are not.
    pub strength: u16,
    pub guns: u16,
    /// Its place in its side's `pieces`.
    pub piece: usize,
    figures: Range<u16>,
}

/// The fixed facts of a figure or gun.
#[derive(Clone, Copy, Debug)]
pub struct Casting {
    pub unit: UnitId,
    pub role: Role,
    pub shape: Shape,
}

/// A flag or an objective.
#[derive(Debug)]
pub(crate) struct Goal {
    pub name: String,
    pub outline: Outline,
    pub middle: Point,
    pub taken_by: Option<Side>,
    pub is_flag: bool,
}

impl Goal {
    pub fn is_open_to(&self, side: Side) -> bool {
        self.taken_by != Some(!side)
    }
}

impl Wooden {
    pub(crate) fn new(scenario: Scenario) -> Result<Wooden, Flaw> {
        check_rules(&scenario.rules)?;
        let side_names = Side::BOTH.map(|side| match scenario.sides[side].name.trim() {
            "" => ["Blue", "Red"][side].to_owned(),
            name => name.to_owned(),
        });
        let mut game = Wooden {
            table: Bounds::table(scenario.table.width, scenario.table.depth),
            side_names,
            regiments: Vec::new(),
            first_side_units: 0,
            castings: Vec::new(),
            block_shapes: Vec::new(),
            goals: Vec::new(),
            opening: State {
                turn: 0,
                step: Step::Deploy(Side::First),
                armies: scenario.sides.each_ref().map(|force| force.army(&scenario.rules)),
                units: Vec::new(),
                figures: Vec::new(),
                blocks: Default::default(),
            },
            aims: AimBook::default(),
            scenario: scenario.clone(),
        };
        game.enlist(Side::First, &scenario.sides[0])?;
        game.first_side_units = game.regiments.len() as u16;
        game.enlist(Side::Second, &scenario.sides[1])?;
        tell_apart(game.regiments.iter_mut().map(|regiment| &mut regiment.name));
        tell_apart(&mut game.side_names);
        game.mark_goals()?;
        (game.block_shapes, game.opening.blocks) =
            game.lay_blocks().map(|(shapes, blocks)| (shapes, blocks.into()))?;
        game.opening = game.read_position()?;
        Ok(game)
    }

    fn enlist(&mut self, side: Side, force: &Force) -> Result<(), Flaw> {
        let (units, figures) = (self.regiments.len(), self.castings.len());
        let list = format!("sides.{}.pieces", side.index());
        if force.pieces.is_empty() {
            return Err(Flaw::new(list, "a side needs at least one unit").rule(W1));
        }
        for (index, piece) in force.pieces.iter().enumerate() {
            check_piece(piece, self.rules())
                .map_err(|flaw| Flaw { path: format!("{list}.{index}.{}", flaw.path), ..flaw })?;
            for copy in 1..=piece.count.unwrap_or(1) {
                let alike = self.regiments[units..].iter().filter(|other| other.troop == piece.troop).count();
                let name = match (piece.name.trim(), piece.count) {
                    ("", _) => stock_name(&self.side_names[side], piece.troop, alike + 1),
                    (name, None | Some(1)) => name.to_owned(),
                    (name, _) => format!("{name} {copy}"),
                };
                self.raise(side, index, piece, name);
                if self.regiments.len() - units > limits::PIECES_A_SIDE {
                    return Err(Flaw::new(
                        list,
                        format!("a side may have at most {} units", limits::PIECES_A_SIDE),
                    ));
                }
                if self.castings.len() - figures > limits::FIGURES_A_SIDE {
                    return Err(Flaw::new(list, "a side may have at most 1,000 wooden figures"));
                }
            }
        }
        Ok(())
    }

    fn raise(&mut self, side: Side, index: usize, piece: &Piece, name: String) {
        let rules = self.rules();
        let guns = piece.guns.unwrap_or(rules.battery_guns.min(rules.most_guns));
        let officer = if piece.mounted_officer { Shape::Horse } else { Shape::Foot };
        let after_officer = |usual: u16| piece.figures.unwrap_or(usual).saturating_sub(1);
        let (lead, leads, soldier, soldiers) = match piece.troop {
            Troop::Infantry => {
                ((Role::Officer, officer), 1, Shape::Foot, after_officer(rules.infantry_figures))
            }
            Troop::Cavalry => {
                ((Role::Officer, Shape::Horse), 1, Shape::Horse, after_officer(rules.cavalry_figures))
            }
            Troop::Artillery => ((Role::Gun, Shape::Gun), guns, Shape::Foot, guns * rules.crew_per_gun),
            Troop::Commander => ((Role::Commander, Shape::Horse), 1, Shape::Horse, 0),
        };
        let (unit, first) = (UnitId(self.regiments.len() as u16), self.castings.len() as u16);
        for ((role, shape), count) in [(lead, leads), ((Role::Soldier, soldier), soldiers)] {
            self.castings.extend(std::iter::repeat_n(Casting { unit, role, shape }, count.into()));
        }
        let guns = if piece.troop == Troop::Artillery { guns } else { 0 };
        self.regiments.push(Regiment {
            name,
            side,
            troop: piece.troop,
            veteran: piece.veteran,
            mounted_officer: piece.mounted_officer,
            strength: leads + soldiers - guns,
            guns,
            piece: index,
            figures: first..self.castings.len() as u16,
        });
    }

    fn mark_goals(&mut self) -> Result<(), Flaw> {
        for side in Side::BOTH {
            let Some(at) = self.scenario.sides[side].flag else { continue };
            let off =
                || Flaw::new(format!("sides.{}.flag", side.index()), "the flag is off the table").rule(C1);
            let base = Bounds::between(at, at).grown(self.rules().flag_base / 2.0);
            let outline = Outline::of_box(base).ok().filter(|_| self.table.contains(at)).ok_or_else(off)?;
            let name = format!("{}'s flag", self.side_names[side]);
            self.goals.push(Goal { name, outline, middle: at, taken_by: Some(!side), is_flag: true });
        }
        for (index, objective) in self.scenario.objectives.iter().enumerate() {
            let (name, outline) = (objective.name.clone(), objective.outline.clone());
            if !self.table.holds(&outline.bounds()) {
                return Err(
                    Flaw::new(format!("objectives.{index}.outline"), "it is partly off the table").rule(C1)
                );
            }
            self.goals.push(Goal {
                name,
                middle: outline.middle(),
                outline,
                taken_by: objective.taken_by,
                is_flag: false,
            });
        }
        if self.scenario.sides.iter().all(|force| force.wins_on_time) {
            return Err(Flaw::new("sides.1.wins_on_time", "only one side can win on time").rule(W16));
        }
        Ok(())
    }

    pub fn rules(&self) -> &Rules {
        &self.scenario.rules
    }

    /// The length of this many batons.
    pub(crate) fn batons(&self, count: u8) -> Inches {
        self.rules().baton * f64::from(count)
    }

    pub(crate) fn units(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        (0..self.regiments.len() as u16).map(UnitId)
    }

    pub(crate) fn units_of(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        [0..self.first_side_units, self.first_side_units..self.regiments.len() as u16][side]
            .clone()
            .map(UnitId)
    }

    pub(crate) fn enemies_of(&self, unit: UnitId) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.units_of(!self[unit].side)
    }

    /// A unit's bit in [`Unit::faced`](crate::state::Unit::faced).
    pub(crate) fn bit(&self, unit: UnitId) -> u128 {
        1 << (unit.0 - [0, self.first_side_units][self[unit].side])
    }

    pub(crate) fn figures_of(
        &self,
        unit: UnitId,
    ) -> impl DoubleEndedIterator<Item = FigureId> + Clone + use<> {
        self[unit].figures.clone().map(FigureId)
    }

    pub(crate) fn all_figures(&self) -> impl Iterator<Item = FigureId> + Clone + use<> {
        (0..self.castings.len() as u16).map(FigureId)
    }

    pub(crate) fn knows(&self, unit: UnitId) -> bool {
        usize::from(unit.0) < self.regiments.len()
    }

    pub(crate) fn is_passive(&self, side: Side) -> bool {
        self.scenario.sides[side].passive
    }
}

impl Force {
    fn army(&self, rules: &Rules) -> crate::state::Army {
        crate::state::Army {
            coins: self.coins.unwrap_or(rules.coins),
            hand: self.hand,
            aim_help: self.aim_help,
        }
    }
}

fn stock_name(side: &str, troop: Troop, number: usize) -> String {
    let arm = ["Foot", "Horse", "Battery", "Commander"][troop as usize];
    let side: String = side.chars().take(60).collect();
    if number == 1 { format!("{side} {arm}") } else { format!("{side} {arm} {number}") }
}

fn check_rules(rules: &Rules) -> Result<(), Flaw> {
    if rules.lowest_release > rules.highest_release {
        return Err(Flaw::new("rules.lowest_release", "`lowest_release` is above `highest_release`").rule(W9));
    }
    Ok(())
}

fn check_piece(piece: &Piece, rules: &Rules) -> Result<(), Flaw> {
    let is_battery = piece.troop == Troop::Artillery;
    let (key, message) = if piece.figures.is_some() && !piece.troop.takes_ground() {
        ("figures", "only infantry and cavalry have a number of `figures`".to_owned())
    } else if piece.guns.is_some() && !is_battery {
        ("guns", "only artillery has `guns`".to_owned())
    } else if piece.guns.is_some_and(|guns| !(1..=rules.most_guns).contains(&guns)) {
        ("guns", format!("a battery has from 1 to {} guns", rules.most_guns))
    } else if piece.mounted_officer && piece.troop != Troop::Infantry {
        ("mounted_officer", "only infantry have a choice of `mounted_officer`".to_owned())
    } else if piece.count.is_some_and(|count| count != 1) && piece.at.is_some() {
        ("count", "several units cannot stand in one place: leave out `at` or `count`".to_owned())
    } else {
        return Ok(());
    };
    Err(Flaw::new(key, message).rule(W1))
}

impl Index<UnitId> for Wooden {
    type Output = Regiment;

    fn index(&self, unit: UnitId) -> &Regiment {
        &self.regiments[usize::from(unit.0)]
    }
}

impl Index<FigureId> for Wooden {
    type Output = Casting;

    fn index(&self, figure: FigureId) -> &Casting {
        &self.castings[usize::from(figure.0)]
    }
}

//! What never changes in a battle, read from its scenario.

mod aim_table;
mod armies;
pub(crate) mod house_rules;
mod opening;
mod position;
pub mod scenario;
mod terrain;
mod vetting;

use std::ops::{Index, Range};

use engine::{Flaw, Side, Text};
use geometry::{Bounds, Inches, Outline, Point};
use tabletop::{given_or, tell_apart};
use toss::Shape;

use self::aim_table::AimTable;
use crate::scenario::Force;
use crate::state::{Army, Step, Thrower};
use crate::{FigureId, Refusal, Role, Rules, Scenario, State, Troop, UnitId};

/// Words a refusal, for a scenario that places a unit as the rules would not let a player.
type Explain = fn(&Wooden, &Refusal) -> Text;

/// One battle of Wooden Wars: its rules, its floor and its armies.
#[derive(Debug)]
pub struct Wooden {
    pub(crate) scenario: Scenario,
    pub(crate) table: Bounds,
    pub(crate) side_names: [String; 2],
    pub(crate) unit_setups: Vec<UnitSetup>,
    /// Where the second side's units start.
    first_side_units: u16,
    pub(crate) figure_setups: Vec<FigureSetup>,
    pub(crate) block_shapes: Vec<Shape>,
    /// The flags, then the objectives.
    pub(crate) goals: Vec<Goal>,
    pub(crate) opening: State,
    pub(crate) aims: AimTable,
    pub(crate) program: language::Program,
}

/// The fixed facts of a unit.
#[derive(Debug)]
pub struct UnitSetup {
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
pub struct FigureSetup {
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
    pub(crate) fn new(scenario: Scenario, explain: Explain) -> Result<Wooden, Flaw> {
        let mut game = Wooden::unplaced(scenario)?;
        game.mark_goals()?;
        (game.block_shapes, game.opening.blocks) =
            game.lay_blocks().map(|(shapes, blocks)| (shapes, blocks.into()))?;
        game.opening = game.read_position(explain)?;
        let Scenario { rules, tokens, .. } = &game.scenario;
        game.program = language::Program::of::<Wooden>(&(), &rules.special, rules, true)?;
        game.opening.special =
            tokens.memory(&game.program, &game.units().map(|unit| unit.0).collect::<Vec<_>>())?;
        Ok(game)
    }

    /// The armies, with nothing yet on the floor.
    pub(crate) fn unplaced(scenario: Scenario) -> Result<Wooden, Flaw> {
        vetting::check_rules(&scenario.rules)?;
        let side_names =
            Side::BOTH.map(|side| given_or(&scenario.sides[side].name, ["Blue", "Red"][side]).to_owned());
        let mut game = Wooden {
            table: Bounds::table(scenario.table.width, scenario.table.depth),
            side_names,
            unit_setups: Vec::new(),
            first_side_units: 0,
            figure_setups: Vec::new(),
            block_shapes: Vec::new(),
            goals: Vec::new(),
            opening: State {
                turn: 0,
                step: Step::Deploy(Side::First),
                armies: scenario.sides.each_ref().map(|force| force.army(&scenario.rules)),
                units: Vec::new(),
                figures: Vec::new(),
                blocks: Default::default(),
                interrupted: None,
                special: None,
            },
            aims: AimTable::default(),
            program: Default::default(),
            scenario: scenario.clone(),
        };
        game.add_army(Side::First, &scenario.sides[0])?;
        game.first_side_units = game.unit_setups.len() as u16;
        game.add_army(Side::Second, &scenario.sides[1])?;
        tell_apart(game.unit_setups.iter_mut().map(|setup| &mut setup.name));
        tell_apart(&mut game.side_names);
        Ok(game)
    }

    pub fn rules(&self) -> &Rules {
        &self.scenario.rules
    }

    /// The length of this many batons.
    pub(crate) fn batons(&self, count: u8) -> Inches {
        self.rules().baton * f64::from(count)
    }

    pub(crate) fn units(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        (0..self.unit_setups.len() as u16).map(UnitId)
    }

    pub(crate) fn units_of(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        [0..self.first_side_units, self.first_side_units..self.unit_setups.len() as u16][side]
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
        (0..self.figure_setups.len() as u16).map(FigureId)
    }

    pub(crate) fn knows(&self, unit: UnitId) -> bool {
        usize::from(unit.0) < self.unit_setups.len()
    }

    pub(crate) fn is_passive(&self, side: Side) -> bool {
        self.scenario.sides[side].passive
    }
}

impl Force {
    fn army(&self, rules: &Rules) -> Army {
        let thrower = Thrower { hand: self.hand, aim_help: self.aim_help };
        Army { coins: self.coins.unwrap_or(rules.coins), thrower }
    }
}

impl Index<UnitId> for Wooden {
    type Output = UnitSetup;

    fn index(&self, unit: UnitId) -> &UnitSetup {
        &self.unit_setups[usize::from(unit.0)]
    }
}

impl Index<FigureId> for Wooden {
    type Output = FigureSetup;

    fn index(&self, figure: FigureId) -> &FigureSetup {
        &self.figure_setups[usize::from(figure.0)]
    }
}

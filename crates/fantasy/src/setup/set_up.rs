//! From a scenario to the fixed part of a battle, and its first state.

use engine::{Flaw, Game, Key, Side, limits};
use geometry::{Bounds, Inches, Outline, Point};
use language::{Host, Memory, Program};
use tabletop::side_names;

use super::random_field::scatter;
use super::ready_made::ready_armies;
use super::{Army, Edge, Scenario, name_every_row, roster};

use crate::rules::terrain::Terrain;
use crate::state::{PublicState, Secrets, SpellId, Step};

use crate::{Fantasy, Phase, State, UnitId};

impl Fantasy {
    pub(crate) fn unchecked(mut scenario: Scenario) -> Fantasy {
        name_every_row(&mut scenario.rules);
        let rules = Fantasy::worded(scenario.rules.clone());
        let table = Bounds::table(scenario.table.width, scenario.table.depth);
        let zones = Side::BOTH.map(|side| zone(&scenario, table, side));
        let mut features = scenario.terrain.clone();
        if let Some(seed) = scenario.random_field {
            features.extend(scatter(seed, &scenario, &zones));
            features.truncate(limits::TERRAIN_FEATURES);
        }
        let names = scenario.sides.each_ref().map(|army| army.name.as_deref().unwrap_or_default());
        let largest = rules.troops.values().map(|troop| troop.base).fold(1.0, f64::max);
        Fantasy {
            table,
            zones,
            terrain: Terrain::new(features),
            side_names: side_names(names, ["The South", "The North"]),
            rosters: Side::BOTH.map(|side| roster(&rules, &scenario.sides[side])),
            ready_armies: Side::BOTH.map(|side| match &scenario.sides[side] {
                Army { budget: Some(budget), pieces, .. } if pieces.is_empty() => {
                    ready_armies(&rules, *budget)
                }
                _ => Vec::new(),
            }),
            program: Default::default(),
            touching: (Point::new(rules.base_width.0, rules.base_depth.0) * largest + Point::new(0.1, 0.1))
                .length_squared(),
            odds_table: Default::default(),
            appraisal: Default::default(),
            routes: Default::default(),
            rules,
            scenario,
        }
    }

    /// The state as the scenario writes it, before the game has carried itself on to its first stop.
    pub(crate) fn as_written(&self) -> State {
        let mut public = PublicState::default();
        let mut secrets = Secrets::default();
        for side in Side::BOTH {
            public.scores[side] = self.scenario.sides[side].score;
            public.scroll_orders[side] = self.scenario.sides[side].scroll_orders;
            public.units[side] = self.board(&public).units_of(side, &self.rosters[side]);
            for (index, piece) in self.rosters[side].iter().enumerate() {
                let spells = piece.scrolls.iter().filter_map(|key| self.spell_id(key));
                spells.for_each(|spell| secrets.give(UnitId::new(side, index), spell));
            }
        }
        for (index, objective) in self.scenario.objectives.iter().enumerate() {
            objective.held_by.into_iter().for_each(|side| public.held[side] |= 1 << index);
        }
        if let Some(start) = self.scenario.start {
            (public.go, public.phase) = (start.go, start.phase);
            if start.phase >= Phase::Movement {
                public.turn = start.turn;
            }
            if start.under_way && start.phase == Phase::Movement {
                public.step = Step::Acting;
            }
        }
        public.find_melees(self);
        public.special = self.memory(&public).unwrap_or_default();
        State { public, secrets }
    }

    /// With its special rules.
    pub(crate) fn compiled(mut self) -> Result<Fantasy, Flaw> {
        self.program = Program::of::<Fantasy>(&(), &self.rules.special, &self.rules, !self.mapless())?;
        self.memory(&self.as_written().public).map(|_| self)
    }

    fn memory(&self, public: &PublicState) -> Result<Option<Box<Memory>>, Flaw> {
        match self.program.is_empty() {
            true => Ok(None),
            false => self
                .scenario
                .tokens
                .memory(&self.program, &self.ids(public).into_iter().flatten().collect::<Vec<_>>()),
        }
    }

    fn spell_id(&self, key: &Key) -> Option<SpellId> {
        self.rules.spells.get_index_of(key).map(|index| SpellId(index as u8))
    }
}

fn zone(scenario: &Scenario, table: Bounds, side: Side) -> Outline {
    scenario.sides[side].zone.clone().unwrap_or_else(|| {
        let strip = Edge::of(side).strip(table, scenario.rules.deployment_depth.max(Inches(1.0)));
        Outline::of_box(strip).expect("a table's size is checked before its zones are laid out")
    })
}

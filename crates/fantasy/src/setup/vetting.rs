//! What spoils a scenario that can be set up: troops that can never come on, and things that can never happen.

use engine::{Flaw, Side};
use geometry::Facing;

use super::{Edge, Fate, Piece};
use crate::rules::{Board, F5, F8, F19};
use crate::state::{Mustered, PublicState, Status};
use crate::{Fantasy, UnitId};

impl Fantasy {
    pub(crate) fn vet_scenario(&self) -> Result<Vec<Flaw>, Flaw> {
        let mut warnings = Vec::new();
        for side in Side::BOTH {
            let within = |flaw: Flaw| flaw.within("sides", side.index());
            let ways_on = match self.rosters[side].is_empty() {
                _ if self.mapless() => Ok(Vec::new()),
                true => self.vet_troops_for_sale(side),
                false => self.vet_units(side),
            };
            let found = ways_on
                .map_err(within)?
                .into_iter()
                .chain(self.late_arrivals(side))
                .chain(self.short_exit(side));
            warnings.extend(found.map(within));
        }
        let last = self.rules.turn_limit;
        for (index, objective) in self.scenario.objectives.iter().enumerate() {
            if objective.from_turn > last {
                let (name, turn) = (&objective.name, objective.from_turn);
                let message =
                    format!("{name} is never scored, since turn {turn} is after the last turn, {last}");
                warnings.push(Flaw::new(format!("objectives.{index}.from_turn"), message).rule(F19));
            }
        }
        Ok(warnings)
    }

    /// Each entry of a side's `pieces` that is still in the battle, with its index and its first unit.
    fn entries(&self, side: Side) -> impl Iterator<Item = (usize, &Piece, UnitId)> {
        let numbered =
            self.scenario.sides[side].pieces.iter().enumerate().scan(0, move |units, (index, piece)| {
                let first = UnitId::new(side, *units);
                *units += piece.units();
                Some((index, piece, first))
            });
        numbered.filter(|(_, piece, _)| piece.fate.is_none())
    }

    /// Units may move out of the way, so each is tried on an empty table.
    fn empty_table(&self) -> PublicState {
        let mut state = self.as_written().public;
        state.units.iter_mut().flatten().for_each(|unit| unit.status = Status::Coming);
        state
    }

    fn vet_units(&self, side: Side) -> Result<Vec<Flaw>, Flaw> {
        let (state, mut warnings) = (self.empty_table(), Vec::new());
        let (board, mut fits_in_zone) = (self.board(&state), [None; 2]);
        for (index, piece, id) in self.entries(side) {
            let flaw =
                |what: String| Flaw::new(format!("pieces.{index}"), format!("{} {what}", board.name(id)));
            let edge = board.entry_edge(id).name();
            let fits = &mut fits_in_zone[usize::from(board.troop(id).light)];
            match (piece.arrives, piece.at) {
                (Some(_), _) if board.entry(id).is_none() => {
                    let what = format!("can never come on: {} along the {edge} edge", board.hindrance(id));
                    return Err(flaw(what)
                        .rule(F19)
                        .help("leave a gap in the terrain there, or give it another `edge`"));
                }
                (None, None) if !*fits.get_or_insert_with(|| board.fits_in_zone(id)) => {
                    if board.entry(id).is_none() {
                        return Err(flaw(board.shut_out(id)).rule(F8).help(MAKE_ROOM));
                    }
                    let what =
                        format!("has no room in its deployment zone, and will march on by the {edge} edge");
                    warnings.push(flaw(what).rule(F5));
                }
                _ => {}
            }
        }
        Ok(warnings)
    }

    /// For a side whose player chooses the army. Terrain tells only light troops from the rest.
    fn vet_troops_for_sale(&self, side: Side) -> Result<Vec<Flaw>, Flaw> {
        let budget = self.scenario.sides[side].budget.unwrap_or_default();
        let affordable = || self.rules.troops.iter().filter(|(_, troop)| u16::from(troop.rank) <= budget);
        let samples: Vec<Piece> = [false, true]
            .into_iter()
            .filter_map(|light| affordable().find(|(_, troop)| troop.light == light))
            .map(|(key, troop)| Piece { name: Some(troop.name.clone()), ..Piece::of(key.clone()) })
            .collect();
        let mut state = self.empty_table();
        state.units[side] = self.board(&state).units_of(side, &samples);
        state.mustered[side] = Some(Mustered { roster: samples, scroll_orders: 0 }.into());
        let board = self.board(&state);
        let shut_out = state
            .all(side)
            .map(|(id, _)| id)
            .filter(|&id| !board.fits_in_zone(id) && board.entry(id).is_none());
        let flaw = |id| Flaw::new("zone", format!("{}, if chosen, {}", board.name(id), board.shut_out(id)));
        let mut flaws: Vec<Flaw> = shut_out.map(|id| flaw(id).rule(F8).help(MAKE_ROOM)).collect();
        match flaws.len() == state.units[side].len() {
            true => flaws.pop().map_or(Ok(Vec::new()), Err),
            false => Ok(flaws),
        }
    }

    fn late_arrivals(&self, side: Side) -> impl Iterator<Item = Flaw> {
        let last = self.rules.turn_limit;
        self.entries(side).filter_map(move |(index, piece, id)| {
            let (turn, name) =
                (piece.arrives.filter(|&turn| turn > last)?, self.rosters[side][id.index()].name.as_ref()?);
            let message = format!("{name} never arrives, since turn {turn} is after the last turn, {last}");
            Some(Flaw::new(format!("pieces.{index}.arrives"), message).rule(F19))
        })
    }

    fn short_exit(&self, side: Side) -> Option<Flaw> {
        let (army, roster) = (&self.scenario.sides[side], &self.rosters[side]);
        let can_leave = |unit: &&Piece| {
            unit.fate != Some(Fate::Lost) && unit.arrives.is_none_or(|turn| turn <= self.rules.turn_limit)
        };
        let ranks =
            roster.iter().filter(can_leave).map(|unit| u16::from(self.rules.troops[&unit.troop].rank));
        let (has, most) = if roster.is_empty() { ("can buy", army.budget?) } else { ("has", ranks.sum()) };
        let needed = army.exit.map(|exit| exit.rank).filter(|&needed| needed > most)?;
        let message = format!(
            "{} cannot win: its exit needs {needed} rank, and it {has} only {most}",
            self.side_names[side]
        );
        Some(Flaw::new("exit.rank", message).rule(F19))
    }
}

const MAKE_ROOM: &str = "leave a gap in the terrain there, or give the side another `zone`";

impl Board<'_> {
    fn fits_in_zone(self, id: UnitId) -> bool {
        let middle = self.game.zones[id.side()].middle();
        [Edge::of(id.side()).inward(), Facing::RIGHT]
            .into_iter()
            .any(|way| self.site_facing(id, middle, way).is_some())
    }

    fn shut_out(self, id: UnitId) -> String {
        let (edge, hindrance) = (self.entry_edge(id).name(), self.hindrance(id));
        format!(
            "can never come on: there is no room in its deployment zone, and {hindrance} along the {edge} edge"
        )
    }

    /// What keeps a unit from its edge, going by the place where it is expected.
    fn hindrance(self, id: UnitId) -> String {
        let ground = self.game.terrain.forbids(self.troop(id).light, self.expected_at(id));
        ground
            .map_or("it has no room".to_owned(), |ground| format!("it cannot stand in the {}", ground.name()))
    }
}

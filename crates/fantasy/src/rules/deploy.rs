//! F4 and F5: attaching commanders and deploying.

use engine::{Side, Sink, require};
use geometry::{Bounds, Facing, Gap, Point, Rect};

use super::{Board, BoardMut};
use crate::state::{PublicState, Secrets, Status};
use crate::{Edge, Event, Placing, Refusal, UnitId};

/// The most places tried along each axis of a zone when looking for room.
const MOST_TRIES: f64 = 80.0;

impl Board<'_> {
    /// Whether the scenario says where the unit starts, so that its player does not.
    pub fn is_fixed(self, id: UnitId) -> bool {
        let piece = self.piece(id);
        self.is_placed(piece) || piece.arrives.is_some() || piece.fate.is_some()
    }

    pub fn undeployed(self, side: Side) -> impl Iterator<Item = UnitId> {
        self.state.all(side).filter(|(_, unit)| unit.status == Status::Waiting).map(|(id, _)| id)
    }

    fn check_deployable(self, side: Side, id: UnitId) -> Result<(), Refusal> {
        let unit = self.listed(id)?;
        require(id.side() == side, Refusal::NotYours(id))?;
        require(!self.is_fixed(id), Refusal::PlacedByScenario(id))?;
        require(matches!(unit.status, Status::Waiting | Status::Standing), Refusal::NotOnTable(id))
    }

    /// Whether the unit may deploy on `base`, with the others where they are.
    pub fn check_site(self, id: UnitId, base: &Rect) -> Result<(), Refusal> {
        let zone = &self.game.zones[id.side()];
        let inside = zone.contains(base.at) && zone.edges().all(|edge| !base.overlaps(&edge));
        require(inside, Refusal::OutsideZone { at: base.at })?;
        self.check_room(id, base)?;
        self.check_no_melee(id, base)
    }

    /// The table with these units set down. They are all lifted first, so two may change places.
    pub fn check_deploy(self, side: Side, placings: &[Placing]) -> Result<PublicState, Refusal> {
        require(!placings.is_empty(), Refusal::NobodyPlaced)?;
        let mut state = self.state.clone();
        for placing in placings {
            self.check_deployable(side, placing.unit)?;
            require(placing.at.is_finite(), Refusal::NotFinite)?;
            state[placing.unit].status = Status::Waiting;
        }
        for &Placing { unit, at, facing } in placings {
            let base = state[unit].base.moved_to(at).turned_to(facing);
            self.game.board(&state).check_site(unit, &base)?;
            (state[unit].base, state[unit].status) = (base, Status::Standing);
        }
        Ok(state)
    }

    /// The legal site nearest to `wish`, facing the enemy's edge, on a grid that covers the zone.
    pub fn site_near(self, id: UnitId, wish: Point) -> Option<Rect> {
        self.site_facing(id, wish, Edge::of(id.side()).inward())
    }

    /// The same for a unit that faces any edge.
    pub fn site_facing(self, id: UnitId, wish: Point, facing: Facing) -> Option<Rect> {
        let base = self[id].base.turned_to(facing);
        if self.check_site(id, &base.moved_to(wish)).is_ok() {
            return Some(base.moved_to(wish));
        }
        let (zone, table) = (self.game.zones[id.side()].bounds(), self.game.table);
        let half = Point::new(base.extent(Point::new(1.0, 0.0)), base.extent(Point::new(0.0, 1.0)));
        let (min, max) = (table.nearest(zone.min) + half, table.nearest(zone.max) - half);
        let steps = |length: f64, pitch: f64| (length / pitch).ceil().clamp(1.0, MOST_TRIES) as u32;
        let grid = Bounds { min, max }.grid(steps(max.x - min.x, half.x / 2.0), steps(max.y - min.y, half.y));
        let mut best: Option<Rect> = None;
        for site in grid.map(|at| base.moved_to(at)) {
            let nearer =
                best.is_none_or(|best| site.at.distance_squared(wish) < best.at.distance_squared(wish));
            if nearer && self.check_site(id, &site).is_ok() {
                best = Some(site);
            }
        }
        best
    }

    pub fn check_deployment_done(self, side: Side) -> Result<(), Refusal> {
        let has_room = |&id: &UnitId| self.site_near(id, self.game.zones[side].bounds().centre()).is_some();
        self.undeployed(side).find(has_room).map_or(Ok(()), |id| Err(Refusal::StillToDeploy(id)))
    }

    pub fn check_attach(self, side: Side, from: UnitId, to: UnitId) -> Result<(), Refusal> {
        self.check_deployable(side, from)?;
        self.check_deployable(side, to)?;
        require(self[from].commander.is_some(), Refusal::NoCommander(from))?;
        require(self[to].commander.is_none(), Refusal::HasCommander(to))
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn deploy(&mut self, deployed: PublicState) {
        for (unit, now) in deployed.standing(deployed.go) {
            if self.state[unit] != *now {
                self.emit(Event::Deployed { unit, to: now.base.into() });
            }
        }
        *self.state = deployed;
        self.state.find_melees(self.game);
    }

    /// Units that found no room will march on as reinforcements.
    pub fn finish_deployment(&mut self) {
        loop {
            let Some(unit) = self.board().undeployed(self.state.go).next() else { break };
            self.state[unit].status = Status::Coming;
            self.emit(Event::HeldBack { unit });
        }
        self.end_phase();
    }

    pub fn attach(&mut self, secrets: &mut Secrets, from: UnitId, unit: UnitId) {
        self.state[unit].commander = self.state[from].commander.take();
        secrets.held.iter_mut().filter(|(holder, _)| *holder == from).for_each(|(holder, _)| *holder = unit);
        secrets.held.sort_by_key(|(holder, _)| *holder);
        self.emit(Event::CommanderAttached { from, unit });
    }
}

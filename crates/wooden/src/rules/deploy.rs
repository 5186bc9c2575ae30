//! C2: setting down the units that the scenario leaves to their players.

use engine::{Side, Sink};
use geometry::{Bounds, Point};
use tabletop::Edge;

use super::Spacing;
use crate::{Event, Formation, Refusal, Stand, State, Status, UnitId, Wooden};

impl Wooden {
    pub(crate) fn zone(&self, side: Side) -> Bounds {
        Edge::of(side).strip(self.table, self.rules().deploy_depth)
    }

    pub(crate) fn is_waiting(&self, state: &State, unit: UnitId) -> bool {
        self.figures_of(unit).any(|id| state[id].status == Status::Waiting)
    }

    pub(crate) fn check_deploy(&self, state: &State, unit: UnitId, stand: Stand) -> Result<(), Refusal> {
        self.check_formation(state, unit, stand.formation)?;
        let (layout, zone) = (self.lay_out(state, unit, stand.formation), self.zone(self[unit].side));
        self.check_ground(state, unit, &layout, stand, Spacing::KeepOff)?;
        match layout.bases(stand).find(|base| !zone.holds(&base.bounds())) {
            Some(base) => Err(Refusal::OutsideZone { at: base.at }),
            None => Ok(()),
        }
    }

    /// Places on a grid where a unit can be deployed facing the enemy, from the front of the zone back.
    pub(crate) fn room_to_deploy<'a>(
        &'a self,
        state: &'a State,
        unit: UnitId,
    ) -> impl Iterator<Item = Stand> + 'a {
        const GRID: f64 = 3.0;
        let (side, facing) = (self[unit].side, Edge::of(self[unit].side).inward());
        let zone = self.zone(side);
        let (size, front) = (zone.max - zone.min, [zone.max.y, zone.min.y][side]);
        let points = (0..(size.y / GRID) as u32).flat_map(move |row| {
            let y = front - facing.direction().y * (1.0 + GRID * f64::from(row));
            (1..(size.x / GRID) as u32).map(move |file| Point::new(GRID * f64::from(file), y))
        });
        let stands = [Formation::Line, Formation::Column]
            .into_iter()
            .flat_map(move |formation| points.clone().map(move |at| Stand { at, facing, formation }));
        stands.filter(move |&stand| self.check_deploy(state, unit, stand).is_ok())
    }

    pub(crate) fn deploy(
        &self,
        state: &mut State,
        unit: UnitId,
        stand: Stand,
        events: &mut impl Sink<Event>,
    ) {
        events.emit(Event::Deployed { unit, stand });
        self.stand_up(state, unit, stand, events);
    }

    pub(crate) fn leave_out(&self, state: &mut State, unit: UnitId, events: &mut impl Sink<Event>) {
        self.take_off(state, unit);
        events.emit(Event::LeftOut { unit });
    }
}

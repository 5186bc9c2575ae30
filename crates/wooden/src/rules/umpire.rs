//! C3: the umpire's hand.

use std::sync::Arc;

use engine::{Sink, require};
use geometry::{Facing, Gap, Point};

use super::Spacing;
use crate::pose::base_at;
use crate::state::{Step, Thrower};
use crate::{Edit, Event, FigureId, Refusal, Stand, State, Status, UnitId, Wooden};

pub(super) const MOST_COINS: u8 = 50;

impl Wooden {
    pub(crate) fn umpire(
        &self,
        state: &mut State,
        edit: &Edit,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        let is_busy = matches!(state.step, Step::Toss(..) | Step::Melee(_));
        require(!is_busy, Refusal::BadEdit("Wait until the toss or the melee is over."))?;
        // Whatever now covers some floor, so that the fallen there must be set aside.
        let covers = match *edit {
            Edit::Place { unit, at, facing, formation } => {
                self.place_unit(state, unit, Stand { at, facing, formation })?;
                Some(state[unit].ground)
            }
            Edit::Figure { figure, status } => {
                self.change_figure(state, figure, status)?;
                status.is_up().then(|| state[figure].pose.base(self[figure].shape))
            }
            Edit::Block { block, at, facing } => {
                self.place_block(state, block.into(), at, facing)?;
                Some(state.blocks[usize::from(block)].ground)
            }
            Edit::Coins { side, coins } => {
                require(coins <= MOST_COINS, Refusal::BadEdit("An army has at most 50 coins."))?;
                state.armies[side].coins = coins;
                None
            }
            Edit::Thrower { side, hand, aim_help } => {
                state.armies[side].thrower = Thrower { hand, aim_help };
                self.units_of(side).for_each(|unit| state[unit].thrower = Thrower { hand, aim_help });
                None
            }
            Edit::Player { ref units, hand, aim_help } => {
                require(units.iter().all(|&unit| self.knows(unit)), Refusal::NoSuchUnit)?;
                let named = self.units().filter(|unit| units.contains(unit)).count();
                require(
                    named > 0 && named == units.len(),
                    Refusal::BadEdit("Name at least one unit, and each only once."),
                )?;
                units.iter().for_each(|&unit| state[unit].thrower = Thrower { hand, aim_help });
                None
            }
        };
        events.emit(Event::Edited { edit: edit.clone() });
        covers.into_iter().for_each(|ground| self.set_aside(state, ground, events));
        Ok(())
    }

    fn place_unit(&self, state: &mut State, unit: UnitId, stand: Stand) -> Result<(), Refusal> {
        require(self.knows(unit), Refusal::NoSuchUnit)?;
        self.members(state, unit).next().ok_or(Refusal::NobodyStanding(unit))?;
        self.check_formation(state, unit, stand.formation)?;
        let layout = self.lay_out(state, unit, stand.formation);
        self.check_ground(state, unit, &layout, stand, Spacing::Any)?;
        self.stand_in_ranks(state, unit, &layout, stand);
        Ok(())
    }

    fn change_figure(&self, state: &mut State, figure: FigureId, status: Status) -> Result<(), Refusal> {
        let found = state.figures.get(usize::from(figure.0));
        let was = found.ok_or(Refusal::BadEdit("There is no such figure."))?.status;
        let unit = self[figure].unit;
        match status {
            _ if self.is_waiting(state, unit) => return Err(Refusal::BadEdit("Deploy the unit first.")),
            Status::Standing => require(self.return_to_ranks(state, figure), Refusal::NoRoom(unit))?,
            Status::Fallen if was.is_up() => self.lay_down(state, figure),
            Status::Fallen => return Err(Refusal::BadEdit("Only a standing figure can be knocked down.")),
            Status::SetAside | Status::Lost => state[figure].status = status,
            Status::Waiting | Status::Shoved => {
                return Err(Refusal::BadEdit("A figure can be made standing, fallen, set aside or lost."));
            }
        }
        self.recount(state, unit);
        Ok(())
    }

    fn place_block(&self, state: &mut State, block: usize, at: Point, facing: Facing) -> Result<(), Refusal> {
        let shape = *self.block_shapes.get(block).ok_or(Refusal::BadEdit("There is no such block."))?;
        let is_on_table = at.is_finite() && self.table.holds(&base_at(shape, at, facing).bounds());
        require(is_on_table, Refusal::OffTable { at: self.table.nearest(at) })?;
        let others =
            state.blocks.iter().enumerate().filter(|(other, _)| *other != block).map(|(_, other)| other);
        let placed = Self::stacked(shape, at, facing, others);
        require(self.is_in_room(placed.pose), Refusal::BadEdit("That stack already reaches the ceiling."))?;
        let is_under =
            |&unit: &UnitId| self.bases(state, unit).iter().any(|base| base.overlaps(&placed.ground));
        if let Some(other) = self.units().find(is_under) {
            return Err(Refusal::OnUnit { other, at });
        }
        Arc::make_mut(&mut state.blocks)[block] = placed;
        Ok(())
    }
}

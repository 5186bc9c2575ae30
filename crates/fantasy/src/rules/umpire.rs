//! C3: the umpire's hand.

use engine::{Sink, require};

use super::throw::Stake;
use super::{Board, BoardMut};
use crate::state::{Status, Step, Unit};
use crate::{Edit, Event, Refusal, SwapWith};

pub(super) const MOST_POINTS: u8 = 20;

impl Board<'_> {
    pub fn check_edit(self, edit: Edit) -> Result<(), Refusal> {
        match edit {
            Edit::Place { unit, at, facing } => {
                let base = self.listed(unit)?.base.moved_to(at).turned_to(facing);
                require(at.is_finite(), Refusal::NotFinite)?;
                self.check_room(unit, &base)
            }
            Edit::Hits { unit, hits } => {
                self.listed(unit)?;
                require(hits <= Unit::MOST_HITS, Refusal::EditOutOfRange { most: Unit::MOST_HITS })
            }
            Edit::Points { unit, points } => {
                require(self.listed(unit)?.commander.is_some(), Refusal::NoCommander(unit))?;
                require(points <= MOST_POINTS, Refusal::EditOutOfRange { most: MOST_POINTS.into() })
            }
            Edit::Remove { unit } => self.on_table(unit).map(drop),
        }
    }

    /// Whether the dice that are pending still make sense.
    fn throw_stands(self) -> bool {
        self.state.throw.as_ref().is_none_or(|throw| {
            self[throw.unit].stands()
                && match throw.stake {
                    Stake::Swap(swap) => {
                        let (facing, other_facing) = (Some(swap.facing), Some(swap.other_facing));
                        self.check_swap(throw.unit, SwapWith { other: swap.other, facing, other_facing })
                            .is_ok()
                    }
                    _ => throw.other().is_none_or(|other| self[other].stands()),
                }
        })
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Whatever was pending and can no longer happen is dropped.
    pub fn edit(&mut self, edit: Edit) {
        self.emit(Event::Edited { edit });
        match edit {
            Edit::Place { unit, at, facing } => {
                self.state[unit].status = Status::Standing;
                self.set_down(unit, self.state[unit].base.moved_to(at).turned_to(facing));
            }
            Edit::Hits { unit, hits } => self.state[unit].hits = hits,
            Edit::Points { unit, points } => self.set_points(unit, points),
            Edit::Remove { unit } => self.take_off(unit),
        }
        self.drop_what_cannot_happen();
        self.end_if_decided();
    }

    pub(crate) fn drop_what_cannot_happen(&mut self) {
        if !self.board().throw_stands() {
            (self.state.throw, self.state.step) = (None, Step::Acting);
        }
        self.state.rally = self.state.rally.filter(|rally| self.state[rally.unit].stands());
        self.state.panic = self.state.panic.filter(|&lost| !self.state[lost].stands());
        if let Step::CommandDie(commander) = self.state.step {
            self.await_command_die(commander.index());
        }
    }
}

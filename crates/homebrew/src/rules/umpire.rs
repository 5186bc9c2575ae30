//! C3: the umpire's hand.

use engine::require;
use language::{Value, whole::CounterCard};
use tabletop::Status;

use super::{Board, BoardMut};
use crate::state::Stage;
use crate::{Edit, Event, Homebrew, Refusal};

impl Homebrew {
    pub(crate) fn piece_counter(&self, name: &str) -> Option<&CounterCard> {
        self.counters.iter().find(|counter| counter.is_on_pieces && counter.name == name)
    }
}

/// A number as a counter holds it. A mark is on for any but 0.
pub(crate) fn counted(counter: &CounterCard, number: i32) -> Value {
    if let Value::Truth(_) = counter.start { Value::Truth(number != 0) } else { Value::real(number.into()) }
}

/// The other way round.
pub(crate) fn count_of(value: Value) -> i32 {
    value.number() as i32 + i32::from(value.is_yes())
}

impl Board<'_> {
    pub(crate) fn count(self, counter: &CounterCard, holder: u16) -> i32 {
        count_of(self.state.memory.counter(&self.game.program, counter.index, holder))
    }

    pub(crate) fn check_edit(self, edit: &Edit) -> Result<(), Refusal> {
        let (Edit::Move { piece: id, .. } | Edit::Count { piece: id, .. } | Edit::Remove { piece: id }) =
            *edit;
        let piece = self.state.get(id).ok_or(Refusal::NoSuchPiece)?;
        require(self.state.stage != Stage::Muster, Refusal::NotNow)?;
        match edit {
            &Edit::Move { to, facing, .. } => {
                let obstacle = self.obstacle_at(id, &piece.base.moved_to(to).turned_to(facing));
                obstacle.map_or(Ok(()), |obstacle| {
                    Err(Refusal::NoRoom { at: self.game.table.nearest(to), obstacle })
                })
            }
            Edit::Count { counter, .. } => {
                self.game.piece_counter(counter).map(drop).ok_or(Refusal::NoSuchCounter)
            }
            Edit::Remove { .. } => self.on_table(id).map(drop),
        }
    }
}

impl BoardMut<'_> {
    pub(crate) fn edit(&mut self, edit: &Edit) {
        self.tell(|| Event::Edited { edit: edit.clone() });
        match *edit {
            Edit::Move { piece, to, facing } => {
                self.set_down(piece, self.state[piece].base.moved_to(to).turned_to(facing))
            }
            Edit::Count { piece, ref counter, value } => {
                if let Some(counter) = self.game.piece_counter(counter) {
                    self.state.memory.set_counter(
                        &self.game.program,
                        counter.index,
                        piece,
                        counted(counter, value),
                    );
                }
            }
            Edit::Remove { piece } => self.state[piece].status = Status::Fallen,
        }
    }
}

//! Orders for someone who copies the game on a real table, and the story of a battle.

use engine::kit::Deed;
use engine::{Key, Side, Span, Spot, Text, text};
use geometry::{Facing, Point};
use tabletop::{Pose, Status, Tape, tape};

use crate::{Event, View};

impl View<'_> {
    fn measured(self, id: u16, at: Point, facing: Facing, reader: Side) -> Text {
        let tape = Tape { size: self.board.game.table.max, reader };
        if self.board.state[id].base.rect().is_some() {
            tape.pose(Pose { at, facing })
        } else {
            tape.place(at)
        }
    }

    pub(crate) fn event_orders(self, event: &Event, reader: Side) -> Option<Text> {
        let name = |id| self.board.named(id);
        Some(match *event {
            Event::Placed { piece, at, facing } => text![
                "Put ",
                name(piece),
                " with the centre of its base ",
                self.measured(piece, at, facing, reader)
            ],
            Event::Moved { piece, ref path, facing, .. } => {
                let (from, to) = (*path.first()?, *path.last()?);
                let way = Tape { size: self.board.game.table.max, reader }.direction(to - from);
                let step = if from == to {
                    text!["Turn ", name(piece)]
                } else {
                    text!["Move ", name(piece), " ", tape(from.distance(to)), " ", way]
                };
                text![step, ". The centre of the base ends ", self.measured(piece, to, facing, reader)]
            }
            Event::Fell { piece, .. } | Event::Left { piece } => {
                text!["Take ", name(piece), " off the table"]
            }
            _ => return None,
        })
    }

    pub(crate) fn spot(self, id: u16, reader: Side) -> Spot {
        let (board, piece) = (self.board, &self.board.state[id]);
        let place = match piece.status {
            Status::Standing => Ok(self.measured(id, piece.at(), piece.facing(), reader)),
            Status::Waiting => Err(text!["to be deployed"]),
            Status::Coming => Err(text!["in reserve"]),
            Status::Fallen => Err(text!["fallen"]),
            Status::Escaped => Err(text!["away"]),
        };
        let shown = board.game.counters.iter().filter(|counter| counter.is_on_pieces && counter.is_shown);
        let marker = |counter: &language::whole::CounterCard| {
            let (name, count) = (Key::new(&counter.name).replace('_', " "), board.count(counter, id));
            (count != 0).then(|| {
                Span::Words(if let language::Value::Truth(_) = counter.start {
                    name
                } else {
                    format!("{name} {count}")
                })
            })
        };
        let kind = Some(board.game.kind_name(piece.kind)).filter(|kind| !board.name(id).starts_with(kind));
        Spot { name: board.named(id), kind, place, markers: shown.filter_map(marker).collect() }
    }

    pub(crate) fn deed(self, event: &Event) -> Option<Deed> {
        let name = |id| self.board.named(id);
        let (text, weight) = match *event {
            Event::Fell { piece, by, .. } => {
                (text![name(piece), " fell", by.map(|by| text![" to ", name(by)]), "."], 10)
            }
            Event::Left { piece } => (text![name(piece), " got away."], 10),
            Event::Played { side, card } => {
                (text![self.army(side), " played ", self.board.game.card_name(card), "."], 4)
            }
            _ => return None,
        };
        Some(Deed { text, weight })
    }
}

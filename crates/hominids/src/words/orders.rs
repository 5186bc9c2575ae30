//! A computer player's actions, and the moves that the rules make, as orders for the person who moves the figures
//! on a real table.
//!
//! They are given as that person sees the table, and to the half inch. Each move also says where it ends,
//! so that small errors do not add up.

use engine::{Pick, Side, Text, joined, text};
use geometry::{Facing, Point, path_length};
use tabletop::{Tape, tape};

use crate::state::Due;
use crate::{Action, Event, PieceId, View};

/// A move goes "toward" a hominid that is within so many degrees of its line.
const TOWARD: f64 = 25.0;
/// It goes "straight at" one if that would put its end out by no more than so many inches.
const ASTRAY: f64 = 0.2;

impl View<'_> {
    /// One order to a line. There is none for an action that leaves the table as it is.
    pub(crate) fn order(self, action: &Action) -> Text {
        let order = self.deed(action);
        let (Action::Lob { piece, .. }
        | Action::Rush { piece, .. }
        | Action::Scrap { piece, .. }
        | Action::Channel { piece, .. }
        | Action::Heal { piece, .. }) = *action
        else {
            return order;
        };
        match self.board.on_table(piece) {
            // H17: acting gives its place away.
            Ok(hider) if hider.hidden && !order.is_empty() => {
                text![self.coming_out(piece, hider.at(), self.reader()), "\n", order]
            }
            _ => order,
        }
    }

    /// The order for a move that nobody chose.
    pub(crate) fn order_for_event(self, event: &Event, reader: Side) -> Option<Text> {
        let who = |id| self.who(id);
        let going = |from, to, whither| self.going(&[from, to], whither, reader);
        Some(match *event {
            Event::BackedOff { piece, from, to } => {
                text![
                    who(piece),
                    ": back off ",
                    going(from, to, text![self.tape(reader).direction(to - from)])
                ]
            }
            Event::Arrived { piece, at } => text![who(piece), ": arrive, ", self.tape(reader).place(at)],
            Event::Prowled { piece, target, from, to, fleeing, .. } => {
                let whither =
                    text![if fleeing { "straight away from " } else { "straight at " }, who(target)];
                text![who(piece), ": move ", going(from, to, whither)]
            }
            Event::Knocked { piece, by, from, to } if self.board[by].side.is_none() && from != to => {
                text!["Knock ", who(piece), " ", going(from, to, text!["straight away from ", who(by)])]
            }
            // Readers know where their own are hidden.
            Event::Revealed { piece, at } if self.board[piece].side != Some(reader) => {
                self.coming_out(piece, at, reader)
            }
            _ => return None,
        })
    }

    fn coming_out(self, id: PieceId, at: Point, reader: Side) -> Text {
        text![self.who(id), ": come out of hiding, ", self.tape(reader).place(at)]
    }

    fn deed(self, action: &Action) -> Text {
        let (board, who) = (self.board, |id| self.who(id));
        match (action, board.state.due) {
            (&Action::Deploy { piece, at }, _) => self.placing(piece, at),
            (Action::DeployAll, _) => {
                let mut drawn_up = board.state.clone();
                board.game.board_mut(&mut drawn_up, &mut ()).deploy_all(board.state.go);
                let placed = board.waiting(board.state.go).filter(|&id| drawn_up[id].stands());
                joined(placed.map(|id| self.placing(id, drawn_up[id].at())), "\n")
            }
            (&Action::Rush { piece, to, ref via }, _) => match board.on_table(piece) {
                Ok(mover) if mover.at() != to || !via.is_empty() => {
                    text![who(piece), ": rush ", self.way(piece, &mover.path(via, to))]
                }
                _ => Text::default(),
            },
            (&Action::Knock { to }, Due::Knock { blow, .. }) => {
                let from = board[blow.victim].at();
                match board.slide(blow.victim, to, board.state.roster.known_to(None)) {
                    (to, _) if from.distance(to).is_touching() => Text::default(),
                    (to, _) => text!["Knock ", who(blow.victim), " ", self.way(blow.victim, &[from, to])],
                }
            }
            (Action::Pass, _) => Text::default(),
            _ => self.describe(action),
        }
    }

    fn placing(self, id: PieceId, at: Point) -> Text {
        match self.board.state.pieces.get(id.index()) {
            Some(piece) if piece.hidden => text![self.who(id), ": hide, and stay off the table for now"],
            _ => text![self.who(id), ": deploy ", self.tape(self.reader()).place(at)],
        }
    }

    /// A chosen move, told by whom it goes toward.
    fn way(self, id: PieceId, path: &[Point]) -> Text {
        let (board, from, to) = (self.board, path[0], path[path.len() - 1]);
        let there = board[id].moved_to(to);
        let in_sight = || board.state.ids().filter(|&other| other != id && board[other].stands());
        let foes = || in_sight().filter(|&foe| !board[foe].hidden && board[foe].side != there.side);
        let touched: Vec<_> = foes().filter(|&foe| there.touches(&board[foe])).collect();

        let off = |foe: PieceId| Facing::of(to - from).turn_to(Facing::of(board[foe].at() - from)).abs();
        let ahead = foes().filter(|&foe| off(foe) <= TOWARD).least_by(|&foe| off(foe));
        let is_straight = |foe| path.len() == 2 && off(foe).to_radians() * from.distance(to).0 <= ASTRAY;
        let whither = match ahead {
            _ if !touched.is_empty() => text!["into contact with ", self.list(&touched)],
            Some(foe) if is_straight(foe) => text!["straight at ", self.who(foe)],
            Some(foe) => text!["toward ", self.who(foe)],
            None => text![self.tape(self.reader()).direction(to - from)],
        };
        self.going(path, whither, self.reader())
    }

    /// "6″ toward Ugg. It ends 14″ from your edge and 15″ from the left".
    fn going(self, path: &[Point], whither: Text, reader: Side) -> Text {
        let bends = (path.len() > 2).then_some(", round what is in the way");
        let end = self.tape(reader).place(path[path.len() - 1]);
        text![tape(path_length(path)), " ", whither, bends, ". It ends ", end]
    }

    /// At whose edge the reader of an action's orders stands: the opponent of the side that is deciding.
    fn reader(self) -> Side {
        self.board.deciding().map_or(Side::First, |side| !side)
    }

    fn tape(self, reader: Side) -> Tape {
        Tape { size: self.board.game.table.max, reader }
    }
}

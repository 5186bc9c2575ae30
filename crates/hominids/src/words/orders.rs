//! Orders for the person who moves the figures on a real table.
//!
//! They are given as that person sees the table, and to the half inch. Each move is told from its event, so that it is
//! the one that happened, and says where it ends, so that small errors do not add up.

use engine::{Pick, Side, Span, Spot, Text, counted, named, text};
use geometry::{Facing, Point, path_length};
use tabletop::{Tape, tape};

use crate::{Action, Edit, Event, Goal, Phase, PieceId, Status, View};

/// A move goes "toward" a hominid that is within so many degrees of its line.
const TOWARD: f64 = 25.0;
/// It goes "straight at" one if that would put its end out by no more than so many inches.
const ASTRAY: f64 = 0.2;

impl View<'_> {
    /// There is none for an action that only moves a figure.
    pub(crate) fn order(self, action: &Action) -> Text {
        match action {
            Action::Deploy { .. }
            | Action::DeployAll
            | Action::Rush { .. }
            | Action::Knock { .. }
            | Action::Pass => Text::default(),
            _ => self.describe(action),
        }
    }

    pub(crate) fn order_for_event(self, event: &Event, reader: Side) -> Option<Text> {
        let (who, tape) = (|id| self.who(id), self.tape(reader));
        let going = |from, to, whither| going(tape, &[from, to], whither);
        Some(match *event {
            Event::Deployed { piece, at: Some(at), .. } => text![who(piece), ": deploy ", tape.place(at)],
            Event::Deployed { piece, .. } => text![who(piece), ": hide, and stay off the table for now"],
            Event::Revealed { piece, at } => text![who(piece), ": come out of hiding, ", tape.place(at)],
            Event::Arrived { piece, at } => text![who(piece), ": arrive, ", tape.place(at)],
            Event::Rushed { piece, ref path, cost } if cost.0 > 0.0 => {
                text![who(piece), ": rush ", self.way(tape, piece, path)]
            }
            Event::BackedOff { piece, from, to } if from != to => {
                text![who(piece), ": back off ", going(from, to, text![tape.direction(to - from)])]
            }
            Event::Prowled { piece, target, from, to, fleeing, .. } if from != to => {
                let whither =
                    text![if fleeing { "straight away from " } else { "straight at " }, who(target)];
                text![who(piece), ": move ", going(from, to, whither)]
            }
            Event::Knocked { piece, by, from, to } if from != to => {
                let way = match self.board[by].side {
                    None => going(from, to, text!["straight away from ", who(by)]),
                    Some(_) => self.way(tape, piece, &[from, to]),
                };
                text!["Knock ", who(piece), " ", way]
            }
            Event::Moved { piece, from: Some(from), to } => {
                text![who(piece), ": be moved ", going(from, to, text![tape.direction(to - from)])]
            }
            Event::Moved { piece, to, .. } => text![who(piece), ": come on, ", tape.place(to)],
            Event::Died { piece, at: Some(_), .. } => text!["Take ", who(piece), " off the table"],
            Event::Escaped { piece, .. } => text!["Take ", who(piece), " off the table. It has got away"],
            Event::PickedUp { piece } => text![carcass(), ": go with ", who(piece), " from now on"],
            Event::Dropped { at, .. } => text![carcass(), ": lie ", tape.place(at)],
            Event::Edited { edit: Edit::Move { piece, to }, .. } => {
                text![who(piece), ": go where the umpire says. It ends ", tape.place(to)]
            }
            _ => return None,
        })
    }

    /// One who hides is kept off the table, whoever's it is.
    pub(crate) fn spots(self, reader: Side) -> Vec<Spot> {
        let (board, tape) = (self.board, self.tape(reader));
        let spot = |id: PieceId| {
            let (piece, name) = (&board[id], board.name(id));
            let place = match piece.status {
                Status::Fallen | Status::Escaped => return None,
                Status::Waiting | Status::Coming => Err(text!["to be deployed"]),
                Status::Standing if piece.hidden => Err(text!["in hiding"]),
                Status::Standing => Ok(tape.place(piece.at())),
            };
            let markers = [
                (piece.rage > 0).then(|| format!("{} Rage", piece.rage)),
                (piece.wounds > 0).then(|| counted(piece.wounds, "wound")),
                piece.crippled.then(|| "a crippled leg".to_owned()),
            ];
            let kind = board.game.profile(piece).title.clone().filter(|title| !name.contains(title));
            let markers = markers.into_iter().flatten().map(Span::Words).collect();
            Some(Spot { name: self.who(id), kind, place, markers })
        };
        let prize = (board.goal() == Goal::Carcass).then(|| {
            let carried = board.carrier().map(|id| text!["with ", self.who(id)]);
            let place = Ok(carried.unwrap_or_else(|| tape.place(board.carcass().at)));
            Spot { name: carcass(), kind: None, place, markers: Vec::new() }
        });
        board.state.ids().filter_map(spot).chain(prize).collect()
    }

    /// A chosen move, told by whom it goes toward.
    fn way(self, tape: Tape, id: PieceId, path: &[Point]) -> Text {
        let (board, from, to) = (self.board, path[0], path[path.len() - 1]);
        let there = board[id].moved_to(to);
        // Once a go is over, the creatures may have moved on in the same step.
        let go_is_on = board.go() == there.side && matches!(board.state.phase, Phase::Rush | Phase::Scrap);
        let in_sight = || board.state.ids().filter(|&other| board[other].stands() && !board[other].hidden);
        let foes = || {
            in_sight().filter(|&foe| board[foe].side != there.side && (go_is_on || board[foe].side.is_some()))
        };
        let touched: Vec<_> = foes().filter(|&foe| there.touches(&board[foe])).collect();

        let off = |foe: PieceId| Facing::of(to - from).turn_to(Facing::of(board[foe].at() - from)).abs();
        let ahead = foes().filter(|&foe| off(foe) <= TOWARD).least_by(|&foe| off(foe));
        let is_straight = |foe| path.len() == 2 && off(foe).to_radians() * from.distance(to).0 <= ASTRAY;
        let whither = match ahead {
            _ if !touched.is_empty() => text!["into contact with ", self.list(&touched)],
            Some(foe) if is_straight(foe) => text!["straight at ", self.who(foe)],
            Some(foe) => text!["toward ", self.who(foe)],
            None => text![tape.direction(to - from)],
        };
        going(tape, path, whither)
    }

    fn tape(self, reader: Side) -> Tape {
        Tape { size: self.board.game.table.max, reader }
    }
}

/// "6″ toward Ugg. It ends 14″ from your edge and 15″ from the left".
fn going(table: Tape, path: &[Point], whither: Text) -> Text {
    let bends = (path.len() > 2).then_some(", round what is in the way");
    text![tape(path_length(path)), " ", whither, bends, ". It ends ", table.place(path[path.len() - 1])]
}

fn carcass() -> Span {
    named("Carcass", None)
}

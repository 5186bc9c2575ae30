//! The log, and actions in words.

use engine::{Side, Span, Text, Told, Viewer, Weight, counted, named, text};
use tabletop::{Landmark, Manoeuvre, Pose, about};

use crate::rules::Path;
use crate::setup::Look;
use crate::state::{Ending, side_of};
use crate::{Action, Edit, Event, View};

impl View<'_> {
    pub(crate) fn army(self, side: Side) -> Span {
        named(&self.board.game.side_names[side], side)
    }

    pub(crate) fn tell(self, event: &Event) -> Option<Told> {
        let (game, name) = (self.board.game, |id| self.board.named(id));
        let phase = |phase: u8| game.phases[usize::from(phase)];
        let text = match *event {
            Event::Began { turn, side: None } => return Some(text!["Turn ", turn].told(Weight::Heading)),
            Event::Began { side: Some(side), .. } => {
                return Some(text![self.army(side)].told(Weight::Heading));
            }
            Event::Mustered { side, kind, is_bought, points } => {
                let verb = if is_bought { " took on " } else { " sent away " };
                text![
                    self.army(side),
                    verb,
                    game.kind_name(kind),
                    ", leaving ",
                    counted(points, "point"),
                    "."
                ]
            }
            Event::Placed { .. } if self.board.state.turn == 0 => return None,
            Event::Placed { piece, .. } => text![name(piece), " was set down on the table."],
            Event::Moved { piece, cost, action, .. } => {
                let action = action.map(|action| text![": ", &game.actions[usize::from(action)].name, ","]);
                let how = if cost.0 < 0.05 { text![" on the spot"] } else { text![" ", about(cost)] };
                text![
                    name(piece),
                    action.unwrap_or_else(|| text![if cost.0 < 0.05 { " turned" } else { " moved" }]),
                    how,
                    "."
                ]
            }
            Event::Fell { piece, .. } => return Some(text![name(piece), " fell."].told(Weight::Major)),
            Event::Left { piece } => return Some(text![name(piece), " left the table."].told(Weight::Major)),
            Event::Dealt { side, card } => {
                text![
                    self.army(side),
                    " drew ",
                    card.map_or("a card".to_owned(), |card| game.card_name(card)),
                    "."
                ]
            }
            Event::Played { side, card } => text![self.army(side), " played ", game.card_name(card), "."],
            Event::Passed { side, piece: None, phase: ended } => {
                text![self.army(side), " ended ", phase(ended), "."]
            }
            Event::Passed { .. } | Event::Acted { .. } => return None,
            Event::Edited { edit: Edit::Move { piece, .. } } => text!["The umpire moved ", name(piece), "."],
            Event::Edited { edit: Edit::Remove { piece } } => {
                text!["The umpire took ", name(piece), " off the table."]
            }
            Event::Edited { edit: Edit::Count { piece, ref counter, value } } => {
                text![
                    "The umpire set the ",
                    counter.replace('_', " "),
                    " of ",
                    name(piece),
                    " to ",
                    value,
                    "."
                ]
            }
            Event::Ended { winner, ending } => return Some(self.verdict(winner, ending).told(Weight::Major)),
            Event::Special(ref happening) => return happening.told(),
        };
        Some(text.told(Weight::Plain))
    }

    pub(crate) fn verdict(self, winner: Option<Side>, ending: Ending) -> Text {
        let side = winner.unwrap_or_default();
        let [ours, theirs] = [side, !side].map(|side| (self.board.state.scores[side], self.board.left(side)));
        let how = match (winner, ending) {
            (Some(_), Ending::WipedOut) => text![": ", self.army(!side), " has nobody left"],
            (None, Ending::WipedOut) => text![": nobody is left"],
            (_, Ending::Score) => text![" on points, ", ours.0, " to ", theirs.0],
            (_, Ending::Numbers) => text![", with ", counted(ours.1, "piece"), " against ", theirs.1],
            (_, Ending::ByRule) => text![],
        };
        text![winner.map_or_else(|| text!["It is a draw"], |side| text![self.army(side), " won"]), how, "."]
    }

    /// "close on Thok".
    pub(crate) fn manoeuvre(self, path: &Path) -> Text {
        let (state, side) = (self.board.state, side_of(path.piece));
        let pose =
            |base: &language::Footprint| base.rect().map_or(Pose::from(base.at()), |rect| Pose::from(*rect));
        let enemy = |(id, piece): (u16, &crate::state::Piece)| Landmark {
            front: piece.base.rect().map(|rect| rect.facing()),
            ..Landmark::new(text![self.board.named(id)], piece.at())
        };
        let goal = |it: &crate::setup::Objective| {
            Landmark::new(text![tabletop::given_or(&it.name, "the objective")], it.at)
        };
        let (from, to) = (pose(&state[path.piece].base), pose(&path.base));
        let (enemies, goals) = (
            state.standing(!side).map(enemy).collect(),
            self.board.game.scenario.objectives.iter().map(goal).collect(),
        );
        let verb = |look| match look {
            Look::Woods | Look::Town | Look::Marsh => Some("enter"),
            Look::Hill => Some("climb"),
            _ => None,
        };
        let ground = tabletop::entering(&self.board.game.terrain, [from.at, to.at], verb);
        Manoeuvre { side, from, to, enemies, goals, ground }.in_words().unwrap_or_else(|| text!["stay put"])
    }

    /// To a spectator, a move and a pass are nothing: a real table has its orders from the events.
    pub(crate) fn describe(self, action: &Action) -> Text {
        let (board, game) = (self.board, self.board.game);
        match action {
            Action::Special(_) if self.asked().is_some_and(|it| it.is_secret && !self.viewer.is(it.side)) => {
                text![]
            }
            Action::Special(order) => language::present::describe(game, board.state, order),
            Action::Recruit { kind } => {
                text!["Take on ", game.kind_called(kind).map(|kind| game.kind_name(kind))]
            }
            _ if self.viewer == Viewer::Spectator => text![],
            &Action::Dismiss { piece } => text!["Send away ", board.named(piece)],
            &Action::Deploy { piece, .. } => text!["Deploy ", board.named(piece)],
            Action::DeployAll => text!["Draw up the army"],
            Action::Move { action: name, piece, .. } => {
                let path = board.check(action).ok().and_then(|checked| checked.into_order()?.1);
                let how = path.map(|path| self.manoeuvre(&path));
                text![board.named(*piece), ": ", name.as_ref().map(|name| text![name, ", to "]), how]
            }
            &Action::Rest { piece } => text![board.named(piece), ": do no more"],
            Action::Pass => text![self.pass_label()],
        }
    }
}

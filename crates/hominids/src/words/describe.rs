//! Actions in words for the player who would take them, as in a hint.

use engine::{Side, Text, length, text};
use geometry::{Point, path_length};

use crate::state::Due;
use crate::{Action, Phase, PieceId, View};

impl View<'_> {
    pub(crate) fn describe(self, action: &Action) -> Text {
        let (board, who) = (self.board, |id| self.who(id));
        match *action {
            Action::Deploy { piece, at } => text![who(piece), ": deploy ", self.whereabouts(at)],
            Action::DeployAll => text!["Draw up the tribe in a row, at the front of its zone"],
            Action::Enrage { piece } => text![who(piece), ": gain ", board.rules().rage_per_go, " Rage"],
            Action::Lob { piece, target } => text![who(piece), ": lob a rock at ", who(target)],
            Action::Rush { piece, to, ref via } => match board.on_table(piece) {
                Ok(mover) if mover.at() != to || !via.is_empty() => {
                    text![who(piece), ": rush ", self.journey(piece, &mover.path(via, to))]
                }
                _ => text![who(piece), ": stand fast"],
            },
            Action::Scrap { piece, target } => text![who(piece), ": scrap with ", who(target)],
            Action::Knock { to } => match board.state.due {
                Due::Knock { blow, .. } => {
                    let (to, _) =
                        board.slide(blow.victim, to, board.state.roster.known_to(self.viewer.side()));
                    text![
                        "Knock ",
                        who(blow.victim),
                        " ",
                        self.journey(blow.victim, &[board[blow.victim].at(), to])
                    ]
                }
                _ => text!["Knock"],
            },
            Action::Channel { piece, from, to } => {
                text![who(piece), ": move a Rage token from ", who(from), " to ", who(to)]
            }
            Action::Heal { piece, target } => text![who(piece), ": try to heal ", who(target)],
            Action::Pass => text![self.pass_label()],
        }
    }

    pub(crate) fn pass_label(self) -> &'static str {
        match (self.board.state.due, self.board.state.phase) {
            (Due::Knock { .. }, _) => "Leave it there",
            (_, Phase::Lob) => "End lobs",
            (_, Phase::Rush) => "End rushes",
            _ => "End scraps",
        }
    }

    /// "4.5″ into contact with Thok", or "6″ toward River tribe's edge, 20° left, to 12″ from …".
    fn journey(self, id: PieceId, path: &[Point]) -> Text {
        let (from, to) = (path[0], path[path.len() - 1]);
        let gone = text![length(path_length(path)), (path.len() > 2).then_some(", the long way round,")];
        let touched: Vec<_> = self.board.touching(&self.board[id].moved_to(to)).collect();
        match touched[..] {
            [] => text![gone, " ", self.heading(to - from), ", to ", self.whereabouts(to)],
            _ => text![gone, " into contact with ", self.list(&touched)],
        }
    }

    /// A direction, by the tribe's edge that it is nearest to facing. Left and right are the mover's.
    fn heading(self, step: Point) -> Text {
        let (edge, step) = if step.y >= 0.0 { (Side::Second, step) } else { (Side::First, -step) };
        let degrees = libm::atan2(step.x, step.y).to_degrees().round() as i32;
        let veer = match degrees {
            0 => text!["straight toward "],
            _ => {
                text![degrees.abs(), "° ", if degrees < 0 { "left" } else { "right" }, " of straight toward "]
            }
        };
        text![veer, self.tribe(edge), "'s edge"]
    }

    /// A place, measured from the nearer tribe's edge and from that tribe's left.
    pub(super) fn whereabouts(self, at: Point) -> Text {
        let far = self.board.game.table.max;
        let (side, at) = if at.y <= far.y / 2.0 { (Side::First, at) } else { (Side::Second, far - at) };
        text![length(at.y), " from ", self.tribe(side), "'s edge and ", length(at.x), " from its left"]
    }
}

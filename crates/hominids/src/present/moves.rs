//! A selected piece's reach, and a short list of moves for play without a pointer.

use engine::{Text, length, text};
use geometry::Point;
use tabletop::{Area, AreaKind, eighth};

use crate::{
    Move, Phase, PieceId, Preview, Status, View,
    state::Due,
    tactics::{
        Judge,
        routes::{RouteMap, compass},
    },
};

const KNOCK_RAYS: usize = 72;
const MOST_CHARGES: usize = 8;

impl View<'_> {
    pub(super) fn show_moves(self, id: PieceId, preview: &mut Preview) {
        let (board, from, yours) = (self.board, self.board[id].at(), self.decides() && self.is_ready(id));
        match board.state.due {
            Due::Knock { blow, row } if blow.victim == id => {
                let (most, known) =
                    (board.knock_distance(blow.victim, row), board.state.roster.known_to(self.viewer.side()));
                let end = |way| board.slide(id, from + way * most, known).0;
                let outline = compass(KNOCK_RAYS).map(end).collect();
                preview.areas.push(Area { kind: AreaKind::Move, reach: most, outline });
                let ways = compass(8).filter(|&way| yours && end(way) != from);
                preview.moves = ways.map(|way| self.knock_to(id, from + way * most, most).0).collect();
            }
            _ if board[id].status == Status::Waiting => {
                let place = board.place_in_line(board[id].side.unwrap_or_default(), id);
                preview.moves.extend(self.deploy_at(id, place).ok().filter(|_| yours).map(|(drag, _)| drag));
            }
            _ if board.allowance(&board[id]).0 > 0.0 && board[id].side.is_some() => {
                let known = self.as_known();
                let route_map = RouteMap::of(board.game.board(&known), id);
                preview.areas.push(Area {
                    kind: AreaKind::Move,
                    reach: route_map.allowance,
                    outline: route_map.outline(),
                });
                if yours && board.state.phase == Phase::Rush {
                    preview.moves = self.rushes(&route_map, id);
                }
            }
            _ => {}
        }
    }

    /// Into contact with each enemy in reach, and then what the computer would think about.
    fn rushes(self, route_map: &RouteMap<'_>, id: PieceId) -> Vec<Move> {
        let (board, piece) = (self.board, &self.board[id]);
        let foes =
            board.state.roster.foes_of(board.state.go).iter().filter(|&&foe| !piece.touches(&board[foe]));
        let near = foes
            .filter(|&&foe| piece.is_within(route_map.allowance.0 + 0.01, &board[foe]))
            .take(MOST_CHARGES);
        let charges =
            near.filter_map(|&foe| route_map.path_to(self.touch(route_map, id, foe, board[foe].at())?));
        let others = Judge::usual(board).rushes(id).into_iter();
        let others = others.filter(|path| board.touching(&piece.moved_to(path.to)).next().is_none());
        let moves = charges.chain(others).filter(|path| path.cost.0 > 0.0);
        Move::distinct(
            moves.map(|path| Move { text: self.rush_label(id, path.to), ..self.rush_along(id, &path, None) }),
        )
    }

    /// A rush by what it achieves, short enough for a button.
    pub(super) fn rush_label(self, id: PieceId, to: Point) -> Text {
        self.rush(id, to).capitalised()
    }

    pub(super) fn knock_label(self, id: PieceId, to: Point) -> Text {
        let (from, touched) =
            (self.board[id].at(), self.board.touching(&self.board[id].moved_to(to)).collect::<Vec<_>>());
        let way = if touched.is_empty() {
            text![self.quarter(to - from)]
        } else {
            text!["into ", self.list(&touched)]
        };
        text!["Knock it ", length(from.distance(to)), " ", way]
    }

    /// A direction, as it looks from the viewer's own edge.
    fn quarter(self, step: Point) -> &'static str {
        const QUARTERS: [&str; 8] = [
            "forward",
            "forward and right",
            "right",
            "back and right",
            "back",
            "back and left",
            "left",
            "forward and left",
        ];
        QUARTERS[eighth(step, self.viewer.side().unwrap_or_default())]
    }
}

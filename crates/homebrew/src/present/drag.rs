//! A dragged piece goes as near to the pointer as the rules allow.

use engine::{Pick, text};
use geometry::{Facing, Inches, Point};
use language::whole::Stride;
use tabletop::{Nothing, Pose, Snap, about};

use super::preview::{Manner, Move, Preview};
use crate::rules::{Obstacle, Path};
use crate::state::{Stage, side_of};
use crate::{Action, Refusal, View};

/// A move that ends this near to the pointer has got there.
const NEAR_ENOUGH: Inches = Inches(0.05);

impl View<'_> {
    pub(super) fn moved(self, path: &Path, action: Option<u8>, stride: Stride) -> Move {
        let name = action.map_or("Move", |action| &self.board.game.actions[usize::from(action)].name);
        let pose = Pose { at: path.base.at(), facing: path.base.facing() };
        let text = text![name, " ", about(path.cost), " of ", about(stride.reach)];
        let action = self.allowed(path.action(self.board, action));
        Move {
            path: path.points.to_vec(),
            cost: path.cost,
            allowance: stride.reach,
            ..Move::to(pose, text, action, Nothing {})
        }
    }

    pub(super) fn dragged(
        self,
        id: u16,
        to: Point,
        facing: Option<Facing>,
        manner: &Manner,
    ) -> Result<Preview, Refusal> {
        let (board, to) = (self.board, self.board.game.table.nearest(to));
        if board.state.stage == Stage::Deploy {
            return self.deployed(id, to, facing);
        }
        let from = board.on_table(id)?.at();
        let steered = |(action, stride): (Option<u8>, Stride)| {
            let (mut path, obstacle) = board.steer(id, stride, to);
            let last_leg = path.points.windows(2).next_back().map(|leg| Facing::of(leg[1] - leg[0]));
            facing.or(last_leg).into_iter().for_each(|wish| board.turn(&mut path, stride, wish));
            (path, obstacle, action, stride)
        };
        let short_by = |(path, ..): &(Path, _, _, _)| path.base.at().distance(to).max(NEAR_ENOUGH).0;
        let best = self.strides(id, manner).into_iter().map(steered).least_by(short_by);
        let (path, obstacle, action, stride) =
            best.ok_or_else(|| board.is_called(id).err().or(self.why_idle(id)).unwrap_or(Refusal::NotNow))?;
        let at = path.base.at();
        let snap = match obstacle {
            _ if at.distance(to) <= NEAR_ENOUGH => None,
            Some(Obstacle::Piece(other)) if side_of(other) != side_of(id) => Some(Snap::Contact),
            Some(_) => Some(Snap::Clear),
            None => Some(Snap::FullReach),
        };
        let mut drag = Move { snap, ..self.moved(&path, action, stride) };
        let stopped =
            obstacle.filter(|_| snap == Some(Snap::Clear)).map(|obstacle| Refusal::Blocked { at, obstacle });
        // A move that goes nowhere would only waste the action.
        drag.action = drag.action.filter(|_| at != from || path.base != board.state[id].base);
        let refusal = board.check(&path.action(board, action)).err().or(stopped);
        Ok(Preview::dragging(drag, refusal.map(|refusal| self.refused(&refusal))))
    }

    fn deployed(self, id: u16, to: Point, facing: Option<Facing>) -> Result<Preview, Refusal> {
        let (board, piece) = (self.board, &self.board.state[id]);
        let facing = facing.unwrap_or(piece.facing());
        let base =
            board.free_place(id, piece.base.moved_to(to).turned_to(facing), board.game.zones[side_of(id)]);
        let at = base.map_or(to, |base| base.at());
        board.check_deploy(id, at, facing)?;
        let action = self.allowed(Action::Deploy { piece: id, at, facing });
        let drag = Move::to(Pose { at, facing }, text!["Deploy ", board.named(id)], action, Nothing {});
        Ok(Preview::dragging(Move { snap: (at != to).then_some(Snap::Clear), ..drag }, None))
    }
}

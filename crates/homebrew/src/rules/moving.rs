//! T1: moves and charges.

use engine::require;
use geometry::{Facing, Inches, Point, Segment};
use language::{Footprint, whole::Stride};
use smallvec::{SmallVec, smallvec};

use super::{Board, BoardMut, Obstacle, special};
use crate::state::side_of;
use crate::{Event, Refusal};

/// More than any real path needs, and few enough that checking one is quick.
const MOST_BENDS: usize = 64;
/// A path is judged for a base smaller by this, so that rounding in a move into contact is not an overlap.
const SLACK: Inches = Inches(0.0004);

/// The way that a piece goes.
#[derive(Clone, Debug)]
pub struct Path {
    pub piece: u16,
    /// Where it starts, its bends, and where it ends.
    pub points: SmallVec<[Point; 3]>,
    /// As it ends.
    pub base: Footprint,
    pub cost: Inches,
}

impl Board<'_> {
    pub(crate) fn standing_still(self, piece: u16) -> Path {
        let base = self.state[piece].base;
        Path { piece, points: smallvec![base.at()], base, cost: Inches::ZERO }
    }

    /// The base slides along each leg without turning, and turns once it has arrived.
    pub(super) fn check_move(
        self,
        stride: Stride,
        via: &[Point],
        to: Point,
        facing: Option<Facing>,
    ) -> Result<Path, Refusal> {
        let (id, landscape) = (stride.mover.ok_or(Refusal::NoSuchPiece)?, &self.game.landscape);
        self.on_table(id)?;
        require(via.len() <= MOST_BENDS, Refusal::TooManyBends)?;
        let mut path = self.standing_still(id);
        for &to in via.iter().chain([&to]) {
            let (from, before) = (path.base.at(), path.cost);
            require(
                self.game.table.contains(to),
                Refusal::Blocked { at: self.game.table.nearest(to), obstacle: Obstacle::Edge },
            )?;
            let (leg, Some(direction)) = (Segment::new(from, to), (to - from).unit()) else { continue };
            if let Some((run, obstacle)) =
                self.stopped(id, &path.base.grown(-SLACK), direction, leg.length(), stride.keeping)
            {
                return Err(Refusal::Blocked { at: from + direction * run, obstacle });
            }
            path.cost += landscape.cost(leg);
            if !path.cost.within(stride.reach) {
                let at = from.toward(to, landscape.affordable(leg, stride.reach - before));
                return Err(Refusal::TooFar { cost: path.cost, reach: stride.reach, at });
            }
            path.points.push(to);
            path.base = path.base.moved_to(to);
        }
        path.base = facing.map_or(path.base, |facing| path.base.turned_to(facing));
        self.check_end(id, stride, &path.base).map(|()| path)
    }

    /// There must be room for it, and it may be no nearer to an enemy than the move allows, or than it was.
    pub(crate) fn check_end(self, id: u16, stride: Stride, base: &Footprint) -> Result<(), Refusal> {
        let (piece, at) = (&self.state[id], base.at());
        let is_gentle =
            base.rect().is_none_or(|rect| piece.facing().within(stride.turning + 0.01, rect.facing()));
        require(is_gentle, Refusal::TooSharp { degrees: stride.turning })?;
        let is_too_near =
            |&(enemy, other): &(u16, &crate::state::Piece)| match self.margin(id, enemy, stride.keeping) {
                Some(margin) => base.clearance(&margin) < -Inches::TOLERANCE,
                None => {
                    base.gap(&other.base)
                        < piece.base.gap(&other.base).min(stride.keeping) - Inches::TOLERANCE
                }
            };
        let mut enemies = self.state.standing(!side_of(id)).filter(|_| stride.keeping > Inches::ZERO);
        let obstacle = self
            .obstacle_at(id, base)
            .or_else(|| enemies.find(is_too_near).map(|(enemy, _)| Obstacle::Near(enemy)));
        obstacle.map_or(Ok(()), |obstacle| Err(Refusal::NoRoom { at, obstacle }))
    }

    /// Goes on straight at a place, as far as there is room and movement for, and says what was in the way.
    pub(crate) fn extend(self, path: &mut Path, stride: Stride, to: Point) -> Option<Obstacle> {
        let (from, landscape, left) = (path.base.at(), &self.game.landscape, stride.reach - path.cost);
        let direction = (to - from).unit()?;
        let most = landscape.affordable(Segment::new(from, from.toward(to, left * 4.0)), left);
        let stopped = self.stopped(path.piece, &path.base, direction, most, stride.keeping);
        let run = stopped.map_or(most, |(run, _)| run);
        if run > Inches::TOLERANCE {
            let end = if run >= from.distance(to) { to } else { from + direction * run };
            path.cost += landscape.cost(Segment::new(from, end));
            path.points.push(end);
            path.base = path.base.moved_to(end);
        }
        stopped.map(|(_, obstacle)| obstacle)
    }

    /// Into contact with a target, if there is a way. Its cost is that of the gap between them.
    pub(super) fn charge(self, id: u16, target: u16) -> Option<Path> {
        let ([piece, other], mut path) =
            ([self.on_table(id).ok()?, self.on_table(target).ok()?], self.standing_still(id));
        let (from, gap) = (piece.at(), piece.base.gap(&other.base));
        let nearest = other.base.rect().map_or(other.at(), |rect| rect.nearest(from));
        let direction = (nearest - from).unit().filter(|_| id != target)?;
        let Some(own) = piece.base.rect() else {
            let room = self.stopped(id, &piece.base.grown(-SLACK), direction, gap, Inches::ZERO);
            path.base = room.is_none().then(|| piece.base.moved_to(from + direction * gap))?;
            return Some(self.closing(path, gap));
        };
        let (middle, outward, width) = match other.base {
            Footprint::Oblong(rect) => {
                let face = rect.quarter_of(from);
                (rect.middle_of(face), rect.outward(face), rect.length_of(face))
            }
            Footprint::Round(disc) => (disc.at - direction * disc.radius, -direction, Inches::ZERO),
        };
        let is_clear = |base: &Footprint| {
            let line = Segment::new(from, base.at());
            self.obstacle_at(id, base).is_none()
                && !self.game.landscape.barriers.iter().any(|outline| outline.crosses(&line))
                && self
                    .state
                    .on_table()
                    .all(|(its, between)| its == id || its == target || !between.base.is_crossed_by(&line))
        };
        let squared = piece.base.turned_to(Facing::of(-outward));
        let place = |shift: f64| {
            squared.moved_to(middle + outward * (own.depth() / 2.0) + outward.right() * (width * shift))
        };
        path.base = [0.0, 0.25, -0.25, 0.5, -0.5].into_iter().map(place).find(is_clear)?;
        Some(self.closing(path, gap))
    }

    fn closing(self, mut path: Path, gap: Inches) -> Path {
        let line = Segment::new(path.points[0], path.base.at());
        path.points.push(line.to);
        path.cost = gap * (self.game.landscape.cost(line).0 / line.length().0.max(1e-9));
        path
    }
}

impl BoardMut<'_> {
    /// `action` is the piece's own, if it moves by one.
    pub(super) fn follow(&mut self, path: Path, action: Option<u8>, rule: Option<engine::RuleId>) {
        let Path { piece, points, base, cost } = path;
        if std::mem::replace(&mut self.state[piece].base, base) == base && action.is_none() {
            return;
        }
        let facing = self.state[piece].facing();
        self.tell(|| Event::Moved { piece, path: points.to_vec(), facing, cost, action, rule });
        if rule.is_some() {
            special::moved(self.game, self.state, special::Id(piece), geometry::path_length(&points));
        }
    }
}

//! How far each piece can move and strike, by the game's own actions, and so who bears on whom.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

use engine::{Pick, Side};
use foldhash::fast::FixedState;
use geometry::Point;
use language::Type;
use language::whole::{self, ActionCard};
use smallvec::SmallVec;
use tabletop::Status;

use super::facts::Counters;
use crate::rules::{Board, count_of, counted};
use crate::state::{place_of, side_of};

/// The most sorts of piece whose reach is remembered.
const REMEMBERED: usize = 10_000;
const TOUCH: f32 = 0.1;

/// One piece on the table. Its lengths are in inches of a table 36" deep.
#[derive(Clone, Copy)]
pub struct Reach {
    pub id: u16,
    pub at: Point,
    /// From its middle to the edge of its base, on average.
    girth: f32,
    /// Its longest move, and the longest range of an action that it aims at a piece.
    pub pace: f32,
    pub range: f32,
    /// The last phase in which it can take that action.
    pub strikes_in: u8,
}

impl Reach {
    /// How well it could strike across a gap: 0 out of range, and rising to 1 well within it.
    #[inline]
    pub fn bearing(&self, gap: f32) -> f32 {
        if gap > self.range { 0.0 } else { (0.2 + (self.range - gap) / 10.0).min(1.0) }
    }
}

/// The reach of each kind with each set of counters that has been met. Asking the rules every time would halve a game's speed.
#[derive(Default)]
pub struct Known(RwLock<HashMap<(u8, Counters), Reach, FixedState>>);

/// How a piece and its enemies bear on each other.
pub struct Fire {
    /// How well it could strike and be struck, at once and after a move, and who else is at grips with its enemy.
    pub measures: [f32; Fire::MEASURES],
    /// What is left of its range at the nearest enemy, and the most that is left of an enemy's.
    pub margin: f32,
    pub its_margin: f32,
}

impl Fire {
    pub const MEASURES: usize = 9;
}

/// All who are on the table.
pub struct Reaches<'a> {
    board: Board<'a>,
    pub sides: [SmallVec<[Reach; 8]>; 2],
    /// Inches of a table 36" deep for each inch of this one.
    pub scale: f32,
    /// For each of those, in the same order.
    aims: OnceCell<[SmallVec<[Aim; 8]>; 2]>,
}

/// How well a piece bears on its best target, and on the next best.
#[derive(Clone, Copy, Default)]
pub struct Aim {
    target: u16,
    pub best: f32,
    next_best: f32,
}

impl<'a> Reaches<'a> {
    pub fn new(board: Board<'a>, counters: &[SmallVec<[Counters; 8]>; 2]) -> Reaches<'a> {
        let (Known(known), scale) = (&board.game.wits().reaches, 36.0 / board.game.table.max.y as f32);
        let (mut all, mut news) =
            (Reaches { board, sides: Default::default(), scale, aims: OnceCell::new() }, Vec::new());
        let so_far = known.read().unwrap_or_else(PoisonError::into_inner);
        for (id, piece) in board.state.on_table() {
            let sort = (piece.kind, counters[side_of(id)][place_of(id)]);
            let reach = so_far.get(&sort).copied().unwrap_or_else(|| {
                let reach = all.measured(sort);
                news.push((sort, reach));
                reach
            });
            all.sides[side_of(id)].push(Reach { id, at: piece.at(), ..reach });
        }
        let is_growing = !news.is_empty() && so_far.len() < REMEMBERED;
        drop(so_far);
        if is_growing {
            known.write().unwrap_or_else(PoisonError::into_inner).extend(news);
        }
        all
    }

    /// It is always stood in the same place before the battle, so that the answer cannot depend on where it was first met.
    #[cold]
    fn measured(&self, (kind, counters): (u8, Counters)) -> Reach {
        let (game, mut state) = (self.board.game, self.board.game.opening.clone());
        let mut piece = game.fresh(kind, Side::First, Status::Standing);
        piece.base = piece.base.moved_to(game.zones[Side::First].centre());
        let army = &mut state.pieces[Side::First];
        army.splice(..army.len().min(1), [piece]);
        for (counter, change) in game.counters.iter().filter(|counter| counter.is_on_pieces).zip(counters) {
            let count = count_of(counter.start) + i32::from(change);
            state.memory.set_counter(&game.program, counter.index, 0, counted(counter, count));
        }
        let longest = |is_a_move: bool| {
            let actions = (0..).zip(&game.actions).filter(|(_, action)| {
                action.card.is_none()
                    && if is_a_move { action.is_a_move } else { action.choices.first() == Some(&Type::Piece) }
            });
            let reach = |(index, action): (u8, &ActionCard)| {
                let reach = (whole::reach_of(game, &state, index, 0)?.0 as f32 * self.scale).clamp(0.0, 60.0);
                Some((reach, action.phases.iter().copied().max().unwrap_or_default()))
            };
            actions.filter_map(reach).best_by(|&(reach, _)| reach.into()).unwrap_or_default()
        };
        let ((pace, _), (range, strikes_in)) = (longest(true), longest(false));
        let rect = piece.base.boxed();
        let girth = (rect.width() + rect.depth()).0 as f32 / 4.0 * self.scale;
        Reach { id: 0, at: piece.at(), girth, pace, range, strikes_in }
    }

    #[inline]
    pub fn of(&self, id: u16) -> Option<&Reach> {
        let side = &self.sides[side_of(id)];
        side.binary_search_by_key(&id, |it| it.id).ok().map(|at| &side[at])
    }

    #[inline]
    pub fn gap(&self, one: &Reach, other: &Reach) -> f32 {
        (one.at.distance_squared(other.at) as f32).sqrt() * self.scale - one.girth - other.girth
    }

    /// How well one could strike the other across their gap, if it can see it.
    #[inline]
    pub fn bearing(&self, one: &Reach, other: &Reach, gap: f32) -> f32 {
        let bearing = one.bearing(gap);
        if bearing > 0.0 && self.board.game.landscape.sees(one.at, other.at) { bearing } else { 0.0 }
    }

    pub fn aims(&self, side: Side) -> &[Aim] {
        let aim = |one: &Reach| {
            self.sides[!side_of(one.id)].iter().fold(Aim::default(), |aim, other| {
                match self.bearing(one, other, self.gap(one, other)) {
                    best if best > aim.best => Aim { target: other.id, best, next_best: aim.best },
                    lesser => Aim { next_best: aim.next_best.max(lesser), ..aim },
                }
            })
        };
        &self.aims.get_or_init(|| self.sides.each_ref().map(|side| side.iter().map(aim).collect()))[side]
    }

    /// Of a piece on the table, if it stood at a place.
    #[inline]
    pub fn fire(&self, id: u16, at: Point) -> Option<Fire> {
        let (own, side) = (Reach { at, ..*self.of(id)? }, side_of(id));
        let friends = || self.sides[side].iter().filter(|it| it.id != id);
        let [mut aim, mut exposure, mut fresh_exposure, mut later_aim, mut later_exposure] = [0.0_f32; 5];
        let [mut reaches, mut reached_by, mut gang, mut followers] = [0.0_f32; 4];
        let (mut nearest, mut its_margin) = (99.0_f32, -99.0_f32);
        for (foe, its) in self.sides[!side].iter().zip(self.aims(!side)) {
            let gap = self.gap(&own, foe);
            let theirs = self.bearing(foe, &own, gap);
            (nearest, its_margin) = (nearest.min(gap), its_margin.max(foe.range - gap));
            (aim, exposure) = (aim.max(self.bearing(&own, foe, gap)), exposure + theirs);
            fresh_exposure += (theirs - if its.target == id { its.next_best } else { its.best }).max(0.0);
            later_aim = later_aim.max(own.bearing(gap - own.pace));
            later_exposure += foe.bearing(gap - foe.pace) / 2.0;
            (reaches, reached_by) =
                (reaches.max(f32::from(gap <= own.pace)), reached_by + f32::from(gap <= foe.pace));
            if gap < TOUCH {
                gang += friends().filter(|it| self.gap(it, foe) < TOUCH).count() as f32;
                followers += friends().filter(|it| self.gap(it, foe) <= it.pace).count() as f32 / 2.0;
            }
        }
        let measures =
            [aim, exposure, fresh_exposure, later_aim, later_exposure, reaches, reached_by, gang, followers];
        Some(Fire { measures, margin: own.range - nearest, its_margin })
    }
}

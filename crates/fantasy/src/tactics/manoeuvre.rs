//! What a unit does with its move: the few things worth thinking about, and the best of them.

use engine::{Pick, Side};
use geometry::{Face, Point};
use smallvec::SmallVec;

use super::attacks::value_of;
use super::jobs::{Aim, Job};
use super::outlook::Outlook;
use crate::rules::Board;
use crate::rules::charge::Charge;
use crate::state::Unit;
use crate::{Action, Ground, Pose, UnitId};

/// The wishes that are made into legal moves before it settles for the best so far.
const MOST_TRIES: usize = 2;
/// What standing idle costs while others fight. It is more than anything else can be worth.
const IDLENESS: f64 = 1000.0;

/// The front rank moves first so that it is out of the way, and shooters last, when they can see what is left in view.
pub(super) fn next_to_move(board: Board, side: Side) -> Option<UnitId> {
    board.state.standing_ids(side).filter(|&id| board.may_move(id)).least_by(|&id| {
        let gaps =
            board.state.standing(!side).map(|(_, enemy)| enemy.base.at.distance_squared(board[id].base.at));
        gaps.fold(1e6, f64::min) + if board.prefers_to_shoot(id) { 1e7 } else { 0.0 }
    })
}

/// Whether a shooter has a target, nowhere that it must be, and nobody near enough to think about.
pub(super) fn shoots_in_peace(board: Board, id: UnitId) -> bool {
    let (base, scenario) = (&board[id].base, &board.game.scenario);
    let is_far = |(enemy, unit): (UnitId, &Unit)| {
        let reach = if unit.in_melee { board.pace(id) } else { board.pace(enemy) };
        unit.base.at.distance(base.at) > reach + base.depth() * 1.5
    };
    board.prefers_to_shoot(id)
        && scenario.objectives.is_empty()
        && board.exit(id.side()).is_none()
        && board.state.standing(!id.side()).all(is_far)
        && board.may_shoot(id)
}

impl From<Charge> for Action {
    fn from(charge: Charge) -> Action {
        Action::Charge { unit: charge.unit, target: charge.target, heading: Some(charge.contact.facing()) }
    }
}

/// Somewhere to go, before it is known whether the way is clear.
#[derive(Clone, Copy)]
pub(super) enum Wish {
    /// This far along its job's route.
    Along(f64),
    To(Point),
}

pub(super) type Scored<T> = SmallVec<[(f64, T); 16]>;

impl Outlook<'_> {
    /// `has_fireball` makes a commander's unit as willing to stand still as archers are.
    pub fn best(&self, has_fireball: bool) -> Action {
        let (board, unit) = (self.board, self.id);
        if board.exit(unit.side()).is_some() && board.check_leave(unit).is_ok() {
            return Action::Leave { unit };
        }
        let shot = self.shot(has_fireball);
        let mut best = self.standing(shot);
        let consider = |best: &mut (f64, Action), other: (f64, Action)| {
            if other.0 > best.0 {
                *best = other;
            }
        };
        self.charges().for_each(|charge| consider(&mut best, charge));
        let (wishes, standing) = (self.wishes(), best.0);
        for &(hope, wish) in wishes.iter().take(MOST_TRIES) {
            if hope > best.0 + 1e-6 {
                self.realised(wish).into_iter().for_each(|it| consider(&mut best, it));
            }
        }
        // It would much rather have gone on, and could not.
        let is_balked = |&(hope, wish): &(f64, Wish)| {
            matches!(wish, Wish::Along(_)) && hope > standing + self.cares.per_inch
        };
        let has_not_moved = match best.1 {
            Action::Move { to, .. } => to.distance(self.base.at).0 < 0.5,
            _ => best.1 == Action::Stay { unit } && shot == 0.0,
        };
        let cannot_turn_to_leave =
            self.job.as_ref().is_some_and(|job| job.aim == Aim::Exit && job.route.length() < 1.0);
        if has_not_moved && (cannot_turn_to_leave || wishes.iter().any(is_balked)) {
            let aside = board.give_way(unit, self.watch(self.base.at)).map(|pose| self.move_to(pose));
            return aside.or_else(|| Some(self.realised(Wish::Along(f64::INFINITY))?.1)).unwrap_or(best.1);
        }
        best.1
    }

    fn move_to(&self, Pose { at, facing }: Pose) -> Action {
        Action::Move { unit: self.id, to: at, facing }
    }

    pub fn shot(&self, has_fireball: bool) -> f64 {
        let (board, id) = (self.board, self.id);
        let is_armed = has_fireball && board.check_steady(id).is_ok();
        let dice = board.check_shot_left(id).ok();
        if dice.is_none() && !is_armed {
            return 0.0;
        }
        let value = |target| {
            dice.map_or(0.0, |dice| value_of(board, board.shot(id, target, dice))) + 2.0 * f64::from(is_armed)
        };
        board.marks(id).map(value).fold(0.0, f64::max)
    }

    /// Staying where it is, for a `shot` of that worth or turned to the enemy.
    pub fn standing(&self, shot: f64) -> (f64, Action) {
        let at = self.base.at;
        let left = self.job.as_ref().map_or(0.0, |job| job.route.length());
        if shot > 0.0 {
            // A shooter with a target is where it was going.
            let is_there = self.board.prefers_to_shoot(self.id)
                && matches!(self.job, Some(Job { aim: Aim::Enemy(_), .. }));
            let left = if is_there { (left - self.pace).max(0.0) } else { left };
            let score = self.place(at, self.base.ahead(), left) + self.weights.shot.given(&self.facts) * shot;
            return (score, Action::Stay { unit: self.id });
        }
        let pivot = self.board.face(self.id, self.watch(at));
        let ahead = pivot.map_or(self.base.ahead(), |pose| pose.facing.direction());
        let is_idle =
            self.is_needed && pivot.is_none() && matches!(self.job, Some(Job { aim: Aim::Enemy(_), .. }));
        let action = pivot.map_or(Action::Stay { unit: self.id }, |pose| self.move_to(pose));
        (self.place(at, ahead, left) - if is_idle { IDLENESS } else { 0.0 }, action)
    }

    pub fn charges(&self) -> impl Iterator<Item = (f64, Action)> {
        let (board, id) = (self.board, self.id);
        let mut charges: SmallVec<[Charge; 4]> = board.obvious_charges(id).collect();
        if let Some(Job { aim: Aim::Enemy(quarry), route }) = &self.job
            && charges.is_empty()
            && route.length() < 1.0
        {
            charges.extend(board.any_charge(id, *quarry));
        }
        charges.into_iter().map(|charge| (self.charge(&charge), charge.into()))
    }

    /// Best first, each scored as if the way were clear.
    pub fn wishes(&self) -> Scored<Wish> {
        let (board, from, pace, mut wishes) = (self.board, self.base.at, self.pace, Scored::new());
        let Some(Job { route, aim }) = self.job.as_ref().filter(|_| pace > 0.0) else { return wishes };
        let facing = |at: Point| (self.watch(at) - at).unit().unwrap_or(self.base.ahead());
        let (whole, bend) = (route.length(), route.ahead()[0]);
        let (full, onward) = (whole.min(pace), (bend - from).unit().unwrap_or(self.base.ahead()));
        let mut along = |run: f64| {
            let (at, most) = (route.after(run), if run == pace { f64::INFINITY } else { run });
            wishes.push((self.place(at, facing(at), whole - run), Wish::Along(most)));
        };
        let free = self.foes.iter().filter(|foe| !foe.is_busy);
        // How far it can go toward each before that one can charge it.
        let rooms =
            free.map(|foe| (foe.base.distance(from).0 - self.base.radius().0 - foe.pace, foe.base.at));
        let (room, danger) = rooms.least_by(|it| it.0).unwrap_or((f64::INFINITY, from));
        [full, full * 0.55].into_iter().filter(|&run| run > 0.5).for_each(&mut along);
        if (0.5..full).contains(&room) {
            along(room);
        }
        if self.foes.first().is_some_and(|foe| foe.base.at.distance(from).0 < pace + 12.0) {
            let room_to_turn = board.game.table.grown(-self.base.radius());
            let mut to = |at: Point| {
                let at = room_to_turn.nearest(at);
                if (0.25..=pace * pace * 1.001).contains(&at.distance_squared(from)) {
                    let left = at.distance(bend).0 + whole - from.distance(bend).0;
                    wishes.push((self.place(at, facing(at), left), Wish::To(at)));
                }
            };
            let slant = if *aim == Aim::Exit { pace } else { full.max(self.base.width().0).min(pace) };
            [0.8, -0.8]
                .into_iter()
                .for_each(|hand| to(from + (onward * 0.6 + onward.right() * hand) * slant));
            if room < 0.0 {
                to(from.toward(from + (from - danger) * 10.0, geometry::Inches((-room).min(pace))));
            }
            for foe in self.foes.iter().take(2) {
                [Face::Left, Face::Right]
                    .into_iter()
                    .for_each(|face| to(board.off_face(self.id, foe.id, face)));
            }
            let is_shelter =
                |ground: Ground| ground.blocks_sight() && !ground.bars(board.troop(self.id).light);
            let shelters = board.game.terrain.outlines(is_shelter).map(|outline| outline.bounds());
            if let Some(shelter) = shelters.least_by(|bounds| bounds.nearest(from).distance_squared(from)) {
                to(shelter.nearest(from).lerp(shelter.centre(), 0.4));
            }
        }
        wishes.sort_by(|a, b| b.0.total_cmp(&a.0));
        wishes
    }

    /// The legal move that comes nearest to a wish, scored where it really ends.
    pub fn realised(&self, wish: Wish) -> Option<(f64, Action)> {
        let (board, route) = (self.board, &self.job.as_ref()?.route);
        let pose = match wish {
            Wish::Along(most) => {
                board.steer(self.id, route, most, self.watch(route.after(most.min(self.pace))))?
            }
            Wish::To(at) if !route.has_a_gap() => board.dash_to(self.id, at, self.watch(at))?,
            Wish::To(_) => return None,
        };
        Some((self.place(pose.at, pose.facing.direction(), self.left_from(pose.at)), self.move_to(pose)))
    }
}

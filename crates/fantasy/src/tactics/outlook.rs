//! The field as one unit that is about to move sees it, and how good it would be to end at a place.

use engine::learning::Circumstances;
use engine::{Pick, Side};
use geometry::{Face, Point, Rect};
use smallvec::SmallVec;

use super::Weights;
use super::initiative::PATIENCE;
use super::jobs::{Aim, Job};
use crate::rules::Board;
use crate::rules::charge::Charge;
use crate::{Ground, UnitId};

/// Only this many enemies, the nearest, are thought about.
const MINDED: usize = 6;

pub(super) struct Foe {
    pub id: UnitId,
    pub base: Rect,
    pub is_busy: bool,
    pub pace: f64,
    /// The harm of a strike on the front and of a shot: its own, and this unit's.
    its_strike: f64,
    its_shot: f64,
    own_strike: f64,
    own_shot: f64,
    /// By face.
    is_held: [bool; 4],
}

/// The weights of the same names, in this unit's circumstances.
pub(super) struct Cares {
    pub per_inch: f64,
    charged: f64,
    mobbed: f64,
    outflanked: f64,
    shot_at: f64,
    threat: f64,
    flank_threat: f64,
    next_shot: f64,
    ground: f64,
    command: f64,
    company: f64,
    out_in_front: f64,
    holding: f64,
}

pub(super) struct Outlook<'a> {
    pub board: Board<'a>,
    pub weights: &'a Weights,
    pub id: UnitId,
    pub base: Rect,
    pub pace: f64,
    /// Nearest first.
    pub foes: SmallVec<[Foe; MINDED]>,
    pub job: Option<Job>,
    /// Whether others are fighting, so that it may not wait.
    pub is_needed: bool,
    pub facts: Circumstances,
    pub cares: Cares,
    /// Where its friends are, and whether a commander joins the two.
    friends: SmallVec<[(Point, bool); 8]>,
    /// How far from the enemy its friends are who fight hand to hand, on average.
    line: f64,
}

/// From 0 to 1 as `spare` goes from half an inch short to half an inch over.
#[inline]
fn within(spare: f64) -> f64 {
    (spare + 0.5).clamp(0.0, 1.0)
}

impl<'a> Outlook<'a> {
    fn foes(board: Board<'a>, id: UnitId) -> SmallVec<[Foe; MINDED]> {
        let enemies = board.state.standing(!id.side());
        let mut near: SmallVec<[(f64, UnitId); 8]> =
            enemies.map(|(enemy, unit)| (unit.base.at.distance_squared(board[id].base.at), enemy)).collect();
        near.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let own = board.frailty(id);
        let foe = |&(_, enemy): &(f64, UnitId)| {
            let (its, mut is_held) = (board.frailty(enemy), [false; 4]);
            if board[enemy].in_melee {
                board.attackers(enemy).for_each(|(_, face)| is_held[face as usize] = true);
            }
            Foe {
                id: enemy,
                base: board[enemy].base,
                is_busy: board[enemy].in_melee,
                pace: board.pace(enemy).0,
                its_strike: own.harm(board.punch(enemy, id)),
                its_shot: own.harm(board.sting(enemy, id)),
                own_strike: its.harm(board.punch(id, enemy)),
                own_shot: its.harm(board.sting(id, enemy)),
                is_held,
            }
        };
        near.iter().take(MINDED).map(foe).collect()
    }

    pub fn of(board: Board<'a>, weights: &'a Weights, id: UnitId) -> Outlook<'a> {
        let (side, unit, foes) = (id.side(), &board[id], Outlook::foes(board, id));
        let (mut friends, mut fighting, mut line) = (SmallVec::new(), 0.0, (0.0, 0.0));
        for (other, friend) in board.state.standing(side).filter(|&(other, _)| other != id) {
            friends.push((friend.base.at, friend.commander.is_some() != unit.commander.is_some()));
            fighting += f64::from(friend.in_melee);
            let gaps = foes.iter().map(|foe| foe.base.at.distance_squared(friend.base.at));
            if let Some(gap) = gaps.reduce(f64::min).filter(|_| !board.prefers_to_shoot(other)) {
                let to_go = if board.may_move(other) { board.pace(other).0.min(6.0) } else { 0.0 };
                line = (line.0 + gap.sqrt() - to_go, line.1 + 1.0);
            }
        }
        let [ours, theirs] = [side, !side]
            .map(|side: Side| board.state.standing(side).map(|it| board.rough_worth(it.1)).sum::<f64>());
        let (pace, turn, defender) = (board.pace(id).0, f64::from(board.state.turn), board.defender());
        let turns_left = f64::from(board.rules.turn_limit.saturating_sub(board.state.turn)) + 1.0;
        let facts: Circumstances = [
            (3.0 * (ours - theirs) / (ours + theirs + 1.0)).clamp(-1.0, 1.0),
            if fighting > 0.0 { 0.5 } else { -0.5 },
            ((pace - 8.0) / 4.0).clamp(-1.0, 1.0),
            f64::from(board.prefers_to_shoot(id)),
            f64::from(unit.commander.is_some()),
            f64::from(unit.hits.min(9)) / 6.0,
            (board.rough_worth(unit) * (friends.len() + 1) as f64 / ours - 1.0).min(1.0) * 2.0,
            defender.map_or(0.0, |defender| if defender == side { 1.0 } else { -1.0 }),
        ];
        let job = board.job(id, weights, weights.flank_detour.given(&facts));
        // Its urge to close grows until someone does.
        let waited = if fighting > 0.0 { 0.0 } else { (turn - f64::from(PATIENCE)).max(0.0) };
        let is_posted = defender == Some(side) && fighting == 0.0 && board.is_posted(id);
        // The less time that there is to spare, the more each inch matters.
        let haste =
            |job: &Job| 1.0 + 4.0 * (job.route.length() / pace.max(1.0) / turns_left).min(1.0).powi(2);
        let per_inch = match &job {
            Some(job @ Job { aim: Aim::Exit, .. }) => weights.to_exit.given(&facts) * haste(job),
            Some(job @ Job { aim: Aim::Objective, .. }) => weights.to_objective.given(&facts) * haste(job),
            _ if is_posted => weights.advance.given(&facts) * weights.garrison.given(&facts) * 0.2,
            _ => weights.advance.given(&facts),
        } * if is_posted { 1.0 } else { 1.0 + waited * waited / 2.0 };
        // Keeping together must not hold up a file at a gap.
        let in_open = f64::from(!job.as_ref().is_some_and(|job| job.route.has_a_gap()));
        let cares = Cares {
            per_inch,
            charged: weights.charged.given(&facts),
            mobbed: weights.mobbed.given(&facts),
            outflanked: weights.outflanked.given(&facts),
            shot_at: weights.shot_at.given(&facts),
            threat: weights.threat.given(&facts),
            flank_threat: weights.flank_threat.given(&facts),
            next_shot: weights.next_shot.given(&facts),
            ground: weights.ground.given(&facts),
            command: weights.command.given(&facts) * in_open,
            company: weights.company.given(&facts) * in_open,
            out_in_front: weights.out_in_front.given(&facts) * in_open,
            holding: weights.holding.given(&facts),
        };
        let (base, is_needed) = (unit.base, fighting > 0.0);
        let line = if line.1 > 0.0 { line.0 / line.1 } else { 0.0 };
        Outlook { board, weights, id, base, pace, foes, job, is_needed, facts, cares, friends, line }
    }

    /// What it should face from a place: an enemy that could charge it there, or else its quarry.
    pub fn watch(&self, at: Point) -> Point {
        let urgency = |foe: &&Foe| {
            let is_quarry = self.job.as_ref().is_some_and(|job| job.aim == Aim::Enemy(foe.id));
            foe.base.at.distance(at).0 + 6.0 * f64::from(foe.is_busy) - 9.0 * f64::from(is_quarry)
        };
        self.foes
            .iter()
            .least_by(urgency)
            .map_or(self.base.at + self.base.ahead() * 1000.0, |foe| foe.base.at)
    }

    /// What the enemy's next go may cost it at a place, what it could do in its own after that, and how near the enemy is.
    /// These are rough, and ask no rule whether a charge has room.
    fn prospects(&self, at: Point, ahead: Point, locked_with: Option<UnitId>) -> (f64, f64, f64) {
        let (rules, cares) = (self.board.rules, &self.cares);
        let (half, flank) =
            (Point::new(self.base.width().0, self.base.depth().0) / 2.0, f64::from(rules.flank_multiplier));
        let (mut worst, mut all, mut flanked, mut shot_at) = (0.0_f64, 0.0, 0.0, 0.0);
        let (mut threat, mut next_shot, mut nearest) = (0.0_f64, 0.0_f64, f64::INFINITY);
        for foe in self.foes.iter().filter(|foe| Some(foe.id) != locked_with) {
            let step = foe.base.at - at;
            let (apart, local) = (step.length(), Point::new(step.cross(ahead).abs(), step.dot(ahead)));
            nearest = nearest.min(apart);
            let in_range = within(rules.shooting_range.0 + 2.0 * half.y - apart);
            if !foe.is_busy {
                let gap = Point::new((local.x - half.x).max(0.0), (local.y.abs() - half.y).max(0.0)).length();
                let bears = within(half.x - step.dot(foe.base.ahead()) - apart * 0.7);
                let charges = bears * within(foe.pace + half.y + 0.3 - gap) * foe.its_strike;
                let is_flank = locked_with.is_some() || local.y - half.y < local.x - half.x || local.y < 0.0;
                let harm = if is_flank { charges * flank } else { charges };
                (worst, all) = (worst.max(harm), all + harm);
                flanked += if is_flank { charges } else { 0.0 };
                shot_at += bears * in_range * foe.its_shot;
                next_shot = next_shot.max(in_range * foe.own_shot);
            }
            if apart < self.pace + 2.0 * half.x && locked_with.is_none() {
                let face = foe.base.quarter_of(at);
                let reaches = within(self.pace + half.y - foe.base.distance(at).0)
                    * within(local.y + half.x - apart * 0.7);
                let care = match face {
                    _ if foe.is_held[face as usize] => 0.0,
                    Face::Front => cares.threat,
                    _ => cares.flank_threat * if foe.is_busy { flank } else { 1.0 },
                };
                threat = threat.max(care * reaches * foe.own_strike);
            }
        }
        let danger = cares.charged * worst
            + cares.mobbed * (all - worst)
            + cares.outflanked * flanked
            + cares.shot_at * shot_at;
        let danger = if self.board[self.id].commander.is_some() {
            danger * self.weights.commander_risked
        } else {
            danger
        };
        (danger, threat + cares.next_shot * next_shot, nearest)
    }

    /// What its friends and the ground are worth to it at a place.
    fn comfort(&self, at: Point, nearest_enemy: f64) -> f64 {
        let (board, cares) = (self.board, &self.cares);
        let (mut nearest, mut linked) = (f64::INFINITY, 0.0);
        let reach = (board.rules.command_range + self.base.radius() * 1.4).0.powi(2);
        for &(friend, is_link) in &self.friends {
            let apart = friend.distance_squared(at);
            (nearest, linked) = (nearest.min(apart), linked + f64::from(is_link && apart < reach));
        }
        let command = if board[self.id].commander.is_some() { linked / 2.0 } else { linked.min(1.0) };
        let company = (2.0 - nearest.sqrt() / (1.5 * self.base.width().0)).clamp(0.0, 1.0);
        let objectives = board.game.scenario.objectives.iter();
        let holds =
            objectives.filter(|it| it.at.distance(at) < it.radius + self.base.depth() / 2.0).count().min(1);
        cares.holding * holds as f64
            + (cares.command * command + cares.company * company) * within((24.0 - nearest_enemy) / 8.0)
            - cares.out_in_front * (self.line - nearest_enemy).clamp(0.0, 8.0)
    }

    /// How good it is to end a move at a place, facing `ahead`, with so much of its job's route `left`.
    pub fn place(&self, at: Point, ahead: Point, left: f64) -> f64 {
        let (danger, promise, nearest) = self.prospects(at, ahead, None);
        let is_sheltered = nearest < 16.0 && self.board.game.terrain.is_in(at, Ground::blocks_sight);
        let ground = if is_sheltered { self.cares.ground + danger / 2.0 } else { 0.0 };
        promise - danger + ground + self.comfort(at, nearest) - self.cares.per_inch * left
    }

    /// How much of its job's route is left from a place.
    pub fn left_from(&self, at: Point) -> f64 {
        self.job.as_ref().map_or(0.0, |job| job.route.left_from(&self.board.field(self.id), at))
    }

    pub fn charge(&self, charge: &Charge) -> f64 {
        let (board, weights, facts) = (self.board, self.weights, &self.facts);
        let Charge { unit, target, face, squared_up, .. } = *charge;
        let dealt = board.harm(target, board.mean_hits(board.strike(unit, squared_up.at, target, face)));
        let taken = if board[target].in_melee { 0.0 } else { board.harm(unit, board.punch(target, unit)) };
        let (danger, ..) = self.prospects(squared_up.at, squared_up.ahead(), Some(target));
        let left = match &self.job {
            Some(Job { aim: Aim::Enemy(_), route }) => route.length() - self.pace.min(route.length() + 2.0),
            Some(Job { aim: Aim::Exit, .. }) => self.left_from(squared_up.at) + self.pace,
            _ => self.left_from(squared_up.at),
        };
        let is_head_on = face == Face::Front && !board[target].in_melee;
        let locked = f64::from(is_head_on) * weights.locked.given(facts)
            + f64::from(board[unit].commander.is_some()) * weights.commander_locked.given(facts);
        weights.charge.given(facts) - locked + weights.dealt.given(facts) * dealt
            - weights.taken.given(facts) * taken
            - danger
            + self.comfort(squared_up.at, self.line)
            - self.cares.per_inch * left
    }
}

//! Every unit has a job: an exit to reach, an objective to hold, or an enemy to get at.

use engine::{Pick, Side};
use geometry::{Face, Going, Inches, Point, Route, Trip};
use smallvec::SmallVec;

use super::Weights;
use crate::rules::Board;
use crate::{Objective, Scoring, UnitId};

/// A unit within so many inches of an objective's circle is part of its garrison.
const GARRISON_WITHIN: f64 = 8.0;
/// The enemies that it looks for a way to, before it gives up and goes straight at the first.
const QUARRIES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Exit,
    Objective,
    Enemy(UnitId),
}

pub(super) struct Job {
    pub aim: Aim,
    pub route: Route,
}

impl Board<'_> {
    /// `flank_detour` is how far out of its way it will go for a flank.
    pub(super) fn job(self, id: UnitId, weights: &Weights, flank_detour: f64) -> Option<Job> {
        let (aim, route) = (self.to_exit(id).map(|route| (Aim::Exit, route)))
            .or_else(|| Some((Aim::Objective, self.to_objective(id)?)))
            .or_else(|| self.to_an_enemy(id, weights, flank_detour))?;
        Some(Job { aim, route: self.past_the_crowd(id, route) })
    }

    fn to_exit(self, id: UnitId) -> Option<Route> {
        let (base, field, edge) = (&self[id].base, self.field(id), self.exit(id.side())?.edge);
        let last_leg = |at: Point| {
            geometry::Segment::new(at, at + edge.outward().direction() * (base.radius() - base.depth() / 2.0))
        };
        let places = edge.places(self.game.table.grown(-base.radius() - Inches::TOUCH), base.at);
        places
            .filter(|&at| field.has_room(at) && field.is_open(last_leg(at)))
            .find_map(|at| self.route(id, at, Inches::ZERO))
    }

    /// An objective needs a unit if no friend is nearer to it. Where the enemy is, it is the enemy that needs one.
    fn to_objective(self, id: UnitId) -> Option<Route> {
        let (side, base) = (id.side(), &self[id].base);
        let is_needed = |objective: &&Objective| {
            let distance = base.distance(objective.at);
            self.state.standing(side).all(|(_, friend)| friend.base.distance(objective.at) >= distance)
        };
        let objectives = self.game.scenario.objectives.iter().filter(is_needed);
        let objective = objectives.best_by(|it| f64::from(it.points) / (6.0 + base.distance(it.at).0))?;
        if self.state.standing(!side).any(|(_, enemy)| objective.is_near(&enemy.base)) {
            return None;
        }
        let to_the_middle =
            self.field(id).has_room(objective.at).then(|| self.route(id, objective.at, Inches::ZERO));
        to_the_middle
            .flatten()
            .or_else(|| self.route(id, objective.at, objective.radius + base.depth() * 0.4))
    }

    fn to_an_enemy(self, id: UnitId, weights: &Weights, flank_detour: f64) -> Option<(Aim, Route)> {
        let enemies =
            self.state.standing_ids(!id.side()).map(|enemy| (self.appeal(id, enemy, weights), enemy));
        let mut enemies: SmallVec<[(f64, UnitId); 8]> = enemies.collect();
        enemies.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        let way =
            |&(_, enemy): &(f64, UnitId)| Some((Aim::Enemy(enemy), self.way_at(id, enemy, flank_detour)?));
        enemies.iter().take(QUARRIES).find_map(way).or_else(|| {
            let (enemy, from) = (enemies.first()?.1, self[id].base.at);
            let (to, near) = (self[enemy].base.at, self[id].base.radius() + self[enemy].base.radius());
            Some((Aim::Enemy(enemy), self.route(id, to, near).unwrap_or(Trip { from, to, near }.straight())))
        })
    }

    /// How well an enemy suits it: near, busy with someone else, a good match, or on an objective.
    pub(super) fn appeal(self, id: UnitId, enemy: UnitId, weights: &Weights) -> f64 {
        let (unit, shoots) = (&self[enemy], f64::from(self.prefers_to_shoot(id)));
        let moves = unit.base.at.distance(self[id].base.at).0 / self.pace(id).0.max(1.0);
        let edge = (self.punch(id, enemy) - self.punch(enemy, id))
            / (self.punch(id, enemy) + self.punch(enemy, id) + 1.0);
        let (busy, mut objectives) = (f64::from(unit.in_melee), self.game.scenario.objectives.iter());
        let facts = [
            busy * shoots,
            busy * (1.0 - shoots),
            2.0 * edge * (1.0 - busy),
            f64::from(objectives.any(|objective| objective.is_near(&unit.base))),
            f64::from(unit.commander.is_some()),
            f64::from(unit.hits.min(12)) / 8.0,
            f64::from(self.prefers_to_shoot(enemy)),
            f64::from(self.troop(enemy).armoured),
        ];
        weights.quarry.sum(&facts) - moves
    }

    /// The way to a place from which it can shoot at an enemy, or charge a face that nobody holds.
    fn way_at(self, id: UnitId, enemy: UnitId, flank_detour: f64) -> Option<Route> {
        let (base, mark, field) = (&self[id].base, &self[enemy].base, self.field(id));
        if self.prefers_to_shoot(id) && !self[enemy].in_melee {
            // One that is in range and has no shot must go on, to where it has.
            let near = (self.shot_range(id) * 0.9)
                .min(base.at.distance(mark.at) - base.width())
                .max(base.radius() * 2.0);
            return self.route(id, mark.at, near);
        }
        let held: SmallVec<[Face; 4]> = self.attackers(enemy).map(|(_, face)| face).collect();
        let free = Face::ALL.into_iter().filter(|face| !held.contains(face));
        let length = |face| {
            base.at.distance(self.off_face(id, enemy, face)).0
                + if face == Face::Front { flank_detour } else { 0.0 }
        };
        let mut faces: SmallVec<[(f64, Face); 4]> = free.map(|face| (length(face), face)).collect();
        faces.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        faces.into_iter().find_map(|(length, face)| {
            let (place, flush) = (
                self.off_face(id, enemy, face),
                mark.middle_of(face) + mark.outward(face) * (base.depth() / 2.0),
            );
            let is_open = field.has_room(place) && field.is_open(geometry::Segment::new(place, flush));
            // Those who are in the way of a face that is far off, and not fought over, will have moved.
            let may_clear = !self[enemy].in_melee && length > self.pace(id).0 + flank_detour;
            let has_room = || {
                let is_taken = |(other, unit): (UnitId, &crate::state::Unit)| {
                    other != id && other != enemy && unit.base.distance(place) < base.depth() * 0.75
                };
                !self.state.everyone().any(is_taken) && self.square_up(id, flush, enemy, face).is_some()
            };
            (is_open && (may_clear || has_room())).then(|| self.route(id, place, Inches::ZERO))?
        })
    }

    /// A place from which a face of `enemy` can be charged.
    #[inline]
    pub(super) fn off_face(self, id: UnitId, enemy: UnitId, face: Face) -> Point {
        let (base, mark) = (&self[id].base, &self[enemy].base);
        let run = (base.radius().0 * 1.4).min(self.pace(id).0 * 0.8).max(base.radius().0);
        mark.middle_of(face) + mark.outward(face) * run
    }

    /// The side that wins if both stay as they are: the one that bars an exit, or holds all that counts at the end.
    pub(super) fn defender(self) -> Option<Side> {
        let scenario = &self.game.scenario;
        let must_leave = scenario.sides.each_ref().map(|side| side.exit.is_some());
        if must_leave.contains(&true) {
            return Side::ahead(must_leave).map(|side| !side);
        }
        let objectives = scenario.objectives.iter().enumerate();
        let mut holders = objectives
            .map(|(index, objective)| (objective.scored != Scoring::EachTurn).then(|| self.holder(index))?);
        let first = holders.next()?;
        first.filter(|_| holders.all(|holder| holder == first))
    }

    /// Whether a defender's unit already stands where its side has only to hold on.
    pub(super) fn is_posted(self, id: UnitId) -> bool {
        let objectives = &self.game.scenario.objectives;
        let mut gaps =
            objectives.iter().map(|objective| self[id].base.distance(objective.at) - objective.radius);
        (objectives.is_empty() || gaps.any(|gap| gap.0 < GARRISON_WITHIN)) && !self.is_outshot(id)
    }

    /// Whether most of the enemy would shoot at the unit while it waited, and could be caught if it went for them.
    fn is_outshot(self, id: UnitId) -> bool {
        let enemies = self.state.standing(!id.side());
        let is_prey = |enemy| self.prefers_to_shoot(enemy) && self.pace(enemy) <= self.pace(id);
        2 * enemies.clone().filter(|&(enemy, _)| is_prey(enemy)).count() > enemies.count()
    }
}

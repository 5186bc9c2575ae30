//! The rigid-body world. A piece enters it only when something that moves comes close.

use rapier3d::prelude::{
    CoefficientCombineRule, ColliderBuilder, ColliderHandle, Group, InteractionGroups, PhysicsWorld,
    Pose as Placement, RigidBody, RigidBodyBuilder, RigidBodyHandle, SharedShape, Vector,
};

use crate::ball::{FRICTION, RESTITUTION, RUBBER};
use crate::flight::Motion;
use crate::piece::{Bounds, Piece, Pose, Shape};
use crate::play::Room;
use crate::{GRAVITY, TICK, to_cm};

pub(crate) const BOARDS: Group = Group::GROUP_1;
pub(crate) const BLOCKS: Group = Group::GROUP_2;
pub(crate) const OWN_FIGURES: Group = Group::GROUP_3;
pub(crate) const OTHER_FIGURES: Group = Group::GROUP_4;
const WALLS: Group = Group::GROUP_5;
const BALLS: Group = Group::GROUP_6;

const WOOD_FRICTION: f32 = 0.4;
const WOOD_RESTITUTION: f32 = 0.2;

/// Whatever is within this many centimetres of a moving thing is in the world: more than two ticks' travel.
pub(crate) const NEAR: f32 = 2.6;
/// A piece that has moved less than this (cm) at every point is reported as not having moved.
const UNMOVED: f32 = 0.03;
/// Below this speed (cm/s) nothing crosses a sheet of plywood in a double tick.
const SLOW: f32 = 70.0;
/// Rapier's sleep thresholds, as a normalised speed and seconds. A piece near its tipping point is slow without
/// being at rest, so it is held to the stricter pair.
const SETTLED: (f32, f32) = (0.6, 0.06);
const TEETERING: (f32, f32) = (0.2, 0.2);
/// A piece is a newcomer for this many steps.
const NEWCOMER: u32 = 4;
/// The tag on a body that is a ball. A piece's is its place in the list.
const BALL: u128 = u128::MAX;

/// A piece, whether or not it has entered the world.
pub(crate) struct Wood {
    pub shape: Shape,
    pub group: Group,
    pub placement: Placement,
    pub bounds: Bounds,
    start: Placement,
    body: Option<RigidBodyHandle>,
    /// Steps since it entered the world.
    age: u32,
    /// Its bounds when it last looked about it, and how far it may then move before it must look again.
    looked: Option<(Bounds, f32)>,
}

impl Wood {
    pub fn has_moved(&self) -> bool {
        let size = to_cm(self.shape.size());
        let shift = |point| self.placement.transform_point(point).distance(self.start.transform_point(point));
        self.body.is_some()
            && [Vector::ZERO, size, size.with_x(-size.x)].into_iter().any(|at| shift(at) > UNMOVED)
    }

    pub fn pose(&self) -> Pose {
        Pose::of(&self.placement)
    }

    /// The cosine of its lean.
    pub fn uprightness(&self) -> f32 {
        (self.placement.rotation * Vector::Z).z
    }
}

pub(crate) struct Floor {
    world: PhysicsWorld,
    pub wood: Vec<Wood>,
    /// The pieces that took part in the last step.
    pub awake: Vec<usize>,
    /// Something entered the world since the last step.
    stirred: bool,
    may_sleep: bool,
}

impl Floor {
    pub fn new(room: Room, pieces: &[Piece], may_sleep: bool) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::NEG_Z * GRAVITY;
        let settings = &mut world.integration_parameters;
        settings.length_unit = 5.0;
        settings.contact_softness.natural_frequency = 120.0;
        settings.static_contact_softness.natural_frequency = 240.0;
        settings.normalized_max_linear_velocity = f32::MAX;
        // Without this the ball leaves a bounce with less than half its true spin.
        settings.friction_in_bias_pass = true;

        let boards = ColliderBuilder::new(SharedShape::halfspace(Vector::Z));
        world.insert_collider(wooden(boards, BOARDS), None);
        for (centre, half) in room.walls() {
            let wall = ColliderBuilder::cuboid(half.x, half.y, half.z).translation(centre);
            world.insert_collider(wooden(wall, WALLS), None);
        }
        let wood = pieces.iter().map(|piece| {
            let placement = piece.pose.placement();
            let figures = if piece.own { OWN_FIGURES } else { OTHER_FIGURES };
            Wood {
                shape: piece.shape,
                group: if piece.shape.is_block() { BLOCKS } else { figures },
                placement,
                bounds: Bounds::of(piece.shape, &placement),
                start: placement,
                body: None,
                age: 0,
                looked: None,
            }
        });
        Self { world, wood: wood.collect(), awake: Vec::new(), stirred: false, may_sleep }
    }

    pub fn is_still(&self) -> bool {
        !self.stirred && self.world.islands.num_active_bodies() == 0
    }

    /// Whether a double tick is safe: everything is slow.
    pub fn is_slow(&self) -> bool {
        let slow = |body: &RigidBody| body.linvel().length() + 4.0 * body.angvel().length() < SLOW;
        !self.stirred && self.world.active_bodies().all(|(_, body)| slow(body))
    }

    /// Brings in every piece of these groups that is within `reach` of `bounds`. Returns the gap to the nearest
    /// of them that is still left out.
    pub fn summon(&mut self, bounds: &Bounds, reach: f32, groups: Group) -> f32 {
        let mut nearest = f32::INFINITY;
        for index in 0..self.wood.len() {
            let wood = &self.wood[index];
            if wood.body.is_none() && groups.contains(wood.group) {
                match wood.bounds.gap(bounds) {
                    gap if gap <= reach => self.enter(index),
                    gap => nearest = nearest.min(gap),
                }
            }
        }
        nearest
    }

    /// Wakes the pieces of these groups that are within `reach` of `bounds`. A ball that strikes sleeping figures
    /// fells a third more of them than it should, so they must be awake before it arrives.
    pub fn rouse(&mut self, bounds: &Bounds, reach: f32, groups: Group) {
        let near = |wood: &&mut Wood| groups.contains(wood.group) && wood.bounds.gap(bounds) <= reach;
        for wood in self.wood.iter_mut().filter(near) {
            if let Some(body) = wood.body {
                self.world.wake_up(body, true);
                wood.age = wood.age.max(NEWCOMER + 1);
            }
        }
    }

    fn enter(&mut self, index: usize) {
        let wood = &mut self.wood[index];
        let body = RigidBodyBuilder::dynamic().pose(wood.placement).user_data(index as u128);
        let body = self.world.insert_body(body.can_sleep(self.may_sleep));
        for part in wood.shape.parts() {
            let half = to_cm(part.size) / 2.0;
            let cuboid = ColliderBuilder::cuboid(half.x, half.y, half.z).translation(to_cm(part.centre));
            self.world.insert_collider(wooden(cuboid, wood.group).density(wood.shape.density()), Some(body));
        }
        wood.body = Some(body);
        self.stirred = true;
    }

    pub fn add_ball(&mut self, ball: &Motion, meets: Group) -> RigidBodyHandle {
        let body = RigidBodyBuilder::dynamic()
            .translation(ball.at)
            .linvel(ball.velocity)
            .angvel(ball.spin)
            .ccd_enabled(true)
            .allow_fast_rotation(true)
            .user_data(BALL);
        let rubber = ColliderBuilder::ball(ball.radius)
            .density(RUBBER)
            .friction(FRICTION)
            .friction_combine_rule(CoefficientCombineRule::Max)
            .restitution(RESTITUTION)
            .restitution_combine_rule(CoefficientCombineRule::Max)
            .collision_groups(InteractionGroups::all().with_memberships(BALLS).with_filter(meets));
        self.stirred = true;
        self.world.insert(body, rubber).0
    }

    pub fn remove_ball(&mut self, ball: RigidBodyHandle) {
        self.world.remove_body(ball);
    }

    /// Reads a ball back after a step, and slows it if it is rolling.
    pub fn follow_ball(&mut self, handle: RigidBodyHandle, ball: &mut Motion, seconds: f32) {
        let body = &mut self.world.bodies[handle];
        (ball.at, ball.velocity, ball.spin) = (body.translation(), body.linvel(), body.angvel());
        if ball.is_rolling() && !body.is_sleeping() {
            ball.drag(seconds);
            body.set_linvel(ball.velocity, false);
            body.set_angvel(ball.spin, false);
        }
    }

    /// Whether a piece pushed on this ball in the last step.
    pub fn wood_pushed(&self, ball: RigidBodyHandle) -> bool {
        let is_piece = |collider: ColliderHandle| self.world.colliders[collider].parent().is_some();
        self.world.contact_pairs_with(self.world.bodies[ball].colliders()[0]).any(|pair| {
            is_piece(pair.collider1) && is_piece(pair.collider2) && pair.total_impulse_magnitude() > 0.0
        })
    }

    pub fn velocity_of(&self, piece: usize) -> Vector {
        self.wood[piece].body.map_or(Vector::ZERO, |body| self.world.bodies[body].linvel())
    }

    pub fn step(&mut self, ticks: u32) {
        self.awake.clear();
        if self.is_still() {
            return;
        }
        self.stirred = false;
        self.world.integration_parameters.dt = TICK * ticks as f32;
        self.world.step();
        let pieces = self.world.active_bodies().filter(|(_, body)| body.user_data != BALL);
        self.awake.extend(pieces.map(|(_, body)| body.user_data as usize));
        for at in 0..self.awake.len() {
            self.follow_piece(self.awake[at]);
        }
    }

    fn follow_piece(&mut self, index: usize) {
        let wood = &mut self.wood[index];
        let Some(body) = wood.body.map(|body| &mut self.world.bodies[body]) else { return };
        wood.placement = *body.position();
        wood.bounds = Bounds::of(wood.shape, &wood.placement);
        wood.age += 1;
        if !self.may_sleep {
            return;
        }
        let teetering = wood.age > NEWCOMER && (0.7..0.999).contains(&wood.uprightness());
        let speed = body.linvel().length();
        let rest = body.activation_mut();
        (rest.normalized_linear_threshold, rest.time_until_sleep) =
            if teetering { TEETERING } else { SETTLED };
        // A newcomer was at rest, so unless it has been struck it may sleep at once, and summons nobody.
        if wood.age <= NEWCOMER && speed < 10.0 {
            rest.time_since_can_sleep = rest.time_until_sleep;
            return;
        }
        if wood.looked.is_none_or(|(before, room)| wood.bounds.growth_since(&before) > room) {
            let bounds = wood.bounds;
            let nearest = self.summon(&bounds, NEAR, Group::ALL);
            self.wood[index].looked = Some((bounds, nearest - NEAR / 2.0));
        }
    }
}

fn wooden(collider: ColliderBuilder, group: Group) -> ColliderBuilder {
    collider
        .friction(WOOD_FRICTION)
        .restitution(WOOD_RESTITUTION)
        .collision_groups(InteractionGroups::all().with_memberships(group))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rapier finds the principal axes numerically, and at some scales permutes them.
    #[test]
    fn every_shape_has_the_inertia_that_the_parallel_axis_theorem_gives() {
        for shape in [Shape::Foot, Shape::Horse, Shape::Gun, Shape::Block([3.0, 1.5, 1.0])] {
            let piece = Piece { shape, pose: Pose::upright(0.0, 0.0, 0.0), own: false };
            let mut floor = Floor::new(Room::around(10.0, 10.0, 24.0), &[piece], true);
            floor.enter(0);
            floor.step(1);
            let found = floor.world.bodies[floor.wood[0].body.unwrap()].mass_properties().local_mprops;

            let mass = |part: crate::Part| to_cm(part.size).element_product() * shape.density();
            let total: f32 = shape.parts().map(mass).sum();
            let centre = shape.parts().map(|part| to_cm(part.centre) * mass(part)).sum::<Vector>() / total;
            let spread = |part: crate::Part| {
                to_cm(part.size).powf(2.0) / 12.0 + (to_cm(part.centre) - centre).powf(2.0)
            };
            let second: Vector = shape.parts().map(|part| spread(part) * mass(part)).sum();
            let expected = Vector::splat(second.element_sum()) - second;

            let matrix = found.reconstruct_inertia_matrix();
            let diagonal = Vector::new(matrix.x_axis.x, matrix.y_axis.y, matrix.z_axis.z);
            assert!((found.mass() - total).abs() < 1e-3 * total, "{shape:?}");
            assert!(
                (diagonal / expected).abs_diff_eq(Vector::ONE, 1e-3),
                "{shape:?}: {diagonal} for {expected}"
            );
        }
    }
}

//! W4: the ground that a unit needs, and standing it up there.

use engine::Sink;
use geometry::{Gap, Inches, Point, Rect, Segment, Trace};
use smallvec::SmallVec;

use super::Layout;
use crate::{
    Event, FigureId, Pose, Refusal, Role, Stand, State, Status, UnitId, Wooden, pose::base_size,
    state::Figure,
};

pub(crate) type Bases = SmallVec<[Rect; 24]>;

/// How near to others a unit may be stood up. It never overlaps them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spacing {
    /// Clear of the enemy, and outside any square.
    KeepOff,
    /// As close as it likes.
    Any,
}

/// More than the distance from the middle of any base to its corner.
const BASE_RADIUS: f64 = 1.35;

/// A quick test that two rectangles are more than `margin` apart.
fn far_apart(a: &Rect, b: &Rect, margin: Inches) -> bool {
    let reach = (a.width() + a.depth() + b.width() + b.depth()).0 / 2.0 + margin.0;
    a.at.distance_squared(b.at) > reach * reach
}

/// The least gap between two sets of bases, which is negative if any overlap, and a place between the two.
pub(crate) fn nearest(these: &[Rect], those: &[Rect]) -> (Inches, Point) {
    let pairs = || these.iter().flat_map(|a| those.iter().map(move |b| (a, b)));
    let centres = pairs().map(|(a, b)| a.at.distance_squared(b.at)).fold(f64::INFINITY, f64::min);
    // No base is under 0.9" across, so a pair that is much further apart by its centres cannot be nearer.
    let limit = (centres.sqrt() + 2.0 * BASE_RADIUS - 0.9).powi(2);
    let close = pairs().filter(|(a, b)| a.at.distance_squared(b.at) <= limit);
    let gaps = close.map(|(a, b)| (a.clearance(b), a.at.lerp(b.at, 0.5)));
    gaps.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((Inches(f64::INFINITY), Point::ZERO))
}

impl Wooden {
    /// A unit's upright figures and guns.
    pub(crate) fn standing<'a>(
        &self,
        state: &'a State,
        unit: UnitId,
    ) -> impl Iterator<Item = FigureId> + Clone + use<'a> {
        self.figures_of(unit).filter(|&id| state[id].status.is_up())
    }

    pub(crate) fn bases(&self, state: &State, unit: UnitId) -> Bases {
        self.standing(state, unit).map(|id| state[id].pose.base(self[id].shape)).collect()
    }

    /// Between the nearest standing bases of two units.
    pub(crate) fn distance(&self, state: &State, a: UnitId, b: UnitId) -> Inches {
        nearest(&self.bases(state, a), &self.bases(state, b)).0.max(Inches::ZERO)
    }

    pub(crate) fn are_within(&self, state: &State, a: UnitId, b: UnitId, limit: Inches) -> bool {
        state[a].ground.gap(&state[b].ground).within(limit) && self.distance(state, a, b).within(limit)
    }

    /// Brings what is known of a unit up to date with its figures.
    pub(crate) fn recount(&self, state: &mut State, unit: UnitId) {
        let stand = state[unit].stand;
        let (ahead, mut men, mut guns, mut has_officer) = (stand.facing.direction(), 0, 0, false);
        let (mut low, mut high) = (Point::new(f64::MAX, f64::MAX), Point::new(f64::MIN, f64::MIN));
        for id in self.standing(state, unit) {
            let (pose, half) = (state[id].pose, base_size(self[id].shape) / 2.0);
            let (offset, facing) = (pose.at() - stand.at, pose.ahead());
            let (along, across) = (facing.dot(ahead).abs(), facing.cross(ahead).abs());
            let reach = Point::new(half.x * along + half.y * across, half.x * across + half.y * along);
            let middle = Point::new(offset.dot(ahead.right()), offset.dot(ahead));
            low = Point::new(low.x.min(middle.x - reach.x), low.y.min(middle.y - reach.y));
            high = Point::new(high.x.max(middle.x + reach.x), high.y.max(middle.y + reach.y));
            *if self[id].role == Role::Gun { &mut guns } else { &mut men } += 1;
            has_officer |= self[id].role == Role::Officer;
        }
        let unit = &mut state[unit];
        (unit.men, unit.guns, unit.has_officer) = (men, guns, has_officer);
        unit.ground =
            if unit.stands() { stand.spanning(low, high) } else { stand.spanning(Point::ZERO, Point::ZERO) };
    }

    /// Whether a unit can be stood up here.
    pub(crate) fn check_ground(
        &self,
        state: &State,
        unit: UnitId,
        layout: &Layout,
        stand: Stand,
        spacing: Spacing,
    ) -> Result<(), Refusal> {
        if !self.table.contains(stand.at) {
            return Err(Refusal::OffTable { at: self.table.nearest(stand.at) });
        }
        let (ground, laid) = (layout.ground(stand), std::cell::OnceCell::new());
        let bases = || -> &Bases { laid.get_or_init(|| layout.bases(stand).collect()) };
        if !self.table.holds(&ground.bounds())
            && let Some(base) = bases().iter().find(|base| !self.table.holds(&base.bounds()))
        {
            return Err(Refusal::OffTable { at: self.table.nearest(base.at) });
        }
        for block in state.blocks.iter().filter(|block| block.ground.overlaps(&ground)) {
            if let Some(base) = bases().iter().find(|base| base.overlaps(&block.ground)) {
                return Err(Refusal::OnBlock { at: block.ground.nearest(base.at) });
            }
        }
        for other in self.units().filter(|&other| other != unit && state[other].stands()) {
            let keep_off = spacing == Spacing::KeepOff && self[other].side != self[unit].side;
            let margin = if keep_off { self.rules().enemy_gap } else { Inches::ZERO };
            if far_apart(&ground, &state[other].ground, margin)
                || !ground.gap(&state[other].ground).within(margin)
            {
                continue;
            }
            let (gap, at) = nearest(bases(), &self.bases(state, other));
            if gap < -Inches::TOLERANCE {
                return Err(Refusal::OnUnit { other, at });
            }
            // A unit that starts too close may always move away.
            let moves_away = || !gap.within(self.distance(state, unit, other));
            if keep_off && gap.within(margin) && !moves_away() {
                return Err(Refusal::TooClose { enemy: other, at });
            }
            if spacing == Spacing::KeepOff && self.is_inside_square(state, other, stand.at) {
                return Err(Refusal::InsideSquare { square: other, at: stand.at });
            }
        }
        Ok(())
    }

    /// W2, W4: a leg may not cross a block or an enemy unit, except one that it starts in, nor pass
    /// between two enemies that touch. The barriers of blocks that touch already overlap.
    pub(crate) fn check_leg(
        &self,
        state: &State,
        unit: UnitId,
        leg: Segment,
        except: Option<UnitId>,
    ) -> Result<(), Refusal> {
        let start = state[unit].stand.at;
        let enters = |ground: &Rect| ground.entry(&leg).filter(|_| !ground.contains(start));
        let blocks = state.blocks.iter().filter_map(|block| Some((enters(&block.barrier)?, None)));
        let enemies = self.enemies_of(unit).filter(|&enemy| state[enemy].stands() && Some(enemy) != except);
        let mut between = Trace::along(leg);
        let grounds = enemies.clone().map(|enemy| &state[enemy].ground);
        grounds.filter(|ground| !ground.contains(start)).for_each(|ground| between.past(ground));
        let seam = between.entry().map(|share| {
            let gap = |&enemy: &UnitId| state[enemy].ground.distance(leg.at(share));
            (share, enemies.clone().min_by(|a, b| gap(a).total_cmp(&gap(b))))
        });
        let enemies = enemies.filter_map(|enemy| Some((enters(&state[enemy].ground)?, Some(enemy))));
        match blocks.chain(enemies).chain(seam).min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((share, None)) => Err(Refusal::CrossesBlock { at: leg.at(share) }),
            Some((share, Some(enemy))) => Err(Refusal::CrossesEnemy { enemy, at: leg.at(share) }),
            None => Ok(()),
        }
    }

    pub(crate) fn stand_in_ranks(&self, state: &mut State, unit: UnitId, layout: &Layout, stand: Stand) {
        for (id, pose) in layout.poses(stand) {
            state[id] = Figure { status: Status::Standing, pose };
        }
        (state[unit].stand, state[unit].files) = (stand, layout.files);
        self.recount(state, unit);
    }

    /// Stands a unit up neatly, and sets aside the fallen who are in its way.
    pub(crate) fn stand_up(
        &self,
        state: &mut State,
        unit: UnitId,
        stand: Stand,
        events: &mut impl Sink<Event>,
    ) {
        let layout = self.lay_out(state, unit, stand.formation);
        self.stand_in_ranks(state, unit, &layout, stand);
        self.set_aside(state, state[unit].ground, events);
    }

    pub(crate) fn fallen_on(&self, state: &State, ground: Rect) -> Vec<FigureId> {
        let near = |id: FigureId| {
            ground.distance(state[id].pose.at()).0 < f64::from(self[id].shape.size()[2]) + BASE_RADIUS
        };
        let on = |id: FigureId| state[id].pose.cover(self[id].shape).0.touches(&ground);
        self.all_figures().filter(|&id| state[id].status == Status::Fallen && near(id) && on(id)).collect()
    }

    pub(crate) fn set_aside(&self, state: &mut State, ground: Rect, events: &mut impl Sink<Event>) {
        let figures = self.fallen_on(state, ground);
        figures.iter().for_each(|&id| state[id].status = Status::SetAside);
        if !figures.is_empty() {
            events.emit(Event::SetAside { figures });
        }
    }

    /// Whether this patch of the table is free of blocks and of every standing figure but `except`.
    pub(crate) fn is_free(&self, state: &State, patch: &Rect, except: FigureId) -> bool {
        let reach = (patch.radius().0 + BASE_RADIUS).powi(2);
        let in_the_way = |id: FigureId| {
            let pose = state[id].pose;
            id != except
                && pose.at().distance_squared(patch.at) < reach
                && pose.base(self[id].shape).overlaps(patch)
        };
        let mut near = self.units().filter(|&unit| !far_apart(&state[unit].ground, patch, Inches::ZERO));
        self.table.holds(&patch.bounds())
            && !state.blocks.iter().any(|block| block.ground.overlaps(patch))
            && !near.any(|unit| self.standing(state, unit).any(in_the_way))
    }

    /// Lays down a figure that was felled by hand, backward or forward, or sets it aside if it has no room to lie.
    pub(crate) fn lay_down(&self, state: &mut State, id: FigureId) {
        let (shape, stood) = (self[id].shape, state[id].pose);
        let mut ways = [stood.facing(), stood.facing().reversed()]
            .into_iter()
            .map(|facing| Pose::from(toss::Pose::from(Pose::upright(stood.at(), facing)).laid_down(shape)));
        state[id].status = Status::SetAside;
        let room = |pose: &Pose| {
            let patch = pose.cover(shape).0;
            self.is_free(state, &patch, id) && self.fallen_on(state, patch).is_empty()
        };
        if let Some(pose) = ways.find(room) {
            state[id] = Figure { status: Status::Fallen, pose };
        }
    }

    /// A unit with a figure that is standing in its place, yet is off the table or on top of another such.
    pub(crate) fn misplaced(&self, state: &State) -> Option<(UnitId, String)> {
        let neat = self.all_figures().filter(|&id| state[id].status == Status::Standing);
        let bases: Vec<_> = neat.map(|id| (self[id].unit, state[id].pose.base(self[id].shape))).collect();
        bases.iter().enumerate().find_map(|(number, (unit, base))| {
            if !self.table.grown(Inches::TOUCH).holds(&base.bounds()) {
                return Some((*unit, "a figure is off the table".to_owned()));
            }
            let under = |(_, other): &&(UnitId, Rect)| {
                !far_apart(base, other, Inches::ZERO) && base.clearance(other) < -Inches::TOUCH
            };
            let (other, _) = bases[..number].iter().find(under)?;
            Some((*unit, format!("a figure stands on one of {}", self[*other].name)))
        })
    }
}

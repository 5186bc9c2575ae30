//! W4: the ground that a unit needs, and standing it up there.

use engine::{Pick, Sink, require};
use geometry::{Gap, Inches, Point, Rect, Segment, Trace};
use smallvec::SmallVec;

use super::Layout;
use super::shortcuts::{Footprint, far_apart, nearest};
use crate::pose::base_size;
use crate::state::Figure;
use crate::{Event, FigureId, Refusal, Role, Stand, State, Status, UnitId, Wooden};

pub(crate) type Bases = SmallVec<[Rect; 24]>;

/// How near to others a unit may be stood up. It never overlaps them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spacing {
    /// Clear of the enemy, and outside any square.
    KeepOff,
    /// As close as it likes.
    Any,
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

    /// W4: a unit is stood up on the table, clear of blocks and of other units' standing figures.
    pub(crate) fn check_ground(
        &self,
        state: &State,
        unit: UnitId,
        layout: &Layout,
        stand: Stand,
        spacing: Spacing,
    ) -> Result<(), Refusal> {
        require(self.table.contains(stand.at), Refusal::OffTable { at: self.table.nearest(stand.at) })?;
        let footprint = Footprint::new(layout, stand);
        if let Some(base) = footprint.base_off(self.table) {
            return Err(Refusal::OffTable { at: self.table.nearest(base.at) });
        }
        for block in state.blocks.iter() {
            if let Some(base) = footprint.base_on(&block.ground) {
                return Err(Refusal::OnBlock { at: block.ground.nearest(base.at) });
            }
        }
        let mut others = self.units().filter(|&other| other != unit && state[other].stands());
        others.try_for_each(|other| self.check_clear_of(state, unit, &footprint, other, spacing))
    }

    /// W4: unless it charged it keeps off the enemy, though one that is already too close may move away.
    /// W5: it also keeps out of squares.
    fn check_clear_of(
        &self,
        state: &State,
        unit: UnitId,
        footprint: &Footprint,
        other: UnitId,
        spacing: Spacing,
    ) -> Result<(), Refusal> {
        let keep_off = spacing == Spacing::KeepOff && self[other].side != self[unit].side;
        let margin = if keep_off { self.rules().enemy_gap } else { Inches::ZERO };
        if !footprint.may_be_within(margin, &state[other].ground) {
            return Ok(());
        }
        let (gap, at) = nearest(footprint.bases(), &self.bases(state, other));
        let moves_away = || !gap.within(self.distance(state, unit, other));
        require(gap >= -Inches::TOLERANCE, Refusal::OnUnit { other, at })?;
        require(!keep_off || !gap.within(margin) || moves_away(), Refusal::TooClose { enemy: other, at })?;
        let is_inside =
            spacing == Spacing::KeepOff && self.is_inside_square(state, other, footprint.stand.at);
        require(!is_inside, Refusal::InsideSquare { square: other, at: footprint.stand.at })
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
            (share, enemies.clone().least_by(gap))
        });
        let enemies = enemies.filter_map(|enemy| Some((enters(&state[enemy].ground)?, Some(enemy))));
        match blocks.chain(enemies).chain(seam).least_by(|&(share, _)| share) {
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

    /// W4: stands a unit up neatly, and sets aside the fallen who are in its way.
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
        self.all_figures()
            .filter(|&id| state[id].status == Status::Fallen && self.lies_on(state, id, &ground))
            .collect()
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
        self.table.holds(&patch.bounds())
            && !state.blocks.iter().any(|block| block.ground.overlaps(patch))
            && !self.anyone_stands_on(state, patch, except)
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

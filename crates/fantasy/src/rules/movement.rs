//! F6: moving, with F8's roads and F19's exit edges.

use engine::{Sink, require};
use geometry::{Facing, Inches, Point, Rect, Segment};

use super::shortcuts::run_to;
use super::{Board, BoardMut, special};
use crate::state::{Status, Step, Window};
use crate::{Event, Refusal, UnitId};

/// A move that F6 allows.
#[derive(Clone, Copy, Debug)]
pub struct March {
    pub unit: UnitId,
    pub to: Rect,
    pub distance: Inches,
}

/// What a unit going straight ahead runs into, and after how far.
pub struct Obstacle {
    pub after: Inches,
    pub refusal: Refusal,
}

impl Board<'_> {
    #[inline]
    pub fn pace(self, id: UnitId) -> Inches {
        special::move_distance(self.game, self.state, id, self.troop(id).r#move)
    }

    #[inline]
    pub(super) fn check_may_move(self, id: UnitId) -> Result<(), Refusal> {
        special::may_move(self.game, self.state, id, self.check_not_confused(id))
    }

    /// F9: a unit that is in melee stays there.
    #[inline]
    pub(super) fn check_may_leave_melee(self, id: UnitId) -> Result<(), Refusal> {
        special::may_leave_melee(self.game, self.state, id, Err(Refusal::Locked(id)))
    }

    #[inline]
    pub(crate) fn crosses_any_ground(self, id: UnitId) -> bool {
        special::crosses_any_ground(self.game, self.state, id, false)
    }

    /// Whether the unit has a move left in this go, in melee or not.
    #[inline]
    pub fn check_move_left(self, id: UnitId) -> Result<(), Refusal> {
        let so_far = self[id].this_go;
        self.check_may_move(id)?;
        require(!so_far.halted && so_far.moves < self.moves_allowed(id), Refusal::HasMoved(id))
    }

    #[inline]
    pub fn check_free_to_move(self, id: UnitId) -> Result<(), Refusal> {
        if self[id].in_melee {
            self.check_may_leave_melee(id)?;
        }
        self.check_move_left(id)
    }

    /// Whether the unit can move, or turn to face (F9).
    #[inline]
    pub fn may_move(self, id: UnitId) -> bool {
        self.check_move_left(id).is_ok()
            && (!self[id].in_melee || self.check_turn(id).is_ok() || self.check_may_leave_melee(id).is_ok())
    }

    /// Light units and their friends pass through each other.
    #[inline]
    pub(crate) fn passes_through(self, id: UnitId, other: UnitId) -> bool {
        let usual = || id.side() == other.side() && (self.troop(id).light || self.troop(other).light);
        id == other || special::passes_through(self.game, self.state, id, other, usual())
    }

    /// The unit after its first pivot, which needs room only where it ends.
    pub fn check_pivot(self, id: UnitId, heading: Facing) -> Result<Rect, Refusal> {
        let base = self[id].base.turned_to(heading);
        let off_table = Refusal::NoRoomToPivot { other: None, at: base.at };
        require(self.game.table.holds(&base.bounds()), off_table)?;
        match self.overlapped(&base, |other| self.passes_through(id, other)) {
            Some(other) => {
                Err(Refusal::NoRoomToPivot { other: Some(other), at: self[other].base.nearest(base.at) })
            }
            None => Ok(base),
        }
    }

    /// The first thing that would stop the unit from going `distance` straight ahead from `start`.
    pub fn obstacle(self, id: UnitId, start: &Rect, distance: Inches) -> Option<Obstacle> {
        let ahead = start.ahead();
        let mut clear = distance - Inches::TOLERANCE / 2.0;
        let mut refusal = None;
        let to_edge = self.game.table.room_for(&start.bounds(), ahead);
        if to_edge < clear {
            clear = to_edge;
            refusal = Some(Refusal::OffTable { at: start.at + ahead * (to_edge + start.depth() / 2.0) });
        }
        for (other, unit) in self.state.everyone().filter(|&(other, _)| other != id) {
            if let Some(after) = run_to(start, &unit.base, clear)
                && !self.passes_through(id, other)
            {
                clear = after;
                refusal = Some(Refusal::InTheWay { other, at: unit.base.nearest(start.at + ahead * after) });
            }
        }
        let path =
            Segment::new(start.at, start.at + ahead * if refusal.is_some() { clear } else { distance });
        if let Some((after, ground)) = self.game.terrain.barrier(self.troop(id).light, &path)
            && !self.crosses_any_ground(id)
        {
            clear = after;
            refusal = Some(Refusal::Impassable { ground, at: start.at + ahead * after });
        }
        refusal.map(|refusal| Obstacle { after: clear, refusal })
    }

    /// How far the unit's move takes it in a direction, by road if it can stay on one.
    pub fn allowance(self, id: UnitId, ahead: Point) -> Inches {
        let (pace, at) = (self.pace(id), self[id].base.at);
        pace.max(self.game.terrain.road_along(&Segment::new(at, at + ahead * (pace + self.rules.road_bonus))))
    }

    pub fn check_run(self, id: UnitId, start: &Rect, distance: Inches) -> Result<(), Refusal> {
        if !distance.within(self.pace(id)) {
            let allowed = self.allowance(id, start.ahead());
            let at = start.at + start.ahead() * allowed;
            require(distance.within(allowed), Refusal::TooFar { distance, allowed, at })?;
        }
        self.obstacle(id, start, distance).map_or(Ok(()), |obstacle| Err(obstacle.refusal))
    }

    pub fn check_move(self, id: UnitId, to: Point, facing: Facing) -> Result<March, Refusal> {
        self.check_free_to_move(id)?;
        let from = self[id].base;
        let distance = from.at.distance(to);
        require(distance.0.is_finite(), Refusal::NotFinite)?;
        let end = if distance.within(Inches::ZERO) {
            require(!from.facing().within(0.0, facing), Refusal::GoesNowhere)?;
            from.turned_to(facing)
        } else {
            let start = self.check_pivot(id, Facing::of(to - from.at))?;
            self.check_run(id, &start, distance)?;
            start.moved_to(to).turned_to(facing)
        };
        self.check_room(id, &end)?;
        self.check_no_melee(id, &end)?;
        Ok(March { unit: id, to: end, distance })
    }

    /// F19: a unit leaves when a move straight toward the exit edge brings its front to that edge.
    pub fn check_leave(self, id: UnitId) -> Result<March, Refusal> {
        let exit = self.exit(id.side()).ok_or(Refusal::NoExit)?;
        self.check_free_to_move(id)?;
        self.check_way_off(id, exit.edge)
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn march(&mut self, march @ March { unit, to, .. }: March) {
        if !special::march(self.game, self.state, unit, to.at, Some(to.facing().degrees())) {
            self.usual_march(march);
        }
        self.end_move(unit);
    }

    pub(super) fn usual_march(&mut self, March { unit, to, distance }: March) {
        let by_road = !distance.within(self.board().pace(unit));
        let from = std::mem::replace(&mut self.state[unit].base, to);
        self.emit(Event::Moved { unit, from: from.into(), to: to.into(), distance, by_road });
        special::moved(self.game, self.state, unit, distance);
    }

    pub fn leave(&mut self, March { unit, to, .. }: March) {
        let from = std::mem::replace(&mut self.state[unit].base, to);
        self.state[unit].status = Status::Escaped;
        self.emit(Event::Left { unit, from: from.into(), to: to.into() });
        self.end_move(unit);
        self.end_if_decided();
    }

    pub fn stay(&mut self, unit: UnitId) {
        self.state[unit].this_go.halted = true;
        self.emit(Event::Stayed { unit });
    }

    pub(super) fn end_move(&mut self, unit: UnitId) {
        self.state[unit].this_go.moves = self.state[unit].this_go.moves.saturating_add(1);
        if self.state[unit].in_melee && self.state.special.is_some() {
            self.state.find_melees(self.game);
        }
        self.state.step = Step::Window(Window::Moved(unit));
    }
}

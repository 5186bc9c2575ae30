//! F7: charging and squaring up, and F9: turning to face.

use engine::{Sink, require};
use geometry::{Face, Facing, Inches, Point, Rect, Segment, Sweep};
use smallvec::SmallVec;

use super::{Board, BoardMut, special};
use crate::{Event, Refusal, UnitId};

/// A charge that F7 allows.
#[derive(Clone, Copy, Debug)]
pub struct Charge {
    pub unit: UnitId,
    pub target: UnitId,
    pub face: Face,
    pub distance: Inches,
    /// Where it first touches, still on its heading.
    pub contact: Rect,
    pub squared_up: Rect,
}

impl Board<'_> {
    #[inline]
    pub fn charge_pivot(self, id: UnitId) -> f64 {
        special::charge_pivot(self.game, self.state, id, self.rules.charge_pivot).clamp(0.0, 180.0)
    }

    /// The face that the unit would charge, if it is free to move and nobody holds that face.
    pub(super) fn check_face(self, id: UnitId, target: UnitId) -> Result<Face, Refusal> {
        self.check_free_to_move(id)?;
        special::may_charge(self.game, self.state, id, target, Ok(()))?;
        let face = self[target].base.quarter_of(self[id].base.at);
        match self.attackers(target).find(|&(_, held)| held == face) {
            Some((by, _)) => Err(Refusal::FaceTaken { face, by, at: self[target].base.middle_of(face) }),
            None => Ok(face),
        }
    }

    /// With no heading, any that works is taken.
    pub fn check_charge(
        self,
        id: UnitId,
        target: UnitId,
        heading: Option<Facing>,
    ) -> Result<Charge, Refusal> {
        let Some(heading) = heading else { return self.any_charge(id, target) };
        let face = self.check_face(id, target)?;
        self.charge_at(id, target, face, heading)
    }

    /// F7: one pivot, which comes first, and then a move that ends in contact and is squared up.
    pub(super) fn charge_at(
        self,
        id: UnitId,
        target: UnitId,
        face: Face,
        heading: Facing,
    ) -> Result<Charge, Refusal> {
        let (facing, allowed) = (self[id].base.facing(), self.pace(id));
        let degrees = facing.turn_to(heading).abs();
        require(
            facing.within(self.charge_pivot(id), heading),
            Refusal::ChargePivot { degrees, most: self.charge_pivot(id) },
        )?;
        let start = self[id].base.turned_to(heading);
        let distance = start.sweep(start.ahead(), &self[target].base).ok_or(Refusal::ChargeMisses)?;
        let at = start.middle_of(Face::Front) + start.ahead() * allowed;
        require(distance.within(allowed), Refusal::ChargeFallsShort { distance, allowed, at })?;
        self.check_pivot(id, heading)?;
        if let Some(obstacle) = self.obstacle(id, &start, distance) {
            return Err(obstacle.refusal);
        }
        let contact = start.moved_to(start.at + start.ahead() * distance);
        let no_room = Refusal::NoRoomToSquareUp { at: self[target].base.middle_of(face) };
        let squared_up = self.square_up(id, contact.at, target, face).ok_or(no_room)?;
        Ok(Charge { unit: id, target, face, distance, contact, squared_up })
    }

    /// The unit flush with a face of `target`, slid from `from` by the least that gives room and contact.
    pub(crate) fn square_up(self, id: UnitId, from: Point, target: UnitId, face: Face) -> Option<Rect> {
        let enemy = &self[target].base;
        let flush = self[id].base.turned_to(enemy.facing().turned(face.degrees() + 180.0));
        let (middle, along) = (enemy.middle_of(face) - flush.ahead() * (flush.depth() / 2.0), flush.right());
        let most = ((flush.width() + enemy.length_of(face)) / 2.0 - self.game.least_contact()).0;
        let wish = (from - middle).dot(along).max(-most).min(most);
        let slid = |offset: f64| flush.moved_to(middle + along * offset);
        let fits = |base: &Rect| {
            let slide = Segment::new(from, base.at);
            self.check_room(id, base).is_ok()
                && self.game.terrain.barred_from(self.troop(id).light, &slide).is_none()
        };
        if fits(&slid(wish)) {
            return Some(slid(wish));
        }

        // The least slide ends against something: a base, the table's edge or the edge of some terrain.
        let mut stops: SmallVec<[f64; 16]> = SmallVec::from_slice(&[-most, most]);
        let far = most + flush.radius().0 * 2.0;
        for (_, unit) in self.state.everyone().filter(|&(other, _)| other != id && other != target) {
            for way in [1.0, -1.0] {
                stops.extend(slid(-far * way).sweep(along * way, &unit.base).map(|run| (run.0 - far) * way));
            }
        }
        for way in [1.0, -1.0] {
            stops.push((self.game.table.room_for(&slid(-far * way).bounds(), along * way).0 - far) * way);
        }
        let rail = Segment::new(slid(-most).at, slid(most).at);
        let near =
            self.game.terrain.outlines(|_| true).filter(|outline| outline.bounds().meets(&rail.bounds()));
        for share in near.flat_map(|outline| outline.edges()).filter_map(|edge| rail.crossing(&edge)) {
            stops.extend([Inches::TOUCH.0, -Inches::TOUCH.0].map(|clear| (2.0 * share - 1.0) * most + clear));
        }
        stops.retain(|stop| stop.abs() <= most);
        stops.sort_by(|a, b| (a - wish).abs().total_cmp(&(b - wish).abs()));
        stops.into_iter().map(slid).find(fits)
    }

    /// F9: the one attacker on the unit's flank or rear, and the unit front to front with it.
    pub fn check_turn(self, id: UnitId) -> Result<(UnitId, Rect), Refusal> {
        self.check_move_left(id)?;
        let mut attackers = self.attackers(id);
        let (Some((attacker, _)), None, None) = (attackers.next(), attackers.next(), self.foes(id).next())
        else {
            return Err(Refusal::CannotTurn(id));
        };
        let at = self[id].base.at;
        Ok((attacker, self.square_up(id, at, attacker, Face::Front).ok_or(Refusal::NoRoomToTurn { at })?))
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn charge(&mut self, charge @ Charge { unit, target, contact, .. }: Charge) {
        self.state[unit].this_go.halted = true;
        if !special::charge(self.game, self.state, unit, target, Some(contact.facing().degrees())) {
            self.usual_charge(charge);
        }
        self.end_move(unit);
    }

    pub(super) fn usual_charge(
        &mut self,
        Charge { unit, target, face, distance, contact, squared_up }: Charge,
    ) {
        let (from, to) = (self.state[unit].base.into(), squared_up.into());
        self.set_down(unit, squared_up);
        self.emit(Event::Charged { unit, target, face, from, contact: contact.into(), to, distance });
        special::charged(self.game, self.state, unit, target);
    }

    pub fn turn_to_face(&mut self, unit: UnitId, attacker: UnitId, to: Rect) {
        let from = self.state[unit].base.into();
        self.set_down(unit, to);
        self.emit(Event::Turned { unit, attacker, from, to: to.into() });
        self.end_move(unit);
    }
}

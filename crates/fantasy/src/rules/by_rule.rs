//! What special rules can do to the units and to the order of play. Each leaves the table as the rules of the table
//! would have it, and does nothing where it makes no sense.

use engine::{Dice, Side, Sink};
use geometry::{Facing, Inches, Point, Rect};

use super::{Board, BoardMut, movement::March, special};
use crate::state::{Between, Status, Step, ThisGo, Unit};
use crate::{Attack, Blow, Cause, Event, Phase, UnitId};

impl Board<'_> {
    pub(super) fn is_free(self, id: UnitId, base: &Rect) -> bool {
        self.check_room(id, base).is_ok() && self.check_no_melee(id, base).is_ok()
    }

    /// The free place nearest to a base, in widening rings.
    fn free_near(self, id: UnitId, base: Rect) -> Option<Rect> {
        let (table, pitch) = (self.game.table, base.depth().min(base.width()).0 / 2.0);
        let wish = base.moved_to(base.at + table.step_in(&base.bounds()));
        let ring = |ring: u32| {
            let places = (6 * ring).clamp(1, 48);
            (0..places).map(move |at| {
                Facing::new(f64::from(at * 360) / f64::from(places)).direction() * (f64::from(ring) * pitch)
            })
        };
        (0..60)
            .flat_map(ring)
            .map(|offset| wish.moved_to(wish.at + offset))
            .find(|base| self.is_free(id, base))
    }

    /// Whether the decision that is due has something in it that no standing order knows of.
    pub(crate) fn offers_a_special_choice(self) -> bool {
        self.is_a_rules_turn() || self.awaits_a_special_action()
    }

    /// Whether the phase must wait for a special action.
    #[inline]
    pub(super) fn awaits_a_special_action(self) -> bool {
        let has_one = |id: UnitId| language::orders::has_an_action(self.game, self.state, id.into());
        self.state.special.is_some() && self.state.standing_ids(self.state.go).any(has_one)
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub(super) fn hits_by_rule(&mut self, id: UnitId, hits: u16) {
        self.state[id].hits = hits.min(Unit::MOST_HITS);
        if self.state[id].stands() {
            self.remove_if_spent(id);
        }
    }

    pub(super) fn hit_by_rule(&mut self, unit: UnitId, hits: u16) {
        if hits > 0 && self.state[unit].stands() {
            let carried = self.take_hits(unit, hits);
            self.emit(Event::Hurt { unit, hits, carried });
            self.remove_if_spent(unit);
        }
    }

    /// Stands a unit on a base that is free.
    fn shift(&mut self, unit: UnitId, to: Rect, distance: Inches) {
        let from = self.state[unit].stands().then(|| self.state[unit].base.into());
        self.state[unit].status = Status::Standing;
        self.set_down(unit, to);
        self.emit(Event::Shifted { unit, from, to: to.into(), distance });
    }

    pub(super) fn put_by_rule(&mut self, id: UnitId, at: Point, facing: Option<Facing>) {
        let Unit { base, status, .. } = self.state[id];
        let wish = base.moved_to(self.game.table.nearest(at)).turned_to(facing.unwrap_or(base.facing()));
        if let Some(to) =
            self.board().free_near(id, wish).filter(|_| !matches!(status, Status::Fallen | Status::Escaped))
        {
            self.shift(id, to, base.at.distance(to.at));
        }
    }

    pub(super) fn march_by_rule(&mut self, unit: UnitId, at: Point, facing: Option<Facing>) {
        let base = self.state[unit].base;
        let wish = base.moved_to(self.game.table.nearest(at)).turned_to(facing.unwrap_or(base.facing()));
        if let Some(to) = self.board().free_near(unit, wish).filter(|_| self.state[unit].stands()) {
            self.usual_march(March { unit, to, distance: base.at.distance(to.at) });
            self.state.find_melees(self.game);
        }
    }

    pub(super) fn charge_by_rule(&mut self, unit: UnitId, target: UnitId, heading: Option<Facing>) {
        if self.game.mapless()
            || self.board().on_table(unit).and(self.board().enemy(unit.side(), target)).is_err()
        {
            return;
        }
        let so_far = self.state[unit].this_go;
        self.refresh(unit);
        let board = self.board();
        let charge = board.check_charge(unit, target, heading).or_else(|_| board.any_charge(unit, target));
        self.state[unit].this_go = so_far;
        charge.into_iter().for_each(|charge| self.usual_charge(charge));
    }

    /// It stops at the last place on its way at which it is out of melee.
    pub(super) fn slide(&mut self, id: UnitId, step: Point) {
        let (board, base) = (self.board(), self.state[id].base);
        let steps = (step.length() * 8.0).ceil().min(2000.0);
        let along = (1..=steps as u32).map(|at| base.moved_to(base.at + step * (f64::from(at) / steps)));
        let end = along
            .take_while(|base| board.check_room(id, base).is_ok())
            .filter(|base| board.is_free(id, base))
            .last();
        if let Some(to) = end.filter(|_| board[id].stands()) {
            self.shift(id, to, base.at.distance(to.at));
        }
    }

    pub(super) fn fall_back(&mut self, id: UnitId, distance: Inches) {
        let base = self.state[id].base;
        match (self.game.mapless(), self.state[id].stands()) {
            (true, true) => self.shift(id, base, distance),
            _ => self.slide(id, -base.ahead() * distance),
        }
    }

    pub(super) fn face(&mut self, id: UnitId, at: Point) {
        let Unit { base, in_melee, .. } = self.state[id];
        let turned = (at - base.at).unit().map(|way| base.turned_to(Facing::of(way)));
        if let Some(to) =
            turned.filter(|to| self.state[id].stands() && !in_melee && self.board().is_free(id, to))
        {
            self.shift(id, to, Inches::ZERO);
        }
    }

    pub(super) fn remove_by_rule(&mut self, unit: UnitId) {
        if self.state[unit].stands() {
            self.take_off(unit);
            self.emit(Event::Eliminated { unit, from: self.state[unit].base.into(), cause: Cause::Special });
        }
    }

    fn revive(&mut self, id: UnitId, base: Option<Rect>) {
        let Some(base) = base else { return };
        let unit = &mut self.state[id];
        (unit.hits, unit.must_test, unit.jinxes) = (0, false, 0);
        unit.this_go = ThisGo { arrived: true, ..ThisGo::default() };
        self.shift(id, base, Inches::ZERO);
    }

    pub(super) fn bring_back(&mut self, id: UnitId, at: Option<Point>) {
        let Unit { base, status, .. } = self.state[id];
        if status == Status::Fallen {
            let wish = base.moved_to(self.game.table.nearest(at.unwrap_or(base.at)));
            self.revive(id, self.board().free_near(id, wish));
        }
    }

    pub(super) fn bring_on(&mut self, id: UnitId) {
        if matches!(self.state[id].status, Status::Fallen | Status::Coming) {
            self.revive(id, self.board().entry(id));
        }
    }

    pub(crate) fn use_up(&mut self, id: UnitId) {
        let (phase, shots) = (self.state.phase, self.board().shots_allowed(id));
        let so_far = &mut self.state[id].this_go;
        match phase {
            Phase::Movement => (so_far.halted, so_far.moves) = (true, so_far.moves.max(1)),
            Phase::Shooting => so_far.shots = so_far.shots.max(shots).max(1),
            Phase::Melee => so_far.struck = true,
            _ => {}
        }
    }

    pub(super) fn refresh(&mut self, id: UnitId) {
        let so_far = &mut self.state[id].this_go;
        *so_far = ThisGo { moves: 0, halted: false, shots: 0, struck: false, ..*so_far };
    }

    pub(super) fn go_by_rule(&mut self, side: Side) {
        if self.state.between == Some(Between::Goes) && self.state.step == Step::Acting {
            self.begin_go(side);
        }
    }

    /// Cuts short any go that is being played, unless it is not yet time for goes, or no longer.
    pub(super) fn if_in_battle(&mut self, then: impl FnOnce(&mut Self)) {
        if self.state.turn > 0 && matches!(self.state.between, None | Some(Between::Goes)) {
            self.end_go();
            self.hold_between(Between::Goes);
            then(self);
        }
    }

    pub(super) fn end_phase_by_rule(&mut self) {
        if self.state.phase >= Phase::Movement && self.state.between.is_none() {
            self.state.fight_on = false;
            self.usual_end_of_phase();
        }
    }

    fn attack_by_rule(&mut self, attack: Attack, dice: Option<Dice>, [cover, flank]: [Option<bool>; 2]) {
        let Attack { unit, target, blow, .. } = attack;
        if unit != target && self.state[unit].stands() && self.state[target].stands() {
            let (cover, flank) = (cover.unwrap_or(blow.cover), flank.unwrap_or(blow.flank));
            self.roll_for(Attack {
                blow: Blow { dice: dice.unwrap_or(blow.dice), cover, flank, ..blow },
                ..attack
            });
        }
    }

    pub(super) fn shoot_by_rule(
        &mut self,
        unit: UnitId,
        target: UnitId,
        dice: Option<Dice>,
        cover: Option<bool>,
    ) {
        if let Some(dice) = dice.or(self.board().shot_dice(unit)) {
            self.attack_by_rule(self.board().shot(unit, target, dice), None, [cover, None]);
        }
    }

    pub(super) fn strike_by_rule(
        &mut self,
        [unit, target]: [UnitId; 2],
        dice: Option<Dice>,
        said: [Option<bool>; 2],
    ) {
        let (board, from) = (self.board(), self.state[unit].base.at);
        let attack = match self.game.mapless() {
            true => board.strike_with(unit, target, false, false),
            false => board.strike(unit, from, target, board[target].base.quarter_of(from)),
        };
        self.attack_by_rule(attack, dice, said);
    }

    /// The moments that a battle which starts part-way through has missed.
    pub(crate) fn begin_part_way(&mut self) {
        if self.state.phase >= Phase::Movement {
            special::battle_begins(self.game, self.state);
            special::turn_begins(self.game, self.state);
        }
    }
}

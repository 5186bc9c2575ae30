//! The state that a scenario opens in.

use engine::{C1, C2, Cited, Flaw, Side};
use geometry::{Inches, Point, Rect};
use tabletop::{Edge, check_first_turn};

use super::Explain;
use crate::rules::{Spacing, W1, W15};
use crate::scenario::{Piece, Resume};
use crate::state::{Figure, Step, Thrower, Unit};
use crate::{FigureId, Pose, Refusal, Role, Scenario, Stand, State, Status, UnitId, Wooden};

impl Wooden {
    pub(crate) fn piece(&self, unit: UnitId) -> &Piece {
        &self.scenario.sides[self[unit].side].pieces[self[unit].piece]
    }

    fn flaw(&self, unit: UnitId, key: &str, message: impl std::fmt::Display) -> Flaw {
        let setup = &self[unit];
        let path = format!("sides.{}.pieces.{}.{key}", setup.side.index(), setup.piece);
        Flaw::new(path, format!("{}: {message}", setup.name))
    }

    /// Every unit, still waiting to be set down.
    pub(crate) fn in_the_box(&self) -> State {
        let mut state = self.opening.clone();
        for unit in self.units() {
            let piece = self.piece(unit);
            let facing = piece.facing.unwrap_or(Edge::of(self[unit].side).inward());
            let stand = Stand { at: piece.at.unwrap_or_default(), facing, formation: piece.formation };
            let ground = Rect::new(stand.at, facing, Inches::ZERO, Inches::ZERO);
            let activated = piece.activated && self.scenario.phase.is_some();
            let force = &self.scenario.sides[self[unit].side];
            let thrower = Thrower {
                hand: piece.hand.unwrap_or(force.hand),
                aim_help: piece.aim_help.unwrap_or(force.aim_help),
            };
            let unit_state = Unit {
                stand,
                files: 1,
                activated,
                thrower,
                faced: 0,
                ground,
                men: 0,
                guns: 0,
                has_officer: false,
            };
            state.units.push(unit_state);
            let waiting = Figure { status: Status::Waiting, pose: Pose::upright(Point::ZERO, facing) };
            state.figures.extend(self.figures_of(unit).map(|_| waiting));
        }
        state
    }

    /// The state that the scenario describes, before the game has carried on from it.
    pub(super) fn read_position(&self, explain: Explain) -> Result<State, Flaw> {
        let mut state = self.in_the_box();
        for unit in self.units() {
            self.read_unit(&mut state, unit, explain)?;
        }
        if let Some((unit, fault)) = self.misplaced(&state) {
            return Err(self.flaw(unit, "at", fault).rule(C1));
        }
        self.read_moment(&mut state)?;
        Ok(state)
    }

    fn read_unit(&self, state: &mut State, unit: UnitId, explain: Explain) -> Result<(), Flaw> {
        let piece = self.piece(unit);
        let refused =
            |key, refusal: Refusal| self.flaw(unit, key, explain(self, &refusal)).rule(refusal.rule());
        self.check_knows_formation(unit, piece.formation).map_err(|refusal| refused("formation", refusal))?;
        if piece.at.is_some_and(|at| !self.table.contains(at)) {
            return Err(self.flaw(unit, "at", "it is off the table").rule(C1));
        }
        if !piece.each.is_empty() {
            return self.read_each(state, unit);
        }
        if !self.lose_soldiers(state, unit, piece.lost) {
            return Err(self.flaw(unit, "lost", "it has not that many soldiers to lose").rule(W1));
        }
        if piece.at.is_some() {
            let stand = state[unit].stand;
            let layout = self.lay_out(state, unit, stand.formation);
            // Part-way through a battle, blocks may have been knocked against a unit, and a square worn down.
            if self.scenario.phase.is_none() {
                self.check_formation(state, unit, stand.formation)
                    .map_err(|refusal| refused("formation", refusal))?;
                self.check_ground(state, unit, &layout, stand, Spacing::Any)
                    .map_err(|refusal| refused("at", refusal))?;
            }
            self.stand_in_ranks(state, unit, &layout, stand);
        }
        Ok(())
    }

    /// Takes the last `count` soldiers of a unit off its strength, if it has that many and a man is left.
    pub(crate) fn lose_soldiers(&self, state: &mut State, unit: UnitId, count: u16) -> bool {
        let soldiers = self.figures_of(unit).rev().filter(|&id| self[id].role == Role::Soldier);
        soldiers.take(count.into()).map(|id| state[id].status = Status::Lost).count() == usize::from(count)
            && self.members(state, unit).any(|id| self[id].role != Role::Gun)
    }

    fn read_each(&self, state: &mut State, unit: UnitId) -> Result<(), Flaw> {
        let (piece, count) = (self.piece(unit), self.figures_of(unit).count());
        if piece.each.len() != count || piece.lost > 0 || piece.at.is_none() {
            let message = format!("`each` lists all {count} pieces, with `at` and without `lost`");
            return Err(self.flaw(unit, "each", message));
        }
        for (index, (id, written)) in self.figures_of(unit).zip(&piece.each).enumerate() {
            let pose = written.pose.filter(|&pose| self.is_in_room(pose));
            if written.status == Status::Waiting || (written.status.is_on_floor() && pose.is_none()) {
                let message = "a figure on the floor needs a `pose` within the room, and none can be waiting";
                return Err(self.flaw(unit, &format!("each.{index}"), message));
            }
            state[id] = Figure { status: written.status, pose: pose.unwrap_or(state[id].pose) };
        }
        state[unit].files = piece.files.unwrap_or(self.lay_out(state, unit, piece.formation).files).max(1);
        self.recount(state, unit);
        Ok(())
    }

    fn read_moment(&self, state: &mut State) -> Result<(), Flaw> {
        let Scenario { turn, phase, to_act, .. } = self.scenario;
        let turn = turn.unwrap_or(1).max(1);
        check_first_turn("turn", turn, self.rules().turn_limit, W15)?;
        let Some(phase) = phase else {
            state.turn = turn - 1;
            return Ok(());
        };
        if let Some(unit) = self.units().find(|&unit| self.is_waiting(state, unit)) {
            return Err(self.flaw(unit, "at", "it needs an `at`, since the battle has begun").rule(C2));
        }
        state.turn = turn;
        state.step = match phase {
            Resume::Activation => Step::Activate(to_act.unwrap_or(Self::first_to_act(turn))),
            Resume::Rally => Step::Save(FigureId(0)),
            Resume::Coins => Step::Coins(to_act.unwrap_or(Side::First)),
        };
        for unit in self.units() {
            let enemies = self.enemies_of(unit).count();
            state[unit].faced = match &self.piece(unit).faced {
                None => self.faced_now(state, unit),
                Some(faced) if faced.iter().all(|&enemy| usize::from(enemy) < enemies) => {
                    faced.iter().fold(0, |bits, enemy| bits | 1 << enemy)
                }
                Some(_) => {
                    return Err(self.flaw(unit, "faced", format!("the enemy has only {enemies} units")));
                }
            };
        }
        Ok(())
    }
}

//! Turning a drag into a move: snapping, batons, and the unit's ghost.

use engine::{Game, text};
use geometry::{Facing, Inches, Point, Segment};
use tabletop::{Pose, Target};

use super::{Ghost, GhostFigure, Move, Preview};
use crate::{Action, Formation, Refusal, Stand, Troop, UnitId, View, game::Checked, rules::MOST_LEGS};

/// A drag shorter than this is a turn on the spot.
const ON_THE_SPOT: Inches = Inches(0.75);
/// How far a ghost is pulled to touch a goal, or to get clear of something.
const SNAP: Inches = Inches(2.0);
const NUDGE: f64 = 0.05;

impl View<'_> {
    pub(super) fn dragging(self, made: Move) -> Preview {
        let mut preview = self.judged(Preview::dragging(made, None));
        preview.drag.iter_mut().for_each(|made| made.action.clone_from(&preview.action));
        preview
    }

    pub(super) fn drag(
        self,
        unit: UnitId,
        to: Point,
        via: &[Point],
        facing: Option<Facing>,
        formation: Option<Formation>,
    ) -> Result<Move, Refusal> {
        let View { game, state, .. } = self;
        let (from, to) = (state[unit].stand, game.table.nearest(to));
        if game.is_waiting(state, unit) {
            let (facing, formation) = (facing.unwrap_or(from.facing), formation.unwrap_or(from.formation));
            return self.deployed(unit, Stand { at: to, facing, formation });
        }
        let under = |other: &UnitId| state[*other].men > 0 && state[*other].ground.distance(to) < ON_THE_SPOT;
        if let Some(target) = game.enemies_of(unit).find(under).filter(|_| game[unit].troop.takes_ground()) {
            return self.charge(unit, target, formation);
        }
        let square = game.units_of(game[unit].side).find(|&square| game.is_inside_square(state, square, to));
        if let Some(square) = square.filter(|_| game[unit].troop == Troop::Commander) {
            let inside = game.check_shelter(state, unit, square)?;
            return Ok(self.ghost(Action::Shelter { unit, square }, unit, inside, &[inside.at]));
        }
        if via.len() >= MOST_LEGS {
            return Err(Refusal::TooManyLegs);
        }
        let formation = formation.unwrap_or(from.formation);
        game.check_knows_formation(unit, formation)?;
        let mut path: Vec<_> = via.iter().map(|&point| game.table.nearest(point)).collect();
        let bend = path.last().copied().unwrap_or(from.at);
        let heading = (to - bend).unit().filter(|_| bend.distance(to) >= ON_THE_SPOT);
        let marching = heading.filter(|_| formation == Formation::Column).map(Facing::of);
        let mut stand = Stand { at: bend, facing: facing.or(marching).unwrap_or(from.facing), formation };
        if let Some(heading) = heading {
            stand = self.snapped(unit, stand, &path, heading, bend.distance(to));
            path.push(stand.at);
        }
        Ok(self.moved(unit, stand, path))
    }

    /// The end of a last leg that sets out from `start`, and is wanted to be `length` long.
    fn snapped(self, unit: UnitId, start: Stand, via: &[Point], heading: Point, length: Inches) -> Stand {
        let View { game, state, .. } = self;
        let at = |length: Inches| Stand { at: start.at + heading * length, ..start };
        let check = |stand: Stand| {
            game.check_move(state, unit, &[via, &[stand.at]].concat(), stand.facing, stand.formation)
        };
        let room =
            game.table.room_for(&game.lay_out(state, unit, start.formation).ground(start).bounds(), heading);
        let most = self.reach_left(unit, start.formation, via).min(room);
        // With no reach left, show the move as it was asked for, so that its refusal explains why.
        let length = if most > Inches::ZERO { length.min(most) } else { length };

        let open = game.goals.iter().filter(|goal| game.can_capture(unit, goal));
        let mut touching = open.filter_map(|goal| game.slid_to(state, unit, start, heading, goal));
        let suits = |stand: &Stand| {
            let short = length - start.at.distance(stand.at);
            short > -SNAP && (short < Inches::ZERO || check(at(length)).is_err()) && check(*stand).is_ok()
        };
        touching.find(suits).unwrap_or_else(|| {
            let pulled_back =
                (0..=(SNAP.0 / NUDGE) as u32).map(|nudges| length - Inches(NUDGE * f64::from(nudges)));
            pulled_back
                .take_while(|&length| length > Inches::ZERO)
                .map(at)
                .find(|&stand| check(stand).is_ok())
                .unwrap_or(at(length))
        })
    }

    /// For each leg: its batons, and how much of the officer's reach it takes besides.
    fn measured(self, unit: UnitId, legs: &[Segment]) -> impl Iterator<Item = (u32, Inches)> {
        let baton = self.game.rules().baton;
        let batons = self.game.batons_on_each(legs, self.game.officer_reach(self.state, unit));
        batons
            .into_iter()
            .zip(legs)
            .map(move |(batons, leg)| (batons, (leg.length() - baton * f64::from(batons)).max(Inches::ZERO)))
    }

    /// How long a last leg can be, after the legs through `via`.
    fn reach_left(self, unit: UnitId, formation: Formation, via: &[Point]) -> Inches {
        let View { game, state, .. } = self;
        let (mut left, mut spare) =
            (u32::from(game.batons_allowed(state, unit, formation)), game.officer_reach(state, unit));
        for (batons, lead) in self.measured(unit, &legs(state[unit].stand.at, via)) {
            (left, spare) = (left.saturating_sub(batons), spare - lead);
        }
        if left == 0 { Inches::ZERO } else { game.rules().baton * f64::from(left) + spare }
    }

    fn deployed(self, unit: UnitId, stand: Stand) -> Result<Move, Refusal> {
        let View { game, state, .. } = self;
        game.check_knows_formation(unit, stand.formation)?;
        let ground = game.lay_out(state, unit, stand.formation).ground(stand);
        let stand = Stand { at: stand.at + game.zone(game[unit].side).step_in(&ground.bounds()), ..stand };
        let Stand { at, facing, formation } = stand;
        Ok(Move {
            path: vec![at],
            ..self.ghost(Action::Deploy { unit, at, facing, formation }, unit, stand, &[])
        })
    }

    pub(super) fn moved(self, unit: UnitId, stand: Stand, path: Vec<Point>) -> Move {
        let action =
            Action::Move { unit, path: path.clone(), facing: stand.facing, formation: stand.formation };
        let may_fire =
            matches!(self.game.check(self.state, &action), Ok(Checked::Move(march)) if march.may_fire);
        let made = self.ghost(action, unit, stand, &path);
        Move { own: Ghost { may_fire, ..made.own }, ..made }
    }

    pub(super) fn charge(
        self,
        unit: UnitId,
        target: UnitId,
        formation: Option<Formation>,
    ) -> Result<Move, Refusal> {
        let View { game, state, .. } = self;
        let shock = game.marching_formation(unit);
        let charge = |otherwise| game.check_charge(state, unit, target, formation.unwrap_or(otherwise));
        let other = if shock == Formation::Line { Formation::Column } else { Formation::Line };
        let charge = charge(shock).or_else(|refusal| charge(other).or(Err(refusal)))?;
        let action = Action::Charge { unit, target, formation: charge.stand.formation };
        let made = self.ghost(action, unit, charge.stand, &[charge.stand.at]);
        let contacts = vec![Target::new(
            target,
            game.distance(state, unit, target),
            text!["Charge ", game.name(target)],
        )];
        Ok(Move { contacts, own: Ghost { melee: Some(self.melee_odds(&charge)), ..made.own }, ..made })
    }

    /// Its action has yet to be judged.
    pub(super) fn ghost(self, action: Action, unit: UnitId, stand: Stand, path: &[Point]) -> Move {
        let View { game, state, .. } = self;
        let (from, layout) = (state[unit].stand.at, game.lay_out(state, unit, stand.formation));
        let (legs, text) = (legs(from, path), self.describe(&action));
        let in_the_box = game.is_waiting(state, unit) && game[unit].troop != Troop::Commander;
        let shoots = stand.formation == Formation::Line && (in_the_box || game.balls(state, unit) > 0);
        let own = Ghost {
            formation: stand.formation,
            figures: layout.poses(stand).map(|(figure, pose)| GhostFigure { figure, pose }).collect(),
            batons: self.batons_along(unit, &legs),
            fire_arc: shoots.then(|| game.fire_arc(stand).into()),
            may_fire: false,
            touches: game.goal_at(state, unit, stand).map(|goal| goal as u16),
            sets_aside: game.fallen_on(state, layout.ground(stand)),
            melee: None,
        };
        Move {
            path: [&[from], path].concat(),
            cost: legs.iter().map(Segment::length).sum(),
            allowance: self.reach_left(unit, stand.formation, &[]),
            ..Move::to(Pose { at: stand.at, facing: stand.facing }, text, Some(action), own)
        }
    }

    /// W4: a baton is laid from the front of the officer's base whenever the leg needs the extra ground.
    fn batons_along(self, unit: UnitId, legs: &[Segment]) -> Vec<[Point; 2]> {
        let (baton, mut batons) = (self.game.rules().baton, Vec::new());
        for (leg, (_, lead)) in legs.iter().zip(self.measured(unit, legs)) {
            let mut end = leg.from.toward(leg.to, lead);
            while !end.distance(leg.to).is_touching() {
                batons.push([end, end.toward(leg.to, baton)]);
                end = end.toward(leg.to, baton);
            }
        }
        batons
    }
}

fn legs(from: Point, path: &[Point]) -> Vec<Segment> {
    let legs = std::iter::once(&from).chain(path).zip(path).map(|(&from, &to)| Segment::new(from, to));
    legs.filter(|leg| !leg.length().within(Inches::ZERO)).collect()
}

//! The actions worth thinking about, each with a score.

use engine::Side;
use geometry::{Facing, Inches, Point};
use tabletop::Edge;

use super::outlook::{Outlook, TOO_RISKY};
use super::{FITTED, Weights};
use crate::rules::March;
use crate::state::Step;
use crate::{Action, Formation, Stand, State, Troop, UnitId, Wooden};

/// In a big army, only this many of the units that are nearest the enemy are thought about at a time.
const MOST_UNITS: usize = 6;

type Scored = (f64, Action);

impl Wooden {
    /// Legal actions for the side that is to decide, best first: for one unit, or else for any.
    pub(crate) fn best_first(&self, state: &State, only: Option<UnitId>) -> Vec<Action> {
        self.judged(state, &FITTED.drill, only)
    }

    pub(super) fn judged(&self, state: &State, weights: &Weights, only: Option<UnitId>) -> Vec<Action> {
        let wanted = |unit: &UnitId| only.is_none_or(|only| only == *unit);
        let mut options = match state.step {
            Step::Deploy(side) => {
                let next = self.units_of(side).filter(wanted).find(|&unit| self.is_waiting(state, unit));
                return next.map_or(Vec::new(), |unit| self.deployments(state, unit));
            }
            Step::Activate(side) => {
                self.activations(state, weights, side, self.ready(state, side).filter(wanted).collect())
            }
            Step::MayFire(unit) => {
                let outlook = Outlook::of(self, state, weights, self[unit].side);
                outlook.tosses(unit).into_iter().chain([(0.0, Action::Pass { unit })]).collect()
            }
            Step::Coins(side) => self.reinforcements(state, weights, side),
            _ => Vec::new(),
        };
        options.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut actions = Vec::with_capacity(options.len());
        for (_, action) in options {
            if !actions.contains(&action) && action.unit().is_none_or(|unit| wanted(&unit)) {
                actions.push(action);
            }
        }
        actions
    }

    fn deployments(&self, state: &State, unit: UnitId) -> Vec<Action> {
        let deploy = |Stand { at, facing, formation }| Action::Deploy { unit, at, facing, formation };
        let actions: Vec<_> = self.places_to_deploy(state, unit).into_iter().map(deploy).collect();
        if actions.is_empty() { vec![Action::Pass { unit }] } else { actions }
    }

    fn reinforcements(&self, state: &State, weights: &Weights, side: Side) -> Vec<Scored> {
        let (outlook, per_coin) = (Outlook::of(self, state, weights, side), self.rules().soldiers_per_coin);
        let spend = |unit: UnitId| {
            let returned = self.missing(state, unit).count().min(per_coin.into());
            (returned as f64 * outlook.worth(unit).max(1.0), Action::Reinforce { unit })
        };
        // A coin is kept until it can be fully used, unless there are hardly the turns left to spend them all.
        let hurry = state.turn + u32::from(state.armies[side].coins) > self.rules().turn_limit;
        let keep = if hurry { 0.0 } else { f64::from(per_coin) - 0.1 };
        self.can_reinforce(state, side).map(spend).chain([(keep, Action::Finish)]).collect()
    }

    fn activations(
        &self,
        state: &State,
        weights: &Weights,
        side: Side,
        mut units: Vec<UnitId>,
    ) -> Vec<Scored> {
        let outlook = Outlook::of(self, state, weights, side);
        if units.len() > MOST_UNITS {
            let gap = |unit: UnitId, enemy: UnitId| state[enemy].ground.distance(state[unit].stand.at).0;
            let to_enemy =
                |unit| outlook.nearest_enemies(unit).first().map_or(0.0, |&enemy| gap(unit, enemy));
            units.sort_by_cached_key(|&unit| (!outlook.is_urgent(unit), to_enemy(unit) as u32));
            units.truncate(MOST_UNITS);
        }
        let (mut options, mut idlest) = (Vec::new(), None::<(f64, UnitId)>);
        for unit in units {
            let (start, enemies) = (options.len(), outlook.nearest_enemies(unit));
            let now = outlook.score_at(unit, state[unit].stand, &state[unit].ground, &enemies).0;
            options.extend(outlook.tosses(unit));
            options.extend(outlook.charges(unit, &enemies, now));
            let scored =
                |march: &March| (outlook.after(march, &enemies) - now - weights.trouble, march.action());
            options.extend(outlook.marches(unit, &enemies).iter().map(scored));
            options.extend(outlook.shelters(unit, &enemies));
            let haste = 1.0 + 0.5 * weights.order.sum(&outlook.facts(unit)).clamp(-1.8, 4.0);
            options[start..].iter_mut().filter(|option| option.0 > 0.0).for_each(|option| option.0 *= haste);
            let best = options[start..].iter().fold(f64::MIN, |best, option| option.0.max(best));
            idlest = idlest.filter(|idlest| idlest.0 <= best).or(Some((best, unit)));
        }
        options.extend(idlest.map(|(_, unit)| (0.0, Action::Pass { unit })));
        options
    }
}

impl Outlook<'_> {
    fn tosses(&self, unit: UnitId) -> Vec<Scored> {
        let (game, state) = (self.game, self.state);
        let toss = |target: UnitId| {
            let aim = game.aim_at(state, unit, target);
            game.check_toss(state, unit, aim).ok()?;
            let mark = state[target].ground.at;
            let hand = game.hand_toward(state, unit, mark);
            let along = hand + Facing::new(aim.direction).direction() * hand.distance(mark);
            let line = game.sightline(state, self.side, hand, along);
            let (worth, risk) = self.volley(unit, &state[unit].ground, &line);
            let is_wise = worth > 0.0 && risk < TOO_RISKY;
            Some((
                if is_wise { self.weights.volley.given(&self.facts(unit)) * worth } else { -risk - 0.01 },
                Action::Toss { unit, aim },
            ))
        };
        let can_fire = game.check_can_fire(state, unit).is_ok();
        let mut tosses: Vec<_> = game.targets(state, unit).filter(|_| can_fire).filter_map(toss).collect();
        tosses.sort_by(|a, b| b.0.total_cmp(&a.0));
        tosses.truncate(3);
        tosses
    }

    fn charges(&self, unit: UnitId, enemies: &[UnitId], now: f64) -> Vec<Scored> {
        let (game, state) = (self.game, self.state);
        let charge = |target: UnitId, formation: Formation| {
            let gap = state[target].ground.distance(state[unit].stand.at);
            let near = gap < game.charge_reach(state, unit, formation) + Inches(2.0);
            let charge = near.then(|| game.check_charge(state, unit, target, formation).ok())??;
            let [ours, theirs] =
                self.melee_losses([unit, target], [formation, state[target].stand.formation], charge.flanked);
            let ground = game.lay_out(state, unit, formation).ground(charge.stand);
            let there =
                (self.score_at(unit, charge.stand, &ground, enemies).0 - now) * self.weights.after_a_charge;
            let (weights, facts) = (self.weights, self.facts(unit));
            let gain = weights.charge.given(&facts) * theirs - weights.losses_in_melee.given(&facts) * ours;
            Some((gain + there, Action::Charge { unit, target, formation }))
        };
        let formations: &[Formation] = match game[unit].troop {
            Troop::Infantry => &[Formation::Column, Formation::Line],
            Troop::Cavalry => &[Formation::Line],
            _ => &[],
        };
        enemies
            .iter()
            .flat_map(|&target| formations.iter().filter_map(move |&formation| charge(target, formation)))
            .collect()
    }

    /// How good a unit's place is after a move, with the volley that it may then fire at once.
    fn after(&self, march: &March, enemies: &[UnitId]) -> f64 {
        let (standing, volley) = self.score_at(march.unit, march.stand, &march.ground, enemies);
        standing + if march.may_fire { volley } else { 0.0 }
    }

    fn shelters(&self, unit: UnitId, enemies: &[UnitId]) -> Option<Scored> {
        let (game, state, at) = (self.game, self.state, self.state[unit].stand.at);
        let outside = |square: &UnitId| !game.is_inside_square(state, *square, at);
        let square = game
            .units_of(self.side)
            .filter(outside)
            .find(|&square| game.check_shelter(state, unit, square).is_ok())?;
        let can_charge = |&enemy: &UnitId| {
            game[enemy].troop == Troop::Cavalry
                && state[enemy].stand.at.distance(at) < game.charge_reach(state, enemy, Formation::Line)
        };
        let score = if enemies.iter().any(can_charge) { self.worth(unit) } else { -0.5 };
        Some((score, Action::Shelter { unit, square }))
    }

    fn marches(&self, unit: UnitId, enemies: &[UnitId]) -> Vec<March> {
        let (game, state) = (self.game, self.state);
        let (stand, troop, mut marches) = (state[unit].stand, game[unit].troop, Vec::new());
        let marks: Vec<Point> = enemies.iter().map(|&enemy| state[enemy].ground.at).collect();
        let front = marks.first().copied().unwrap_or(stand.locate(Point::new(0.0, 100.0)));
        let heading = (front - stand.at).unit().unwrap_or(stand.facing.direction());
        let on_the_spot = |mark: Point, formation| {
            game.march_to(state, unit, Stand { facing: Facing::of(mark - stand.at), formation, ..stand })
        };

        let unseen =
            |mark: &&Point| stand.formation != Formation::Line || !game.fire_arc(stand).holds(**mark);
        if troop != Troop::Commander {
            marches.extend(
                marks.iter().filter(unseen).take(2).filter_map(|&mark| on_the_spot(mark, Formation::Line)),
            );
        }
        if stand.formation == Formation::Square {
            return marches;
        }
        let horse_near = |&enemy: &UnitId| {
            game[enemy].troop == Troop::Cavalry
                && state[unit].ground.distance(state[enemy].stand.at)
                    < game.batons(game.charge_batons(enemy, Formation::Line) + 1)
        };
        if troop == Troop::Infantry && enemies.iter().any(horse_near) {
            marches.extend(game.march_to(state, unit, Stand { formation: Formation::Square, ..stand }));
        }

        // Its short move, after which it is ready to fire, and its long one.
        let allowed = |formation| game.batons_allowed(state, unit, formation);
        let short = game.firing_batons(unit, Formation::Line).unwrap_or(allowed(Formation::Line));
        let long_in = game.marching_formation(unit);
        let go = |to: Point, face: Point| game.head_for(state, unit, to, face, Formation::Line, short);
        let hurry = |to: Point, face: Point| {
            let far = allowed(long_in) > short && stand.at.distance(to) > game.reach(state, unit, short);
            far.then(|| game.head_for(state, unit, to, face, long_in, allowed(long_in)))?
        };
        let baton = game.rules().baton;
        for step in [heading.right(), -heading.right(), -heading] {
            marches.extend(go(stand.at + step * baton, front));
        }
        if troop == Troop::Commander {
            let mut friends: Vec<_> =
                game.units_of(self.side).filter(|&friend| self.need(friend) > 0.0).collect();
            friends.sort_by(|a, b| self.need(*b).total_cmp(&self.need(*a)));
            for ground in friends.into_iter().take(2).map(|friend| state[friend].ground) {
                let beside = |hand: f64| {
                    ground.to_table(Point::new(hand * (ground.width().0 / 2.0 + 0.55 * baton.0), -4.0))
                };
                marches.extend([1.0, -1.0].into_iter().filter_map(|hand| go(beside(hand), front)));
            }
            return marches;
        }
        if let Some(route) = self.detour(unit) {
            marches.extend(game.follow(state, unit, route, front, Formation::Line, short));
            let is_apart = long_in != Formation::Line || allowed(long_in) > short;
            marches.extend(
                is_apart.then(|| game.follow(state, unit, route, front, long_in, allowed(long_in))).flatten(),
            );
        }
        let close_on = front - heading * baton;
        if stand.at.distance(front) > baton {
            marches.extend(go(close_on, front).into_iter().chain(hurry(close_on, front)));
        }
        if let Some(goal) = self.prize(unit) {
            let seized = game
                .seize(state, unit, goal, Formation::Line)
                .or_else(|| game.seize(state, unit, goal, long_in));
            let near = goal.outline.nearest_on_edge(stand.at).toward(stand.at, Inches(2.0));
            marches.extend(seized.or_else(|| hurry(near, goal.middle)).into_iter().chain(go(near, front)));
        }
        if let Some((goal, raider)) = self.guards(unit) {
            let raider = state[raider].ground.at;
            // A line that faced a raider on the flank might hang over the edge, so it may face up the floor.
            let ahead = goal.middle + Edge::of(self.side).inward().direction() * baton;
            for face in [raider].into_iter().chain(game.touch_wins().then_some(ahead)) {
                let post = game.guard_post(goal, stand.at, face);
                marches.extend(go(post, face).into_iter().chain(hurry(post, face)));
            }
        }
        marches
    }
}

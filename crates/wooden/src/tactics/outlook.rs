//! A side's view of the floor: what each figure is worth, and how good it would be for a unit to stand somewhere.
//!
//! Every score is in line infantrymen, won or lost.

use std::cell::OnceCell;

use engine::learning::Circumstances;
use engine::{Pick, Side};
use geometry::{Inches, Point, Rect, Route};
use smallvec::SmallVec;

use super::Weights;
use super::routes::Floor;
use super::volley::Sightline;
use crate::rules::Strike;
use crate::setup::Goal;
use crate::{Formation, Role, Stand, State, Troop, UnitId, Wooden};

/// A unit thinks about this many of the nearest enemies.
const NEAREST: usize = 5;
/// No volley is worth this chance of hitting its own men. Nobody likes to, and the model of the toss has no rebounds to teach it.
pub(super) const TOO_RISKY: f64 = 0.2;
/// The least share of a clear shot's worth that an attacker's guns get from battering the wall in its way.
const BATTERING: f64 = 0.35;
/// The worth of a touch that ends the game, which no danger outweighs.
const VICTORY: f64 = 1000.0;

/// A unit that must keep the enemy from a goal.
struct Guard<'a> {
    unit: UnitId,
    goal: &'a Goal,
    raider: UnitId,
}

pub(super) struct Outlook<'a> {
    pub game: &'a Wooden,
    pub state: &'a State,
    pub side: Side,
    pub weights: &'a Weights,
    /// Of the whole side, with room for those of a unit.
    facts: Circumstances,
    /// For each unit, its detour.
    detours: SmallVec<[OnceCell<Option<Route>>; 16]>,
    /// Of one figure of each unit.
    worth: SmallVec<[f64; 16]>,
    guard: Option<Guard<'a>>,
    /// How far through the battle it is, and how much the odds spur it on.
    lateness: f64,
    spur: f64,
    /// How likely an enemy is to pick any one of the side's units to fire at.
    draws_fire: f64,
    /// The lines along which friends mean to fire, and what each is worth.
    lanes: SmallVec<[(UnitId, Sightline, f64); 8]>,
}

impl Wooden {
    /// How many turns a unit needs to come this close to a goal.
    fn turns_to(&self, state: &State, unit: UnitId, goal: &Goal, within: Inches) -> f64 {
        let gap = goal.outline.distance(state[unit].ground.nearest(goal.middle)) - within - Inches::TOUCH;
        let batons = self.most_batons(self[unit].troop, self.marching_formation(unit));
        let in_square = gap > Inches::ZERO && state[unit].stand.formation == Formation::Square;
        (gap.0 / self.reach(state, unit, batons).0).ceil().max(0.0) + f64::from(in_square)
    }

    /// The infantry or cavalry of a side that can soonest come this close to a goal, and in how many turns.
    pub(super) fn soonest(
        &self,
        state: &State,
        side: Side,
        goal: &Goal,
        within: Inches,
    ) -> Option<(UnitId, f64)> {
        let able = self
            .units_of(side)
            .filter(|&unit| self[unit].troop.takes_ground() && state[unit].men > 0 && !self.is_passive(side));
        able.map(|unit| (unit, self.turns_to(state, unit, goal, within))).least_by(|&(_, turns)| turns)
    }

    /// The unit of a side that can soonest guard a goal, and in how many turns. Against a touch it has to stand on
    /// a flag, and nothing covers the whole of an objective.
    pub(super) fn keeper(&self, state: &State, side: Side, goal: &Goal) -> Option<(UnitId, f64)> {
        match self.touch_wins() {
            true => self.soonest(state, side, goal, Inches::ZERO).filter(|_| goal.is_flag),
            false => self.soonest(state, side, goal, self.rules().contest_distance),
        }
    }

    /// Where a guard that comes `from` there, and will `face` that way, should put the middle of its front.
    pub(super) fn guard_post(&self, goal: &Goal, from: Point, face: Point) -> Point {
        match self.touch_wins() {
            true => goal.middle.toward(face, self.rules().flag_base * 0.4),
            false => goal.outline.nearest_on_edge(from).toward(from, self.rules().contest_distance / 2.0),
        }
    }

    /// What one of a unit's figures is worth. A unit fires as well with its last man as with twenty, so its last are dearest.
    fn figure_worth(&self, state: &State, weights: &Weights, unit: UnitId) -> f64 {
        let unsaved = |role| self.role_saves_on(unit, role).map_or(1.0, |needs| f64::from(needs - 1) / 6.0);
        let to_break = (f64::from(state[unit].men) - self.breaks_at(unit)).max(1.0);
        match self[unit].troop {
            Troop::Commander => {
                let coins = self.coins_to_spend(state, self[unit].side);
                (weights.commander + weights.coin * f64::from(coins.min(4))) * unsaved(Role::Commander)
            }
            troop => {
                let arm = [1.0, weights.other_arm, weights.gunner][troop as usize];
                arm * (weights.man + weights.last_men / (to_break + 2.0)) * unsaved(Role::Soldier)
            }
        }
    }
}

impl<'a> Outlook<'a> {
    pub fn of(game: &'a Wooden, state: &'a State, weights: &'a Weights, side: Side) -> Outlook<'a> {
        let mut worth: SmallVec<_> =
            game.units().map(|unit| game.figure_worth(state, weights, unit)).collect();
        let contest = game.rules().contest_distance;
        let (mut guard, alarm) = (None, weights.alarm + f64::from(game.touch_wins()));
        for goal in &game.goals {
            if let Some((raider, turns)) =
                game.soonest(state, !side, goal, Inches::ZERO).filter(|_| goal.is_open_to(!side))
            {
                worth[usize::from(raider.0)] *= if turns <= 1.0 { weights.raider } else { 1.0 };
                let keeper =
                    game.keeper(state, side, goal).filter(|&(_, mine)| turns <= alarm && mine <= turns + 1.0);
                guard = guard.or(keeper.map(|(unit, _)| Guard { unit, goal, raider }));
            }
            if game.touches(state, side, goal) {
                let contesting =
                    game.units_of(!side).filter(|&enemy| game.is_at(state, enemy, goal, contest));
                contesting.for_each(|enemy| worth[usize::from(enemy.0)] *= weights.contester);
            }
        }
        let odds = (game.fighting_strength(state, side) + 1.0) / (game.fighting_strength(state, !side) + 1.0);
        let lateness = f64::from(state.turn) / f64::from(game.rules().turn_limit.min(20));
        let content = game.scenario.sides[side].wins_on_time;
        let (lateness, spur) = (lateness.min(1.0), if content { 0.0 } else { odds.clamp(0.6, 2.0).powi(2) });
        let draws_fire =
            1.0 / game.units_of(side).filter(|&unit| game.balls(state, unit) > 0).count().max(1) as f64;
        let lead = (3.0 * (odds - 1.0) / (odds + 1.0)).clamp(-1.0, 1.0);
        let facts = [
            0.0,
            0.0,
            0.0,
            0.0,
            lead,
            2.0 * lateness - 1.0,
            f64::from(content),
            f64::from(game.touch_wins()) - 0.5,
        ];
        let (detours, lanes) = (game.units().map(|_| OnceCell::new()).collect(), SmallVec::new());
        let mut outlook = Outlook {
            game,
            state,
            side,
            weights,
            facts,
            detours,
            worth,
            guard,
            lateness,
            spur,
            draws_fire,
            lanes,
        };
        let in_line = game
            .units_of(side)
            .filter(|&unit| game.balls(state, unit) > 0 && state[unit].stand.formation == Formation::Line);
        let lane = |unit: UnitId| {
            let arc = game.fire_arc(state[unit].stand);
            let targets =
                outlook.nearest_enemies(unit).into_iter().filter(|&enemy| arc.holds(state[enemy].ground.at));
            let shots = targets.map(|enemy| outlook.shot_from(unit, state[unit].stand, enemy));
            shots.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(line, worth)| (unit, line, worth.max(0.0)))
        };
        outlook.lanes = in_line.take(8).filter_map(lane).collect();
        outlook
    }

    pub fn worth(&self, unit: UnitId) -> f64 {
        self.worth[usize::from(unit.0)]
    }

    /// Its arm and how battered it is, and then how its side stands.
    pub fn facts(&self, unit: UnitId) -> Circumstances {
        let (mut facts, troop) = (self.facts, self.game[unit].troop);
        facts[..3].copy_from_slice(
            &[Troop::Cavalry, Troop::Artillery, Troop::Commander].map(|arm| f64::from(troop == arm)),
        );
        facts[3] = 1.0 - f64::from(self.state[unit].men) / self.game.figures_of(unit).count().max(1) as f64;
        facts
    }

    /// The way to its prize, or else to the nearest enemy, if a wall is in it. If there is none, it is the way to the siege lines.
    pub fn detour(&self, unit: UnitId) -> Option<&Route> {
        let find = || {
            let enemy = || Some(self.state[*self.nearest_enemies(unit).first()?].ground.at);
            let to = self
                .prize(unit)
                .map(|goal| goal.outline.nearest_on_edge(self.state[unit].stand.at))
                .or_else(enemy)?;
            match self.game.route(self.state, unit, to) {
                Some(route) => Some(route).filter(|route| !route.is_straight()),
                None => {
                    let mut goals = self.game.goals.iter().filter(|goal| goal.is_open_to(self.side));
                    let walled_in = goals.next().map_or(to, |goal| goal.middle);
                    self.game.route(self.state, unit, self.game.siege_post(unit, walled_in))
                }
            }
        };
        self.detours[usize::from(unit.0)].get_or_init(find).as_ref()
    }

    pub fn nearest_enemies(&self, unit: UnitId) -> SmallVec<[UnitId; 8]> {
        let away = |enemy: &UnitId| self.state[*enemy].ground.at.distance_squared(self.state[unit].stand.at);
        let mut enemies: SmallVec<[UnitId; 8]> =
            self.game.enemies_of(unit).filter(|&enemy| self.state[enemy].men > 0).collect();
        enemies.sort_by(|a, b| away(a).total_cmp(&away(b)));
        enemies.truncate(NEAREST);
        enemies
    }

    /// The worth of a unit's volley along a line, less the harm to its friends, and its chance of hitting any.
    /// The unit itself is on `own` ground.
    pub fn volley(&self, unit: UnitId, own: &Rect, line: &Sightline) -> (f64, f64) {
        let (game, state) = (self.game, self.state);
        let (mut gain, mut harm, mut risk, mut unscreened) = (0.0, 0.0, 0.0, game.past_blocks(state, line));
        if game[unit].troop == Troop::Artillery && self.spur > 0.0 {
            unscreened = unscreened.max(BATTERING);
        }
        for other in game.units().filter(|&other| other != unit && state[other].men > 0) {
            let ground = &state[other].ground;
            let chance = line.chance_over(ground);
            if chance == 0.0 || game.is_thrown_through(state, unit, other) {
                continue;
            }
            let beyond = (ground.at - line.hand).dot(line.heading) - line.distance;
            let felled = game.felled_by_a_hit(state, other, state[other].stand.formation, ground, line);
            let loss =
                chance * felled * self.worth(other) * if beyond > 6.0 { self.weights.beyond } else { 1.0 };
            if game[other].side == self.side {
                harm += self.weights.friendly_fire * loss;
                risk += chance * if beyond < 0.0 { 1.0 } else { 0.3 };
                unscreened *= if beyond < 0.0 { 1.0 - chance } else { 1.0 };
            } else {
                // An officer undoes the first loss of each turn, so it pays to fire where others have.
                let untouched = !game.figures_of(other).any(|id| state[id].status.is_down());
                let rallies = if untouched { game.officer_rallies(state, other) } else { 0 };
                let rallied = (f64::from(rallies) / felled).min(1.0);
                gain += loss * (1.0 - self.weights.rallied.min(1.0) * rallied);
            }
        }
        let coming_back = |(back, share): (Sightline, f64)| {
            let friends = game.units_of(self.side).filter(|&friend| state[friend].men > 0);
            let grounds = friends.map(|friend| if friend == unit { own } else { &state[friend].ground });
            // Close to a wall there are falling blocks and second bounces too.
            let by_the_wall = |ground: &Rect| (0.4 - ground.distance(back.hand).0 / 45.0).max(0.0);
            share * grounds.map(|ground| back.chance_over(ground) + by_the_wall(ground)).sum::<f64>()
        };
        if gain > 0.0 {
            risk += game.rebounds(state, line).map(coming_back).fold(0.0, f64::max);
        }
        let balls = f64::from(game.balls(state, unit));
        let qualms = 1.0 + (2.0 * risk * balls / TOO_RISKY).powi(2);
        ((gain * unscreened / qualms - harm) * line.quality * balls, risk * balls)
    }

    /// A volley at `target` by a unit that stood at `stand`.
    fn shot_from(&self, unit: UnitId, stand: Stand, target: UnitId) -> (Sightline, f64) {
        let mark = self.state[target].ground.at;
        let back = self.game.batons(self.game.rules().thrower_batons).0 + 1.0;
        let hand = stand.at - (mark - stand.at).unit().unwrap_or(Point::ZERO) * back;
        let line = self.game.sightline(self.state, self.side, hand, mark);
        (line, self.volley(unit, &self.state[unit].ground.moved_to(stand.at), &line).0)
    }

    /// The best volley from `stand` as the unit is drawn up there, and the best once it had turned and formed line.
    fn field_of_fire(&self, unit: UnitId, stand: Stand, enemies: &[UnitId]) -> (f64, f64) {
        if self.game.balls(self.state, unit) == 0 {
            return (0.0, 0.0);
        }
        let arc = self.game.fire_arc(stand);
        enemies.iter().fold((0.0, 0.0), |(ready, later), &enemy| {
            let worth = self.shot_from(unit, stand, enemy).1;
            let bears = stand.formation.may_fire_at(self.game[enemy].troop)
                && (stand.formation == Formation::Square || arc.holds(self.state[enemy].ground.at));
            (if bears { worth.max(ready) } else { ready }, worth.max(later))
        })
    }

    /// What a charger and its target can each expect to lose.
    pub fn melee_losses(&self, units: [UnitId; 2], formations: [Formation; 2], flanked: bool) -> [f64; 2] {
        let strikes = self.game.strikes(self.state, units, formations, flanked);
        let loss = |unit: UnitId, strike: Strike| {
            (f64::from(strike.dice) * strike.chance_a_die()).min(self.state[unit].men.into())
                * self.worth(unit)
        };
        [loss(units[0], strikes[1]), loss(units[1], strikes[0])]
    }

    /// What the enemy's fire and charges are likely to cost a unit there.
    fn danger(&self, unit: UnitId, stand: Stand, ground: &Rect, enemies: &[UnitId]) -> f64 {
        let (game, state, weights, facts) = (self.game, self.state, self.weights, self.facts(unit));
        let (draws_fire, draws_a_charge) =
            (weights.draws_fire.given(&facts), weights.draws_a_charge.given(&facts));
        let from = |&enemy: &UnitId| {
            let (at, troop) = (state[enemy].stand.at, game[enemy].troop);
            let hand = at
                - (ground.at - at).unit().unwrap_or(Point::ZERO) * game.batons(game.rules().thrower_batons).0;
            let line = game.sightline(state, !self.side, hand, ground.at);
            let felled = line.chance_over(ground)
                * line.quality
                * game.felled_by_a_hit(state, unit, stand.formation, ground, &line);
            let fire = draws_fire
                * self.draws_fire
                * felled
                * game.past_blocks(state, &line)
                * f64::from(game.balls(state, enemy))
                * self.worth(unit);
            let gap = ground.distance(at);
            let reaches = |formation: &Formation| {
                troop.takes_ground() && gap <= game.charge_reach(state, enemy, *formation)
            };
            let Some(formation) = [game.marching_formation(enemy), Formation::Line].into_iter().find(reaches)
            else {
                return fire;
            };
            let [theirs, ours] =
                self.melee_losses([enemy, unit], [formation, stand.formation], game.is_flanked(stand, at));
            fire + draws_a_charge * (ours - weights.hits_back * theirs).max(0.0)
        };
        if game.is_passive(!self.side) { 0.0 } else { enemies.iter().map(from).sum() }
    }

    /// The goal that this unit is to keep the enemy from, and the enemy who threatens it.
    pub fn guards(&self, unit: UnitId) -> Option<(&'a Goal, UnitId)> {
        self.guard.as_ref().filter(|guard| guard.unit == unit).map(|guard| (guard.goal, guard.raider))
    }

    /// The nearest goal that this unit could capture.
    pub fn prize(&self, unit: UnitId) -> Option<&'a Goal> {
        let away = |goal: &&Goal| goal.middle.distance_squared(self.state[unit].stand.at);
        self.game.goals.iter().filter(|goal| self.game.can_capture(unit, goal)).least_by(away)
    }

    /// Whether this unit should be thought about before the rest: it is a guard, or a move from winning.
    pub fn is_urgent(&self, unit: UnitId) -> bool {
        let is_near = |goal| self.game.turns_to(self.state, unit, goal, Inches::ZERO) <= 1.0;
        self.guards(unit).is_some() || self.game.touch_wins() && self.prize(unit).is_some_and(is_near)
    }

    /// What coins would be worth to a friend, this turn or next.
    pub fn need(&self, friend: UnitId) -> f64 {
        let can_return = usize::from(self.state.armies[self.side].coins.min(2))
            * usize::from(self.game.rules().soldiers_per_coin);
        let missing = (self.game.missing(self.state, friend).count() + 1).min(can_return);
        if self.state[friend].men == 0 || self.game[friend].troop == Troop::Commander {
            0.0
        } else {
            missing as f64 * self.worth(friend)
        }
    }

    /// The worth of being where the game is won and lost.
    fn purpose(&self, unit: UnitId, stand: Stand, ground: &Rect, enemies: &[UnitId]) -> f64 {
        let (game, state, rules) = (self.game, self.state, self.game.rules());
        let (weights, facts) = (self.weights, self.facts(unit));
        let urge = self.spur * (weights.urge.given(&facts) + self.lateness * weights.late_urge.given(&facts));
        let round = |straight: f64| {
            self.detour(unit).map_or(straight, |route| route.left_from(&Floor(game.table), stand.at))
        };
        let gap_to = |goal: &Goal| goal.outline.distance(ground.nearest(goal.middle));
        if game[unit].troop == Troop::Commander {
            let reach = game.batons(rules.coin_batons).0;
            let help = |friend: UnitId| {
                let beyond = (state[friend].ground.distance(stand.at).0 - reach).max(0.0);
                self.need(friend)
                    * if beyond > 0.0 {
                        weights.toward_friend / (1.0 + beyond / rules.baton.0)
                    } else {
                        weights.near_friend
                    }
            };
            return game.units_of(self.side).map(help).fold(0.0, f64::max);
        }
        let keeping = self.guards(unit).map(|(goal, _)| {
            let short = match game.touch_wins() {
                true => {
                    goal.outline.corners().iter().map(|&at| ground.distance(at).0).fold(0.0, f64::max) - 0.3
                }
                false => (gap_to(goal) - rules.contest_distance + Inches(0.5)).0,
            };
            if short <= 0.0 { weights.guarding } else { -weights.to_post * short / rules.baton.0 }
        });
        let taking = match self.prize(unit) {
            Some(goal) if gap_to(goal) < Inches(0.3) && game.touch_wins() => {
                game.goal_at(state, unit, stand).map_or(0.0, |_| VICTORY)
            }
            Some(goal) if gap_to(goal) < Inches(0.3) => match game.keeper(state, !self.side, goal) {
                Some((_, turns)) if turns < 1.0 => 4.0,
                Some((keeper, turns)) if turns < 2.0 && !state[keeper].activated => 6.0,
                _ => weights.capture,
            },
            Some(goal) if keeping.is_none() => {
                let mine = game.turns_to(state, unit, goal, Inches::ZERO);
                let unopposed = game.keeper(state, !self.side, goal).is_none_or(|(_, theirs)| theirs > mine);
                -urge * round(gap_to(goal).0) / rules.baton.0
                    * if unopposed { weights.wins_the_race } else { 1.0 }
            }
            Some(_) => 0.0,
            None => enemies.first().map_or(0.0, |&enemy| {
                -weights.closing.given(&facts)
                    * urge
                    * (round(state[enemy].ground.distance(stand.at).0 - 1.5 * rules.baton.0) / rules.baton.0)
                        .max(0.0)
            }),
        };
        taking + keeping.unwrap_or(0.0)
    }

    /// How good it is for a unit to stand there, and its best volley from there as it stands.
    pub fn score_at(&self, unit: UnitId, stand: Stand, ground: &Rect, enemies: &[UnitId]) -> (f64, f64) {
        let (ready, later) = self.field_of_fire(unit, stand, enemies);
        let turns_left = f64::from(self.game.rules().turn_limit.saturating_sub(self.state.turn));
        let (weights, facts) = (self.weights, self.facts(unit));
        let fire = weights.ready_to_fire.given(&facts) * ready * turns_left.min(1.0)
            + later * (turns_left - 1.0).clamp(0.0, weights.fire_later.given(&facts));
        let masks = |(friend, line, worth): &(UnitId, Sightline, f64)| {
            let in_front = *friend != unit && (ground.at - line.hand).dot(line.heading) < line.distance;
            if in_front { line.chance_over(ground) * worth } else { 0.0 }
        };
        let masking: f64 = self.lanes.iter().map(masks).sum();
        let (purpose, danger) =
            (self.purpose(unit, stand, ground, enemies), self.danger(unit, stand, ground, enemies));
        (fire + purpose - danger - weights.masking * masking, weights.volley.given(&facts) * ready)
    }
}

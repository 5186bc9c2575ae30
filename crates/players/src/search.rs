//! `search`: tries each candidate in simulations, and spends most of them on the best.

use std::{ops::Range, sync::Arc, time::Duration};

use engine::{Next, Player, Side, Stream, Tactics};
use executor::Executor;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::{
    luck::BLOCK,
    race::{self, Runner},
    simulate::{Horizon, Limits, Simulator},
};

/// How hard a search thinks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    /// The most simulations for one decision. It stops sooner when more could hardly change its mind.
    pub simulations: u32,
    /// The time for a whole go, on all cores. Without it the search uses one thread and no clock, and
    /// is repeatable.
    pub go: Option<Duration>,
}

impl Effort {
    /// For a hint, which someone is waiting for.
    pub const HINT: Effort = Effort { simulations: 3_000, go: Some(Duration::from_secs(5)) };
}

/// What a search makes of risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    Even,
    /// Counts what it may gain for more than what it may lose, so it seeks a fight.
    Bold,
    /// Counts what it may lose for more, so it waits for a safe one.
    Wary,
}

impl Temper {
    fn feeling(self, chance: f64, before: f64) -> f64 {
        const SLANT: f64 = 0.4;
        match self {
            Temper::Even => chance,
            Temper::Bold => chance + SLANT * (chance - before).abs(),
            Temper::Wary => chance - SLANT * (chance - before).abs(),
        }
    }
}

/// A search's choice, and what it thinks of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<Action> {
    pub action: Action,
    /// The chooser's chance of winning after it. It is not worked out when there was no other choice.
    pub chance: Option<f64>,
}

pub struct Search<'a, G: Tactics> {
    game: Arc<G>,
    effort: Effort,
    temper: Temper,
    limits: Limits<'a>,
    drill: Box<dyn Player<G>>,
}

/// A longer simulation says more, but with more noise, which takes more simulations than this to see through.
const ENOUGH_TO_LOOK_FURTHER: u32 = 100;
/// No one decision takes more than this share of a go's time.
const LEAST_DECISIONS_A_GO: u32 = 4;

impl<'a, G: Tactics> Search<'a, G> {
    pub fn new(game: Arc<G>, effort: Effort, temper: Temper, limits: Limits<'a>) -> Self {
        let drill = game.drill();
        Search { game, effort, temper, limits, drill }
    }

    pub fn advise(&mut self, view: G::View<'_>, stream: &mut Stream) -> Advice<G::Action> {
        let began = Instant::now();
        let mut candidates = self.candidates(view, stream);
        let (game, state) = (&*self.game, G::guess(view, stream));
        let (Next::Decide(side), [_, _, ..]) = (game.next(&state), &candidates[..]) else {
            return Advice { action: candidates.swap_remove(0), chance: None };
        };
        let deadline = self.effort.go.map(|go| {
            began
                + go / Simulator::new(game, self.limits)
                    .decisions_in_a_go(&state, side)
                    .max(LEAST_DECISIONS_A_GO)
        });
        let further = if self.effort.simulations > ENOUGH_TO_LOOK_FURTHER { game.turns_to_tell() } else { 0 };
        let heat = Heat {
            game,
            view,
            side,
            candidates: &candidates,
            horizon: Horizon::beyond(game.moment(&state), further),
            seed: stream.bits(),
            deadline,
            limits: self.limits,
        };
        let (best, chance) = self.race(&heat, for_side(side, game.evaluate(&state)));
        Advice { action: candidates.swap_remove(best), chance }
    }

    /// `drill`'s choice and then the game's, as many as the effort can tell apart.
    fn candidates(&mut self, view: G::View<'_>, stream: &mut Stream) -> Vec<G::Action> {
        let (usual, mut candidates) = (self.drill.choose(view, stream), Vec::new());
        G::candidates(view, &mut candidates);
        candidates.retain(|action| *action != usual && !G::dawdles(view, action));
        candidates.insert(0, usual);
        candidates.truncate(self.effort.simulations.isqrt() as usize + 1);
        candidates
    }

    /// Sequential halving: each round shares its simulations among those still running, and drops the worse half.
    fn race(&self, heat: &Heat<'_, '_, G>, before: f64) -> (usize, Option<f64>) {
        let mut challengers: Vec<Runner> = (1..heat.candidates.len()).map(Runner::new).collect();
        let (mut left, mut runs, mut usual_total) = (self.effort.simulations, 0, 0.0);
        while !race::is_decided(&challengers) && !heat.is_late() {
            let field: Vec<usize> =
                [0].into_iter().chain(challengers.iter().map(|runner| runner.candidate)).collect();
            let affordable = left / field.len() as u32;
            let share = affordable / (challengers.len().ilog2() + 1);
            // Early rounds are short, so that the hopeless are soon dropped and a deadline finds the race well on.
            let each = (share.min(runs + 2 * BLOCK) / BLOCK * BLOCK).max(BLOCK).min(affordable);
            if each == 0 {
                break;
            }
            for row in heat.run(&field, runs..runs + each).chunks_exact(field.len()) {
                let feeling = |chance| self.temper.feeling(chance, before);
                (runs, usual_total) = (runs + 1, usual_total + row[0]);
                challengers
                    .iter_mut()
                    .zip(&row[1..])
                    .for_each(|(runner, &chance)| runner.record(feeling(chance) - feeling(row[0])));
            }
            left -= each * field.len() as u32;
            let most = if each + BLOCK > share { challengers.len().div_ceil(2) } else { challengers.len() };
            race::thin(&mut challengers, most);
        }
        let (best, lead) =
            race::leader(&challengers).map_or((0, 0.0), |runner| (runner.candidate, runner.belief().0));
        (best, (runs > 0).then(|| (usual_total / f64::from(runs) + lead).clamp(0.0, 1.0)))
    }
}

impl<G: Tactics> Player<G> for Search<'_, G> {
    fn choose(&mut self, view: G::View<'_>, stream: &mut Stream) -> G::Action {
        self.advise(view, stream).action
    }
}

/// The first side's chance as `side`'s, or the other way round.
pub fn for_side(side: Side, chance: f64) -> f64 {
    [chance, 1.0 - chance][side]
}

/// What all the simulations of one decision share. It has the view, and never the true state.
struct Heat<'a, 'v, G: Tactics> {
    game: &'a G,
    view: G::View<'v>,
    side: Side,
    candidates: &'a [G::Action],
    horizon: Horizon,
    seed: u64,
    deadline: Option<Instant>,
    limits: Limits<'a>,
}

impl<G: Tactics> Heat<'_, '_, G> {
    fn is_late(&self) -> bool {
        self.limits.is_stopped() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// A row of chances for each simulation that there is time for, with one for each of `field`.
    fn run(&self, field: &[usize], simulations: Range<u32>) -> Vec<f64> {
        let executor = Executor::new(self.deadline.is_none().then_some(0), self.limits.stop);
        executor.collect(simulations.start.into()..simulations.end.into(), || {
            let mut simulator = Simulator::new(self.game, self.limits);
            move |numbers| self.rows(&mut simulator, field, numbers)
        })
    }

    fn rows(&self, simulator: &mut Simulator<'_, G>, field: &[usize], simulations: Range<u64>) -> Vec<f64> {
        let mut chances = Vec::new();
        for number in simulations {
            let world = G::guess(self.view, &mut Stream::numbered(self.seed, number));
            for &candidate in field {
                if self.is_late() {
                    chances.truncate(chances.len() / field.len() * field.len());
                    return chances;
                }
                let action = Some(&self.candidates[candidate]);
                chances.push(for_side(
                    self.side,
                    simulator.chance(&world, action, self.horizon, self.seed, number as u32),
                ));
            }
        }
        chances
    }
}

//! After a game: each side's chances as it went, and how much of the result was luck and how much was choice.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use engine::{Next, Present, Side, Stream, Tactics, Text};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Effort, Search, Temper,
    luck::BLOCK,
    search::for_side,
    simulate::{Horizon, Simulator},
};

/// One step of a game that was played.
pub struct Turned<G: Tactics> {
    /// Its number in the journal.
    pub entry: u32,
    pub before: G::State,
    /// `None` for a die, a draw or an edit.
    pub action: Option<G::Action>,
    pub after: G::State,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Review {
    pub points: Vec<ReviewPoint>,
    /// The largest swings, in the order in which they happened.
    pub turning_points: Vec<TurningPoint>,
    /// What the dice and tosses added, in all, to the first side's chance. It is negative if they favoured the second.
    pub luck: f64,
    /// What each side's choices cost it in all, against the best that a search finds from the same view.
    pub mistakes: [f64; 2],
}

/// The game after one decision, or one run of dice.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ReviewPoint {
    pub entry: u32,
    pub turn: u32,
    /// The first side's chance of winning, from 0 to 1, with a draw as a half.
    pub chance: f64,
    /// The running totals of `Review.luck` and `Review.mistakes`.
    pub luck: f64,
    pub mistakes: [f64; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TurningPoint {
    /// The first and last entries of what happened.
    pub from: u32,
    pub entry: u32,
    pub turn: u32,
    /// The change in the first side's chance.
    pub swing: f64,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Cause {
    Luck,
    Choice(Blunder),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Blunder {
    pub side: Side,
    pub chosen: Text,
    pub better: Text,
}

const TURNING_POINTS_OF_A_KIND: usize = 3;
const LEAST_SWING: f64 = 0.03;
const SIMULATIONS: std::ops::RangeInclusive<u32> = BLOCK..=16 * BLOCK;

/// Reviews a game on all cores. It looks less hard at a game so long that it would take more than about `time`.
///
/// It starts at turn 1. Until both armies are on the table, a turn of play says too little about who will win.
pub fn review<G: Tactics + Present>(game: &Arc<G>, steps: &[Turned<G>], time: Duration) -> Review {
    let steps = &steps[steps.iter().take_while(|step| game.moment(&step.before).turn == 0).count()..];
    let is_chance = |step: &Turned<G>| matches!(game.next(&step.before), Next::Roll(_) | Next::Draw(_));
    let episodes: Vec<&[Turned<G>]> = steps.chunk_by(|one, next| is_chance(one) && is_chance(next)).collect();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let simulations = affordable(&**game, &episodes, time * cores as u32);
    let mut judged: Vec<Judged<G>> = thread::scope(|scope| {
        let judge = |episode: &&[Turned<G>]| judge(game, episode, is_chance(&episode[0]), simulations);
        let episodes = &episodes;
        let workers: Vec<_> = (0..cores)
            .map(|core| {
                scope.spawn(move || episodes.iter().skip(core).step_by(cores).map(judge).collect::<Vec<_>>())
            })
            .collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    judged.sort_by_key(|judged| judged.point.entry);
    let blunders = confirmed(&**game, &judged, &episodes, (16 * simulations).min(2 * SIMULATIONS.end()));
    sum_up(judged, blunders)
}

/// An episode's swing, and the first side's chance after it.
struct Judged<G: Tactics> {
    point: TurningPoint,
    chance: f64,
    /// What the search would have done instead.
    better: Option<G::Action>,
}

impl TurningPoint {
    /// What a choice cost its side. It is negative if the choice did better than the search's.
    fn cost(&self) -> f64 {
        match &self.cause {
            Cause::Luck => 0.0,
            Cause::Choice(blunder) => for_side(blunder.side, 0.0) - for_side(blunder.side, self.swing),
        }
    }
}

/// The worst of hundreds of rough estimates is mostly noise, so the choices that seem worst are measured again.
fn confirmed<G: Tactics>(
    game: &G,
    judged: &[Judged<G>],
    episodes: &[&[Turned<G>]],
    simulations: u32,
) -> Vec<TurningPoint> {
    let mut suspects: Vec<_> =
        judged.iter().zip(episodes).filter(|(judged, _)| judged.better.is_some()).collect();
    suspects.sort_by(|a, b| b.0.point.cost().total_cmp(&a.0.point.cost()));
    let again = |(judged, episode): (&Judged<G>, &&[Turned<G>])| {
        let seed = u64::from(judged.point.entry + 1) << 32;
        let swing = difference(game, &episode[0], judged.better.as_ref()?, simulations, seed)?;
        Some(TurningPoint { swing, ..judged.point.clone() })
    };
    suspects.into_iter().take(2 * TURNING_POINTS_OF_A_KIND).filter_map(again).collect()
}

/// The first side's chance after a choice, less its chance after another, from only what the player could see.
fn difference<G: Tactics>(
    game: &G,
    step: &Turned<G>,
    other: &G::Action,
    simulations: u32,
    seed: u64,
) -> Option<f64> {
    let (Some(chosen), Next::Decide(side)) = (&step.action, game.next(&step.before)) else { return None };
    let (view, moment) = (game.view(&step.before, side.into()), game.moment(&step.before));
    let mut simulator = Simulator::new(game);
    let differences = (0..simulations).map(|number| {
        let world = G::guess(view, &mut Stream::numbered(seed, number.into()));
        let mut after = |action| simulator.chance(&world, Some(action), Horizon::from(moment), !seed, number);
        after(chosen) - after(other)
    });
    Some(differences.sum::<f64>() / f64::from(simulations))
}

fn affordable<G: Tactics>(game: &G, episodes: &[&[Turned<G>]], time: Duration) -> u32 {
    /// An episode takes about this many times its simulations: the search, and the estimates on each side of it.
    const PASSES: u32 = 4;
    let (began, mut simulator) = (Instant::now(), Simulator::new(game));
    for episode in episodes.iter().step_by(4) {
        simulator.chance(&episode[0].before, None, Horizon::from(game.moment(&episode[0].before)), 0, 0);
    }
    let blocks = time.div_duration_f64(began.elapsed() * 4 * PASSES * BLOCK) as u32;
    blocks.saturating_mul(BLOCK).clamp(*SIMULATIONS.start(), *SIMULATIONS.end())
}

fn judge<G: Tactics + Present>(
    game: &Arc<G>,
    episode: &[Turned<G>],
    is_chance: bool,
    simulations: u32,
) -> Judged<G> {
    let (first, last) = (&episode[0], &episode[episode.len() - 1]);
    let (moment, seed) = (game.moment(&first.before), u64::from(first.entry));
    let mut simulator = Simulator::new(&**game);
    // The same dice all along the graph, so that its line moves only when the game does.
    let mut mean = |state: &G::State| {
        let chances =
            (0..simulations).map(|number| simulator.chance(state, None, Horizon::from(moment), 0, number));
        chances.sum::<f64>() / f64::from(simulations)
    };
    let chance = mean(&last.after);
    let (mut swing, mut cause, mut instead) = (0.0, Cause::Luck, None);
    if is_chance {
        swing = chance - mean(&first.before);
    } else if let (Some(chosen), Next::Decide(side)) = (&first.action, game.next(&first.before)) {
        let view = game.view(&first.before, side.into());
        let effort = Effort { simulations: 3 * simulations, go: None };
        let better =
            Search::new(game.clone(), effort, Temper::Even).advise(view, &mut Stream::new(seed)).action;
        if better != *chosen {
            // Fresh dice, since the search's own would flatter its choice.
            swing = difference(&**game, first, &better, simulations, seed).unwrap_or_default();
            cause = Cause::Choice(Blunder {
                side,
                chosen: G::describe(view, chosen),
                better: G::describe(view, &better),
            });
            instead = Some(better);
        }
    }
    Judged {
        point: TurningPoint { from: first.entry, entry: last.entry, turn: moment.turn, swing, cause },
        chance,
        better: instead,
    }
}

fn sum_up<G: Tactics>(judged: Vec<Judged<G>>, blunders: Vec<TurningPoint>) -> Review {
    let (mut luck, mut mistakes, mut points) = (0.0, [0.0; 2], Vec::new());
    let mut by_luck = Vec::new();
    let by_choice = blunders.into_iter().map(|point| (point.cost(), point)).collect();
    for Judged { point, chance, .. } in judged {
        let (entry, turn) = (point.entry, point.turn);
        match &point.cause {
            Cause::Luck => {
                luck += point.swing;
                by_luck.push((point.swing.abs(), point));
            }
            // A choice that does better than the search's counts against the rest, so that noise cancels out.
            Cause::Choice(blunder) => mistakes[blunder.side] += point.cost(),
        }
        points.push(ReviewPoint {
            entry,
            turn,
            chance,
            luck,
            mistakes: mistakes.map(|cost: f64| cost.max(0.0)),
        });
    }
    let largest = |mut swings: Vec<(f64, TurningPoint)>| {
        swings.sort_by(|a, b| b.0.total_cmp(&a.0));
        swings
            .into_iter()
            .take(TURNING_POINTS_OF_A_KIND)
            .filter(|(size, _)| *size >= LEAST_SWING)
            .map(|(_, point)| point)
    };
    let mut turning_points: Vec<_> = largest(by_luck).chain(largest(by_choice)).collect();
    turning_points.sort_by_key(|point| point.entry);
    Review { points, turning_points, luck, mistakes: mistakes.map(|cost| cost.max(0.0)) }
}

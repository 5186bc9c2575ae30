//! After a game: each side's chances as it went, and how much of the result was luck and how much was choice.

mod mistakes;
mod plan;

use std::{
    ops::Range,
    sync::{Arc, atomic::AtomicBool},
};

use engine::{Next, Present, Side, Stream, Tactics, Text, text};
use executor::Executor;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Effort, Search, Temper,
    search::for_side,
    simulate::{Horizon, Limits, Simulator},
};

/// The work of one review, in the units of [`Tactics::step_work`].
pub const REVIEW_BUDGET: u64 = 24_000_000;

/// One step of a game that was played.
pub struct Played<G: Tactics> {
    /// Its number in the journal.
    pub entry: u32,
    pub deed: Deed<G::Action>,
}

pub enum Deed<Action> {
    /// A die or a draw.
    Chance,
    Choice(Action),
    /// The start, an edit, an undo or a resignation.
    Other,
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
    /// The choices and runs of dice that were left out, in a game too large to go over in full. The totals are
    /// only of those that have a point.
    pub unjudged: u32,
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
    /// What that side did, such as "showed a flank".
    pub fault: Text,
    pub chosen: Text,
    pub better: Text,
}

const TURNING_POINTS_OF_A_KIND: usize = 3;
const LEAST_SWING: f64 = 0.03;
/// The simulations of a search, in those of one estimate.
const SEARCH_EFFORT: u32 = 3;

/// Reviews a game on all cores, within a `budget` of work. The same game and budget always give the same review.
///
/// `line` is the line of play from its start, and `state_after` finds the state after any of its entries, or `None` for one
/// that was played in another setup. There is no review if `stop` is raised, or if a state can no longer be found.
///
/// It starts at turn 1. Until both armies are on the table, a turn of play says too little about who will win.
pub fn review<G: Tactics + Present>(
    game: &Arc<G>,
    line: &[Played<G>],
    state_after: &(dyn Fn(u32) -> Option<G::State> + Sync),
    budget: u64,
    stop: &AtomicBool,
) -> Option<Review> {
    let is_too_early =
        |step: &Played<G>| state_after(step.entry).is_none_or(|state| game.moment(&state).turn == 0);
    let line = &line[line.partition_point(is_too_early)..];
    let Some(start) = line.first() else { return Some(sum_up::<G>(Vec::new(), Vec::new(), 0)) };
    let budget = (budget as f64 / game.step_work(&state_after(start.entry)?).max(1.0)) as u64;
    let reviewer = Reviewer { game, find: state_after, limits: plan::limits(Limits::until(stop), budget) };
    let episodes = episodes(start.entry, &line[1..]);
    let plan = reviewer.plan(&episodes, budget / 2)?;
    let judged =
        reviewer.on_all_cores(&plan.episodes, |episode| reviewer.judge(*episode, plan.simulations))?;
    let unjudged = (episodes.len() - judged.len()) as u32;
    let blunders = reviewer.mistakes(&judged, unjudged == 0, budget / 2)?;
    (!reviewer.limits.is_stopped()).then(|| sum_up(judged, blunders, unjudged))
}

/// One choice, or one run of dice.
struct Episode<'a, G: Tactics> {
    /// The entry that it follows, and its own first and last.
    before: u32,
    first: u32,
    last: u32,
    deed: &'a Deed<G::Action>,
}

impl<G: Tactics> Clone for Episode<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Tactics> Copy for Episode<'_, G> {}

impl<G: Tactics> Episode<'_, G> {
    fn is_chance(&self) -> bool {
        matches!(self.deed, Deed::Chance)
    }

    /// The most estimates that judging it takes: the chance after it, and that before the dice or those of both actions.
    fn estimates(&self) -> u64 {
        match self.deed {
            Deed::Chance => 2,
            Deed::Choice(_) => 3 + u64::from(SEARCH_EFFORT),
            Deed::Other => 1,
        }
    }
}

fn episodes<G: Tactics>(mut before: u32, steps: &[Played<G>]) -> Vec<Episode<'_, G>> {
    let runs = steps.chunk_by(|one, next| matches!((&one.deed, &next.deed), (Deed::Chance, Deed::Chance)));
    runs.map(|run| {
        let (first, last) = (&run[0], run[run.len() - 1].entry);
        Episode { before: std::mem::replace(&mut before, last), first: first.entry, last, deed: &first.deed }
    })
    .collect()
}

/// An episode's swing, and the first side's chance after it.
struct Judged<'a, G: Tactics> {
    episode: Episode<'a, G>,
    point: TurningPoint,
    chance: f64,
    /// What the search would have done instead.
    better: Option<G::Action>,
    /// Of a choice: the pieces that did something in it, and those that had a move to make.
    acted: Vec<u16>,
    could_move: Vec<u16>,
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

struct Reviewer<'a, G: Tactics> {
    game: &'a Arc<G>,
    find: &'a (dyn Fn(u32) -> Option<G::State> + Sync),
    limits: Limits<'a>,
}

impl<G: Tactics> Reviewer<'_, G> {
    /// All work starts here, so all of it ends once the review is stopped.
    fn state_after(&self, entry: u32) -> Option<G::State> {
        if self.limits.is_stopped() { None } else { (self.find)(entry) }
    }

    /// The answers in the order of the items, unless there is none for one of them.
    fn on_all_cores<I: Sync, A: Send>(
        &self,
        items: &[I],
        answer: impl Fn(&I) -> Option<A> + Sync,
    ) -> Option<Vec<A>> {
        let worker = |numbers: Range<u64>| numbers.map(|at| answer(&items[at as usize])).collect();
        let answers = Executor::new(None, self.limits.stop).collect(0..items.len() as u64, || worker);
        answers.into_iter().collect::<Option<_>>().filter(|_| !self.limits.is_stopped())
    }
}

impl<'a, G: Tactics + Present> Reviewer<'a, G> {
    fn judge(&self, episode: Episode<'a, G>, simulations: u32) -> Option<Judged<'a, G>> {
        let (game, before) = (self.game, self.state_after(episode.before)?);
        let (moment, seed) = (game.moment(&before), u64::from(episode.first));
        let mut simulator = Simulator::new(&**game, self.limits);
        // The same dice all along the graph, so that its line moves only when the game does.
        let mut mean = |state: &G::State| {
            let chances = (0..simulations)
                .map(|number| simulator.chance(state, None, Horizon::from(moment), 0, number));
            chances.sum::<f64>() / f64::from(simulations)
        };
        let chance = mean(&self.state_after(episode.last)?);
        let (mut swing, mut cause, mut instead) = (0.0, Cause::Luck, None);
        let (mut acted, mut could_move) = (Vec::new(), Vec::new());
        if episode.is_chance() {
            swing = chance - mean(&before);
        } else if let (Deed::Choice(chosen), Next::Decide(side)) = (episode.deed, game.next(&before)) {
            let view = game.view(&before, side.into());
            acted = G::actors(view, chosen);
            acted.retain(|&piece| G::resting(view, piece).as_ref() != Some(chosen));
            could_move.extend(
                G::roster(view, side).iter().map(|it| it.id).filter(|&id| G::resting(view, id).is_some()),
            );
            let effort = Effort { simulations: SEARCH_EFFORT * simulations, go: None };
            let mut search = Search::new(game.clone(), effort, Temper::Even, self.limits);
            let better = search.advise(view, &mut Stream::new(seed)).action;
            if better != *chosen {
                // Fresh dice, since the search's own would flatter its choice.
                swing = self.difference(&before, side, [chosen, &better], simulations, seed);
                // It is put into words only if it proves to be a mistake.
                cause = Cause::Choice(Blunder { side, fault: text![], chosen: text![], better: text![] });
                instead = Some(better);
            }
        }
        let point =
            TurningPoint { from: episode.first, entry: episode.last, turn: moment.turn, swing, cause };
        Some(Judged { episode, point, chance, better: instead, acted, could_move })
    }

    /// The first side's chance after a choice, less its chance after another, from only what the player could see.
    fn difference(
        &self,
        before: &G::State,
        side: Side,
        [chosen, other]: [&G::Action; 2],
        simulations: u32,
        seed: u64,
    ) -> f64 {
        let (view, moment) = (self.game.view(before, side.into()), self.game.moment(before));
        let mut simulator = Simulator::new(&**self.game, self.limits);
        let differences = (0..simulations).map(|number| {
            let world = G::guess(view, &mut Stream::numbered(seed, number.into()));
            let mut after =
                |action| simulator.chance(&world, Some(action), Horizon::from(moment), !seed, number);
            after(chosen) - after(other)
        });
        differences.sum::<f64>() / f64::from(simulations)
    }
}

fn sum_up<G: Tactics>(judged: Vec<Judged<'_, G>>, blunders: Vec<TurningPoint>, unjudged: u32) -> Review {
    let (mut luck, mut mistakes, mut points) = (0.0, [0.0; 2], Vec::new());
    let mut by_luck = Vec::new();
    let by_choice = blunders.into_iter().map(|point| (point.cost(), point)).collect();
    for Judged { point, chance, .. } in judged {
        let (entry, turn) = (point.entry, point.turn);
        match &point.cause {
            Cause::Luck => {
                luck += point.swing;
                by_luck.extend(Some((point.swing.abs(), point)).filter(|it| it.0 >= LEAST_SWING));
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
        swings.into_iter().take(TURNING_POINTS_OF_A_KIND).map(|(_, point)| point)
    };
    let mut turning_points: Vec<_> = largest(by_luck).chain(largest(by_choice)).collect();
    turning_points.sort_by_key(|point| point.entry);
    Review { points, turning_points, luck, mistakes: mistakes.map(|cost| cost.max(0.0)), unjudged }
}

//! How a review spends its budget: on how many of a game's episodes, and how hard it looks at each.

use engine::Tactics;

use super::{Episode, Reviewer};
use crate::{
    luck::BLOCK,
    simulate::{Horizon, Limits, Simulator},
};

/// Simulations are cut short until the budget buys this many.
const LEAST_SIMULATIONS: u64 = 3000;
/// The simulations that show how long one is in this game.
const PROBES: usize = 16;
/// A simulation's guess, copy and evaluation, in steps.
const STEPS_OF_OVERHEAD: u64 = 10;
/// Finding an episode's positions, in steps.
const STEPS_TO_FETCH: u64 = 100;
const MOST_BLOCKS: u64 = 16;

pub struct Plan<'a, G: Tactics> {
    pub episodes: Vec<Episode<'a, G>>,
    /// For each estimate of a chance.
    pub simulations: u32,
}

/// The longest simulation that a budget of this many steps allows.
pub fn limits(usual: Limits<'_>, budget: u64) -> Limits<'_> {
    let affordable = (budget / LEAST_SIMULATIONS).saturating_sub(STEPS_OF_OVERHEAD);
    Limits { steps: affordable.clamp(STEPS_OF_OVERHEAD, usual.steps.into()) as u32, ..usual }
}

impl<'a, G: Tactics> Reviewer<'a, G> {
    /// If the budget of steps is too little for a block of simulations for every episode, some
    /// are left out.
    pub(super) fn plan(&self, episodes: &[Episode<'a, G>], budget: u64) -> Option<Plan<'a, G>> {
        let block = u64::from(BLOCK) * (self.mean_steps(episodes)? + STEPS_OF_OVERHEAD);
        let fetching = STEPS_TO_FETCH * episodes.len() as u64;
        let a_block_each = block * episodes.iter().map(Episode::estimates).sum::<u64>();
        let share = budget as f64 / (a_block_each + fetching) as f64;
        let episodes = if share < 1.0 { self.thinned(episodes, share)? } else { episodes.to_vec() };
        let blocks = budget.saturating_sub(fetching) / a_block_each.max(1);
        Some(Plan { episodes, simulations: BLOCK * blocks.clamp(1, MOST_BLOCKS) as u32 })
    }

    fn mean_steps(&self, episodes: &[Episode<'a, G>]) -> Option<u64> {
        let (mut simulator, mut lengths) = (Simulator::new(&**self.game, self.limits), Vec::new());
        for episode in episodes.iter().step_by(episodes.len().div_ceil(PROBES).max(1)) {
            let state = self.state_after(episode.before)?;
            lengths.push(simulator.steps(&state, Horizon::from(self.game.moment(&state))));
        }
        Some(u64::from(lengths.iter().sum::<u32>()).div_ceil(lengths.len().max(1) as u64))
    }

    /// That share of the rolls and of the choices, from all through the game, and its last episode.
    fn thinned(&self, episodes: &[Episode<'a, G>], share: f64) -> Option<Vec<Episode<'a, G>>> {
        let (last, earlier) = episodes.split_last()?;
        let mut kept = vec![*last];
        let kinds: [Vec<_>; 2] = earlier.iter().copied().partition::<Vec<_>, _>(Episode::is_chance).into();
        for kind in kinds {
            let stretches = (kind.len() as f64 * share).ceil() as usize;
            for stretch in 0..stretches {
                let [start, end] = [stretch, stretch + 1].map(|edge| edge * kind.len() / stretches);
                kept.push(self.most_telling(&kind[start..end])?);
            }
        }
        kept.sort_by_key(|episode| episode.last);
        Some(kept)
    }

    /// Halves a stretch of the game until one episode is left, each time keeping the half in which the evaluation moved more.
    fn most_telling(&self, mut stretch: &[Episode<'a, G>]) -> Option<Episode<'a, G>> {
        let evaluation = |entry| Some(self.game.evaluate(&self.state_after(entry)?));
        let (mut start, mut end) = (evaluation(stretch.first()?.before)?, evaluation(stretch.last()?.last)?);
        while stretch.len() > 1 {
            let (earlier, later) = stretch.split_at(stretch.len() / 2);
            let middle = evaluation(later[0].before)?;
            if (middle - start).abs() > (end - middle).abs() {
                (stretch, end) = (earlier, middle);
            } else {
                (stretch, start) = (later, middle);
            }
        }
        Some(stretch[0])
    }
}

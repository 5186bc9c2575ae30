//! Numbered games in each of several battles, played on this program's threads or sent out to others.

use std::{collections::VecDeque, ops::Range, pin::Pin, sync::Arc, sync::atomic::AtomicBool, time::Duration};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Battle, LabError, Plan, Session, Tosses,
    series::Entrant,
    trial::{Batch, Trial, Watch},
};

/// Errands grow until they take about this long, beside which setting their battles up again is little.
const ERRAND_TIME: Duration = Duration::from_millis(120);

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Other programs that play games, for a platform that has no threads.
pub trait Crew {
    /// How many errands it does at once.
    fn size(&self) -> usize;

    /// The errand is begun whether or not its answer is awaited yet. It may fail once the study is stopped.
    fn send(&self, errand: Errand) -> Pending<'_, Result<Batches, LabError>>;
}

/// Some games of a round, as plain data.
#[derive(Serialize, Deserialize)]
pub struct Errand {
    /// Each battle's scenario and players.
    battles: Vec<(Value, [String; 2])>,
    seed: u64,
    swap: bool,
    tosses: Tosses,
    gather: Gather,
    numbers: Range<u64>,
}

/// A batch for each battle of a round.
#[derive(Serialize, Deserialize)]
pub struct Batches(Vec<Batch>);

/// What is wanted of games, besides their results.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Gather {
    Nothing,
    Fingerprints,
    Survey,
    Habits,
    /// Each is between random armies, and says what they bought.
    Purchases,
}

pub struct Round {
    pub entrants: Vec<Entrant>,
    pub plan: Plan,
    pub gather: Gather,
}

impl Round {
    /// Gives `take` the batches of all the entrants, in the order of their games, until they end or are stopped.
    pub async fn play(
        &self,
        session: &mut Session<'_>,
        numbers: Range<u64>,
        mut take: impl FnMut(&mut Session<'_>, &[Batch]) -> Result<(), LabError>,
    ) -> Result<(), LabError> {
        let Some(crew) = session.crew else {
            let stop = session.executor.stop;
            return session.executor.run(numbers, || self.worker(stop), |batches| take(session, &batches?));
        };
        let battles: Vec<_> =
            self.entrants.iter().map(|it| (it.battle.scenario(), it.players.clone())).collect();
        let (Plan { seed, swap, tosses, .. }, gather) = (self.plan.clone(), self.gather);
        let (mut unsent, mut size, mut sent) = (numbers, 1, VecDeque::new());
        // A second errand waits for each worker, so that none is idle while its answer is read.
        let most_sent = 2 * crew.size();
        while !session.is_stopped() {
            while sent.len() < most_sent && !unsent.is_empty() {
                let fair_share = (unsent.end - unsent.start).div_ceil(crew.size() as u64);
                let numbers = unsent.start..unsent.start + fair_share.min(size);
                unsent.start = numbers.end;
                sent.push_back(crew.send(Errand {
                    battles: battles.clone(),
                    seed,
                    swap,
                    tosses: tosses.plain(),
                    gather,
                    numbers,
                }));
            }
            let Some(oldest) = sent.pop_front() else { break };
            let answer = oldest.await;
            if !session.is_stopped() {
                let Batches(batches) = answer?;
                let took: Duration = batches.iter().map(|batch| batch.took).sum();
                let games = batches.first().map_or(0, |batch| batch.games.len()) as f64;
                // A browser's clock may be too coarse to see a short batch.
                size = ((games * ERRAND_TIME.div_duration_f64(took)) as u64).clamp(1, 8 * size);
                take(session, &batches)?;
            }
        }
        Ok(())
    }

    /// What one thread does with each batch of numbers that it is given.
    fn worker<'a>(&'a self, stop: &'a AtomicBool) -> impl FnMut(Range<u64>) -> Result<Vec<Batch>, LabError> {
        let mut trials: Vec<Box<dyn Trial>> = Vec::new();
        move |numbers| {
            if trials.is_empty() {
                let seat = |entrant: &'a Entrant| entrant.battle.trial(&entrant.players, stop);
                trials = self.entrants.iter().map(seat).collect::<Result<_, _>>()?;
            }
            let play = |(trial, entrant): (&mut Box<dyn Trial>, &Entrant)| {
                let watch = match self.gather {
                    Gather::Nothing => Watch::Nothing,
                    Gather::Fingerprints => Watch::Events,
                    Gather::Survey => Watch::Survey(entrant.battle.card()),
                    Gather::Habits => Watch::Habits,
                    Gather::Purchases => return self.between_random_armies(entrant, numbers.clone(), stop),
                };
                trial.play(&self.plan, numbers.clone(), watch)
            };
            trials.iter_mut().zip(&self.entrants).map(play).collect()
        }
    }

    fn between_random_armies(
        &self,
        Entrant { battle, players, .. }: &Entrant,
        numbers: Range<u64>,
        stop: &AtomicBool,
    ) -> Result<Batch, LabError> {
        let mut all = Batch::default();
        for number in numbers {
            let mustered = battle.mustered(self.plan.seed, number)?;
            let one =
                mustered.battle.trial(players, stop)?.play(&self.plan, number..number + 1, Watch::Nothing)?;
            all.games.extend(one.games);
            all.bought.push(mustered.bought);
            all.took += one.took;
        }
        Ok(all)
    }
}

impl Errand {
    /// `stage` sets up the battle of a scenario.
    pub fn run(
        self,
        stage: impl Fn(Value) -> Result<Arc<dyn Battle>, LabError>,
        stop: &AtomicBool,
    ) -> Result<Batches, LabError> {
        let Errand { battles, seed, swap, tosses, gather, numbers } = self;
        let entrants =
            battles.into_iter().map(|(scenario, players)| Entrant::new("", stage(scenario)?, &players));
        let round = Round {
            entrants: entrants.collect::<Result<_, _>>()?,
            plan: Plan { seed, swap, tosses, ..Plan::of(0) },
            gather,
        };
        round.worker(stop)(numbers).map(Batches)
    }
}

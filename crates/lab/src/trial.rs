//! Two computer players at one table, playing numbered games. This is the hot loop.

use std::{
    borrow::Cow,
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use engine::{Complete, Game, Player, Random, Side, Sink, Step, Stream, Streams, Tactics, play_out_drawing};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::{
    Example, LabError, Plan, Tosses,
    card::Card,
    fingerprint::Fingerprint,
    habits::Habits,
    survey::{Survey, Surveyor},
};

/// One game's result.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    pub number: u64,
    pub winner: Option<Side>,
    /// The name of the way in which it ended.
    pub way: Cow<'static, str>,
    /// Whether the second player had the first side.
    pub swapped: bool,
    pub turns: u32,
    pub steps: u32,
    /// Of all its events, if they were [watched](Watch::Events) for.
    pub fingerprint: u64,
}

/// What to gather from games, besides their results.
#[derive(Clone, Copy)]
pub enum Watch<'a> {
    Nothing,
    /// Their fingerprints.
    Events,
    Survey(&'a Card),
    /// What sort of games they are, which is dear to count.
    Habits,
}

impl Played {
    /// The winner, by its place among the players.
    pub fn winning_player(&self) -> Option<Side> {
        self.winner.map(|side| if self.swapped { !side } else { side })
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Batch {
    pub games: Vec<Played>,
    /// For each game between random armies, how many of each ware each side had.
    pub bought: Vec<[Vec<u32>; 2]>,
    pub survey: Option<Survey>,
    pub habits: Habits,
    pub took: Duration,
}

/// It is asked for games in batches, so that no hot loop crosses this trait.
pub trait Trial {
    /// Plays the games with these numbers.
    fn play(&mut self, plan: &Plan, numbers: Range<u64>, watch: Watch<'_>) -> Result<Batch, LabError>;
}

pub struct Match<'a, G: Tactics> {
    game: &'a G,
    players: [Hurried<'a, G>; 2],
    start: G::State,
    opening: Vec<G::Event>,
    tosses: Tosses,
    stop: &'a AtomicBool,
}

/// A player that stops thinking when the study is stopped. That game is thrown away.
struct Hurried<'a, G: Game> {
    player: Box<dyn Player<G> + 'a>,
    stop: &'a AtomicBool,
}

impl<G: Tactics> Player<G> for Hurried<'_, G> {
    #[inline]
    fn choose(&mut self, view: G::View<'_>, stream: &mut Stream) -> G::Action {
        if self.stop.load(Relaxed) {
            self.player = Box::new(Random::default());
        }
        self.player.choose(view, stream)
    }
}

impl<'a, G: Complete> Match<'a, G> {
    pub fn new(game: &'a G, players: [Box<dyn Player<G> + 'a>; 2], stop: &'a AtomicBool) -> Self {
        let mut opening = Vec::new();
        let start = game.start(&mut opening);
        Match {
            game,
            players: players.map(|player| Hurried { player, stop }),
            start,
            opening,
            tosses: Tosses::Physical,
            stop,
        }
    }

    /// Every step of one game, with the players in the order in which they were seated.
    pub fn steps(
        mut self,
        &Example { seed, number, tosses, .. }: &Example,
    ) -> Result<Vec<Step<G>>, LabError> {
        let mut steps = Vec::new();
        self.tosses = tosses;
        self.game(seed, number, false, &mut (), |_, step, _| steps.push(step))?;
        Ok(steps)
    }

    #[inline]
    fn game<S: Sink<G::Event>>(
        &mut self,
        seed: u64,
        number: u64,
        swapped: bool,
        events: &mut S,
        mut after: impl FnMut(&G::State, Step<G>, &mut S),
    ) -> Result<Played, LabError> {
        let [one, other] = &mut self.players;
        let players: [&mut dyn Player<G>; 2] = if swapped { [other, one] } else { [one, other] };
        let (mut state, mut steps, streams) = (self.start.clone(), 0, &mut Streams::numbered(seed, number));
        let verdict = play_out_drawing(
            self.game,
            self.tosses.sampler(),
            &mut state,
            players,
            streams,
            events,
            |state, step, events| {
                steps += 1;
                after(state, step, events);
            },
        );
        let verdict = verdict.map_err(|misplay| LabError::Misplay { number, misplay })?;
        if let Some(trouble) = self.game.trouble(&state) {
            return Err(LabError::Trouble { number, trouble });
        }
        let turns = self.game.moment(&state).turn;
        Ok(Played {
            number,
            winner: verdict.winner,
            way: verdict.way.name.into(),
            swapped,
            turns,
            steps,
            fingerprint: 0,
        })
    }
}

impl<G: Complete> Trial for Match<'_, G> {
    fn play(&mut self, plan: &Plan, numbers: Range<u64>, watch: Watch<'_>) -> Result<Batch, LabError> {
        self.tosses = plan.tosses;
        let (began, game, stop) = (Instant::now(), self.game, self.stop);
        let (mut games, mut events, mut surveyor) = (Vec::new(), Vec::new(), None);
        let mut habits = Habits::default();
        for number in numbers.take_while(|_| !stop.load(Relaxed)) {
            let swapped = plan.is_swapped(number);
            games.push(match watch {
                Watch::Nothing => self.game(plan.seed, number, swapped, &mut (), |_, _, _| {})?,
                Watch::Events => {
                    let mut fingerprint = Fingerprint::new();
                    fingerprint.add(&self.opening);
                    let played = self.game(plan.seed, number, swapped, &mut fingerprint, |_, _, _| {})?;
                    Played { fingerprint: fingerprint.value(), ..played }
                }
                Watch::Habits => {
                    let (mut before, mut seen) = (self.start.clone(), Habits::default());
                    let played =
                        self.game(plan.seed, number, swapped, &mut events, |state, step, events| {
                            let choice = match &step {
                                Step::Act { side, action } => {
                                    Some((game.view(&before, (*side).into()), action))
                                }
                                _ => None,
                            };
                            seen.see(game, choice, state, events);
                            events.clear();
                            before.clone_from(state);
                        })?;
                    habits.merge(&seen.of_game(number));
                    played
                }
                Watch::Survey(card) => {
                    let surveyor = surveyor.get_or_insert_with(|| Surveyor::new(card));
                    surveyor.begin(number);
                    surveyor.see(game, &self.start, &self.opening);
                    let played = self.game(plan.seed, number, swapped, &mut events, |state, _, events| {
                        if !events.is_empty() {
                            surveyor.see(game, state, events);
                            events.clear();
                        }
                    })?;
                    surveyor.end(&played);
                    played
                }
            });
        }
        Ok(Batch {
            games,
            bought: Vec::new(),
            survey: surveyor.map(Surveyor::finish),
            habits,
            took: began.elapsed(),
        })
    }
}

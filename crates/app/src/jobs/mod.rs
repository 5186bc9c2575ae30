//! Long work, which a host runs wherever it has a processor free. No lock is held while it is done.

mod cancel;
mod odds;
mod review;
mod runs;

use std::sync::{Arc, atomic::AtomicBool};

use engine::Stream;
use files::{File, Recipe};
use lab::{Example, Plan, Replay, Study};
use umpire::{Board, Hand, Json};

use self::cancel::{Cancel, Until};
pub use self::{
    cancel::{Ticket, Underway},
    review::SharedReview,
    runs::{Runs, StudyRun},
};
use crate::{
    Response, RuleSet,
    app::unless_it_panics,
    context::Context,
    hosted_game::{HostedGame, Thought},
    protocol::{Confirmed, OddsQuery, Problem, ProblemKind},
    room::Room,
};

pub struct Job {
    task: Task,
    cancel: Arc<Cancel>,
}

enum Task {
    /// A computer player's move against a person.
    Reply(Arc<Room>, Thought),
    /// The same, in a game between two computer players.
    Advance(Arc<Room>, Thought),
    Hint {
        rule_set: Arc<dyn RuleSet>,
        board: Box<dyn Board>,
        entry: u32,
    },
    Review(Arc<Room>, Arc<SharedReview>),
    Film {
        board: Box<dyn Board>,
        outcome: Json,
    },
    Odds(OddsQuery),
    Example(Replay),
    Study(Arc<StudyRun>, Box<dyn Study>, Plan),
}

/// Guests can cause the jobs of the first two lanes, so a host runs only a few of each at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Replies,
    /// Films and reviews.
    Afterwards,
    Owners,
}

/// A job on a game must be made while that game is locked, so that it cannot miss the change that cancels it.
impl Job {
    pub(crate) fn reply(context: &Context, room: &Arc<Room>, thought: Thought) -> Job {
        let cancel = context.underway.add(Until::MovedOn(room.id.clone(), thought.entry));
        Job { task: Task::Reply(room.clone(), thought), cancel }
    }

    pub(crate) fn advance(context: &Context, room: &Arc<Room>, thought: Thought) -> Response {
        Job::later(
            context,
            Until::MovedOn(room.id.clone(), thought.entry),
            Task::Advance(room.clone(), thought),
        )
    }

    pub(crate) fn hint(context: &Context, game: &HostedGame) -> Response {
        let (rule_set, board, entry) =
            (game.rule_set.clone(), game.umpire.board().duplicate(), game.umpire.newest());
        Job::later(
            context,
            Until::MovedOn(game.summary.id.clone(), entry),
            Task::Hint { rule_set, board, entry },
        )
    }

    pub(crate) fn film(context: &Context, game: &HostedGame, entry: u32) -> Result<Response, Problem> {
        let (board, outcome) = game.umpire.before_draw(entry)?;
        Ok(Job::later(context, Until::Deleted(game.summary.id.clone()), Task::Film { board, outcome }))
    }

    pub(crate) fn odds(context: &Context, query: OddsQuery) -> Response {
        Job::later(context, Until::Stopped, Task::Odds(query))
    }

    pub(crate) fn example(context: &Context, replay: Replay) -> Response {
        Job::later(context, Until::Stopped, Task::Example(replay))
    }

    fn later(context: &Context, until: Until, task: Task) -> Response {
        let cancel = context.underway.add(until);
        let ticket = Ticket::of(&cancel);
        Response::Later(Job { task, cancel }, ticket)
    }

    pub fn lane(&self) -> Lane {
        match self.task {
            Task::Reply(..) => Lane::Replies,
            Task::Review(..) | Task::Film { .. } => Lane::Afterwards,
            _ => Lane::Owners,
        }
    }

    pub(crate) fn run(self, context: &Context) -> Result<Response, Problem> {
        let Job { task, cancel } = self;
        match task {
            Task::Reply(room, thought) => {
                match unless_it_panics(|| think(context, &room, thought, &cancel)) {
                    Err(problem)
                        if !cancel.is_raised()
                            && ![ProblemKind::Stale, ProblemKind::NotFound].contains(&problem.kind) =>
                    {
                        room.report_trouble(context, problem)
                    }
                    _ => {}
                }
                Ok(Response::Nothing)
            }
            Task::Advance(room, thought) => Ok(Response::json(Confirmed {
                entry: think(context, &room, thought, &cancel)?,
                pending: false,
            })),
            Task::Hint { rule_set, board, entry } => cancel.guard(|stop| {
                Ok(Response::json(rule_set.hint(&*board, &mut Stream::new(entry.into()), stop)?))
            }),
            Task::Review(room, shared) => shared.answer(context, &room).map(Response::json),
            Task::Film { board, outcome } => {
                cancel.guard(|stop| Ok(Response::json(board.film(&outcome, stop))))
            }
            Task::Odds(query) => cancel.guard(|stop| odds::reckon(context, query, stop).map(Response::json)),
            Task::Example(replay) => {
                let (rule_set, umpire) = cancel.guard(|stop| play_again(context, replay, stop))?;
                context.admit(rule_set, umpire).map(Response::json)
            }
            Task::Study(run, study, plan) => {
                run.conduct(context, &*study, plan);
                Ok(Response::Nothing)
            }
        }
    }
}

/// Has a computer player choose, and applies its choice unless the game has moved on meanwhile.
fn think(context: &Context, room: &Arc<Room>, thought: Thought, cancel: &Cancel) -> Result<u32, Problem> {
    let Thought { rule_set, board, side, player, entry, mut stream } = thought;
    let action = cancel.guard(|stop| Ok(rule_set.choose(&*board, &player, &mut stream, stop)?))?;
    let act = |game: &mut HostedGame| {
        Ok(game.umpire.is_at(entry).and_then(|()| game.umpire.act(side, Hand::Computer, action))?)
    };
    Ok(room.change(context, act)?.0)
}

fn play_again(
    context: &Context,
    Replay { scenario, players, seed, number }: Replay,
    stop: &AtomicBool,
) -> Result<(Arc<dyn RuleSet>, umpire::Umpire), Problem> {
    let seed = seed.parse().map_err(|_| ProblemKind::Malformed.because("a seed is a whole number"))?;
    let recipe = Recipe::of(File::from_json("the scenario", scenario));
    let rule_set = context.rule_sets.of(&recipe.scenario)?.clone();
    let example = Example { label: String::new(), battle: rule_set.battle(&recipe)?, players, seed, number };
    let umpire = example.play(rule_set.opener(), stop)?;
    Ok((rule_set, umpire))
}

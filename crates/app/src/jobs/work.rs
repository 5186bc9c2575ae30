//! Long work as plain data, and doing it with nothing but the games.

use std::sync::{Arc, atomic::AtomicBool};

use engine::Stream;
use lab::{Errand, Example, Replay};
use players::Effort;
use serde::{Deserialize, Serialize, Serializer, ser::Error};
use umpire::{Header, Json, Save, Umpire};

use super::Bulletin;
use crate::{
    GameError, Host, RuleSets,
    app::unless_it_panics,
    hosted_game::HostedGame,
    protocol::{Experiment, OddsQuery, Practise, Problem, ProblemKind},
    room::Room,
};

/// It can be sent to another program, and so can its answer. It holds a game's secrets.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    OnGame(GameAt, Task),
    Odds(OddsQuery),
    Practise(Practise),
    /// One game of a study. The answer is its save.
    Example(Replay),
    /// A whole game between computer players. The answer is its save.
    Battle(Header),
    Study(Box<Experiment>),
    /// Some games of a study that is being conducted elsewhere.
    Games(Errand),
}

/// What to do with a game at one entry, and with what budget.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// The move of the computer player that is to decide, whose name gives its effort.
    Think,
    Hint(Effort),
    Review {
        budget: u64,
    },
    Film,
}

/// A game as far as one entry. It is copied only if it is sent away, as a save that ends there.
#[derive(Deserialize)]
#[serde(from = "Save")]
pub struct GameAt(pub(super) Kept);

pub(super) enum Kept {
    Here(Arc<Room>, u32),
    Sent(Box<Save>),
}

impl From<Save> for GameAt {
    fn from(save: Save) -> GameAt {
        GameAt(Kept::Sent(Box::new(save)))
    }
}

impl Serialize for GameAt {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Kept::Sent(save) => save.serialize(out),
            Kept::Here(room, entry) => {
                let save = room.peek(|game| Ok(game.umpire.save_at(*entry)?));
                save.map_err(|problem| Error::custom(problem.error))?.serialize(out)
            }
        }
    }
}

/// All that work needs. It has no store, and changes nothing.
pub struct Worker<'a> {
    pub rule_sets: &'a RuleSets,
    pub host: &'a dyn Host,
    /// Work ends soon after it is raised.
    pub stop: &'a AtomicBool,
    /// Told of a study's progress.
    pub tell: &'a dyn Fn(Bulletin),
}

impl Worker<'_> {
    pub fn work(&self, work: Work) -> Result<Json, Problem> {
        unless_it_panics(|| match work {
            Work::OnGame(GameAt(Kept::Here(room, entry)), task) => self.on_game(&room, entry, task),
            Work::OnGame(GameAt(Kept::Sent(save)), task) => {
                let entry = save.journal.len().saturating_sub(1) as u32;
                let (rule_set, umpire) = self.rule_sets.load(*save)?;
                self.on_game(&Room::holding(HostedGame::new("", rule_set, umpire, None)), entry, task)
            }
            Work::Odds(query) => Ok(Json::of(&super::odds::reckon(self.rule_sets, query, self.stop)?)),
            Work::Practise(Practise { battle, judgement, rounds }) => Ok(Json::of(&self.rule_sets.fit(
                &self.rule_sets.recipe(battle)?.1,
                &judgement,
                rounds,
                self.stop,
            )?)),
            Work::Example(replay) => Ok(Json::of(&self.play_again(replay)?.save())),
            Work::Battle(header) => {
                let rule_set = self.rule_sets.of_header(&header)?;
                let mut umpire = rule_set.begin(header)?;
                rule_set.play_out(&mut umpire, self.stop)?;
                Ok(Json::of(&umpire.save()))
            }
            Work::Study(experiment) => Ok(Json::of(&self.conduct(*experiment)?)),
            Work::Games(errand) => {
                Ok(Json::of(&errand.run(|scenario| Ok(self.rule_sets.stage_scenario(scenario)?), self.stop)?))
            }
        })
    }

    /// The game is locked only while a board is found.
    fn on_game(&self, room: &Room, entry: u32, task: Task) -> Result<Json, Problem> {
        let (rule_set, stop) = (room.peek(|game| Ok(game.rule_set.clone()))?, self.stop);
        let board = |umpire: &Umpire| umpire.is_at(entry).map(|()| umpire.board().duplicate());
        Ok(match task {
            Task::Think => {
                let (board, player, mut stream) = room.peek(|HostedGame { umpire, .. }| {
                    let board = board(umpire)?;
                    let (_, player) = umpire.computer_due().ok_or(GameError::NothingToDecide)?;
                    Ok((board, player.to_owned(), umpire.stream_for_thought()))
                })?;
                rule_set.choose(&*board, &player, &mut stream, stop)?
            }
            Task::Hint(effort) => {
                let board = room.peek(|game| Ok(board(&game.umpire)?))?;
                Json::of(&rule_set.hint(&*board, effort, &mut Stream::new(entry.into()), stop)?)
            }
            Task::Review { budget } => {
                let mut line: Vec<_> = room.peek(|HostedGame { umpire, .. }| {
                    let step = |entry| (entry, umpire.journal()[entry as usize].entry.clone());
                    Ok(umpire.line_of_play(entry).map(step).collect())
                })?;
                line.reverse();
                let board_after = |entry| room.peek(|game| Ok(game.umpire.board_at(entry)?)).ok();
                Json::of(&rule_set.review(&line, &board_after, budget, stop)?)
            }
            Task::Film => {
                let (board, outcome) = room.peek(|game| Ok(game.umpire.before_draw(entry)?))?;
                Json::of(&board.film(&outcome, stop))
            }
        })
    }

    fn play_again(
        &self,
        Replay { scenario, players, seed, number, tosses }: Replay,
    ) -> Result<Umpire, Problem> {
        let seed = seed.parse().map_err(|_| ProblemKind::Malformed.because("a seed is a whole number"))?;
        let opener = self.rule_sets.of(&files::File::from_json("the scenario", scenario.clone()))?.opener();
        let battle = self.rule_sets.stage_scenario(scenario)?;
        let tosses = tosses.unwrap_or_default().suited_to([&*battle]);
        Ok(Example { label: String::new(), battle, players, seed, number, tosses }.play(opener, self.stop)?)
    }
}

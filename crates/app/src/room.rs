//! The games in memory, each with its own lock.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use crate::{
    Effect, GameError, Job,
    app::locked,
    context::Context,
    hosted_game::{HostedGame, no_such_game},
    jobs::{SharedReview, Task, Then},
    limits::ROOMS_KEPT,
    presence::Presence,
    protocol::{Problem, Summary},
};

#[derive(Default)]
pub struct Rooms {
    /// Each room, and the count of visits at which it was last asked for.
    open: Mutex<HashMap<String, (Arc<Room>, u64)>>,
    visits: AtomicU64,
}

#[derive(Default)]
pub struct Room {
    pub id: String,
    /// Taken out while it is in use, and put back only if it agrees with the database. After a failed
    /// write or a panic it is empty, and the next request loads what was last confirmed.
    game: Mutex<Option<HostedGame>>,
    presence: Mutex<Presence>,
    pub review: Mutex<Option<Arc<SharedReview>>>,
}

impl Rooms {
    /// The room of the game `id`. Whether there is such a game shows when the room is used.
    pub fn of(&self, id: &str) -> Arc<Room> {
        let rooms = &mut *locked(&self.open);
        if rooms.len() >= ROOMS_KEPT && !rooms.contains_key(id) {
            // Empty rooms go first, so that asking for games that do not exist drives out none that do.
            let idle = rooms.iter().filter(|(_, (room, _))| Arc::strong_count(room) == 1);
            if let Some((stalest, _)) = idle.min_by_key(|(_, (room, used))| (!room.is_empty(), *used)) {
                rooms.remove(&stalest.clone());
            }
        }
        let new = || (Arc::new(Room { id: id.to_owned(), ..Room::default() }), 0);
        let (room, used) = rooms.entry(id.to_owned()).or_insert_with(new);
        *used = self.visits.fetch_add(1, Ordering::Relaxed);
        room.clone()
    }

    pub fn empty(&self) {
        for (room, _) in locked(&self.open).values() {
            (*locked(&room.game), *locked(&room.review)) = (None, None);
        }
    }
}

impl Room {
    /// For a worker's own copy of a game.
    pub fn holding(game: HostedGame) -> Room {
        Room { game: Mutex::new(Some(game)), ..Room::default() }
    }

    fn is_empty(&self) -> bool {
        self.game.try_lock().is_ok_and(|game| game.is_none())
    }

    pub fn open_with(self: &Arc<Self>, context: &Context, game: HostedGame) -> Result<Summary, Problem> {
        *locked(&self.game) = Some(game);
        self.change(context, |game| {
            game.settle()?;
            game.summary.set_out_at = game.summary.own_dice.then(|| game.umpire.newest());
            Ok(())
        })?;
        self.look(context, |game| Ok(game.summary.clone()))
    }

    pub fn look<T>(
        self: &Arc<Self>,
        context: &Context,
        look: impl FnOnce(&HostedGame) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.with_game(context, |game| Ok(look(game)))?
    }

    /// Looks at the game if it is in memory, with no effect. Any thread of a job may do that.
    pub fn peek<T>(&self, look: impl FnOnce(&HostedGame) -> Result<T, Problem>) -> Result<T, Problem> {
        look(locked(&self.game).as_ref().ok_or(GameError::Interrupted)?)
    }

    /// Makes a change and all that follows by itself. Returns the newest entry and the change's own answer, once
    /// that is on disk. A change that fails must leave the game as it was.
    pub fn change<T>(
        self: &Arc<Self>,
        context: &Context,
        change: impl FnOnce(&mut HostedGame) -> Result<T, Problem>,
    ) -> Result<(u32, T), Problem> {
        let changed = self.with_game(context, |game| {
            let answer = match change(game) {
                Ok(answer) => answer,
                Err(problem) => return Ok(Err(problem)),
            };
            game.settle()?;
            game.let_proposal_lapse();
            game.store(context)?;
            context.underway.is_at(&self.id, Some(game.umpire.newest()));
            Ok(Ok((game.umpire.newest(), answer)))
        })??;
        self.announce(context, |presence| presence.trouble = None);
        Ok(changed)
    }

    pub fn delete(&self, context: &Context) -> Result<(), Problem> {
        let mut game = locked(&self.game);
        let deleted = context.store.delete("games", &self.id)?;
        *game = None;
        context.underway.is_at(&self.id, None);
        self.announce(context, |presence| presence.trouble = None);
        if deleted { Ok(()) } else { Err(no_such_game()) }
    }

    pub fn presence(&self) -> Presence {
        locked(&self.presence).clone()
    }

    /// Changes who is here or what they are doing, and has every feed look again.
    pub fn announce<T>(&self, context: &Context, change: impl FnOnce(&mut Presence) -> T) -> T {
        context.cause(Effect::Notify(self.id.clone()));
        change(&mut locked(&self.presence))
    }

    /// Tells those who are watching that a computer player could not move. It tries again when someone next looks.
    pub fn report_trouble(&self, context: &Context, problem: Problem) {
        tracing::error!(game = self.id, error = problem.error, "a computer player could not move");
        *locked(&self.game) = None;
        self.announce(context, |presence| {
            (presence.trouble, presence.troubles) = (Some(problem), presence.troubles + 1)
        });
    }

    fn with_game<T>(
        self: &Arc<Self>,
        context: &Context,
        work: impl FnOnce(&mut HostedGame) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let mut slot = locked(&self.game);
        let mut game = slot.take().map_or_else(|| HostedGame::load(context, &self.id), Ok)?;
        let result = work(&mut game)?;
        self.wake_the_computer(context, &mut game);
        *slot = Some(game);
        Ok(result)
    }

    /// Against a person the computer moves unasked. Two computer players wait for their audience.
    fn wake_the_computer(self: &Arc<Self>, context: &Context, game: &mut HostedGame) {
        let entry = game.umpire.newest();
        if game.thinking_about != Some(entry)
            && game.umpire.computer_due().is_some()
            && !game.people().is_empty()
        {
            game.thinking_about = Some(entry);
            let job = Job::on_game(context, self, entry, Task::Think, Then::Reply(self.clone(), entry));
            context.cause(Effect::Run(Box::new(job)));
        }
    }
}

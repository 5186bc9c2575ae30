//! What only the owner may do with a game.

use players::Effort;
use umpire::{
    Seed,
    wire::{Due, Seat},
};

use super::{Call, Routes};
use crate::{
    Job, Response,
    hosted_game::HostedGame,
    jobs::{Task, Then},
    protocol::*,
    request::json,
};

/// These show all of a game or choose its dice, and the owner may be playing in a linked one.
const SEALED: &str = "that cannot be done in a linked game until it is over";

pub const ROUTES: Routes = &[
    ("GET", "/games", |call| json(call.store.summaries::<Summary>("standings")?)),
    ("POST", "/games", |call| json(call.start_game(call.body()?)?)),
    ("POST", "/saves", |call| json(call.import_game(&call.request.body)?)),
    ("DELETE", "/games/{id}", |call| call.room().delete(call).map(|()| Response::Nothing)),
    ("POST", "/games/{id}/branches", |call| {
        let Branch { entry, seats } = call.body()?;
        let (rule_set, umpire, players) = call.look_at_all(|game| {
            let is_person = |seats: &[Seat; 2]| seats.each_ref().map(|seat| seat.computer().is_none());
            let sit_on = game.at_one_screen.is_some() && is_person(&seats) == is_person(&game.summary.seats);
            let players = game.players_again().filter(|_| sit_on);
            Ok((game.rule_set.clone(), game.umpire.branch(entry, seats, Seed::unguessable())?, players))
        })?;
        json(call.admit_to(None, rule_set, umpire, players)?)
    }),
    ("POST", "/games/{id}/rolls", |call| call.at_once(|game, _| roll(game, call.body()?))),
    ("POST", "/games/{id}/advance", |call| call.look_at_all(|game| call.advance(game, call.body()?))),
    ("POST", "/games/{id}/hint", |call| call.look_at_all(|game| call.hint(game, call.body()?))),
    ("POST", "/games/{id}/invitations", |call| call.at_once(|game, _| reinvite(game, call.body()?))),
];

impl Call<'_> {
    fn look_at_all<T>(&self, look: impl FnOnce(&HostedGame) -> Result<T, Problem>) -> Result<T, Problem> {
        self.look(|game, _| game.unsealed(SEALED).and_then(|()| look(game)))
    }

    fn advance(&self, game: &HostedGame, Advance { entry }: Advance) -> Result<Response, Problem> {
        game.umpire.is_at(entry)?;
        if game.umpire.computer_due().is_none() || !game.people().is_empty() {
            let why = "only an unfinished game between two computer players advances";
            return Err(ProblemKind::NotDue.because(why));
        }
        Ok(Job::on_game(self, &self.room(), entry, Task::Think, Then::Advance(self.room(), entry)).awaited())
    }

    fn hint(&self, game: &HostedGame, AskHint { seat, entry }: AskHint) -> Result<Response, Problem> {
        game.admit(Some(seat))?;
        game.admit_computer()?;
        game.umpire.is_at(entry)?;
        if game.umpire.due() != (Due::Decide { side: seat }) {
            return Err(ProblemKind::NotDue.because("this seat has nothing to decide"));
        }
        self.later(entry, Task::Hint(Effort::HINT))
    }
}

fn reinvite(game: &mut HostedGame, Reinvite { player }: Reinvite) -> Result<(), Problem> {
    if player.is_some() && game.summary.campaign.is_some() {
        let why = "a seat in a campaign's battle is reached from the campaign. Make a new link there";
        return Err(ProblemKind::Forbidden.because(why));
    }
    game.reinvite(player)
}

fn roll(game: &mut HostedGame, Rolled { entry, face, rest, shared }: Rolled) -> Result<(), Problem> {
    game.unsealed(SEALED)?;
    if shared {
        game.admit_both()?;
    }
    game.umpire.is_at(entry)?;
    game.roll(face, rest)?;
    if shared { game.settle_shared() } else { Ok(()) }
}

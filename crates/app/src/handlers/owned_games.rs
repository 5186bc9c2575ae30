//! What only the owner may do with a game.

use umpire::{Seed, wire::Due};

use super::games::Visit;
use crate::{Job, Response, hosted_game::HostedGame, protocol::*, request::OwnersGameRequest};

/// These show all of a game or choose its dice, and the owner may be playing in a linked one.
const SEALED: &str = "that cannot be done in a linked game until it is over";

impl Visit<'_> {
    pub fn answer_owner(&self, request: OwnersGameRequest) -> Result<Response, Problem> {
        let context = self.context;
        match request {
            OwnersGameRequest::Delete => self.room.delete(context).map(|()| Response::Nothing),
            OwnersGameRequest::Branch(Branch { entry, seats }) => {
                let (rule_set, umpire) = self.look_at_all(|game| {
                    Ok((game.rule_set.clone(), game.umpire.branch(entry, seats, Seed::unguessable())?))
                })?;
                context.admit(rule_set, umpire).map(Response::json)
            }
            OwnersGameRequest::Roll(rolled) => self.change_at_once(|game, _| roll(game, rolled)),
            OwnersGameRequest::Advance(Advance { entry }) => self.look_at_all(|game| {
                game.umpire.is_at(entry)?;
                let unfit = || {
                    ProblemKind::NotDue
                        .because("only an unfinished game between two computer players advances")
                };
                let thought = game.thought().filter(|_| game.people().is_empty()).ok_or_else(unfit)?;
                Ok(Job::advance(context, &self.room, thought))
            }),
            OwnersGameRequest::Hint(AskHint { seat, entry }) => self.look_at_all(|game| {
                game.admit(Some(seat))?;
                game.admit_computer()?;
                game.umpire.is_at(entry)?;
                if game.umpire.due() != (Due::Decide { side: seat }) {
                    return Err(ProblemKind::NotDue.because("this seat has nothing to decide"));
                }
                Ok(Job::hint(context, game))
            }),
            OwnersGameRequest::Reinvite(Reinvite { player }) => self.change_at_once(|game, _| {
                if player.is_some() && game.summary.campaign.is_some() {
                    let why =
                        "a seat in a campaign's battle is reached from the campaign. Make a new link there";
                    return Err(ProblemKind::Forbidden.because(why));
                }
                game.reinvite(player)
            }),
        }
    }

    fn look_at_all<T>(&self, look: impl FnOnce(&HostedGame) -> Result<T, Problem>) -> Result<T, Problem> {
        self.look(|game, _| game.unsealed(SEALED).and_then(|()| look(game)))
    }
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

//! What anyone with a place in a game may ask of it. Each answer shows only what the caller's role may see.

use std::sync::Arc;

use engine::{Side, Viewer};
use umpire::{Json, wire::DiceTally};

use super::downloads::{file_name, report, save_file, sheets};
use crate::{
    Caller, Job, Response,
    context::Context,
    hosted_game::HostedGame,
    participants::{Role, Wish},
    protocol::*,
    request::{GameRequest, Viewpoint},
    room::Room,
};

/// A game, and who has come to it.
pub struct Visit<'a> {
    pub context: &'a Context<'a>,
    pub room: Arc<Room>,
    caller: &'a Caller,
}

impl Context<'_> {
    pub(super) fn visit<'a>(&'a self, caller: &'a Caller, game: &str) -> Visit<'a> {
        Visit { context: self, room: self.rooms.of(game), caller }
    }
}

impl Visit<'_> {
    pub fn answer(&self, request: GameRequest) -> Result<Response, Problem> {
        use GameRequest as Asked;
        let context = self.context;
        match request {
            Asked::Sit(from) => self.show(|game, role| self.sitting(game, role, from)),
            Asked::Updates(cursor) => self.show(|game, role| game.update(role, cursor)),
            Asked::Frame { entry, from } => {
                self.show(|game, role| Ok(game.umpire.frame(entry, game.viewer(role, from.seat, from.shared)?)?))
            }
            Asked::Film { entry } => self.look(|game, _| Job::film(context, game, entry)),
            Asked::Rulebook => self.show(|game, _| Ok(game.rule_set.rulebook(&game.umpire.board().scenario()["rules"])?)),
            Asked::Dice { seat } => self.show(|game, role| dice(game, role, seat)),
            Asked::Review => self.look(|game, _| Ok(Job::review(context, &self.room, ending_to_review(game)?))),
            Asked::Position { entry } => self.show(|game, _| position(game, entry)),
            Asked::Save => self.look(|game, _| {
                game.unsealed("a linked game can be saved to a file once it is over, since the file shows every secret and the dice to come")?;
                save_file(file_name(&game.summary), game.umpire.save().to_json())
            }),
            Asked::Sheets(layout) => {
                let (rule_set, board, name) = self
                    .look(|game, _| Ok((game.rule_set.clone(), game.umpire.board().duplicate(), file_name(&game.summary))))?;
                sheets(name, &*rule_set, &*board, &layout)
            }
            Asked::Report(layout) => self.look(|game, _| report(game, &layout)),
            Asked::Preview(ask) => self.preview(ask).map(Response::Json),
            Asked::Act(act) => self.change(|game, role| play(game, role, act)),
            Asked::Undo(TakeBack { seat, entry }) => self.wish(Some(seat), Some(entry), Wish::TakeBack),
            Asked::Edit(Amend { seat, entry, edit }) => self.wish(seat, Some(entry), Wish::Edit(edit)).inspect_err(|problem| {
                if problem.kind == ProblemKind::Refused {
                    let _ = self.change_at_once(HostedGame::report_refused_edit);
                }
            }),
            Asked::Resign(Resign { seat }) => self.wish(Some(seat), None, Wish::Resign),
            Asked::Orders(NewOrders { seat, orders }) => self.change_at_once(|game, role| {
                game.admit_as(role, Some(seat))?;
                game.orders[seat] = Some(game.umpire.board().orders(Some(&orders), false)?);
                Ok(())
            }),
            Asked::Invitations => self.show(|game, role| game.invitations(context, role, self.caller)),
            Asked::Join(join) => self.change_at_once(|game, role| game.join(role, join)),
            Asked::HandOver(hand_over) => self.change_at_once(|game, role| game.hand_over(role, hand_over)),
            Asked::Rematch(Rematch { swap }) => self.wish(None, None, Wish::Rematch { swap }),
            Asked::Reply(reply) => self.change_at_once(|game, role| game.reply(context, role, reply)),
            Asked::Chat { after } => self.show(|game, role| Ok(game.chat.heard_by(game.side_of(role), after))),
            Asked::Say(say) => self.change_at_once(|game, role| game.say(role, say, context.host.now())),
            Asked::Point(pointing) => self.look(|game, role| {
                let player = role.seated()?;
                let side = game.participants()?.member(player)?.side;
                self.room.announce(context, |presence| presence.point(player, side, pointing));
                Ok(Response::Nothing)
            }),
        }
    }

    /// Fails for a stranger.
    pub fn look<T>(&self, look: impl FnOnce(&HostedGame, Role) -> Result<T, Problem>) -> Result<T, Problem> {
        self.room.look(self.context, |game| look(game, game.recognise(self.caller)?))
    }

    fn show<T: serde::Serialize>(
        &self,
        look: impl FnOnce(&HostedGame, Role) -> Result<T, Problem>,
    ) -> Result<Response, Problem> {
        self.look(look).map(Response::json)
    }

    /// `change` must check what that role may do, and returns false if the request now waits for another player.
    fn change(
        &self,
        change: impl FnOnce(&mut HostedGame, Role) -> Result<bool, Problem>,
    ) -> Result<Response, Problem> {
        let as_caller =
            |game: &mut HostedGame| game.recognise(self.caller).and_then(|role| change(game, role));
        let (entry, is_done) = self.room.change(self.context, as_caller)?;
        Ok(Response::json(Confirmed { entry, pending: !is_done }))
    }

    pub fn change_at_once(
        &self,
        change: impl FnOnce(&mut HostedGame, Role) -> Result<(), Problem>,
    ) -> Result<Response, Problem> {
        self.change(|game, role| change(game, role).map(|()| true))
    }

    /// Without a `seat`, it is a linked player's own, or at one screen nobody's in particular.
    fn wish(&self, seat: Option<Side>, entry: Option<u32>, wish: Wish) -> Result<Response, Problem> {
        self.change(|game, role| {
            game.admit_as(role, seat)?;
            let side = match role {
                Role::Local => seat.unwrap_or_default(),
                Role::Linked(_) => game.participants()?.member(role.seated()?)?.side,
            };
            entry.map_or(Ok(()), |entry| game.umpire.is_at(entry))?;
            game.wish(self.context, role, side, wish)
        })
    }

    fn sitting(
        &self,
        game: &HostedGame,
        role: Role,
        Viewpoint { seat, shared }: Viewpoint,
    ) -> Result<Sitting, Problem> {
        let viewer = game.viewer(role, seat, shared)?;
        Ok(Sitting {
            summary: game.summary.clone(),
            seat,
            has_secrets: game.umpire.board().has_secrets(),
            orders: seat.map(|side| game.orders_of(side)).transpose()?,
            log: game.umpire.log(viewer),
            steps: game.umpire.steps(viewer),
            now: game.umpire.still(viewer),
            undo: game.undo_seen_by(role, viewer),
            both_orders: match viewer {
                Viewer::Shared => Some([game.orders_of(Side::First)?, game.orders_of(Side::Second)?]),
                _ => None,
            },
            reactions: game.reactions(viewer),
            moments: seat.filter(|_| shared).map(|side| game.moments(side)).unwrap_or_default(),
            company: game.company(role, self.caller, &self.room.presence()),
        })
    }

    /// It is worked out on a copy, with no lock held.
    fn preview(&self, Ask { seat, query, shared, at }: Ask) -> Result<Json, Problem> {
        let (viewer, board) = self.look(|game, role| {
            let viewer = game.viewer(role, seat, shared)?;
            let Some(at) = at else { return Ok((viewer, game.umpire.board().duplicate())) };
            Ok((viewer, game.board_of_chance(seat, at)?))
        })?;
        Ok(board.preview(viewer, &query)?)
    }
}

fn play(
    game: &mut HostedGame,
    role: Role,
    Act { seat, entry, action, shared, at }: Act,
) -> Result<bool, Problem> {
    let shared = shared || at.is_some();
    game.viewer(role, Some(seat), shared)?;
    game.umpire.is_at(entry)?;
    if shared { game.act_shared(seat, action, at).map(|()| true) } else { game.act_as(role, seat, action) }
}

fn dice(game: &HostedGame, role: Role, seat: Option<Side>) -> Result<Vec<DiceTally>, Problem> {
    game.admit_as(role, seat)?;
    // A campaign keeps its unread scrolls, and so the dice that chose them.
    Ok(game.umpire.dice(seat.into(), game.summary.campaign.is_some()))
}

fn position(game: &HostedGame, entry: Option<u32>) -> Result<Snapshot, Problem> {
    if game.umpire.board().has_secrets() {
        game.unsealed("a position shows both sides' secrets, so a linked game gives it once it is over")?;
    }
    let (entry, scenario) = game.umpire.position_at(entry.unwrap_or(game.umpire.newest()))?;
    let toml = files::to_toml(&scenario, game.rule_set.shape());
    files::File::check_size("this position", toml.as_bytes())?;
    Ok(Snapshot { entry, toml, scenario })
}

fn ending_to_review(game: &HostedGame) -> Result<u32, Problem> {
    // The graph is drawn from the true states, so during a game it would give secrets away.
    if game.umpire.outcome().is_none() {
        return Err(ProblemKind::NotDue.because("a game is reviewed when it is over"));
    }
    // A better choice may be a scroll that is still held.
    game.unsealed("a linked game is reviewed when it is over")?;
    game.admit_computer()?;
    Ok(game.umpire.newest())
}

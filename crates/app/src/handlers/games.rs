//! What anyone with a place in a game may ask of it. Each answer shows only what the caller's role may see.

use std::sync::Arc;

use engine::{Side, Viewer};
use umpire::wire::DiceTally;

use super::{
    Call, Routes,
    downloads::{file_name, report, save_file, sheets},
};
use crate::{
    Cursor, Job, Response,
    hosted_game::HostedGame,
    jobs::{Task, Then},
    participants::{Role, Wish},
    protocol::*,
    request::{Options, json},
    room::Room,
};

/// For the owner, or the bearer of one of the game's keys.
pub const ROUTES: Routes = &[
    ("GET", "/games/{id}", |call| call.look(|game, role| json(call.sitting(game, role)?))),
    ("GET", "/games/{id}/updates", |call| call.look(|game, role| json(game.update(role, call.query()?)?))),
    ("GET", "/games/{id}/frames/{entry}", |call| {
        let (entry, Cursor { seat, shared, .. }) = (call.entry()?, call.query()?);
        call.look(|game, role| json(game.umpire.frame(entry, game.viewer(role, seat, shared)?)?))
    }),
    ("GET", "/games/{id}/set-out/{entry}", |call| {
        call.look(|game, _| json(game.umpire.set_out(call.entry()?)?))
    }),
    ("GET", "/games/{id}/films/{entry}", |call| call.look(|_, _| call.later(call.entry()?, Task::Film))),
    ("GET", "/games/{id}/rulebook", |call| {
        call.look(|game, _| json(game.rule_set.rulebook(&game.umpire.board().scenario()["rules"])?))
    }),
    ("GET", "/games/{id}/dice", |call| call.look(|game, role| json(dice(game, role, call.query()?)?))),
    ("GET", "/games/{id}/review", |call| {
        call.look(|game, _| Ok(Job::review(call, &call.room(), ending_to_review(game)?)))
    }),
    ("GET", "/games/{id}/position", |call| call.look(|game, _| json(position(game, call.query()?)?))),
    ("GET", "/games/{id}/save", |call| call.look(|game, _| save(game))),
    ("GET", "/games/{id}/sheets", |call| {
        let (rule_set, board, name) = call.look(|game, _| {
            Ok((game.rule_set.clone(), game.umpire.board().duplicate(), file_name(&game.summary)))
        })?;
        sheets(name, &*rule_set, &*board, &call.query()?)
    }),
    ("GET", "/games/{id}/report", |call| call.look(|game, _| report(game, &call.query()?))),
    ("POST", "/games/{id}/preview", |call| call.preview(call.body()?)),
    ("POST", "/games/{id}/actions", |call| call.change(|game, role| play(game, role, call.body()?))),
    ("POST", "/games/{id}/undo", |call| {
        let TakeBack { seat, entry } = call.body()?;
        call.wish(Some(seat), Some(entry), Wish::TakeBack)
    }),
    ("POST", "/games/{id}/edits", |call| {
        let Amend { seat, entry, edit } = call.body()?;
        call.wish(seat, Some(entry), Wish::Edit(edit)).inspect_err(|problem| {
            if problem.kind == ProblemKind::Refused {
                let _ = call.at_once(HostedGame::report_refused_edit);
            }
        })
    }),
    ("POST", "/games/{id}/resign", |call| call.wish(Some(call.body::<Resign>()?.seat), None, Wish::Resign)),
    ("PUT", "/games/{id}/orders", |call| call.at_once(|game, role| give_orders(game, role, call.body()?))),
    ("GET", "/games/{id}/invitations", |call| {
        call.look(|game, role| json(game.invitations(call, role, call.caller)?))
    }),
    ("POST", "/games/{id}/join", |call| call.at_once(|game, role| game.join(role, call.body()?))),
    ("PUT", "/games/{id}/pieces", |call| call.at_once(|game, role| game.hand_over(role, call.body()?))),
    ("PUT", "/games/{id}/stand-in", |call| {
        call.at_once(|game, role| game.stand_in(role, &call.room().presence(), call.body()?))
    }),
    ("DELETE", "/games/{id}/ready", |call| call.at_once(HostedGame::withdraw)),
    ("POST", "/games/{id}/rematch", |call| {
        call.wish(None, None, Wish::Rematch { swap: call.body::<Rematch>()?.swap })
    }),
    ("POST", "/games/{id}/replies", |call| call.at_once(|game, role| game.reply(call, role, call.body()?))),
    ("GET", "/games/{id}/chat", |call| {
        call.look(|game, role| json(game.chat.heard_by(game.side_of(role), call.query::<Cursor>()?.after)))
    }),
    ("POST", "/games/{id}/chat", |call| {
        call.at_once(|game, role| game.say(role, call.body()?, call.host.now()))
    }),
    ("POST", "/games/{id}/pointings", |call| call.look(|game, role| call.point(game, role.seated()?))),
];

impl Call<'_> {
    pub(super) fn room(&self) -> Arc<Room> {
        self.rooms.of(self.part(0))
    }

    fn entry(&self) -> Result<u32, Problem> {
        let typed = self.part(1);
        typed
            .parse()
            .map_err(|_| ProblemKind::Malformed.because(format!("`{typed}` is not the number of an entry")))
    }

    /// Fails for a stranger.
    pub(super) fn look<T>(
        &self,
        look: impl FnOnce(&HostedGame, Role) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.room().look(self, |game| look(game, game.recognise(self.caller)?))
    }

    /// Answers with a task's own answer. It is called while the game is looked at.
    pub(super) fn later(&self, entry: u32, task: Task) -> Result<Response, Problem> {
        Ok(Job::on_game(self, &self.room(), entry, task, Then::Respond).awaited())
    }

    /// `change` must check what that role may do, and returns false if the request now waits for another player.
    fn change(
        &self,
        change: impl FnOnce(&mut HostedGame, Role) -> Result<bool, Problem>,
    ) -> Result<Response, Problem> {
        let as_caller =
            |game: &mut HostedGame| game.recognise(self.caller).and_then(|role| change(game, role));
        let (entry, is_done) = self.room().change(self, as_caller)?;
        json(Confirmed { entry, pending: !is_done })
    }

    pub(super) fn at_once(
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
            game.wish(self, role, side, wish)
        })
    }

    fn sitting(&self, game: &HostedGame, role: Role) -> Result<Sitting, Problem> {
        let Cursor { seat, shared, .. } = self.query()?;
        let viewer = game.viewer(role, seat, shared)?;
        Ok(Sitting {
            summary: game.summary.clone(),
            seat,
            has_secrets: game.umpire.board().has_secrets(),
            terrain: game.umpire.board().terrain(),
            pictures: game.umpire.board().pictures(),
            orders: seat.map(|side| game.orders_of(side)).transpose()?,
            log: game.umpire.log(viewer),
            steps: game.umpire.steps(viewer),
            now: game.part(role, viewer).still(&game.umpire, viewer),
            undo: game.undo_seen_by(role, viewer),
            both_orders: match viewer {
                Viewer::Shared => Some([game.orders_of(Side::First)?, game.orders_of(Side::Second)?]),
                _ => None,
            },
            reactions: game.reactions(viewer),
            moments: seat.filter(|_| shared).map(|side| game.moments(side)).unwrap_or_default(),
            named: game.named_players(viewer),
            company: game.company(role, self.caller, &self.room().presence()),
        })
    }

    /// It is worked out on a copy, with no lock held.
    fn preview(&self, Ask { seat, query, shared, at }: Ask) -> Result<Response, Problem> {
        let (viewer, share, board) = self.look(|game, role| {
            let viewer = game.viewer(role, seat, shared)?;
            let board = match at {
                Some(at) => game.board_of_chance(seat, at)?,
                None => game.umpire.board().duplicate(),
            };
            Ok((viewer, game.part(role, viewer).share, board))
        })?;
        Ok(Response::Json(board.preview(viewer, &share, &query)?))
    }

    fn point(&self, game: &HostedGame, player: u8) -> Result<Response, Problem> {
        let (side, pointing) = (game.participants()?.member(player)?.side, self.body()?);
        self.room().announce(self, |presence| presence.point(player, side, pointing));
        Ok(Response::Nothing)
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

fn give_orders(game: &mut HostedGame, role: Role, new: NewOrders) -> Result<(), Problem> {
    game.admit_as(role, Some(new.seat))?;
    game.orders[new.seat] = Some(game.umpire.board().orders(Some(&new.orders), false)?);
    Ok(())
}

fn save(game: &HostedGame) -> Result<Response, Problem> {
    game.unsealed("a linked game can be saved to a file once it is over, since the file shows every secret and the dice to come")?;
    save_file(file_name(&game.summary), game.umpire.save().to_json())
}

fn dice(game: &HostedGame, role: Role, Cursor { seat, .. }: Cursor) -> Result<Vec<DiceTally>, Problem> {
    game.admit_as(role, seat)?;
    // A campaign keeps its unread scrolls, and so the dice that chose them.
    Ok(game.umpire.dice(seat.into(), game.summary.campaign.is_some()))
}

fn position(game: &HostedGame, Options { entry, .. }: Options) -> Result<Snapshot, Problem> {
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

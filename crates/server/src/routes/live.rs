//! A game's feed, on a WebSocket.

use std::sync::Arc;

use app::{
    Bucket, Caller, Cursor, Feed,
    protocol::{Notice, Problem, ProblemKind},
};
use axum::{
    Extension,
    extract::{
        Path, Query, State,
        rejection::{PathRejection, QueryRejection},
        ws::{
            CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code,
            rejection::WebSocketUpgradeRejection,
        },
    },
    response::Response,
};
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::Failed;
use crate::{
    connections::Place,
    limits::{HEARTBEAT, SOCKET_MESSAGE},
    runner::Runner,
};

pub async fn socket(
    State(runner): State<Arc<Runner>>,
    Extension(caller): Extension<Caller>,
    Extension(place): Extension<Place>,
    id: Result<Path<String>, PathRejection>,
    cursor: Result<Query<Cursor>, QueryRejection>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failed> {
    let (Path(id), Query(cursor)) = (id?, cursor?);
    let upgrade = upgrade.map_err(|why| ProblemKind::Malformed.because(why.body_text()))?;
    // The library's buffers are 128 kB each way unless told otherwise.
    let upgrade = upgrade.read_buffer_size(SOCKET_MESSAGE).write_buffer_size(0);
    let mut closing = runner.closing.subscribe();
    Ok(upgrade.max_message_size(SOCKET_MESSAGE).max_frame_size(SOCKET_MESSAGE).on_upgrade(
        async move |mut socket| {
            let _place = place;
            let followed = tokio::select! {
                followed = follow(&mut socket, runner, caller, id, cursor) => followed,
                _ = closing.wait_for(|&closing| closing) => Ok(()),
            };
            let code = if followed.is_ok() { close_code::AWAY } else { close_code::POLICY };
            if let Err(problem) = followed {
                send(&mut socket, &Notice::Problem { problem }).await;
            }
            let _ = socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
        },
    ))
}

/// A feed that gives up its place when it is dropped.
struct Attendance(Arc<Runner>, Option<Feed>);

impl Drop for Attendance {
    fn drop(&mut self) {
        self.1.take().into_iter().for_each(|feed| self.0.carry_out(self.0.app.leave(feed)));
    }
}

/// Returns when the client has gone.
async fn follow(
    socket: &mut WebSocket,
    runner: Arc<Runner>,
    caller: Caller,
    id: String,
    cursor: Cursor,
) -> Result<(), Problem> {
    let mut bell = runner.bell_of(&id);
    let feed = runner.call(move |app| app.follow(caller, &id, cursor)).await?;
    let mut attendance = Attendance(runner.clone(), Some(feed));
    let began = Instant::now();
    let mut heartbeat = interval_at(began + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut has_answered, mut pings) = (true, Bucket::default());
    loop {
        bell.mark_unchanged();
        let news = runner.call(move |app| {
            let (news, effects) = attendance
                .1
                .as_mut()
                .map_or_else(|| (Err(Problem::crashed()), Vec::new()), |feed| app.news(feed));
            (news.map(|news| (news, attendance)), effects)
        });
        let (notices, is_up_to_date);
        ((notices, is_up_to_date), attendance) = news.await?;
        for notice in notices {
            if !send(socket, &notice).await {
                return Ok(());
            }
        }
        if !is_up_to_date {
            continue;
        }
        loop {
            tokio::select! {
                biased;
                heard = socket.recv() => match heard {
                    // Each ping is owed a pong, and those would pile up for a client that does not read.
                    Some(Ok(Message::Pong(_) | Message::Ping(_))) if pings.take(began.elapsed(), 1.0, 20.0) => has_answered = true,
                    Some(Ok(Message::Close(_))) | None => return Ok(()),
                    Some(_) => return Err(ProblemKind::Malformed.because("the socket only tells; requests go by HTTP")),
                },
                _ = heartbeat.tick() => {
                    if !std::mem::take(&mut has_answered) || socket.send(Message::Ping("".into())).await.is_err() {
                        return Ok(());
                    }
                    // A page cannot see pings, so it is sent the company again.
                    if attendance.1.as_mut().is_some_and(Feed::repeat_company) {
                        break;
                    }
                }
                _ = bell.changed() => break,
            }
        }
    }
}

/// Returns whether the client is still there.
async fn send(socket: &mut WebSocket, notice: &Notice) -> bool {
    let Ok(json) = serde_json::to_string(notice) else { return false };
    socket.send(Message::text(json)).await.is_ok()
}

//! Following a game as it goes.
//!
//! Nothing is queued for a viewer. Each connection keeps a note of what it last sent, and makes the next
//! notices from the game as it stands when its client is ready, so a slow one costs no memory.

use std::sync::Arc;

use axum::{
    Json,
    extract::ws::{
        CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code, rejection::WebSocketUpgradeRejection,
    },
    response::Response,
};
use engine::Side;
use serde::Deserialize;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::request::{Answer, Asked, Visit};
use crate::{
    guard::{Bucket, Caller},
    limits::{HEARTBEAT, SOCKET_MESSAGE},
    party::Role,
    presence::Presence,
    protocol::{Company, Notice, Problem, ProblemKind, Update},
    room::Room,
    table::Table,
};

const FRAMES_AN_UPDATE: usize = 40;

#[derive(Clone, Copy, Deserialize)]
pub struct Cursor {
    seat: Option<Side>,
    #[serde(default)]
    shared: bool,
    #[serde(default)]
    after: u32,
}

fn update(table: &Table, role: Role, Cursor { seat, shared, after }: Cursor) -> Result<Update, Problem> {
    let viewer = table.viewer(role, seat, shared)?;
    let (frames, through) = table.umpire.frames(after, FRAMES_AN_UPDATE, viewer)?;
    // Making a scene is most of the cost of an update, and the last frame has usually made this one.
    let newest = frames.last().map(|frame| &frame.after).filter(|still| still.entry == table.umpire.newest());
    let now = newest.cloned().unwrap_or_else(|| table.umpire.still(viewer));
    Ok(Update {
        frames,
        through,
        now,
        undo: table.undo_seen_by(role, viewer),
        reactions: table.reactions(viewer),
    })
}

pub async fn poll(visit: Visit, Asked(cursor): Asked<Cursor>) -> Answer<Update> {
    visit.look_as(move |table, role| update(table, role, cursor)).await.map(Json)
}

pub async fn socket(
    visit: Visit,
    Asked(cursor): Asked<Cursor>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let upgrade = upgrade.map_err(|why| ProblemKind::Malformed.because(why.body_text()))?;
    // The library's buffers are 128 kB each way unless told otherwise.
    let upgrade = upgrade.read_buffer_size(SOCKET_MESSAGE).write_buffer_size(0);
    let mut closing = visit.club.closing.subscribe();
    Ok(upgrade.max_message_size(SOCKET_MESSAGE).max_frame_size(SOCKET_MESSAGE).on_upgrade(
        async move |mut socket| {
            let followed = tokio::select! {
                followed = follow(&mut socket, &visit, cursor) => followed,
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

/// What a socket's client has been told.
struct Told {
    cursor: Cursor,
    has_begun: bool,
    company: Option<Company>,
    remark: u32,
    gesture: u64,
}

impl Told {
    /// Returns what is new, and whether that brings the client up to date. The key is checked each time,
    /// since it may have been replaced.
    fn news(
        &mut self,
        table: &Table,
        role: Role,
        caller: &Caller,
        presence: &Presence,
    ) -> Result<(Vec<Notice>, bool), Problem> {
        table.admit_as(role, self.cursor.seat)?;
        let (side, mut notices) = (table.side_of(role), Vec::new());
        if !self.has_begun || self.cursor.after != table.umpire.newest() {
            let update = Box::new(update(table, role, self.cursor)?);
            (self.has_begun, self.cursor.after) = (true, update.through);
            notices.push(Notice::Update { update });
        }
        let company = table.company(role, caller, presence);
        if company != self.company {
            notices.extend(company.clone().map(|company| Notice::Company { company: Box::new(company) }));
            self.company = company;
        }
        let remarks = table.chat.heard_by(side, self.remark);
        if let Some(last) = remarks.last() {
            self.remark = last.number;
            notices.push(Notice::Chat { remarks });
        }
        notices.extend(
            presence
                .pointings(side, self.gesture)
                .map(|(player, pointing)| Notice::Pointing { player, pointing }),
        );
        self.gesture = presence.gestured;
        Ok((notices, self.cursor.after == table.umpire.newest()))
    }
}

/// A socket's place in its room, which it gives up when it is dropped.
struct Attendance(Arc<Room>, Option<u8>);

impl Attendance {
    fn of(room: &Arc<Room>, player: Option<u8>) -> Result<Attendance, Problem> {
        let mut arrived = Ok(());
        room.presence.send_modify(|presence| arrived = presence.arrive(player));
        arrived.map(|()| Attendance(room.clone(), player))
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.0.presence.send_modify(|presence| presence.leave(self.1));
    }
}

/// Returns when the client has gone.
async fn follow(socket: &mut WebSocket, visit: &Visit, cursor: Cursor) -> Result<(), Problem> {
    let player =
        visit.look_as(move |table, role| table.admit_as(role, cursor.seat).map(|()| role.player())).await?;
    let _attendance = Attendance::of(&visit.room, player)?;
    let mut changes = visit.room.presence.subscribe();
    let (gesture, old_trouble) = {
        let presence = changes.borrow();
        (presence.gestured, presence.troubles)
    };
    let mut told = Told { cursor, has_begun: false, company: None, remark: 0, gesture };
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut has_answered, mut pings) = (true, Bucket::default());
    loop {
        let (presence, caller) = (changes.borrow_and_update().clone(), visit.caller.clone());
        if let Some(problem) = presence.trouble.clone().filter(|_| presence.troubles > old_trouble) {
            return Err(problem);
        }
        let news = visit.look_as(move |table, role| Ok((told.news(table, role, &caller, &presence)?, told)));
        let ((notices, is_up_to_date), now_told) = news.await?;
        told = now_told;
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
                    Some(Ok(Message::Pong(_) | Message::Ping(_))) if pings.take(1.0, 20.0) => has_answered = true,
                    Some(Ok(Message::Close(_))) | None => return Ok(()),
                    Some(_) => return Err(ProblemKind::Malformed.because("the socket only tells; requests go by HTTP")),
                },
                _ = heartbeat.tick() => {
                    if !std::mem::take(&mut has_answered) || socket.send(Message::Ping("".into())).await.is_err() {
                        return Ok(());
                    }
                    // A page cannot see pings, so it is sent the company again.
                    if told.company.take().is_some() {
                        break;
                    }
                }
                _ = changes.changed() => break,
            }
        }
    }
}

/// Returns whether the client is still there.
async fn send(socket: &mut WebSocket, notice: &Notice) -> bool {
    let Ok(json) = serde_json::to_string(notice) else { return false };
    socket.send(Message::text(json)).await.is_ok()
}

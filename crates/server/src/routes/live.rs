//! Following a game as it goes.
//!
//! Nothing is queued for a viewer. Each connection keeps the number of the last entry that it sent, and
//! makes the next update from the journal when its client is ready, so a slow one costs no memory.

use axum::{
    Json,
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use engine::Side;
use serde::Deserialize;

use super::request::{Answer, Asked, Visit};
use crate::protocol::{Notice, Problem, Update};

const FRAMES_AN_UPDATE: usize = 40;

#[derive(Clone, Copy, Deserialize)]
pub struct Cursor {
    seat: Option<Side>,
    #[serde(default)]
    after: u32,
}

async fn update(visit: &Visit, Cursor { seat, after }: Cursor) -> Result<Update, Problem> {
    let update = visit.look(move |table| {
        table.admit(seat)?;
        let (frames, through) = table.umpire.frames(after, FRAMES_AN_UPDATE, seat.into())?;
        Ok(Update { frames, through, now: table.umpire.still(seat.into()), undo: table.undo_for(seat) })
    });
    update.await
}

pub async fn poll(visit: Visit, Asked(cursor): Asked<Cursor>) -> Answer<Update> {
    update(&visit, cursor).await.map(Json)
}

pub async fn socket(visit: Visit, Asked(cursor): Asked<Cursor>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.max_message_size(1 << 10).on_upgrade(move |mut socket| async move {
        if let Err(problem) = follow(&mut socket, &visit, cursor).await {
            send(&mut socket, &Notice::Problem { problem }).await;
        }
    })
}

async fn follow(socket: &mut WebSocket, visit: &Visit, mut cursor: Cursor) -> Result<(), Problem> {
    let mut changes = visit.room.changes();
    loop {
        let update = update(visit, cursor).await?;
        let is_up_to_date = update.through == update.now.entry;
        cursor.after = update.through;
        if !send(socket, &Notice::Update { update: Box::new(update) }).await {
            return Ok(());
        }
        if is_up_to_date {
            tokio::select! {
                _ = changes.changed() => {}
                () = closed(socket) => return Ok(()),
            }
            if let Some(problem) = changes.borrow_and_update().clone() {
                return Err(problem);
            }
        }
    }
}

async fn closed(socket: &mut WebSocket) {
    while let Some(Ok(_)) = socket.recv().await {}
}

/// Returns whether the client is still there.
async fn send(socket: &mut WebSocket, notice: &Notice) -> bool {
    let Ok(json) = serde_json::to_string(notice) else { return false };
    socket.send(Message::text(json)).await.is_ok()
}

//! Following a game as it goes.
//!
//! Nothing is queued for a viewer. Each feed keeps a note of what it last told, and makes the next notices from the game
//! as it stands when its client is ready, so a slow one costs no memory.

use std::sync::Arc;

use crate::{
    App, Caller, Effect, Handled,
    hosted_game::HostedGame,
    participants::{Part, Role},
    presence::Presence,
    protocol::{Company, NamedPlayers, Notice, Problem, Update},
    request::Cursor,
    room::Room,
};

const FRAMES_AN_UPDATE: usize = 40;

/// One client's place at a game, and what it has been told. Give it back with [`App::leave`].
pub struct Feed {
    room: Arc<Room>,
    caller: Caller,
    player: Option<u8>,
    cursor: Cursor,
    /// What the last update was made from, besides the game's entry.
    told: Option<(Part, Option<NamedPlayers>)>,
    company: Option<Company>,
    remark: u32,
    gesture: u64,
    /// How many troubles the room had had before this came.
    troubles: u64,
}

impl App {
    pub fn follow(&self, caller: Caller, game: &str, cursor: Cursor) -> Handled<Feed> {
        self.within(|context| {
            let room = self.rooms.of(game);
            let role = room.look(context, |game| {
                let role = game.recognise(&caller)?;
                game.admit_as(role, cursor.seat).map(|()| role)
            })?;
            let (player, Presence { gestured: gesture, troubles, .. }) = (role.player(), room.presence());
            room.announce(context, |presence| presence.arrive(player))?;
            Ok(Feed { room, caller, player, cursor, told: None, company: None, remark: 0, gesture, troubles })
        })
    }

    /// Returns what is new, and whether that brings the client up to date.
    pub fn news(&self, feed: &mut Feed) -> Handled<(Vec<Notice>, bool)> {
        let presence = feed.room.presence();
        self.within(|context| match presence.trouble.clone().filter(|_| presence.troubles > feed.troubles) {
            Some(problem) => Err(problem),
            None => feed.room.clone().look(context, |game| feed.news(game, &presence)),
        })
    }

    pub fn leave(&self, feed: Feed) -> Vec<Effect> {
        let (_, effects) = self.within(|context| {
            feed.room.announce(context, |presence| presence.leave(feed.player));
            Ok(())
        });
        effects
    }
}

impl Feed {
    /// Has the next news tell the company again. Returns whether there is one.
    pub fn repeat_company(&mut self) -> bool {
        self.company.take().is_some()
    }

    /// The key is checked each time, since it may have been replaced.
    fn news(&mut self, game: &HostedGame, presence: &Presence) -> Result<(Vec<Notice>, bool), Problem> {
        let role = game.recognise(&self.caller)?;
        let (side, mut notices) = (game.side_of(role), Vec::new());
        let viewer = game.viewer(role, self.cursor.seat, self.cursor.shared)?;
        let to_tell = Some((game.part(role, viewer), game.named_players(viewer)));
        if self.told != to_tell || self.cursor.after != game.umpire.newest() {
            let update = Box::new(game.update(role, self.cursor)?);
            (self.told, self.cursor.after) = (to_tell, update.through);
            notices.push(Notice::Update { update });
        }
        let company = game.company(role, &self.caller, presence);
        if company != self.company {
            notices.extend(company.clone().map(|company| Notice::Company { company: Box::new(company) }));
            self.company = company;
        }
        let remarks = game.chat.heard_by(side, self.remark);
        if let Some(last) = remarks.last() {
            self.remark = last.number;
            notices.push(Notice::Chat { remarks });
        }
        let pointings = presence.pointings(side, self.gesture);
        notices.extend(pointings.map(|(player, pointing)| Notice::Pointing { player, pointing }));
        self.gesture = presence.gestured;
        Ok((notices, self.cursor.after == game.umpire.newest()))
    }
}

impl HostedGame {
    pub(crate) fn update(
        &self,
        role: Role,
        Cursor { seat, shared, after }: Cursor,
    ) -> Result<Update, Problem> {
        let viewer = self.viewer(role, seat, shared)?;
        let part = self.part(role, viewer);
        let (frames, through) = self.umpire.frames(after, FRAMES_AN_UPDATE, viewer, &part.share)?;
        // Making a scene is most of the cost of an update, and the last frame has usually made this one.
        let newest =
            frames.last().map(|frame| &frame.after).filter(|still| still.entry == self.umpire.newest());
        let now =
            newest.map_or_else(|| part.still(&self.umpire, viewer), |still| part.prompted(still.clone()));
        Ok(Update {
            frames,
            through,
            now,
            undo: self.undo_seen_by(role, viewer),
            reactions: self.reactions(viewer),
            named: self.named_players(viewer),
        })
    }
}

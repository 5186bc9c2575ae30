//! What the players of a linked game send and receive. A player is named by a place in `Company.players`.

use engine::{Side, Text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Who is in a linked game, as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Company {
    pub you: Standing,
    /// Whether the viewer owns the server, and so hands out the links.
    pub owner: bool,
    /// The first side's, then the second's. The first of a side who has no `stand_in` is its commander.
    pub players: Vec<Player>,
    /// How many spectators are watching now.
    pub spectators: u32,
    /// Who has which piece, on each side that has more than one player.
    pub pieces: Vec<Holding>,
    pub proposal: Option<Proposal>,
    /// The id of the game that follows this one. Everyone's key works there too.
    pub rematch: Option<String>,
}

/// What a key makes of its bearer. Only a `player` sees more than a spectator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Standing {
    Player {
        player: u8,
    },
    /// The seat is free, and `join` takes it.
    Invited {
        player: u8,
    },
    /// The seat was taken with this invitation, and now has a key of its own.
    Late {
        player: u8,
    },
    Spectator,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Player {
    pub name: String,
    pub side: Side,
    pub joined: bool,
    /// Has the game open now.
    pub present: bool,
    /// The game is waiting for this player.
    pub awaited: bool,
    /// Has asked for something that is the whole side's to do, such as ending the phase, and waits for the team.
    pub ready: bool,
    /// The team-mate who has this player's pieces, while the player is out of the game.
    pub stand_in: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Holding {
    pub side: Side,
    pub piece: u16,
    pub name: String,
    pub player: u8,
}

/// Something that waits for another player's consent. It lapses when the game moves on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Proposal {
    /// For the `Reply`.
    pub number: u32,
    pub kind: ProposalKind,
    pub by: u8,
    /// Any one of these may answer. The player who asked may withdraw it, by declining.
    pub deciders: Vec<u8>,
    /// What is asked, in a sentence or two.
    pub text: Text,
    /// The game's `Edit`, if that is what is asked and it gives away no secret.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub edit: Option<umpire::Json>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ProposalKind {
    TakeBack,
    Edit,
    Resign,
    Rematch,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    /// The proposal's `number`.
    pub proposal: u32,
    pub accept: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Rematch {
    /// Whether the players change sides.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub swap: bool,
}

/// Takes a seat, or changes its name or key.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Join {
    #[ts(optional)]
    pub name: Option<String>,
    /// A random key of your own, 32 to 64 letters and digits, that takes the place of the invitation's. Without
    /// one, whoever sent the invitation can play the seat too, so a game with secrets requires it.
    #[ts(optional)]
    pub key: Option<String>,
}

/// The links that the viewer may hand out or keep.
#[derive(Debug, Serialize, TS)]
pub struct Invitations {
    pub links: Vec<Link>,
    /// False if the server listens to this machine alone, so that the links work nowhere else.
    pub reachable: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct Link {
    /// Null for the spectators' link.
    pub player: Option<u8>,
    pub key: String,
    pub url: String,
    /// The url as a QR code: rows of `#` for dark and `.` for light, with no margin.
    pub qr: Vec<String>,
}

/// Frees a seat, or shuts out the spectators, and makes a new link. The old ones stop working.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Reinvite {
    /// Null for the spectators' link.
    pub player: Option<u8>,
}

/// Gives a piece to a team-mate.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct HandOver {
    pub piece: u16,
    pub player: u8,
}

/// Has a team-mate play for someone who is leaving, or is away.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct StandIn {
    pub player: u8,
    /// Null brings `player` back into the game.
    pub by: Option<u8>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Say {
    pub words: String,
    /// For the speaker's own side only.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub team: bool,
    /// What a spectator goes by.
    #[ts(optional)]
    pub name: Option<String>,
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Remark {
    /// They go up, from 1.
    pub number: u32,
    /// Null for a note by the umpire.
    pub name: Option<String>,
    /// The speaker's side, or the team that a note is for. Otherwise null.
    pub side: Option<Side>,
    pub words: String,
    pub team: bool,
    /// In seconds since 1970.
    #[ts(type = "number")]
    pub time: u64,
    /// The `number` of a proposal, if this note tells why it came to nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub dropped: Option<u32>,
}

/// Points at a place on the table, in inches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Pointing {
    pub at: [f64; 2],
    /// For the player's own side only.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub team: bool,
}

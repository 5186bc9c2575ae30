//! All that can be asked, and its answers. A request's type says who may make it.

use engine::Side;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use umpire::Json;

use crate::{Job, Ticket, protocol::*};

pub enum Request {
    Open(OpenRequest),
    /// About the game with this id.
    Game(String, GameRequest),
    /// About the campaign with this id.
    Campaign(String, CampaignRequest),
    Owner(OwnerRequest),
}

/// For anyone.
pub enum OpenRequest {
    Health,
    Catalogue,
    Rulebook { game: String },
}

/// For the owner, or the bearer of one of the game's keys. Each is answered by the caller's role in that game.
pub enum GameRequest {
    Sit(Viewpoint),
    Updates(Cursor),
    Frame { entry: u32, from: Viewpoint },
    Film { entry: u32 },
    Rulebook,
    Dice { seat: Option<Side> },
    Review,
    Position { entry: Option<u32> },
    Save,
    Sheets(Layout),
    Report(Layout),
    Preview(Ask),
    Act(Act),
    Undo(TakeBack),
    Edit(Amend),
    Resign(Resign),
    Orders(NewOrders),
    Invitations,
    Join(Join),
    HandOver(HandOver),
    Rematch(Rematch),
    Reply(Reply),
    Chat { after: u32 },
    Say(Say),
    Point(Pointing),
}

/// For the owner, or the campaign's friend.
pub enum CampaignRequest {
    Sit { seat: Option<Side> },
    Rulebook,
    Save,
    Order(Decree),
    Fight(Fight),
    Join(Enlist),
    Meet(Meeting),
}

/// For the owner alone.
pub enum OwnerRequest {
    Games,
    StartGame(NewGame),
    ImportGame(Vec<u8>),
    Game(String, OwnersGameRequest),
    Campaigns(CampaignsRequest),
    Workshop(WorkshopRequest),
    Lab(LabRequest),
}

pub enum OwnersGameRequest {
    Delete,
    Branch(Branch),
    Roll(Rolled),
    Advance(Advance),
    Hint(AskHint),
    Reinvite(Reinvite),
}

pub enum CampaignsRequest {
    List,
    Start(NewCampaign),
    Import(Vec<u8>),
    Opening(Ingredients),
    BuiltIn { key: String },
    Delete { id: String },
    Reinvite { id: String },
    EnterResult { id: String, result: Dispatch },
}

/// A `Value` is a file's TOML as JSON.
pub enum WorkshopRequest {
    Schema { game: String },
    BuiltIn { game: String, scenario: String },
    Read { name: Option<String>, bytes: Vec<u8> },
    Write(Value),
    Check(Value),
    Warnings(Value),
    Entries(Value),
    Rulebook(Value),
    Opening(Ingredients),
    Sheets(Ingredients, Layout),
    Shelf,
    Shelve(Value),
    Fetch { id: String },
    Rewrite { id: String, rewrite: Rewrite },
    Remove { id: String },
}

pub enum LabRequest {
    Battle(Ingredients),
    Start(Box<Experiment>),
    Runs,
    Run {
        id: String,
    },
    Stop {
        id: String,
    },
    /// The report's links to games lead to `origin`.
    Report {
        id: String,
        origin: Option<String>,
    },
    Style,
    Example(lab::Replay),
    Odds(OddsQuery),
}

/// Whose view is wanted: a seat's, the one that two people at one screen share, or with neither a spectator's.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Viewpoint {
    pub seat: Option<Side>,
    pub shared: bool,
}

/// A viewpoint, and the last entry that was seen from it.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Cursor {
    pub seat: Option<Side>,
    pub shared: bool,
    pub after: u32,
}

/// As they were typed.
#[derive(Default, Deserialize)]
pub struct Layout {
    pub paper: Option<String>,
    pub scale: Option<String>,
}

pub enum Response {
    Nothing,
    Json(Json),
    Text {
        media_type: &'static str,
        text: String,
    },
    File(Download),
    /// The answer is what [`App::run`](crate::App::run) gives for the job. Drop the ticket when nobody waits for it.
    Later(Job, Ticket),
}

/// A file for the user to keep.
pub struct Download {
    /// It is safe in a header and on any disk.
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
    pub warning: Option<String>,
}

impl Response {
    pub(crate) fn json(answer: impl Serialize) -> Response {
        Response::Json(Json::of(&answer))
    }

    pub(crate) fn plain(text: impl Into<String>) -> Response {
        Response::Text { media_type: "text/plain; charset=utf-8", text: text.into() }
    }
}

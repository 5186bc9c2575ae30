//! Campaigns. Their scenes, orders and results are the game's own types.

use engine::Side;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use umpire::{Json, wire::Seat};

use super::{Ingredients, Link};

/// A campaign that ships with a game.
#[derive(Clone, Debug, Serialize, TS)]
pub struct CampaignCard {
    /// Such as "campaign/two-crowns".
    pub key: String,
    pub name: String,
}

/// How far a campaign has got.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Progress {
    pub name: String,
    pub realms: [String; 2],
    pub fought: u32,
    /// The agreed number of battles.
    pub battles: u32,
    pub over: bool,
    /// Null for a draw, and until it is over.
    pub winner: Option<Side>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewCampaign {
    /// Its `scenario` is the key of a built-in campaign, or the content of a campaign file.
    pub campaign: Ingredients,
    pub seats: [Seat; 2],
    /// Makes the dice of the war and of its battles repeatable.
    #[ts(optional)]
    pub seed: Option<u32>,
    /// Makes it a linked campaign: this realm is a friend's, and the other is the owner's.
    #[ts(optional = nullable)]
    pub friend: Option<Side>,
}

/// A stored campaign, as the list shows it.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct CampaignSummary {
    pub id: String,
    /// The rule set's key.
    pub game: String,
    pub progress: Progress,
    pub seats: [Seat; 2],
    /// The realm that is played by link.
    pub friend: Option<Side>,
    /// When it was last played, in seconds since 1970.
    #[ts(type = "number")]
    pub updated: u64,
}

/// A campaign as one viewer sees it.
#[derive(Debug, Serialize, TS)]
pub struct Council {
    pub summary: CampaignSummary,
    /// What the next request must answer. It only goes up.
    pub step: u32,
    /// The realms that the caller gives orders to.
    pub yours: Vec<Side>,
    /// The realm that this is seen from. Null for a spectator.
    pub seat: Option<Side>,
    /// The campaign's `WarScene`.
    pub scene: Json,
    /// The game of each battle so far, the one under way included. Null where there is none that the caller can open.
    pub games: Vec<Option<BattleGame>>,
    /// For the owner of a linked campaign: the friend's link, until the friend has swapped it for a key of their own.
    pub invitation: Option<Link>,
    /// The caller is the friend, and still uses the invitation, which `join` swaps.
    pub invited: bool,
    /// The battle that is due cannot be fought at the owner's screen until the friend agrees, since it would show
    /// the friend's secrets.
    pub needs_meeting: bool,
}

/// Takes the friend's realm in a linked campaign, after which the invitation opens nothing.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Enlist {
    /// A random key of your own, 32 to 64 letters and digits.
    pub key: String,
}

/// The friend's word that the battle that is due may be fought at the owner's screen.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Meeting {
    pub step: u32,
}

#[derive(Debug, Serialize, TS)]
pub struct BattleGame {
    pub id: String,
    /// The caller's invitation, if it is a linked game.
    pub key: Option<String>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Decree {
    pub seat: Side,
    pub step: u32,
    /// The campaign's `Order`.
    pub order: Json,
}

/// Begins the battle that is due. Any game that was begun for it is set aside, and stays in the list of games.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    pub step: u32,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    /// An ordinary game, with the campaign's seats. It is linked if the campaign is.
    Screen,
    OwnDice,
    /// With no map. People play both sides.
    Tracker,
    /// The game's default computer player fights both sides at once.
    Computer,
}

/// The result of the battle that is due, from a real table.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Dispatch {
    pub step: u32,
    /// The campaign's `Tidings`.
    pub tidings: Json,
}

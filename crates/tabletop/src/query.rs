//! "What if?"

use geometry::{Facing, Point};
use serde::{Deserialize, Deserializer, de::DeserializeOwned, de::Error};
use serde_json::Value;
use ts_rs::TS;

use crate::Order;

/// A question from the table. Any viewer may ask about any piece at any step, but an answer holds an action only if
/// the viewer may send it now. `Manner` is whatever else the game lets a player say of how a thing is done.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(remote = "Self", tag = "type", rename_all = "snake_case")]
#[ts(rename = "QueryOf")]
pub enum Query<Id, Manner, Own> {
    /// A piece is selected. Fills `areas`, `targets` and `moves`.
    Select {
        piece: Id,
        #[serde(flatten)]
        manner: Manner,
    },
    /// A piece is dragged, to deploy or to move. Fills `drag`, `action` and `refusal`. To turn it on the spot, give
    /// its own place and a `facing`.
    Drag {
        piece: Id,
        to: Point,
        #[ts(optional)]
        facing: Option<Facing>,
        #[serde(flatten)]
        manner: Manner,
    },
    /// A selected piece points at another. Fills `action` and `refusal`, and `drag` if it would go into contact,
    /// or else `targets` with that one.
    Aim {
        piece: Id,
        target: Id,
        #[serde(flatten)]
        manner: Manner,
    },
    /// Where the game would draw up those who are waiting to deploy. Fills `placements` and `action`.
    Deployment,
    /// A special rule's action or answer, as far as it has been chosen. Fills `choosing`, and `action` or `refusal`.
    Special(Order),
    #[serde(skip_deserializing)]
    #[ts(untagged)]
    Own(Own),
}

const COMMON: [&str; 5] = ["select", "drag", "aim", "deployment", "special"];

impl<Id, Manner: Default, Own> Query<Id, Manner, Own> {
    pub fn select(piece: Id) -> Self {
        Query::Select { piece, manner: Manner::default() }
    }

    pub fn drag(piece: Id, to: Point) -> Self {
        Query::Drag { piece, to, facing: None, manner: Manner::default() }
    }

    pub fn aim(piece: Id, target: Id) -> Self {
        Query::Aim { piece, target, manner: Manner::default() }
    }
}

/// An untagged variant would do, but for its errors, which never name the field that is wrong.
impl<'de, Id: DeserializeOwned, Manner: DeserializeOwned, Own: DeserializeOwned> Deserialize<'de>
    for Query<Id, Manner, Own>
{
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let query = Value::deserialize(from)?;
        if query["type"].as_str().is_some_and(|kind| COMMON.contains(&kind)) {
            return Query::deserialize(query).map_err(D::Error::custom);
        }
        let not_own = |why| D::Error::custom(format!("{why}. Every game also has: {}", COMMON.join(", ")));
        Own::deserialize(query).map(Query::Own).map_err(not_own)
    }
}
